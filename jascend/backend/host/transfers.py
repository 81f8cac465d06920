"""Moves and lane-wise arithmetic in NumPy, for all of a job at once."""

import dataclasses
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from jascend.backend.host.lanes import OnBytes, lane_function
from jascend.backend.host.memory import Footprint, HostMemory, bytes_of
from jascend.backend.host.packing import laid_out
from jascend.backend.host.windows import whole_windows
from jascend.machine.access import Access, Job
from jascend.machine.memory import Window
from jascend.support.unknown import Deferred


class Operand(NamedTuple):
    memory: str
    footprint: Footprint
    is_global: bool

    @staticmethod
    def of(access: Access, window: Window, lanes: Any) -> "Operand":
        return Operand(access.tensor.memory, Footprint.of(window, lanes), not access.tensor.is_local)


@dataclasses.dataclass(frozen=True)
class Part:
    """Lanes that all get the same treatment. With no function, the bytes read are those written."""

    reads: list[Operand]
    writes: list[Operand]
    count: int
    function: OnBytes | None = None

    def __call__(self, memories: Mapping[str, HostMemory], shift: int = 0, slots: Any = None) -> None:
        """`shift` moves the operands in GM by that many bytes."""
        values = [where.read(memories[name].bytes, shift if moves else 0) for name, where, moves in self.reads]
        if self.function is not None:
            values = self.function(values, slots)
        for (name, where, moves), own in zip(self.writes, values, strict=False):
            where.write(memories[name].bytes, own, shift if moves else 0)

    @property
    def depends_on_order(self) -> bool:
        """Whether a lane may read what another writes."""
        pairs = ((r.footprint, w.footprint) for r in self.reads for w in self.writes if r.memory == w.memory)
        return any(read.meets(write) and not read.is_same_and_simple(write) for read, write in pairs)


@dataclasses.dataclass(frozen=True)
class Transfer:
    windows: list[Window]
    parts: list[Part]

    @staticmethod
    def of(job: Job, *, with_data: bool = True) -> "Transfer | None":
        """None if the job needs its compiled form. Without data it is good only for the sanitizer."""
        description = job.description
        if (description.compute is None and description.routine is not None) or not (windows := whole_windows(job)):
            return None
        live = windows[-1].live
        if any(window.live.size != live.size for window in windows):
            return None
        parts = _of_move(job, windows, with_data) if description.is_move else _of_arithmetic(job, windows, with_data)
        if parts is None or any(part.depends_on_order for part in parts):
            return None
        return Transfer(windows, parts)


def _part(job: Job, windows: list[Window], lanes: Any, function: Any, *, reads: bool = True) -> list[Part]:
    if not (count := int(np.count_nonzero(lanes))):
        return []
    first, pairs = len(job.description.reads), list(zip(job.description.accesses, windows, strict=True))
    sources, targets = ([Operand.of(*pair, lanes) for pair in own] for own in (pairs[: first * reads], pairs[first:]))
    return [Part(sources, targets, count, function(count) if function else None)]


def _of_arithmetic(job: Job, windows: list[Window], with_data: bool) -> list[Part] | None:
    description, live = job.description, windows[-1].live
    if any(own.live is not live and (own.live != live).any() for own in windows):
        return None
    return _part(job, windows, live, with_data and (lambda count: lane_function(description, count)))


def _of_move(job: Job, windows: list[Window], with_data: bool) -> list[Part] | None:
    description, live = job.description, windows[-1].live
    size, fill = description.writes[0].element_size, laid_out(description.scalars[:1])[0]
    real = live & windows[0].live if description.reads else np.zeros_like(live)
    can_fill = sum(leaf.dtype.itemsize for leaf in fill) == size if with_data else bool(description.scalars)
    if description.accesses[0].element_size != size or not (can_fill or np.array_equal(real, live)):
        return None

    def filling(count: int) -> OnBytes:
        def filled(_: Any, slots: Any) -> list[np.ndarray]:
            parts = [bytes_of(np.asarray(own.value(slots) if isinstance(own, Deferred) else own)) for own in fill]
            return [np.frombuffer(b"".join(part.tobytes() for part in parts) * count, np.uint8)]

        return filled

    moved, filled = _part(job, windows, real, None), _part(job, windows, live & ~real, filling, reads=False)
    if moved and filled and moved[0].writes[0].footprint.meets(filled[0].writes[0].footprint):
        return None
    return moved + filled
