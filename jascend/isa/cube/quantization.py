"""What happens to an accumulator on its way out of L0C: ReLU, a scale, an offset and a cast."""

import enum
from typing import Any, NamedTuple

import jax.numpy as jnp
import numpy as np
from jax import lax

from jascend.isa.vector.unit import Unit
from jascend.numerics import arithmetic, gradual
from jascend.support.errors import ContractError
from jascend.support.folding import Bool, never
from jascend.target import dtypes
from jascend.target.chips import ASCEND_950, CUBE_PRODUCTS, Chip, Product, require_product
from jascend.target.dtypes import DataType
from jascend.target.enums import RoundMode


class QuantModes(enum.IntEnum):
    """How a copy out of L0C converts. With the prefix V each column has a word of its own."""

    NoQuant, F322F16, F322BF16, DEQF16, VDEQF16, QF322B8_PRE, VQF322B8_PRE, REQ8, VREQ8 = range(9)
    QF322F16_PRE, VQF322F16_PRE, QF322BF16_PRE, VQF322BF16_PRE, QS322BF16_PRE, VQS322BF16_PRE = range(9, 15)
    QF322F32_PRE, VQF322F32_PRE, QF322FP8_PRE, VQF322FP8_PRE, QF322HIF8_PRE, VQF322HIF8_PRE = range(15, 21)
    QF322HIF8_PRE_HYBRID, VQF322HIF8_PRE_HYBRID = range(21, 23)


class Mode(NamedTuple):
    source: DataType | None
    """None where either type of accumulator leaves as it is."""
    results: tuple[DataType, ...]
    takes_word: bool = False
    per_column: bool = False
    products: tuple[Product, ...] = CUBE_PRODUCTS

    def converts(self, source: DataType, result: DataType) -> bool:
        return source == (self.source or result) and result in self.results


def _scaled(name: str, source: DataType, results: str, products: tuple[Product, ...]) -> dict[QuantModes, Mode]:
    return {
        QuantModes[prefix + name]: Mode(source, dtypes.spelled(results), True, prefix == "V", products)
        for prefix in ("", "V")
    }


MODES = {
    QuantModes.NoQuant: Mode(None, (dtypes.float32, dtypes.int32)),
    QuantModes.F322F16: Mode(dtypes.float32, (dtypes.float16,)),
    QuantModes.F322BF16: Mode(dtypes.float32, (dtypes.bfloat16,)),
    **_scaled("DEQF16", dtypes.int32, "f16", CUBE_PRODUCTS),
    **_scaled("QF322B8_PRE", dtypes.float32, "i8 u8", CUBE_PRODUCTS),
    **_scaled("REQ8", dtypes.int32, "i8 u8", CUBE_PRODUCTS),
    **_scaled("QF322F16_PRE", dtypes.float32, "f16", (ASCEND_950,)),
    **_scaled("QF322BF16_PRE", dtypes.float32, "bf16", (ASCEND_950,)),
    **_scaled("QS322BF16_PRE", dtypes.int32, "bf16", (ASCEND_950,)),
    **_scaled("QF322F32_PRE", dtypes.float32, "f32", (ASCEND_950,)),
    **_scaled("QF322FP8_PRE", dtypes.float32, "e4m3", (ASCEND_950,)),
    **_scaled("QF322HIF8_PRE", dtypes.float32, "hif8", (ASCEND_950,)),
    **_scaled("QF322HIF8_PRE_HYBRID", dtypes.float32, "hif8", (ASCEND_950,)),
}
_HYBRID = (QuantModes.QF322HIF8_PRE_HYBRID, QuantModes.VQF322HIF8_PRE_HYBRID)


def require_mode(op: str, chip: Chip, mode: QuantModes, source: DataType, result: DataType) -> None:
    """Refuses a mode that the chip lacks, that is for other types, or that is not emulated."""
    spec = MODES[mode]
    require_product(chip, f"quantisation mode {mode.name}", spec.products)
    if not spec.converts(source, result):
        results = " or ".join(map(str, spec.results))
        does = f"turns {spec.source} into {results}" if spec.source else f"leaves {results} as it is"
        raise ContractError(f"{op}: {mode.name} {does}, but src holds {source} and dst {result}.")
    if mode in _HYBRID:
        raise ContractError(f"{op}: {mode.name} rounds at random, which is not emulated. Round ties away instead.")


def mode_between(op: str, source: DataType, result: DataType, *, takes_word: bool, per_column: bool) -> QuantModes:
    """The mode that the Tensor API infers from its operands."""
    alike = {
        mode: spec for mode, spec in MODES.items() if (spec.takes_word, spec.per_column) == (takes_word, per_column)
    }
    for mode, spec in alike.items():
        if spec.converts(source, result):
            return mode
    results = dict.fromkeys(str(to) for spec in alike.values() for to in spec.results if spec.converts(source, to))
    raise ContractError(
        f"{op}: {'with' if takes_word else 'without'} quantisation words, {source} does not leave L0C as {result}. "
        + (f"It leaves as {', '.join(results)}." if results else "L0C holds float32 or int32.")
    )


def quantize(
    accumulators: Any, low_words: Any, high_words: Any, mode: QuantModes, result_dtype: DataType, relu: Bool, unit: Unit
) -> Any:
    """Lane by lane. The halves of the words broadcast against the lanes, and a mode without a word ignores them."""
    values = jnp.asarray(accumulators)
    if not never(relu):
        values = jnp.where(relu, arithmetic.relu(values), values)
    if MODES[mode].takes_word:
        low, high = (jnp.asarray(half).astype(np.int32) for half in (low_words, high_words))
        if values.dtype == np.int32 and not unit.is_950:
            values = _shifted(values, high)
        scale = lax.bitcast_convert_type(low & np.int32(-1 << 13), np.float32)
        values = unit.rounded(gradual.multiply(values.astype(np.float32), scale))
        if result_dtype in (dtypes.int8, dtypes.uint8):
            return _to_byte(values, high).astype(result_dtype.numpy)
    if result_dtype in (dtypes.float32, dtypes.int32):
        return values
    rounding = RoundMode.CAST_ROUND if result_dtype == dtypes.hifloat8 else RoundMode.CAST_RINT
    return unit.convert(values, result_dtype, rounding)


def _shifted(values: Any, high: Any) -> Any:
    """Bit 36 has an integer shifted right by one more than bits 32 to 35 say, and saturated to int16."""
    narrow = jnp.clip(values >> (high & 15) + 1, -(2**15), 2**15 - 1)
    return jnp.where(high >> 4 & 1 == 1, narrow, values)


def _to_byte(values: Any, high: Any) -> Any:
    """As int32. Bits 37 to 45 are the offset, and bit 46 chooses the range whatever the tensor's type is."""
    offset, lowest = high << 18 >> 23, (high >> 14 & 1) * -128
    whole = jnp.clip(jnp.nan_to_num(jnp.rint(lax.stop_gradient(values))), -256, 255).astype(np.int32)
    return jnp.clip(whole + offset, lowest, lowest + 255)
