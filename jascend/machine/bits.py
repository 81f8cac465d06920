"""What a register holds, or one number of each thread, while a vector function or a thread function runs."""

import enum
import functools
import operator
from collections.abc import Callable, Sequence
from typing import Any

import jax
import numpy as np

from jascend.machine.memory import cell_size, from_cells, regroup, to_cells
from jascend.numerics import alu
from jascend.numerics.wide import Wide
from jascend.support.arrays import xp
from jascend.support.records import Record, static
from jascend.target.dtypes import DataType, int1, unsigned


class Flaw(enum.IntFlag):
    """Why a lane cannot be trusted. None of these is a finding until the lane is stored."""

    UNDEFINED, PAST_ITS_TENSOR, STALE = 1, 2, 4


def _regrouped(cells: Any, size: int) -> Any:
    if cells.dtype.itemsize == size:
        return cells
    if isinstance(cells, np.ndarray):
        return np.ascontiguousarray(cells).view(f"u{size}")
    return regroup(cells, size).reshape(len(cells), -1)


def refitted(flaws: Any, count: int) -> Any:
    """Pools or repeats each row of flaws, so that it has this many."""
    rows, given = flaws.shape
    if given <= count:
        return flaws if given == count else xp.repeat(flaws, count // given, axis=1)
    groups = flaws.reshape(rows, count, -1)
    if isinstance(flaws, np.ndarray):
        return np.bitwise_or.reduce(groups, 2)
    return jax.lax.reduce(groups, np.uint8(0), jax.lax.bitwise_or, (2,))


class Bits(Record):
    """Each array has a row for each instance, or one for all. An instance is a thread, or a trip of a wide loop.

    A mask has `int1` as its type, and a byte for each bit.
    """

    cells: Any
    dtype: DataType = static()
    flaws: Any = None
    """A `Flaw` for each cell, or None if there is none."""
    slots: Any = None
    """Its part of the tangent plane, or None if it has no tangents."""

    @staticmethod
    def of(values: Any, dtype: DataType) -> "Bits":
        """From an array with an axis of instances and one of lanes."""
        if isinstance(values, Wide):
            return Bits(xp.stack([values.low, values.high], axis=-1).reshape(len(values.low), -1), dtype)
        if dtype == int1:
            return Bits(values.astype(np.uint8), dtype)
        if isinstance(values, np.ndarray):
            return Bits(np.ascontiguousarray(values, dtype.numpy).view(f"u{cell_size(dtype)}"), dtype)
        return Bits(to_cells(values).reshape(len(values), -1), dtype)

    @staticmethod
    def zeros(dtype: DataType, count: int) -> "Bits":
        return Bits(np.zeros((1, count * dtype.sizeof()), np.uint8).view(f"u{cell_size(dtype)}"), dtype)

    @staticmethod
    def undefined(dtype: DataType, count: int, *, is_checked: bool) -> "Bits":
        """Like fresh memory, it has every bit set."""
        cells = ~Bits.zeros(dtype, count).cells
        flaws = np.full(cells.shape, Flaw.UNDEFINED, np.uint8) if is_checked else None
        return Bits(cells & 1 if dtype == int1 else cells, dtype, flaws)

    @property
    def instances(self) -> int:
        return len(self.cells)

    @property
    def count(self) -> int:
        """Of the lanes of one instance."""
        return self.cells.shape[1] * self.cells.dtype.itemsize // self.dtype.sizeof()

    @property
    def values(self) -> Any:
        """With no tangents. Those of 64 bits are `Wide` unless they are on the host."""
        if self.dtype == int1:
            return self.cells != 0
        if isinstance(self.cells, np.ndarray):
            return np.ascontiguousarray(self.cells).view(self.dtype.numpy)
        lanes = from_cells(self.cells.ravel(), self.dtype, paired=alu.is_paired(self.dtype))
        return jax.tree.map(lambda words: words.reshape(self.instances, -1), lanes)

    @property
    def lane_flaws(self) -> Any:
        return None if self.flaws is None else refitted(self.flaws, self.count)

    def viewed(self, dtype: DataType) -> "Bits":
        if dtype is self.dtype or dtype == self.dtype:
            return self
        cells = _regrouped(self.cells, cell_size(dtype))
        return Bits(cells, dtype, None if self.flaws is None else refitted(self.flaws, cells.shape[1]), self.slots)

    def in_lanes_of(self, size: int) -> "Bits":
        return self if size == self.dtype.sizeof() else self.viewed(unsigned(size))

    def with_flaws(self, *others: Any) -> "Bits":
        """Adds flaws that come in rows of any length. Each may be None."""
        given = [refitted(own, self.cells.shape[1]) for own in others if own is not None]
        if not given:
            return self
        flaws = functools.reduce(operator.or_, given if self.flaws is None else [*given, self.flaws])
        return self.stretched(len(flaws)).replace(flaws=xp.broadcast_to(flaws, self.stretched(len(flaws)).cells.shape))

    def stretched(self, instances: int = 1, count: int = 1) -> "Bits":
        """Repeats its one instance, and its one lane."""
        if (instances := max(instances, self.instances)) == self.instances and count <= self.count:
            return self
        shape = instances, max(count, self.count)
        return self.rearranged(lambda lanes: xp.broadcast_to(lanes, (*shape, lanes.shape[2])))

    def rearranged(self, function: Callable[..., Any], *others: "Bits") -> "Bits":
        """`function` takes an array for each, by instance, lane and part. It only moves lanes, or fills in zeros."""
        parts = (self, *others)
        instances = max(part.instances for part in parts)

        def moved(arrays: Sequence[Any]) -> Any:
            like = next(((own, part.count) for own, part in zip(arrays, parts, strict=True) if own is not None), None)
            if like is None:
                return None
            depth, shaped = like[0].shape[1] // like[1], []
            for own, part in zip(arrays, parts, strict=True):
                shape = instances, part.count, depth
                own = np.zeros((1, 1, 1), like[0].dtype) if own is None else own.reshape(-1, *shape[1:])
                shaped.append(own if own.shape == shape else xp.broadcast_to(own, shape))
            result = function(*shaped)
            return result.reshape(len(result), -1)

        cells, flaws, slots = (moved([vars(own)[name] for own in parts]) for name in ("cells", "flaws", "slots"))
        return Bits(cells, self.dtype, flaws, slots)

    def lanes(self, start: int = 0, stop: int | None = None, step: int = 1) -> "Bits":
        if (start, stop, step) == (0, None, 1):
            return self
        return self.rearranged(lambda lanes: lanes[:, start:stop:step])

    def joined(self, *others: "Bits") -> "Bits":
        return self.rearranged(lambda *parts: xp.concatenate(parts, axis=1), *others)

    def padded(self, count: int) -> "Bits":
        return self if count == self.count else self.joined(Bits.zeros(self.dtype, count - self.count))

    def interleaved(self, *others: "Bits") -> "Bits":
        return self.rearranged(lambda *parts: xp.stack(parts, axis=2), *others)

    def spaced(self, step: int, place: int = 0) -> "Bits":
        """Each lane at this place among `step` lanes, with zeros in the others."""
        if step == 1:
            return self
        first, *others = (self if own == place else Bits.zeros(self.dtype, self.count) for own in range(step))
        return first.interleaved(*others)

    def repeated(self, times: int) -> "Bits":
        """Each lane in turn."""
        return self.rearranged(lambda lanes: xp.repeat(lanes, times, axis=1))

    def taken(self, index: Any) -> "Bits":
        """`index` has a row of lanes for each instance, all of them in range."""
        source = self.stretched(len(index))
        return source.rearranged(lambda lanes: xp.take_along_axis(lanes, index[:, :, None], axis=1))

    def of_instances(self, index: Any) -> "Bits":
        return self if self.instances == 1 else self.rearranged(lambda lanes: xp.take(lanes, index, axis=0))

    def where(self, keep: Any, other: "Bits | None" = None) -> "Bits":
        """`keep` is an array of rows, or a mask with as many lanes as this, or one. `other` is zeros by default."""
        flaws, keep = (keep.flaws, keep.values) if isinstance(keep, Bits) else (None, keep)
        if isinstance(keep, np.ndarray) and keep.all():
            return self.with_flaws(flaws)
        other = Bits.zeros(self.dtype, self.count) if other is None else other.viewed(self.dtype)
        return self.rearranged(lambda own, others: xp.where(keep[:, :, None], own, others), other).with_flaws(flaws)
