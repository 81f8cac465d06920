"""Nested rows. Each operand has axes of its own, and the i-th element of one goes with the i-th of another."""

import functools
import math
from collections.abc import Sequence
from typing import Any

import jax.numpy as jnp
import numpy as np
from jax import lax

from jascend.engine.loops import loop
from jascend.machine.access import Access, Job, Pattern, Reach, Runner
from jascend.machine.memory import Window
from jascend.machine.tensor import LARGEST_ARGUMENT, plus, times
from jascend.support.arrays import xp
from jascend.support.folding import (
    Bool,
    Int,
    both,
    ceil_div,
    either,
    floor_div,
    known,
    maximum,
    minimum,
    negate,
    pinned,
    select,
    surely,
    typed,
)
from jascend.support.records import Record, static

_RUN = 8
"""Lanes of a row that share one calculation of its address."""
_LONG_WINDOW, _SHORT_WINDOW = 128, 32
"""Bytes that are moved at a time when rows are taken one by one."""


class Axis(Record):
    """`size` positions, `stride` bytes apart. A source has nothing to read at those that come `before` and `after`.

    An axis has both of those or neither. Without them no code for padding is compiled.
    """

    size: Int
    stride: Int
    before: Int = None
    after: Int = None
    is_dense: bool = static(default=False)
    """Whether the stride is always one element. Numbers are traced on their way into a job, but this stays known."""

    @property
    def is_padded(self) -> bool:
        return self.before is not None

    @property
    def extent(self) -> Int:
        return self.size + self.before + self.after if self.is_padded else self.size


Axes = tuple[Axis, ...]
"""The layout of an operand, innermost first. The first axis has the same extent in every operand."""


def nested(*axes: Axis) -> Axes:
    """Leaves out the outer axes that are known to have one position."""
    return axes[0], *(axis for axis in axes[1:] if not surely(axis.extent == 1))


def volume(axes: Sequence[Axis]) -> Int:
    return functools.reduce(times, (axis.extent for axis in axes), 1)


def span(axes: Sequence[Axis], element_size: int) -> Int:
    """Bytes from the first that is touched to the end of the last."""
    return functools.reduce(plus, (times(maximum(axis.size - 1, 0), axis.stride) for axis in axes), element_size)


class Rows(Pattern):
    """A unit of work is a run of a few lanes within a row."""

    length: Int
    count: Int
    nearest: Bool = False
    """Whether padding reads the nearest real element, in place of the description's scalar."""
    is_short: bool = static(default=False)
    """Whether a row never has more than a few blocks, which saves compiling the code for long ones."""

    @staticmethod
    def of(axes: Axes, nearest: Bool = False, *, is_short: bool = False) -> "Rows":
        return Rows(axes[0].extent, volume(axes[1:]), nearest, is_short)

    @property
    def busy(self) -> Bool:
        return both(self.length > 0, self.count > 0)

    @property
    def _runs_per_row(self) -> Int:
        return ceil_div(self.length, _RUN)

    def reach(self, access: Access, memory_size: int) -> Reach:
        low, extent = access.tensor.offset, span(access.layout, access.element_size)
        escapes = either(low < 0, extent > access.room(memory_size) - maximum(low, 0))
        return Reach(low, extent, 1, both(escapes, *(axis.size > 0 for axis in access.layout if axis.is_padded)))

    def work(self, accesses: list[tuple[Access, int]]) -> tuple[Int, Int]:
        return 0, times(self.count, self._runs_per_row)

    def width(self, job: Job, most_bytes: int, most_work: int | None = None) -> int:
        return min(most_bytes // 16, max(most_work or most_bytes, 1))

    def windows(self, job: Job, done: Int, width: int) -> tuple[Any, list[Window | None]]:
        runs = done + np.arange(width, dtype=np.int32)
        row, run = _divide(runs[:, None], self._runs_per_row)
        lanes = pinned(run * _RUN) + np.arange(_RUN, dtype=np.int32)[None, :]
        live, placed = (runs < job.last)[:, None] & (lanes < self.length), []
        for access, size in job.accesses:
            outer = pinned(_locate(access.layout[1:], row, 0, True))
            offsets, real = _locate(access.layout[:1], lanes, *outer)
            # A distance that was cut off must not be cancelled by a negative offset that was cut off too.
            is_exact, offsets = offsets < LARGEST_ARGUMENT, offsets + access.tensor.offset
            real = self._reads(real, lanes.shape)
            live &= (is_exact & (offsets >= 0) & (offsets <= access.room(size) - access.element_size)) | negate(real)
            placed.append((access, offsets, real))
        return live.ravel(), [
            Window(job.absolute(a, offsets).ravel(), (live & real).ravel(), a.tensor.dtype, _grain(a))
            for a, offsets, real in placed
        ]

    def _reads(self, real: Any, shape: tuple[int, ...]) -> Any:
        real = real | self.nearest if isinstance(real, np.ndarray) else either(real, self.nearest)
        return np.full(shape, real) if known(real) else jnp.broadcast_to(real, shape)

    def hurry(self, job: Job, run: Runner, done: Int, progress: Any) -> tuple[Int, Any]:
        """Goes row by row where nothing escapes and each row of the destination is one slice."""
        if not job.description.is_move:
            return done, progress
        (target,) = job.description.writes
        size = target.element_size
        suits = both(
            job.last > 0,
            target.layout[0].is_dense or target.layout[0].stride == size,
            *(negate(self.reach(access, memory_size).escapes) for access, memory_size in job.accesses),
            *(_starts_of(access) & (size - 1) == 0 for access, _ in job.accesses if access.alignment < size),
        )
        room, long, short = min(n for _, n in job.capacities), _LONG_WINDOW // size, _SHORT_WINDOW // size
        if room >= long and not self.is_short:
            done, progress = self._row_by_row(job, run, both(suits, self.length >= long), long, done, progress)
            suits = both(suits, self.length < long)
        if room >= short:
            done, progress = self._row_by_row(job, run, suits, short, done, progress, masked=True)
        return done, progress

    def _row_by_row(
        self, job: Job, run: Runner, suits: Bool, width: int, done: Int, progress: Any, *, masked: bool = False
    ) -> tuple[Int, Any]:
        """Unless it is `masked`, the last window of a row reaches back over its predecessor."""
        accesses, (target, capacity) = job.description.accesses, job.capacities[-1]
        size, lanes = target.element_size, np.arange(width, dtype=np.int32)

        def window(access: Access, lane: Int, live: Any, start: Int, real: Bool) -> Window:
            inner, dtype = access.layout[0], access.tensor.dtype
            if access is target:
                return Window(start + lane * size, live, dtype, size)
            if inner.is_dense and not masked:
                return Window(start + lane * size, self._reads(real, lanes.shape), dtype, size)
            starts, real = _locate([inner], lane + lanes, start, real, fits=True)
            return Window(starts, self._reads(real, lanes.shape) & live, dtype, size)

        def one_row(carry: tuple[Int, Any]) -> tuple[Int, Any]:
            row, progress = carry
            origins = [
                pinned(_locate(a.layout[1:], row, job.absolute(a, a.tensor.offset), True, fits=True)) for a in accesses
            ]

            def step(carry: tuple[Int, Any]) -> tuple[Int, Any]:
                first = carry[0] * width
                lane, live = first, np.ones(width, bool)
                if not masked:
                    lane = minimum(lane, self.length - width)
                elif target.tensor.is_local:
                    live = lanes < self.length - lane
                else:
                    # An argument has no margin, so at its end the window stays inside and its live lanes move over.
                    lane = minimum(lane, capacity - width - floor_div(origins[-1][0], size))
                    live = (lanes >= first - lane) & (lanes < self.length - lane)
                windows = [window(a, lane, live, *origin) for a, origin in zip(accesses, origins, strict=True)]
                return carry[0] + 1, run(carry[1], live, [*windows])

            return row + 1, loop(lambda carry: carry[0] < trips, step, (0, progress), reading=(job, row))[1]

        # Windows are counted, not lanes: JAX 0.10 compiles `for i = 0; i < 1; i += 8` into no trips at all.
        rows, trips = pinned(select(suits, self.count, 0)), ceil_div(self.length, width)
        moved, progress = loop(lambda carry: carry[0] < rows, one_row, (done, progress), reading=job)
        return select(rows > 0, job.last, moved), progress


def _starts_of(access: Access) -> Int:
    """Has every low bit that the address of any element has."""
    strides = (select(axis.size > 1, axis.stride, 0) for axis in access.layout)
    return functools.reduce(lambda bits, stride: bits | stride, strides, access.tensor.address)


def _grain(access: Access) -> int:
    return math.gcd(access.alignment, access.element_size)


def _divide(index: Any, extent: Int) -> tuple[Any, Any]:
    extent = maximum(extent, 1)
    if known(index, extent):
        return np.divmod(index, np.int32(extent))
    # Unsigned division is the cheaper one, and neither operand is negative.
    divisor = jnp.broadcast_to(jnp.asarray(typed(extent)).astype(np.uint32), jnp.shape(index))
    quotient = lax.div(jnp.asarray(index).astype(np.uint32), divisor).astype(np.int32)
    return quotient, index - quotient * extent


def _locate(axes: Sequence[Axis], index: Any, offset: Any, real: Any, *, fits: bool = False) -> tuple[Any, Any]:
    """Adds the offset of position `index` along these axes, and clears `real` in padding. What `fits` cannot wrap."""
    for number, axis in enumerate(axes):
        index, position = _divide(index, axis.extent) if number < len(axes) - 1 else (0, index)
        if axis.is_padded:
            position = position - axis.before
            real = real & (position >= 0) & (position < axis.size)
            position = xp.clip(position, np.int32(0), typed(maximum(axis.size - 1, 0)))
        offset = offset + position * axis.stride if fits else plus(offset, times(position, axis.stride))
    return offset, real
