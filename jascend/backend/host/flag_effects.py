"""`isa.sync_effects` for a replay: the same changes to the clocks, with all that is static worked out once."""

from collections.abc import Callable
from typing import Any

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


def _kept(state: State, pipes: tuple[PipeID, ...], for_races: Effect, for_time: Callable[[], Any]) -> list[Effect]:
    """The effects on those of the two kinds of clock that the core has for these pipes."""
    clocks, timer = state.core.clocks, state.core.timer
    effects = [for_races] if clocks is not None and all(pipe in clocks.known for pipe in pipes) else []
    is_timed = timer is not None and pipes != (V, V) and all(pipe in timer.clocks for pipe in pipes)
    return [*effects, for_time()] if is_timed else effects


def order(state: State, source: PipeID, target: PipeID) -> list[Effect]:
    place = PIPES.index(source)

    def for_races(core: RunningCore) -> None:
        known = core.clocks.known
        known[target] = _later(known[target], _released(core, source, place))

    def for_time() -> Effect:
        hold, issue = _holding(state, target), state.setup.timing.issue
        if source == S:
            return lambda core: hold(core, _now(core, issue))
        return lambda core: hold(core, _later(_now(core, issue), core.timer.clocks[source]))

    return _kept(state, (source, target), for_races, for_time)


def send(state: State, box: Mailbox, slot: int, pipe: PipeID) -> list[Effect]:
    place = PIPES.index(pipe)

    def for_races(core: RunningCore) -> None:
        core.clocks.messages[box][slot] = _released(core, pipe, place)

    def for_time(core: RunningCore) -> None:
        timer = core.timer
        timer.messages[box][slot] = _now(core, state.setup.timing.issue) if pipe == S else timer.clocks[pipe]

    return _kept(state, (pipe,), for_races, lambda: for_time)


def receive(state: State, box: Mailbox, slot: int, pipe: PipeID) -> list[Effect]:
    def for_races(core: RunningCore) -> None:
        known = core.clocks.known
        known[pipe] = _later(known[pipe], core.clocks.messages[box][slot])

    def for_time() -> Effect:
        hold = _holding(state, pipe)
        return lambda core: hold(core, core.timer.messages[box][slot])

    return _kept(state, (pipe,), for_races, for_time)
