"""The last step of the tiler: how much of each operand stays in L1."""

from collections.abc import Iterator
from typing import NamedTuple

from jascend.asc.lib.host._blocks import share_of
from jascend.asc.lib.host._problem import Problem, Triple, divisor_up_to, parts, rounded
from jascend.machine.patterns.matrices import SIDE

_WORTHWHILE = 32
"""Fractals in one copy, beyond which more gain nothing."""


class Panel(NamedTuple):
    """Base blocks along the outer axis and along k, and how many such panels L1 holds."""

    outer: int = 1
    k: int = 1
    buffers: int = 1

    @property
    def depth(self) -> int:
        return self.outer * self.k * self.buffers


Panels = tuple[Panel, Panel]


class Planner:
    """A side is 0 for A and 1 for B."""

    def __init__(self, problem: Problem, single: Triple, base: Triple) -> None:
        self._problem, self._base = problem, base
        self._share, self._block = share_of(problem, single), problem.in_fractals(base)
        self._counts = Triple(*map(parts, self._share, self._block))

    def _block_size(self, side: int) -> int:
        problem = self._problem
        size = rounded(self._base[side], problem.base_unit[side]) * self._base.k * problem.bits // 8
        beside = rounded(self._base[side], SIDE) * self._base.k // 32 * problem.has_scales
        return beside + size * (not (problem.a, problem.b)[side].is_in_l1)

    def for_operands(self, panels: Panels) -> int:
        """In bytes."""
        return sum(panel.depth * self._block_size(side) for side, panel in enumerate(panels))

    def _fits(self, panels: Panels) -> bool:
        columns = panels[1].outer * self._base.n
        rows = columns * (self._problem.bias_size * panels[1].buffers + self._problem.word_size)
        return rows + self.for_operands(panels) <= self._problem.l1

    def _grown(self, panels: Panels, side: int, field: str, limit: int | None = None) -> Panels:
        """As far as there is room, in a step that leaves no tail."""
        count = self._counts.k if field == "k" else self._counts[side]
        steps = divisor_up_to(min(limit or count, self._problem.l1 // max(self._block_size(side), 512)), count)
        while steps > 1 and not self._fits(_with(panels, side, **{field: steps})):
            steps = divisor_up_to(steps - 1, count)
        return _with(panels, side, **{field: max(steps, 1)})

    def _enough_along_k(self, side: int) -> int:
        m, n, k = self._block
        loads = (k if n > 1 else 1) + (m if k > 1 else 1)
        return max(_WORTHWHILE // loads, parts(parts(_WORTHWHILE, self._block[side]), k))

    def _whole(self, side: int) -> Panel:
        return Panel(self._counts[side], self._counts.k)

    def _keeping(self, side: int) -> Panels:
        """All of one operand stays, and the other streams past it."""
        other = 1 - side
        panels = _with((self._whole(0), self._whole(1)), other, outer=1, k=1, buffers=2)
        panels = panels if self._fits(panels) else _with(panels, other, buffers=1)
        panels = self._grown(panels, other, "k", self._enough_along_k(other))
        return self._grown(panels, other, "outer") if panels[other].k == self._counts.k else panels

    def _streaming(self) -> Panels:
        """The operand whose rows run along k gets the deeper panel."""
        a, b = self._problem.a, self._problem.b
        first = int(b.is_transposed and (a.is_transposed or self._block.m <= self._block.n))
        buffered = ((Panel(buffers=2), Panel(buffers=count)) for count in (2, 1))
        panels = self._grown(next(filter(self._fits, buffered), (Panel(), Panel())), first, "k")
        panels = self._grown(panels, 1 - first, "k", self._enough_along_k(1 - first))
        shallow, deep = sorted((0, 1), key=lambda side: panels[side].k)
        panels = _with(panels, deep, k=panels[deep].k // panels[shallow].k * panels[shallow].k)
        for side in (1, 0):
            if panels[side].k == self._counts.k:
                panels = self._grown(panels, side, "outer")
        return panels

    def _fetched(self, panels: Panels) -> int:
        """Rows of fractals, in the better order. An operand stays while its panel has all of k."""
        share, counts = self._share, self._counts
        options = [share.m * counts.n + share.n * counts.m]
        for side, other in ((0, 1), (1, 0)):
            if panels[side].k == counts.k:
                options.append(share[side] + share[other] * parts(counts[side], panels[side].outer))
            if panels[side] == self._whole(side):
                return share[side] + share[other] * (1 if panels[other].k == counts.k else counts[side])
        return min(options)

    def _plans(self) -> Iterator[Panels]:
        yield self._whole(0), self._whole(1)
        yield from (self._keeping(side) for side in (1, 0))
        yield self._streaming()

    def best(self) -> Panels:
        def cost(panels: Panels) -> tuple[int, int]:
            return self._fetched(panels), -panels[0].outer - panels[1].outer

        return min(filter(self._fits, self._plans()), key=cost, default=(Panel(), Panel()))

    def goes_along_n(self, panels: Panels) -> bool:
        """So that the operand whose panel has all of k is the one that stays."""
        keeps_a, keeps_b = (panel.k >= self._counts.k for panel in panels)
        if not (keeps_a and keeps_b):
            return keeps_a
        m, n, _ = self._share
        return m + n * parts(self._counts.m, panels[0].outer) < n + m * parts(self._counts.n, panels[1].outer)


def _with(panels: Panels, side: int, **fields: int) -> Panels:
    changed = panels[side]._replace(**fields)
    return (panels[0], changed) if side else (changed, panels[1])
