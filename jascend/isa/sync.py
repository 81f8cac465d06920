"""Flags and barriers within a core. Instructions run in program order, so these change no data."""

from typing import Any

from jascend.diagnostics.rules import Rule, key_at, site_number
from jascend.isa import sync_effects
from jascend.isa.event_ids import (
    check_not_lent,
    checked_id,
    flags_of,
    is_followed,
    keep_flags,
    lent,
    site_of_id,
    standing,
    with_site,
)
from jascend.isa.instruction import Instruction
from jascend.isa.modes import check_left_on
from jascend.isa.mutexes import check_unlocked
from jascend.isa.operands import site_of, typed_operand
from jascend.isa.registers import assign
from jascend.machine.reporting import report
from jascend.machine.shadows import event_box
from jascend.machine.state import State
from jascend.sanitizer.lifetimes import check_returned
from jascend.support.errors import ContractError
from jascend.support.folding import Bool, Int, both, either, lowest_bit, never, select
from jascend.target.core_kinds import ends, short_name
from jascend.target.enums import HardEvent, PipeID
from jascend.timing.estimates import count_core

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
_SET_BY_THE_PIPE = Rule(
    "unpaired-flag",
    "set_flag sets M_MTE1 with id {0}, which is still set: a cube core's TPipe sets ids 0 to 2 when it is made. "
    "Wait for it first, or take an id from alloc_event_id.",
)
_OWED_TO_THE_PIPE = Rule(
    "deadlock",
    "wait_flag takes M_MTE1 with id {0}, one of the three flags that a cube core's TPipe sets when it is made and "
    "waits for at its end, and nothing sets it again. Set it before the kernel ends, or take an id from "
    "alloc_event_id.",
)


def _barrier(state: State, pipe: PipeID) -> State:
    return sync_effects.order(state, pipe, pipe)


@Instruction
def set_flag(state: State, event: HardEvent, event_id: Any = 0) -> State:
    """Ascend C `SetFlag`: once the event's first pipe has done its earlier work, let its second go on."""
    flags, (state, event_id, bit), (source, target) = flags_of(state, event), checked_id(state, event_id), ends(event)
    if not state.setup.has_flags(event):
        return _barrier(state, source) if source == target else state
    doubled = flags.raised & bit & standing(state, event) if event is HardEvent.M_MTE1 else 0
    state = report(check_not_lent(state, event, event_id, bit), _SET_BY_THE_PIPE, doubled != 0, event_id)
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
    flags = with_site(state, flags if never(doubled != 0) else flags.replace(doubled=flags.doubled | doubled), raises)
    held_up = flags.held_up & ~bit | select(behind != 0, raises, 0)
    state = keep_flags(
        state,
        event,
        flags.replace(raised=flags.raised | raises, awaited=flags.awaited & ~bit, held_up=held_up),
    )
    state = sync_effects.send(state, event_box(event), event_id, source, bit != 0)
    return _end_stall(sync_effects.order(state, source, target, serves), target, behind, serves)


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
    flags, (state, event_id, bit), (source, target) = flags_of(state, event), checked_id(state, event_id), ends(event)
    if not state.setup.has_flags(event):
        return state
    state = check_not_lent(state, event, event_id, bit & ~flags.raised)
    early = bit & ~flags.raised & ~lent(state, event)
    inherited = select(flags.held_up & bit != 0, state.core.stalls.get(source, 0), 0)
    if event is HardEvent.M_MTE1:
        flags = with_site(state, flags, bit & standing(state, event))
    if target == PipeID.PIPE_S:
        state = report(state, _NEVER_SET, early != 0, event_id, event=event.name)
        state = report(state, _HELD_UP, inherited != 0, event_id, event=event.name, source=short_name(source))
    state = sync_effects.receive(state, event_box(event), event_id, target, bit & flags.raised != 0)
    flags = flags.replace(raised=flags.raised & ~bit, held_up=flags.held_up & ~bit)
    if target == PipeID.PIPE_S:
        return keep_flags(state, event, flags)
    waiter = select(both(early != 0, flags.awaited == 0), site_number(site_of(state)), flags.waiter)
    state = keep_flags(state, event, flags.replace(awaited=flags.awaited | early, waiter=waiter))
    behind = state.core.stalls[target] | inherited | select(early != 0, 1 << target.value, 0)
    return assign(state, stalls={**state.core.stalls, target: behind})


def drain(state: State) -> State:
    """Waits for every pipe, which hangs if one still waits for a flag."""
    for event, flags in sorted(state.core.flags.items()):
        stuck, key = flags.awaited != 0, key_at(_NEVER_SET, flags.waiter)
        state = report(state, _NEVER_SET, stuck, lowest_bit(flags.awaited), key=key, event=event.name)
        state = keep_flags(state, event, flags.replace(awaited=0))
    return sync_effects.finish_all(assign(state, stalls=dict.fromkeys(state.core.stalls, 0)))


def close_pipe(state: State) -> State:
    """The end of a TPipe waits for its own flags."""
    event = HardEvent.M_MTE1
    if is_followed(state, event):
        flags, own = flags_of(state, event), standing(state, event)
        missing = own & ~flags.raised & ~flags.doubled
        key = key_at(_OWED_TO_THE_PIPE, site_of_id(flags, lowest_bit(missing)))
        state = report(state, _OWED_TO_THE_PIPE, missing != 0, lowest_bit(missing), key=key)
        state = keep_flags(state, event, flags.replace(raised=flags.raised & ~own, doubled=0))
    return assign(state, has_pipe=False)


def end_kernel(state: State) -> State:
    """Finds what a core leaves undone."""
    state = close_pipe(drain(state))
    for event, flags in sorted(state.core.flags.items()):
        first = lowest_bit(flags.raised)
        key = key_at(_NEVER_AWAITED, site_of_id(flags, first))
        state = report(state, _NEVER_AWAITED, flags.raised != 0, first, key=key, event=event.name)
    return count_core(check_left_on(check_unlocked(check_returned(state))), state.core.identity)


@Instruction
def pipe_barrier(state: State, pipe: PipeID) -> State:
    """Ascend C `PipeBarrier`: a pipe finishes its earlier work before it starts more. PIPE_ALL waits for all pipes."""
    if typed_operand(state, "pipe", pipe, PipeID) == PipeID.PIPE_S:
        raise ContractError("pipe_barrier is not allowed on PIPE_S, which is always in order. Remove the call.")
    return drain(state) if pipe == PipeID.PIPE_ALL else _barrier(state, pipe)
