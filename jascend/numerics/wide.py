"""64-bit values as pairs of 32-bit words, which JAX keeps whole with its x64 mode on or off."""

from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax

from jascend.engine.loops import loop
from jascend.support.errors import ContractError
from jascend.support.records import Record, static


class Wide(Record):
    """A 64-bit array as its low and high words. `np.asarray` gives the array back."""

    low: Any
    high: Any
    dtype: np.dtype[Any] = static()

    @property
    def shape(self) -> tuple[int, ...]:
        return jnp.shape(self.low)

    @property
    def size(self) -> int:
        return jnp.size(self.low)

    def __array__(self, dtype: Any = None, copy: Any = None) -> np.ndarray[Any, Any]:
        words = np.stack([np.asarray(self.low), np.asarray(self.high)], axis=-1)
        return np.asarray(words.view(self.dtype)[..., 0], dtype)

    def __add__(self, other: "Wide") -> "Wide":
        low = jnp.add(self.low, other.low)
        return self.replace(low=low, high=jnp.add(self.high, other.high) + _bit(low < self.low))

    def __sub__(self, other: "Wide") -> "Wide":
        borrow = jnp.less(self.low, other.low)
        return self.replace(
            low=jnp.subtract(self.low, other.low), high=jnp.subtract(self.high, other.high) - _bit(borrow)
        )

    def __mul__(self, other: "Wide") -> "Wide":
        a, b = jnp.asarray(self.low), jnp.asarray(other.low)
        inner = (a >> 16) * (b & 0xFFFF) + ((a & 0xFFFF) * (b & 0xFFFF) >> 16)
        outer = (a & 0xFFFF) * (b >> 16) + (inner & 0xFFFF)
        carried = (a >> 16) * (b >> 16) + (inner >> 16) + (outer >> 16)
        return self.replace(low=a * b, high=carried + a * other.high + b * self.high)


def wide(array: Any) -> Wide:
    """Wraps an int64, uint64 or float64 array so that `jax.jit` cannot narrow it when x64 is off.

    Pass the result to an emulated kernel like any array. `np.asarray` unwraps it, and the kernel's output.
    """
    if isinstance(array, Wide):
        return array
    if not isinstance(array, jax.Array):
        array = np.asarray(array)
    if array.dtype.name not in ("int64", "uint64", "float64"):
        raise ContractError(f"wide takes int64, uint64 or float64, not {array.dtype}. Pass other arrays as they are.")
    if isinstance(array, jax.Array):
        words: Any = lax.bitcast_convert_type(array, np.uint32)
    else:
        words = np.array(array, array.dtype.name)[..., None].copy().view(np.uint32)
    return Wide(words[..., 0], words[..., 1], np.dtype(array.dtype.name))


def _bit(flag: jax.Array) -> jax.Array:
    return flag.astype(np.uint32)


def _signed(word: Any) -> jax.Array:
    return jnp.asarray(word).astype(np.int32)


def _where(condition: Any, a: Wide, b: Wide) -> Wide:
    return a.replace(low=jnp.where(condition, a.low, b.low), high=jnp.where(condition, a.high, b.high))


def _negated(condition: Any, a: Wide) -> Wide:
    return _where(condition, a.replace(low=np.uint32(0), high=np.uint32(0)) - a, a)


def is_negative(a: Wide) -> jax.Array:
    return (_signed(a.high) < 0) & (a.dtype == np.int64)


def less(a: Wide, b: Wide) -> jax.Array:
    above = _signed(a.high) < _signed(b.high) if a.dtype == np.int64 else jnp.less(a.high, b.high)
    return above | (jnp.equal(a.high, b.high) & (a.low < b.low))


def equal(a: Wide, b: Wide) -> jax.Array:
    return jnp.equal(a.low, b.low) & (a.high == b.high)


def _distance(b: Wide) -> jax.Array:
    return jnp.where(b.high == 0, jnp.minimum(b.low, 64), np.uint32(64))


def shift_left(a: Wide, b: Wide) -> Wide:
    # XLA defines a shift by 32 or more, which the unsigned differences below wrap to, as shifting everything out.
    by = _distance(b)
    return a.replace(low=a.low << by, high=a.high << by | a.low >> (32 - by) | a.low << (by - 32))


def shift_right(a: Wide, b: Wide) -> Wide:
    by, fill = _distance(b), jnp.where(is_negative(a), np.uint32(0xFFFFFFFF), np.uint32(0))
    low, high = a.low ^ fill, a.high ^ fill
    return a.replace(low=(low >> by | high << (32 - by) | high >> (by - 32)) ^ fill, high=high >> by ^ fill)


def _magnitude(a: Wide) -> Wide:
    return _negated(is_negative(a), a).replace(dtype=np.dtype(np.uint64))


def divide(a: Wide, b: Wide) -> Wide:
    """The quotient, truncated toward zero."""
    divisor = _magnitude(b)

    def bring_down(carry: tuple[Any, Wide, Wide]) -> tuple[Any, Wide, Wide]:
        done, rest, digits = carry
        doubled = rest + rest
        doubled = doubled.replace(low=doubled.low | digits.high >> 31)
        fits = (rest.high >> 31 == 1) | ~less(doubled, divisor)
        digits = digits + digits
        return done + 1, _where(fits, doubled - divisor, doubled), digits.replace(low=digits.low | _bit(fits))

    start = 0, divisor.replace(low=np.uint32(0), high=np.uint32(0)), _magnitude(a)
    quotient = loop(lambda carry: carry[0] < 64, bring_down, start, reading=divisor)[2]
    return _negated(is_negative(a) != is_negative(b), quotient).replace(dtype=a.dtype)


def from_narrow(value: jax.Array, dtype: np.dtype[Any]) -> Wide:
    """Converts a boolean, an integer of up to 32 bits or a float of up to 32 bits to a 64-bit integer."""
    if not jnp.issubdtype(value.dtype, jnp.floating):
        return Wide(
            value.astype(np.uint32), jnp.where(value < value.dtype.type(0), np.uint32(0xFFFFFFFF), np.uint32(0)), dtype
        )
    size = jnp.abs(value.astype(np.float32))
    high = jnp.floor(size * 2.0**-32)
    return _negated(value < 0, Wide((size - high * 2.0**32).astype(np.uint32), high.astype(np.uint32), dtype))


def to_float32(a: Wide) -> jax.Array:
    """Rounds to the nearest float32, ties to even."""
    if a.dtype == np.float64:
        return _narrow_float(jnp.asarray(a.low), jnp.asarray(a.high))
    size = _magnitude(a)
    extra = 32 - lax.clz(size.high)
    sticky = size.low << (32 - extra) != 0
    leading = (size.high << (32 - extra) | size.low >> extra | _bit(sticky)).astype(np.float32)
    scaled = leading * lax.bitcast_convert_type((extra + 127) << 23, np.float32)
    return jnp.where(is_negative(a), -scaled, scaled)


def _narrow_float(low: jax.Array, high: jax.Array) -> jax.Array:
    exponent = _signed(high >> 20 & 0x7FF) - (1023 - 127)
    bits = exponent.astype(np.uint32) << 23 | (high & 0xFFFFF) << 3 | low >> 29
    bits += _bit((low & 0x1FFFFFFF) + (bits & 1) > 1 << 28)
    bits = jnp.where(exponent <= 0, 0, jnp.where(exponent >= 255, 0x7F800000, bits))
    is_nan = (high & 0x7FFFFFFF | _bit(low != 0)) > 0x7FF00000
    return lax.bitcast_convert_type(jnp.where(is_nan, 0x7FC00000, bits) | high >> 31 << 31, np.float32)
