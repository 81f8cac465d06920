"""The copies that bring a feature map to the cube. As on the chip, only the first image of a batch moves."""

from typing import Any

from jascend.isa.checks import HALFWORD, Checks
from jascend.isa.cube import patches
from jascend.isa.cube.moves import copy_matrices, require_apart
from jascend.isa.operands import typed_operand
from jascend.isa.te.loads import ACROSS, require_dtype
from jascend.isa.te.operands import LaidOut, matrix_of
from jascend.isa.te.params import Img2ColParams
from jascend.machine.layouts import LayoutPattern, c0_of
from jascend.machine.patterns.matrices import SIDE, Matrices, round_up
from jascend.machine.state import State
from jascend.machine.tensor import FAR, times
from jascend.support.folding import Int, both, ceil_div
from jascend.target.enums import PipeID

_INTO_L1 = ACROSS.named("te's copy of an image from GM to L1")


def is_image(tensor: LaidOut) -> bool:
    return bool(tensor.layout._pattern and tensor.layout._pattern.image_axes)


def _figures(checks: Checks, role: str, tensor: LaidOut, patterns: str) -> tuple[list[Int], list[Int]]:
    """The extents and the strides of one image."""
    matrix_of(checks.state, role, tensor, patterns)
    return (
        [checks.field(f"an extent of {role}", own, FAR) for own in tensor.layout.shape()[1:]],
        [checks.field(f"a stride of {role}", own, FAR) for own in tensor.layout.stride()[1:]],
    )


def into_l1(checks: Checks, dst: LaidOut, src: LaidOut) -> None:
    """The source's shape says how much moves, or the destination's if both are NC1HWC0."""
    (planes, height, width, _), (plane_pitch, row_pitch, *_) = _figures(checks, "dst", dst, "NC1HWC0")
    shape, stride = _figures(checks, "src", src, "NCHW NHWC NC1HWC0")
    require_dtype(checks, _INTO_L1, dst, src)
    c0, pattern = c0_of(dst.dtype), src.layout._pattern
    if pattern is LayoutPattern.NC1HWC0:
        write = Matrices.nd(height, row_pitch, row_pitch).repeated(planes, plane_pitch)
        read = Matrices.nd(height, row_pitch, stride[1]).repeated(planes, stride[0])
    else:
        if pattern is LayoutPattern.NHWC:
            read = Matrices.nd(shape[1], shape[2], stride[1]).repeated(shape[0], stride[0])
        else:
            read = Matrices.nd(shape[0], shape[2], stride[0]).transposed.repeated(shape[1], stride[1])
        write = Matrices.nz(read.rows.size, round_up(read.columns.size, c0), c0, times(height, width))
        write = write.repeated(read.count, times(width, c0))
    require_apart(checks, dst.view, write)
    copy_matrices(checks, PipeID.PIPE_MTE2, dst.view, write, src.view, read, zero_fill=True)


def into_l0a(state: State, dst: LaidOut, src: LaidOut, params: Any) -> State:
    """The library sets the registers of `load_data` from the image's shape and from `params`."""
    checks = Checks(state)
    matrix_of(state, "dst", dst, "NZ")
    (planes, height, width, c0), _ = _figures(checks, "src", src, "NC1HWC0")
    fields = dict(vars(typed_operand(state, "params", params, Img2ColParams, "te.Img2ColParams")))
    fields |= {"en_transpose": fields.pop("transpose"), "l1_h": height, "l1_w": width}
    strips_apart = ceil_div(checks.field("m_extension", params.m_extension, HALFWORD), SIDE)
    repeat = patches.LoadDataRepeatParamWithStride(dst_stride=strips_apart)
    load = patches.LoadData3DParamsV2(channel_size=times(planes, c0), **fields)
    state = patches.set_load_data_repeat_with_stride.forms[0](checks.state, repeat)
    state = state.replace(active=both(state.active, checks.legal))
    return patches.load_patches(state, dst.view, src.view, load, has_stride=True).replace(active=checks.state.active)
