"""How tangents lie in the float plane beside a memory's bits."""

import dataclasses
import enum
import functools
import operator
from collections.abc import Iterable
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from jascend.engine.tangents import poison
from jascend.numerics import alu
from jascend.numerics.wide import Wide
from jascend.support.errors import ContractError
from jascend.support.folding import floor_div
from jascend.target import dtypes
from jascend.target.dtypes import DataType

_ALIKE = {dtypes.bfloat16, dtypes.float32}
"""The first is the upper half of the second."""


class Form(enum.Enum):
    """How a float's magnitude lies in its bits. In all but the first, its slot has the magnitude's tangent."""

    PLAIN, INVERTED, DOUBLED = range(3)


def _has_tangents(dtype: DataType) -> bool:
    # e8m0 has no zero and no sign, so it cannot hold a derivative.
    return dtype.is_float() and not alu.is_paired(dtype) and dtype != dtypes.float8_e8m0fnu


@dataclasses.dataclass(frozen=True)
class TangentLayout:
    """Every `grain` bytes have a slot for each float type.

    An element's tangent is in the last slot of its own type, beside its sign and exponent, and NaN is in the others. So
    a copy through any view moves tangents along, and bytes that are read back as another float have NaN.
    """

    grain: int
    floats: tuple[DataType, ...]
    forms: tuple[Form, ...] = (Form.PLAIN,)
    """Each has slots of its own."""

    @classmethod
    def of(cls, types: Iterable[DataType], forms: Iterable[Form] = ()) -> "TangentLayout | None":
        types = {dtypes.COMPONENTS.get(dtype, dtype) for dtype in types}
        floats = tuple(dtype for dtype in dtypes.ELEMENT_TYPES if dtype in types and _has_tangents(dtype))
        return cls(min(4, *(dtype.sizeof() for dtype in types)), floats, (Form.PLAIN, *forms)) if floats else None

    @property
    def kinds(self) -> list[tuple[DataType, Form]]:
        """Of the slots of one grain."""
        return [(dtype, form) for dtype in self.floats for form in self.forms]

    @property
    def dtype(self) -> Any:
        return np.float64 if dtypes.float64 in self.floats else np.float32

    def slots(self, size: Any) -> Any:
        """How many slots this many bytes have."""
        return floor_div(size, self.grain) * len(self.kinds)

    def require(self, dtype: DataType) -> None:
        dtype = dtypes.COMPONENTS.get(dtype, dtype)
        if dtype.sizeof() < self.grain or (_has_tangents(dtype) and dtype not in self.floats):
            raise ContractError(f"To differentiate through {dtype} here, pass dtypes=[asc.{dtype}] to State.create.")

    def spread(self, values: Any, dtype: DataType) -> jax.Array:
        """The slots of these elements."""
        if dtype not in self.floats or isinstance(values, Wide):
            return jnp.zeros(values.size * self.slots(dtype.sizeof()), self.dtype)
        grains, slot = values.astype(self.dtype).reshape(-1, 1), self.kinds.index((dtype, Form.PLAIN))
        if (lower := dtype.sizeof() // self.grain - 1) > 0:
            grains = jnp.concatenate([poison(grains)] * lower + [grains], axis=1)
        return jnp.pad(grains.reshape(-1, 1), ((0, 0), (slot, len(self.kinds) - slot - 1))).ravel()

    def pick(self, slots: jax.Array, dtype: DataType) -> jax.Array:
        """The tangents of these bytes, read as floats of this type."""
        grid = slots.reshape(-1, dtype.sizeof() // self.grain, len(self.kinds))
        is_foreign, parts = np.ones((1, *grid.shape[1:]), bool), []
        for alike in (own for own in self.floats if own == dtype or {own, dtype} == _ALIKE):
            slot = self.kinds.index((alike, Form.PLAIN))
            is_foreign[0, -(alike.sizeof() // self.grain) :, slot] = False
            parts.append(grid[:, -1, slot])
        if is_foreign.any():
            parts.append(poison(jnp.where(is_foreign, grid, 0)).sum((1, 2)))
        return functools.reduce(operator.add, parts).astype(dtype.numpy)

    def residue(self, slots: jax.Array, count: int, only: DataType | None = None) -> jax.Array:
        """For each of `count` equal parts, a number whose derivative is NaN if any float there has a tangent."""
        counts = np.array([[only in (None, dtype) for dtype, _ in self.kinds]])
        return poison(jnp.where(counts, slots.reshape(-1, len(self.kinds)), 0)).reshape(count, -1).sum(1)

    def poisoned(self, residues: jax.Array, dtype: DataType) -> jax.Array:
        """The slots of elements that were made of floats' bits in a way that has no known slope."""
        is_plain = np.tile([form == Form.PLAIN for _, form in self.kinds], dtype.sizeof() // self.grain)
        return jnp.where(is_plain[None, :], residues.astype(self.dtype)[:, None], 0).ravel()
