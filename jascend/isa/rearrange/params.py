"""The structs and enumerations of the instructions that rearrange. Their fields are in pyasc's order."""

import enum
from collections.abc import Sequence
from typing import Any

from jascend.isa.instruction import Params


class BrcbRepeatParams(Params):
    """Strides in 32-byte blocks, start to start: between the blocks of a repeat, and between repeats."""

    dst_blk_stride: Any = 1
    dst_rep_stride: Any = 8


class GatherRepeatParams(Params):
    """Strides in 32-byte blocks, start to start: between the blocks of a repeat, and between repeats."""

    dst_blk_stride: Any = 1
    dst_rep_stride: Any = 8


class GatherMaskParams(Params):
    """Strides in 32-byte blocks, start to start. A contiguous source needs a `src0_repeat_stride` of 8."""

    src0_block_stride: Any = 1
    repeat_times: Any = 1
    src0_repeat_stride: Any = 0
    src1_repeat_stride: Any = 0


class GatherMaskMode(enum.IntEnum):
    DEFAULT = 0


class TransposeType(enum.IntEnum):
    """`transpose` takes the last three, and does nothing for the first."""

    TRANSPOSE_TYPE_NONE = 0
    TRANSPOSE_NZ2ND_0213, TRANSPOSE_NZ2NZ_0213 = range(1, 3)
    TRANSPOSE_NZ2NZ_012_WITH_N, TRANSPOSE_NZ2ND_012_WITH_N = range(3, 5)
    TRANSPOSE_NZ2ND_012_WITHOUT_N, TRANSPOSE_NZ2NZ_012_WITHOUT_N = range(5, 7)
    TRANSPOSE_ND2ND_ONLY, TRANSPOSE_ND_UB_GM, TRANSPOSE_GRAD_ND_UB_GM = range(7, 10)
    TRANSPOSE_ND2ND_B16, TRANSPOSE_NCHW2NHWC, TRANSPOSE_NHWC2NCHW = range(10, 13)


class TransposeParamsExt(Params):
    """The lengths of the axes, whichever order the source has them in."""

    n_size: Any = 0
    c_size: Any = 0
    h_size: Any = 0
    w_size: Any = 0
    transpose_type: Any = TransposeType.TRANSPOSE_ND2ND_B16


class TransDataTo5HDParams(Params):
    """The halves are for 8-bit data. The strides count blocks, and with one repeat they apply to that repeat."""

    dst_high_half: Any = False
    src_high_half: Any = False
    repeat_times: Any = 1
    dst_rep_stride: Any = 0
    src_rep_stride: Any = 0


class MrgSortSrcList(Params):
    """Two to four lists of records, each in descending order."""

    dtype: Any
    src1: Any
    src2: Any
    src3: Any = None
    src4: Any = None


class MrgSort4Info(Params):
    """The four lengths count records. `valid_bit` is 3, 7 or 15 for two, three or four lists."""

    element_lengths: Sequence[Any]
    if_exhausted_suspension: Any = False
    valid_bit: Any = 15
    repeat_times: Any = 1
