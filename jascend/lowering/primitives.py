"""What all of jascend's JAX primitives have in common."""

import functools
from collections.abc import Callable, Sequence
from typing import Any

import jax
import jax.numpy as jnp
from jax.extend.core import Primitive
from jax.interpreters import batching, mlir


def define(name: str, *, types: Callable[..., Any], lower: Callable[..., Any], batch: Callable[..., Any]) -> Primitive:
    """A primitive with several results. `lower` and `batch` are ordinary JAX functions."""
    primitive = Primitive(f"jascend_{name}")
    primitive.multiple_results = True
    primitive.def_abstract_eval(types)
    mlir.register_lowering(primitive, mlir.lower_fun(lower, multiple_results=True))
    batching.primitive_batchers[primitive] = batch

    @functools.lru_cache(maxsize=256)
    def compiled(**params: Any) -> Callable[..., Any]:
        return jax.jit(lambda *operands: primitive.bind(*operands, **params))

    def evaluate(*operands: Any, **params: Any) -> Any:
        with jax.disable_jit(False):
            return compiled(**params)(*operands)

    primitive.def_impl(evaluate)
    return primitive


def batch_first(operands: Sequence[Any], axes: Sequence[int | None]) -> list[Any]:
    """Gives every operand the batch as its leading axis."""
    pairs = list(zip(operands, axes, strict=True))
    size = next(operand.shape[axis] for operand, axis in pairs if axis is not None)
    return [
        jnp.broadcast_to(operand, (size, *jnp.shape(operand))) if axis is None else jnp.moveaxis(operand, axis, 0)
        for operand, axis in pairs
    ]
