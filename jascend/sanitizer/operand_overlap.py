"""The vector unit's rules for a destination that overlaps a source.

Within a repeat the two must coincide or not meet, and no repeat may read what an earlier one wrote. A destination
that is narrower than its source, or wider, may instead stay behind it.
"""

import functools
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

import jax
import numpy as np

from jascend.engine.loops import loop
from jascend.machine.access import Access, Description
from jascend.machine.patterns.lanes import Lanes
from jascend.machine.patterns.repeats import Repeats, offsets_in_repeat
from jascend.machine.tensor import FAR, times
from jascend.support.folding import Bool, Int, arrays_of, both, known, maximum, minimum, negate, never, select
from jascend.target.chips import BLOCK, REPEAT

_AT_ONCE = 8


def find_aliasing(
    description: Description, accumulating: Mapping[int, Bool], when: Bool
) -> Iterator[tuple[Access, Access, Bool]]:
    """Each write and read, with whether they break the rules. Reads are `accumulating` by their numbers."""
    pattern = description.pattern
    for write in description.writes:
        for number, read in enumerate(description.reads):
            if never(when) or read is write or read.is_chosen or write.is_chosen:
                continue
            # A misaligned call has a finding of its own.
            aligned = both(*(access.tensor.offset & (access.alignment - 1) == 0 for access in (write, read)))
            if isinstance(pattern, Lanes):
                yield write, read, both(aligned, _in_one_run(pattern.count, write, read))
            elif isinstance(pattern, Repeats):
                yield (
                    write,
                    read,
                    _in_repeats(both(when, aligned), pattern, write, read, accumulating.get(number, False)),
                )


def _in_one_run(count: Int, write: Access, read: Access) -> Bool:
    ahead, count = write.tensor.address - read.tensor.address, minimum(count, FAR // 8)
    written, wanted = count * write.element_size, count * read.element_size
    if write.element_size == read.element_size:
        return both(ahead < wanted, -ahead < minimum(written, REPEAT), ahead != 0)
    harmless = ahead <= 0 if write.element_size < read.element_size else ahead + written <= wanted
    return both(ahead < wanted, -ahead < written, negate(harmless))


class _Runs(NamedTuple):
    """The live bytes of each run of one repeat, from `low` up to `high`. A run that is off has them reversed."""

    low: Any
    high: Any


def _runs(pattern: Repeats, access: Access, lanes: Any) -> _Runs:
    shape = access.layout.shape
    on, offsets = pattern.touched(access, lanes).reshape(shape), offsets_in_repeat(access).reshape(shape)
    xp = arrays_of(on, offsets)
    return _Runs(xp.where(on, offsets, FAR // 2).min(1), xp.where(on, offsets + access.element_size, -FAR // 2).max(1))


def _hull(pattern: Repeats, access: Access) -> Int:
    layout = access.layout
    last_run = (layout.shape[0] - 1) * layout.run_stride + max(layout.shape[1] * access.element_size, BLOCK)
    return times(maximum(pattern.repeats - 1, 0), layout.repeat_stride, FAR // 4) + last_run


def _in_repeats(when: Bool, pattern: Repeats, write: Access, read: Access, accumulates: Bool) -> Bool:
    ahead, ours, theirs = write.tensor.address - read.tensor.address, write.layout, read.layout
    in_place = both(
        (ours.shape, write.element_size) == (theirs.shape, read.element_size),
        ahead == 0,
        ours.run_stride == theirs.run_stride,
        ours.repeat_stride == theirs.repeat_stride,
        ours.repeat_stride >= ours.shape[0] * ours.run_stride,
        ours.repeat_stride > 0,
    )
    near = both(when, ahead < _hull(pattern, read), -ahead < _hull(pattern, write), negate(in_place))
    if never(near):
        return False
    operands = ahead, pattern, write, read, accumulates
    if known(near, *jax.tree.leaves(operands)):
        return bool(_any_aliased(np.arange(pattern.repeats, dtype=np.int32), *operands))
    return both(near, _search(select(near, pattern.repeats, 0), *operands))


@functools.partial(jax.jit, inline=True)
def _search(repeats: Int, *operands: Any) -> Bool:
    def step(carry: tuple[Int, Bool]) -> tuple[Int, Bool]:
        trip, found = carry
        return trip + 1, found | _any_aliased(trip * _AT_ONCE + np.arange(_AT_ONCE, dtype=np.int32), *operands)

    return loop(lambda carry: carry[0] * _AT_ONCE < repeats, step, (0, False), reading=(repeats, operands))[1]


def _any_aliased(numbers: Any, ahead: Int, pattern: Repeats, write: Access, read: Access, accumulates: Bool) -> Bool:
    """Arrays have an axis for the repeats with these numbers, one for the runs read, and one for those written."""
    xp, last = arrays_of(numbers), pattern.repeats - 1
    masks = pattern.mask, pattern.lanes_on(pattern.count - last * pattern.period)
    repeat, step = numbers[:, None, None], write.layout.repeat_stride

    def now(access: Access, shape: tuple[int, ...], start: Any) -> _Runs:
        pairs = zip(*(_runs(pattern, access, lanes) for lanes in masks), strict=True)
        return _Runs(
            *(start + xp.where(repeat == last, tail.reshape(shape), full.reshape(shape)) for full, tail in pairs)
        )

    wanted, written = (
        now(read, (1, -1, 1), repeat * read.layout.repeat_stride),
        now(write, (1, 1, -1), ahead + repeat * step),
    )
    meet = (wanted.low < written.high) & (written.low < wanted.high)
    sizes = write.layout.size * write.element_size, read.layout.size * read.element_size
    if sizes[0] == sizes[1] and write.layout.shape == read.layout.shape:
        meet &= ~(np.eye(write.layout.shape[0], dtype=bool)[None] & (wanted.low == written.low))
    elif sizes[0] > sizes[1]:
        meet &= written.high.max(2, keepdims=True) > wanted.high.max(1, keepdims=True)

    first = _Runs(*(ahead + bound[None, None, :] for bound in _runs(pattern, write, pattern.mask)))
    latest = xp.minimum((wanted.high - 1 - first.low) // maximum(step, 1), repeat - 1)
    stale = (latest >= 0) & (first.high + latest * step > wanted.low) & negate(accumulates)
    return ((repeat <= last) & (stale | meet if sizes[0] >= sizes[1] else stale)).any()
