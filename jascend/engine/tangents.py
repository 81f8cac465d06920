"""Derivatives of data that is stored as bits.

Beside each memory lies a float plane. Its values mean nothing and are never computed; only its tangents are real.
Loads and stores reach the plane through one linear primitive that knows its own transpose, and each hands the plane
on, so that reverse mode updates one cotangent in place and stays linear in the length of the data.
"""

import dataclasses
from collections.abc import Callable, Sequence
from typing import Any

import jax
import jax.numpy as jnp
from jax import lax
from jax.interpreters import ad

from jascend.engine import primitives, windows
from jascend.engine.loops import first_token, once
from jascend.engine.varying import vary_together
from jascend.support.folding import Int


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


def poison(operand: jax.Array) -> jax.Array:
    """Stands for a dependence whose slope is not known: any tangent or cotangent but zero becomes NaN."""
    return _poison.bind(operand)[0]


_poison = primitives.define(
    "poison",
    types=lambda operand: [operand],
    lower=lambda operand: [jnp.where(operand == 0, jnp.zeros_like(operand), jnp.nan)],
    batch=lambda operands, axes: ([poison(*operands)], axes),
)
ad.primitive_jvps[_poison] = lambda primals, tangents: ([poison(*primals)], [poison(*tangents)])
ad.primitive_transposes[_poison] = lambda cotangents, _: [poison(ad.instantiate_zeros(*cotangents))]


LinearMap = Callable[[Sequence[Any], Sequence[Any], bool], Sequence[Any]]
"""Hashable. Takes arrays, other operands and whether to apply its transpose. Returns arrays like those it took."""


def shadowed(function: LinearMap, arrays: Sequence[Any], others: Sequence[Any]) -> Sequence[Any]:
    """Returns `arrays` as they are, but with `function` applied to their tangents."""
    return _bind(*arrays, *others, function=function, count=len(arrays), real=False, transposed=False, depth=0)


def load_shadow(plane: jax.Array, starts: Any, live: jax.Array) -> Sequence[jax.Array]:
    """Returns the plane and the slots of it that are `live`, in runs from `starts`."""
    return shadowed(_Exchange(keep=True), (plane, jnp.zeros(live.shape, plane.dtype)), (starts, live))


def store_shadow(plane: jax.Array, starts: Any, live: jax.Array, values: jax.Array) -> jax.Array:
    return shadowed(_Exchange(keep=False), (plane, values), (starts, live))[0]


def peek(plane: jax.Array, starts: Any, live: Any) -> jax.Array:
    return windows.gather(plane, starts, live.size // jnp.size(starts))


def exchange(plane: jax.Array, values: jax.Array, starts: Any, live: Any, *, keep: bool) -> tuple[Any, Any]:
    """Adds `values` to the live slots, cleared first unless `keep`, and returns what those held."""
    needed = live.any()
    old, token = once(needed, first_token(), lambda _: peek(plane, starts, live), values)
    write, new = windows.accumulate if keep else windows.scatter, jnp.where(live, values, 0 if keep else old)
    plane, _ = once(needed, token, lambda plane: write(plane, windows.only_live(starts, live), new), plane)
    return plane, jnp.where(live, old, 0)


@dataclasses.dataclass(frozen=True)
class _Exchange:
    """It is its own transpose."""

    keep: bool

    def __call__(self, arrays: Sequence[Any], others: Sequence[Any], transposed: bool) -> Sequence[Any]:
        return exchange(*arrays, *others, keep=self.keep)


def _bind(*operands: Any, **params: Any) -> Any:
    return _linear.bind(*vary_together(operands), **params)


def _lower_linear(*operands: Any, function: LinearMap, count: int, real: bool, transposed: bool, depth: int) -> Any:
    def apply(*operands: Any) -> Any:
        return list(function(operands[:count], operands[count:], transposed))

    if not real:
        return operands[:count]
    for _ in range(depth):
        apply = jax.vmap(apply)
    return apply(*operands)


def _linear_batch(operands: Any, axes: Any, **params: Any) -> Any:
    results = _bind(*primitives.batch_first(operands, axes), **params | {"depth": params["depth"] + 1})
    return results, [0] * len(results)


def _linear_jvp(primals: Any, tangents: Any, **params: Any) -> Any:
    moved, others = map(ad.instantiate_zeros, tangents[: params["count"]]), primals[params["count"] :]
    return _bind(*primals, **params), _bind(*moved, *others, **params | {"real": True})


def _linear_transpose(cotangents: Any, *operands: Any, **params: Any) -> Any:
    others, reverse = operands[params["count"] :], params | {"transposed": not params["transposed"]}
    results = _bind(*map(ad.instantiate_zeros, cotangents), *others, **reverse)
    wanted = [ad.is_undefined_primal(operand) for operand in operands]
    return [result if want else None for result, want in zip((*results, *others), wanted, strict=True)]


_linear = primitives.define(
    "linear", types=lambda *operands, count, **_: operands[:count], lower=_lower_linear, batch=_linear_batch
)
ad.primitive_jvps[_linear] = _linear_jvp
ad.primitive_transposes[_linear] = _linear_transpose
