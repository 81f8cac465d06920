"""Jobs that NumPy does not do at once, such as routines, in the compiled form of their kind.

That form takes whole memories. So that the cost follows the job and not the arguments, GM is cut down to what the job
can reach.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from jascend.backend.host.compiled_parts import compiled
from jascend.backend.host.memory import HostMemory
from jascend.machine.access import Access, Job
from jascend.machine.memory import Memory
from jascend.machine.primal_transfer import primal_transfer
from jascend.machine.shadows import CACHE_LINE, Column, Stamps
from jascend.machine.step import Progress
from jascend.sanitizer import shadow_pass
from jascend.sanitizer.shadow_pass import ShadowResult

_SMALLEST_CUT, _GROWTH = 2**16, 4
_transfer, _watch = compiled()(primal_transfer), compiled(0)(shadow_pass.watch)


class _Cut(NamedTuple):
    """The bytes of a memory that the compiled form gets. Past the end of the memory they are zeros."""

    low: int
    size: int

    def taken(self, array: np.ndarray, grain: int = 1) -> np.ndarray:
        part = array[self.low // grain : (self.low + self.size) // grain]
        missing = self.size // grain - part.size
        return np.concatenate([part, np.zeros(missing, part.dtype)]) if missing else part

    def put_back(self, array: np.ndarray, part: np.ndarray, grain: int = 1) -> None:
        own = array[self.low // grain : (self.low + self.size) // grain]
        own[:] = part[: own.size]


def _span(job: Job, access: Access, size: int) -> tuple[int, int]:
    """The bytes of its memory that an access can touch."""
    start, room = access.tensor.start, max(access.room(size), 0)
    low, extent, unit = (0, room, 1) if access.is_chosen else job.description.pattern.reach(access, size)[:3]
    return start + min(max(int(low), 0), room), start + min(max(int(low) + int(extent) * unit, 0), room)


def _cut_down(job: Job) -> tuple[Job, dict[str, _Cut]]:
    cuts = {}
    for name in {access.tensor.memory for access in job.description.accesses if not access.tensor.is_local}:
        lows, highs = zip(*(_span(job, *pair) for pair in job.accesses if pair[0].tensor.memory == name), strict=True)
        low, size = min(lows) & -CACHE_LINE, _SMALLEST_CUT
        while size < max(highs) - low:
            size *= _GROWTH
        cuts[name] = _Cut(low, size)

    def moved(access: Access, size: int) -> Access:
        if (cut := cuts.get(access.tensor.memory)) is None:
            return access
        tensor = access.tensor
        skipped = max(cut.low - tensor.start, 0)
        start, offset, length = tensor.start + skipped - cut.low, tensor.offset - skipped, access.room(size) - skipped
        return access.replace(tensor=tensor.replace(start=start, offset=offset, length=length))

    accesses, first = tuple(moved(*pair) for pair in job.accesses), len(job.description.reads)
    sizes = tuple(cuts[a.tensor.memory].size if a.tensor.memory in cuts else size for a, size in job.accesses)
    description = job.description.replace(reads=accesses[:first], writes=accesses[first:], most=None)
    return job.replace(description=description, sizes=sizes), cuts


def _given(held: Any, cut: _Cut | None) -> Any:
    """A memory or a column of stamps, as the compiled form takes it."""
    if isinstance(held, HostMemory):
        return Memory((held.bytes if cut is None else cut.taken(held.bytes)).view(np.uint32), None, None)
    if cut is None:
        return held
    owners = None if held.owners is None else cut.taken(held.owners, held.grain)
    return held.replace(times=cut.taken(held.times, held.grain), owners=owners)


def _keep(held: Any, changed: Any, cut: _Cut | None) -> None:
    if isinstance(held, Stamps):
        for array, part in ((held.times, changed.times), (held.owners, changed.owners)):
            if array is not None:
                (cut or _Cut(0, array.size * held.grain)).put_back(array, part, held.grain)
    else:
        (cut or _Cut(0, held.bytes.size)).put_back(held.bytes, changed.bits.view(np.uint8))


def _all_given(memories: Mapping[str, HostMemory], cuts: dict[str, _Cut]) -> dict[str, Memory]:
    return {name: _given(memory, cuts.get(name)) for name, memory in memories.items()}


def transfer(job: Job, memories: Mapping[str, HostMemory]) -> Progress:
    job, cuts = _cut_down(job)
    progress = _transfer(job, _all_given(memories, cuts), np.int32(0))
    for name, memory in progress.memories.items():
        _keep(memories[name], memory, cuts.get(name))
    return progress.replace(memories={})


def watch(
    watches: Any, job: Job, visitor: Any, stamps: Any, shadows: dict[Column, Any], memories: Any, doubts: Any
) -> ShadowResult:
    job, cuts = _cut_down(job)
    given = {column: _given(shadow, cuts.get(column.memory)) for column, shadow in shadows.items()}
    result = _watch(watches, job, visitor, stamps, given, _all_given(memories, cuts), doubts, np.int32(0))[0]
    for column, shadow in result.shadows.items():
        _keep(shadows[column], shadow, cuts.get(column.memory))
    if result.end:
        low = next(cuts[write.tensor.memory].low for write in job.description.writes if write.tensor.memory in cuts)
        result = result.replace(from_top=result.from_top - low, end=result.end + low)
    return result.replace(shadows={})
