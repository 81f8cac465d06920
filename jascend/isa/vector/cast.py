"""Cast, and the pairs of types and rounding modes that each product has for it."""

import dataclasses
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from jascend.isa.instruction import Count, Instruction, instruction
from jascend.isa.operands import typed_operand
from jascend.isa.support import Conversion, Support, spelled
from jascend.isa.vector import dequant
from jascend.isa.vector.calls import Call
from jascend.isa.vector.checks import common_dtype, local_operands
from jascend.isa.vector.forms import FirstN, Tail, both_forms, require_mask_form
from jascend.isa.vector.tables import KIRINS, only_950
from jascend.isa.vector.unit import Unit
from jascend.machine.state import State
from jascend.numerics import casts
from jascend.support.errors import ContractError
from jascend.target import chips, dtypes
from jascend.target.dtypes import COMPONENTS, PACKED, DataType
from jascend.target.enums import RoundMode

# These are the cases for which the vendor's library issues an instruction. NONE always rounds to nearest even.
_FIVE, _ANY = "RINT FLOOR CEIL ROUND TRUNC", "NONE RINT FLOOR CEIL ROUND TRUNC ODD"
_SIX, _NO_RINT = f"NONE {_FIVE}", "NONE FLOOR CEIL ROUND TRUNC"
_USUAL = {
    "NONE": "i8>f16 u8>f16 i16>f32 i32>i16 i32>i64 i64>i32 f16>f32 bf16>f32",
    _FIVE: "i64>f32 f16>i16 f16>i32 bf16>i32 f32>bf16 f32>f32 f32>i16 f32>i32 f32>i64",
    _SIX: "i16>f16 i32>f32 f16>i8 f16>u8",
    _ANY: "f32>f16",
}
_A2 = _USUAL, {"NONE": "i4>f16", _SIX: "f16>i4", _ANY: "i32>f16"}
_TRAINING = {
    "NONE": "i8>f16 u8>f16 i32>f32 f16>f32",
    _NO_RINT: "f16>i8 f16>u8",
    _FIVE: "f16>i32 f32>i32",
    "NONE ODD": "f32>f16",
}
_INTEGERS = (
    "i8>i16 i8>i32 u8>u16 u8>u32 i16>u8 i16>i32 i16>u32 u16>u8 u16>u32 i32>u8 i32>i16 i32>u16 u32>u8 u32>i16 u32>u16"
)
_950 = {
    "NONE": f"{_INTEGERS} i4>f16 i4>bf16 i4>i16 i8>f16 u8>f16 i16>f32 i16>i4 i32>i64 i64>i32 f16>f32 bf16>f32 e4m3>f32 "
    "e5m2>f32 hif8>f16 hif8>f32 e2m1>bf16 e1m2>bf16 c32>c64",
    _FIVE: "i64>f32 i64>f64 f16>i16 f16>i32 f16>bf16 bf16>i32 bf16>f16 bf16>e2m1 bf16>e1m2 f32>bf16 f32>f32 f32>i16 "
    "f32>i32 f32>i64 f64>f32 f64>bf16 c64>c64",
    _SIX: "i16>f16 i32>f32 f16>i4 f16>i8 f16>u8",
    _ANY: "f32>f16 c64>c32",
    f"{_ANY} HYBRID": "i32>f16",
    "RINT": "f32>e4m3 f32>e5m2",
    "ROUND": "f16>hif8 f32>hif8",
    "TRUNC": "f64>i32 f64>i64",
}
_KIRIN = {
    "NONE": f"{_INTEGERS} i8>f16 u8>f16 i16>f32 f16>f32",
    _SIX: "i16>f16 i32>f32 f16>i4 f16>i8 f16>u8",
    _ANY: "f32>f16",
}
_KIRIN_ROUNDING = "i32>f16 f16>i16 f16>i32 f32>i16 f32>i32"
_KIRIN_COUNTED = _KIRIN, {_SIX: f"{_KIRIN_ROUNDING} f16>f16 f32>f32"}
_KIRIN_MASKED = _KIRIN, {"NONE": "i4>f16", _FIVE: _KIRIN_ROUNDING}
_Modes = dict[chips.Product, dict[Any, tuple[RoundMode, ...]]]


def _modes(products: dict[chips.Product, tuple[dict[str, str], ...]]) -> _Modes:
    return {
        product: {
            pair: tuple(RoundMode[f"CAST_{mode}"] for mode in modes.split())
            for table in tables
            for modes, pairs in table.items()
            for pair in spelled(pairs)
        }
        for product, tables in products.items()
    }


_BY_COUNT = _modes(
    {
        chips.ASCEND_950: (_950,),
        chips.A3: _A2,
        chips.A2: _A2,
        chips.A2_EDGE: (_USUAL, {_FIVE: "i32>f16"}),
        chips.INFERENCE: (_TRAINING, {"NONE": "f16>i4 i16>f16 i32>i16", "RINT": "f16>i16", _ANY: "i32>f16"}),
        chips.TRAINING: (_TRAINING,),
        chips.KIRIN_X90: _KIRIN_COUNTED,
        chips.KIRIN_9030: _KIRIN_COUNTED,
    }
)
_WITH_MASK = _BY_COUNT | _modes(
    {
        chips.KIRIN_X90: (*_KIRIN_MASKED, {"NONE": "i32>i64 i64>i32", _FIVE: "i64>f32 f32>i64"}),
        chips.KIRIN_9030: _KIRIN_MASKED,
    }
)
MODES = {product: _WITH_MASK[product] | modes for product, modes in _BY_COUNT.items()}
"""Those that either form has."""
_SUPPORT = Support("cast", {product: tuple(modes) for product, modes in MODES.items()})
_TRUNCATE = only_950("f16 bf16 f32").named("truncate")


def _require_mode(state: State, conversion: Conversion, mode: Any, tail: Tail) -> None:
    chip = state.setup.chip
    typed_operand(state, "round_mode", mode, RoundMode)
    _SUPPORT.require(chip, conversion)
    modes = (_BY_COUNT if isinstance(tail, FirstN) else _WITH_MASK)[chip.product].get(conversion, ())
    if mode in modes:
        return
    if mode == RoundMode.CAST_HYBRID:
        raise ContractError("cast: CAST_HYBRID rounds at random, which is not emulated. Use CAST_ROUND.")
    if mode in MODES[chip.product][conversion]:
        other = "a mask and repeats" if isinstance(tail, FirstN) else "a count"
        raise ContractError(f"cast from {conversion} has {mode.name} on {chip.name} only with {other}. Use that form.")
    choices = ", ".join(mode.name for mode in modes or MODES[chip.product][conversion])
    raise ContractError(f"cast from {conversion} has no {mode.name} on {chip.name}. Use one of {choices}.")


@dataclasses.dataclass(frozen=True)
class _ThroughFloat32:
    """int32 to float16 where the library makes two casts of it, and rounds both as the mode says."""

    mode: RoundMode

    def __call__(self, src: Any, scale: Any, unit: Unit) -> Any:
        wide = unit.convert(src, dtypes.float32, self.mode)
        return unit.convert(unit.rounded(wide * scale), dtypes.float16, self.mode)


@dataclasses.dataclass(frozen=True)
class _Cast:
    source: DataType
    target: DataType
    mode: RoundMode

    def __call__(self, src: Any, unit: Unit) -> Any:
        if self.source in COMPONENTS:
            parts = _Cast(COMPONENTS[self.source], COMPONENTS[self.target], self.mode)
            return jax.tree.map(lambda part: parts(part, unit), src)
        if self.source == self.target == dtypes.float16:
            return casts.to_integral(src, self.mode)
        if self.source in PACKED:
            src = jnp.stack([src & 15, src >> 4], axis=1).ravel()
        result = unit.convert(src, self.target, self.mode, self.source)
        return result[0::2] & 15 | result[1::2] << 4 if self.target in PACKED else result


def _cast(state: State, dst: Any, src: Any, round_mode: RoundMode, tail: Tail) -> State:
    local_operands(state, dst=dst, src=src)
    _require_mode(state, conversion := Conversion(src.dtype, dst.dtype), round_mode, tail)
    for dtype in conversion:
        if dtype.sizeof() > 1:
            require_mask_form(state, tail, dtype, masks_64_bits=True)
    widest, packed = max(conversion, key=DataType.sizeof), any(dtype in PACKED for dtype in conversion)
    call, unit = Call(state, tail, widest, by_repeats=packed), Unit.of(state)
    target, source = call.access("dst", dst, 0, written=True), call.access("src", src, 1)
    if conversion == (dtypes.int32, dtypes.float16):
        product = state.setup.chip.product
        scale = np.float32(1) if product is chips.A2_EDGE else dequant.half_scale(call)
        compute = _ThroughFloat32(round_mode) if product in (chips.A2_EDGE, *KIRINS) else dequant.scaled
        call.run((source,), (target,), compute=compute, scalars=(scale, unit))
    else:
        call.run((source,), (target,), compute=_Cast(*conversion, round_mode), scalars=(unit,))
    return call.end()


cast = Instruction(
    *both_forms(_cast),
    name="cast",
    doc="Ascend C `Cast`. To the same float type it rounds to a whole number. int32 to float16 takes `set_deq_scale`.",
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
