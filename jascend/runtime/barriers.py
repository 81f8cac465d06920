"""Running cores that wait for one another, or that are of two kinds.

A core stops at a request and is re-entered when the board gives it a turn. The local memories of the residents lie side
by side in one array each, and are used in place.
"""

import dataclasses
from collections.abc import Sequence
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax

from jascend.analysis.pipelines import pause
from jascend.analysis.reporting import flush
from jascend.analysis.waiting import begin_turn
from jascend.asc.staging.program import Program
from jascend.isa.meetings import resume
from jascend.lowering.folding import Int, both, negate, select
from jascend.lowering.trees import Record, choose
from jascend.machine import alu
from jascend.machine.registers import Core, Intent, Request
from jascend.machine.state import Setup, State
from jascend.runtime.board import Board, next_turn
from jascend.runtime.cores import dirt, end_core, wipe
from jascend.runtime.interpreter import OUT_OF_TURNS, Interpreter, Mode, Values, zero
from jascend.runtime.residents import Residents
from jascend.runtime.segments import Segments, cut_at_barriers, most_interruptions


class _Context(Record):
    """All that is kept of a core between its turns, apart from its memories."""

    core: Core
    segment: Int
    values: list[Any]


@dataclasses.dataclass(frozen=True)
class Side:
    """What the cores of one kind run."""

    program: Program
    setup: Setup
    inputs: Values
    registers: Core
    """Those of a fresh core."""

    @property
    def segments(self) -> Segments:
        return cut_at_barriers(self.program)

    @property
    def fresh(self) -> _Context:
        return _Context(self.registers, 0, list(map(zero, self.segments.saved)))


def _run_segments(mode: Mode, state: State, segments: Segments, context: _Context, inputs: Values) -> Any:
    """Passes once over the segments. A core falls through forward jumps, and stops at a request or a backward jump."""
    numbers = {label: number for number, label in enumerate(segments.blocks)}
    running, place, values = state.active, context.segment, dict(zip(segments.saved, context.values, strict=True))
    for number, block in enumerate(list(segments.blocks.values())[:-1]):
        runs, core = both(running, place == number, state.core.is_running), Interpreter(mode, state, inputs | values)
        core.run(block, runs)
        state, running = core.state, both(running, negate(core.state.halted))
        values = {var: alu.select(var.dtype, runs, core.values[var], old) for var, old in values.items()}
        for label, taken in core.taken.items():
            place = select(taken, numbers[label], place)
    kept = [alu.materialize(value, var.dtype) for var, value in values.items()]
    return state.replace(active=running), place, kept


def _take_turn(
    mode: Mode, state: State, side: Side, board: Board, contexts: _Context
) -> tuple[State, _Context, Request]:
    """`contexts` has a row for each resident of this side."""
    idle, residents, program = state, board.residents, side.program
    slot, index = (jnp.asarray(table)[board.turn] for table in (residents.slot, residents.index(board.first_block)))
    is_new = board.wanting(Intent.BEGIN)[board.turn]
    stored = jax.tree.map(lambda rows: lax.dynamic_index_in_dim(rows, slot, keepdims=False), contexts)
    context = choose(is_new, side.fresh, stored)
    state = state.replace(setup=side.setup, slot=slot, core=context.core.replace(index=index))
    if not mode.bounds or mode.bounds.cores > residents.blocks:
        state = wipe(state, {name: select(is_new, size, 0) for name, size in dirt(stored.core).items()})

    first = board.first_block * residents.per_block
    state = resume(begin_turn(state, first + board.turn, first, is_new), board.knowledge[board.turn, :, 1:], board.turn)
    state, place, values = _run_segments(mode, state, side.segments, context, side.inputs | {program.core_index: index})
    ends = both(state.active, place == len(side.segments.blocks) - 1, state.core.is_running)
    state = flush(end_core(state.replace(active=ends), program))
    context = choose(idle.active, _Context(pause(state).core, place, values), stored)
    contexts = jax.tree.map(lambda rows, row: rows.at[slot].set(row), contexts, context)
    return state.replace(setup=idle.setup, core=idle.core, slot=idle.slot, active=False), contexts, state.core.request


def run_together(mode: Mode, state: State, sides: Sequence[Side], residents: Residents) -> State:
    site, blank = sides[0].program.site, sides[0].registers.request

    def one_turn(state: State, schedule: tuple[Board, list[_Context]]) -> tuple[State, Any]:
        (board, contexts), live, request = schedule, state.active, blank
        contexts = list(contexts)
        for number, side in enumerate(sides):

            def turn(state: State, carry: tuple[_Context, Request], side: Side = side) -> tuple[State, Any]:
                after, rows, own = _take_turn(mode, state, side, board, carry[0])
                return after, (rows, choose(state.active, own, carry[1]))

            carry = contexts[number], request
            if len(sides) > 1:
                state = state.replace(active=both(live, jnp.asarray(residents.side)[board.turn] == number))
                state, carry = mode.repeat(state, carry, turn, 1, site)
            else:
                state, carry = turn(state, carry)
            contexts[number], request = carry
        bare = state.replace(memories={}, shadows={}, tally=None, active=both(live, negate(state.halted)))
        verdict, board = next_turn(bare, board, request)
        return state.replace(ledger=verdict.ledger, active=verdict.active), (board, contexts)

    contexts, turns = [], 0
    for side, (_, count) in zip(sides, residents.members, strict=True):
        rows = residents.blocks * count
        contexts.append(jax.tree.map(lambda leaf, n=rows: jnp.broadcast_to(leaf, (n, *np.shape(leaf))), side.fresh))
        turns += (
            mode.bounds.cores * count * (most_interruptions(side.program.body, mode.bounds) + 1) if mode.bounds else 0
        )
    board = Board.of_wave(residents, blank, 0, state.cores)
    return mode.repeat(state, (board, contexts), one_turn, turns, site, OUT_OF_TURNS)[0]
