"""A memory: flat bits, with the one load and the one store."""

import dataclasses
import math
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax

from jascend.engine import tangents, windows
from jascend.engine.loops import loop
from jascend.machine.tangent_memory import TangentLayout
from jascend.numerics.wide import Wide
from jascend.support.arrays import xp
from jascend.support.folding import clamp, floor_div, lowest_bit, surely
from jascend.support.records import Record, static
from jascend.target import dtypes
from jascend.target.dtypes import DataType

MARGIN = 16384
"""Spare bytes before and after local memory, so that a window may hang over either end. No window is longer."""
SHORTEST = 8


def cell_size(dtype: DataType) -> int:
    """Data moves as unsigned integers of this many bytes: floats would be flushed, and 64 bits narrowed."""
    return min(dtype.sizeof(), 4)


def to_cells(values: Any) -> jax.Array:
    if isinstance(values, Wide):
        return jnp.stack([values.low, values.high], axis=-1).ravel()
    return lax.bitcast_convert_type(values, dtypes.unsigned(min(values.dtype.itemsize, 4)).numpy).ravel()


def from_cells(cells: jax.Array, dtype: DataType, *, paired: bool) -> Any:
    if paired:
        return Wide(cells[0::2], cells[1::2], dtype.numpy)
    return lax.bitcast_convert_type(cells.reshape(-1, 2) if dtype.bitwidth == 64 else cells, dtype.numpy)


def regroup(cells: jax.Array, size: int) -> jax.Array:
    cells = to_cells(cells)
    if cells.dtype.itemsize < size:
        cells = cells.reshape(-1, size // cells.dtype.itemsize)
    return lax.bitcast_convert_type(cells, dtypes.unsigned(size).numpy).ravel()


@dataclasses.dataclass(frozen=True)
class Window:
    """A fixed number of elements, in one run or several of equal length."""

    starts: Any
    """Byte addresses in the array of bits."""
    live: Any
    dtype: DataType
    grain: int
    """The runs are known to start and end on multiples of this many bytes. One run is at least on whole cells."""
    is_whole: bool = False
    """Whether it is a window of the host tier, which covers all of a job."""
    stored_runs: Any = None
    """Runs that overlap no other and hold all live elements, if the pattern knows such. It saves a fold of `live`."""
    by_columns: "tuple[Window, tuple[int, int, int]] | None" = None
    """For matrices whose columns adjoin: the same elements column after column, and the shape that they have then."""

    @property
    def run_size(self) -> int:
        return self.live.size // jnp.size(self.starts) * self.dtype.sizeof()

    def blank_cells(self) -> Any:
        """Zeros in the shape of what a load returns."""
        size = cell_size(self.dtype)
        zeros = np.zeros if self.is_whole else jnp.zeros
        return zeros(self.live.size * self.dtype.sizeof() // size, dtypes.unsigned(size).numpy)


class Memory(Record):
    bits: jax.Array
    plane: Any
    """Carries tangents: see `engine.tangents`. None when nothing can be differentiated."""
    layout: TangentLayout | None = static()

    @staticmethod
    def local(size: int, unit: int, layout: TangentLayout | None, arrays: Any = jnp) -> "Memory":
        """Fresh local memory holds 0xFF bytes, so that forgotten initialisation shows as NaN."""
        size += 2 * MARGIN
        bits = arrays.full(size // unit, 256**unit - 1, dtypes.unsigned(unit).numpy)
        return Memory(bits, None if layout is None else jnp.zeros(layout.slots(size), layout.dtype), layout)

    @staticmethod
    def holding(array: Any, layout: TangentLayout | None) -> "Memory":
        dtype = dtypes.from_numpy(array.dtype)
        # Words are read as integers window by window, which saves two passes over an argument.
        bits = jnp.ravel(lax.stop_gradient(array)) if dtype.sizeof() == 4 else to_cells(array)
        bits = at_least(bits, SHORTEST // bits.dtype.itemsize)
        if layout is None:
            return Memory(bits, None, None)
        return Memory(bits, at_least(layout.spread(array, dtype), layout.slots(bits.nbytes)), layout)

    def without_tangents(self) -> "Memory":
        return self.replace(plane=None, layout=None)

    def contents(self, dtype: DataType, shape: tuple[int, ...], *, paired: bool, start: int = 0) -> Any:
        """The array that lies from byte `start` on."""
        end, unit, cell = start + math.prod(shape) * dtype.sizeof(), self.bits.dtype.itemsize, cell_size(dtype)
        cells = self.bits if cell == unit else regroup(self.bits[: math.ceil(end / unit)], cell)
        values = from_cells(cells[start // cell : end // cell], dtype, paired=paired)
        if self.layout and dtype in self.layout.floats and not paired:
            slots = self.plane[self.layout.slots(start) : self.layout.slots(end)]
            values = tangents.attach(values, self.layout.pick(slots, dtype))
        return jax.tree.map(lambda words: words.reshape(shape), values)

    def load(self, window: Window) -> jax.Array:
        """The window's cells, live or not."""
        unit, cell = self.bits.dtype.itemsize, cell_size(window.dtype)
        if window.by_columns is not None:
            columns, shape = window.by_columns
            return windows.flattened(self.load(columns).reshape(*shape, -1).swapaxes(1, 2))
        if window.grain >= unit:
            return regroup(windows.gather(self.bits, floor_div(window.starts, unit), window.run_size // unit), cell)
        if jnp.ndim(window.starts):
            return regroup(self._load_pieces(window), cell)
        _, offset, cover = self._cover(window)
        return windows.gather(cover, offset, window.live.size)

    def store(self, window: Window, cells: jax.Array) -> "Memory":
        """Writes the live elements. The others keep their bits."""
        unit, runs = self.bits.dtype.itemsize, jnp.ndim(window.starts) and window.starts.size
        if runs and window.grain < unit:
            return self._store_pieces(window, cells)
        if not surely(window.live.all()) and runs != window.live.size:
            cells = jnp.where(stretch(window.live, cells.size), cells, self.load(window))
        if window.grain >= unit:
            stored = window.live if window.stored_runs is None else window.stored_runs
            start = windows.only_live(floor_div(window.starts, unit), stored)
        else:
            start, offset, cover = self._cover(window)
            cells = windows.scatter(cover, offset, cells)
        units = lax.bitcast_convert_type(regroup(cells, unit), self.bits.dtype)
        return self.replace(bits=windows.scatter(self.bits, start, units))

    def _pieces(self, window: Window) -> tuple[int, jax.Array, jax.Array]:
        """Cuts runs into pieces no longer than a unit. Returns their size, and the unit and byte where each starts."""
        unit = self.bits.dtype.itemsize
        size = min(cell_size(window.dtype), unit)
        addresses = (window.starts[:, None] + np.arange(0, window.run_size, size, dtype=np.int32)[None, :]).ravel()
        return size, floor_div(addresses, unit), (addresses & (unit - 1)).astype(dtypes.unsigned(unit).numpy)

    def _load_pieces(self, window: Window) -> jax.Array:
        size, index, byte = self._pieces(window)
        units = to_cells(windows.gather(self.bits, index, 1)) >> 8 * byte
        if window.grain < size:
            # XLA defines a shift by the whole width, which an aligned piece asks for, as shifting everything out.
            units |= to_cells(windows.gather(self.bits, index + 1, 1)) << 8 * (byte.dtype.itemsize - byte)
        return units.astype(dtypes.unsigned(size).numpy)

    def _store_pieces(self, window: Window, cells: jax.Array) -> "Memory":
        """Pieces at the same byte of their units cannot share a unit, so each such class takes one scatter.

        Classes 0 to 3 are the pieces that start at that byte, and 4 to 7 the parts of them that reach the next unit.
        """
        size, index, byte = self._pieces(window)
        unit, live = self.bits.dtype.itemsize, stretch(window.live, index.size)
        pieces, ones = regroup(cells, size).astype(byte.dtype), byte.dtype.type(256**size - 1)
        classes = jnp.where(byte + size > unit, np.int32(17), np.int32(1)) << byte.astype(np.int32)
        pending = lax.reduce(jnp.where(live, classes, 0), np.int32(0), lax.bitwise_or, (0,))

        def one_class(carry: tuple[Any, jax.Array]) -> tuple[Any, jax.Array]:
            pending, bits = carry
            number = lowest_bit(pending)
            first_byte, spills = (number & 3).astype(byte.dtype), number >> 2

            def placed(value: Any) -> jax.Array:
                return jnp.where(spills == 1, value >> 8 * (unit - first_byte), value << 8 * first_byte)

            units = to_cells(windows.gather(bits, index + spills, 1)) & ~placed(ones) | placed(pieces)
            starts = windows.only_live(index + spills, live & (byte == first_byte) & (pending != 0))
            return pending & (pending - 1), windows.scatter(bits, starts, lax.bitcast_convert_type(units, bits.dtype))

        carry = loop(lambda carry: carry[0] != 0, one_class, (pending, self.bits), reading=(pieces, index))
        return self.replace(bits=carry[1])

    def _cover(self, window: Window) -> tuple[Any, Any, jax.Array]:
        """For a run that may begin inside a unit: the units around it, where they start, and where it does in them."""
        unit, cell = self.bits.dtype.itemsize, cell_size(window.dtype)
        length = min(math.ceil((window.run_size - cell) / unit) + 1, self.bits.size)
        start = clamp(floor_div(window.starts, unit), 0, self.bits.size - length)
        cover = regroup(windows.gather(self.bits, start, length), cell)
        return start, floor_div(window.starts - start * unit, cell), cover


def stretch(live: Any, length: int) -> Any:
    """Repeats each lane's flag for each of its cells or slots."""
    return live if length == live.size else xp.broadcast_to(live[:, None], (live.size, length // live.size)).ravel()


def at_least(array: jax.Array, length: int) -> jax.Array:
    return jnp.pad(array, (0, length - array.size)) if array.size < length else array
