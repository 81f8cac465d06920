"""The lanes and the bytes that one instruction touches."""

import collections
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
from numpy.typing import NDArray

from jascend.machine.access import Access, Job
from jascend.machine.patterns.repeats import Repeats
from jascend.machine.state import State
from jascend.support.extras import require
from jascend.support.locations import Site
from jascend.target.chips import BLOCK, REPEAT
from jascend.viz._drawing import FAINT, INK, PALETTE, plain, title
from jascend.viz._watching import Enough, watch

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_WINDOW_BYTES, _MOST_LINES = 1024, 32


class Footprint(NamedTuple):
    live: NDArray[np.bool_]
    """A line for each window of the job."""
    addresses: list[NDArray[Any] | None]
    """For each access, where its elements start in their memory, in order. None if the data chooses them."""


def footprint(job: Job) -> Footprint:
    pattern = job.description.pattern
    width = pattern.width(job, _WINDOW_BYTES)

    def one_window(done: Any) -> Any:
        live, windows = pattern.windows(job, done, width)
        return live, [window and (jnp.reshape(window.starts, (-1, 1)), window.live) for window in windows]

    firsts = np.arange(int(job.first), int(job.last), width, dtype=np.int32)
    live, windows = jax.device_get(jax.jit(jax.vmap(one_window))(firsts))

    def addresses(access: Access, starts: NDArray[Any], on: NDArray[Any]) -> NDArray[Any]:
        run = access.element_size * np.arange(on.shape[1] // starts.shape[1])
        return (starts + run).reshape(on.shape)[on] - int(job.origins.get(access.tensor.memory, 0))

    pairs = zip(job.description.accesses, windows, strict=True)
    return Footprint(live, [window and addresses(access, *window) for access, window in pairs])


def find_job(
    emulated: Callable[..., Any], args: Any, instruction: str | None, line: int | None, occurrence: int, core: int
) -> tuple[str, Site, Job]:
    seen: collections.Counter[tuple[str, int]] = collections.Counter()
    matches: list[tuple[str, Site, Job]] = []

    def look(state: State, job: Job) -> None:
        assert state.issuing is not None
        name, site = state.issuing
        seen[name, site.line] += 1
        if instruction in (None, name) and line in (None, site.line):
            matches.append((name, site, job))
            if len(matches) == occurrence + 1:
                raise Enough

    watch(emulated, args, core, look)
    if not 0 <= occurrence < len(matches):
        others = ", ".join(f"{count} x {name} at line {at}" for (name, at), count in seen.items()) or "nothing"
        wanted = f"{instruction or 'an instruction'}{'' if line is None else f' at line {line}'}"
        raise ValueError(
            f"Core {core} has no occurrence {occurrence} of {wanted} that touches memory. It ran {others}."
        )
    return matches[-1]


def lanes(
    emulated: Callable[..., Any],
    *args: Any,
    instruction: str | None = None,
    line: int | None = None,
    occurrence: int = 0,
    core: int = 0,
) -> "Figure":
    """Draws the bytes that an instruction reads and writes and, if it has a mask, the lanes of each repeat.

    `emulated` is what `jascend.emulate` returns. It is run eagerly on `args`, up to the instruction with this name, at
    this line, or both. `occurrence` counts those from 0.
    """
    pyplot = require("matplotlib.pyplot")
    name, site, job = find_job(emulated, args, instruction, line, occurrence, core)
    description, (live, addresses) = job.description, footprint(job)
    pairs = list(zip(description.accesses, addresses, strict=True))
    maps = [None if own is None or not own.size else _ByteMap.of(own, access.element_size) for access, own in pairs]
    has_mask = isinstance(description.pattern, Repeats)
    lines = [min(len(live), _MOST_LINES)] * has_mask + [0 if own is None else len(own.order) for own in maps]
    heights = [0.2 + 0.09 * count if count else 0.01 for count in lines]
    size, options = (9, sum(heights) + 0.62 * len(lines) + 0.6), {"height_ratios": heights, "layout": "constrained"}
    figure, panels = pyplot.subplots(len(lines), squeeze=False, figsize=size, **options)
    if has_mask:
        _draw_mask(panels[0, 0], live)
    for number, (ax, (access, own), bytes_) in enumerate(zip(panels[has_mask:, 0], pairs, maps, strict=True)):
        _draw_bytes(ax, access, own, bytes_, is_read=number < len(description.reads))
    heading = f"{name} at {site.briefly}, core {core}. Colours darken from first to last"
    figure.suptitle(plain(heading), fontsize=11, color=INK)
    return figure


class _ByteMap(NamedTuple):
    """Lines of 256 cells. A cell is one byte, or more where the lines would be too many."""

    start: int
    cell: int
    order: NDArray[Any]
    """When each cell is last touched, from 0 to 1, or NaN if it is not."""

    @staticmethod
    def of(addresses: NDArray[Any], element_size: int) -> "_ByteMap":
        start, end = int(addresses.min()) // REPEAT * REPEAT, int(addresses.max()) + element_size
        cell = 1 << ((end - start - 1) // (REPEAT * _MOST_LINES)).bit_length()
        order = np.full((-(-(end - start) // (REPEAT * cell)), REPEAT), np.nan)
        for byte in range(element_size):
            order.flat[(addresses + byte - start) // cell] = np.linspace(0, 1, addresses.size)
        return _ByteMap(start, cell, order)


def _draw_mask(ax: "Axes", live: NDArray[np.bool_]) -> None:
    repeats, period = live.shape
    colours = require("matplotlib.colors").ListedColormap([FAINT, PALETTE[2]])
    ax.pcolormesh(live, cmap=colours, vmin=0, vmax=1, edgecolor="white", linewidth=0.3 * (repeats <= _MOST_LINES))
    rows = np.arange(0, repeats, -(-repeats // 8))
    ax.set_xticks(range(0, period + 1, max(period // 8, 1)))
    ax.set_yticks(rows + 0.5, list(map(str, rows)))
    _finish(ax, repeats, "repeat")
    title(ax, f"lanes: {live.sum():,} of {repeats} x {period} are on")


def _draw_bytes(ax: "Axes", access: Access, addresses: Any, bytes_: _ByteMap | None, *, is_read: bool) -> None:
    tensor = access.tensor
    place = tensor.memory if tensor.is_local else f"GM, {tensor.memory}"
    heading = f"{access.role} is {'read from' if is_read else 'written to'} {place}"
    if bytes_ is None:
        ax.set_axis_off()
        title(ax, f"{heading}: {'at addresses that it works out as it runs' if addresses is None else 'no bytes'}")
        return
    (start, cell, order), width = bytes_, bytes_.cell * REPEAT
    ax.set_facecolor(FAINT)
    style: Any = {"aspect": "auto", "interpolation": "nearest", "extent": (0, width, len(order), 0)}
    ax.imshow(order, cmap="Blues" if is_read else "Oranges", vmin=-0.7, vmax=1.1, **style)
    ax.vlines(np.arange(1, REPEAT // BLOCK) * BLOCK * cell, 0, len(order), color="white", linewidth=1)
    ax.hlines(np.arange(1, len(order)), 0, width, color="white", linewidth=0.6)
    rows = np.arange(0, len(order), -(-len(order) // 8))
    ax.set_xticks(ticks := range(0, width + 1, BLOCK * cell), [f"+{tick:,}" for tick in ticks])
    ax.set_yticks(rows + 0.5, [f"{start + row * width:,}" for row in rows])
    _finish(ax, len(order), "byte")
    elements = np.unique(addresses).size
    coarse = f", drawn in cells of {cell} bytes" if cell > 1 else ""
    title(ax, f"{heading}: {elements:,} x {tensor.dtype}, {elements * access.element_size:,} bytes{coarse}")


def _finish(ax: "Axes", lines: int, unit: str) -> None:
    ax.set_ylim(lines, 0)
    ax.set_ylabel(unit, fontsize=8)
    ax.tick_params(labelsize=8, length=2)
    ax.spines[:].set_visible(False)
