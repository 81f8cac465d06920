"""A description, cut into windows of lanes: what both forms of a transfer share."""

import functools
from collections.abc import Sequence
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from jascend.lowering import tangents
from jascend.lowering.folding import Int, clamp, floor_div
from jascend.lowering.trees import Record, static
from jascend.machine import alu
from jascend.machine.access import Access, Description
from jascend.machine.dtypes import DataType
from jascend.machine.enums import PipeID
from jascend.machine.memory import Memory, Window, cell_size, from_cells, to_cells

Memories = dict[str, Memory]


class Job(Record):
    """A description whose lanes from `first` up to `last` are to be carried out."""

    description: Description
    first: Int
    last: Int
    origin: Int
    """Where the running core's local memory begins in its array."""
    sizes: tuple[int, ...] = static()
    """The size of each access's memory, in bytes."""
    alone: bool = static(default=False)
    """See `Setup.alone`."""

    @property
    def crosses_memories(self) -> bool:
        return len({access.tensor.memory for access in self.description.accesses}) > 1

    @property
    def capacities(self) -> list[tuple[Access, int]]:
        """Each access, with the number of its elements that its memory has room for."""
        pairs = zip(self.description.accesses, self.sizes, strict=True)
        return [(access, max(size // access.element_size, 1)) for access, size in pairs]

    @property
    def _is_scalar(self) -> bool:
        return self.description.pipe == PipeID.PIPE_S

    def width(self, most_bytes: int, most_lanes: int | None = None) -> int:
        """Lanes in a window. Repeats run one by one and in order, since one may read what the last wrote."""
        if self.description.lanes.shape:
            return self.description.lanes.period
        limits = [most_bytes // access.element_size for access in self.description.accesses]
        limits += [capacity for access, capacity in self.capacities if not access.tensor.is_local]
        return 1 if self._is_scalar else min(*limits, most_lanes or most_bytes)

    def windows(self, done: Int, width: int, *, whole: bool = False) -> list[Window]:
        """Each access's window for the lanes from `done` on. All the lanes of a `whole` one are live."""
        if self.description.lanes.shape:
            return self._repeat_windows(done)
        lane, live = (done, np.ones(width, bool)) if whole else self._live_lanes(done, width)
        on_words = not self._is_scalar and all(access.tensor.is_local for access in self.description.accesses)
        return [
            Window(self._absolute(a, a.tensor.offset + lane * a.element_size), live, a.tensor.dtype, on_words)
            for a in self.description.accesses
        ]

    def _live_lanes(self, done: Int, width: int) -> tuple[Int, Any]:
        """The first lane of the window, and which of its lanes are still to be done."""
        # XLA would compare an iota in 64 bits, at twice the cost. It leaves this table, which counts down, as it is.
        to_end, lane, undone = np.arange(width, 0, -1, dtype=np.int32), done, True
        for access, capacity in self.capacities:
            if not access.tensor.is_local:
                # An argument has no margin, so at its ends the window stays inside and its live lanes move over.
                base = floor_div(access.tensor.address, access.element_size)
                lane = clamp(lane, -base, capacity - width - base)
                undone = to_end <= width - (done - lane)
        return lane, undone & (to_end > width - (self.last - lane))

    def _repeat_windows(self, done: Int) -> list[Window]:
        lanes, accesses = self.description.lanes, self.description.accesses
        live = lanes.mask & (lanes.numbers < self.last - done)
        offsets = [access.repeat_offset(floor_div(done, lanes.period)) + access.offsets(lanes) for access in accesses]
        for access, size, offset in zip(accesses, self.sizes, offsets, strict=True):
            live &= (offset >= 0) & (offset <= access.room(size) - access.element_size)
        # A run with no live lane goes to the margin, where writing its old bits back cannot undo a live run's write.
        return [
            Window(jnp.where(live.any(1), self._absolute(a, offset[:, 0]), 0), live.ravel(), a.tensor.dtype, True)
            for a, offset in zip(accesses, offsets, strict=True)
        ]

    def _absolute(self, access: Access, offset: Any) -> Any:
        return offset + (access.tensor.start + self.origin if access.tensor.is_local else access.tensor.start)

    def hiding_scalars(self, token: Int) -> "Job":
        scalars = tuple(tangents.hidden(x, token) if alu.is_float_array(x) else x for x in self.description.scalars)
        return self.replace(description=self.description.replace(scalars=scalars))

    def compute(self, operands: Sequence[Any], width: int) -> tuple[Any, jax.Array]:
        """A window's results and their cells, from the values read and then the scalars."""
        assert self.description.compute is not None
        result = self.description.compute(*operands)
        result = jax.tree.map(lambda lanes: jnp.broadcast_to(lanes, width), result)
        if not self.description.reads or not alu.is_float_array(result):
            return result, to_cells(result)
        # Which payload a NaN keeps would depend on the order in which the compiler put the operands.
        return result, jnp.where(jnp.isnan(result), to_cells(jnp.full(1, np.nan, result.dtype)), to_cells(result))


class Progress(Record):
    memories: Memories
    token: Int
    value: Any = None
    """What an instruction with no destination has read."""

    def writing(self, name: str, memory: Memory) -> "Progress":
        return self.replace(memories={**self.memories, name: memory})


@functools.partial(jax.jit, inline=True)
def begin(job: Job, memories: Memories, token: Int) -> Progress:
    if job.description.write is not None:
        return Progress(memories, token)
    dtype = job.description.reads[0].tensor.dtype
    return Progress(memories, token, decode(unread(dtype), dtype))


def unread(dtype: DataType) -> jax.Array:
    """The cells of an element that could not be read: 0xFF bytes, like fresh memory."""
    size = cell_size(dtype)
    return jnp.full(dtype.sizeof() // size, 256**size - 1, f"uint{8 * size}")


def decode(cells: jax.Array, dtype: DataType) -> Any:
    return from_cells(cells, dtype, paired=alu.is_paired(dtype))


def only_element(cells: jax.Array, window: Window) -> Any:
    return decode(jnp.where(window.live[0], cells, unread(window.dtype)), window.dtype)
