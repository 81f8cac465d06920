"""Statements that pyasc compiles to something else than they mean in Python. Operators are in `readings`."""

import functools
import types
from typing import Any

from jascend.frontend.python import scalars
from jascend.frontend.python.scalars import Scalar, Typing
from jascend.frontend.python.staging.driver import Body, current
from jascend.frontend.python.staging.fingerprint import fingerprint
from jascend.frontend.python.staging.snapshot import slots_of
from jascend.isa.quoting import quoting_rule
from jascend.machine.tensor import Tensor
from jascend.target.dtypes import int1

Copies = tuple[tuple[str, str], ...]
"""Pairs of a name that a loop assigns and one that it reads, which may begin as the same value."""


_warning = functools.partial(quoting_rule, "portability", "warning")
_COUNTDOWN = _warning(
    "range({0}, {1}, {2}) counts down in Python, but in pyasc a loop runs while its index is below the stop, so this "
    "one was skipped. Count up and work the index out, as in for k in range(n): i = n - 1 - k."
)
_STALE_CONDITION = _warning(
    "This loop ends as in Python, but in pyasc its condition keeps what {text} had before the loop, so there it would "
    "go on. Write for _ in range(most_trips), with the condition in an if inside."
)
_SHARED_START = _warning(
    "{text} begin this loop as one value and have come to differ, as in Python, but pyasc carries them as one "
    "variable. Make the copy a value of its own, as in b = a + 0, or b = a[0:] for a tensor."
)
_ONE_SPECIALIZATION = _warning(
    "pyasc compiles a helper once for each name, so there this call would run {text}. "
    "Give each variant a name of its own, or make the parameter a run-time one."
)
_LOGICAL_VALUE = _warning(
    "In Python this `{text}` gives one of its operands, but in pyasc just 0 or 1. "
    "Write x if condition else y for a value, or compare each operand with 0."
)
_NOT_SKIPPED = _warning(
    "Python would skip the right side of this `{text}`, but pyasc evaluates both, and so its instructions were "
    "issued. Put it under an if of its own."
)


def check_countdown(start: Scalar, stop: Scalar, step: Scalar) -> None:
    if (descends := scalars.truth(step < 0)) is not False:
        scalars.warn(_COUNTDOWN, (start > stop) & descends, "", start, stop, step)


def check_condition(names: tuple[str, ...], ends: Any) -> None:
    """After a trip of a while loop, whose body assigns these names of its condition."""
    scalars.warn(_STALE_CONDITION, ends, " and ".join(names))


def _as_number(value: Any) -> Any:
    """What tells a carried value from another, if it is one that pyasc carries."""
    if isinstance(view := getattr(value, "_view", None), Tensor):
        return scalars.operate("add", view.start, view.offset, checked=False)
    return value if isinstance(value, Scalar) and scalars.typing_of(value) is not Typing.CONSTEXPR else None


def watch_copies(body: Any, copies: Copies) -> Body:
    """Call this before a loop, and its result at the top of each trip."""
    cells = dict(zip(body.__code__.co_freevars, body.__closure__, strict=True))

    def read(name: str) -> Any:
        return (slots_of(cells[name]) or {}).get("contents")

    def check() -> None:
        for pair in shared:
            a, b = (_as_number(read(name)) for name in pair)
            if a is not None and b is not None:
                scalars.warn(_SHARED_START, scalars.operate("ne", a, b, checked=False), " and ".join(pair))

    copies = copies if current().in_jit else ()
    shared = copies and current().here(lambda: [(a, b) for a, b in copies if read(a) is read(b)])
    return check


def check_specialization(function: types.FunctionType, constants: dict[str, Any]) -> None:
    """At a call of a helper, with its `ConstExpr` arguments."""
    driver, name = current(), function.__name__

    def first_variant() -> str | None:
        code, first = driver.first_calls.setdefault(name, (function.__code__, constants))
        if code is not function.__code__:
            return f"the other {name}, of line {code.co_firstlineno}, which was called first"
        pairs = ((key, first[key], value) for key, value in constants.items() if value is not first[key])
        differing = [
            f"{key}={getattr(old, '__name__', None) or repr(old)}"
            for key, old, new in pairs
            if scalars.is_constant(old) and scalars.is_constant(new) and fingerprint(old) != fingerprint(new)
        ]
        return f"{name} with the first call's {', '.join(differing)}" if differing else None

    if driver.in_jit and (text := driver.here(first_variant)):
        scalars.warn(_ONE_SPECIALIZATION, True, text)


def check_logical_value(word: str, operand: Any, is_chosen: Any) -> None:
    """For an operand of `and` or `or` that is Python's result wherever `is_chosen` holds."""
    operand = scalars.as_operand(operand)
    if not scalars.is_number(operand):
        scalars.warn(_LOGICAL_VALUE, is_chosen, word)
    elif scalars.dtype_of(operand) != int1:
        scalars.warn(_LOGICAL_VALUE, (operand != 0) & (operand != 1) & is_chosen, word)


def evaluate_regardless(word: str, operand: Body, is_needed: Any) -> Any:
    """Evaluates the right side of `and` or `or`, which Python does only where `is_needed` holds."""
    driver = current()
    effects, value = driver.effects, operand()
    if driver.here(lambda: driver.effects > effects):
        scalars.warn(_NOT_SKIPPED, is_needed ^ True, word)
    return value
