"""`check`: tries cases from the smallest up, and shrinks the first that fails."""

import contextlib
import inspect
import itertools
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

import numpy as np

from jascend.diagnostics.findings import Finding, KernelWarning, summarize
from jascend.runtime.sweep.comparison import Expectation, Tolerance
from jascend.support.errors import ContractError
from jascend.support.locations import user_site
from jascend.testing._failure import Fault, find_mistake, spelled
from jascend.testing._space import Point, Space
from jascend.testing._trials import Bench, Case


def check(
    kernel: Callable[..., Any],
    make_case: Callable[..., Case | None],
    grid: Mapping[str, Iterable[Any]],
    *,
    cases: int = 200,
    seed: int = 0,
    rtol: Tolerance = None,
    atol: Tolerance = None,
    static: str | Iterable[str] = (),
    **options: Any,
) -> list[dict[str, Any]]:
    """Raises `Failure` for the smallest case that has a wrong element or a finding that is an error.

    Otherwise returns the parameters of each case that it ran. All shapes and tilings share one compilation.

    Args:
        kernel: A function marked with `asc.jit`.
        make_case: Is called as `make_case(rng, **params)`, and returns a `Case`, or None to leave these values out.
        grid: The values that each parameter may have. Their product may be huge.
        cases: How many to run. If the grid has more, they are drawn with a liking for awkward values.
        seed: Decides which, and starts the NumPy generator that each case gets.
        rtol: An element is right within `atol + rtol * abs(expected)`. A number, or a dict by output's name.
        atol: Likewise. Both default by the output's dtype, as in a sweep.
        static: The kernel's `ConstExpr` parameters that must be true constants, at one compilation for each value.
        options: `emulate`'s `chip`, `kernel_type`, `sanitize`, `eager`, `max_steps`, `ignore`, `auto_sync`, `aliases`
            and `tier`.
    """
    __tracebackhide__ = True
    for name, value, least in ("cases", cases, 1), ("seed", seed, 0):
        if not isinstance(value, int | np.integer) or value < least:
            raise ContractError(f"{name} must be an int of at least {least}, not {value!r}.")
    space, bench = Space(grid), Bench(kernel, static, options)
    search = _Search(space, bench, _checked(make_case, space.names), seed, rtol, atol)
    points = search.choose(cases)
    for point in points:
        if search.fault_at(point):
            point, fault = search.shrink(point)
            raise fault.failure(bench.name, space.params(point), search.passing_below(point), seed)
    if search.warnings:
        point, findings = next(iter(search.warnings.items()))
        heading = f"{len(search.warnings)} of {len(points)} cases pass with warnings. The smallest is"
        message = f"{heading} {spelled(space.params(point))}:\n{summarize(findings)}"
        warnings.warn_explicit(message, KernelWarning, *user_site().place)
    return list(map(space.params, points))


def _checked(make_case: Any, names: list[str]) -> Callable[..., Any]:
    try:
        inspect.signature(make_case).bind(None, **dict.fromkeys(names))
    except TypeError as error:
        call = f"make_case(rng, {', '.join(f'{name}=...' for name in names)})"
        raise ContractError(f"make_case cannot be called as {call}: {error}.") from None
    return make_case


class _Search:
    def __init__(
        self, space: Space, bench: Bench, make_case: Callable[..., Any], seed: int, rtol: Tolerance, atol: Tolerance
    ) -> None:
        self._space, self._bench, self._make_case, self._seed = space, bench, make_case, seed
        self._tolerances = rtol, atol
        self._passed: set[Point] = set()
        self.warnings: dict[Point, list[Finding]] = {}

    def choose(self, count: int) -> list[Point]:
        """By the size of their arrays. Each case is made here and again when it runs, so only one is ever held."""
        points = self._space.sample(count, np.random.default_rng(self._seed))
        sized = ((size, point) for point in points if (size := self._size(point)) is not None)
        if chosen := sorted(itertools.islice(sized, count)):
            return [point for _, point in chosen]
        raise ContractError("make_case returned None for all the values that were tried, so nothing was checked.")

    def _size(self, point: Point) -> int | None:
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
            expectation = Expectation(case.expect, *self._tolerances)
            try:
                before, after, findings = self._bench.run(case)
            except ContractError as error:
                if traced := ", ".join(self._bench.varying):
                    error.add_note(f"check traces {traced}. Name in static any that must be a true constant.")
                raise
            targets = expectation.targets(after).items()
            mistakes = [own for name, goal in targets if (own := find_mistake(name, before[name], after[name], goal))]
        if mistakes or any(finding.severity == "error" for finding in findings):
            return Fault(case, mistakes, findings)
        self._passed.add(point)
        if findings:
            self.warnings[point] = findings
        return None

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
