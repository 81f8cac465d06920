"""Where the undefined data that a core carries along has come from."""

from typing import Any

import jax.numpy as jnp
import numpy as np

from jascend.lowering.folding import Bool, Int, vector_of
from jascend.lowering.trees import Record
from jascend.lowering.windows import row_of, with_row

_ROWS = 64
_TIME, _LOW, _HIGH, _WRITER, _ORIGIN = range(5)
Origin = tuple[Int, Int, Int, Int]
"""The site at which undefined data began, its buffer's name, its place, and whether that site left it arbitrary."""


class Trail(Record):
    """A row for each line that has written undefined data of one origin, with the places that it may have written."""

    rows: Any

    @staticmethod
    def empty() -> "Trail":
        return Trail(np.zeros((_ROWS, _ORIGIN + 4), np.int32))

    def origin_of(self, place: Int, otherwise: Origin, follows: Bool) -> Origin:
        """What was written there last, if anything was and the trail is to be followed."""
        rows = jnp.asarray(self.rows)
        times = jnp.where((rows[:, _LOW] <= place) & (place < rows[:, _HIGH]) & follows, rows[:, _TIME], 0)
        row = row_of(rows, jnp.argmax(times).astype(np.int32))
        site, name, start, is_arbitrary = jnp.where(times.max() > 0, row[_ORIGIN:], vector_of(*otherwise))
        return site, name, start, is_arbitrary

    def extended(self, when: Bool, writer: Int, low: Int, high: Int, origin: Origin) -> "Trail":
        """A new row takes the place of the oldest."""
        rows = jnp.asarray(self.rows)
        is_same = (rows[:, _WRITER : _ORIGIN + 2] == vector_of(writer, *origin[:2])[None]).all(1)
        place = jnp.argmin(jnp.where(is_same, -1, rows[:, _TIME])).astype(np.int32)
        old, grows = row_of(rows, place), is_same.any()
        low, high = (
            jnp.where(grows, jnp.minimum(low, old[_LOW]), low),
            jnp.maximum(high, old[_HIGH] * grows.astype(np.int32)),
        )
        row = vector_of(rows[:, _TIME].max() + 1, low, high, writer, *origin)
        return Trail(with_row(rows, place, jnp.where(when, row, old)))
