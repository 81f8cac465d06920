"""A memory of the host tier, and the bytes of it that an access touches."""

import dataclasses
import math
from typing import Any

import numpy as np

from jascend.engine import windows
from jascend.machine.memory import Window, cell_size, stretch
from jascend.machine.paged_array import PagedArray
from jascend.numerics.wide import Wide
from jascend.target.dtypes import DataType

_LONGEST_PIECE, _ALIGNMENT = 256, 64


def bytes_of(array: Any) -> np.ndarray:
    """A view where the array allows one."""
    if isinstance(array, Wide):
        array = np.stack([np.asarray(array.low), np.asarray(array.high)], axis=-1)
    return np.ascontiguousarray(array).reshape(-1).view(np.uint8)


def aligned(array: np.ndarray) -> np.ndarray:
    """A copy that XLA can read in place."""
    room = np.empty(array.nbytes + _ALIGNMENT, np.uint8)
    copy = room[-room.ctypes.data % _ALIGNMENT :][: array.nbytes].view(array.dtype)
    copy[:] = array
    return copy


@dataclasses.dataclass(frozen=True, eq=False)
class HostMemory:
    """Like `Memory`, but it belongs to one launch and changes in place."""

    bytes: np.ndarray
    is_result: bool = False
    """Whether the bytes were copied to become an output. Those of an argument that nothing writes are the caller's."""

    def load(self, window: Window) -> np.ndarray:
        return windows.gather(self.bytes, window.starts, window.run_size).view(f"u{cell_size(window.dtype)}")

    def store(self, window: Window, cells: np.ndarray) -> "HostMemory":
        cells = cells[stretch(window.live, cells.size)]
        if cells.size:
            Footprint.of(window, window.live).write(self.bytes, cells.view(np.uint8))
        return self

    def without_tangents(self) -> "HostMemory":
        return self

    def contents(self, dtype: DataType, shape: tuple[int, ...], *, paired: bool, start: int = 0) -> Any:
        own = self.bytes[start : start + math.prod(shape) * dtype.sizeof()]
        own = own if self.is_result else own.copy()
        if not paired:
            return own.view(dtype.numpy).reshape(shape)
        words = own.view(np.uint32).reshape(*shape, 2)
        return Wide(words[..., 0], words[..., 1], dtype.numpy)


@dataclasses.dataclass(frozen=True, eq=False, slots=True)
class Footprint:
    """Some elements of a window, in the order of their lanes. They lie from byte `low` up to byte `high`."""

    low: int
    high: int
    piece: int
    """That range is cut into pieces of this many bytes."""
    pieces: np.ndarray | None = None
    """Those that are touched. None if all are, in order."""

    @staticmethod
    def of(window: Window, lanes: np.ndarray) -> "Footprint":
        """At least one of the `lanes` must be on."""
        size, count = window.dtype.sizeof(), int(np.count_nonzero(lanes))
        if not np.ndim(window.starts):
            if count == lanes.size:
                return Footprint(int(window.starts), int(window.starts) + count * size, count * size)
            places = window.starts + size * np.flatnonzero(lanes)
        else:
            places = (window.starts[:, None] + np.arange(0, window.run_size, size)).ravel()[lanes]
        low, high = int(places.min()), int(places.max()) + size
        places = places - low
        if (np.diff(places) == size).all():
            return Footprint(low, high, high - low)
        if np.bitwise_or.reduce(places) % size:
            return Footprint(low, high, 1, (places[:, None] + np.arange(size)).ravel())
        pieces = places // size
        while size < _LONGEST_PIECE and _are_pairs(pieces):
            pieces, size = pieces[::2] >> 1, 2 * size
        return Footprint(low, high, size, pieces)

    def suits(self, grain: int) -> bool:
        return (self.low | self.piece) % grain == 0

    def as_slice(self, grain: int = 1) -> slice | None:
        return slice(self.low // grain, self.high // grain) if self.pieces is None else None

    def meets(self, other: "Footprint") -> bool:
        if self.low >= other.high or other.low >= self.high:
            return False
        low = min(self.low, other.low)
        touched = np.zeros(max(self.high, other.high) - low, bool)
        self.write(touched, True, -low)
        return bool(other.read(touched, -low).any())

    def is_same_and_simple(self, other: "Footprint") -> bool:
        """Whether each lane of the two has the same element, which no other lane has."""
        if (self.low, self.high, self.piece) != (other.low, other.high, other.piece):
            return False
        if self.pieces is None or other.pieces is None:
            return self.pieces is other.pieces
        return np.array_equal(self.pieces, other.pieces) and np.unique(self.pieces).size == self.pieces.size

    def _items(self, shift: int, grain: int) -> np.ndarray:
        assert self.pieces is not None
        width = self.piece // grain
        return ((self.low + shift) // grain + self.pieces[:, None].astype(np.int64) * width + np.arange(width)).ravel()

    def read(self, array: np.ndarray, shift: int = 0, grain: int = 1) -> np.ndarray:
        """The array has an item for each `grain` bytes. `shift` moves the footprint by that many bytes."""
        if self.pieces is not None and type(array) is PagedArray:
            return array[self._items(shift, grain)]
        span = array[(self.low + shift) // grain : (self.high + shift) // grain]
        return span if self.pieces is None else span.reshape(-1, self.piece // grain).take(self.pieces, 0).ravel()

    def write(self, array: np.ndarray, values: Any, shift: int = 0, grain: int = 1) -> None:
        """`values` may be one for all."""
        if self.pieces is None:
            array[(self.low + shift) // grain : (self.high + shift) // grain] = values
            return
        if type(array) is PagedArray:
            array[self._items(shift, grain)] = values
            return
        rows = array[(self.low + shift) // grain : (self.high + shift) // grain].reshape(-1, self.piece // grain)
        rows[self.pieces] = values.reshape(len(self.pieces), -1) if np.ndim(values) else values


def _are_pairs(pieces: np.ndarray) -> bool:
    return pieces.size % 2 == 0 and not (pieces[::2] & 1).any() and bool((pieces[1::2] == pieces[::2] + 1).all())
