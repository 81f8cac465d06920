"""How long a description holds its pipe, from its pattern and the chip's constants."""

import functools
import math
import re
from typing import Any, NamedTuple

import numpy as np

from jascend.diagnostics.site_tables import by_name
from jascend.machine.access import Access, Description
from jascend.machine.patterns.matrices import SIDE, Laid
from jascend.machine.patterns.repeats import Repeats
from jascend.machine.patterns.rows import Axis
from jascend.machine.settings import Hf32
from jascend.machine.shadows import FIX, MTE1, MTE2, MTE3, M, S, V
from jascend.machine.state import Setup, State
from jascend.machine.tensor import times
from jascend.support.folding import Int, ceil_div, either, floor_div, maximum, minimum, select, surely, typed
from jascend.support.locations import Site
from jascend.target import dtypes
from jascend.target.chips import BLOCK, L1, REPEAT
from jascend.target.core_kinds import CUBE_FETCH
from jascend.target.cost_constants import Timing, VectorCost
from jascend.target.enums import PipeID
from jascend.timing import banks

_LONGEST = 2**26
"""No instruction takes longer, so that clocks cannot wrap."""
_OF_THE_C_API = re.compile(r"^asc_|(_index|_value|_only|_sync)+$")
"""The parts of a name that change no cost."""


class Cost(NamedTuple):
    cycles: Int
    """If no other core wants GM."""
    in_gm: Access | None = None
    amount: Int = 0
    charged: Int = 0
    """The bytes of GM that it moves, and those of the pieces that they lie in."""


def cycles_for(amount: Int, each: Any) -> Any:
    """In fixed point, since turning a float into an integer is slow. `each` may be an array."""
    shift = 9 - math.floor(math.log2(np.max(each)))
    factor = np.rint(np.ldexp(each, shift)).astype(np.int32)
    most = min(2**21 - 1, int(_LONGEST / np.max(each)))
    return (
        typed(minimum(amount, most)) * factor >> shift
        if np.ndim(each)
        else minimum(amount, most) * int(factor) >> shift
    )


def _axes(description: Description, access: Access) -> list[Axis]:
    layout, size = access.layout, access.element_size
    if layout is None or access.is_chosen:
        return [Axis(vars(description.pattern)["count"], size)]
    if not isinstance(layout, Laid):
        return list(layout)
    matrices = layout.matrices
    inner = *matrices.columns.whole_groups(size), *matrices.rows.whole_groups(size)
    return [*inner, Axis(matrices.count, times(abs(matrices.stride), size))]


def _bursts(axes: list[Axis], size: int) -> tuple[Int, Int, Int]:
    """How many runs of adjacent bytes there are, how long they are, and the bits that their distances can have."""
    count, length, pitches = 1, size, 0
    for axis in axes:
        joins = either(axis.stride == length, axis.size == 1)
        count, length = times(count, select(joins, 1, axis.size)), times(length, select(joins, axis.size, 1))
        pitches |= select(joins, 0, axis.stride)
    return count, length, pitches


def _of_gm_copy(timing: Timing, description: Description, access: Access, is_read: bool) -> Cost:
    axes = _axes(description, access)
    if len(axes) == 1 and access.layout is None:
        count, length, pitches = 1, minimum(axes[0].size, 2**26) * access.element_size, 0
    else:
        count, length, pitches = _bursts(axes, access.element_size)
    piece, start = select(length <= timing.pieces[0], *timing.pieces), access.tensor.address
    each = (start & piece - 1) + length + piece - 1 & -piece
    if not surely(pitches == 0):
        # Bursts that start all over a piece cover, on average, one more than they fill.
        grain = minimum((start | pitches) & -(start | pitches), piece)
        each = select(pitches & (piece - 1) == 0, each, (length + grain - 1 & -grain) + piece - grain)
    charged, in_ub = times(count, each), any(other.tensor.in_ub for other in description.accesses)
    path = ((timing.cube_out, timing.cube_in), (timing.vector_out, timing.vector_in))[in_ub][is_read]
    least = maximum(cycles_for(count, timing.burst_interval), timing.copy_interval)
    return Cost(
        maximum(cycles_for(ceil_div(charged, BLOCK), BLOCK / path.rate), least), access, times(count, length), charged
    )


def _of_vector_work(timing: Timing, description: Description, issuing: tuple[str, Site]) -> Cost:
    pattern, widest = description.pattern, max(access.element_size for access in description.accesses)
    if isinstance(pattern, Repeats):
        repeats = pattern.repeats
    elif "length" in vars(pattern):
        repeats = times(vars(pattern)["count"], ceil_div(vars(pattern)["length"], REPEAT // widest))
    else:
        repeats = ceil_div(vars(pattern)["count"], REPEAT // widest)

    def cost(name: str) -> VectorCost:
        return timing.vector_costs.get(_OF_THE_C_API.sub("", name), VectorCost()) if description.reads else VectorCost()

    each = by_name(issuing, lambda name: round((cost(name).narrow if widest < 4 else cost(name).wide) * banks.PARTS))
    work = minimum(repeats, 2**16) * maximum(each, banks.parts_of_a_cycle(timing, description))
    cycles = floor_div(work + banks.PARTS // 2, banks.PARTS)
    return Cost(cycles + by_name(issuing, lambda name: timing.vector_startup + cost(name).startup))


def _of_product(timing: Timing, description: Description, state: State) -> Cost:
    (m, n, k), dtype = vars(description.pattern)["sizes"], description.reads[0].tensor.dtype
    at_once = BLOCK // dtype.sizeof() * vars(description.pattern)["factors"][1][1]
    steps = ceil_div(m, SIDE) * ceil_div(n, SIDE) * ceil_div(k, at_once)
    if dtype == dtypes.float32:
        shortens = vars(state.core.settings.get(Hf32.__name__, Hf32()))["is_on"]
        steps *= select(shortens, 1, timing.float32_mmad)
    return Cost(steps + timing.mmad_startup)


def clock_pipe(setup: Setup, description: Description) -> PipeID:
    """The pipe whose time it takes."""
    is_fetch = setup.is_client and description.pipe == MTE1 and description.writes[0].tensor.memory == L1
    return CUBE_FETCH if is_fetch else description.pipe


def latency_of(setup: Setup, pipe: PipeID) -> int:
    """What a pipe needs to get going after a wait, or with nothing under way."""
    timing = setup.timing
    inward, outward = (
        (timing.cube_in, timing.cube_out) if setup.on_cube_cores else (timing.vector_in, timing.vector_out)
    )
    latencies = {V: timing.vector_latency, M: timing.mmad_latency, MTE2: inward.latency, MTE3: outward.latency}
    return int((latencies | {FIX: timing.cube_out.latency, CUBE_FETCH: timing.cube_in.latency}).get(pipe, 0))


def cost_of(state: State, timing: Timing, description: Description) -> Cost:
    if description.pipe == S:
        return Cost(timing.scalar_access)
    if description.pipe == V:
        assert state.issuing is not None
        return _of_vector_work(timing, description, state.issuing)
    if description.pipe == M:
        return _of_product(timing, description, state)
    target = description.writes[0]
    if not target.tensor.is_local:
        return _of_gm_copy(timing, description, target, is_read=False)
    if description.reads and not description.reads[0].tensor.is_local:
        return _of_gm_copy(timing, description, description.reads[0], is_read=True)
    path = timing.on_chip.get(target.tensor.memory, timing.cube_out if description.pipe == FIX else timing.vector_in)
    amount = functools.reduce(times, (axis.size for axis in _axes(description, target)), target.element_size)
    return Cost(cycles_for(amount, 1 / path.rate) + path.startup)
