"""Whether the rows of a copy meet one another."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from jascend.engine.loops import once
from jascend.machine.patterns.rows import Axis, span, volume
from jascend.machine.tensor import times
from jascend.support.folding import Bool, Int, arrays_of, both, either, known, maximum, never, select, surely

_MOST_BURSTS = 4096


def _below(axes: Sequence[Axis], number: int) -> list[Axis]:
    """The other axes, where those that come after this one in the order of their strides have one position."""
    stride = axes[number].stride
    return [
        axis.replace(size=select(axis.stride <= stride if other < number else axis.stride < stride, axis.size, 1))
        for other, axis in enumerate(axes)
        if other != number and not surely(axis.size == 1)
    ]


def crowded_axes(axes: Sequence[Axis], row: Int) -> Iterator[tuple[Bool, Int]]:
    """For each axis, whether it steps into the span of those with shorter strides, and that span."""
    for number, axis in enumerate(axes):
        least = 0 if never(axis.size > 1) else span(_below(axes, number), row)
        yield both(axis.size > 1, axis.stride < least), least


def surely_collide(axes: Sequence[Axis], row: Int) -> tuple[Bool, Int, Int]:
    """Whether rows of `row` bytes along some of these axes have more bytes than their span. Returns both figures too.

    Axes may interleave, so rows that pass this can still overlap.
    """
    collide, total, room = False, 0, 0
    for number, axis in enumerate(axes):
        group = [*_below(axes, number), axis]
        figures = times(volume(group), row), span(group, row)
        here = figures[0] > figures[1]
        collide, total, room = either(collide, here), select(here, figures[0], total), select(here, figures[1], room)
    return both(collide, volume(axes) > 0), total, room


def bursts_meet(when: Bool, start: Int, bursts: Axis, other_start: Int, others: Axis, length: Int) -> Bool:
    """Whether any of two series of bursts, all of `length` bytes, share a byte."""
    distance = start - other_start
    near = both(when, distance < span([others], length), -distance < span([bursts], length))
    if never(near) or surely(bursts.size == 1):
        return near

    def compare(_: Any) -> Any:
        xp, numbers = (
            arrays_of(distance, length, *vars(bursts).values(), others.stride),
            np.arange(_MOST_BURSTS, dtype=np.int32),
        )
        pitch, farthest = maximum(others.stride, 1), span([others], length) // maximum(bursts.stride, 1)
        # Only bursts that can reach the other series count, and their addresses cannot wrap.
        counts = (numbers < bursts.size) & (
            numbers <= farthest + maximum(-distance, 0) // maximum(bursts.stride, 1) + 1
        )
        starts = distance + numbers * bursts.stride
        nearest = xp.clip((starts + (length - 1)) // pitch, 0, others.size - 1) * pitch
        return (counts & (nearest < starts + length) & (starts < nearest + length)).any()

    if known(near, distance, length, *vars(bursts).values(), others.stride):
        return bool(compare(None))
    return both(near, once(near, np.int32(0), compare, False, reading=(distance, length, bursts, others))[0])
