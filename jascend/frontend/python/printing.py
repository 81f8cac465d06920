"""Ascend C's `printf`."""

import re
from typing import Any

from jascend.frontend.python import scalars
from jascend.frontend.python.issuing import issue
from jascend.frontend.python.staging.driver import current
from jascend.ir.program import Var
from jascend.ir.usage import Look
from jascend.isa.printing import print_text
from jascend.support.errors import ContractError

_CONVERSION = re.compile(r"%([-+ #0]*\d*(?:\.\d+)?)[hlz]*(.?)")


def _formatted(layout: str, kind: str, operand: Any) -> str:
    if kind not in ("d", "i", "u", "x", "X", "f", "F", "e", "g", "s"):
        raise ContractError(f"printf: the conversion %{kind} is not emulated. Use %d, %u, %x, %f or %s.")
    if isinstance(operand, str) != (kind == "s") or not (kind == "s" or scalars.is_number(operand)):
        raise ContractError(f"printf: %{kind} cannot print a {type(operand).__name__}.")
    if kind == "s":
        return f"%{layout}s" % operand
    value, dtype = scalars.value_of(operand), scalars.dtype_of(operand)
    if dtype.is_float() != (kind in "fFeg"):
        raise ContractError(f"printf: %{kind} cannot print a {dtype}.")
    if (mark := scalars.mark_of(operand, f"%{layout}{kind}")) or isinstance(value, Var):
        return mark or repr(operand)
    if dtype.is_float():
        return f"%{layout}{kind}" % float(value)
    return f"%{layout}{kind}" % (int(value) % 2 ** max(dtype.bitwidth, 32) if kind in "uxX" else int(value))


def formatted(desc: str, *params: Any) -> str:
    wanted = sum(match[2] != "%" for match in _CONVERSION.finditer(desc))
    if wanted != len(params):
        raise ContractError(f"printf: the format takes {wanted} values, and is given {len(params)}.")
    operands = map(scalars.as_operand, params)
    return _CONVERSION.sub(
        lambda match: "%" if match[2] == "%" else _formatted(match[1], match[2], next(operands)), desc
    )


def printf(desc: str, *params: Any) -> None:
    """Prints with a C format. Like `print`, it shows run-time values only in an eager run."""
    text = formatted(desc, *params)
    if current().function_body is None:
        current().builtin(print)(text, end="")
    else:
        current().looked_at(Look.PRINTS)
        issue(print_text, desc, params)
