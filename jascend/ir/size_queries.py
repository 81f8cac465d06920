"""The formulas behind the host library's queries for buffer sizes and tilings, as operations on run-time sizes."""

import math
from collections.abc import Callable, Sequence
from typing import Any

from jascend.ir.operations import Operation
from jascend.isa import catalogue
from jascend.isa.adv import matrix_scratch, scratch, tilings
from jascend.isa.adv.elementwise import Elementwise
from jascend.isa.adv.scratch import Sizes, Use
from jascend.numerics import alu
from jascend.support.folding import Int, both, select
from jascend.target.dtypes import DataType, int32

Shape = tuple[Int, ...]
Ranks = tuple[int | None, ...]
"""For each argument of a formula, the number of its extents, or None if it is one size."""

NEEDS = {name: value.scratch for name, value in catalogue.HIGH_LEVEL.items() if isinstance(value, Elementwise)}
NEEDS["quant"] = scratch.QUANT


def _as_matrix(shape: Shape) -> tuple[Int, Int]:
    return math.prod(shape[:-1]), shape[-1]


def _power_sizes(use: Use, base: Shape, exponent: Shape) -> Sizes:
    is_number = [len(shape) == 1 and shape[0] == 1 for shape in (base, exponent)]
    count = select(is_number[0], math.prod(exponent), math.prod(base))
    pairs = zip(*(scratch.POWER.sizes(count, use._replace(has_scalar=one)) for one in (True, False)), strict=True)
    most, least = (select(is_number[0] | is_number[1], *pair) for pair in pairs)
    return most, least


def _select_sizes(mask_size: int, reuses_mask: bool, first: Shape, second: Shape, mask: Shape) -> Sizes:
    is_number = math.prod(first) == 1
    count, length = select(is_number, math.prod(second), math.prod(first)), select(is_number, second[-1], first[-1])
    return matrix_scratch.select(count, both(mask[-1] != length, mask[-1] > 1, not reuses_mask), mask_size)


FORMULAS: dict[str, Callable[..., Any]] = {
    "elementwise_sizes": lambda name, use, shape: NEEDS[name].sizes(math.prod(shape), use),
    "power_sizes": _power_sizes,
    "softmax_sizes": lambda use, shape: scratch.softmax(*_as_matrix(shape), use),
    "softmax_tiling": lambda use, shape, buffer: tilings.softmax(*_as_matrix(shape), buffer, use),
    "rmsnorm_sizes": lambda use, shape: scratch.rmsnorm(*_as_matrix(shape), use),
    "rmsnorm_tiling": lambda use, is_basic_block, shape, buffer: tilings.rmsnorm(shape, buffer, use, is_basic_block),
    "layernorm_sizes": lambda use, shape: scratch.layernorm(*_as_matrix(shape[:3]), use),
    "layernorm_tiling": lambda use, shape, buffer: tilings.layernorm(shape, buffer, use),
    "dequant_sizes": lambda shape: scratch.dequant(*_as_matrix(shape)),
    "dequant_factors": lambda fixed, shape: (1, fixed + shape[1]) if len(shape) == 2 else (2, fixed),
    "concat_size": lambda each, count: count * each,
    "deep_norm_tiling": lambda use, is_basic_block, shape, buffer: tilings.layernorm(
        shape, buffer, use, is_basic_block
    ),
    "flash_sizes": lambda use, options, shape: matrix_scratch.flash(*_as_matrix(shape), use, *options),
    "flash_tiling": lambda use, options, shape, buffer: tilings.flash(*_as_matrix(shape), buffer, use, *options),
    "softmax_grad_sizes": lambda use, is_front, shape: matrix_scratch.softmax_grad(*_as_matrix(shape), use, is_front),
    "softmax_grad_tiling": lambda use, is_front, shape, buffer: tilings.softmax_grad(
        *_as_matrix(shape), buffer, use, is_front
    ),
    "anti_quant_sizes": lambda options, shape, scales: matrix_scratch.anti_quant(
        math.prod(shape), math.prod(scales), shape[0], *options
    ),
    "sum_sizes": lambda size, length: (matrix_scratch.total(length, size),) * 2,
    "mean_sizes": lambda size, sum_size, length: (matrix_scratch.mean(length, size, sum_size),) * 2,
    "reduction_sizes": lambda operation, options, shape: (matrix_scratch.reduction(operation, *shape, *options),) * 2,
    "cum_sum_sizes": lambda options, shape: matrix_scratch.cum_sum(*shape, *options),
    "sort_sizes": lambda options, shape: (matrix_scratch.sort(math.prod(shape), *options),) * 2,
    "drop_out_sizes": lambda shape: matrix_scratch.drop_out(math.prod(shape)),
    "select_sizes": _select_sizes,
    "broadcast_sizes": matrix_scratch.broadcast,
    "pad_sizes": lambda shape: matrix_scratch.pad(*shape),
    "unpad_sizes": lambda use, shape: matrix_scratch.unpad(shape[0], shape[1], use.product),
}
"""Each takes its compile-time settings, and then shapes and sizes. It gives a figure, or a tuple or a dict of them."""


def evaluate(formula: str, settings: tuple[Any, ...], ranks: Ranks, sizes: Sequence[Int]) -> Any:
    """`sizes` has those of all the arguments, one after the other."""
    rest = iter(sizes)
    arguments = [next(rest) if rank is None else tuple(next(rest) for _ in range(rank)) for rank in ranks]
    return FORMULAS[formula](*settings, *arguments)


class QueryFigure(Operation, mnemonic="query"):
    """One of the figures that a formula gives."""

    formula: str
    settings: tuple[Any, ...]
    ranks: Ranks
    key: str | int | None
    """Which one, if it gives several."""
    dtype: DataType

    def __call__(self, *values: Any) -> Any:
        figures = evaluate(self.formula, self.settings, self.ranks, values)
        return alu.convert(figures if self.key is None else figures[self.key], self.dtype)

    @property
    def result_type(self) -> DataType:
        return self.dtype

    @property
    def operand_types(self) -> tuple[DataType | None, ...]:
        return (int32,) * sum(1 if rank is None else rank for rank in self.ranks)

    def __str__(self) -> str:
        settings = (part for own in self.settings for part in (own if isinstance(own, Use) else [own]))
        words = [*(getattr(part, "name", part) for part in settings), f"ranks={self.ranks}", f"figure={self.key}"]
        return f"{self.formula}[{', '.join(map(str, words))}]"
