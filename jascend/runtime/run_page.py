"""A run as HTML, for notebooks."""

import html
from typing import Any

import numpy as np

from jascend.diagnostics.findings import Finding, Findings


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
