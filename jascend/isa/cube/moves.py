"""Copies between any two memories, which change no bit. Sizes and strides count elements, and may be traced.

Each function checks alignment and bounds, and does nothing once `checks` has refused the call.
"""

from collections.abc import Sequence
from typing import Any

import chex
import numpy as np

from jascend.diagnostics.rules import Rule
from jascend.isa.checks import Checks
from jascend.isa.dma.routes import ROWS_COLLIDE, refuse_far_too_much
from jascend.isa.execution import execute
from jascend.isa.operands import name_of, scalar_operand, tensor_operand
from jascend.machine.access import Access, Description
from jascend.machine.patterns.matrices import SIDE, Box, Matrices, Way, laid_out
from jascend.machine.patterns.rows import Axes, Rows, nested
from jascend.machine.patterns.tiles import Boxed, Tiles
from jascend.machine.state import State
from jascend.machine.tensor import LARGEST_ARGUMENT, Tensor, times
from jascend.sanitizer.row_overlap import surely_collide
from jascend.support.errors import ContractError, expect
from jascend.support.folding import Bool, Int, both, floor_div, surely
from jascend.target.chips import ALIGNMENTS, BLOCK
from jascend.target.dtypes import DataType, uint8
from jascend.target.enums import PipeID

_ROWS_AT_ONCE = 128
_OVER_CAPACITY = Rule(
    "out-of-bounds", "{op}: {role} needs {0} bytes of {memory}, which has {size}. The call was dropped. Split it."
)
_TOO_FAR = Rule(
    "out-of-bounds", "{op}: the strides of {role} span over {limit} bytes, which no memory has. The call was dropped."
)


def operand_in(state: State, role: str, value: Any, *places: str) -> Tensor:
    """Checks that an operand is a tensor in one of these memories, of which "GM" is any argument."""
    tensor = tensor_operand(state, role, value)
    if tensor.place not in places:
        raise ContractError(f"{name_of(state)}: {role} must be in {' or '.join(places)}, but is in {tensor.place}.")
    return tensor


def common_dtype(state: State, dst: Tensor, src: Tensor) -> DataType:
    advice = "Give both one dtype, or use reinterpret_cast."
    mismatch = f"{name_of(state)}: dst is {dst.dtype} but src is {src.dtype}. {advice}"
    expect(chex.assert_equal, dst.dtype, src.dtype, otherwise=mismatch)
    return dst.dtype


def access_to(role: str, tensor: Tensor, layout: Any = None) -> Access:
    """A local operand is aligned as its memory demands, and one in GM may start at any byte."""
    return Access(role, tensor, ALIGNMENTS.get(tensor.memory, 1), layout)


def carry_out(checks: Checks, description: Description, when: Bool = True) -> None:
    for access in description.accesses if isinstance(description.pattern, Boxed) else ():
        is_too_far = both(when, description.pattern.busy, access.layout.extent > LARGEST_ARGUMENT)
        checks.refuse(_TOO_FAR, is_too_far, role=access.role, limit=LARGEST_ARGUMENT)
    checks.state = execute(checks.state, description, both(checks.legal, when))[0]


def require_capacity(checks: Checks, role: str, tensor: Tensor, elements: Int, when: Bool = True) -> None:
    """Refuses an operand that is larger than its whole memory."""
    needed, size = times(elements, tensor.dtype.sizeof()), checks.state.setup.sizes[tensor.memory]
    checks.refuse(_OVER_CAPACITY, both(when, needed > size), needed, role=role, memory=tensor.memory, size=size)


def require_apart(checks: Checks, dst: Tensor, layout: Matrices) -> None:
    """Refuses a destination whose elements must land on one another."""
    size = dst.dtype.sizeof()
    layout = _dense_along_rows(layout, layout)
    (run, *axes), batch = layout.columns.whole_groups(size), Way(layout.count, layout.stride)
    axes += [*layout.rows.whole_groups(size), *batch.whole_groups(size)]
    collide, total, span = surely_collide([axis for axis in axes if not surely(axis.size == 1)], run.size * size)
    checks.refuse(ROWS_COLLIDE, both(layout.is_occupied, collide), total, span)


def _dense_along_rows(layout: Matrices, target: Matrices) -> Matrices:
    """Turns every operand of a copy alike, so that neighbours in a row of the target adjoin if any do."""
    return layout.transposed if surely(target.rows.step == 1) and not surely(target.columns.step == 1) else layout


def tiled(
    pipe: PipeID, write: Access, reads: Sequence[Access], box: Box | None = None, *, is_padded: bool = False
) -> Description:
    """A move between accesses that are laid out as `Matrices`, with windows that suit the destination."""
    target, *sources = (_dense_along_rows(access.layout, write.layout) for access in (write, *reads))
    groups = (layout.columns.group for layout in (target, *sources) if surely(layout.columns.step == 1))
    box = box or Box(1, _ROWS_AT_ONCE, next(filter(None, groups), max(BLOCK // write.element_size, SIDE)))
    write, *reads = (
        laid_out(access, layout, box) for access, layout in zip((write, *reads), (target, *sources), strict=True)
    )
    return Description(pipe, Tiles(target.sizes, box, is_padded), tuple(reads), (write,))


def copy_matrices(
    checks: Checks,
    pipe: PipeID,
    dst: Tensor,
    dst_layout: Matrices,
    src: Tensor,
    src_layout: Matrices,
    *,
    zero_fill: bool = False,
    box: Box | None = None,
    when: Bool = True,
) -> None:
    """`dst[t, r, c] = src[t, r, c]`, each side through its own layout. This is the fast way to move fractals.

    With `zero_fill` the destination may have more rows or columns than the source, and those get zeros.
    """
    write, read = access_to("dst", dst, dst_layout), access_to("src", src, src_layout)
    description = tiled(pipe, write, [read], box, is_padded=zero_fill)
    refuse_far_too_much(checks, dst, dst_layout.volume)
    carry_out(checks, description.replace(scalars=_zero(checks, dst)) if zero_fill else description, when)


def copy_rows(checks: Checks, pipe: PipeID, dst: Tensor, dst_axes: Axes, src: Tensor, src_axes: Axes) -> None:
    """Copies along nested axes, innermost first, whose strides count **bytes**. Rows may start at any element.

    The first axes have one extent. Where the source's has `before` and `after`, zeros fill those positions.
    """
    write, read = access_to("dst", dst, nested(*dst_axes)), access_to("src", src, nested(*src_axes))
    scalars = _zero(checks, dst) if any(axis.is_padded for axis in src_axes) else ()
    pattern = Rows.of(write.layout)
    refuse_far_too_much(checks, dst, times(pattern.length, pattern.count))
    carry_out(checks, Description(pipe, pattern, (read,), (write,), scalars=scalars))


def _zero(checks: Checks, dst: Tensor) -> tuple[Any, ...]:
    return (scalar_operand(checks.state, "zero", 0, dst.dtype),)


def transpose_packed(
    checks: Checks, pipe: PipeID, dst: Tensor, dst_layout: Matrices, src: Tensor, src_layout: Matrices
) -> None:
    """Transposes 4-bit numbers in local memory. The columns of both layouts count bytes, which hold two each.

    So `src_layout` of r rows and c columns goes with a `dst_layout` of 2c rows and r / 2 columns. Both are made of
    whole squares of 64 by 64 numbers.
    """
    dst, src = dst.replace(dtype=uint8), src.replace(dtype=uint8)
    require_capacity(checks, "dst", dst, dst_layout.volume)
    # A byte of the result has a half of each of two bytes that lie one above the other.
    pairs = src_layout.replace(rows=_in_pairs(src_layout.rows)).transposed
    lower = Access("src", src[src_layout.rows.step], BLOCK, pairs)
    layout, box = dst_layout.replace(rows=_in_pairs(dst_layout.rows)), Box(1, BLOCK, BLOCK)
    most = checks.state.setup.sizes[dst.memory] // (2 * BLOCK * BLOCK)
    for parity in range(2):
        write = Access("dst", dst[dst_layout.rows.step], BLOCK, layout) if parity else access_to("dst", dst, layout)
        description = tiled(pipe, write, [access_to("src", src, pairs), lower], box)
        is_aligned = dst.address & (ALIGNMENTS[dst.memory] - 1) == 0
        description = description.replace(compute=_halves, scalars=(np.uint8(4 * parity),), most=most)
        carry_out(checks, description, not parity or is_aligned)


def _in_pairs(way: Way) -> Way:
    return Way(floor_div(way.size, 2), 2 * way.step, way.group and way.group // 2, way.leap)


def _halves(upper: Any, lower: Any, shift: Any) -> Any:
    return upper >> shift & 15 | lower >> shift << 4
