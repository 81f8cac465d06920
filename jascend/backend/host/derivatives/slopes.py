"""The linear maps of a tape. JAX derives each from what the compiled tier differentiates, once for its kind."""

import dataclasses
import math
from collections.abc import Callable, Hashable, Sequence
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from jascend.backend.host.compiled_parts import CompiledPart
from jascend.backend.host.derivatives.tape import Slope
from jascend.backend.host.lanes import AT_ONCE, Types, types_of
from jascend.engine import tangents
from jascend.ir.operations import Operation
from jascend.machine.access import Description, Job
from jascend.machine.differentiable_transfer import differentiable_transfer
from jascend.machine.held_step import computed
from jascend.machine.loaded_lanes import LoadedLanes
from jascend.machine.memory import Memory, cell_size, regroup
from jascend.machine.tangent_memory import TangentLayout
from jascend.numerics import alu
from jascend.support.records import flatten
from jascend.support.unknown import Moving
from jascend.target.dtypes import DataType

Smooth = Callable[[Any, Any, Any, list[Any]], list[Any]]
"""Takes what is static, scalars, bits, and planes of which only the tangents count. Returns such planes."""


def moving_in(tree: Any) -> list[Moving]:
    return [leaf for leaf in jax.tree.leaves(tree) if isinstance(leaf, Moving)]


def plain(tree: Any) -> Any:
    return jax.tree.map(lambda leaf: leaf.value if isinstance(leaf, Moving) else leaf, tree)


def _applied(kind: Any, small: Any, large: Any) -> tuple[None, Any]:
    (function, static, moving, sizes, transposed), (bits, vectors) = kind, large
    leaves, tree = flatten(small)

    def smooth(shadows: list[Any]) -> list[Any]:
        own = list(leaves)
        for place, shadow in zip(moving, shadows, strict=False):
            own[place] = tangents.attach(own[place], shadow.reshape(own[place].shape).astype(own[place].dtype))
        results = function(static, tree.unflatten(own), bits, shadows[len(moving) :])
        return [jnp.ravel(result).astype(vectors[0].dtype) for result in results]

    zeros = [jnp.zeros(size, vectors[0].dtype) for size in sizes]
    return None, jax.vjp(smooth, zeros)[1](vectors)[0] if transposed else jax.jvp(smooth, (zeros,), (vectors,))[1]


class _Derived:
    """The slope of a `Smooth`. Its first sources are the scalars that are `Moving`, and then come its planes."""

    def __init__(self, function: Smooth, static: Hashable, small: Any, sizes: Sequence[int]) -> None:
        moving = {place: leaf for place, leaf in enumerate(jax.tree.leaves(small)) if isinstance(leaf, Moving)}
        self.scalars, self._small = len(moving), plain(small) if moving else small
        self._kind = function, static, tuple(moving), (*(leaf.value.size for leaf in moving.values()), *sizes)

    def at(self, bits: list[np.ndarray], vectors: list[np.ndarray], transposed: bool) -> list[np.ndarray]:
        return CompiledPart(_applied, (*self._kind, transposed), self._small, (bits, vectors))([*bits, *vectors])[1]


def _padded(array: np.ndarray, size: int) -> np.ndarray:
    return array if array.size == size else np.concatenate([array, np.zeros(size - array.size, array.dtype)])


@dataclasses.dataclass(frozen=True)
class _LaneWise:
    """One whose lanes go in batches of one length, so that their number is no part of its kind."""

    function: Smooth
    static: Hashable
    scalars: Any
    operands: list[np.ndarray]
    """Their bytes."""
    count: int
    sources: list[int]
    targets: list[int]
    """The slots that a lane has in each."""

    def __call__(self, vectors: list[np.ndarray], transposed: bool) -> list[np.ndarray]:
        given, wanted = (self.targets, self.sources) if transposed else (self.sources, self.targets)
        scalars, batches = len(moving_in(self.scalars)), []

        def batch(array: np.ndarray, width: int, first: int) -> np.ndarray:
            return _padded(array[first * width : (first + AT_ONCE) * width], AT_ONCE * width)

        for first in range(0, self.count, AT_ONCE):
            small = self.scalars, np.int32(self.count - first), np.int32(0)
            derived = _Derived(self.function, self.static, small, [AT_ONCE * width for width in self.sources])
            bits = [batch(own, own.size // self.count, first) for own in self.operands]
            lanes = [batch(*pair, first) for pair in zip(vectors[len(vectors) - len(given) :], given, strict=True)]
            batches.append(derived.at(bits, lanes if transposed else vectors[:scalars] + lanes, transposed))
        columns, summed = list(zip(*batches, strict=True)), scalars * transposed
        lanes = [np.concatenate(own)[: self.count * width] for own, width in zip(columns[summed:], wanted, strict=True)]
        return [np.sum(own, axis=0) for own in columns[:summed]] + lanes


def _arithmetic(kind: tuple[TangentLayout, Any, Types, Types], small: Any, bits: Any, planes: list[Any]) -> list[Any]:
    (layout, compute, reads, writes), (scalars, count, token) = kind, small
    operands = [
        LoadedLanes(regroup(cells, cell_size(dtype)), slots, dtype, layout)
        for cells, slots, dtype in zip(bits, planes, reads, strict=True)
    ]
    live = np.arange(AT_ONCE, dtype=np.int32) < count
    return [own.slots for own in computed(compute, operands, writes, scalars, live, token, layout)]


def of_arithmetic(layout: TangentLayout, description: Description, operands: list[np.ndarray], count: int) -> Slope:
    """Of lane-wise arithmetic on the bytes of `count` lanes, of which some are floats."""
    reads, writes = types_of(description)
    widths = ([layout.slots(dtype.sizeof()) for dtype in types] for types in (reads, writes))
    kind = layout, description.compute, reads, writes
    return _LaneWise(_arithmetic, kind, description.scalars, operands, count, *widths)


def _spread(kind: tuple[TangentLayout, DataType], _: Any, __: Any, planes: list[Any]) -> list[Any]:
    return [kind[0].spread(planes[0], kind[1])]


def _pick(kind: tuple[TangentLayout, DataType], _: Any, __: Any, planes: list[Any]) -> list[Any]:
    return [kind[0].pick(planes[0], kind[1])]


def spreading(layout: TangentLayout, dtype: DataType, count: int) -> Slope | None:
    """From the tangents of `count` floats to their slots. None if those are the same."""
    width = layout.slots(dtype.sizeof())
    return None if width == 1 else _LaneWise(_spread, (layout, dtype), (), [], count, [1], [width])


def picking(layout: TangentLayout, dtype: DataType, count: int) -> Slope | None:
    width = layout.slots(dtype.sizeof())
    return None if width == 1 else _LaneWise(_pick, (layout, dtype), (), [], count, [width], [1])


def repeating(count: int) -> Slope:
    return lambda own, transposed: [own[0].reshape(count, -1).sum(0) if transposed else np.tile(own[0], count)]


def _computed(operation: Operation, operands: Any, _: Any, __: Any) -> list[Any]:
    return [operation(*operands)]


def of_operation(operation: Operation, operands: Sequence[Any]) -> Slope:
    """Of the scalar unit's arithmetic."""
    pairs = zip(operands, operation.operand_types, strict=True)
    typed = [own if isinstance(own, Moving) or dtype is None else alu.materialize(own, dtype) for own, dtype in pairs]
    derived = _Derived(_computed, operation, typed, ())
    return lambda vectors, transposed: derived.at([], vectors, transposed)


def _carried_out(kind: tuple[TangentLayout, int | None, Any, Any], small: Any, bits: Any, planes: list[Any]) -> Any:
    (layout, most, names, written), (job, token) = kind, small
    memories = {name: Memory(own, plane, layout) for name, own, plane in zip(names, bits, planes, strict=True)}
    progress = differentiable_transfer(job, memories, token, most)
    carried = filter(is_float, jax.tree.leaves(progress.carry))
    return [*(progress.memories[name].plane for name in written), *carried]


def is_float(leaf: Any) -> bool:
    return isinstance(leaf, np.ndarray | np.generic | jax.Array) and jnp.issubdtype(leaf.dtype, jnp.floating)


@dataclasses.dataclass(frozen=True)
class Excerpt:
    """What a job can reach of an array of `size` bytes. Its slope takes and gives the slots of just those."""

    size: int
    start: int
    bytes: np.ndarray

    def placed(self, values: np.ndarray, per_byte: float) -> np.ndarray:
        array = np.zeros(int(self.size * per_byte), values.dtype)
        array[int(self.start * per_byte) :][: values.size] = values
        return array


def of_job(
    layout: TangentLayout, job: Job, most: int | None, excerpts: dict[str, Excerpt], written: list[str]
) -> Slope:
    """Of any job. After the memories that are `written`, its targets are the floats of its last carry."""
    # A bound is part of a kind, so there are few.
    kind = layout, most and 4 ** math.ceil(math.log(most, 4)), tuple(excerpts), tuple(written)
    derived = _Derived(_carried_out, kind, (job, np.int32(0)), [layout.slots(own.size) for own in excerpts.values()])
    per_byte = len(layout.kinds) / layout.grain

    def slope(vectors: list[np.ndarray], transposed: bool) -> list[np.ndarray]:
        sources, targets = [None] * derived.scalars + list(excerpts.values()), list(map(excerpts.get, written))
        given, wanted = (dict(enumerate(own)) for own in ((targets, sources) if transposed else (sources, targets)))
        vectors = [
            own.placed(vector, per_byte) if (own := given.get(n)) else vector for n, vector in enumerate(vectors)
        ]
        bits = [own.placed(own.bytes, 1).view(np.uint32) for own in excerpts.values()]
        return [
            vector[layout.slots(own.start) :][: layout.slots(own.bytes.size)] if (own := wanted.get(n)) else vector
            for n, vector in enumerate(derived.at(bits, vectors, transposed))
        ]

    return slope
