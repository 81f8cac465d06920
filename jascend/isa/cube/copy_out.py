"""The way from L0C to GM or L1, on which accumulators change their layout and their type."""

import dataclasses
import math
from collections.abc import Sequence
from typing import Any, NamedTuple

from jascend.diagnostics.rules import Rule
from jascend.isa.checks import Checks, words_of
from jascend.isa.cube import products
from jascend.isa.cube.moves import access_to, carry_out, operand_in, require_apart, tiled
from jascend.isa.cube.params import CO2Layout
from jascend.isa.cube.quantization import MODES, QuantModes, quantize, require_mode
from jascend.isa.dma import atomics
from jascend.isa.dma.routes import refuse_far_too_much
from jascend.isa.operands import name_of
from jascend.isa.vector.unit import Unit
from jascend.machine.access import Access, Description
from jascend.machine.memory import to_cells
from jascend.machine.patterns.matrices import SIDE, Box, Matrices, Way, boxes
from jascend.machine.tensor import Tensor, times
from jascend.support.errors import ContractError
from jascend.support.folding import Bool, Int, both, floor_div, known, never, typed
from jascend.target import dtypes
from jascend.target.chips import ASCEND_950, BLOCK, FB, L0C, L1, UB, require_product
from jascend.target.dtypes import DataType
from jascend.target.enums import PipeID

_BOX = Box(1, 64, SIDE)
_MOST_BOXES = 256
"""Derivatives keep each box's values, so they need a bound: the largest L0C, tile by tile."""
_TOO_LONG = Rule(
    "budget",
    "{op}: a conversion that goes over L0C several times in one call is not emulated. The call was dropped. Split it.",
)
_SPLIT_WITH_FLAG = Rule("out-of-range", "{op}: unit_flag is {0}, but channel split needs 0. The call was dropped.")


def copy_out(
    checks: Checks,
    dst: Tensor,
    src: Tensor,
    m: Int,
    n: Int,
    *,
    src_stride: Int,
    dst_stride: Int,
    layout: CO2Layout = CO2Layout.ROW_MAJOR,
    count: Int = 1,
    src_matrix_stride: Int = 0,
    dst_matrix_stride: Int = 0,
    mode: QuantModes = QuantModes.NoQuant,
    quant: Any = None,
    relu: Bool = False,
    channel_split: bool = False,
    unit_flag: Int = 0,
    follows_pipe: Bool = None,
    most: tuple[int | None, ...] = (None, None, None),
) -> None:
    """Writes `count` matrices of m by n on pipe FIX. It checks types, alignment, bounds and overlap.

    All strides count elements. `src_stride` goes from one strip of 16 columns to the next, and `dst_stride` to the next
    row, column or strip. Strips in GM are 16 wide, 8 with `channel_split`, and 32 for 8-bit results.
    `quant` is an integer or its (low, high) halves for a mode with a word, and a uint64 tensor in FB or L1 for one with
    a word per column. `most` has the bounds on count, m and n. The atomic mode and saturation come from the state.
    """
    state, name = checks.state, name_of(checks.state)
    src = operand_in(state, "src", src, L0C)
    if dst.memory == L1:
        products.BACK_TO_L1.require(state.setup.chip, dst.dtype)
        if layout is not CO2Layout.NZ:
            require_product(state.setup.chip, "copy from L0C to L1 in another layout than NZ", [ASCEND_950])
    require_mode(name, state.setup.chip, mode, src.dtype, dst.dtype)
    if layout is CO2Layout.COLUMN_MAJOR:
        require_product(state.setup.chip, "column-major copy from L0C", [ASCEND_950])
    if channel_split:
        if layout is not CO2Layout.NZ or (src.dtype, dst.dtype) != (dtypes.float32, dtypes.float32):
            raise ContractError(f"{name}: channel split needs float32 on both sides, and the NZ layout.")
        checks.refuse(_SPLIT_WITH_FLAG, unit_flag != 0, unit_flag)
    if MODES[mode].per_column and operand_in(state, "the words", quant, FB, L1).dtype != dtypes.uint64:
        raise ContractError(f"{name}: the words of {mode.name} must be uint64, not {quant.dtype}.")

    if layout is CO2Layout.NZ:
        width = SIDE // 2 if channel_split else 2 * SIDE if dst.dtype.sizeof() == 1 else SIDE
        checks.multiple("n_size", n, min(width, SIDE), m > 0)
        parts = _strips(m, n, width, dst_stride)
    elif layout is CO2Layout.COLUMN_MAJOR:
        parts = [_Part(Matrices.nd(n, m, dst_stride).transposed)]
    else:
        parts = [_Part(Matrices.nd(m, n, dst_stride))]

    operation = 0 if dst.is_local else atomics.atomic_operation(checks, dst.dtype, both(m > 0, n > 0, count > 0))
    per_column, takes_word = MODES[mode].per_column, MODES[mode].takes_word
    word = (quant if isinstance(quant, tuple) else words_of(quant)) if takes_word and not per_column else (0, 0)
    scalars = typed(word), None if never(relu) else typed(relu), Unit.of(state)
    bounds = [size if known(size) else bound for size, bound in zip((count, m, n), most, strict=True)]
    # A column-major copy turns its boxes round.
    most_boxes = _most_boxes(bounds, Box(1, SIDE, SIDE) if layout is CO2Layout.COLUMN_MAJOR else _BOX)
    for part in parts:
        target, columns = part.target.repeated(count, dst_matrix_stride), part.target.columns.size
        source = Matrices(Way(m, SIDE), Way(columns, 1, SIDE, src_stride), count, src_matrix_stride)
        write = Access(
            "dst", dst[part.offset], BLOCK if layout is CO2Layout.NZ or dst.memory in (L1, UB) else 1, target
        )
        reads = [access_to("src", src[times(floor_div(part.column, SIDE), src_stride)], source)]
        if per_column:
            reads.append(access_to("the words", quant[part.column], Matrices(Way(m, 0), Way(columns, 1, 4, 4), count)))
        require_apart(checks, dst, target)
        refuse_far_too_much(checks, dst, target.volume)
        move = tiled(PipeID.PIPE_FIX, write, reads, _BOX).replace(unit_flag=unit_flag, follows_pipe=follows_pipe)
        if mode is QuantModes.NoQuant and never(relu):
            carry_out(checks, move, operation == 0)
        else:
            _convert(checks, move, operation == 0, _Lanewise(mode, dst.dtype), scalars, most_boxes)
        if not never(operation != 0):
            combining = move.replace(reads=(*move.reads, *move.writes))
            lanewise = _Lanewise(mode, dst.dtype, is_atomic=True)
            _convert(checks, combining, operation != 0, lanewise, (*scalars, typed(operation)), most_boxes)


class _Part(NamedTuple):
    """The columns from `column` on, which go to element `offset` of the destination."""

    target: Matrices
    column: Int = 0
    offset: Int = 0


def _strips(m: Int, n: Int, width: int, stride: Int) -> list[_Part]:
    """When strips are merged in pairs, an odd last one keeps its width."""
    paired = n & -width if width > SIDE else n
    whole = _Part(Matrices(Way(m, width), Way(paired, 1, width, stride)))
    if width <= SIDE or never(paired < n):
        return [whole]
    return [whole, _Part(Matrices.nd(m, n - paired, SIDE), paired, times(floor_div(paired, width), stride))]


def _most_boxes(bounds: Sequence[int | None], box: Box) -> int:
    if None in bounds:
        return _MOST_BOXES
    return min(math.prod(boxes(tuple(bounds), box)), _MOST_BOXES)


def _convert(checks: Checks, move: Description, when: Bool, compute: "_Lanewise", scalars: Any, most: int) -> None:
    checks.refuse(_TOO_LONG, both(when, move.pattern.work([])[1] > _MOST_BOXES))
    carry_out(checks, move.replace(compute=compute, scalars=scalars, most=most), when)


@dataclasses.dataclass(frozen=True)
class _Lanewise:
    mode: QuantModes
    dtype: DataType
    is_atomic: bool = False

    def __call__(self, accumulators: Any, *operands: Any) -> Any:
        """The operands are the words of the columns and GM's old values, where those are read, and then the scalars."""
        per_column = MODES[self.mode].per_column
        word, relu, unit, *operation = operands[per_column + self.is_atomic :]
        low, high = to_cells(operands[0]).reshape(-1, 2).T if per_column else word
        values = quantize(accumulators, low, high, self.mode, self.dtype, False if relu is None else relu, unit)
        return atomics.combine(values, operands[per_column], operation[0], unit) if self.is_atomic else values
