"""Telling which position a queue in UB should have, where a race on its buffers shows that it has the wrong one."""

from jascend.machine.shadows import MTE2, MTE3, V
from jascend.machine.state import State
from jascend.machine.tensor import Tensor
from jascend.support.folding import Int, select
from jascend.target.core_kinds import ends, short_name
from jascend.target.enums import HardEvent, PipeID

_DECLARED_AS = {HardEvent.V_MTE2: "VECIN", HardEvent.MTE3_V: "VECOUT", HardEvent.MTE3_MTE2: "a TQueBind within UB"}
_BOTH_WAYS = "TQueBind(VECIN, VECOUT)"
_WANTED = {
    frozenset((V, MTE3)): f"An output queue must be VECOUT; to compute in place, use {_BOTH_WAYS} with positions",
    frozenset((MTE2, V)): f"An input queue must be VECIN; to compute in place, use {_BOTH_WAYS} with positions",
    frozenset((MTE2, MTE3)): f"A queue whose tensors are copied in and straight out again must be {_BOTH_WAYS}",
}


def kind_of_queue(state: State, tensor: Tensor) -> Int:
    """A number from 1 to 3 for the queue in UB that gave a tensor out, or 0."""
    kind = 0
    for buffers in state.core.queues.values() if tensor.in_ub else ():
        if buffers.event in _DECLARED_AS:
            kind = select(tensor.queue == buffers.number, list(_DECLARED_AS).index(buffers.event) + 1, kind)
    return kind


def advice(kind: int, earlier: PipeID, later: PipeID) -> str:
    """What a race between two pipes says about such a queue. It is empty if the queue is not to blame."""
    pipes = frozenset((earlier, later))
    if not kind or pipes not in _WANTED:
        return ""
    event, position = list(_DECLARED_AS.items())[kind - 1]
    if pipes == set(ends(event)):
        return ""
    first, second = map(short_name, reversed(ends(event)))
    return f"The queue is {position}, which orders only {first} with {second}. {_WANTED[pipes]}. "
