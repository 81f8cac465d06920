"""Finding the smallest case that fails."""

import contextlib
import itertools
from collections.abc import Callable, Iterator, Mapping
from typing import Any

import numpy as np

from jascend.diagnostics.findings import Finding
from jascend.runtime.run import flat
from jascend.runtime.sweep.comparison import Expectation, Tolerance
from jascend.support.errors import ContractError
from jascend.testing._failure import Fault, find_mistake, spelled
from jascend.testing._space import Point, Space
from jascend.testing._trials import Case, Runs


class Search:
    def __init__(
        self, space: Space, bench: Runs, make_case: Callable[..., Any], seed: int, rtol: Tolerance, atol: Tolerance
    ) -> None:
        self._space, self._bench, self._make_case, self._seed = space, bench, make_case, seed
        self._tolerances = rtol, atol
        self._passed: set[Point] = set()
        self.steps: dict[Point, int] = {}
        """The instructions of each case that has run."""
        self.warnings: dict[Point, list[Finding]] = {}

    def choose(self, count: int) -> list[Point]:
        """By the size of their arrays. Each case is made here and again when it runs, so only one is ever held."""
        points = self._space.sample(count, np.random.default_rng(self._seed))
        sized = ((size, point) for point in points if (size := self.size(point)) is not None)
        if chosen := sorted(itertools.islice(sized, count)):
            return [point for _, point in chosen]
        if self._bench.refusal is not None:
            raise ContractError(f"All the cases were turned down, so nothing was checked. {self._bench.refusal.reason}")
        raise ContractError("make_case returned None for all the values that were tried, so nothing was checked.")

    def size(self, point: Point) -> int | None:
        with self._case(point) as case:
            return None if case is None else self._bench.prepare_for(case)

    @contextlib.contextmanager
    def _case(self, point: Point) -> Iterator[Case | None]:
        params = self._space.params(point)
        try:
            case = self._make_case(np.random.default_rng(self._seed), **params)
            if not isinstance(case, Case | None):
                raise ContractError(f"make_case returned a {type(case).__name__}. It must return a Case, or None.")
            yield case
        except Exception as error:
            error.add_note(f"The case was {spelled(params)}.")
            raise

    def fault_at(self, point: Point) -> Fault | None:
        if point in self._passed:
            return None
        with self._case(point) as case:
            if case is None:
                return None
            try:
                trial = self._bench.run(case)
            except ContractError as error:
                if traced := ", ".join(self._bench.varying):
                    error.add_note(f"check traces {traced}. Name in static any that must be a true constant.")
                raise
            if trial is None:
                return None
            before, after, findings, self.steps[point] = trial
            mistakes = [] if after is None else self._mistakes(expected := self._expected(case), before, after)
        if mistakes or any(finding.severity == "error" for finding in findings):
            return Fault(case, mistakes, findings, after is not None and bool(expected))
        self._passed.add(point)
        if findings:
            self.warnings[point] = findings
        return None

    def _expected(self, case: Case) -> Mapping[str, Any]:
        return case.expect

    def _mistakes(self, expected: Mapping[str, Any], before: Mapping[str, Any], after: Mapping[str, Any]) -> list[Any]:
        targets = Expectation(flat(expected, after), *self._tolerances).targets(after).items()
        return [own for name, goal in targets if (own := find_mistake(name, before[name], after[name], goal))]

    def shrink(self, point: Point) -> tuple[Point, Fault]:
        """Lowers one parameter at a time, for as long as the case still fails."""
        while True:
            lower = (own for number in range(len(point)) for own in self._space.below(point, number))
            if (smaller := next(filter(self.fault_at, lower), None)) is None:
                break
            point = smaller
        if (fault := self.fault_at(point)) is None:
            params = spelled(self._space.params(point))
            raise ContractError(f"The case {params} failed and then passed. Draw its data only from make_case's rng.")
        return point, fault

    def passing_below(self, point: Point) -> dict[str, Any]:
        nearest = {}
        for number, name in enumerate(self._space.names):
            if passed := [own for own in self._space.below(point, number) if own in self._passed]:
                nearest[name] = self._space.params(passed[-1])[name]
        return nearest
