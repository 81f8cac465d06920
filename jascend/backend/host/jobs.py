"""The host's `watch` and `transfer`, which stand in for the compiled ones. Memories and shadows change in place."""

from collections.abc import Mapping
from typing import Any

import jax

from jascend.backend.host import compiled_jobs
from jascend.backend.host.memory import HostMemory
from jascend.backend.host.transfers import Transfer
from jascend.backend.host.windows import whole_windows
from jascend.isa.scalar import first_lane
from jascend.machine.access import Job
from jascend.machine.step import Progress
from jascend.numerics.alu import is_paired
from jascend.sanitizer.shadow_pass import ShadowResult, watch_at_once
from jascend.support.folding import either
from jascend.target.dtypes import COMPONENTS


def _is_fetch(job: Job) -> bool:
    """Whether it only reads one number."""
    return job.description.routine is first_lane and job.description.reads[0].tensor.dtype not in COMPONENTS


def transfer(job: Job, memories: Mapping[str, HostMemory], token: int) -> Progress:
    if _is_fetch(job):
        (access,) = job.description.reads
        dtype, start = access.tensor.dtype, job.absolute(access, access.tensor.offset)
        value = memories[access.tensor.memory].contents(dtype, (), paired=is_paired(dtype), start=start)
        return Progress({}, token, jax.tree.map(lambda own: own[()], value), {})
    if (whole := Transfer.of(job)) is None:
        return compiled_jobs.transfer(job, memories)
    for part in whole.parts:
        part(memories)
    return Progress({}, token, job.description.carry, {})


def watch(
    watches: Any, job: Job, visitor: Any, stamps: Any, shadows: Any, memories: Any, doubts: Any, token: int
) -> tuple[ShadowResult, int]:
    doubt = either(*(own for own in doubts if own is not None))
    if _is_fetch(job):
        result = watch_at_once(watches, job, visitor, stamps, shadows, doubt, whole_windows(job))
        return result.replace(undefined_carry=jax.tree.map(lambda _: result.source > 0, job.description.carry)), token
    if job.description.routine is None and (whole := Transfer.of(job, with_data=False)):
        return watch_at_once(watches, job, visitor, stamps, shadows, doubt, whole.windows), token
    return compiled_jobs.watch(watches, job, visitor, stamps, shadows, memories, doubts), token
