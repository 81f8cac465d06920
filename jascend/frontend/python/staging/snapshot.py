"""The Python objects that a piece of a kernel can reach, as they are at one moment.

Comparing two moments shows what a branch or a loop assigned, and what it mutated although it must not.
"""

import array
import collections
import functools
import operator
import os
import pickle
import random
import sys
import sysconfig
import types
import zlib
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

import numpy as np

from jascend.frontend.python.staging.bytecode import mentions, names_in, once_for_each_code
from jascend.frontend.python.staging.driver import Holder
from jascend.frontend.python.staging.rewrite import CONTROL
from jascend.support.locations import is_emulator

Slots = dict[Any, Any]
Path = tuple[Any, ...]
MISSING: Any = object()
"""The value of a slot that does not exist."""

_LIBRARIES = tuple({sysconfig.get_path(name) for name in ("stdlib", "platstdlib", "purelib", "platlib")} | {"<frozen"})
_LARGE_ARRAY = 1 << 20
"""Bytes. Comparing more after each statement would take too long."""
_DEEPEST_IN_LIBRARIES = 3
_BUFFERS = np.ndarray | bytearray | array.array | memoryview
_GENERATORS = np.random.Generator | np.random.RandomState | random.Random
_SEEN_WHOLE = Holder | types.SimpleNamespace | list | tuple | collections.deque | dict | set | _BUFFERS
_UNWATCHED_PACKAGES = ("builtins", "functools", "jascend", "jax", "jaxlib", "logging", "_pytest")
"""Their objects cannot change, or are taken apart in a way of their own, or only record output."""
_UNWATCHED_MODULES = ("jascend.", "sys", "logging", "warnings")
_kernel_folders: set[str] = set()


def admit_folder(file: str) -> None:
    """Code beside a kernel is the user's, even in an installed package."""
    if (folder := os.path.dirname(file)) not in _kernel_folders:
        _kernel_folders.add(folder)
        for cached in (is_user_file, _is_foreign_type, _reader_of):
            cached.cache_clear()


@functools.lru_cache(maxsize=1024)
def is_user_file(file: str) -> bool:
    installed = file.startswith(_LIBRARIES) or "site-packages" in file
    return not is_emulator(file) and (not installed or os.path.dirname(file) in _kernel_folders)


def is_user_module(name: str) -> bool:
    package = name.partition(".")[0]
    if name != "__main__" and (package in sys.stdlib_module_names or package == "jascend"):
        return False
    return is_user_file(getattr(sys.modules.get(name), "__file__", None) or "")


class _Names(NamedTuple):
    """The keys of a function's slots."""

    cells: tuple[tuple[str, str], ...]
    globals: tuple[tuple[str, str], ...]
    paths: dict[tuple[str, str], list[tuple[str, ...]]]
    """For a cell or a global, the attributes that are taken from it, in case it is a module."""


@once_for_each_code
def _names_of(code: types.CodeType) -> _Names:
    paths: dict[tuple[str, str], list[tuple[str, ...]]] = {}
    for name, is_global, attributes in mentions(code):
        if attributes and name != CONTROL:
            paths.setdefault(("global" if is_global else "cell", name), []).append(attributes)
    cells = tuple(("cell", name) for name in code.co_freevars)
    return _Names(cells, tuple(("global", name) for name in names_in(code, "GLOBAL")), paths)


def _function_slots(function: types.FunctionType) -> Slots | None:
    if not is_user_file((code := function.__code__).co_filename):
        # Of the dialect's own functions, those that are staged have variables too.
        is_staged = CONTROL in code.co_freevars
        return dict(zip(_names_of(code).cells, function.__closure__ or (), strict=True)) if is_staged else None
    names, namespace = _names_of(code), function.__globals__
    slots: Slots = dict(zip(names.cells, function.__closure__ or (), strict=True))
    for key in names.globals:
        if (value := namespace.get(key[1], MISSING)) is not MISSING:
            slots[key] = value
        if isinstance(value, types.ModuleType) and is_user_module(value.__name__):
            slots |= {(key[1], member): vars(value)[member] for member in names_in(code) if member in vars(value)}
    for key, paths in names.paths.items():
        root = slots.get(key) if key[0] == "global" else _cell_slots(slots[key]).get("contents")
        for attributes in paths if _is_watched_module(root) else ():
            value = root
            for depth, attribute in enumerate(attributes, 1):
                if not _is_watched_module(value):
                    break
                # A library may load a member on its first use.
                value = slots[key[1], *attributes[:depth]] = getattr(value, attribute, None)
    slots["defaults"] = function.__defaults__
    slots.update(vars(function))
    return slots


def _is_watched_module(value: Any) -> bool:
    return type(value) is types.ModuleType and not value.__name__.startswith(_UNWATCHED_MODULES)


def _cell_slots(cell: types.CellType) -> Slots:
    try:
        return {"contents": cell.cell_contents}
    except ValueError:
        return {}


def _class_slots(kind: type) -> Slots | None:
    if not is_user_module(kind.__module__):
        return None
    members = {name: item for name, item in vars(kind).items() if name[:2] != "__" or callable(item)}
    return members | {"__bases__": kind.__bases__}


def _builtin_slots(method: types.BuiltinMethodType) -> Slots | None:
    return None if isinstance(method.__self__, types.ModuleType) else {"self": method.__self__}


def _library_slots(value: Any) -> Slots | None:
    wrapped = value.__func__ if isinstance(value, staticmethod) else getattr(value, "__dict__", {}).get("__wrapped__")
    if wrapped is not None:
        return {"function": wrapped, "self": getattr(value, "_receiver", None)}
    if is_foreign(value):
        return {name: item for name, item in attributes_of(value).items() if name[:1] != "_"}
    return None


def declared_slots(value: Any) -> tuple[str, ...]:
    return _declared_by(type(value).__mro__)


@functools.lru_cache(maxsize=1024)
def _declared_by(classes: tuple[type, ...]) -> tuple[str, ...]:
    descriptors = (item for base in classes for item in vars(base).items())
    return tuple(name for name, item in descriptors if isinstance(item, types.MemberDescriptorType))


def attributes_of(value: Any) -> Slots:
    declared = {name: getattr(value, name) for name in declared_slots(value) if hasattr(value, name)}
    return declared | (vars(value) if type(value).__dictoffset__ else {})


def bytes_of(array: np.ndarray[Any, Any]) -> Any:
    """What a broadcast array repeats counts once."""
    own = array[(*(slice(None) if stride else slice(1) for stride in array.strides), ...)]
    return own.tobytes() if own.dtype.hasobject else np.ascontiguousarray(own).reshape(-1).view(np.uint8)


def _for_each_class(function: Callable[[Any], Any]) -> Any:
    return functools.lru_cache(maxsize=1024)(function)


def is_foreign(value: Any) -> bool:
    """Whether it is an object of another library, whose private state is its own affair."""
    return _is_foreign_type(type(value))


@_for_each_class
def _is_foreign_type(kind: Any) -> bool:
    is_known = issubclass(kind, _SEEN_WHOLE) or str(kind.__module__).partition(".")[0] in _UNWATCHED_PACKAGES
    # A metatype of Cython's has a descriptor in place of its module's name.
    return not is_known and not (isinstance(kind.__module__, str) and is_user_module(kind.__module__))


_Reader = Callable[[Any], Slots | None]
_READERS: dict[Any, _Reader | None] = {
    int | float | str | None: None,
    types.CellType: _cell_slots,
    Holder | types.SimpleNamespace: lambda value: dict(vars(value)),
    list | tuple | collections.deque: lambda value: dict(enumerate(value)),
    dict: dict,
    set: dict.fromkeys,
    _BUFFERS: lambda value: {"checksum": 0 if _is_large(value) else checksum(value)},
    _GENERATORS: lambda value: {"checksum": zlib.crc32(pickle.dumps(value))},
    types.FunctionType: _function_slots,
    types.MethodType: lambda value: {"self": value.__self__, "function": value.__func__},
    types.BuiltinMethodType: _builtin_slots,
    functools.partial: lambda value: {"function": value.func, "args": value.args, "keywords": value.keywords},
    type: _class_slots,
}
"""The first that fits an object's class reads it."""


@_for_each_class
def _reader_of(kind: Any) -> _Reader | None:
    for kinds, reader in _READERS.items():
        if issubclass(kind, kinds):
            return reader
    if is_user_module(kind.__module__):
        return lambda value: attributes_of(value) | {"__class__": type(value)}
    if issubclass(kind, Iterator):
        return lambda _: {}
    is_ours = str(kind.__module__).startswith("jascend.")
    return None if is_ours and not issubclass(kind, Callable) else _library_slots  # type: ignore[arg-type]


def slots_of(value: Any) -> Slots | None:
    """What an object holds, or None for a plain value."""
    reader = _reader_of(type(value))
    return None if reader is None else reader(value)


def _is_large(value: Any) -> bool:
    return isinstance(value, _BUFFERS) and np.asarray(value).nbytes > _LARGE_ARRAY


def checksum(buffer: Any) -> int:
    return zlib.crc32(bytes_of(np.asarray(buffer)))


def put(owner: Any, key: Any, value: Any) -> None:
    """Writes a slot of a cell or an instance, or empties it."""
    name = "cell_contents" if isinstance(owner, types.CellType) else key
    if value is not MISSING:
        object.__setattr__(owner, name, value)
    elif key in (slots_of(owner) or ()):
        object.__delattr__(owner, name)


def same(a: Any, b: Any) -> bool:
    return a is b or (type(a) is type(b) and type(a) in (int, float, str) and repr(a) == repr(b))


def follow(roots: Any, path: Path) -> Any:
    for key in path:
        roots = (slots_of(roots) or {})[key]
    return roots


class Seen(NamedTuple):
    owner: Any
    path: Path
    slots: Slots

    def differences(self, other: Slots) -> list[Any]:
        own = self.slots
        if own.keys() == other.keys() and all(map(operator.is_, own.values(), map(other.__getitem__, own))):
            return []
        return [key for key in {**own, **other} if not same(own.get(key, MISSING), other.get(key, MISSING))]

    def changed(self) -> list[Any]:
        return self.differences(slots_of(self.owner) or {})

    def name(self, key: Any) -> str:
        """What the source calls a slot."""
        return str(self.path[-1][1] if isinstance(self.owner, types.CellType) and self.path else key)

    def undo(self) -> None:
        """Puts the contents of a container or an instance back."""
        owner = self.owner
        if isinstance(owner, list | collections.deque):
            owner.clear()
            owner.extend(self.slots.values())
        elif isinstance(owner, dict | set):
            owner.clear()
            owner.update(self.slots)
        elif isinstance(owner, types.CellType) or not (callable(owner) or "checksum" in self.slots):
            for key in self.changed():
                put(owner, key, self.slots.get(key, MISSING))


class Snapshot:
    def __init__(self, roots: Any, earlier: "Snapshot | None" = None) -> None:
        """Covers all that `roots` reach now, and all that `earlier` covers."""
        self.objects: dict[int, Seen] = {}
        self._visit([(roots, ())])
        if earlier is not None:
            self._visit((seen.owner, seen.path) for seen in earlier)

    def _visit(self, starts: Iterable[tuple[Any, Path]]) -> None:
        objects = self.objects
        pending = collections.deque((owner, path, 0) for owner, path in starts if id(owner) not in objects)
        while pending:
            owner, path, depth = pending.popleft()
            if id(owner) not in objects and (slots := slots_of(owner)) is not None:
                objects[id(owner)] = Seen(owner, path, slots)
                if (depth := depth + _is_foreign_type(type(owner))) <= _DEEPEST_IN_LIBRARIES:
                    for key, value in slots.items():
                        if id(value) not in objects and _reader_of(type(value)):
                            pending.append((value, (*path, key), depth))

    def large_arrays(self) -> Iterator[Seen]:
        """A change in these is not among those that `changed` gives."""
        return (seen for seen in self if "checksum" in seen.slots and _is_large(seen.owner))

    def __iter__(self) -> Iterator[Seen]:
        return iter(self.objects.values())

    def __contains__(self, owner: Any) -> bool:
        return id(owner) in self.objects

    def slots(self, owner: Any) -> Slots:
        return self.objects[id(owner)].slots
