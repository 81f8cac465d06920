"""Reductions of a matrix along one axis, and cumulative sums."""

import dataclasses
from collections.abc import Sequence
from typing import Any, ClassVar

import jax
import numpy as np

from jascend.isa.adv import matrix_scratch
from jascend.isa.adv.calls import NOT_ON_KIRIN, USUAL, LibraryFunction, as_type, library_function, shape_operand
from jascend.isa.adv.params import CumSumAlgorithm, CumSumConfig, CumSumInfo, MeanParams, ReducePattern, SumParams
from jascend.isa.adv.rows import Grid, RowCall, RowFunction
from jascend.isa.adv.scratch import in_blocks
from jascend.isa.adv.tilings import reciprocal
from jascend.isa.operands import constant_operand, name_of, scalar_operand, typed_operand
from jascend.isa.support import Support
from jascend.isa.vector.checks import Span, common_dtype
from jascend.isa.vector.forms import switch
from jascend.isa.vector.tables import ABSENT, FLOATS, table
from jascend.isa.vector.unit import Unit
from jascend.machine.access import Access, Chosen, Description
from jascend.machine.patterns.lanes import Lanes
from jascend.machine.state import State
from jascend.machine.step import Step
from jascend.machine.tensor import times
from jascend.numerics import alu, arithmetic, gradual, integers
from jascend.support.errors import ContractError
from jascend.support.folding import Int, ceil_div, divide_with_remainder, known, typed
from jascend.support.records import Record
from jascend.target import dtypes
from jascend.target.chips import BLOCK
from jascend.target.dtypes import DataType
from jascend.target.enums import PipeID

_LINES = 64
_ANY_NUMBER = "i8 u8 i16 u16 bf16 i32 u32 i64 u64"
_SUM, _MEAN, _CUM_SUM = USUAL.named("sum"), NOT_ON_KIRIN.named("mean"), NOT_ON_KIRIN.named("cum_sum")
_STEPS: dict[str, Any] = {
    **dict.fromkeys(("sum", "mean"), gradual.RING["add"]),
    **dict.fromkeys(("max", "any"), arithmetic.maximum),
    **dict.fromkeys(("min", "all"), arithmetic.minimum),
    "prod": gradual.RING["mul"],
}


class _Lines(Record):
    """The lines of a matrix along the axis that is reduced. Strides count elements."""

    count: Int
    length: Int
    stride: Int
    step: Int


@dataclasses.dataclass(frozen=True)
class _Scan:
    """Goes along many lines at once, from their first elements to their last."""

    operation: str
    dtype: DataType
    is_cumulative: bool

    @property
    def working_type(self) -> DataType:
        return dtypes.float32 if self.dtype.is_float() else self.dtype

    def __call__(self, step: Step, so_far: Any, lines: _Lines, unit: Unit, *share: Any) -> Any:
        group, place = divide_with_remainder(step.first // _LINES, lines.length)
        line, size = group * _LINES + np.arange(_LINES, dtype=np.int32), self.dtype.sizeof()
        offsets, live = (line * lines.stride + place * lines.step) * size, step.live & (line < lines.count)
        x = as_type(unit, step.read(0, offsets, live), self.working_type)
        so_far = integers.select(place == 0, x, unit.rounded(step.apply(_STEPS[self.operation], so_far, x)))
        result = as_type(unit, step.apply(gradual.multiply, so_far, *share) if share else so_far, self.dtype)
        if self.is_cumulative:
            step.write(result, 0, offsets, live)
        else:
            step.write(result, 0, line * size, live & (place == lines.length - 1))
        return so_far


def _scan(call: RowCall, scan: _Scan, lines: _Lines, target: Span, source: Span, *share: Any) -> None:
    size, lanes = scan.dtype.sizeof(), times(ceil_div(lines.count, _LINES) * _LINES, lines.length)
    room = (
        min(source.tensor.length, call.state.setup.chip.ub_size)
        if known(source.tensor.length)
        else call.state.setup.chip.ub_size
    )
    blank = jax.tree.map(lambda leaf: np.zeros(_LINES, leaf.dtype), alu.materialize(0, scan.working_type))
    description = Description(
        PipeID.PIPE_V,
        Lanes(lanes, at_once=_LINES),
        (Access(source.role, source.tensor, size, Chosen()),),
        (Access(target.role, target.tensor, size, Chosen()),),
        scalars=(lines, Unit.of(call.state), *share),
        routine=scan,
        carry=blank,
        most=lanes if known(lanes) else room // size * _LINES,
    )
    call.execute(description)


@dataclasses.dataclass(frozen=True)
class _RowSum(RowFunction):
    sums: ClassVar[int] = 1
    has_result: ClassVar[bool] = False

    def term(self, unit: Unit, x: Any, statistics: Sequence[Any], *_: Any) -> Any:
        return x

    def summaries(self, unit: Unit, statistics: Sequence[Any], *share: Any) -> Sequence[Any]:
        return [gradual.multiply(statistics[0], *share)] if share else statistics


def _share(state: State, length: Int, *, is_mean: bool) -> tuple[Any, ...]:
    return (scalar_operand(state, "length", reciprocal(length), dtypes.float32),) if is_mean else ()


def _sum_rows(state: State, support: Support, tensors: tuple[Any, ...], params: Any, kind: type) -> State:
    (dst, src, buffer), call = tensors, RowCall(state)
    support.require(state.setup.chip, dtype := common_dtype(state, dst=dst, src=src))
    typed_operand(state, "params", params, kind, f"an asc.adv.{kind.__name__}")
    rows, counted = call.extent("outter", params.outter), call.extent("n", params.n, 1)
    columns = call.extent("inner", params.inner, counted)
    call.multiple("inner", columns, BLOCK // dtype.sizeof())
    target, source = call.span("dst", dst, rows, 1), call.span("src", src, rows, columns)
    call.apart(target, source)
    size = (
        matrix_scratch.mean(counted, dtype.sizeof(), dtype.sizeof())
        if kind is MeanParams
        else matrix_scratch.total(counted, dtype.sizeof())
    )
    used = call.take_scratch(buffer, (size, size), (target, source))
    share = _share(state, counted, is_mean=kind is MeanParams)
    call.sweep(_RowSum(), Grid(rows, columns, columns, counted), [source], [target], share, (None, None))
    return call.end(used, when=rows > 0)


@library_function([_SUM], name="sum")
def sum_(state: State, dst: Any, src: Any, params: SumParams, temp_buffer: Any = None) -> State:
    """Ascend C `Sum` of the first `n` elements of each row."""
    return _sum_rows(state, _SUM, (dst, src, temp_buffer), params, SumParams)


@library_function([_MEAN])
def mean(state: State, dst: Any, src: Any, params: MeanParams, temp_buffer: Any = None) -> State:
    """Ascend C `Mean` of the first `n` elements of each row."""
    return _sum_rows(state, _MEAN, (dst, src, temp_buffer), params, MeanParams)


def _reduction(operation: str, types: str, on_950: str = "") -> LibraryFunction:
    support = table(types, on_950, others=ABSENT).named(f"reduce_{operation}")

    def form(
        state: State,
        dst: Any,
        src: Any,
        src_shape: Any,
        pattern: ReducePattern,
        src_inner_pad: Any = True,
        temp_buffer: Any = None,
        is_reuse_source: Any = False,
    ) -> State:
        call, reuses = RowCall(state), switch(state, "is_reuse_source", is_reuse_source)
        support.require(state.setup.chip, dtype := common_dtype(state, dst=dst, src=src))
        by_rows = (
            typed_operand(state, "pattern", pattern, ReducePattern, "an asc.adv.ReducePattern") is ReducePattern.AR
        )
        if not (is_padded := switch(state, "src_inner_pad", src_inner_pad)) and not state.setup.chip.is_950:
            raise ContractError(f"{name_of(state)}: only the 950 takes rows that are not padded to whole blocks.")
        rows, columns = (
            call.extent(f"src_shape[{n}]", own, 1)
            for n, own in enumerate(shape_operand(state, "src_shape", src_shape, [2]))
        )
        pitch = in_blocks(columns * dtype.sizeof()) // dtype.sizeof() if is_padded else columns
        lines = _Lines(*typed((rows, columns, pitch, 1) if by_rows else (columns, rows, 1, pitch)))
        target, source = call.span("dst", dst, lines.count, 1), call.span("src", src, rows, pitch)
        call.apart(target, source)
        size = matrix_scratch.reduction(operation, call.fitting(rows, pitch), columns, dtype.sizeof(), by_rows, reuses)
        used = call.take_scratch(temp_buffer, (size, size), (target, source))
        share = _share(state, columns if by_rows else rows, is_mean=operation == "mean")
        if by_rows and is_padded and dtype.is_float() and operation in ("sum", "mean"):
            call.sweep(_RowSum(), Grid(rows, pitch, pitch, columns), [source], [target], share, (None, None))
        else:
            _scan(call, _Scan(operation, dtype, False), lines, target, source, *share)
        return call.end(used, source if reuses else None)

    form.__doc__ = (
        f"Ascend C `Reduce{operation.title()}` of the high-level API: of each row for AR, and of each column for RA."
    )
    return LibraryFunction(form, [support], name=support.feature)


reduce_sum, reduce_mean, reduce_prod = (
    _reduction("sum", "f32", "i32 u32 i64 u64"),
    _reduction("mean", "f32"),
    _reduction("prod", "f32"),
)
reduce_max, reduce_min = (_reduction(name, FLOATS, _ANY_NUMBER) for name in ("max", "min"))
reduce_any, reduce_all = (_reduction(name, "u8 f32") for name in ("any", "all"))


@library_function([_CUM_SUM])
def cum_sum(
    state: State, dst: Any, last_row: Any, src: Any, info: CumSumInfo, temp_buffer: Any = None, config: Any = None
) -> State:
    """Ascend C `CumSum`, in float32. Without a `config` it goes along each row, and copies the last into `last_row`."""
    config = CumSumConfig(output_last_row=True) if config is None else config
    typed_operand(state, "config", config, CumSumConfig, "an asc.adv.CumSumConfig")
    by_rows, copies = (
        bool(constant_operand(state, name, vars(config)[name])) for name in ("is_last_axis", "output_last_row")
    )
    if config.algorithm is not CumSumAlgorithm.CUMSUM_ALGORITHM_LINEBYLINE:
        raise ContractError("cum_sum: only CUMSUM_ALGORITHM_LINEBYLINE is emulated.")
    _CUM_SUM.require(
        state.setup.chip, dtype := common_dtype(state, dst=dst, src=src, **{"last_row": last_row} if copies else {})
    )
    typed_operand(state, "info", info, CumSumInfo, "an asc.adv.CumSumInfo")
    call = RowCall(state)
    rows, columns = call.extent("outter", info.outter, 1), call.extent("inner", info.inner, 1)
    call.multiple("inner", columns, BLOCK // dtype.sizeof())
    target, source = (call.span(role, tensor, rows, columns) for role, tensor in (("dst", dst), ("src", src)))
    last = [call.span("last_row", last_row, 1, columns)] if copies else []
    call.coincide_or_apart(target, source)
    call.apart(target, *last)
    sizes = matrix_scratch.cum_sum(call.fitting(rows, columns), columns, dtype.sizeof(), by_rows)
    used = call.take_scratch(temp_buffer, sizes, (target, source, *last))
    _scan(
        call,
        _Scan("sum", dtype, True),
        _Lines(*typed((rows, columns, columns, 1) if by_rows else (columns, rows, 1, columns))),
        target,
        source,
    )
    if copies:
        read, write = Access("dst", dst[times(rows - 1, columns)], BLOCK), Access("last_row", last_row, BLOCK)
        call.execute(Description(PipeID.PIPE_V, Lanes(columns), (read,), (write,)))
    return call.end(used)
