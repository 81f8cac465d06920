"""Findings that quote scalars of any type, although the ledger holds only int32 words."""

import functools
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from jax import lax

from jascend.diagnostics.rules import Rule, Severity
from jascend.isa.control import complain
from jascend.isa.instruction import Instruction
from jascend.machine.reporting import report
from jascend.machine.state import State
from jascend.numerics import alu
from jascend.support.folding import Bool, Int, known
from jascend.target.dtypes import DataType, float32, int32


def words_for(dtype: DataType) -> int:
    return 2 if dtype.is_int() and dtype.bitwidth == 64 else 1


def _words(value: Any, dtype: DataType) -> list[Int]:
    if dtype.is_float():
        value = alu.convert(value, float32)
        return [int(value.view(np.int32)) if known(value) else lax.bitcast_convert_type(value, np.int32)]
    high = [alu.binary("rshift", dtype, value, 32)] if words_for(dtype) == 2 else []
    return [alu.convert(part, int32) for part in (value, *high)]


def _numbers(words: Sequence[int], types: str) -> list[Any]:
    numbers: list[Any] = []
    rest = map(int, words)
    for dtype in map(DataType, types.split()):
        bits = sum(next(rest) % 2**32 << 32 * place for place in range(words_for(dtype)))
        # By way of its shortest text, so that 2.7 is not shown as 2.700000047683716.
        numbers.append(float(str(np.uint32(bits).view(np.float32))) if dtype.is_float() else alu.wrap(bits, dtype))
    return numbers


def quoting_rule(
    kind: str, severity: Severity, message: str, wording: Callable[..., Sequence[Any]] = lambda _, *numbers: numbers
) -> Rule:
    """`message` has the {text} that `quote` is given. Its numbered fields are the numbers, or what `wording` makes
    of the text and the numbers."""

    def figures(*words: int, types: str, text: str, **_: Any) -> Sequence[Any]:
        return wording(text, *_numbers(words, types))

    return Rule(kind, message, severity, figures)


@functools.partial(Instruction, steps=0)
def quote(state: State, rule: Rule, broken: Bool, text: str, values: tuple[Any, ...], types: tuple[Any, ...]) -> State:
    words = (word for value, dtype in zip(values, types, strict=True) for word in _words(value, dtype))
    return report(state, rule, broken, *words, text=text, types=" ".join(map(str, types)))


REPORTS = (complain, quote)
"""The instructions that do nothing but make a finding if `broken` holds. Their `values` are only for its message."""
