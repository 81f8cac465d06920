"""Comparing programs by value, so that staging a kernel again need not mean compiling it again."""

import enum
import functools
import types
from collections.abc import Hashable
from typing import Any

import jax
import numpy as np

from jascend.frontend.python.staging.snapshot import attributes_of, slots_of
from jascend.ir.program import Label, Var
from jascend.isa.allocation import Queue
from jascend.isa.instruction import Instruction
from jascend.target.dtypes import DataType

_AS_THEY_ARE = (type, types.ModuleType, enum.Enum, np.dtype, DataType, Instruction)


def fingerprint(value: Any) -> Any:
    """Equal for two values that differ only in the identity of their parts. Unlike `==`, it tells 1 from 1.0."""
    return _Walk().of(value)


class _Walk:
    def __init__(self) -> None:
        self._numbers: dict[Hashable, int] = {}
        self._under_way: list[int] = []

    def _number(self, name: Hashable) -> int:
        return self._numbers.setdefault(name, len(self._numbers))

    def of(self, value: Any) -> Any:
        kind = type(value)
        if value is None or kind in (int, bool, str, bytes) or isinstance(value, _AS_THEY_ARE):
            return kind, value
        if kind is Var:
            return kind, self._number(value), value.dtype
        if kind is Label:
            return kind, self._number(value)
        if isinstance(value, float | np.generic | np.ndarray | jax.Array) and not isinstance(value, jax.core.Tracer):
            array = np.asarray(value)
            return kind, array.dtype, array.shape, array.tobytes()
        if id(value) in self._under_way:
            return self._under_way.index(id(value))
        self._under_way.append(id(value))
        parts = self._parts(value)
        self._under_way.pop()
        return kind, parts

    def _parts(self, value: Any) -> Any:
        if isinstance(value, list | tuple):
            return tuple(map(self.of, value))
        if isinstance(value, dict):
            return tuple(map(self.of, value.items()))
        if isinstance(value, set | frozenset):
            return frozenset(map(self.of, value))
        if isinstance(value, Queue):
            return value.serial < 0, self.of(vars(value) | {"serial": self._number(value.serial)})
        if isinstance(value, types.FunctionType):
            enclosed = list(map(slots_of, value.__closure__ or ()))
            return value.__code__, id(value.__globals__), self.of((enclosed, value.__defaults__))
        if isinstance(value, functools.partial):
            return self.of((value.func, value.args, value.keywords))
        if isinstance(value, types.MethodType):
            return self.of((value.__func__, value.__self__))
        if isinstance(value, jax.core.Tracer):
            return object()
        if not callable(value) and (attributes := attributes_of(value)):
            return self.of(attributes)
        # What cannot be compared equals nothing else, so at worst it is compiled again.
        return value if isinstance(value, Hashable) else object()
