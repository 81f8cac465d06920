"""How long a vector function or a thread function holds the vector pipe.

Its instructions go to several units that work side by side, and the busiest decides. Work is counted in parts of a cycle,
for each register or each warp.
"""

import functools
from collections.abc import Sequence

from jascend.machine.access import Description
from jascend.machine.patterns.lanes import Lanes
from jascend.machine.shadows import V
from jascend.machine.state import State
from jascend.support.folding import Int, both, ceil_div, floor_div, maximum, minimum
from jascend.target.cost_constants import FUNCTIONS
from jascend.target.dtypes import DataType
from jascend.timing.costs import Cost, cycles_for
from jascend.timing.pipelines import occupy

UNITS = 3
LOADS, STORES, ARITHMETIC = range(UNITS)
_PARTS, _LONGEST = 16, 2**26
Work = tuple[int, ...]


def _on(unit: int, cycles: float) -> Work:
    return tuple(round(cycles * _PARTS) * (own == unit) for own in range(UNITS))


def of_register_instruction(name: str, types: set[DataType], *, reads: bool, writes: bool, is_scattered: bool) -> Work:
    sizes = [own.sizeof() for own in types] or [4]
    if reads or writes:
        usual = FUNCTIONS.store if writes else FUNCTIONS.load
        return _on(
            STORES if writes else LOADS,
            FUNCTIONS.scattered if name in ("gather", "scatter") and is_scattered else usual,
        )
    cost = FUNCTIONS.registers.get(name, FUNCTIONS.usual)
    return _on(
        ARITHMETIC, (cost.narrow if max(sizes) < 4 else cost.wide) * (FUNCTIONS.long_lanes if max(sizes) > 4 else 1)
    )


@functools.cache
def of_thread_arithmetic(name: str) -> Work:
    return _on(ARITHMETIC, FUNCTIONS.threads.get(name.partition("[")[0], FUNCTIONS.thread_usual))


def of_thread_instruction(name: str, *, accesses: bool) -> Work:
    cycles = FUNCTIONS.thread_atomic if name.startswith("atomic") else FUNCTIONS.thread_access
    return _on(LOADS, cycles) if accesses else _on(ARITHMETIC, FUNCTIONS.threads.get(name, FUNCTIONS.thread_usual))


def occupy_with_function(
    state: State, work: Sequence[Int], traffic: Sequence[tuple[Description, Int, Int]], *, of_threads: bool
) -> State:
    """`traffic` has each access to GM, with the bytes that it moves and those of the sectors that they lie in."""
    busiest = minimum(floor_div(functools.reduce(maximum, work), _PARTS), _LONGEST)
    cycles = busiest + (FUNCTIONS.thread_startup if of_threads else FUNCTIONS.startup)
    if not traffic:
        return occupy(state, Description(V, Lanes(0)), state.active, Cost(cycles))
    for description, amount, charged in traffic:
        own = maximum(cycles // len(traffic), cycles_for(ceil_div(charged, 32), 32 / FUNCTIONS.thread_rate))
        cost = Cost(own, description.accesses[-1], amount, charged)
        state = occupy(state, description, both(state.active), cost)
    return state
