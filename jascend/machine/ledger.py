"""The findings of a run, as arrays of a fixed size."""

from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from jascend.lowering.folding import Bool, Int
from jascend.lowering.trees import Record

SLOTS = 32
_SLOTS_FOR_WARNINGS = 24
VALUES = 6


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
        return ~jnp.any(self.keys[..., :SLOTS] & 1, axis=-1)

    def enter(self, happened: Bool, key: Int, details: list[Int]) -> "Ledger":
        index = np.arange(SLOTS + 1, dtype=np.int32)
        free = (self.keys == 0) & ((key & 1 == 1) | (index < _SLOTS_FOR_WARNINGS))
        chosen = happened & (index == jnp.min(jnp.where((self.keys == key) | free, index, SLOTS)))
        row = jnp.pad(jnp.stack(details), (1, self.rows.shape[1] - 1 - len(details)))
        first_time = jnp.where(self.rows[:, :1] == 0, row[None, :], self.rows)
        counted = first_time + np.eye(1, self.rows.shape[1], dtype=np.int32)
        return Ledger(jnp.where(chosen, key, self.keys), jnp.where(chosen[:, None], counted, self.rows))
