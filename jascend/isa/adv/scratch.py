"""How much temporary UB each function asks for. The figures are those of the vendor's host library."""

import dataclasses
from collections.abc import Callable
from typing import NamedTuple

from jascend.support.folding import Int, maximum
from jascend.target.chips import A2, A3, ASCEND_950, BLOCK, INFERENCE, KIRIN_9030, KIRIN_X90, REPEAT, Product

Sizes = tuple[Int, Int]
"""The most bytes that a call can use, and the fewest that it needs."""


class Use(NamedTuple):
    """All that the sizes depend on, but for the count."""

    product: Product
    type_size: int
    reuses_source: bool = False
    is_integer: bool = False
    has_scalar: bool = False

    @property
    def is_single(self) -> bool:
        return self.type_size == 4


@dataclasses.dataclass(frozen=True)
class Scratch:
    sizes: Callable[[Int, Use], Sizes]
    factors: Callable[[Use], tuple[int, int]]
    """The temporaries that are live at once, each as long as the source, and the bytes beside them."""
    may_reuse_source: bool = False
    """Whether `is_reuse_source` lets a float32 source serve as one of them."""

    def on(self, products: tuple[Product, ...], other: "Scratch") -> "Scratch":
        def chosen(use: Use) -> Scratch:
            return other if use.product in products else self

        return dataclasses.replace(
            self, sizes=lambda count, use: chosen(use).sizes(count, use), factors=lambda use: chosen(use).factors(use)
        )

    def sized(self, sizes: Callable[[Int, Use], Sizes]) -> "Scratch":
        return dataclasses.replace(self, sizes=sizes)


def in_blocks(size: Int) -> Int:
    return size + (BLOCK - 1) & -BLOCK


def _temporaries(number: int, size: Int, least: int = REPEAT) -> Sizes:
    return number * maximum(size, least), number * least


def factors(half: int, single: int, *, reusing: bool = False) -> Scratch:
    """The usual rule: so many temporaries for 16-bit and for 32-bit elements, of at least a repeat each."""

    def number(use: Use) -> int:
        return single if use.is_single else half

    def sizes(count: Int, use: Use) -> Sizes:
        return _temporaries(number(use) - (reusing and use.reuses_source and use.is_single), count * use.type_size)

    return Scratch(sizes, lambda use: (number(use), 0), reusing)


def _all_at_once(sizes: Sizes) -> Sizes:
    return sizes[0], sizes[0]


def _acosh(count: Int, use: Use) -> Sizes:
    number = 1 if use.is_single else 2
    return maximum(number * count, REPEAT) * use.type_size, number * REPEAT


def _exp(count: Int, use: Use) -> Sizes:
    return _temporaries(3 - use.reuses_source if use.is_single else 4, 4 * count)


def _power_factors(use: Use) -> tuple[int, int]:
    if use.product in (ASCEND_950, KIRIN_X90, KIRIN_9030):
        return 0 if use.is_integer else 12 // use.type_size, 0
    older = use.product is INFERENCE
    if use.is_integer:
        return 6 + older + use.has_scalar, 0
    return 4 + older + use.has_scalar if use.is_single else 14 + 2 * older, REPEAT


def _power(count: Int, use: Use) -> Sizes:
    number, extra = _power_factors(use)
    if use.product in (ASCEND_950, KIRIN_X90, KIRIN_9030):
        return (number * count * use.type_size,) * 2
    most, least = _temporaries(number, count * use.type_size, REPEAT * use.type_size // 4)
    return most + extra, least + extra


NONE = factors(0, 0)
ACOSH = factors(2, 1).sized(_acosh)
AXPY = factors(4, 1).sized(factors(4, 0).sizes)
DIGAMMA = factors(16, 7, reusing=True).on(
    (ASCEND_950,), factors(4, 0).sized(lambda count, use: _all_at_once(factors(4, 0).sizes(count, use)))
)
EXP = factors(8, 3, reusing=True).sized(_exp)
_LGAMMA = factors(13, 8, reusing=True).sized(factors(26, 8, reusing=True).sizes)
LGAMMA = _LGAMMA.on((ASCEND_950,), _LGAMMA.sized(lambda count, _: (4 * count, 4 * count)))
LOG2 = factors(2, 0).sized(lambda count, use: _temporaries(0 if use.is_single else 1, 4 * count))
POWER = Scratch(_power, _power_factors)
ROUND = NONE.on((A2, A3), factors(1, 0)).on((INFERENCE,), factors(2, 1))
CLAMP = factors(1, 1).sized(lambda count, use: (maximum(count, REPEAT // use.type_size), REPEAT // use.type_size))
GELU = NONE.sized(lambda count, _: _temporaries(3, 4 * count))
REGLU = NONE.sized(lambda count, use: (REPEAT, REPEAT) if use.is_single else _temporaries(6, 2 * count))
QUANT = factors(2, 2).sized(lambda count, _: (in_blocks(maximum(2 * count, 2 * REPEAT)), 2 * REPEAT))

_PER_BLOCK, _PER_REPEAT = BLOCK // 4, REPEAT // 4


def softmax_row(columns: Int, type_size: int) -> Int:
    """The bytes for each row that is worked on at a time."""
    return 4 * (BLOCK // type_size + columns + _PER_REPEAT)


def softmax(rows: Int, columns: Int, use: Use) -> Sizes:
    most = rows * softmax_row(columns, use.type_size)
    if use.product not in (ASCEND_950, KIRIN_X90):
        return most, softmax_row(columns, use.type_size)
    floor = 4 * (rows * (_PER_BLOCK + columns) + 4 * _PER_REPEAT) + in_blocks(4 * rows)
    return maximum(floor, most), maximum(floor, most - rows * REPEAT)


def rmsnorm_rows(rows: Int, columns: Int, type_size: int) -> Int:
    """The bytes for working on this many rows at a time."""
    return 16 // type_size * rows * columns + in_blocks(4 * rows)


def rmsnorm(rows: Int, columns: Int, use: Use) -> Sizes:
    size = use.type_size
    return 16 // size * rows * columns + 4 // size * in_blocks(size * rows), rmsnorm_rows(1, columns, size)


def layernorm_temporaries(use: Use) -> int:
    return 2 if use.reuses_source and use.is_single else 3


def layernorm_moments(rows: Int, use: Use) -> Int:
    """The bytes that a tiling sets aside for means and variances. Those of float32 go straight to their tensors."""
    return 0 if use.is_single else 2 * in_blocks(4 * rows)


def layernorm(rows: Int, columns: Int, use: Use) -> Sizes:
    number, moments = layernorm_temporaries(use), 2 * in_blocks(4 * rows)
    return number * in_blocks(4 * rows * columns) + moments, number * in_blocks(4 * columns) + moments


def dequant(rows: Int, columns: Int) -> Sizes:
    fixed = 4 * (_PER_REPEAT + _PER_BLOCK + columns)
    return fixed + 4 * rows * columns, fixed + 4 * columns
