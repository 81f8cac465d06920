"""A description's lane-wise arithmetic, as a function from the bytes that it reads to those that it writes."""

import contextlib
import functools
import math
from collections.abc import Callable
from typing import Any

import jax
import numpy as np

from jascend.backend.host.compiled_parts import CompiledPart
from jascend.backend.host.numpy_lanes import LaneProgram, NotExact
from jascend.backend.host.packing import Layout, laid_out
from jascend.machine.access import Description
from jascend.machine.loaded_lanes import LoadedLanes
from jascend.machine.memory import cell_size
from jascend.machine.step import with_one_nan
from jascend.numerics import alu
from jascend.support.unknown import Deferred
from jascend.target import dtypes
from jascend.target.dtypes import DataType

Operands = list[np.ndarray]
OnBytes = Callable[[Operands, Any], Operands]
"""It also takes the slots of a replay, for scalars that are `Deferred`."""
Types = tuple[DataType, ...]
AT_ONCE = 2048
"""The lanes of one call of XLA. With one length, each kind of arithmetic is compiled once."""
_TRACED_LANES = 7


def _each(results: Any) -> tuple[Any, ...]:
    return results if isinstance(results, tuple) else (results,)


def types_of(description: Description) -> tuple[Types, Types]:
    """Those that it reads, and those that it writes."""
    reads, writes = (tuple(own.tensor.dtype for own in group) for group in (description.reads, description.writes))
    return reads, writes


def lane_function(description: Description, count: int) -> OnBytes:
    """For `count` lanes."""
    reads, writes = types_of(description)
    leaves, layout = laid_out(description.scalars)
    if (program := _in_numpy(description.compute, reads, writes, layout)) is None:
        return _by_xla(description, reads, writes, count)
    scalars = [
        leaf if isinstance(leaf, Deferred) else np.asarray(leaf, own.dtype)[()]
        for leaf, own in zip(leaves, layout.fields, strict=True)
    ]
    sources = tuple(dtype.numpy for dtype in reads)
    if not any(isinstance(leaf, Deferred) for leaf in leaves):
        return functools.partial(_on_bytes, program.with_scalars(scalars), sources, count)

    def with_slots(operands: Operands, slots: Any) -> Operands:
        function = program.with_scalars([x.value(slots) if isinstance(x, Deferred) else x for x in scalars])
        return _on_bytes(function, sources, count, operands, slots)

    return with_slots


def _on_bytes(function: Any, sources: tuple[np.dtype, ...], count: int, operands: Operands, _: Any) -> Operands:
    results = function([own.view(dtype) for own, dtype in zip(operands, sources, strict=False)])
    return [_as_written(result, count) for result in results]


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
def _in_numpy(compute: Any, reads: Types, writes: Types, scalars: Layout) -> LaneProgram | None:
    if any(dtype.bitwidth == 64 or dtype in dtypes.COMPONENTS for dtype in (*reads, *writes)) or any(
        own.shape for own in scalars.fields
    ):
        return None

    def flat(arrays: Any, leaves: Any) -> Any:
        return _each(compute(*arrays, *scalars.tree.unflatten(leaves)))

    arrays = [jax.ShapeDtypeStruct((_TRACED_LANES,), dtype.numpy) for dtype in reads]
    traced = jax.make_jaxpr(flat)(arrays, [jax.ShapeDtypeStruct(own.shape, own.dtype) for own in scalars.fields])
    if [aval.dtype.itemsize for aval in traced.out_avals] == [dtype.sizeof() for dtype in writes]:
        with contextlib.suppress(NotExact):
            return LaneProgram(traced, len(reads))
    return None


def _by_xla(description: Description, reads: Types, writes: Types, count: int) -> OnBytes:
    buffers = [np.zeros(AT_ONCE * dtype.sizeof(), np.uint8) for dtype in reads]
    cells = [own.view(f"u{cell_size(dtype)}") for own, dtype in zip(buffers, reads, strict=True)]
    part = CompiledPart(_on_cells, (description.compute, reads, writes), (description.scalars, 0), cells)

    def on_bytes(operands: Operands, slots: Any) -> Operands:
        results = []
        for number in range(math.ceil(count / AT_ONCE)):
            for buffer, operand in zip(buffers, operands, strict=True):
                own = operand[number * buffer.size : (number + 1) * buffer.size]
                buffer[: own.size] = own
            results.append(part(cells, slots)[1])
        joined = (np.concatenate(own).view(np.uint8) for own in zip(*results, strict=True))
        return [own[: count * dtype.sizeof()] for own, dtype in zip(joined, writes, strict=True)]

    return on_bytes


def _on_cells(kind: tuple[Any, Types, Types], small: Any, cells: Any) -> tuple[None, list[Any]]:
    (compute, reads, writes), (scalars, token) = kind, small
    scalars = alu.hiding_floats(scalars, token)
    values = (LoadedLanes(own, None, dtype, None).values for own, dtype in zip(cells, reads, strict=True))

    def packed(result: Any, dtype: DataType) -> Any:
        return with_one_nan(LoadedLanes.of(result, dtype, None, AT_ONCE), result).cells

    return None, [packed(*pair) for pair in zip(_each(compute(*values, *scalars)), writes, strict=True)]
