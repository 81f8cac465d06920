"""Duplicate and Copy, which change no bit."""

from typing import Any

import numpy as np

from jascend.isa.checks import BYTE
from jascend.isa.instruction import Count, Instruction, only_on
from jascend.isa.operands import scalar_operand
from jascend.isa.scalar import fetch
from jascend.isa.vector.calls import Call
from jascend.isa.vector.checks import VectorChecks, common_dtype
from jascend.isa.vector.forms import FirstN, Repeated, Stride, Tail, require_mask_form, strides_of, switch
from jascend.isa.vector.masks import bits_of, is_counting, mask_words
from jascend.isa.vector.params import CopyRepeatParams
from jascend.isa.vector.tables import ABSENT, WORDS, table
from jascend.machine.access import Access, Description
from jascend.machine.patterns.repeats import Repeats
from jascend.machine.patterns.rows import Axis, Rows, nested
from jascend.machine.state import State
from jascend.machine.tensor import Tensor, times
from jascend.support.errors import ContractError
from jascend.support.folding import Bool, Int, arrays_of, both, either, floor_div, maximum, negate, never, select
from jascend.target.chips import ASCEND_950, BLOCK, REPEAT, require_product
from jascend.target.dtypes import PACKED, uint8
from jascend.target.enums import PipeID

_SMALL = "i8 u8 e4m3 e5m2 e8m0 hif8 e2m1 e1m2 i64 u64"
_OLDER = "i16 u16 f16 i32 u32 f32"
_FILLS = table(WORDS, f"{_SMALL} c32 c64", edge=_OLDER, inference=_OLDER, kirin=f"i8 u8 {_OLDER}").named("duplicate")
_COPIES = table(WORDS, _SMALL, inference=ABSENT, training=ABSENT, kirin=_OLDER).named("copy")


def _fill(state: State, dst: Any, scalar: Any, tail: Tail) -> State:
    _FILLS.require(state.setup.chip, dtype := common_dtype(state, dst=dst))
    require_mask_form(state, tail, dtype)
    if isinstance(scalar, Tensor) and isinstance(tail, FirstN):
        require_product(state.setup.chip, "duplicate from a tensor", [ASCEND_950])
        common_dtype(state, dst=dst, src=scalar)
        state, scalar = fetch(state, PipeID.PIPE_V, Access("src", scalar, dtype.sizeof()))
    call = Call(state, tail, dtype)
    call.run((), (call.access("dst", dst, 0, written=True),), scalars=(scalar_operand(state, "scalar", scalar, dtype),))
    return call.end()


def _fill_first_n(state: State, dst: Any, scalar: Any, count: Count) -> State:
    return _fill(state, dst, scalar, FirstN(count))


def _fill_repeated(
    state: State,
    dst: Any,
    scalar: Any,
    mask: Any,
    repeat_times: Count,
    dst_block_stride: Any,
    dst_repeat_stride: Any,
    is_set_mask: Any = True,
) -> State:
    strides = Stride("dst_block_stride", dst_block_stride), Stride("dst_repeat_stride", dst_repeat_stride, BYTE)
    return _fill(state, dst, scalar, Repeated(mask, repeat_times, [strides], switch(state, "is_set_mask", is_set_mask)))


duplicate = Instruction(
    _fill_first_n,
    _fill_repeated,
    name="duplicate",
    doc="Ascend C `Duplicate`: fill with a scalar, or on the 950 with the first element of a tensor.",
    support=[_FILLS],
    on_vector_core=True,
)


@only_on(ASCEND_950)
def _copy_first_n(state: State, dst: Any, src: Any, count: Count) -> State:
    _COPIES.require(state.setup.chip, dtype := common_dtype(state, dst=dst, src=src))
    call = Call(state, FirstN(count), dtype)
    call.run((call.access("src", src),), (call.access("dst", dst),))
    return call.end()


def _copy_repeated(
    state: State,
    dst: Any,
    src: Any,
    mask: Any,
    repeat_time: Count,
    repeat_params: CopyRepeatParams,
    is_set_mask: Any = True,
) -> State:
    _COPIES.require(state.setup.chip, dtype := common_dtype(state, dst=dst, src=src))
    strides, counting = strides_of(state, repeat_params, CopyRepeatParams), is_counting(state)
    tail = Repeated(mask, repeat_time, strides, switch(state, "is_set_mask", is_set_mask))
    if dtype.sizeof() == 1 and not tail.is_set_mask:
        raise ContractError(f"copy: the mask register cannot hold the {REPEAT} lanes of {dtype}. Pass the mask.")
    call = Call(state, tail, dtype) if dtype.sizeof() > 1 else _ByteCopy(state, tail, dtype)
    if dtype in PACKED:
        dst, src = dst.reinterpret_cast(uint8), src.reinterpret_cast(uint8)
    target, source = call.access("dst", dst, 0, written=True), call.access("src", src, 1)
    call.run((source,), (target,), when=negate(counting))
    if not never(counting):
        # Other instructions ignore the number of repeats in counter mode, so `Call` has not checked it there.
        repeats = select(counting, call.field("repeat_time", repeat_time.value, BYTE, when=counting), 0)
        call.refuse_aliased(target, source, _counted_rows_alias(source, target, call.repeats.count, repeats))
        _copy_counted(call, source, target, call.repeats.count, repeats)
    return call.end()


class _ByteCopy(Call):
    """A repeat of bytes has twice the lanes that the mask register holds, so their mask comes from the argument."""

    def _masked_lanes(self, tail: Repeated, element_size: int) -> tuple[Repeats, int]:
        counting, repeats = is_counting(self.state), self.field("repeat_time", tail.repeats.value, BYTE)
        words = mask_words(self, tail.mask, REPEAT, counting, REPEAT // 32)
        total = self.field("the element count in counter mode", words[0], self.state.setup.chip.ub_size, when=counting)
        return Repeats(select(counting, total, repeats * REPEAT), bits_of(words, REPEAT) | counting), BYTE * REPEAT


def _counted_rows_alias(source: Access, target: Access, count: Int, repeats: Int) -> Bool:
    """Whether a repeat of adjacent blocks meets its own source out of step, or reads what an earlier one wrote."""
    length, ours, theirs = count * target.element_size, target.layout, source.layout
    is_dense = either(length <= BLOCK, both(ours.run_stride == BLOCK, theirs.run_stride == BLOCK))
    number, step = np.arange(BYTE, dtype=np.int32), ours.repeat_stride
    start = source.tensor.address - target.tensor.address + number * theirs.repeat_stride
    xp, shift = arrays_of(start, length, step), start - number * step
    latest = xp.minimum((start + length - 1) // maximum(step, 1), number - 1)
    clashes = (shift != 0) & (abs(shift) < length) | (latest >= 0) & (latest * step + length > start)
    return both(is_dense, length > 0, (clashes & (number < repeats)).any())


def _copy_counted(checks: VectorChecks, source: Access, target: Access, count: Int, repeats: Int) -> None:
    """In counter mode each repeat moves `count` elements: so many whole blocks, and then a part of one."""
    size = target.element_size
    blocks, rest = floor_div(count, BLOCK // size), count & (BLOCK // size - 1)
    for length, first, number in ((BLOCK // size, 0, blocks), (rest, blocks, 1)):
        read, write = (
            access.replace(
                tensor=access.tensor.advanced(times(first, access.layout.run_stride)),
                layout=nested(
                    Axis(length, size, is_dense=True),
                    Axis(number, access.layout.run_stride),
                    Axis(repeats, access.layout.repeat_stride),
                ),
            )
            for access in (source, target)
        )
        checks.execute(Description(PipeID.PIPE_V, Rows.of(write.layout), (read,), (write,)))


copy = Instruction(
    _copy_repeated,
    _copy_first_n,
    name="copy",
    doc="Ascend C `Copy`: move masked lanes within UB. In counter mode the mask counts the elements of each repeat.",
    support=[_COPIES],
    on_vector_core=True,
)
