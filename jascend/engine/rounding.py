"""Float arithmetic that XLA must round as NumPy does: each operation by itself."""

from collections.abc import Callable
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jax.extend.core import Literal

from jascend.engine.tangents import hidden
from jascend.engine.varying import vary_together
from jascend.support.arrays import on_host
from jascend.support.folding import Int


def as_written(function: Callable[..., Any], token: Int, *operands: Any) -> Any:
    """Applies a function with no fused multiply-add, no reciprocal for a divisor, and no constants regrouped."""
    if on_host(operands):
        return function(*operands)
    traced, results = jax.make_jaxpr(function, return_shape=True)(*operands)
    given = *traced.consts, *jax.tree.leaves(operands)
    values = dict(zip((*traced.jaxpr.constvars, *traced.jaxpr.invars), given, strict=True))

    def read(atom: Any) -> Any:
        return atom.val if isinstance(atom, Literal) else values[atom]

    for equation in traced.jaxpr.eqns:
        primitive, inputs = equation.primitive, list(map(read, equation.invars))
        like: Any = equation.outvars[0].aval
        rounds = primitive.name in ("add", "sub", "mul", "div") and like.dtype.kind == "f"
        if rounds and primitive.name == "div":
            # XLA would multiply by the reciprocal of a divisor that lanes, or rows of a batch, share.
            dividend, divisor = jnp.broadcast_arrays(*(jnp.asarray(own, like.dtype) for own in inputs))
            inputs = [dividend, hidden(divisor, jnp.signbit(dividend).astype(np.int32) & token)]
        # What is hidden varies as the token does, so the casts that were traced no longer fit.
        outputs = inputs[0] if primitive.name == "pvary" else primitive.bind(*vary_together(inputs), **equation.params)
        outputs = outputs if primitive.multiple_results else [hidden(outputs, token) if rounds else outputs]
        values.update(zip(equation.outvars, outputs, strict=True))
    return jax.tree.unflatten(jax.tree.structure(results), map(read, traced.jaxpr.outvars))
