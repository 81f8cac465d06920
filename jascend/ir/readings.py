"""Operations that tell where an operator has another value in plain Python than in pyasc, which never promotes."""

import functools
import operator
from collections.abc import Callable
from typing import Any

import numpy as np

from jascend.ir.operations import Predicate
from jascend.numerics import alu
from jascend.support.folding import Bool, arrays_of, both, either, known, negate, select
from jascend.target.dtypes import DataType, float32, int1

SPELLINGS = {
    **dict(zip(("add", "sub", "mul", "div", "floordiv", "mod"), ("+", "-", "*", "/", "//", "%"), strict=True)),
    **dict(zip(("and_", "or_", "xor", "lshift", "rshift"), ("&", "|", "^", "<<", ">>"), strict=True)),
    **dict(zip(alu.COMPARISONS, ("<", "<=", ">", ">=", "==", "!="), strict=True)),
}
IN_PYTHON: dict[str, Any] = {
    **{name: getattr(operator, "truediv" if name == "div" else name) for name in SPELLINGS},
    **{"min": min, "max": max},
}
_GROWING = ("add", "sub", "mul", "lshift")
MASKING = ("and_", "or_", "xor")
DIVISIONS = ("div", "floordiv", "mod")


def loses(value: Any, given: DataType, dtype: DataType) -> Bool:
    """Whether converting a number changes it."""
    narrow = alu.convert(value, dtype)
    if known(value):
        a, b = (x if isinstance(x, int) else float(x) for x in (value, narrow))
        return a != b and not (a != a and b != b)
    changed = alu.binary("ne", given, alu.convert(narrow, given), value)
    if given.is_float():
        return changed & alu.binary("eq", given, value, value) if dtype.is_float() else changed
    return changed | (alu.binary("lt", given, value, 0) != alu.binary("lt", dtype, narrow, 0))


def _estimate(name: str, a: Any, b: Any) -> Any:
    """Python's result for two float32, in float32."""
    xp = arrays_of(a, b)
    if name in ("floordiv", "mod"):
        quotient = xp.floor(alu.binary("div", float32, a, b))
        return quotient if name == "floordiv" else a - quotient * b
    if name == "lshift":
        return a * xp.exp2(b)
    return alu.convert(alu.binary(name, float32, a, b), float32)


def has_wrapped(name: str, dtype: DataType, a: Any, b: Any, result: Any) -> Bool:
    """A result that has wrapped is far from its estimate in floats: by a multiple of its type's range."""
    if name in ("add", "sub", "mul") and all(isinstance(value, int) for value in (a, b, result)):
        return IN_PYTHON[name](a, b) != result
    a, b, result = (alu.convert(value, float32) for value in (a, b, result))
    with np.errstate(all="ignore"):
        estimate = a**b if name == "pow" else _estimate(name, a, b) if name == "lshift" else IN_PYTHON[name](a, b)
        return abs(estimate - result) > 2.0 ** (dtype.bitwidth - 1)


class Loses(Predicate, mnemonic="loses"):
    """Whether converting the first operand changes it, while none of the others excuses that."""

    given: DataType
    dtype: DataType
    excuses: int = 0

    def __call__(self, *values: Any) -> Bool:
        return both(loses(values[0], self.given, self.dtype), *map(negate, values[1:]))

    @property
    def operand_types(self) -> tuple[DataType | None, ...]:
        return self.given, *(int1,) * self.excuses

    def __str__(self) -> str:
        return f"{self.mnemonic}[{self.given}, {self.dtype}]"


class HasWrapped(Predicate, mnemonic="has_wrapped"):
    """Takes the two operands of an operator, and its result."""

    name: str
    dtype: DataType

    def __call__(self, *values: Any) -> Bool:
        return has_wrapped(self.name, self.dtype, *values)

    @property
    def operand_types(self) -> tuple[DataType | None, ...]:
        return (self.dtype,) * 3


class ReadingsDiffer(Predicate, mnemonic="differs"):
    """Whether Python reads an operator otherwise. Takes its operands as they were given, and pyasc's result."""

    name: str
    given: tuple[DataType, DataType]
    dtype: DataType
    """The one that both are converted to."""
    narrowed: tuple[bool, ...]
    """Whether that can change each."""
    leads_with_bit: bool
    """Whether the first run-time operand is the result of a comparison."""
    rounding_matters: bool
    """It does not in `int(a / b)` or in `a % b == 0`."""

    @property
    def wraps_only(self) -> bool:
        """Whether the readings differ just if a signed result passes 32 or 64 bits."""
        is_wide = self.dtype.is_signed() and self.dtype.bitwidth >= 32
        return self.name in _GROWING and is_wide and not any(self.narrowed) and not self.leads_with_bit

    @property
    def may_differ(self) -> bool:
        if self.leads_with_bit:
            return True
        if self.dtype.is_float():
            return self.name == "floordiv" or (self.dtype.bitwidth < 32 and any(self.narrowed))
        return any(self.narrowed) or self._counts_wrapping or self._rounds_otherwise

    @property
    def _counts_wrapping(self) -> bool:
        """Hashes and bit fields are meant to wrap, and are kept in the wide unsigned types."""
        return self.name in _GROWING and (self.dtype.is_signed() or self.dtype.bitwidth < 32 or self.name == "sub")

    @property
    def _rounds_otherwise(self) -> bool:
        return self.name in DIVISIONS and self.rounding_matters and (self.name == "div" or self.dtype.is_signed())

    @property
    def operand_types(self) -> tuple[DataType | None, ...]:
        return *self.given, int1 if self.name in alu.COMPARISONS else self.dtype

    def __str__(self) -> str:
        narrowed = [f"narrows_{side}" for side, own in zip(("left", "right"), self.narrowed, strict=True) if own]
        flags = ["leads_with_bit"] * self.leads_with_bit + ["any_rounding"] * (not self.rounding_matters)
        words = self.name.rstrip("_"), *self.given, self.dtype, *narrowed, *flags
        return f"{self.mnemonic}[{', '.join(map(str, words))}]"

    def __call__(self, *values: Any) -> Bool:
        a, b, result = values
        if self.leads_with_bit:
            return both(*(alu.binary("ne", self.dtype, result, bit) for bit in (0, 1)))
        operands = zip((a, b), self.given, self.narrowed, strict=True)
        lost = either(*(loses(value, given, self.dtype) for value, given, narrowed in operands if narrowed))
        with np.errstate(all="ignore"):
            as_converted = self._differs_as_converted(a, b, result)
            return as_converted if lost is False else select(lost, self._differs_by_loss(a, b, result), as_converted)

    def on_host(self) -> Callable[..., Any]:
        """Most integers are small and not negative, and that is soon seen."""
        if self.dtype.is_float() or self.leads_with_bit or any(self.narrowed):
            return self
        if self.name in ("add", "sub", "mul"):
            exact = getattr(operator, self.name)
            return lambda a, b, result: exact(a, b) != result and self(a, b, result)
        if self.name in ("floordiv", "mod"):
            return lambda a, b, result: (a < 0 or b <= 0) and self(a, b, result)
        return self

    def _differs_as_converted(self, a: Any, b: Any, result: Any) -> Bool:
        dtype = self.dtype
        if dtype.is_float():
            quotient = alu.convert(result, float32)
            return self.name == "floordiv" and arrays_of(quotient).floor(quotient) < quotient
        if self._counts_wrapping:
            return has_wrapped(self.name, dtype, a, b, result)
        if not self._rounds_otherwise:
            return False
        compute = functools.partial(alu.binary, dtype=dtype)
        a, b = alu.convert(a, dtype), alu.convert(b, dtype)
        left = result if self.name == "mod" else compute("sub", a=a, b=compute("mul", a=result, b=b))
        below, above = compute("lt", a=left, b=0), compute("gt", a=left, b=0)
        if self.name == "div":
            return both(compute("ne", a=b, b=0), either(below, above))
        return either(both(below, compute("gt", a=b, b=0)), both(above, compute("lt", a=b, b=0)))

    def _differs_by_loss(self, a: Any, b: Any, result: Any) -> Bool:
        name, on_integers = self.name, not any(dtype.is_float() for dtype in (*self.given, self.dtype))
        if on_integers and name in _GROWING:
            return has_wrapped(name, self.dtype, a, b, result)
        if name == "and_":
            return alu.convert(b if self.narrowed[0] else a, float32) < 0
        if name in (*MASKING, "lshift", "rshift") or (name in ("add", "sub") and self.dtype.is_int()):
            return True
        a, b, result = (alu.convert(value, float32) for value in (a, b, result))
        estimate = _estimate(name, a, b)
        if name == "div" and not self.rounding_matters:
            estimate = arrays_of(estimate).trunc(estimate)
        return both(estimate != result, negate(both(estimate != estimate, result != result)))

    @property
    def text(self) -> str:
        """All that the message needs but the numbers."""
        return " ".join(map(str, (self.name, *self.given, int1 if self.leads_with_bit else self.dtype)))
