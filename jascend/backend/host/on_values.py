"""Routines compiled without their loads and stores, which NumPy does. That takes a third of the time to compile."""

import math
from collections.abc import Mapping
from typing import Any

import jax
import numpy as np

from jascend.backend.host.compiled_parts import CompiledPart
from jascend.backend.host.lanes import types_of
from jascend.backend.host.memory import Footprint, HostMemory
from jascend.backend.host.routines import regular_windows
from jascend.backend.host.windows import live_in_repeats
from jascend.machine.access import Access, Job
from jascend.machine.held_step import HeldStep, held_job
from jascend.machine.loaded_lanes import LoadedLanes
from jascend.machine.memory import Window, cell_size, regroup
from jascend.machine.patterns.products import Product
from jascend.machine.patterns.repeats import Repeats
from jascend.machine.step import Progress

Memories = Mapping[str, HostMemory]
_REPEATS_AT_ONCE = 32


def _one_window(kind: Any, small: Any, large: Any) -> tuple[None, Any]:
    (routine, reads, writes, counts), (scalars, token), (first, live, operands, carry) = kind, small, large
    job = held_job(reads, writes, token, routine=routine, scalars=scalars)
    windows = [
        Window(0, np.ones(count, bool), dtype, 1) for count, dtype in zip(counts, (*reads, *writes), strict=True)
    ]
    step = HeldStep(job, {}, Progress({}, token, carry, {}), live, windows)
    step.held = {
        str(n): LoadedLanes(regroup(operands[n], cell_size(own)), None, own, None) for n, own in enumerate(reads)
    }
    carry = step.run(first).carry
    return None, ([step.held[write.tensor.memory].cells for write in job.description.writes], carry)


def _many_windows(kind: Any, small: Any, large: Any) -> tuple[None, Any]:
    return jax.vmap(lambda own: _one_window(kind, small, own))(large)


class _Operand:
    """The elements of a window, with zeros for those that are not live."""

    def __init__(self, access: Access, window: Window) -> None:
        self.memory, self._live, self._size = access.tensor.memory, window.live, access.element_size
        self._cell, self._is_whole = f"u{cell_size(window.dtype)}", window.live.all()
        self.footprint = Footprint.of(window, window.live) if window.live.any() else None

    def blank(self) -> np.ndarray:
        return np.zeros(self._live.size * self._size, np.uint8).view(self._cell)

    def read(self, memories: Memories) -> np.ndarray:
        if self.footprint is None:
            return self.blank()
        own = self.footprint.read(memories[self.memory].bytes)
        if self._is_whole:
            return own.view(self._cell)
        (cells := self.blank()).view(f"V{self._size}")[self._live] = own.view(f"V{self._size}")
        return cells

    def write(self, memories: Memories, cells: np.ndarray) -> None:
        if self.footprint is not None:
            elements = cells.ravel().view(f"V{self._size}")[: self._live.size]
            own = elements if self._is_whole else elements[self._live]
            self.footprint.write(memories[self.memory].bytes, own.view(np.uint8))


def _operands(job: Job, windows: Any) -> tuple[list[_Operand], list[_Operand]]:
    operands, first = list(map(_Operand, job.description.accesses, windows)), len(job.description.reads)
    return operands[:first], operands[first:]


def _part(function: Any, job: Job, counts: Any, large: Any) -> CompiledPart:
    description = job.description
    kind = description.routine, *types_of(description), tuple(counts)
    return CompiledPart(function, kind, (description.scalars, 0), large)


class BoxByBox:
    """A matrix product."""

    def __init__(self, job: Job) -> None:
        self._carry, self._boxes = job.description.carry, []
        for done in range(job.first, job.last):
            live, windows = job.description.pattern.windows(job, done, 1)
            self._boxes.append((np.int32(done), live, *_operands(job, windows)))
        large = np.int32(0), live, [own.blank() for own in self._boxes[0][2]], self._carry
        self._part = _part(_one_window, job, (own.live.size for own in windows if own), large)

    def __call__(self, memories: Memories, shift: int = 0, slots: Any = None) -> Progress:
        carry = self._carry
        for first, live, reads, writes in self._boxes:
            results, carry = self._part([first, live, *(own.read(memories) for own in reads), carry], slots)[1]
            for write, cells in zip(writes, results, strict=True):
                write.write(memories, cells)
        return Progress({}, 0, carry, {})


class RepeatsAtOnce:
    """Repeats that know nothing of one another."""

    def __init__(self, job: Job, windows: list[Window]) -> None:
        pattern, (self._reads, self._writes) = job.description.pattern, _operands(job, windows)
        assert isinstance(pattern, Repeats)
        self._repeats = int(pattern.repeats)
        self._firsts = self._in_batches(np.arange(self._repeats, dtype=np.int32) * pattern.period)[..., 0]
        self._live = self._in_batches(live_in_repeats(job, pattern))
        self._job, self._counts = job, [window.live.size // self._repeats for window in windows]
        self._part: CompiledPart | None = None

    @property
    def is_independent(self) -> bool:
        pairs = ((read.footprint, write.footprint) for read in self._reads for write in self._writes)
        return not any(read and write and read.meets(write) for read, write in pairs)

    def _in_batches(self, array: np.ndarray) -> np.ndarray:
        width = array.size // self._repeats
        batches = np.zeros((math.ceil(self._repeats / _REPEATS_AT_ONCE), _REPEATS_AT_ONCE, width), array.dtype)
        batches.ravel()[: array.size] = array
        return batches

    def __call__(self, memories: Memories, shift: int = 0, slots: Any = None) -> Progress:
        operands = (self._in_batches(own.read(memories)) for own in self._reads)
        batches = list(map(list, zip(self._firsts, self._live, *operands, strict=True)))
        if self._part is None:
            first, live, *cells = batches[0]
            self._part = _part(_many_windows, self._job, self._counts, (first, live, cells, None))
        results = zip(*(self._part(batch, slots)[1][0] for batch in batches), strict=True)
        for write, own in zip(self._writes, results, strict=True):
            write.write(memories, np.concatenate(own))
        return Progress({}, 0, None, {})


def on_values(job: Job) -> BoxByBox | RepeatsAtOnce | None:
    """None for a job that needs its own loop over windows."""
    description = job.description
    if isinstance(description.pattern, Product):
        return BoxByBox(job)
    is_plain = description.routine is not None and description.compute is None and description.carry is None
    if not is_plain or not isinstance(description.pattern, Repeats) or (windows := regular_windows(job)) is None:
        return None
    repeats = RepeatsAtOnce(job, windows)
    return repeats if repeats.is_independent else None
