"""Tensors: typed views of a range of bytes in one memory."""

from typing import Any

import jax.numpy as jnp
import numpy as np

from jascend.machine import addresses
from jascend.numerics import alu
from jascend.support.arrays import xp
from jascend.support.errors import ContractError
from jascend.support.folding import Bool, Int, clamp, floor_div, known, maximum, minimum, surely
from jascend.support.records import Record, static
from jascend.support.unknown import NotReplayable, Unknown
from jascend.target.chips import BLOCK, LOCAL_MEMORIES, UB
from jascend.target.dtypes import DataType, element_type
from jascend.target.enums import TPosition

FAR = 2**30 - 1
"""Addresses and lengths stop here rather than wrap, so that two of them can be added in int32."""
NO_QUEUE = -1
PLACED = -2
"""Stands for the queue of a tensor that a kernel has placed by its address, so that its size is only a claim."""
LARGEST_ARGUMENT = FAR + 1 - 64
"""Of those that have data. One that is only a shape may be larger."""
PERIOD = 512
"""No chip's alignment or piece of GM is longer."""
FARTHEST = FAR + 1 - BLOCK
"""Of an offset. It is a whole number of blocks, so that one which reaches it is not also misaligned."""


def global_memory(argument: str) -> str:
    return f"argument {argument}"


def whole(value: Any, name: str) -> Int:
    """Checks an operand that must be an integer, and gives it as int32."""
    addresses.require_integer(value, name)
    return alu.saturate(value)


def times(a: Any, b: Any, limit: int = FAR) -> Any:
    """The product of integers that are not negative, or `limit` if it is larger. Either may be an array."""
    if known(a, b):
        if isinstance(a, np.ndarray) or isinstance(b, np.ndarray):
            return np.minimum(np.multiply(a, b, dtype=np.int64), limit).astype(np.int32)
        return min(int(a) * int(b), limit)
    if any(known(factor) and not np.ndim(factor) and factor == 1 for factor in (a, b)):
        return xp.minimum(a * b, limit)
    estimate = jnp.asarray(a, np.float32) * jnp.asarray(b, np.float32)
    return xp.where(estimate > 1.5 * limit, limit, xp.minimum(a * b, limit))


def plus(a: Any, b: Any) -> Any:
    return min(total, FAR) if isinstance(total := a + b, int) else xp.minimum(total, FAR)


def byte_count(elements: Any, size: int, name: str = "An offset") -> Int:
    return clamp(whole(elements, name), -(FAR // size), FAR // size) * size


def advance(size: int, offset: Int, elements: Any) -> Int:
    if type(offset) is type(elements) is int and max(abs(near := elements * size), abs(offset + near)) < FARTHEST:
        return offset + near
    distance = byte_count(elements, size)
    if isinstance(offset, Unknown):
        # A replay holds only where nothing saturates.
        if abs(distance) >= FARTHEST:
            raise NotReplayable
        return offset + distance
    return clamp(distance if known(offset) and offset == 0 else offset + distance, -FARTHEST, FARTHEST)


def shorten(size: int, offset: Int, length: Int, elements: Any) -> Int:
    """The length of a buffer that ends this many elements after `offset`, if it does not end sooner."""
    return minimum(length, advance(size, offset, maximum(whole(elements, "A size"), 0)))


def aligned_start(size: int, offset: Int, length: Int) -> Int:
    """How far the start of a buffer can move toward `offset`, in steps of `size` bytes."""
    return clamp(offset, 0, length) & -size


def elements_left(size: int, offset: Int, length: Int) -> Int:
    return floor_div(maximum(length - offset, 0), size)


def first_element(key: Any) -> Any:
    """The offset in `tensor[i]` or `tensor[i:]`, which are the same view."""
    if isinstance(key, tuple):
        raise ContractError("A tensor is flat, and takes one index. For a row, write tensor[row * columns:].")
    if not isinstance(key, slice):
        return key
    if key.stop is not None or key.step is not None:
        raise ContractError("A view has no stop or step. Write tensor[start:], and give the instruction a count.")
    return 0 if key.start is None else key.start


class Tensor(Record):
    """A view that begins `offset` bytes into a buffer, which has `length` bytes from `start` on.

    `start` is never negative, and in local memory it is a whole number of blocks. So for a view of a whole buffer,
    whose offset is a known 0, most checks are settled while tracing. In a program, those three numbers of a view in GM
    may have 64 bits. An instruction works on its `narrowed` form.
    """

    memory: str = static()
    dtype: DataType = static()
    start: Int
    offset: Int
    length: Int
    position: Int = int(TPosition.GM)
    queue: Int = NO_QUEUE
    """The number of the queue that gave the buffer out."""
    ticket: Int = 1
    """The buffer's bit in that queue. After a failed call it is 0, and accesses are dropped with no further finding."""
    shape: tuple[Int, ...] = ()
    """What `set_shape_info` gave it."""
    uncached: Int = 0
    """The `CacheRwMode` of the copies that bypass L2, or 0."""
    exact: Any = None
    """The start, the offset and the length that it was narrowed from."""

    @property
    def address(self) -> Int:
        return self.start + self.offset

    @property
    def is_local(self) -> bool:
        return self.memory in LOCAL_MEMORIES

    @property
    def in_ub(self) -> bool:
        return self.memory == UB

    @property
    def is_placed(self) -> Bool:
        return self.queue == PLACED

    @property
    def place(self) -> str:
        """Its memory, as the vendor names it."""
        return self.memory if self.is_local else "GM"

    @property
    def is_cut_short(self) -> bool:
        """Whether its buffer goes on beyond what an instruction can reach."""
        return self.exact is not None and known(*self.exact) and sum(self.exact[::2]) > self.start + self.length

    def narrowed(self) -> "Tensor":
        """With an offset and a length that fit int32. Of a longer buffer it has just the part that lies ahead."""
        if self.is_local or self.exact is not None or isinstance(self.offset, Unknown):
            return self
        start, offset, length = exact = self.start, self.offset, self.length
        if known(*exact):
            start, offset, length = exact = int(start), int(offset), int(length)
            skipped = clamp(offset, 0, length) & -PERIOD if length > LARGEST_ARGUMENT else 0
            start, offset, length = start + skipped, offset - skipped, length - skipped
        start = np.int64(start) if known(start) and start > FAR else alu.saturate(start)
        offset, length = clamp(alu.saturate(offset), -FARTHEST, FARTHEST), alu.saturate(length)
        length = min(length, LARGEST_ARGUMENT) if known(length) else length
        return self.replace(start=start, offset=offset, length=length, exact=exact)

    def _moved(self, size: int, elements: Any) -> "Tensor":
        if self.exact is None:
            return self.replace(offset=advance(size, self.offset, elements))
        start, offset, length = self.exact
        offset = addresses.advance(size, offset, elements)
        return self.replace(start=start, offset=offset, length=length, exact=None).narrowed()

    def __getitem__(self, key: Any) -> "Tensor":
        """The view that starts this many elements further on."""
        return self._moved(self.dtype.sizeof(), first_element(key))

    def advanced(self, size: Int) -> "Tensor":
        """The view that starts this many bytes further on. An instruction has worked that out, and stopped at `FAR`."""
        if self.is_cut_short and known(size) and size >= LARGEST_ARGUMENT:
            raise self.too_long_a_reach()
        return self if surely(size == 0) else self._moved(1, size)

    def too_long_a_reach(self) -> ContractError:
        return ContractError(f"One instruction that spans more than 1 GiB of {self.memory} is not emulated.")

    def __iter__(self) -> Any:
        raise ContractError("A tensor cannot be iterated. Read its elements with get_value.")

    def reinterpret_cast(self, dtype: DataType) -> "Tensor":
        """The same bytes as another type."""
        return self.replace(dtype=element_type(dtype))

    def get_size(self) -> Int:
        """The number of elements from here to the end."""
        return elements_left(self.dtype.sizeof(), self.offset, self.length)
