"""A run on one line, and as HTML for notebooks."""

import html
from typing import Any

import jax
import numpy as np

from jascend.backend.verdict import PIPE_NAMES
from jascend.diagnostics.findings import Finding, Findings


def busiest_pipe(busy_us: dict[str, Any], xp: Any = np) -> Any:
    """As a place in `PIPE_NAMES`, or -1 where the run is not timed or no pipe works. `xp` is NumPy or JAX's."""
    times = xp.stack(xp.broadcast_arrays(*(busy_us.get(name, 0) for name in PIPE_NAMES)))
    return xp.where(times.max(0) > 0, times.argmax(0), -1)


def pipe_names(places: Any) -> Any:
    """What `busiest_pipe` gave, as names. -1 is ""."""
    return np.array([*PIPE_NAMES, ""], object)[places]


def line_of_run(outputs: dict[str, Any], ok: Any, time_us: Any, busy_us: dict[str, Any]) -> str:
    """A batch shows how many of its rows are ok, the range of their times, and each pipe that is busiest in one."""
    if not all(map(_is_readable, (ok, time_us, *busy_us.values()))):
        facts = ["ok=?"]
    else:
        ok = np.asarray(ok, bool)
        facts = [f"ok={ok.sum()} of {ok.size}" if ok.ndim else f"ok={ok}"]
        if not np.isnan(time_us).all():
            facts.append(f"time_us={_span(time_us, '.2f')}")
            if pipes := " or ".join(filter(None, pipe_names(np.unique(busiest_pipe(busy_us))))):
                facts.append(f"busiest_pipe={pipes}")
    types = ", ".join(f"{name}: {array.dtype}{list(array.shape)}" for name, array in outputs.items())
    return f"Run({', '.join(facts)}, outputs={{{types}}})"


def _is_readable(value: Any) -> bool:
    """Not traced, not a mere shape, and not partly in another process."""
    if isinstance(value, jax.core.Tracer | jax.ShapeDtypeStruct):
        return False
    return not isinstance(value, jax.Array) or value.is_fully_addressable or value.is_fully_replicated


def page_of_run(
    outputs: dict[str, Any], ok: Any, cycles: Any, time_us: Any, busy_us: dict[str, Any], findings: list[Finding]
) -> str:
    ok = np.asarray(ok)
    heading = f"Batch of {ok.size:,} runs: {ok.sum():,} ok" if ok.ndim else "Run: ok" if ok else "Run: not ok"
    facts = [(name, f"{array.dtype}{list(array.shape)}") for name, array in outputs.items()]
    if np.isnan(cycles).all():
        facts.append(("estimated time", "no timing data"))
    else:
        facts.append(("estimated time", f"{_span(time_us, ',.2f')} µs, {_span(cycles, ',.0f')} cycles"))
        facts += [(f"{pipe} is busy", f"{_span(busy, ',.2f')} µs") for pipe, busy in busy_us.items() if np.any(busy)]
    rows = "".join(f"<tr><th>{html.escape(name)}</th><td>{html.escape(text)}</td></tr>" for name, text in facts)
    return f"<div><p><b>{heading}</b></p><table>{rows}</table>{Findings(findings)._repr_html_()}</div>"


def _span(values: Any, form: str) -> str:
    """One number, or the range of a batch."""
    return " to ".join(dict.fromkeys(format(end(np.asarray(values)), form) for end in (np.nanmin, np.nanmax)))
