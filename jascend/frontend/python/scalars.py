"""Run-time scalars, with pyasc's arithmetic."""

import enum
import functools
from collections.abc import Callable, Iterable
from typing import Any

import jax
import numpy as np

from jascend.diagnostics.rules import Rule
from jascend.frontend.python import readings
from jascend.frontend.python.staging.driver import current, in_kernel
from jascend.ir.operations import AndNot, AnyOf, Binary, Convert, Operation
from jascend.ir.program import Var
from jascend.ir.readings import HasWrapped, ReadingsDiffer
from jascend.isa import control, quoting
from jascend.numerics import alu
from jascend.support.errors import ContractError
from jascend.support.folding import never
from jascend.support.locations import stands_in_for_python
from jascend.target.dtypes import DataType, element_type, float32, int1, int32, int64, uint64

_DIVISION_BY_ZERO = Rule(
    "out-of-range", "An integer is divided by zero, which the hardware leaves undefined. The result was taken as 0."
)
ROOTS = "Take a root on a tensor, with asc.sqrt or asc.rsqrt, and read it with get_value."
_BITWISE = ("and_", "or_", "xor", "lshift", "rshift")
# These wrap, so a literal such as 0xFFFFFFFF can wrap with them.
_RING = ("add", "sub", "mul", "and_", "or_", "xor")
_CONSTEXPR_OVERFLOW = Rule(
    "out-of-range", "This arithmetic on a traced ConstExpr passes int32, where a constant would not. Divide sooner."
)
_GROWING = ("add", "sub", "mul", "pow", "lshift")
_DIVISIONS = ("div", "mod", "floordiv", "floormod")


class Typing(enum.Enum):
    FIXED = enum.auto()
    WEAK = enum.auto()
    """Has only ever been assigned literals, so it gives way to a wider or a float type."""
    CONSTEXPR = enum.auto()
    """A traced value that stands for a compile-time one, and keeps Python's rounding and promotion."""


def _operator(name: str, *, reflected: bool = False) -> Callable[["Scalar", Any], "Scalar"]:
    def method(self: "Scalar", other: Any) -> Any:
        if not is_number(other):
            return NotImplemented
        return operate(name, other, self) if reflected else operate(name, self, other)

    return method


def _operators(name: str) -> tuple[Any, Any]:
    return _operator(name), _operator(name, reflected=True)


class Scalar:
    """A number in a kernel that is not known until it runs. It has a fixed width and C's arithmetic."""

    __array_ufunc__ = None

    def __init__(
        self, value: Any, dtype: DataType, typing: Typing = Typing.FIXED, *, constant: bool = False, doubt: Any = None
    ) -> None:
        self._value, self.dtype, self._typing = value, dtype, typing
        # A constant has a run-time type, but every core and every launch sees the same value.
        self._constant = constant
        # Whether it comes from undefined memory: an int1 value, or None if it cannot.
        self._doubt = doubt

    __add__, __radd__ = _operators("add")
    __sub__, __rsub__ = _operators("sub")
    __mul__, __rmul__ = _operators("mul")
    __truediv__, __rtruediv__ = _operators("div")
    __floordiv__, __rfloordiv__ = _operators("floordiv")
    __mod__, __rmod__ = _operators("mod")
    __pow__, __rpow__ = _operators("pow")
    __and__, __rand__ = _operators("and_")
    __or__, __ror__ = _operators("or_")
    __xor__, __rxor__ = _operators("xor")
    __lshift__, __rlshift__ = _operators("lshift")
    __rshift__, __rrshift__ = _operators("rshift")
    __lt__, __le__, __gt__, __ge__ = map(_operator, ("lt", "le", "gt", "ge"))
    __eq__: Any = _operator("eq")
    __ne__: Any = _operator("ne")

    def __neg__(self) -> "Scalar":
        return operate("mul", self, -1) if self.dtype.is_float() else operate("sub", 0, self)

    def __pos__(self) -> "Scalar":
        return self

    def __invert__(self) -> "Scalar":
        return operate("xor", self, -1)

    def __abs__(self) -> "Scalar":
        return self if self.dtype.is_unsigned() else operate("max", self, -self) + 0

    def cast(self, dtype: DataType) -> "Scalar":
        """C's conversion: integers wrap, and floats truncate toward zero."""
        return converted(self, dtype if dtype == int1 else element_type(dtype))

    def ceildiv(self, other: Any) -> "Scalar":
        return ceildiv(self, other)

    def logical_and(self, other: Any) -> "Scalar":
        return operate("and_", truth(self), truth(other))

    def logical_or(self, other: Any) -> "Scalar":
        return operate("or_", truth(self), truth(other))

    def _known(self, use: str, remedy: str) -> Any:
        if isinstance(self._value, Var) or _is_quoted(self):
            kind = "traced ConstExpr" if self._typing is Typing.CONSTEXPR else "run-time"
            raise ContractError(f"A {kind} {self.dtype} is used {use}, which needs a compile-time value. {remedy}")
        return self._value

    def __bool__(self) -> bool:
        remedy = "Test it with if or while, in a function that has @asc.jit."
        return bool(self._known("as a Python truth value (by in, any or plain Python)", remedy))

    def __index__(self) -> int:
        remedy = "Loop with asc.static_range, or pass a ConstExpr that is not traced."
        if self.dtype.is_float():
            raise ContractError(f"A {self.dtype} is used where Python needs an integer. Convert it with int().")
        return int(self._known("as a Python index or count", remedy))

    def __int__(self) -> int:
        return int(self._known("as a Python number", "Convert it with .cast(asc.int32)."))

    def __float__(self) -> float:
        remedy = f"Functions such as those of math cannot run in a kernel. {ROOTS}"
        return float(self._known("as a Python number", remedy))

    def __hash__(self) -> int:
        return hash(self._known("as a key", "Choose with if and else."))

    def __array__(self, dtype: Any = None, copy: Any = None) -> Any:
        return np.asarray(self._known("by NumPy", "Use the operators and instructions of asc."), dtype)

    def __format__(self, spec: str) -> str:
        return mark_of(self, spec) or (repr(self) if isinstance(self._value, Var) else format(self._value, spec))

    def __repr__(self) -> str:
        return mark_of(self, "") or (f"<run-time {self.dtype}>" if isinstance(self._value, Var) else str(self._value))


_NEVER_ARRAYS = frozenset({Scalar, int, bool, float, str, DataType})
"""To ask whether something is an array of JAX is slow."""


def _is_quoted(operand: Any) -> bool:
    return not is_constant(operand) and in_kernel() and current().quoted is not None


def mark_of(operand: Any, layout: str) -> str | None:
    """While the message of an assertion is made, what stands in it for a run-time scalar."""
    if not _is_quoted(operand):
        return None
    quoted: Any = current().quoted
    quoted.append(operand)
    return f"\0{len(quoted) - 1}:{layout}\0"


def is_number(value: Any) -> bool:
    return isinstance(value, Scalar) or alu.is_number(value)


def as_operand(value: Any) -> Any:
    """A number as a `Scalar` or as a Python literal. Anything else stays as it is."""
    if type(value) in _NEVER_ARRAYS:
        return value
    if isinstance(value, jax.core.Tracer) and alu.is_number(value):
        dtype = literal_type(value)
        return Scalar(current().capture(value, dtype), dtype, Typing.CONSTEXPR)
    if isinstance(value, np.generic | np.ndarray | jax.Array) and alu.is_number(value):
        return value.item()
    return value


def literal_type(value: Any) -> DataType:
    """The type of a number that brings none of its own."""
    is_bool = isinstance(value, bool) or getattr(value, "dtype", None) == np.bool_
    return int1 if is_bool else int32 if alu.is_integer(value) else float32


def is_constant(operand: Any) -> bool:
    return not isinstance(operand, Scalar) or operand._constant


def value_of(operand: Any) -> Any:
    return operand._value if isinstance(operand, Scalar) else operand


def doubt_of(operand: Any) -> Any:
    return operand._doubt if isinstance(operand, Scalar) else None


def any_doubt(operands: Iterable[Any]) -> Any:
    doubts = list({id(doubt): doubt for doubt in map(doubt_of, operands) if doubt is not None}.values())
    return current().compute(AnyOf(len(doubts)), *doubts) if len(doubts) > 1 else next(iter(doubts), None)


def with_doubt(scalar: Scalar, doubt: Any) -> Scalar:
    return Scalar(scalar._value, scalar.dtype, scalar._typing, constant=scalar._constant, doubt=doubt)


def doubted(operand: Any) -> Any:
    """Whether a number is undefined, as a number."""
    return False if doubt_of(operand) is None else Scalar(operand._doubt, int1)


def typing_of(operand: Any) -> Typing:
    return operand._typing if isinstance(operand, Scalar) else Typing.CONSTEXPR


def dtype_of(operand: Any) -> DataType:
    return operand.dtype if isinstance(operand, Scalar) else literal_type(operand)


def apply(operation: Operation, *operands: Any, typing: Typing = Typing.FIXED) -> Scalar:
    """Computes a scalar from others, at once if they are all constants."""
    operands = tuple(map(as_operand, operands))
    values, dtype = map(value_of, operands), operation.result_type
    if all(map(is_constant, operands)):
        return Scalar(operation(*values), dtype, typing, constant=True)
    return Scalar(current().compute(operation, *values), dtype, typing, doubt=any_doubt(operands))


def converted(operand: Any, dtype: DataType, typing: Typing = Typing.FIXED) -> Scalar:
    if isinstance(operand, Scalar) and operand.dtype == dtype:
        return Scalar(operand._value, dtype, typing, constant=operand._constant, doubt=operand._doubt)
    return apply(Convert(dtype), operand, typing=typing)


@stands_in_for_python
def truth(value: Any) -> Any:
    """A Python bool if the value is known at compile time, else a `Scalar` of int1."""
    value = as_operand(value)
    return bool(value) if is_constant(value) else converted(value, int1, value._typing)


def fits(value: int, dtype: DataType) -> bool:
    return alu.wrap(value, dtype) == value


def _result_type(name: str, left: Any, right: Any) -> tuple[DataType, Typing]:
    leading = [operand for operand in (left, right) if typing_of(operand) is not Typing.CONSTEXPR]
    types = dtype_of(left), dtype_of(right)
    if name in _BITWISE[:3] and types == (int1, int1):
        return int1, Typing.FIXED if leading else Typing.CONSTEXPR
    if not leading:
        return float32 if name == "div" or float32 in types else int32, Typing.CONSTEXPR
    lead = leading[0]
    if lead._typing is Typing.FIXED and lead.dtype != int1:
        return lead.dtype, Typing.FIXED
    fixed = any(operand._typing is Typing.FIXED and operand.dtype != int1 for operand in leading)
    return widest([int32, *types]), Typing.FIXED if fixed else Typing.WEAK


def widest(types: list[DataType]) -> DataType:
    return max(types, key=lambda dtype: (dtype.is_float(), dtype.bitwidth))


def operate(name: str, left: Any, right: Any, *, checked: bool = True, rounding_matters: bool = True) -> Scalar:
    """There is no promotion: the first run-time operand gives the type, and the other is converted to it.

    Unless it is not `checked`, a result that is not Python's is a finding.
    """
    left, right = as_operand(left), as_operand(right)
    source = name, left, right
    dtype, typing = _result_type(name, left, right)
    if typing is Typing.CONSTEXPR:
        name = "floormod" if name == "mod" else name
    elif name == "pow":
        raise ContractError(f"Ascend C has no ** for a run-time {dtype}. Write a whole power with * and /. {ROOTS}")
    elif name == "mod" and dtype.is_float():
        raise ContractError(f"Ascend C has no % for a run-time {dtype}. Write it with * and /.")
    elif name == "floordiv":
        name = "div"
    if name in _BITWISE and dtype.is_float():
        raise ContractError(f"Bit operations need integers, and this is a {dtype}. Convert it with .cast().")
    for literal in (left, right):
        if isinstance(literal, int) and dtype.is_int() and not fits(literal, dtype) and name not in _RING:
            raise ContractError(f"{literal} does not fit the other operand's {dtype}. Widen that with .cast().")
    left, right = converted(left, dtype), converted(right, dtype)
    if in_kernel() and current().in_library:
        return apply(Binary(name, dtype), left, right, typing=typing)
    if name in _DIVISIONS and dtype.is_int():
        complain(_DIVISION_BY_ZERO, right == 0)
    outcome = apply(Binary(name, dtype), left, right, typing=typing)
    if typing is Typing.CONSTEXPR and dtype == int32 and name in _GROWING:
        complain(_CONSTEXPR_OVERFLOW, apply(HasWrapped(name, int32), left, right, outcome))
    if checked and typing is not Typing.CONSTEXPR and dtype != int1:
        _compare_readings(*source, outcome, dtype, rounding_matters)
    return outcome


def exact_type(operand: Any) -> DataType:
    """Like `dtype_of`, but wide enough for a literal."""
    if type(operand) is int and not fits(operand, int32):
        return int64 if operand < 2**63 else uint64
    return dtype_of(operand)


def may_lose(operand: Any, dtype: DataType) -> bool:
    is_literal = not isinstance(operand, Scalar)
    return exact_type(operand) != dtype and readings.may_lose(
        value_of(operand), exact_type(operand), dtype, is_literal=is_literal
    )


def _compare_readings(name: str, left: Any, right: Any, outcome: Scalar, dtype: DataType, rounds: bool) -> None:
    narrowed = tuple(
        may_lose(own, dtype) and not (isinstance(own, int) and readings.is_mask(name, own, dtype))
        for own in (left, right)
    )
    lead = right if typing_of(left) is Typing.CONSTEXPR else left
    leads_with_bit = lead.dtype == int1 and lead._typing is Typing.FIXED and name not in alu.COMPARISONS
    operation = ReadingsDiffer(name, (exact_type(left), exact_type(right)), dtype, narrowed, leads_with_bit, rounds)

    if not operation.may_differ or never(value_of(differs := apply(operation, left, right, outcome))):
        return
    report = functools.partial(warn, readings.OPERATOR_DIFFERS, differs, operation.text, left, right)
    if operation.wraps_only and not is_constant(outcome):
        current().if_it_counts(value_of(outcome), report)
    else:
        report()


def quote(rule: Rule, broken: Any, text: str, *numbers: Any) -> None:
    """Like `complain`, for a rule from `quoting_rule`."""
    if not never(broken := value_of(truth(broken))):
        operands = rule, broken, text, tuple(map(value_of, numbers)), tuple(map(exact_type, numbers))
        current().issue(quoting.quote, *quoting.quote.bind(operands, {}), None, current().site())


def warn(rule: Rule, broken: Any, text: str, *numbers: Any) -> None:
    """Like `quote`, but says nothing of a value that is undefined, which is the cause then."""
    if (doubt := doubt_of(broken)) is not None:
        broken = apply(AndNot(), with_doubt(broken, None), Scalar(doubt, int1))
    quote(rule, broken, text, *numbers)


def complain(rule: Rule, broken: Any, *values: Any) -> None:
    """Makes a finding at the user's line wherever `broken` holds."""
    if not never(value_of(broken := truth(broken))):
        figures = tuple(value_of(as_operand(value)) for value in values)
        call = control.complain.bind((rule, value_of(broken), figures), {})
        current().issue(control.complain, *call, None, current().site())


def number(value: Any, dtype: DataType) -> Scalar:
    """A run-time scalar of the given type."""
    if not is_number(value):
        raise ContractError(f"asc.number takes a number, not a {type(value).__name__}.")
    return converted(as_operand(value), dtype if dtype == int1 else element_type(dtype))


def ceildiv(x: Any, y: Any) -> Any:
    """`(x + y - 1) // y`, in a kernel or on the host."""
    return (x + y - 1) // y
