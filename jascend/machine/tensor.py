"""Tensors: typed views of a range of bytes in one memory."""

from typing import Any

from jascend.lowering.folding import Int, clamp, floor_div, known, maximum, minimum
from jascend.lowering.trees import Record, static
from jascend.machine import alu
from jascend.machine.chips import BLOCK
from jascend.machine.contracts import ContractError
from jascend.machine.dtypes import DataType, element_type
from jascend.machine.enums import TPosition

UB = "UB"
FAR = 2**30 - 1
"""Addresses and lengths stop here rather than wrap, so that two of them can be added in int32."""
NO_QUEUE = -1
_UB_POSITIONS = (TPosition.VECIN, TPosition.VECOUT, TPosition.VECCALC)


def global_memory(argument: str) -> str:
    return f"argument {argument}"


def local_memory(position: Any) -> str:
    if not isinstance(position, TPosition):
        raise ContractError(f"{position!r} is not a position. Pass a member of asc.TPosition.")
    if position not in _UB_POSITIONS:
        raise ContractError(f"Local memory at {position.name} is not emulated. Use VECIN, VECOUT or VECCALC.")
    return UB


def whole(value: Any, name: str) -> Int:
    """Checks an operand that must be an integer, and gives it as int32."""
    if not alu.is_integer(value):
        found = f"a {value.dtype} of shape {value.shape}" if hasattr(value, "shape") else repr(value)
        raise ContractError(f"{name} must be one integer, not {found}. Divide with // to keep integers whole.")
    return alu.saturate(value)


def byte_count(elements: Any, size: int, name: str = "An offset") -> Int:
    return clamp(whole(elements, name), -(FAR // size), FAR // size) * size


def advance(size: int, offset: Int, elements: Any) -> Int:
    # The limit is a whole number of blocks, so that an offset that reaches it is not also misaligned.
    limit, distance = FAR + 1 - BLOCK, byte_count(elements, size)
    return clamp(distance if known(offset) and offset == 0 else offset + distance, -limit, limit)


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
    if not isinstance(key, slice):
        return key
    if key.stop is not None or key.step is not None:
        raise ContractError("A view has no stop or step. Write tensor[start:], and give the instruction a count.")
    return 0 if key.start is None else key.start


class Tensor(Record):
    """A view that begins `offset` bytes into a buffer, which has `length` bytes from `start` on.

    `start` is never negative, and in local memory it is a whole number of blocks. So for a view of a whole buffer,
    whose offset is a known 0, most checks are settled while tracing.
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

    @property
    def address(self) -> Int:
        return self.start + self.offset

    @property
    def is_local(self) -> bool:
        return self.memory == UB

    def __getitem__(self, key: Any) -> "Tensor":
        """The view that starts this many elements further on."""
        return self.replace(offset=advance(self.dtype.sizeof(), self.offset, first_element(key)))

    def __iter__(self) -> Any:
        raise ContractError("A tensor cannot be iterated. Read its elements with get_value.")

    def reinterpret_cast(self, dtype: DataType) -> "Tensor":
        """The same bytes as another type."""
        return self.replace(dtype=element_type(dtype))

    def get_size(self) -> Int:
        """The number of elements from here to the end."""
        return elements_left(self.dtype.sizeof(), self.offset, self.length)
