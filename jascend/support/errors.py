"""Refusing what is wrong whatever the values are."""

import difflib
import inspect
from collections.abc import Callable, Iterable
from typing import Any

import chex
import numpy as np

from jascend.support.folding import Bool, Int, known
from jascend.support.locations import Site, user_site


class ContractError(AssertionError):
    """A kernel or a launch is wrong whatever its data, or needs something that jascend does not emulate.

    The message starts with the user's file and line, which are also in `file` and `line`. A library that raises it
    can give its own caller's as `site`.
    """

    def __init__(self, message: str, site: Site | tuple[str, int] | None = None) -> None:
        site = Site(*site) if site else user_site()
        super().__init__(f"{site}: {message}")
        self.file, self.line = site.place
        self.reason = message

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.reason, Site(self.file, self.line))


class NotEmulated(ContractError, AttributeError):
    """A name of pyasc's that is missing here, or a misspelling."""


def not_emulated(owner: str, name: str, choices: Iterable[str]) -> NotEmulated:
    hint = suggestion(name, (choice for choice in choices if choice[0] != "_")) or " dir() lists what is."
    return NotEmulated(f"{owner}.{name} is not emulated.{hint}")


def holds(assertion: Callable[..., None], *arguments: Any) -> bool:
    """Makes a chex assertion, under `chex.disable_asserts()` too. So it must not be one that only calls another."""
    try:
        inspect.unwrap(assertion)(*arguments)
    except AssertionError:
        return False
    return True


def expect(assertion: Callable[..., None], *arguments: Any, otherwise: str) -> None:
    """A broken contract has no result, so it is refused whether or not chex is on."""
    if not holds(assertion, *arguments):
        raise ContractError(otherwise)


def expect_length(values: Any, lengths: Iterable[int], *, otherwise: str) -> None:
    """For a list or a tuple, whatever its items are."""
    shape = (len(values),) if isinstance(values, list | tuple) else ()
    expect(chex.assert_shape, np.empty(shape), (set(lengths),), otherwise=otherwise)


def is_misaligned(value: Int, step: int) -> Bool:
    """`step` is a power of two. chex judges a value that is known while tracing, and the kernel any other."""
    return not holds(chex.assert_is_divisible, value, step) if known(value) else value & (step - 1) != 0


def suggestion(name: str, choices: Iterable[str]) -> str:
    by_case = {choice.lower(): choice for choice in choices}
    close = difflib.get_close_matches(name.lower(), by_case, n=1)
    return f" Did you mean {by_case[close[0]]!r}?" if close else ""


def bind(name: str, signature: inspect.Signature, args: Any, kwargs: Any) -> dict[str, Any]:
    """The arguments of a call by parameter name, defaults included."""
    try:
        bound = signature.bind(*args, **kwargs)
    except TypeError as error:
        raise ContractError(f"{name}: {error}. Call it as {name}({', '.join(signature.parameters)}).") from None
    bound.apply_defaults()
    return dict(bound.arguments)
