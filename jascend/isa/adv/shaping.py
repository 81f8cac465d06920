"""Broadcasting and padding, which move elements and change none."""

import dataclasses
import functools
from typing import Any

import chex

from jascend.diagnostics.rules import Rule
from jascend.isa.adv import matrix_scratch
from jascend.isa.adv.calls import NOT_ON_OLDER, library_function, shape_operand
from jascend.isa.adv.lookups import Elements, Lookup, look_up
from jascend.isa.adv.params import PadParams, UnPadParams, tiling_operand
from jascend.isa.adv.rows import RowCall
from jascend.isa.adv.scratch import Use, in_blocks
from jascend.isa.operands import constant_operand, scalar_operand, typed_operand
from jascend.isa.vector.checks import common_dtype
from jascend.isa.vector.forms import switch
from jascend.isa.vector.tables import ABSENT, table
from jascend.machine.state import State
from jascend.machine.tensor import times
from jascend.support.errors import ContractError, expect
from jascend.support.folding import both, divide_with_remainder, maximum, select, typed
from jascend.target.chips import BLOCK, INFERENCE
from jascend.target.dtypes import DataType

_BROADCAST = table("i8 u8 i16 u16 f16 bf16 i32 u32 f32", "i64 u64", **NOT_ON_OLDER).named("broadcast")
_PAD, _UNPAD = (table("i16 u16 f16 i32 u32 f32", kirin=ABSENT, **NOT_ON_OLDER).named(name) for name in ("pad", "unpad"))
_DOES_NOT_STRETCH = Rule(
    "out-of-range",
    "{op}: axis {axis} has {0} elements in src and {1} in dst, so src must have {wanted}. The call was dropped.",
)


@dataclasses.dataclass(frozen=True)
class _Stretch(Lookup):
    def fill(self, elements: Elements, *scalars: Any) -> None:
        index, rest = elements.row, elements.column
        for extent, stride in zip(*scalars, strict=True):
            rest, place = divide_with_remainder(rest, extent)
            index = index + place * stride
        elements.step.store(elements.load(0, index))


@library_function([_BROADCAST])
def broadcast(
    state: State,
    dst: Any,
    src: Any,
    dst_shape: Any,
    src_shape: Any,
    temp_buffer: Any = None,
    is_reuse_source: Any = False,
    *,
    axis: Any = None,
) -> State:
    """Ascend C `Broadcast`: stretch the axes of `src_shape` that are 1. All but the 950 take at most two axes."""
    chip, call = state.setup.chip, RowCall(state)
    _BROADCAST.require(chip, dtype := common_dtype(state, dst=dst, src=src))
    switch(state, "is_reuse_source", is_reuse_source)
    ranks = range(1, 10 if chip.is_950 else 3)
    wanted, given = (
        [call.extent(f"{name}[{place}]", own) for place, own in enumerate(shape_operand(state, name, shape, ranks))]
        for name, shape in (("dst_shape", dst_shape), ("src_shape", src_shape))
    )
    expect(chex.assert_equal, len(wanted), len(given), otherwise="broadcast: the shapes must have as many axes.")
    if axis is not None and constant_operand(state, "axis", axis) not in range(len(given)):
        raise ContractError(f"broadcast: axis is {axis}, but the shapes have {len(given)} axes.")
    total, present = (functools.reduce(times, shape) for shape in (wanted, given))
    strides, stride, is_general = list[Any](), 1, both(present != total, present != 1)
    for place in reversed(range(len(given))):
        stretches = given[place] != wanted[place]
        call.refuse(
            _DOES_NOT_STRETCH,
            both(stretches, given[place] != 1),
            given[place],
            wanted[place],
            axis=place,
            wanted="1 or as many",
        )
        if axis not in (None, place):
            call.refuse(
                _DOES_NOT_STRETCH,
                both(stretches, is_general),
                given[place],
                wanted[place],
                axis=place,
                wanted="as many",
            )
        strides, stride = [*strides, select(stretches, 0, stride)], times(stride, given[place])
    if len(given) == 2 and not chip.is_950:
        call.multiple(
            "src_shape[1], where rows are repeated,", given[1], BLOCK // dtype.sizeof(), both(is_general, given[0] == 1)
        )
        if chip.product is INFERENCE:
            call.multiple("src_shape[0]", given[0], BLOCK // dtype.sizeof(), both(is_general, given[1] == 1))
    target, source = call.span("dst", dst, 1, total), call.span("src", src, 1, present)
    # Where rows are repeated, the first stays as it is.
    call.apart_or_surviving(target, source, both(not chip.is_950, given[-1] == wanted[-1]))
    sizes = matrix_scratch.broadcast(Use(chip.product, dtype.sizeof()), tuple(given), tuple(wanted))
    used = call.take_scratch(temp_buffer, sizes, (target, source))
    extents = tuple(maximum(own, 1) for own in reversed(wanted))
    look_up(call, _Stretch(), target, (1, total), [source], typed(extents), typed(tuple(strides)))
    return call.end(used, when=total > 0)


@dataclasses.dataclass(frozen=True)
class _Widen(Lookup):
    dtype: DataType

    def fill(self, elements: Elements, *scalars: Any) -> None:
        (pitch, start, end, padded), value, step = *scalars, elements.step
        is_data = (elements.column >= start) & (elements.column < end)
        data = elements.load(0, elements.row * pitch + elements.column - start, is_data)
        padding = step.pack(value, self.dtype, step.live.size)
        step.store(data.where(is_data, padding.where(elements.column < padded, step.undefined(padding))))


@library_function([_PAD])
def pad(state: State, dst: Any, src: Any, params: PadParams, tiling: Any, temp_buffer: Any = None) -> State:
    """Ascend C `Pad`: widen each row to whole blocks. Rows that already are lose their last `right_pad`."""
    _PAD.require(state.setup.chip, dtype := common_dtype(state, dst=dst, src=src))
    typed_operand(state, "params", params, PadParams, "an asc.adv.PadParams")
    call, fields, size = RowCall(state), tiling_operand(state, tiling, "PadTiling"), dtype.sizeof()
    rows, columns = call.extent("src_height", fields["src_height"]), call.extent("src_width", fields["src_width"], 1)
    left, right = (call.field(name, vars(params)[name], BLOCK // size - 1) for name in ("left_pad", "right_pad"))
    width = in_blocks(columns * size) // size
    kept = select(width == columns, columns - right, columns)
    call.extent("the width in whole blocks, which must hold the padding,", width, left + kept + right)
    target, source = call.span("dst", dst, rows, width), call.span("src", src, rows, columns)
    call.apart(target, source._replace(size=select(both(width == columns, dst.address == src.address), 0, source.size)))
    most, least = matrix_scratch.pad(call.fitting(rows, columns), columns)
    used = call.take_scratch(temp_buffer, (most, select(width == columns, 0, least)), (target, source))
    bounds, value = (
        (columns, left, left + kept, left + kept + right),
        scalar_operand(state, "pad_value", params.pad_value, dtype),
    )
    look_up(call, _Widen(dtype), target, (rows, width), [source], typed(bounds), value)
    return call.end(used, when=both(target.size > 0, width != columns))


@dataclasses.dataclass(frozen=True)
class _Narrow(Lookup):
    def fill(self, elements: Elements, *scalars: Any) -> None:
        elements.step.store(elements.load(0, elements.row * scalars[0][0] + elements.column))


@library_function([_UNPAD])
def unpad(state: State, dst: Any, src: Any, params: UnPadParams, tiling: Any, temp_buffer: Any = None) -> State:
    """Ascend C `UnPad`: leave out the last `right_pad` elements of each row. The vendor has no `left_pad` yet."""
    _UNPAD.require(state.setup.chip, dtype := common_dtype(state, dst=dst, src=src))
    typed_operand(state, "params", params, UnPadParams, "an asc.adv.UnPadParams")
    call, fields, per_block = RowCall(state), tiling_operand(state, tiling, "UnPadTiling"), BLOCK // dtype.sizeof()
    rows, columns = call.extent("src_height", fields["src_height"]), call.extent("src_width", fields["src_width"], 1)
    call.multiple("src_width", columns, per_block)
    call.field("left_pad", params.left_pad, 0)
    width = maximum(columns - call.field("right_pad", params.right_pad, per_block - 1, 1), 0)
    target, source = call.span("dst", dst, rows, width), call.span("src", src, rows, columns)
    call.coincide_or_apart(target, source)
    sizes = matrix_scratch.unpad(call.fitting(rows, columns), columns, state.setup.chip.product)
    used = call.take_scratch(temp_buffer, sizes, (target, source))
    look_up(call, _Narrow(), target, (rows, width), [source], typed((columns,)))
    return call.end(used, when=target.size > 0)
