"""The flags and barriers that pyasc's `insert_sync` puts around an instruction. Without that, this does nothing."""

from collections.abc import Iterable, Iterator

from jascend.isa import sync_effects
from jascend.machine.access import Access, Description
from jascend.machine.registers import Buffers, is_automatic
from jascend.machine.shadows import S, V, queue_box
from jascend.machine.state import State
from jascend.support.folding import Bool, both, either, never
from jascend.target.core_kinds import ends

_ON_V, _ELSEWHERE = range(2)
"""The slots in the mailbox of an automatic tensor. Each holds the end of its last use there."""


def _touched(state: State, accesses: Iterable[Access], when: Bool) -> Iterator[tuple[bool, Buffers, Bool]]:
    """The buffers that these may reach, each with whether it is automatic and whether they do."""
    tensors = [access.tensor for access in accesses if access.tensor.is_local]
    for serial, buffers in state.core.queues.items():
        if not never(reached := both(when, either(*(tensor.queue == buffers.number for tensor in tensors)))):
            yield is_automatic(serial), buffers, reached


def await_buffers(state: State, description: Description, when: Bool) -> State:
    """Before an instruction."""
    if not state.setup.insert_sync:
        return state
    pipe = description.pipe
    for automatic, buffers, reached in _touched(state, description.accesses, when):
        if automatic:
            slot = _ELSEWHERE if pipe == V else None
            state = sync_effects.receive(state, queue_box(buffers.number), slot, pipe, reached)
    return sync_effects.order(state, V, S, when) if pipe == S else state


def release_buffers(state: State, description: Description, when: Bool) -> State:
    """After an instruction. A queue's tensor is enqueued and dequeued after each write."""
    if not state.setup.insert_sync:
        return state
    pipe = description.pipe
    for automatic, buffers, reached in _touched(state, description.accesses, when):
        if automatic:
            state = sync_effects.send(
                state, queue_box(buffers.number), _ON_V if pipe == V else _ELSEWHERE, pipe, reached
            )
    for _, buffers, reached in _touched(state, description.writes, when):
        if buffers.event is not None:
            drains, fills = ends(buffers.event)
            state = sync_effects.order(state, fills, drains, reached)
    return sync_effects.order(state, pipe, V, when) if pipe in (S, V) else state
