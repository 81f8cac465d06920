"""A job for a replay. What is usual takes a short way, and all else goes through `isa.execution` as ever."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from jascend.backend.host.core import RunningCore
from jascend.backend.host.flag_effects import Effect
from jascend.backend.host.memory import Footprint
from jascend.backend.host.transfers import Transfer
from jascend.isa.execution import move
from jascend.machine.access import Job
from jascend.machine.shadows import PIPES, Column, S, Use
from jascend.machine.state import Doubt, State
from jascend.sanitizer import races, vector_clocks
from jascend.sanitizer.access_epochs import is_unordered
from jascend.sanitizer.jobs import sanitize, stamps_of
from jascend.sanitizer.lines import Lines
from jascend.support.folding import ceil_div
from jascend.target.chips import BLOCK
from jascend.timing import pipelines, traffic
from jascend.timing.costs import cost_of, latency_of

Placing = Callable[[RunningCore], Job]
"""Gives the job with its tensor in GM where the core now has it."""


def effects_of(state: State, job: Job, placing: Placing) -> list[Effect]:
    """`state` is that of the recording."""

    def in_full(step: Callable[[State, Job], State]) -> Effect:
        def change(core: RunningCore) -> None:
            after = step(core.state.replace(issuing=state.issuing), placing(core))
            core.adopt(after.replace(issuing=None, doubt=Doubt()))

        return change

    description, effects = job.description, list[Effect]()
    is_moved = description.accesses[-1].tensor.memory in state.memories
    transfer = Transfer.of(job, with_data=is_moved)
    is_plain = description.pipe != S and description.unit_flag is None and description.cached_since is None
    if state.core.timer is not None and description.pipe in state.core.timer.clocks and not description.is_free:
        occupy = _occupying(state, job) if is_plain else None
        effects.append(occupy or in_full(lambda state, job: pipelines.occupy(state, job.description, True)))
    if state.setup.sanitize:
        check = _QuietCheck.of(state, job, transfer) if is_plain and transfer else None
        effects.append(in_full(sanitize) if check is None else check.or_else(in_full(sanitize)))
    if is_moved and transfer is None:
        effects.append(in_full(lambda state, job: move(state, job)[0]))
    elif is_moved and transfer is not None:
        effects += [lambda core, part=part: part(core.memories, core.shift) for part in transfer.parts]  # type: ignore[misc]
    return effects


def _occupying(state: State, job: Job) -> Effect | None:
    """`pipelines.occupy`. A recording holds for one place within a piece of GM, so the cost is always the same."""
    description, timing = job.description, state.setup.timing
    cost, pipe = cost_of(state, timing, description), description.pipe
    if state.setup.events or (cost.in_gm is not None and cost.in_gm.tensor.uncached):
        return None
    cycles, blocks, issue, latency = (
        int(cost.cycles),
        int(ceil_div(cost.charged, BLOCK)),
        timing.issue,
        latency_of(state.setup, pipe),
    )
    duration = np.zeros_like(state.core.timer.clocks[S]) + pipelines.duration_of(state, cost, cycles, blocks)
    is_written = cost.in_gm is description.writes[0] if cost.in_gm else False
    tensor = cost.in_gm.tensor if cost.in_gm and not is_written else None
    memory, address, amount = (
        (tensor.memory, tensor.address, int(ceil_div(cost.amount, BLOCK))) if tensor else ("", 0, 0)
    )

    def occupy(core: RunningCore) -> None:
        timer = core.timer
        clocks, (own_cycles, own_blocks) = timer.clocks, timer.work[pipe]
        timer.work[pipe] = own_cycles + cycles, own_blocks + blocks
        clocks[pipe] = np.maximum(clocks[S] + ((core.steps - timer.counted) * issue + latency), clocks[pipe]) + duration
        if is_written:
            vars(timer)["written"] += blocks
        elif memory:
            traffic.count_read_in_place(timer.reads[memory], address + core.shift, amount, blocks)

    return occupy


class _Use(NamedTuple):
    """Of one column of stamps, by one access."""

    column: Column
    footprint: Footprint
    is_global: bool
    grain: int
    shift: int
    """Of the time in a stamp."""
    detail: int
    """To meet it: the place of its pipe in a clock, or -1 if only other cores matter. Else a stamp's low bits."""


class _QuietCheck:
    """The sanitizer for a job that meets nothing pending and reads nothing undefined, and so only leaves its marks."""

    def __init__(self, state: State, job: Job) -> None:
        self._pipe, self._latest = job.description.pipe, state.setup.most_steps
        self._meets: list[_Use] = []
        self._stamps: list[_Use] = []
        self._sources: list[tuple[Column, Footprint, bool]] = []
        self._targets: list[tuple[Column, Footprint, bool]] = []

    @staticmethod
    def of(state: State, job: Job, transfer: Transfer) -> "_QuietCheck | None":
        description, check = job.description, _QuietCheck(state, job)
        watches, early = races.plan(state, description), state.replace(steps=0)
        if description.is_arbitrary or any(watch.dirt or any(c.operation for c in watch.stamps) for watch in watches):
            return None
        stamps = stamps_of(early, description, watches, Lines(early))
        for number, (access, window) in enumerate(zip(description.accesses, transfer.windows, strict=True)):
            if not window.live.any():
                continue
            where, watch = (Footprint.of(window, window.live), not access.tensor.is_local), watches[number]
            meets = [(column, PIPES.index(column.pipe) if at_home else -1) for column, at_home in watch.meets]
            # Where another core has read, in no order with this one, its stamp stays.
            meets += [(column, -1) for column in watch.stamps if where[1] and column.use != Use.WRITE]
            for uses, pairs in ((check._meets, meets), (check._stamps, [(c, int(stamps[c])) for c in watch.stamps])):
                for column, detail in pairs:
                    shadow = state.shadows[column]
                    if not where[0].suits(shadow.grain) or shadow.grain > access.element_size:
                        return None
                    uses.append(_Use(column, *where, shadow.grain, shadow.format.shift, detail))
                    check._latest = min(check._latest, shadow.format.last_early_time)
            if (undefined := Column(access.tensor.memory, Use.UNDEFINED)) in state.shadows:
                (check._sources if number < len(description.reads) else check._targets).append((undefined, *where))
        return check

    def or_else(self, in_full: Effect) -> Effect:
        return lambda core: self._mark(core) if self._is_quiet(core) else in_full(core)

    def _is_quiet(self, core: RunningCore) -> bool:
        shadows, moved, known = core.shadows, core.shift, core.clocks.known
        own, scalar = known[self._pipe], known[S]
        for column, footprint, is_global, grain, shift, place in self._meets:
            times = footprint.read(shadows[column].times, moved if is_global else 0, grain)
            # This is several times quicker than `max`.
            if not (latest := times.item(times.argmax())):
                continue
            if is_global and (latest := self._latest_own(core, column, footprint, times)) < 0:
                return False
            if place >= 0 and (time := latest >> shift) > own.item(place) and time > scalar.item(place):
                return False
        for column, footprint, is_global in self._sources:
            undefined = footprint.read(shadows[column].bytes, moved if is_global else 0)
            if undefined.item(undefined.argmax()):
                return False
        return core.steps <= self._latest

    def _latest_own(self, core: RunningCore, column: Column, footprint: Footprint, times: Any) -> int:
        """Negative if another core has a stamp there that is not known to come first."""
        stamps = core.shadows[column]
        owners = footprint.read(stamps.owners, core.shift, stamps.grain)
        if not (is_own := owners == core.identity).all():
            visitor = vector_clocks.visitor(core.state, self._pipe)
            if is_unordered(visitor, column, stamps.format.time(times), owners).any():
                return -1
        return int((times * is_own).max())

    def _mark(self, core: RunningCore) -> None:
        shadows, moved, steps = core.shadows, core.shift, core.steps
        for column, footprint, is_global, grain, shift, low_bits in self._stamps:
            stamps = shadows[column]
            footprint.write(stamps.times, steps << shift | low_bits, moved if is_global else 0, grain)
            if is_global:
                footprint.write(stamps.owners, core.identity, moved, grain)
        for column, footprint, is_global in self._targets:
            footprint.write(shadows[column].bytes, 0, moved if is_global else 0)
