"""Stopping a compiled computation that is running, which XLA has no way to do.

On a CPU, XLA reads an aligned NumPy argument where it lies. So a computation takes a flag as an operand, its long loops
read that at every trip, and Python raises it. What a stopped computation returns means nothing.
"""

import contextlib
import threading
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

import jax
import numpy as np
from jax import lax
from numpy.typing import NDArray

from jascend.engine import loops
from jascend.support.folding import Bool

Carry = TypeVar("Carry")
TYPE = jax.ShapeDtypeStruct((1024,), np.int32)
"""Its words are all 0, or all -1."""
_ALIGNMENT, _WORDS_READ = 64, 16
_of_thread = threading.local()


def _lowered_flag() -> NDArray[np.int32]:
    size = TYPE.size * TYPE.dtype.itemsize
    room = np.zeros(size + _ALIGNMENT, np.uint8)
    return room[-room.ctypes.data % _ALIGNMENT :][:size].view(np.int32)


@contextlib.contextmanager
def raised_on_interrupt() -> Iterator[NDArray[np.int32]]:
    """Gives a flag for computations that are waited for in here. One that has been raised is never used again."""
    if (flag := vars(_of_thread).pop("flag", None)) is None:
        flag = _lowered_flag()
    try:
        yield flag
    except BaseException:
        flag.fill(-1)
        raise
    _of_thread.flag = flag


def loop(
    flag: jax.Array, proceed: Callable[[Carry], Bool], body: Callable[[Carry], Carry], carry: Carry, reading: Any = None
) -> Carry:
    """`loops.loop`, which also ends when the flag is raised."""

    def trip(pair: tuple[Carry, Any]) -> tuple[Carry, Any]:
        # Each word says where the next is read, or else the compiler would read once, before the loop.
        word = lax.dynamic_index_in_dim(flag, pair[1] & _WORDS_READ - 1, keepdims=False, allow_negative_indices=False)
        return body(pair[0]), word

    return loops.loop(lambda pair: proceed(pair[0]) & (pair[1] >= 0), trip, (carry, 0), reading=reading)[0]


def scan(
    flag: jax.Array, body: Callable[[Any, Any], Any], carry: Any, xs: Any, length: int, *, reverse: bool = False
) -> tuple[Any, Any]:
    """`lax.scan`, which also ends when the flag is raised."""
    if not length:
        return lax.scan(body, carry, xs, length)
    # The body is traced once, both to learn the shape of its results and for the loop.
    once = jax.jit(body)

    def row(index: Any) -> Any:
        return jax.tree.map(lambda x: lax.dynamic_index_in_dim(x, index, 0, False, allow_negative_indices=False), xs)

    def trip(now: tuple[Any, Any, Any]) -> tuple[Any, Any, Any]:
        count, carry, stacks = now
        index = length - 1 - count if reverse else count
        carry, ys = once(carry, row(index))
        stacks = jax.tree.map(
            lambda stack, y: lax.dynamic_update_index_in_dim(stack, y, index, 0, allow_negative_indices=False),
            stacks,
            ys,
        )
        return count + 1, carry, stacks

    ys = once.eval_shape(carry, row(np.int32(0)))[1]
    blank = jax.tree.map(lambda y: lax.empty((length, *y.shape), y.dtype), ys)
    return loop(flag, lambda now: now[0] < length, trip, (0, carry, blank))[1:]
