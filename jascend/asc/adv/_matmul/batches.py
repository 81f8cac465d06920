"""Where the matrices of a batch lie."""

from collections.abc import Mapping
from typing import Any

from jascend.asc.adv._matmul.engine import Engine
from jascend.asc.adv._matmul.numbers import NO, ONE, ZERO, Verdict, choose, moved, padded, parts, wide
from jascend.asc.adv._matmul.operands import Operand
from jascend.asc.adv._matmul.settings import CubeFormat, LayoutMode
from jascend.asc.adv._matmul.spec import Spec
from jascend.asc.adv._matmul.tiling import AXES
from jascend.diagnostics.rules import Rule
from jascend.frontend.python import scalars
from jascend.frontend.python.staging.calls import library
from jascend.frontend.python.staging.driver import Holder
from jascend.isa.matmul.stages import Storage
from jascend.machine.patterns.matrices import SIDE
from jascend.machine.tensor import Tensor
from jascend.target.dtypes import PACKED, int64

_INTERLEAVED = (LayoutMode.BSNGD, LayoutMode.SBNGD)
_BAD_COUNTS = Rule(
    "matmul",
    "A batch has {0} matrices of a and {1} of b, but one count must divide the other, and both be at least 1. The "
    "Matmul object does nothing.",
)


class Axes(Holder):
    """The extents of one operand of a batch. A matrix has `s` rows of `d` elements."""

    def __init__(self, layout: LayoutMode) -> None:
        self.layout = layout
        self.b = self.s = self.n = self.g = self.d = ZERO

    def pitch(self, width: Any, d: Any) -> Any:
        """From one row of a matrix to the next."""
        if self.layout not in _INTERLEAVED:
            return width
        return self.n * self.g * d * (self.b if self.layout is LayoutMode.SBNGD else 1)

    def start_of(self, matrix: Any, d: Any) -> Any:
        """Among all that the layout has."""
        if self.layout is LayoutMode.BSNGD:
            heads = self.n * self.g
            return wide(matrix // heads * heads, self.s, matrix % heads) * d
        return wide(matrix, d) * (1 if self.layout is LayoutMode.SBNGD else self.s)

    @library
    def shared(self, index: Any, other: "Axes") -> Any:
        """The matrix for a product of the batch, where an axis of 1 serves all of the other operand's."""
        run, period = ONE, ONE
        for own, theirs, inner in (
            (self.b, other.b, other.g * other.n),
            (self.n, other.n, other.g),
            (self.g, other.g, 1),
        ):
            is_shared = (own == 1) & (theirs != 1)
            run, period = choose(is_shared, inner, run), choose(is_shared, inner * theirs, period)
        return index // period * run + index % run


class Batches(Holder):
    def __init__(self, spec: Spec) -> None:
        self.spec, self.a, self.b, self.c = spec, Axes(spec.a.layout), Axes(spec.b.layout), Axes(spec.c.layout)
        self.of_a = self.of_b = ZERO
        """How many matrices one call takes."""

    def adopt(self, tiling: Mapping[str, Any]) -> None:
        for name, axes in AXES.items():
            own = getattr(self, name)
            own.b, own.s, own.n, own.g, own.d = (tiling[f"{name}_layout_info_{axis}"] for axis in axes)
        is_normal = self.a.layout is LayoutMode.NORMAL
        self.of_a, self.of_b = (self.a.b, self.b.b) if is_normal else [tiling["batch_num"]] * 2

    @library
    def summed(self) -> Any:
        """How many products in a row add up to one result, which is so where only c lacks the axis G."""
        if self.a.layout is LayoutMode.NORMAL:
            return ONE
        return choose(self.c.g == 1, max(self.a.g, self.b.g, 1), ONE)

    @library
    def products(self) -> Any:
        most, least = max(self.of_a, self.of_b), min(self.of_a, self.of_b)
        verdict = Verdict()
        verdict.require(_BAD_COUNTS, (least >= 1) & (most % least == 0), self.of_a, self.of_b)
        return choose(verdict.holds, most, ZERO)

    @library
    def results(self) -> Any:
        return max(self.of_a, self.of_b) // self.summed()

    @library
    def _point_at(self, operand: Operand, axes: Axes, k: Any, call: Any, index: Any, stride: Any) -> None:
        count, other = (self.of_b, self.a) if operand.side else (self.of_a, self.b)
        is_normal, feed, k_is_rows = axes.layout is LayoutMode.NORMAL, operand.feed, operand.k_is_rows
        matrix = index // (max(self.of_a, self.of_b) // count) if is_normal else axes.shared(index, other)
        in_byte = 1 + (feed.dtype in PACKED)
        rows, width = choose(k_is_rows, k, operand.size), parts(choose(k_is_rows, operand.size, k), in_byte)
        if feed.storage is Storage.NZ:
            operand.pitch = padded(rows, SIDE)
            usual = operand.pitch * padded(width, feed.c0)
        else:
            operand.pitch = axes.pitch(feed.pitch_of(rows, width, Storage.ND), parts(axes.d, in_byte))
            usual = width if axes.layout in _INTERLEAVED else rows * operand.pitch
        stride = choose(stride != 0, parts(stride, in_byte), usual)
        operand.origin = wide(matrix, stride, axes.start_of(call * count, parts(axes.d, in_byte)))

    @library
    def compute(
        self, engine: Engine, target: Tensor, call: Any, strides: Any, is_partial: Any, may_be_atomic: bool
    ) -> None:
        """One call's products. `call` counts those that came before it in the layout."""
        c, summed, has_bias, m, n = engine.c, self.summed(), engine.has_bias, engine.a.size, engine.b.size
        if self.spec.c.format is CubeFormat.NZ:
            pitch = padded(m, SIDE)
            stride = pitch * padded(n, c.strip)
        else:
            pitch = self.c.pitch(c.aligned(n), c.aligned(self.c.d))
            stride = c.aligned(n) if self.c.layout in _INTERLEAVED else m * pitch
        first = call * self.results()
        target = moved(target, self.c.start_of(first, c.aligned(self.c.d)))
        for index in range(self.products()):
            self._point_at(engine.a, self.a, engine.k, call, index, strides[0])
            self._point_at(engine.b, self.b, engine.k, call, index, strides[1])
            engine.bias.origin = (first + index // summed) * n if self.spec.config.is_bias_batch else ZERO
            engine.has_bias, engine.is_started = has_bias & (index % summed == 0), NO
            engine.compute_all(moved(target, wide(index // summed, stride)), pitch, may_be_atomic, is_partial)
        engine.a.origin = engine.b.origin = scalars.number(0, int64)
        engine.a.pitch = engine.b.pitch = engine.bias.origin = ZERO
        engine.has_bias = has_bias
