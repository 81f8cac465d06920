"""A trace as a timeline of the pipes: as a picture, and as a Chrome trace."""

import collections
from collections.abc import Iterable
from typing import TYPE_CHECKING

from jascend.diagnostics.findings import name_of_core
from jascend.support import plotting
from jascend.support.locations import Site
from jascend.timing.events import PIPES, Event, core_label, shortfall
from jascend.timing.traces import Trace
from jascend.viz._drawing import FAINT, PALETTE, axes, legend, patch, title

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_USUAL_CORES, _OTHERS = 2, "#bbbbbb"


@plotting.plot.register(Trace)
def timeline(trace: Trace, cores: int | Iterable[int] | None = None, *, ax: "Axes | None" = None) -> "Axes":
    """Draws when each pipe is at work, with a colour for each line of the kernel.

    `cores` are the indices of those to show, of either kind. By default they are the first two.
    """
    if not isinstance(trace, Trace):
        raise TypeError(f"viz.timeline draws what run.trace() returns, not a {type(trace).__name__}.")
    if not trace.events:
        raise ValueError("There is nothing to draw: the run has no events.")
    cut_short = shortfall(trace.events, trace.dropped)
    present = sorted({event.core for event in trace.events})
    wanted = set(present[:_USUAL_CORES] if cores is None else cores if isinstance(cores, Iterable) else [cores])
    if not wanted or not wanted.issubset(present):
        reach = f"from {present[0]} to {present[-1]}"
        raise ValueError(f"cores is {cores!r}, but the trace has events of cores {reach}. {cut_short}".strip())
    events = [event for event in trace.events if event.core in wanted]
    colours, bars = _colours(events), collections.defaultdict(list)
    for event in events:
        bars[not event.on_cube_core, event.core, PIPES.index(event.pipe)].append(event)

    ax, labels = axes(ax, 10, max(1.4 + 0.3 * len(bars), 1.2 + 0.22 * len(colours))), []
    for row, (_, own) in enumerate(sorted(bars.items())):
        spans = [(event.start_us, event.end_us - event.start_us) for event in own]
        fills = [colours.get(_source(event), _OTHERS) for event in own]
        # An outline keeps the shortest visible, and tells neighbours apart.
        ax.broken_barh(spans, (row - 0.35, 0.7), facecolor=fills, edgecolor=list(map(_darker, fills)), linewidth=0.4)
        labels.append((name_of_core(core_label(own[0])), own[0].pipe))
        if row and labels[-2][0] != labels[-1][0]:
            ax.axhline(row - 0.5, color=_OTHERS, linewidth=0.8)
    ax.set_yticks(range(len(labels)), [f"{core}  {pipe}" for core, pipe in labels], fontsize=9)
    ax.set(ylim=(len(labels) - 0.5, -0.5), xlabel="microseconds since the launch began (estimated)", axisbelow=True)
    _shade_launch(ax, min(event.start_us for event in trace.events))
    ax.set_xlim(left=0)
    ax.grid(axis="x", color=FAINT)

    entries = [(patch(colour), f"{name}, {Site(file, line).briefly}") for (name, file, line), colour in colours.items()]
    legend(ax, entries + [(patch(_OTHERS), "other lines")] * any(_source(event) not in colours for event in events))
    shown, traced = (len(set(map(core_label, own))) for own in (events, trace.events))
    headline = f"Pipes on {trace.chip}, for {shown} of {traced} traced cores"
    title(ax, headline, cut_short, is_alarming=trace.dropped > 0)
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
