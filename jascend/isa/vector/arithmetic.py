"""Elementwise instructions: the arithmetic of each, and the types that each product has for it."""

import operator
from typing import Any

import jax
import jax.numpy as jnp

from jascend.isa.vector.calls import Call
from jascend.isa.vector.elementwise import binary, shift, unary, with_scalar
from jascend.isa.vector.tables import ABSENT, FLOATS, only_950, table
from jascend.isa.vector.unit import Unit
from jascend.machine.loaded_lanes import Complex
from jascend.numerics import alu, gradual
from jascend.numerics import arithmetic as lanes
from jascend.numerics.wide import Wide
from jascend.target import dtypes
from jascend.target.dtypes import DataType

_USUAL, _BYTES, _LONG, _COMPLEX = "f16 f32 i16 i32", "i8 u8", "i64 u64", "c32 c64"
_NO_INT16 = "f16 f32 i32"
_FLOATS = table(FLOATS)
_MORE_INTEGERS, _MORE_BITS = f"+u16 u32 {_BYTES}", f"+f16 f32 i32 u32 {_BYTES}"
_SUMS_ON_950 = f"bf16 u16 u32 {_BYTES} {_LONG} {_COMPLEX}"
_EXTREMES = table(_USUAL, f"bf16 u16 u32 {_BYTES} {_LONG}", kirin=_MORE_INTEGERS)
_SCALAR_EXTREMES = table(_USUAL, f"bf16 {_BYTES} {_LONG}", training=ABSENT, kirin=f"+{_BYTES}")
_BITS = table("i16 u16", f"i32 u32 {_BYTES} {_LONG}", kirin=f"+i32 u32 {_BYTES}")
_SHIFTS = table("i16 u16 i32 u32", f"{_BYTES} {_LONG}", inference=ABSENT, training=ABSENT, kirin=f"+{_BYTES}")


def in_float32(function: Any, *values: Any) -> Any:
    """Half precision is widened, and the result rounded once."""
    return function(*(value.astype(jnp.float32) for value in values)).astype(values[0].dtype)


def _one_like(values: Any) -> Any:
    return alu.materialize(1, dtypes.from_numpy(values.dtype))


@unary(_FLOATS, flushes=True)
def exp(src: Any) -> Any:
    """Ascend C `Exp`."""
    return in_float32(gradual.exp, src)


@unary(_FLOATS, flushes=True)
def ln(src: Any) -> Any:
    """Ascend C `Ln`."""
    return in_float32(gradual.log, src)


@unary(_FLOATS, flushes=True)
def sqrt(src: Any) -> Any:
    """Ascend C `Sqrt`."""
    return lanes.sqrt(src)


@unary(_FLOATS, flushes=True)
def rsqrt(src: Any) -> Any:
    """Ascend C `Rsqrt`. The chip's may be far coarser."""
    return in_float32(lambda wide: lanes.divide(_one_like(wide), lanes.sqrt(wide)), src)


@unary(table(FLOATS, _LONG), flushes=True)
def reciprocal(src: Any) -> Any:
    """Ascend C `Reciprocal`. The chip's may be far coarser."""
    return lanes.divide(_one_like(src), src)


@unary(table(FLOATS, "i8 i16 i32 i64 c32>f16 c64>f32", edge="+i8 i16 i32", training="+i16", kirin="+i8 i16 i32"))
def abs_(unit: Unit, src: Any) -> Any:
    """Ascend C `Abs`."""
    if not isinstance(src, Complex):
        return lanes.absolute(src)

    def length(*parts: Any) -> Any:
        return lanes.sqrt(gradual.add(*(unit.rounded(gradual.multiply(part, part)) for part in parts)))

    return in_float32(length, src.real, src.imag)


@unary(table(_NO_INT16, "i64"))
def relu(src: Any) -> Any:
    """Ascend C `Relu`. NaN stays."""
    return lanes.relu(src)


@unary(table("i16 u16", f"f16 f32 i32 u32 {_BYTES} {_LONG}", edge=_MORE_BITS, kirin=_MORE_BITS), on_bits=True)
def bitwise_not(src: Any) -> Any:
    """Ascend C `Not`."""
    return jax.tree.map(operator.invert, src)


@unary(only_950("i8 i16 i32 i64 f16 f32"), by_count_only=True)
def neg(src: Any) -> Any:
    """Ascend C `Neg`."""
    return lanes.negative(src)


@binary(table(_USUAL, _SUMS_ON_950, training=_NO_INT16, kirin=_MORE_INTEGERS), accumulates=True)
def add(unit: Unit, src0: Any, src1: Any) -> Any:
    """Ascend C `Add`."""
    return unit.ring("add", src0, src1)


@binary(table(_USUAL, _SUMS_ON_950, kirin=_MORE_INTEGERS), accumulates=True)
def sub(unit: Unit, src0: Any, src1: Any) -> Any:
    """Ascend C `Sub`."""
    return unit.ring("sub", src0, src1)


@binary(table(_USUAL, f"bf16 u16 u32 {_LONG} {_COMPLEX}", kirin=_MORE_INTEGERS), accumulates=True)
def mul(unit: Unit, src0: Any, src1: Any) -> Any:
    """Ascend C `Mul`."""
    return unit.ring("mul", src0, src1)


@binary(table(FLOATS, f"i16 u16 i32 u32 {_LONG} {_COMPLEX}", kirin="+i16 u16 i32 u32"), flushes=True)
def div(unit: Unit, src0: Any, src1: Any) -> Any:
    """Ascend C `Div`."""
    return unit.quotient(src0, src1)


@binary(_EXTREMES, accumulates=True)
def max_(src0: Any, src1: Any) -> Any:
    """Ascend C `Max`. NaN if either is."""
    return lanes.maximum(src0, src1)


@binary(_EXTREMES, accumulates=True)
def min_(src0: Any, src1: Any) -> Any:
    """Ascend C `Min`. NaN if either is."""
    return lanes.minimum(src0, src1)


@binary(_BITS, masks=True)
def bitwise_and(src0: Any, src1: Any) -> Any:
    """Ascend C `And`."""
    return jax.tree.map(operator.and_, src0, src1)


@binary(_BITS, masks=True)
def bitwise_or(src0: Any, src1: Any) -> Any:
    """Ascend C `Or`."""
    return jax.tree.map(operator.or_, src0, src1)


@binary(only_950(FLOATS), by_count_only=True)
def prelu(src0: Any, src1: Any) -> Any:
    """Ascend C `Prelu`: `src0` where it is not negative, else `src0 * src1`."""
    return jnp.where(lanes.compare("ge", src0, jnp.zeros_like(src0)), src0, gradual.multiply(src0, src1))


@binary(only_950(FLOATS), by_count_only=True)
def abs_sub(src0: Any, src1: Any) -> Any:
    """Ascend C `AbsSub`: `abs(src0 - src1)`."""
    return lanes.absolute(gradual.subtract(src0, src1))


@binary(only_950("f32 f16>f32"), by_count_only=True)
def exp_sub(src0: Any, src1: Any, target: DataType) -> Any:
    """Ascend C `ExpSub`: `exp(src0 - src1)`, computed in float32."""
    return lanes.flush_subnormals(jnp.exp(src0.astype(jnp.float32) - src1.astype(jnp.float32))).astype(target.numpy)


@with_scalar(table(_USUAL, f"bf16 {_BYTES} {_LONG} {_COMPLEX}", kirin=f"+{_BYTES}"), either_side=True)
def adds(unit: Unit, src: Any, scalar: Any) -> Any:
    """Ascend C `Adds`: add a scalar to each element."""
    return unit.ring("add", src, scalar)


@with_scalar(table(_USUAL, f"bf16 {_LONG} {_COMPLEX}", kirin=f"+{_BYTES}"), either_side=True)
def muls(unit: Unit, src: Any, scalar: Any) -> Any:
    """Ascend C `Muls`: multiply each element by a scalar."""
    return unit.ring("mul", src, scalar)


@with_scalar(only_950(f"{_USUAL} bf16 {_LONG} {_COMPLEX}"), either_side=True)
def subs(unit: Unit, src: Any, scalar: Any) -> Any:
    """Ascend C `Subs`: the first source less the second. Either may be the scalar."""
    return unit.ring("sub", src, scalar)


@with_scalar(only_950(f"{FLOATS} {_LONG} {_COMPLEX}"), either_side=True, flushes=True)
def divs(unit: Unit, src: Any, scalar: Any) -> Any:
    """Ascend C `Divs`: the first source over the second. Either may be the scalar."""
    return unit.quotient(src, scalar)


@with_scalar(_SCALAR_EXTREMES, either_side=True)
def maxs(src: Any, scalar: Any) -> Any:
    """Ascend C `Maxs`. NaN if either is."""
    return lanes.maximum(src, scalar)


@with_scalar(_SCALAR_EXTREMES, either_side=True)
def mins(src: Any, scalar: Any) -> Any:
    """Ascend C `Mins`. NaN if either is."""
    return lanes.minimum(src, scalar)


@with_scalar(only_950(f"i16 u16 {_LONG}"), either_side=True, masks=True)
def ands(src: Any, scalar: Any) -> Any:
    """Ascend C `Ands`."""
    return jax.tree.map(operator.and_, src, scalar)


@with_scalar(only_950(f"i16 u16 {_LONG}"), either_side=True, masks=True)
def ors(src: Any, scalar: Any) -> Any:
    """Ascend C `Ors`."""
    return jax.tree.map(operator.or_, src, scalar)


@with_scalar(table(FLOATS, training=ABSENT))
def leaky_relu(src: Any, scalar: Any) -> Any:
    """Ascend C `LeakyRelu`: multiply each element whose sign bit is set by a scalar."""
    return jnp.where(jnp.signbit(src), gradual.multiply(src, scalar), src)


def _amount(call: Call, value: Any, dtype: DataType) -> Any:
    on_950 = call.state.setup.chip.is_950
    return call.field("the shift", value, 2**64 - 1 if on_950 else dtype.bitwidth)


def _distance(amounts: Any) -> Any:
    """A negative amount in a tensor counts as past the width."""
    if isinstance(amounts, Wide):
        amounts = jnp.where(amounts.high == 0, amounts.low, 255)
    return jnp.minimum(jnp.asarray(amounts).astype(jnp.uint32), 255).astype(jnp.int32)


@shift(_SHIFTS, scalar=_amount)
def shift_left(src: Any, scalar: Any) -> Any:
    """Ascend C `ShiftLeft`. A signed type keeps its sign bit."""
    return lanes.shift_left(src, _distance(scalar))


@shift(_SHIFTS, scalar=_amount)
def shift_right(src: Any, scalar: Any, round_up: Any) -> Any:
    """Ascend C `ShiftRight`. With `round_en`, the last bit that is shifted out is added."""
    return lanes.shift_right(src, _distance(scalar), round_up)
