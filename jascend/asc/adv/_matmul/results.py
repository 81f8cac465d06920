"""The output of a Matmul object: where each tile of C goes, and how it is converted."""

from typing import Any

from jascend.asc.adv._matmul.numbers import ZERO, choose, moved, padded, parts, wide
from jascend.asc.adv._matmul.operands import Row
from jascend.asc.adv._matmul.settings import CubeFormat, MatmulPolicy
from jascend.asc.adv._matmul.spec import NO_WORD, ONE_WORD, WORD_PER_COLUMN, Spec
from jascend.diagnostics.rules import Rule
from jascend.frontend.python import scalars
from jascend.frontend.python.issuing import issue
from jascend.frontend.python.staging.calls import library
from jascend.frontend.python.staging.driver import Holder, current
from jascend.frontend.python.staging.merging import UNBOUND
from jascend.frontend.python.wrappers import get_sub_block_idx
from jascend.isa.cube.params import CO2Layout
from jascend.isa.matmul import stages
from jascend.machine.patterns.matrices import SIDE
from jascend.machine.tensor import Tensor
from jascend.target.chips import BLOCK, L0C, L1
from jascend.target.dtypes import uint64

_LAYOUTS = {CubeFormat.NZ: CO2Layout.NZ, CubeFormat.COLUMN_MAJOR: CO2Layout.COLUMN_MAJOR}
_NO_SCALE = Rule(
    "matmul",
    "The type of c needs a quantisation scale, and the Matmul object has none. Nothing is written. Call "
    "set_quant_scalar or set_quant_vector first.",
)


class Result(Holder):
    """C, and the tile of it that is in L0C."""

    def __init__(self, spec: Spec) -> None:
        self.spec, self.words = spec, Row(uint64, is_bias=False)
        self.quantization, self.word = ZERO + NO_WORD, scalars.number(0, uint64)
        self.whole_width = ZERO
        """If it is not that of B."""
        self.row = self.column = self.height = self.width = self.half = self.halves = ZERO

    @property
    def strip(self) -> int:
        return SIDE // 2 if self.spec.splits_channels else 2 * SIDE if self.spec.c.dtype.sizeof() == 1 else SIDE

    def aligned(self, width: Any) -> Any:
        """How far apart rows of this many elements are."""
        is_padded = self.spec.c.format is CubeFormat.ND_ALIGN
        return padded(width, BLOCK // self.spec.c.dtype.sizeof() if is_padded else 1)

    def pitch_for(self, m: Any, n: Any, target: Tensor) -> Any:
        """In a whole matrix: the elements from one row or column to the next, or the rows of a strip."""
        if self.spec.c.format is CubeFormat.NZ:
            return padded(m, SIDE if self.spec.splits_channels or target.memory == L1 else 1)
        return m if self.spec.c.format is CubeFormat.COLUMN_MAJOR else self.aligned(n)

    def in_l0c(self) -> Tensor:
        size = self.spec.chip.sizes[L0C]
        return Tensor(L0C, self.spec.accumulator, self.half * (size // 2), 0, size - self.half * (size // 2))

    @library
    def deliver(self, target: Tensor, pitch: Any, is_sequential: Any, may_be_atomic: bool) -> None:
        """A sequential tile goes to the start of `target`, as a matrix of its own."""
        spec, layout = self.spec, _LAYOUTS.get(self.spec.c.format, CO2Layout.ROW_MAJOR)
        source, height, row = self.in_l0c(), self.height, self.row
        if spec.policy is MatmulPolicy.SplitMMatmulPolicy and target.is_local and current().setup.per_block > 1:
            is_second, upper = get_sub_block_idx() == 1, parts(height, 2)
            source, height = moved(source, choose(is_second, upper * SIDE, 0)), choose(is_second, height - upper, upper)
            row = row >> 1
        row, column = choose(is_sequential, 0, row), choose(is_sequential, 0, self.column)
        if layout is CO2Layout.NZ:
            pitch, width = choose(is_sequential, padded(height, SIDE), pitch), padded(self.width, min(self.strip, SIDE))
            offset, stride = wide(column, pitch, row * self.strip), pitch * self.strip
        elif layout is CO2Layout.COLUMN_MAJOR:
            stride, width = choose(is_sequential, height, pitch), self.width
            offset = wide(column, stride, row)
        else:
            # L0C has only whole strips of a tile.
            stride = choose(is_sequential, self.aligned(self.width), pitch)
            offset, width = wide(row, stride, column), min(self.aligned(self.width), padded(self.width, SIDE))
        tile = moved(target, offset), source, height, width, padded(self.height, SIDE), stride, layout
        options = bool(spec.config.enable_relu), spec.splits_channels, spec.has_unit_flag, may_be_atomic, self.half
        has_words = WORD_PER_COLUMN in spec.modes and self.words.row is not UNBOUND
        if has_words and self.quantization == WORD_PER_COLUMN:
            words = self.words.in_l1(self.column, self.width)
            issue(stages.matmul_fixpipe, *tile, spec.modes[WORD_PER_COLUMN], words, *options)
        elif ONE_WORD in spec.modes and self.quantization == ONE_WORD:
            issue(stages.matmul_fixpipe, *tile, spec.modes[ONE_WORD], self.word, *options)
        elif NO_WORD in spec.modes:
            issue(stages.matmul_fixpipe, *tile, spec.modes[NO_WORD], None, *options)
        else:
            scalars.complain(_NO_SCALE, True)
        self.half = (self.half + 1) & (self.halves - 1)
