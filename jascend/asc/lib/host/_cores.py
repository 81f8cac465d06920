"""The first step of the tiler: how a product is split among cores."""

import functools
import itertools
import math
from collections.abc import Iterator
from typing import NamedTuple

from jascend.asc.lib.host._problem import FRACTAL, NoTiling, Problem, Triple, parts, rounded
from jascend.machine.patterns.matrices import SIDE

_FAST_ROW = 256
"""Bytes. Shorter rows waste GM's bandwidth."""
_WIDE = 16
"""The fractals in such a row."""


def _power_of_two_above(fractals: int) -> int:
    return fractals if fractals <= _WIDE else min(max(1 << (fractals - 1).bit_length(), 2 * _WIDE), 2048)


def _most_divisors(number: int, among: range) -> int:
    """That any of its own divisors has."""
    divisors = [own for own in range(1, among.stop) if number % own == 0]
    return max((sum(own % part == 0 for part in divisors) for own in divisors if own in among), default=0)


def _divides_well(fractals: int) -> bool:
    """Whether it leaves the later steps a choice of base sizes with no tail."""
    small, medium = (_most_divisors(fractals, span) for span in (range(1, 65), range(65, 129)))
    return fractals <= 8 or (small > 2 and (fractals <= 128 or small + medium > 4))


def smoothed(fractals: int, cores: int = 1) -> int:
    """One core's share of an axis, made a little larger if that divides better."""
    share, roundest = parts(fractals, cores), parts(_power_of_two_above(fractals), cores)
    return next(filter(_divides_well, range(share, roundest, 1 if share < roundest else -1)), roundest)


def _counts_for(fractals: int, cores: int) -> set[int]:
    """Those that divide the axis, or nearly, or the cores."""
    multiples = fractals, _power_of_two_above(fractals), cores
    return {count for count in range(1, min(cores, fractals) + 1) if any(own % count == 0 for own in multiples)}


def _grids(problem: Problem, whole: Triple) -> Iterator[Triple]:
    cores = problem.cores
    square = math.sqrt(whole.m / whole.n * cores)
    rows, columns = math.ceil(square), math.ceil(cores / square)
    along_m = _counts_for(whole.m, cores) | {rows, cores // columns}
    along_n = _counts_for(whole.n, cores) | {columns, cores // rows}
    along_k = _counts_for(whole.k, cores) if problem.splits_k else {1}
    for n, m, k in itertools.product(*map(sorted, (along_n, along_m, along_k))):
        if 0 < m * n * k <= cores:
            yield Triple(m, n, k)


def _traffic(problem: Problem, whole: Triple, grid: Triple, share: Triple, block: Triple) -> int:
    """How many rows of fractals all cores fetch. An operand is fetched again unless enough of the other stays in L1."""
    room = problem.l1 / (max(share.k, 1) * FRACTAL)
    of_a, of_b = whole.m * grid.n, whole.n * grid.m
    if min(share.m + share.n, share.m + 2 * block.n, share.n + 2 * block.m) <= room:
        return of_a + of_b
    costs = []
    for own, other, once in ((0, 1, of_a), (1, 0, of_b)):
        kept = max(math.ceil((room / 2 - block[other]) / block[own]), 1) * block[own]
        if 2 * block[own] + 2 * block[other] * block.k / max(share.k, 1) <= room:
            costs.append(once + whole[other] * parts(whole[own], kept))
    return min(costs, default=whole.m * parts(whole.n, block.n) + whole.n * parts(whole.m, block.m))


class _Split(NamedTuple):
    """A grid of cores, with what it is judged by."""

    grid: Triple
    blocks: int
    """On one core."""
    traffic: int
    cuts_rows_short: bool
    keeps_rows_wide: bool

    @property
    def cores(self) -> int:
        return math.prod(self.grid)

    def displaces(self, held: "_Split") -> bool:
        """This is no order, so the vendor's answer depends on which grids come first. Kernels rely on that answer."""
        if self.cuts_rows_short == held.keeps_rows_wide:
            return not self.cuts_rows_short
        if (self.blocks, -self.cores) < (held.blocks, -held.cores):
            return True
        return self.cores == held.cores and (self.traffic, self.grid.k) < (held.traffic, held.grid.k)


def _judged(problem: Problem, whole: Triple, grid: Triple) -> _Split:
    share = Triple(parts(whole.m, grid.m), parts(whole.n, grid.n), whole.k // grid.k)
    columns = min(share.n, _WIDE)
    rows = min(share.m, 128 // columns, 64)
    columns = min(share.n, 128 // rows, 64)
    block = Triple(rows, columns, max(min(64 // rows, 64 // columns, share.k), 1))
    m, n = min(rows, _WIDE), min(share.n, _WIDE)
    traffic = _traffic(problem, whole, grid, share, Triple(m, n, min(64 // m, 64 // n, share.k)))
    along_rows = [0] * problem.a.is_transposed + [1] * (not problem.b.is_transposed)
    is_short = any(share[axis] < _WIDE <= whole[axis] for axis in along_rows)
    is_wide = not along_rows or (all(share[axis] >= _WIDE for axis in along_rows) and math.prod(grid) > 1)
    return _Split(grid, math.prod(map(parts, share, block)), traffic * share.k, is_short, is_wide)


def _for_fewest_blocks(problem: Problem, whole: Triple) -> list[Triple]:
    """The grids, best first."""
    is_tiny = whole.m * whole.n <= problem.cores and max(whole.m, whole.n) * whole.k * FRACTAL <= problem.l0
    if is_tiny and max(whole.m, whole.n) <= 32:
        return [Triple(1, 1, 2 if problem.splits_k and whole.k > 32 and whole.k % 2 == 0 else 1)]
    splits = [_judged(problem, whole, grid) for grid in _grids(problem, whole)]
    best = functools.reduce(lambda held, own: own if own.displaces(held) else held, splits)
    splits.sort(key=lambda own: (own is not best, own.cuts_rows_short, own.blocks, -own.cores, own.traffic))
    return [_settled(problem, whole, own.grid) for own in splits]


def _settled(problem: Problem, whole: Triple, grid: Triple) -> Triple:
    """With shares that divide well, some cores may have nothing to do."""
    shares = smoothed(whole.m, grid.m), smoothed(whole.n, grid.n), parts(whole.k, grid.k)
    fewer = Triple(*map(parts, whole, shares))
    return fewer if math.prod(fewer) <= problem.cores else Triple(*map(parts, whole, map(parts, whole, grid)))


def _for_balance(problem: Problem) -> list[Triple]:
    m, n, _ = problem.shape

    def cost(grid: Triple) -> tuple[int, ...]:
        single = _single(problem, grid, prefers_fast_rows=True)
        return single.m * single.n, single.m * parts(single.n, 256) + single.n * parts(single.m, 128)

    sides = range(1, problem.cores + 1)
    grids = (Triple(rows, columns, 1) for rows in sides for columns in sides[: problem.cores // rows])
    return sorted((own for own in grids if own.m <= parts(m, SIDE) and own.n <= parts(n, SIDE)), key=cost)


def _single(problem: Problem, grid: Triple, *, prefers_fast_rows: bool) -> Triple:
    a, b, fast = problem.a, problem.b, 8 * _FAST_ROW // problem.bits
    is_along_rows = a.is_transposed, not b.is_transposed
    m, n, k = problem.shape
    sizes = list(map(parts, (rounded(m, SIDE), rounded(n, SIDE), k), grid))
    for axis, operand in enumerate((a, b)):
        if (prefers_fast_rows and is_along_rows[axis]) or problem.c_is_nz:
            size = rounded(sizes[axis], fast)
            sizes[axis] = size if size * (grid[axis] - 1) < problem.shape[axis] else sizes[axis]
        # A core's part must begin at a byte, and in NZ at a fractal.
        unit = max(problem.c0, SIDE) if operand.is_nz and is_along_rows[axis] else SIDE if operand.is_nz else 1
        unit = max(unit, SIDE * (problem.c_is_nz or problem.is_sparse), 8 // problem.bits * is_along_rows[axis])
        sizes[axis] = rounded(sizes[axis], unit)
    sizes[2] = rounded(sizes[2], problem.base_unit.k)
    # As on the vendor's, a share of several cores may reach past the matrix, to the end of its last fractal.
    limits = Triple(rounded(m, SIDE), rounded(n, SIDE), k) if problem.cores > 1 else problem.shape
    return Triple(*map(min, map(rounded, sizes, problem.single_unit), limits))


def split(problem: Problem, *, is_left_open: bool) -> Triple:
    """The shape for one core. If that `is_left_open`, the cores get equal shares, and else the fewest blocks."""
    whole = problem.in_fractals(problem.shape)
    balances = is_left_open and not problem.splits_k
    grids = _for_balance(problem) if balances else _for_fewest_blocks(problem, whole)
    sides = range(1, problem.cores + 1)
    others = (
        Triple(m, n, k) for m in sides for n in sides[: problem.cores // m] for k in sides[: problem.cores // (m * n)]
    )
    for grid in itertools.chain(grids, (own for own in others if own.k == 1 or problem.splits_k)):
        single = _single(problem, grid, prefers_fast_rows=balances or problem.a.is_nz or problem.b.is_nz)
        limits = zip(problem.least_single, single, problem.most_single, strict=True)
        is_in_range = all(least <= own <= most for least, own, most in limits)
        holds_base = all(
            least <= rounded(own, unit)
            for least, own, unit in zip(problem.least_base[:2], single, problem.base_unit, strict=False)
        )
        if is_in_range and holds_base:
            return single
    raise NoTiling(
        f"no split of {' x '.join(map(str, problem.shape))} among {problem.cores} cores keeps to the range for one "
        "core, and leaves each a whole base block"
    )
