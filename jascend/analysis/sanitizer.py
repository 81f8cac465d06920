"""The checks that need shadow memory: races, and undefined data."""

from collections.abc import Sequence
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax

from jascend.analysis import ordering, races
from jascend.analysis.reporting import report
from jascend.analysis.rules import Rule, site_number
from jascend.analysis.stamping import Visitor
from jascend.analysis.watching import Sighting, watch
from jascend.lowering.folding import Bool, Int, arrays_of, either, known, never, select, typed
from jascend.lowering.trees import Record
from jascend.machine.access import Description, Job
from jascend.machine.alu import INT32_MAX
from jascend.machine.parcels import Complex
from jascend.machine.shadows import MOST_LINES
from jascend.machine.state import Doubt, State
from jascend.machine.wide import Wide

_ADVICE = "It comes from local memory that nothing wrote, or that an instruction left arbitrary."


def _elements(lowest: int, highest: int, *_: int, size: int, **__: Any) -> tuple[str]:
    first, last = lowest // size, highest // size
    return (f"element {first}" if first == last else f"the {last - first + 1} elements from {first} to {last}",)


_REACHES_GM = Rule(
    "uninitialized",
    "{op} writes undefined data to {memory}, within {0}. "
    + _ADVICE
    + " Compute or fill all that is copied out, or copy "
    "less with data_copy_pad.",
    figures=_elements,
    may_follow=True,
)
_OUT_OF_TIME = Rule(
    "budget",
    "The run has passed {limit} instructions, after which races and undefined data are not looked for.",
    "warning",
)


def steered(what: str) -> Rule:
    return Rule("uninitialized", f"Undefined data decides {what}. {_ADVICE} Write that memory first.", may_follow=True)


class _Lines:
    """Packs a time, a line and a unit flag into a stamp, and takes one apart."""

    _own: Int
    _sites: Any

    def __init__(self, state: State) -> None:
        assert state.issuing is not None
        fixed, site = state.setup.lines, site_number(state.issuing[1])
        self.shift, self.state = max((MOST_LINES if fixed is None else len(fixed)) - 1, 0).bit_length() + 1, state
        if fixed is not None:
            self._sites, self._own = np.array(fixed, np.int32), fixed.index(site)
            return
        sites, places = state.core.clocks.lines, np.arange(MOST_LINES, dtype=np.int32)
        self._own = jnp.where((sites == site) | (sites == 0), places, MOST_LINES - 1).min()
        self._sites = jnp.where(places == self._own, np.int32(site), sites)
        self.state = state.replace(core=state.core.replace(clocks=state.core.clocks.replace(lines=self._sites)))

    def stamp(self, flagged: Bool) -> Int:
        return self.state.steps << self.shift | self._own << 1 | select(flagged, 1, 0)

    def __call__(self, stamp: Int) -> tuple[Int, Int, Bool]:
        line = (stamp & (1 << self.shift) - 1) >> 1
        site = self._sites[line] if known(line) else lax.dynamic_index_in_dim(self._sites, line, keepdims=False)
        return stamp >> self.shift, site, stamp & 1 == 1


def _doubts(doubt: Doubt, scalars: Sequence[Any]) -> list[Bool | None]:
    """Records and tuples among the scalars configure an instruction, unless they are what it has just computed."""

    def of(scalar: Any) -> Bool:
        is_data = isinstance(scalar, Wide | Complex) or not isinstance(scalar, Record | tuple | None)
        return either(is_data and doubt.of_scalars, scalar is doubt.carry and doubt.of_carry)

    return [None if never(own) else own for own in map(of, scalars)]


def _settled(value: Any) -> Any:
    """Keeps an eager run's clocks in NumPy, which is far quicker on single numbers."""
    return value if isinstance(value, jax.core.Tracer) else np.asarray(value)[()]


def sanitize(state: State, job: Job) -> State:
    """Checks a job that is about to be carried out."""
    description, lines = job.description, _Lines(state)
    state, clocks, limit = lines.state, state.core.clocks, 2 ** (31 - lines.shift) - 1
    # The budget is checked only now and then, so a run can pass it by a little.
    if state.setup.max_steps + 2**20 > limit:
        state = report(state, _OUT_OF_TIME, state.steps >= limit, limit=limit)
        job = job.replace(last=select(state.steps < limit, job.last, 0))
    stamp = lines.stamp(description.unit_flag is not None and description.unit_flag == 3)
    visitor = Visitor(
        description.pipe,
        stamp,
        lines.shift,
        state.core.identity,
        clocks.first_resident,
        ordering.known_abroad(state, description.pipe),
    )

    names = {access.tensor.memory for access in description.accesses}
    shadows = {column: shadow for column, shadow in state.shadows.items() if column.memory in names}
    memories = {name: state.memories[name].replace(plane=None, layout=None) for name in _read_by_routine(description)}
    scalars = (
        jax.tree.map(_constant, description.scalars) if description.routine else (None,) * len(description.scalars)
    )
    bare = description.replace(scalars=scalars, carry=jax.tree.map(_constant, description.carry), most=None)
    if description.compute is not None:
        # All lane-wise arithmetic spreads undefined data alike, so it can share its compiled pass.
        bare = bare.replace(compute=max)
    doubts = _doubts(state.doubt, description.scalars)
    watches = races.plan(state, description)
    sighting, token = watch(
        watches, job.replace(description=bare), visitor, shadows, memories, doubts, typed(state.token)
    )

    state = state.replace(shadows=state.shadows | sighting.shadows, token=token)
    sighting = jax.tree.map(_settled, sighting.replace(shadows={}, progress=None))
    return _report_undefined(races.judge(state, description, sighting.met, lines), description, sighting)


def _read_by_routine(description: Description) -> set[str]:
    return {read.tensor.memory for read in description.reads if description.routine}


def _constant(value: Any) -> Any:
    return lax.stop_gradient(value) if isinstance(value, jax.core.Tracer) else value


def _report_undefined(state: State, description: Description, sighting: Sighting) -> State:
    if any(access.is_chosen for access in description.accesses):
        state = report(state, steered("an address that {op} follows"), sighting.misleads)
    for write in (write for write in description.writes if not write.tensor.is_local):
        labels: dict[str, Any] = {"memory": write.tensor.memory, "size": write.element_size}
        state = report(state, _REACHES_GM, sighting.end > 0, INT32_MAX - sighting.from_top, sighting.end - 1, **labels)
    if description.carry is None:
        return state
    spoilt = either(*(arrays_of(flags).any(flags) for flags in jax.tree.leaves(sighting.undefined_carry)))
    of_scalars = either(state.doubt.of_scalars, description.yields and spoilt)
    return state.replace(doubt=Doubt(of_scalars, None, spoilt, sighting.undefined_carry))
