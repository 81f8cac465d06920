"""Derivatives of data that is stored as bits.

Beside each memory lies a float plane. Its values mean nothing and are never computed; only its tangents are real.
Loads and stores reach the plane through one linear primitive that is its own transpose, and each hands the plane
on, so that reverse mode updates one cotangent in place and stays linear in the length of the data.
"""

import functools
from typing import Any

import jax
import jax.numpy as jnp
from jax import lax
from jax.interpreters import ad

from jascend.lowering import primitives, windows
from jascend.lowering.folding import Int
from jascend.lowering.loops import first_token, once
from jascend.lowering.varying import vary_together


def attach(value: Any, shadow: Any) -> jax.Array:
    """`value`, with the derivatives of `shadow`."""
    return _attach.bind(*vary_together((value, shadow)))[0]


def _attach_jvp(primals: Any, tangents: Any) -> Any:
    return [attach(*primals)], [tangents[1]]


_attach = primitives.define(
    "attach",
    types=lambda value, shadow: [value],
    lower=lambda value, shadow: [value],
    batch=lambda operands, axes: ([attach(*primitives.batch_first(operands, axes))], [0]),
)
ad.primitive_jvps[_attach] = _attach_jvp


def hidden(value: Any, token: Int) -> jax.Array:
    """The same float, out of XLA's sight: it would fuse a multiply with an add, or turn a division into a multiply."""
    value = jnp.asarray(value)
    integer = jnp.dtype(f"uint{8 * value.dtype.itemsize}")
    bits = lax.bitcast_convert_type(value, integer) ^ jnp.asarray(token).astype(integer)
    return attach(lax.bitcast_convert_type(bits, value.dtype), value)


def guard(operand: jax.Array) -> tuple[jax.Array, jax.Array]:
    """Returns the operand of lane-wise arithmetic, and zeros to be added to its result.

    A lane whose result nothing uses has a cotangent of zero, but zero times the NaN of fresh memory is NaN. In reverse,
    the zeros bring the result's cotangent here, where such lanes are cleared.
    """
    operand, zeros = _guard.bind(operand)
    return operand, zeros


def _guard_transpose(cotangents: Any, operand: Any) -> Any:
    own, of_result = map(ad.instantiate_zeros, cotangents)
    return [jnp.where((of_result == 0) & jnp.isnan(own), jnp.zeros_like(own), own)]


_guard = primitives.define(
    "guard",
    types=lambda operand: [operand, operand],
    lower=lambda operand: [operand, jnp.zeros_like(operand)],
    batch=lambda operands, axes: (guard(*operands), [axes[0]] * 2),
)
ad.primitive_jvps[_guard] = lambda primals, tangents: (guard(*primals), guard(*tangents))
ad.primitive_transposes[_guard] = _guard_transpose


def load_shadow(plane: jax.Array, starts: Any, live: jax.Array) -> tuple[jax.Array, jax.Array]:
    """Returns the plane and the slots of it that are `live`, in runs from `starts`."""
    plane, held = _bind(plane, jnp.zeros(live.shape, plane.dtype), starts, live, keep=True, real=False)
    return plane, held


def store_shadow(plane: jax.Array, starts: Any, live: jax.Array, values: jax.Array) -> jax.Array:
    return _bind(plane, values, starts, live, keep=False, real=False)[0]


def _bind(*operands: Any, keep: bool, real: bool) -> Any:
    return _exchange.bind(*vary_together(operands), keep=keep, real=real)


def _lower_exchange(plane: jax.Array, values: jax.Array, starts: Any, live: Any, *, keep: bool, real: bool) -> Any:
    """Adds `values` to the live slots, cleared first unless `keep`, and returns what those held."""
    if not real:
        return plane, values
    if plane.ndim > 1:
        return jax.vmap(functools.partial(_lower_exchange, keep=keep, real=real))(plane, values, starts, live)
    length, needed = values.size // starts.size, live.any()
    old, token = once(needed, first_token(), lambda _: windows.gather(plane, starts, length), values)
    write, new = windows.accumulate if keep else windows.scatter, jnp.where(live, values, 0 if keep else old)
    plane, _ = once(needed, token, lambda plane: write(plane, starts, new), plane)
    return plane, jnp.where(live, old, 0)


def _exchange_jvp(primals: Any, tangents: Any, *, keep: bool, real: bool) -> Any:
    moved = map(ad.instantiate_zeros, tangents[:2])
    return _bind(*primals, keep=keep, real=real), _bind(*moved, *primals[2:], keep=keep, real=True)


def _exchange_transpose(cotangents: Any, plane: Any, values: Any, starts: Any, live: Any, **params: bool) -> Any:
    pair = _bind(*map(ad.instantiate_zeros, cotangents), starts, live, **params)
    wanted = map(ad.is_undefined_primal, (plane, values))
    return [*(cotangent if want else None for cotangent, want in zip(pair, wanted, strict=True)), None, None]


_exchange = primitives.define(
    "exchange",
    types=lambda plane, values, starts, live, **params: [plane, values],
    lower=_lower_exchange,
    batch=lambda operands, axes, **params: (_bind(*primitives.batch_first(operands, axes), **params), [0, 0]),
)
ad.primitive_jvps[_exchange] = _exchange_jvp
ad.primitive_transposes[_exchange] = _exchange_transpose
