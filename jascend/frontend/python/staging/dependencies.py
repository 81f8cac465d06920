"""Showing that staging a kernel again would give the same program.

That is so if all that its Python can reach is of a kind whose whole state can be seen, and that state is unchanged.
Anything else, such as a file, a clock or an object written in C, leaves the question open.
"""

import abc
import builtins
import cmath
import collections
import contextlib
import copy
import dataclasses
import enum
import functools
import hashlib
import itertools
import math
import operator
import struct
import types
import typing
from collections.abc import Callable, Iterable, Mapping
from typing import Any

import chex
import jax
import jax.numpy as jnp
import numpy as np

from jascend.frontend.python.staging.bytecode import mentions, names_in
from jascend.frontend.python.staging.snapshot import MISSING, bytes_of, declared_slots
from jascend.isa.instruction import Instruction
from jascend.target.dtypes import DataType

_PURE_MODULES = (
    *(builtins, math, cmath, operator, itertools, functools, contextlib, copy, struct),
    *(abc, collections, collections.abc, dataclasses, enum, types, typing, np, jnp, chex),
)
_IMPURE_NAMES = """
    open input eval exec globals help exit quit get_ipython display chdir get_type_hints datetime64 memmap
    load loadtxt genfromtxt fromfile fromregex geterr getbufsize get_printoptions
    """
_PURE = {
    id(value): value
    for module in _PURE_MODULES
    for name, value in vars(module).items()
    if callable(value) and name[0] != "_" and name not in _IMPURE_NAMES.split()
}
"""Functions and classes whose results depend on their arguments alone."""
_PURE_CODE = {module.__name__ for module in _PURE_MODULES} | {"reprlib"}
_PURE_IMPORTS = frozenset({"jascend", "asc", "math"})
_REFLECTION = frozenset({"__globals__", "__builtins__", "__subclasses__", "__import__", "f_globals", "f_back"})
_ONLY_ADD = {(list, ("append",)), (list, ("extend",)), (set, ("add",))}

_PLAIN = frozenset({int, float, bool, complex, str, bytes, range, object, types.NoneType, types.EllipsisType})
_IMMUTABLE = (
    *(np.dtype, np.finfo, np.iinfo, DataType, Instruction),
    *(types.MemberDescriptorType, types.GenericAlias, types.UnionType, types.NotImplementedType, typing.TypeVar),
    type(vars(collections.namedtuple("Pair", "first"))["first"]),
)
_SEQUENCES = (list, tuple, set, frozenset, collections.deque)
_TRANSPARENT = _PLAIN | {
    *_SEQUENCES,
    *(dict, collections.OrderedDict, collections.defaultdict, types.SimpleNamespace, typing.Generic),
    *(slice, property, staticmethod, classmethod, functools.partial, types.MethodType),
}
"""The classes written in C whose instances hold only their items and their declared members."""
_C_METHODS = (types.WrapperDescriptorType, types.MethodDescriptorType, types.ClassMethodDescriptorType)


class _Opaque(Exception):
    """The state of something cannot be seen."""


def _is_ours(module: Any) -> bool:
    return str(module).partition(".")[0] == "jascend"


def _is_written_in_c(kind: type) -> bool:
    members = vars(kind).values()
    own = (getattr(m, "__objclass__", None) is kind for m in members if isinstance(m, _C_METHODS))
    return any(own) or isinstance(vars(kind).get("__new__"), types.BuiltinFunctionType)


def _is_numpy_scalar(value: Any) -> bool:
    """Or the type of one. A record is a view of its array."""
    kind = value if isinstance(value, type) else type(value)
    return issubclass(kind, np.generic) and not issubclass(kind, np.void)


def _is_bookkeeping(name: Any, value: Any) -> bool:
    is_special = isinstance(name, str) and name[:2] == name[-2:] == "__"
    return name == "_abc_impl" or (is_special and not callable(value) and not isinstance(value, classmethod | property))


def _in_cell(cell: types.CellType) -> tuple[Any]:
    try:
        return (cell.cell_contents,)
    except ValueError:
        return (MISSING,)


def _entries(mapping: Mapping[Any, Any]) -> tuple[Any, ...]:
    return *mapping, *mapping.values()


def _of_function(function: types.FunctionType) -> tuple[Any, ...]:
    return function.__code__, function.__defaults__, function.__kwdefaults__, *_entries(vars(function))


def _of_class(kind: type) -> tuple[Any, ...]:
    return kind.__bases__, *_entries(vars(kind))


def _of_instance(instance: Any) -> tuple[Any, ...]:
    return type(instance), *_entries(vars(instance))


def _digest(array: Any) -> tuple[Any, ...]:
    array = np.asarray(array)
    return array.dtype, array.shape, array.strides, hashlib.sha256(bytes_of(array)).digest()


def asserts_are_on() -> bool:
    """chex has a switch for its assertions, but no way to read it."""
    try:
        chex.assert_equal(0, 1)
    except AssertionError:
        return True
    return False


class Dependencies:
    """All that some objects reach, as it is now."""

    def __init__(self, roots: Iterable[Any]) -> None:
        self._bindings: dict[tuple[int, str], tuple[Mapping[str, Any], str, Any]] = {}
        self._holdings: list[tuple[Callable[[Any], tuple[Any, ...]], Any, tuple[Any, ...]]] = []
        self._arrays: list[tuple[Any, tuple[Any, ...]]] = []
        self._asserts: bool | None = None
        # Kept so that their ids stay theirs.
        self._roots = tuple(roots)
        self._pending = collections.deque(self._roots)
        self.is_complete = True
        seen: dict[int, Any] = {}
        try:
            while self._pending:
                if type(value := self._pending.popleft()) not in _PLAIN and id(value) not in seen:
                    seen[id(value)] = value
                    self._visit(value)
        except _Opaque:
            self.is_complete = False
            self._pending.clear()

    def are_unchanged(self) -> bool:
        """False too if that cannot be shown."""
        if not self.is_complete or (self._asserts is not None and self._asserts != asserts_are_on()):
            return False
        for namespace, name, value in self._bindings.values():
            if namespace.get(name, MISSING) is not value:
                return False
        for read, owner, held in self._holdings:
            if len(now := read(owner)) != len(held) or not all(map(operator.is_, now, held)):
                return False
        return all(_digest(array) == digest for array, digest in self._arrays)

    def _bound(self, namespace: Mapping[str, Any], name: str) -> Any:
        value = namespace.get(name, MISSING)
        self._bindings[id(namespace), name] = namespace, name, value
        return value

    def _hold(self, read: Callable[[Any], tuple[Any, ...]], owner: Any) -> tuple[Any, ...]:
        self._holdings.append((read, owner, held := read(owner)))
        return held

    def _visit(self, value: Any) -> None:
        if isinstance(value, types.FunctionType):
            self._function(value)
        elif id(value) in _PURE or isinstance(value, _IMMUTABLE) or _is_numpy_scalar(value):
            pass
        elif isinstance(value, types.ModuleType):
            # It is handed on as a whole, so any of its names may be read.
            if not _is_ours(value.__name__) and value not in (math, operator):
                raise _Opaque
        elif isinstance(value, type):
            self._class(value)
        elif isinstance(value, types.BuiltinFunctionType | types.MethodWrapperType):
            if isinstance(value.__self__, types.ModuleType | None):
                raise _Opaque
            self._pending.append(value.__self__)
        elif isinstance(value, _C_METHODS):
            if id(value.__objclass__) not in _PURE:
                raise _Opaque
        elif type(value) is bytearray or (type(value) is np.ndarray and not value.dtype.hasobject):
            self._arrays.append((value, _digest(value)))
        elif not isinstance(value, jax.Array) or isinstance(value, jax.core.Tracer):
            self._instance(value)

    def _function(self, function: types.FunctionType) -> None:
        home, code = str(function.__globals__.get("__name__")), function.__code__
        if home.startswith("chex.") or home == "jascend.frontend.python.assertions":
            self._asserts = asserts_are_on()
        if _is_ours(home) or (id(function) in _PURE and home.partition(".")[0] in {*_PURE_CODE, "jax"}):
            return
        imported = (name.partition(".")[0] for name in names_in(code, "IMPORT_NAME"))
        reaches_further = not _REFLECTION.isdisjoint(names_in(code)) or not _PURE_IMPORTS.issuperset(imported)
        if reaches_further and home not in _PURE_CODE:
            raise _Opaque
        self._pending += self._hold(_of_function, function)[1:]
        cells = zip(code.co_freevars, function.__closure__ or (), strict=True)
        enclosed = {name: self._hold(_in_cell, cell)[0] for name, cell in cells}
        for name, is_global, attributes in mentions(code):
            if not is_global:
                self._use(enclosed[name], attributes)
            # Those of the methods that a dataclass or a named tuple is given are the library's own.
            elif home not in _PURE_CODE:
                value = self._bound(function.__globals__, name)
                self._use(self._bound(vars(builtins), name) if value is MISSING else value, attributes)

    def _use(self, value: Any, attributes: tuple[str, ...]) -> None:
        """Of a module only the named member counts, and of a log that is only added to, nothing."""
        while attributes and type(value) is types.ModuleType and attributes[0] in vars(value):
            value, attributes = self._bound(vars(value), attributes[0]), attributes[1:]
        if (type(value), attributes) not in _ONLY_ADD:
            self._pending.append(value)

    def _class(self, kind: type) -> None:
        if _is_written_in_c(kind):
            raise _Opaque
        if not _is_ours(kind.__module__):
            self._hold(_of_class, kind)
            self._pending += type(kind), *kind.__bases__
            self._members(vars(kind))

    def _members(self, members: Mapping[str, Any]) -> None:
        self._pending += (value for name, value in members.items() if not _is_bookkeeping(name, value))

    def _instance(self, value: Any) -> None:
        kind = type(value)
        if isinstance(value, enum.Enum) and _is_ours(kind.__module__):
            return
        if any(base not in _TRANSPARENT and _is_written_in_c(base) for base in kind.__mro__):
            raise _Opaque
        self._pending.append(kind)
        if isinstance(value, dict):
            self._pending += self._hold(_entries, value)
        elif isinstance(value, tuple | frozenset):
            self._pending += value
        elif isinstance(value, _SEQUENCES):
            self._pending += self._hold(tuple, value)
        if names := declared_slots(value):
            self._pending += self._hold(lambda own: tuple(getattr(own, name, MISSING) for name in names), value)
        if kind.__dictoffset__:
            self._hold(_of_instance, value)
            self._members(vars(value))
