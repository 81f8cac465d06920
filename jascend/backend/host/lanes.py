"""A description's lane-wise arithmetic, as a function from the bytes that it reads to those that it writes."""

import contextlib
import functools
from collections.abc import Callable
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from jascend.backend.host.compiled_parts import compiled
from jascend.backend.host.numpy_lanes import LaneProgram, NotExact
from jascend.engine import tangents
from jascend.machine.access import Description
from jascend.machine.loaded_lanes import LoadedLanes
from jascend.machine.memory import cell_size
from jascend.machine.step import with_one_nan
from jascend.numerics import alu
from jascend.support.folding import typed
from jascend.support.records import flatten
from jascend.target import dtypes
from jascend.target.dtypes import DataType

OnBytes = Callable[[list[np.ndarray]], list[np.ndarray]]
Types = tuple[DataType, ...]
_AT_ONCE = 2048
"""The lanes of one call of XLA. With one length, each kind of arithmetic is compiled once."""
_TRACED_LANES = 7


def _each(results: Any) -> tuple[Any, ...]:
    return results if isinstance(results, tuple) else (results,)


def lane_function(description: Description, count: int) -> OnBytes:
    """For `count` lanes."""
    reads, writes = (tuple(a.tensor.dtype for a in group) for group in (description.reads, description.writes))
    leaves, shape = flatten(typed(description.scalars))
    scalars = [np.asarray(leaf, np.float32 if type(leaf) is float else None)[()] for leaf in leaves]
    program = _in_numpy(description.compute, reads, writes, shape, tuple(scalar.dtype for scalar in scalars))
    if program is None:
        return functools.partial(_by_xla, description.compute, reads, writes, shape.unflatten(scalars), count)
    function, sources = program.with_scalars(scalars), [dtype.numpy for dtype in reads]

    def on_bytes(operands: list[np.ndarray]) -> list[np.ndarray]:
        results = function([own.view(dtype) for own, dtype in zip(operands, sources, strict=False)])
        return [_as_written(result, count) for result in results]

    return on_bytes


def _as_written(values: Any, count: int) -> np.ndarray:
    """See `with_one_nan`."""
    if not values.shape:
        values = np.full(count, values)
    if (kind := values.dtype.kind) == "f" or (kind == "V" and values.itemsize > 1):
        # In NumPy's own floats, the greatest is a NaN if any is, and that is far quicker to find.
        top = values.item(values.argmax()) if values.itemsize == 4 else np.nan
        if top != top:
            values = np.where(values != values, values.dtype.type(np.nan), values)
    return values.view(np.uint8)


@functools.lru_cache(maxsize=1024)
def _in_numpy(compute: Any, reads: Types, writes: Types, shape: Any, scalars: tuple[Any, ...]) -> LaneProgram | None:
    if any(dtype.bitwidth == 64 or dtype in dtypes.COMPONENTS for dtype in (*reads, *writes)):
        return None

    def flat(arrays: Any, leaves: Any) -> Any:
        return _each(compute(*arrays, *shape.unflatten(leaves)))

    arrays = [jax.ShapeDtypeStruct((_TRACED_LANES,), dtype.numpy) for dtype in reads]
    traced = jax.make_jaxpr(flat)(arrays, [jax.ShapeDtypeStruct((), dtype) for dtype in scalars])
    if [aval.dtype.itemsize for aval in traced.out_avals] == [dtype.sizeof() for dtype in writes]:
        with contextlib.suppress(NotExact):
            return LaneProgram(traced, len(reads))
    return None


def _by_xla(compute: Any, reads: Types, writes: Types, scalars: Any, count: int, operands: Any) -> list[np.ndarray]:
    def cells(own: np.ndarray, dtype: DataType, first: int) -> np.ndarray:
        part = own[first * dtype.sizeof() : (first + _AT_ONCE) * dtype.sizeof()]
        return np.concatenate([part, np.zeros(_AT_ONCE * dtype.sizeof() - part.size, np.uint8)]).view(
            f"u{cell_size(dtype)}"
        )

    parts = [
        _on_cells(
            compute,
            reads,
            writes,
            [cells(*pair, first) for pair in zip(operands, reads, strict=True)],
            scalars,
            np.int32(0),
        )
        for first in range(0, count, _AT_ONCE)
    ]
    joined = (np.concatenate(own).view(np.uint8) for own in zip(*parts, strict=True))
    return [own[: count * dtype.sizeof()] for own, dtype in zip(joined, writes, strict=True)]


@compiled(0, 1, 2)
def _on_cells(compute: Any, reads: Types, writes: Types, cells: Any, scalars: Any, token: Any) -> list[Any]:
    scalars = jax.tree.map(lambda x: tangents.hidden(x, token) if alu.is_float_array(x) else x, scalars)
    values = (LoadedLanes(own, None, dtype, None).values for own, dtype in zip(cells, reads, strict=True))

    def packed(result: Any, dtype: DataType) -> Any:
        lanes = jax.tree.map(lambda own: jnp.broadcast_to(own, _AT_ONCE), result)
        return with_one_nan(LoadedLanes.of(lanes, dtype, None), result).cells

    return [packed(*pair) for pair in zip(_each(compute(*values, *scalars)), writes, strict=True)]
