"""Flags, event ids and barriers within a core. Instructions run in program order, so these change no data."""

from typing import Any

from jascend.analysis import waiting
from jascend.analysis.estimates import count_core
from jascend.analysis.lifetimes import check_returned
from jascend.analysis.reporting import report
from jascend.analysis.rules import Rule, key_at, site_number
from jascend.isa.checks import Checks
from jascend.isa.instruction import Instruction
from jascend.isa.operands import site_of, typed_operand
from jascend.isa.registers import assign
from jascend.lowering.folding import Bool, Int, both, either, lowest_bit, select
from jascend.lowering.trees import choose
from jascend.machine.contracts import ContractError
from jascend.machine.enums import HardEvent, PipeID
from jascend.machine.kinds import ends, short_name
from jascend.machine.registers import Flags
from jascend.machine.shadows import event_box
from jascend.machine.state import State
from jascend.machine.tensor import whole

_NEVER_SET = Rule(
    "deadlock",
    "wait_flag waits for {event} with id {0}, but no set_flag comes before the core stops or drains its pipes. "
    "Set that flag first.",
)
_CYCLE = Rule(
    "deadlock",
    "wait_flag waits for {event} with id {0}, but its set_flag comes later, behind work that needs {target} to go on "
    "first. Set that flag before the wait; in a loop, once before the first trip.",
)
_HELD_UP = Rule(
    "deadlock",
    "wait_flag stops the program for {event} with id {0}, but {source} is held up by a wait whose set_flag is still to "
    "be issued. Set that flag first.",
)
_SET_TWICE = Rule(
    "unpaired-flag",
    "set_flag sets {event} with id {0}, which is still set. A flag is one bit: wait for it first, or use another id.",
)
_NEVER_AWAITED = Rule(
    "unpaired-flag",
    "set_flag sets {event} with id {0}, and nothing waits for it. It would let a wait in the next kernel through "
    "early. Wait for it before the kernel ends.",
)
_NO_FREE_ID = Rule("capacity", "{op}: all {limit} ids of {event} are taken. Call release_event_id on one first.")


def flags_of(state: State, event: HardEvent) -> Flags:
    typed_operand(state, "event", event, HardEvent)
    return state.core.flags.get(event) or Flags()


def _keep(state: State, event: HardEvent, flags: Flags) -> State:
    if not state.setup.has_flags(event):
        return state
    flags = choose(state.active, flags, flags_of(state, event))
    stalls = dict.fromkeys(ends(event), 0) | state.core.stalls
    return state.replace(core=state.core.replace(flags={**state.core.flags, event: flags}, stalls=stalls))


def _id(state: State, event_id: Any) -> tuple[State, Int, Int]:
    """Also returns the id and its bit, which is 0 if there is no such id."""
    checks = Checks(state)
    event_id = checks.field("event_id", whole(event_id, "event_id"), state.setup.chip.product.event_ids - 1)
    return checks.state, event_id, select(checks.illegal, 0, 1 << event_id)


def _barrier(state: State, pipe: PipeID) -> State:
    return waiting.order(state, pipe, pipe)


@Instruction
def set_flag(state: State, event: HardEvent, event_id: Any = 0) -> State:
    """Ascend C `SetFlag`: once the event's first pipe has done its earlier work, let its second go on."""
    flags, (state, event_id, bit), (source, target) = flags_of(state, event), _id(state, event_id), ends(event)
    if not state.setup.has_flags(event):
        return _barrier(state, source) if source == target else state
    state = report(state, _SET_TWICE, flags.raised & bit != 0, event_id, event=event.name)
    serves, behind, raises = flags.awaited & bit != 0, state.core.stalls.get(source, 0), bit & ~flags.awaited
    labels: Any = {"event": event.name, "target": short_name(target)}
    state = report(
        state,
        _CYCLE,
        both(serves, behind >> target.value & 1 == 1),
        event_id,
        key=key_at(_CYCLE, flags.waiter),
        **labels,
    )
    setters = tuple(
        select(raises >> n & 1 == 1, site_number(site_of(state)), old) for n, old in enumerate(flags.setters)
    )
    held_up = flags.held_up & ~bit | select(behind != 0, raises, 0)
    state = _keep(
        state,
        event,
        flags.replace(raised=flags.raised | raises, awaited=flags.awaited & ~bit, setters=setters, held_up=held_up),
    )
    state = waiting.send(state, event_box(event), event_id, source, bit != 0)
    return _end_stall(waiting.order(state, source, target, serves), target, behind, serves)


def _end_stall(state: State, pipe: PipeID, behind: Int, when: Bool) -> State:
    """A wait of this pipe now has its set. What was behind that wait is behind whatever the set is."""
    waits_on = either(*(flags.awaited != 0 for event, flags in state.core.flags.items() if ends(event)[1] == pipe))
    own = 1 << pipe.value
    instead = behind & ~own | select(waits_on, own, 0)
    stalls = {p: select(mask & own != 0, mask & ~own | instead, mask) for p, mask in state.core.stalls.items()}
    return assign(state, when, stalls=stalls)


@Instruction
def wait_flag(state: State, event: HardEvent, event_id: Any = 0) -> State:
    """Ascend C `WaitFlag`. Only the scalar unit stalls the program, so for other pipes the set may still follow."""
    flags, (state, event_id, bit), (source, target) = flags_of(state, event), _id(state, event_id), ends(event)
    if not state.setup.has_flags(event):
        return state
    early, inherited = bit & ~flags.raised, select(flags.held_up & bit != 0, state.core.stalls.get(source, 0), 0)
    if target == PipeID.PIPE_S:
        state = report(state, _NEVER_SET, early != 0, event_id, event=event.name)
        state = report(state, _HELD_UP, inherited != 0, event_id, event=event.name, source=short_name(source))
    state = waiting.receive(state, event_box(event), event_id, target, bit & flags.raised != 0)
    flags = flags.replace(raised=flags.raised & ~bit, held_up=flags.held_up & ~bit)
    if target == PipeID.PIPE_S:
        return _keep(state, event, flags)
    waiter = select(both(early != 0, flags.awaited == 0), site_number(site_of(state)), flags.waiter)
    state = _keep(state, event, flags.replace(awaited=flags.awaited | early, waiter=waiter))
    behind = state.core.stalls[target] | inherited | select(early != 0, 1 << target.value, 0)
    return assign(state, stalls={**state.core.stalls, target: behind})


def drain(state: State) -> State:
    """Waits for every pipe, which hangs if one still waits for a flag."""
    for event, flags in sorted(state.core.flags.items()):
        stuck, key = flags.awaited != 0, key_at(_NEVER_SET, flags.waiter)
        state = report(state, _NEVER_SET, stuck, lowest_bit(flags.awaited), key=key, event=event.name)
        state = _keep(state, event, flags.replace(awaited=0))
    return waiting.finish_all(assign(state, stalls=dict.fromkeys(state.core.stalls, 0)))


def end_kernel(state: State) -> State:
    """Finds what a core leaves undone."""
    state = drain(state)
    for event, flags in sorted(state.core.flags.items()):
        first, site = lowest_bit(flags.raised), 0
        for number, setter in enumerate(flags.setters):
            site = select(first == number, setter, site)
        state = report(
            state, _NEVER_AWAITED, flags.raised != 0, first, key=key_at(_NEVER_AWAITED, site), event=event.name
        )
    return count_core(check_returned(state), state.core.identity)


@Instruction
def pipe_barrier(state: State, pipe: PipeID) -> State:
    """Ascend C `PipeBarrier`: a pipe finishes its earlier work before it starts more. PIPE_ALL waits for all pipes."""
    if typed_operand(state, "pipe", pipe, PipeID) == PipeID.PIPE_S:
        raise ContractError("pipe_barrier is not allowed on PIPE_S, which is always in order. Remove the call.")
    return drain(state) if pipe == PipeID.PIPE_ALL else _barrier(state, pipe)


def _lowest_free_id(state: State, event: HardEvent) -> tuple[State, Int]:
    limit = state.setup.chip.product.event_ids
    event_id = lowest_bit(~flags_of(state, event).reserved)
    return report(state, _NO_FREE_ID, event_id >= limit, event=event.name, limit=limit), event_id


@Instruction
def fetch_event_id(state: State, event: HardEvent = HardEvent.V_S) -> tuple[State, Int]:
    """Ascend C `FetchEventID`: the lowest free id, which stays free."""
    return _lowest_free_id(state, event)


@Instruction
def alloc_event_id(state: State, event: HardEvent = HardEvent.V_S) -> tuple[State, Int]:
    """Ascend C `AllocEventID`: the lowest free id, held until it is released."""
    flags, (state, event_id) = flags_of(state, event), _lowest_free_id(state, event)
    return _keep(state, event, flags.replace(reserved=(flags.reserved | 1 << event_id) & 0xFF)), event_id


@Instruction
def release_event_id(state: State, id: Any, event: HardEvent = HardEvent.V_S) -> State:
    """Ascend C `ReleaseEventID`."""
    flags, (state, _, bit) = flags_of(state, event), _id(state, id)
    return _keep(state, event, flags.replace(reserved=flags.reserved & ~bit))
