"""A sweep first hopes that its launch is elementwise. Only the rows for which that fails take the plain launch."""

import functools
from collections.abc import Callable, Sequence
from typing import Any

import jax
from jax.extend import core
from jax.interpreters import partial_eval

from jascend.engine import dual, stoppable
from jascend.runtime.sweep.recording import Computation, Outcome, Recording, launches_in
from jascend.support.records import flatten


def attempts_of(recording: Recording) -> list[Recording]:
    """Each takes the rows that the one before it has left unsettled."""
    if (found := _attempts(recording.computation, len(recording.arrays))) is None:
        return [recording]
    hopeful, outputs_at, plain = found
    first = recording._replace(computation=hopeful, is_hopeful=True, outputs_at=outputs_at)
    return [first, recording._replace(computation=plain)]


def _forms(equation: Any) -> tuple[Any, Any] | None:
    forms = equation.params["forms"] if dual.is_run(equation) else None
    return forms.attempts() if isinstance(forms, dual.LongForms) else None


@functools.lru_cache(maxsize=64)
def _attempts(computation: Computation, arrays: int) -> tuple[Computation, Computation | None, Computation] | None:
    # A later launch would run on the outputs of a hope that has failed, and might raise.
    launches = list(launches_in(computation.jaxpr))
    if (
        len(launches) != 1
        or (forms := _forms(launches[0])) is None
        or not any(map(dual.is_run, computation.jaxpr.eqns))
    ):
        return None
    types = [
        jax.ShapeDtypeStruct(x.aval.shape, x.aval.dtype, weak_type=x.aval.weak_type) for x in computation.jaxpr.invars
    ]

    def traced(name: str, function: Callable[..., Any], *more: Any) -> Computation:
        closed, results = jax.make_jaxpr(functools.partial(function, computation), return_shape=True)(types, *more)
        return Computation((computation.fingerprint, name), flatten(results)[1], _with_constants(closed))

    hopeful, plain = traced("hopeful", _hopeful), traced("plain", _plain)
    # Most sweeps vary only the tiling. Rows that have written the same spans then have the same outputs.
    outputs_at = traced("outputs", _outputs_at, forms[0].result_types()[-2])
    jaxpr, is_used = partial_eval.dce_jaxpr(
        outputs_at.jaxpr, True, instantiate=[True] * arrays + [False] * (len(types) - arrays) + [True]
    )
    if any(is_used[arrays:-1]):
        return hopeful, None, plain
    return hopeful, Computation(outputs_at.fingerprint, outputs_at.outcome_shape, jaxpr), plain


def _with_constants(closed: Any) -> Any:
    """A jaxpr with none outside it, as a computation has."""
    if not closed.consts:
        return closed.jaxpr
    types = (jax.ShapeDtypeStruct(own.shape, own.dtype, weak_type=own.weak_type) for own in closed.in_avals)
    return jax.make_jaxpr(jax.jit(core.jaxpr_as_fun(closed)))(*types).jaxpr


def _with_launch(computation: Computation, operands: Sequence[Any], launch: Callable[..., Any]) -> Outcome:
    def apply(equation: Any, operands: list[Any]) -> Sequence[Any]:
        forms = _forms(equation)
        return launch(equation, operands, *forms) if forms else stoppable.apply_plainly(equation, operands)

    return computation.outcome_shape.unflatten(stoppable.interpret(apply, computation.jaxpr, [], operands))


def _plain(computation: Computation, operands: Sequence[Any]) -> Outcome:
    return _with_launch(computation, operands, lambda equation, own, _, plain: dual.rerun(equation, own, plain))


def _hopeful(computation: Computation, operands: Sequence[Any]) -> Outcome:
    extras: dict[str, Any] = {}

    def launch(equation: Any, operands: list[Any], hopeful: Any, _: Any) -> Sequence[Any]:
        *results, spans, holds = dual.rerun(equation, operands, hopeful)
        extras.update(spans=spans, is_settled=holds.all())
        return results

    return _with_launch(computation, operands, launch)._replace(**extras)


def _outputs_at(computation: Computation, operands: Sequence[Any], spans: Any) -> dict[str, Any]:
    def launch(equation: Any, operands: list[Any], hopeful: Any, _: Any) -> Sequence[Any]:
        results = dual.rerun(equation, operands, hopeful)[:-2]
        arrays = [] if equation.params["batches"] else hopeful.arrays_at(spans, operands)
        return [*arrays, *results[len(arrays) :]]

    return _with_launch(computation, operands, launch).outputs
