"""Waiting for other cores: barriers and cross-core flags. A core only makes its request, and the launch serves it."""

from typing import Any

from jascend.diagnostics.rules import Rule, site_number
from jascend.isa import sync_effects
from jascend.isa.barrier_workspace import count_arrival, require_workspaces
from jascend.isa.checks import Checks
from jascend.isa.control import halt
from jascend.isa.instruction import Instruction, instruction
from jascend.isa.operands import constant_operand, name_of, site_of, typed_operand
from jascend.isa.registers import assign
from jascend.isa.support import Support
from jascend.isa.sync import drain
from jascend.machine.registers import FLAG_IDS, Channel, Intent, Request
from jascend.machine.reporting import report
from jascend.machine.state import State
from jascend.machine.tensor import Tensor, whole
from jascend.support.errors import ContractError
from jascend.support.folding import Bool, Int, both, either, negate, select
from jascend.target import chips
from jascend.target.chips import require_product
from jascend.target.core_kinds import CoreKind, members
from jascend.target.enums import KernelType, PipeID

_NO_MEETINGS = (chips.KIRIN_X90, chips.KIRIN_9030)
"""Their library's barriers only wait for the core's own pipes."""
_HARDWARE_BARRIER = (*chips.CUBE_PRODUCTS, *_NO_MEETINGS)
_SOFTWARE_BARRIER = (*_HARDWARE_BARRIER, chips.INFERENCE, chips.TRAINING)
_FLAGS = Support.of("cross-core flags", (chips.CUBE_PRODUCTS, ""))
_ONE_PARTNER = Support.of("cross-core flags in mode 4", (chips.ASCEND_950, ""))
_CHANNELS = {0: Channel.ALL_OF_A_KIND, 1: Channel.VECTOR_PAIR, 2: Channel.BLOCK, 4: Channel.FIRST_VECTOR}
_AMONG_CUBES, _TO_CUBES, _TO_VECTORS, _OF_ONE_KIND = 11, 12, 13, 14
"""The cross-core flags that the hardware barrier is made of."""

_NOT_RESIDENT = Rule(
    "deadlock",
    "{op} needs all {0} blocks running at once, but {chip} has cores for {limit}. Launch at most that many.",
)
_ONE_KIND = Rule(
    "deadlock", "{op} with is_aiv_only=False also waits for the {other} cores, and this kernel has none. Leave it True."
)
_SHARED_COUNTER = Rule(
    "core-race",
    "{op} keeps one counter for each block, so the two vector cores of a block share it, and the barrier can open "
    "before both have arrived. Pass is_aiv_only=False, or use sync_all() without workspaces.",
    "warning",
)
_TOO_MANY_USED = Rule("out-of-range", "{op}: used_cores is {0}, but must be from 0 to the {1} cores launched.")


def resume(state: State, knowledge: Any, resident: Int) -> State:
    """Takes a core's request back. `knowledge` is how far it knows each resident's pipes to have come."""
    made, waits = state.core.request, (Intent.MEET, Intent.MEET_ALL, Intent.WAIT, Intent.TOUCH)
    state = sync_effects.hear(state, knowledge, resident, made.pipe, either(*(made.intent == w.value for w in waits)))
    return state.replace(core=state.core.replace(request=made.replace(intent=Intent.RUN.value)))


def request(state: State, intent: Int, when: Bool, *announcing: PipeID, **fields: Int) -> State:
    made = Request(intent, site_number(site_of(state)), progress=sync_effects.announced(state, *announcing), **fields)
    return assign(state, when, request=made)


def require_launch(state: State) -> None:
    if state.setup.kind is None:
        reason = f"{name_of(state)} needs other cores, and a State has one. Run the kernel with jascend.emulate."
        raise ContractError(reason)


def _require_hardware(state: State) -> None:
    if (kernel_type := state.setup.kernel_type) in (KernelType.AIV_ONLY, KernelType.AIC_ONLY):
        remedy = f"Use KernelType.MIX_{kernel_type.name[:3]}_1_0, or none."
        raise ContractError(f"{name_of(state)} needs hardware that {kernel_type.name} turns off. {remedy}")


def all_resident(state: State) -> tuple[State, Bool]:
    chip, limit = state.setup.chip, state.setup.resident_blocks
    in_waves = state.cores > limit
    return halt(report(state, _NOT_RESIDENT, in_waves, state.cores, chip=chip.name, limit=limit), in_waves), in_waves


def _hardware_barrier(state: State, is_aiv_only: bool = True) -> State:
    setup, is_of_one_kind = state.setup, among_one_kind(state, is_aiv_only)
    require_product(setup.chip, "sync_all without workspaces", _HARDWARE_BARRIER)
    # The vendor's own operators for the 950 call it in kernels of any type.
    if not setup.chip.is_950:
        _require_hardware(state)
    if setup.chip.product in _NO_MEETINGS:
        return drain(state)
    if is_of_one_kind and setup.chip.is_950 and setup.on_cube_cores:
        return state
    counts, state = members(setup.kernel_type), drain(state)
    if is_of_one_kind:
        return _arrive(state, Intent.MEET, state.cores * setup.per_block, own_flags=1 << _OF_ONE_KIND)
    alone = len(counts) == 1
    state = halt(report(state, _ONE_KIND, alone, other="vector" if setup.on_cube_cores else "cube"), alone)
    in_mode_4 = setup.chip.is_950 and setup.kernel_type is KernelType.MIX_AIC_1_2
    own_flags = (1 << _TO_CUBES | 1 << _TO_VECTORS) << FLAG_IDS * in_mode_4 | setup.on_cube_cores << _AMONG_CUBES
    return _arrive(state, Intent.MEET_ALL, state.cores * sum(counts.values()), own_flags=own_flags)


def _software_barrier(
    state: State, gm_workspace: Tensor, ub_workspace: Tensor, used_cores: Any = 0, is_aiv_only: bool = True
) -> State:
    require_product(state.setup.chip, "sync_all", _SOFTWARE_BARRIER)
    require_workspaces(state, gm_workspace, ub_workspace)
    cores, used = state.cores * state.setup.per_block, whole(used_cores, "used_cores")
    state = report(state, _SHARED_COUNTER, among_one_kind(state, is_aiv_only) and state.setup.per_block > 1)
    illegal = either(used < 0, used > cores)
    state = drain(report(state, _TOO_MANY_USED, illegal, used, cores))
    if state.setup.chip.product in _NO_MEETINGS:
        return state
    cores = select(either(illegal, used == 0), cores, used)
    state, counter = count_arrival(state, gm_workspace, ub_workspace, cores)
    return _arrive(state, Intent.MEET, cores, counter=counter)


def among_one_kind(state: State, is_aiv_only: Any) -> bool:
    return bool(typed_operand(state, "is_aiv_only", is_aiv_only, int, "True or False"))


def _arrive(state: State, intent: Intent, cores: Int, **fields: Int) -> State:
    state, in_waves = all_resident(state)
    return request(state, intent.value, negate(in_waves), PipeID.PIPE_S, cores=cores, **fields)


sync_all = Instruction(
    _hardware_barrier,
    _software_barrier,
    name="sync_all",
    doc="Ascend C `SyncAll`: wait until every core of this kind has arrived, or of both kinds with "
    "`is_aiv_only=False`. The form with workspaces joins vector cores, and counts in `gm_workspace`.",
    is_barrier=True,
    on_owner=True,
)


def channels_of(mode_id: int) -> tuple[Channel, ...]:
    return (Channel.FIRST_VECTOR, Channel.SECOND_VECTOR) if mode_id == 4 else (_CHANNELS[mode_id],)


def _address(state: State, flag_id: Any, mode_id: Any, pipe: PipeID) -> tuple[Checks, dict[str, Int]]:
    """Checks a call on a flag, and gives its fields of the request."""
    name, setup, mode = name_of(state), state.setup, constant_operand(state, "mode_id", mode_id)
    _require_hardware(state)
    require_launch(state)
    assert setup.kind is not None
    if mode not in _CHANNELS:
        raise ContractError(f"{name}: mode_id is {mode}, but must be 0, 1, 2 or 4.")
    if typed_operand(state, "pipe", pipe, PipeID) == PipeID.PIPE_ALL and setup.chip.is_950:
        raise ContractError(f"{name} cannot be on PIPE_ALL, for which this chip's library drops it. Name one pipe.")
    checks, channel = Checks(state), _CHANNELS[mode].value
    # The 950's library leaves a call to the kind of core that has its pipe, which for MTE3 is the vector cores.
    has_pipe = setup.kind.has(pipe) and not (setup.on_cube_cores and pipe == PipeID.PIPE_MTE3)
    checks.illegal = setup.chip.is_950 and not has_pipe
    reaches_both = mode == 4 and setup.kind is CoreKind.CUBE
    flag = checks.field("flag_id", flag_id, FLAG_IDS * (1 + reaches_both) - 1)
    if mode == 4:
        _ONE_PARTNER.require(setup.chip)
        channel += select(flag >= FLAG_IDS, 1, 0) if reaches_both else state.core.index & (setup.per_block - 1)
    return checks, {"flag": flag & (FLAG_IDS - 1), "channel": channel}


@instruction(support=[_FLAGS, _ONE_PARTNER], is_barrier=True)
def cross_core_set_flag(state: State, flag_id: Any, mode_id: int, pipe: PipeID) -> State:
    """Ascend C `CrossCoreSetFlag`: once `pipe` has done its earlier work, tell the cores that the mode names."""
    checks, fields = _address(state, flag_id, mode_id, pipe)
    if pipe == PipeID.PIPE_ALL or (pipe == PipeID.PIPE_S and mode_id != 4):
        where = f"on {pipe.name} in mode {mode_id}"
        raise ContractError(f"cross_core_set_flag cannot be {where}. Name the pipe whose work it announces.")
    kind, is_known = state.setup.kind, state.setup.kernel_type is not None
    if kind is not None and is_known and not kind.has(pipe) and not state.setup.chip.is_950:
        remedy = "Put the call under `if asc.ascend_is_aic()` or `if asc.ascend_is_aiv()`."
        raise ContractError(f"cross_core_set_flag: a {kind.value} core has no {pipe.name}. {remedy}")
    state, in_waves = all_resident(checks.state) if mode_id == 0 else (checks.state, False)
    return request(state, Intent.SET.value, both(checks.legal, negate(in_waves)), pipe, **fields)


@instruction(support=[_FLAGS, _ONE_PARTNER], is_barrier=True)
def cross_core_wait_flag(state: State, flag_id: Any, mode_id: int = 0, pipe: PipeID = PipeID.PIPE_S) -> State:
    """Ascend C `CrossCoreWaitFlag`: wait until the flag's counter is above 0, and take one from it."""
    checks, fields = _address(state, flag_id, mode_id, pipe)
    stalled = pipe if state.setup.chip.is_950 else PipeID.PIPE_S
    return request(checks.state, Intent.WAIT.value, checks.legal, pipe=stalled.value, **fields)
