"""Comparing the Python objects that a kernel takes as compile-time values."""

import enum
import functools
import types
from collections.abc import Hashable
from typing import Any

import jax
import numpy as np

from jascend.frontend.python.staging.snapshot import attributes_of, slots_of
from jascend.isa.instruction import Instruction
from jascend.target.dtypes import DataType

_AS_THEY_ARE = (type, types.ModuleType, enum.Enum, np.dtype, DataType, Instruction)


def fingerprint(value: Any, around: tuple[int, ...] = ()) -> Any:
    """Equal for two values that differ only in the identity of their parts. Unlike `==`, it tells 1 from 1.0.

    `around` has the ids of the objects that this one was reached through.
    """
    kind = type(value)
    if value is None or kind in (int, bool, str, bytes) or isinstance(value, _AS_THEY_ARE):
        return kind, value
    if isinstance(value, jax.core.Tracer):
        return object()
    if isinstance(value, float | np.generic | np.ndarray | jax.Array):
        array = np.asarray(value)
        return kind, array.dtype, array.shape, array.tobytes()
    if id(value) in around:
        return around.index(id(value))
    return kind, _of_parts(value, functools.partial(fingerprint, around=(*around, id(value))))


def _of_parts(value: Any, of: Any) -> Any:
    if isinstance(value, list | tuple):
        return tuple(map(of, value))
    if isinstance(value, dict):
        return tuple(map(of, value.items()))
    if isinstance(value, set | frozenset):
        return frozenset(map(of, value))
    if isinstance(value, types.FunctionType):
        enclosed = list(map(slots_of, value.__closure__ or ()))
        return value.__code__, id(value.__globals__), of((enclosed, value.__defaults__))
    if isinstance(value, functools.partial):
        return of((value.func, value.args, value.keywords))
    if isinstance(value, types.MethodType):
        return of((value.__func__, value.__self__))
    if not callable(value) and (attributes := attributes_of(value)):
        return of(attributes)
    # What cannot be compared equals nothing else, so at worst the kernel is staged again.
    return value if isinstance(value, Hashable) else object()
