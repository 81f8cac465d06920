"""Flags, event ids and barriers within a core."""

from typing import Any

from jascend.analysis.reporting import report
from jascend.analysis.rules import Rule, key_of
from jascend.isa.checks import Checks
from jascend.isa.instruction import Instruction
from jascend.isa.operands import site_of, typed_operand
from jascend.lowering.folding import Int, both, lowest_bit, select
from jascend.lowering.trees import choose
from jascend.machine.contracts import ContractError
from jascend.machine.enums import HardEvent, PipeID
from jascend.machine.registers import Flags
from jascend.machine.state import State
from jascend.machine.tensor import whole

_NEVER_SET = Rule(
    "deadlock",
    "wait_flag waits for {event} with id {0}, but no set_flag comes before the core stops or drains its pipes. "
    "Set that flag first.",
)
_NO_FREE_ID = Rule("capacity", "{op}: all {limit} ids of {event} are taken. Call release_event_id on one first.")


def _flags(state: State, event: HardEvent) -> Flags:
    typed_operand(state, "event", event, HardEvent)
    return state.core.flags.get(event) or Flags()


def _keep(state: State, event: HardEvent, flags: Flags) -> State:
    if not state.setup.has_flags(event):
        return state
    flags = choose(state.active, flags, _flags(state, event))
    return state.replace(core=state.core.replace(flags={**state.core.flags, event: flags}))


def _bit(state: State, event_id: Any) -> tuple[State, Int]:
    checks = Checks(state)
    event_id = checks.field("event_id", whole(event_id, "event_id"), state.setup.chip.product.event_ids - 1)
    return checks.state, select(checks.illegal, 0, 1 << event_id)


@Instruction
def set_flag(state: State, event: HardEvent, event_id: Any = 0) -> State:
    """Ascend C `SetFlag`."""
    flags, (state, bit) = _flags(state, event), _bit(state, event_id)
    return _keep(state, event, flags.replace(raised=flags.raised | bit & ~flags.awaited, awaited=flags.awaited & ~bit))


@Instruction
def wait_flag(state: State, event: HardEvent, event_id: Any = 0) -> State:
    """Ascend C `WaitFlag`. Only the scalar unit stalls the program, so for other pipes the set may still follow."""
    flags, (state, bit) = _flags(state, event), _bit(state, event_id)
    early = bit & ~flags.raised
    hopeless = early if event.name.endswith("_S") and state.setup.has_flags(event) else 0
    state = report(state, _NEVER_SET, hopeless != 0, lowest_bit(hopeless), event=event.name)
    waiter = select(both(early != 0, flags.awaited == 0), key_of(_NEVER_SET, site_of(state)), flags.waiter)
    awaited = flags.awaited | early & ~hopeless
    return _keep(state, event, flags.replace(raised=flags.raised & ~bit, awaited=awaited, waiter=waiter))


def drain(state: State) -> State:
    """Waits for every pipe, which hangs if one still waits for a flag."""
    for event, flags in sorted(state.core.flags.items()):
        stuck = flags.awaited != 0
        state = report(state, _NEVER_SET, stuck, lowest_bit(flags.awaited), key=flags.waiter, event=event.name)
        state = _keep(state, event, flags.replace(awaited=0))
    return state


@Instruction
def pipe_barrier(state: State, pipe: PipeID) -> State:
    """Ascend C `PipeBarrier`."""
    if typed_operand(state, "pipe", pipe, PipeID) == PipeID.PIPE_S:
        raise ContractError("pipe_barrier is not allowed on PIPE_S, which is always in order. Remove the call.")
    return drain(state) if pipe == PipeID.PIPE_ALL else state


def _lowest_free_id(state: State, event: HardEvent) -> tuple[State, Int]:
    limit = state.setup.chip.product.event_ids
    event_id = lowest_bit(~_flags(state, event).reserved)
    return report(state, _NO_FREE_ID, event_id >= limit, event=event.name, limit=limit), event_id


@Instruction
def fetch_event_id(state: State, event: HardEvent = HardEvent.V_S) -> tuple[State, Int]:
    """Ascend C `FetchEventID`: the lowest free id, which stays free."""
    return _lowest_free_id(state, event)


@Instruction
def alloc_event_id(state: State, event: HardEvent = HardEvent.V_S) -> tuple[State, Int]:
    """Ascend C `AllocEventID`: the lowest free id, held until it is released."""
    flags, (state, event_id) = _flags(state, event), _lowest_free_id(state, event)
    return _keep(state, event, flags.replace(reserved=(flags.reserved | 1 << event_id) & 0xFF)), event_id


@Instruction
def release_event_id(state: State, id: Any, event: HardEvent = HardEvent.V_S) -> State:
    """Ascend C `ReleaseEventID`."""
    flags, (state, bit) = _flags(state, event), _bit(state, id)
    return _keep(state, event, flags.replace(reserved=flags.reserved & ~bit))
