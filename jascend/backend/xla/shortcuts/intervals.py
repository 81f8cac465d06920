"""A shadow of UB by intervals: which formula each holds, and when each pipe last used it."""

from collections.abc import Callable, Iterable
from typing import Any

import jax.numpy as jnp
import numpy as np

from jascend.machine.shadows import Column
from jascend.support.folding import Bool, Int, select, where
from jascend.support.records import Record

_LOWEST = np.int32(-(2**31))


class Intervals(Record):
    """Each array has an item for each address at which an access has started. Addresses count bytes."""

    starts: Any
    ends: Any
    """Of the longest access."""
    formulas: Any
    good_ends: Any
    """How far it holds values of that formula."""
    biases: Any
    """What the index in GM of each of those is above its index in UB."""
    times: dict[Column, Any]
    used: Int = 0

    @staticmethod
    def empty(size: int, columns: Iterable[Column]) -> "Intervals":
        zeros = np.zeros(size, np.int32)
        return Intervals(zeros - 1, zeros - 1, zeros, zeros - 1, zeros, dict.fromkeys(columns, zeros))

    def with_growth(self, growing: Callable[..., Any]) -> "Intervals":
        return growing(self, "biases", "times")

    @property
    def is_complete(self) -> Bool:
        return self.used <= self.starts.size

    def starting_at(self, start: Int, when: Bool) -> tuple["Intervals", Any]:
        """Makes room for an interval, and says which item it is."""
        is_new = when & ~(self.starts == start).any()
        is_free = (np.arange(self.starts.size, dtype=np.int32) == self.used) & is_new
        starts, used = where(is_free, start, self.starts), jnp.minimum(self.used, self.starts.size)
        return self.replace(starts=starts, used=select(is_new, used + 1, self.used)), (starts == start) & when

    def is_pending(self, start: Int, end: Int, done: dict[Column, Int], now: Int) -> Bool:
        """Whether an earlier instruction has used some of these bytes after the time up to which that use is done."""
        late = False
        for column, time in done.items():
            late = (self.times[column] > time) & (self.times[column] < now) | late
        return ((self.starts < end) & (self.ends > start) & late).any() if done else False

    def stamped(self, item: Any, end: Int, column: Column, now: Int) -> "Intervals":
        times = {**self.times, column: where(item, now, self.times[column])}
        return self.replace(ends=jnp.maximum(self.ends, where(item, end, np.int32(-1))), times=times)

    def look_up(self, start: Int, formula: int) -> tuple[Int, Int]:
        """How many bytes from `start` on hold the formula, and their bias. Intervals that meet agree on both."""
        holds = (self.formulas == formula) & (self.starts <= start) & (self.good_ends > start)
        return jnp.where(holds, self.good_ends - start, 0).max(), jnp.where(holds, self.biases, _LOWEST).max()

    def overwritten(self, start: Int, end: Int, when: Bool) -> "Intervals":
        meets = (self.starts < end) & (self.good_ends > start) & when
        return self.replace(good_ends=where(meets, start, self.good_ends))

    def extended(self, start: Int, good: Int, formula: int, bias: Int, when: Bool) -> "Intervals":
        """Joins what was written to the interval that it continues, so that both can be read as one."""
        goes_on = (self.formulas == formula) & (self.good_ends == start) & (self.starts < start) & (self.biases == bias)
        return self.replace(good_ends=where(goes_on & when, start + good, self.good_ends))

    def holding(self, item: Any, good_end: Int, formula: int, bias: Int) -> "Intervals":
        return self.replace(
            formulas=where(item, formula, self.formulas),
            good_ends=where(item, good_end, self.good_ends),
            biases=where(item, bias, self.biases),
        )
