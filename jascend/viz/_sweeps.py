"""A sweep as curves or as a heat map."""

from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from jascend.runtime.sweep.grid import distinct, hint
from jascend.runtime.sweep.table import WRONG_OUTPUT, SweepTable, label
from jascend.support import plotting
from jascend.support.extras import require
from jascend.viz._drawing import ALARM, FAINT, INK, PALETTE, axes, legend, patch, plain, title

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_MOST_CURVES, _MOST_TICKS = 6, 12
_UNTIMED = "valid, no timing data"
_COLOURS = {
    **{"capacity": "#ee9a92", "truncated-copy": "#a8a8a8", "misaligned": "#f5b05c", "out-of-range": "#ec9fd0"},
    **{"out-of-bounds": "#b08bd0", "overlap": "#d8c3a0", "uninitialized": "#d9d9d9", "race": "#a9713f"},
    **{"core-race": "#6b4423", "queue": "#dccbee", "unpaired-flag": "#fbd9bf", "deadlock": "#8e1b1b"},
    **{"budget": "#6a6a6a", WRONG_OUTPUT: "#d6336c", _UNTIMED: "#6fc3a2"},
}
"""A cause has the same colour in every picture, and none of those that stand for cycles."""
_STAR: dict[str, Any] = {"marker": "*", "markersize": 15, "color": ALARM, "markeredgecolor": "white", "linestyle": ""}


class _Scale(NamedTuple):
    """The values that one parameter takes, in the order in which they are drawn."""

    name: str
    values: list[Any]
    places: NDArray[np.intp]
    """Each row's place among them."""
    is_numeric: bool

    @staticmethod
    def of(name: str, column: NDArray[Any]) -> "_Scale":
        is_numeric = all(type(value) in (int, float) for value in column.tolist())
        order = column.astype(float) if is_numeric else distinct(column.tolist())
        _, first, index = np.unique(order, return_index=True, return_inverse=True)
        return _Scale(name, column[first].tolist(), index, is_numeric)

    @property
    def size(self) -> int:
        return len(self.values)

    def mark(self, axis: Any) -> None:
        """Labels an axis on which the values lie at 0, 1, 2 and so on."""
        places = range(0, self.size, -(-self.size // _MOST_TICKS))
        axis.set_ticks(places, [plain(label(self.values[place])) for place in places])
        axis.set_label_text(plain(self.name))


@plotting.plot.register(SweepTable)
def sweep(table: SweepTable, x: str | None = None, y: str | None = None, *, ax: "Axes | None" = None) -> "Axes":
    """Draws cycles against the parameter `x`, and marks the rows that are ruled out by their cause.

    With `y` it is a heat map over both. By default `x` is the parameter with the most values, and the one with the
    next most gives a curve for each of up to six values, or else a heat map. With no cycles to show it is always a map.
    Each point shows the best row of those that differ only in other parameters.
    """
    if not isinstance(table, SweepTable):
        raise TypeError(f"viz.sweep draws what jascend.sweep returns, not a {type(table).__name__}.")
    scales = {name: _Scale.of(name, table[name]) for name in table._grid.columns}
    for name in (x, y):
        if name is not None and name not in scales:
            raise ValueError(f"The sweep has no parameter {name!r}.{hint(name, scales)}")
    if not len(table):
        raise ValueError(f"There is nothing to draw. {table._summary()}")
    others = sorted((scale for name, scale in scales.items() if name not in (x, y)), key=lambda scale: -scale.size)
    if y is not None and (x == y or (x is None and not others)):
        raise ValueError(f"A heat map needs two different parameters, and the sweep has {list(scales)}.")
    across = others.pop(0) if x is None else scales[x]
    others = [scale for scale in others if scale.size > 1]
    nothing = _Scale("", [""], np.zeros(len(table), np.intp), False)
    down = scales[y] if y is not None else others.pop(0) if others else nothing

    as_curves = y is None and down.size <= _MOST_CURVES and table._best_place() is not None
    ax = axes(ax, 9, 5 if as_curves else min(2 + 0.3 * down.size, 5))
    (_curves if as_curves else _heat_map)(ax, table, across, down, _best_in_cells(table, across, down))
    hidden = f"Each point is the best over {', '.join(scale.name for scale in others)}" if others else ""
    title(ax, _headline(table), hidden, is_alarming=table.partial)
    return ax


def _headline(table: SweepTable) -> str:
    if (best := table._best_place()) is not None:
        return f"{table._extent()}. Best: {table._describe(best)}, at {table['cycles'][best]:,.0f} cycles"
    return f"{table._extent()}. {'There is no timing data' if table._is_valid.any() else 'None is valid'}"


def _best_in_cells(table: SweepTable, across: _Scale, down: _Scale) -> NDArray[np.intp]:
    """The place in the table of each cell's best row, or -1 where it has none."""
    ranking, cells = table._ranking(), np.full((down.size, across.size), -1)
    taken, first = np.unique((down.places * across.size + across.places)[ranking], return_index=True)
    cells.flat[taken] = ranking[first]
    return cells


def _marks(table: SweepTable, cells: NDArray[np.intp]) -> list[tuple[str, str, NDArray[np.bool_]]]:
    """For each reason why a cell has no cycles to show: its name, its colour and its cells."""
    causes, present = table._causes()[cells], cells >= 0
    causes = np.where((causes == "") & np.isnan(table["cycles"][cells]), _UNTIMED, causes)
    marks = [(cause, _COLOURS.get(cause, INK), present & (causes == cause)) for cause in (_UNTIMED, *table._counts())]
    return [mark for mark in marks if mark[2].any()]


def _cycles(table: SweepTable, cells: NDArray[np.intp]) -> NDArray[Any]:
    return np.where((cells >= 0) & table._is_valid[cells], table["cycles"][cells], np.nan)


def _is_wide(values: NDArray[Any], ratio: float) -> bool:
    values = values[np.isfinite(values)]
    return bool(values.size and values.min() > 0 and values.max() > ratio * values.min())


def _in_plain_numbers(axis: Any, least: float = -np.inf) -> None:
    """Ticks below `least` get no label."""
    ticker = require("matplotlib.ticker")
    if axis.get_scale() == "log":
        low, high = axis.get_view_interval()
        axis.set_major_locator(ticker.LogLocator(subs=(1, 2, 5) if high < 1000 * low else (1,)))
        axis.set_minor_formatter(ticker.NullFormatter())
    axis.set_major_formatter(lambda value, _: f"{value:,.10g}" if value >= least else "")


def _curves(ax: "Axes", table: SweepTable, across: _Scale, down: _Scale, cells: NDArray[np.intp]) -> None:
    xs = np.array(across.values, float) if across.is_numeric else np.arange(across.size, dtype=float)
    cycles, entries = _cycles(table, cells), []
    for value, own, colour in zip(down.values, cycles, PALETTE, strict=False):
        shown = ~np.isnan(own)
        style: Any = {"markersize": 3, "linewidth": 1} if across.is_numeric else {"linestyle": ""}
        (line,) = ax.plot(xs[shown], own[shown], marker="o", color=colour, **style)
        entries += [(line, f"{down.name} = {label(value)}")] if down.name else []
    best = table._best_place()
    entries.append((ax.plot(xs[across.places[best]], table["cycles"][best], **_STAR)[0], "best"))
    ax.set(ylabel="cycles (estimated)", yscale="log" if _is_wide(cycles, 10) else "linear", axisbelow=True)
    ax.grid(color=FAINT)

    # Rows with no cycles to show go on strips below the curves: one for each cause, with a line for each curve.
    marks, scale = _marks(table, cells), ax.yaxis.get_transform()
    room, (low, high) = min(0.06 * len(marks), 0.4), scale.transform(np.array(ax.get_ylim()))
    ax.set_ylim(*scale.inverted().transform(np.array([low - (high - low) * room / (1 - room), high])))
    for number, (cause, colour, where) in enumerate(marks):
        (curve, place), strip = np.nonzero(where), room / len(marks)
        top, bottom = (room - strip * (number + 0.8 * (curve + edge) / down.size) for edge in (0, 1))
        ax.vlines(xs[place], top, bottom, color=colour, linewidth=3, transform=ax.get_xaxis_transform())
        entries.append((patch(colour), cause))
    _in_plain_numbers(ax.yaxis, least=scale.inverted().transform(np.array([low]))[0])

    if across.is_numeric:
        ax.set(xlabel=plain(across.name), xscale="log" if _is_wide(xs, 50) else "linear")
        _in_plain_numbers(ax.xaxis)
    else:
        across.mark(ax.xaxis)
        ax.set_xlim(-0.5, across.size - 0.5)
    legend(ax, entries)


def _heat_map(ax: "Axes", table: SweepTable, across: _Scale, down: _Scale, cells: NDArray[np.intp]) -> None:
    colors, cycles, entries = require("matplotlib.colors"), _cycles(table, cells), []
    style: Any = {"origin": "lower", "aspect": "auto", "interpolation": "nearest"}
    backdrop = np.ones((*cells.shape, 3))
    for cause, colour, where in _marks(table, cells):
        backdrop[where] = colors.to_rgb(colour)
        entries.append((patch(colour), cause))
    if (cells < 0).any():
        entries.append((patch("white", edgecolor=INK, linewidth=0.5), "not run"))
    ax.imshow(backdrop, **style)
    if (best := table._best_place()) is not None:
        image = ax.imshow(cycles, cmap="viridis_r", norm="log" if _is_wide(cycles, 4) else "linear", **style)
        _in_plain_numbers(ax.figure.colorbar(image, ax=ax, label="cycles (estimated)", pad=0.02).ax.yaxis)
        entries.insert(0, (ax.plot(across.places[best], down.places[best], clip_on=False, **_STAR)[0], "best"))
    across.mark(ax.xaxis)
    down.mark(ax.yaxis)
    legend(ax, entries, below=True)
