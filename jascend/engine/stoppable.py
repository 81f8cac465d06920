"""Running a traced function so that Ctrl-C stops it: its long loops are made to read a `stop_flag`."""

import functools
from collections.abc import Callable, Hashable, Sequence
from concurrent.futures import Future
from typing import Any

import jax
from jax.extend import core

from jascend.engine import compiling, stop_flag
from jascend.engine.simplifier.graph import CALLS

RULES: dict[core.Primitive, Callable[..., Sequence[Any]]] = {}
"""For a primitive with loops of its own, how to bind it with a flag before its operands."""
_BRIEF = 20_000
"""A scan that runs fewer operations than this is left as it is."""


def is_possible() -> bool:
    return jax.default_backend() == "cpu"


def run(function: Callable[..., Any], operands: Sequence[Any]) -> Any:
    """Calls `function(flag, *operands)`, compiled, and waits for it. Equal functions share their compilations."""
    types = tuple((jax.typeof(x), x.sharding if isinstance(x, jax.Array) and x.committed else None) for x in operands)
    compiled = _compilation(function, types, (settings(), jax.sharding.get_mesh())).result()
    with stop_flag.raised_on_interrupt() as flag:
        results, witness = compiled(flag, *operands)
        # Unlike a conversion to NumPy, this wait gives way to Ctrl-C.
        witness.block_until_ready()
    return results


def settings() -> Hashable:
    """What a trace or a compilation depends on, besides the function and its arguments."""
    return jax.config.jax_enable_x64, jax.config.jax_default_device, jax.sharding.get_abstract_mesh()


@functools.lru_cache(maxsize=64)
def _compilation(function: Callable[..., Any], types: tuple[Any, ...], _: Hashable) -> Future[jax.stages.Compiled]:
    def launch(flag: jax.Array, *operands: Any) -> Any:
        # XLA runs what it counts under 1,000 operations in the calling thread, which then could not take a signal.
        return function(flag, *operands), flag.sum(dtype=flag.dtype)

    likes = (jax.ShapeDtypeStruct(x.shape, x.dtype, sharding=place, weak_type=x.weak_type) for x, place in types)
    with jax.disable_jit(False):
        return compiling.start(jax.jit(launch).lower(stop_flag.TYPE, *likes))


def evaluate(flag: jax.Array, jaxpr: Any, consts: Sequence[Any], *operands: Any) -> list[Any]:
    """`eval_jaxpr`, but scans, and primitives that have a rule, end when the flag is raised."""
    return interpret(functools.partial(_apply, flag), jaxpr, consts, operands)


def interpret(apply: Callable[..., Any], jaxpr: Any, consts: Sequence[Any], operands: Sequence[Any]) -> list[Any]:
    """`apply` takes an equation and its operands."""
    values = dict(zip((*jaxpr.constvars, *jaxpr.invars), (*consts, *operands), strict=True))

    def read(atom: Any) -> Any:
        return atom.val if isinstance(atom, core.Literal) else values[atom]

    for equation in jaxpr.eqns:
        values.update(zip(equation.outvars, apply(equation, list(map(read, equation.invars))), strict=True))
    return list(map(read, jaxpr.outvars))


def _apply(flag: jax.Array, equation: Any, operands: list[Any]) -> Sequence[Any]:
    primitive, params = equation.primitive, equation.params
    if primitive in RULES:
        return RULES[primitive](flag, *operands, **params)
    if (inner := _inner(equation)) is not None and _operations(equation) >= _BRIEF:
        if primitive.name in CALLS:
            return evaluate(flag, inner.jaxpr, inner.consts, *operands)
        if not equation.effects:
            return _scan(flag, equation, operands)
    return apply_plainly(equation, operands)


def apply_plainly(equation: Any, operands: list[Any]) -> Sequence[Any]:
    with equation.ctx.manager:
        results = equation.primitive.bind(*operands, **equation.primitive.get_bind_params(equation.params))
    return results if equation.primitive.multiple_results else [results]


def _inner(equation: Any) -> Any:
    """The jaxpr of a call or a scan."""
    name = equation.primitive.name
    return equation.params["jaxpr"] if name == "scan" else equation.params[CALLS[name]] if name in CALLS else None


def _operations(equation: Any) -> int:
    if (inner := _inner(equation)) is None:
        return _BRIEF if equation.primitive in RULES else 1
    return equation.params.get("length", 1) * sum(map(_operations, inner.jaxpr.eqns))


def _scan(flag: jax.Array, equation: Any, operands: list[Any]) -> list[Any]:
    # The parameters that say which operands are which differ between versions of JAX, but their ranks tell too.
    inner = equation.params["jaxpr"]
    whole = sum(a.aval.ndim == b.aval.ndim for a, b in zip(equation.invars, inner.jaxpr.invars, strict=True))
    carried = sum(a.aval.ndim == b.aval.ndim for a, b in zip(equation.outvars, inner.jaxpr.outvars, strict=True))
    shared, carry, xs = operands[: whole - carried], operands[whole - carried : whole], operands[whole:]

    def body(carry: list[Any], row: list[Any]) -> tuple[list[Any], list[Any]]:
        results = evaluate(flag, inner.jaxpr, inner.consts, *shared, *carry, *row)
        return results[:carried], results[carried:]

    carry, ys = stop_flag.scan(flag, body, carry, xs, equation.params["length"], reverse=equation.params["reverse"])
    return [*carry, *ys]
