"""Quotients, square roots and fused sums of floats, rounded once to nearest even. They carry no derivatives."""

from collections.abc import Callable

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax

from jascend.engine.loops import first_token
from jascend.engine.tangents import hidden
from jascend.numerics import integers
from jascend.numerics.formats import FLOAT16, FLOAT32, format_of, widen
from jascend.numerics.integers import INT64, UINT64
from jascend.numerics.rounding import POINT, Unpacked, bit, narrow, pack, unpack, unpack_integer
from jascend.numerics.wide import Wide

_NO_EXPONENT = -1000
"""Puts a zero below every other term of a sum."""


IEEE = {"quotient": np.divide, "square_root": np.sqrt}
"""NumPy gives the same bits as the calls with these names."""


@jax.jit
def quotient(a: jax.Array, b: jax.Array) -> jax.Array:
    if a.dtype == np.float64:
        return divided(a, b)
    if a.size == b.size == 1:
        return repaired_quotient(a, b)
    return lax.platform_dependent(a, b, cpu=_cpu_quotient, default=repaired_quotient)


@jax.jit
def square_root(a: jax.Array) -> jax.Array:
    return lax.platform_dependent(a, cpu=_cpu_root, default=repaired_root)


def divided(a: jax.Array, b: jax.Array) -> jax.Array:
    """Hides the divisor lane by lane: XLA would multiply by the reciprocal of one that all lanes share."""
    a, b = jnp.broadcast_arrays(a, b)
    # The dividend's part in these zeros makes them differ along the axes of a `vmap` too.
    zeros = (lax.iota(np.int32, a.size).reshape(a.shape) + jnp.signbit(a).astype(np.int32)) & first_token()
    return a / hidden(b, zeros)


def _cpu_quotient(a: jax.Array, b: jax.Array) -> jax.Array:
    """A CPU is right unless it flushes a subnormal, and float32 has enough digits for a second rounding to be safe."""
    layout = format_of(a, b)
    x, y = widen(a, layout), widen(b, layout)
    z = divided(x, y)
    if layout == FLOAT16:
        return narrow(z, layout)
    dividend, divisor, result = (FLOAT32.split(value)[1] for value in (x, y, z))
    underflows = (result <= 1 << 23) & (dividend != 0) & (divisor <= FLOAT32.largest)
    # Subtracting 1 wraps a zero out of the way.
    flushed = FLOAT32.is_below_normal(jnp.minimum(dividend - 1, divisor - 1)) | underflows
    return narrow(lax.cond(flushed.any(), lambda: repaired_quotient(x, y), lambda: z), layout)


def _cpu_root(a: jax.Array) -> jax.Array:
    layout = format_of(a)
    x = widen(a, layout)
    negative, magnitude = FLOAT32.split(x)
    # A subnormal is twice its bits, read as an integer, times 2^-150.
    small, doubled = FLOAT32.is_below_normal(magnitude), (2 * magnitude).astype(np.int32).astype(np.float32)
    root = lax.sqrt(jnp.where(small, jnp.where(negative, -doubled, doubled), x))
    return narrow(jnp.where(small, root * 2.0**-75, root), layout)


def _digits(number: Unpacked) -> jax.Array:
    """The significand of a float as an integer of 24 bits. Zero gets a leading one too, to be safe to divide by."""
    return (number.significand >> POINT - 23 | 1 << 23).astype(np.int32)


def _repair(estimate: jax.Array, remainder: Callable[[jax.Array], jax.Array], slope: jax.Array) -> jax.Array:
    """The significand of the root of `remainder`, from an estimate near [1, 2) that is within 7 ulp of it.

    `remainder` takes the root in units of 2^-24, and falls by about `slope` for each. Its terms overflow, but so near
    the root their difference fits int32 and is exact. One Newton step comes within a unit, and its sign tells the rest.
    """
    root = (estimate * 2.0**24).astype(np.int32)
    root += lax.floor(remainder(root).astype(np.float32) / slope + 0.5).astype(np.int32)
    rest = remainder(root)
    return (root + (rest >> 31)).astype(np.uint32) << POINT - 24 | bit(rest != 0)


def repaired_quotient(a: jax.Array, b: jax.Array, estimate: Callable[..., jax.Array] = lax.div) -> jax.Array:
    """`estimate` divides normal float32 numbers, and may be 7 ulp off."""
    x, y = unpack(a), unpack(b)
    dividend, divisor = _digits(x), _digits(y)
    smaller = (dividend < divisor).astype(np.int32)
    dividend <<= smaller
    slope = divisor.astype(np.float32)
    significand = _repair(estimate(dividend.astype(np.float32), slope), lambda q: (dividend << 24) - q * divisor, slope)
    result = Unpacked(
        negative=x.negative != y.negative,
        significand=jnp.where(x.is_zero | y.is_infinite, 0, significand),
        exponent=x.exponent - y.exponent - smaller,
        is_infinite=x.is_infinite | y.is_zero,
        is_nan=x.is_nan | y.is_nan | x.is_zero & y.is_zero | x.is_infinite & y.is_infinite,
    )
    return pack(result, format_of(a, b))


def repaired_root(a: jax.Array, estimate: Callable[..., jax.Array] = lax.sqrt) -> jax.Array:
    """`estimate` takes the root of a float32 from 1 to 4, and may be 7 ulp off."""
    x = unpack(a)
    radicand = _digits(x) << (x.exponent & 1)
    near = estimate(radicand.astype(np.float32) * 2.0**-23)
    significand = _repair(near, lambda root: (radicand << 25) - root * root, near * 2.0**25)
    result = x._replace(
        significand=jnp.where(x.is_zero, 0, significand),
        exponent=x.exponent >> 1,
        is_nan=x.is_nan | x.negative & ~x.is_zero,
    )
    return pack(result, format_of(a))


def _aligned(term: Wide | jax.Array, by: jax.Array) -> Wide | jax.Array:
    """Shifts right, and sets the last bit if any was lost."""
    kept = integers.shift_right(term, by)
    lost = bit(~integers.equal(integers.shift_left(kept, by), term))
    return kept.replace(low=kept.low | lost) if isinstance(kept, Wide) else kept | lost


def _terms(x: Unpacked, y: Unpacked, z: Unpacked, *, short: bool) -> tuple[Wide | jax.Array, Wide | jax.Array, int]:
    """The exact product and the addend, and the position of their binary point.

    Each ends in several zeros, so `_aligned` loses bits only of a term that is too small to cancel the other.
    """
    if short:
        return (x.significand >> 16) * (y.significand >> 16), z.significand >> 2, POINT - 2
    low, high = integers.multiply_long(x.significand, y.significand)
    return Wide(low, high, UINT64), Wide(z.significand << POINT, z.significand >> 32 - POINT, UINT64), 2 * POINT


def product_plus(a: jax.Array, b: jax.Array, c: jax.Array) -> jax.Array:
    layout = format_of(a, b, c)
    x, y, z = unpack(a), unpack(b), unpack(c)
    product, addend, point = _terms(x, y, z, short=layout.dtype.bitwidth <= 16)
    product_negative, product_zero = x.negative != y.negative, x.is_zero | y.is_zero
    product_exponent = jnp.where(product_zero, _NO_EXPONENT, x.exponent + y.exponent)
    addend_exponent = jnp.where(z.is_zero, _NO_EXPONENT, z.exponent)

    product_leads, opposed = product_exponent >= addend_exponent, product_negative != z.negative
    leading, trailing = integers.select(product_leads, (product, addend), (addend, product))
    total = leading + integers.negated(_aligned(trailing, jnp.abs(product_exponent - addend_exponent)), opposed)
    total = total.replace(dtype=INT64) if isinstance(total, Wide) else total.astype(np.int32)
    negative = jnp.where(product_leads, product_negative, z.negative) != integers.is_negative(total)
    result = unpack_integer(negative, integers.magnitude(total))

    product_infinite = x.is_infinite | y.is_infinite
    negative = jnp.where(result.is_zero, product_negative & z.negative, negative)
    result = result._replace(
        negative=jnp.where(product_infinite, product_negative, jnp.where(z.is_infinite, z.negative, negative)),
        exponent=result.exponent + jnp.maximum(product_exponent, addend_exponent) - point,
        is_infinite=product_infinite | z.is_infinite,
        is_nan=x.is_nan | y.is_nan | z.is_nan | product_infinite & (product_zero | z.is_infinite & opposed),
    )
    return pack(result, layout)
