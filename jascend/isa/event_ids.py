"""The pipe's pool of event ids, and the flags that the library sets with them.

The ids of an event are followed only in a kernel that names that event, since queues cannot collide among themselves.
"""

from typing import Any

from jascend.diagnostics.rules import Rule, key_at, read_site, site_number
from jascend.isa.checks import Checks
from jascend.isa.instruction import Instruction
from jascend.isa.operands import site_of, typed_operand
from jascend.machine.registers import Flags
from jascend.machine.reporting import report
from jascend.machine.state import State
from jascend.machine.tensor import whole
from jascend.support.folding import Bool, Int, both, lowest_bit, minimum, select
from jascend.support.records import choose
from jascend.target.core_kinds import ends
from jascend.target.enums import HardEvent

OF_THE_PIPE = 0b111
"""The ids of M_MTE1 that the TPipe of a cube core holds, sets when it is made, and waits for at its end."""
OUT_OF_IDS = Rule(
    "capacity",
    "{op}: all {limit} ids of {event} are taken, by buffers that were enqueued or freed{others}. "
    "Use fewer buffers, call free_all_event on a queue that is done, or release_event_id.",
)


def _with_site(event_id: int, site: int, *_: int, **__: Any) -> tuple[Any, ...]:
    return event_id, read_site(site)


_ALLOCATE = "Take an id from alloc_event_id, or from fetch_event_id just before the set."
_TAKEN_LATER = Rule(
    "unpaired-flag",
    "The flag {event} with id {0} of this line is still in use when {op} at {1} takes that id for a flag of its own. "
    "Wait for it before that, or hold another id with alloc_event_id.",
    figures=_with_site,
)
_TAKEN_FROM_THE_PIPE = Rule(
    "unpaired-flag",
    "{op} sets M_MTE1 with id {0}, which is still set: a cube core's TPipe keeps ids 0 to 2 set, and reset() counts "
    "them as free. Call destroy() and init() in place of reset(), or take the three with alloc_event_id after it.",
)
_LENT = Rule(
    "unpaired-flag",
    "{op} uses {event} with id {0}, which a queue has set at {1} and is still to wait for. " + _ALLOCATE,
    figures=_with_site,
)


def flags_of(state: State, event: HardEvent) -> Flags:
    typed_operand(state, "event", event, HardEvent)
    return state.core.flags.get(event) or Flags()


def keep_flags(state: State, event: HardEvent, flags: Flags) -> State:
    if not state.setup.has_flags(event):
        return state
    flags = choose(state.active, flags, flags_of(state, event))
    stalls = dict.fromkeys(ends(event), 0) | state.core.stalls
    return state.replace(core=state.core.replace(flags={**state.core.flags, event: flags}, stalls=stalls))


def is_followed(state: State, event: HardEvent) -> bool:
    return event in state.core.flags


def checked_id(state: State, event_id: Any) -> tuple[State, Int, Int]:
    """Also returns the id and its bit, which is 0 if there is no such id."""
    checks = Checks(state)
    event_id = checks.field("event_id", whole(event_id, "event_id"), state.setup.chip.product.event_ids - 1)
    return checks.state, event_id, select(checks.illegal, 0, 1 << event_id)


def site_of_id(flags: Flags, event_id: Int) -> Int:
    site = 0
    for number, setter in enumerate(flags.setters):
        site = select(event_id == number, setter, site)
    return site


def with_site(state: State, flags: Flags, bits: Int) -> Flags:
    """Notes that this line is the last to have used these ids."""
    site = site_number(site_of(state))
    return flags.replace(setters=tuple(select(bits >> n & 1 == 1, site, old) for n, old in enumerate(flags.setters)))


def standing(state: State, event: HardEvent) -> Int:
    """The ids whose flags the TPipe has set for its own sake."""
    return select(both(event is HardEvent.M_MTE1, state.setup.on_cube_cores, state.core.has_pipe), OF_THE_PIPE, 0)


def lent(state: State, event: HardEvent) -> Int:
    """The ids whose flags queues have set. A kernel with no queue does not carry them."""
    return flags_of(state, event).lent if any(own.event is not None for own in state.core.queues.values()) else 0


def check_not_lent(state: State, event: HardEvent, event_id: Int, bit: Int) -> State:
    """For the kernel's own set or wait."""
    if not state.core.queues:
        return state
    site = site_of_id(flags_of(state, event), event_id)
    return report(state, _LENT, lent(state, event) & bit != 0, event_id, site, event=event.name)


def check_unused(state: State, event: HardEvent, event_id: Int, when: Bool = True) -> State:
    """For a flag that the library is about to set."""
    flags, bit = flags_of(state, event), select(when, 1 << event_id, 0)
    of_the_pipe = flags.raised & standing(state, event)
    state = report(state, _TAKEN_FROM_THE_PIPE, of_the_pipe & bit != 0, event_id)
    site = select(flags.awaited & bit != 0, flags.waiter, site_of_id(flags, event_id))
    collides, here = (flags.raised ^ of_the_pipe | flags.awaited) & bit != 0, site_number(site_of(state))
    return report(state, _TAKEN_LATER, collides, event_id, here, key=key_at(_TAKEN_LATER, site), event=event.name)


def borrow_ids(state: State, *events: HardEvent, when: Bool = True) -> State:
    """For a call whose library code fetches an id of each event, sets its flag and waits for it."""
    for event in (event for event in events if is_followed(state, event)):
        event_id = minimum(lowest_bit(~flags_of(state, event).reserved), state.setup.chip.product.event_ids)
        state = check_unused(state, event, event_id, both(when, state.core.has_pipe))
    return state


def others_holding(state: State, event: HardEvent) -> str:
    if event is HardEvent.M_MTE1 and state.setup.on_cube_cores:
        return ", by alloc_event_id and by the TPipe, which keeps three"
    return " and by alloc_event_id"


def lowest_free_id(state: State, event: HardEvent, when: Bool = True) -> tuple[State, Int]:
    limit, event_id = state.setup.chip.product.event_ids, lowest_bit(~flags_of(state, event).reserved)
    labels: Any = {"event": event.name, "limit": limit, "others": others_holding(state, event)}
    return report(state, OUT_OF_IDS, both(when, event_id >= limit), **labels), event_id


def hold_id(state: State, event: HardEvent, when: Bool = True) -> tuple[State, Int]:
    flags, (state, event_id) = flags_of(state, event), lowest_free_id(state, event, when)
    reserved = (flags.reserved | select(when, 1 << event_id, 0)) & (1 << state.setup.chip.product.event_ids) - 1
    return keep_flags(state, event, flags.replace(reserved=reserved)), event_id


@Instruction
def fetch_event_id(state: State, event: HardEvent = HardEvent.V_S) -> tuple[State, Int]:
    """Ascend C `FetchEventID`: the lowest id that neither the kernel nor the library holds. It stays free."""
    return lowest_free_id(keep_flags(state, event, flags_of(state, event)), event)


@Instruction
def alloc_event_id(state: State, event: HardEvent = HardEvent.V_S) -> tuple[State, Int]:
    """Ascend C `AllocEventID`: the lowest free id, held until it is released."""
    return hold_id(state, event)


@Instruction
def release_event_id(state: State, id: Any, event: HardEvent = HardEvent.V_S) -> State:
    """Ascend C `ReleaseEventID`."""
    flags, (state, _, bit) = flags_of(state, event), checked_id(state, id)
    return keep_flags(state, event, flags.replace(reserved=flags.reserved & ~bit))
