"""What register instructions share: their checks of operands, and the meaning of a mask."""

from typing import Any

from jascend.isa.lanes import LaneUnit
from jascend.isa.reg.params import MaskMergeMode
from jascend.isa.support import Support
from jascend.machine.bits import Bits
from jascend.machine.tensor import Tensor
from jascend.target.chips import ASCEND_950, REPEAT
from jascend.target.dtypes import int1

MASK_BITS = REPEAT
BYTES, SHORTS, WORDS, LONGS = "i8 u8", "i16 u16", "i32 u32", "i64 u64"
INTEGERS, FLOATS = f"{BYTES} {SHORTS} {WORDS} {LONGS}", "f16 f32"
REALS = f"{INTEGERS} {FLOATS} bf16"


def types(name: str, listed: str) -> Support:
    return Support.of(name, (ASCEND_950, listed))


def registers(unit: LaneUnit, **operands: Any) -> None:
    for name, own in operands.items():
        if not isinstance(own, Bits) or own.dtype == int1:
            raise unit.refuse(f"{name} must be a RegTensor")


def masks(unit: LaneUnit, **operands: Any) -> None:
    for name, own in operands.items():
        if not isinstance(own, Bits) or own.dtype != int1:
            raise unit.refuse(f"{name} must be a MaskReg")


def alike(unit: LaneUnit, **operands: Any) -> Any:
    """The one type of some registers, or of some masks."""
    (masks if is_mask(next(iter(operands.values()))) else registers)(unit, **operands)
    return unit.common_type(**operands)


def is_mask(operand: Any) -> bool:
    return isinstance(operand, Bits) and operand.dtype == int1


def member(unit: LaneUnit, name: str, value: Any, kind: Any) -> Any:
    if not isinstance(value, kind):
        raise unit.refuse(f"{name} must be a {kind.__name__}, not {value!r}")
    return value


def in_ub(unit: LaneUnit, name: str, tensor: Any) -> Tensor:
    if not isinstance(tensor, Tensor) or not tensor.in_ub:
        raise unit.refuse(f"{name} must be a tensor in UB")
    return tensor


class _MaskOfLanes(Bits):
    """It remembers the flags that it was made of. XLA would not see through spacing them out and picking them again."""

    flags: Any = None

    def replace(self, **changes: Any) -> Any:
        return Bits(self.cells, self.dtype, self.flaws).replace(**changes)


def lanes_on(unit: LaneUnit, mask: Any, count: int) -> Bits:
    """For a register of this many lanes. Of the bits beside a lane only the lowest counts."""
    masks(unit, mask=mask)
    if isinstance(mask, _MaskOfLanes) and mask.flags.count == count:
        return mask.flags
    return mask.lanes(step=MASK_BITS // count)


def as_mask(flags: Bits) -> Bits:
    """The other way."""
    return _MaskOfLanes(**vars(flags.spaced(MASK_BITS // flags.count)), flags=flags)


def masked(unit: LaneUnit, result: Bits, mask: Any, dst: Bits, mode: Any = MaskMergeMode.ZEROING) -> Bits:
    merges = member(unit, "mode", mode, MaskMergeMode) is MaskMergeMode.MERGING
    return result.stretched(count=dst.count).where(lanes_on(unit, mask, dst.count), dst if merges else None)
