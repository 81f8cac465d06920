"""Which operands of an operator to check for `portability`, and the wording of what `ir.readings` then finds."""

import math
from typing import Any

import numpy as np

from jascend.ir.readings import DIVISIONS, IN_PYTHON, MASKING, SPELLINGS, loses
from jascend.isa.quoting import quoting_rule
from jascend.numerics import alu
from jascend.target.dtypes import DataType, int1


def may_lose(value: Any, given: DataType, dtype: DataType, *, is_literal: bool) -> bool:
    """Whether converting a number can change it. That a float literal is rounded does not count."""
    if not is_literal:
        return not np.can_cast(given.numpy, dtype.numpy)
    if dtype.is_float() and isinstance(value, float):
        return math.isfinite(value) and not math.isclose(float(alu.convert(value, dtype)), value, rel_tol=2**-3)
    return bool(loses(value, given, dtype))


def is_mask(name: str, literal: Any, dtype: DataType) -> bool:
    """A literal such as 0x80000000 or ~7 names the same bits of a signed and of an unsigned type."""
    return name in MASKING and -(2 ** (dtype.bitwidth - 1)) <= literal < 2**dtype.bitwidth


def _cause(name: str, given: list[DataType], dtype: DataType, numbers: tuple[Any, Any]) -> str:
    if dtype == int1:
        return "keeps the type of a comparison, which is one bit. Convert that first, as in (a < b).cast(asc.int32)"
    for number, own in zip(numbers, given, strict=True):
        if own != dtype and loses(number, own, dtype):
            wider = "float32" if own.is_float() or dtype.is_float() else "int64"
            return (
                f"first converts {number} to the other operand's {dtype}, as {alu.convert(number, dtype)}. "
                f"Convert that operand instead, as in n.cast(asc.{wider})"
            )
    if dtype.is_float():
        return "takes // on floats for /. Write /, and cut the quotient with .cast(asc.int32) if it is not negative"
    if name == "div":
        return "divides integers as C does. Write // for a whole quotient, or n.cast(asc.float32) / m for the exact one"
    if name in DIVISIONS:
        return "rounds a quotient toward zero. Keep both operands positive: (a % b + b) % b is Python's remainder"
    return f"wraps a result to its operand's {dtype}. Widen that first, as in n.cast(asc.int64)"


def _in_pyasc(name: str, dtype: DataType, *numbers: Any) -> str:
    operands = (alu.convert(number, dtype) for number in numbers)
    return str(alu.binary("div" if name == "floordiv" else name, dtype, *operands))


def _wording(text: str, a: Any, b: Any) -> tuple[Any, ...]:
    name, *types = text.split()
    *given, dtype = map(DataType, types)
    source = f"{a} {SPELLINGS[name]} {b}" if name in SPELLINGS else f"{name}({a}, {b})"
    try:
        plain = IN_PYTHON[name](a, min(b, 1024) if name == "lshift" else b)
    except (ArithmeticError, ValueError):
        plain = "an error"
    plain = float(f"{plain:.7g}") if isinstance(plain, float) else plain
    compiled = "0 or 1" if dtype == int1 else _in_pyasc(name, dtype, a, b)
    return source, plain, compiled, _cause(name, given, dtype, (a, b))


OPERATOR_DIFFERS = quoting_rule(
    "portability", "warning", "{0} is {1} in Python, but {2} in pyasc, which {3}.", _wording
)
VALUE_CUT = quoting_rule(
    "portability",
    "warning",
    "A name that this control flow carries is given {0}. Python would keep that, but here its type is {text}, which "
    "cuts it. Give it the wider type on every path, with .cast() or as in asc.number(0.5, asc.float32).",
)
