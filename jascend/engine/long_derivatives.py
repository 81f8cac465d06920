"""The derivative of a computation that may run long: Ctrl-C stops it, and its memory is known before it starts."""

import dataclasses
import math
from collections.abc import Callable, Sequence
from typing import Any

import jax
import jax.numpy as jnp
from jax.interpreters import ad, partial_eval

from jascend.engine import primitives, stoppable, stoppable_calls

Function = Callable[..., Sequence[Any]]


@dataclasses.dataclass(frozen=True)
class _OfSome:
    """A function of all its operands, as one of those that have tangents. Only its float results can have any."""

    function: Function

    def parts(self, primals: Sequence[Any], moving: dict[int, Any]) -> tuple[dict[int, Any], Sequence[Any]]:
        results = self.function(*(moving.get(index, primal) for index, primal in enumerate(primals)))
        floats = {index: result for index, result in enumerate(results) if jnp.issubdtype(result.dtype, jnp.inexact)}
        return floats, [None if index in floats else result for index, result in enumerate(results)]


@dataclasses.dataclass(frozen=True)
class _Forward(_OfSome):
    def __call__(self, primals: Sequence[Any], tangents: dict[int, Any]) -> Any:
        moving = {index: primals[index] for index in tangents}
        return jax.jvp(lambda moving: self.parts(primals, moving), (moving,), (tangents,), has_aux=True)


@dataclasses.dataclass(frozen=True)
class _Linearized(_OfSome):
    indices: tuple[int, ...]

    def __call__(self, primals: Sequence[Any]) -> Any:
        moving = {index: primals[index] for index in self.indices}
        return jax.linearize(lambda moving: self.parts(primals, moving), moving, has_aux=True)


def _apply(linear: Callable[[Any], Any], tangents: dict[int, Any]) -> Any:
    return linear(tangents)


def jvp(
    function: Function,
    primals: Sequence[Any],
    tangents: Sequence[Any],
    *,
    is_concrete: bool,
    check_memory: Callable[[int], None] | None,
) -> tuple[Sequence[Any], Sequence[Any]]:
    """A JVP rule for a jitted function. `check_memory` is told how many bytes reverse mode would keep for each row."""
    primals = list(primals)
    moving = {index: tangent for index, tangent in enumerate(tangents) if type(tangent) is not ad.Zero}
    is_reverse = any(isinstance(tangent, partial_eval.JaxprTracer) for tangent in moving.values())
    linearized = _Linearized(function, tuple(moving))
    can_stop = is_concrete and stoppable.is_possible() and not is_on_mesh(primals)
    if is_reverse and check_memory:
        types = stoppable_calls.trace(linearized, primals)[1] if can_stop else jax.eval_shape(linearized, primals)
        check_memory(sum(math.prod(array.shape) * array.dtype.itemsize for array in jax.tree.leaves(types[1])))

    if not can_stop:
        return primitives.jvp_of(function, primals, tangents)
    if is_reverse:
        floats, linear, others = stoppable_calls.call(linearized, primals)
        slopes = stoppable_calls.call(_apply, linear, moving)
    else:
        floats, slopes, others = stoppable_calls.call(_Forward(function), primals, moving)
    results = [floats.get(index, other) for index, other in enumerate(others)]
    zeros = map(primitives.zero_like, results)
    return results, [slopes.get(index, zero) for index, zero in enumerate(zeros)]


def is_on_mesh(arrays: Sequence[Any]) -> bool:
    """Such types say more than a shape and a dtype, and a stoppable call would lose that."""
    meshes = (jax.sharding.get_abstract_mesh(), *(jax.typeof(array).sharding.mesh for array in arrays))
    return any(not mesh.empty for mesh in meshes)
