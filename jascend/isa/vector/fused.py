"""Elementwise instructions that do several steps in one."""

from typing import Any

import jax.numpy as jnp

from jascend.isa.instruction import Count, instruction
from jascend.isa.vector import dequant
from jascend.isa.vector.calls import Call
from jascend.isa.vector.checks import common_dtype
from jascend.isa.vector.elementwise import binary, with_scalar
from jascend.isa.vector.forms import FirstN
from jascend.isa.vector.tables import ABSENT, FLOATS, only_950, table
from jascend.isa.vector.unit import Unit
from jascend.machine.state import State
from jascend.numerics import alu, gradual
from jascend.numerics import arithmetic as lanes
from jascend.target import chips, dtypes
from jascend.target.dtypes import DataType
from jascend.target.enums import RoundMode

_LONG, _INTO_FLOAT32 = "i64 u64", "f16 f32 f16>f32"
_NEWER: Any = {"training": ABSENT, "kirin": ABSENT}
_RELU_CASTS = table("f32>f16 f16>i8 i16>i8", "i64>f32 i64>i32", edge="f32>f16 f16>i8", **_NEWER)
_LONG_PRODUCTS = only_950("i32 u32").named("mull")


@with_scalar(table(_INTO_FLOAT32, f"bf16 {_LONG}"), honours_switch=False, apart_if_widening=True)
def axpy(unit: Unit, src: Any, scalar: Any, dst: Any) -> Any:
    """Ascend C `Axpy`: `src * scalar + dst`."""
    return unit.multiply_add(src, scalar, dst)


@binary(table(_INTO_FLOAT32, _LONG, edge="f16 f32 i16 u16 i32 u32", training=ABSENT))
def mul_add_dst(unit: Unit, src0: Any, src1: Any, dst: Any) -> Any:
    """Ascend C `MulAddDst`: `src0 * src1 + dst`."""
    return unit.multiply_add(src0, src1, dst)


@binary(table(FLOATS, f"bf16 {_LONG}", training=ABSENT))
def fused_mul_add(unit: Unit, src0: Any, src1: Any, dst: Any) -> Any:
    """Ascend C `FusedMulAdd`: `src0 * dst + src1`."""
    return unit.multiply_add(src0, dst, src1)


@binary(table(FLOATS, _LONG, **_NEWER))
def fused_mul_add_relu(unit: Unit, src0: Any, src1: Any, dst: Any) -> Any:
    """Ascend C `FusedMulAddRelu`, now called `MulAddRelu`: `relu(src0 * dst + src1)`."""
    return lanes.relu(unit.multiply_add(src0, dst, src1))


@binary(table("f16 f32 i16", _LONG, edge=FLOATS, **_NEWER), accumulates=True)
def add_relu(unit: Unit, src0: Any, src1: Any) -> Any:
    """Ascend C `AddRelu`: `relu(src0 + src1)`."""
    return lanes.relu(unit.ring("add", src0, src1))


@binary(table("f16 f32 i16", _LONG, edge=FLOATS, training=ABSENT), accumulates=True)
def sub_relu(unit: Unit, src0: Any, src1: Any) -> Any:
    """Ascend C `SubRelu`: `relu(src0 - src1)`."""
    return lanes.relu(unit.ring("sub", src0, src1))


def _relu_cast(unit: Unit, name: str, src0: Any, src1: Any, target: DataType) -> Any:
    if not alu.is_float_array(src0):
        total = lanes.saturating(name, src0, src1) if src0.dtype == jnp.int16 else unit.ring(name, src0, src1)
        return unit.convert(lanes.relu(total), target)
    total = unit.rounded(unit.ring(name, src0, src1))
    return unit.convert(lanes.relu(jnp.where(jnp.isnan(total), jnp.zeros_like(total), total)), target)


@binary(_RELU_CASTS)
def add_relu_cast(unit: Unit, src0: Any, src1: Any, target: DataType) -> Any:
    """Ascend C `AddReluCast`: `relu(src0 + src1)` in the type of dst. NaN gives 0."""
    return _relu_cast(unit, "add", src0, src1, target)


@binary(_RELU_CASTS)
def sub_relu_cast(unit: Unit, src0: Any, src1: Any, target: DataType) -> Any:
    """Ascend C `SubReluCast`: `relu(src0 - src1)` in the type of dst. NaN gives 0."""
    return _relu_cast(unit, "sub", src0, src1, target)


@binary(table("f16>i8 f16>u8", "i64>f32 i64>i32", **_NEWER))
def mul_cast(unit: Unit, src0: Any, src1: Any, target: DataType) -> Any:
    """Ascend C `MulCast`: `src0 * src1` in the type of dst."""
    return unit.convert(unit.rounded(unit.ring("mul", src0, src1)), target)


@with_scalar(only_950("f32>f16"), either_side=True, by_count_only=True)
def muls_cast(unit: Unit, src: Any, scalar: Any) -> Any:
    """Ascend C `MulsCast`: `src * scalar` as float16, with ties away from zero."""
    return unit.convert(unit.rounded(gradual.multiply(src, scalar)), dtypes.float16, RoundMode.CAST_ROUND)


def _deq_scale(call: Call) -> tuple[Any]:
    if call.state.setup.chip.product in (chips.A2, chips.A3):
        call.use_hidden_scratch()
    return (dequant.half_scale(call),)


@binary(table("i32>f16", edge=ABSENT, **_NEWER), prepare=_deq_scale)
def add_deq_relu(unit: Unit, src0: Any, src1: Any, scale: Any) -> Any:
    """Ascend C `AddDeqRelu`: `relu((src0 + src1) * scale)` as float16, with the scale of `set_deq_scale`."""
    return lanes.relu(dequant.scaled(unit.ring("add", src0, src1), scale, unit))


@instruction(support=[_LONG_PRODUCTS], on_vector_core=True)
def mull(state: State, dst0: Any, dst1: Any, src0: Any, src1: Any, count: Count) -> State:
    """Ascend C `Mull`: the low half of each product goes to `dst0`, and the high half to `dst1`."""
    tensors = {"dst0": dst0, "dst1": dst1, "src0": src0, "src1": src1}
    _LONG_PRODUCTS.require(state.setup.chip, dtype := common_dtype(state, **tensors))
    call = Call(state, FirstN(count), dtype)
    low, high, *reads = (call.access(*operand) for operand in tensors.items())
    size = call.field("count", count.value, 2**28) * dtype.sizeof()
    call.apart(("dst0", dst0, size), ("dst1", dst1, size))
    call.run(tuple(reads), (low, high), compute=lanes.multiply_long)
    return call.end()
