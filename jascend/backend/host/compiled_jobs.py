"""Jobs that NumPy does not do at once, such as routines, in the compiled form of their kind.

That form takes whole memories. So that the cost follows the job and not the arguments, GM is cut down to what the job
can reach.
"""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

import jax
import numpy as np

from jascend.backend.host.compiled_parts import CompiledPart
from jascend.backend.host.memory import HostMemory
from jascend.machine.access import Access, Job
from jascend.machine.memory import Memory
from jascend.machine.primal_transfer import primal_transfer
from jascend.machine.shadows import CACHE_LINE, Column, Stamps, Use
from jascend.machine.step import Progress
from jascend.sanitizer import shadow_pass
from jascend.sanitizer.shadow_pass import ShadowResult

Span = tuple[int, int]
_SMALLEST_CUT, _GROWTH = 2**16, 4


class _Cut(NamedTuple):
    """The bytes of a memory that the compiled form gets. Past the end of the memory they are zeros."""

    low: int
    size: int | None = None
    """None for all of a local memory."""

    def taken(self, array: np.ndarray, grain: int = 1, shift: int = 0) -> np.ndarray:
        if self.size is None:
            return array
        part = array[(self.low + shift) // grain :][: self.size // grain]
        missing = self.size // grain - part.size
        return np.concatenate([part, np.zeros(missing, part.dtype)]) if missing else part

    def put_back(self, array: np.ndarray, part: np.ndarray, span: Span, grain: int = 1, shift: int = 0) -> None:
        """Only that `span` of the part can have changed."""
        first, last = span[0] // grain, -(-span[1] // grain)
        own = array[(self.low + (0 if self.size is None else shift)) // grain :][first:last]
        own[:] = part[first:][: own.size]


def _span(job: Job, access: Access, size: int) -> Span:
    """The bytes of its memory's array that an access can touch."""
    start, room = job.absolute(access, 0), max(access.room(size), 0)
    low, extent, unit = (0, room, 1) if access.is_chosen else job.description.pattern.reach(access, size)[:3]
    return start + min(max(int(low), 0), room), start + min(max(int(low) + int(extent) * unit, 0), room)


def _hull(job: Job, accesses: Iterable[Access], memory: str) -> Span:
    chosen = {id(access) for access in accesses if access.tensor.memory == memory}
    lows, highs = zip(*(_span(job, *pair) for pair in job.accesses if id(pair[0]) in chosen), strict=True)
    return min(lows), max(highs)


def _cut_down(job: Job) -> tuple[Job, dict[str, _Cut]]:
    cuts = {access.tensor.memory: _Cut(0) for access in job.description.accesses}
    for name in {access.tensor.memory for access in job.description.accesses if not access.tensor.is_local}:
        low, high = _hull(job, job.description.accesses, name)
        low, size = low & -CACHE_LINE, _SMALLEST_CUT
        while size < high - low:
            size *= _GROWTH
        cuts[name] = _Cut(low, size)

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


def _as_memories(words: Mapping[Any, Any]) -> dict[Any, Any]:
    return {key: own if isinstance(own, Stamps) else Memory(own, None, None) for key, own in words.items()}


def _transfer(_: None, small: Any, words: Any) -> tuple[Progress, Any]:
    job, token = small
    progress = primal_transfer(job, _as_memories(words), token)
    return progress.replace(memories={}), {name: memory.bits for name, memory in progress.memories.items()}


class CompiledTransfer:
    def __init__(self, job: Job, memories: Mapping[str, HostMemory]) -> None:
        job, cuts = _cut_down(job)
        self._cuts, writes = dict(sorted(cuts.items())), job.description.writes
        self._spans = {write.tensor.memory: _hull(job, writes, write.tensor.memory) for write in writes}
        self._part = CompiledPart(
            _transfer, None, (job, 0), dict(zip(self._cuts, self._words(memories, 0), strict=True))
        )

    def _words(self, memories: Mapping[str, HostMemory], shift: int) -> list[np.ndarray]:
        return [cut.taken(memories[name].bytes, 1, shift).view(np.uint32) for name, cut in self._cuts.items()]

    def __call__(self, memories: Mapping[str, HostMemory], shift: int = 0, slots: Any = None) -> Progress:
        progress, changed = self._part(self._words(memories, shift), slots)
        for name, words in changed.items():
            self._cuts[name].put_back(memories[name].bytes, words.view(np.uint8), self._spans[name], 1, shift)
        return progress


def _watch(watches: Any, small: Any, large: Any) -> tuple[ShadowResult, Any]:
    job, visitor, stamps, doubts, token = small
    result = shadow_pass.watch(watches, job, visitor, stamps, *map(_as_memories, large), doubts, token)[0]
    return result.replace(shadows={}, progress=None), result.shadows


def _taken(held: Any, cut: _Cut) -> Any:
    if isinstance(held, HostMemory):
        return cut.taken(held.bytes).view(np.uint32)
    return jax.tree.map(lambda array: cut.taken(array, held.grain), held)


def watch(
    watches: Any, job: Job, visitor: Any, stamps: Any, shadows: dict[Column, Any], memories: Any, doubts: Any
) -> ShadowResult:
    job, cuts = _cut_down(job)
    # Each column is one more operand, and makes one more kind of the same job.
    needed = {column for own in watches for column in (*own.stamps, *(column for column, _ in own.meets))}
    large = (
        {c: _taken(own, cuts[c.memory]) for c, own in shadows.items() if c in needed or c.use == Use.UNDEFINED},
        {name: _taken(memory, cuts[name]) for name, memory in memories.items()},
    )
    result, changed = CompiledPart(_watch, watches, (job, visitor, stamps, doubts, 0), large)(jax.tree.leaves(large))
    for column, new in changed.items():
        cut, old, span = cuts[column.memory], shadows[column], _hull(job, job.description.accesses, column.memory)
        if isinstance(old, HostMemory):
            cut.put_back(old.bytes, new.bits.view(np.uint8), span)
        else:
            for array, part in zip(jax.tree.leaves(old), jax.tree.leaves(new), strict=True):
                cut.put_back(array, part, span, old.grain)
    if result.end:
        low = next(cuts[write.tensor.memory].low for write in job.description.writes if not write.tensor.is_local)
        result = result.replace(from_top=result.from_top - low, end=result.end + low)
    return result
