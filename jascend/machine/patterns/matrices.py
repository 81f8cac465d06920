"""Matrices in memory, row-major or in fractals, and the window on a box of their elements."""

import dataclasses
import math
import operator
from collections.abc import Callable
from typing import Any, NamedTuple

import jax.numpy as jnp
import numpy as np

from jascend.engine.windows import BARRIERS_PART_FUSIONS
from jascend.machine.access import Access, Job, Reach
from jascend.machine.memory import Window
from jascend.machine.patterns.rows import Axis
from jascend.machine.tensor import plus, times
from jascend.support.folding import (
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
from jascend.support.records import Record, static
from jascend.target.chips import BLOCK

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
            return index * self.step
        return (index & (self.group - 1)) * self.step + floor_div(index, self.group) * self.leap

    @property
    def farthest(self) -> Int:
        """The largest offset, or `FAR`. Groups may interleave, so it can be that of the last whole one."""
        last = maximum(self.size - 1, 0)
        if self.group is None:
            return times(last, self.step)
        group, groups = self.group, floor_div(last, self.group)
        at_end = plus(times(last & (group - 1), self.step), times(groups, self.leap))
        if surely(self.step == 1) and surely(self.size & (group - 1) == 0):
            return at_end
        before = plus(times(group - 1, self.step), times(maximum(groups - 1, 0), self.leap))
        return select(groups > 0, maximum(at_end, before), at_end)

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

    @property
    def transposed(self) -> "Box":
        return Box(self.matrices, self.columns, self.rows)


class Matrices(Record):
    """The layout of an operand: `count` matrices, `stride` elements apart. Only that stride may be negative.

    In local memory, groups of adjacent elements must start on whole blocks.
    """

    rows: Way
    columns: Way
    count: Int = 1
    stride: Int = 0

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

    def run(self, box: Box, *, is_local: bool) -> int:
        """How many lanes of a window are known to adjoin."""
        rows, columns = self.rows, self.columns
        if not surely(columns.step == 1) or (is_local and columns.group is None):
            return 1
        run = math.gcd(columns.group or box.columns, box.columns)
        if is_local and run == box.columns and surely(rows.step == run):
            run *= math.gcd(rows.group or box.rows, box.rows)
        return run


class Laid(Record):
    """What an access has for a layout: matrices, and what is worked out while their numbers may still be known."""

    matrices: Matrices
    run: int = static()
    run_down: int = static()
    """The `run` of the transpose."""
    below: Int
    """Bytes from the lowest that is touched to the start of the view."""
    extent: Int
    """Bytes from the lowest that is touched to the end of the last. The call must not go ahead if it reaches `FAR`."""


def laid_out(access: Access, layout: Matrices, box: Box) -> Access:
    size, batch = access.element_size, times(maximum(layout.count - 1, 0), abs(layout.stride))
    extent = times(plus(plus(layout.rows.farthest, layout.columns.farthest), batch + 1), size)
    below = 0 if surely(layout.count == 1) else select(layout.stride < 0, times(batch, size), 0)
    extent, is_local = select(layout.is_occupied, extent, 0), access.tensor.is_local
    runs = layout.run(box, is_local=is_local), layout.transposed.run(box.transposed, is_local=is_local)
    return access.replace(layout=Laid(layout, *runs, below, pinned(extent)))


def boxes(sizes: tuple[Int, ...], box: tuple[int, ...]) -> tuple[Int, ...]:
    """How many boxes cover each size."""
    return tuple(ceil_div(size, side) for size, side in zip(sizes, box, strict=True))


def reach(access: Access, memory_size: int) -> Reach:
    low, extent = access.tensor.offset - access.layout.below, access.layout.extent
    escapes = either(low < 0, extent > access.room(memory_size) - maximum(low, 0))
    return Reach(low, extent, 1, both(extent > 0, escapes))


def within(sizes: tuple[Int, ...], corner: tuple[Int, ...], box: tuple[int, ...]) -> list[Any]:
    """Along each axis, which positions of the box from `corner` on come before the end."""
    return [np.arange(side, dtype=np.int32) < size - at for size, at, side in zip(sizes, corner, box, strict=True)]


def present(layout: Matrices, corner: tuple[Int, ...], box: Box) -> Any:
    """Which lanes of that box stand for an element."""
    return _grid(operator.and_, *within(layout.sizes, corner, box))


def _grid(join: Callable[[Any, Any], Any], matrices: Any, rows: Any, columns: Any) -> Any:
    return join(join(matrices[:, None, None], rows[None, :, None]), columns[None, None, :]).ravel()


def window(job: Job, number: int, corner: tuple[Int, ...], box: Box, live: Any, *, fits: bool = False) -> Window:
    """The box from `corner` on in an access. Lanes outside its buffer are not live, unless it is known that it `fits`.

    An argument has no margin for a run to hang over, so only one that fits is taken in runs.
    """
    access = job.description.accesses[number]
    laid, is_local = access.layout, access.tensor.is_local
    run = laid.run if is_local or fits else 1
    own = runs_at(job, number, _offsets(laid.matrices, corner, box, run, fits), run, live, fits=fits)
    if not (BARRIERS_PART_FUSIONS and fits and is_local and laid.run_down > run):
        return own
    matrix, row, column = corner
    offsets = _offsets(laid.matrices.transposed, (matrix, column, row), box.transposed, laid.run_down, fits)
    columns = runs_at(job, number, offsets, laid.run_down, np.ones(live.size, bool), fits=True)
    return dataclasses.replace(own, by_columns=(columns, box.transposed))


def _offsets(layout: Matrices, corner: tuple[Int, ...], box: Box, run: int, fits: bool) -> Any:
    """Of each run of the box. Only those of lanes that stand for no element can wrap."""
    steps = 1, max(run // box.columns, 1), min(run, box.columns)
    matrices, rows, columns = (
        first + np.arange(0, side, step, dtype=np.int32) for first, side, step in zip(corner, box, steps, strict=True)
    )
    if fits and box.matrices > 1:
        # Moving the last matrix again is quicker than a mask.
        matrices = jnp.minimum(matrices, layout.count - 1)
    return _grid(operator.add, matrices * layout.stride, layout.rows.offsets(rows), layout.columns.offsets(columns))


def runs_at(job: Job, number: int, offsets: Any, run: int, live: Any, *, fits: bool = False) -> Window:
    """The window of the runs at these offsets, which count elements as `run` does."""
    access, memory_size = job.accesses[number]
    tensor, size = access.tensor, access.element_size
    offsets = offsets * size + tensor.offset
    if not fits:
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
