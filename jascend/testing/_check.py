"""`check`: tries cases from the smallest up, and shrinks the first that fails."""

import inspect
import warnings
from collections.abc import Callable, Iterable, Mapping
from typing import Any

import numpy as np

from jascend.diagnostics.findings import KernelWarning, summarize
from jascend.runtime.sweep.comparison import Tolerance
from jascend.support.errors import ContractError
from jascend.support.locations import user_site
from jascend.testing._failure import spelled
from jascend.testing._search import Search
from jascend.testing._space import Space
from jascend.testing._trials import Case, bench_for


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
        kernel: A function marked with `asc.jit`, or one from `load` or `load_operator`.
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
    space, bench = Space(grid), bench_for(kernel, static, options)
    search = Search(space, bench, _checked(make_case, space.names), seed, rtol, atol)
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
