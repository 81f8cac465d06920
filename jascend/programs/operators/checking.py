"""Trying an operator over its types and over awkward shapes."""

import dataclasses
import itertools
from collections.abc import Iterator, Mapping
from typing import Any

import jax
import numpy as np
from tqdm import tqdm

from jascend.diagnostics.findings import Finding, summarize
from jascend.programs.operators.bench import OperatorBench
from jascend.programs.operators.cases import USUAL_SHAPES, Cases, Recipe, awkward_sizes
from jascend.programs.operators.definition import Combination
from jascend.programs.operators.dtypes import ELEMENT_TYPES
from jascend.programs.operators.targets import Target
from jascend.support.errors import ContractError
from jascend.testing import Case
from jascend.testing._failure import Fault, spelled
from jascend.testing._search import Search
from jascend.testing._space import Point, Space
from jascend.testing._trials import Trial

_MOST_COMBINATIONS = 64
_SMALL = 4096
"""Elements. A run that `budget` stops at this size is taken to be endless."""
_VAST = 2**31
_VAST_ROWS = _VAST // _SMALL * 17 // 16
"""So that all of the last core's share lies past 2^31 elements."""
_STEPS_WITHOUT_SANITIZER = 8
"""That take as long as one with it."""
_DRAWS_PER_SHAPE = 50


def _is_cut_short(trial: Trial) -> bool:
    errors = [own for own in trial.findings if own.severity == "error"]
    return bool(errors) and all(own.kind == "budget" and "max_steps" in own.message for own in errors)


class _Bench(OperatorBench):
    """A large case may just be slow. Once one has passed the budget, those that are no smaller are left out."""

    too_large = float("inf")

    def run(self, case: Case) -> Trial | None:
        size = max((np.size(own) for own in jax.tree.leaves(dict(case.keywords, out=None))), default=1)
        if size < self.too_large and (trial := super().run(case)) is not None:
            if size <= _SMALL or not _is_cut_short(trial):
                return trial
            self.too_large = size
        return None


class _Search(Search):
    def _expected(self, case: Case) -> Mapping[str, Any]:
        """Only now, so that the reference never sees what the operator turns down."""
        return self._make_case.expected(case)  # type: ignore[attr-defined]


@dataclasses.dataclass
class Verdict:
    """On one combination of types."""

    types: str
    passed: int = 0
    notes: list[str] = dataclasses.field(default_factory=list)
    failure: str | None = None
    findings: list[Finding] = dataclasses.field(default_factory=list)


@dataclasses.dataclass(frozen=True)
class Checker:
    target: Target
    recipe: Recipe
    options: Mapping[str, Any]
    """Of the launches."""
    shapes: int
    seed: int
    tolerances: tuple[float | None, float | None]

    def combinations(self, wanted: list[str]) -> list[Combination]:
        """One for each set of types that the inputs of a case and the outputs can have."""
        definition, distinct = self.target.definition, dict[str, Combination]()
        ports = [own for own in definition.ports if not own.is_optional or own.name in self.recipe.shapes]
        for own in itertools.islice(definition.combinations({}), _MOST_COMBINATIONS**2):
            types = definition.spelled(own, ports)
            if {*own.dtypes} <= ELEMENT_TYPES.keys() and (not wanted or types.partition(",")[0] in wanted):
                distinct.setdefault(types, own)
        if not distinct:
            raise ContractError(
                f"{definition.name} lists no {' or '.join(wanted) or 'type that is emulated'}.", definition.site
            )
        return list(distinct.values())[:_MOST_COMBINATIONS]

    def _points(self, cases: Cases, space: Space, count: int) -> list[Point]:
        chip = self.target.chip
        sizes = awkward_sizes(cases.item_size, chip.resident_cores, chip.ub_size)
        points = dict.fromkeys(space.point(cases.sized(*own)) for own in sizes)
        small = Space({name: range(1, 200 if name != cases.axes[-1] else 20_000) for name in cases.axes})
        drawn = small.sample(count * _DRAWS_PER_SHAPE, np.random.default_rng([self.seed, cases.combination.column]))
        drawn = (own for own in drawn if own not in points and cases.is_quick(space.params(own)))
        return [*points, *itertools.islice(drawn, max(count - len(points), 0))]

    def _search(self, combination: Combination, count: int) -> tuple[Cases, Space, _Bench, _Search, list[Point], int]:
        """For the first usual shape that the operator takes, with the points that it takes and how many were tried."""
        bench = _Bench(self.target, self.options)
        for shape in USUAL_SHAPES:
            cases = Cases(self.target.definition, combination, self.recipe, shape)
            if not cases.axes:
                raise ContractError("No input has an axis that varies. Give one a name, as in --shape x=n,64.")
            search = _Search(space := Space(cases.grid), bench, cases, self.seed, *self.tolerances)
            points = self._points(cases, space, count)
            if sized := sorted((size, own) for own in points if (size := search.size(own)) is not None):
                break
        return cases, space, bench, search, [own for _, own in sized], len(points)

    def _failed(self, verdict: Verdict, fault: Fault, text: str) -> Verdict:
        site = self.target.definition.site
        wrong = [Finding("wrong-result", "error", own.strip(), *site.place, -1, 1, ()) for _, own in fault.mistakes]
        where = f" The types were {verdict.types}. {text.partition(chr(10))[0]}"
        found = [dataclasses.replace(own, message=own.message + where) for own in (*wrong, *fault.findings)]
        return dataclasses.replace(verdict, failure=text, findings=[*verdict.findings, *found])

    def _past_2_to_the_31(self, cases: Cases, verdict: Verdict) -> Verdict:
        sizes = cases.sized(_VAST_ROWS, _SMALL)
        if not _VAST < cases.elements(sizes) < _VAST * _SMALL:
            return verdict
        most_steps = min(self.options["max_steps"] * _STEPS_WITHOUT_SANITIZER, 2**30)
        bench = OperatorBench(self.target, {**self.options, "sanitize": False, "max_steps": most_steps})
        heading = f"past 2^31 elements, with {spelled(sizes)}"
        try:
            trial = bench.run(case := cases.on_shapes_alone(sizes))
        except ContractError as error:
            verdict.notes.append(f"Not tried {heading}: {error}")
            return verdict
        if trial is None or _is_cut_short(trial):
            why = (
                "the operator turns it down"
                if trial is None
                else f"the first {most_steps:,} instructions have no error"
            )
            verdict.notes.append(f"Not finished {heading}: {why}.")
        elif any(own.severity == "error" for own in trial.findings):
            text = f"{bench.name} fails {heading}, on shapes alone.\n{summarize(trial.findings, 3)}"
            return self._failed(verdict, Fault(case, [], trial.findings, is_compared=False), text)
        else:
            verdict.passed += 1
        return verdict

    def _verdict(self, combination: Combination, count: int, bar: tqdm) -> tuple[Verdict, Cases]:
        definition = self.target.definition
        verdict = Verdict(definition.spelled(combination, [own for own in definition.ports if not own.is_optional]))
        cases, space, bench, search, points, tried = self._search(combination, count)
        bar.total = (bar.total or 0) + len(points) - count
        if bench.refusal and len(points) < tried:
            verdict.notes.append(f"{tried - len(points)} shapes are turned down. {bench.refusal.reason}")
        for done, point in enumerate(points):
            bar.set_description_str(f"{verdict.types}, {spelled(space.params(point))}", refresh=False)
            if search.fault_at(point):
                bar.set_description_str(f"{verdict.types}, shrinking a failure", refresh=False)
                point, fault = search.shrink(point)
                failure = fault.failure(bench.name, space.params(point), search.passing_below(point), self.seed)
                bar.update(len(points) - done)
                return self._failed(verdict, fault, str(failure)), cases
            verdict.passed += point in search.steps
            verdict.findings += search.warnings.get(point, ())
            bar.update()
        if slow := len(points) - verdict.passed:
            verdict.notes.append(
                f"{slow} shapes take more than {self.options['max_steps']:,} instructions. Raise --max-steps for them."
            )
        return verdict, cases

    def verdicts(self, combinations: list[Combination], bar: tqdm) -> Iterator[Verdict]:
        """The shapes are shared out among the types. Only the first type that passes is tried at the largest size."""
        count, is_vast_due = -(-self.shapes // len(combinations)), True
        bar.reset(count * len(combinations))
        for combination in combinations:
            verdict, cases = self._verdict(combination, count, bar)
            if is_vast_due and verdict.passed and not verdict.failure:
                bar.set_description_str(f"{verdict.types}, past 2^31 elements", refresh=False)
                verdict, is_vast_due = self._past_2_to_the_31(cases, verdict), False
            yield verdict
