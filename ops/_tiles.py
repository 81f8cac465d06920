"""Working on tiles in float32, whatever type they have in GM."""

from typing import Any

from jascend import asc

from ._basics import Rows, ceil_div, copy_in, copy_out, new_queue, new_scratch, round_up
from ._operator import VECTOR_CORES

ALIGNED = 16
"""Rows that lie a multiple of this many elements apart start on a block in every float type."""
_LONGEST_TILE = 4096


def row_tiling(rows: int, columns: int) -> dict[str, int]:
    """On the host, for a kernel whose cores take a row at a time."""
    return {"tile": min(round_up(max(columns, 1), ALIGNED), _LONGEST_TILE), "cores": min(max(rows, 1), VECTOR_CORES)}


class Reader:
    """From GM, through a queue, into a float32 buffer."""

    def __init__(self, dtype: Any, capacity: Any) -> None:
        self.queue = new_queue(asc.TPosition.VECIN, capacity * dtype.sizeof())

    def read(self, dst: Any, src: Any, count: Any, rows: Rows | None = None) -> None:
        local = self.queue.alloc_tensor(src.dtype)
        copy_in(local, src, count, rows)
        self._hand_on(dst, local, count if rows is None else rows.number * rows.ub_pitch)

    def read_blocks(self, dst: Any, src: Any, count: Any) -> None:
        """For a count that fills whole blocks."""
        local = self.queue.alloc_tensor(src.dtype)
        asc.data_copy(local, src, count)
        self._hand_on(dst, local, count)

    def _hand_on(self, dst: Any, local: Any, count: Any) -> None:
        self.queue.enque(local)
        local = self.queue.deque(local.dtype)
        _convert(dst, local, count)
        self.queue.free_tensor(local)


class Writer:
    """From a float32 buffer, through a queue, to GM."""

    def __init__(self, dtype: Any, capacity: Any) -> None:
        self.dtype, self.queue = dtype, new_queue(asc.TPosition.VECOUT, capacity * dtype.sizeof())

    def write(self, dst: Any, src: Any, count: Any, rows: Rows | None = None) -> None:
        local = self._take_over(src, count if rows is None else rows.number * rows.ub_pitch)
        copy_out(dst, local, count, rows)
        self.queue.free_tensor(local)

    def write_blocks(self, dst: Any, src: Any, count: Any) -> None:
        """For a count that fills whole blocks."""
        local = self._take_over(src, count)
        asc.data_copy(dst, local, count)
        self.queue.free_tensor(local)

    def _take_over(self, src: Any, count: Any) -> Any:
        local = self.queue.alloc_tensor(self.dtype)
        _convert(local, src, count)
        self.queue.enque(local)
        return self.queue.deque(self.dtype)


def _convert(dst: Any, src: Any, count: Any) -> None:
    if dst.dtype == src.dtype:
        asc.data_copy(dst, src, round_up(count, 8))
    else:
        asc.cast(dst, src, asc.RoundMode.CAST_NONE if src.dtype.sizeof() < 4 else asc.RoundMode.CAST_RINT, count)


class Scalars:
    """Numbers that the scalar unit needs, and that only the vector unit can compute."""

    def __init__(self, longest: Any) -> None:
        self.result, self.scratch = new_scratch(1), new_scratch(2 * ceil_div(longest, 64))

    def reduce(self, reduction: Any, src: Any, count: Any) -> Any:
        reduction(self.result, src, self.scratch, count)
        return self.result.get_value(0)

    def apply(self, function: Any, number: Any) -> Any:
        self.result.set_value(0, number)
        function(self.result, self.result, 1)
        return self.result.get_value(0)
