"""Conversions between element types, in each rounding mode."""

import functools
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax

from jascend.engine import tangents
from jascend.numerics import alu, hifloat8, integers, rounding, wide
from jascend.numerics.formats import FLOAT32, FORMATS, Format, format_of, is_float, widen
from jascend.numerics.integers import UINT64
from jascend.numerics.rounding import NEAREST_EVEN, POINT
from jascend.numerics.wide import Wide
from jascend.support.errors import ContractError
from jascend.support.folding import Bool
from jascend.target import dtypes
from jascend.target.dtypes import DataType
from jascend.target.enums import RoundMode

_round_to_even = functools.partial(lax.round, rounding_method=lax.RoundingMethod.TO_NEAREST_EVEN)
_TO_WHOLE: dict[RoundMode, Any] = {
    RoundMode.CAST_NONE: _round_to_even,
    RoundMode.CAST_RINT: _round_to_even,
    RoundMode.CAST_FLOOR: lax.floor,
    RoundMode.CAST_CEIL: lax.ceil,
    RoundMode.CAST_ROUND: lax.round,
    RoundMode.CAST_TRUNC: jnp.trunc,
}


def convert(
    values: Any,
    source: DataType,
    target: DataType,
    mode: RoundMode,
    *,
    saturate_floats: Bool = False,
    saturate_integers: Bool = True,
) -> Any:
    """Ascend C's `Cast`, with one rounding. From float32 to float32 it rounds to a whole number, and -0 becomes +0.

    `saturate_floats` clamps overflow and infinity and turns NaN into 0, for targets of 16 and 8 bits. Without
    `saturate_integers` a finite value keeps its low bits, unless it is an integer that goes to a wider type.
    """
    if not _is_emulated(source, target, mode):
        raise ContractError(f"A cast from {source} to {target} with {mode.name} is not emulated.")
    values = jax.tree.map(jnp.asarray, values)
    if source == target == dtypes.float32:
        negative, magnitude = FLOAT32.split(to_integral(values, mode))
        return FLOAT32.join(negative & (magnitude != 0), magnitude)
    number = _as_number(values, source)
    if _is_integer(target):
        if _is_integer(source):
            return _integer_to_integer(number, source, target, saturate_integers)
        return _float_to_integer(number, target, mode, saturate_integers)
    if target == dtypes.float64:
        return _integer_to_double(number, mode)
    if target == dtypes.hifloat8:
        return hifloat8.encode(number, saturate_floats)
    result = _to_float(number, FORMATS[target], mode, target != dtypes.float32 and saturate_floats)
    if isinstance(values, Wide) or not (source.is_float() and target.is_float()):
        return result
    return tangents.attach(result, values.astype(target.numpy))


def to_integral(values: Any, mode: RoundMode) -> jax.Array:
    """Rounds float16, bfloat16 or float32 to whole numbers of the same type. Zero keeps its sign."""
    layout = format_of(values)
    if mode not in _TO_WHOLE:
        raise ContractError(f"Rounding to a whole number with {mode.name} is not emulated.")
    return rounding.narrow(_whole(widen(values, layout), mode), layout)


def saturated(values: Any, when: Bool) -> jax.Array:
    """Where `when` holds, infinity becomes the largest finite value and NaN becomes 0."""
    if when is False:
        return values
    layout = format_of(values)
    negative, magnitude = layout.split(values)
    clamped, vanishes = (magnitude > layout.largest) & when, layout.is_nan(magnitude) & when
    magnitude = jnp.where(vanishes, 0, jnp.where(clamped, layout.largest, magnitude))
    return tangents.attach(layout.join(negative & ~vanishes, magnitude), jnp.where(clamped, 0, values))


def _is_integer(dtype: DataType) -> bool:
    return dtype.is_int() or dtype == dtypes.int4x2


def _is_emulated(source: DataType, target: DataType, mode: RoundMode) -> bool:
    types = (*dtypes.NUMBERS, *FORMATS, dtypes.int4x2, dtypes.hifloat8)
    if mode == RoundMode.CAST_HYBRID or source not in types or target not in types:
        return False
    if target == dtypes.hifloat8:
        return source in FORMATS and mode == RoundMode.CAST_ROUND
    if target == dtypes.float64:
        return source == dtypes.int64
    if source == dtypes.float64 and _is_integer(target):
        return mode == RoundMode.CAST_TRUNC
    return _is_integer(source) or not _is_integer(target) or mode in _TO_WHOLE


def _range(dtype: DataType) -> tuple[int, int]:
    return (-8, 7) if dtype == dtypes.int4x2 else (np.iinfo(dtype.numpy).min, np.iinfo(dtype.numpy).max)


def _as_number(values: Any, source: DataType) -> Any:
    """The same numbers as a plain integer type, as float32, or as a `Wide`."""
    if source == dtypes.int4x2:
        return values.astype(np.int8) << 4 >> 4
    if source == dtypes.hifloat8:
        return hifloat8.decode(values)
    if source == dtypes.float64:
        return wide.wide(values)
    return widen(values, FORMATS[source]) if source in FORMATS else values


def _low_bits(number: Any, target: DataType) -> Any:
    if target.bitwidth == 64:
        return (
            number.replace(dtype=target.numpy) if isinstance(number, Wide) else wide.from_narrow(number, target.numpy)
        )
    narrow = (number.low if isinstance(number, Wide) else number).astype(target.numpy)
    return narrow & 0xF if target == dtypes.int4x2 else narrow


def _clamp(number: Any, target: DataType) -> Any:
    """Brings integers into the range of `target`, and leaves their type."""
    own, (lowest, highest) = np.iinfo(number.dtype), _range(target)

    def constant(value: int) -> Any:
        return integers.constant(value, number.dtype) if isinstance(number, Wide) else number.dtype.type(value)

    if lowest > own.min:
        number = integers.select(integers.less(number, constant(lowest)), constant(lowest), number)
    if highest < own.max:
        number = integers.select(integers.less(constant(highest), number), constant(highest), number)
    return number


def _integer_to_integer(number: Any, source: DataType, target: DataType, saturate: Bool) -> Any:
    (source_lowest, source_highest), (lowest, highest) = _range(source), _range(target)
    widens = highest - lowest > source_highest - source_lowest
    return _low_bits(integers.select(widens or saturate, _clamp(number, target), number), target)


def _whole(values: jax.Array, mode: RoundMode) -> jax.Array:
    values = lax.stop_gradient(values)
    if mode in (RoundMode.CAST_FLOOR, RoundMode.CAST_CEIL):
        # A CPU would take a subnormal for zero. The smallest normal number rounds as the subnormal should.
        negative, magnitude = FLOAT32.split(values)
        values = FLOAT32.join(negative, jnp.where(magnitude == 0, 0, jnp.maximum(magnitude, 1 << 23)))
    return _TO_WHOLE[mode](values)


def _float_to_integer(number: Any, target: DataType, mode: RoundMode, saturate: Bool) -> Any:
    lowest, highest = _range(target)
    if isinstance(number, Wide):
        parts = rounding.unpack_double(number)
        digits, point = Wide(number.low, number.high & 0xFFFFF | 1 << 20, UINT64), 52
    elif saturate is True and highest <= alu.INT32_MAX:
        # XLA's own conversion saturates, and gives 0 for NaN.
        return _low_bits(_clamp(_whole(number, mode).astype(np.int32), target), target)
    else:
        parts = rounding.unpack(_whole(number, mode))
        digits, point = wide.from_narrow(parts.significand, UINT64), POINT
    size = integers.shift_left(digits, jnp.maximum(parts.exponent - point, 0))
    size = integers.shift_right(size, jnp.maximum(point - parts.exponent, 0))
    # The exponent of a NaN has shifted all of its digits out.
    outside = ((parts.exponent >= 64) | integers.exceeds(parts.negative, size, lowest, highest)) & ~parts.is_nan
    end = integers.extreme(parts.negative, lowest, highest, UINT64)
    return _low_bits(
        integers.select(outside & saturate | parts.is_infinite, end, integers.negated(size, parts.negative)), target
    )


def _to_float(number: Any, layout: Format, mode: RoundMode, saturate: Bool) -> jax.Array:
    if isinstance(number, Wide) and is_float(number):
        return rounding.pack(rounding.unpack_double(number), layout, mode, saturate)
    if not is_float(number):
        size = number.dtype.itemsize
        if size > 2 and not (size == 4 and layout == FLOAT32 and mode in NEAREST_EVEN):
            parts = rounding.unpack_integer(integers.is_negative(number), integers.magnitude(number))
            return rounding.pack(parts, layout, mode, saturate)
        number = number.astype(np.float32)
    return rounding.narrow(number, layout, mode, saturate)


def _integer_to_double(number: Wide, mode: RoundMode) -> Any:
    negative, size = integers.is_negative(number), integers.magnitude(number)
    exponent = rounding.unpack_integer(negative, size).exponent
    top = integers.shift_left(size, 63 - exponent)
    kept = integers.shift_right(top, np.int32(11))
    kept += wide.from_narrow(rounding.round_up(kept.low, top.low << 21, negative, mode), UINT64)
    # The leading one adds the last 1 to the exponent field.
    field = jnp.where(exponent < 0, 0, exponent + 1022).astype(np.uint32)
    result = Wide(kept.low, kept.high + (field << 20) | rounding.bit(negative) << 31, dtypes.float64.numpy)
    if alu.is_paired(dtypes.float64):
        return result
    return lax.bitcast_convert_type(jnp.stack([result.low, result.high], axis=-1), np.float64)
