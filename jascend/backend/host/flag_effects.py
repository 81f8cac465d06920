"""`isa.sync_effects` for a replay: the same changes to the clocks, with all that is static worked out once."""

from collections.abc import Callable

import numpy as np

from jascend.backend.host.core import RunningCore
from jascend.machine.shadows import PIPES, Mailbox, S, V
from jascend.machine.state import State
from jascend.target.enums import PipeID
from jascend.timing.costs import latency_of

Effect = Callable[[RunningCore], None]
_later = np.maximum


def _released(core: RunningCore, pipe: PipeID, place: int) -> np.ndarray:
    known = core.clocks.known
    clock = _later(known[pipe], known[S])
    clock[place] = core.steps
    return clock


def _now(core: RunningCore, issue: int) -> np.ndarray:
    return core.timer.clocks[S] + (core.steps - core.timer.counted) * issue


def _holding(state: State, pipe: PipeID) -> Callable[[RunningCore, np.ndarray], None]:
    issue, latency = state.setup.timing.issue, np.full_like(state.core.timer.clocks[S], latency_of(state.setup, pipe))

    def hold(core: RunningCore, time: np.ndarray) -> None:
        clocks = core.timer.clocks
        clocks[pipe] = _later(clocks[pipe], time + latency)

    def hold_scalar_unit(core: RunningCore, time: np.ndarray) -> None:
        clocks = core.timer.clocks
        clocks[S] = _later(clocks[S], time - (core.steps - core.timer.counted) * issue)

    return hold_scalar_unit if pipe == S else hold


def _checks(state: State, *pipes: PipeID) -> bool:
    return state.core.clocks is not None and all(pipe in state.core.clocks.known for pipe in pipes)


def _times(state: State, *pipes: PipeID) -> bool:
    return state.core.timer is not None and all(pipe in state.core.timer.clocks for pipe in pipes)


def order_for_races(state: State, source: PipeID, target: PipeID) -> list[Effect]:
    if not _checks(state, source, target):
        return []
    place = PIPES.index(source)

    def effect(core: RunningCore) -> None:
        known = core.clocks.known
        known[target] = _later(known[target], _released(core, source, place))

    return [effect]


def order_in_time(state: State, source: PipeID, target: PipeID) -> list[Effect]:
    if not _times(state, source, target) or source == target == V:
        return []
    hold, issue = _holding(state, target), state.setup.timing.issue
    if source == S:
        return [lambda core: hold(core, _now(core, issue))]
    if target == S:
        return [lambda core: hold(core, core.timer.clocks[source])]
    return [lambda core: hold(core, _later(_now(core, issue), core.timer.clocks[source]))]


def send(state: State, box: Mailbox, slot: int, pipe: PipeID) -> list[Effect]:
    place, issue = PIPES.index(pipe), state.setup.timing and state.setup.timing.issue
    checks, times = _checks(state, pipe), _times(state, pipe)

    def effect(core: RunningCore) -> None:
        if checks:
            known = core.clocks.known
            _later(known[pipe], known[S], out=core.clocks.messages[box][slot])[place] = core.steps
        if times:
            core.timer.messages[box][slot] = _now(core, issue) if pipe == S else core.timer.clocks[pipe]

    return [effect] * (checks or times)


def receive(state: State, box: Mailbox, slot: int, pipe: PipeID) -> list[Effect]:
    checks, hold = _checks(state, pipe), _times(state, pipe) and _holding(state, pipe)

    def effect(core: RunningCore) -> None:
        if checks:
            known = core.clocks.known
            known[pipe] = _later(known[pipe], core.clocks.messages[box][slot])
        if hold:
            hold(core, core.timer.messages[box][slot])

    return [effect] * bool(checks or hold)
