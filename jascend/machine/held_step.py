"""One window of work on lanes that are already at hand, with no memory behind them."""

from collections.abc import Sequence
from typing import Any

from jascend.machine.access import Access, Description, Job
from jascend.machine.bit_tangents import WORD
from jascend.machine.differentiable_transfer import SmoothStep
from jascend.machine.loaded_lanes import LoadedLanes
from jascend.machine.memory import Window
from jascend.machine.patterns.lanes import Lanes
from jascend.machine.step import Progress, Step, hiding_scalars
from jascend.machine.tensor import Tensor
from jascend.numerics.alu import INT32_MAX
from jascend.target.dtypes import DataType
from jascend.target.enums import PipeID

Types = tuple[DataType, ...]


class HeldStep(Step):
    """Its memories are named by the numbers of its accesses, and each is just one window."""

    held: dict[str, LoadedLanes]

    def _load(self, name: str, window: Window) -> LoadedLanes:
        return self.held[name]

    def _store(self, name: str, window: Window, loaded: LoadedLanes) -> None:
        self.held[name] = loaded


class _HeldSmoothStep(HeldStep, SmoothStep):
    pass


def held_job(reads: Types, writes: Types, token: Any, **work: Any) -> Job:
    """For a `HeldStep`. It has no places, so all jobs that differ only in those share a compilation."""
    accesses = tuple(Access("", Tensor(str(number), own, 0, 0, 0), 1) for number, own in enumerate((*reads, *writes)))
    description = Description(PipeID.PIPE_V, Lanes(0), accesses[: len(reads)], accesses[len(reads) :], **work)
    return hiding_scalars(Job(description, 0, INT32_MAX, {}, (0,) * len(accesses)), token)


def computed(
    compute: Any, operands: Sequence[LoadedLanes], writes: Types, scalars: Any, live: Any, token: Any, layout: Any
) -> list[LoadedLanes]:
    """Lane-wise arithmetic, which takes the tangents along if it is given their `TangentLayout`."""
    reads = tuple(own.dtype for own in operands)
    job = held_job(reads, writes, token, compute=compute, scalars=scalars)
    windows = [Window(0, live, dtype, 1 if live.size % WORD else WORD) for dtype in (*reads, *writes)]
    arguments = job, dict[str, Any](), Progress({}, token, None, {}), live, windows
    step = HeldStep(*arguments) if layout is None else _HeldSmoothStep(layout, *arguments)
    step.held = {str(number): own for number, own in enumerate(operands)}
    step.run()
    return [step.held[target.tensor.memory] for target in job.description.writes]
