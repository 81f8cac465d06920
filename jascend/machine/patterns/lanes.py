"""One run of lanes: lane `i` reads and writes element `i` of each operand."""

import math
from typing import Any

import numpy as np

from jascend.engine.loops import loop
from jascend.machine.access import Access, Job, Pattern, Reach, Runner
from jascend.machine.memory import Window
from jascend.support.folding import Bool, Int, ceil_div, clamp, either, floor_div, maximum, minimum
from jascend.support.records import static
from jascend.target.enums import PipeID

_WHOLE_WINDOW_BYTES, _TAIL_BYTES = 512, 128


class Lanes(Pattern):
    count: Int
    at_once: int | None = static(default=None)
    """The lanes in a window, where the instruction's routine depends on that."""

    @property
    def busy(self) -> Bool:
        return self.count > 0

    def reach(self, access: Access, memory_size: int) -> Reach:
        escapes = either(access.tensor.offset < 0, _inside(access, memory_size)[1] < self.count)
        return Reach(access.tensor.offset, self.count, access.element_size, escapes)

    def work(self, accesses: list[tuple[Access, int]]) -> tuple[Int, Int]:
        first, last = 0, self.count
        for low, high in (_inside(access, size) for access, size in accesses if not access.is_chosen):
            first, last = maximum(first, low), minimum(last, high)
        return first, last

    def most_work(self, job: Job, most: int | None) -> int:
        return min(limit for limit in (most, *(capacity for _, capacity in job.capacities)) if limit is not None)

    def width(self, job: Job, most_bytes: int, most_work: int | None = None) -> int:
        if self.at_once:
            return self.at_once
        limits = [(_TAIL_BYTES if _hurries(job) else most_bytes) // a.element_size for a in job.description.accesses]
        # Four lanes of any type are whole words.
        return _fitting(job, min(*limits, most_bytes if most_work is None else 4 * math.ceil(max(most_work, 1) / 4)))

    def windows(self, job: Job, done: Int, width: int) -> tuple[Any, list[Window | None]]:
        # XLA would compare an iota in 64 bits, at twice the cost. It leaves this table, which counts down, as it is.
        to_end, lane, undone = np.arange(width, 0, -1, dtype=np.int32), done, True
        for access, capacity in job.capacities:
            if not access.tensor.is_local:
                # An argument has no margin, so at its ends the window stays inside and its live lanes move over.
                base = floor_div(access.tensor.address, access.element_size)
                lane = clamp(lane, -base, capacity - width - base)
                undone = to_end <= width - (done - lane)
        live = undone & (to_end > width - (job.last - lane))
        return live, _windows_at(job, lane, live)

    def hurry(self, job: Job, run: Runner, done: Int, progress: Any) -> tuple[Int, Any]:
        if self.at_once or not _hurries(job):
            return done, progress
        width = _fitting(job, min(_WHOLE_WINDOW_BYTES // access.element_size for access in job.description.accesses))
        live = np.ones(width, bool)

        def step(carry: tuple[Int, Any]) -> tuple[Int, Any]:
            return carry[0] + width, run(carry[1], live, _windows_at(job, carry[0], live))

        end = job.last - (width - 1)
        return loop(lambda carry: carry[0] < end, step, (done, progress), reading=job)


def _hurries(job: Job) -> bool:
    """Within one memory the width could show in the result, so there it stays the same."""
    return job.alone and len({access.tensor.memory for access in job.description.accesses}) > 1


def _fitting(job: Job, width: int) -> int:
    return min([width, *(capacity for access, capacity in job.capacities if not access.tensor.is_local)])


def _inside(access: Access, memory_size: int) -> tuple[Int, Int]:
    """The range of lanes that stay within the buffer."""
    offset, size = access.tensor.offset, access.element_size
    return ceil_div(-offset, size), floor_div(access.room(memory_size) - offset, size)


def _windows_at(job: Job, lane: Int, live: Any) -> list[Window | None]:
    accesses = job.description.accesses
    in_blocks = job.description.pipe != PipeID.PIPE_S and all(access.tensor.is_local for access in accesses)

    def window(access: Access) -> Window:
        size = access.element_size
        grain = math.gcd(access.alignment, 4 * size, live.size * size) if in_blocks else size
        return Window(job.absolute(access, access.tensor.offset + lane * size), live, access.tensor.dtype, grain)

    return [None if access.is_chosen else window(access) for access in accesses]
