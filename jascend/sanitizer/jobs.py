"""The checks that need shadow memory: races, and undefined data."""

from collections.abc import Sequence
from typing import Any

import jax
import numpy as np
from jax import lax

from jascend.diagnostics.rules import Rule
from jascend.machine.access import Description, Job
from jascend.machine.loaded_lanes import Complex
from jascend.machine.reporting import report
from jascend.machine.shadows import LAST_TIME, Column, S, Use
from jascend.machine.state import Doubt, State
from jascend.numerics.wide import Wide
from jascend.sanitizer import data_cache, origins, races, vector_clocks
from jascend.sanitizer.lines import Lines
from jascend.sanitizer.shadow_pass import Watch, watch
from jascend.support.folding import Bool, Int, arrays_of, either, never, select, typed
from jascend.support.records import Record

_OUT_OF_TIME = Rule(
    "budget",
    f"The run has passed {LAST_TIME:,} instructions, which is as far as races can be checked. Use a smaller shape, or "
    "pass sanitize=False.",
)


def _doubts(doubt: Doubt, scalars: Sequence[Any]) -> list[Bool | None]:
    """Records and tuples among the scalars configure an instruction, unless they are what it has just computed."""

    def of(scalar: Any) -> Bool:
        is_data = isinstance(scalar, Wide | Complex) or not isinstance(scalar, Record | tuple | None)
        return either(is_data and doubt.of_scalars, scalar is doubt.carry and doubt.of_carry)

    return [None if never(own) else own for own in map(of, scalars)]


def _settled(value: Any) -> Any:
    """Keeps the host's clocks in NumPy, which is far quicker on single numbers."""
    return value if isinstance(value, jax.core.Tracer) else np.asarray(value)[()]


def _stamp(state: State, description: Description, column: Column, lines: Lines) -> Int:
    assert state.issuing is not None
    is_dirty = column.pipe == S and not column.is_local and not description.bypasses_cache
    has_unit_flag = description.unit_flag is not None
    flag = either(is_dirty, races.takes_pointers(state.issuing[0]), has_unit_flag and description.unit_flag == 3)
    is_due = not column.operation or races.is_of_present_operation(state, column)
    return typed(select(is_due, lines.stamp(column, flag), 0))


def stamps_of(state: State, description: Description, watches: Sequence[Watch], lines: Lines) -> dict[Column, Int]:
    return {column: _stamp(state, description, column, lines) for own in watches for column in own.stamps}


def sanitize(state: State, job: Job) -> State:
    """Checks a job that is about to be carried out."""
    description, lines = job.description, Lines(state)
    state, visitor = lines.state, vector_clocks.visitor(lines.state, job.description.pipe)
    visitor = visitor.replace(bypasses_cache=description.bypasses_cache)
    if state.setup.most_steps >= LAST_TIME:
        state = report(state, _OUT_OF_TIME, state.steps >= LAST_TIME)
    proceeds, watches = job.first < job.last, races.plan(state, description)
    for access, use in zip(description.accesses, races.uses_of(description), strict=True):
        if use.pipe == S and not use.is_local and not description.bypasses_cache:
            state = data_cache.go_through(state, access, use, visitor, lines, proceeds)
    stamps = stamps_of(state, description, watches, lines)

    names = {access.tensor.memory for access in description.accesses}
    shadows = {
        column: shadow
        for column, shadow in state.shadows.items()
        if column.memory in names and column.use != Use.DATA_CACHE
    }
    memories = {name: state.memories[name].without_tangents() for name in _read_by_routine(description)}
    scalars = (
        jax.tree.map(_constant, description.scalars) if description.routine else (None,) * len(description.scalars)
    )
    bare = description.replace(scalars=scalars, carry=jax.tree.map(_constant, description.carry), most=None)
    if description.compute is not None:
        # All lane-wise arithmetic spreads undefined data alike, so it can share its compiled pass.
        bare = bare.replace(compute=max)
    doubts = _doubts(state.doubt, description.scalars)
    result, token = (watch if state.setup.host is None else state.setup.host.watch)(
        watches, job.replace(description=bare), visitor, stamps, shadows, memories, doubts, typed(state.token)
    )

    state = state.replace(shadows=state.shadows | result.shadows, token=token)
    result = jax.tree.map(_settled, result.replace(shadows={}, progress=None))
    state = races.judge(state, description, result.met, lines)
    spoilt = either(*(arrays_of(flags).any(flags) for flags in jax.tree.leaves(result.undefined_carry)))
    state = origins.follow(
        state, description, result, either(*(own for own in doubts if own is not None)), spoilt, proceeds
    )
    if description.carry is None:
        return state
    of_scalars = either(state.doubt.of_scalars, description.yields and spoilt)
    return state.replace(doubt=Doubt(of_scalars, None, spoilt, result.undefined_carry))


def _read_by_routine(description: Description) -> set[str]:
    return {read.tensor.memory for read in description.reads if description.routine}


def _constant(value: Any) -> Any:
    return lax.stop_gradient(value) if isinstance(value, jax.core.Tracer) else value
