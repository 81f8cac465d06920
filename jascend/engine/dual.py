"""One computation in two forms: a fast one for values, and a bounded one that JAX can differentiate.

This is a primitive, not a `custom_jvp`, because JAX 0.10 drops a custom rule inside `scan` and then reports a second
derivative of zero. As a primitive it also sees the whole batch and the platform before it chooses how to run.
"""

import functools
import itertools
import math
from collections.abc import Callable, Sequence
from typing import Any, Protocol

import jax
import jax.numpy as jnp
from jax import lax
from jax.interpreters import ad, partial_eval

from jascend.engine import primitives
from jascend.engine.loops import first_token
from jascend.engine.native import as_one_function
from jascend.engine.simplifier import simplified
from jascend.engine.varying import resharded, sharding_of, vary_together
from jascend.support.folding import Int

Function = Callable[..., Sequence[Any]]
Batches = tuple[tuple[bool, ...], ...]
"""For each enclosing `vmap`, innermost first, which operands it maps."""
_MOST_ROWS, _MOST_RESULT_BYTES = 2**20, 2**38


class Forms(Protocol):
    """A hashable description of a function from arrays to arrays."""

    def result_types(self) -> Sequence[jax.ShapeDtypeStruct]: ...

    def primal(self, token: Int, *operands: Any, lockstep: bool) -> Sequence[Any]:
        """The fast form. With `lockstep` it runs under `vmap`, and rows may leave a loop at different trips."""

    def differentiable(self, facts: Any) -> Function:
        """The differentiable form, which takes a token first as well. `facts` is what `run` was told."""

    def pruned(self, used: Sequence[bool]) -> tuple["Forms", Sequence[bool]]:
        """Forms that do less for results that are not used, and which of the results they still have."""


def run(forms: Forms, operands: Sequence[Any], *, batching: str, facts: Any = None) -> Sequence[Any]:
    """Applies `forms` so that it composes with every transformation. `batching` is `emulate`'s option."""
    operands = vary_together([resharded(operand, operand) for operand in operands])
    return _dual.bind(*operands, forms=forms, batching=batching, batches=(), facts=facts)


def _mapped(function: Function, batches: Batches, *, vectorize: bool) -> Function:
    for mapped in batches:
        flags = (False, *mapped)
        function = jax.vmap(function, [0 if flag else None for flag in flags]) if vectorize else _rows(function, flags)
    return function


def _rows(function: Function, mapped: Sequence[bool]) -> Function:
    def row_by_row(*operands: Any) -> Any:
        def one(row: list[Any]) -> Any:
            return function(*(shared if own is None else own for shared, own in zip(operands, row, strict=True)))

        return lax.map(one, [operand if flag else None for operand, flag in zip(operands, mapped, strict=True)])

    return row_by_row


def _vectorizes(batching: str, *, on_cpu: bool) -> bool:
    return batching == "vectorize" or (batching == "auto" and not on_cpu)


def _lower(*operands: Any, forms: Forms, batching: str, batches: Batches, facts: Any, on_cpu: bool = False) -> Any:
    lockstep = bool(batches) and _vectorizes(batching, on_cpu=on_cpu)
    operand_types, result_types = [x.dtype for x in operands], [x.dtype for x in forms.result_types()]

    def on_bits(token: Int, *bits: Any) -> list[Any]:
        return _hide_small_floats(forms.primal(token, *_with_types(bits, operand_types), lockstep=lockstep))

    is_native = on_cpu and not lockstep
    function = _mapped(simplified(on_bits, lockstep=lockstep, is_native=is_native), batches, vectorize=lockstep)
    if is_native:
        function = as_one_function(function)
    return _with_types(function(vary_together(first_token(), operands), *_hide_small_floats(operands)), result_types)


def _hide_small_floats(arrays: Sequence[Any]) -> list[Any]:
    """XLA slices and stacks bfloat16 and 8-bit floats through a wider type, which is slow and rewrites NaNs."""
    hidden = (array.dtype.name.startswith(("bfloat", "float8")) for array in arrays)
    return _with_types(
        arrays, [f"u{x.dtype.itemsize}" if hide else x.dtype for x, hide in zip(arrays, hidden, strict=True)]
    )


def _with_types(arrays: Sequence[Any], types: Sequence[Any]) -> list[Any]:
    return [x if x.dtype == t else lax.bitcast_convert_type(x, t) for x, t in zip(arrays, types, strict=True)]


def _batch_shape(shapes: Sequence[Sequence[int]], batches: Batches) -> list[int]:
    sizes: list[int] = []
    depths = [0] * len(shapes)
    for mapped in reversed(batches):
        first = mapped.index(True)
        sizes.append(shapes[first][depths[first]])
        depths = [depth + flag for depth, flag in zip(depths, mapped, strict=True)]
    return sizes


def _types(*operands: Any, forms: Forms, batching: str, batches: Batches, facts: Any) -> Any:
    sizes, like = _batch_shape([operand.shape for operand in operands], batches), operands[0]
    anywhere = like.sharding.update(spec=jax.sharding.PartitionSpec())
    return [
        like.update(shape=(*sizes, *result.shape), dtype=result.dtype, weak_type=False, sharding=anywhere)
        for result in forms.result_types()
    ]


def _check_batch(rows: int, forms: Forms) -> None:
    size = rows * sum(result.size * result.dtype.itemsize for result in forms.result_types())
    if rows > _MOST_ROWS or size > _MOST_RESULT_BYTES:
        raise ValueError(
            f"This batch has {rows:,} rows and {size / 2**30:,.1f} GiB of results, but the limits are {_MOST_ROWS:,} "
            f"and {_MOST_RESULT_BYTES >> 30} GiB. Split it, or use jascend.sweep, which keeps no outputs."
        )


def _batch(operands: Any, axes: Any, *, batches: Batches, **params: Any) -> Any:
    mapped, pairs = tuple(axis is not None for axis in axes), list(zip(operands, axes, strict=True))
    shapes = [jnp.shape(x) if at is None else (x.shape[at], *x.shape[:at], *x.shape[at + 1 :]) for x, at in pairs]
    _check_batch(math.prod(_batch_shape(shapes, (*batches, mapped))), params["forms"])
    operands = [x if axis is None else jnp.moveaxis(x, axis, 0) for x, axis in pairs]
    rows = operands[mapped.index(True)]
    results = _dual.bind(*(resharded(x, x) for x in operands), batches=(*batches, mapped), **params)
    return [resharded(result, rows, sharding_of(rows)[0]) for result in results], [0] * len(results)


@functools.lru_cache(maxsize=256)
def _batched(differentiable: Function, batches: Batches, vectorize: bool) -> Function:
    function = _mapped(differentiable, batches, vectorize=vectorize)
    return jax.jit(lambda *operands: list(function(vary_together(first_token(), operands), *operands)))


def _jvp(primals: Any, tangents: Any, *, forms: Forms, batching: str, batches: Batches, facts: Any) -> Any:
    vectorize = _vectorizes(batching, on_cpu=jax.default_backend() == "cpu")
    differentiable = _batched(forms.differentiable(facts), batches, vectorize)
    moving = {index: tangent for index, tangent in enumerate(tangents) if type(tangent) is not ad.Zero}

    def of_moving(values: dict[int, Any]) -> Any:
        return differentiable(*(values.get(index, primal) for index, primal in enumerate(primals)))

    results, slopes = jax.jvp(of_moving, ({index: primals[index] for index in moving},), (moving,))
    return results, [
        ad.Zero(jax.typeof(result).to_tangent_aval()) if slope.dtype == jax.float0 else slope
        for result, slope in zip(results, slopes, strict=True)
    ]


def _prune(used: list[bool], *details: Any) -> tuple[list[bool], Any]:
    """XLA cannot drop unused work from a native function, so it is left out before that is made."""
    equation = details[-1]
    if not any(used):
        return [False] * len(equation.invars), None
    forms, remaining = equation.params["forms"].pruned(used)
    kept = list(itertools.compress(equation.outvars, remaining))
    return [True] * len(equation.invars), equation.replace(outvars=kept, params=equation.params | {"forms": forms})


_dual = primitives.define("dual", types=_types, lower=_lower, batch=_batch)
primitives.register_lowering(_dual, functools.partial(_lower, on_cpu=True), "cpu")
ad.primitive_jvps[_dual] = _jvp
# The rule's arguments have changed between versions, and a launch is right without it.
if jax.__version_info__ < (0, 13):
    partial_eval.dce_rules[_dual] = _prune
_evaluate = _dual.impl
# Only derivatives depend on the facts, so they must not multiply the compilations of the primal form.
_dual.def_impl(lambda *operands, facts, **params: _evaluate(*operands, facts=None, **params))
