"""Where the undefined data that a core carries along has come from."""

from typing import Any

import numpy as np

from jascend.engine.windows import greatest, row_of, with_row
from jascend.support.arrays import xp
from jascend.support.folding import Bool, Int, maximum, minimum, select, typed, vector_of
from jascend.support.records import Record

_ROWS = 32
_TIME, _LOW, _HIGH, _WRITER, _ORIGIN = range(5)
_NUMBERS = np.arange(_ROWS, dtype=np.int32)
Origin = tuple[Int, Int, Int, Int]
"""The site at which undefined data began, its buffer's name, its place, and whether that site left it arbitrary."""


class Trail(Record):
    """A row for each line that has lately written undefined data, with the places that it may have written."""

    rows: Any
    time: Int = _ROWS
    """It counts in steps that leave room for the number of a row, so that one fold finds the latest or the oldest."""

    @staticmethod
    def empty() -> "Trail":
        return Trail(np.zeros((_ROWS, _ORIGIN + 4), np.int32))

    @property
    def first_step(self) -> tuple[Int, Int, Int, Any]:
        """What `extended` was given, if it was called just once."""
        return self.rows[0, _WRITER], self.rows[0, _LOW], self.rows[0, _HIGH], self.rows[0, _ORIGIN:]

    def origin_of(self, place: Int, otherwise: Origin, follows: Bool) -> Any:
        """An `Origin` as a vector: of what was written there last, if anything was and the trail is to be followed."""
        covers = (self.rows[:, _LOW] <= place) & (place < self.rows[:, _HIGH]) & follows
        latest = greatest(self.rows[:, _TIME] | _NUMBERS, covers)
        return xp.where(latest > 0, row_of(self.rows, latest % _ROWS)[_ORIGIN:], vector_of(*otherwise))

    def extended(self, when: Bool, writer: Int, low: Int, high: Int, origin: Any) -> "Trail":
        """A line's row grows while its origin stays the same. A new line takes the row of the oldest."""
        place = (
            xp.where(self.rows[:, _WRITER] == writer, _NUMBERS - _ROWS, self.rows[:, _TIME] | _NUMBERS).min() % _ROWS
        )
        old = row_of(self.rows, place)
        grows = (old[_WRITER] == writer) & (old[_ORIGIN] == origin[0]) & (old[_ORIGIN + 1] == origin[1])
        low, high = select(grows, minimum(low, old[_LOW]), low), select(grows, maximum(high, old[_HIGH]), high)
        row = xp.concatenate([vector_of(typed(self.time), low, high, writer), origin])
        return Trail(with_row(self.rows, place, xp.where(when, row, old)), minimum(self.time + _ROWS, 2**30))
