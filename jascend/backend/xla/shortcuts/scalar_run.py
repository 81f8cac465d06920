"""Running a launch's scalars, findings and clocks with no memories, and with leaps."""

import dataclasses
import functools
from collections.abc import Callable
from typing import Any

from jascend.backend.initial_state import fresh_registers
from jascend.backend.lifecycle import begin_launch
from jascend.backend.programs import Programs
from jascend.backend.xla.compile_time import pays_by_kind
from jascend.backend.xla.cores import run_in_turn
from jascend.backend.xla.shortcuts import proof
from jascend.backend.xla.shortcuts.leaps import repeat_with_leaps
from jascend.backend.xla.shortcuts.survey import Survey
from jascend.backend.xla.tracer import Mode, Values
from jascend.diagnostics.ledger import Ledger
from jascend.ir import program as ir
from jascend.machine.registers import Core
from jascend.machine.reporting import flush
from jascend.machine.state import Setup, State
from jascend.support.folding import Int


@functools.lru_cache(maxsize=64)
def runs_without_data(programs: Programs, setup: Setup) -> bool:
    """Whether its cores run in turn, and nothing that they decide depends on memory or on the clock."""
    if programs.residents(setup) or programs.usage.flows.get(None) or programs.read_clock or setup.events or setup.vast:
        return False
    # A leap must stay in bounds, which it sees in the findings.
    hides_bounds = "out-of-bounds" in {*setup.ignored, *(kind for _, kind in programs.setups(setup)[0].silenced or ())}
    has_functions = any(isinstance(node, ir.Function) for node in ir.walk(programs.each[0].body))
    return not (hides_bounds or has_functions or pays_by_kind(programs))


@dataclasses.dataclass(frozen=True)
class _Leaping(Mode):
    survey: Survey | None = None

    def follower(self, node: ir.Call) -> Any:
        return self.survey and functools.partial(proof.follow, self.survey.flows.get(node, []))

    def loop(self, node: ir.Loop, values: Values, state: State, carry: Any, body: Callable[..., Any]) -> Any:
        if not ir.is_innermost(node):
            return super().loop(node, values, state, carry, body)
        return repeat_with_leaps(self, node, values, state, carry, body)


def fresh_state(programs: Programs, setup: Setup, token: Int, cores: Int) -> State:
    """That of a core before its first instruction."""
    (setup,) = programs.setups(setup)
    registers = fresh_registers(programs.each[0], setup, None)
    return State(setup, {}, registers, Ledger.empty(), token, cores, tally=setup.fresh_tally())


def run_scalars(state: State, program: ir.Program, inputs: Values, survey: Survey | None, *, lockstep: bool) -> State:
    """From a `fresh_state`. With a survey, the final state has the notes of its proof."""
    notes, intervals = proof.begin(survey, program, state.setup) if survey else (None, None)
    start, registers = state.replace(core=Core(), notes=notes), state.core.replace(notes=intervals)
    return flush(
        run_in_turn(_Leaping(lockstep, survey=survey), begin_launch(start, program), program, inputs, registers)
    )
