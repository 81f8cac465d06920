"""Results and first derivatives with no compilation, wherever a primitive's operands are at hand."""

import collections
import dataclasses
import functools
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, Protocol

import jax
import jax.numpy as jnp
import numpy as np
from jax.interpreters import ad

from jascend.engine import primitives
from jascend.engine.batches import Batches, batch_shape, index_in, row_of
from jascend.support.errors import ContractError

Vector = dict[int, np.ndarray]
"""Tangents or cotangents of some operands or results, by their numbers. The others are zero."""


class Direct(Protocol):
    """A hashable way to the same results as XLA's. It takes and gives NumPy arrays, and None leaves the work to XLA."""

    def results(self, forms: Any, rows: Iterable[Sequence[Any]], count: int) -> list[Sequence[Any]] | None:
        """Takes the operands of each of `count` rows."""

    def slopes(
        self, forms: Any, moving: Sequence[int], rows: Iterable[tuple[Any, list[Vector]]], count: int, transposed: bool
    ) -> list[list[Vector]] | None:
        """Applies the derivative by the `moving` operands, or its transpose, to several vectors for each row."""

    def is_spent(self, forms: Any) -> bool:
        """Whether derivatives are better compiled from now on."""

    def insisting(self) -> "Direct":
        """One that does not leave work to XLA for the sake of time."""


def _device(operands: Sequence[Any]) -> list[Any] | None:
    """A list of the one that they are committed to, if any. None if there are several."""
    placed = (operand for operand in operands if isinstance(operand, jax.Array) and operand.committed)
    devices = {device for operand in placed for device in operand.devices()}
    return None if len(devices) > 1 else list(devices)


def evaluate(direct: Direct, forms: Any, operands: Sequence[Any], batches: Batches) -> list[Any] | None:
    if (device := _device(operands)) is None:
        return None
    arrays = list(map(np.asarray, operands))
    sizes = batch_shape([array.shape for array in arrays], batches)
    each = (row_of(arrays, row, batches) for row in np.ndindex(*sizes))
    if not math.prod(sizes) or (rows := direct.results(forms, each, math.prod(sizes))) is None:
        return None
    columns = zip(zip(*rows, strict=True), forms.result_types(), strict=True)
    results = [np.asarray(own if sizes else own[0], like.dtype).reshape((*sizes, *like.shape)) for own, like in columns]
    return jax.device_put(results, *device)


@dataclasses.dataclass(frozen=True)
class Derivative:
    """A linear map from the tangents of some operands to those of some results. Its residuals are the operands."""

    direct: Direct
    forms: Any
    batches: Batches
    compiled: Callable[..., Sequence[Any]]
    """The same function in a form that JAX differentiates. It serves under `jit`, and for higher orders."""
    moving: tuple[int, ...]
    wanted: tuple[int, ...]
    transposed: bool = False
    around: Batches = ()
    """The `vmap`s around the derivative. Each maps all the vectors."""

    @property
    def sources(self) -> tuple[int, ...]:
        return self.wanted if self.transposed else self.moving

    @property
    def targets(self) -> tuple[int, ...]:
        return self.moving if self.transposed else self.wanted

    def split(self, operands: Sequence[Any]) -> tuple[Sequence[Any], Sequence[Any]]:
        """The primal operands, and the vectors."""
        return operands[: -len(self.sources)], operands[-len(self.sources) :]

    def shapes(self, operands: Sequence[Any]) -> tuple[list[int], list[int], list[jax.ShapeDtypeStruct]]:
        """Those of the batches around it and within it, and the types of what it gives."""
        outer, primals = batch_shape([x.shape for x in operands], self.around), self.split(operands)[0]
        shapes = [x.shape[sum(own[number] for own in self.around) :] for number, x in enumerate(primals)]
        inner, results = batch_shape(shapes, self.batches), self.forms.result_types()
        types = [
            (shapes[n], primals[n].dtype) if self.transposed else ((*inner, *results[n].shape), results[n].dtype)
            for n in self.targets
        ]
        return outer, inner, [jax.ShapeDtypeStruct((*outer, *shape), dtype) for shape, dtype in types]


def jvp(derivative: Derivative, primals: Sequence[Any], tangents: Sequence[Any], results: Sequence[Any]) -> list[Any]:
    # The run is made again when the derivative is applied, by which time the caller may have changed a NumPy array.
    primals = [own.copy() if isinstance(own, np.ndarray) else own for own in primals]
    moved = _slopes.bind(*primals, *(tangents[number] for number in derivative.moving), derivative=derivative)
    slopes = dict(zip(derivative.wanted, moved, strict=True))
    return [slopes.get(number, primitives.zero_like(result)) for number, result in enumerate(results)]


def _by_xla(*operands: Any, derivative: Derivative) -> list[Any]:
    def of_one(*operands: Any) -> list[Any]:
        primals, vectors = derivative.split(operands)

        def function(*moving: Any) -> list[Any]:
            given = dict(zip(derivative.moving, moving, strict=True))
            results = derivative.compiled(*(given.get(number, own) for number, own in enumerate(primals)))
            return [results[number] for number in derivative.wanted]

        point = [primals[number] for number in derivative.moving]
        if derivative.transposed:
            return list(jax.vjp(function, *point)[1](list(vectors)))
        return jax.jvp(function, point, list(vectors))[1]

    for mapped in derivative.around:
        of_one = jax.vmap(of_one, [0 if is_mapped else None for is_mapped in mapped])
    return of_one(*operands)


def _directly(direct: Direct, derivative: Derivative, operands: Sequence[Any]) -> list[Any] | None:
    if (device := _device(operands)) is None:
        return None
    arrays, batches, around = list(map(np.asarray, operands)), derivative.batches, derivative.around
    (primals, vectors), (outer, inner, types) = derivative.split(arrays), derivative.shapes(arrays)
    # The rows of a Jacobian share their point, and so one run.
    points = collections.defaultdict(list)
    for place in np.ndindex(*outer):
        points[tuple(index_in(number, place, around) for number in range(len(primals)))].append(place)
    rows = [(places, row) for places in points.values() for row in np.ndindex(*inner)]

    def index(number: int, place: tuple[int, ...], row: tuple[int, ...], is_operand: bool) -> tuple[int, ...]:
        return *place, *(index_in(number, row, batches) if is_operand else row)

    def tasks() -> Iterator[tuple[Any, list[Vector]]]:
        given = list(zip(derivative.sources, vectors, strict=True))
        for places, row in rows:
            each = [{n: own[index(n, place, row, not derivative.transposed)] for n, own in given} for place in places]
            yield row_of(row_of(primals, places[0], around), row, batches), each

    found = direct.slopes(derivative.forms, derivative.moving, tasks(), len(rows), derivative.transposed)
    if found is None:
        return None
    totals = {number: np.zeros(like.shape, like.dtype) for number, like in zip(derivative.targets, types, strict=True)}
    with np.errstate(all="ignore"):
        for (places, row), each in zip(rows, found, strict=True):
            for place, vector in zip(places, each, strict=True):
                for number in totals.keys() & vector.keys():
                    total = totals[number]
                    total[index(number, place, row, derivative.transposed)] += vector[number].astype(total.dtype)
    return jax.device_put(list(totals.values()), *device)


def _evaluate(*operands: Any, derivative: Derivative) -> list[Any]:
    if (slopes := _directly(derivative.direct, derivative, operands)) is not None:
        return slopes
    try:
        return _by_xla(*operands, derivative=derivative)
    except ContractError:
        # Only the compiled form needs bounds on its loops.
        if (slopes := _directly(derivative.direct.insisting(), derivative, operands)) is None:
            raise
        return slopes


def _types(*operands: Any, derivative: Derivative) -> list[Any]:
    return [jax.core.ShapedArray(like.shape, like.dtype) for like in derivative.shapes(operands)[2]]


def _batch(operands: Any, axes: Any, *, derivative: Derivative) -> Any:
    count = len(derivative.split(operands)[0])
    mapped = tuple(axis is not None or number >= count for number, axis in enumerate(axes))
    size = next(x.shape[axis] for x, axis in zip(operands, axes, strict=True) if axis is not None)
    operands = [
        (jnp.broadcast_to(x, (size, *jnp.shape(x))) if is_mapped else x) if axis is None else jnp.moveaxis(x, axis, 0)
        for x, axis, is_mapped in zip(operands, axes, mapped, strict=True)
    ]
    derivative = dataclasses.replace(derivative, around=(*derivative.around, mapped))
    return _slopes.bind(*operands, derivative=derivative), [0] * len(derivative.targets)


def _jvp(operands: Any, tangents: Any, *, derivative: Derivative) -> Any:
    of_primals, of_vectors = derivative.split(tangents)
    if any(type(tangent) is not ad.Zero for tangent in of_primals):
        return primitives.jvp_of(functools.partial(_by_xla, derivative=derivative), operands, tangents)
    moved = _slopes.bind(*derivative.split(operands)[0], *map(ad.instantiate_zeros, of_vectors), derivative=derivative)
    return _slopes.bind(*operands, derivative=derivative), moved


def _transpose(cotangents: Any, *operands: Any, derivative: Derivative) -> list[Any]:
    primals, vectors = derivative.split(operands)
    given = {n: own for n, own in zip(derivative.targets, cotangents, strict=True) if type(own) is not ad.Zero}
    if not given:
        return [None] * len(operands)
    around = tuple((*mapped[: len(primals)], *[True] * len(given)) for mapped in derivative.around)
    ends: Any = {"moving" if derivative.transposed else "wanted": tuple(given)}
    derivative = dataclasses.replace(derivative, transposed=not derivative.transposed, around=around, **ends)
    results = zip(_slopes.bind(*primals, *given.values(), derivative=derivative), vectors, strict=True)
    return [None] * len(primals) + [result if ad.is_undefined_primal(vector) else None for result, vector in results]


_slopes = primitives.define("slopes", types=_types, lower=_by_xla, batch=_batch)
_slopes.def_impl(_evaluate)
ad.primitive_jvps[_slopes] = _jvp
ad.primitive_transposes[_slopes] = _transpose
