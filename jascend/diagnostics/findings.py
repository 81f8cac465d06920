"""Findings as people read them."""

import dataclasses
import html
import linecache
from collections.abc import Sequence
from typing import Any

import jax.numpy as jnp
import numpy as np

from jascend.diagnostics.ledger import SLOTS, Ledger
from jascend.diagnostics.rules import Severity, is_of_kind, may_follow, read_key, read_message
from jascend.diagnostics.spellings import spelled_for
from jascend.support.locations import Site

_SHOWN, _ROWS_SHOWN = 50, 10
_DROPS_WORK = ("misaligned", "out-of-range", "out-of-bounds", "capacity", "overlap", "queue")
CUBE_LABEL = 1 << 20
"""A run names a core by its index, plus this for a cube core."""


def name_of_core(label: int) -> str:
    return f"cube core {label - CUBE_LABEL}" if label >= CUBE_LABEL else f"core {label}"


@dataclasses.dataclass(frozen=True)
class Finding:
    """One kind of broken rule at one line, reached by one chain of calls.

    `message` and `core` are those of the first of its `count` occurrences.
    """

    kind: str
    severity: Severity
    message: str
    file: str
    line: int
    core: int
    """-1 for a finding that is about no one core."""
    count: int
    index: tuple[int, ...]
    """The position in a batch, or () when the run is not batched."""
    on_cube_core: bool = False
    """Whether `core` counts among the cube cores."""

    other_file: str | None = None
    other_line: int | None = None
    """Where the earlier access of a race is, or where undefined data began."""
    calls: tuple[tuple[str, int], ...] = ()
    """The file and line of each call that led to `line`, outermost first."""
    other_calls: tuple[tuple[str, int], ...] = ()

    def _heading(self) -> str:
        where = name_of_core(self.core + CUBE_LABEL * self.on_cube_core)
        if self.count > 1:
            where += f", {self.count} times in all"
        if self.index:
            where += f", batch element {', '.join(map(str, self.index))}"
        return f"{Site(self.file, self.line)}: {self.severity}: {self.kind}" + f" ({where})" * (self.core >= 0)

    def _sources(self) -> list[str]:
        """The lines that it is about, the earlier one first, each followed by the calls that led to it."""
        own = Site(self.file, self.line, self.calls)
        other = Site(self.other_file, self.other_line or 0, self.other_calls) if self.other_file else own
        lines = []
        for site in dict.fromkeys((other, own)):
            if text := linecache.getline(*site.place).strip():
                lines.append(f"{site.line:>5} | {text}")
            for call in reversed(site.calls):
                lines.append(f"      called from {Site(*call).briefly}: {linecache.getline(*call).strip()}")
        return lines

    def __str__(self) -> str:
        return "\n".join([self._heading(), f"  {self.message}", *self._sources()])

    def _repr_html_(self) -> str:
        colour = "#c0392b" if self.severity == "error" else "#b9770e"
        heading, message, source = map(html.escape, (self._heading(), self.message, "\n".join(self._sources())))
        return (
            f'<div style="border-left: 3px solid {colour}; margin: 0.5em 0; padding-left: 0.7em">'
            f"<b>{heading}</b><br>{message}<pre>{source}</pre></div>"
        )


class Findings(list[Finding]):
    """A list that prints as a report."""

    def __str__(self) -> str:
        return summarize(self, len(self)) or "No findings."

    def _repr_html_(self) -> str:
        more = f"<p>... and {len(self) - _SHOWN} more.</p>" if len(self) > _SHOWN else ""
        return "".join(finding._repr_html_() for finding in self[:_SHOWN]) + more or "<p>No findings.</p>"


class KernelError(RuntimeError):
    """A run broke a rule of the hardware. `findings` holds all that it found."""

    def __init__(self, findings: Sequence[Finding]) -> None:
        super().__init__(list(findings))
        self.findings = list(findings)

    def __str__(self) -> str:
        return summarize(self.findings)


class KernelWarning(UserWarning):
    """A run has findings, and `on_error` is "warn"."""


def summarize(findings: Sequence[Finding], shown: int = 10) -> str:
    lines = [str(finding) for finding in sorted(findings, key=lambda finding: finding.severity)[:shown]]
    if len(findings) > shown:
        lines.append(f"... and {len(findings) - shown} more; Run.findings() lists them.")
    return "\n".join(lines)


def first_cause(keys: Any) -> Any:
    """The key of a run's first error, or else of its first warning. Undefined data yields to a copy that fell short."""
    first_error = jnp.argmax(keys & 1)
    falls_short = (is_of_kind(keys, "truncated-copy") | is_of_kind(keys, "out-of-bounds")) & (keys != 0)
    is_symptom = is_of_kind(keys[first_error], "uninitialized")
    return keys[jnp.where(is_symptom, jnp.argmax(falls_short | (keys & 1 == 1)), first_error)]


def summarize_rows(ledger: Ledger, rows: Any) -> str:
    """The findings of the first few of some rows of a batch, which may have a million."""
    chosen = np.argwhere(rows)
    text = summarize(read_findings(ledger, chosen[:_ROWS_SHOWN]))
    return text if len(chosen) <= _ROWS_SHOWN else f"{text}\n... and so in {len(chosen) - _ROWS_SHOWN:,} more rows."


def read_findings(ledger: Ledger, indices: Any = None) -> Findings:
    """Of the rows of a batch with these indices, or of all."""
    keys, rows = np.asarray(ledger.keys), np.asarray(ledger.rows)
    findings, dropped_in = Findings(), None
    indices = np.argwhere(keys[..., 0]) if indices is None else indices
    for index, slot in ((i, slot) for i in indices.tolist() for slot in np.flatnonzero(keys[tuple(i)][:SLOTS])):
        own_keys, own_rows = keys[tuple(index)], rows[tuple(index)]
        kind, severity, site = read_key(int(own_keys[slot]))
        count, number, core, buffer, *values = own_rows[slot].tolist()
        if dropped_in == index and may_follow(number):
            continue
        dropped_in = index if severity == "error" and kind in _DROPS_WORK else dropped_in
        (message, other), unrecorded = read_message(number, buffer, values), own_rows[SLOTS, 0]
        if unrecorded and not own_keys[slot + 1 : SLOTS].any():
            message += f" (The run's list is full: {unrecorded} more occurrences of other findings are not in it.)"
        where: Any = core - CUBE_LABEL * (core >= CUBE_LABEL), count, tuple(index), core >= CUBE_LABEL
        sites: Any = {"other_file": other.file, "other_line": other.line, "other_calls": other.calls} if other else {}
        message = spelled_for(site.file, message)
        findings.append(Finding(kind, severity, message, *site.place, *where, **sites | {"calls": site.calls}))
    return findings
