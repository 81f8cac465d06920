"""The second step of the tiler: the base block, which is what the cube multiplies at a time."""

import itertools
from collections.abc import Iterator
from typing import NamedTuple

from jascend.asc.lib.host._cores import smoothed
from jascend.asc.lib.host._problem import FRACTAL, NoTiling, Problem, Triple, divisor_up_to, parts, rounded
from jascend.machine.patterns.matrices import SIDE

_TILE = 4 * SIDE * SIDE
"""Bytes of L0C for a fractal of the result."""
_LONGEST_SIDE, _NEARLY_SQUARE = 64, 11
"""In fractals."""


class Block(NamedTuple):
    base: Triple
    buffers: int
    """In L0A and in L0B."""


def share_of(problem: Problem, single: Triple) -> Triple:
    """The fractals that base blocks should divide."""
    return Triple(*map(smoothed, problem.in_fractals(single)))


class _Search:
    """All sizes count fractals."""

    def __init__(self, problem: Problem, single: Triple, buffers: int) -> None:
        self.problem, self.share = problem, share_of(problem, single)
        self.in_l0, self.in_l0c = min(problem.l0 // buffers, problem.l1) // FRACTAL, problem.l0c // _TILE
        self.unit = problem.in_fractals(problem.base_unit)
        self.least = problem.in_fractals(problem.least_base)
        self.most = Triple(*(size // side for size, side in zip(problem.most_base, problem.fractal, strict=True)))
        if problem.bias_size:
            self.most = self.most._replace(n=min(self.most.n, problem.bias_table // (4 * SIDE)))

    def _sides(self, axis: int, near: int, limit: int) -> set[int]:
        """Next to `near`, the divisors of the share, and of the power of two below it."""
        if self.problem.fixed_base(axis):
            return {self.least[axis]}
        unit, limit = self.unit[axis], min(limit, self.most[axis])
        share, near, sides = rounded(self.share[axis], unit), min(near, limit), set()
        for number in (share, 1 << share.bit_length() - 1):
            above = [own for own in range(near + 1, min(limit, number) + 1) if number % own == 0][:1]
            below = divisor_up_to(near, number)
            sides |= {below, *(above or [divisor_up_to(below - 1, number)])}
        return {max(rounded(own, unit), rounded(self.least[axis], unit)) for own in sides if own}

    def _fits(self, block: Triple) -> bool:
        problem, (m, n, k) = self.problem, block
        # A transposed load of float32 takes fractals in pairs.
        is_paired = problem.bits == 32 and (problem.a.is_transposed or not problem.b.is_transposed)
        of_a, of_b = m * rounded(k, 1 + (is_paired and problem.a.is_transposed)), n * rounded(k, 1 + is_paired)
        in_l1 = (m * (not problem.a.is_in_l1) + n * (not problem.b.is_in_l1)) * k * FRACTAL
        in_l1 += in_l1 // 16 * (problem.has_scales or 2 * problem.is_sparse)
        in_l1 += n * SIDE * (problem.bias_size + problem.word_size)
        is_in_range = all(low <= own <= high for low, own, high in zip(self.least, block, self.most, strict=True))
        return is_in_range and max(of_a, of_b) <= self.in_l0 and m * n <= self.in_l0c and in_l1 <= problem.l1

    def _likely(self) -> Iterator[Triple]:
        for first, second in ((0, 1), (1, 0)):
            for major in sorted(self._sides(first, _NEARLY_SQUARE, _LONGEST_SIDE), reverse=True):
                room = min(self.in_l0c // major, self.in_l0)
                for minor in sorted(self._sides(second, room, room), reverse=True):
                    m, n = (minor, major) if first else (major, minor)
                    depth = self.in_l0 // max(m, n)
                    yield from (Triple(m, n, k) for k in sorted(self._sides(2, depth, depth), reverse=True))

    def _all(self) -> Iterator[Triple]:
        spans = (
            (least,)
            if self.problem.fixed_base(axis)
            else range(rounded(least, unit), min(max(rounded(share, unit), least), _LONGEST_SIDE) + 1, unit)
            for axis, (least, share, unit) in enumerate(zip(self.least, self.share, self.unit, strict=True))
        )
        each = list(map(list, spans))
        has_room = all(each) and self._fits(Triple(*(own[0] for own in each)))
        return itertools.starmap(Triple, itertools.product(*each) if has_room else ())

    def _cost(self, block: Triple) -> tuple[int, ...]:
        (m, n, k), share = block, self.share
        of_a, of_b = parts(share.n, n) * share.m, parts(share.m, m) * share.n
        if min(share.m, share.n) * share.k * FRACTAL <= self.problem.l0:
            loaded = share.m + share.n
        else:
            loaded = min(share.n + of_a, share.m + of_b) if k >= share.k else of_a + of_b
        loading_cycles, wide = max(6, 2 * m * k) + max(6, 4 * k * n), 8 if self.problem.bits == 32 else 16
        has_short_rows = n < wide <= share.n and not self.problem.fixed_base(1)
        loads = (k if n > 1 else 1) + (m if k > 1 else 1)
        return has_short_rows, loading_cycles >= m * n * k, loaded, -m * n * k * m * n, loads

    def best(self) -> Triple | None:
        """Wide rows come first, then a cube that does not wait for its loads, then few loads, then a large block."""
        fitting = list(filter(self._fits, self._likely())) or list(filter(self._fits, self._all()))
        return min(fitting, key=self._cost, default=None)


def choose_block(problem: Problem, single: Triple) -> Block:
    """L0 is double-buffered unless fixed sizes leave no room for that."""
    for buffers in (2, 1):
        if block := _Search(problem, single, buffers).best():
            return Block(Triple(*(size * side for size, side in zip(block, problem.fractal, strict=True))), buffers)
    least = " x ".join(map(str, map(rounded, problem.least_base, problem.base_unit)))
    rooms = f"L0A and L0B have {problem.l0} bytes, L0C {problem.l0c} and L1 {problem.l1}"
    bias = f", and the bias table holds {problem.bias_table // 4} columns" * bool(problem.bias_size)
    raise NoTiling(f"no base block from {least} on fits: {rooms}{bias}")
