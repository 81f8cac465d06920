"""Lane-wise register instructions. Most have the very arithmetic of their namesakes that work on tensors."""

import dataclasses
import operator
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from jascend.isa.lanes import LaneInstruction, LaneUnit, lane_instruction
from jascend.isa.reg.operands import (
    BYTES,
    FLOATS,
    INTEGERS,
    LONGS,
    REALS,
    SHORTS,
    WORDS,
    alike,
    as_mask,
    is_mask,
    lanes_on,
    masked,
    masks,
    member,
    registers,
    types,
)
from jascend.isa.reg.params import MaskMergeMode
from jascend.isa.support import Support
from jascend.isa.vector import arithmetic as on_tensors
from jascend.isa.vector import fused
from jascend.isa.vector.elementwise import Arithmetic, Elementwise, Lanewise, keeps_subnormals, parameter_names
from jascend.isa.vector.params import CMPMODE
from jascend.isa.vector.unit import Unit
from jascend.machine.bits import Bits
from jascend.numerics import arithmetic as lanes
from jascend.numerics import gradual
from jascend.target import dtypes

_ZEROING, _COMPLEX = MaskMergeMode.ZEROING, "c32 c64"
_SIGNED = "i8 i16 i32 i64"


@dataclasses.dataclass(frozen=True)
class _Definition:
    function: Arithmetic
    support: Support
    flushes: bool = False
    on_bits: bool = False
    """Whether it sees every type as unsigned integers, and takes masks too."""
    shifts: bool = False
    """Whether the last source is a count of bits, with a type of its own."""

    def run(self, unit: LaneUnit, dst: Any, mask: Any, mode: Any, config: Any = None, **sources: Any) -> Bits:
        if self.on_bits and is_mask(dst):
            alike(unit, dst=dst, mask=mask, **sources)
            result = Bits(self.function(*(own.cells for own in sources.values())) & 1, dst.dtype)
            return result.with_flaws(*(own.flaws for own in sources.values())).where(mask)
        given = {name: own for name, own in sources.items() if name != "scalar"}
        registers(unit, dst=dst, **given)
        unit.require(self.support, dtype := unit.common_type(dst=dst, **dict(list(given.items())[: 2 - self.shifts])))
        if "scalar" in sources:
            given["scalar"] = unit.number(sources["scalar"], dtypes.int16 if self.shifts else dtype)
        own = [name for name in parameter_names(self.function) if name not in ("unit", "dst")]
        operands = dict(zip(own, given.values(), strict=True)) | ({"dst": dst} if self.accumulates else {})
        if self.on_bits:
            dtype = dtypes.unsigned(dtype.sizeof())
            operands = {name: own.viewed(dtype) for name, own in operands.items()}
        flushes = self.flushes and not keeps_subnormals("ln" if "log" in unit.name else unit.name, config)
        result = unit.map(Lanewise(self.function, dtype, tuple(operands), flushes), dtype, *operands.values())
        return masked(unit, result.viewed(dst.dtype), mask, dst, mode)

    @property
    def accumulates(self) -> bool:
        return "dst" in parameter_names(self.function)


def _define(name: str, shape: str, source: Elementwise | Arithmetic, listed: str, doc: str = "", **traits: Any) -> Any:
    """`shape` has a letter for each source: r for a register, and s for a scalar."""
    function = source.arithmetic if isinstance(source, Elementwise) else source
    own = _Definition(function, types(name, listed), **traits)

    def unary(unit: LaneUnit, dst: Any, src: Any, mask: Any, *, mode: MaskMergeMode = _ZEROING) -> Bits:
        return own.run(unit, dst, mask, mode, src=src)

    def binary(unit: LaneUnit, dst: Any, src0: Any, src1: Any, mask: Any, *, mode: MaskMergeMode = _ZEROING) -> Bits:
        return own.run(unit, dst, mask, mode, src0=src0, src1=src1)

    def with_scalar(
        unit: LaneUnit, dst: Any, src: Any, scalar: Any, mask: Any, *, mode: MaskMergeMode = _ZEROING
    ) -> Bits:
        return own.run(unit, dst, mask, mode, src=src, scalar=scalar)

    def precise_unary(
        unit: LaneUnit, dst: Any, src: Any, mask: Any, *, mode: MaskMergeMode = _ZEROING, config: Any = None
    ) -> Bits:
        return own.run(unit, dst, mask, mode, config, src=src)

    def precise_binary(
        unit: LaneUnit, dst: Any, src0: Any, src1: Any, mask: Any, *, mode: MaskMergeMode = _ZEROING, config: Any = None
    ) -> Bits:
        return own.run(unit, dst, mask, mode, config, src0=src0, src1=src1)

    forms: Any = {"r": (unary, precise_unary), "rr": (binary, precise_binary), "rs": (with_scalar,)}
    spelled = name.removeprefix("bitwise_").title().replace("_", "")
    return LaneInstruction(
        forms[shape][own.flushes],
        name=name,
        doc=f"`Reg::{spelled}`{': ' * bool(doc)}{doc}." + " It takes masks too." * own.on_bits,
        support=[own.support],
        accumulates=own.accumulates,
    )


def _log2(src: Any) -> Any:
    return on_tensors.in_float32(lambda wide: gradual.log(wide) * np.float32(np.log2(np.e)), src)


def _log10(src: Any) -> Any:
    return on_tensors.in_float32(lambda wide: gradual.log(wide) * np.float32(np.log10(np.e)), src)


def _xor(src0: Any, src1: Any) -> Any:
    return jax.tree.map(operator.xor, src0, src1)


def _shift_right(src: Any, scalar: Any) -> Any:
    return on_tensors.shift_right.arithmetic(src, scalar, False)


def _abs_sub(unit: Unit, src0: Any, src1: Any) -> Any:
    return lanes.absolute(unit.rounded(unit.ring("sub", src0, src1)))


_MULTIPLIED = f"{SHORTS} {WORDS} {LONGS} {FLOATS}"
_LOGIC: Any = {"listed": f"{REALS} e4m3 e5m2 e8m0 hif8", "on_bits": True}
FAMILIES = (
    _define("abs", "r", on_tensors.abs_, f"{_SIGNED} {FLOATS}"),
    _define("neg", "r", on_tensors.neg, f"{_SIGNED} {FLOATS}"),
    _define("relu", "r", on_tensors.relu, f"i32 i64 {FLOATS}"),
    _define("exp", "r", on_tensors.exp, FLOATS, flushes=True),
    _define("sqrt", "r", on_tensors.sqrt, FLOATS, flushes=True),
    _define("ln", "r", on_tensors.ln, FLOATS, flushes=True),
    _define("log", "r", on_tensors.ln, FLOATS, "the same as `ln`", flushes=True),
    _define("log2", "r", _log2, FLOATS, flushes=True),
    _define("log10", "r", _log10, FLOATS, flushes=True),
    _define("add", "rr", on_tensors.add, f"{REALS} {_COMPLEX}"),
    _define("sub", "rr", on_tensors.sub, f"{REALS} {_COMPLEX}"),
    _define("mul", "rr", on_tensors.mul, f"{_MULTIPLIED} bf16 {_COMPLEX}"),
    _define("div", "rr", on_tensors.div, f"{_MULTIPLIED} {_COMPLEX}", flushes=True),
    _define("max", "rr", on_tensors.max_, REALS, "NaN if either is"),
    _define("min", "rr", on_tensors.min_, REALS, "NaN if either is"),
    _define("prelu", "rr", on_tensors.prelu, FLOATS, "`src0` where it is not negative, else `src0 * src1`"),
    _define("abs_sub", "rr", _abs_sub, f"i64 {FLOATS}", "`abs(src0 - src1)`"),
    _define("mul_add_dst", "rr", fused.mul_add_dst, f"{_MULTIPLIED} bf16", "`src0 * src1 + dst`, rounded once"),
    _define("mul_dst_add", "rr", fused.fused_mul_add, f"{FLOATS} bf16", "`dst * src0 + src1`, rounded once"),
    _define("adds", "rs", on_tensors.adds, f"{REALS} {_COMPLEX}"),
    _define("muls", "rs", on_tensors.muls, f"{_MULTIPLIED} {_COMPLEX}"),
    _define("maxs", "rs", on_tensors.maxs, REALS),
    _define("mins", "rs", on_tensors.mins, REALS),
    _define("leaky_relu", "rs", on_tensors.leaky_relu, FLOATS),
    _define("axpy", "rs", fused.axpy, f"{LONGS} {FLOATS}", "`src * scalar + dst`"),
    _define("bitwise_not", "r", on_tensors.bitwise_not, **_LOGIC),
    _define("bitwise_and", "rr", on_tensors.bitwise_and, **_LOGIC),
    _define("bitwise_or", "rr", on_tensors.bitwise_or, **_LOGIC),
    _define("bitwise_xor", "rr", _xor, **_LOGIC),
    _define("shift_left", "rr", on_tensors.shift_left, INTEGERS, "a signed type keeps its sign bit", shifts=True),
    _define("shift_lefts", "rs", on_tensors.shift_left, INTEGERS, "a signed type keeps its sign bit", shifts=True),
    _define("shift_right", "rr", _shift_right, INTEGERS, shifts=True),
    _define("shift_rights", "rs", _shift_right, INTEGERS, shifts=True),
)
_COMPARED, _CARRIED = types("compare", f"{BYTES} {_MULTIPLIED} bf16"), types("a sum with a carry", WORDS)
_LONG_PRODUCTS = types("mull", WORDS)


@dataclasses.dataclass(frozen=True)
class Relation:
    name: str

    def __call__(self, a: Any, b: Any, _: Unit) -> Any:
        return lanes.compare(self.name, a, b)


def _compared(unit: LaneUnit, dst: Any, src: Bits, other: Bits, mask: Any, mode: Any) -> Bits:
    masks(unit, dst=dst)
    unit.require(_COMPARED, src.dtype)
    name = member(unit, "cmp_mode", mode, CMPMODE).name.lower()
    holds = unit.map(Relation("eq" if name == "ne" else name), dtypes.int1, src, other)
    # Kernels find NaNs as the lanes that differ from themselves.
    holds = holds.replace(cells=holds.cells ^ 1) if name == "ne" else holds
    return as_mask(holds.where(lanes_on(unit, mask, src.count)))


@lane_instruction(support=[_COMPARED])
def compare(unit: LaneUnit, dst: Any, src0: Any, src1: Any, mask: Any, cmp_mode: CMPMODE = CMPMODE.EQ) -> Bits:
    """`Reg::Compare`: `dst` is a mask. With a NaN only `NE` holds."""
    registers(unit, src0=src0)
    alike(unit, src0=src0, src1=src1)
    return _compared(unit, dst, src0, src1, mask, cmp_mode)


@lane_instruction(support=[_COMPARED.named("compares")])
def compares(unit: LaneUnit, dst: Any, src: Any, scalar: Any, mask: Any, cmp_mode: CMPMODE = CMPMODE.EQ) -> Bits:
    """`Reg::Compares`: the same with a scalar."""
    registers(unit, src=src)
    return _compared(unit, dst, src, unit.number(scalar, src.dtype), mask, cmp_mode)


@lane_instruction()
def select(unit: LaneUnit, dst: Any, src0: Any, src1: Any, mask: Any) -> Bits:
    """`Reg::Select`: `src0` where the mask is on, and else `src1`. It takes masks too."""
    alike(unit, dst=dst, src0=src0, src1=src1)
    return src0.where(lanes_on(unit, mask, dst.count), src1)


def _long_product(a: Any, b: Any, _: Unit) -> Any:
    return lanes.multiply_long(a, b)


@lane_instruction(support=[_LONG_PRODUCTS])
def mull(unit: LaneUnit, dst0: Any, dst1: Any, src0: Any, src1: Any, mask: Any) -> tuple[Bits, ...]:
    """`Reg::Mull`: the low and the high word of each product."""
    unit.require(_LONG_PRODUCTS, dtype := alike(unit, dst0=dst0, dst1=dst1, src0=src0, src1=src1))
    return tuple(masked(unit, own, mask, dst0) for own in unit.map(_long_product, (dtype, dtype), src0, src1))


def _sum_and_carry(a: Any, b: Any, carried: Any, _: Unit) -> tuple[Any, Any]:
    total = a + b + carried
    return total, jnp.where(carried != 0, total <= a, total < a).astype(np.uint32)


def _carrying(name: str, doc: str, *, subtracts: bool) -> LaneInstruction:
    def form(
        unit: LaneUnit, carry: Any, dst: Any, src0: Any, src1: Any, carry_src: Any, mask: Any
    ) -> tuple[Bits, Bits]:
        masks(unit, carry=carry)
        unit.require(_CARRIED, alike(unit, dst=dst, src0=src0, src1=src1))
        a, b, one = src0.viewed(dtypes.uint32), src1.viewed(dtypes.uint32), unit.number(1, dtypes.uint32)
        if carry_src is None:
            carried = unit.number(int(subtracts), dtypes.uint32)
        else:
            carried = one.stretched(count=dst.count).where(lanes_on(unit, carry_src, dst.count))
        b = b.replace(cells=~b.cells) if subtracts else b
        total, over = (masked(unit, own, mask, a) for own in unit.map(_sum_and_carry, (a.dtype,) * 2, a, b, carried))
        return as_mask(Bits.of(over.cells, dtypes.int1).with_flaws(over.flaws)), total.viewed(dst.dtype)

    return LaneInstruction(form, name=name, doc=doc, support=[_CARRIED.named(name)])


add_c = _carrying("add_c", "`Reg::AddC`, or with None for `carry_src` the `Add` that gives a carry.", subtracts=False)
sub_c = _carrying("sub_c", "`Reg::SubC`, likewise. A carry means that nothing was borrowed.", subtracts=True)
