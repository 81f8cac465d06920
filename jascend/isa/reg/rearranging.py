"""Filling registers, and moving lanes within and between them."""

from typing import Any

import numpy as np

from jascend.isa.lanes import LaneInstruction, LaneUnit, lane_instruction
from jascend.isa.reg.operands import (
    BYTES,
    FLOATS,
    MASK_BITS,
    SHORTS,
    WORDS,
    alike,
    is_mask,
    lanes_on,
    masked,
    masks,
    member,
    registers,
    types,
)
from jascend.isa.reg.params import GatherMaskMode, HighLowPart, IndexOrder, MaskMergeMode, ReduceType
from jascend.isa.reg.reductions import node
from jascend.isa.support import Conversion
from jascend.isa.vector.unit import Unit
from jascend.machine.bits import Bits, refitted
from jascend.numerics import wide
from jascend.support.arrays import xp
from jascend.target.dtypes import DataType

SQUEEZED = "the bytes that the last squeeze has kept"
_RANGES, _RANKS = types("arange", f"i8 i16 i32 i64 {FLOATS}"), types("unsqueeze", f"{BYTES} {SHORTS} {WORDS}")
_PACKS = types("pack", "i16>u8 u16>u8 i32>u16 u32>u16 i64>u32 u64>u32")
_UNPACKS = types("un_pack", "i8>i16 u8>u16 i16>i32 u16>u32 i32>i64 u32>u64")


@lane_instruction()
def duplicate(
    unit: LaneUnit,
    dst: Any,
    src: Any,
    mask: Any = None,
    *,
    mode: MaskMergeMode = MaskMergeMode.ZEROING,
    part: HighLowPart = HighLowPart.LOWEST,
) -> Bits:
    """`Reg::Duplicate`: every lane gets a scalar, or the first or the last lane of a register."""
    registers(unit, dst=dst)
    is_register = isinstance(src, Bits) and src.count > 1
    lane = (dst.count - 1) * member(unit, "part", part, HighLowPart)
    first = src.lanes(lane, lane + 1) if is_register and alike(unit, dst=dst, src=src) else unit.number(src, dst.dtype)
    return first.stretched(count=dst.count) if mask is None else masked(unit, first, mask, dst, mode)


@lane_instruction(support=[_RANGES])
def arange(unit: LaneUnit, dst: Any, scalar: Any, order: IndexOrder = IndexOrder.INCREASE_ORDER) -> Bits:
    """`Reg::Arange`: counts up from the scalar, or down to it. Integers wrap."""
    registers(unit, dst=dst)
    unit.require(_RANGES, dst.dtype)
    steps = np.arange(dst.count)[None, :: -1 if member(unit, "order", order, IndexOrder) else 1]
    return node(unit, ReduceType.SUM, unit.number(scalar, dst.dtype), Bits.of(steps.astype(dst.dtype.numpy), dst.dtype))


@lane_instruction()
def move(unit: LaneUnit, dst: Any, src: Any, mask: Any = None, *, mode: MaskMergeMode = MaskMergeMode.MERGING) -> Bits:
    """`Reg::Move`. Lanes that are off keep their bits in a register, and are cleared in a mask."""
    alike(unit, dst=dst, src=src)
    return src if mask is None else src.where(mask) if is_mask(dst) else masked(unit, src, mask, dst, mode)


def _in_groups(unit: LaneUnit, dtype: Any, **operands: Any) -> tuple[Bits, int]:
    """Both sources end to end, and how many of their lanes move together."""
    if is_mask(operands["dst0"]) != isinstance(dtype, DataType):
        raise unit.refuse("it takes a dtype with masks, and only then")
    alike(unit, **operands)
    return operands["src0"].joined(operands["src1"]), dtype.sizeof() if dtype else 1


def _halves(both: Bits) -> tuple[Bits, Bits]:
    return both.lanes(0, both.count // 2), both.lanes(both.count // 2)


@lane_instruction()
def interleave(unit: LaneUnit, dst0: Any, dst1: Any, src0: Any, src1: Any, dtype: Any = None) -> tuple[Bits, Bits]:
    """`Reg::Interleave`: the lanes of the sources by turns. Masks need the `dtype` of the lanes that they are for."""
    both, group = _in_groups(unit, dtype, dst0=dst0, dst1=dst1, src0=src0, src1=src1)
    return _halves(both.rearranged(lambda own: own.reshape(len(own), 2, -1, group * own.shape[2]).swapaxes(1, 2)))


@lane_instruction()
def de_interleave(unit: LaneUnit, dst0: Any, dst1: Any, src0: Any, src1: Any, dtype: Any = None) -> tuple[Bits, Bits]:
    """`Reg::DeInterleave`: `dst0` gets the even lanes of both sources, and `dst1` the odd ones."""
    both, group = _in_groups(unit, dtype, dst0=dst0, dst1=dst1, src0=src0, src1=src1)
    return _halves(both.rearranged(lambda own: own.reshape(len(own), -1, 2, group * own.shape[2]).swapaxes(1, 2)))


@lane_instruction(support=[_PACKS])
def pack(unit: LaneUnit, dst: Any, src: Any, part: HighLowPart = HighLowPart.LOWEST) -> Bits:
    """`Reg::Pack`: the low half of each lane, or every second bit of a mask, fills one half of `dst`."""
    (masks if is_mask(dst) else registers)(unit, dst=dst, src=src)
    if not is_mask(dst):
        unit.require(_PACKS, Conversion(src.dtype, dst.dtype))
    kept = src.viewed(dst.dtype).lanes(step=2)
    if member(unit, "part", part, HighLowPart) is HighLowPart.LOWEST or kept.count == dst.count:
        return kept.padded(dst.count)
    return Bits.zeros(dst.dtype, kept.count).joined(kept)


def _sign_extended(values: Any, _: Unit) -> Any:
    return (
        wide.from_narrow(values, np.dtype(np.int64))
        if values.itemsize == 4
        else values.astype(f"i{2 * values.itemsize}")
    )


@lane_instruction(support=[_UNPACKS])
def un_pack(unit: LaneUnit, dst: Any, src: Any, part: HighLowPart = HighLowPart.LOWEST) -> Bits:
    """`Reg::UnPack`: one half of `src`, with each lane or each bit twice as wide. A signed lane keeps its sign."""
    (masks if is_mask(dst) else registers)(unit, dst=dst, src=src)
    count = MASK_BITS // 2 if is_mask(dst) else dst.count
    first = count * member(unit, "part", part, HighLowPart) % src.count
    if not is_mask(dst):
        unit.require(_UNPACKS, Conversion(src.dtype, dst.dtype))
    if dst.dtype.is_signed() and not is_mask(dst):
        return unit.map(_sign_extended, dst.dtype, src.lanes(first, first + count))
    return src.lanes(first, first + count).spaced(2).viewed(dst.dtype)


def _ranks(on: Bits) -> tuple[Any, Any]:
    """How many lanes are on up to each, and a flaw for all lanes if any of the mask's has one."""
    return xp.cumsum(on.values, axis=1, dtype=np.int32), None if on.flaws is None else refitted(on.flaws, 1)


@lane_instruction()
def squeeze(unit: LaneUnit, dst: Any, src: Any, mask: Any, store: GatherMaskMode = GatherMaskMode.NO_STORE_REG) -> Bits:
    """`Reg::Squeeze`: the lanes that are on, and then zeros. `STORE_REG` notes their number for `store_un_align`."""
    registers(unit, dst=dst)
    alike(unit, dst=dst, src=src)
    (ranks, flaws), lane = _ranks(lanes_on(unit, mask, src.count)), np.arange(src.count, dtype=np.int32)[None]
    if member(unit, "store", store, GatherMaskMode) is GatherMaskMode.STORE_REG:
        unit.keep(SQUEEZED, ranks[0, -1] * src.dtype.sizeof())
    sources = (ranks[:, None, :-1] <= lane[:, :, None]).sum(2, dtype=np.int32)
    return src.taken(sources).where(lane < ranks[:, -1:]).with_flaws(flaws)


@lane_instruction(support=[_RANKS])
def unsqueeze(unit: LaneUnit, dst: Any, mask: Any) -> Bits:
    """`Reg::Unsqueeze`: each lane gets the number of lanes before it that are on."""
    unit.require(_RANKS, alike(unit, dst=dst))
    ranks, flaws = _ranks(on := lanes_on(unit, mask, dst.count))
    return Bits.of((ranks - on.values).astype(dst.dtype.numpy), dst.dtype).with_flaws(flaws)


def indices(unit: LaneUnit, index: Any, count: int) -> tuple[Any, Any]:
    """The first lanes of a register of unsigned integers as int32, where they stop at 2^26, and their flaws."""
    registers(unit, index=index)
    if not index.dtype.is_int() or index.count < count:
        raise unit.refuse(f"index must have at least {count} integers, not {index.count} {index.dtype}")
    index = index.lanes(0, count)
    values = (
        index.cells if index.dtype.sizeof() < 8 else index.cells[:, 0::2] | xp.minimum(index.cells[:, 1::2], 1) << 31
    )
    return xp.minimum(values.astype(np.uint32), 2**26).astype(np.int32), index.lane_flaws


def within_register(unit: LaneUnit, dst: Any, src: Any, index: Any) -> Bits:
    registers(unit, dst=dst)
    alike(unit, dst=dst, src=src)
    lanes, flaws = indices(unit, index, dst.count)
    return src.taken(lanes % dst.count).with_flaws(flaws)


def _join(unit: LaneUnit, dst: Any, src0: Any, src1: Any) -> Bits:
    return src0.interleaved(src1).viewed(dst.dtype)


def _split(unit: LaneUnit, dst0: Any, dst1: Any, src: Any) -> tuple[Bits, Bits]:
    return src.viewed(dst0.dtype).lanes(0, step=2), src.viewed(dst0.dtype).lanes(1, step=2)


HALVES = {"join": LaneInstruction(_join, name="join"), "split": LaneInstruction(_split, name="split")}
"""Between a pair of registers and its two members, which have the low and the high half of each lane."""
