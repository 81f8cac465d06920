"""Transpose: one 16 by 16 matrix, or between NCHW and NHWC."""

from typing import Any

from jascend.isa.checks import HALFWORD
from jascend.isa.instruction import Instruction
from jascend.isa.operands import typed_operand
from jascend.isa.rearrange import tables
from jascend.isa.rearrange.maskless import require_dtype, require_whole
from jascend.isa.rearrange.params import TransposeParamsExt, TransposeType
from jascend.isa.vector.checks import Span, VectorChecks, common_dtype
from jascend.machine.access import Access, Description
from jascend.machine.patterns.lanes import Lanes
from jascend.machine.patterns.rows import Axis, Rows, nested
from jascend.machine.state import State
from jascend.machine.step import Step
from jascend.machine.tensor import Tensor, times
from jascend.support.errors import ContractError
from jascend.support.folding import Int, select
from jascend.target import chips, dtypes
from jascend.target.chips import BLOCK
from jascend.target.enums import PipeID

SIDE = 16
_LONGEST_AXIS = 4095


def _flip(step: Step, _: None) -> None:
    step.store(step.load().rearranged(lambda elements: elements.reshape(SIDE, SIDE, -1).swapaxes(0, 1)))


def _square(checks: VectorChecks, dst: Tensor, src: Tensor) -> State:
    count = SIDE * SIDE
    size = count * dst.dtype.sizeof()
    require_whole(checks, Span("dst", dst, size), source := Span("src", src, size))
    checks.apart(Span("dst", dst, select(dst.address == src.address, 0, size)), source)
    reads, writes = (Access("src", src, BLOCK),), (Access("dst", dst, BLOCK),)
    checks.execute(Description(PipeID.PIPE_V, Lanes(count, at_once=count), reads, writes, routine=_flip, most=count))
    return checks.state


def _scratch_needed(state: State, channels: Int, size: int, to_nhwc: bool) -> Int:
    if state.setup.chip.product is chips.INFERENCE:
        return 0
    return (channels + 2 if to_nhwc else 2 * channels + 1) * (2 * SIDE if size == 1 else SIDE) * BLOCK


def _channels(checks: VectorChecks, dst: Tensor, src: Tensor, tmp: Tensor, params: TransposeParamsExt) -> State:
    size, to_nhwc = dst.dtype.sizeof(), params.transpose_type == TransposeType.TRANSPOSE_NCHW2NHWC
    images, channels = (
        checks.field("n_size", params.n_size, HALFWORD),
        checks.field("c_size", params.c_size, _LONGEST_AXIS),
    )
    pixels = times(checks.field("h_size", params.h_size, HALFWORD), checks.field("w_size", params.w_size, HALFWORD))
    pixels = checks.field("h_size * w_size", pixels, _LONGEST_AXIS)
    image = channels * pixels * size
    total = times(images, image)
    checks.multiple("h_size * w_size", pixels, BLOCK // size, total > 0)

    needed = select(total > 0, _scratch_needed(checks.state, channels, size, to_nhwc), 0)
    target, source, scratch = Span("dst", dst, total), Span("src", src, total), Span("shared_tmp_buffer", tmp, needed)
    used = scratch._replace(size=checks.use_scratch(*scratch))
    require_whole(checks, target, source, used)
    checks.apart(target, source, scratch)
    checks.apart(scratch, source)

    # Each image of the source is a matrix whose columns are the rows of the result.
    rows, columns = (channels, pixels) if to_nhwc else (pixels, channels)
    read = Access("src", src, BLOCK, nested(Axis(rows, columns * size), Axis(columns, size), Axis(images, image)))
    write = Access("dst", dst, BLOCK, nested(Axis(rows, size), Axis(times(images, columns), rows * size)))
    checks.execute(Description(PipeID.PIPE_V, Rows.of(write.layout), (read,), (write,)))
    checks.spoil(*used)
    return checks.state


def _plain(state: State, dst: Any, src: Any) -> State:
    tables.TRANSPOSE.require(state.setup.chip, common_dtype(state, dst=dst, src=src))
    return _square(VectorChecks(state), dst, src)


def _extended(state: State, dst: Any, src: Any, shared_tmp_buffer: Any, params: TransposeParamsExt) -> State:
    chip, checks, dtype = state.setup.chip, VectorChecks(state), common_dtype(state, dst=dst, src=src)
    require_dtype(state, dtypes.uint8, shared_tmp_buffer=shared_tmp_buffer)
    typed_operand(state, "params", params, TransposeParamsExt)
    kind = typed_operand(state, "transpose_type", params.transpose_type, TransposeType)
    if kind in (TransposeType.TRANSPOSE_NCHW2NHWC, TransposeType.TRANSPOSE_NHWC2NCHW):
        tables.TRANSPOSE_CHANNELS.require(chip, dtype)
        return _channels(checks, dst, src, shared_tmp_buffer, params)
    if kind == TransposeType.TRANSPOSE_ND2ND_B16:
        tables.TRANSPOSE_SQUARE.require(chip, dtype)
        checks.field("h_size", params.h_size, SIDE, SIDE)
        checks.field("w_size", params.w_size, SIDE, SIDE)
        return _square(checks, dst, src)
    if kind != TransposeType.TRANSPOSE_TYPE_NONE:
        raise ContractError(
            f"transpose: no chip supports {kind.name}. "
            "Use TRANSPOSE_ND2ND_B16, TRANSPOSE_NCHW2NHWC or TRANSPOSE_NHWC2NCHW."
        )
    tables.TRANSPOSE_SQUARE.named("transpose with TransposeParamsExt").require(chip)
    return state


transpose = Instruction(
    _plain,
    _extended,
    name="transpose",
    doc="Ascend C `Transpose`: one 16 by 16 matrix, in place if need be, or between NCHW and NHWC.",
    support=[tables.TRANSPOSE, tables.TRANSPOSE_SQUARE, tables.TRANSPOSE_CHANNELS],
    on_vector_core=True,
)
