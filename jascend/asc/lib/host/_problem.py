"""What the tiler is asked, in the sizes that its search works with."""

import dataclasses
from typing import NamedTuple

from jascend.machine.patterns.matrices import SIDE
from jascend.target.chips import BLOCK

FRACTAL = SIDE * BLOCK
"""Bytes."""
UNLIMITED = 2**31 - 1


class NoTiling(Exception):
    """Says why."""


class Triple(NamedTuple):
    m: int
    n: int
    k: int


class Operand(NamedTuple):
    is_transposed: bool = False
    is_nz: bool = False
    is_in_l1: bool = False


def parts(size: int, part: int) -> int:
    return -(-size // part)


def rounded(size: int, unit: int) -> int:
    return parts(size, unit) * unit


def divisor_up_to(limit: int, number: int) -> int:
    """The largest, or 0 if the limit is below 1."""
    return next((own for own in range(min(limit, number), 0, -1) if number % own == 0), 0)


@dataclasses.dataclass(frozen=True)
class Problem:
    """Sizes count numbers, and rooms bytes."""

    shape: Triple
    bits: int
    a: Operand
    b: Operand
    c_is_nz: bool
    cores: int
    splits_k: bool
    has_scales: bool
    is_sparse: bool
    bias_size: int
    word_size: int
    """Bytes in L1 for each column."""
    l0: int
    l0c: int
    l1: int
    bias_table: int
    least_base: Triple
    most_base: Triple
    """The two are equal where the base size is fixed."""
    least_single: Triple
    most_single: Triple
    single_unit: Triple

    @property
    def c0(self) -> int:
        return 8 * BLOCK // self.bits

    @property
    def fractal(self) -> Triple:
        return Triple(SIDE, SIDE, self.c0)

    def in_fractals(self, shape: Triple) -> Triple:
        return Triple(*map(parts, shape, self.fractal))

    @property
    def base_unit(self) -> Triple:
        """What the base sizes must be multiples of."""
        wide = max(self.c0, SIDE)
        k = 64 if self.has_scales or self.is_sparse else self.c0
        if self.bits == 32 and ((self.a.is_nz and self.a.is_transposed) or (self.b.is_nz and not self.b.is_transposed)):
            k = SIDE
        return Triple(wide if self.a.is_transposed else SIDE, SIDE if self.b.is_transposed else wide, k)

    def no_deeper_than(self, k: int) -> "Problem":
        """The vendor cuts a base_k that is longer than k, where it refuses such a base_m or base_n."""
        least, most = (
            own._replace(k=min(own.k, rounded(k, self.base_unit.k))) for own in (self.least_base, self.most_base)
        )
        return dataclasses.replace(self, least_base=least, most_base=most if self.fixed_base(2) else self.most_base)

    def fixed_base(self, axis: int) -> int | None:
        return self.most_base[axis] if self.least_base[axis] == self.most_base[axis] else None
