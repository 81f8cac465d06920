"""The findings of a whole program, each printed once however many launches have it."""

import collections
import os
import sys
from collections.abc import Iterable
from typing import Any, TextIO

from jascend.diagnostics.findings import Finding


def _counted(count: int, one: str, several: str) -> str:
    return f"{count} {one if count == 1 else several}"


class Report:
    def __init__(self, stream: TextIO) -> None:
        self._stream, self._launches = stream, 0
        self._seen: dict[tuple[Any, ...], Finding] = {}
        self._held: list[str] = []
        self._notes: set[str] = set()

    @property
    def has_errors(self) -> bool:
        return any(severity == "error" for severity, *_ in self._seen)

    @property
    def findings(self) -> list[Finding]:
        return list(self._seen.values())

    def add_launch(self, findings: Iterable[Finding]) -> None:
        self._launches += 1
        for finding in findings:
            if (key := (finding.severity, finding.kind, finding.file, finding.line, finding.calls)) in self._seen:
                continue
            self._seen[key] = finding
            # pytest would capture the text, and throw it away if the test passes.
            if test := os.environ.get("PYTEST_CURRENT_TEST"):
                self._held.append(f"{finding}\n  First found in {test.removesuffix(' (call)')}")
            else:
                self._print(str(finding))

    def note(self, text: str) -> None:
        """Of host code, which has no findings."""
        if text not in self._notes:
            self._notes.add(text)
            self._print(f"jascend: {text}")

    def finish(self) -> None:
        if self._seen:
            counts = collections.Counter(severity for severity, *_ in self._seen)
            errors, warnings = (_counted(counts[word], word, f"{word}s") for word in ("error", "warning"))
            launches = _counted(self._launches, "launch", "launches")
            self._print("\n".join([*self._held, f"jascend: {errors} and {warnings} in {launches}"]))

    def _print(self, text: str) -> None:
        if not sys.stdout.closed:
            sys.stdout.flush()
        print(text, file=self._stream, flush=True)
