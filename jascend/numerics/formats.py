"""The bit layouts of floats of up to 32 bits."""

import dataclasses
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax

from jascend.support.errors import ContractError
from jascend.support.folding import Bool
from jascend.support.records import choose
from jascend.target import dtypes
from jascend.target.dtypes import DataType


@dataclasses.dataclass(frozen=True)
class Format:
    """A sign bit above a magnitude. Magnitudes, held as uint32, are ordered like the numbers that they stand for."""

    dtype: DataType
    exponent_bits: int
    fraction_bits: int
    bias: int
    largest: int
    """The magnitude of the largest finite value. Overflow gives the next one: infinity, or NaN in float8_e4m3fn."""
    nan: int | None
    """The one NaN that results take. A format without any always saturates."""
    has_infinity: bool = True

    @property
    def sign_position(self) -> int:
        return self.exponent_bits + self.fraction_bits

    def split(self, values: Any) -> tuple[jax.Array, jax.Array]:
        """Whether the sign bit is set, and the magnitude."""
        bits = lax.bitcast_convert_type(values, dtypes.unsigned(self.dtype.sizeof()).numpy).astype(np.uint32)
        sign = np.uint32(1 << self.sign_position)
        return bits & sign != 0, bits & sign - 1

    def join(self, negative: Any, magnitude: Any) -> jax.Array:
        bits = jnp.asarray(negative).astype(np.uint32) << self.sign_position | magnitude
        return lax.bitcast_convert_type(bits.astype(dtypes.unsigned(self.dtype.sizeof()).numpy), self.dtype.numpy)

    def is_nan(self, magnitude: jax.Array) -> jax.Array:
        return magnitude > self.largest + self.has_infinity

    def is_infinite(self, magnitude: jax.Array) -> jax.Array:
        return (magnitude == self.largest + 1) & self.has_infinity

    def is_below_normal(self, magnitude: jax.Array) -> jax.Array:
        return magnitude < 1 << self.fraction_bits

    def encode(self, negative: Any, magnitude: jax.Array, is_nan: jax.Array, saturate: Bool = False) -> jax.Array:
        """Like `join`, but it puts NaN where `is_nan`, and can clamp overflow and turn NaN into 0."""
        ordinary = np.uint32(self.largest + 1), np.uint32(self.nan or 0)
        ceiling, nan = choose(self.nan is None or saturate, (np.uint32(self.largest), np.uint32(0)), ordinary)
        return self.join(negative & ~is_nan, jnp.where(is_nan, nan, jnp.minimum(magnitude, ceiling)))


FLOAT32 = Format(dtypes.float32, 8, 23, bias=127, largest=0x7F7FFFFF, nan=0x7FC00000)
BFLOAT16 = Format(dtypes.bfloat16, 8, 7, bias=127, largest=0x7F7F, nan=0x7FC0)
FLOAT16 = Format(dtypes.float16, 5, 10, bias=15, largest=0x7BFF, nan=0x7E00)
_SMALL = (
    Format(dtypes.float8_e5m2, 5, 2, bias=15, largest=0x7B, nan=0x7E),
    Format(dtypes.float8_e4m3fn, 4, 3, bias=7, largest=0x7E, nan=0x7F, has_infinity=False),
    Format(dtypes.fp4x2_e2m1, 2, 1, bias=1, largest=7, nan=None, has_infinity=False),
    Format(dtypes.fp4x2_e1m2, 1, 2, bias=1, largest=7, nan=None, has_infinity=False),
)
FORMATS = {layout.dtype: layout for layout in (FLOAT32, BFLOAT16, FLOAT16, *_SMALL)}


def is_float(values: Any) -> bool:
    return jnp.issubdtype(values.dtype, jnp.floating)


def format_of(values: Any, *others: Any) -> Format:
    """The format of operands that share one."""
    layout = FORMATS.get(dtypes.from_numpy(values.dtype))
    if layout is None or any(other.dtype != values.dtype for other in others):
        names = " and ".join(str(operand.dtype) for operand in (values, *others))
        raise ContractError(f"This operation takes floats of one type of up to 32 bits, not {names}.")
    return layout


def widen(values: Any, layout: Format) -> jax.Array:
    """The same numbers as float32. A NaN stays one, with any payload."""
    if layout in (FLOAT32, FLOAT16):
        return jnp.asarray(values).astype(np.float32)
    negative, magnitude = layout.split(values)
    aligned = magnitude << FLOAT32.fraction_bits - layout.fraction_bits
    if layout == BFLOAT16:
        return FLOAT32.join(negative, aligned)
    subnormal = FLOAT32.split(magnitude.astype(np.float32) * 2.0 ** (1 - layout.bias - layout.fraction_bits))[1]
    normal = aligned + (FLOAT32.bias - layout.bias << FLOAT32.fraction_bits)
    finite = jnp.where(layout.is_below_normal(magnitude), subnormal, normal)
    wider = jnp.where(layout.is_infinite(magnitude), FLOAT32.largest + 1, finite)
    return FLOAT32.encode(negative, wider, layout.is_nan(magnitude))
