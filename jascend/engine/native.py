"""Compiling a whole launch into one native CPU function, in place of XLA's one task per operation."""

from collections.abc import Callable, Iterable
from typing import Any

import jax

# Some earlier versions abort the process on such a function, so each is listed only after it has been tested.
_TESTED_VERSIONS = ("0.12.1", "0.12.2")
IS_AVAILABLE = jax.__version__ in _TESTED_VERSIONS
LIBRARY_CALLS = frozenset({"dot_general", "sort"})
"""Primitives that cannot be part of a native function."""
_LARGE = 2**17
"""Bytes. An access to an array this large reads and writes, by XLA's count, enough to be worth a thread."""


def would_run_in_parallel(sizes: Iterable[int]) -> bool:
    """Whether XLA may keep a loop out of a native function, for the sake of accesses to arrays of these sizes.

    It does not look into a body that is a native function itself.
    """
    return jax.__version_info__ >= (0, 12, 2) and sum(size >= _LARGE for size in sizes) > 1


def as_one_function(function: Callable[..., Any]) -> Callable[..., Any]:
    if not IS_AVAILABLE:
        return function
    from jax.experimental import xla_metadata

    return vars(xla_metadata)["xla_metadata_call"](function, xla_cpu_small_call="true", inlineable="false")
