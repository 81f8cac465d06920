"""A trace as a timeline of the pipes: as a picture, and as a Chrome trace."""

import collections
import json
import os
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from jascend.diagnostics.findings import CUBE_LABEL, name_of_core
from jascend.support.locations import Site
from jascend.timing.traces import Event, Trace
from jascend.viz._drawing import FAINT, PALETTE, axes, legend, patch, title

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_PIPES = ("S", "MTE2", "MTE1", "M", "FIX", "V", "MTE3")
"""In the order in which data flows through them."""
_USUAL_CORES, _OTHERS = 2, "#bbbbbb"


def timeline(trace: Trace, cores: int | Iterable[int] | None = None, *, ax: "Axes | None" = None) -> "Axes":
    """Draws when each pipe is at work, with a colour for each line of the kernel.

    `cores` are the indices of those to show, of either kind. By default they are the first two.
    """
    if not isinstance(trace, Trace):
        raise TypeError(f"viz.timeline draws what run.trace() returns, not a {type(trace).__name__}.")
    if not trace.events:
        raise ValueError("There is nothing to draw: the run has no events.")
    present = sorted({event.core for event in trace.events})
    wanted = set(present[:_USUAL_CORES] if cores is None else cores if isinstance(cores, Iterable) else [cores])
    if not wanted or not wanted.issubset(present):
        reach = f"from {present[0]} to {present[-1]}"
        raise ValueError(f"cores is {cores!r}, but the trace has events of cores {reach}. {_shortfall(trace)}".strip())
    events = [event for event in trace.events if event.core in wanted]
    colours, bars = _colours(events), collections.defaultdict(list)
    for event in events:
        bars[not event.on_cube_core, event.core, _PIPES.index(event.pipe)].append(event)

    ax, labels = axes(ax, 10, max(1.4 + 0.3 * len(bars), 1.2 + 0.22 * len(colours))), []
    for row, (_, own) in enumerate(sorted(bars.items())):
        spans = [(event.start_us, event.end_us - event.start_us) for event in own]
        fills = [colours.get(_source(event), _OTHERS) for event in own]
        # An outline keeps the shortest visible, and tells neighbours apart.
        ax.broken_barh(spans, (row - 0.35, 0.7), facecolor=fills, edgecolor=list(map(_darker, fills)), linewidth=0.4)
        labels.append((name_of_core(_label(own[0])), own[0].pipe))
        if row and labels[-2][0] != labels[-1][0]:
            ax.axhline(row - 0.5, color=_OTHERS, linewidth=0.8)
    ax.set_yticks(range(len(labels)), [f"{core}  {pipe}" for core, pipe in labels], fontsize=9)
    ax.set(ylim=(len(labels) - 0.5, -0.5), xlabel="microseconds since the launch began (estimated)", axisbelow=True)
    _shade_launch(ax, min(event.start_us for event in trace.events))
    ax.set_xlim(left=0)
    ax.grid(axis="x", color=FAINT)

    entries = [(patch(colour), f"{name}, {Site(file, line).briefly}") for (name, file, line), colour in colours.items()]
    legend(ax, entries + [(patch(_OTHERS), "other lines")] * any(_source(event) not in colours for event in events))
    shown, traced = (len(set(map(_label, own))) for own in (events, trace.events))
    headline = f"Pipes on {trace.chip}, for {shown} of {traced} traced cores"
    title(ax, headline, _shortfall(trace), is_alarming=trace.dropped > 0)
    return ax


def _shade_launch(ax: "Axes", end_us: float) -> None:
    if end_us > 0:
        ax.axvspan(0, end_us, color=FAINT, linewidth=0, zorder=0)
        # Upright, it fits even where the launch is a sliver of a long run.
        ax.text(
            end_us / 2,
            0.5,
            "launch",
            transform=ax.get_xaxis_transform(),
            rotation=90,
            ha="center",
            va="center",
            bbox={"color": FAINT, "pad": 0},
            fontsize=9,
        )


def write_chrome_trace(trace: Trace, path: str | os.PathLike[str]) -> None:
    """Each core is a process, and each pipe a thread."""
    records: list[dict[str, Any]] = []
    processes = {label: number for number, label in enumerate(sorted(set(map(_label, trace.events))), 1)}

    def place(event: Event) -> tuple[int, int]:
        # Perfetto wants the numbers of threads to differ across processes too.
        process = processes[_label(event)]
        return process, (len(processes) + process) * len(_PIPES) + _PIPES.index(event.pipe)

    for label, process in processes.items():
        records.append({"ph": "M", "name": "process_name", "pid": process, "args": {"name": name_of_core(label)}})
    for (process, thread), pipe in sorted({(place(event), event.pipe) for event in trace.events}):
        records.append({"ph": "M", "name": "thread_name", "pid": process, "tid": thread, "args": {"name": pipe}})
    for event in trace.events:
        # Both ends are rounded to Perfetto's nanoseconds, so that neighbours cannot come to overlap.
        (process, thread), start, end = place(event), round(event.start_us, 3), round(event.end_us, 3)
        span = {"pid": process, "tid": thread, "ts": start, "dur": round(end - start, 3)}
        where = {"file": event.file, "line": event.line}
        records.append({"ph": "X", "name": event.name, "cat": event.pipe, **span, "args": where})
    if trace.dropped:
        last = round(trace.events[-1].end_us, 3) if trace.events else 0
        records.append({"ph": "i", "s": "g", "name": _shortfall(trace), "pid": 0, "tid": 0, "ts": last})
    about = {"chip": trace.chip, "dropped_events": trace.dropped}
    Path(path).write_text(json.dumps({"traceEvents": records, "displayTimeUnit": "ns", "otherData": about}))


def _shortfall(trace: Trace) -> str:
    kept, total = len(trace.events), len(trace.events) + trace.dropped
    return f"Cut short after {kept:,} of {total:,} events. Pass trace={total} to emulate." if trace.dropped else ""


def _label(event: Event) -> int:
    return event.core + CUBE_LABEL * event.on_cube_core


def _source(event: Event) -> tuple[str, str, int]:
    return event.name, event.file, event.line


def _colours(events: list[Event]) -> dict[tuple[str, str, int], str]:
    """For the lines that take the most time, in the order of their first events."""
    times: dict[tuple[str, str, int], float] = collections.defaultdict(float)
    for event in events:
        times[_source(event)] += event.end_us - event.start_us
    longest = sorted(times, key=lambda source: -times[source])[: len(PALETTE)]
    return dict(zip((source for source in times if source in longest), PALETTE, strict=False))


def _darker(colour: str) -> tuple[float, ...]:
    return tuple(0.6 * channel / 255 for channel in bytes.fromhex(colour[1:]))
