"""How a launch begins, and how each of its cores ends."""

from typing import Any

from jascend.diagnostics.rules import Rule
from jascend.ir.program import Program
from jascend.isa.control import check_budget, complain, trap
from jascend.isa.registers import assign
from jascend.isa.sync import end_kernel
from jascend.machine.registers import Intent
from jascend.machine.reporting import flush
from jascend.machine.state import State
from jascend.support.folding import Bool, negate, outside
from jascend.support.locations import Site
from jascend.support.records import choose

MOST_BLOCKS = 65535
_BAD_CORE_COUNT = Rule("out-of-range", f"The kernel is launched on {{0}} cores, but must be on 1 to {MOST_BLOCKS}.")


def complain_at(state: State, site: Site, rule: Rule, broken: Bool, *values: Any) -> State:
    return complain.issue(state, site, *complain.bind((rule, broken, values), {}))[0]


def begin_launch(state: State, program: Program) -> State:
    illegal = outside(state.cores, 1, MOST_BLOCKS)
    return complain_at(state, program.site, _BAD_CORE_COUNT, illegal, state.cores).replace(active=negate(illegal))


def end_core(state: State, program: Program) -> State:
    if trap.__name__ in program.calls:
        # What a failed assertion has left undone is no finding of its own.
        ended = flush(end_kernel(state := flush(state)))
        state = ended.replace(ledger=choose(state.core.request.trapped, state.ledger, ended.ledger))
    else:
        state = end_kernel(state)
    state = check_budget.issue(state, program.site, *check_budget.bind((), {}))[0]
    return assign(state, request=state.core.request.replace(intent=Intent.END.value))
