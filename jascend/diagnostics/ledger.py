"""The findings of a run, as arrays of a fixed size."""

from typing import Any

import jax
import numpy as np

from jascend.engine.loops import iterate
from jascend.engine.windows import row_of, with_row
from jascend.support.arrays import xp
from jascend.support.folding import Bool, Int, select, vector_of
from jascend.support.records import Record

SLOTS = 32
_SLOTS_FOR_WARNINGS = 24
VALUES = 7
"""Words for a message. Its numbers come first, and then the high words of those that have 64 bits."""


class Ledger(Record):
    """One row for each key, in the order in which they first occurred. The extra last row counts what found no room.

    An odd key is an error. Warnings cannot fill the ledger, so a run with any error always has one on record.
    """

    keys: Any
    rows: Any
    """The count, then what held the first time: the rule, the core, a buffer and the values for the message."""

    @staticmethod
    def empty() -> "Ledger":
        return Ledger(np.zeros(SLOTS + 1, np.int32), np.zeros((SLOTS + 1, 4 + VALUES), np.int32))

    @property
    def ok(self) -> jax.Array:
        return ~xp.any(self.keys[..., :SLOTS] & 1, axis=-1)

    def enter(self, happened: Bool, key: Int, details: list[Int]) -> "Ledger":
        room = select(key & 1 == 1, SLOTS, _SLOTS_FOR_WARNINGS)

        def is_of_another(place: Int) -> Bool:
            own = row_of(self.keys, place)
            return (place < SLOTS) & (own != key) & ((own != 0) | (place >= room))

        # A search takes far less code than arithmetic on whole columns, and is rare.
        place = iterate(is_of_another, lambda place: place + select(is_of_another(place), 1, 0), 0, reading=(self, key))
        old_key, old = row_of(self.keys, place), row_of(self.rows, place)
        row = xp.where(happened & (old[0] == 0), vector_of(np.int32(0), *details), old)
        row = row + np.eye(1, row.size, dtype=np.int32)[0] * select(happened, 1, 0)
        return Ledger(with_row(self.keys, place, select(happened, key, old_key)), with_row(self.rows, place, row))
