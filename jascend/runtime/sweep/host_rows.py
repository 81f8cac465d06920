"""The start of a sweep, whose rows run on the host until compiling is sure to pay."""

from collections.abc import Generator, Sequence
from typing import Any

import jax
import numpy as np
from jax.interpreters import partial_eval
from numpy.typing import NDArray

from jascend.engine import dual
from jascend.runtime import tiers
from jascend.runtime.sweep.comparison import Target, compare, in_pieces
from jascend.runtime.sweep.devices import VERDICT, verdict
from jascend.runtime.sweep.recording import Outcome, Recording, launches_in
from jascend.support.records import flatten

_jitted_verdict, _jitted_compare = jax.jit(verdict), jax.jit(compare)


def _verdict(outcome: Outcome, targets: dict[str, Target]) -> NDArray[Any]:
    """Outputs of a new shape need no compilation."""
    found = np.array(_jitted_verdict(outcome._replace(outputs={}), {})).view(VERDICT)
    for name, target in targets.items():
        for piece in in_pieces(outcome.outputs[name], target):
            is_close, error = jax.device_get(_jitted_compare(*piece))
            found["matches"] &= is_close
            found["max_error"] = np.fmax(found["max_error"], error)
    return found


def _seconds_to_compile(jaxpr: Any) -> float:
    """0 if a launch must be compiled in any case, as one in the user's own `jit` must. Infinite if none may be."""
    launches = [equation.params for equation in jaxpr.eqns if dual.is_run(equation)]
    if len(launches) < len(list(launches_in(jaxpr))) or not all(own["direct"] for own in launches):
        return 0.0
    return sum(own["direct"].cost(own["forms"]) for own in launches)


def start(
    recording: Recording, targets: dict[str, Target], columns: Sequence[Any], rows: NDArray[np.intp], is_free: bool
) -> Generator[tuple[NDArray[np.intp], NDArray[Any]], None, NDArray[np.intp]]:
    """Yields each row's number and verdict, and returns the rows that are left. `rows` has one on each line.

    Unless it `is_free` to choose, it takes only launches that must be on the host.
    """
    computation, done = recording.computation, 0
    places = computation.outcome_shape.unflatten(range(len(computation.jaxpr.outvars)))
    wanted, shape = flatten(places._replace(outputs={name: places.outputs[name] for name in targets}))
    if tiers.is_overdrawn((computation, shape)):
        return rows.ravel()
    is_wanted = [place in wanted for place in range(len(computation.jaxpr.outvars))]
    jaxpr = partial_eval.dce_jaxpr(computation.jaxpr, is_wanted, instantiate=True)[0]
    if not (cost := _seconds_to_compile(jaxpr)) or (cost < np.inf and not is_free):
        return rows.ravel()
    # It is compiled before the clock starts, as it would count for every row.
    types: list[Any] = [own.aval for own in jaxpr.outvars]
    _verdict(shape.unflatten([np.zeros(own.shape, own.dtype) for own in types]), targets)
    with tiers.on_account((computation, shape), cost) as look:
        for row in rows:
            direct = tiers.OnAccount(tiers.of_row(look, done, len(rows)))
            equations = [e.replace(params=e.params | {"direct": direct}) if dual.is_run(e) else e for e in jaxpr.eqns]
            values = (column[row[0]].astype(jax.dtypes.canonicalize_dtype(column.dtype)) for column in columns)
            results = jax.core.eval_jaxpr(jaxpr.replace(eqns=equations), [], *recording.arrays, *values)
            yield row, _verdict(shape.unflatten(results), targets)
            done += 1
    return rows[done:].ravel()
