"""Choosing elements by a mask whose rows may be longer than theirs."""

import dataclasses
from typing import Any

import jax.numpy as jnp
import numpy as np

from jascend.isa.adv import matrix_scratch
from jascend.isa.adv.calls import NOT_ON_KIRIN, as_type, library_function
from jascend.isa.adv.lookups import Elements, Lookup, look_up
from jascend.isa.adv.params import DropOutShapeInfo, SelectWithBytesMaskShapeInfo
from jascend.isa.adv.rows import RowCall
from jascend.isa.operands import constant_operand, scalar_operand, typed_operand
from jascend.isa.vector.checks import common_dtype
from jascend.isa.vector.forms import switch
from jascend.isa.vector.tables import ABSENT, FLOATS, table
from jascend.isa.vector.unit import Unit
from jascend.machine.state import State
from jascend.machine.tensor import Tensor
from jascend.numerics import arithmetic, gradual
from jascend.support import folding
from jascend.support.errors import ContractError
from jascend.support.folding import Int, both, ceil_div, typed
from jascend.target import dtypes
from jascend.target.chips import A2, A3, BLOCK
from jascend.target.dtypes import DataType

_DROP_OUT = table(FLOATS, "bf16", edge=ABSENT, training=ABSENT).named("drop_out")
_SELECT = NOT_ON_KIRIN.named("select")
_MASKS = table("i8 u8 i16 u16 i32 u32", edge=ABSENT, training=ABSENT, kirin=ABSENT).named("the mask of select")
_FIRST_BIT_MODE = 3


def _extents(call: RowCall, info: Any, kind: type) -> tuple[Int, ...]:
    typed_operand(call.state, "info", info, kind, f"an asc.adv.{kind.__name__}")
    return tuple(call.extent(name, value, 1) for name, value in vars(info).items())


@dataclasses.dataclass(frozen=True)
class _Drop(Lookup):
    dtype: DataType

    def fill(self, elements: Elements, *scalars: Any) -> None:
        (columns, pitch, in_bits), unit, keep_prob = scalars
        byte = elements.read(1, elements.row * pitch + jnp.where(in_bits, elements.column >> 3, elements.column))
        is_kept = byte.astype(np.int32) >> (elements.column & 7) & 1 == 1
        x, step = elements.read(0, elements.row * columns + elements.column), elements.step
        step.write(step.apply(self._lanes, unit, x, byte.astype(x.dtype), keep_prob, in_bits, is_kept))

    def _lanes(self, unit: Unit, x: Any, factor: Any, keep_prob: Any, in_bits: Any, is_kept: Any) -> Any:
        kept = jnp.where(in_bits, jnp.where(is_kept, x, 0), unit.rounded(gradual.multiply(x, factor)))
        scale = unit.rounded(as_type(unit, arithmetic.divide(jnp.ones_like(keep_prob), keep_prob), self.dtype))
        return unit.clamped(gradual.multiply(kept, scale))


@library_function([_DROP_OUT])
def drop_out(
    state: State,
    dst: Any,
    src: Any,
    mask: Any,
    keep_prob: Any,
    info: DropOutShapeInfo,
    temp_buffer: Any = None,
    is_init_bit_mode: Any = False,
    drop_out_mode: Any = 0,
) -> State:
    """Ascend C `DropOut`: `src * mask / keep_prob`. A mask with shorter rows than src has a bit for each element."""
    chip, call = state.setup.chip, RowCall(state)
    _DROP_OUT.require(chip, dtype := common_dtype(state, dst=dst, src=src))
    switch(state, "is_init_bit_mode", is_init_bit_mode)
    if common_dtype(state, mask=mask) != dtypes.uint8 or (
        mode := constant_operand(state, "drop_out_mode", drop_out_mode)
    ) not in range(5):
        raise ContractError("drop_out: mask must be a tensor of uint8, and drop_out_mode from 0 to 4.")
    rows, columns, pitch = _extents(call, info, DropOutShapeInfo)
    in_bits = mode >= _FIRST_BIT_MODE if mode else pitch < columns
    call.extent("mask_last_axis", pitch, folding.select(in_bits, ceil_div(columns, 8), columns))
    target, source = (call.span(role, tensor, rows, columns) for role, tensor in (("dst", dst), ("src", src)))
    flags = call.span("mask", mask, rows, pitch)
    call.coincide_or_apart(target, source)
    call.apart(target, flags)
    if chip.product in (A2, A3):
        call.use_hidden_scratch(in_bits)
    used = call.take_scratch(
        temp_buffer, matrix_scratch.drop_out(call.fitting(rows, columns) * columns), (target, source, flags)
    )
    scalars = (
        typed((columns, pitch, in_bits)),
        Unit.of(state),
        scalar_operand(state, "keep_prob", keep_prob, dtypes.float32),
    )
    look_up(call, _Drop(dtype), target, (rows, columns), [source, flags], *scalars)
    return call.end(used)


@dataclasses.dataclass(frozen=True)
class _Choose(Lookup):
    dtype: DataType
    is_tensor_first: bool

    def fill(self, elements: Elements, *scalars: Any) -> None:
        (columns, pitch), number = scalars
        takes_first, step = elements.read(1, elements.row * pitch + elements.column) == 0, elements.step
        data = elements.load(0, elements.row * columns + elements.column)
        step.store(data.where(takes_first == self.is_tensor_first, step.pack(number, self.dtype, step.live.size)))


@library_function([_SELECT, _MASKS])
def select(
    state: State,
    dst: Any,
    src0: Any,
    src1: Any,
    mask: Any,
    info: SelectWithBytesMaskShapeInfo,
    temp_buffer: Any = None,
    is_reuse_mask: Any = True,
) -> State:
    """Ascend C `Select` of the high-level API: `src0` where an element of `mask` is zero. One source is a number."""
    chip, call, is_tensor_first = state.setup.chip, RowCall(state), isinstance(src0, Tensor)
    (role, src), number = (("src0", src0), ("src1", src1))[:: 1 if is_tensor_first else -1]
    _SELECT.require(chip, dtype := common_dtype(state, dst=dst, **{role: src}))
    _MASKS.require(chip, common_dtype(state, mask=mask))
    (rows, columns, pitch), reuses = (
        _extents(call, info, SelectWithBytesMaskShapeInfo),
        switch(state, "is_reuse_mask", is_reuse_mask),
    )
    call.extent("mask_last_axis", pitch, columns)
    call.multiple("src_last_axis", columns, BLOCK // dtype.sizeof())
    call.multiple("mask_last_axis", pitch, max(BLOCK // mask.dtype.sizeof(), 16))
    target, source, flags = (
        call.span("dst", dst, rows, columns),
        call.span(role, src, rows, columns),
        call.span("mask", mask, rows, pitch),
    )
    call.coincide_or_apart(target, source)
    call.apart(target, flags)
    if chip.product in (A2, A3):
        call.use_hidden_scratch()
    sizes = matrix_scratch.select(
        call.fitting(rows, columns) * columns, both(pitch != columns, not reuses), mask.dtype.sizeof()
    )
    used = call.take_scratch(temp_buffer, sizes, (target, source, flags))
    scalars = typed((columns, pitch)), scalar_operand(state, *number, dtype)
    look_up(call, _Choose(dtype, is_tensor_first), target, (rows, columns), [source, flags], *scalars)
    call.spoil(*flags, both(pitch != columns, reuses))
    return call.end(used)
