"""Running the cores of a kernel with barriers.

A core runs until it waits or ends, and then the next one does. After each round the barrier opens if enough cores wait
at it; if some wait but too few, that is the deadlock. The cores' UBs lie side by side in one array, used in place.
"""

from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax

from jascend.analysis.reporting import flush, report
from jascend.asc.staging.program import Program
from jascend.isa.sync import BARRIER_MISSED
from jascend.lowering.folding import Bool, Int, both, either, negate, select, typed
from jascend.lowering.trees import Record, choose
from jascend.machine import alu
from jascend.machine.registers import Core
from jascend.machine.state import State
from jascend.runtime.cores import dirt, end_core, wipe
from jascend.runtime.interpreter import OUT_OF_TURNS, Interpreter, Mode, Values, zero
from jascend.runtime.segments import Segments, cut_at_barriers, most_interruptions


class _Context(Record):
    """All that is kept of a core between its turns, apart from its UB."""

    core: Core
    segment: Int
    values: list[Any]


class _Schedule(Record):
    contexts: _Context
    """Stacked, with a row for each core that can be resident."""
    turn: Int = 0
    started: Int = 0


def open_barrier(state: State, awaiting: Any, keys: Any) -> tuple[State, Any]:
    """Ends a round. Takes `Core.awaiting` and `Core.barrier` of each core, and returns which cores go on."""
    waits = awaiting > 0
    first, present = jnp.argmax(waits).astype(np.int32), jnp.sum(waits, dtype=np.int32)
    needed, absent = awaiting[first], jnp.argmin(waits).astype(np.int32)
    stuck = both(present > 0, present < needed)
    state = report(state, BARRIER_MISSED, stuck, needed, present, first, absent, key=keys[first])
    state = flush(state.replace(core=state.core.replace(index=first)))
    return state, waits & (jnp.cumsum(waits, dtype=np.int32) <= needed) & ~stuck


def _run_segments(mode: Mode, state: State, segments: Segments, context: _Context, inputs: Values) -> Any:
    """Passes once over the segments. A core falls through forward jumps, and stops at a barrier or a backward jump."""
    numbers = {label: number for number, label in enumerate(segments.blocks)}
    running, place, values = state.active, context.segment, dict(zip(segments.saved, context.values, strict=True))
    for number, block in enumerate(list(segments.blocks.values())[:-1]):
        runs, core = both(running, place == number, state.core.awaiting == 0), Interpreter(mode, state, inputs | values)
        core.run(block, runs)
        state, running = core.state, both(running, negate(core.state.halted))
        values = {var: alu.select(var.dtype, runs, core.values[var], old) for var, old in values.items()}
        for label, taken in core.taken.items():
            place = select(taken, numbers[label], place)
    kept = [alu.materialize(value, var.dtype) for var, value in values.items()]
    return state.replace(active=running), place, kept


def run_in_rounds(mode: Mode, state: State, program: Program, inputs: Values, slots: int) -> State:
    """`slots` is how many UBs the state has."""
    segments = cut_at_barriers(program)
    fresh, end = _Context(program.registers, 0, list(map(zero, segments.saved))), len(segments.blocks) - 1

    def one_turn(state: State, schedule: _Schedule) -> tuple[State, _Schedule]:
        idle, live, index = state, state.active, typed(schedule.turn)
        slot, is_new = lax.rem(index, np.int32(slots)), index == schedule.started
        stored = jax.tree.map(lambda rows: lax.dynamic_index_in_dim(rows, slot, keepdims=False), schedule.contexts)
        context = choose(is_new, fresh, stored)
        state = state.replace(slot=slot, core=context.core.replace(index=index))
        if not mode.bounds or mode.bounds.cores > slots:
            state = wipe(state, {name: select(is_new, size, 0) for name, size in dirt(stored.core).items()})

        was_over = _is_over(context.segment, context.core, end)
        state, place, values = _run_segments(mode, state, segments, context, inputs | {program.core_index: index})
        is_over = _is_over(place, state.core, end)
        state = flush(end_core(state.replace(active=both(state.active, is_over, negate(was_over))), program))
        context = choose(live, _Context(state.core, place, values), stored)
        contexts = jax.tree.map(lambda rows, row: rows.at[slot].set(row), schedule.contexts, context)

        live = both(live, negate(state.halted))
        turn = index + select(either(is_over, state.core.awaiting > 0), 1, 0)
        round_ends, waiting = both(live, turn == state.cores), contexts.core
        state, released = open_barrier(state.replace(active=round_ends), waiting.awaiting, waiting.barrier)
        contexts = contexts.replace(
            core=waiting.replace(awaiting=jnp.where(round_ends & released, 0, waiting.awaiting))
        )
        goes_on = both(live, either(negate(round_ends), released.any()))
        schedule = _Schedule(contexts, select(round_ends, 0, turn), schedule.started + select(is_new, 1, 0))
        return state.replace(core=idle.core, slot=idle.slot, active=goes_on), schedule

    stacked = jax.tree.map(lambda leaf: jnp.full(slots, leaf), fresh)
    turns = mode.bounds.cores * (most_interruptions(program.body, mode.bounds) + 1) if mode.bounds else 0
    return mode.repeat(state, _Schedule(stacked), one_turn, turns, program.site, OUT_OF_TURNS)[0]


def _is_over(segment: Int, core: Core, end: int) -> Bool:
    return both(segment == end, core.awaiting == 0)
