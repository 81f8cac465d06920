"""The few things that the host leaves to XLA. Each is compiled once for its kind, whatever the kernel or the site."""

import functools
import threading
import time
from collections.abc import Callable, Hashable
from typing import Any

import jax
import numpy as np

from jascend.backend.host.packing import Layout, laid_out
from jascend.support.records import flatten
from jascend.support.unknown import Deferred

_spent = threading.local()


def seconds_compiling() -> float:
    """By this thread so far. That time says nothing of how long the rest of a run will take."""
    return getattr(_spent, "seconds", 0.0)


@functools.lru_cache(maxsize=1024)
def _executable(function: Any, static: Hashable, layout: Layout, shape: Any, types: Any, x64: bool) -> tuple[Any, ...]:
    start, results = time.perf_counter(), list[Any]()

    def on_buffers(buffer: Any, *arrays: Any) -> Any:
        small, large = function(static, layout.unpacked_in_jax(buffer), shape.unflatten(arrays))
        (leaves, own), (arrays, tree) = laid_out(small), flatten(large)  # type: ignore[assignment]
        results[:] = own, tree
        return own.packed_in_jax(leaves), *arrays

    given = (jax.ShapeDtypeStruct(*own) for own in (((layout.words,), np.uint32), *types))
    with jax.disable_jit(False), jax.default_device(_device()):
        executable = jax.jit(on_buffers).lower(*given).compile()
    _spent.seconds = seconds_compiling() + time.perf_counter() - start
    return executable, *results


def _device() -> Any:
    """A call moves little data and is waited for at once, which suits a CPU."""
    try:
        return jax.local_devices(backend="cpu")[0]
    except RuntimeError:
        return None


class CompiledPart:
    """`function(static, small, large)`, which returns a tree of small arrays and one of large ones.

    The small operands stay the same from call to call, but for those that are `Deferred`.
    """

    def __init__(self, function: Callable[..., tuple[Any, Any]], static: Hashable, small: Any, large: Any) -> None:
        (leaves, self._layout), (arrays, shape) = laid_out(small), flatten(large)
        self._buffer = self._layout.packed(leaves)
        self._deferred = [(number, leaf) for number, leaf in enumerate(leaves) if isinstance(leaf, Deferred)]
        types, x64 = tuple((array.shape, array.dtype) for array in arrays), jax.dtypes.canonicalize_dtype(float)
        self._run, self._results, self._shape = _executable(function, static, self._layout, shape, types, x64)

    def __call__(self, arrays: list[Any], slots: Any = None) -> tuple[Any, Any]:
        """Takes the leaves of the large operands."""
        for number, leaf in self._deferred:
            self._layout.put(self._buffer, number, leaf.value(slots))
        buffer, *results = map(np.asarray, self._run(self._buffer, *arrays))
        return self._results.unpacked(buffer), self._shape.unflatten(results)
