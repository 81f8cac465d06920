"""Tensors: typed views of a range of bytes in one memory."""

from typing import Any

from jascend.lowering.folding import Int, clamp, floor_div, maximum, minimum
from jascend.lowering.trees import Record, static
from jascend.machine import alu
from jascend.machine.contracts import ContractError
from jascend.machine.dtypes import DataType, element_type
from jascend.machine.enums import TPosition

UB = "UB"
FAR = 2**30 - 1
"""Addresses and lengths stop here rather than wrap, so that two of them can be added in int32."""
NO_BUFFER = -1
"""The `buffer` of a tensor that no queue gave out."""
FAILED = -2
"""The `buffer` of what a failed queue call returns. Accesses to it are dropped without a second finding."""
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


def advance(size: int, address: Int, elements: Any) -> Int:
    # The limit is a whole number of blocks, so that an address that reaches it is not also misaligned.
    return clamp(address + byte_count(elements, size), -FAR + 31, FAR - 31)


def round_down(size: int, address: Int) -> Int:
    """Windows of narrow elements count on the bytes of a local tensor starting at a whole word."""
    return address & -size


def limit(size: int, address: Int, end: Int, elements: Any) -> Int:
    """Where a tensor ends that starts at `address`, has this many elements and may not pass `end`."""
    return minimum(end, advance(size, address, maximum(whole(elements, "A size"), 0)))


def elements_between(size: int, address: Int, end: Int) -> Int:
    return floor_div(maximum(end - address, 0), size)


def first_element(key: Any) -> Any:
    """The offset in `tensor[i]` or `tensor[i:]`, which are the same view."""
    if not isinstance(key, slice):
        return key
    if key.stop is not None or key.step is not None:
        raise ContractError("A view has no stop or step. Write tensor[start:], and give the instruction a count.")
    return 0 if key.start is None else key.start


class Tensor(Record):
    """A view that begins at byte `address`. Accesses through it must stay between `start` and `end`."""

    memory: str = static()
    dtype: DataType = static()
    address: Int
    start: Int
    end: Int
    position: Int = int(TPosition.GM)
    buffer: Int = NO_BUFFER
    """Which of the pipe's buffers this is."""

    @property
    def is_local(self) -> bool:
        return self.memory == UB

    def __getitem__(self, key: Any) -> "Tensor":
        """The view that starts this many elements further on."""
        return self.replace(address=advance(self.dtype.sizeof(), self.address, first_element(key)))

    def __iter__(self) -> Any:
        raise ContractError("A tensor cannot be iterated. Read its elements with get_value.")

    def reinterpret_cast(self, dtype: DataType) -> "Tensor":
        """The same bytes as another type."""
        return self.replace(dtype=element_type(dtype))

    def get_size(self) -> Int:
        """The number of elements from here to the end."""
        return elements_between(self.dtype.sizeof(), self.address, self.end)
