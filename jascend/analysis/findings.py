"""Findings as people read them."""

import dataclasses
from collections.abc import Sequence

import numpy as np

from jascend.analysis.rules import Severity, read_key, read_message
from jascend.machine.ledger import SLOTS, Ledger

CUBE_LABEL = 1 << 20
"""A run names a core by its index, plus this for a cube core."""


def name_of_core(label: int) -> str:
    return f"cube core {label - CUBE_LABEL}" if label >= CUBE_LABEL else f"core {label}"


@dataclasses.dataclass(frozen=True)
class Finding:
    """One kind of broken rule at one line. `message` and `core` are those of the first of its `count` occurrences."""

    kind: str
    severity: Severity
    message: str
    file: str
    line: int
    core: int
    count: int
    index: tuple[int, ...]
    """The position in a batch, or () when the run is not batched."""
    on_cube_core: bool = False
    """Whether `core` counts among the cube cores."""

    def __str__(self) -> str:
        where = name_of_core(self.core + CUBE_LABEL * self.on_cube_core)
        if self.count > 1:
            where += f", {self.count} times in all"
        if self.index:
            where += f", batch element {', '.join(map(str, self.index))}"
        return f"{self.file}:{self.line}: {self.severity}: {self.kind} ({where})\n  {self.message}"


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


def read_findings(ledger: Ledger) -> list[Finding]:
    keys, rows = np.asarray(ledger.keys), np.asarray(ledger.rows)
    findings = []
    for *index, slot in np.argwhere(keys[..., :SLOTS]).tolist():
        own_keys, own_rows = keys[tuple(index)], rows[tuple(index)]
        kind, severity, site = read_key(int(own_keys[slot]))
        count, number, core, *values = own_rows[slot].tolist()
        message, unrecorded = read_message(number, values), own_rows[SLOTS, 0]
        if unrecorded and not own_keys[slot + 1 : SLOTS].any():
            message += f" (The run's list is full: {unrecorded} more occurrences of other findings are not in it.)"
        findings.append(
            Finding(kind, severity, message, *site, core % CUBE_LABEL, count, tuple(index), core >= CUBE_LABEL)
        )
    return findings
