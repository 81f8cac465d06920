"""Checking the values of a call's fields, any of which can have the call dropped."""

from typing import Any

import numpy as np

from jascend.diagnostics.rules import Rule
from jascend.isa.operands import name_of
from jascend.machine.reporting import report
from jascend.machine.state import State
from jascend.machine.tensor import FAR, whole
from jascend.numerics import alu, wide
from jascend.support.errors import is_misaligned
from jascend.support.folding import Bool, Int, both, clamp, either, known, negate
from jascend.target import dtypes

BYTE, HALFWORD = 255, 65535
"""The most that fields of 8 and of 16 bits hold."""
_SIGNED, _UNSIGNED, _ONE_WORD = range(3)


def unquoted(lower: int, upper: int, kind: int, least: int, *_: int, **__: Any) -> tuple[int, ...]:
    """The figures of a rule whose values start with those of `quoted`."""
    return lower if kind == _ONE_WORD else (upper % 2**32 if kind == _UNSIGNED else upper) << 32 | lower % 2**32, least


_OUT_OF_RANGE = Rule(
    "out-of-range", "{op}: {name} is {0}, but must be from {1} to {high}. The call was dropped.", "error", unquoted
)
_NOT_A_MULTIPLE = Rule("misaligned", "{op}: {name} is {0}, but must be a multiple of {step}. The call was dropped.")


def words_of(value: Any) -> tuple[Int, Int]:
    """The low and the high word of an integer of any type."""
    value = alu.convert(value, dtypes.uint64)
    low, high = (value, value >> 32) if known(value) else (value.low, value.high)
    return alu.convert(low, dtypes.int32), alu.convert(high, dtypes.int32)


def _is_one_word(value: Any) -> bool:
    return bool(value.dtype.itemsize < 4 or value.dtype == np.int32)


def quoted(value: Any, narrow: Int) -> tuple[Int, Int, int]:
    """An integer of any width as three values of a finding. `narrow` is what `whole` makes of it."""
    if known(value):
        value = max(-(2**63), min(int(value), 2**64 - 1))
        return *words_of(value), _UNSIGNED if value > 0 else _SIGNED
    if _is_one_word(value):
        return narrow, 0, _ONE_WORD
    return *words_of(value), _UNSIGNED if value.dtype.kind == "u" else _SIGNED


class Checks:
    """Holds the state while a call's fields are checked. Only the first fault of a call is reported."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.illegal: Bool = False

    @property
    def legal(self) -> Bool:
        return negate(self.illegal)

    def refuse(self, rule: Rule, broken: Bool, *values: Int, **labels: Any) -> None:
        self.warn(rule, broken, *values, **labels)
        self.illegal = either(self.illegal, broken)

    def warn(self, rule: Rule, broken: Bool, *values: Int, **labels: Any) -> None:
        self.state = report(self.state, rule, both(broken, self.legal), *values, **labels)

    def field(self, name: str, value: Any, high: int, low: Int = 0, when: Bool = True) -> Int:
        """Returns the value, brought into its range and cut off at `FAR`."""
        narrow = whole(value, f"{name_of(self.state)}: {name}")
        if known(value):
            broken = either(narrow < low, min(int(value), 2**64 - 1) > high)
        elif _is_one_word(value):
            broken = either(narrow < low, high < alu.INT32_MAX and narrow > high)
        else:
            limit = wide.wide(np.uint64(high))
            broken = either(narrow < low, both(narrow > 0, wide.less(limit, alu.convert(value, dtypes.uint64))))
        self.refuse(_OUT_OF_RANGE, both(when, broken), *quoted(value, narrow), low, name=name, high=high)
        return clamp(narrow, low, min(high, FAR))

    def multiple(self, name: str, value: Int, step: int, when: Bool = True) -> None:
        if step > 1:
            self.refuse(_NOT_A_MULTIPLE, both(when, is_misaligned(value, step)), value, name=name, step=step)
