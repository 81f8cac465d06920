"""Compiling a whole launch into one native CPU function, in place of XLA's one task per operation."""

import functools
import logging
from collections.abc import Callable, Iterable
from typing import Any

import jax

from jascend.engine.native_support import TESTED_VERSIONS, Support, answer_file, find_support

_SUPPORT = find_support()
IS_AVAILABLE = _SUPPORT in (Support.WORKS, Support.NO_FASTER)
LIBRARY_CALLS = frozenset({"dot_general", "sort"})
"""Primitives that cannot be part of a native function."""
_LARGE = 2**17
"""Bytes. An access to an array this large reads and writes, by XLA's count, enough to be worth a thread."""


def is_used() -> bool:
    """Whether code for the default device is made of native functions."""
    return IS_AVAILABLE and jax.default_backend() == "cpu"


def would_run_in_parallel(sizes: Iterable[int]) -> bool:
    """Whether XLA may keep a loop out of a native function, for the sake of accesses to arrays of these sizes.

    It does not look into a body that is a native function itself.
    """
    return jax.__version_info__ >= (0, 12, 2) and sum(size >= _LARGE for size in sizes) > 1


def as_one_function(function: Callable[..., Any]) -> Callable[..., Any]:
    if _SUPPORT not in (Support.WORKS, Support.TOO_OLD):
        _warn_of_slow_path()
    if not IS_AVAILABLE:
        return function
    from jax.experimental import xla_metadata

    return vars(xla_metadata)["xla_metadata_call"](function, xla_cpu_small_call="true", inlineable="false")


@functools.cache
def _warn_of_slow_path() -> None:
    again = "" if _SUPPORT is Support.UNTRIED else f" To repeat the trial, delete {answer_file()}."
    logging.getLogger("jascend").warning(
        "Compiled kernels may run about ten times slower: a trial of native CPU functions on JAX %s %s. "
        "Their results are the same. For full speed install jax==%s.%s",
        *(jax.__version__, _SUPPORT.value, TESTED_VERSIONS[-1], again),
    )
