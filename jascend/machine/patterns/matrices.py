"""Matrices in memory, row-major or in fractals, and the window on a box of their elements."""

import math
from typing import Any, NamedTuple

import jax.numpy as jnp
import numpy as np

from jascend.lowering.folding import (
    Bool,
    Int,
    both,
    ceil_div,
    divide,
    either,
    floor_div,
    maximum,
    minimum,
    pinned,
    select,
    surely,
)
from jascend.lowering.trees import Record, static
from jascend.machine.access import Access, Job, Reach
from jascend.machine.arrays import LARGEST_ARGUMENT
from jascend.machine.chips import BLOCK
from jascend.machine.memory import Window
from jascend.machine.patterns.rows import Axis
from jascend.machine.tensor import FAR, plus, times

SIDE = 16
"""The rows of a fractal, and the rows and the columns of a tile of L0C."""


def round_up(value: Int, power_of_two: int) -> Int:
    return (value + (power_of_two - 1)) & -power_of_two


class Way(Record):
    """The rows or the columns of a matrix, in elements: position `i` lies at `i % group * step + i // group * leap`.

    `group` is a power of two. Without one, position `i` lies at `i * step`.
    """

    size: Int
    step: Int
    group: int | None = static(default=None)
    leap: Int = 0

    def offsets(self, index: Any) -> Any:
        if self.group is None:
            return times(index, self.step)
        return plus(times(index & (self.group - 1), self.step), times(floor_div(index, self.group), self.leap))

    @property
    def farthest(self) -> Int:
        last = maximum(self.size - 1, 0)
        if self.group is None:
            return self.offsets(last)
        return maximum(self.offsets(last), self.offsets(maximum((last & -self.group) - 1, 0)))

    def whole_groups(self, element_size: int) -> list[Axis]:
        step = times(self.step, element_size)
        if self.group is None:
            return [Axis(self.size, step)]
        groups = maximum(floor_div(self.size, self.group), 1)
        return [Axis(minimum(self.size, self.group), step), Axis(groups, times(self.leap, element_size))]


class Box(NamedTuple):
    """How many matrices, rows and columns a window has, as powers of two. Its lanes are in that order."""

    matrices: int
    rows: int
    columns: int


class Matrices(Record):
    """The layout of an operand: `count` matrices, `stride` elements apart. Only that stride may be negative.

    In local memory, groups of adjacent elements must start on whole blocks.
    """

    rows: Way
    columns: Way
    count: Int = 1
    stride: Int = 0
    run: int = static(default=1)
    """How many lanes of a window are known to adjoin. See `seen_through`."""

    @staticmethod
    def nd(rows: Int, columns: Int, row_stride: Int) -> "Matrices":
        return Matrices(Way(rows, row_stride), Way(columns, 1))

    @staticmethod
    def nz(rows: Int, columns: Int, c0: int, height: Int) -> "Matrices":
        """Strips of `c0` columns, which start `height` rows apart. ZN is the transpose of this."""
        return Matrices(Way(rows, c0), Way(columns, 1, c0, times(height, c0)))

    @staticmethod
    def zz(rows: Int, columns: Int, c0: int, width: Int) -> "Matrices":
        """Fractals in row-major order, in a matrix that is padded to `width` columns."""
        return Matrices(Way(rows, c0, SIDE, times(width, SIDE)), Way(columns, 1, c0, SIDE * c0))

    @property
    def transposed(self) -> "Matrices":
        return self.replace(rows=self.columns, columns=self.rows)

    @property
    def sizes(self) -> tuple[Int, Int, Int]:
        return self.count, self.rows.size, self.columns.size

    @property
    def volume(self) -> Int:
        return times(self.count, times(self.rows.size, self.columns.size))

    @property
    def is_occupied(self) -> Bool:
        return both(*(size > 0 for size in self.sizes))

    def repeated(self, count: Int, stride: Int) -> "Matrices":
        return self.replace(count=count, stride=stride)

    def starts(self, index: Any) -> Any:
        return times(index, abs(self.stride)) * select(self.stride < 0, -1, 1)

    def seen_through(self, box: Box, *, is_local: bool) -> "Matrices":
        """Notes the longest runs of a window, as its steps will no longer be known inside a job."""
        rows, columns = self.rows, self.columns
        if not surely(columns.step == 1) or (is_local and columns.group is None):
            return self.replace(run=1)
        run = math.gcd(columns.group or box.columns, box.columns)
        if is_local and run == box.columns and surely(rows.step == run):
            run *= math.gcd(rows.group or box.rows, box.rows)
        return self.replace(run=run)


def boxes(sizes: tuple[Int, ...], box: tuple[int, ...]) -> tuple[Int, ...]:
    """How many boxes cover each size."""
    return tuple(ceil_div(size, side) for size, side in zip(sizes, box, strict=True))


def reach(access: Access, memory_size: int) -> Reach:
    layout, size = access.layout, access.element_size
    last = layout.starts(maximum(layout.count - 1, 0))
    low = maximum(access.tensor.offset - times(maximum(-last, 0), size), -FAR)
    extent = times(plus(plus(layout.rows.farthest, layout.columns.farthest), plus(abs(last), 1)), size)
    escapes = either(low < 0, extent > access.room(memory_size) - maximum(low, 0))
    return Reach(low, extent, 1, both(layout.is_occupied, escapes))


def present(layout: Matrices, corner: tuple[Int, ...], box: Box) -> Any:
    """Which lanes of the box from `corner` on stand for an element."""
    matrices, rows, columns = (
        np.arange(side, dtype=np.int32) < size - first
        for side, size, first in zip(box, layout.sizes, corner, strict=True)
    )
    return (matrices[:, None, None] & rows[None, :, None] & columns[None, None, :]).ravel()


def window(job: Job, number: int, corner: tuple[Int, ...], box: Box, live: Any, *, fits: bool = False) -> Window:
    """The box from `corner` on in an access. Lanes outside its buffer are not live, unless it is known that it `fits`.

    An argument has no margin for a run to hang over, so only one that fits is taken in runs.
    """
    access, memory_size = job.accesses[number]
    layout, tensor, size = access.layout, access.tensor, access.element_size
    run = layout.run if tensor.is_local or fits else 1
    steps = 1, max(run // box.columns, 1), min(run, box.columns)
    matrices, rows, columns = (
        first + np.arange(0, side, step, dtype=np.int32) for first, side, step in zip(corner, box, steps, strict=True)
    )
    parts = layout.starts(matrices), layout.rows.offsets(rows), layout.columns.offsets(columns)
    matrices, rows, columns = pinned(tuple(jnp.clip(part, -(FAR // size), FAR // size) * size for part in parts))
    within = rows[:, None] + columns[None, :]
    offsets = (matrices[:, None, None] + jnp.minimum(within, FAR)[None]).ravel()
    if fits:
        offsets += tensor.offset
    else:
        # A distance that was cut off must not be cancelled by a negative one that was cut off too.
        is_exact = ((abs(matrices) < LARGEST_ARGUMENT)[:, None, None] & (within < LARGEST_ARGUMENT)[None]).ravel()
        offsets = jnp.where(is_exact & (offsets < LARGEST_ARGUMENT), jnp.minimum(offsets + tensor.offset, FAR), FAR)
        places = (offsets[:, None] + size * np.arange(run, dtype=np.int32)[None, :]).ravel()
        live = live & (places >= 0) & (places <= access.room(memory_size) - size)
    grain = math.gcd(run * size, BLOCK) if tensor.is_local else size if fits else math.gcd(access.alignment, size)
    starts = job.absolute(access, offsets)
    return Window(starts[0] if starts.size == 1 else starts, live, tensor.dtype, grain)


def place_of(unit: Int, counts: tuple[Int, ...]) -> tuple[Int, ...]:
    """The position of a unit of work in a grid of these counts, of which the last changes fastest."""
    positions = []
    for count in reversed(counts[1:]):
        outer = divide(unit, maximum(count, 1))
        positions.append(unit - outer * count)
        unit = outer
    return pinned((unit, *reversed(positions)))
