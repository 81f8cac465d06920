"""The vendor's enumerations, with pyasc's values."""

import enum
from typing import TYPE_CHECKING, Any

from jascend.support.errors import NotEmulated


class ListingMembers(enum.EnumType):
    """Makes an enumeration answer an unknown name with those that it has."""

    # A type checker that saw this would accept any name.
    if not TYPE_CHECKING:

        def __getattr__(cls, name: str) -> Any:
            if name.startswith("_"):
                raise AttributeError(name)
            if name in cls.__members__:
                return cls.__members__[name]
            raise NotEmulated(f"{cls.__name__} has no member {name}. It has {', '.join(cls.__members__)}.")


class TPosition(enum.IntEnum, metaclass=ListingMembers):
    """A logical place for a tensor. The vector positions are one memory, UB, and A1, B1, C1 and TSCM are L1."""

    GM, A1, A2, B1, B2, C1, C2, CO1, CO2, VECIN, VECOUT, VECCALC, MAX = range(13)
    TSCM, C2PIPE2GM = 13, 14


class Hardware(enum.IntEnum, metaclass=ListingMembers):
    """A physical memory."""

    GM, UB, L1, L0A, L0B, L0C, BIAS, FIXBUF, MAX = range(9)


class DataFormat(enum.IntEnum, metaclass=ListingMembers):
    ND, NZ, NCHW, NC1HWC0, NHWC = range(5)


class PipeID(enum.IntEnum, metaclass=ListingMembers):
    PIPE_S, PIPE_V, PIPE_M, PIPE_MTE1, PIPE_MTE2, PIPE_MTE3, PIPE_ALL = range(7)
    PIPE_MTE4, PIPE_MTE5, PIPE_V2, PIPE_FIX = range(7, 11)


class HardEvent(enum.IntEnum, metaclass=ListingMembers):
    """`X_Y` makes pipe Y wait for pipe X."""

    MTE2_MTE1, MTE1_MTE2, MTE1_M, M_MTE1, MTE2_V, V_MTE2, MTE3_V, V_MTE3, M_V, V_M, V_V = range(11)
    MTE3_MTE1, MTE1_MTE3, MTE1_V, MTE2_M, M_MTE2, V_MTE1, M_FIX, FIX_M, MTE3_MTE2, MTE2_MTE3 = range(11, 21)
    S_V, V_S, S_MTE2, MTE2_S, S_MTE3, MTE3_S = range(21, 27)
    MTE2_FIX, FIX_MTE2, FIX_S, M_S, FIX_MTE3, MTE1_FIX, FIX_MTE1, FIX_FIX = range(27, 35)


class MaskMode(enum.IntEnum, metaclass=ListingMembers):
    NORMAL, COUNTER = range(2)


class RoundMode(enum.IntEnum, metaclass=ListingMembers):
    """RINT rounds ties to even, and ROUND away from zero. NONE is RINT wherever a result is inexact."""

    CAST_NONE, CAST_RINT, CAST_FLOOR, CAST_CEIL, CAST_ROUND, CAST_TRUNC, CAST_ODD, CAST_HYBRID = range(8)


class CacheMode(enum.IntEnum, metaclass=ListingMembers):
    CACHE_MODE_NORMAL, CACHE_MODE_DISABLE, CACHE_MODE_LAST, CACHE_MODE_PERSISTENT = 0, 1, 2, 4


class CacheRwMode(enum.IntEnum, metaclass=ListingMembers):
    READ, WRITE, RW = 1, 2, 3


class KernelType(enum.Enum, metaclass=ListingMembers):
    """Which kinds of core a launch starts."""

    AIV_ONLY, AIC_ONLY, MIX_AIV_HARD_SYNC, MIX_AIC_HARD_SYNC = range(4)
    MIX_AIV_1_0, MIX_AIC_1_0, MIX_AIC_1_1, MIX_AIC_1_2 = range(4, 8)
