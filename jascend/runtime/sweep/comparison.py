"""Comparing a run's outputs with what is expected, on the device."""

import sys
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax

from jascend.numerics import wide
from jascend.numerics.wide import Wide
from jascend.runtime.sweep.grid import hint
from jascend.support.errors import ContractError
from jascend.support.quoting import as_given
from jascend.support.records import flatten

Tolerance = float | Mapping[str, float] | None
_TOLERANCES = {"float32": (1e-5, 1e-5), "complex64": (1e-5, 1e-5), "float16": (2e-3, 1e-5), "bfloat16": (1.6e-2, 1e-5)}
"""`rtol` and `atol`. Every other type must be exact."""
_PIECE = 1 << 15


class Target(NamedTuple):
    """What one output should be, in that output's own form."""

    values: Any
    rtol: Any
    atol: Any


class Expectation:
    """The options `expect`, `rtol` and `atol`, checked."""

    def __init__(self, expect: Mapping[str, Any] | None, rtol: Tolerance, atol: Tolerance) -> None:
        if not isinstance(expect, Mapping | None):
            raise ContractError(f"expect is a {type(expect).__name__}. Pass a dict of arrays, by the outputs' names.")
        self._arrays = {name: np.asarray(array) for name, array in (expect or {}).items()}
        self._rtol, self._atol = self._by_output("rtol", rtol), self._by_output("atol", atol)
        self._targets: dict[tuple[str, Any, bool], Target] = {}

    def _by_output(self, option: str, given: Tolerance) -> Mapping[str, float]:
        if given is None:
            return {}
        if not self._arrays:
            raise ContractError(f"{option} is given, but expect is not, so nothing would be compared.")
        tolerances = given if isinstance(given, Mapping) else dict.fromkeys(self._arrays, given)
        for name, value in tolerances.items():
            if name not in self._arrays:
                raise ContractError(f"{option} names {name!r}, which is not in expect.{hint(name, self._arrays)}")
            if not isinstance(value, int | float | np.integer | np.floating) or not 0 <= value <= sys.float_info.max:
                raise ContractError(f"{option} must be a finite number that is not negative, not {as_given(value)}.")
        return tolerances

    def targets(self, outputs: Mapping[str, Any]) -> dict[str, Target]:
        """For outputs of these shapes and types."""
        targets = {}
        for name, array in self._arrays.items():
            if name not in outputs:
                raise ContractError(f"expect names {name!r}, which is not an output of the run.{hint(name, outputs)}")
            output = outputs[name]
            shape = output.low.shape if isinstance(output, Wide) else output.shape
            if array.shape != shape:
                raise ContractError(f"expect[{name!r}] has shape {array.shape}, but that output has shape {shape}.")
            form = name, output.dtype, isinstance(output, Wide)
            targets[name] = self._targets[form] = self._targets.get(form) or self._target(*form)
        return targets

    def _target(self, name: str, dtype: np.dtype[Any], is_paired: bool) -> Target:
        rtol, atol = _TOLERANCES.get(dtype.name, (0, 0))
        rtol, atol = self._rtol.get(name, rtol), self._atol.get(name, atol)
        if is_paired and dtype == np.float64 and (rtol or atol):
            raise ContractError(f"{name} is float64 in word pairs, which are compared exactly. Give it no tolerance.")
        values = _converted(name, self._arrays[name], dtype)
        return Target(wide.wide(values) if is_paired else values, np.float32(rtol), np.float32(atol))


def _converted(name: str, array: np.ndarray[Any, Any], dtype: np.dtype[Any]) -> np.ndarray[Any, Any]:
    """Floats are rounded to the output's type. Nothing else may change."""
    is_real = array.dtype == bool or any(jnp.issubdtype(array.dtype, kind) for kind in (jnp.integer, jnp.floating))
    if is_real or array.dtype.kind == dtype.kind == "c":
        with np.errstate(invalid="ignore", over="ignore"):
            values = array.astype(dtype, copy=False)
        if jnp.issubdtype(dtype, jnp.inexact) or np.array_equal(values, array):
            return values
    raise ContractError(f"expect[{name!r}] has {array.dtype} values that the output, which is {dtype}, cannot hold.")


def in_pieces(output: Any, target: Target) -> Iterator[tuple[Any, Target]]:
    """Of one length, so that concrete arrays of all shapes share a compilation. Zeros fill up the last one."""
    arrays, shape = flatten(jax.tree.map(np.ravel, (output, target.values)))
    for start in range(0, max(arrays[0].size, 1), _PIECE):
        parts = (array[start : start + _PIECE] for array in arrays)
        own, wanted = shape.unflatten([np.append(part, np.zeros(_PIECE - part.size, part.dtype)) for part in parts])
        yield own, target._replace(values=wanted)


def compare(output: Any, target: Target) -> tuple[jax.Array, jax.Array]:
    """Whether every element is within the tolerance, and the largest absolute error."""
    # XLA would work out all that depends on the target alone before a loop over rows, and read it back for each.
    are_close, error, _ = deviations(*lax.optimization_barrier((output, target)))
    # XLA fuses and vectorizes a fold of two integers, but not one of floats.
    parts = (~are_close).astype(np.int32), _bits(error.astype(np.float32))
    differs, largest = lax.reduce(parts, (np.int32(0),) * 2, lambda a, b: tuple(map(lax.max, a, b)), range(error.ndim))
    return differs == 0, lax.bitcast_convert_type(largest, np.float32)


def deviations(output: Any, target: Target) -> tuple[jax.Array, jax.Array, jax.Array]:
    """For each element, whether it is within the tolerance, its absolute error, and the error that it may have."""
    measure: Any
    if isinstance(output, Wide):
        measure = _of_paired_floats if output.dtype == np.float64 else _of_paired_integers
    else:
        measure = _of_floats if jnp.issubdtype(output.dtype, jnp.inexact) else _of_integers
    error, size = measure(output, target.values)
    bound = target.atol.astype(error.dtype) + target.rtol.astype(error.dtype) * size
    return _bits(error) <= jnp.minimum(_bits(abs(bound)), _bits(np.finfo(error.dtype).max)), error, bound


def _bits(sizes: Any) -> jax.Array:
    """Floats without a sign are ordered as their bits, with NaN last. A CPU compares those quicker, subnormals too."""
    return lax.bitcast_convert_type(sizes, np.dtype(f"i{sizes.dtype.itemsize}"))


def _of_floats(output: jax.Array, wanted: jax.Array) -> tuple[jax.Array, jax.Array]:
    """The error of each element, and the size of what was wanted. A NaN on one side only is infinitely wrong."""
    if output.dtype.itemsize < 4:
        output, wanted = output.astype(np.float32), wanted.astype(np.float32)
    error = jnp.abs(output - wanted)
    if jnp.iscomplexobj(output):
        is_same = (output == wanted) | (jnp.isnan(output) & jnp.isnan(wanted))
        return jnp.where(is_same, 0, jnp.where(jnp.isnan(error), np.inf, error)), jnp.abs(wanted)
    # A CPU takes subnormals for zero, so the bits decide, and no error is less than the least normal number.
    least, infinite = _bits(np.finfo(error.dtype).tiny), _bits(error.dtype.type(np.inf))
    a, b = _bits(jnp.abs(output)), _bits(jnp.abs(wanted))
    is_same = (_bits(output) == _bits(wanted)) | (a | b == 0) | (jnp.minimum(a, b) > infinite)
    error = jnp.where(is_same, 0, jnp.clip(_bits(error), least, infinite))
    return lax.bitcast_convert_type(error, output.dtype), jnp.abs(wanted)


def _of_integers(output: jax.Array, wanted: jax.Array) -> tuple[jax.Array, jax.Array]:
    if output.dtype.itemsize < 4:
        output, wanted = output.astype(np.int32), wanted.astype(np.int32)
    # The difference may wrap, but is right when read without a sign.
    difference = jnp.maximum(output, wanted) - jnp.minimum(output, wanted)
    error = lax.bitcast_convert_type(difference, np.dtype(f"u{difference.dtype.itemsize}"))
    return error.astype(np.float32), jnp.abs(wanted.astype(np.float32))


def _of_paired_integers(output: Wide, wanted: Wide) -> tuple[jax.Array, jax.Array]:
    below, above = (wide.to_float32(d.replace(dtype=np.dtype(np.uint64))) for d in (wanted - output, output - wanted))
    return jnp.where(wide.less(output, wanted), below, above), jnp.abs(wide.to_float32(wanted))


def _of_paired_floats(output: Wide, wanted: Wide) -> tuple[jax.Array, jax.Array]:
    """Whether there is an error is exact. Its size is that between the nearest float32 values, but never zero."""
    rounded = wide.to_float32(output), wide.to_float32(wanted)
    error, size = _of_floats(*rounded)
    are_zero = (output.high | wanted.high) << 1 | output.low | wanted.low == 0
    is_same = wide.equal(output, wanted) | are_zero | (jnp.isnan(rounded[0]) & jnp.isnan(rounded[1]))
    return jnp.where(is_same, 0, jnp.maximum(error, np.finfo(np.float32).tiny)), size
