"""Jobs that NumPy does not do at once, such as routines, in the compiled form of their kind."""

from collections.abc import Mapping
from typing import Any

import jax
import numpy as np

from jascend.backend.host.compiled_parts import CompiledPart
from jascend.backend.host.cuts import Cut, cut_down, hull
from jascend.backend.host.memory import HostMemory
from jascend.machine.access import Job
from jascend.machine.memory import Memory
from jascend.machine.primal_transfer import primal_transfer
from jascend.machine.shadows import Column, Stamps, Use
from jascend.machine.step import Progress
from jascend.sanitizer import shadow_pass
from jascend.sanitizer.shadow_pass import ShadowResult


def _as_memories(words: Mapping[Any, Any]) -> dict[Any, Any]:
    return {key: own if isinstance(own, Stamps) else Memory(own, None, None) for key, own in words.items()}


def _transfer(_: None, small: Any, words: Any) -> tuple[Progress, Any]:
    job, token = small
    progress = primal_transfer(job, _as_memories(words), token)
    return progress.replace(memories={}), {name: memory.bits for name, memory in progress.memories.items()}


class CompiledTransfer:
    def __init__(self, job: Job, memories: Mapping[str, HostMemory]) -> None:
        job, cuts = cut_down(job)
        self._cuts, writes = dict(sorted(cuts.items())), job.description.writes
        self._spans = {write.tensor.memory: hull(job, writes, write.tensor.memory) for write in writes}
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
    shadows, memories = map(_as_memories, large)
    result = shadow_pass.watch(watches, job, visitor, stamps, shadows, memories, doubts, token)[0]
    return result.replace(shadows={}, progress=None), result.shadows


def _taken(held: Any, cut: Cut) -> Any:
    if isinstance(held, HostMemory):
        return cut.taken(held.bytes).view(np.uint32)
    return jax.tree.map(lambda array: cut.taken(array, held.grain), held)


def watch(
    watches: Any, job: Job, visitor: Any, stamps: Any, shadows: dict[Column, Any], memories: Any, doubts: Any
) -> ShadowResult:
    whole, (job, cuts) = job, cut_down(job)
    # Each column is one more operand, and makes one more kind of the same job.
    needed = {column for own in watches for column in (*own.stamps, *(column for column, _ in own.meets))}
    large = (
        {c: _taken(own, cuts[c.memory]) for c, own in shadows.items() if c in needed or c.use == Use.UNDEFINED},
        {name: _taken(memory, cuts[name]) for name, memory in memories.items()},
    )
    result, changed = CompiledPart(_watch, watches, (job, visitor, stamps, doubts, 0), large)(jax.tree.leaves(large))
    for column, new in changed.items():
        cut, old, span = cuts[column.memory], shadows[column], hull(job, job.description.accesses, column.memory)
        if isinstance(old, HostMemory):
            cut.put_back(old.bytes, new.bits.view(np.uint8), span)
        else:
            for array, part in zip(jax.tree.leaves(old), jax.tree.leaves(new), strict=True):
                cut.put_back(array, part, span, old.grain)
    if result.end:
        tensor = next(write.tensor for write in whole.description.writes if not write.tensor.is_local)
        skipped = max(cuts[tensor.memory].low - int(tensor.start), 0)
        result = result.replace(from_top=result.from_top - skipped, end=result.end + skipped)
    return result
