"""Flags, event ids and barriers. Instructions run in program order, so these only find waits that cannot end."""

from typing import Any

import chex

from jascend.analysis.reporting import report
from jascend.analysis.rules import Rule, key_of
from jascend.isa.checks import Checks
from jascend.isa.control import halt
from jascend.isa.execution import assign
from jascend.isa.instruction import Instruction
from jascend.isa.operands import site_of, tensor_operand, typed_operand
from jascend.lowering.folding import Bool, Int, both, either, lowest_bit, negate, select
from jascend.lowering.trees import choose
from jascend.machine import chips, dtypes
from jascend.machine.chips import BLOCK, require_product
from jascend.machine.contracts import ContractError, expect
from jascend.machine.enums import HardEvent, KernelType, PipeID
from jascend.machine.registers import Flags
from jascend.machine.state import State
from jascend.machine.tensor import Tensor, whole

_HARDWARE_BARRIER = (chips.ASCEND_950, chips.A3, chips.A2, chips.KIRIN_X90, chips.KIRIN_9030)
_SOFTWARE_BARRIER = (*_HARDWARE_BARRIER, chips.INFERENCE, chips.TRAINING)

_NEVER_SET = Rule(
    "deadlock",
    "wait_flag waits for {event} with id {0}, but no set_flag comes before the core stops or drains its pipes. "
    "Set that flag first.",
)
_NO_FREE_ID = Rule("capacity", "{op}: all {limit} ids of {event} are taken. Call release_event_id on one first.")
_NOT_RESIDENT = Rule(
    "deadlock",
    "{op} needs all {0} blocks running at once, but {chip} has {limit} vector cores. Launch at most that many.",
)
_NO_CUBE_CORES = Rule(
    "deadlock", "{op} with is_aiv_only=False also waits for the cube cores, and this kernel has none. Leave it True."
)
_SMALL_WORKSPACE = Rule("out-of-bounds", "{op}: {role} has {0} bytes, but needs 32 for each core, which is {1}.")
_TOO_MANY_USED = Rule("out-of-range", "{op}: used_cores is {0}, but must be from 0 to the {1} cores launched.")
BARRIER_MISSED = Rule(
    "deadlock",
    "sync_all needs {0} cores, but only {1} wait there, from core {2} on. The others, from core {3} on, have left the "
    "kernel. Every core must call it equally often.",
)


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


def _hardware_barrier(state: State, is_aiv_only: bool = True) -> State:
    require_product(state.setup.chip, "sync_all without workspaces", _HARDWARE_BARRIER)
    if state.setup.kernel_type == KernelType.AIV_ONLY:
        raise ContractError("sync_all needs hardware that AIV_ONLY turns off. Use KernelType.MIX_AIV_1_0, or none.")
    return _arrive(state, state.cores, is_aiv_only)


def _software_barrier(
    state: State, gm_workspace: Tensor, ub_workspace: Tensor, used_cores: Any = 0, is_aiv_only: bool = True
) -> State:
    require_product(state.setup.chip, "sync_all", _SOFTWARE_BARRIER)
    for role, workspace, place in (("gm_workspace", gm_workspace, "GM"), ("ub_workspace", ub_workspace, "UB")):
        found = tensor_operand(state, role, workspace).place, workspace.dtype
        wrong = f"sync_all: {role} must be an int32 tensor in {place}."
        expect(chex.assert_equal, found, (place, dtypes.int32), otherwise=wrong)
        size, needed = workspace.length - workspace.offset, BLOCK * state.cores
        state = report(state, _SMALL_WORKSPACE, size < needed, size, needed, role=role)
    used = whole(used_cores, "used_cores")
    illegal = either(used < 0, used > state.cores)
    state = report(state, _TOO_MANY_USED, illegal, used, state.cores)
    return _arrive(state, select(either(illegal, used == 0), state.cores, used), is_aiv_only)


def _arrive(state: State, cores: Int, is_aiv_only: Any) -> State:
    """Marks the core as waiting. The launch then turns to the next one."""
    if state.setup.on_cube_cores:
        raise ContractError("sync_all on cube cores is not emulated. Launch vector cores, or none of a fixed type.")
    state, chip = drain(state), state.setup.chip
    with_cubes: Bool = not typed_operand(state, "is_aiv_only", is_aiv_only, int, "True or False")
    in_waves = state.cores > chip.resident_cores
    state = report(state, _NO_CUBE_CORES, with_cubes)
    state = report(state, _NOT_RESIDENT, in_waves, state.cores, chip=chip.name, limit=chip.resident_cores)
    hangs = either(with_cubes, in_waves)
    return halt(assign(state, negate(hangs), awaiting=cores, barrier=key_of(BARRIER_MISSED, site_of(state))), hangs)


sync_all = Instruction(
    _hardware_barrier,
    _software_barrier,
    name="sync_all",
    doc="Ascend C `SyncAll`: wait until every core has arrived. The workspaces are checked, but not written.",
    is_barrier=True,
)
