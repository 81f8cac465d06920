"""Sinh and its siblings."""

import math
from collections.abc import Callable
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax

from jascend.engine.tangents import attach
from jascend.isa.adv import scratch
from jascend.isa.adv.calls import NOT_ON_KIRIN, USUAL, as_type
from jascend.isa.adv.elementwise import elementwise
from jascend.isa.adv.scratch import factors
from jascend.isa.vector.tables import ABSENT, FLOATS, only_950, table
from jascend.isa.vector.unit import Unit
from jascend.machine.state import State
from jascend.numerics import alu, arithmetic, casts, gradual, underflow
from jascend.support.errors import ContractError
from jascend.target import chips, dtypes
from jascend.target.enums import RoundMode

_HALF_RANGE = dict.fromkeys(chips.PRODUCTS, 65504.0)
_THROUGH_INT32 = {chips.INFERENCE: 2.0**31 - 128}
"""This product rounds by way of int32. The limit is the last float32 that fits."""
_LN2 = math.log(2)
_LAST_TERM_THAT_COUNTS = 10
"""Of the series for exp on 0..1: 1/11! is less than half a unit in the last place of 1."""


def _near_zero(src: Any, leading_term: Callable[[Any], Any], function: Callable[[Any], Any]) -> Any:
    """XLA's functions lose subnormals, so near zero the first term of a series stands in. It is as exact there."""
    result = function(src)
    return attach(jnp.where(underflow.is_below(-64, src), leading_term(lax.stop_gradient(src)), result), result)


def through_origin(src: Any, function: Callable[[Any], Any]) -> Any:
    """For a function that leaves the origin with a slope of 1."""
    return _near_zero(src, lambda x: x, function)


@elementwise(USUAL, factors(4, 1), spares_buffer_on_950=True)
def sinh(unit: Unit, src: Any) -> Any:
    """Ascend C `Sinh`, by the chip's own formula, which cancels near 0."""
    x = lax.stop_gradient(src)
    up = unit.rounded(jnp.exp(x - _LN2))
    down = arithmetic.divide(jnp.full_like(up, 0.25), up) if unit.is_950 else jnp.exp(-x - _LN2)
    return attach(up - unit.rounded(down), jnp.sinh(src))


@elementwise(USUAL, factors(6, 2))
def cosh(unit: Unit, src: Any) -> Any:
    """Ascend C `Cosh`."""
    # exp(x) overflows before cosh(x) does, and x - ln 2 would lose digits.
    root = unit.rounded(jnp.exp(0.5 * jnp.abs(src)))
    return attach(unit.rounded(unit.rounded(0.5 * root) * root) + unit.rounded(0.5 / (root * root)), jnp.cosh(src))


@elementwise(USUAL, factors(4, 1), survives_in_place=True)
def tanh(src: Any) -> Any:
    """Ascend C `Tanh`."""
    return through_origin(src, jnp.tanh)


@elementwise(NOT_ON_KIRIN, factors(3, 3), limits=_HALF_RANGE)
def asinh(src: Any) -> Any:
    """Ascend C `Asinh`, for magnitudes up to 65504."""
    return through_origin(src, jnp.arcsinh)


@elementwise(NOT_ON_KIRIN, scratch.ACOSH, limits=_HALF_RANGE)
def acosh(src: Any) -> Any:
    """Ascend C `Acosh`, from 1 to 65504."""
    return jnp.arccosh(src)


@elementwise(NOT_ON_KIRIN, factors(4, 1))
def atanh(src: Any) -> Any:
    """Ascend C `Atanh`."""
    return through_origin(src, jnp.arctanh)


@elementwise(USUAL, factors(8, 3, reusing=True), limits=_HALF_RANGE, survives_in_place=True)
def sin(src: Any) -> Any:
    """Ascend C `Sin`, for magnitudes up to 65504."""
    return through_origin(src, jnp.sin)


@elementwise(USUAL, factors(8, 3, reusing=True), limits=_HALF_RANGE, survives_in_place=True)
def cos(src: Any) -> Any:
    """Ascend C `Cos`, for magnitudes up to 65504."""
    return jnp.cos(src)


@elementwise(USUAL, factors(10, 4), limits=_HALF_RANGE, survives_in_place=True)
def tan(src: Any) -> Any:
    """Ascend C `Tan`, for magnitudes up to 65504."""
    return through_origin(src, jnp.tan)


@elementwise(USUAL, factors(6, 2))
def asin(src: Any) -> Any:
    """Ascend C `Asin`."""
    return through_origin(src, jnp.arcsin)


@elementwise(USUAL, factors(6, 2))
def acos(src: Any) -> Any:
    """Ascend C `Acos`."""
    return jnp.arccos(src)


@elementwise(USUAL, factors(12, 5))
def atan(src: Any) -> Any:
    """Ascend C `Atan`."""
    return through_origin(src, jnp.arctan)


@elementwise(USUAL, factors(8, 3), survives_in_place=True)
def erf(src: Any) -> Any:
    """Ascend C `Erf`."""
    return _near_zero(src, lambda x: gradual.multiply(x, 2 / math.sqrt(math.pi)), lax.erf)


@elementwise(USUAL, factors(16, 7), survives_in_place=True)
def erfc(src: Any) -> Any:
    """Ascend C `Erfc`."""
    return lax.erfc(src)


@elementwise(NOT_ON_KIRIN, scratch.LGAMMA)
def lgamma(src: Any) -> Any:
    """Ascend C `Lgamma`: the logarithm of the magnitude of the gamma function."""
    return _near_zero(src, lambda x: -gradual.log(jnp.abs(x)), lax.lgamma)


@elementwise(NOT_ON_KIRIN, scratch.DIGAMMA)
def digamma(src: Any) -> Any:
    """Ascend C `Digamma`: the derivative of `lgamma`."""
    return _near_zero(src, lambda x: arithmetic.divide(jnp.full_like(x, -1), x), lax.digamma)


@elementwise(USUAL, scratch.NONE, survives_in_place=True)
def log(src: Any) -> Any:
    """Ascend C `Log`: the natural logarithm."""
    return gradual.log(src)


@elementwise(USUAL, scratch.LOG2, survives_in_place=True)
def log2(src: Any) -> Any:
    """Ascend C `Log2`."""
    return gradual.log(src) * (1 / _LN2)


@elementwise(USUAL, scratch.NONE, survives_in_place=True)
def log10(src: Any) -> Any:
    """Ascend C `Log10`."""
    return gradual.log(src) * math.log10(math.e)


def _check_level(_: State, taylor_expand_level: int) -> None:
    if not 0 <= taylor_expand_level <= 255:
        raise ContractError(f"exp: taylor_expand_level is {taylor_expand_level}, but must be from 0 to 255.")


@elementwise(table(FLOATS, others=ABSENT), scratch.EXP, check_options=_check_level)
def exp(unit: Unit, src: Any, *, taylor_expand_level: int) -> Any:
    """Ascend C `Exp`. Above level 0 it is `exp(floor(x))` times the series of the rest, up to that power."""
    if taylor_expand_level == 0:
        return gradual.exp(src)
    whole = casts.to_integral(src, RoundMode.CAST_FLOOR)
    term = rest = unit.rounded(src - whole)
    total = unit.rounded(rest + 1)
    for power in range(2, min(taylor_expand_level, _LAST_TERM_THAT_COUNTS) + 1):
        term = unit.rounded(unit.rounded(term * rest) * np.float32(1 / power))
        total = unit.rounded(total + term)
    result = gradual.multiply(total, unit.rounded(gradual.exp(whole)))
    return jnp.where(jnp.isinf(src), jnp.exp(whole), result) if unit.is_950 else result


def _integral(unit: Unit, src: Any, mode: RoundMode) -> Any:
    """The older products use a Cast, which turns -0 into +0."""
    return casts.to_integral(src, mode) if unit.is_950 else unit.convert(src, dtypes.float32, mode)


@elementwise(NOT_ON_KIRIN, factors(2, 1), limits=_THROUGH_INT32, survives_in_place=True)
def ceil(unit: Unit, src: Any) -> Any:
    """Ascend C `Ceil`."""
    return _integral(unit, src, RoundMode.CAST_CEIL)


@elementwise(table(FLOATS, training=ABSENT), factors(2, 0), limits=_THROUGH_INT32, survives_in_place=True)
def floor(unit: Unit, src: Any) -> Any:
    """Ascend C `Floor`."""
    return _integral(unit, src, RoundMode.CAST_FLOOR)


@elementwise(NOT_ON_KIRIN, scratch.ROUND, in_place=True)
def round(unit: Unit, src: Any) -> Any:
    """Ascend C `Round`: to the nearest whole number, with ties to even."""
    return _integral(unit, src, RoundMode.CAST_RINT)


@elementwise(NOT_ON_KIRIN, factors(2, 1), limits=_THROUGH_INT32, in_place=True)
def trunc(unit: Unit, src: Any) -> Any:
    """Ascend C `Trunc`."""
    return _integral(unit, src, RoundMode.CAST_TRUNC)


@elementwise(NOT_ON_KIRIN, factors(4, 0), limits=_THROUGH_INT32)
def frac(src: Any) -> Any:
    """Ascend C `Frac`: `src - trunc(src)`."""
    # Subtracting zero would flush a subnormal.
    return jnp.where(jnp.abs(src) < 1, src, src - casts.to_integral(src, RoundMode.CAST_TRUNC))


@elementwise(table(FLOATS, "i64", edge=ABSENT, training=ABSENT), factors(3, 3))
def sign(src: Any) -> Any:
    """Ascend C `Sign`: -1, 0 or 1. NaN gives 0."""
    dtype, zero = dtypes.from_numpy(src.dtype), jax.tree.map(jnp.zeros_like, src)
    above, below = (arithmetic.compare(name, src, zero).astype(np.int32) for name in ("gt", "lt"))
    return casts.convert(above - below, dtypes.int32, dtype, RoundMode.CAST_RINT)


def _float_power(base: Any, exponent: Any) -> Any:
    """Where the base or the result is subnormal, it is the square of a power that XLA can take."""
    plain = jnp.power(base, exponent)
    base, exponent = lax.stop_gradient((base, exponent))
    exponent = jnp.where(underflow.is_below(-126, exponent), jnp.copysign(np.float32(2**-100), exponent), exponent)
    size, is_tiny = jnp.abs(base), underflow.is_below(-126, base)
    root = jnp.power(jnp.where(is_tiny, arithmetic.sqrt(size), size), jnp.where(is_tiny, exponent, exponent / 2))
    square = gradual.multiply(gradual.multiply(root, root), jnp.power(jnp.copysign(np.float32(1), base), exponent))
    result = jnp.power(base, exponent)
    return attach(jnp.where(is_tiny | (result == 0) & (size > 0) & (size < np.inf), square, result), plain)


def _integer_power(base: Any, exponent: Any) -> Any:
    base, exponent = jnp.broadcast_arrays(base, exponent)
    result, square = jnp.ones_like(base), base
    for bit in range(8 * base.dtype.itemsize):
        result, square = jnp.where(exponent >> bit & 1 == 1, result * square, result), square * square
    return jnp.where((exponent < 0) & (jnp.abs(base) != 1), jnp.zeros_like(result), result)


@elementwise(
    table("f16 f32 i32", "bf16 i8 u8 i16 u16 u32", edge=ABSENT, training=ABSENT, kirin=ABSENT),
    scratch.POWER,
    limits=_THROUGH_INT32,
    scalar_sources=True,
)
def power(src0: Any, src1: Any) -> Any:
    """Ascend C `Power`. Either source may be a number. Integers wrap, and a negative power of one truncates."""
    return _float_power(src0, src1) if alu.is_float_array(src0) else _integer_power(src0, src1)


@elementwise(table("i16 u16", training=ABSENT, kirin=ABSENT), factors(1, 1))
def xor(src0: Any, src1: Any) -> Any:
    """Ascend C `Xor`."""
    return src0 ^ src1


@elementwise(table("f16 f32 f16>f32", edge=ABSENT, training=ABSENT, kirin=ABSENT), scratch.AXPY, widens=False)
def axpy(unit: Unit, src: Any, scalar: Any, dst: Any) -> Any:
    """Ascend C `Axpy` of the high-level API: `src * scalar + dst`, with a float16 product kept in float32."""
    return unit.multiply_add(src, scalar, dst if unit.is_950 else as_type(unit, dst, dtypes.float32))


@elementwise(only_950(FLOATS), scratch.NONE)
def rint(src: Any) -> Any:
    """Ascend C `Rint`: to the nearest whole number, with ties to even."""
    return casts.to_integral(src, RoundMode.CAST_RINT)


@elementwise(only_950(FLOATS), scratch.NONE, widens=False)
def fma(src0: Any, src1: Any, src2: Any) -> Any:
    """Ascend C `Fma`: `src0 * src1 + src2`, rounded once."""
    return arithmetic.fused_multiply_add(src0, src1, src2)


@elementwise(only_950("f16 bf16 f32"), scratch.NONE)
def hypot(src0: Any, src1: Any) -> Any:
    """Ascend C `Hypot`. An infinity wins over a NaN."""
    x, y = lax.stop_gradient((src0, src1))
    # XLA would flush what is tiny, so that is scaled up for it.
    scale = jnp.where(underflow.is_below(-64, x) & underflow.is_below(-64, y), np.float32(2**64), np.float32(1))
    result = gradual.multiply(jnp.hypot(gradual.multiply(x, scale), gradual.multiply(y, scale)), 1 / scale)
    return attach(jnp.where(jnp.isinf(x) | jnp.isinf(y), np.float32(np.inf), result), jnp.hypot(src0, src1))


def _check_algorithm(state: State, algo: int = 0) -> None:
    if algo not in ((0, 1) if state.setup.chip.is_950 else (0,)):
        raise ContractError(
            "fmod: algo must be 0, or on the 950 1, which is ITERATION_COMPENSATION with all its steps."
        )


@elementwise(NOT_ON_KIRIN, factors(8, 1), check_options=_check_algorithm)
def fmod(unit: Unit, src0: Any, src1: Any, *, is_reuse_source: bool = False, algo: int = 0) -> Any:
    """Ascend C `Fmod`: `src0 - trunc(src0 / src1) * src1`, each step rounded to float32. With `algo=1` it is exact."""
    if algo:
        return jnp.where(arithmetic.compare("lt", jnp.abs(src0), jnp.abs(src1)), src0, lax.rem(src0, src1))
    whole = casts.to_integral(unit.rounded(arithmetic.divide(src0, src1)), RoundMode.CAST_TRUNC)
    return gradual.subtract(src0, unit.rounded(gradual.multiply(whole, src1)))
