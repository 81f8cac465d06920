"""What the 32 threads of a warp do together. Those that are in another branch, or have returned, take no part."""

from collections.abc import Callable
from typing import Any

import numpy as np

from jascend.diagnostics.rules import Rule
from jascend.isa.lanes import WARP, LaneInstruction, LaneUnit, lane_instruction
from jascend.isa.reg.params import ReduceType
from jascend.isa.reg.reductions import folded, neutral
from jascend.isa.simt.memory import THREADS
from jascend.isa.support import Support
from jascend.machine.bits import Bits
from jascend.support.arrays import xp
from jascend.target import dtypes
from jascend.target.chips import ASCEND_950
from jascend.target.dtypes import DataType

_BAD_WIDTH = Rule("out-of-range", "{op}: width is {0}, but must be a power of two up to 32.")
_LANE = np.arange(WARP, dtype=np.int32)[None]


def _by_warp(unit: LaneUnit, bits: Bits) -> Bits:
    """With a row for each warp, and a lane for each of its threads."""
    return bits.stretched(unit.instances).rearranged(lambda own: own.reshape(-1, WARP, own.shape[2]))


def _by_thread(bits: Bits) -> Bits:
    return bits.stretched(count=WARP).rearranged(lambda own: own.reshape(-1, 1, own.shape[2]))


@lane_instruction(models=THREADS, yields=dtypes.uint32, yields_data=True)
def ballot(unit: LaneUnit, value: Any) -> Bits:
    """`asc_ballot`: a bit for each thread of the warp that takes part, and whose value is not 0."""
    votes = _by_warp(unit, unit.number(value, dtypes.int1)).where(unit.running.reshape(-1, WARP))
    word = (votes.cells.astype(np.uint32) << _LANE.astype(np.uint32)).sum(1, dtype=np.uint32, keepdims=True)
    return _by_thread(Bits(word, dtypes.uint32).with_flaws(votes.flaws))


def _shuffle(name: str, source: Callable[[Any, Any, Any], Any], doc: str) -> LaneInstruction:
    def form(unit: LaneUnit, value: Any, lane: Any, width: Any, dtype: DataType) -> Bits:
        lane, width = (xp.broadcast_to(unit.index(own), (unit.instances, 1)) for own in (lane, width))
        unit.complain(_BAD_WIDTH, (width < 1) | (width > WARP) | (width & (width - 1) != 0), width)
        lane, width = lane.reshape(-1, WARP), xp.clip(width.reshape(-1, WARP), 1, WARP)
        blank = Bits.undefined(dtype, WARP, is_checked=unit.is_checked)
        offered = _by_warp(unit, unit.number(value, dtype)).where(unit.running.reshape(-1, WARP), blank)
        return _by_thread(offered.taken(source(lane, _LANE & -width, width) & (WARP - 1)))

    doc = f"`asc_{name}`: {doc} That of a thread which takes no part is undefined."
    return LaneInstruction(form, name=name, doc=doc, models=THREADS, yields_data=True)


def _reduction(name: str, kind: ReduceType) -> LaneInstruction:
    support = Support.of(name, (ASCEND_950, "i32 u32 f16 f32"))

    def form(unit: LaneUnit, value: Any, dtype: DataType) -> Bits:
        unit.require(support, dtype)
        offered = _by_warp(unit, unit.number(value, dtype))
        return _by_thread(
            folded(unit, kind, offered.where(unit.running.reshape(-1, WARP), neutral(kind, dtype, WARP)), 1)
        )

    doc = f"`asc_{name}`: over the threads of the warp that take part, as a balanced tree."
    return LaneInstruction(form, name=name, doc=doc, support=[support], models=THREADS, yields_data=True)


def _or_own(source: Any, is_there: Any) -> Any:
    return xp.where(is_there, source, _LANE)


FAMILIES = (
    _shuffle(
        "shfl", lambda lane, first, width: first + lane % width, "the value of this lane, in each group of `width`."
    ),
    _shuffle(
        "shfl_up",
        lambda by, first, _: _or_own(_LANE - by, _LANE - by >= first),
        "the value of the thread so many lanes back in the group, or else the thread's own.",
    ),
    _shuffle(
        "shfl_down",
        lambda by, first, width: _or_own(_LANE + by, _LANE + by < first + width),
        "the value of the thread so many lanes on in the group, or else the thread's own.",
    ),
    _shuffle(
        "shfl_xor",
        lambda bits, first, width: _or_own(_LANE ^ bits, (_LANE ^ bits) < first + width),
        "the value of the lane with these bits flipped, or the thread's own if that is in a later group.",
    ),
    _reduction("reduce_add", ReduceType.SUM),
    _reduction("reduce_max", ReduceType.MAX),
    _reduction("reduce_min", ReduceType.MIN),
)
