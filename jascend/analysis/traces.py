"""When each instruction ran, according to the cycle model."""

import dataclasses
from typing import Any

import numpy as np

from jascend.analysis.findings import CUBE_LABEL
from jascend.analysis.rules import read_name, read_site
from jascend.lowering.trees import Record, static
from jascend.machine.enums import PipeID
from jascend.machine.kinds import short_name


@dataclasses.dataclass(frozen=True)
class Event:
    """The time that an instruction has on its pipe, in microseconds since the launch began."""

    name: str
    pipe: str
    core: int
    on_cube_core: bool
    start_us: float
    end_us: float
    file: str
    line: int


@dataclasses.dataclass(frozen=True)
class Trace:
    """The first events of a run, in the order in which they were emulated."""

    events: list[Event]
    dropped: int
    """How many more there were."""
    chip: str


class Recording(Record):
    """A trace as a run holds it. See `Tally`."""

    chip: str = static()
    count: Any
    labels: Any
    spans_us: Any

    def read(self) -> Trace:
        kept = min(int(self.count), len(self.spans_us))
        rows = zip(np.asarray(self.labels)[:kept].tolist(), np.asarray(self.spans_us)[:kept].tolist(), strict=True)
        events = [
            Event(
                read_name(name),
                short_name(PipeID(pipe)),
                core % CUBE_LABEL,
                core >= CUBE_LABEL,
                start,
                end,
                *read_site(site),
            )
            for (name, site, core, pipe), (start, end) in rows
        ]
        return Trace(events, int(self.count) - kept, self.chip)
