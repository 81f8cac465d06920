"""What all of jascend's JAX primitives have in common."""

import functools
from collections.abc import Callable, Sequence
from typing import Any

import jax
import jax.numpy as jnp
from jax.extend.core import Primitive
from jax.interpreters import ad, batching, mlir


def define(name: str, *, types: Callable[..., Any], lower: Callable[..., Any], batch: Callable[..., Any]) -> Primitive:
    """A primitive with several results. `lower` and `batch` are ordinary JAX functions."""
    primitive = Primitive(f"jascend_{name}")
    primitive.multiple_results = True
    primitive.def_abstract_eval(types)
    register_lowering(primitive, lower)
    batching.primitive_batchers[primitive] = batch

    @functools.lru_cache(maxsize=64)
    def compiled(**params: Any) -> Callable[..., Any]:
        return jax.jit(lambda *operands: primitive.bind(*operands, **params))

    def evaluate(*operands: Any, **params: Any) -> Any:
        with jax.disable_jit(False):
            return compiled(**params)(*operands)

    primitive.def_impl(evaluate)
    return primitive


def register_lowering(primitive: Primitive, lower: Callable[..., Any], platform: str | None = None) -> None:
    def on_mesh(*operands: Any, **params: Any) -> Any:
        # Lowering happens after the user's `set_mesh` has ended, but new arrays must be on the operands' mesh.
        mesh = max((jax.typeof(operand).sharding.mesh for operand in operands), key=lambda mesh: len(mesh.axis_names))
        with jax.sharding.use_abstract_mesh(mesh):
            if not mesh.explicit_axes:
                return lower(*operands, **params)
            # With explicit axes, JAX would refuse to mix the operands with constants, which are on no mesh.
            whole = jax.sharding.auto_axes(
                functools.partial(lower, **params), axes=mesh.explicit_axes, out_sharding=jax.P()
            )
            return whole(*jax.sharding.reshard(operands, jax.P()))

    mlir.register_lowering(primitive, mlir.lower_fun(on_mesh, multiple_results=True), platform=platform)


def jvp_of(function: Callable[..., Sequence[Any]], primals: Any, tangents: Any) -> tuple[Sequence[Any], Sequence[Any]]:
    """A JVP rule that differentiates an ordinary function."""
    moving = {index: tangent for index, tangent in enumerate(tangents) if type(tangent) is not ad.Zero}

    def of_moving(values: dict[int, Any]) -> Any:
        return function(*(values.get(index, primal) for index, primal in enumerate(primals)))

    results, slopes = jax.jvp(of_moving, ({index: primals[index] for index in moving},), (moving,))
    pairs = zip(results, slopes, strict=True)
    return results, [zero_like(result) if slope.dtype == jax.float0 else slope for result, slope in pairs]


def zero_like(primal: Any) -> ad.Zero:
    """Its tangent, if it has none."""
    return ad.Zero(jax.typeof(primal).to_tangent_aval())


def batch_first(operands: Sequence[Any], axes: Sequence[int | None]) -> list[Any]:
    """Gives every operand the batch as its leading axis."""
    pairs = list(zip(operands, axes, strict=True))
    size = next(operand.shape[axis] for operand, axis in pairs if axis is not None)
    return [
        jnp.broadcast_to(operand, (size, *jnp.shape(operand))) if axis is None else jnp.moveaxis(operand, axis, 0)
        for operand, axis in pairs
    ]
