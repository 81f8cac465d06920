"""Assertions in a kernel. One whose answer is known while staging raises; any other stops the core where it fails."""

import dataclasses
import functools
import math
import re
from collections.abc import Callable
from typing import Any, NoReturn

import chex
import jax.numpy as jnp
import numpy as np

from jascend.diagnostics.ledger import VALUES
from jascend.diagnostics.rules import Rule
from jascend.frontend.python import scalars
from jascend.frontend.python.issuing import check_defined, issue
from jascend.frontend.python.printing import formatted
from jascend.frontend.python.scalars import Scalar
from jascend.frontend.python.staging.dependencies import asserts_are_on
from jascend.frontend.python.staging.driver import Body, current, in_kernel
from jascend.frontend.python.tensors import GlobalAddress, GlobalTensor, LocalTensor
from jascend.frontend.python.view_arithmetic import address_of
from jascend.isa import control
from jascend.isa.quoting import quoting_rule, words_for
from jascend.machine.tensor import Tensor
from jascend.support.errors import ContractError
from jascend.support.folding import known
from jascend.support.locations import user_site
from jascend.target.chips import BLOCK
from jascend.target.dtypes import DataType

_Viewer = GlobalAddress | GlobalTensor | LocalTensor
_QUOTED = re.compile("\0(\\d+):([^\0]*)\0")
"""What a run-time scalar is formatted as in a message: its place among those that are quoted, and the format."""


def _wording(text: str, *numbers: Any) -> tuple[str]:
    def shown(match: re.Match[str]) -> str:
        place, layout = int(match[1]), match[2]
        if place >= len(numbers):
            return "<run-time value>"
        try:
            return layout % numbers[place] if layout[:1] == "%" != layout else format(numbers[place], layout)
        except (ValueError, OverflowError):
            return str(numbers[place])

    text = _QUOTED.sub(shown, text)
    return (text if text.endswith((".", "!", "?")) else f"{text}.",)


_FAILED = quoting_rule("assertion", "error", "{0} The core stopped here.", _wording)
REFUSED = dataclasses.replace(_FAILED, is_refusal=True)


def _stop(statement: Callable[[], str], rule: Rule = _FAILED) -> NoReturn:
    """Makes the finding, whose text may have run-time scalars formatted into it, and ends the core."""
    driver = current()
    with driver.quoting() as quoted:
        text = statement()
    while sum(words_for(scalar.dtype) for scalar in quoted) > VALUES:
        quoted.pop()
    scalars.quote(rule, True, text, *quoted)
    issue(control.trap)
    driver.stop()


def require(test: Any, statement: Callable[[], str], *roots: Body) -> None:
    """`statement` words the failure, and `roots` are the user's functions that it calls."""
    if (test := scalars.truth(test)) is False:
        current().refuse(ContractError(statement()))
    elif test is not True:
        check_defined(test, "this assertion")
        current().branch(scalars.value_of(test), roots, lambda: None, lambda: _stop(statement), on_constexpr=False)


def assert_(test: Any, source: str, message: Body | None = None, message_source: str = "") -> None:
    """The statement `assert test, message`."""

    def statement() -> str:
        try:
            return f"assert {source} fails" + (f": {message()}" if message else "")
        except ContractError:
            # It needs a run-time value as a Python number, as the operator % does.
            return f"assert {source} fails: {message_source}"

    driver = current()
    if source in ("False", "0") and driver.here(driver.is_conditional):
        _stop(statement)
    require(test, statement, *filter(None, [message]))


def ascendc_assert(test: Any, desc: str = "", *params: Any) -> None:
    """Ascend C `ASCENDC_ASSERT` and `ascendc_assert`: `assert`, with a message in the format of `printf`."""

    def statement() -> str:
        return f"ascendc_assert fails{': ' if desc else ''}{formatted(desc, *params)}".rstrip()

    driver = current()
    if scalars.truth(test) is False and driver.here(driver.is_conditional):
        _stop(statement)
    require(test, statement)


def fail(text: str) -> NoReturn:
    _stop(lambda: text)


def refuse_when_reached(reason: str) -> NoReturn:
    _stop(lambda: reason.replace("\0", ""), REFUSED)


def trap() -> None:
    """Ascend C `Trap`: stops this core, with the finding `assertion`."""
    fail("trap was called")


def _by_chex(assertion: Callable[..., None], *args: Any, **kwargs: Any) -> None:
    try:
        assertion(*args, **kwargs)
    except AssertionError as error:
        if not in_kernel():
            raise
        error.add_note(f"The assertion is at {user_site()}.")
        current().refuse(error)


def _with_custom_message(text: str, options: dict[str, Any]) -> str:
    message, values = options.get("custom_message"), options.get("custom_message_format_vars")
    return text if message is None else f"{text}: {message.format(*values) if values else message}"


def assert_aligned(tensor: Any, bytes: Any = BLOCK, *, custom_message: str | None = None) -> None:
    """A chex assertion that a tensor or an array argument begins at a multiple of `bytes`.

    It raises `AssertionError` if the address is known while staging, and otherwise gives the finding `assertion`.
    Each array argument begins on any boundary that is asked for.
    """
    view = tensor._bound_view if isinstance(tensor, _Viewer) else tensor
    if not isinstance(view, Tensor):
        raise ContractError(f"assert_aligned takes a kernel's tensor or array argument, not a {type(tensor).__name__}.")
    unit = scalars.value_of(bytes) if scalars.is_constant(bytes) else bytes
    is_whole = unit.dtype.is_int() if isinstance(unit, Scalar) else isinstance(unit, int | np.integer) and unit > 0
    if not is_whole:
        raise ContractError(f"assert_aligned: bytes is {bytes!r}, but must be a positive integer.")
    address = address_of(view)
    address = scalars.value_of(address) if scalars.is_constant(address) else address

    def statement() -> str:
        text = f"assert_aligned fails: the tensor begins at byte {address} of {view.memory}, no multiple of {unit}"
        return _with_custom_message(text, {"custom_message": custom_message})

    if known(address, unit):
        _by_chex(chex.assert_is_divisible, address, unit, custom_message=statement(), include_default_message=False)
    elif not in_kernel():
        chex.assert_trees_all_equal(address % unit == 0, jnp.array(True), custom_message="The tensor is misaligned.")
    elif asserts_are_on():
        require(scalars.operate("mod", address, unit, checked=False) == 0, statement)


class _Pending(int):
    """A run-time extent. It passes for equal to any other, and keeps the comparison for the run to make."""

    scalar: Scalar
    comparisons: list[tuple[Any, Any]]

    def __eq__(self, other: object) -> bool:
        if isinstance(other, int):
            self.comparisons.append((self.scalar, getattr(other, "scalar", other)))
        return isinstance(other, int)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __repr__(self) -> str:
        return repr(self.scalar)

    __hash__ = object.__hash__


class _Outline:
    """A tensor or a scalar as chex expects an array to be."""

    def __init__(self, value: Any, translate: Callable[[Any], Any]) -> None:
        self._value, self._translate = value, translate

    @property
    def dtype(self) -> Any:
        return self._value.dtype.numpy if isinstance(self._value, Scalar) else self._value._real_dtype

    @property
    def shape(self) -> Any:
        return self._translate(getattr(self._value, "shape", ()))

    @property
    def size(self) -> Any:
        return self._translate(math.prod(getattr(self._value, "shape", ())))


def _on_outlines(assertion: Callable[..., None], inputs: Any, *args: Any, **kwargs: Any) -> None:
    comparisons: list[tuple[Any, Any]] = []
    met: set[type] = set()

    def translate(value: Any) -> Any:
        met.add(type(value))
        if isinstance(value, list | tuple):
            return (list if isinstance(value, list) else tuple)(map(translate, value))
        if isinstance(value, Scalar) and not scalars.is_constant(value):
            pending = _Pending()
            pending.scalar, pending.comparisons = value, comparisons
            met.add(_Pending)
            value = pending
        if {set, _Pending} <= met:
            raise ContractError("chex cannot look for a run-time extent in a set. Write assert size in (a, b).")
        if isinstance(value, DataType):
            return value.numpy
        return value if isinstance(value, _Pending) else scalars.as_operand(scalars.value_of(value))

    def outline(value: Any) -> Any:
        return _Outline(value, translate) if isinstance(value, _Viewer | Scalar) else value

    inputs = list(map(outline, inputs)) if isinstance(inputs, list | tuple) else outline(inputs)
    named = {name: value if name.startswith("custom") else translate(value) for name, value in kwargs.items()}
    _by_chex(assertion, inputs, *translate(args), **named)
    for a, b in comparisons:
        text = f"chex.{assertion.__name__} fails"
        require(a == b, lambda a=a, b=b, text=text: _with_custom_message(f"{text}: {a} is not {b}", kwargs))  # type: ignore[misc]


CHEX_ASSERTIONS: dict[Any, Callable[..., None]] = {
    assertion: functools.partial(_on_outlines, assertion)
    for assertion in (chex.assert_shape, chex.assert_rank, chex.assert_size, chex.assert_type, chex.assert_equal_shape)
}
"""What a kernel calls in place of each."""
