"""The workspaces of the software `SyncAll`.

Each core has a counter in GM, at the start of a block of its own. It adds 1 to that, and then copies all the counters
into UB until their sum is its own times the number of cores. So all must start out equal.
"""

import dataclasses
from typing import Any

import chex
import numpy as np

from jascend.diagnostics.rules import Rule
from jascend.isa.checks import Checks
from jascend.isa.event_ids import borrow_ids, check_unused, is_followed
from jascend.isa.execution import execute
from jascend.isa.operands import tensor_operand
from jascend.isa.registers import setting
from jascend.machine.access import Access, Description
from jascend.machine.patterns.lanes import Lanes
from jascend.machine.reporting import report
from jascend.machine.settings import Atomic
from jascend.machine.shadows import MTE2, MTE3
from jascend.machine.state import Doubt, State
from jascend.machine.step import Step
from jascend.machine.tensor import Tensor
from jascend.numerics import alu
from jascend.support.errors import expect
from jascend.support.folding import Bool, Int, both, either, maximum, negate, typed
from jascend.support.records import choose
from jascend.target import dtypes
from jascend.target.chips import BLOCK
from jascend.target.enums import HardEvent

_WORD = dtypes.int32.sizeof()
_PER_CORE = BLOCK // _WORD
_EVENTS = HardEvent.MTE2_S, HardEvent.S_MTE3, HardEvent.MTE3_MTE2
_ZERO_IT = "Pass zeros from the host, or zero all of it before any core gets here."
_SMALL = Rule("out-of-bounds", "{op}: {role} has {0} bytes, but needs 32 for each core, which is {1}.")
_UNDEFINED = Rule(
    "uninitialized", "{op}: nothing has written gm_workspace, so the barrier can open early or never. " + _ZERO_IT
)
UNEQUAL_COUNTERS = Rule(
    "uninitialized",
    "sync_all: gm_workspace was not zeroed. Core {0} finds {1} as its counter there, and that of core {2} is {3}, so "
    "the barrier can open early or never. " + _ZERO_IT,
)
_ATOMIC = Rule(
    "out-of-range",
    "{op} copies its counter into gm_workspace, and the atomic mode would combine it with the old one. "
    "Call set_atomic_none first.",
)


def require_workspaces(state: State, gm_workspace: Tensor, ub_workspace: Tensor) -> None:
    for role, workspace, place in (("gm_workspace", gm_workspace, "GM"), ("ub_workspace", ub_workspace, "UB")):
        found = tensor_operand(state, role, workspace).place, workspace.dtype
        wrong = f"sync_all: {role} must be an int32 tensor in {place}."
        expect(chex.assert_equal, found, (place, dtypes.int32), otherwise=wrong)


def _counter(step: Step, _: Any) -> Any:
    return step.read()[0]


def _find_stray(step: Step, stray: tuple[Int, Int], own: Int) -> tuple[Int, Int]:
    """The first core whose counter is neither this one's nor, as it has arrived, one more; and that counter."""
    counter = step.read()[0]
    return choose((stray[0] < 0) & (counter != own) & (counter != own + 1), (step.first // _PER_CORE, counter), stray)


def _poll(state: State, gm_workspace: Tensor, cores: Int, own: Int, legal: Bool) -> State:
    lanes, most = Lanes(cores * _PER_CORE, at_once=_PER_CORE), state.setup.chip.resident_cores * _PER_CORE
    fields: Any = {"routine": _find_stray, "scalars": (own,), "carry": typed((-1, 0)), "yields": True, "most": most}
    poll = Description(MTE2, lanes, (Access("gm_workspace", gm_workspace, _WORD),), is_free=True, **fields)
    # It is meant to race with the other cores' stores.
    unwatched = state.replace(setup=dataclasses.replace(state.setup, sanitize=False))
    unwatched, (core, counter) = execute(unwatched, poll, legal)
    state = unwatched.replace(setup=state.setup)
    return report(state, UNEQUAL_COUNTERS, both(legal, core >= 0), state.core.index, own, core, counter)


def _use_flags(state: State) -> State:
    if not state.setup.chip.is_950:
        return borrow_ids(state, *_EVENTS, HardEvent.S_MTE2)
    # There the library does not ask the pipe for ids.
    for event in (event for event in _EVENTS if is_followed(state, event)):
        state = check_unused(state, event, 0)
    return state


def count_arrival(state: State, gm_workspace: Tensor, ub_workspace: Tensor, cores: Int) -> tuple[State, Int]:
    """Does to the workspaces what the barrier of so many cores does. Also returns the counter that this core found."""
    checks, index = Checks(_use_flags(state)), state.core.index
    needed = BLOCK * maximum(cores, index + 1)
    for role, workspace in (("gm_workspace", gm_workspace), ("ub_workspace", ub_workspace)):
        size = workspace.length - workspace.offset
        checks.refuse(_SMALL, size < needed, size, needed, role=role)
    checks.warn(_ATOMIC, setting(state, Atomic).operation != 0)
    one, slot = Lanes(1, at_once=1), (Access("gm_workspace", gm_workspace[index * _PER_CORE], _WORD),)
    read = Description(MTE2, one, slot, routine=_counter, carry=np.int32(0), yields=True, most=1, is_free=True)
    state, own = execute(checks.state, read, checks.legal)
    is_undefined = state.doubt.of_carry
    state = report(state.replace(doubt=Doubt()), _UNDEFINED, is_undefined)
    state = _poll(state, gm_workspace, cores, own, negate(either(checks.illegal, is_undefined)))
    raised = alu.materialize(own + 1, dtypes.int32)
    state = execute(state, Description(MTE3, one, (), slot, scalars=(raised,), is_free=True), checks.legal)[0]
    # Which of the others' counters the last copy sees raised again depends on timing.
    copies, fill = (Access("ub_workspace", ub_workspace, BLOCK),), (np.int32(-1),)
    spoil = Description(MTE2, Lanes(cores * _PER_CORE), (), copies, scalars=fill, is_arbitrary=True, is_free=True)
    return execute(state, spoil, checks.legal)[0], own
