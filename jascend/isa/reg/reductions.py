"""Reductions within a register. Each is a balanced tree of neighbours, and clears the lanes after its results."""

from typing import Any

import numpy as np

from jascend.isa.lanes import LaneUnit, lane_instruction
from jascend.isa.reg.arithmetic import Relation
from jascend.isa.reg.operands import FLOATS, LONGS, SHORTS, WORDS, alike, lanes_on, member, registers, types
from jascend.isa.reg.params import HistogramsBinType, HistogramsType, ReduceType
from jascend.isa.support import Conversion, Support
from jascend.isa.vector import arithmetic as on_tensors
from jascend.isa.vector.elementwise import Lanewise
from jascend.isa.vector.unit import Unit
from jascend.machine.bits import Bits, refitted
from jascend.support.arrays import xp
from jascend.target import dtypes
from jascend.target.chips import BLOCK
from jascend.target.dtypes import DataType

_ALL = f"{SHORTS} {WORDS} {FLOATS} i16>i32 u16>u32"
_WHOLE, _BY_BLOCK = types("reduce", f"{_ALL} {LONGS}"), types("reduce_data_block", _ALL)
_PAIRS, _COUNTS = types("pair_reduce_elem", FLOATS), types("histograms", "u8>u16")
_NODES = {ReduceType.SUM: on_tensors.add, ReduceType.MAX: on_tensors.max_, ReduceType.MIN: on_tensors.min_}


def node(unit: LaneUnit, kind: ReduceType, a: Bits, b: Bits) -> Bits:
    return unit.map(Lanewise(_NODES[kind].arithmetic, a.dtype, ("src0", "src1"), False), a.dtype, a, b)


def neutral(kind: ReduceType, dtype: DataType, count: int) -> Bits:
    limits = (-np.inf, np.inf) if dtype.is_float() else (np.iinfo(dtype.numpy).min, np.iinfo(dtype.numpy).max)
    value = 0 if kind is ReduceType.SUM else limits[kind is ReduceType.MIN]
    return Bits.of(np.full((1, count), value, dtype.numpy), dtype)


def folded(unit: LaneUnit, kind: ReduceType, leaves: Bits, results: int) -> Bits:
    while leaves.count > results:
        leaves = node(unit, kind, leaves.lanes(0, step=2), leaves.lanes(1, step=2))
    return leaves


def _widened(values: Any, _: Unit) -> Any:
    return values.astype(f"{values.dtype.kind}4")


def _leaves(unit: LaneUnit, support: Support, dst: Any, src: Any, mask: Any, kind: Any) -> Bits:
    registers(unit, dst=dst, src=src)
    pair, kind = Conversion(src.dtype, dst.dtype), member(unit, "kind", kind, ReduceType)
    unit.require(support, pair.as_listed)
    if pair.changes != (kind is ReduceType.SUM and src.dtype.is_int() and src.dtype.sizeof() == 2):
        raise unit.refuse("a sum of 16-bit integers has 32 bits, and any other result has the type of src")
    leaves = src.where(lanes_on(unit, mask, src.count), neutral(kind, src.dtype, src.count))
    return unit.map(_widened, dst.dtype, leaves) if pair.changes else leaves


@lane_instruction(support=[_WHOLE])
def reduce(unit: LaneUnit, dst: Any, src: Any, mask: Any, kind: ReduceType = ReduceType.SUM) -> Bits:
    """`Reg::Reduce`: the result goes to lane 0. After an extreme, lane 1 has the bits of its first index."""
    result = folded(unit, kind, leaves := _leaves(unit, _WHOLE, dst, src, mask, kind), 1)
    if kind is ReduceType.SUM:
        return result.padded(dst.count)
    is_it = unit.map(Relation("eq"), dtypes.int1, leaves, result).values
    if src.dtype.is_float():
        is_it = is_it | ~unit.map(Relation("eq"), dtypes.int1, leaves, leaves).values
    first = xp.argmax(is_it & lanes_on(unit, mask, src.count).values, axis=1).astype(np.uint32)[:, None]
    index = Bits(first, dtypes.uint32).padded(2).viewed(dst.dtype).lanes(0, 1).with_flaws(result.flaws)
    return result.joined(index).padded(dst.count)


@lane_instruction(support=[_BY_BLOCK])
def reduce_data_block(unit: LaneUnit, dst: Any, src: Any, mask: Any, kind: ReduceType = ReduceType.SUM) -> Bits:
    """`Reg::ReduceDataBlock`: lane `k` gets the result for block `k` of 32 bytes."""
    leaves = _leaves(unit, _BY_BLOCK, dst, src, mask, kind)
    return folded(unit, kind, leaves, src.count * src.dtype.sizeof() // BLOCK).padded(dst.count)


@lane_instruction(support=[_PAIRS])
def pair_reduce_elem(unit: LaneUnit, dst: Any, src: Any, mask: Any) -> Bits:
    """`Reg::PairReduceElem`: lane `k` gets the sum of lanes `2k` and `2k + 1`."""
    leaves = _leaves(unit, _PAIRS, dst, src, mask, ReduceType.SUM)
    return folded(unit, ReduceType.SUM, leaves, src.count // 2).padded(dst.count)


@lane_instruction(support=[_COUNTS], accumulates=True)
def histograms(unit: LaneUnit, dst: Any, src: Any, mask: Any, bins: HistogramsBinType, kind: HistogramsType) -> Bits:
    """`Reg::Histograms`: adds to lane `k` how many bytes are `k`, or at most `k`. With `BIN1` that is `128 + k`."""
    registers(unit, src=src)
    unit.require(_COUNTS, Conversion(src.dtype, alike(unit, dst=dst)))
    edges = (np.arange(dst.count) + dst.count * member(unit, "bins", bins, HistogramsBinType)).astype(np.uint8)
    on, is_cumulative = lanes_on(unit, mask, src.count), member(unit, "kind", kind, HistogramsType) > 0
    values, edges = (src := src.where(on)).values[:, None, :], edges[None, :, None]
    counts = ((values <= edges if is_cumulative else values == edges) & on.values[:, None, :]).sum(2, dtype=np.uint16)
    total = Bits(dst.cells + counts, dst.dtype)
    return total.with_flaws(dst.flaws, None if src.flaws is None else refitted(src.flaws, 1))
