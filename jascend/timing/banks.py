"""Conflicts between the banks of UB, as the cycles that one repeat needs for its blocks."""

import functools
import itertools
from typing import Any

import numpy as np

from jascend.machine.access import Access, Description
from jascend.machine.patterns.repeats import Blocks, Repeats
from jascend.support.folding import Bool, Int, arrays_of, both, either, floor_div, maximum, negate, never, select
from jascend.target.chips import BLOCK, REPEAT
from jascend.target.cost_constants import Timing

_BLOCKS = REPEAT // BLOCK
_BANK = 65536
"""On the A2, addresses this far apart are in different banks of their group."""
PARTS = 128
"""Of a cycle."""


def _fills_a_repeat(description: Description, access: Access) -> bool:
    if isinstance(layout := access.layout, Blocks):
        return layout.size * access.element_size >= REPEAT // 2
    # A copy of one burst has a layout only if that count is not known, which must not show in its time.
    return layout is None or description.is_move


def _fullest(timing: Timing, pattern: Repeats, accesses: list[Access]) -> Int:
    """The most distinct blocks that these operands have in one group of banks, in their first repeat."""
    blocks, wanted = [], []
    for access in accesses:
        count = access.layout.shape[0]
        blocks.append(
            floor_div(access.tensor.address + access.layout.run_stride * np.arange(count, dtype=np.int32), BLOCK)
        )
        wanted.append(pattern.touched(access, pattern.mask).reshape(count, -1).any(1))
    xp = arrays_of(*blocks, *wanted)
    numbers, live = xp.concatenate(blocks), xp.concatenate(wanted)
    earlier = np.tri(numbers.size, k=-1, dtype=bool) & live[None, :]
    counts = live & ~(earlier & (numbers[:, None] == numbers[None, :])).any(1)
    same_group = (numbers[:, None] - numbers[None, :]) & (timing.bank_groups - 1) == 0
    return (same_group & counts[None, :]).sum(1, dtype=np.int32).max()


def _overlap_out_of_step(a: Access, b: Access) -> Bool:
    """Whether two dense operands share groups on the A2, other than block for block."""
    return (a.tensor.address - b.tensor.address) & (REPEAT - 1) != 0


def parts_of_a_cycle(timing: Timing, description: Description) -> Int:
    """For each repeat."""
    fills = functools.partial(_fills_a_repeat, description)
    reads, writes = (list(filter(fills, group)) for group in (description.reads, description.writes))
    needs: list[Any] = [PARTS]
    pattern, is_strided = description.pattern, False
    # The 950 serves two reads of one group at once.
    ports = 1 if timing.bank_groups > _BLOCKS else 2
    if isinstance(pattern, Repeats):
        is_strided = either(*(access.layout.run_stride != BLOCK for access in (*reads, *writes)))
        for group, served in () if never(is_strided) else ((reads, ports), (writes[:1], 1)):
            blocks = _fullest(timing, pattern, group) if group else 0
            needs.append(select(is_strided, (blocks + served - 1) // served * PARTS, 0))
    for a, b in itertools.combinations(reads, 2):
        distance = a.tensor.address - b.tensor.address
        if ports == 2:
            in_place = either(*(w.tensor.address == r.tensor.address for w in writes for r in (a, b)))
            needs.append(select(either(distance == 0, in_place), 0, 2 * PARTS))
        else:
            collide = both(negate(is_strided), distance != 0, distance & (2 * REPEAT - 1) != REPEAT)
            needs.append(select(collide, 2 * PARTS, 0))
    for write, read in itertools.product(writes, reads if ports == 1 else ()):
        same_bank = floor_div(write.tensor.address, _BANK) == floor_div(read.tensor.address, _BANK)
        needs.append(select(both(same_bank, _overlap_out_of_step(write, read)), round(timing.shifted_write * PARTS), 0))
    return functools.reduce(maximum, needs)
