"""Float32 arithmetic that underflows gradually on a processor that takes subnormals for zero.

Small numbers are scaled by a power of two through their bits, so that the processor only meets normal ones. Nothing
here has a derivative.
"""

import functools
import math
import operator

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax

from jascend.engine.windows import halved

_SIGN, _EXPONENT, _FRACTION = np.int32(-(2**31)), np.int32(0x7F800000), np.int32(0x007FFFFF)
_LEAST_NORMAL = np.int32(1 << 23)
"""Its bits, which are also a significand's leading one."""
_SCALE = np.int32(64 << 23)
"""Adding this to the bits of a normal number multiplies it by 2^64."""
_UNITS = 149
"""A subnormal is its bits, read as an integer, times 2 to minus this."""


def _bits(values: jax.Array) -> jax.Array:
    return lax.bitcast_convert_type(values, np.int32)


def _floats(bits: jax.Array) -> jax.Array:
    return lax.bitcast_convert_type(bits, np.float32)


def _enlarged(bits: jax.Array) -> jax.Array:
    """A number below 2^64, times that. A zero loses its sign."""
    # A subnormal has been given a leading one, which is taken off again.
    padded = _floats(bits + (_SCALE + _LEAST_NORMAL))
    leading_one = _floats(_bits(padded) & ~_FRACTION)
    return lax.select(bits & _EXPONENT == 0, padded - leading_one, _floats(bits + _SCALE))


def _size_key(values: jax.Array) -> jax.Array:
    # Doubling drops the sign, and subtracting 1 wraps a zero out of the way.
    return (lax.bitcast_convert_type(values, np.uint32) << 1) - 1


def _size_limit(exponent: int) -> np.uint32:
    return np.uint32((exponent + 127 << 24) - 1)


def is_below(exponent: int, values: jax.Array) -> jax.Array:
    """Which numbers, zeros aside, are below this power of two."""
    return _size_key(values) < _size_limit(exponent)


def has_below(exponent: int, *arrays: jax.Array) -> jax.Array:
    """Whether any number `is_below`, in arrays of one shape."""
    keys = functools.reduce(lax.min, map(_size_key, arrays)).ravel()
    if keys.size <= 512:
        return halved(lax.min, keys).min() < _size_limit(exponent)
    # XLA fuses and vectorizes a long fold only if it has several operands.
    highest = (~np.uint32(0),) * 2
    ends = lax.reduce(tuple(jnp.split(keys, 2)), highest, lambda a, b: tuple(map(lax.min, a, b)), (0,))
    return lax.min(*ends) < _size_limit(exponent)


def threatens_total(a: jax.Array, b: jax.Array) -> jax.Array:
    return has_below(-95, _floats(_bits(a) | _bits(b)))


def threatens_product(a: jax.Array, b: jax.Array) -> jax.Array:
    return has_below(-63, a, b)


def threatens_exponential(a: jax.Array) -> jax.Array:
    """Below -105 it is 0 in any case."""
    return halved(operator.or_, ((a < -87) & (a > -105)).ravel()).any()


def total(a: jax.Array, b: jax.Array) -> jax.Array:
    x, y = _bits(a), _bits(b)
    large = _enlarged(x) + _enlarged(y)
    # A sum that is subnormal is exact, so a leading one shifts its digits into place.
    leading_one = _floats(_bits(large) & _SIGN | (_SCALE + _LEAST_NORMAL))
    padded = _bits(large + leading_one) - _LEAST_NORMAL
    small = lax.select(jnp.abs(large) < np.float32(2.0**-62), padded, _bits(large)) - _SCALE
    # From 2^-95 on, a term is too coarse to feel a subnormal or to leave one.
    return lax.select((x | y) & 0x70000000 == 0, _floats(small | x & y & _SIGN), a + b)


def product(a: jax.Array, b: jax.Array) -> jax.Array:
    plain, x, y = a * b, _bits(a) & ~_SIGN, _bits(b) & ~_SIGN
    least, most = lax.min(x, y), lax.max(x, y)
    enlarged = _bits(_enlarged(least))
    large = _bits(_floats(enlarged) * _floats(most))
    # A subnormal is rounded a second time, and then a tie goes by what the first rounding dropped.
    dropped = (large >> 23) - (enlarged >> 23) - (most >> 23) + (127 + 23)
    error = _significand(enlarged) * _significand(most) - (large << dropped)
    digits, excess = (_significand(large) << 2) + lax.sign(error), jnp.minimum(67 - (large >> 23), 27)
    subnormal = digits + (1 << excess - 1) - 1 + (digits >> excess & 1) >> excess
    finite = lax.select(large < _SCALE + _LEAST_NORMAL, subnormal, large - _SCALE)
    size = lax.select(large & _EXPONENT == _EXPONENT, large, finite)
    is_lost = (least < _LEAST_NORMAL) | (plain == 0)
    return lax.select(is_lost, _floats(size | (_bits(a) ^ _bits(b)) & _SIGN), plain)


def _significand(bits: jax.Array) -> jax.Array:
    return bits & _FRACTION | _LEAST_NORMAL


def exponential(a: jax.Array) -> jax.Array:
    is_small = a < -87
    power = lax.exp(lax.select(is_small, a + 64, a))
    units = lax.round(power * np.float32(2.0**_UNITS * math.exp(-64)), lax.RoundingMethod.TO_NEAREST_EVEN)
    return lax.select(is_small, _floats(units.astype(np.int32)), power)


def logarithm(a: jax.Array) -> jax.Array:
    is_small = _bits(a) & _EXPONENT == 0
    result = lax.log(lax.select(is_small, _enlarged(_bits(a)), a))
    return lax.select(is_small, result - np.float32(64 * math.log(2)), result)


def reciprocal_root(a: jax.Array) -> jax.Array:
    is_small = is_below(-126, a)
    result = lax.rsqrt(lax.select(is_small, _enlarged(_bits(a)), a))
    return lax.select(is_small, result * np.float32(2.0**32), result)


def as_double(a: jax.Array) -> jax.Array:
    return lax.select(is_below(-126, a), _enlarged(_bits(a)).astype(np.float64) * 2.0**-64, a.astype(np.float64))


def mend_tree(plain: jax.Array, values: jax.Array) -> jax.Array:
    """`plain` is the sum of the last axis, as a balanced tree of neighbours."""

    def level(_: int, nodes: jax.Array) -> jax.Array:
        pairs = nodes.reshape(*nodes.shape[:-1], -1, 2)
        return jnp.concatenate([total(pairs[..., 0], pairs[..., 1])] * 2, axis=-1)

    def carefully() -> jax.Array:
        levels = values.shape[-1].bit_length() - 1
        return (lax.fori_loop(0, levels, level, values) if levels else values)[..., 0]

    # Terms from 2^-103 on are multiples of the least normal number, and so are their sums.
    return lax.cond(has_below(-103, values), carefully, lambda: plain)


def mend_dot(plain: jax.Array, before: jax.Array, a: jax.Array, b: jax.Array, *lanes: jax.Array) -> jax.Array:
    """`plain` is `before + a @ b.T`, flattened. `lanes` hold the factors in any order, and are quicker to search."""

    def add_term(sums: jax.Array, columns: tuple[jax.Array, jax.Array]) -> tuple[jax.Array, None]:
        return total(sums, product(*jnp.meshgrid(*columns, indexing="ij")).ravel()), None

    def carefully() -> jax.Array:
        rows, columns = (is_below(-40, factor).any(1) for factor in (a, b))
        sums = lax.scan(add_term, jnp.zeros_like(plain), (a.T, b.T))[0]
        is_threatened = (rows[:, None] | columns[None, :]).ravel() | is_below(-103, before)
        return lax.select(is_threatened, total(before, sums), plain)

    # Factors from 2^-40 on have products that are multiples of the least normal number, as terms from 2^-103 on are.
    # One fold looks at all three, with a small factor in the place of each small term.
    stand_ins = jnp.resize(jnp.where(is_below(-103, before), np.float32(2.0**-41), np.float32(0)), (a.size,))
    return lax.cond(has_below(-40, *(own.astype(np.float32) for own in lanes), stand_ins), carefully, lambda: plain)
