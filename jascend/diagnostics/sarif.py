"""Findings in SARIF 2.1.0, the format that CI services and editors read."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from jascend.diagnostics.findings import Finding


def _location(file: str, line: int) -> dict[str, Any]:
    place = {"artifactLocation": {"uri": Path(file).absolute().as_uri()}, "region": {"startLine": max(line, 1)}}
    return {"physicalLocation": place}


def _result(finding: Finding) -> dict[str, Any]:
    result = {
        "ruleId": finding.kind,
        "level": finding.severity,
        "message": {"text": finding.message},
        "locations": [_location(finding.file, finding.line)],
        "occurrenceCount": finding.count,
        "properties": {"core": finding.core, "onCubeCore": finding.on_cube_core},
    }
    if finding.calls:
        frames = [(finding.file, finding.line), *reversed(finding.calls)]
        result["stacks"] = [{"frames": [{"location": _location(*frame)} for frame in frames]}]
    if finding.other_file:
        result["relatedLocations"] = [_location(finding.other_file, finding.other_line or 0)]
    return result


def as_sarif(findings: Iterable[Finding], version: str, *, has_ended: bool) -> dict[str, Any]:
    """Unless the program `has_ended` by itself, it may have more findings."""
    results = list(map(_result, findings))
    rules = [{"id": kind} for kind in dict.fromkeys(result["ruleId"] for result in results)]
    run = {"tool": {"driver": {"name": "jascend", "version": version, "rules": rules}}, "results": results}
    return {"version": "2.1.0", "runs": [run | {"invocations": [{"executionSuccessful": has_ended}]}]}
