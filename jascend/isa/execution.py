"""The effect of an instruction on the state."""

from typing import Any

import jax

from jascend.analysis.bounds import check_accesses
from jascend.lowering.folding import Bool, arrays_of, both, maximum, never, select
from jascend.lowering.trees import choose
from jascend.machine import alu
from jascend.machine.access import Description
from jascend.machine.job import Job
from jascend.machine.state import State
from jascend.machine.transfer import transfer


def assign(state: State, condition: Bool = True, **registers: Any) -> State:
    """Writes registers of the core, unless the instruction is predicated off."""
    condition = both(state.active, condition)
    changes = {name: choose(condition, value, getattr(state.core, name)) for name, value in registers.items()}
    return state.replace(core=state.core.replace(**changes))


def execute(state: State, description: Description, legal: Bool = True) -> tuple[State, Any]:
    """Checks a description and carries it out. Bytes that break a rule are dropped, never moved elsewhere."""
    if state.setup.observer is not None:
        state.setup.observer(description)
    lanes, write = description.lanes, description.write
    busy = both(legal, lanes.count > 0, lanes.mask is None or arrays_of(lanes.mask).any(lanes.mask))
    state, aligned, first, last = check_accesses(state, description, busy)
    proceeds = both(state.active, busy, aligned, first < last)
    if (write or description.reads[0]).tensor.memory not in state.memories or (write and never(proceeds)):
        return state, None if write else alu.convert(0, description.reads[0].tensor.dtype)
    if write and write.tensor.is_local:
        dirty = maximum(state.core.dirty, write.tensor.start + write.tensor.length)
        state = state.replace(core=state.core.replace(dirty=dirty))
    sizes = tuple(state.setup.sizes[access.tensor.memory] for access in description.accesses)
    job = Job(description, first, select(proceeds, last, 0), state.origin, sizes, state.setup.alone)
    touched = {access.tensor.memory: state.memories[access.tensor.memory] for access in description.accesses}
    progress = transfer(job, touched, state.token)
    state = state.replace(memories=state.memories | progress.memories, token=progress.token)
    return state, jax.tree.map(lambda lanes: lanes[0], progress.value)
