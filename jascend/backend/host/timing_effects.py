"""`timing.pipelines.occupy` for a replay, with all that is static worked out once."""

import functools
from typing import Any

import numpy as np

from jascend.backend.host import flag_effects
from jascend.backend.host.core import RunningCore
from jascend.backend.host.flag_effects import Effect
from jascend.machine.access import Description, Job
from jascend.machine.shadows import S
from jascend.machine.state import State
from jascend.support.folding import ceil_div
from jascend.target.chips import BLOCK
from jascend.target.enums import PipeID
from jascend.timing import pipelines, traffic
from jascend.timing.costs import Cost, clock_pipe, cost_of, latency_of


def occupying(state: State, job: Job) -> list[Effect] | None:
    """None if it takes the general code. A recording holds for one place within a piece of GM, so its cost is fixed."""
    description, timing = job.description, state.setup.timing
    cost, pipe = cost_of(state, timing, description), clock_pipe(state.setup, description)
    if state.setup.events or description.unit_flag is not None or (cost.in_gm and cost.in_gm.tensor.uncached):
        return None
    cycles, blocks = int(cost.cycles), int(ceil_div(cost.charged, BLOCK))
    duration = np.zeros_like(state.core.timer.clocks[S]) + pipelines.duration_of(state, cost, cycles, blocks)
    times = duration, timing.issue, latency_of(state.setup, pipe), np.zeros((), duration.dtype)
    occupy = functools.partial(_occupy, pipe, cycles, blocks, *times)
    awaited = pipelines.awaited_by_scalar_unit(state, description)
    waits = [effect for source in awaited for effect in flag_effects.order_in_time(state, source, S)]
    return [*waits, occupy, *([_counting(description, cost, blocks)] if cost.in_gm else [])]


def _occupy(
    pipe: PipeID, cycles: int, blocks: int, duration: Any, issue: int, latency: int, delay: Any, core: RunningCore
) -> None:
    timer = core.timer
    clocks, (own_cycles, own_blocks) = timer.clocks, timer.work[pipe]
    timer.work[pipe] = own_cycles + cycles, own_blocks + blocks
    if pipe == S:
        clocks[S] = clocks[S] + duration
    else:
        # NumPy adds an array in less than half the time that it takes for a number.
        delay[()] = (core.steps - timer.counted) * issue + latency
        earliest = clocks[S] + delay
        clocks[pipe] = np.maximum(earliest, clocks[pipe]) + duration


def _counting(description: Description, cost: Cost, blocks: int) -> Effect:
    assert cost.in_gm is not None
    memory, address, amount = (
        cost.in_gm.tensor.memory,
        int(cost.in_gm.tensor.address),
        int(ceil_div(cost.amount, BLOCK)),
    )

    def count_write(core: RunningCore) -> None:
        vars(core.timer)["written"] += blocks

    def count_read(core: RunningCore) -> None:
        traffic.count_read_in_place(core.timer.reads[memory], address + core.shift, amount, blocks)

    return count_write if cost.in_gm is description.writes[0] else count_read
