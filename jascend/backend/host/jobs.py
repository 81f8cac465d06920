"""The host's `watch` and `transfer`, which stand in for the compiled ones. Memories and shadows change in place."""

from collections.abc import Callable, Mapping
from typing import Any

import jax

from jascend.backend.host import compiled_jobs
from jascend.backend.host.memory import Footprint, HostMemory
from jascend.backend.host.on_values import on_values
from jascend.backend.host.routines import regular_windows
from jascend.backend.host.transfers import Transfer
from jascend.backend.host.windows import whole_windows
from jascend.isa.scalar import first_lane
from jascend.machine.access import Job
from jascend.machine.memory import Window
from jascend.machine.shadows import Column, Use
from jascend.machine.step import Progress
from jascend.numerics.alu import is_paired
from jascend.sanitizer.shadow_pass import ShadowResult, watch_at_once, watch_defined
from jascend.support.folding import either
from jascend.target.dtypes import COMPONENTS

Mover = Callable[[Mapping[str, HostMemory], int, Any], Progress]
"""Carries a job out. It takes how far to move the job in GM, and the slots of a replay."""


def is_fetch(job: Job) -> bool:
    """Whether it only reads one number."""
    return job.description.routine is first_lane and job.description.reads[0].tensor.dtype not in COMPONENTS


def _fetching(job: Job) -> Mover:
    (access,) = job.description.reads
    name, dtype, start = access.tensor.memory, access.tensor.dtype, job.absolute(access, access.tensor.offset)
    paired, is_global = is_paired(dtype), not access.tensor.is_local

    def fetch(memories: Mapping[str, HostMemory], shift: int, _: Any) -> Progress:
        value = memories[name].contents(dtype, (1,), paired=paired, start=start + shift * is_global)
        return Progress({}, 0, value.replace(low=value.low[0], high=value.high[0]) if paired else value[0], {})

    return fetch


def across_lanes(job: Job, memories: Mapping[str, HostMemory]) -> Mover:
    """For a job that is no `Transfer`."""
    return _fetching(job) if is_fetch(job) else on_values(job) or compiled_jobs.CompiledTransfer(job, memories)


def transfer(job: Job, memories: Mapping[str, HostMemory], token: int) -> Progress:
    if (whole := Transfer.of(job)) is None:
        return across_lanes(job, memories)(memories, 0, None)
    for part in whole.parts:
        part(memories)
    return Progress({}, token, job.description.carry, {})


def _reads_defined(job: Job, shadows: Any, windows: list[Window]) -> bool:
    pairs = zip(job.description.reads, windows, strict=False)
    undefined = ((shadows.get(Column(read.tensor.memory, Use.UNDEFINED)), window) for read, window in pairs)
    return not any(own and w.live.any() and Footprint.of(w, w.live).read(own.bytes).any() for own, w in undefined)


def watch(
    watches: Any, job: Job, visitor: Any, stamps: Any, shadows: Any, memories: Any, doubts: Any, token: int
) -> tuple[ShadowResult, int]:
    description, doubt = job.description, either(*(own for own in doubts if own is not None))
    if description.routine is None and (whole := Transfer.of(job, with_data=False)):
        return watch_at_once(watches, job, visitor, stamps, shadows, doubt, whole.windows), token
    if is_fetch(job):
        result = watch_at_once(watches, job, visitor, stamps, shadows, doubt, whole_windows(job))
        return result.replace(undefined_carry=jax.tree.map(lambda _: result.source > 0, description.carry)), token
    windows = None if doubt or description.is_arbitrary else regular_windows(job)
    if windows and _reads_defined(job, shadows, windows):
        return watch_defined(watches, job, visitor, stamps, shadows, windows), token
    return compiled_jobs.watch(watches, job, visitor, stamps, shadows, memories, doubts), token
