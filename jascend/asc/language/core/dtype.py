"""The dtypes, under pyasc's module path."""

from jascend.target import dtypes
from jascend.target.dtypes import DataType

__all__ = ["DataType", "KnownTypes"]


class KnownTypes:
    int1 = bit = dtypes.int1
    int8 = bool_ = dtypes.int8
    int16 = dtypes.int16
    int32 = int_ = dtypes.int32
    int64 = dtypes.int64
    uint8 = dtypes.uint8
    uint16 = dtypes.uint16
    uint32 = dtypes.uint32
    uint64 = dtypes.uint64
    float16 = half = dtypes.float16
    bfloat16 = dtypes.bfloat16
    float32 = float_ = dtypes.float32
    float64 = double = dtypes.float64
