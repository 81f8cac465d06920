"""What all the kernels share: tensors, queues, copies and rounding up."""

from typing import Any, NamedTuple

from jascend import asc

BLOCK = 32
"""Bytes. Operands in UB start at a multiple of it, and strides there count it."""


def ceil_div(value: Any, step: Any) -> Any:
    return (value + step - 1) // step


def round_up(value: Any, step: Any) -> Any:
    return ceil_div(value, step) * step


def in_gm(address: Any, size: Any) -> Any:
    tensor = asc.GlobalTensor()
    tensor.set_global_buffer(address, size)
    return tensor


def new_queue(position: asc.TPosition, size: Any, buffers: int = 2) -> asc.TQue:
    """`size` is in bytes. With two buffers, one pipe fills the next while another works on the last."""
    queue = asc.TQue(position)
    asc.get_tpipe_ptr().init_buffer(queue, buffers, size)
    return queue


def new_scratch(count: Any, dtype: Any = asc.float32) -> Any:
    buffer = asc.TBuf(asc.TPosition.VECCALC)
    asc.get_tpipe_ptr().init_buffer(buffer, count * dtype.sizeof())
    return buffer.get(dtype)


class Rows(NamedTuple):
    """Several rows in one copy. A pitch is the number of elements from the start of one to that of the next."""

    number: Any
    gm_pitch: Any
    ub_pitch: Any
    """A whole number of blocks."""


def copy_in(dst: Any, src: Any, count: Any, rows: Rows | None = None) -> None:
    """Copies any number of elements, or rows of that many, from GM to UB. The rest of a last block is undefined."""
    number, gm_gap, ub_gap = _bursts(count, rows, src.dtype.sizeof())
    bursts = asc.DataCopyExtParams(number, count * src.dtype.sizeof(), gm_gap, ub_gap)
    asc.data_copy_pad(dst, src, bursts, asc.DataCopyPadExtParams(src.dtype))


def copy_out(dst: Any, src: Any, count: Any, rows: Rows | None = None) -> None:
    number, gm_gap, ub_gap = _bursts(count, rows, src.dtype.sizeof())
    asc.data_copy_pad(dst, src, asc.DataCopyExtParams(number, count * src.dtype.sizeof(), ub_gap, gm_gap))


def _bursts(count: Any, rows: Rows | None, size: int) -> tuple[Any, Any, Any]:
    """DataCopyPad wants gaps, which count bytes in GM and whole blocks in UB."""
    if rows is None:
        return 1, 0, 0
    return rows.number, (rows.gm_pitch - count) * size, (rows.ub_pitch - count) * size // BLOCK
