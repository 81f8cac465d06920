"""One window for each access that covers all of a job. NumPy needs no fixed width, and pays for each call."""

import dataclasses
from typing import Any

import numpy as np

from jascend.machine.access import Access, Job
from jascend.machine.memory import Window, stretch
from jascend.machine.patterns import matrices
from jascend.machine.patterns.lanes import Lanes
from jascend.machine.patterns.products import Product
from jascend.machine.patterns.repeats import Repeats, offsets_in_repeat
from jascend.machine.patterns.rows import Rows
from jascend.machine.patterns.tiles import Tiles
from jascend.machine.tensor import FAR

_MOST_RUNS = 2**18
"""Of `Rows`. A job with more would need tables of many times its size."""


def whole_windows(job: Job) -> list[Window] | None:
    """None if the job must go window by window."""
    pattern, accesses = job.description.pattern, job.description.accesses
    if any(access.is_chosen for access in accesses):
        return None
    windows: Any = None
    if isinstance(pattern, Lanes):
        live = np.ones(job.last - job.first, bool)
        windows = [_window(job, a, a.tensor.offset + job.first * a.element_size, live) for a in accesses]
    elif isinstance(pattern, Repeats):
        windows = _of_repeats(job, pattern)
    elif isinstance(pattern, Rows) and job.last <= _MOST_RUNS:
        windows = pattern.windows(job, 0, int(job.last))[1]
    elif isinstance(pattern, Tiles):
        windows = _of_tiles(job, pattern)
    return windows and [dataclasses.replace(window, is_whole=True) for window in windows]


def windows_of_product(job: Job) -> list[Window] | None:
    """Each covers all of its matrix. None if the result has padding, or an operand leaves its buffer."""
    pattern = job.description.pattern
    assert isinstance(pattern, Product)
    if any(size % matrices.SIDE for size in pattern.sizes[:2]) or any(
        pattern.reach(*own).escapes for own in job.accesses
    ):
        return None

    def window(access: Access) -> Window:
        layout = access.layout.matrices
        rows, columns = (way.offsets(np.arange(way.size, dtype=np.int32)) for way in (layout.rows, layout.columns))
        offsets = (rows[:, None] + columns).ravel() * access.element_size + access.tensor.offset
        return dataclasses.replace(
            _window(job, access, offsets, np.full(offsets.size, layout.count > 0)), is_whole=True
        )

    return list(map(window, job.description.accesses))


def _window(job: Job, access: Access, offsets: Any, live: Any) -> Window:
    return Window(job.absolute(access, offsets), live, access.tensor.dtype, 1)


def _placed_in_repeats(job: Job, pattern: Repeats) -> list[tuple[Access, Any, Any]]:
    """For each access the offsets of its elements, and which of those are inside its buffer."""
    placed = []
    for access, size in job.accesses:
        starts = np.arange(int(pattern.repeats)) * int(access.layout.repeat_stride)
        starts = np.minimum(starts, FAR // 2 + 1) + int(access.tensor.offset)
        offsets = (starts[:, None] + np.asarray(offsets_in_repeat(access))).ravel()
        inside = (offsets >= 0) & (offsets <= access.room(size) - access.element_size)
        placed.append((access, np.where(inside, offsets, 0).astype(np.int32), inside))
    return placed


def live_in_repeats(job: Job, pattern: Repeats, placed: Any = None) -> np.ndarray:
    repeats = int(pattern.repeats)
    live = np.tile(np.asarray(pattern.mask), repeats) & (np.arange(repeats * pattern.period) < job.last)
    for access, _, inside in placed or _placed_in_repeats(job, pattern):
        if not access.layout.unmasked:
            live &= stretch(inside, live.size)
    return live


def _of_repeats(job: Job, pattern: Repeats) -> list[Window]:
    repeats, placed = int(pattern.repeats), _placed_in_repeats(job, pattern)
    live = live_in_repeats(job, pattern, placed)

    def touched(access: Access, inside: Any) -> Any:
        if access.layout.unmasked:
            return stretch(live.reshape(repeats, -1).any(1), inside.size) & inside
        return live if inside.size == live.size else live.reshape(inside.size, -1).any(1)

    return [_window(job, access, offsets, touched(access, inside)) for access, offsets, inside in placed]


def _of_tiles(job: Job, pattern: Tiles) -> Any:
    def in_elements(accesses: tuple[Access, ...]) -> tuple[Access, ...]:
        return tuple(access.replace(layout=access.layout.replace(run=1)) for access in accesses)

    whole = pattern.replace(box=tuple(1 << int(size - 1).bit_length() for size in pattern.sizes))
    reads, writes = in_elements(job.description.reads), in_elements(job.description.writes)
    return whole.windows(job.replace(description=job.description.replace(reads=reads, writes=writes)), 0, 1)[1]
