"""Instructions of the emulator's own, which the dialect puts around control flow and arithmetic."""

import functools
from collections.abc import Sequence
from typing import Any

from jascend.diagnostics.rules import Rule
from jascend.isa.instruction import Instruction
from jascend.isa.registers import assign
from jascend.machine.reporting import report
from jascend.machine.state import State
from jascend.numerics import alu
from jascend.support.folding import Bool, both, either, negate
from jascend.target.dtypes import DataType

OVER_BUDGET = Rule(
    "budget",
    "The run passed max_steps={limit} and was stopped. Check that its loops end, or give emulate a larger max_steps."
    "{caveat}",
)
_POLLS = " Waiting for a later core with get_value or a copy is not emulated. Poll with read_gm_by_pass_dcache."
STALLED = Rule(
    "budget",
    "This loop would never end: a whole trip changed nothing that its conditions depend on. The run was stopped. "
    "Check that its step is not zero.",
)


def halt(state: State, condition: Bool) -> State:
    """Stops the whole launch."""
    stops = both(state.active, condition)
    return state.replace(halted=either(state.halted, stops), active=both(state.active, negate(condition)))


def _check_budget(state: State) -> State:
    spent = state.steps > state.setup.max_steps
    caveat = _POLLS * ("get_value" in (state.setup.calls or ()))
    return halt(report(state, OVER_BUDGET, spent, limit=state.setup.max_steps, caveat=caveat), spent)


end_trip = Instruction(_check_budget, name="end_trip")
check_budget = Instruction(_check_budget, name="check_budget", steps=0)


@functools.partial(Instruction, steps=0)
def check_progress(state: State, stalled: Bool) -> State:
    return halt(report(state, STALLED, stalled), stalled)


@functools.partial(Instruction, steps=0)
def trap(state: State) -> State:
    """Marks the core as cut short, so that what it leaves undone is no finding."""
    return assign(state, request=state.core.request.replace(trapped=True))


def all_equal(dtypes: Sequence[DataType], *pairs: Any) -> Bool:
    """Takes two values for each type, one after the other. A float64 that JAX cannot compare counts as changed."""
    triples = zip(dtypes, pairs[0::2], pairs[1::2], strict=True)
    return both(
        *(not (t.is_float() and alu.is_paired(t)) and alu.binary("eq", t, a, alu.convert(b, t)) for t, a, b in triples)
    )


@functools.partial(Instruction, steps=0)
def complain(state: State, rule: Rule, broken: Any, values: tuple[Any, ...] = ()) -> State:
    return report(state, rule, broken, *map(alu.saturate, values))
