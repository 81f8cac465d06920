"""The Python objects that a piece of a kernel can reach, as they are at one moment.

Comparing two moments shows what a branch or a loop assigned, and what it mutated although it must not.
"""

import array
import collections
import functools
import os
import pickle
import random
import sys
import sysconfig
import types
import zlib
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import numpy as np

from jascend.frontend.python.staging.bytecode import Mention, mentions, names_in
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
_SEEN_WHOLE = Holder | types.SimpleNamespace | list | tuple | collections.deque | dict | set | _BUFFERS
_UNWATCHED_PACKAGES = ("builtins", "functools", "jascend", "jax", "jaxlib", "logging", "_pytest")
"""Their objects cannot change, or are taken apart in a way of their own, or only record output."""
_UNWATCHED_MODULES = ("jascend.", "sys", "logging", "warnings")
_kernel_folders: set[str] = set()


def admit_folder(file: str) -> None:
    """Code beside a kernel is the user's, even in an installed package."""
    _kernel_folders.add(os.path.dirname(file))


def is_user_file(file: str) -> bool:
    installed = file.startswith(_LIBRARIES) or "site-packages" in file
    return not is_emulator(file) and (not installed or os.path.dirname(file) in _kernel_folders)


def is_user_module(name: str) -> bool:
    package = name.partition(".")[0]
    if name != "__main__" and (package in sys.stdlib_module_names or package == "jascend"):
        return False
    return is_user_file(getattr(sys.modules.get(name), "__file__", None) or "")


@functools.lru_cache(maxsize=4096)
def _paths_in(code: types.CodeType) -> tuple[Mention, ...]:
    """Those that may lead into a module, which the names that staging adds do not."""
    return tuple(own for own in mentions(code) if own.attributes and own.name != CONTROL)


def _function_slots(function: types.FunctionType) -> Slots:
    code, cells = function.__code__, function.__closure__ or ()
    slots: Slots = {("cell", name): cell for name, cell in zip(code.co_freevars, cells, strict=True)}
    for name in names_in(code, "GLOBAL"):
        if (value := function.__globals__.get(name, MISSING)) is not MISSING:
            slots["global", name] = value
        if isinstance(value, types.ModuleType) and is_user_module(value.__name__):
            slots |= {(name, member): vars(value)[member] for member in names_in(code) if member in vars(value)}
    for name, is_global, attributes in _paths_in(code):
        value = slots.get(("global", name)) if is_global else (slots_of(slots["cell", name]) or {}).get("contents")
        for depth, attribute in enumerate(attributes, 1):
            if type(value) is not types.ModuleType or value.__name__.startswith(_UNWATCHED_MODULES):
                break
            # A library may load a member on its first use.
            value = slots[name, *attributes[:depth]] = getattr(value, attribute, None)
    return slots | {"defaults": function.__defaults__} | vars(function)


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


def is_foreign(value: Any) -> bool:
    """Whether it is an object of another library, whose private state is its own affair."""
    module = type(value).__module__
    is_known = isinstance(value, _SEEN_WHOLE) or str(module).partition(".")[0] in _UNWATCHED_PACKAGES
    return not is_known and not is_user_module(module)


def slots_of(value: Any) -> Slots | None:
    """What an object holds, or None for a plain value."""
    if isinstance(value, int | float | str | None):
        return None
    if isinstance(value, types.CellType):
        try:
            return {"contents": value.cell_contents}
        except ValueError:
            return {}
    if isinstance(value, Holder | types.SimpleNamespace):
        return dict(vars(value))
    if isinstance(value, list | tuple | collections.deque):
        return dict(enumerate(value))
    if isinstance(value, dict):
        return dict(value)
    if isinstance(value, set):
        return dict.fromkeys(value)
    if isinstance(value, _BUFFERS):
        return {"checksum": 0 if _is_large(value) else checksum(value)}
    if isinstance(value, np.random.Generator | np.random.RandomState | random.Random):
        return {"checksum": zlib.crc32(pickle.dumps(value))}
    if isinstance(value, types.FunctionType):
        return _function_slots(value) if is_user_file(value.__code__.co_filename) else None
    if isinstance(value, types.MethodType):
        return {"self": value.__self__, "function": value.__func__}
    if isinstance(value, types.BuiltinMethodType):
        return None if isinstance(value.__self__, types.ModuleType) else {"self": value.__self__}
    if isinstance(value, functools.partial):
        return {"function": value.func, "args": value.args, "keywords": value.keywords}
    if isinstance(value, type):
        members = {name: item for name, item in vars(value).items() if name[:2] != "__" or callable(item)}
        return members | {"__bases__": value.__bases__} if is_user_module(value.__module__) else None
    if is_user_module(type(value).__module__):
        return attributes_of(value) | {"__class__": type(value)}
    if isinstance(value, Iterator):
        return {}
    wrapped = value.__func__ if isinstance(value, staticmethod) else getattr(value, "__dict__", {}).get("__wrapped__")
    if wrapped is not None:
        return {"function": wrapped, "self": getattr(value, "_receiver", None)}
    if is_foreign(value):
        return {name: item for name, item in attributes_of(value).items() if name[:1] != "_"}
    return None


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
        keys = {**self.slots, **other}
        return [key for key in keys if not same(self.slots.get(key, MISSING), other.get(key, MISSING))]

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
        pending = collections.deque((owner, path, 0) for owner, path in starts)
        while pending:
            owner, path, depth = pending.popleft()
            if id(owner) not in self.objects and (slots := slots_of(owner)) is not None:
                self.objects[id(owner)] = Seen(owner, path, slots)
                if (depth := depth + is_foreign(owner)) <= _DEEPEST_IN_LIBRARIES:
                    pending.extend((value, (*path, key), depth) for key, value in slots.items())

    def large_arrays(self) -> Iterator[Seen]:
        """A change in these is not among those that `changed` gives."""
        return (seen for seen in self if _is_large(seen.owner))

    def __iter__(self) -> Iterator[Seen]:
        return iter(self.objects.values())

    def __contains__(self, owner: Any) -> bool:
        return id(owner) in self.objects

    def slots(self, owner: Any) -> Slots:
        return self.objects[id(owner)].slots
