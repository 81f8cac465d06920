"""Decision diagrams: a scalar as a function of other scalars, each of which has few possible values."""

import operator
from collections.abc import Callable, Iterable
from itertools import repeat
from typing import Any, TypeAlias

_MOST_STEPS, _MOST_PATHS = 256, 32
_SERIAL = operator.attrgetter("serial")


class Choice:
    """Has an outcome for each value of one scalar. The scalars with higher serials are asked about first."""

    __slots__ = ("outcomes", "paths", "possible", "serial")

    def __init__(self, serial: int, outcomes: "tuple[Decision, ...]") -> None:
        self.serial, self.outcomes = serial, outcomes
        self.paths: int = sum(own.paths if isinstance(own, Choice) else 1 for own in outcomes)
        self.possible: frozenset[int | None] = frozenset().union(*map(possible, outcomes))


Decision: TypeAlias = Choice | int | None
"""A bool is 0 or 1, and None is anything."""


def possible(decision: Decision) -> frozenset[int | None]:
    return decision.possible if isinstance(decision, Choice) else frozenset([decision])


def _cases(parts: tuple[Decision, ...]) -> tuple[int, Iterable[tuple[Decision, ...]]]:
    """The first scalar that any of these asks about, and what they are for each of its values."""
    first = max((part for part in parts if isinstance(part, Choice)), key=_SERIAL)
    asks = [isinstance(part, Choice) and part.serial == first.serial for part in parts]
    columns: list[Any] = [part.outcomes if own else repeat(part) for part, own in zip(parts, asks, strict=True)]  # type: ignore[union-attr]
    return first.serial, zip(*columns, strict=False)


def can_be(decision: Decision, wanted: frozenset[int | None], condition: Decision) -> frozenset[int | None]:
    """Those of the `wanted` outcomes that are possible where a condition holds."""
    found: frozenset[int | None] = frozenset()
    seen, pending = set(), [(condition, decision)]
    while pending:
        holds, own = pair = pending.pop()
        if holds != 0 and pair not in seen and (new := possible(own) & wanted - found):
            seen.add(pair)
            if isinstance(holds, Choice) and isinstance(own, Choice) and len(seen) < _MOST_STEPS:
                pending += _cases(pair)[1]  # type: ignore[arg-type]
            else:
                found |= new
    return found


class _TooLarge(Exception):
    pass


class Decisions:
    """Those made here are the same object if they are the same function."""

    def __init__(self) -> None:
        self._choices: dict[tuple[int, tuple[Decision, ...]], Choice] = {}
        self._results: dict[Callable[..., Decision], dict[tuple[Decision, ...], Decision]] = {}

    def among(self, serial: int, outcomes: Iterable[Decision]) -> Decision:
        key = serial, tuple(outcomes)
        if len(set(key[1])) == 1:
            return key[1][0]
        return self._choices.get(key) or self._choices.setdefault(key, Choice(*key))

    def apply(self, function: Callable[..., Decision], *operands: Decision) -> Decision:
        """`function` takes numbers. The result is None if it would be too much work."""
        done = self._results.setdefault(function, {})
        limit = len(done) + _MOST_STEPS

        def step(parts: tuple[Decision, ...]) -> Decision:
            if parts not in done:
                if len(done) > limit:
                    raise _TooLarge
                if Choice in map(type, parts):
                    serial, cases = _cases(parts)
                    done[parts] = self.among(serial, map(step, cases))
                else:
                    done[parts] = function(*parts)
            return done[parts]

        try:
            result = step(operands)
        except _TooLarge:
            return None
        return None if isinstance(result, Choice) and result.paths > _MOST_PATHS else result
