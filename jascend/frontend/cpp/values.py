"""What a value of LLVM's stands for while a kernel is translated, and how several become one where paths meet.

A number is a `Scalar`, and a pointer into the chip's memories a `Tensor`. A pointer may also be just a number.
"""

import dataclasses
from collections.abc import Callable, Hashable, Sequence
from typing import Any

from jascend.frontend.cpp.llvm.types import Type
from jascend.frontend.python import scalars
from jascend.frontend.python.scalars import Scalar
from jascend.ir.program import Scope, Var
from jascend.machine.tensor import Tensor
from jascend.numerics import alu
from jascend.target.dtypes import DataType, int1, int32, int64

UNDEFINED = None
Part = tuple[Any, DataType]
"""An operand of the IR, and its type."""
Place = tuple[Hashable, int]
"""A kind of value, and the number of one of its parts."""
Join = Callable[[Place, Sequence[Any], DataType], Any]
"""Makes one operand of several. Any operand will do for one that is None."""
SELECTOR: Place = (None, 0)
_FIELDS = ("start", "offset", "length", "position", "queue", "ticket", "uncached")


@dataclasses.dataclass(frozen=True, eq=False)
class Storage:
    """A variable that LLVM has left in memory."""

    name: str
    type: Type


@dataclasses.dataclass(frozen=True, eq=False)
class Slot:
    """A pointer into one."""

    storage: Storage
    offset: Any
    reach: range | None = None
    """Where it may point, if the offset is known only at run time."""


@dataclasses.dataclass(frozen=True, eq=False)
class Held:
    """An object of the dialect, such as a queue or a layout."""

    object: Any
    scope: Scope
    """Where it was made."""
    is_constant: bool
    """Whether it holds no run-time value."""


@dataclasses.dataclass(frozen=True, eq=False)
class Choice:
    """One of several kinds of value. Each use of it becomes a branch."""

    selector: Scalar
    options: dict[int, Any]
    """By the value of the selector."""


@dataclasses.dataclass(frozen=True)
class Unusable:
    what: str


def constant(value: Any, dtype: DataType) -> Scalar:
    return Scalar(alu.convert(value, dtype), dtype, constant=True)


def kind_of(value: Any) -> Hashable:
    """Values of one kind differ only in their parts."""
    if isinstance(value, Scalar):
        return value.dtype.bitwidth, value.dtype.is_float() and value.dtype
    if isinstance(value, Slot):
        return value.storage, value.reach or value.offset
    return value.memory if isinstance(value, Tensor) else id(value)


def _numbers(value: Any) -> list[tuple[Any, DataType]]:
    if isinstance(value, Tensor):
        widths = [int32 if value.is_local else int64] * 3 + [int32] * 4
        return [(vars(value)[name], dtype) for name, dtype in zip(_FIELDS, widths, strict=True)]
    if isinstance(value, Slot) and value.reach is not None:
        return [(value.offset, int32)]
    return [(value, value.dtype)] if isinstance(value, Scalar) else []


def parts_of(value: Any) -> list[Part]:
    """Each of its numbers, followed by whether that is undefined."""
    return [
        part
        for number, dtype in _numbers(value)
        for part in ((scalars.value_of(number), dtype), (scalars.doubt_of(number) or False, int1))
    ]


def from_parts(like: Any, operands: Sequence[Any]) -> Any:
    if all(is_same(old, new) for (old, _), new in zip(parts_of(like), operands, strict=True)):
        return like
    numbers = [
        Scalar(own, own.dtype if isinstance(own, Var) else dtype, constant=not isinstance(own, Var) and not doubt)
        for own, doubt, (_, dtype) in zip(operands[::2], operands[1::2], _numbers(like), strict=True)
    ]
    numbers = [scalars.with_doubt(own, doubt or None) for own, doubt in zip(numbers, operands[1::2], strict=True)]
    if isinstance(like, Scalar):
        return UNDEFINED if operands[1] is True else numbers[0]
    plain = [scalars.value_of(own) if scalars.is_constant(own) else own for own in numbers]
    if isinstance(like, Slot):
        return dataclasses.replace(like, offset=plain[0])
    return like.replace(shape=(), **dict(zip(_FIELDS, plain, strict=True)))


def is_same(a: Any, b: Any) -> bool:
    """For operands. The two zeros of a float are not."""
    return a is b or (not isinstance(a, Var) and not isinstance(b, Var) and repr(a) == repr(b))


class Kinds:
    """Numbers the kinds of value in one kernel."""

    def __init__(self) -> None:
        self._numbers: dict[Hashable, tuple[int, Any]] = {}

    def options_of(self, value: Any) -> dict[int, Any]:
        if isinstance(value, Choice):
            return value.options
        if value is UNDEFINED:
            return {}
        # The value is kept, so that its id stays its own.
        return {self._numbers.setdefault(kind_of(value), (len(self._numbers), value))[0]: value}

    def operands_at(self, value: Any, place: Place) -> Any:
        """None where the value is of another kind."""
        options, (kind, index) = self.options_of(value), place
        if place == SELECTOR:
            return scalars.value_of(value.selector) if isinstance(value, Choice) else next(iter(options), None)
        return parts_of(options[kind])[index][0] if kind in options else None

    def combined(self, values: Sequence[Any], join: Join) -> Any:
        if unusable := [value for value in values if isinstance(value, Unusable | tuple)]:
            return unusable[0] if isinstance(unusable[0], Unusable) else Unusable("A run-time choice between structs")
        likes = {kind: own for value in reversed(values) for kind, own in self.options_of(value).items()}
        if len(likes) > 1 and any(isinstance(own, Held) and not own.is_constant for own in likes.values()):
            return Unusable("A run-time choice between objects of the Tensor API")

        def joined(place: Place, dtype: DataType) -> Any:
            is_doubt = place[1] == 1 and isinstance(likes.get(place[0]), Scalar)  # type: ignore[call-overload]
            return join(
                place, [(is_doubt or None) if v is UNDEFINED else self.operands_at(v, place) for v in values], dtype
            )

        options = {
            kind: from_parts(like, [joined((kind, index), dtype) for index, (_, dtype) in enumerate(parts_of(like))])
            for kind, like in likes.items()
        }
        if len(options) < 2:
            return next(iter(options.values()), UNDEFINED)
        return Choice(Scalar(joined(SELECTOR, int32), int32), options)
