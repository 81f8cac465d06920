"""A trace in Chrome's format, which Perfetto opens."""

import json
import os
from pathlib import Path
from typing import Any

from jascend.diagnostics.findings import name_of_core
from jascend.timing.events import PIPES, Event, core_label, shortfall


def write_chrome_trace(events: list[Event], dropped: int, chip: str, path: str | os.PathLike[str]) -> None:
    """Each core is a process, and each pipe a thread."""
    records: list[dict[str, Any]] = []
    processes = {label: number for number, label in enumerate(sorted(set(map(core_label, events))), 1)}

    def place(event: Event) -> tuple[int, int]:
        # Perfetto wants the numbers of threads to differ across processes too.
        process = processes[core_label(event)]
        return process, (len(processes) + process) * len(PIPES) + PIPES.index(event.pipe)

    for label, process in processes.items():
        records.append({"ph": "M", "name": "process_name", "pid": process, "args": {"name": name_of_core(label)}})
    for (process, thread), pipe in sorted({(place(event), event.pipe) for event in events}):
        records.append({"ph": "M", "name": "thread_name", "pid": process, "tid": thread, "args": {"name": pipe}})
    for event in events:
        # Both ends are rounded to Perfetto's nanoseconds, so that neighbours cannot come to overlap.
        (process, thread), start, end = place(event), round(event.start_us, 3), round(event.end_us, 3)
        span = {"pid": process, "tid": thread, "ts": start, "dur": round(end - start, 3)}
        where = {"file": event.file, "line": event.line}
        records.append({"ph": "X", "name": event.name, "cat": event.pipe, **span, "args": where})
    if dropped:
        last = round(events[-1].end_us, 3) if events else 0
        records.append({"ph": "i", "s": "g", "name": shortfall(events, dropped), "pid": 0, "tid": 0, "ts": last})
    about = {"chip": chip, "dropped_events": dropped}
    Path(path).write_text(json.dumps({"traceEvents": records, "displayTimeUnit": "ns", "otherData": about}))
