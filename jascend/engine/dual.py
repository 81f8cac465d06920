"""One computation in two forms: a fast one for values, and a bounded one that JAX can differentiate.

This is a primitive, not a `custom_jvp`, because JAX 0.10 drops a custom rule inside `scan` and then reports a second
derivative of zero. As a primitive it also sees the whole batch and the platform before it chooses how to run.
"""

import abc
import contextlib
import dataclasses
import functools
import itertools
import math
from collections.abc import Callable, Sequence
from typing import Any, Protocol

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax
from jax.extend import core
from jax.interpreters import ad, partial_eval

from jascend.engine import direct as directly
from jascend.engine import long_derivatives, primitives, stop_flag, stoppable
from jascend.engine.batches import Batches, batch_shape
from jascend.engine.direct import Derivative, Direct
from jascend.engine.loops import first_token
from jascend.engine.native import as_one_function
from jascend.engine.rows import every_row
from jascend.engine.simplifier import simplified
from jascend.engine.varying import resharded, sharding_of, vary_together
from jascend.support.errors import ContractError
from jascend.support.folding import Int

Function = Callable[..., Sequence[Any]]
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


class Hopeful(Forms, Protocol):
    """Its first results are arrays. It has two more at the end: their *spans*, and whether all the others are right."""

    def without_arrays(self) -> Forms: ...

    def arrays_at(self, spans: Any, operands: Sequence[Any]) -> Sequence[Any]:
        """In plain JAX."""

    def completion(self) -> Any:
        """Takes the operands and then the results of `without_arrays`, and has a `primal` that is right in any case."""


class LongForms(abc.ABC):
    """Forms that may run for seconds, so that Ctrl-C must stop them and a derivative's memory must be minded."""

    @abc.abstractmethod
    def differentiable_at(
        self, facts: Any, scalars: Sequence[Any] | None, rows: int
    ) -> tuple[Function, Callable[[int], None] | None]:
        """The differentiable form, and what checks the bytes that reverse mode would keep for each of the `rows`.

        If the values are concrete, `scalars` has for each operand that is a scalar its value in every row of the batch.
        """

    @abc.abstractmethod
    def differentiable_results(self) -> Sequence[int]:
        """The numbers of those that can have tangents."""

    def attempts(self) -> tuple["Hopeful", Forms] | None:
        """Two fast forms that compile sooner than this one: a hopeful one, and one for where its hope fails."""
        return None

    def generalized(self) -> tuple[Any, Sequence[Any]] | None:
        """A fast form whose compilation other forms share too, and the further operands that make it this one."""
        return None


@dataclasses.dataclass(frozen=True)
class _Flagged:
    """The fast form of others, with a `stop_flag` after their operands."""

    forms: Any

    def result_types(self) -> Sequence[jax.ShapeDtypeStruct]:
        return self.forms.result_types()

    def pruned(self, used: Sequence[bool]) -> tuple["_Flagged", Sequence[bool]]:
        forms, remaining = self.forms.pruned(used)
        return _Flagged(forms), remaining


def run(
    forms: Forms, operands: Sequence[Any], *, batching: str, facts: Any = None, direct: Direct | None = None
) -> Sequence[Any]:
    """Applies `forms` so that it composes with every transformation. `batching` is `emulate`'s option."""
    operands = vary_together([resharded(operand, operand) for operand in operands])
    return _dual.bind(*operands, forms=forms, batching=batching, batches=(), facts=facts, direct=direct)


def is_run(equation: Any) -> bool:
    """Whether it stands for a call of `run`. Its parameters then have the `forms` and the `direct`."""
    return equation.primitive is _dual


def rerun(equation: Any, operands: Sequence[Any], forms: Forms) -> Sequence[Any]:
    """Applies an equation that `is_run` with other forms."""
    return _dual.bind(*operands, **equation.params | {"forms": forms})


def _mapped(function: Function, batches: Batches, *, vectorize: bool, flag: Any = None) -> Function:
    for mapped in batches:
        flags = (False, *mapped)
        axes = [0 if is_mapped else None for is_mapped in flags]
        function = jax.vmap(function, axes) if vectorize else _rows(function, flags, flag)
    return function


def _rows(function: Function, mapped: Sequence[bool], flag: Any) -> Function:
    def row_by_row(*operands: Any) -> Any:
        def one(row: list[Any]) -> Any:
            return function(*(shared if own is None else own for shared, own in zip(operands, row, strict=True)))

        rows = [operand if is_mapped else None for operand, is_mapped in zip(operands, mapped, strict=True)]
        if flag is None:
            return lax.map(one, rows)
        return stop_flag.scan(flag, lambda _, row: (None, one(row)), None, rows, len(operands[mapped.index(True)]))[1]

    return row_by_row


def _vectorizes(batching: str, *, on_cpu: bool) -> bool:
    return batching == "vectorize" or (batching == "auto" and not on_cpu)


def _lower(*operands: Any, forms: Forms, batching: str, batches: Batches, on_cpu: bool = False, **_: Any) -> Any:
    flag = None
    if isinstance(forms, _Flagged):
        flag, operands, forms, batches = operands[-1], operands[:-1], forms.forms, tuple(own[:-1] for own in batches)
    lockstep = bool(batches) and _vectorizes(batching, on_cpu=on_cpu)
    is_native = on_cpu and not lockstep

    def run(forms: Forms, *more: Any) -> list[Any]:
        def compiled(function: Function) -> Function:
            function = simplified(function, lockstep=lockstep, is_native=is_native, flag=flag)
            function = _mapped(function, _with_more(batches, len(more), are_mapped=True), vectorize=lockstep, flag=flag)
            return as_one_function(function) if is_native else function

        primal = functools.partial(forms.primal, lockstep=lockstep)
        return _on_bits(primal, [*operands, *more], forms.result_types(), compiled)

    if not isinstance(forms, LongForms) or (attempts := forms.attempts()) is None:
        return run(forms)
    hopeful, types = attempts[0], forms.result_types()
    *others, spans, holds = proven = run(hopeful.without_arrays())

    def at_once() -> list[Any]:
        # What the rows share is computed once, and on all cores.
        def arrays(_: Int, *own: Any) -> Sequence[Any]:
            return hopeful.arrays_at(own[-1], own[:-1])

        batched = functools.partial(_mapped, batches=_with_more(batches, 1, are_mapped=True), vectorize=True)
        return [*_on_bits(arrays, [*operands, spans], types[: len(types) - len(others)], batched), *others]

    return lax.cond(holds.all(), at_once, lambda: run(hopeful.completion(), *proven))


def _with_more(batches: Batches, count: int, *, are_mapped: bool) -> Batches:
    """For so many more operands, which every `vmap` maps, or none."""
    return tuple((*mapped, *[are_mapped] * count) for mapped in batches)


def _on_bits(
    function: Function, operands: Sequence[Any], results: Sequence[Any], transform: Callable[[Function], Function]
) -> list[Any]:
    """Applies a transformed function, which takes a token first, with its small floats hidden from XLA."""
    types = [operand.dtype for operand in operands]
    hidden = transform(lambda token, *bits: _hide_small_floats(function(token, *_with_types(bits, types))))
    bits = hidden(vary_together(first_token(), operands), *_hide_small_floats(operands))
    return _with_types(bits, [result.dtype for result in results])


def _hide_small_floats(arrays: Sequence[Any]) -> list[Any]:
    """XLA slices and stacks bfloat16 and 8-bit floats through a wider type, which is slow and rewrites NaNs."""
    hidden = (array.dtype.name.startswith(("bfloat", "float8")) for array in arrays)
    return _with_types(
        arrays, [f"u{x.dtype.itemsize}" if hide else x.dtype for x, hide in zip(arrays, hidden, strict=True)]
    )


def _with_types(arrays: Sequence[Any], types: Sequence[Any]) -> list[Any]:
    return [x if x.dtype == t else lax.bitcast_convert_type(x, t) for x, t in zip(arrays, types, strict=True)]


def _types(*operands: Any, forms: Forms, batches: Batches, **_: Any) -> Any:
    sizes, like = batch_shape([operand.shape for operand in operands], batches), operands[0]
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
    _check_batch(math.prod(batch_shape(shapes, (*batches, mapped))), params["forms"])
    operands = [x if axis is None else jnp.moveaxis(x, axis, 0) for x, axis in pairs]
    rows = operands[mapped.index(True)]
    results = _dual.bind(*(resharded(x, x) for x in operands), batches=(*batches, mapped), **params)
    return [resharded(result, rows, sharding_of(rows)[0]) for result in results], [0] * len(results)


@functools.lru_cache(maxsize=64)
def _batched(differentiable: Function, batches: Batches, vectorize: bool) -> Function:
    function = _mapped(differentiable, batches, vectorize=vectorize)
    return jax.jit(lambda *operands: list(function(vary_together(first_token(), operands), *operands)))


def _jvp(primals: Any, tangents: Any, *, direct: Direct | None, **params: Any) -> Any:
    forms, batches, facts = params["forms"], params["batches"], params["facts"]
    vectorize = _vectorizes(params["batching"], on_cpu=jax.default_backend() == "cpu")
    if not isinstance(forms, LongForms):
        return primitives.jvp_of(_batched(forms.differentiable(facts), batches, vectorize), primals, tangents)
    scalars, rows = _scalars(primals, batches)

    def compiled() -> Any:
        differentiable, check = forms.differentiable_at(facts, scalars, rows)
        function = _batched(differentiable, batches, vectorize)
        return long_derivatives.jvp(function, primals, tangents, is_concrete=scalars is not None, check_memory=check)

    if direct is None or scalars is None or long_derivatives.is_on_mesh(primals):
        return compiled()
    if direct.is_spent(forms):
        # Only the compiled form needs bounds on its loops.
        with contextlib.suppress(ContractError):
            return compiled()
    results = _dual.bind(*primals, direct=direct, **params)
    moving = tuple(number for number, tangent in enumerate(tangents) if type(tangent) is not ad.Zero)
    wanted = tuple(forms.differentiable_results())
    if not moving or not wanted:
        return results, list(map(primitives.zero_like, results))
    derivative = Derivative(direct, forms, batches, _always_compiled(**params), moving, wanted)
    return results, directly.jvp(derivative, primals, tangents, results)


@functools.lru_cache(maxsize=256)
def _always_compiled(**params: Any) -> Function:
    return functools.partial(_dual.bind, direct=None, **params)


def _scalars(operands: Sequence[Any], batches: Batches) -> tuple[list[Any] | None, int]:
    """See `LongForms`. The count of rows is that of the `vmap`s around the derivative."""
    sizes, columns = batch_shape([jnp.shape(operand) for operand in operands], batches), {}
    for index, operand in enumerate(operands):
        is_mapped = [mapped[index] for mapped in reversed(batches)]
        if jnp.ndim(operand) == sum(is_mapped):
            shape = [size if own else 1 for size, own in zip(sizes, is_mapped, strict=True)]
            columns[index] = jnp.reshape(operand, shape) if shape else operand
    others = [operand for index, operand in enumerate(operands) if index not in columns]
    found = every_row(list(columns.values()), others, tuple(sizes))
    rows, columns = len(found[0]) // max(math.prod(sizes), 1), dict(zip(columns, found, strict=True))
    return None if isinstance(found[0], jax.core.Tracer) else [columns.get(n) for n in range(len(operands))], rows


def _prune(used: list[bool], *details: Any) -> tuple[list[bool], Any]:
    """XLA cannot drop unused work from a native function, so it is left out before that is made."""
    # The rule's other arguments have changed between versions.
    equation = next(own for own in details if isinstance(own, core.JaxprEqn))
    if not any(used):
        return [False] * len(equation.invars), None
    forms, remaining = equation.params["forms"].pruned(used)
    kept = list(itertools.compress(equation.outvars, remaining))
    return [True] * len(equation.invars), equation.replace(outvars=kept, params=equation.params | {"forms": forms})


def _with_flag(flag: Any, *operands: Any, forms: Forms, batching: str, batches: Batches, **_: Any) -> Any:
    batches = _with_more(batches, 1, are_mapped=False)
    return _dual.bind(
        *operands, flag, forms=_Flagged(forms), batching=batching, batches=batches, facts=None, direct=None
    )


@functools.lru_cache(maxsize=256)
def _stoppable(**params: Any) -> Function:
    return functools.partial(_with_flag, **params)


def _evaluate(*operands: Any, forms: Forms, batching: str, batches: Batches, facts: Any, direct: Direct | None) -> Any:
    if direct is not None and (results := directly.evaluate(direct, forms, operands, batches)) is not None:
        return results
    if isinstance(forms, LongForms) and (attempts := forms.attempts()) is not None:
        *results, _, holds = _evaluate(
            *operands, forms=attempts[0], batching=batching, batches=batches, facts=None, direct=None
        )
        if (holds := np.asarray(holds)).all():
            return results
        forms = forms if holds.any() else attempts[1]
    if isinstance(forms, LongForms):
        if (general := forms.generalized()) is not None:
            forms, operands = general[0], (*operands, *general[1])
            batches = _with_more(batches, len(general[1]), are_mapped=False)
        if stoppable.is_possible():
            how: Any = {"forms": forms, "batching": batching, "batches": batches}
            return stoppable.run(_stoppable(**how), operands)
    # Only derivatives depend on the facts, so they must not multiply the compilations of the primal form.
    return _compiled(*operands, forms=forms, batching=batching, batches=batches, facts=None, direct=None)


_dual = primitives.define("dual", types=_types, lower=_lower, batch=_batch)
primitives.register_lowering(_dual, functools.partial(_lower, on_cpu=True), "cpu")
ad.primitive_jvps[_dual] = _jvp
partial_eval.dce_rules[_dual] = _prune
stoppable.RULES[_dual] = _with_flag
_compiled = _dual.impl
_dual.def_impl(_evaluate)
