"""The events of a trace, and what its picture and its export say alike."""

import dataclasses

from jascend.diagnostics.findings import CUBE_LABEL

PIPES = ("S", "MTE2", "MTE1", "M", "FIX", "V", "MTE3")
"""In the order in which data flows through them."""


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


def core_label(event: Event) -> int:
    return event.core + CUBE_LABEL * event.on_cube_core


def shortfall(events: list[Event], dropped: int) -> str:
    kept, total = len(events), len(events) + dropped
    return f"Cut short after {kept:,} of {total:,} events. Pass trace={total} to emulate." if dropped else ""
