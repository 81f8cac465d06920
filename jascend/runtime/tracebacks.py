"""Leaving jascend's own frames out of the traceback of a user's mistake."""

import functools
import itertools
import sys
from collections.abc import Callable
from types import TracebackType
from typing import ParamSpec, TypeVar

import jax

from jascend.diagnostics.findings import KernelError, KernelWarning
from jascend.support.errors import ContractError
from jascend.support.locations import STAND_INS

P = ParamSpec("P")
T = TypeVar("T")

_OWN = ("jascend", "jascend_ops")
_CALLED_BY_US = frozenset({"jax", "jaxlib", "numpy", "ml_dtypes", "chex", "llvmlite", "tqdm", *sys.stdlib_module_names})


def entry_point(function: Callable[P, T]) -> Callable[P, T]:
    """Marks a function that users call."""

    @functools.wraps(function)
    def call(*args: P.args, **kwargs: P.kwargs) -> T:
        try:
            return function(*args, **kwargs)
        except Exception as error:
            hide_own_frames(error)
            # With no name it adds no frame.
            raise

    return call


def hide_own_frames(error: BaseException) -> None:
    """A fault of jascend's own keeps them, and so does every error if `jax_traceback_filtering` is "off"."""
    if jax.config.values["jax_traceback_filtering"] == "off":
        return
    entries = _entries(error.__traceback__)
    beyond_ours = list(itertools.takewhile(lambda entry: _package(entry) not in _OWN, reversed(entries)))
    up_to_ours = entries[: len(entries) - len(beyond_ours)]
    is_raised_by_user = any(map(_is_users, beyond_ours)) or any(e.tb_frame.f_code in STAND_INS for e in up_to_ours[-1:])
    if not is_raised_by_user and not isinstance(error, ContractError | KernelError | KernelWarning):
        return
    # A library that the user's code has called stays in sight.
    kept = [*filter(_is_users, up_to_ours), *reversed(beyond_ours)]
    error.__traceback__ = None
    for entry in reversed(kept):
        error.__traceback__ = TracebackType(error.__traceback__, entry.tb_frame, entry.tb_lasti, entry.tb_lineno)


def _entries(entry: TracebackType | None) -> list[TracebackType]:
    entries = []
    while entry is not None:
        entries.append(entry)
        entry = entry.tb_next
    return entries


def _package(entry: TracebackType) -> str:
    return str(entry.tb_frame.f_globals.get("__name__")).partition(".")[0]


def _is_users(entry: TracebackType) -> bool:
    return _package(entry) not in _OWN and _package(entry) not in _CALLED_BY_US
