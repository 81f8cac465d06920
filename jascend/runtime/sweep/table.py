"""The result of a sweep."""

import collections
import html
import operator
from collections.abc import Callable, Iterator, Mapping
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from jascend.diagnostics.rules import read_key
from jascend.runtime.run import Run
from jascend.runtime.run_display import pipe_names
from jascend.runtime.sweep.grid import Grid, hint
from jascend.support import plotting
from jascend.support.extras import require

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes

WRONG_OUTPUT = "wrong output"
_SHOWN, _LONGEST_LABEL = 8, 40
_FORMATS = {"max_error": ".3g", "cycles": ",.0f", "time_us": ",.2f"}


class SweepTable:
    """A verdict on each row of a sweep. `table[name]` is a column, as a NumPy array.

    Rows keep their numbers in the grid, even if an interrupt has left gaps. A parameter that is called `time_us` or
    `busiest_pipe` takes the place of that column.
    """

    def __init__(self, fn: Callable[..., Run], grid: Grid, rows: NDArray[np.intp], verdicts: NDArray[Any]) -> None:
        self._fn, self._grid, self._rows, self._verdicts = fn, grid, rows, verdicts
        keys, places = np.unique(verdicts["key"], return_inverse=True)
        results = {
            "ok": verdicts["ok"] != 0,
            "matches": verdicts["matches"] != 0,
            "max_error": verdicts["max_error"],
            "cycles": verdicts["cycles"],
            "time_us": verdicts["time_us"],
            "busiest_pipe": pipe_names(verdicts["busiest_pipe"]),
            "finding": np.array([read_key(key)[0] if key else "" for key in keys.tolist()], object)[places],
        }
        self._columns = {name: column[rows] for name, column in grid.columns.items()}
        self._columns |= {name: column for name, column in results.items() if name not in grid.columns}
        self._is_valid = self._columns["ok"] & self._columns["matches"]

    def __len__(self) -> int:
        return self._rows.size

    def __iter__(self) -> Iterator[str]:
        """The names of the columns, as with a DataFrame."""
        return iter(self._columns)

    def __getitem__(self, name: str) -> NDArray[Any]:
        if name not in self._columns:
            raise KeyError(f"There is no column {name!r}.{hint(name, self._columns)}")
        return self._columns[name].copy()

    @property
    def partial(self) -> bool:
        """Whether an interrupt left rows of the grid out."""
        return len(self) < len(self._grid)

    def best(self) -> dict[str, Any]:
        """The parameters of the fastest row that is ok and matches. Raises `ValueError` if there is none."""
        if (place := self._best_place()) is not None:
            return self._grid.row(self._rows[place])
        if self._is_valid.any():
            raise ValueError(f"No row is fastest: the chip has no timing data, or timed is False. {self._summary()}")
        examples = [f"\n  {cause}: {self._example(cause)}" for cause in self._counts()]
        raise ValueError(f"No row is both ok and matching. {self._summary()}{''.join(examples)}")

    def rerun(self, row: int | Mapping[str, Any] | None = None) -> Run:
        """The whole `Run`, with outputs and findings, of a row: by its number, by its parameters, or else the best."""
        if isinstance(row, Mapping):
            if row.keys() != self._grid.columns.keys():
                raise ValueError(f"A row has the parameters {list(self._grid.columns)}, but this has {list(row)}.")
            return self._fn(**row)
        if row is not None and not 0 <= operator.index(row) < len(self._grid):
            raise IndexError(f"There is no row {row}. The grid has rows 0 to {len(self._grid) - 1}.")
        return self._fn(**(self.best() if row is None else self._grid.row(row)))

    def to_pandas(self) -> "pd.DataFrame":
        """The parameters, and `ok`, `matches`, `max_error`, `cycles`, `time_us`, `busiest_pipe` and `finding`."""
        return require("pandas").DataFrame(self._columns, index=self._rows).infer_objects()

    def plot(self, x: str | None = None, y: str | None = None, *, ax: "Axes | None" = None) -> "Axes":
        """Cycles as curves or a heat map, with the rows that are ruled out marked by cause. See `jascend.viz.sweep`."""
        return plotting.plot(self, x, y, ax=ax)

    def _ranking(self) -> NDArray[np.intp]:
        """The valid rows come first, the fastest of them first. Time decides, as chips differ in their clocks."""
        return np.lexsort((self._verdicts["cycles"], self._verdicts["time_us"], ~self._is_valid))

    def _best_place(self) -> int | None:
        has_one = (self._is_valid & ~np.isnan(self._columns["cycles"])).any()
        return int(self._ranking()[0]) if has_one else None

    def _causes(self) -> NDArray[Any]:
        """What rules each row out, or "" if nothing does."""
        finding = self._columns["finding"]
        return np.where(self._is_valid, "", np.where(finding == "", WRONG_OUTPUT, finding))

    def _counts(self) -> dict[str, int]:
        return dict(collections.Counter(self._causes()[~self._is_valid].tolist()).most_common())

    def _describe(self, place: int) -> str:
        return ", ".join(f"{name}={label(value)}" for name, value in self._grid.row(self._rows[place]).items())

    def _example(self, cause: str) -> str:
        place = int(np.argmax(self._causes() == cause))
        key, error = int(self._verdicts["key"][place]), self._columns["max_error"][place]
        detail = f"at {read_key(key)[2]}" if key else f"off by {error:.3g}"
        return f"first in row {self._rows[place]} ({self._describe(place)}), {detail}"

    def _extent(self) -> str:
        if self.partial:
            return f"Partial sweep, interrupted after {len(self):,} of {len(self._grid):,} rows"
        return f"Sweep of {len(self):,} {'row' if len(self) == 1 else 'rows'}"

    def _summary(self) -> str:
        ruled_out = "".join(f", {count:,} {cause}" for cause, count in self._counts().items())
        return f"{self._extent()}: {self._is_valid.sum():,} valid{ruled_out}."

    def _preview(self) -> tuple[list[list[str]], str]:
        """The heading and the cells of the first rows by rank, and a note on the others."""
        places = self._ranking()[:_SHOWN]
        lines = [["row", *self._columns]]
        for place in places:
            cells = {name: label(column.item(place)) for name, column in self._columns.items()}
            for name in _FORMATS.keys() - self._grid.columns.keys():
                cells[name] = format(self._columns[name][place], _FORMATS[name])
            lines.append([str(self._rows[place]), *cells.values()])
        more = len(self) - places.size
        return lines, f"... and {more:,} more, none of them better." if more else ""

    def __repr__(self) -> str:
        lines, note = self._preview()
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        aligned = ("  ".join(map(str.rjust, line, widths)).rstrip() for line in lines)
        return "\n".join([self._summary(), *aligned, note]).rstrip()

    def _repr_html_(self) -> str:
        (heading, *lines), note = self._preview()

        def row(tag: str, cells: list[str]) -> str:
            return "<tr>" + "".join(f"<{tag}>{html.escape(cell)}</{tag}>" for cell in cells) + "</tr>"

        body = "".join(row("td", line) for line in lines)
        table = f"<table><thead>{row('th', heading)}</thead><tbody>{body}</tbody></table>"
        return f"<div><p><b>{html.escape(self._summary())}</b></p>{table}<p>{note}</p></div>"


def label(value: Any) -> str:
    """A parameter's value on one short line. Functions, types and members of enums go by their names."""
    text = f"{value:.7g}" if isinstance(value, float) else getattr(value, "__name__", getattr(value, "name", value))
    line = " ".join(str(text).split())
    return line if len(line) <= _LONGEST_LABEL else f"{line[: _LONGEST_LABEL - 3]}..."
