"""Elements between a load and a store."""

from collections.abc import Callable
from typing import Any

import jax
import jax.numpy as jnp

from jascend.engine import tangents
from jascend.machine.memory import cell_size, from_cells, regroup, stretch, to_cells
from jascend.machine.tangent_memory import TangentLayout
from jascend.numerics import alu
from jascend.support.folding import surely
from jascend.support.records import Record, static
from jascend.target.dtypes import COMPONENTS, DataType


class Complex(Record):
    real: Any
    imag: Any


class LoadedLanes(Record):
    """Bits, with their slots of the tangent plane if there is one. Rearranging them changes neither."""

    cells: jax.Array
    slots: Any
    dtype: DataType = static()
    layout: TangentLayout | None = static()

    @staticmethod
    def of(values: Any, dtype: DataType, layout: TangentLayout | None, count: int | None = None) -> "LoadedLanes":
        """With `count`, `values` may be one scalar."""
        if count is not None:
            values = jax.tree.map(lambda part: jnp.broadcast_to(part, count), values)
        if isinstance(values, Complex):
            parts = jnp.stack([values.real, values.imag], axis=-1).ravel()
            return LoadedLanes.of(parts, COMPONENTS[dtype], layout).viewed(dtype)
        return LoadedLanes(to_cells(values), layout and layout.spread(values, dtype), dtype, layout)

    @property
    def count(self) -> int:
        return self.cells.nbytes // self.dtype.sizeof()

    @property
    def values(self) -> Any:
        if self.dtype in COMPONENTS:
            parts = self.viewed(COMPONENTS[self.dtype]).values
            return Complex(parts[0::2], parts[1::2])
        values = from_cells(self.cells, self.dtype, paired=alu.is_paired(self.dtype))
        if self.layout and self.dtype in self.layout.floats:
            return tangents.attach(values, self.layout.pick(self.slots, self.dtype))
        return values

    def unread(self) -> "LoadedLanes":
        """As many elements that could not be read: 0xFF bytes, like fresh memory."""
        blank = jax.tree.map(jnp.zeros_like, self)
        return blank.replace(cells=~blank.cells)

    def viewed(self, dtype: DataType) -> "LoadedLanes":
        return self.replace(cells=regroup(self.cells, cell_size(dtype)), dtype=dtype)

    def rearranged(self, function: Callable[..., jax.Array], *others: "LoadedLanes") -> "LoadedLanes":
        """`function` takes an array for these lanes and for each of the others. Their first axis is the element."""
        parts = (self, *others)

        def apply(*arrays: jax.Array) -> jax.Array:
            return function(*(a.reshape(p.count, -1) for a, p in zip(arrays, parts, strict=True))).ravel()

        return jax.tree.map(apply, *parts)

    def where(self, keep: Any, other: "LoadedLanes") -> "LoadedLanes":
        if surely(keep.all()):
            return self
        return jax.tree.map(lambda own, others: jnp.where(stretch(keep, own.size), own, others), self, other)
