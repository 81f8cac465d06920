"""Running cores that wait for one another, or that are of two kinds.

A core stops at a request and is re-entered when the scheduler gives it a turn. The local memories of the residents lie
side by side in one array each, and are used in place.
"""

import dataclasses
import functools
from collections.abc import Sequence
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax

from jascend.backend.lifecycle import end_core
from jascend.backend.scheduler import Wave, next_turn
from jascend.backend.waves import Residents
from jascend.backend.xla.bytecode import dispatch
from jascend.backend.xla.bytecode.code import Bytecode
from jascend.backend.xla.cores import dirt, wipe
from jascend.backend.xla.segments import Segments, cut_at_barriers, is_worth_skipping, most_interruptions
from jascend.backend.xla.tracer import OUT_OF_TURNS, Interpreter, Mode, Values, zero
from jascend.ir import program as ir
from jascend.isa.cross_core_sync import resume
from jascend.isa.sync_effects import begin_turn
from jascend.machine.registers import Core, Intent, Request
from jascend.machine.reporting import flush
from jascend.machine.state import Setup, State
from jascend.numerics import alu
from jascend.support.folding import Bool, Int, both, negate, select
from jascend.support.records import Record, choose
from jascend.timing.pipelines import pause


class _Context(Record):
    """All that is kept of a core between its turns, apart from its memories."""

    core: Core
    place: Int
    values: Any
    """Its segment and the variables that live on, or in bytecode its address and its registers."""


@dataclasses.dataclass(frozen=True)
class Side:
    """What the cores of one kind run."""

    program: ir.Program
    setup: Setup
    inputs: Values
    registers: Core
    """Those of a fresh core."""

    @property
    def segments(self) -> Segments:
        return cut_at_barriers(self.program)

    @property
    def fresh(self) -> _Context:
        if isinstance(self.program, Bytecode):
            return _Context(self.registers, *dispatch.first_frame(self.program))
        return _Context(self.registers, 0, list(map(zero, self.segments.saved)))


def _run_segments(mode: Mode, state: State, side: Side, context: _Context, inputs: Values) -> Any:
    """Passes once over the segments. A core falls through forward jumps, and stops at a request or a backward jump."""
    segments = side.segments
    numbers = {label: number for number, label in enumerate(segments.blocks)}

    def run(block: ir.Block, state: State, frame: tuple[Int, list[Any]]) -> tuple[State, tuple[Int, list[Any]]]:
        runs, place, old = state.active, frame[0], dict(zip(segments.saved, frame[1], strict=True))
        core = Interpreter(mode, state, inputs | old)
        core.run(block, runs)
        for label, taken in core.taken.items():
            place = select(taken, numbers[label], place)
        kept = [alu.materialize(alu.select(var.dtype, runs, core.values[var], old[var]), var.dtype) for var in old]
        return core.state.replace(active=False), (place, kept)

    running, frame = state.active, (context.place, context.values)
    for number, block in enumerate(list(segments.blocks.values())[:-1]):
        state = state.replace(active=both(running, frame[0] == number, state.core.is_running))
        if is_worth_skipping(block) and not (mode.lockstep or mode.bounds):
            state, frame = mode.repeat(state, frame, functools.partial(run, block), 1, side.program.site)
        else:
            state, frame = run(block, state, frame)
        running = both(running, negate(state.halted))
    return state.replace(active=running), *frame


def _advance(mode: Mode, state: State, side: Side, context: _Context, inputs: Values) -> tuple[State, Int, Any, Bool]:
    """Returns the core's new place and values, and whether that is the end of its program."""
    if isinstance(side.program, Bytecode):
        state, frame = dispatch.run(mode, state, side.program, inputs, dispatch.Frame(context.place, context.values))
        return state, frame.address, frame.registers, frame.address == dispatch.ENDED
    state, place, values = _run_segments(mode, state, side, context, inputs)
    return state, place, values, place == len(side.segments.blocks) - 1


def _take_turn(mode: Mode, state: State, side: Side, wave: Wave, contexts: _Context) -> tuple[State, _Context, Request]:
    """`contexts` has a row for each resident of this side."""
    idle, residents, program = state, wave.residents, side.program
    slot, index = (jnp.asarray(table)[wave.turn] for table in (residents.slot, residents.index(wave.first_block)))
    is_new = wave.wanting(Intent.BEGIN)[wave.turn]
    stored = jax.tree.map(lambda rows: lax.dynamic_index_in_dim(rows, slot, keepdims=False), contexts)
    context = choose(is_new, side.fresh, stored)
    state = state.replace(setup=side.setup, slot=slot, core=context.core.replace(index=index))
    if not mode.bounds or mode.bounds.cores > residents.blocks:
        state = wipe(state, {name: select(is_new, size, 0) for name, size in dirt(stored.core).items()})

    first = wave.first_block * residents.per_block
    state = resume(begin_turn(state, first + wave.turn, first, is_new), wave.knowledge[wave.turn, :, 1:], wave.turn)
    state, place, values, is_at_end = _advance(mode, state, side, context, side.inputs | {program.core_index: index})
    ends = both(state.active, is_at_end, state.core.is_running)
    state = flush(end_core(state.replace(active=ends), program))
    context = choose(idle.active, _Context(pause(state).core, place, values), stored)
    contexts = jax.tree.map(lambda rows, row: rows.at[slot].set(row), contexts, context)
    return state.replace(setup=idle.setup, core=idle.core, slot=idle.slot, active=False), contexts, state.core.request


def run_together(mode: Mode, state: State, sides: Sequence[Side], residents: Residents) -> State:
    site, blank = sides[0].program.site, sides[0].registers.request

    def one_turn(state: State, schedule: tuple[Wave, list[_Context]]) -> tuple[State, Any]:
        (wave, contexts), live, request = schedule, state.active, blank
        contexts = list(contexts)
        for number, side in enumerate(sides):

            def turn(state: State, carry: tuple[_Context, Request], side: Side = side) -> tuple[State, Any]:
                after, rows, own = _take_turn(mode, state, side, wave, carry[0])
                return after, (rows, choose(state.active, own, carry[1]))

            carry = contexts[number], request
            if len(sides) > 1:
                state = state.replace(active=both(live, jnp.asarray(residents.side)[wave.turn] == number))
                state, carry = mode.repeat(state, carry, turn, 1, site)
            else:
                state, carry = turn(state, carry)
            contexts[number], request = carry
        bare = state.replace(memories={}, shadows={}, tally=None, active=both(live, negate(state.halted)))
        verdict, wave = next_turn(bare, wave, request)
        return state.replace(ledger=verdict.ledger, active=verdict.active), (wave, contexts)

    contexts, turns = [], 0
    for side, (_, count) in zip(sides, residents.members, strict=True):
        rows = residents.blocks * count
        contexts.append(jax.tree.map(lambda leaf, n=rows: jnp.broadcast_to(leaf, (n, *np.shape(leaf))), side.fresh))
        turns += (
            mode.bounds.cores * count * (most_interruptions(side.program.body, mode.bounds) + 1) if mode.bounds else 0
        )
    wave = Wave.starting(residents, blank, 0, state.cores)
    return mode.repeat(state, (wave, contexts), one_turn, turns, site, OUT_OF_TURNS)[0]
