"""Integer lanes of 8 to 64 bits: ranges, shifts, long products and quotients."""

import functools
import operator
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax

from jascend.numerics import wide
from jascend.numerics.wide import Wide
from jascend.support.folding import Bool, known

INT64, UINT64 = np.dtype(np.int64), np.dtype(np.uint64)
_OPERATORS = {"add": operator.add, "sub": operator.sub, "mul": operator.mul}


def constant(value: int, dtype: np.dtype[Any]) -> Wide:
    return Wide(jnp.uint32(value & 0xFFFFFFFF), jnp.uint32(value >> 32 & 0xFFFFFFFF), dtype)


def select(condition: Bool, a: Any, b: Any) -> Any:
    """`jnp.where` for pairs too. It costs nothing if the condition is one known value."""
    if known(condition) and np.ndim(condition) == 0:
        return a if condition else b
    return jax.tree.map(functools.partial(jnp.where, condition), a, b)


def less(a: Any, b: Any) -> jax.Array:
    return wide.less(a, b) if isinstance(a, Wide) else a < b


def equal(a: Any, b: Any) -> jax.Array:
    return wide.equal(a, b) if isinstance(a, Wide) else a == b


def is_negative(a: Any) -> jax.Array:
    return wide.is_negative(a) if isinstance(a, Wide) else a < 0


def zeros_like(a: Any) -> Any:
    return jax.tree.map(jnp.zeros_like, a)


def negated(a: Any, where: Bool = True) -> Any:
    return select(where, zeros_like(a) - a, a)


def magnitude(a: Any) -> Any:
    """The absolute value, as uint32 or as a uint64 pair."""
    if isinstance(a, Wide):
        return negated(a, is_negative(a)).replace(dtype=UINT64)
    return negated(a.astype(np.uint32), is_negative(a))


def extreme(negative: jax.Array, lowest: int, highest: int, dtype: np.dtype[Any]) -> Wide:
    """The end of a range on the side of a sign."""
    return select(negative, constant(lowest, dtype), constant(highest, dtype))


def exceeds(negative: jax.Array, size: Wide, lowest: int, highest: int) -> jax.Array:
    """Whether the number of this sign and absolute value is outside a range."""
    return wide.less(extreme(negative, -lowest, highest, UINT64), size)


def _long_product(a: jax.Array, b: jax.Array) -> Wide:
    dtype = INT64 if a.dtype == np.int32 else UINT64
    return wide.from_narrow(a, dtype) * wide.from_narrow(b, dtype)


@functools.partial(jax.jit, inline=True)
def multiply_long(a: Any, b: Any) -> tuple[jax.Array, jax.Array]:
    """The low and high words of the product of two int32 or two uint32, in that type."""
    product = _long_product(a, b)
    return product.low.astype(a.dtype), product.high.astype(a.dtype)


def _product_overflows(a: Any, b: Any, negative: jax.Array) -> jax.Array:
    limits = np.iinfo(a.dtype)
    a, b = magnitude(a), magnitude(b)
    if not isinstance(a, Wide):
        return exceeds(negative, _long_product(a, b), limits.min, limits.max)
    # Unless both high words are set, which overflows anyway, there is only one cross term.
    cross = _long_product(a.high | b.high, jnp.where(a.high == 0, a.low, b.low))
    size = a * b
    past_64_bits = (a.high != 0) & (b.high != 0) | (cross.high != 0) | (size.high < cross.low)
    return past_64_bits | exceeds(negative, size, limits.min, limits.max)


@functools.partial(jax.jit, static_argnums=0, inline=True)
def saturating(name: str, a: Any, b: Any) -> Any:
    """`add`, `sub` or `mul`, clamped to the type's range."""
    limits, wrapped = np.iinfo(a.dtype), _OPERATORS[name](a, b)
    if name != "mul":
        downward = is_negative(b) != (name == "sub")
        overflows = jnp.where(downward, less(a, wrapped), less(wrapped, a))
    elif limits.bits < 32:
        word = np.int32 if limits.min else np.uint32
        return jnp.clip(a.astype(word) * b.astype(word), limits.min, limits.max).astype(a.dtype)
    else:
        downward = is_negative(a) != is_negative(b)
        overflows = _product_overflows(a, b, downward)
    end = extreme(downward, limits.min, limits.max, a.dtype)
    return select(overflows, end if isinstance(a, Wide) else end.low.astype(a.dtype), wrapped)


def _shift(name: str, a: Any, by: jax.Array) -> Any:
    """XLA shifts everything out at the type's width and past it."""
    by = jnp.minimum(by, 64)
    if isinstance(a, Wide):
        distance = Wide(by.astype(np.uint32), jnp.uint32(0), UINT64)
        return wide.shift_left(a, distance) if name == "left" else wide.shift_right(a, distance)
    return a << by.astype(a.dtype) if name == "left" else a >> by.astype(a.dtype)


@functools.partial(jax.jit, inline=True)
def shift_left(a: Any, by: Any) -> Any:
    """A signed number keeps its sign bit and loses those under it, until a shift past the width clears all."""
    limits, shifted = np.iinfo(a.dtype), _shift("left", a, by)
    if not limits.min:
        return shifted
    stays_negative = is_negative(a) & (by <= limits.bits)
    if isinstance(a, Wide):
        return shifted.replace(high=shifted.high & 0x7FFFFFFF | stays_negative.astype(np.uint32) << 31)
    return shifted & limits.max | stays_negative.astype(a.dtype) << limits.bits - 1


def shift_right(a: Any, by: Any, round_up: Bool = False) -> Any:
    """Arithmetic if the type is signed. `round_up` adds the last bit that was shifted out."""
    a, by = jax.tree.map(jnp.asarray, (a, by))
    shifted = _shift("right", a, by)
    if round_up is False:
        return shifted
    # Of x and x >> 1, the difference is x >> 1 plus the last bit of x.
    return select((by > 0) & round_up, _shift("right", a, by - 1) - shifted, shifted)


def quotient(a: Any, b: Any) -> Any:
    """Truncates toward zero. A zero divisor sets every bit, and the lowest value divided by -1 wraps to itself."""
    if isinstance(a, Wide):
        shape = jnp.broadcast_shapes(a.shape, b.shape)
        lanes = jax.tree.map(lambda word: jnp.broadcast_to(word, shape).ravel(), (a, b))
        truncated = jax.tree.map(lambda word: word.reshape(shape), jax.vmap(wide.divide)(*lanes))
    else:
        truncated = lax.div(a, b)
    zero = zeros_like(b)
    return select(equal(b, zero), jax.tree.map(jnp.invert, zero), truncated)
