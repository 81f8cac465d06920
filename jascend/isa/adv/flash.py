"""The pieces of attention around a softmax: its online form, its gradient, and mending rows that were all masked."""

import dataclasses
from collections.abc import Sequence
from typing import Any, ClassVar

import jax.numpy as jnp
import numpy as np
from jax import lax

from jascend.isa.adv import matrix_scratch, scratch
from jascend.isa.adv.calls import library_function
from jascend.isa.adv.params import SoftMaxShapeInfo, tiling_operand
from jascend.isa.adv.rows import Grid, RowCall, RowFunction
from jascend.isa.adv.softmaxes import SOFTMAX, begin, extents_of, is_packed, summaries_of, tiled_scratch
from jascend.isa.instruction import Count
from jascend.isa.operands import constant_operand, scalar_operand, typed_operand
from jascend.isa.vector.checks import Span, common_dtype
from jascend.isa.vector.forms import switch
from jascend.isa.vector.unit import Unit
from jascend.machine.access import Access, Chosen, Description
from jascend.machine.patterns.lanes import Lanes
from jascend.machine.state import State
from jascend.machine.step import Step
from jascend.machine.tensor import times
from jascend.numerics import arithmetic, gradual
from jascend.support.errors import ContractError
from jascend.support.folding import Bool, Int, divide, known, maximum, typed
from jascend.target import dtypes
from jascend.target.chips import BLOCK
from jascend.target.dtypes import DataType
from jascend.target.enums import PipeID

_FLASH, _SIMPLE, _GRAD, _FRONT, _ADJUST = map(
    SOFTMAX.named, ("softmax_flash_v2", "simple_soft_max", "softmax_grad", "softmax_grad_front", "adjust_soft_max_res")
)
_LANES = 256


@dataclasses.dataclass(frozen=True)
class _Online(RowFunction):
    """Its columns, if it has any, are the sums and the maxima so far."""

    finds_maximum: ClassVar[bool] = True
    sums: ClassVar[int] = 1

    @staticmethod
    def _greatest(statistics: Sequence[Any], earlier: Sequence[Any]) -> Any:
        return arithmetic.maximum(statistics[0], earlier[1]) if earlier else statistics[0]

    def term(self, unit: Unit, x: Any, statistics: Sequence[Any], *earlier: Any) -> Any:
        return gradual.exp(x - self._greatest(statistics, earlier))

    result = term

    def summaries(self, unit: Unit, statistics: Sequence[Any], *earlier: Any) -> Sequence[Any]:
        greatest = self._greatest(statistics, earlier)
        if not earlier:
            return statistics[1], greatest
        factor = unit.rounded(gradual.exp(earlier[1] - greatest))
        return gradual.add(unit.rounded(gradual.multiply(factor, earlier[0])), statistics[1]), greatest, factor


@library_function([_FLASH], extents_of)
def softmax_flash_v2(
    state: State,
    dst: Any,
    exp_sum: Any,
    max: Any,
    src: Any,
    exp_max: Any,
    in_exp_sum: Any,
    in_max: Any,
    tiling: Any,
    temp_buffer: Any = None,
    is_update: Any = False,
    reuse_source: Any = False,
    basic_block: Any = False,
    data_format_nz: Any = False,
    config: Any = None,
    *,
    shape_info: Any = None,
    rows: Count,
    columns: Count,
) -> State:
    """Ascend C `SoftmaxFlashV2`: `exp(src - max)` and its sum. `is_update` takes in those of earlier columns too."""
    switch(state, "reuse_source", reuse_source)
    updates, is_basic, packed = (
        switch(state, "is_update", is_update),
        switch(state, "basic_block", basic_block),
        is_packed(state, config),
    )
    call, grid, (target, source) = begin(state, _FLASH, dst, src, (rows, columns), shape_info, is_basic, data_format_nz)
    options: Any = {"widen": True, "packed": packed}
    summaries, earlier = summaries_of(call, src, grid.rows, exp_sum=exp_sum, max=max, **options), []
    common_dtype(state, exp_sum=exp_sum, max=max, **{"in_exp_sum": in_exp_sum, "in_max": in_max} if updates else {})
    if updates:
        earlier = summaries_of(call, src, grid.rows, in_exp_sum=in_exp_sum, in_max=in_max, **options)
        common_dtype(state, src=src, exp_max=exp_max)
        summaries += summaries_of(call, src, grid.rows, exp_max=exp_max, **options)
    call.coincide_or_apart(target, source)
    call.apart(target, *earlier)
    for place, summary in enumerate(summaries):
        call.apart(summary, target, source, *summaries[:place], *earlier[:place], *earlier[place + 1 :])
    for summary, before in zip(summaries, earlier, strict=False):
        call.coincide_or_apart(summary, before)
    use = scratch.Use(state.setup.chip.product, src.dtype.sizeof())
    sizes = matrix_scratch.flash(
        call.fitting(grid.rows, grid.columns), grid.columns, use, max.dtype.sizeof(), updates, is_basic, packed
    )
    tiling_operand(state, tiling, "SoftmaxTiling")
    used = call.take_scratch(temp_buffer, sizes, (target, source, *summaries, *earlier))
    function = _Online(columns=len(earlier), fills_blocks=not packed)
    call.sweep(function, grid, [source, *earlier], [target, *summaries], (), (rows.most, columns.most))
    return call.end(used, when=target.size > 0)


@dataclasses.dataclass(frozen=True)
class _Simple(RowFunction):
    def result(self, unit: Unit, x: Any, statistics: Sequence[Any], *given: Any) -> Any:
        return arithmetic.divide(gradual.exp(x - given[1]), given[0])


@library_function([_SIMPLE], extents_of)
def simple_soft_max(
    state: State,
    dst: Any,
    in_sum: Any,
    in_max: Any,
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
    """Ascend C `SimpleSoftMax`: `exp(src - in_max) / in_sum`, from a block of each for every row."""
    switch(state, "reuse_source", reuse_source)
    is_packed(state, config, may_be=False)
    is_basic, fields = switch(state, "basic_block", basic_block), tiling_operand(state, tiling, "SoftmaxTiling")
    call, grid, (target, source) = begin(
        state, _SIMPLE, dst, src, (rows, columns), shape_info, is_basic, data_format_nz
    )
    common_dtype(state, in_sum=in_sum, in_max=in_max)
    given = summaries_of(call, src, grid.rows, widen=True, in_sum=in_sum, in_max=in_max)
    call.coincide_or_apart(target, source)
    call.apart(target, *given)
    used = call.take_scratch(
        temp_buffer, tiled_scratch(call, grid, fields, src.dtype.sizeof()), (target, source, *given)
    )
    call.sweep(_Simple(columns=2, fills_blocks=True), grid, [source, *given], [target], (), (rows.most, columns.most))
    return call.end(used, when=target.size > 0)


@dataclasses.dataclass(frozen=True)
class _Gradient(RowFunction):
    sums: ClassVar[int] = 1

    def term(self, unit: Unit, x: Any, statistics: Sequence[Any], *_: Any) -> Any:
        return gradual.multiply(*x)

    def result(self, unit: Unit, x: Any, statistics: Sequence[Any], *_: Any) -> Any:
        return gradual.multiply(unit.rounded(gradual.subtract(x[0], statistics[0])), x[1])


@dataclasses.dataclass(frozen=True)
class _Front(_Gradient):
    has_result: ClassVar[bool] = False

    def summaries(self, unit: Unit, statistics: Sequence[Any], *_: Any) -> Sequence[Any]:
        return statistics


def _gradient(call: RowCall, grid: Grid, spans: Sequence[Span], buffer: Any, bounds: Any, *, is_front: bool) -> State:
    """`spans` are those of grad and of src, and then dst alone."""
    *sources, dst = spans
    dtype = common_dtype(call.state, **{span.role: span.tensor for span in spans})
    target = call.span("dst", dst.tensor, grid.rows, BLOCK // dtype.sizeof() if is_front else grid.columns)
    for source in sources:
        call.coincide_or_apart(target, source)
    use = scratch.Use(call.state.setup.chip.product, dtype.sizeof())
    sizes = matrix_scratch.softmax_grad(call.fitting(grid.rows, grid.columns), grid.columns, use, is_front)
    used = call.take_scratch(buffer, sizes, (target, *sources))
    call.sweep((_Front if is_front else _Gradient)(matrices=2, fills_blocks=True), grid, sources, [target], (), bounds)
    return call.end(used, when=target.size > 0)


@library_function([_GRAD], extents_of)
def softmax_grad(
    state: State,
    dst: Any,
    grad: Any,
    src: Any,
    tiling: Any,
    is_front: Any = False,
    temp_buffer: Any = None,
    reuse_source: Any = False,
    data_format_nz: Any = False,
    *,
    shape_info: Any = None,
    rows: Count,
    columns: Count,
) -> State:
    """Ascend C `SoftmaxGrad`: `(grad - sum(grad * src)) * src`, or with `is_front` a block of that sum for each row."""
    switch(state, "reuse_source", reuse_source)
    tiling_operand(state, tiling, "SoftmaxTiling")
    call, grid, (first, second) = begin(state, _GRAD, grad, src, (rows, columns), shape_info, False, data_format_nz)
    spans = first._replace(role="grad"), second, Span("dst", dst, 0)
    return _gradient(
        call, grid, spans, temp_buffer, (rows.most, columns.most), is_front=switch(state, "is_front", is_front)
    )


@library_function([_FRONT], extents_of)
def softmax_grad_front(
    state: State,
    dst: Any,
    grad: Any,
    src: Any,
    tiling: Any,
    temp_buffer: Any = None,
    basic_block: Any = False,
    data_format_nz: Any = False,
    *,
    shape_info: Any = None,
    rows: Count,
    columns: Count,
) -> State:
    """Ascend C `SoftmaxGradFront`: a block of `sum(grad * src)` for each row."""
    tiling_operand(state, tiling, "SoftmaxTiling")
    is_basic = switch(state, "basic_block", basic_block)
    call, grid, (first, second) = begin(state, _FRONT, grad, src, (rows, columns), shape_info, is_basic, data_format_nz)
    spans = first._replace(role="grad"), second, Span("dst", dst, 0)
    return _gradient(call, grid, spans, temp_buffer, (rows.most, columns.most), is_front=True)


@dataclasses.dataclass(frozen=True)
class _Mend:
    dtype: DataType
    maxima: DataType

    def __call__(self, step: Step, has_found: Any, extents: tuple[Int, Int, Any], value: Any) -> Any:
        (columns, pitch, bits), lane = extents, step.first + np.arange(_LANES, dtype=np.int32)
        maxima = lax.stop_gradient(step.read(0, divide(lane, columns) * pitch, step.live))
        is_hit = step.live & (lax.bitcast_convert_type(maxima, f"u{self.maxima.sizeof()}").astype(np.uint32) == bits)
        step.store(step.pack(value, self.dtype, _LANES).where(is_hit, step.load(1)))
        return has_found | jnp.any(is_hit)


@library_function([_ADJUST], yields=dtypes.int1)
def adjust_soft_max_res(
    state: State,
    soft_max_res: Any,
    max: Any,
    from_bits: Any,
    to: Any,
    shape_info: SoftMaxShapeInfo,
    data_format_nz: Any = False,
    step_size_mode: Any = 0,
) -> tuple[State, Bool]:
    """Ascend C `AdjustSoftMaxRes`: fill with `to` each row whose maximum has these bits. Returns whether any has."""
    dtype, maxima, call = common_dtype(state, soft_max_res=soft_max_res), common_dtype(state, max=max), RowCall(state)
    for own in (dtype, maxima):
        _ADJUST.require(state.setup.chip, own)
    if switch(state, "data_format_nz", data_format_nz):
        raise ContractError("adjust_soft_max_res: data_format_nz is not emulated. Keep the matrix in ND format.")
    typed_operand(state, "shape_info", shape_info, SoftMaxShapeInfo, "an asc.adv.SoftMaxShapeInfo")
    rows, columns = call.extent("src_m", shape_info.src_m), call.extent("src_k", shape_info.src_k, 1)
    call.multiple("src_k", columns, BLOCK // dtype.sizeof())
    pitch = maxima.sizeof() if constant_operand(state, "step_size_mode", step_size_mode) else BLOCK
    call.apart(
        call.span("soft_max_res", soft_max_res, rows, columns), call.span("max", max, rows, pitch // maxima.sizeof())
    )
    matrix, count = Access("soft_max_res", soft_max_res, BLOCK), times(rows, columns)
    extents = *typed((maximum(columns, 1), pitch)), scalar_operand(state, "from_bits", from_bits, dtypes.uint32)
    description = Description(
        PipeID.PIPE_V,
        Lanes(count, at_once=_LANES),
        (Access("max", max, maxima.sizeof(), Chosen()), matrix),
        (matrix,),
        scalars=(extents, scalar_operand(state, "to", to, dtype)),
        routine=_Mend(dtype, maxima),
        carry=np.False_,
        yields=True,
        most=count if known(count) else None,
    )
    has_found = call.execute(description)
    return call.end(), has_found
