"""Arithmetic on the sizes of a Matmul object, which are int32 and not negative, and the checking of its rules."""

from typing import Any

from jascend.diagnostics.rules import Rule
from jascend.frontend.python import scalars
from jascend.frontend.python.issuing import check_defined
from jascend.frontend.python.scalars import Scalar
from jascend.frontend.python.view_arithmetic import advanced
from jascend.ir.operations import Saturate, Select
from jascend.machine.tensor import Tensor
from jascend.support.errors import ContractError
from jascend.target.dtypes import int1, int32, int64

ZERO, ONE = (Scalar(value, int32, constant=True) for value in (0, 1))
NO, YES = (Scalar(value, int1, constant=True) for value in (False, True))


def sizes(name: str, *values: Any) -> list[Scalar]:
    """A caller's integers. One that is undefined is reported here, and not at each of its uses."""
    for value in values:
        if not scalars.is_number(value) or scalars.dtype_of(scalars.as_operand(value)).is_float():
            raise ContractError(f"{name} takes integers, not {value!r}.")
    check_defined(Scalar(0, int1, doubt=scalars.any_doubt(values)), f"this call of {name}")
    narrow = (own if _is_int32(own) else scalars.apply(Saturate(name), own) for own in values)
    return [scalars.converted(scalars.with_doubt(own, None), int32) for own in narrow]


def _is_int32(value: Any) -> bool:
    return isinstance(value, Scalar) and value.dtype == int32


def flag(name: str, value: Any) -> Scalar:
    return NO if value is None else sizes(name, value)[0] != 0


def may_hold(condition: Any) -> bool:
    return not scalars.is_constant(condition) or bool(condition)


def choose(condition: Any, a: Any, b: Any) -> Any:
    """With no branch."""
    if scalars.is_constant(condition):
        return a if condition else b
    return scalars.apply(Select(int32), condition, scalars.number(a, int32), scalars.number(b, int32))


def parts(size: Any, part: Any) -> Any:
    """How many cover a size."""
    if isinstance(part, int):
        return size if part == 1 else (size + (part - 1)) >> part.bit_length() - 1
    return (size + part - 1) // part


def padded(size: Any, power_of_two: int) -> Any:
    return size if power_of_two == 1 else (size + (power_of_two - 1)) & -power_of_two


def wide(a: Any, b: Any, plus: Any = 0) -> Scalar:
    """`a * b + plus`, in the 64 bits of an offset in GM."""
    return scalars.number(a, int64) * b + plus


def moved(view: Tensor, elements: Any) -> Tensor:
    return advanced(view, view.dtype.sizeof(), elements)


class Verdict:
    """Whether all of some rules hold. Only the first that is broken is reported."""

    def __init__(self, so_far: Any = YES) -> None:
        self.holds = so_far

    def require(self, rule: Rule, condition: Any, *values: Any) -> None:
        scalars.complain(rule, self.holds & (condition ^ True), *values)
        self.holds = self.holds & condition
