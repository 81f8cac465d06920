"""Whether a description takes one run of adjacent elements from each operand, lane by lane."""

import numpy as np

from jascend.machine.access import Description
from jascend.machine.patterns.lanes import Lanes
from jascend.machine.patterns.repeats import Blocks, Repeats
from jascend.machine.patterns.rows import Rows, volume
from jascend.machine.tensor import times
from jascend.support.folding import Bool, Int, both, either, minimum, never, select, surely
from jascend.target import dtypes
from jascend.target.chips import BLOCK


def is_lane_wise(description: Description) -> bool:
    """Whether it is worth a proof. Copies of several rows seldom are, unless those are known to adjoin."""
    pattern, accesses = description.pattern, description.accesses
    if isinstance(pattern, Repeats):
        suits = all(isinstance(own.layout, Blocks) and own.layout.size == pattern.period for own in accesses)
    elif isinstance(pattern, Rows):
        suits = not any(axis.is_padded for own in accesses for axis in own.layout)
        suits = suits and (all(len(own.layout) == 1 for own in accesses) or surely(one_run(description)[1]))
    else:
        suits = isinstance(pattern, Lanes)
    if description.is_move:
        suits &= len(description.reads) + len(description.scalars) == 1 and description.is_arbitrary is None
    return (
        suits
        and (description.compute is not None or description.is_move)
        and len(description.writes) == 1
        and not any(own.is_chosen or own.tensor.dtype in dtypes.PACKED for own in accesses)
        and not never(one_run(description)[1])
    )


def one_run(description: Description) -> tuple[Int, Bool]:
    """How many elements it has, and whether each operand has them side by side."""
    pattern = description.pattern
    if isinstance(pattern, Lanes):
        return pattern.count, True
    parts: list[Bool] = []
    if isinstance(pattern, Repeats):
        on, is_single = pattern.mask.sum(dtype=np.int32), pattern.count <= pattern.period
        for access in description.accesses:
            (runs, length), layout = access.layout.shape, access.layout
            parts.append(runs == 1 or both(layout.run_stride == BLOCK, length * access.element_size == BLOCK))
            parts.append(either(is_single, layout.repeat_stride == layout.size * access.element_size))
            parts.append(not layout.unmasked)
        leads = (pattern.mask == (np.arange(pattern.period, dtype=np.int32) < on)).all()
        count = select(on == pattern.period, pattern.count, minimum(on, pattern.count))
        return count, both(leads, either(is_single, on == pattern.period), *parts)
    for access in description.accesses:
        length = access.element_size
        for axis in access.layout:
            parts.append(either(axis.size == 1, axis.stride == length))
            length = times(length, axis.size)
    count = volume(description.writes[0].layout)
    return count, both(*parts, *(volume(own.layout) == count for own in description.reads))
