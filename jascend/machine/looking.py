"""Reading a tensor's values from outside the machine. That is no access: it breaks no rule and takes no time."""

import math
import sys
from typing import Any

import jax
import numpy as np
from jax import lax

from jascend.machine.tensor import Tensor
from jascend.numerics import alu, hifloat8
from jascend.support.arrays import on_host
from jascend.support.errors import ContractError
from jascend.support.folding import floor_div
from jascend.target import dtypes
from jascend.target.chips import BT, FB
from jascend.target.dtypes import COMPONENTS, DataType, complex64

_AT_EACH_END = 32
_POSITIONS = {BT: "BIAS", FB: "FIXBUF"}
_DUMPED_OF_FB = 0x7FE0_FFFF_E0FF
"""Only the 950 can dump its quantisation words, and it keeps no other bits of them."""


def _is_traced(value: Any) -> bool:
    return isinstance(value, jax.core.Tracer)


def element_count(tensor: Tensor, memory_size: int, wanted: Any) -> int:
    """Checks how many elements are `wanted`. None means all from the tensor's start to its end."""
    if wanted is not None and (not alu.is_integer(wanted) or _is_traced(wanted) or wanted < 0):
        raise ContractError(f"The count must be an integer that is known and not negative, not {wanted!r}.")
    if any(map(_is_traced, (tensor.start, tensor.offset, tensor.length))):
        if wanted is None:
            raise ContractError("The size of this tensor is traced. Pass a count.")
        return int(wanted)
    start, offset, length = map(int, (tensor.start, tensor.offset, tensor.length))
    room = max(min(length, memory_size - start) - offset, 0) // tensor.dtype.sizeof() * (offset >= 0)
    if wanted is not None and wanted > room:
        raise ContractError(f"This looks at {wanted} elements, but the tensor has {room}.")
    return room if wanted is None else int(wanted)


def elements(memory: Any, dtype: DataType, address: Any, count: int, end: int) -> Any:
    """From a memory of either tier, whose bytes stop at `end`. A complex32 comes as a pair of halves."""
    if dtype in COMPONENTS:
        pairs = elements(memory, COMPONENTS[dtype], address, 2 * count, end).reshape(count, 2)
        if dtype != complex64:
            return pairs
        return pairs.view(np.complex64)[:, 0] if on_host(pairs) else lax.complex(pairs[:, 0], pairs[:, 1])
    size, paired = dtype.sizeof(), alu.is_paired(dtype) and not hasattr(memory, "bytes")
    if _is_traced(address):
        whole = memory.contents(dtype, (end // size,), paired=paired)
        return jax.tree.map(lambda own: lax.dynamic_slice(own, (floor_div(address, size),), (count,)), whole)
    if count and address % size:
        raise ContractError(f"This tensor of {dtype} starts at byte {address}, within an element. View it as uint8.")
    values = memory.contents(dtype, (count,), paired=paired, start=int(address) * bool(count))
    return values.copy() if isinstance(values, np.ndarray) else values


def as_text(values: np.ndarray, undefined: np.ndarray, dtype: DataType, *, is_dump: bool = False) -> str:
    """An undefined element is a question mark. A dump is never cut short, and has commas as the vendor's does."""
    values = np.asarray(hifloat8.decode(values)) if dtype == dtypes.hifloat8 else values

    def text(place: Any) -> str:
        return "?" if undefined[place] else str(values[place])

    return np.array2string(
        np.arange(undefined.size).reshape(undefined.shape),
        formatter={"int": lambda number: text(np.unravel_index(number, undefined.shape))},
        separator=", " if is_dump else " ",
        threshold=sys.maxsize if is_dump else 8 * _AT_EACH_END,
        edgeitems=_AT_EACH_END,
        max_line_width=120,
    )


def as_dump(tensor: Tensor, values: np.ndarray, undefined: np.ndarray, desc: Any, shape: tuple[int, ...]) -> str:
    """As the vendor's DumpTensor heads it."""
    count = undefined.size
    if shape:
        if math.prod(shape) != count:
            raise ContractError(f"dump_tensor: the shape {shape} does not have dump_size={count} elements.")
        values, undefined = values.reshape(*shape, *values.shape[1:]), undefined.reshape(shape)
    if tensor.memory == FB and tensor.dtype == dtypes.uint64:
        values = values & np.uint64(_DUMPED_OF_FB)
    place = f"addr={tensor.address}, data_type={tensor.dtype}, position={_POSITIONS.get(tensor.place, tensor.place)}"
    text = as_text(values, undefined, tensor.dtype, is_dump=True)
    return f"DumpTensor: desc={desc}, {place}, dump_size={count}\n{text}"
