"""Making masks."""

from typing import Any

import numpy as np

from jascend.isa.lanes import LaneUnit, lane_instruction
from jascend.isa.reg.operands import as_mask, masks, member, registers
from jascend.isa.reg.params import MaskPattern, RegTrait
from jascend.machine.bits import Bits
from jascend.support.arrays import xp
from jascend.target.chips import REPEAT
from jascend.target.dtypes import DataType, element_type, int1, uint8

MASK_REGISTER = "a word of the mask register"
_BITS_OF_A_BYTE = np.arange(8, dtype=np.uint8)


def lanes_in(dtype: DataType, trait: RegTrait = RegTrait.NUM_ONE) -> int:
    return REPEAT * trait // element_type(dtype).sizeof()


def unpacked(data: Bits) -> Bits:
    """A lane for each bit, the lowest first."""
    data = data.viewed(uint8)
    flags = (data.cells[:, :, None] >> _BITS_OF_A_BYTE[None, None, :] & 1).reshape(data.instances, -1)
    return Bits(flags, int1).with_flaws(data.flaws)


def packed(flags: Bits) -> Bits:
    shifted = flags.cells.reshape(flags.instances, -1, 8) << _BITS_OF_A_BYTE[None, None, :]
    return Bits(shifted.sum(2, dtype=np.uint8), uint8).with_flaws(flags.flaws)


@lane_instruction()
def create_mask(
    unit: LaneUnit, dtype: DataType, pattern: MaskPattern = MaskPattern.ALL, trait: RegTrait = RegTrait.NUM_ONE
) -> Bits:
    """`Reg::CreateMask`: returns a mask with a fixed pattern, for lanes of this type."""
    lane = np.arange(count := lanes_in(dtype, member(unit, "trait", trait, RegTrait)))
    name = member(unit, "pattern", pattern, MaskPattern).name
    first = {"ALL": count, "H": count // 2, "Q": count // 4, "ALLF": 0}.get(name)
    on = lane % int(name[1]) == 0 if name[0] == "M" else lane < (int(name[2:]) if first is None else first)
    return as_mask(Bits.of(on[None], int1))


@lane_instruction()
def update_mask(unit: LaneUnit, dtype: DataType, count: Any, trait: RegTrait = RegTrait.NUM_ONE) -> Bits:
    """`Reg::UpdateMask`: returns a mask of the first `count` lanes, and what is left of `count` after a register."""
    lane = np.arange(lanes_in(dtype, member(unit, "trait", trait, RegTrait)), dtype=np.int32)
    return as_mask(Bits.of(lane[None] < unit.index(count), int1))


@lane_instruction()
def move_mask(unit: LaneUnit, dtype: DataType) -> Bits:
    """`Reg::MoveMask`: returns what `set_vector_mask` has set, as a mask for lanes of 16 or 32 bits."""
    if (size := element_type(dtype).sizeof()) not in (2, 4):
        raise unit.refuse(f"it takes a type of 16 or 32 bits, not {dtype}")
    words = xp.stack([unit.recall((MASK_REGISTER, place)) for place in range(8 // size)])
    return unpacked(Bits.of(words[None], DataType("int32"))).repeated(size)


@lane_instruction()
def mask_gen_with_reg_tensor(unit: LaneUnit, dst: Any, src: Any, offset: int) -> Bits:
    """`Reg::MaskGenWithRegTensor`: the `offset`-th run of bits in `src`, with one bit for each lane, as a mask."""
    masks(unit, dst=dst)
    registers(unit, src=src)
    if (size := src.dtype.sizeof()) not in (2, 4) or type(offset) is not int or not 0 <= offset < 8 * size:
        raise unit.refuse("it takes lanes of 16 bits and a constant offset below 16, or of 32 bits and one below 32")
    length = src.count // 8
    return unpacked(src.viewed(uint8).lanes(offset * length, (offset + 1) * length)).repeated(size)
