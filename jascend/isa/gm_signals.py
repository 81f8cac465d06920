"""Words of GM that the scalar unit reaches past its data cache, and the waits that the library builds from them.

Cores signal through such words, so each access lets the others take a turn. One that reads a word learns all that its
writers knew when they wrote it.
"""

import dataclasses
import zlib
from typing import Any

import chex
import jax
import numpy as np

from jascend.diagnostics.rules import Rule
from jascend.isa.checks import Checks
from jascend.isa.cross_core_sync import all_resident, among_one_kind, request, require_launch
from jascend.isa.event_ids import borrow_ids
from jascend.isa.execution import execute
from jascend.isa.instruction import Instruction, instruction
from jascend.isa.operands import name_of, scalar_operand, tensor_operand
from jascend.isa.scalar import fetch, first_lane, unread
from jascend.isa.support import Support
from jascend.isa.sync import drain
from jascend.machine.access import Access, Description
from jascend.machine.patterns.lanes import Lanes
from jascend.machine.registers import SIGNAL_PLACES, Intent, Touch
from jascend.machine.state import Doubt, State
from jascend.machine.step import Step
from jascend.machine.tensor import Tensor
from jascend.numerics import alu, arithmetic, gradual, integers
from jascend.support.errors import ContractError, expect
from jascend.support.folding import Bool, Int, both, divide, maximum, negate, select
from jascend.target import chips, dtypes
from jascend.target.chips import BLOCK
from jascend.target.enums import HardEvent, PipeID

_S, _ONE = PipeID.PIPE_S, Lanes(1, at_once=1)
_WORD = dtypes.int32.sizeof()
_PER_CORE = BLOCK // _WORD
_PAST_CACHE = Support.of("accesses past the data cache", (chips.CUBE_PRODUCTS, "i8 u8 i16 u16 i32 u32 i64 u64"))
_ONE_TO_ONE = Support.of("ib_set, ib_wait", ((*chips.CUBE_PRODUCTS, chips.INFERENCE, chips.TRAINING), ""))
_IN_TURN = Support.of("wait_pre_block, notify_next_block", ((*chips.CUBE_PRODUCTS, chips.INFERENCE), ""))
_SMALL = Rule("out-of-bounds", "{op}: {role} has {0} bytes, but needs {1}. The call was dropped.")
_NO_ROUND = Rule(
    "uninitialized",
    "{op} counts its rounds in ub_workspace, where nothing has written the first. The call was dropped. "
    "Call init_determine_compute_workspace first.",
)


def _word(state: State, address: Any, support: Support) -> Access:
    require_launch(state)
    if tensor_operand(state, "addr", address).is_local:
        raise ContractError(f"{name_of(state)} takes an address in GM, and this is in {address.memory}.")
    support.require(state.setup.chip, address.dtype)
    return Access("the element", address, address.dtype.sizeof())


def _touch(state: State, word: Tensor, how: Int, when: Bool = True, *, failed: Bool = False) -> State:
    place = zlib.crc32(word.memory.encode()) % SIGNAL_PLACES + maximum(word.address, 0) // _WORD
    place -= divide(place, SIGNAL_PLACES) * SIGNAL_PLACES
    intent = select(failed, Intent.RETRY.value, Intent.TOUCH.value)
    return request(state, intent, when, _S, flag=place, channel=select(failed, 0, how))


def _load(state: State, word: Access, when: Bool = True) -> tuple[State, Any]:
    return fetch(state, _S, word, when, bypasses_cache=True)


def _store(state: State, word: Access, value: Any, when: Bool = True, count: Int = 1) -> State:
    value = alu.materialize(value, word.tensor.dtype)
    return execute(
        state, Description(_S, Lanes(count, at_once=1), (), (word,), None, (value,), bypasses_cache=True), when
    )[0]


@instruction(support=[_PAST_CACHE], is_barrier=True, yields=lambda addr: getattr(addr, "dtype", None), yields_data=True)
def read_gm_by_pass_dcache(state: State, addr: Any) -> tuple[State, Any]:
    """Ascend C `ReadGmByPassDCache`: the first element of a tensor, as GM has it. A loop may poll it."""
    state, value = _load(state, _word(state, addr, _PAST_CACHE))
    return _touch(state, addr, Touch.READS.value), value


@instruction(support=[_PAST_CACHE], is_barrier=True)
def write_gm_by_pass_dcache(state: State, addr: Any, value: Any) -> State:
    """Ascend C `WriteGmByPassDCache`: write the first element of a tensor, and nothing else of its cache line."""
    word = _word(state, addr, _PAST_CACHE)
    return _touch(_store(state, word, scalar_operand(state, "value", value, addr.dtype)), addr, Touch.WRITES.value)


@dataclasses.dataclass(frozen=True)
class _Update:
    operation: str

    def __call__(self, step: Step, _: Any, *operands: Any) -> Any:
        old = step.read()
        *others, value = jax.tree.map(lambda own: own[None], operands)
        if self.operation == "add":
            value = gradual.RING["add"](old, value)
        elif self.operation in ("max", "min"):
            value = (arithmetic.maximum if self.operation == "max" else arithmetic.minimum)(old, value)
        elif self.operation == "cas":
            value = integers.select(arithmetic.compare("eq", old, others[0]), value, old)
        step.write(value)
        return jax.tree.map(lambda lanes: lanes[0], old)


def _update(state: State, operation: str, word: Access, *scalars: Any, when: Bool = True) -> tuple[State, Any]:
    fields: Any = {"routine": _Update(operation), "carry": unread(word.tensor.dtype), "yields": True, "most": 1}
    return execute(state, Description(_S, _ONE, (word,), (word,), None, scalars, bypasses_cache=True, **fields), when)


def _atomic(operation: str, types: str, effect: str) -> Instruction:
    support = Support.of(f"atomic_{operation}", (chips.ASCEND_950, types))

    def run(state: State, address: Any, **values: Any) -> tuple[State, Any]:
        word = _word(state, address, support)
        scalars = tuple(scalar_operand(state, *pair, address.dtype) for pair in values.items())
        state, old = _update(state, operation, word, *scalars)
        return _touch(state, address, Touch.BOTH.value), old

    def plain(state: State, address: Any, value: Any) -> tuple[State, Any]:
        return run(state, address, value=value)

    def comparing(state: State, address: Any, value1: Any, value2: Any) -> tuple[State, Any]:
        return run(state, address, value1=value1, value2=value2)

    return Instruction(
        comparing if operation == "cas" else plain,
        name=support.feature,
        doc=f"Ascend C `Atomic{operation.title()}`: {effect} the first element of a tensor in GM. Returns the old one.",
        support=[support],
        is_barrier=True,
        yields=lambda address, **_: getattr(address, "dtype", None),
        yields_data=True,
    )


atomic_add = _atomic("add", "i32 u32 i64 u64 f32", "add to")
atomic_max = _atomic("max", "i32 u32 i64 u64 f32", "put a greater value into")
atomic_min = _atomic("min", "i32 u32 i64 u64 f32", "put a lesser value into")
atomic_exch = _atomic("exch", "u32 u64", "replace")
atomic_cas = _atomic("cas", "u32 u64", "if it equals `value1`, put `value2` into")


def _workspaces(state: State, gm: Any, ub: Any) -> Checks:
    require_launch(state)
    for role, workspace, place in (("gm_workspace", gm, "GM"), ("ub_workspace", ub, "UB")):
        found = tensor_operand(state, role, workspace).place, workspace.dtype
        wrong = f"{name_of(state)}: {role} must be an int32 tensor in {place}."
        expect(chex.assert_equal, found, (place, dtypes.int32), otherwise=wrong)
    state, in_waves = all_resident(borrow_ids(drain(state), HardEvent.MTE2_S))
    checks = Checks(state)
    checks.illegal = in_waves
    return checks


def _require_room(checks: Checks, gm: Tensor, ub: Tensor, *sizes: Int) -> None:
    """The library copies what it polls into the first bytes of UB's workspace."""
    for role, workspace, needed in zip(("gm_workspace", "ub_workspace"), (gm, ub), sizes, strict=False):
        checks.refuse(
            _SMALL, workspace.length - workspace.offset < needed, workspace.length - workspace.offset, needed, role=role
        )
    copies, fill = (Access("ub_workspace", ub, BLOCK),), (np.int32(-1),)
    spoil = Description(_S, Lanes(sizes[2] // _WORD), (), copies, None, fill, is_arbitrary=True, is_free=True)
    checks.state = execute(checks.state, spoil, checks.legal)[0]


def _peek(checks: Checks, word: Tensor) -> Int:
    """What nothing has written yet is polled like any other wrong value."""
    state, value = _load(checks.state, Access("gm_workspace", word, _WORD), checks.legal)
    checks.state = state.replace(doubt=Doubt())
    return value


def _handshake(name: str, doc: str, awaited: int) -> Instruction:
    def form(
        state: State, gm_workspace: Any, ub_workspace: Any, block_idx: Any, event_id: Any, is_aiv_only: Any = True
    ) -> tuple[State, Bool]:
        checks = _workspaces(state, gm_workspace, ub_workspace)
        cores = state.cores * (
            1 if among_one_kind(state, is_aiv_only) or state.setup.chip.product not in chips.CUBE_PRODUCTS else 2
        )
        slot = checks.field("event_id", event_id, 2**10) * cores + checks.field("block_idx", block_idx, 2**16)
        _require_room(checks, gm_workspace, ub_workspace, (slot + 1) * BLOCK, BLOCK, BLOCK)
        word = gm_workspace[slot * _PER_CORE]
        is_ready = _peek(checks, word) == awaited
        # It learns of the other core's write only as it makes its own, so the two must not count as a race.
        flag = Access("gm_workspace", word, _WORD), np.int32(1 - awaited)
        state = _update(checks.state, "exch", *flag, when=both(checks.legal, is_ready))[0].replace(doubt=Doubt())
        failed = both(state.active, checks.legal, negate(is_ready))
        return _touch(state, word, Touch.BOTH.value, checks.legal, failed=failed), failed

    return Instruction(form, name=name, doc=doc, support=[_ONE_TO_ONE], on_vector_core=True, polls=True)


ib_set = _handshake("ib_set", "Ascend C `IBSet`: drain all pipes, and raise a word of the zeroed `gm_workspace`.", 0)
ib_wait = _handshake("ib_wait", "Ascend C `IBWait`: wait for the `ib_set` with the same block and event.", 1)


def _chain(state: State, gm_workspace: Any, ub_workspace: Any) -> tuple[Checks, Access]:
    """Each core has a block of GM's workspace. Also returns where this one keeps the number of its round."""
    checks, size = _workspaces(state, gm_workspace, ub_workspace), state.cores * BLOCK
    _require_room(checks, gm_workspace, ub_workspace, size, size + BLOCK, size)
    return checks, Access("ub_workspace", ub_workspace[state.cores * _PER_CORE], _WORD)


def _round(checks: Checks, counter: Access) -> Int:
    fields: Any = {"routine": first_lane, "carry": np.int32(0), "yields": True, "most": 1, "is_free": True}
    state, number = execute(checks.state, Description(_S, _ONE, (counter,), **fields), checks.legal)
    checks.state = state.replace(doubt=Doubt())
    checks.refuse(_NO_ROUND, state.doubt.of_carry)
    return number


def _keep_round(checks: Checks, counter: Access, number: Int) -> None:
    scalars = (alu.materialize(number, dtypes.int32),)
    checks.state = execute(
        checks.state, Description(_S, _ONE, (), (counter,), None, scalars, is_free=True), checks.legal
    )[0]


def _clear(checks: Checks, gm_workspace: Tensor, when: Bool) -> None:
    words, count = Access("gm_workspace", gm_workspace, _WORD), checks.state.cores * _PER_CORE
    checks.state = _store(checks.state, words, 0, both(checks.legal, when), count)


@instruction(support=[_IN_TURN], on_vector_core=True, is_barrier=True)
def init_determine_compute_workspace(state: State, gm_workspace: Any, ub_workspace: Any) -> State:
    """Ascend C `InitDetermineComputeWorkspace`: prepare both workspaces for `wait_pre_block`."""
    checks, counter = _chain(state, gm_workspace, ub_workspace)
    _clear(checks, gm_workspace, state.core.index == 0)
    _keep_round(checks, counter, 1)
    return _touch(checks.state, gm_workspace, Touch.WRITES.value, both(checks.legal, state.core.index == 0))


@instruction(support=[_IN_TURN], on_vector_core=True, polls=True)
def wait_pre_block(state: State, gm_workspace: Any, ub_workspace: Any) -> tuple[State, Bool]:
    """Ascend C `WaitPreBlock`: wait for `notify_next_block` of the core before, or in later rounds of the last core."""
    (checks, counter), index = _chain(state, gm_workspace, ub_workspace), state.core.index
    awaited = select(index == 0, 0, _round(checks, counter))
    is_ready = _peek(checks, gm_workspace[maximum(index - 1, 0) * _PER_CORE]) == awaited
    failed = both(checks.state.active, checks.legal, negate(is_ready))
    before = gm_workspace[(select(index == 0, state.cores, index) - 1) * _PER_CORE]
    return _touch(checks.state, before, Touch.READS.value, checks.legal, failed=failed), failed


@instruction(support=[_IN_TURN], on_vector_core=True, is_barrier=True)
def notify_next_block(state: State, gm_workspace: Any, ub_workspace: Any) -> State:
    """Ascend C `NotifyNextBlock`: drain all pipes, and let the next core go on from its `wait_pre_block`."""
    (checks, counter), index = _chain(state, gm_workspace, ub_workspace), state.core.index
    number, is_last, own = _round(checks, counter), index + 1 == state.cores, gm_workspace[index * _PER_CORE]
    _clear(checks, gm_workspace, is_last)
    checks.state = _store(checks.state, Access("gm_workspace", own, _WORD), number, both(checks.legal, negate(is_last)))
    _keep_round(checks, counter, number + 1)
    return _touch(checks.state, own, Touch.WRITES.value, checks.legal)
