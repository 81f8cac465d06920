"""What flags, queues and barriers do, for the race check and for the cycle model at once."""

import functools
from typing import Any, cast

from jascend.machine.shadows import PIPES, Mailbox
from jascend.machine.state import State
from jascend.sanitizer import vector_clocks
from jascend.support.arrays import Function
from jascend.support.folding import Bool, Int, arrays_of
from jascend.target.enums import PipeID
from jascend.timing import estimates, pipelines


def _recordable(effect: Function) -> Function:
    @functools.wraps(effect)
    def applied(state: State, *operands: Any, **options: Any) -> State:
        if state.setup.recorder is None:
            return effect(state, *operands, **options)
        if state.active:
            getattr(state.setup.recorder, effect.__name__)(*operands, **options)
        return state

    return cast(Function, applied)


@_recordable
def order(state: State, source: PipeID, target: PipeID, when: Bool = True) -> State:
    """A set and its wait at once. Within one pipe that is a barrier."""
    return pipelines.order(vector_clocks.order(state, source, target, when), source, target, when)


@_recordable
def finish_all(state: State) -> State:
    """Waits for every pipe."""
    return pipelines.finish_all(vector_clocks.finish_all(state))


def with_mailbox(state: State, box: Mailbox) -> State:
    return pipelines.with_mailbox(vector_clocks.with_mailbox(state, box), box)


def has_mailbox(state: State, box: Mailbox) -> bool:
    return any(box in keeper.messages for keeper in (state.core.clocks, state.core.timer) if keeper is not None)


@_recordable
def send(state: State, box: Mailbox, slot: Int, pipe: PipeID, when: Bool = True) -> State:
    """Sets a flag: whoever receives it comes after all the work that this pipe has so far."""
    return pipelines.send(vector_clocks.send(state, box, slot, pipe, when), box, slot, pipe, when)


@_recordable
def receive(state: State, box: Mailbox, slot: Int | None, pipe: PipeID, when: Bool = True) -> State:
    """Waits for a flag, or with no `slot` for all of the box."""
    return pipelines.receive(vector_clocks.receive(state, box, slot, pipe, when), box, slot, pipe, when)


def begin_turn(state: State, identity: Int, first_resident: Int = 0, is_new: Bool = True) -> State:
    state = state.replace(core=state.core.replace(identity=identity))
    return estimates.start_core(vector_clocks.begin_core(state, first_resident, is_new), identity, is_new)


def announced(state: State, *pipes: PipeID) -> Any:
    """What other cores learn from a flag that one of these pipes sets."""
    parts = vector_clocks.announced(state, *pipes), pipelines.announced(state, *pipes)
    return arrays_of(*parts).concatenate(parts)


def hear(state: State, knowledge: Any, resident: Int, stalled: Int, when: Bool) -> State:
    """Ends a wait for other cores, which has held up the pipe with the number `stalled`.

    `knowledge` has a row for each resident, with the latest that it has `announced`.
    """
    split = len(PIPES) * state.setup.sanitize
    state = vector_clocks.hear(state, knowledge[:, :split], resident, stalled, when)
    return pipelines.hear(state, knowledge[:, split:], stalled, when)
