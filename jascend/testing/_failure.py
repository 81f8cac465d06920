"""Where a case is wrong, and how that is told."""

import dataclasses
from collections.abc import Mapping, Sequence
from typing import Any

import jax
import numpy as np
from numpy.typing import NDArray

from jascend.diagnostics.findings import Finding, summarize
from jascend.runtime.sweep.comparison import Target, deviations, in_pieces
from jascend.runtime.sweep.table import label
from jascend.testing._trials import Case

_FINDINGS_SHOWN = 3
_deviations = jax.jit(deviations)


@dataclasses.dataclass(frozen=True)
class WrongElement:
    """The first element of an output that is not within the tolerance, in row-major order."""

    output: str
    index: tuple[int, ...]
    got: Any
    expected: Any
    count: int
    """Of all the wrong elements in that output."""


class Failure(AssertionError):
    """The smallest case that `check` found to give a wrong element, or a finding that is an error."""

    params: dict[str, Any]
    case: Case
    wrong: WrongElement | None
    """None if only a finding fails the case."""
    findings: list[Finding]


@dataclasses.dataclass(frozen=True)
class Fault:
    case: Case
    mistakes: list[tuple[WrongElement, str]]
    """For each output that is wrong."""
    findings: list[Finding]
    is_compared: bool

    def failure(self, kernel: str, params: dict[str, Any], passing: Mapping[str, Any], seed: int) -> Failure:
        """`passing` has, for some parameters, the nearest lower value with which the case passes."""
        lines = [f"{kernel} fails with {spelled(params)}, the smallest such case found (seed {seed})."]
        lines += [text for _, text in self.mistakes] or [
            "  Its outputs are right, but it breaks a rule."
        ] * self.is_compared
        if not self.findings:
            lines.append("  There is no finding: the kernel is legal, and computes something else.")
        if passing:
            lines.append(f"  It passes with {', and with '.join(spelled({name: passing[name]}) for name in passing)}.")
        failure = Failure("\n".join([*lines, summarize(self.findings, _FINDINGS_SHOWN)]).rstrip())
        failure.params, failure.case, failure.findings = params, self.case, self.findings
        failure.wrong = self.mistakes[0][0] if self.mistakes else None
        return failure


def spelled(params: Mapping[str, Any]) -> str:
    return ", ".join(f"{name}={label(value)}" for name, value in params.items())


def find_mistake(name: str, before: NDArray[Any], got: NDArray[Any], target: Target) -> tuple[WrongElement, str] | None:
    are_close, errors, bounds = _measure(got, target)
    places = np.flatnonzero(~are_close)
    if not places.size:
        return None
    first, last = (tuple(map(int, np.unravel_index(place, got.shape))) for place in (places[0], places[-1]))
    wrong = WrongElement(name, first, got[first], target.values[first], places.size)
    text = f"  {_element(name, first)} is {wrong.got!s}, but should be {wrong.expected!s}"
    if np.isfinite(errors[places[0]]) and bounds[places[0]]:
        text += f": off by {errors[places[0]]:.3g}, where {bounds[places[0]]:.3g} is allowed"
    if places.size == 1:
        text += f".\n  It is the only {'wrong one of ' + format(got.size, ',') if got.size > 1 else 'element'}."
    else:
        text += f".\n  {places.size:,} of the {got.size:,} elements are wrong, up to {_element(name, last)}."
    if got.ravel()[places].tobytes() == before.astype(got.dtype).ravel()[places].tobytes():
        text += f" {'It is' if places.size == 1 else 'They are'} as before the launch, so perhaps never written."
    return wrong, text


def _measure(got: NDArray[Any], target: Target) -> Sequence[NDArray[Any]]:
    with jax.enable_x64(True):
        results = [_deviations(*piece) for piece in in_pieces(got, target)]
    return [np.concatenate(column)[: got.size] for column in zip(*results, strict=True)]


def _element(name: str, index: tuple[int, ...]) -> str:
    return f"{name}[{', '.join(map(str, index))}]"
