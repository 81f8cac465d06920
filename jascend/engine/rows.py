"""Seeing the scalars of every row of a batch, which a bare `vmap` hides behind tracers."""

import functools
import math
from collections.abc import Sequence
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jax.interpreters import ad

from jascend.engine import primitives
from jascend.engine.varying import resharded


def every_row(scalars: Sequence[Any], others: Sequence[Any], shape: tuple[int, ...]) -> list[Any]:
    """Each of `scalars` is broadcast to `shape`, and comes back flat, with the rows of every enclosing `vmap`.

    Those that map only `others` count too. The results are NumPy arrays unless `jit` or the like is tracing, and then
    only their length may be used.
    """
    return _every_row.bind(*(resharded(x, x) for x in scalars), *others, count=len(scalars), shape=shape)


def _types(*operands: Any, count: int, shape: tuple[int, ...]) -> list[Any]:
    return [jax.core.ShapedArray((math.prod(shape),), x.dtype) for x in operands[:count]]


def _flat(arrays: Any, *operands: Any, count: int, shape: tuple[int, ...]) -> list[Any]:
    return [arrays.broadcast_to(x, shape).ravel() for x in operands[:count]]


def _batch(operands: Any, axes: Any, *, count: int, shape: tuple[int, ...]) -> Any:
    pairs = list(zip(operands, axes, strict=True))
    size = next(x.shape[axis] for x, axis in pairs if axis is not None)
    scalars = [x if axis is None else jnp.moveaxis(x, axis, 0) for x, axis in pairs[:count]]
    # Broadcasting goes by the last axes, so every scalar needs one for each vmap.
    scalars = [jnp.expand_dims(x, 0) if jnp.ndim(x) == len(shape) else x for x in scalars]
    return every_row(scalars, operands[count:], (size, *shape)), [None] * count


def _jvp(operands: Any, _: Any, **params: Any) -> Any:
    results = _every_row.bind(*operands, **params)
    return results, list(map(primitives.zero_like, results))


_every_row = primitives.define("every_row", types=_types, lower=functools.partial(_flat, jnp), batch=_batch)
_every_row.def_impl(functools.partial(_flat, np))
ad.primitive_jvps[_every_row] = _jvp
