"""A job for a replay. What is usual takes a short way, and all else goes through `isa.execution` as ever.

The commonest effects are partials. A closure has an object for each variable, which the garbage collector must visit.
"""

import contextlib
import functools
import itertools
from collections.abc import Callable
from typing import Any

import jax

from jascend.backend.host import jobs
from jascend.backend.host.core import RunningCore
from jascend.backend.host.flag_effects import Effect
from jascend.backend.host.memory import Footprint
from jascend.backend.host.quiet_check import NotQuiet, QuietCheck
from jascend.backend.host.routines import regular_windows
from jascend.backend.host.timing_effects import occupying
from jascend.backend.host.transfers import Part, Transfer
from jascend.isa.execution import move
from jascend.machine.access import Job
from jascend.machine.shadows import Column, S
from jascend.machine.state import Doubt, State
from jascend.sanitizer.jobs import sanitize
from jascend.sanitizer.unwritten import covered_by
from jascend.timing import pipelines


class JobEffects:
    def __init__(self, state: State, job: Job, placing: Callable[[RunningCore], Job], first_slot: int) -> None:
        """`state` is that of the recording, and `placing` gives the job as it is in a replay.

        The leaves of its last carry go to the slots from `first_slot` on.
        """
        self._state, self._job, self._placing, self._first_slot = state, job, placing, first_slot
        self._is_moved = state.moves(job.description)
        self._is_taped = state.setup.host is not jobs
        self._transfer = None if self._is_taped else Transfer.of(job, with_data=self._is_moved)
        self.check = self._quiet_check() if state.setup.sanitize else None
        self.effects = [*self._for_time(), *self._for_sanitizer(), *self._for_data()]
        # A replay must not keep the memories of the launch that recorded it.
        del self._state, self._transfer

    def _in_full(self, step: Callable[[State, Job], Any]) -> Effect:
        """`step` returns the state, and may return the last carry with it."""
        return functools.partial(_take_step, step, self._state.issuing, self._placing, self._first_slot)

    def _for_time(self) -> list[Effect]:
        timer, description = self._state.core.timer, self._job.description
        if timer is None or description.pipe not in timer.clocks or description.is_free:
            return []
        return occupying(self._state, self._job) or [
            self._in_full(lambda s, job: pipelines.occupy(s, job.description, True))
        ]

    def _quiet_check(self) -> QuietCheck | None:
        description, transfer = self._job.description, self._transfer
        is_cached = description.pipe == S and not description.accesses[0].tensor.is_local
        if is_cached or description.cached_since is not None:
            return None
        if description.is_arbitrary and not (transfer and transfer.parts):
            return None
        arbitrary: Footprint | None = None
        if description.is_arbitrary and transfer is not None and not transfer.parts[-1].reads:
            arbitrary = transfer.parts[-1].writes[0].footprint
        with contextlib.suppress(NotQuiet):
            if windows := transfer.windows if transfer else regular_windows(self._job):
                return QuietCheck(self._state, self._job, windows, arbitrary)
        return None

    def _for_sanitizer(self) -> list[Effect]:
        if not self._state.setup.sanitize:
            return []
        return [self._in_full(sanitize) if self.check is None else self.check.or_else(self._in_full(sanitize))]

    def _for_data(self) -> list[Effect]:
        description, first = self._job.description, self._first_slot
        if not self._is_moved:
            effects = list(itertools.starmap(_covering, covered_by(self._state, self._job)))
            return effects + [lambda core: _keep(core, first, description.carry)] * (description.carry is not None)
        if self._transfer is not None:
            return list(map(_moving, self._transfer.parts))
        if self._is_taped or any(access.is_chosen for access in description.accesses):
            return [self._in_full(move)]
        mover = jobs.across_lanes(self._job, self._state.memories)
        return [lambda core: _keep(core, first, mover(core.memories, core.shift, core.slots).carry)]


def _take_step(step: Any, issuing: Any, placing: Callable[[RunningCore], Job], first: int, core: RunningCore) -> None:
    state = step(core.state.replace(issuing=issuing), placing(core))
    if isinstance(state, tuple):
        state, carry = state
        _keep(core, first, carry)
    core.adopt(state.replace(issuing=None, doubt=Doubt()))


def _covering(column: Column, start: int, end: int) -> Effect:
    return lambda core: core.shadows[column].add(start + core.shift, end + core.shift)


def _moving(part: Part) -> Effect:
    if part.function is not None:
        return lambda core: part(core.memories, core.shift, core.slots)
    (source, read, follows), (target, written, moves) = *part.reads, *part.writes

    def copy(core: RunningCore) -> None:
        memories, shift = core.memories, core.shift
        written.write(memories[target].bytes, read.read(memories[source].bytes, shift * follows), shift * moves)

    return copy


def _keep(core: RunningCore, first: int, carry: Any) -> None:
    core.slots.update(enumerate(jax.tree.leaves(carry), first))
