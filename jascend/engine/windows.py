"""The gather and the scatter of a flat array: one run is a slice, and several are equal slices at several starts."""

from collections.abc import Callable
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax

from jascend.engine.varying import on_mesh
from jascend.support.arrays import assigned, xp
from jascend.support.folding import known, typed

_RUNS = lax.ScatterDimensionNumbers((1,), inserted_window_dims=(), scatter_dims_to_operand_dims=(0,))
BARRIERS_PART_FUSIONS = jax.__version_info__ >= (0, 12)
"""JAX 0.10 fuses across a barrier, so there `flattened` does not help, and a move is best made in one step."""


def _items(starts: Any, length: int) -> Any:
    if not np.ndim(starts):
        return slice(starts, starts + length)
    return starts if length == 1 else (starts[:, None] + np.arange(length)).ravel()


def gather(array: Any, starts: Any, length: int) -> Any:
    """The runs of `length` items at `starts`, end to end."""
    if known(array, starts):
        starts = np.minimum(np.maximum(starts, 0), array.size - length)
        return array[_items(starts, length)]

    def run(start: Any) -> jax.Array:
        return lax.dynamic_slice(array, (start,), (length,), allow_negative_indices=False)

    if jnp.ndim(starts) == 0:
        return run(starts)
    runs = jax.vmap(run)(starts)
    return flattened(runs) if length > 1 else runs.ravel()


def flattened(moved: Any) -> Any:
    """For what was gathered or transposed. Fused into a user that sees it flat, it would move one item at a time."""
    return (moved if known(moved) else lax.optimization_barrier(moved)).ravel()


def interleaved(items: Any, groups: int, runs: int) -> Any:
    """The first run of each group, then the second of each. XLA gathers runs faster than it transposes them."""
    if not BARRIERS_PART_FUSIONS:
        return items.reshape(groups, runs, -1).swapaxes(0, 1).ravel()
    order = np.arange(groups * runs, dtype=np.int32).reshape(groups, runs).T.ravel()
    return flattened(jnp.reshape(items, (order.size, -1)).at[order].get(mode="promise_in_bounds", unique_indices=True))


def scatter(array: jax.Array, starts: Any, values: jax.Array) -> jax.Array:
    """Of several runs, one that starts outside the array is left out. On the host the array changes in place."""
    if known(array, starts, values):
        if np.ndim(starts):
            inside = (starts >= 0) & (starts <= array.size - values.size // len(starts))
            starts, values = starts[inside], values.reshape(len(starts), -1)[inside]
        return assigned(array, _items(starts, values.shape[-1]), values.ravel())
    if jnp.ndim(starts) == 0:
        return lax.dynamic_update_slice(on_mesh(array), on_mesh(values), (starts,), allow_negative_indices=False)
    return lax.scatter(array, starts[:, None], values.reshape(len(starts), -1), _RUNS, mode="drop")


def row_of(rows: Any, index: Any) -> Any:
    """It stays in NumPy while it can."""
    if known(index):
        return rows[index]
    return lax.dynamic_index_in_dim(rows, index, keepdims=False, allow_negative_indices=False)


def with_row(rows: Any, index: Any, row: Any) -> Any:
    if not known(rows, index, row):
        rows, row = on_mesh(rows), on_mesh(row)
        return lax.dynamic_update_index_in_dim(rows, row, typed(index), 0, allow_negative_indices=False)
    changed = rows.copy()
    changed[index] = row
    return changed


def put_row(rows: Any, index: Any, row: Any) -> Any:
    """Like `with_row`, but in place on the host."""
    return assigned(rows, index, row) if known(rows, index, row) else with_row(rows, index, row)


def only_live(starts: Any, live: Any) -> Any:
    """Has a scatter leave out the runs with no live item, whose old contents could undo another run's write."""
    return starts if jnp.ndim(starts) == 0 else xp.where(live.reshape(len(starts), -1).any(1), starts, -1)


def greatest(values: Any, where: Any) -> jax.Array:
    """The greatest of some integers, or 0."""
    if known(values, where):
        return (values * where).max()
    return halved(jnp.maximum, jnp.where(where, values, np.int32(0))).max()


def halved(combine: Callable[[Any, Any], Any], values: jax.Array) -> jax.Array:
    """Shortens the last axis before a fold. On a CPU, XLA folds more than 32 at a time with a slow, unfused loop."""
    while 32 < values.shape[-1] <= 512 and values.shape[-1] % 2 == 0:
        values = combine(*jnp.split(values, 2, axis=-1))
    return values


def accumulate(array: jax.Array, starts: Any, values: jax.Array) -> jax.Array:
    """Adds the runs in. Unlike those of a scatter, they may overlap."""
    if jnp.ndim(starts) == 0:
        return scatter(array, starts, gather(array, starts, values.size) + values)
    return lax.scatter_add(array, starts[:, None], values.reshape(len(starts), -1), _RUNS, mode="drop")
