"""The few things that the host leaves to XLA. Each is compiled once for its kind, whatever the kernel or the site."""

import functools
import threading
import time
from collections.abc import Callable
from typing import Any, cast

import jax
import numpy as np

from jascend.support.arrays import Function

_SURELY_COMPILED = 0.02
"""Seconds. A call that takes longer has done more than run."""
_spent = threading.local()


def seconds_compiling() -> float:
    """By this thread so far. That time says nothing of how long the rest of a run will take."""
    return getattr(_spent, "seconds", 0.0)


def compiled(*static: int) -> Callable[[Function], Function]:
    """A `jax.jit` whose results are on the host. `static` are its `static_argnums`."""

    def decorate(function: Function) -> Function:
        jitted = jax.jit(function, static_argnums=static)

        @functools.wraps(function)
        def call(*operands: Any) -> Any:
            start = time.perf_counter()
            with jax.disable_jit(False):
                results = jitted(*operands)
            if (seconds := time.perf_counter() - start) > _SURELY_COMPILED:
                _spent.seconds = seconds_compiling() + seconds
            return jax.tree.map(lambda leaf: np.asarray(leaf)[()], results)

        return cast(Function, call)

    return decorate
