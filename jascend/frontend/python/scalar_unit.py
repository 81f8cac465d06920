"""The scalar unit's casts and counts."""

import functools
from typing import Any

from jascend.frontend.python import scalars
from jascend.frontend.python.scalars import Scalar
from jascend.ir.operations import Binary, Rounding, Select
from jascend.support.errors import ContractError
from jascend.target.dtypes import DataType, bfloat16, float16, float32, int32, int64, uint32, uint64
from jascend.target.enums import RoundMode

_MODES = {
    float16: (RoundMode.CAST_ODD,),
    int32: (RoundMode.CAST_ROUND, RoundMode.CAST_CEIL, RoundMode.CAST_FLOOR, RoundMode.CAST_RINT),
}


def _on(name: str, a: Any, b: Any, dtype: DataType = uint64) -> Scalar:
    return scalars.apply(Binary(name, dtype), scalars.number(a, dtype), scalars.number(b, dtype))


def _select(condition: Scalar, a: Any, b: Any) -> Scalar:
    return scalars.apply(Select(int64), condition, scalars.number(a, int64), scalars.number(b, int64))


def _bits(value: Any, wanted: Any = 1) -> Scalar:
    """With a one for each bit that is `wanted`."""
    if not scalars.is_number(value) or scalars.exact_type(value).is_float():
        raise ContractError("The scalar unit counts the bits of an integer.")
    if not scalars.is_constant(wanted) or wanted not in (0, 1):
        raise ContractError("count_value must be the constant 0 or 1.")
    return _on("xor", value, 0 if wanted else -1)


def _ones(bits: Scalar) -> Scalar:
    for width in (1, 2, 4, 8, 16, 32):
        mask = (2**64 - 1) // (2**width + 1)
        bits = _on("add", _on("and_", bits, mask), _on("and_", _on("rshift", bits, width), mask))
    return scalars.number(bits, int64)


def scalar_get_count_of_value(value_in: Any, count_value: int) -> Scalar:
    """How many of 64 bits are `count_value`."""
    return _ones(_bits(value_in, count_value))


def scalar_count_leading_zero(value_in: Any) -> Scalar:
    """How many of 64 bits lie above the highest one."""
    smeared = functools.reduce(
        lambda bits, step: _on("or_", bits, _on("rshift", bits, 1 << step)), range(6), _bits(value_in)
    )
    return scalar_get_count_of_value(smeared, 0)


def scalar_get_sff_value(value_in: Any, count_value: int) -> Scalar:
    """The place of the lowest bit that is `count_value`, or -1."""
    bits = _bits(value_in, count_value)
    return _select(_on("eq", bits, 0), -1, _ones(_on("and_", _bits(bits, 0), _on("sub", bits, 1))))


def count_bits_cnt_same_as_sign_bit(value_in: Any) -> Scalar:
    """How many bits below the sign of an int64 repeat it, or -1 if all do."""
    others = _on("xor", _bits(value_in), _on("rshift", value_in, 63, int64))
    return _select(_on("eq", others, 0), -1, _on("sub", scalar_count_leading_zero(others), 1))


def get_uint_div_magic_and_shift(divisor: Any, dtype: DataType = uint32) -> tuple[Scalar, Scalar]:
    """With these, `n // divisor` is `(n + high half of n * magic) >> shift`."""
    if dtype not in (uint32, uint64):
        raise ContractError(f"get_uint_div_magic_and_shift takes uint32 or uint64, not {dtype}.")
    shift = _on("sub", 64, scalar_count_leading_zero(_on("sub", _bits(divisor), 1)))
    rest, quotient = _on("sub", _on("lshift", 1, shift), divisor), scalars.number(0, uint64)
    for _ in range(dtype.bitwidth):
        fits = _on("ge", rest := _on("lshift", rest, 1), divisor)
        rest, quotient = _on("sub", rest, _select(fits, divisor, 0)), _on("or_", _on("lshift", quotient, 1), fits)
    return scalars.number(_on("add", quotient, 1), dtype), scalars.number(shift, dtype)


def scalar_cast(value_in: Any, dtype: DataType, round_mode: RoundMode) -> Scalar:
    """From float32: to float16 with CAST_ODD, or to int32 with CAST_ROUND, CAST_CEIL, CAST_FLOOR or CAST_RINT."""
    if round_mode not in _MODES.get(dtype, ()):
        raise ContractError(f"The scalar unit has no cast to {dtype} with {getattr(round_mode, 'name', round_mode)}.")
    return scalars.apply(Rounding(dtype, round_mode), scalars.number(value_in, float32))


def to_float(value: Any) -> Scalar:
    """From bfloat16, which is exact."""
    return scalars.number(scalars.number(value, bfloat16), float32)


def to_bfloat16(value: Any) -> Scalar:
    """From float32, to the nearest, with ties to even."""
    return scalars.number(scalars.number(value, float32), bfloat16)
