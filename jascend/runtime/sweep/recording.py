"""`fn`, traced for one combination of static parameters.

Every sweep traces `fn` anew, so it never sees stale values of what `fn` closes over. Compilations are found again by
what the trace computes, and the arrays that it closed over become their arguments.
"""

import dataclasses
import functools
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
from jax.extend import core

from jascend.diagnostics.ledger import SLOTS
from jascend.engine import dual, stoppable
from jascend.runtime.run import Run, flat, is_traced
from jascend.runtime.run_display import busiest_pipe
from jascend.support.errors import ContractError
from jascend.support.records import flatten

_NEEDS_A_VALUE = jax.errors.ConcretizationTypeError, jax.errors.TracerIntegerConversionError
_busiest_pipe = jax.jit(functools.partial(busiest_pipe, xp=jnp))


class Outcome(NamedTuple):
    """What a sweep needs of a `Run`."""

    outputs: dict[str, Any]
    ok: Any
    cycles: Any
    time_us: Any
    busiest_pipe: Any
    keys: Any
    """Those of the ledger."""
    steps: Any
    is_settled: Any = True
    """Whether the rest is right, which a hopeful launch does not promise."""
    spans: Any = None
    """The parts of its outputs that such a launch has written."""


@dataclasses.dataclass(frozen=True)
class Computation:
    """Equal to any other that computes the same."""

    fingerprint: Hashable
    outcome_shape: Any
    jaxpr: Any = dataclasses.field(compare=False)

    def __call__(self, arrays: Sequence[Any], parameters: Sequence[Any], flag: Any = None) -> Outcome:
        """With a `stop_flag`, its launches end when that is raised."""
        evaluate: Any = jax.core.eval_jaxpr if flag is None else functools.partial(stoppable.evaluate, flag)
        return self.outcome_shape.unflatten(evaluate(self.jaxpr, [], *arrays, *parameters))


class Recording(NamedTuple):
    computation: Computation
    arrays: list[Any]
    outputs: dict[str, Any]
    """Their shapes and types."""
    is_hopeful: bool = False
    outputs_at: Computation | None = None
    """If it is given, the outputs come from this. It takes an outcome's `spans` in place of the parameters."""


def record(fn: Callable[..., Run], fixed: Mapping[str, Any], examples: Mapping[str, Any]) -> Recording:
    """`examples` has a Python number for each traced parameter."""

    def outcome(*parameters: Any) -> Outcome:
        run = fn(**fixed, **dict(zip(examples, parameters, strict=True)))
        if not isinstance(run, Run):
            raise ContractError(f"fn returned a {type(run).__name__}. It must return the Run of an emulated kernel.")
        if jnp.ndim(run.ok):
            raise ContractError("fn returned a batch of runs. It must return one, so move that axis into the grid.")
        times = run.cycles, run.time_us, _busiest_pipe(run.busy_us)
        return Outcome(flat(run.outputs), run.ok, *times, run._ledger.keys[:SLOTS], run._steps)

    try:
        closed, types = jax.make_jaxpr(outcome, return_shape=True)(*examples.values())
    except Exception as error:
        if examples and isinstance(error, _NEEDS_A_VALUE):
            error.add_note(f"sweep traces {', '.join(examples)}. Name in static any whose value Python must know.")
        if fixed:
            error.add_note(f"The static parameters of the sweep were {dict(fixed)}.")
        raise
    if is_traced(closed.consts):
        raise ContractError("fn uses a traced array. Call sweep outside jit, vmap and grad.")
    # A jaxpr may hold on to its constants, which a cached compilation must not keep alive.
    jaxpr = closed.jaxpr.replace(constvars=[], invars=[*closed.jaxpr.constvars, *closed.jaxpr.invars])
    computation = Computation(_fingerprint(jaxpr), flatten(types)[1], jaxpr)
    return Recording(computation, list(closed.consts), types.outputs)


def launches_in(jaxpr: Any) -> Iterator[Any]:
    yield from filter(dual.is_run, jaxpr.eqns)
    for inner in core.subjaxprs(jaxpr):
        yield from launches_in(inner)


def _fingerprint(jaxpr: Any) -> Hashable:
    numbers: dict[Any, int] = {}

    def defined(variables: Sequence[Any]) -> Hashable:
        return tuple((numbers.setdefault(variable, len(numbers)), variable.aval) for variable in variables)

    def used(atoms: Sequence[Any]) -> Hashable:
        return tuple(
            (a.aval, np.asarray(a.val).tobytes()) if isinstance(a, core.Literal) else numbers[a] for a in atoms
        )

    inputs = defined(jaxpr.invars)
    steps = tuple(
        (eqn.primitive, used(eqn.invars), defined(eqn.outvars), _of_setting(tuple(eqn.params.items())))
        for eqn in jaxpr.eqns
    )
    return inputs, steps, used(jaxpr.outvars)


def _of_setting(value: Any) -> Hashable:
    if type(value) is tuple:
        return tuple(map(_of_setting, value))
    if isinstance(value, core.ClosedJaxpr) and not value.consts:
        return _fingerprint(value.jaxpr)
    # What cannot be compared equals nothing else, so at worst it is compiled again.
    return value if isinstance(value, Hashable) else object()
