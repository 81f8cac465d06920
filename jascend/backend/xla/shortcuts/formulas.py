"""What an elementwise kernel computes, as a formula for each output, and that formula over whole arrays."""

import dataclasses
from collections.abc import Callable, Iterator, Mapping
from typing import Any

import jax.numpy as jnp
import numpy as np

from jascend.machine.bit_tangents import WORD
from jascend.machine.held_step import computed
from jascend.machine.loaded_lanes import LoadedLanes
from jascend.machine.memory import Memory, at_least, cell_size, regroup
from jascend.support.folding import Int
from jascend.target.dtypes import DataType


@dataclasses.dataclass(frozen=True, eq=False)
class Formula:
    """Element `i` of a `memory`, or what `compute` makes of element `i` of each source. With neither, a scalar."""

    number: int
    dtype: DataType
    memory: str | None = None
    compute: Callable[..., Any] | None = None
    sources: tuple[tuple["Formula", DataType], ...] = ()
    """Each with the type that it is read as."""
    scalars: tuple[Any, ...] = ()

    def parts(self) -> Iterator["Formula"]:
        """Itself and all that it is made of, each once, with sources before their users."""
        found, pending = {self.number: self}, [self]
        while pending:
            fresh = {own.number: own for own, _ in pending.pop().sources if own.number not in found}
            found |= fresh
            pending += fresh.values()
        return (found[number] for number in sorted(found))

    @property
    def memories(self) -> set[str]:
        return {part.memory for part in self.parts() if part.memory}


def _resized(array: Any, size: int) -> Any:
    return at_least(array, size)[:size]


def _lanes_of(memory: Memory, dtype: DataType, count: int) -> LoadedLanes:
    size, layout = count * dtype.sizeof(), memory.layout
    cells = _resized(regroup(memory.bits, cell_size(dtype)), size // cell_size(dtype))
    return LoadedLanes(cells, layout and _resized(memory.plane, layout.slots(size)), dtype, layout)


def applied(formula: Formula, name: str, low: Int, high: Int, memories: Mapping[str, Memory], token: Int) -> Memory:
    """The memory of this name, with the formula's values in its elements from `low` up to `high`."""
    target, layout = memories[name], memories[name].layout
    count = -(-target.bits.nbytes // (WORD * formula.dtype.sizeof())) * WORD
    index = jnp.arange(count, dtype=np.int32)
    live, lanes = (index >= low) & (index < high), dict[Formula, LoadedLanes]()
    for part in formula.parts():
        if part.memory is not None:
            lanes[part] = _lanes_of(memories[part.memory], part.dtype, count)
        elif part.compute is None:
            lanes[part] = LoadedLanes.of(part.scalars[0], part.dtype, layout, count)
        else:
            operands = [_apart(lanes[own].viewed(dtype), own, token) for own, dtype in part.sources]
            (lanes[part],) = computed(part.compute, operands, (part.dtype,), part.scalars, live, token, layout)
    new = lanes[formula].where(live, _lanes_of(target, formula.dtype, count))
    bits = regroup(new.cells, target.bits.dtype.itemsize)[: target.bits.size]
    return target.replace(bits=bits, plane=layout and new.slots[: target.plane.size])


def _apart(lanes: LoadedLanes, formula: Formula, token: Int) -> LoadedLanes:
    """Keeps XLA from merging the rounding of one instruction with the next."""
    if formula.memory is not None:
        return lanes
    return lanes.replace(cells=lanes.cells ^ jnp.asarray(token).astype(lanes.cells.dtype))
