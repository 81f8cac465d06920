"""Many small values in one array. A call of a native function takes time for each of its operands and results."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import jax.numpy as jnp
import numpy as np
from jax import lax

from jascend.engine.simplifier.graph import Value

_LARGEST = 8


class Bundled(NamedTuple):
    """Where a value lies."""

    words: Any
    start: int

    def taken_out(self, value: Value) -> Any:
        own = lax.slice(self.words, (self.start,), (self.start + value.size,)).reshape(value.shape)
        return own != 0 if value.dtype == bool else lax.bitcast_convert_type(own, value.dtype)


def fits(value: Value) -> bool:
    return 0 < value.size <= _LARGEST and (value.dtype == bool or value.dtype.itemsize == 4)


def _words(array: Any) -> Any:
    array = jnp.ravel(array)
    return array.astype(np.int32) if array.dtype == bool else lax.bitcast_convert_type(array, np.int32)


def bundle(values: Sequence[Value], arrays: Sequence[Any]) -> list[Any]:
    """The first array stays as it is, and so do those that are large. The last of the result holds all the others."""
    first, *pairs = zip(values, arrays, strict=True)
    words = [_words(array) for value, array in pairs if fits(value)] or [jnp.zeros(1, np.int32)]
    return [first[1], *(array for value, array in pairs if not fits(value)), lax.concatenate(words, 0)]


def unbundle(values: Sequence[Value], arrays: Sequence[Any]) -> list[Any]:
    """For each value an array, or a `Bundled`."""
    held, others, start = [arrays[0]], iter(arrays[1:]), 0
    for value in values[1:]:
        held.append(Bundled(arrays[-1], start) if fits(value) else next(others))
        start += value.size * fits(value)
    return held
