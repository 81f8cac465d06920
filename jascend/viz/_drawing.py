"""What the pictures have in common."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from jascend.support.extras import require

if TYPE_CHECKING:
    from matplotlib.axes import Axes

INK, FAINT, ALARM = "#222222", "#ececec", "#c0392b"
PALETTE = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#6a51a3", "#8c6d31", "#b5bd00", "#666666")
"""The first six stay apart for readers who are colour-blind."""


def plain(text: str) -> str:
    """Keeps matplotlib from reading a user's text as mathematics."""
    return text.replace("$", r"\$")


def axes(ax: "Axes | None", width: float, height: float) -> "Axes":
    if ax is None:
        ax = require("matplotlib.pyplot").subplots(figsize=(width, height), layout="constrained")[1]
    ax.spines[["top", "right"]].set_visible(False)
    return ax


def title(ax: "Axes", *lines: str, is_alarming: bool = False) -> None:
    ax.set_title(plain("\n".join(filter(None, lines))), loc="left", fontsize=10, color=ALARM if is_alarming else INK)


def patch(colour: Any, **style: Any) -> Any:
    return require("matplotlib.patches").Patch(facecolor=colour, **style)


def legend(ax: "Axes", entries: Sequence[tuple[Any, str]], *, below: bool = False) -> None:
    """Beside or below the axes, where it hides nothing."""
    if not entries:
        return
    place: Any = {"loc": "upper left", "bbox_to_anchor": (1.01, 1)}
    if below:
        under_labels = require("matplotlib.transforms").offset_copy(ax.transAxes, ax.figure, y=-34, units="points")
        place = {"loc": "upper center", "bbox_to_anchor": (0.5, 0), "bbox_transform": under_labels, "ncols": 4}
    handles, labels = zip(*entries, strict=True)
    ax.legend(handles, list(map(plain, labels)), frameon=False, fontsize=9, **place)
