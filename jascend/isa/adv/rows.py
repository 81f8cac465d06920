"""Work on the rows of a matrix whose extents may be traced.

The rows go in groups. Each group is swept from left to right once for every statistic, and once more for the result.
The window has one shape whatever the extents, so the order of addition is the same in every run.
"""

import dataclasses
from collections.abc import Sequence
from typing import Any, ClassVar

import jax
import jax.numpy as jnp
import numpy as np

from jascend.isa.adv.calls import LibraryCall, as_type
from jascend.isa.vector import folds
from jascend.isa.vector.checks import Span
from jascend.isa.vector.unit import Unit
from jascend.machine.access import Access, Chosen, Description
from jascend.machine.patterns.lanes import Lanes
from jascend.machine.step import Step
from jascend.machine.tensor import Tensor, times
from jascend.numerics import integers
from jascend.support.folding import Int, ceil_div, divide, divide_with_remainder, known, maximum, minimum
from jascend.support.records import Record
from jascend.target import dtypes
from jascend.target.chips import BLOCK
from jascend.target.dtypes import DataType
from jascend.target.enums import PipeID, RoundMode

_ROWS, _COLUMNS = 8, 64
_WINDOW = _ROWS * _COLUMNS
_SHORTEST_ROW = BLOCK // 4
_SINGLE = np.dtype(np.float32)


class Grid(Record):
    rows: Int
    columns: Int
    """Of the destination."""
    source_columns: Int
    counted: Int
    """The columns that are not padding."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class RowFunction:
    """What is computed of each row, in float32. A statistic is a column, and a vector is a row.

    Its reads are the matrices, which are `x` together; the vectors; and the columns, which come before the scalars.
    """

    finds_maximum: ClassVar[bool] = False
    """If so, that is the first statistic."""
    sums: ClassVar[int] = 0
    has_result: ClassVar[bool] = True
    """If not, it writes only summaries."""
    spoils_padding: ClassVar[bool] = False
    matrices: int = 1
    columns: int = 0
    fills_blocks: bool = False
    """Whether a summary or a column takes a block for each row, or an element."""

    def term(self, unit: Unit, x: Any, statistics: Sequence[Any], *scalars: Any) -> Any:
        """What the next statistic is the sum of."""
        raise NotImplementedError

    def result(self, unit: Unit, x: Any, statistics: Sequence[Any], *vectors_and_scalars: Any) -> Any:
        raise NotImplementedError

    def summaries(self, unit: Unit, statistics: Sequence[Any], *scalars: Any) -> Sequence[Any]:
        return ()


def _block_offsets(dtype: DataType, first_column: Int) -> Any:
    """Rows start on blocks, so runs of one block never reach into the next row."""
    return first_column * dtype.sizeof() + np.arange(0, _COLUMNS * dtype.sizeof(), BLOCK, dtype=np.int32)[None, :]


def _widened(unit: Unit, values: Any) -> Any:
    if values.dtype == np.int32 and unit.is_950:
        return unit.convert(values, dtypes.float32, RoundMode.CAST_ROUND)
    return as_type(unit, values, dtypes.float32)


def _read_vector(step: Step, number: int, dtype: DataType, first_column: Int, live: Any) -> Any:
    offsets = _block_offsets(dtype, first_column).ravel()
    if dtype == dtypes.uint64:
        # The low word holds a float32.
        return step.load(number, offsets, live).viewed(dtypes.float32).values[0::2]
    return step.read(number, offsets, live)


@dataclasses.dataclass(frozen=True)
class _Sweep:
    function: RowFunction
    reads: tuple[DataType, ...]
    writes: tuple[DataType, ...]
    """The destination, and then the summaries."""

    @property
    def passes(self) -> int:
        return self.function.finds_maximum + self.function.sums + self.function.has_result

    def start(self) -> tuple[Any, ...]:
        greatest = jax.tree.map(lambda leaf: np.full(_ROWS, leaf, leaf.dtype), folds.nothing(_SINGLE))
        return (greatest,) * self.function.finds_maximum + (np.zeros(_ROWS, np.float32),) * self.function.sums

    def __call__(self, step: Step, carry: tuple[Any, ...], grid: Grid, unit: Unit, *scalars: Any) -> tuple[Any, ...]:
        function, number, windows = self.function, step.first // _WINDOW, maximum(ceil_div(grid.columns, _COLUMNS), 1)
        sweep, window = divide_with_remainder(number, windows)
        (group, turn), first_column = divide_with_remainder(sweep, self.passes), window * _COLUMNS
        row = group * _ROWS + np.arange(_ROWS, dtype=np.int32)[:, None]
        column = first_column + np.arange(_COLUMNS, dtype=np.int32)[None, :]
        inside = step.live.reshape(_ROWS, _COLUMNS) & (row < grid.rows) & (column < grid.columns)
        counted = inside & (column < grid.counted)
        needed = counted if function.spoils_padding else inside

        def offsets(dtype: DataType, columns: Int) -> Any:
            return (row * (columns * dtype.sizeof()) + _block_offsets(dtype, first_column)).ravel()

        matrices = [
            _widened(unit, step.read(place, offsets(dtype, grid.source_columns), needed.ravel())).reshape(
                _ROWS, _COLUMNS
            )
            for place, dtype in enumerate(self.reads[: function.matrices])
        ]
        x, first_given = matrices if function.matrices > 1 else matrices[0], len(self.reads) - function.columns
        scalars = (
            *(
                self._column(step, unit, place, row[:, 0], inside[:, 0])
                for place in range(first_given, len(self.reads))
            ),
            *scalars,
        )
        carry = integers.select((turn == 0) & (first_column == 0), self.start(), carry)
        carry, statistics = self._fold(step, carry, x, counted, turn, unit, scalars)

        is_last = turn == self.passes - 1
        if function.has_result:
            vectors = [
                _widened(unit, _read_vector(step, place, self.reads[place], first_column, needed[0]))[None, :]
                for place in range(function.matrices, first_given)
            ]
            result = step.apply(function.result, unit, x, statistics, *vectors, *scalars)
            rest: Any = np.float32(np.nan)
            if function.spoils_padding:
                rest = step.undefined(step.pack(rest, dtypes.float32, _WINDOW)).values.reshape(_ROWS, _COLUMNS)
            result = as_type(unit, jnp.where(needed, result, rest).ravel(), self.writes[0])
            step.write(result, 0, offsets(self.writes[0], grid.columns), (inside & is_last).ravel())
        else:
            statistics = [total[:, None] for total in carry]
        if len(self.writes) > function.has_result:
            # They come last, as they may replace the columns.
            summaries = step.apply(function.summaries, unit, statistics, *scalars)
            self._summarise(
                step, unit, summaries, row[:, 0], inside[:, 0] & is_last & (first_column + _COLUMNS >= grid.columns)
            )
        return carry

    def _column(self, step: Step, unit: Unit, place: int, row: Any, live: Any) -> Any:
        pitch = BLOCK if self.function.fills_blocks else self.reads[place].sizeof()
        return _widened(unit, step.read(place, row * pitch, live))[:, None]

    def _fold(
        self, step: Step, carry: Any, x: Any, counted: Any, turn: Int, unit: Unit, scalars: Any
    ) -> tuple[tuple[Any, ...], list[Any]]:
        """Takes a window into the statistic whose turn it is. Only those before that one are complete."""
        folded: list[Any] = []
        statistics: list[Any] = []
        for place, earlier in enumerate(carry):
            live = counted & (turn == place)
            if isinstance(earlier, folds.Extreme):
                folded.append(earlier.merged(folds.extreme(x, live, greatest=True)))
                statistics.append(earlier.value(_SINGLE, greatest=True)[:, None])
            else:
                terms = unit.rounded(step.apply(self.function.term, unit, x, statistics, *scalars))
                folded.append(folds.add(unit, earlier, folds.tree_sum(unit, folds.live_or_zero(terms, live))))
                statistics.append(earlier[:, None])
        return tuple(folded), statistics

    def _summarise(self, step: Step, unit: Unit, summaries: Sequence[Any], row: Any, live: Any) -> None:
        first = int(self.function.has_result)
        for place, (summary, dtype) in enumerate(zip(summaries, self.writes[first:], strict=True), first):
            values = as_type(unit, summary.ravel(), dtype)
            if self.function.fills_blocks:
                copies = BLOCK // dtype.sizeof()
                step.write(jnp.repeat(values, copies), place, row * BLOCK, jnp.repeat(live, copies))
            else:
                step.write(values, place, row[0] * dtype.sizeof(), live)


def _most_windows(rows: int | None, columns: int | None, elements: int) -> int:
    """The most that one pass takes, over all matrices within these bounds."""
    lengths = np.arange(_SHORTEST_ROW, min(elements if columns is None else columns, elements) + 1, _SHORTEST_ROW)
    heights = np.minimum(elements // lengths, elements if rows is None else rows)
    return int(np.max(ceil_div(heights, _ROWS) * ceil_div(lengths, _COLUMNS), initial=1))


class RowCall(LibraryCall):
    def extent(self, name: str, value: Any, low: Int = 0) -> Int:
        return self.field(name, value, self.state.setup.chip.ub_size, low)

    def span(self, role: str, tensor: Tensor, rows: Int, columns: Int) -> Span:
        """Checks that a tensor holds a matrix."""
        size = times(rows, columns * tensor.dtype.sizeof())
        self.multiple(f"the address of {role}", tensor.address, BLOCK)
        self.require_scratch(role, tensor, size)
        return Span(role, tensor, size)

    def fitting(self, rows: Int, columns: Int) -> Int:
        """The rows of a call that is not refused, cut off so that sizes made of them stay within int32."""
        return minimum(rows, divide(self.state.setup.chip.ub_size, maximum(columns, 1)))

    def sweep(
        self,
        function: RowFunction,
        grid: Grid,
        reads: Sequence[Span],
        writes: Sequence[Span],
        scalars: tuple[Any, ...],
        bounds: Sequence[int | None],
    ) -> None:
        """`bounds` are for the rows and the columns."""

        def access(span: Span, run: int = 0) -> Access:
            return Access(span.role, span.tensor, BLOCK, Chosen(run or BLOCK // span.tensor.dtype.sizeof()))

        first_given, first_summary = len(reads) - function.columns, int(function.has_result)

        routine = _Sweep(function, *(tuple(span.tensor.dtype for span in spans) for spans in (reads, writes)))
        windows = ceil_div(self.fitting(grid.rows, grid.columns), _ROWS) * ceil_div(grid.columns, _COLUMNS)
        dst, ub_size = (writes if function.has_result else reads)[0].tensor, self.state.setup.chip.ub_size
        room = (min(dst.length, ub_size) if known(dst.length) else ub_size) // dst.dtype.sizeof()
        most = int(windows) if known(windows) else _most_windows(bounds[0], bounds[1], room)
        description = Description(
            PipeID.PIPE_V,
            Lanes(windows * (routine.passes * _WINDOW), at_once=_WINDOW),
            (*map(access, reads[:first_given]), *(access(span, 1) for span in reads[first_given:])),
            (
                *map(access, writes[:first_summary]),
                *(access(span, 0 if function.fills_blocks else _ROWS) for span in writes[first_summary:]),
            ),
            scalars=(grid, Unit.of(self.state), *scalars),
            routine=routine,
            carry=routine.start(),
            most=most * routine.passes * _WINDOW,
        )
        self.execute(description)
