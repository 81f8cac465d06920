"""Matrices, box by box: an element of one operand goes with that at the same row and column of the others."""

import dataclasses
import functools
import math
from typing import Any

import numpy as np

from jascend.engine.loops import loop
from jascend.machine.access import Access, Job, Pattern, Reach, Runner
from jascend.machine.memory import Window
from jascend.machine.patterns import matrices
from jascend.machine.patterns.matrices import Box
from jascend.machine.tensor import times
from jascend.support.folding import Bool, Int, both, either, negate, pinned, select
from jascend.support.records import static


class Boxed(Pattern):
    """A pattern whose operands are `Laid` out. A unit of work is a box, and a window has just one."""

    sizes: tuple[Int, Int, Int]
    box: tuple[int, int, int] = static()

    @property
    def busy(self) -> Bool:
        return both(*(size > 0 for size in self.sizes))

    @property
    def counts(self) -> tuple[Int, ...]:
        return matrices.boxes(self.sizes, self.box)

    def corner(self, unit: Int) -> tuple[Int, ...]:
        places = matrices.place_of(unit, self.counts)
        return tuple(place * side for place, side in zip(places, self.box, strict=True))

    def reach(self, access: Access, memory_size: int) -> Reach:
        return matrices.reach(access, memory_size)

    def work(self, accesses: list[tuple[Access, int]]) -> tuple[Int, Int]:
        return 0, functools.reduce(times, self.counts)

    def width(self, job: Job, most_bytes: int, most_work: int | None = None) -> int:
        return 1


class Tiles(Boxed):
    """`sizes` are those of the destination. A box of several matrices must divide their rows and their columns."""

    is_padded: bool = static(default=False)
    """Whether a source may be smaller, so that it has nothing to read for the last rows or columns."""

    def windows(self, job: Job, done: Int, width: int, *, fits: bool = False) -> tuple[Any, list[Window | None]]:
        corner, box, accesses = self.corner(done), Box(*self.box), job.description.accesses
        everywhere, placed = np.ones(math.prod(box), bool), []
        live = matrices.present(accesses[-1].layout.matrices, corner, box) & (done < job.last)
        if fits and box.matrices > 1:
            live = everywhere
        for number, access in enumerate(accesses):
            is_smaller = self.is_padded and access is not accesses[-1]
            real = matrices.present(access.layout.matrices, corner, box) if is_smaller else everywhere
            window = matrices.window(job, number, corner, box, real, fits=fits)
            live = live if fits else live & (window.live | ~real)
            placed.append(window)
        return live, [dataclasses.replace(window, live=window.live & live) for window in placed]

    def hurry(self, job: Job, run: Runner, done: Int, progress: Any) -> tuple[Int, Any]:
        """Where nothing escapes, lanes need no check of their own, and an argument can be taken in runs."""
        outer = [(access, size) for access, size in job.accesses if not access.tensor.is_local]
        if any(access.layout.run > size // access.element_size for access, size in outer):
            return done, progress
        suits = both(
            *(negate(self.reach(access, size).escapes) for access, size in job.accesses),
            *(self._has_whole_runs(job, access, size) for access, size in outer),
        )
        last = pinned(select(suits, job.last, 0))

        def step(carry: tuple[Int, Any]) -> tuple[Int, Any]:
            return carry[0] + 1, run(carry[1], *self.windows(job, carry[0], 1, fits=True))

        return loop(lambda carry: carry[0] < last, step, (done, progress), reading=job)

    def _has_whole_runs(self, job: Job, access: Access, memory_size: int) -> Bool:
        tensor, layout, size = access.tensor, access.layout, access.element_size
        is_whole = layout.matrices.columns.size & (layout.run - 1) == 0
        if access is not job.description.accesses[-1]:
            low, extent, *_ = self.reach(access, memory_size)
            is_whole = either(is_whole, tensor.start + low + extent <= memory_size - layout.run * size)
        return both(is_whole, tensor.address & (size - 1) == 0)
