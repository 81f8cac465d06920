"""The copy from L0C to GM, whose mode of conversion follows from its operands."""

from typing import Any

from jascend.diagnostics.rules import Rule
from jascend.isa.checks import HALFWORD, Checks
from jascend.isa.cube.copy_out import copy_out
from jascend.isa.cube.moves import operand_in
from jascend.isa.cube.multiply import LONGEST_AXIS, unit_flag_field
from jascend.isa.cube.params import CO2Layout
from jascend.isa.cube.quantization import MODES, QuantModes, mode_between
from jascend.isa.cube.tables import stage_words, words_in_fb
from jascend.isa.operands import name_of, typed_operand
from jascend.isa.te.operands import LaidOut, checked, laid_out, matrix_of
from jascend.isa.te.params import CopyL0C2GMTrait, FixpipeParams, RoundMode
from jascend.machine.layouts import LayoutPattern
from jascend.machine.patterns.matrices import SIDE, round_up
from jascend.machine.state import State
from jascend.machine.tensor import Tensor
from jascend.numerics import alu
from jascend.support.errors import ContractError
from jascend.support.folding import Int, both, either, minimum, select
from jascend.target import dtypes
from jascend.target.chips import ALIGNMENTS, FB, L1

_LAYOUTS = {
    LayoutPattern.ND: CO2Layout.ROW_MAJOR,
    LayoutPattern.DN: CO2Layout.COLUMN_MAJOR,
    LayoutPattern.NZ: CO2Layout.NZ,
}
_WORDS_IN_STEP = ALIGNMENTS[FB] // dtypes.uint64.sizeof()
_LARGER_IMAGE = Rule(
    "out-of-bounds", "{op}: dst has {0} pixels of {1} channels, but src is only {2} by {3}. The call was dropped."
)
_TOO_FEW_WORDS = Rule("out-of-bounds", "{op}: quant has {0} words, but {1} columns leave L0C. The call was dropped.")


def _mode(state: State, dst: Tensor, src: Tensor, quant: Any, trait: CopyL0C2GMTrait) -> QuantModes:
    name, per_column = name_of(state), isinstance(quant, Tensor)
    if trait.round_mode is RoundMode.HYBRID:
        raise ContractError(f"{name}: RoundMode.HYBRID rounds at random, which is not emulated. Use RoundMode.DEFAULT.")
    if not (quant is None or per_column or alu.is_integer(quant)):
        raise ContractError(f"{name}: quant must be a uint64 word or an L1 tensor of them, not {quant!r}.")
    return mode_between(name, src.dtype, dst.dtype, takes_word=quant is not None, per_column=per_column)


def _staged_words(checks: Checks, quant: Any, columns: Int) -> Tensor:
    """FB gets the words that end up in it, and L1 serves the columns."""
    state = checks.state
    tensor = laid_out(state, "quant", quant)
    if operand_in(state, "quant", tensor, L1).dtype != dtypes.uint64:
        raise ContractError(f"{name_of(state)}: quant must hold uint64 words, not {tensor.dtype}.")
    if tensor.layout._is_batched:
        raise ContractError(f"{name_of(state)}: words for each matrix of a batch are not emulated. Copy one at a time.")
    words, needed = matrix_of(state, "quant", tensor, "ND"), round_up(columns, _WORDS_IN_STEP)
    checks.refuse(_TOO_FEW_WORDS, round_up(words.length, _WORDS_IN_STEP) < needed, words.length, columns)
    stage_words(checks, words.view, needed, words_in_fb(state).get_size())
    return words.view


def out_of_l0c(checks: Checks, dst: LaidOut, src: LaidOut, quant: Any, trait: CopyL0C2GMTrait, params: Any) -> None:
    """Along each axis, the smaller of the two shapes moves."""
    state = checks.state
    params = typed_operand(
        state, "params", FixpipeParams() if params is None else params, FixpipeParams, "te.FixpipeParams"
    )
    target, source = matrix_of(state, "dst", dst, "ND DN NZ NCHW NHWC NC1HWC0"), matrix_of(state, "src", src, "NZ")
    mode = _mode(state, dst, src, quant, trait)
    target, source = checked(checks, "dst", target), checked(checks, "src", source)
    if dst.layout._pattern.image_axes:
        is_larger = either(target.rows > source.rows, target.columns > source.columns)
        checks.refuse(_LARGER_IMAGE, is_larger, target.rows, target.columns, source.rows, source.columns)
    m = checks.field("the number of rows", minimum(target.rows, source.rows), HALFWORD)
    n = checks.field("the number of columns", minimum(target.columns, source.columns), LONGEST_AXIS)
    count = checks.field("the batch", minimum(target.batch, source.batch), HALFWORD)
    unit_flag = unit_flag_field(checks, params.unit_flag)
    if per_column := MODES[mode].per_column:
        quant = _staged_words(checks, quant, select(both(m > 0, count > 0), n, 0))
    copy_out(
        checks,
        target.view,
        source.view,
        m,
        n,
        src_stride=source.pitch & -SIDE,
        dst_stride=target.pitch,
        layout=_LAYOUTS[target.pattern],
        count=count,
        src_matrix_stride=source.batch_pitch & -SIDE,
        dst_matrix_stride=target.batch_pitch,
        mode=mode,
        quant=quant,
        relu=bool(trait.enable_relu),
        channel_split=bool(trait.enable_channel_split),
        unit_flag=unit_flag,
        follows_pipe=per_column or None,
        most=src.most,
    )
