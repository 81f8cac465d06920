"""The structs and enumerations that the vector unit's arithmetic takes. Their fields are in the vendor's order."""

import enum
from collections.abc import Sequence
from typing import Any

from jascend.isa.instruction import Params
from jascend.target.enums import ListingMembers


class UnaryRepeatParams(Params):
    """Strides in 32-byte blocks, start to start: between the blocks of a repeat, and between repeats."""

    dst_blk_stride: Any = 1
    src_blk_stride: Any = 1
    dst_rep_stride: Any = 8
    src_rep_stride: Any = 8


class BinaryRepeatParams(Params):
    """Strides in 32-byte blocks, start to start: between the blocks of a repeat, and between repeats."""

    dst_blk_stride: Any = 1
    src0_blk_stride: Any = 1
    src1_blk_stride: Any = 1
    dst_rep_stride: Any = 8
    src0_rep_stride: Any = 8
    src1_rep_stride: Any = 8


class CopyRepeatParams(Params):
    """Strides in 32-byte blocks, start to start. Contiguous data needs (1, 1, 8, 8)."""

    dst_stride: Any = 0
    src_stride: Any = 0
    dst_repeat_size: Any = 0
    src_repeat_size: Any = 0


class BinaryConfig(Params):
    """Where both sources are tensors, which of them gives its first element as the scalar."""

    scalar_tensor_index: Any = 1


class VdeqInfo(Params):
    """Sixteen of each: a float scale, a 9-bit signed offset, and whether the result is signed."""

    scale: Sequence[Any]
    offset: Sequence[Any]
    sign_mode: Sequence[Any]


class CMPMODE(enum.IntEnum, metaclass=ListingMembers):
    LT, GT, EQ, LE, GE, NE = range(6)


class SelMode(enum.IntEnum, metaclass=ListingMembers):
    """With `VSEL_CMPMASK_SPR`, the bits of the first repeat serve every repeat."""

    VSEL_CMPMASK_SPR, VSEL_TENSOR_SCALAR_MODE, VSEL_TENSOR_TENSOR_MODE = range(3)


class ReduceOrder(enum.IntEnum, metaclass=ListingMembers):
    ORDER_VALUE_INDEX, ORDER_INDEX_VALUE, ORDER_ONLY_VALUE, ORDER_ONLY_INDEX = range(4)


class SaturationMode(enum.IntEnum, metaclass=ListingMembers):
    FLOAT, FLOAT8, INT, CAST = range(4)


class PrecisionConfig(Params):
    algo: Any = None


_ONE_ULP = "INTRINSIC PRECISION_1ULP_FTZ_TRUE PRECISION_1ULP_FTZ_FALSE"
_ROOT = "INTRINSIC FAST_INVERSE PRECISION_1ULP_FTZ_TRUE PRECISION_0ULP_FTZ_FALSE PRECISION_1ULP_FTZ_FALSE"
_QUOTIENT = (
    "INTRINSIC DIFF_COMPENSATION PRECISION_1ULP_FTZ_TRUE PRECISION_0ULP_FTZ_TRUE PRECISION_0ULP_FTZ_FALSE "
    "PRECISION_1ULP_FTZ_FALSE"
)
_ALGORITHMS = {"Exp": _ONE_ULP, "Ln": _ONE_ULP, "Reciprocal": _ONE_ULP, "Sqrt": _ROOT, "Rsqrt": _ROOT, "Div": _QUOTIENT}
_enumeration: Any = enum.IntEnum
for _stem, _members in _ALGORITHMS.items():
    globals()[f"{_stem}Algo"] = _enumeration(f"{_stem}Algo", _members, module=__name__, start=0)
    globals()[f"{_stem}Config"] = type(f"{_stem}Config", (PrecisionConfig,), {"__module__": __name__})
