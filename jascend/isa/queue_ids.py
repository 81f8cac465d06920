"""The event ids of queues. `enque` and `free_tensor` take one, and `deque` and `alloc_tensor` give it back.

A queue of depth 0 takes both ids of each buffer once and for all. A queue in the UB of a 950 uses locks instead.
"""

from jascend.diagnostics.rules import Rule
from jascend.isa.event_ids import (
    OF_THE_PIPE,
    OUT_OF_IDS,
    check_unused,
    flags_of,
    hold_id,
    is_followed,
    keep_flags,
    others_holding,
    with_site,
)
from jascend.machine.registers import MOST_PER_QUEUE, Buffers
from jascend.machine.reporting import report
from jascend.machine.state import State
from jascend.support.folding import Bool, Int, both, count_bits, minimum, negate, never, select
from jascend.target.chips import MUTEXES, UB
from jascend.target.core_kinds import opposite
from jascend.target.enums import HardEvent

_ID_BITS = 3
_LAST_ID = (1 << _ID_BITS) - 1
_OUT_OF_EVENTS = Rule(
    "capacity",
    "{op}: {0} buffers now need a {event} event each, and this chip has {limit}. "
    "Use fewer buffers at this position, or a TBuf.",
)
_OUT_OF_LOCKS = Rule(
    "capacity",
    f"{{op}}: the queues in UB now have {{0}} buffers. Each needs a lock, and this chip has {MUTEXES}. "
    "Use fewer buffers, or a TBuf.",
)
_TOO_MANY_FOR_ONE = Rule(
    "capacity", f"{{op}}: the queue has {{0}} buffers, and at most {MOST_PER_QUEUE} in one queue are emulated."
)


def uses_locks(state: State, buffers: Buffers) -> bool:
    return state.setup.chip.is_950 and buffers.memory == UB and buffers.event is not None


def _follows(state: State, buffers: Buffers, event: HardEvent) -> bool:
    return is_followed(state, event) and not uses_locks(state, buffers)


def _takes_turns(state: State) -> bool:
    return "free_all_event" in (state.setup.calls or ())


def counts_freed(state: State, buffers: Buffers) -> bool:
    """Otherwise init_buffer has found that there are ids for all buffers."""
    assert buffers.event is not None
    is_short = _takes_turns(state) or buffers.event is HardEvent.M_MTE1
    return not uses_locks(state, buffers) and (is_short or is_followed(state, buffers.event))


def check_supply(state: State, buffers: Buffers, count: Int) -> State:
    """Whether there are ids, or locks, for a queue that gets `count` buffers."""
    assert buffers.event is not None
    others = [other for other in state.core.queues.values() if other.number != buffers.number]
    if uses_locks(state, buffers):
        locks = count + sum(other.count for other in others if uses_locks(state, other))
        state = report(state, _OUT_OF_LOCKS, locks > MUTEXES, locks)
        return report(state, _TOO_MANY_FOR_ONE, count > MOST_PER_QUEUE, count)
    sharing = count + sum(other.count for other in others if other.event == buffers.event and not _takes_turns(state))
    limit = state.setup.chip.product.event_ids
    return report(state, _OUT_OF_EVENTS, sharing > limit, sharing, event=buffers.event.name, limit=limit)


def check_freed(state: State, event: HardEvent) -> State:
    """Counts the ids of an event that are not followed one by one."""
    if is_followed(state, event):
        return state
    held = sum(count_bits(buffers.signalled) for buffers in state.core.queues.values() if buffers.event == event)
    held += OF_THE_PIPE.bit_count() * (event is HardEvent.M_MTE1 and state.setup.on_cube_cores)
    limit, others = state.setup.chip.product.event_ids, others_holding(state, event)
    return report(state, OUT_OF_IDS, held > limit, event=event.name, limit=limit, others=others)


def _field(buffers: Buffers, event: HardEvent) -> str:
    return "backward_ids" if event is buffers.event else "forward_ids"


def _id_of(buffers: Buffers, event: HardEvent, slot: Int) -> Int:
    return vars(buffers)[_field(buffers, event)] >> _ID_BITS * slot & _LAST_ID


def _take(state: State, buffers: Buffers, event: HardEvent, slot: Int, when: Bool) -> tuple[State, Buffers]:
    state, event_id = hold_id(state, event, when)
    change = select(when, minimum(event_id, _LAST_ID) ^ _id_of(buffers, event, slot), 0) << _ID_BITS * slot
    field = _field(buffers, event)
    return state, buffers.replace(**{field: vars(buffers)[field] ^ change})


def _lend(state: State, event: HardEvent, bits: Int) -> State:
    flags = flags_of(state, event)
    flags = with_site(state, flags, bits & ~flags.raised)
    return keep_flags(state, event, flags.replace(lent=flags.lent | bits))


def bind_ids(state: State, buffers: Buffers) -> tuple[State, Buffers]:
    """For a queue that has just got its buffers. At depth 0 each starts with its backward flag set."""
    assert buffers.event is not None
    events = opposite(buffers.event), buffers.event
    for event in (event for event in events if _follows(state, buffers, event) and not never(buffers.binds_ids)):
        for slot in range(MOST_PER_QUEUE):
            state, buffers = _take(state, buffers, event, slot, both(buffers.binds_ids, slot < buffers.count))
        if event is buffers.event:
            buffers = buffers.replace(signalled=select(buffers.binds_ids, buffers.idle, 0))
            state = _lend(state, event, _bits_of_ids(buffers, event, buffers.signalled))
    return state, buffers


def _bits_of_ids(buffers: Buffers, event: HardEvent, chosen: Int) -> Int:
    bits = 0
    for slot in range(MOST_PER_QUEUE):
        bits |= (chosen >> slot & 1) << _id_of(buffers, event, slot)
    return bits


def signal(state: State, buffers: Buffers, event: HardEvent, slot: Int, when: Bool) -> tuple[State, Buffers]:
    """Sets the flag with which a buffer changes hands."""
    if not _follows(state, buffers, event):
        return state, buffers
    state, buffers = _take(state, buffers, event, slot, both(when, negate(buffers.binds_ids)))
    event_id = _id_of(buffers, event, slot)
    return _lend(check_unused(state, event, event_id, when), event, select(when, 1 << event_id, 0)), buffers


def _give_back(state: State, buffers: Buffers, event: HardEvent, bits: Int) -> State:
    flags = flags_of(state, event)
    reserved = flags.reserved & ~select(buffers.binds_ids, 0, bits)
    return keep_flags(state, event, flags.replace(reserved=reserved, lent=flags.lent & ~bits))


def answer(state: State, buffers: Buffers, event: HardEvent, slot: Int, when: Bool) -> State:
    """Waits for the flag of one buffer."""
    if not _follows(state, buffers, event):
        return state
    return _give_back(state, buffers, event, select(when, 1 << _id_of(buffers, event, slot), 0))


def answer_freed(state: State, buffers: Buffers) -> State:
    """Waits for the flags of all the buffers that have been freed."""
    assert buffers.event is not None
    if not _follows(state, buffers, buffers.event):
        return state
    return _give_back(state, buffers, buffers.event, _bits_of_ids(buffers, buffers.event, buffers.signalled))
