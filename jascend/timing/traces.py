"""When each instruction ran, according to the cycle model."""

import dataclasses
import os
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

import numpy as np

from jascend.diagnostics.findings import CUBE_LABEL
from jascend.diagnostics.rules import read_name, read_site
from jascend.support import plotting
from jascend.support.records import Record, static
from jascend.target.core_kinds import short_name
from jascend.target.enums import PipeID
from jascend.timing.chrome_trace import write_chrome_trace
from jascend.timing.events import Event

if TYPE_CHECKING:
    from matplotlib.axes import Axes


@dataclasses.dataclass(frozen=True)
class Trace:
    """The first events of a run, in the order in which they were emulated."""

    events: list[Event]
    dropped: int
    """How many more there were."""
    chip: str

    def plot(self, cores: int | Iterable[int] | None = None, *, ax: "Axes | None" = None) -> "Axes":
        """A timeline of the pipes of these cores, or else of the first two. See `jascend.viz.timeline`."""
        return plotting.plot(self, cores, ax=ax)

    def to_chrome(self, path: str | os.PathLike[str]) -> None:
        """Writes a Chrome trace, which is JSON that Perfetto opens."""
        write_chrome_trace(self.events, self.dropped, self.chip, path)

    def __repr__(self) -> str:
        shortfall = f", cut short by {self.dropped:,}" if self.dropped else ""
        return f"Trace({len(self.events):,} events on {self.chip}{shortfall})"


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
                *read_site(site).place,
            )
            for (name, site, core, pipe), (start, end) in rows
        ]
        return Trace(events, int(self.count) - kept, self.chip)
