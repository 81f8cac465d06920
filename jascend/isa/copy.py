"""DataCopy."""

import chex

from jascend.analysis.reporting import report
from jascend.analysis.rules import Rule
from jascend.isa.execution import execute
from jascend.isa.instruction import Count, Instruction
from jascend.isa.operands import check_range, tensor_operand
from jascend.lowering.folding import both, negate, select
from jascend.machine import chips, dtypes
from jascend.machine.access import Access, Description, Lanes
from jascend.machine.chips import BLOCK, require_dtype
from jascend.machine.contracts import ContractError, expect
from jascend.machine.enums import PipeID
from jascend.machine.state import State
from jascend.machine.tensor import Tensor

_MOST_BLOCKS = 65535
_NO_BFLOAT16 = tuple(dtype for dtype in dtypes.NUMBERS if dtype != dtypes.bfloat16)
_ALL = dict.fromkeys((chips.ASCEND_950, chips.A3, chips.A2), dtypes.NUMBERS)
_WITH_GLOBAL = dict.fromkeys(chips.PRODUCTS, _NO_BFLOAT16) | _ALL | {chips.A2_EDGE: dtypes.NUMBERS}
_WITHIN_UB = _ALL | dict.fromkeys((chips.INFERENCE, chips.TRAINING), _NO_BFLOAT16)
_TRUNCATED = Rule(
    "truncated-copy",
    "{op} dropped the last {0} of {1} {dtype} elements: {2} bytes were asked for and {3} moved, because DataCopy moves "
    "whole 32-byte blocks. Choose a count that is a multiple of {per_block}; on the chip, DataCopyPad "
    "(data_copy_pad) moves such a tail.",
    "warning",
    lambda count, *_, size, per_block, **__: (count % per_block, count, count * size, count * size // BLOCK * BLOCK),
)


@Instruction
def data_copy(state: State, dst: Tensor, src: Tensor, count: Count) -> State:
    """Ascend C `DataCopy`: copy `count` elements, rounded down to whole 32-byte blocks."""
    dst, src = tensor_operand(state, "dst", dst), tensor_operand(state, "src", src)
    if not dst.is_local and not src.is_local:
        raise ContractError("data_copy has no path from GM to GM. Copy into a local tensor, and from there out.")
    mismatch = f"data_copy: dst is {dst.dtype} but src is {src.dtype}. Give both one dtype, or use reinterpret_cast."
    expect(chex.assert_equal, dst.dtype, src.dtype, otherwise=mismatch)
    if dst.is_local and src.is_local:
        pipe = PipeID.PIPE_V
        require_dtype(state.setup.chip, "data_copy within UB", dst.dtype, _WITHIN_UB)
    else:
        pipe = PipeID.PIPE_MTE2 if dst.is_local else PipeID.PIPE_MTE3
        require_dtype(state.setup.chip, "data_copy", dst.dtype, _WITH_GLOBAL)

    size = dst.dtype.sizeof()
    per_block = BLOCK // size
    state, illegal = check_range(state, "count", count.value, 0, (_MOST_BLOCKS + 1) * per_block - 1)
    moved = select(illegal, 0, count.value & -per_block)
    ragged = both(negate(illegal), moved != count.value)
    state = report(state, _TRUNCATED, ragged, count.value, dtype=dst.dtype.name, size=size, per_block=per_block)
    source, target = (Access(role, t, BLOCK if t.is_local else size) for role, t in (("src", src), ("dst", dst)))
    return execute(state, Description(pipe, Lanes(moved, count.most), (source,), target))[0]
