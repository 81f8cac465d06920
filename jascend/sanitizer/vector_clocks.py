"""Happens-before among the pipes of a core, as vector clocks. Without the sanitizer, these functions do nothing."""

from typing import Any

import numpy as np

from jascend.engine.windows import row_of, with_row
from jascend.machine.shadows import HEARD, PIPES, SLOTS, Clocks, Mailbox, S, empty_mailbox
from jascend.machine.state import State
from jascend.sanitizer.access_epochs import Visitor
from jascend.support.folding import Bool, Int, arrays_of, both, never, pinned, select, typed, where
from jascend.target.core_kinds import CUBE_PIPES
from jascend.target.enums import PipeID


def _with(state: State, clocks: Clocks) -> State:
    return state.replace(core=state.core.replace(clocks=clocks))


def _later(a: Any, b: Any) -> Any:
    return arrays_of(a, b).maximum(a, b)


def clock_of(state: State, pipe: PipeID) -> Any:
    """What is done before the next instruction of a pipe starts."""
    rows = state.core.clocks.known
    return rows[S] if pipe == S else _later(rows[pipe], rows[S])


def released(state: State, *pipes: PipeID) -> Any:
    """What is done once the first of these pipes has finished its work so far, and the others have too."""
    finished = np.array([pipe in pipes for pipe in PIPES] + [False])
    return where(finished, state.steps, clock_of(state, pipes[0]))


def acquire(state: State, pipe: PipeID, clock: Any, when: Bool = True) -> State:
    """Makes a pipe wait until all that a clock stands for is done."""
    clocks, when = state.core.clocks, both(state.active, when)
    if never(when):
        return state
    row = where(when, _later(clocks.known[pipe], clock), clocks.known[pipe])
    return _with(state, clocks.replace(known={**clocks.known, pipe: pinned(row)}))


def _tracks(state: State, *pipes: PipeID) -> bool:
    return state.core.clocks is not None and all(pipe in state.core.clocks.known for pipe in pipes)


def order(state: State, source: PipeID, target: PipeID, when: Bool = True) -> State:
    if not _tracks(state, source, target) or never(both(state.active, when)):
        return state
    return acquire(state, target, released(state, source), when)


def up_to(state: State, source: PipeID, target: PipeID, time: Int, when: Bool) -> State:
    """Makes a pipe wait for another's work up to some time."""
    if never(when):
        return state
    return acquire(state, target, where(np.arange(HEARD + 1) == PIPES.index(source), time, 0), when)


def finish_all(state: State, *, with_borrowed: bool = False) -> State:
    """A client's barrier does not wait for the cube."""
    if not _tracks(state) or never(state.active):
        return state
    clock = where(np.arange(HEARD + 1) == HEARD, state.core.clocks.heard, state.steps)
    if state.setup.is_client and not with_borrowed:
        clock = where(np.array([pipe in CUBE_PIPES for pipe in PIPES] + [False]), 0, clock)
    return acquire(state, S, clock)


def with_mailbox(state: State, box: Mailbox) -> State:
    if not _tracks(state) or box in state.core.clocks.messages:
        return state
    return _with(state, state.core.clocks.replace(messages={**state.core.clocks.messages, box: empty_mailbox()}))


def send(state: State, box: Mailbox, slot: Int, pipe: PipeID, when: Bool = True) -> State:
    if not _tracks(state, pipe):
        return state
    state, when = with_mailbox(state, box), both(state.active, when)
    if never(when):
        return state
    clocks = state.core.clocks
    rows = with_row(clocks.messages[box], select(when, slot, SLOTS), released(state, pipe))
    return _with(state, clocks.replace(messages={**clocks.messages, box: rows}))


def receive(state: State, box: Mailbox, slot: Int | None, pipe: PipeID, when: Bool = True) -> State:
    if not _tracks(state, pipe):
        return state
    state = with_mailbox(state, box)
    if never(both(state.active, when)):
        return state
    rows = state.core.clocks.messages[box]
    return acquire(state, pipe, rows[:SLOTS].max(0) if slot is None else row_of(rows, slot), when)


def begin_core(state: State, first_resident: Int, when: Bool) -> State:
    """The stamps that earlier cores have left in its local memories are no concern of this one."""
    if not _tracks(state):
        return state
    state = _with(state, state.core.clocks.replace(first_resident=first_resident))
    return finish_all(state.replace(active=both(state.active, when)), with_borrowed=True).replace(active=state.active)


def announced(state: State, *pipes: PipeID) -> Any:
    """What other cores learn from a flag that these pipes set. The scalar unit's work is done as it is issued."""
    if not _tracks(state, *pipes[:1]):
        return np.zeros(HEARD if _tracks(state) else 0, np.int32)
    return released(state, *pipes, S)[:HEARD] if pipes and not never(state.active) else np.zeros(HEARD, np.int32)


def hear(state: State, knowledge: Any, resident: Int, stalled: Int, when: Bool) -> State:
    if not _tracks(state):
        return state
    clocks, when = state.core.clocks, both(state.active, when)
    changes = {"abroad": knowledge, "heard": clocks.heard + 1}
    if clocks.earlier_abroad is not None:
        changes["earlier_abroad"] = clocks.abroad
    clocks = clocks.replace(**{name: where(when, new, vars(clocks)[name]) for name, new in changes.items()})
    xp, state = arrays_of(knowledge, resident, clocks.heard), _with(state, clocks)
    clock = xp.concatenate([row_of(knowledge, resident), xp.reshape(typed(clocks.heard), 1)])
    for pipe in clocks.known if clocks.earlier_abroad is not None else [S]:
        state = acquire(state, pipe, clock, both(when, stalled == pipe.value))
    return state


def _known_abroad(state: State, pipe: PipeID) -> Any:
    """See `Clocks.abroad`."""
    clocks = state.core.clocks
    if clocks.earlier_abroad is None:
        return clocks.abroad
    return where(clock_of(state, pipe)[HEARD] == clocks.heard, clocks.abroad, clocks.earlier_abroad)


def visitor(state: State, pipe: PipeID) -> Visitor:
    core = state.core
    return Visitor(pipe, state.steps, core.identity, core.clocks.first_resident, _known_abroad(state, pipe))
