"""Copies between slices of two arrays of up to eight axes."""

from collections.abc import Sequence
from typing import Any

import chex

from jascend.diagnostics.rules import Rule
from jascend.isa.checks import Checks
from jascend.isa.dma.blocks import MOST_BLOCKS, MOST_BURSTS
from jascend.isa.dma.params import SliceInfo
from jascend.isa.dma.routes import Route
from jascend.isa.operands import constant_operand, name_of, typed_operand
from jascend.machine.patterns.rows import Axes, Axis, volume
from jascend.machine.state import State
from jascend.machine.tensor import FAR, Tensor, plus, times, whole
from jascend.support.errors import expect
from jascend.support.folding import Int, divide, select
from jascend.target.chips import BLOCK

_MOST_AXES, _MOST_ROWS, _LONGEST = 8, 1536, 2**32 - 1
_DROPPED = " The call was dropped."
_OUTSIDE_SHAPE = Rule(
    "out-of-range",
    "{op}: axis {axis} of {role} goes from {0} to {1}, but needs start_index < end_index < shape_value, which is {2}."
    + _DROPPED,
)
_RAGGED = Rule(
    "out-of-range",
    "{op}: the {0} elements on axis 0 of {role} are not a whole number of bursts of {1} with gaps of {2}." + _DROPPED,
)
_UNEQUAL = Rule("out-of-range", "{op}: dst and src must have the same {what}, but have {0} and {1}." + _DROPPED)


def copy_slices(state: State, route: Route, dst_list: Any, src_list: Any, dim_value: Any) -> State:
    rank = constant_operand(state, "dim_value", dim_value)
    for name, axes in (("slice_list1", dst_list), ("slice_list2", src_list)):
        wrong = f"{name_of(state)}: {name} must list dim_value={rank} SliceInfo, 1 to {_MOST_AXES}."
        listed = len(axes) if isinstance(axes, list | tuple) else 0
        expect(chex.assert_scalar_in, rank, 1, min(_MOST_AXES, listed), otherwise=wrong)
        for axis in axes:
            typed_operand(state, f"each item of {name}", axis, SliceInfo)
    checks, from_tensors = Checks(state), whole(src_list[0].shape_value, "shape_value") == 0

    def shape(tensor: Tensor, axes: Sequence[SliceInfo]) -> list[Int]:
        own = [whole(extent, "A shape") for extent in (*tensor.shape, *[0] * rank)[:rank]]
        return [select(from_tensors, a, whole(b.shape_value, "shape_value")) for a, b in zip(own, axes, strict=False)]

    dst_start, dst_length, dst = _picked(checks, "dst", route.dst, dst_list, shape(route.dst, dst_list))
    src_start, length, src = _picked(checks, "src", route.src, src_list, shape(route.src, src_list))
    rows = volume(dst[1:]), volume(src[1:])
    checks.refuse(_UNEQUAL, dst_length != length, dst_length // BLOCK, length // BLOCK, what="burst_len")
    checks.refuse(_UNEQUAL, rows[0] != rows[1], *rows, what="number of rows")
    checks.field("the number of rows", rows[1], _MOST_ROWS)
    checks.field("the number of bursts in a row", src[0].size, MOST_BURSTS)
    dst = (dst[0].replace(size=src[0].size), *dst[1:])
    route = route.advanced(dst_start, src_start).opened(checks, True)
    route.check_apart(checks, length, dst)
    route.send(checks, length, dst, src)
    return checks.state


def _or_default(value: Any, default: int) -> Any:
    return default if value is None else value


def _picked(
    checks: Checks, role: str, tensor: Tensor, slices: Sequence[SliceInfo], shape: Sequence[Int]
) -> tuple[Int, Int, Axes]:
    """The byte at which a slice begins, the bytes in each of its bursts, and the axes of those."""
    size = tensor.dtype.sizeof()
    offset, pitch, length, axes = 0, size, 0, []
    for number, (info, extent) in enumerate(zip(slices, shape, strict=False)):
        place = f"of axis {number} of {role}"
        start = checks.field(f"start_index {place}", info.start_index, _LONGEST)
        end = checks.field(f"end_index {place}", _or_default(info.end_index, 0), _LONGEST)
        gap = checks.field(f"stride {place}", info.stride, _LONGEST)
        blocks = whole(_or_default(info.burst_len, 0), "burst_len")
        end, blocks = select(end == 0, BLOCK - 1, end), select(blocks == 0, BLOCK, blocks)
        blocks = checks.field(f"burst_len {place}", blocks, 1 if number else MOST_BLOCKS, 1)
        checks.refuse(_OUTSIDE_SHAPE, (start >= end) | (end >= extent), start, end, extent, axis=number, role=role)
        width = 1 if number else blocks * (BLOCK // size)
        covered = select(start < end, end - start + 1 + gap, 0)
        picks = divide(covered, width + gap)
        if number == 0:
            length = blocks * BLOCK
            checks.refuse(_RAGGED, picks * (width + gap) != covered, end - start + 1, width, gap, role=role)
        axes.append(Axis(picks, times(width + gap, pitch)))
        if tensor.is_local:
            name = f"the distance in bytes between the picks {place}"
            checks.multiple(name, axes[-1].stride, BLOCK, (picks > 1) & (axes[-1].stride < FAR) | (number == 0))
        offset, pitch = plus(offset, times(start, pitch)), times(pitch, select(extent > 0, extent, 0))
    return offset, length, tuple(axes)
