"""Quantising floats to 8 bits, and turning int32 accumulators back into floats."""

import dataclasses
from collections.abc import Sequence
from typing import Any, ClassVar

import chex
import jax.numpy as jnp
import numpy as np

from jascend.diagnostics.rules import Rule
from jascend.isa.adv import scratch
from jascend.isa.adv.calls import NOT_ON_OLDER, LibraryCall, as_type, count_or_bytes, library_function
from jascend.isa.adv.params import DeQuantMode, DequantParams, QuantConfig
from jascend.isa.adv.rows import Grid, RowCall, RowFunction
from jascend.isa.instruction import Count
from jascend.isa.operands import constant_operand, scalar_operand, typed_operand
from jascend.isa.support import Conversion
from jascend.isa.vector.checks import Span, common_dtype, local_operands
from jascend.isa.vector.forms import switch
from jascend.isa.vector.tables import ABSENT, FLOATS, table
from jascend.isa.vector.unit import Unit
from jascend.machine.access import Access, Chosen, Description
from jascend.machine.patterns.lanes import Lanes
from jascend.machine.state import State
from jascend.machine.step import Step
from jascend.machine.tensor import Tensor
from jascend.numerics import gradual
from jascend.support.errors import ContractError, expect, is_misaligned
from jascend.support.folding import Int, both, divide, minimum, select
from jascend.target import dtypes
from jascend.target.chips import BLOCK
from jascend.target.dtypes import DataType
from jascend.target.enums import PipeID, RoundMode

_TO_SMALL_FLOATS = " ".join(f"{a}>{b}" for a in ("f16", "bf16", "f32") for b in ("e4m3", "e5m2", "hif8"))
_QUANT = table("f16>i8 f32>i8", f"bf16>i8 {_TO_SMALL_FLOATS}", edge=ABSENT).named("quant")
_PER_CHANNEL = table(FLOATS, "bf16", edge=ABSENT, training=ABSENT).named("quant with a tensor of scales")
_DEQUANT = table("i32>f16 i32>bf16 i32>f32", others="i32>f16 i32>f32", **NOT_ON_OLDER).named("dequant")
_SCALES = table("u64>f16 f32>f32 f32>bf16 bf16>f32 bf16>bf16", others="u64>f16 f32>f32", **NOT_ON_OLDER).named(
    "dequant (deq_scale to dst)"
)
_CHANNELS_AT_ONCE, _LANES = 32, 256
_PART_OF_A_BLOCK = Rule(
    "misaligned", "{op}: count is {0}, but the vendor promises results only for multiples of 32.", "warning"
)
_PART_OF_A_ROW = Rule(
    "misaligned", "{op}: count is {0}, but must be a multiple of the {1} scales. The call was dropped."
)


@dataclasses.dataclass(frozen=True)
class _Quantise:
    target: DataType
    vectors: tuple[int | None, ...]
    """For the scale and the offset, the size of an element if it is a tensor."""

    def __call__(self, step: Step, _: None, channels: Int, unit: Unit, *scalars: Any) -> None:
        lane = step.first + np.arange(0, _LANES, _CHANNELS_AT_ONCE, dtype=np.int32)
        reads, numbers = iter((1, 2)), iter(scalars)
        factors = [
            next(numbers) if size is None else step.read(next(reads), lane % channels * size, step.live)
            for size in self.vectors
        ]
        step.write(step.apply(self._lanes, unit, step.read(), *factors))

    def _lanes(self, unit: Unit, *operands: Any) -> Any:
        working = dtypes.float32 if self.target in dtypes.SMALL_FLOATS else dtypes.float16
        x, scale, offset = (unit.rounded(as_type(unit, jnp.asarray(operand), working)) for operand in operands)
        mode = RoundMode.CAST_ROUND if self.target == dtypes.hifloat8 else RoundMode.CAST_RINT
        return unit.convert(unit.rounded(unit.rounded(gradual.multiply(x, scale)) + offset), self.target, mode)


def _channels(call: LibraryCall, vectors: dict[str, Tensor], count: Int, given: Any, config: QuantConfig) -> Int:
    if "scale" not in vectors:
        if vectors or given is not None:
            raise ContractError("quant: a scale_count, or a tensor of offsets, needs a tensor of scales.")
        return _CHANNELS_AT_ONCE
    _PER_CHANNEL.require(call.state.setup.chip, vectors["scale"].dtype)
    if "offset" in vectors and config.offset_count:
        unequal = "quant: the offset_count of config must equal its scale_count."
        expect(chex.assert_equal, config.offset_count, config.scale_count, otherwise=unequal)
    given = config.scale_count or (vectors["scale"].get_size() if given is None else given)
    channels = call.field("scale_count", given, call.state.setup.chip.ub_size, _CHANNELS_AT_ONCE)
    call.multiple("scale_count", channels, _CHANNELS_AT_ONCE)
    call.refuse(_PART_OF_A_ROW, divide(count, channels) * channels != count, count, channels)
    for role, tensor in vectors.items():
        call.require_scratch(role, tensor, channels * tensor.dtype.sizeof())
    return channels


@library_function([_QUANT, _PER_CHANNEL], count_or_bytes)
def quant(
    state: State,
    dst: Any,
    src: Any,
    scale: Any,
    offset: Any,
    count: Any = None,
    temp_buffer: Any = None,
    reuse_source: Any = False,
    config: Any = None,
    *,
    scale_count: Any = None,
    extent: Count,
) -> State:
    """Ascend C `AscendQuant`: `src * scale + offset` in 8 bits. Tensors give a scale and offset for each column."""
    chip, factors = state.setup.chip, {"scale": scale, "offset": offset}
    vectors = {role: factor for role, factor in factors.items() if isinstance(factor, Tensor)}
    local_operands(state, dst=dst)
    _QUANT.require(chip, Conversion(dtype := common_dtype(state, src=src, **vectors), dst.dtype))
    switch(state, "reuse_source", reuse_source)
    config = QuantConfig() if config is None else config
    for name, value in vars(typed_operand(state, "config", config, QuantConfig, "an asc.adv.QuantConfig")).items():
        constant_operand(state, f"config.{name}", value)
    is_complete = config.work_local_size and (config.scale_count or not vectors)
    if config.calc_count and (is_complete or chip.is_950):
        count, extent = config.calc_count, Count(config.calc_count, max(config.calc_count, 0))

    call = LibraryCall(state)
    count, most = call.elements(count, extent, src)
    channels, within = _channels(call, vectors, count, scale_count, config), minimum(count, chip.ub_size)
    call.warn(_PART_OF_A_BLOCK, is_misaligned(count, BLOCK), count)
    target, source = Span("dst", dst, within), Span("src", src, within * dtype.sizeof())
    spans = [Span(role, tensor, channels * dtype.sizeof()) for role, tensor in vectors.items()]
    call.coincide_or_apart(target, source)
    call.apart(target, *spans)
    largest, least = scratch.QUANT.sizes(within, scratch.Use(chip.product, dtype.sizeof()))
    used = call.take_scratch(temp_buffer, (largest, max(least, config.work_local_size)), (target, source, *spans))

    reads = (
        Access("src", src, BLOCK),
        *(Access(*vector, BLOCK, Chosen(_CHANNELS_AT_ONCE)) for vector in vectors.items()),
    )
    scalars = (scalar_operand(state, role, factor, dtype) for role, factor in factors.items() if role not in vectors)
    description = Description(
        PipeID.PIPE_V,
        Lanes(count, at_once=_LANES),
        reads,
        (Access("dst", dst, BLOCK),),
        scalars=(channels, Unit.of(state), *scalars),
        routine=_Quantise(dst.dtype, tuple(dtype.sizeof() if role in vectors else None for role in factors)),
        most=most,
    )
    call.execute(description)
    return call.end(used, when=count > 0)


@dataclasses.dataclass(frozen=True)
class _Scale(RowFunction):
    spoils_padding: ClassVar[bool] = True

    def result(self, unit: Unit, x: Any, statistics: Sequence[Any], *scale: Any) -> Any:
        return unit.rounded(gradual.multiply(x, scale[0]))


def _dequant_extents(operands: dict[str, Any]) -> tuple[Any, ...]:
    params = operands["params"]
    return (params.m * params.n,) if isinstance(params, DequantParams) else (0,)


def _dequant_grid(call: RowCall, params: DequantParams, mode: DeQuantMode, size: int) -> Grid:
    rows, counted = call.extent("m", params.m), call.extent("cal_count", params.cal_count, 1)
    columns = call.extent("n", params.n, counted)
    call.multiple("n", columns, BLOCK // 4)
    if mode is DeQuantMode.DEQUANT_WITH_SINGLE_ROW:
        pieces = divide(columns, counted)
        is_cut = both(rows == 1, counted * size & (BLOCK - 1) == 0, pieces * counted == columns)
        rows, columns = select(is_cut, pieces, rows), select(is_cut, counted, columns)
    return Grid(rows, scratch.in_blocks(columns * size) // size, columns, counted)


@library_function([_DEQUANT, _SCALES], _dequant_extents)
def dequant(
    state: State,
    dst: Any,
    src: Any,
    deq_scale: Any,
    params: Any,
    temp_buffer: Any = None,
    mode: Any = DeQuantMode.DEQUANT_WITH_SINGLE_ROW,
    *,
    elements: Count,
) -> State:
    """Ascend C `AscendDequant`: int32 rows times a number, or a tensor with a scale for each column."""
    chip, vectors = state.setup.chip, {"deq_scale": deq_scale} if isinstance(deq_scale, Tensor) else {}
    local_operands(state, dst=dst, src=src, **vectors)
    _DEQUANT.require(chip, Conversion(src.dtype, dst.dtype))
    _SCALES.require(chip, Conversion(deq_scale.dtype if vectors else dtypes.float32, dst.dtype))
    typed_operand(state, "params", params, DequantParams, "an asc.adv.DequantParams")
    typed_operand(state, "mode", mode, DeQuantMode, "an asc.adv.DeQuantMode")
    call = RowCall(state)
    grid = _dequant_grid(call, params, mode, dst.dtype.sizeof())
    target, source = (
        call.span("dst", dst, grid.rows, grid.columns),
        call.span("src", src, grid.rows, grid.source_columns),
    )
    reads = [source, *(call.span(role, tensor, 1, grid.counted) for role, tensor in vectors.items())]
    call.apart(target, *reads)
    sizes = scratch.dequant(call.fitting(grid.rows, grid.columns), grid.source_columns)
    used = call.take_scratch(temp_buffer, sizes, (target, *reads))
    scalars = () if vectors else (scalar_operand(state, "deq_scale", deq_scale, dtypes.float32),)
    # A row has at least 8 elements, and dst pads it by at most 8.
    bounds = (None, None) if elements.most is None else (elements.most // 8, elements.most + 8)
    call.sweep(_Scale(), grid, reads, [target], scalars, bounds)
    return call.end(used, when=target.size > 0)
