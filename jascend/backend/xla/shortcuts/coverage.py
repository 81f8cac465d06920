"""Showing that the runs which a launch touches in one array never meet, in a few numbers.

Cores may take a block each or take tiles in turn. In general each has a comb: stripes at one pitch, which all cores
share. Combs whose first stripes lie side by side within one pitch have no element in common.
"""

from collections.abc import Callable
from typing import Any

from jascend.support.folding import Bool, Int, both, either, maximum, negate, select
from jascend.support.records import Record, choose


class Combs(Record):
    """All in elements."""

    core: Int = -1
    """That of the last run."""
    stripe: Int = 0
    end: Int = 0
    """Where the stripe of the last run starts, and where that run ends."""
    shift: Int = 0
    """From the core's first stripe to that one."""
    pitch: Int = 0
    front: Int = 0
    """How far the first stripes would reach if each were as long as its core's longest."""
    low: Int = 0
    high: Int = 0
    total: Int = 0
    are_combs: Bool = True

    def with_growth(self, growing: Callable[..., Any]) -> "Combs":
        return growing(self, "stripe", "end", "shift", "front", "high", "total")

    def with_run(self, core: Int, start: Int, count: Int, when: Bool) -> "Combs":
        is_first, step, end = core != self.core, start - self.stripe, start + count
        is_next = both(negate(is_first), start != self.end)
        keeps_pitch = both(start > self.end, either(self.pitch == 0, step == self.pitch))
        fits = select(is_first, start >= self.front, either(negate(is_next), keeps_pitch))
        shift = select(is_first, 0, self.shift + select(is_next, step, 0))
        added = Combs(
            core,
            select(either(is_first, is_next), start, self.stripe),
            end,
            shift,
            select(is_next, step, self.pitch),
            maximum(self.front, end - shift),
            select(self.core < 0, start, self.low),
            maximum(self.high, end),
            self.total + count,
            both(self.are_combs, fits),
        )
        return choose(when, added, self)

    @property
    def are_apart(self) -> Bool:
        return both(self.are_combs, either(self.pitch == 0, self.front - self.low <= self.pitch))

    @property
    def fill_their_span(self) -> Bool:
        """Whether they hold each element from `low` up to `high` just once."""
        return both(self.are_apart, self.total == self.high - self.low)
