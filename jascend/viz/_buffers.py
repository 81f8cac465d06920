"""The map of the buffers in one local memory."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from jascend.machine.access import Job
from jascend.machine.state import State
from jascend.runtime.sweep.grid import hint
from jascend.target.chips import KB, UB
from jascend.viz._drawing import ALARM, INK, PALETTE, axes, plain, title
from jascend.viz._watching import watch

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_BY_HAND = "placed by hand"


class _Area(NamedTuple):
    start: int
    end: int
    name: str
    length: int
    """Of each of its buffers."""


class _Survey:
    """Collects the areas that a core has had in each memory."""

    def __init__(self) -> None:
        self.areas: dict[str, set[_Area]] = {}
        self.chip: Any = None

    def look(self, state: State, job: Job) -> None:
        self.chip, owned = state.setup.chip, []
        lengths = {(queue.memory, int(queue.address)): int(queue.length) for queue in state.core.queues.values()}
        for key, plot in state.core.plots.items():
            memory, start, end, name = key.memory, int(plot.start), int(plot.end), key.name.removeprefix("the ")
            if start < end and not state.setup.lacks(memory):
                owned.append((memory, _Area(start, end, name, lengths.get((memory, start)) or end - start)))
        for access, size in job.accesses:
            memory, start = access.tensor.memory, int(access.tensor.start)
            if access.tensor.is_local and not any(m == memory and a.start <= start < a.end for m, a in owned):
                end = min(start + int(access.tensor.length), size)
                if end == size:
                    # A tensor that was given no size runs to the end of its memory, so show what is known to be used.
                    if access.is_chosen:
                        continue
                    low, extent, unit, _ = job.description.pattern.reach(access, size)
                    end = start + int(low) + int(extent) * unit
                self.areas.setdefault(memory, set()).add(_Area(start, end, _BY_HAND, end - start))
        for memory, area in owned:
            self.areas.setdefault(memory, set()).add(area)

    def of(self, memory: str) -> list[_Area]:
        """An area that grew is given at its largest."""
        return sorted({(area.start, area.name): area for area in sorted(self.areas[memory])}.values())


def buffers(
    emulated: Callable[..., Any], *args: Any, memory: str = UB, core: int = 0, ax: "Axes | None" = None
) -> "Axes":
    """Draws where one core's queues, TBufs, static arrays and hand-placed tensors lie in a local memory.

    `emulated` is what `jascend.emulate` returns. It is run eagerly on `args`, so keep them small.
    """
    survey, memory = _Survey(), str(memory).upper()
    watch(emulated, args, core, survey.look)
    if not survey.areas:
        raise ValueError(f"No instruction of core {core} reaches a local memory. The run's findings may say why.")
    if memory not in survey.areas:
        raise ValueError(f"Core {core} has no buffer in {memory!r}.{hint(memory, survey.areas)}")
    areas, size = survey.of(memory), survey.chip.sizes[memory]
    names, used = list(dict.fromkeys(area.name for area in areas)), max(area.end for area in areas)
    ax = axes(ax, 9, 1.3 + 0.42 * len(names))
    labels = []
    for row, name in enumerate(names):
        own = [area for area in areas if area.name == name]
        spans = [(at, min(a.length, a.end - at)) for a in own for at in range(a.start, a.end, max(a.length, 1))]
        in_kilobytes = [(start / KB, length / KB) for start, length in spans]
        ax.broken_barh(in_kilobytes, (row - 0.35, 0.7), facecolor=PALETTE[row % len(PALETTE)], edgecolor=INK, lw=0.6)
        labels.append(plain(f"{name}\n{_sizes([length for _, length in spans])}"))
    ax.set_yticks(range(len(names)), labels, fontsize=9)
    # In a memory that is nearly empty, the buffers would be too thin to see.
    right = 1.02 * max(size, used) if 8 * used > size else 1.25 * used
    ax.set(xlim=(0, right / KB), ylim=(len(names) - 0.4, -0.6), xlabel=f"address in {memory} (KB)")
    ax.axvline(size / KB, color=ALARM if used > size else INK, linewidth=1.2, linestyle="--")
    if used > size:
        ax.axvspan(size / KB, right / KB, facecolor=(1, 1, 1, 0.6), edgecolor=ALARM, hatch="//", linewidth=0)
    share = f"{used - size:,} too many" if used > size else f"{used / size:.1%}"
    headline = f"{memory} of core {core} on {survey.chip.name}: buffers reach {used:,} of {size:,} bytes ({share})"
    title(ax, headline, is_alarming=used > size)
    return ax


def _sizes(lengths: list[int]) -> str:
    if len(set(lengths)) > 1:
        return f"{len(lengths)} of {min(lengths):,} to {max(lengths):,} bytes"
    return f"{len(lengths)} x " * (len(lengths) > 1) + f"{max(lengths, default=0):,} bytes"
