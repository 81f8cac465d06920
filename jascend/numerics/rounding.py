"""Numbers taken apart into integers, and rounded once into a format."""

import functools
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax

from jascend.numerics.formats import BFLOAT16, FLOAT16, FLOAT32, Format, format_of, widen
from jascend.numerics.wide import Wide
from jascend.support.folding import Bool
from jascend.target.enums import RoundMode

NEAREST_EVEN = (RoundMode.CAST_NONE, RoundMode.CAST_RINT)
POINT = 30
"""The position of a significand's leading one."""
_HALF = np.uint32(1 << 31)


class Unpacked(NamedTuple):
    """The number `significand * 2 ** (exponent - POINT)`, unless a flag overrides it. NaN goes before infinity.

    The uint32 significand is zero or has its leading one at `POINT`. If it is inexact, one of its bits below those
    that rounding will keep or test is set, which is all that any mode needs to know of the rest.
    """

    negative: jax.Array
    significand: jax.Array
    exponent: jax.Array
    is_infinite: jax.Array
    is_nan: jax.Array

    @property
    def is_zero(self) -> jax.Array:
        return self.significand == 0


def bit(flag: jax.Array) -> jax.Array:
    return flag.astype(np.uint32)


def round_up(kept: jax.Array, dropped: jax.Array, negative: jax.Array, mode: RoundMode) -> jax.Array:
    """1 where a magnitude has to grow, else 0. `dropped` holds the bits that were under `kept`, moved to the top."""
    if mode in NEAREST_EVEN:
        return bit(dropped | kept & 1 > _HALF)
    if mode == RoundMode.CAST_ROUND:
        return dropped >> 31
    if mode == RoundMode.CAST_ODD:
        return bit(dropped != 0) & ~kept
    return bit((dropped != 0) & _is_outward(negative, mode))


def _is_outward(negative: jax.Array, mode: RoundMode) -> jax.Array:
    """Whether a directed mode leads away from zero."""
    if mode == RoundMode.CAST_FLOOR:
        return negative
    return ~negative if mode == RoundMode.CAST_CEIL else jnp.zeros_like(negative)


def drop_bits(magnitude: jax.Array, count: Any, negative: jax.Array, mode: RoundMode) -> jax.Array:
    """Shifts right by up to 32 bits, and rounds."""
    kept = magnitude >> count
    return kept + round_up(kept, magnitude << 32 - count, negative, mode)


@functools.partial(jax.jit, inline=True)
def unpack(values: jax.Array) -> Unpacked:
    """Takes float16, bfloat16 or float32 apart."""
    layout = format_of(values)
    negative, magnitude = FLOAT32.split(widen(values, layout))
    normal = magnitude.astype(np.int32)
    if layout != FLOAT16:
        # Converting the bits of a subnormal as an integer normalizes them, faster than counting zeros does.
        scaled = lax.bitcast_convert_type(normal.astype(np.float32), np.int32) - (149 << 23)
        normal = jnp.where(FLOAT32.is_below_normal(magnitude), scaled, normal)
    significand = jnp.where(magnitude == 0, 0, (normal & 0x7FFFFF | 1 << 23) << POINT - 23).astype(np.uint32)
    exponent = (normal >> 23) - FLOAT32.bias
    return Unpacked(negative, significand, exponent, FLOAT32.is_infinite(magnitude), FLOAT32.is_nan(magnitude))


def unpack_double(values: Wide) -> Unpacked:
    """Takes float64 apart. Its subnormals only stay far too small for any `Format`, which is enough to round them."""
    top = values.high & 0x7FFFFFFF | bit(values.low != 0)
    significand = (values.high & 0xFFFFF | 1 << 20) << 10 | values.low >> 22 | bit(values.low << 10 != 0)
    exponent = (top >> 20).astype(np.int32) - 1023
    return Unpacked(
        values.high >= _HALF, jnp.where(top == 0, 0, significand), exponent, top == 0x7FF00000, top > 0x7FF00000
    )


def unpack_integer(negative: jax.Array, size: Wide | jax.Array) -> Unpacked:
    """Takes apart an integer whose absolute value is `size`, a uint32 or a pair of them."""
    if isinstance(size, Wide):
        short = size.high == 0
        top, rest = jnp.where(short, size.low, size.high), jnp.where(short, 0, size.low)
        zeros = lax.clz(top)
        top, length = top << zeros | rest >> 32 - zeros | bit(rest << zeros != 0), 64 - zeros - (bit(short) << 5)
    else:
        zeros = lax.clz(size)
        top, length = size << zeros, 32 - zeros
    never = jnp.zeros_like(top, bool)
    return Unpacked(negative, top >> 1 | top & 1, length.astype(np.int32) - 1, never, never)


def pack(number: Unpacked, layout: Format, mode: RoundMode = RoundMode.CAST_RINT, saturate: Bool = False) -> jax.Array:
    # The leading one of a normal number adds the last 1 to its exponent field, and a carry from rounding one more.
    field = number.exponent + (layout.bias - 1)
    count = jnp.minimum(POINT - layout.fraction_bits - jnp.minimum(field, 0), 32).astype(np.uint32)
    base = jnp.clip(field, 0, 1 << layout.exponent_bits).astype(np.uint32) << layout.fraction_bits
    magnitude = base + drop_bits(number.significand, count, number.negative, mode)
    if mode not in (*NEAREST_EVEN, RoundMode.CAST_ROUND):
        magnitude = jnp.minimum(magnitude, layout.largest + bit(_is_outward(number.negative, mode)))
    magnitude = jnp.where(number.is_infinite, layout.largest + 1, jnp.where(number.is_zero, 0, magnitude))
    return layout.encode(number.negative, magnitude, number.is_nan, saturate)


def narrow(
    values: jax.Array, layout: Format, mode: RoundMode = RoundMode.CAST_RINT, saturate: Bool = False
) -> jax.Array:
    """Rounds float32 to a format, by a shorter way than `pack` where there is one."""
    negative, magnitude = FLOAT32.split(values)
    is_nan = FLOAT32.is_nan(magnitude)
    if layout == BFLOAT16:
        magnitude = drop_bits(magnitude, 16, negative, mode)
    elif layout == FLOAT16 and mode in NEAREST_EVEN:
        magnitude = FLOAT16.split(values.astype(np.float16))[1]
    elif layout != FLOAT32:
        return pack(unpack(values), layout, mode, saturate)
    return layout.encode(negative, magnitude, is_nan, saturate)
