"""The dialect's objects that have run-time state, such as a Matmul. Their attributes are kept as variables are."""

import contextlib
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from jascend.frontend.cpp.builder import Builder
from jascend.frontend.cpp.llvm.types import LONG
from jascend.frontend.cpp.values import UNDEFINED, Choice, Storage
from jascend.frontend.cpp.variables import Cell, Variables
from jascend.frontend.python import scalars
from jascend.frontend.python.scalars import Scalar
from jascend.frontend.python.staging.driver import Holder, Stateful
from jascend.frontend.python.staging.merging import UNBOUND
from jascend.target.dtypes import DataType


class _Attribute(NamedTuple):
    holder: Holder
    name: str
    cell: Cell
    dtype: DataType | None
    """A view has none."""


def _places(holder: Holder) -> Iterator[tuple[Holder, str]]:
    for name, value in vars(holder).items():
        if isinstance(value, Holder):
            yield from _places(value)
        elif isinstance(value, Scalar) or value is UNBOUND:
            yield holder, name


class Objects:
    def __init__(self, builder: Builder, variables: Variables) -> None:
        self._builder, self._variables = builder, variables
        self._storages: dict[int, Storage] = {}
        """So that an object which a loop makes has the same cells each time that the loop is translated."""
        self._attributes: dict[Stateful, list[_Attribute]] = {}

    def adopt(self, new: Stateful) -> None:
        if new in self._attributes:
            return
        storage = self._storages.setdefault(self._builder.serial("object"), Storage(type(new).__name__, LONG))
        self._attributes[new] = []
        for number, (holder, name) in enumerate(_places(new)):
            value, cell = vars(holder)[name], (storage, number * LONG.size, LONG.size)
            self._attributes[new].append(_Attribute(holder, name, cell, None if value is UNBOUND else value.dtype))
            self._variables.initial[cell] = UNDEFINED if value is UNBOUND else value
            self._variables.cells.pop(cell, None)

    def choices(self, objects: Sequence[Stateful], method: str) -> Iterator[Choice]:
        """The views that a method reads, and that may be in one of several memories."""
        for own in objects:
            names = own.views_read_by(method)
            values = (self._variables.read(each.cell) for each in self._attributes[own] if each.name in names)
            yield from (value for value in values if isinstance(value, Choice))

    @contextlib.contextmanager
    def in_use(self, objects: Sequence[Stateful], chosen: Mapping[int, Any]) -> Iterator[None]:
        """Gives them the attributes that they have on this path, and afterwards keeps what has changed."""
        loaded = []
        for attribute in (each for own in objects for each in self._attributes[own]):
            value = self._variables.read(attribute.cell)
            value = chosen.get(id(value), value)
            vars(attribute.holder)[attribute.name] = UNBOUND if isinstance(value, Choice | None) else value
            loaded.append((attribute, vars(attribute.holder)[attribute.name]))
        yield
        for (holder, name, cell, dtype), before in loaded:
            if (value := vars(holder)[name]) is not before:
                self._variables.write(cell, value if dtype is None else scalars.number(value, dtype))
