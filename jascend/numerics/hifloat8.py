"""HiFloat8, whose exponent takes more of the byte the further it is from zero.

Under the sign bit, a prefix gives the exponent's width: 11, 10, 01, 001 and 0001 for 4 bits down to none. The exponent
is a sign and a size whose leading one is left out, and the fraction takes what remains. After the prefix 0000, three
bits count the powers of two from 2^-22 to 2^-16. There is one zero, and NaN takes the place of the other.
"""

from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax

from jascend.numerics.formats import FLOAT32
from jascend.support.folding import Bool
from jascend.support.records import choose

_NAN, _INFINITY, _LARGEST = 0x80, 0x6F, 0x6E
_ZERO_EXPONENT = -23
"""The exponent that the code of zero would have, if it went on with the subnormals."""


def _fraction_bits(exponent_bits: jax.Array) -> jax.Array:
    return jnp.clip(5 - exponent_bits, 0, 3)


def _exponent(magnitude: jax.Array) -> tuple[jax.Array, jax.Array]:
    """A float32's exponent, and the bits that it needs."""
    exponent = (magnitude >> 23) - FLOAT32.bias
    return exponent, 32 - lax.clz(jnp.abs(exponent))


def decode(codes: Any) -> jax.Array:
    """The numbers as float32."""
    codes = jnp.asarray(codes).astype(np.int32)
    body = codes & 0x7F
    exponent_bits = jnp.where(body >= 0x20, (body >> 5) + 1, body >> 4)
    fraction_bits, exponent_sign = _fraction_bits(exponent_bits), 1 << exponent_bits >> 1
    field = body >> fraction_bits & (1 << exponent_bits) - 1
    exponent = jnp.where(field & exponent_sign != 0, -field, field | exponent_sign)
    normal = exponent + FLOAT32.bias << 23 | body << 23 - fraction_bits & 0x7FFFFF
    magnitude = jnp.where(body < 8, body + (_ZERO_EXPONENT + FLOAT32.bias) << 23, normal)
    magnitude = jnp.where(body == 0, 0, jnp.where(body == _INFINITY, FLOAT32.largest + 1, magnitude))
    return FLOAT32.encode(codes > 0x7F, magnitude.astype(np.uint32), codes == _NAN)


def encode(values: jax.Array, saturate: Bool) -> jax.Array:
    """Rounds float32 to the nearest code, ties away from zero."""
    negative, magnitude = FLOAT32.split(values)
    bounded = jnp.minimum(magnitude, FLOAT32.bias + 16 << 23).astype(np.int32)
    exponent, exponent_bits = _exponent(bounded)
    vanishes = exponent < _ZERO_EXPONENT
    rounded = bounded + (1 << 22 - _fraction_bits(exponent_bits))
    # A carry into the next exponent can widen the fraction, which must not pick up the bits that were dropped.
    rounded &= -1 << 23 - _fraction_bits(exponent_bits)
    exponent, exponent_bits = _exponent(rounded)
    fraction_bits = _fraction_bits(exponent_bits)
    prefix = jnp.where(exponent_bits >= 2, exponent_bits - 1 << 5, 8 << exponent_bits)
    field = jnp.where(exponent < 0, -exponent, exponent ^ 1 << exponent_bits >> 1)
    body = prefix | field << fraction_bits | (rounded & 0x7FFFFF) >> 23 - fraction_bits
    body = jnp.where(exponent < -15, jnp.maximum(exponent - _ZERO_EXPONENT, 1), body)
    overflow, nan = choose(saturate, (np.int32(_LARGEST), np.int32(0)), (np.int32(_INFINITY), np.int32(_NAN)))
    body = jnp.where((exponent > 15) | (body == _INFINITY), overflow, body)
    codes = jnp.where(vanishes, 0, negative.astype(np.int32) << 7 | body)
    return jnp.where(FLOAT32.is_nan(magnitude), nan, codes).astype(np.uint8)
