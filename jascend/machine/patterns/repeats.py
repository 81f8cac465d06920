"""Masked repeats. They run one by one and in order, since one may read what the last wrote."""

import math
from typing import Any

import jax.numpy as jnp
import numpy as np

from jascend.machine.access import Access, Job, Pattern, Reach
from jascend.machine.memory import Window, stretch
from jascend.machine.tensor import FAR, times
from jascend.support.folding import Bool, Int, arrays_of, both, ceil_div, either, floor_div, known, maximum, select
from jascend.support.records import Record, static
from jascend.target.chips import BLOCK


class Blocks(Record):
    """The layout of an operand's elements in one repeat: `shape` is the runs, and the elements in each.

    An operand with fewer elements than the repeat has lanes gives each element to as many neighbouring lanes.
    """

    shape: tuple[int, int] = static()
    repeat_stride: Int
    run_stride: Int = 0
    """In bytes, like `repeat_stride`."""
    unmasked: bool = static(default=False)
    """Whether an element is touched even if all its lanes are off."""

    in_a_row: bool = static(default=False)
    """Whether the runs are known to be a block apart. Numbers are traced on their way into a job, but this stays."""

    def __post_init__(self) -> None:
        vars(self)["in_a_row"] = known(self.run_stride) and bool(self.run_stride == BLOCK)

    @property
    def size(self) -> int:
        return self.shape[0] * self.shape[1]


class Repeats(Pattern):
    count: Int
    """Lanes in all repeats together, on or off. The last repeat may be cut short."""
    mask: Any
    """Which lanes of each repeat are on."""

    @property
    def period(self) -> int:
        return self.mask.size

    @property
    def repeats(self) -> Int:
        return ceil_div(self.count, self.period)

    @property
    def busy(self) -> Bool:
        return both(self.count > 0, self.mask.any())

    def lanes_on(self, left: Int) -> Any:
        """The mask of a repeat that has this many lanes left to do."""
        # XLA would compare an iota in 64 bits, so this table counts down.
        return self.mask & (np.arange(self.period, 0, -1, dtype=np.int32) > self.period - left)

    def touched(self, access: Access, lanes: Any) -> Any:
        """Which elements of one repeat these lanes touch."""
        layout = access.layout
        if layout.unmasked:
            return arrays_of(lanes).broadcast_to(lanes.any(), (layout.size,))
        return lanes if layout.size == self.period else lanes.reshape(layout.size, -1).any(1)

    def reach(self, access: Access, memory_size: int) -> Reach:
        offsets, last = offsets_in_repeat(access), maximum(self.repeats - 1, 0)
        full, tail = (self.touched(access, on) for on in (self.mask, self.lanes_on(self.count - last * self.period)))
        xp = arrays_of(offsets, full, tail)
        ends = [xp.where(on, offsets + access.element_size, 0).max() for on in (full, tail)]
        before_tail = select(last > 0, _repeat_offset(access, last - 1) + ends[0], access.tensor.offset)
        low = access.tensor.offset + xp.where(full, offsets, FAR).min()
        high = maximum(before_tail, _repeat_offset(access, last) + ends[1])
        return Reach(low, high - low, 1, either(low < 0, high > access.room(memory_size)))

    def work(self, accesses: list[tuple[Access, int]]) -> tuple[Int, Int]:
        return 0, self.count

    def width(self, job: Job, most_bytes: int, most_work: int | None = None) -> int:
        return self.period

    def windows(self, job: Job, done: Int, width: int) -> tuple[Any, list[Window | None]]:
        repeat, live = floor_div(done, self.period), self.lanes_on(job.last - done)
        placed = {}
        for index, (access, size) in enumerate(job.accesses):
            if not access.is_chosen:
                offset, end = _repeat_offset(access, repeat), maximum(access.room(size) - access.element_size + 1, 0)
                # As an unsigned number, a negative offset is past the end too.
                offsets = jnp.asarray(offset + offsets_in_repeat(access)).astype(np.uint32)
                placed[index] = offset, offsets < jnp.asarray(end).astype(np.uint32)
                if not access.layout.unmasked:
                    live &= stretch(placed[index][1], self.period)

        def window(access: Access, offset: Int, inside: Any) -> Window:
            runs, length = _runs(access)
            in_repeat = 0 if runs == 1 else access.layout.run_stride * jnp.arange(runs, dtype=np.int32)
            starts = job.absolute(access, offset + in_repeat)
            on = self.touched(access, live) & inside if access.layout.unmasked else self.touched(access, live)
            return Window(starts, on, access.tensor.dtype, math.gcd(access.alignment, length * access.element_size))

        return live, [window(a, *placed[i]) if i in placed else None for i, (a, _) in enumerate(job.accesses)]


def _runs(access: Access) -> tuple[int, int]:
    """Runs that are known to adjoin are one, which is a slice."""
    layout = access.layout
    adjoin = layout.in_a_row and layout.shape[1] * access.element_size == BLOCK
    return (1, layout.size) if adjoin else layout.shape


def offsets_in_repeat(access: Access) -> Any:
    runs, length = (np.arange(count, dtype=np.int32) for count in access.layout.shape)
    return ((access.layout.run_stride * runs)[:, None] + length[None, :] * access.element_size).ravel()


def _repeat_offset(access: Access, repeat: Int) -> Int:
    return access.tensor.offset + times(repeat, access.layout.repeat_stride, FAR // 2 + 1)
