"""The lane operations that `jax.numpy` does not do as the hardware does, with their derivatives."""

import functools
import operator
from collections.abc import Callable
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax

from jascend.engine.tangents import attach
from jascend.numerics import integers, precise, wide
from jascend.numerics.formats import format_of, is_float
from jascend.numerics.integers import equal, less, multiply_long, saturating, shift_left, shift_right
from jascend.numerics.wide import Wide

__all__ = [
    "absolute",
    "compare",
    "divide",
    "flush_subnormals",
    "fused_multiply_add",
    "maximum",
    "minimum",
    "multiply_long",
    "negative",
    "order_key",
    "relu",
    "saturating",
    "shift_left",
    "shift_right",
    "sqrt",
]

_traced_once = functools.partial(jax.jit, inline=True)
_RELATIONS = {
    "lt": less,
    "le": lambda a, b: ~less(b, a),
    "gt": lambda a, b: less(b, a),
    "ge": lambda a, b: ~less(a, b),
    "eq": equal,
    "ne": lambda a, b: ~equal(a, b),
}


@_traced_once
def divide(a: Any, b: Any) -> Any:
    """Floats are correctly rounded. Integers truncate toward zero, and a zero divisor sets every bit."""
    if not is_float(a):
        return integers.quotient(a, b)
    return attach(precise.quotient(*lax.stop_gradient((a, b))), a / b)


@_traced_once
def sqrt(a: Any) -> jax.Array:
    return attach(precise.square_root(lax.stop_gradient(a)), lax.sqrt(a))


@_traced_once
def fused_multiply_add(a: Any, b: Any, c: Any) -> jax.Array:
    """`a * b + c` with one rounding."""
    return attach(precise.product_plus(a, b, c), a * b + c)


@_traced_once
def order_key(floats: Any) -> jax.Array:
    """An int32 that orders as the floats do, and is 0 for both zeros. A NaN lies past the infinity of its sign."""
    is_negative, magnitude = format_of(floats).split(floats)
    return integers.negated(magnitude.astype(np.int32), is_negative)


def _is_nan(floats: jax.Array) -> jax.Array:
    layout = format_of(floats)
    return layout.is_nan(layout.split(floats)[1])


def _ranked(floats: Any) -> tuple[Any, jax.Array]:
    """Integers that order as the floats do, and which of those are NaN."""
    if floats.dtype != np.float64:
        return order_key(floats), _is_nan(floats)
    words = wide.wide(floats)
    size = Wide(words.low, words.high & 0x7FFFFFFF, integers.INT64)
    return integers.negated(size, words.high >> 31 == 1), less(integers.constant(0x7FF << 52, integers.INT64), size)


@functools.partial(_traced_once, static_argnums=0)
def compare(name: str, a: Any, b: Any) -> jax.Array:
    """`lt`, `le`, `gt`, `ge`, `eq` or `ne`. With a NaN all six are false."""
    if not is_float(a):
        return _RELATIONS[name](a, b)
    (a, a_is_nan), (b, b_is_nan) = _ranked(a), _ranked(b)
    return _RELATIONS[name](a, b) & ~(a_is_nan | b_is_nan)


def _winner(relation: str, sign_of: Callable[[Any, Any], Any], a: Any, b: Any) -> jax.Array:
    layout = format_of(a, b)
    (a_negative, a_size), (b_negative, b_size) = layout.split(a), layout.split(b)
    size = jnp.where(compare(relation, a, b), a_size, b_size)
    return layout.encode(sign_of(a_negative, b_negative), size, _is_nan(a) | _is_nan(b))


# The host knows these two calls by their names.
@jax.jit
def greater_float(a: Any, b: Any) -> jax.Array:
    return _winner("gt", operator.and_, a, b)


@jax.jit
def lesser_float(a: Any, b: Any) -> jax.Array:
    return _winner("lt", operator.or_, a, b)


def _extremum(a: Any, b: Any, *, greatest: bool) -> Any:
    beats = functools.partial(compare, "gt" if greatest else "lt")
    if not is_float(a):
        return integers.select(beats(a, b), a, b)
    result = (greater_float if greatest else lesser_float)(*lax.stop_gradient((a, b)))
    shared = jnp.where(compare("eq", a, b), 0.5 * a + 0.5 * b, 0)
    return attach(result, jnp.where(beats(a, b), a, jnp.where(beats(b, a), b, shared)))


@_traced_once
def maximum(a: Any, b: Any) -> Any:
    """NaN if either is. +0 is above -0."""
    return _extremum(a, b, greatest=True)


@_traced_once
def minimum(a: Any, b: Any) -> Any:
    """NaN if either is. -0 is below +0."""
    return _extremum(a, b, greatest=False)


@_traced_once
def relu(a: Any) -> Any:
    """A NaN stays as it is, and -0 gives +0."""
    if not is_float(a):
        return integers.select(integers.is_negative(a), integers.zeros_like(a), a)
    layout = format_of(a)
    is_negative, magnitude = layout.split(a)
    is_nan = layout.is_nan(magnitude)
    result = layout.join(is_negative & is_nan, jnp.where(is_negative & ~is_nan, 0, magnitude))
    return attach(result, jnp.where((order_key(a) > 0) & ~is_nan, a, 0))


@_traced_once
def absolute(a: Any) -> Any:
    """The lowest signed integer wraps to itself."""
    if not is_float(a):
        return integers.negated(a, integers.is_negative(a))
    layout = format_of(a)
    return attach(layout.join(False, layout.split(a)[1]), jnp.where(order_key(a) < 0, -a, a))


@_traced_once
def negative(a: Any) -> Any:
    if not is_float(a):
        return integers.negated(a)
    layout = format_of(a)
    is_negative, magnitude = layout.split(a)
    return attach(layout.join(~is_negative, magnitude), -a)


@_traced_once
def flush_subnormals(a: Any) -> jax.Array:
    """A subnormal becomes the zero of its sign. Derivatives pass as if nothing had changed."""
    layout = format_of(a)
    is_negative, magnitude = layout.split(a)
    return attach(layout.join(is_negative, jnp.where(layout.is_below_normal(magnitude), 0, magnitude)), a)
