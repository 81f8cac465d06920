"""Softmax along the last axis, and its logarithm."""

import dataclasses
import math
from collections.abc import Sequence
from typing import Any, ClassVar

import jax.numpy as jnp
import numpy as np

from jascend.diagnostics.rules import Rule
from jascend.isa.adv import scratch
from jascend.isa.adv.calls import NOT_ON_KIRIN, library_function
from jascend.isa.adv.params import SoftmaxConfig, SoftmaxMode, SoftMaxShapeInfo, fields_of, tiling_operand
from jascend.isa.adv.rows import Grid, RowCall, RowFunction
from jascend.isa.instruction import Count
from jascend.isa.operands import name_of, typed_operand
from jascend.isa.support import Support
from jascend.isa.vector.checks import Span, common_dtype
from jascend.isa.vector.forms import switch
from jascend.isa.vector.tables import ABSENT, FLOATS, table
from jascend.isa.vector.unit import Unit
from jascend.machine.state import State
from jascend.machine.tensor import Tensor, whole
from jascend.numerics import arithmetic, gradual
from jascend.support.errors import ContractError
from jascend.support.folding import Int, both, maximum, minimum, select
from jascend.target import dtypes
from jascend.target.chips import A2, A2_EDGE, A3, BLOCK, INFERENCE, REPEAT

SOFTMAX = table(FLOATS, training=ABSENT).named("softmax")
_LOG_SOFTMAX = NOT_ON_KIRIN.named("log_softmax")
_LONGEST_BASIC_ROW = 2047
_NO_SHAPE = Rule(
    "uninitialized",
    "{op}: src has no shape, and the chip takes its extents from there. The tiling's {0} by {1} were used instead. "
    "Call src.set_shape_info, or pass shape_info.",
    "warning",
)
_EMPTY_TILING = Rule(
    "out-of-range",
    "{op}: the tiling matches the shape, so the chip follows it, but its split_m is {0} and must be at least 1. "
    "The call was dropped. Make the tiling for a buffer of at least {1} bytes.",
)


@dataclasses.dataclass(frozen=True)
class _Softmax(RowFunction):
    finds_maximum: ClassVar[bool] = True
    sums: ClassVar[int] = 1
    is_logarithm: bool

    def term(self, unit: Unit, x: Any, statistics: Sequence[Any], *_: Any) -> Any:
        return jnp.exp(x - statistics[0])

    def result(self, unit: Unit, x: Any, statistics: Sequence[Any], *_: Any) -> Any:
        greatest, total = statistics
        if self.is_logarithm:
            # The chip takes the logarithm of the quotient, which can underflow to 0. The 950 has no subnormal ones.
            natural, least_exponent = x - greatest - unit.rounded(jnp.log(total)), -126 if unit.is_950 else -150
            underflow = jnp.where(natural < least_exponent * math.log(2), np.float32(-np.inf), np.float32(0))
            return natural * math.log10(math.e) + underflow
        return arithmetic.divide(gradual.exp(x - greatest), total)

    def summaries(self, unit: Unit, statistics: Sequence[Any], *_: Any) -> Sequence[Any]:
        return statistics[::-1]


def extents_of(operands: dict[str, Any]) -> tuple[Any, ...]:
    src, info = operands["src"], operands.get("shape_info")
    if isinstance(info, SoftMaxShapeInfo):
        return info.src_m, info.src_k
    if isinstance(src, Tensor) and src.shape:
        return math.prod(src.shape[:-1]), src.shape[-1]
    return fields_of(operands["tiling"], "src_m", "src_k")


def _grid(call: RowCall, src: Tensor, info: Any, rows: Count, columns: Count) -> Grid:
    least = 0 if info is None else 1
    height, width = call.extent("src_m", rows.value, least), call.extent("src_k", columns.value, least)
    call.multiple("src_k", width, BLOCK // src.dtype.sizeof())
    if info is None:
        call.warn(_NO_SHAPE, not src.shape, height, width)
        return Grid(height, width, width, width)
    typed_operand(call.state, "shape_info", info, SoftMaxShapeInfo, "an asc.adv.SoftMaxShapeInfo")
    original_rows, counted = call.extent("ori_src_m", info.ori_src_m, 1), call.extent("ori_src_k", info.ori_src_k, 1)
    call.extent("src_m, which includes the padding,", height, original_rows)
    call.extent("src_k, which includes the padding,", width, counted)
    return Grid(height, width, width, counted)


def summaries_of(
    call: RowCall, src: Tensor, rows: Int, *, widen: bool, packed: bool = False, **tensors: Any
) -> list[Span]:
    if all(tensor is None for tensor in tensors.values()):
        return []
    dtype = common_dtype(call.state, **tensors)
    if dtype != src.dtype and not (widen and dtype == dtypes.float32):
        raise ContractError(f"{name_of(call.state)}: sum and max are {dtype}, which does not go with {src.dtype} src.")
    return [call.span(role, tensor, rows, 1 if packed else BLOCK // dtype.sizeof()) for role, tensor in tensors.items()]


def tiled_scratch(call: RowCall, grid: Grid, tiling: dict[str, Any], type_size: int) -> scratch.Sizes:
    product, rows = call.state.setup.chip.product, call.fitting(grid.rows, grid.columns)
    most, least = scratch.softmax(rows, grid.columns, scratch.Use(product, type_size))
    if product not in (A2, A3, A2_EDGE, INFERENCE):
        return most, least
    # The chip makes its own tiling for the buffer that it has, unless this one is for the same shape.
    tiled_rows, tiled_columns, split = (whole(tiling[name], name) for name in ("src_m", "src_k", "split_m"))
    is_followed = both(tiled_rows == grid.rows, tiled_columns == grid.columns, rows > 0)
    call.refuse(_EMPTY_TILING, both(is_followed, split < 1), split, least)
    return most, least * select(is_followed, maximum(minimum(split, rows), 1), 1)


def is_packed(state: State, config: Any, *, may_be: bool = True) -> bool:
    """Whether a row's sum and maximum are single elements."""
    config = SoftmaxConfig() if config is None else config
    packed = (
        typed_operand(state, "config", config, SoftmaxConfig, "an asc.adv.SoftmaxConfig").mode
        is not SoftmaxMode.SOFTMAX_NORMAL
    )
    if packed and not may_be:
        raise ContractError(f"{name_of(state)}: only softmax_flash_v2 takes SOFTMAX_OUTPUT_WITHOUT_BRC.")
    return packed


def begin(
    state: State,
    support: Support,
    dst: Any,
    src: Any,
    extents: tuple[Count, Count],
    shape_info: Any,
    basic_block: bool,
    data_format_nz: Any,
) -> tuple[RowCall, Grid, list[Span]]:
    """Checks the extents, and two matrices that have them."""
    support.require(state.setup.chip, dtype := common_dtype(state, dst=dst, src=src))
    if switch(state, "data_format_nz", data_format_nz):
        raise ContractError(f"{support.feature}: data_format_nz is not emulated. Keep the matrix in ND format.")
    call = RowCall(state)
    grid = _grid(call, src, shape_info, *extents)
    if basic_block and state.setup.chip.product is not A2_EDGE:
        call.field("src_k, with basic_block,", grid.columns, _LONGEST_BASIC_ROW, REPEAT // dtype.sizeof())
        call.multiple("src_k, with basic_block,", grid.columns, 64)
        call.multiple("src_m, with basic_block,", grid.rows, 8)
    return (
        call,
        grid,
        [call.span(role, tensor, grid.rows, grid.columns) for role, tensor in (("dst", dst), ("src", src))],
    )


def _run(
    state: State,
    support: Support,
    tensors: tuple[Any, ...],
    tiling: dict[str, Any],
    extents: tuple[Count, Count],
    shape_info: Any,
    *,
    basic_block: bool = False,
    data_format_nz: Any,
) -> State:
    (dst, total, greatest, src, buffer), is_logarithm = tensors, support is _LOG_SOFTMAX
    call, grid, (target, source) = begin(state, support, dst, src, extents, shape_info, basic_block, data_format_nz)
    summaries = summaries_of(call, src, grid.rows, widen=not is_logarithm, sum=total, max=greatest)
    (call.apart if is_logarithm else call.coincide_or_apart)(target, source)
    for place, summary in enumerate(summaries):
        call.apart(summary, target, source, *summaries[:place])
    used = call.take_scratch(
        buffer, tiled_scratch(call, grid, tiling, src.dtype.sizeof()), (target, source, *summaries)
    )
    call.sweep(
        _Softmax(is_logarithm, fills_blocks=True),
        grid,
        [source],
        [target, *summaries],
        (),
        [count.most for count in extents],
    )
    return call.end(used, when=target.size > 0)


@library_function([SOFTMAX], extents_of)
def softmax(
    state: State,
    dst: Any,
    sum: Any,
    max: Any,
    src: Any,
    tiling: Any,
    temp_buffer: Any = None,
    reuse_source: Any = False,
    basic_block: Any = False,
    data_format_nz: Any = False,
    config: Any = None,
    *,
    shape_info: Any = None,
    rows: Count,
    columns: Count,
) -> State:
    """Ascend C `SoftMax` of each row. `sum` and `max` get a block for each row, unless both are None."""
    is_packed(state, config, may_be=False)
    switch(state, "reuse_source", reuse_source)
    tensors, fields = (dst, sum, max, src, temp_buffer), tiling_operand(state, tiling, "SoftmaxTiling")
    options = {"basic_block": switch(state, "basic_block", basic_block), "data_format_nz": data_format_nz}
    return _run(state, SOFTMAX, tensors, fields, (rows, columns), shape_info, **options)


@library_function([_LOG_SOFTMAX], extents_of)
def log_softmax(
    state: State,
    dst: Any,
    sum: Any,
    max: Any,
    src: Any,
    tiling: Any,
    temp_buffer: Any = None,
    reuse_source: Any = False,
    data_format_nz: Any = False,
    *,
    shape_info: Any = None,
    rows: Count,
    columns: Count,
) -> State:
    """Ascend C `LogSoftMax`: the logarithm of `softmax` to base 10, as the vendor defines it."""
    switch(state, "reuse_source", reuse_source)
    tensors, fields = (dst, sum, max, src, temp_buffer), tiling_operand(state, tiling, "LogSoftMaxTiling")
    return _run(state, _LOG_SOFTMAX, tensors, fields, (rows, columns), shape_info, data_format_nz=data_format_nz)
