"""Compiling a whole launch into one native CPU function, in place of XLA's one task per operation."""

from collections.abc import Callable
from typing import Any

import jax

# Some earlier versions abort the process on such a function, so each is listed only after it has been tested.
_TESTED_VERSIONS = ("0.12.1", "0.12.2")


def as_one_function(function: Callable[..., Any]) -> Callable[..., Any]:
    if jax.__version__ not in _TESTED_VERSIONS:
        return function
    from jax.experimental import xla_metadata

    return vars(xla_metadata)["xla_metadata_call"](function, xla_cpu_small_call="true", inlineable="false")
