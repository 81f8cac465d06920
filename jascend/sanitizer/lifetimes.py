"""Whether the kernel holds the buffers of a queue that it uses, and gives them all back."""

from jascend.diagnostics.rules import Rule, key_at
from jascend.machine.access import Description
from jascend.machine.reporting import report
from jascend.machine.state import State
from jascend.support.folding import Bool, both, count_bits, either, negate, never, select

_FREED = Rule(
    "queue",
    "{op}: {role} is in a buffer{buffer} that free_tensor has given back, so no event guards it any more. "
    "Free it after its last use.",
)
_QUEUED = Rule(
    "queue",
    "{op}: {role} is in a buffer{buffer} that waits in its queue. Use a tensor before enque, or after deque.",
    "warning",
)
_LEAKED = Rule(
    "queue",
    "The kernel ends without freeing {0} of the buffers{buffer} that alloc_tensor gives out here. "
    "Dequeue what is still queued, and give each buffer back with free_tensor.",
)


def check_held(state: State, description: Description, busy: Bool) -> State:
    for access in {access.role: access for access in description.accesses if access.tensor.is_local}.values():
        tensor, freed, queued = access.tensor, False, False
        for buffers in state.core.queues.values():
            if buffers.event is not None and not never(is_it := tensor.queue == buffers.number):
                away = select(both(is_it, buffers.count > 0), tensor.ticket & ~buffers.held, 0)
                freed, queued = either(freed, away & buffers.idle != 0), either(queued, away & ~buffers.idle != 0)
        for rule, broken in ((_FREED, freed), (_QUEUED, queued)):
            state = report(state, rule, both(busy, broken), at=(tensor.memory, tensor.start), role=access.role)
    return state


def check_returned(state: State) -> State:
    """At the end of a core."""
    for buffers in (buffers for buffers in state.core.queues.values() if buffers.event is not None):
        out, key = buffers.count - count_bits(buffers.idle), key_at(_LEAKED, buffers.taker)
        broken = both(out > 0, negate(buffers.has_failed), not state.setup.lacks(buffers.memory))
        state = report(state, _LEAKED, broken, out, key=key, at=(buffers.memory, buffers.address))
    return state
