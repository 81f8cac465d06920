"""Work on a dense matrix, each of whose elements looks its operands up by its row and its column."""

import dataclasses
from collections.abc import Sequence
from typing import Any

import numpy as np

from jascend.isa.adv.rows import RowCall
from jascend.isa.vector.checks import Span
from jascend.machine.access import Access, Chosen, Description
from jascend.machine.loaded_lanes import LoadedLanes
from jascend.machine.patterns.lanes import Lanes
from jascend.machine.step import Step
from jascend.machine.tensor import times
from jascend.support.folding import Int, divide_with_remainder, known, maximum, typed
from jascend.target.chips import BLOCK
from jascend.target.enums import PipeID

_LANES = 256


@dataclasses.dataclass(frozen=True)
class Elements:
    """One window of the destination."""

    step: Step
    sizes: tuple[int, ...]
    """Of an element of each source."""
    row: Any
    column: Any

    def load(self, number: int, index: Any, needed: Any = True) -> LoadedLanes:
        """`index` counts the elements of that source."""
        return self.step.load(number, index * self.sizes[number], self.step.live & needed)

    def read(self, number: int, index: Any) -> Any:
        return self.step.read(number, index * self.sizes[number], self.step.live)


@dataclasses.dataclass(frozen=True)
class Lookup:
    def fill(self, elements: Elements, *scalars: Any) -> None:
        """Stores or writes the window."""
        raise NotImplementedError


@dataclasses.dataclass(frozen=True)
class _Routine:
    lookup: Lookup
    sizes: tuple[int, ...]

    def __call__(self, step: Step, _: None, columns: tuple[Int], *scalars: Any) -> None:
        lane = step.first + np.arange(_LANES, dtype=np.int32)
        self.lookup.fill(Elements(step, self.sizes, *divide_with_remainder(lane, columns[0])), *scalars)


def look_up(
    call: RowCall, lookup: Lookup, dst: Span, shape: tuple[Int, Int], reads: Sequence[Span], *scalars: Any
) -> None:
    """Tuples among the scalars are extents, and the others data."""
    sizes, count = tuple(span.tensor.dtype.sizeof() for span in reads), times(*shape)
    description = Description(
        PipeID.PIPE_V,
        Lanes(count, at_once=_LANES),
        tuple(Access(span.role, span.tensor, size, Chosen()) for span, size in zip(reads, sizes, strict=True)),
        (Access(dst.role, dst.tensor, BLOCK),),
        scalars=(typed((maximum(shape[1], 1),)), *scalars),
        routine=_Routine(lookup, sizes),
        most=count if known(count) else None,
    )
    call.execute(description)
