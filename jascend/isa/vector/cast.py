"""Cast, and the pairs of types and rounding modes that each product has for it."""

import dataclasses
from typing import Any

import jax
import jax.numpy as jnp

from jascend.isa.instruction import Count, Instruction, instruction
from jascend.isa.operands import typed_operand
from jascend.isa.support import Conversion, Support, spelled
from jascend.isa.vector import dequant
from jascend.isa.vector.calls import Call
from jascend.isa.vector.checks import common_dtype, local_operands
from jascend.isa.vector.forms import FirstN, Tail, both_forms, require_mask_form
from jascend.isa.vector.tables import only_950
from jascend.isa.vector.unit import Unit
from jascend.machine import chips, dtypes
from jascend.machine.contracts import ContractError
from jascend.machine.dtypes import COMPONENTS, PACKED, DataType
from jascend.machine.enums import RoundMode
from jascend.machine.numerics import casts
from jascend.machine.state import State

_FIVE, _ANY = "RINT FLOOR CEIL ROUND TRUNC", "NONE RINT FLOOR CEIL ROUND TRUNC ODD"
_SIX, _NO_RINT = f"NONE {_FIVE}", "NONE FLOOR CEIL ROUND TRUNC"
_EDGE = {
    "NONE": "i8>f16 u8>f16 i16>f32 i32>i16 i32>i64 i64>i32 f16>f32 bf16>f32",
    _FIVE: "i64>f32 f16>i16 f16>i32 bf16>i32 f32>bf16 f32>f32 f32>i16 f32>i32 f32>i64",
    _SIX: "i16>f16 i32>f32 f16>i8 f16>u8",
    _ANY: "f32>f16 i32>f16",
}
_TRAINING = {
    "NONE": "i8>f16 u8>f16 i16>f16 i32>f32 f16>f32",
    _NO_RINT: "f16>i8 f16>u8",
    _FIVE: "f16>i32 f32>i32 f32>i64",
    "NONE ODD": "f32>f16",
}
_950 = {
    "NONE": "i4>f16 i4>bf16 i4>i16 i8>f16 i8>i16 i8>i32 u8>f16 u8>u16 u8>u32 i16>f32 i16>i4 i16>u8 i16>i32 i16>u32 "
    "u16>u8 u16>u32 i32>u8 i32>i16 i32>u16 i32>i64 u32>u8 u32>i16 u32>u16 i64>i32 f16>f32 bf16>f32 e4m3>f32 e5m2>f32 "
    "hif8>f16 hif8>f32 e2m1>bf16 e1m2>bf16 c32>c64",
    _FIVE: "i16>f16 i32>f32 i64>f32 i64>f64 f16>i4 f16>i8 f16>u8 f16>i16 f16>i32 f16>bf16 bf16>i32 bf16>f16 bf16>e2m1 "
    "bf16>e1m2 f32>bf16 f32>f32 f32>i16 f32>i32 f32>i64 f64>f32 f64>bf16 c64>c64",
    _ANY: "f32>f16 i32>f16 c64>c32",
    "RINT": "f32>e4m3 f32>e5m2",
    "ROUND": "f16>hif8 f32>hif8",
    "TRUNC": "f64>i32 f64>i64",
}
# The vendor's table has no NONE from f16 to i32, but its example uses that.
_BY_EXAMPLE = {_SIX: "f16>i32"}
_A2 = _EDGE, {"NONE": "i4>f16", _SIX: "f16>i4"}, _BY_EXAMPLE
_KIRIN = ({"CEIL": "f16>u8 i32>f32", "FLOOR": "f16>i32", "ROUND": "f32>bf16", "NONE": "bf16>f32"},)
_TABLES = {
    chips.ASCEND_950: (_950, _BY_EXAMPLE),
    chips.A3: _A2,
    chips.A2: _A2,
    chips.A2_EDGE: (_EDGE,),
    chips.INFERENCE: (_TRAINING, {"NONE": "f16>i4 i32>i16", "RINT": "f16>i16", _ANY: "i32>f16"}),
    chips.TRAINING: (_TRAINING,),
    chips.KIRIN_X90: _KIRIN,
    chips.KIRIN_9030: _KIRIN,
}
MODES = {
    product: {
        pair: tuple(RoundMode[f"CAST_{mode}"] for mode in modes.split())
        for table in tables
        for modes, pairs in table.items()
        for pair in spelled(pairs)
    }
    for product, tables in _TABLES.items()
}
_SUPPORT = Support("cast", {product: tuple(modes) for product, modes in MODES.items()})
_TRUNCATE = only_950("f16 bf16 f32").named("truncate")


def _require_mode(state: State, conversion: Conversion, mode: Any) -> None:
    chip = state.setup.chip
    if typed_operand(state, "round_mode", mode, RoundMode) == RoundMode.CAST_HYBRID:
        raise ContractError("cast: CAST_HYBRID rounds at random, which is not emulated. Use CAST_ROUND.")
    _SUPPORT.require(chip, conversion)
    if mode not in (modes := MODES[chip.product][conversion]):
        choices = ", ".join(mode.name for mode in modes)
        raise ContractError(f"cast from {conversion} has no {mode.name} on {chip.name}. Use one of {choices}.")


@dataclasses.dataclass(frozen=True)
class _Cast:
    source: DataType
    target: DataType
    mode: RoundMode

    def __call__(self, src: Any, unit: Unit) -> Any:
        if self.source in COMPONENTS:
            parts = _Cast(COMPONENTS[self.source], COMPONENTS[self.target], self.mode)
            return jax.tree.map(lambda part: parts(part, unit), src)
        if self.source in PACKED:
            src = jnp.stack([src & 15, src >> 4], axis=1).ravel()
        result = unit.convert(src, self.target, self.mode, self.source)
        return result[0::2] & 15 | result[1::2] << 4 if self.target in PACKED else result


def _cast(state: State, dst: Any, src: Any, round_mode: RoundMode, tail: Tail) -> State:
    local_operands(state, dst=dst, src=src)
    _require_mode(state, conversion := Conversion(src.dtype, dst.dtype), round_mode)
    for dtype in conversion:
        if dtype.sizeof() > 1:
            require_mask_form(state, tail, dtype, masks_64_bits=True)
    widest, packed = max(conversion, key=DataType.sizeof), any(dtype in PACKED for dtype in conversion)
    call, unit = Call(state, tail, widest, by_repeats=packed), Unit.of(state)
    target, source = call.access("dst", dst, 0, written=True), call.access("src", src, 1)
    if conversion == (dtypes.int32, dtypes.float16):
        call.run((source,), (target,), compute=dequant.scaled, scalars=(dequant.half_scale(call), unit))
    else:
        call.run((source,), (target,), compute=_Cast(*conversion, round_mode), scalars=(unit,))
    return call.end()


cast = Instruction(
    *both_forms(_cast),
    name="cast",
    doc="Ascend C `Cast`. float32 to float32 rounds to a whole number, and int32 to float16 applies `set_deq_scale`.",
    support=[_SUPPORT],
    on_vector_core=True,
)


@dataclasses.dataclass(frozen=True)
class _ToIntegral:
    mode: RoundMode

    def __call__(self, src: Any) -> Any:
        return casts.to_integral(src, self.mode)


@instruction(support=[_TRUNCATE], on_vector_core=True)
def truncate(state: State, dst: Any, src: Any, count: Count, round_mode: RoundMode) -> State:
    """Ascend C `Truncate`: round each element to a whole number of its own type."""
    _TRUNCATE.require(state.setup.chip, dtype := common_dtype(state, dst=dst, src=src))
    if typed_operand(state, "round_mode", round_mode, RoundMode).name.removeprefix("CAST_") not in _FIVE.split():
        raise ContractError(f"truncate has no {round_mode.name}. Use CAST_ and one of {_FIVE}.")
    call = Call(state, FirstN(count), dtype)
    call.run((call.access("src", src),), (call.access("dst", dst),), compute=_ToIntegral(round_mode))
    return call.end()
