"""How long a vector function or a thread function holds the vector pipe.

Its instructions go to several units that work side by side, and the busiest decides. Work is counted in parts of a
cycle, for each register or each warp.
"""

import functools
from collections.abc import Sequence

from jascend.machine.access import Description
from jascend.machine.patterns.lanes import Lanes
from jascend.machine.shadows import V
from jascend.machine.state import State
from jascend.machine.tensor import Tensor
from jascend.support.folding import Int, floor_div, maximum, minimum, select
from jascend.target.cost_constants import FUNCTIONS
from jascend.target.dtypes import DataType
from jascend.timing.costs import Cost
from jascend.timing.pipelines import occupy

UNITS = 3
LOADS, STORES, ARITHMETIC = range(UNITS)
_PARTS, _LONGEST = 16, 2**26
Work = tuple[int, ...]
TURN_AT_UB, ATOMIC = (round(own * _PARTS) for own in (FUNCTIONS.turn_at_ub, FUNCTIONS.atomic_in_gm))
SECTOR_READ, SECTOR_WRITTEN = (round(own * _PARTS) for own in FUNCTIONS.sector)


def _on(cycles: float, *units: int) -> Work:
    return tuple(round(cycles * _PARTS) * (own in units) for own in range(UNITS))


def of_register_instruction(name: str, types: set[DataType], *, reads: bool, writes: bool) -> Work:
    if reads or writes:
        usual = FUNCTIONS.store if writes else FUNCTIONS.load
        return _on(FUNCTIONS.scattered if name in ("gather", "scatter") else usual, STORES if writes else LOADS)
    size = max((own.sizeof() for own in types), default=4)
    key = "integer_div" if name == "div" and all(own.is_int() for own in types) else name
    cost = FUNCTIONS.registers.get(key, FUNCTIONS.usual)
    return _on((cost.narrow if size < 4 else cost.wide) * (FUNCTIONS.long_lanes if size > 4 else 1), ARITHMETIC)


@functools.cache
def of_thread_arithmetic(operation: str, dtype: DataType) -> Work:
    """A conversion to an integer is mostly one of its sign or its width, which costs nothing."""
    name = operation.partition("[")[0]
    return _on(
        0 if name == "convert" and dtype.is_int() else FUNCTIONS.threads.get(name, FUNCTIONS.thread_usual), ARITHMETIC
    )


def of_thread_instruction(name: str, tensor: Tensor | None) -> Work:
    if tensor is None:
        return _on(FUNCTIONS.threads.get(name, FUNCTIONS.over_warp), LOADS, *[ARITHMETIC] * (name == "sync_threads"))
    in_ub = FUNCTIONS.atomic_in_ub if name.startswith("atomic") else FUNCTIONS.access_to_ub
    return _on(in_ub if tensor.is_local else FUNCTIONS.access_to_gm, LOADS)


def occupy_with_function(
    state: State, work: Sequence[Int], traffic: Sequence[tuple[Description, Int]], *, of_threads: bool
) -> State:
    """`traffic` has each access to GM, with the bytes that it moves."""
    # Past what int32 holds, the count has wrapped.
    each = (select(own < 0, _LONGEST, minimum(floor_div(own, _PARTS), _LONGEST)) for own in work)
    cycles = functools.reduce(maximum, each) + (FUNCTIONS.thread_startup if of_threads else FUNCTIONS.startup)
    if of_threads:
        cycles += select(state.core.timer.work[V][0] == 0, FUNCTIONS.first_threads, 0)
    if not traffic:
        return occupy(state, Description(V, Lanes(0)), state.active, Cost(cycles))
    for description, amount in traffic:
        cost = Cost(floor_div(cycles, len(traffic)), description.accesses[-1], amount, amount)
        state = occupy(state, description, state.active, cost)
    return state
