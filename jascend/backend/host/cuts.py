"""Cutting GM down to what a job can reach, so that the cost of its compiled form follows the job."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from jascend.machine.access import Access, Job
from jascend.machine.shadows import CACHE_LINE

Span = tuple[int, int]
_SMALLEST_CUT, _GROWTH = 2**16, 4


class Cut(NamedTuple):
    """The bytes of a memory that the compiled form gets. Past the end of the memory they are zeros."""

    low: int
    size: int | None = None
    """None for all of a local memory."""

    def taken(self, array: np.ndarray, grain: int = 1, shift: int = 0) -> np.ndarray:
        if self.size is None:
            return array
        part = array[(first := (self.low + shift) // grain) : first + self.size // grain]
        missing = self.size // grain - part.size
        return np.concatenate([part, np.zeros(missing, part.dtype)]) if missing else part

    def put_back(self, array: np.ndarray, part: np.ndarray, span: Span, grain: int = 1, shift: int = 0) -> None:
        """Only that `span` of the part can have changed."""
        first, last = span[0] // grain, -(-span[1] // grain)
        start = (self.low + (0 if self.size is None else shift)) // grain
        last = max(min(last, array.size - start), first)
        array[start + first : start + last] = part[first:last]


def _span(job: Job, access: Access, size: int) -> Span:
    """The bytes of its memory's array that an access can touch."""
    start, room = int(job.absolute(access, 0)), max(int(access.room(size)), 0)
    low, extent, unit = (0, room, 1) if access.is_chosen else job.description.pattern.reach(access, size)[:3]
    return start + min(max(int(low), 0), room), start + min(max(int(low) + int(extent) * unit, 0), room)


def hull(job: Job, accesses: Iterable[Access], memory: str) -> Span:
    chosen = {id(access) for access in accesses if access.tensor.memory == memory}
    lows, highs = zip(*(_span(job, *pair) for pair in job.accesses if id(pair[0]) in chosen), strict=True)
    return min(lows), max(highs)


def cut_down(job: Job) -> tuple[Job, dict[str, Cut]]:
    cuts = {access.tensor.memory: Cut(0) for access in job.description.accesses}
    for name in {access.tensor.memory for access in job.description.accesses if not access.tensor.is_local}:
        low, high = hull(job, job.description.accesses, name)
        low, size = low & -CACHE_LINE, _SMALLEST_CUT
        while size < high - low:
            size *= _GROWTH
        cuts[name] = Cut(low, size)

    def moved(access: Access, size: int) -> Access:
        if (cut := cuts[access.tensor.memory]).size is None:
            return access
        tensor = access.tensor
        skipped = max(cut.low - tensor.start, 0)
        start, offset, length = tensor.start + skipped - cut.low, tensor.offset - skipped, access.room(size) - skipped
        return access.replace(tensor=tensor.replace(start=start, offset=offset, length=length))

    accesses, first = tuple(moved(*pair) for pair in job.accesses), len(job.description.reads)
    sizes = tuple(cuts[a.tensor.memory].size or size for a, size in job.accesses)
    description = job.description.replace(reads=accesses[:first], writes=accesses[first:], most=None)
    return job.replace(description=description, sizes=sizes), cuts
