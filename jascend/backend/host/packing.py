"""A tree of small arrays in one buffer of words. A call of XLA costs several microseconds for each array."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import jax.numpy as jnp
import numpy as np
from jax import lax

from jascend.machine.memory import regroup
from jascend.support.folding import typed
from jascend.support.records import flatten
from jascend.support.unknown import Deferred


class _Field(NamedTuple):
    shape: tuple[int, ...]
    dtype: np.dtype
    start: int
    end: int
    """In bytes."""


class Layout(NamedTuple):
    tree: Any
    fields: tuple[_Field, ...]

    @property
    def words(self) -> int:
        return math.ceil(self.fields[-1].end / 4) if self.fields else 0

    def put(self, buffer: np.ndarray, number: int, leaf: Any) -> None:
        shape, dtype, start, _ = self.fields[number]
        np.ndarray(shape, dtype, buffer, start)[...] = leaf

    def packed(self, leaves: Sequence[Any]) -> np.ndarray:
        """`Deferred` leaves are left to be put in later."""
        buffer = np.zeros(self.words, np.uint32)
        for number, leaf in enumerate(leaves):
            if not isinstance(leaf, Deferred):
                self.put(buffer, number, leaf)
        return buffer

    def unpacked(self, buffer: np.ndarray) -> Any:
        return self.tree.unflatten(
            [np.ndarray(shape, dtype, buffer, start)[()] for shape, dtype, start, _ in self.fields]
        )

    def packed_in_jax(self, leaves: Sequence[Any]) -> Any:
        def words(leaf: Any) -> Any:
            leaf = jnp.ravel(leaf)
            leaf = leaf.astype(np.uint8) if leaf.dtype == bool else leaf
            cells = lax.bitcast_convert_type(leaf, np.dtype(f"u{min(leaf.dtype.itemsize, 4)}")).ravel()
            return regroup(jnp.pad(cells, (0, -cells.size % (4 // cells.dtype.itemsize))), 4)

        return jnp.concatenate([jnp.zeros(0, np.uint32), *map(words, leaves)])

    def unpacked_in_jax(self, buffer: Any) -> Any:
        def leaf(shape: tuple[int, ...], dtype: np.dtype, start: int, end: int) -> Any:
            size = min(dtype.itemsize, 4)
            cells = regroup(buffer[start // 4 : math.ceil(end / 4)], size)[: (end - start) // size]
            cells = cells.reshape((*shape, 2) if dtype.itemsize == 8 else shape)
            return cells != 0 if dtype.kind == "b" else lax.bitcast_convert_type(cells, dtype)

        return self.tree.unflatten([leaf(*field) for field in self.fields])


def laid_out(tree: Any) -> tuple[list[Any], Layout]:
    """The leaves, and where each goes."""
    leaves, shape = flatten(typed(tree))
    leaves = [np.float32(leaf) if type(leaf) is float else typed(leaf) for leaf in leaves]
    fields, start = [], 0
    for leaf in leaves:
        # NumPy's own counts and indices have 64 bits, and a kernel's are `Wide`.
        dtype = np.dtype(np.int32) if leaf.dtype == np.int64 else leaf.dtype
        fields.append(_Field(leaf.shape, dtype, start, end := start + math.prod(leaf.shape) * dtype.itemsize))
        start = end + -end % 4
    return leaves, Layout(shape, tuple(fields))
