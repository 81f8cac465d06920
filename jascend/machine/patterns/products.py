"""A matrix product: each box of the result in turn, and for each the boxes along k."""

import dataclasses
from typing import Any

import numpy as np

from jascend.engine.windows import interleaved
from jascend.machine.access import Job
from jascend.machine.memory import Window
from jascend.machine.patterns.matrices import runs_at, within
from jascend.machine.patterns.tiles import Boxed
from jascend.support.folding import Bool, Int, both, floor_div
from jascend.support.records import static


class Product(Boxed):
    """`sizes` are m, n and k. The reads are the factors, which are m by k or n by k, and then any m by n matrices.

    Those, and the result, are live only in the last box along k. There k counts elements, which may hold two numbers.
    Lanes go down each strip of a box in turn, so that a run is a whole fractal.
    """

    factors: tuple[tuple[int, int], ...] = static(default=((0, 1), (1, 1)))
    """For each, whether its rows go with those of the result or with its columns, and the k that one element spans."""

    def windows(self, job: Job, done: Int, width: int) -> tuple[Any, list[Window | None]]:
        (row, column, depth), (rows, columns, deep) = self.corner(done), self.box
        is_due, count = done < job.last, len(job.description.accesses)
        result = (row, column), (rows, columns), is_due & (depth + deep >= self.sizes[2])
        parts = [
            (((row, column)[side], floor_div(depth, share)), (self.box[side], deep // share), is_due)
            for side, share in self.factors
        ]
        windows = [_window(job, number, *part) for number, part in enumerate(parts + [result] * (count - len(parts)))]
        return windows[-1].live, [*windows]


def _window(job: Job, number: int, corner: tuple[Int, Int], box: tuple[int, int], is_due: Bool) -> Window:
    laid = job.description.accesses[number].layout
    layout = laid.matrices
    rows, columns = within(layout.sizes[1:], corner, box)
    rows, strip = rows & both(is_due, layout.count > 0), layout.columns.group
    height = laid.run // strip
    downs = layout.rows.offsets(corner[0] + np.arange(0, box[0], height, dtype=np.int32))
    acrosses = layout.columns.offsets(corner[1] + np.arange(0, box[1], strip, dtype=np.int32))
    offsets = (acrosses[:, None] + downs[None, :]).ravel()
    window = runs_at(job, number, offsets, laid.run, in_strips(rows, columns, strip))
    return dataclasses.replace(window, stored_runs=in_strips(rows[::height], columns[::strip], 1))


def in_strips(rows: Any, columns: Any, strip: int) -> Any:
    """Which lanes are in these rows and these columns."""
    return (columns.reshape(-1, 1, strip) & rows[None, :, None]).ravel()


def to_rows(lanes: Any, height: int, strip: int) -> Any:
    """The lanes of a box in row-major order."""
    return interleaved(lanes, len(lanes) // (height * strip), height)


def to_strips(elements: Any, height: int, strip: int) -> Any:
    return interleaved(elements, height, len(elements) // (height * strip))
