"""A scalar of any type as the two int32 words of a register, with the low one first."""

from typing import Any

import numpy as np
from jax import lax

from jascend.numerics import alu
from jascend.numerics.wide import Wide
from jascend.support.folding import Int, known, vector_of
from jascend.target.dtypes import DataType, int1, unsigned

WORDS = 2


def words_of(value: Any, dtype: DataType) -> tuple[Int, Int]:
    low: Int
    high: Int
    if known(value):
        low, high = np.frombuffer(dtype.numpy.type(value).tobytes().ljust(4 * WORDS, b"\0"), np.int32)
    elif isinstance(value, Wide):
        low, high = value.low.astype(np.int32), value.high.astype(np.int32)
    elif dtype.bitwidth == 64:
        low, high = lax.bitcast_convert_type(value, np.int32)
    else:
        bits = lax.bitcast_convert_type(value, unsigned(dtype.sizeof()).numpy) if dtype.is_float() else value
        low, high = bits.astype(np.int32), np.int32(0)
    return low, high


def packed(value: Any, dtype: DataType) -> Any:
    return vector_of(*words_of(value, dtype))


def unpacked(words: Any, dtype: DataType) -> Any:
    if alu.is_paired(dtype):
        return Wide(words[0].astype(np.uint32), words[1].astype(np.uint32), dtype.numpy)
    if dtype.bitwidth == 64:
        return lax.bitcast_convert_type(words, dtype.numpy)
    if dtype.is_float():
        return lax.bitcast_convert_type(words[0].astype(unsigned(dtype.sizeof()).numpy), dtype.numpy)
    return words[0] != 0 if dtype == int1 else words[0].astype(dtype.numpy)
