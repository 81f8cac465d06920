"""The arithmetic of reductions. Each function folds the last axis of its values."""

from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax

from jascend.engine import tangents
from jascend.engine.windows import halved
from jascend.isa.vector.unit import Unit
from jascend.numerics import alu, gradual, underflow
from jascend.numerics.integers import select, zeros_like
from jascend.numerics.wide import Wide
from jascend.support.records import Record

_LOWEST = np.int32(-(2**31))


def live_or_zero(values: Any, live: Any) -> Any:
    return select(live, values, zeros_like(values))


def add(unit: Unit, a: Any, b: Any) -> Any:
    """One node of a sum, rounded to the operands' type."""
    return _rounded(unit, gradual.add(a, b))


def _rounded(unit: Unit, total: Any) -> Any:
    return unit.rounded(total) if total.dtype.itemsize < 4 else total


def tree_sum(unit: Unit, values: Any) -> Any:
    """A balanced tree of neighbours. The length is a power of two."""
    nodes = values
    while nodes.shape[-1] > 1:
        pairs = jax.tree.map(lambda lanes: lanes.reshape(*lanes.shape[:-1], -1, 2), nodes)
        left, right = (jax.tree.map(lambda lanes, side=side: lanes[..., side], pairs) for side in (0, 1))
        nodes = _rounded(unit, left + right)
    total = jax.tree.map(lambda lanes: lanes[..., 0], nodes)
    return gradual.mended(total, underflow.mend_tree, values) if values.dtype == np.float32 else total


class Extreme(Record):
    """The greatest or the least of some lanes."""

    keys: tuple[Any, ...]
    """int32, most significant first. The winner has the largest, and NaN beats all."""
    index: Any
    is_found: Any
    """Whether any lane was live."""
    ties: Any
    """How many lanes have the winning value."""
    total: Any
    """Their sum as float32, of which only the derivatives count: lanes that tie share them equally."""

    def merged(self, later: "Extreme") -> "Extreme":
        beats, level = jnp.logical_not(self.is_found), self.is_found
        for ours, theirs in zip(self.keys, later.keys, strict=True):
            beats, level = beats | level & (theirs > ours), level & (theirs == ours)
        shared = self.replace(ties=self.ties + later.ties, total=self.total + later.total)
        return select(beats, later, select(level, shared, self))

    def value(self, dtype: np.dtype[Any], *, greatest: bool) -> Any:
        """With no live lane, a float is the infinity that loses to all."""
        keys = [key if greatest else ~key for key in self.keys]
        if dtype.itemsize == 8:
            low, high = _halves(dtype)
            return Wide(_unkeyed(keys[1], low), _unkeyed(keys[0], high).astype(np.uint32), dtype)
        if not jnp.issubdtype(dtype, jnp.floating):
            return _unkeyed(keys[0], dtype)
        signed = np.dtype(f"i{dtype.itemsize}")
        bits = _ordered(keys[0].astype(signed))
        value = jnp.where(self.keys[0] == alu.INT32_MAX, dtype.type(np.nan), lax.bitcast_convert_type(bits, dtype))
        value = jnp.where(self.is_found, value, dtype.type(-np.inf if greatest else np.inf))
        return tangents.attach(value, (self.total / jnp.maximum(self.ties, 1).astype(np.float32)).astype(dtype))


def _halves(dtype: np.dtype[Any]) -> tuple[np.dtype[Any], np.dtype[Any]]:
    return np.dtype(np.uint32), np.dtype(f"{dtype.kind}4")


def _ordered(bits: Any) -> Any:
    """Turns a float's bits into a signed integer that orders as the floats do, with -0 below +0, and back."""
    return bits ^ (bits >> 8 * bits.dtype.itemsize - 1) & np.iinfo(bits.dtype).max


def _keyed(values: Any) -> Any:
    return values.astype(np.int32) ^ _LOWEST if values.dtype == np.uint32 else values.astype(np.int32)


def _unkeyed(key: Any, dtype: np.dtype[Any]) -> Any:
    return (key ^ _LOWEST if dtype == np.uint32 else key).astype(dtype)


def nothing(dtype: np.dtype[Any]) -> Extreme:
    return Extreme((_LOWEST,) * (2 if dtype.itemsize == 8 else 1), 0, np.False_, 0, np.float32(0))


def extreme(values: Any, live: Any, *, greatest: bool) -> Extreme:
    """Of equal lanes, the first gives the index."""
    is_float = alu.is_float_array(values)
    if isinstance(values, Wide):
        keys = [_keyed(values.high.astype(_halves(values.dtype)[1])), _keyed(values.low)]
    else:
        keys = [_keyed(_ordered(lax.bitcast_convert_type(values, f"i{values.dtype.itemsize}")) if is_float else values)]
    keys = [key if greatest else ~key for key in keys]
    if is_float:
        keys = [jnp.where(jnp.isnan(values), alu.INT32_MAX, keys[0])]
    best, tied = [], live
    for key in keys:
        best.append(halved(jnp.maximum, jnp.where(tied, key, _LOWEST)).max(-1))
        tied = tied & (key == best[-1][..., None])
    length = live.shape[-1]
    index = jnp.where(tied, jnp.broadcast_to(np.arange(length, dtype=np.int32), live.shape), length).min(-1)
    shares = (
        jnp.where(tied & ~jnp.isnan(values), values.astype(np.float32), 0)
        if is_float
        else jnp.zeros(live.shape, np.float32)
    )
    # No float has the lowest key, which saves a fold.
    is_found = best[0] > _LOWEST if is_float else live.any(-1)
    return Extreme(tuple(best), index, is_found, tied.sum(-1, dtype=np.int32), shares.sum(-1))
