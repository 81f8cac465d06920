"""Keeping the result of a faulty run from its caller, under every transformation."""

from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax

import jascend


def is_traced(tree: Any) -> bool:
    return any(isinstance(leaf, jax.core.Tracer) for leaf in jax.tree.leaves(tree))


def checked_result(run: jascend.Run) -> jax.Array:
    result = run.outputs["z"]
    verdict = jax.tree.map(lambda leaf: None if leaf is result else leaf, run)
    if not is_traced(run.ok):
        verdict.check()
        return result
    # The result and its derivatives both depend on the check, so a compiler cannot keep either and drop the check.
    return jnp.where(_passes(lax.stop_gradient(verdict)), result, jnp.zeros_like(result))


@jax.jit
def _passes(verdict: jascend.Run) -> jax.Array:
    """True, or an error when it runs. A good run goes to the host only under `vmap`, once for the whole batch."""

    def on_host(verdict: jascend.Run) -> jax.Array:
        return jax.pure_callback(_raise_unless_ok, verdict.ok, verdict, vmap_method="broadcast_all")

    return lax.cond(verdict.ok, lambda verdict: verdict.ok, on_host, verdict)


def _raise_unless_ok(verdict: jascend.Run) -> np.ndarray:
    verdict.check()
    return np.asarray(verdict.ok)
