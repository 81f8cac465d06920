"""Conversions between registers. Where the widths differ, a layout says which narrow lane goes with each wide one."""

import dataclasses
from typing import Any

import jax.numpy as jnp
import numpy as np

from jascend.isa.lanes import LaneUnit, lane_instruction
from jascend.isa.reg.operands import FLOATS, alike, lanes_on, masked, member, registers, types
from jascend.isa.reg.params import CastTrait, MaskMergeMode, RegLayout, SatMode
from jascend.isa.support import Conversion, Support
from jascend.isa.vector import arithmetic as on_tensors
from jascend.isa.vector import cast as tensor_casts
from jascend.isa.vector import fused
from jascend.isa.vector.elementwise import Lanewise
from jascend.isa.vector.unit import Unit
from jascend.machine.bits import Bits
from jascend.numerics import casts
from jascend.target import dtypes
from jascend.target.chips import ASCEND_950
from jascend.target.dtypes import PACKED, DataType
from jascend.target.enums import RoundMode

_SCALE, _NOT_IN_REGISTERS = dtypes.float8_e8m0fnu, dtypes.spelled("f64 c32 c64")
_MODES = {
    pair: modes
    for pair, modes in tensor_casts.MODES[ASCEND_950].items()
    if isinstance(pair, Conversion) and set(pair).isdisjoint(_NOT_IN_REGISTERS)
    if pair != Conversion(dtypes.int32, dtypes.float16)
} | dict.fromkeys((Conversion(_SCALE, dtypes.bfloat16), Conversion(dtypes.bfloat16, _SCALE)), (RoundMode.CAST_NONE,))
_CASTS = Support("cast", {ASCEND_950: tuple(_MODES)})
_TRUNCATED, _EXPONENTIALS = types("truncate", f"{FLOATS} bf16"), types("exp_sub", "f32 f16>f32")
_SCALED_CASTS = types("muls_cast", "f32>f16")


@dataclasses.dataclass(frozen=True)
class _Cast:
    """A packed byte is two lanes of the other type, so it takes or gives two arrays."""

    source: DataType
    target: DataType
    mode: RoundMode
    saturates: bool

    def __call__(self, *operands: Any) -> Any:
        *sources, unit = operands
        if _SCALE in (self.source, self.target):
            return _exponents(sources[0], self.target)
        sources = [sources[0] & 15, sources[0] >> 4] if self.source in PACKED else sources
        first, *second = (unit.convert(own, self.target, self.mode, self.source, self.saturates) for own in sources)
        return first & 15 | second[0] << 4 if self.target in PACKED else (first, *second) if second else first


def _exponents(values: Any, target: DataType) -> Any:
    """An e8m0 is the exponent of a bfloat16. Its lowest is a subnormal there, and its highest a NaN."""
    if target == _SCALE:
        size = values.view(np.uint16) & 0x7FFF
        return jnp.where(size > 0x7F80, 255, jnp.minimum(size >> 7, 254)).astype(np.uint8).view(target.numpy)
    exponent = values.view(np.uint8).astype(np.uint16)
    return (exponent << 7 | jnp.where((exponent == 0) | (exponent == 255), 0x40, 0).astype(np.uint16)).view(
        target.numpy
    )


def _place(unit: LaneUnit, layout: Any, ratio: int) -> int:
    if (place := max(member(unit, "the layout", layout, RegLayout), 0)) >= ratio > 1:
        raise unit.refuse(f"{ratio} narrow lanes go with each wide one, so there is no RegLayout.{layout.name}")
    return place if ratio > 1 else 0


def _converted(
    unit: LaneUnit, function: Any, dst: Bits, mask: Any, layout: Any, mode: Any, src: Bits, *others: Bits
) -> Bits:
    """The mask goes by the lanes of the source."""
    taken, given = 1 + (dst.dtype in PACKED), 1 + (src.dtype in PACKED)
    groups = min(src.count // taken, dst.count // given)
    skips, gaps = src.count // groups // taken, dst.count // groups // given
    first, on = _place(unit, layout, skips) * taken, lanes_on(unit, mask, src.count)
    sources = [src.lanes(first + part, step=skips * taken) for part in range(taken)]
    sources += [own.lanes(first, step=skips) if own.count > 1 else own for own in others]
    result, *second = unit.map(function, (dst.dtype,) * given, *sources)
    on, place = on.lanes(first, step=skips * taken).repeated(given), _place(unit, layout, gaps)
    result = result.interleaved(*second) if second else result
    if member(unit, "the merge mode", mode, MaskMergeMode) is MaskMergeMode.MERGING:
        return result.spaced(gaps, place).where(on.spaced(gaps, place), dst)
    return result.where(on).spaced(gaps, place)


@lane_instruction(support=[_CASTS])
def cast(unit: LaneUnit, dst: Any, src: Any, mask: Any, trait: CastTrait) -> Bits:
    """`Reg::Cast`. The mask goes by the lanes of `src`. Narrow lanes that the layout leaves out of `dst` become 0."""
    registers(unit, dst=dst, src=src)
    unit.require(_CASTS, pair := Conversion(src.dtype, dst.dtype))
    mode = member(unit, "round_mode", member(unit, "trait", trait, CastTrait).round_mode, RoundMode)
    if (modes := _MODES[pair]) == (RoundMode.CAST_NONE,) or mode is RoundMode.CAST_NONE:
        mode = modes[0]
    elif mode not in modes:
        raise unit.refuse(f"{pair} is not emulated with {mode.name}. Use {', '.join(own.name for own in modes)}")
    function = _Cast(*pair, mode, member(unit, "sat_mode", trait.sat_mode, SatMode) is not SatMode.NO_SAT)
    return _converted(unit, function, dst, mask, trait.layout_mode, trait.mrg_mode, src)


@dataclasses.dataclass(frozen=True)
class _Whole:
    mode: RoundMode

    def __call__(self, src: Any, _: Unit) -> Any:
        return casts.to_integral(src, self.mode)


@lane_instruction(support=[_TRUNCATED])
def truncate(
    unit: LaneUnit, dst: Any, src: Any, mask: Any, round_mode: RoundMode, *, mode: MaskMergeMode = MaskMergeMode.ZEROING
) -> Bits:
    """`Reg::Truncate`: round to whole numbers of the same type."""
    unit.require(_TRUNCATED, dtype := alike(unit, dst=dst, src=src))
    if member(unit, "round_mode", round_mode, RoundMode) in (RoundMode.CAST_ODD, RoundMode.CAST_HYBRID):
        raise unit.refuse(f"it does not take {round_mode.name}")
    return masked(unit, unit.map(_Whole(round_mode), dtype, src), mask, dst, mode)


@lane_instruction(support=[_EXPONENTIALS])
def exp_sub(unit: LaneUnit, dst: Any, src0: Any, src1: Any, mask: Any, layout: RegLayout = RegLayout.ZERO) -> Bits:
    """`Reg::ExpSub`: `exp(src0 - src1)`, computed in float32."""
    registers(unit, dst=dst)
    unit.require(_EXPONENTIALS, Conversion(alike(unit, src0=src0, src1=src1), dst.dtype).as_listed)
    function = Lanewise(on_tensors.exp_sub.arithmetic, dst.dtype, ("src0", "src1"), False)
    return _converted(unit, function, dst, mask, layout, MaskMergeMode.ZEROING, src0, src1)


@lane_instruction(support=[_SCALED_CASTS])
def muls_cast(unit: LaneUnit, dst: Any, src: Any, scalar: Any, mask: Any, layout: RegLayout = RegLayout.ZERO) -> Bits:
    """`Reg::MulsCast`: `src * scalar` as float16, with halves rounded away from zero."""
    registers(unit, dst=dst, src=src)
    unit.require(_SCALED_CASTS, Conversion(src.dtype, dst.dtype))
    function = Lanewise(fused.muls_cast.arithmetic, dst.dtype, ("src", "scalar"), False)
    return _converted(unit, function, dst, mask, layout, MaskMergeMode.ZEROING, src, unit.number(scalar, src.dtype))
