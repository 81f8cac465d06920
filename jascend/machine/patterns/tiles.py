"""Matrices, box by box: an element of one operand goes with that at the same row and column of the others."""

import functools
from typing import Any

import numpy as np

from jascend.lowering.folding import Bool, Int, both, either, negate, pinned, select
from jascend.lowering.loops import loop
from jascend.lowering.trees import static
from jascend.machine.access import Access, Job, Pattern, Reach, Runner
from jascend.machine.memory import Window
from jascend.machine.patterns import matrices
from jascend.machine.patterns.matrices import Box
from jascend.machine.tensor import times


class Boxed(Pattern):
    """A pattern whose operands are laid out as `Matrices`. A unit of work is a box, and a window has just one."""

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

    def most_work(self, job: Job, most: int | None) -> int:
        assert most is not None
        return most

    def width(self, job: Job, most_bytes: int, most_work: int | None = None) -> int:
        return 1


class Tiles(Boxed):
    """`sizes` are those of the destination."""

    is_padded: bool = static(default=False)
    """Whether a source may be smaller, so that it has nothing to read for the last rows or columns."""

    def windows(self, job: Job, done: Int, width: int, *, fits: bool = False) -> tuple[Any, list[Window | None]]:
        corner, box, accesses = self.corner(done), Box(*self.box), job.description.accesses
        live = matrices.present(accesses[-1].layout, corner, box) & (done < job.last)
        placed = []
        for number, access in enumerate(accesses):
            is_smaller = self.is_padded and access is not accesses[-1]
            real = matrices.present(access.layout, corner, box) if is_smaller else np.ones(live.size, bool)
            window = matrices.window(job, number, corner, box, real, fits=fits)
            live = live if fits else live & (window.live | ~real)
            placed.append(window)
        return live, [Window(w.starts, w.live & live, w.dtype, w.grain) for w in placed]

    def hurry(self, job: Job, run: Runner, done: Int, progress: Any) -> tuple[Int, Any]:
        """Takes an argument in runs, if none of them hangs over its end."""
        outer = [(access, size) for access, size in job.accesses if not access.tensor.is_local]
        if not outer or any(not 1 < a.layout.run <= size // a.element_size for a, size in outer):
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
        is_whole = layout.columns.size & (layout.run - 1) == 0
        if access is not job.description.accesses[-1]:
            low, extent, *_ = self.reach(access, memory_size)
            is_whole = either(is_whole, tensor.start + low + extent <= memory_size - layout.run * size)
        return both(is_whole, tensor.address & (size - 1) == 0)
