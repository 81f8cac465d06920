"""A `jit` that Ctrl-C stops, also when it is batched or transposed. It has the derivatives of a plain one."""

import dataclasses
import functools
import itertools
from collections.abc import Callable, Hashable, Sequence
from typing import Any

import jax
from jax.extend import core
from jax.interpreters import ad

from jascend.engine import primitives, stoppable
from jascend.support.records import flatten


def call(function: Callable[..., Any], *args: Any) -> Any:
    """Equal functions share their traces."""
    closed, results = trace(function, *args)
    return flatten(results)[1].unflatten(_call.bind(*jax.tree.leaves(args), closed=closed))


def trace(function: Callable[..., Any], *args: Any) -> tuple[Any, Any]:
    """The jaxpr that `call` runs, and the types of its results."""
    leaves, tree = flatten(args)
    return _trace(function, tree, tuple(map(jax.typeof, leaves)), stoppable.settings())


def _like(kind: Any) -> jax.ShapeDtypeStruct:
    return jax.ShapeDtypeStruct(kind.shape, kind.dtype, weak_type=kind.weak_type)


@functools.lru_cache(maxsize=64)
def _trace(function: Callable[..., Any], tree: Any, types: tuple[Any, ...], _: Hashable) -> tuple[Any, Any]:
    return jax.make_jaxpr(function, return_shape=True)(*tree.unflatten(map(_like, types)))


@dataclasses.dataclass(frozen=True)
class _WithFlag:
    closed: Any

    def __call__(self, flag: jax.Array, *operands: Any) -> list[Any]:
        return stoppable.evaluate(flag, self.closed.jaxpr, self.closed.consts, *operands)


@functools.lru_cache(maxsize=64)
def _plain(closed: Any) -> Callable[..., Sequence[Any]]:
    return jax.jit(core.jaxpr_as_fun(closed))


@functools.lru_cache(maxsize=64)
def _mapped(closed: Any, axes: tuple[int | None, ...]) -> Callable[..., Sequence[Any]]:
    return jax.vmap(core.jaxpr_as_fun(closed), axes)


def _batch(operands: Any, axes: Any, *, closed: Any) -> Any:
    results = call(_mapped(closed, tuple(axes)), *operands)
    return results, [0] * len(results)


@functools.lru_cache(maxsize=64)
def _transposed(closed: Any, is_linear: tuple[bool, ...], is_used: tuple[bool, ...]) -> Callable[..., Sequence[Any]]:
    def backwards(given: list[Any], cotangents: list[Any]) -> Sequence[Any]:
        def forwards(*moving: Any) -> list[Any]:
            sources = iter(given), iter(moving)
            results = core.jaxpr_as_fun(closed)(*(next(sources[flag]) for flag in is_linear))
            return list(itertools.compress(results, is_used))

        return jax.linear_transpose(forwards, *map(_like, itertools.compress(closed.in_avals, is_linear)))(cotangents)

    return backwards


def _transpose(cotangents: Any, *operands: Any, closed: Any) -> list[Any]:
    is_linear, is_used = tuple(map(ad.is_undefined_primal, operands)), tuple(type(c) is not ad.Zero for c in cotangents)
    if not any(is_used):
        return [None] * len(operands)
    given = [operand for operand, flag in zip(operands, is_linear, strict=True) if not flag]
    results = iter(call(_transposed(closed, is_linear, is_used), given, list(itertools.compress(cotangents, is_used))))
    return [next(results) if flag else None for flag in is_linear]


_call = primitives.define(
    "stoppable_call",
    types=lambda *operands, closed: closed.out_avals,
    lower=lambda *operands, closed: core.jaxpr_as_fun(closed)(*operands),
    batch=_batch,
)
_call.def_impl(lambda *operands, closed: stoppable.run(_WithFlag(closed), operands))
ad.primitive_jvps[_call] = lambda primals, tangents, closed: primitives.jvp_of(_plain(closed), primals, tangents)
ad.primitive_transposes[_call] = _transpose
