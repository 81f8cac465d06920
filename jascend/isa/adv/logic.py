"""Elementwise tests, choices and bits. A tensor of `bool` is one of uint8."""

from typing import Any

import jax
import jax.numpy as jnp

from jascend.isa.adv import scratch
from jascend.isa.adv.calls import NOT_ON_KIRIN
from jascend.isa.adv.elementwise import elementwise
from jascend.isa.vector.tables import only_950
from jascend.numerics import arithmetic, integers
from jascend.target.dtypes import DataType

_INTEGERS = "i8 u8 i16 u16 i32 u32 i64 u64"
_NUMBERS = f"{_INTEGERS} f16 bf16 f32"
_AS_GIVEN: Any = {"scratch": scratch.NONE, "widens": False}
_on_bits = elementwise(only_950(_INTEGERS), **_AS_GIVEN)
_to_bool = elementwise(only_950(" ".join(own if own == "u8" else f"{own}>u8" for own in _NUMBERS.split())), **_AS_GIVEN)
_of_floats = elementwise(only_950("f16 f32 f16>u8 f32>u8"), **_AS_GIVEN)


@_on_bits
def bitwise_and(src0: Any, src1: Any) -> Any:
    """Ascend C `BitwiseAnd`."""
    return src0 & src1


@_on_bits
def bitwise_or(src0: Any, src1: Any) -> Any:
    """Ascend C `BitwiseOr`."""
    return src0 | src1


@_on_bits
def bitwise_xor(src0: Any, src1: Any) -> Any:
    """Ascend C `BitwiseXor`."""
    return src0 ^ src1


@_on_bits
def bitwise_not(src: Any) -> Any:
    """Ascend C `BitwiseNot`."""
    return ~src


def _is_true(values: Any) -> Any:
    return arithmetic.compare("ne", values, integers.zeros_like(values))


@_to_bool
def logical_and(src0: Any, src1: Any) -> Any:
    """Ascend C `LogicalAnd`: 1 where neither source is zero."""
    return (_is_true(src0) & _is_true(src1)).astype(jnp.uint8)


@_to_bool
def logical_or(src0: Any, src1: Any) -> Any:
    """Ascend C `LogicalOr`."""
    return (_is_true(src0) | _is_true(src1)).astype(jnp.uint8)


@_to_bool
def logical_xor(src0: Any, src1: Any) -> Any:
    """Ascend C `LogicalXor`."""
    return (_is_true(src0) ^ _is_true(src1)).astype(jnp.uint8)


@_to_bool
def logical_not(src: Any) -> Any:
    """Ascend C `LogicalNot`."""
    return arithmetic.compare("eq", src, integers.zeros_like(src)).astype(jnp.uint8)


@_of_floats
def is_nan(src: Any, target: DataType) -> Any:
    """Ascend C `IsNan`: 1 or 0, in the type of dst."""
    return jnp.isnan(src).astype(target.numpy)


@_of_floats
def is_inf(src: Any, target: DataType) -> Any:
    """Ascend C `IsInf`: 1 or 0, in the type of dst."""
    return jnp.isinf(src).astype(target.numpy)


@elementwise(only_950("f16 bf16 f32 f16>u8 bf16>u8 f32>u8"), **_AS_GIVEN)
def is_finite(src: Any, target: DataType) -> Any:
    """Ascend C `IsFinite`: 1 or 0, in the type of dst."""
    return jnp.isfinite(src).astype(target.numpy)


@elementwise(only_950(_NUMBERS), scalar_sources=True, **_AS_GIVEN)
def where(src0: Any, src1: Any, condition: Any) -> Any:
    """Ascend C `Where`: `src0` where the byte of `condition` is not zero, and else `src1`. Either may be a number."""
    return jax.tree.map(lambda a, b: jnp.where(condition != 0, a, b), src0, src1)


@elementwise(only_950(_NUMBERS), scalar_sources=True, **_AS_GIVEN)
def clamp(src: Any, src_min: Any, src_max: Any) -> Any:
    """Ascend C `Clamp`, between two tensors or numbers. NaN stays, and where the bounds cross, `src_max` wins."""
    return arithmetic.minimum(arithmetic.maximum(src, src_min), src_max)


@elementwise(NOT_ON_KIRIN, scratch.CLAMP, widens=False, survives_in_place=True)
def clamp_min(src: Any, scalar: Any) -> Any:
    """Ascend C `ClampMin`."""
    return arithmetic.maximum(src, scalar)


@elementwise(NOT_ON_KIRIN, scratch.CLAMP, widens=False, survives_in_place=True)
def clamp_max(src: Any, scalar: Any) -> Any:
    """Ascend C `ClampMax`."""
    return arithmetic.minimum(src, scalar)
