"""The pure functions of scalars that a `Compute` can name.

An operation is a value: it is frozen, hashable and printable, and equal to any other with the same attributes. Calling
it gives its result, on known and on traced operands alike.
"""

import abc
import contextlib
import dataclasses
import functools
import operator
from collections.abc import Callable
from typing import Any, ClassVar, Literal, dataclass_transform

import jax
import jax.numpy as jnp

from jascend.isa.control import all_equal
from jascend.isa.simt import maths
from jascend.machine import addresses, layouts
from jascend.machine import tensor as views
from jascend.numerics import alu, casts
from jascend.support.folding import Bool, Int, both, either, known, negate, select
from jascend.target.dtypes import DataType, float32, int1, int32, int64
from jascend.target.enums import RoundMode


@dataclass_transform(frozen_default=True)
class Operation(abc.ABC):
    """A subclass is a frozen dataclass of its attributes."""

    mnemonic: ClassVar[str]

    def __init_subclass__(cls, mnemonic: str) -> None:
        cls.mnemonic = mnemonic
        dataclasses.dataclass(frozen=True)(cls)

    @abc.abstractmethod
    def __call__(self, *values: Any) -> Any: ...

    def on_host(self) -> Callable[..., Any]:
        """The same function, for known operands only."""
        return self.__call__

    @property
    @abc.abstractmethod
    def result_type(self) -> DataType: ...

    @property
    @abc.abstractmethod
    def operand_types(self) -> tuple[DataType | None, ...]:
        """One for each operand. None takes any number."""

    @property
    def is_minimum(self) -> bool:
        """Whether the result is at most each operand, which bounds a count whose value is not known."""
        return False

    def __str__(self) -> str:
        attributes = ", ".join(map(str, vars(self).values()))
        return f"{self.mnemonic}[{attributes}]" if attributes else self.mnemonic


_ON_TRUTHS: dict[str, Callable[..., Any]] = {"and_": operator.and_, "or_": operator.or_}


class Binary(Operation, mnemonic="binary"):
    """An operator of `alu.binary`, on two values of `dtype`."""

    name: str
    dtype: DataType

    def __call__(self, *values: Any) -> Any:
        return alu.binary(self.name, self.dtype, *values)

    def on_host(self) -> Callable[..., Any]:
        if self.dtype == int1:
            return _ON_TRUTHS.get(self.name, self.__call__)
        return alu.on_integers(self.name, self.dtype) if self.dtype.is_int() else self.__call__

    @property
    def result_type(self) -> DataType:
        return int1 if self.name in alu.COMPARISONS else self.dtype

    @property
    def operand_types(self) -> tuple[DataType | None, ...]:
        return self.dtype, self.dtype

    @property
    def is_minimum(self) -> bool:
        return self.name == "min"

    def __str__(self) -> str:
        return self.name.rstrip("_")


class Convert(Operation, mnemonic="convert"):
    """C's conversion to `dtype`."""

    dtype: DataType

    def __call__(self, *values: Any) -> Any:
        return alu.convert(values[0], self.dtype)

    @property
    def result_type(self) -> DataType:
        return self.dtype

    @property
    def operand_types(self) -> tuple[DataType | None, ...]:
        return (None,)

    def __str__(self) -> str:
        return self.mnemonic


class Bitcast(Operation, mnemonic="bitcast"):
    """The same bits as another type."""

    source: DataType
    dtype: DataType

    def __call__(self, *values: Any) -> Any:
        return alu.reinterpret(values[0], self.source, self.dtype)

    @property
    def result_type(self) -> DataType:
        return self.dtype

    @property
    def operand_types(self) -> tuple[DataType | None, ...]:
        return (self.source,)

    def __str__(self) -> str:
        return self.mnemonic


class Rounding(Operation, mnemonic="round"):
    """From float32 to `dtype`, as the vector unit's cast would."""

    dtype: DataType
    mode: RoundMode

    def __call__(self, *values: Any) -> Any:
        result = casts.convert(alu.materialize(values[0], float32), float32, self.dtype, self.mode)
        return alu.settle(result) if known(values[0]) else result

    @property
    def result_type(self) -> DataType:
        return self.dtype

    @property
    def operand_types(self) -> tuple[DataType | None, ...]:
        return (float32,)

    def __str__(self) -> str:
        return f"{self.mnemonic}[{self.mode.name}]"


class Cast(Operation, mnemonic="cast"):
    """A thread's conversion with a choice of rounding."""

    source: DataType
    dtype: DataType
    mode: RoundMode
    saturates: bool

    def __call__(self, *values: Any) -> Any:
        value = alu.materialize(values[0], self.source)
        if self.source == self.dtype:
            result = casts.to_integral(jax.tree.map(jnp.asarray, value), self.mode) if self.dtype.is_float() else value
        else:
            result = casts.convert(value, self.source, self.dtype, self.mode, saturate_floats=self.saturates)
        return alu.settle(result) if known(values[0]) else result

    @property
    def result_type(self) -> DataType:
        return self.dtype

    @property
    def operand_types(self) -> tuple[DataType | None, ...]:
        return (self.source,)

    def __str__(self) -> str:
        return f"{self.mnemonic}[{self.mode.name}{', saturating' * self.saturates}]"


class Maths(Operation, mnemonic="maths"):
    """One of the threads' functions of floats."""

    name: str
    dtype: DataType

    def __call__(self, *values: Any) -> Any:
        with jax.ensure_compile_time_eval() if known(*values) else contextlib.nullcontext():
            operands = [jnp.asarray(alu.materialize(own, self.dtype)) for own in values]
            if self.name != "fma":
                operands = [own.astype(jnp.float32) for own in operands]
            result = maths.FUNCTIONS[self.name](*operands).astype(self.dtype.numpy)
        return alu.settle(result) if known(*values) else result

    @property
    def result_type(self) -> DataType:
        return self.dtype

    @property
    def operand_types(self) -> tuple[DataType | None, ...]:
        return (self.dtype,) * maths.OPERANDS[self.name]

    def __str__(self) -> str:
        return f"{self.mnemonic}[{self.name}]"


class SquareRoot(Operation, mnemonic="sqrt"):
    dtype: DataType

    def __call__(self, *values: Any) -> Any:
        return alu.square_root(values[0], self.dtype)

    @property
    def result_type(self) -> DataType:
        return self.dtype

    @property
    def operand_types(self) -> tuple[DataType | None, ...]:
        return (self.dtype,)

    def __str__(self) -> str:
        return self.mnemonic


class Select(Operation, mnemonic="select"):
    """The second operand if the first holds, and else the third."""

    dtype: DataType

    def __call__(self, *values: Any) -> Any:
        return select(*values) if self.dtype == int1 else alu.select(self.dtype, *values)

    @property
    def result_type(self) -> DataType:
        return self.dtype

    @property
    def operand_types(self) -> tuple[DataType | None, ...]:
        return int1, self.dtype, self.dtype

    def __str__(self) -> str:
        return self.mnemonic


class Predicate(Operation, mnemonic=""):
    """An operation whose result is a truth value."""

    @property
    def result_type(self) -> DataType:
        return int1


class AnyOf(Predicate, mnemonic="any"):
    count: int

    def __call__(self, *values: Any) -> Bool:
        return either(*values)

    @property
    def operand_types(self) -> tuple[DataType | None, ...]:
        return (int1,) * self.count

    def __str__(self) -> str:
        return self.mnemonic


class AndNot(Predicate, mnemonic="and_not"):
    def __call__(self, *values: Any) -> Bool:
        return both(values[0], negate(values[1]))

    @property
    def operand_types(self) -> tuple[DataType | None, ...]:
        return int1, int1


class AllEqual(Predicate, mnemonic="all_equal"):
    """Takes a pair of operands for each type. The second of a pair is converted to it."""

    dtypes: tuple[DataType, ...]

    def __call__(self, *values: Any) -> Bool:
        return all_equal(self.dtypes, *values)

    @property
    def operand_types(self) -> tuple[DataType | None, ...]:
        return tuple(own for dtype in self.dtypes for own in (dtype, None))

    def __str__(self) -> str:
        return self.mnemonic


class Indexing(Operation, mnemonic=""):
    """An operation on integers of any type. Its result stops at a limit rather than wrap."""

    @property
    def result_type(self) -> DataType:
        return int32


class Saturate(Indexing, mnemonic="saturate"):
    what: str
    """What a refusal calls an operand that is no integer."""

    def __call__(self, *values: Any) -> Int:
        return views.whole(values[0], self.what)

    @property
    def operand_types(self) -> tuple[DataType | None, ...]:
        return (None,)

    def __str__(self) -> str:
        return self.mnemonic


ViewFunction = Literal["advance", "retreat", "shorten", "aligned_start", "elements_left"]


class ViewArithmetic(Indexing, mnemonic="view"):
    """The function of `machine.tensor` that has this name, for elements of `size` bytes."""

    name: ViewFunction
    size: int

    def __call__(self, *values: Any) -> Int:
        return self.on_host()(*values)

    def on_host(self) -> Callable[..., Any]:
        return functools.partial(getattr(views, self.name), self.size)

    @property
    def operand_types(self) -> tuple[DataType | None, ...]:
        return {"advance": (int32, None), "shorten": (int32, int32, None)}.get(self.name, (int32, int32))

    def __str__(self) -> str:
        return f"{self.name}[{self.size}]"


class AddressArithmetic(Indexing, mnemonic="address"):
    """The same for a view in GM: the function of `machine.addresses` that has this name."""

    name: ViewFunction
    size: int

    def __call__(self, *values: Any) -> Any:
        return self.on_host()(*values)

    def on_host(self) -> Callable[..., Any]:
        return functools.partial(getattr(addresses, self.name), self.size)

    @property
    def result_type(self) -> DataType:
        return int64

    @property
    def operand_types(self) -> tuple[DataType | None, ...]:
        return (None,) * (3 if self.name == "shorten" else 2)

    def __str__(self) -> str:
        return f"gm_{self.name}[{self.size}]"


class LayoutArithmetic(Indexing, mnemonic="layout"):
    """One of `layouts.OPERATIONS`, on extents, strides and coordinates."""

    name: str

    def __call__(self, *values: Any) -> Int:
        return layouts.saturating(layouts.OPERATIONS[self.name], *values)

    @property
    def operand_types(self) -> tuple[DataType | None, ...]:
        return None, None

    @property
    def is_minimum(self) -> bool:
        return self.name == "min"
