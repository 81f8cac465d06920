"""A list of arrays as one argument. They lie in one memory, each where an allocator would put it."""

import dataclasses
import functools
import itertools
import math
from collections.abc import Sequence
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from jascend.machine.arrays import Empty, Owed
from jascend.machine.patterns.matrices import round_up
from jascend.machine.tensor import PERIOD
from jascend.numerics.wide import Wide, wide
from jascend.support.errors import ContractError

_MOST_TENSORS = 1024


@dataclasses.dataclass(frozen=True)
class ListLayout:
    shapes: tuple[tuple[int, ...], ...]
    item_size: int

    @functools.cached_property
    def spans(self) -> list[tuple[int, int]]:
        """The first byte of each array, and its length."""
        lengths = [math.prod(shape) * self.item_size for shape in self.shapes]
        starts = itertools.accumulate((round_up(length, PERIOD) for length in lengths), initial=0)
        return list(zip(starts, lengths, strict=False))

    def split(self, whole: Any) -> list[Any]:
        def part(first: int, shape: tuple[int, ...]) -> Any:
            return jax.tree.map(lambda own: own[first : first + math.prod(shape)].reshape(shape), whole)

        return [part(start // self.item_size, shape) for (start, _), shape in zip(self.spans, self.shapes, strict=True)]


def is_list(value: Any) -> bool:
    kinds = jax.Array | np.ndarray | Wide | Empty | jax.ShapeDtypeStruct
    return isinstance(value, list | tuple) and bool(value) and all(isinstance(own, kinds) for own in value)


def joined(name: str, arrays: Sequence[Any]) -> tuple[Any, ListLayout]:
    if len(arrays) > _MOST_TENSORS:
        raise ContractError(f"{name} has {len(arrays):,} arrays, and the limit is {_MOST_TENSORS:,}. Split it.")
    if len(dtypes := {own.dtype.name for own in arrays}) > 1:
        raise ContractError(f"The arrays of {name} must have one dtype, but have {' and '.join(sorted(dtypes))}.")
    if len({type(own) if isinstance(own, Empty | jax.ShapeDtypeStruct) else None for own in arrays}) > 1:
        raise ContractError(f"Either all the arrays of {name} must have data, or all be empty, or all be shapes.")
    layout = ListLayout(tuple(tuple(own.shape) for own in arrays), (first := arrays[0]).dtype.itemsize)
    shape = (sum(layout.spans[-1]) // layout.item_size,)
    if isinstance(first, Owed):
        return first.replace(shape=shape, debt=first.debt._replace(spans=tuple(layout.spans))), layout
    if isinstance(first, Empty):
        return first.replace(shape=shape), layout
    if isinstance(first, jax.ShapeDtypeStruct):
        return jax.ShapeDtypeStruct(shape, first.dtype), layout
    if any(isinstance(own, Wide) for own in arrays):
        arrays = [own if isinstance(own, Wide) else wide(own) for own in arrays]
    gaps = [-length % PERIOD // layout.item_size for _, length in layout.spans[:-1]]

    def end_to_end(*each: Any) -> Any:
        xp = np if all(isinstance(own, np.ndarray) for own in each) else jnp
        return xp.concatenate([xp.pad(own.ravel(), (0, gap)) for own, gap in zip(each, [*gaps, 0], strict=True)])

    return jax.tree.map(end_to_end, *arrays), layout
