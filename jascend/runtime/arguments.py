"""Sorting a launch's arguments into what is compiled in, what is global memory and what is a run-time scalar."""

import dataclasses
import enum
import inspect
from collections.abc import Hashable, Iterator, Mapping
from typing import Any

import jax
import numpy as np

from jascend.asc.language.core.struct import Field, Struct
from jascend.frontend.cpp.kernels import CppKernel
from jascend.frontend.cpp.parameters import Interior, Members
from jascend.frontend.python import scalars
from jascend.frontend.python.constexpr import ConstExpr, is_constexpr
from jascend.frontend.python.functions import JitFunction
from jascend.frontend.python.scalars import Scalar, Typing
from jascend.frontend.python.staging.driver import current
from jascend.frontend.python.tensor_lists import TensorList
from jascend.frontend.python.tensors import GlobalAddress, viewing
from jascend.machine import arrays
from jascend.machine.arrays import Argument, Empty
from jascend.machine.tensor_lists import ListLayout, is_list, joined
from jascend.numerics import alu
from jascend.numerics.wide import Wide
from jascend.support.errors import ContractError, bind
from jascend.support.quoting import as_given
from jascend.target import dtypes
from jascend.target.dtypes import DataType

_MOST_DESCRIBED = 1024
_described: dict[Hashable, Argument] = {}


@dataclasses.dataclass(frozen=True)
class Padded:
    """An array that the kernel sees only the first `size` bytes of. All sizes share a program, and those of one
    array a compilation."""

    array: Any
    size: int
    shape: tuple[int, ...]
    """The real one. Only a kernel that asks for it is staged for each."""


@dataclasses.dataclass(frozen=True)
class Part:
    """An array that shares its bytes with other arguments. `whole` holds those of all, and this begins at `start`."""

    array: Any
    whole: Any
    name: str
    """What findings call the whole."""
    start: int


@dataclasses.dataclass(frozen=True)
class Varying:
    """A number for a `ConstExpr` parameter, which is taken as if it were traced."""

    value: Any


@dataclasses.dataclass(frozen=True)
class _Constant:
    key: Hashable
    value: Any = dataclasses.field(compare=False)


@dataclasses.dataclass(frozen=True)
class _Number:
    dtype: DataType
    typing: Typing = Typing.FIXED


@dataclasses.dataclass(frozen=True)
class _Fields:
    kind: type[Struct]
    fields: tuple[Any, ...]


@dataclasses.dataclass(frozen=True)
class _Prefix:
    """The type of a `Padded`. Its size is a run-time scalar, so one program serves memories of any size."""

    argument: Argument = dataclasses.field(compare=False)
    without_shape: Argument


def _without_shape(argument: Argument) -> Argument:
    return dataclasses.replace(argument, shape=(), within=argument.within and _without_shape(argument.within))


@dataclasses.dataclass(frozen=True)
class _List:
    argument: Argument
    layout: ListLayout


class Arguments:
    def __init__(self, kernel: JitFunction, args: Any, kwargs: Any, aliases: Mapping[str, str] | None = None) -> None:
        """`aliases` gives for a parameter the one whose memory it is, which is not an alias itself."""
        signature = kernel.__signature__
        self.given = bind(kernel.__wrapped__.__name__, signature, args, kwargs)
        if isinstance(kernel, CppKernel):
            self.given = {name: kernel.typed(name, value) for name, value in self.given.items()}
        self._aliases = aliases or {}
        self.arrays: dict[Argument, Any] = {}
        """What each memory holds."""
        self.views: dict[str, Argument] = {}
        """Each parameter that is an array."""
        self.lists: dict[str, ListLayout] = {}
        """Each of those that was given as a list."""
        self.numbers: list[Any] = []
        """The run-time scalars, in the forms of `alu`."""
        self.number_types: list[DataType] = []
        self.number_names: list[str] = []
        self.types = tuple(self._sort(signature.parameters[name], value) for name, value in self.given.items())
        """Equal for all calls that one staged program serves."""
        for name in self._aliases.keys() - self.views.keys():
            raise ContractError(f"aliases names {name!r}, which is not an array. Choose among {list(self.views)}.")
        # Nothing is converted until every argument has been checked.
        self.arrays = {argument: argument.as_held(array) for argument, array in self.arrays.items()}

    @property
    def constants(self) -> list[Any]:
        return [kind.value for kind in self.types if isinstance(kind, _Constant)]

    def for_kernel(self, numbers: Iterator[Any]) -> dict[str, Any]:
        """The arguments as the kernel's source sees them, given a value for each of `numbers`."""
        return {name: _build(kind, numbers) for name, kind in zip(self.given, self.types, strict=True)}

    def _sort(self, parameter: inspect.Parameter, value: Any) -> Hashable:
        name = parameter.name
        if parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
            raise ContractError(f"A kernel cannot take {parameter}. Give each parameter a name.")
        if isinstance(value, Members):
            each = (own._replace(value=self._number(own.name, _plain(own.value), own.dtype)) for own in value.each)
            return Members(value.type, tuple(each))
        if isinstance(value, Interior):
            self.given[name] = value.array
            return Interior(self._sort(parameter, value.array), value.offset)
        if isinstance(value, Varying):
            return self._number(name, value.value, scalars.literal_type(value.value), Typing.CONSTEXPR)
        if isinstance(value, Padded):
            self._number(name, value.size, dtypes.int32)
            return _Prefix(argument := self._array(name, value.array), _without_shape(argument))
        if is_constexpr(parameter) or isinstance(value, ConstExpr):
            value = ConstExpr.unwrap(value)
            if not isinstance(value, jax.core.Tracer):
                value = scalars.as_operand(value)
                return _Constant(constant_key(value), value)
            return self._number(name, value, scalars.literal_type(value), Typing.CONSTEXPR)
        if type(value) is int:
            return self._number(name, value, dtypes.int32)
        if is_list(value):
            self.given[name], self.lists[name] = joined(name, value)
            return _List(self._array(name, self.given[name]), self.lists[name])
        if isinstance(value, Struct):
            return self._struct(name, value)
        if isinstance(value, Part | Empty | jax.ShapeDtypeStruct) or (arrays.is_array(value) and value.shape):
            return self._array(name, value)
        if not alu.is_number(value):
            raise ContractError(
                f"{name} is a {type(value).__name__}. Pass a NumPy or JAX array, a list of them, a number or a Struct, "
                "or annotate the parameter with asc.ConstExpr."
            )
        return self._number(name, value, _scalar_type(value))

    def _array(self, name: str, value: Any) -> Argument:
        if isinstance(value, Part):
            view = self._within(arrays.describe(name, value.array), value.name, value.whole, value.start)
        elif (owner := self._aliases.get(name)) is not None:
            view = self._within(arrays.describe(name, value), owner, self.given[owner], 0)
        else:
            view = _describe(name, value)
            self.arrays[view] = value
        self.views[name] = view
        return view

    def _within(self, view: Argument, name: str, array: Any, start: int) -> Argument:
        array = array.array if isinstance(array, Padded) else array
        if not arrays.is_array(array) and not isinstance(array, jax.ShapeDtypeStruct):
            raise ContractError(f"aliases names {name!r}, which is not an array but {as_given(array)}.")
        whole = arrays.describe(name, array)
        if start + view.size > whole.size:
            raise ContractError(
                f"{view.name} has {view.size:,} bytes, and cannot lie in the {whole.size:,} of {name}. "
                f"Write aliases={{{name!r}: {view.name!r}}}."
            )
        self.arrays[whole] = array
        return dataclasses.replace(view, within=whole, start=start, link=whole.link)

    def _struct(self, name: str, struct: Struct) -> _Fields:
        fields = [
            self._number(f"{name}.{member}", getattr(struct, member), field.dtype)
            if isinstance(field, Field)
            else self._struct(f"{name}.{member}", getattr(struct, member))
            for member, field in struct.struct_fields.items()
        ]
        return _Fields(type(struct), tuple(fields))

    def _number(self, name: str, value: Any, dtype: DataType, typing: Typing = Typing.FIXED) -> _Number:
        is_int32 = type(value) is int and dtype is dtypes.int32 and abs(value) <= alu.INT32_MAX
        self.numbers.append(value if is_int32 else _checked_number(name, value, dtype))
        self.number_types.append(dtype)
        self.number_names.append(name)
        return _Number(dtype, typing)


def _plain(value: Any) -> Any:
    return value.value if isinstance(value, Varying) else value


def _describe(name: str, array: Any) -> Argument:
    """A plain array is described once for each type, as that takes longer than all else that a warm call checks."""
    if not isinstance(array, np.ndarray | jax.Array):
        return arrays.describe(name, array)
    key = name, array.dtype, array.shape, alu.is_paired(dtypes.float64)
    if (argument := _described.get(key)) is None:
        if len(_described) >= _MOST_DESCRIBED:
            _described.clear()
        argument = _described[key] = arrays.describe(name, array)
    return argument


def _checked_number(name: str, value: Any, dtype: DataType) -> Any:
    if not alu.is_number(value):
        raise ContractError(f"{name} must be one number. To try several, map over them with jax.vmap.")
    if dtype.is_int() and not alu.is_integer(value):
        raise ContractError(f"{name} is a float, but its field is {dtype}. Divide with // to keep integers whole.")
    if not isinstance(value.low if isinstance(value, Wide) else value, jax.core.Tracer):
        value = value if isinstance(value, int) else alu.settle(value)
    if isinstance(value, int) and dtype.is_int() and not scalars.fits(value, dtype):
        raise ContractError(
            f"{name} is {as_given(value)}, which does not fit {dtype}. Use a wider type, such as np.int64."
        )
    return narrowed(value, dtype)


def narrowed(value: Any, dtype: DataType) -> Any:
    """With x64 on, JAX makes a Python int an int64. One that is too large stays large, for range checks to see."""
    if dtype == dtypes.int32 and isinstance(value, int) and scalars.fits(value, dtype):
        return int(value)
    return alu.saturate(value) if dtype == dtypes.int32 and alu.is_integer(value) else alu.convert(value, dtype)


def _scalar_type(value: Any) -> DataType:
    """A Python number has pyasc's type, even after JAX has traced it. Others keep their own."""
    is_python = getattr(value, "weak_type", not hasattr(value, "dtype"))
    dtype = scalars.literal_type(value) if is_python else dtypes.from_numpy(value.dtype)
    return dtypes.int8 if dtype == dtypes.int1 else dtype


def constant_key(value: Any) -> tuple[Any, ...]:
    if isinstance(value, list | tuple):
        return type(value), tuple(map(constant_key, value))
    if isinstance(value, dict):
        return type(value), tuple((key, constant_key(item)) for key, item in value.items())
    if isinstance(value, Struct):
        return type(value), constant_key(vars(value))
    if isinstance(value, jax.core.Tracer):
        raise ContractError("A ConstExpr may be one traced number, but cannot hold one. Use a Struct for several.")
    if isinstance(value, np.ndarray | jax.Array):
        return value.dtype, value.shape, value.tobytes()
    if isinstance(value, float | enum.Enum):
        return type(value), repr(value)
    return type(value), value if isinstance(value, Hashable) else id(value)


def _build(kind: Any, numbers: Iterator[Any]) -> Any:
    if isinstance(kind, _Constant):
        return kind.value
    if isinstance(kind, _Number):
        return Scalar(next(numbers), kind.dtype, kind.typing)
    if isinstance(kind, Members):
        return Members(kind.type, tuple(own._replace(value=_build(own.value, numbers)) for own in kind.each))
    if isinstance(kind, Interior):
        return Interior(_build(kind.array, numbers), kind.offset)
    if isinstance(kind, _Fields):
        return kind.kind._unflatten(None, [_build(field, numbers) for field in kind.fields])
    if isinstance(kind, _List):
        return TensorList(kind.argument.tensor, kind.layout)
    if isinstance(kind, _Prefix):
        size: Any = Scalar(next(numbers), dtypes.int32, Typing.FIXED)
        if kind.argument.within is None:
            current().ends[kind.argument.memory] = size
        return viewing(GlobalAddress, kind.argument.tensor.replace(length=size))
    return viewing(GlobalAddress, kind.tensor)
