"""How tangents lie in the float plane beside a memory's bits."""

import dataclasses
from collections.abc import Iterable
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from jascend.lowering.folding import floor_div
from jascend.machine import alu, dtypes
from jascend.machine.contracts import ContractError
from jascend.machine.dtypes import DataType
from jascend.machine.wide import Wide


def _has_tangents(dtype: DataType) -> bool:
    # e8m0 has no zero and no sign, so it cannot hold a derivative.
    return dtype.is_float() and not alu.is_paired(dtype) and dtype != dtypes.float8_e8m0fnu


@dataclasses.dataclass(frozen=True)
class PlaneLayout:
    """Every `grain` bytes have a slot for each float type.

    An element's tangent is in its first slot of its own type. So a copy through any view moves tangents along, and
    floats read back as another type have none, as after `bitcast_convert_type`.
    """

    grain: int
    floats: tuple[DataType, ...]

    @classmethod
    def of(cls, types: Iterable[DataType]) -> "PlaneLayout | None":
        types = {dtypes.COMPONENTS.get(dtype, dtype) for dtype in types}
        floats = tuple(dtype for dtype in dtypes.ELEMENT_TYPES if dtype in types and _has_tangents(dtype))
        return cls(min(4, *(dtype.sizeof() for dtype in types)), floats) if floats else None

    @property
    def dtype(self) -> Any:
        return np.float64 if dtypes.float64 in self.floats else np.float32

    def slots(self, size: Any) -> Any:
        """How many slots this many bytes have."""
        return floor_div(size, self.grain) * len(self.floats)

    def require(self, dtype: DataType) -> None:
        dtype = dtypes.COMPONENTS.get(dtype, dtype)
        if dtype.sizeof() < self.grain or (_has_tangents(dtype) and dtype not in self.floats):
            raise ContractError(f"To differentiate through {dtype} here, pass dtypes=[asc.{dtype}] to State.create.")

    def spread(self, values: Any, dtype: DataType) -> jax.Array:
        """The slots of these elements."""
        per_element = self.slots(dtype.sizeof())
        if dtype not in self.floats or isinstance(values, Wide):
            return jnp.zeros(values.size * per_element, self.dtype)
        slot = self.floats.index(dtype)
        return jnp.pad(values.astype(self.dtype).reshape(-1, 1), ((0, 0), (slot, per_element - slot - 1))).ravel()

    def pick(self, slots: jax.Array, dtype: DataType) -> jax.Array:
        return slots.reshape(-1, self.slots(dtype.sizeof()))[:, self.floats.index(dtype)].astype(dtype.numpy)
