"""The enumerations and the traits of register instructions."""

import enum
from typing import Any

from jascend.isa.instruction import Params
from jascend.target.enums import ListingMembers, RoundMode


class MaskMergeMode(enum.IntEnum, metaclass=ListingMembers):
    """What becomes of the lanes that a mask leaves out: they keep their bits, or are cleared."""

    UNKNOWN, MERGING, ZEROING = range(3)


class RegLayout(enum.IntEnum, metaclass=ListingMembers):
    """Which of the narrow lanes beside a wide one a conversion reads or writes."""

    UNKNOWN, ZERO, ONE, TWO, THREE = range(-1, 4)


class SatMode(enum.IntEnum, metaclass=ListingMembers):
    UNKNOWN, NO_SAT, SAT = range(-1, 2)


class RegTrait(enum.IntEnum, metaclass=ListingMembers):
    """How many registers a `RegTensor` takes."""

    NUM_ONE, NUM_TWO = 1, 2


class IndexOrder(enum.IntEnum, metaclass=ListingMembers):
    INCREASE_ORDER, DECREASE_ORDER = range(2)


class HighLowPart(enum.IntEnum, metaclass=ListingMembers):
    LOWEST, HIGHEST = range(2)


class HistogramsBinType(enum.IntEnum, metaclass=ListingMembers):
    BIN0, BIN1 = range(2)


class HistogramsType(enum.IntEnum, metaclass=ListingMembers):
    FREQUENCY, ACCUMULATE = range(2)


class GatherMaskMode(enum.IntEnum, metaclass=ListingMembers):
    NO_STORE_REG, STORE_REG = range(2)


class ReduceType(enum.IntEnum, metaclass=ListingMembers):
    SUM, MAX, MIN = range(1, 4)


class MemType(enum.IntEnum, metaclass=ListingMembers):
    VEC_STORE, VEC_LOAD, SCALAR_STORE, SCALAR_LOAD, VEC_ALL, SCALAR_ALL = range(6)


class MaskPattern(enum.IntEnum, metaclass=ListingMembers):
    """All lanes, the first few, every third or fourth, the first half or quarter, or none."""

    ALL, VL1, VL2, VL3, VL4, VL8, VL16, VL32, VL64, VL128, M3, M4, H, Q = range(14)
    ALLF = 15


class LoadDist(enum.IntEnum, metaclass=ListingMembers):
    DIST_NORM, DIST_BRC_B8, DIST_BRC_B16, DIST_BRC_B32 = range(4)
    DIST_US_B8, DIST_US_B16, DIST_DS_B8, DIST_DS_B16 = range(6, 10)
    DIST_DINTLV_B8, DIST_DINTLV_B16, DIST_UNPACK_B8, DIST_UNPACK_B16, DIST_BLK = range(11, 16)
    DIST_E2B_B16, DIST_E2B_B32, DIST_UNPACK_B32, DIST_DINTLV_B32, DIST_UNPACK4_B8 = range(16, 21)


class StoreDist(enum.IntEnum, metaclass=ListingMembers):
    DIST_NORM_B8, DIST_NORM_B16, DIST_NORM_B32 = range(3)
    DIST_FIRST_ELEMENT_B8, DIST_FIRST_ELEMENT_B16, DIST_FIRST_ELEMENT_B32 = range(3, 6)
    DIST_PACK_B16, DIST_PACK_B32, DIST_INTLV_B8, DIST_INTLV_B16, DIST_PACK_B64 = range(6, 11)
    DIST_INTLV_B32, DIST_PACK4_B32, DIST_NORM = 11, 12, 16


class MaskDist(enum.IntEnum, metaclass=ListingMembers):
    """For a store, `DIST_PACK` is the same number as `DIST_US` is for a load."""

    DIST_NORM, DIST_US, DIST_DS = range(3)
    DIST_PACK = 1


class CastTrait(Params):
    """`sat_mode` counts only while bit 60 of the control register is 0."""

    layout_mode: Any = RegLayout.UNKNOWN
    sat_mode: Any = SatMode.UNKNOWN
    mrg_mode: Any = MaskMergeMode.UNKNOWN
    round_mode: Any = RoundMode.CAST_NONE
