"""A matrix product: each box of the result in turn, and for each the boxes along k."""

from typing import Any

from jascend.machine.access import Job
from jascend.machine.memory import Window
from jascend.machine.patterns import matrices
from jascend.machine.patterns.matrices import Box
from jascend.machine.patterns.tiles import Boxed
from jascend.support.folding import Bool, Int


class Product(Boxed):
    """`sizes` are m, n and k. The reads are an m by k and an n by k matrix, and then any m by n ones.

    Those, and the result, are live only in the last box along k. There k counts elements, which may hold two numbers.
    """

    def windows(self, job: Job, done: Int, width: int) -> tuple[Any, list[Window | None]]:
        (row, column, depth), (rows, columns, deep) = self.corner(done), self.box
        is_due, accesses = done < job.last, job.description.accesses
        result = (0, row, column), Box(1, rows, columns), is_due & (depth + deep >= self.sizes[2])
        parts = [((0, row, depth), Box(1, rows, deep), is_due), ((0, column, depth), Box(1, columns, deep), is_due)]

        def window(number: int, corner: tuple[Int, ...], box: Box, is_live: Bool) -> Window:
            live = matrices.present(accesses[number].layout.matrices, corner, box) & is_live
            return matrices.window(job, number, corner, box, live)

        windows = [window(number, *part) for number, part in enumerate(parts + [result] * (len(accesses) - 2))]
        return windows[-1].live, [*windows]
