"""A kernel's arguments, from Python's values to those of the translation."""

import dataclasses
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

import jax
import numpy as np

from jascend.frontend.cpp.arithmetic import dtype_of
from jascend.frontend.cpp.evaluation import Evaluator
from jascend.frontend.cpp.llvm.debug_info import CType
from jascend.frontend.cpp.llvm.syntax import Operand
from jascend.frontend.cpp.llvm.types import BYTE, LONG, POINTER, Type
from jascend.frontend.cpp.values import Slot, Storage, constant
from jascend.frontend.python.tensor_lists import TensorList
from jascend.frontend.python.tensors import GlobalAddress
from jascend.machine.tensor_lists import is_list
from jascend.numerics import alu
from jascend.support.errors import ContractError, suggestion
from jascend.target.dtypes import DataType, bfloat16, int64, uint8, uint64


class Member(NamedTuple):
    name: str
    offset: int
    dtype: DataType
    value: Any


@dataclasses.dataclass(frozen=True)
class Members:
    """A number or a struct, as the run-time scalars that it is made of."""

    type: CType
    each: tuple[Member, ...]


@dataclasses.dataclass(frozen=True)
class Interior:
    """A pointer into an array, from which a kernel may also go back."""

    array: Any
    offset: int


def scalar_type(kind: CType) -> DataType | None:
    if kind.kind not in ("signed", "unsigned", "boolean", "float") or kind.size > 8:
        return None
    stem = {"signed": "int", "float": "float"}.get(kind.kind, "uint")
    return bfloat16 if kind.name == "__bf16" else DataType(f"{stem}{8 * kind.size}")


def from_bytes(kind: CType, data: bytes) -> Any:
    """A number or a struct in the form that an argument has. What the bytes do not reach is `...`, and undefined."""
    if (dtype := scalar_type(kind)) is not None:
        return np.frombuffer(data, dtype.numpy, 1)[0] if len(data) >= kind.size else ...
    members = {name: from_bytes(own, data[offset : offset + own.size]) for name, offset, own in kind.members}
    return list(members.values()) if kind.kind == "array" else members


def typed(name: str, value: Any, kind: CType, struct: CType | None) -> Any:
    """An array stays as it is. `struct` is what a pointer is read as."""
    if kind.kind != "pointer":
        return Members(kind, tuple(_members(name, value, kind, 0)))
    if isinstance(value, Mapping) and struct is not None and struct.kind == "struct":
        return Members(struct, tuple(_members(name, value, struct, 0)))
    if value is None:
        return Members(kind, ())
    if (isinstance(value, Mapping | list | tuple | str) and not is_list(value)) or alu.is_number(value):
        advice = " A dict serves only where a tiling macro reads the pointer." * isinstance(value, Mapping)
        raise ContractError(f"{name} is a pointer, so it takes an array with an axis, a list of them, or None.{advice}")
    return value


def _members(name: str, value: Any, kind: CType, offset: int) -> Iterator[Member]:
    if value is ...:
        return
    if (dtype := scalar_type(kind)) is not None:
        yield Member(
            name, offset, dtype, alu.truth(value) if kind.kind == "boolean" and alu.is_number(value) else value
        )
        return
    if kind.kind not in ("struct", "array"):
        raise ContractError(f"{name} is a {kind.name}, which is not emulated in an argument.")
    fields = [key for key, _, _ in kind.members]
    if kind.kind == "array":
        is_sequence = isinstance(value, list | tuple) or (isinstance(value, np.ndarray | jax.Array) and value.ndim)
        if not is_sequence or len(value) != len(fields):
            raise ContractError(f"{name} is an array, so it takes a list of {len(fields)} items.")
    elif not isinstance(value, Mapping) or value.keys() != set(fields):
        raise ContractError(
            f"{name} is a {kind.name}{_mismatch(value, fields)} Its fields are {', '.join(map(str, fields))}."
        )
    for key, within, own in kind.members:
        yield from _members(
            f"{name}[{key}]" if kind.kind == "array" else f"{name}.{key}", value[key], own, offset + within
        )


def _mismatch(value: Any, fields: list[Any]) -> str:
    if not isinstance(value, Mapping):
        return f", so it takes a dict, not a {type(value).__name__}."
    if unknown := [key for key in value if key not in fields]:
        return f", which has no field {unknown[0]!r}.{suggestion(str(unknown[0]), fields)}"
    return f", and the dict lacks {', '.join(key for key in fields if key not in value)}."


def value_of(given: Any, parameter: Operand, evaluator: Evaluator) -> Any:
    if isinstance(given, Interior):
        return evaluator.memory.moved(value_of(given.array, parameter, evaluator), 1, given.offset)
    if isinstance(given, GlobalAddress):
        return given._view.replace(dtype=uint8)
    if isinstance(given, TensorList):
        return _descriptor(given, parameter, evaluator)
    if given.type.kind == "pointer":
        return constant(0, int64)
    if given.type.kind != "struct":
        return evaluator.memory.number(given.each[0].value, dtype_of(parameter.type))
    storage = Storage(parameter.value[1:], _layout(given.type))
    for _, offset, dtype, number in given.each:
        evaluator.memory.variables.initial[storage, offset, dtype.sizeof()] = number
    return Slot(storage, 0)


def _descriptor(tensors: TensorList, parameter: Operand, evaluator: Evaluator) -> Slot:
    """Laid out as the framework does it: the offset of the pointers, each rank and shape, and the pointers."""
    words = []
    for index, shape in enumerate(tensors.shapes):
        words += [len(shape) | (index or len(tensors.shapes)) << 32, *(shape or [0xFFFFFFFF])]
    numbers = [constant(word, uint64) for word in (LONG.size * (1 + len(words)), *words)]
    parts = Type("array", (LONG,), len(numbers)), Type("array", (POINTER,), len(tensors.views))
    storage = Storage(parameter.value[1:], Type("struct", parts))
    for place, value in enumerate([*numbers, *(view.replace(dtype=uint8) for view in tensors.views)]):
        evaluator.memory.variables.initial[storage, place * LONG.size, LONG.size] = value
    return Slot(storage, 0)


def _layout(kind: CType) -> Type:
    """Enough to tell where its arrays are."""
    if kind.kind == "array" and kind.members:
        return Type("array", (_layout(kind.members[0][2]),), len(kind.members))
    members, end = [], 0
    for _, offset, own in kind.members:
        members += [_padding(offset - end), _layout(own)]
        end = offset + own.size
    return Type("packed", (*members, _padding(kind.size - end)))


def _padding(size: int) -> Type:
    return Type("packed", (BYTE,) * size)
