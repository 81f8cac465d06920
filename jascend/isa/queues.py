"""TQue and TBuf: taking buffers and passing them on. All of it happens at issue, in program order."""

from typing import Any

from jascend.analysis.reporting import report
from jascend.analysis.rules import Rule
from jascend.isa.allocation import Queue, buffers_of, keep
from jascend.isa.instruction import Instruction, name_of, tensor_operand, typed_operand
from jascend.lowering.folding import Bool, Int, both, count_bits, either, lowest_bit, negate, select
from jascend.machine.contracts import ContractError
from jascend.machine.dtypes import DataType, element_type
from jascend.machine.enums import TPosition
from jascend.machine.registers import Buffers
from jascend.machine.state import State
from jascend.machine.tensor import FAILED, UB, Tensor, advance, byte_count, limit

_NO_BUFFERS = Rule("queue", "{op}: this TBuf has no buffer. Call pipe.init_buffer on it first.")
_NONE_FREE = Rule(
    "queue",
    "{op}: none of the queue's {0} buffers is free, and the chip would wait for ever. "
    "Call free_tensor on one first, or give the queue more in init_buffer.",
)
_EMPTY = Rule("queue", "{op}: the queue is empty. Each deque needs an earlier enque.")
_FULL = Rule("queue", "{op}: the queue already holds {0} tensors, which is its depth. Deque one, or raise the depth.")
_NOT_HELD = Rule(
    "queue",
    "{op}: the kernel does not hold this tensor: it was freed, is still queued, or belongs to another queue. "
    "Pass what this queue's alloc_tensor or deque returned.",
)
_PAST_BUFFER = Rule("out-of-bounds", "{op}: bytes {0} to {1} are not all within this TBuf of {2} bytes.")


def _tensor(que: Queue, buffers: Buffers, slot: Int, dtype: DataType, failed: Bool) -> Tensor:
    start = buffers.address + slot * buffers.length
    end, number = select(failed, start, start + buffers.length), select(failed, FAILED, buffers.first + slot)
    return Tensor(UB, element_type(dtype), start, start, end, int(que.position), number)


def _take_back(state: State, buffers: Buffers, tensor: Tensor) -> tuple[State, Int, Int]:
    """The slot of a tensor that the kernel gives up, and its bit, which is 0 if the kernel did not hold it."""
    if not tensor_operand(state, "tensor", tensor).is_local:
        raise ContractError(f"{name_of(state)} takes a local tensor from this queue, not one in GM.")
    slot = tensor.buffer - buffers.first
    bit = select(slot & ~7 == 0, 1 << (slot & 7), 0) & buffers.held
    return report(state, _NOT_HELD, both(bit == 0, tensor.buffer != FAILED)), slot & 7, bit


def _queue_only(state: State, que: Queue, *positions: Any) -> Buffers:
    buffers = buffers_of(state, que)
    if buffers.event is None:
        raise ContractError(f"{name_of(state)}: a TBuf is plain memory with no queue. Use a TQue.")
    for position in positions:
        if position is not None:
            typed_operand(state, "a position", position, TPosition)
    return buffers


@Instruction
def alloc_tensor(state: State, que: Queue, dtype: DataType) -> tuple[State, Tensor]:
    """Ascend C `AllocTensor`: take the next free buffer, in turn."""
    buffers = buffers_of(state, que)
    if buffers.event is None:
        return _whole_buffer(state, que, dtype)
    free = ~(buffers.held | buffers.queued | -1 << buffers.count)
    ahead = free & -1 << buffers.next
    slot, failed = lowest_bit(select(ahead != 0, ahead, free)) & 7, free == 0
    state = report(state, _NONE_FREE, failed, buffers.count)
    state = keep(state, que, buffers.replace(held=buffers.held | 1 << slot, next=slot + 1), negate(failed))
    return state, _tensor(que, buffers, slot, dtype, failed)


@Instruction
def free_tensor(state: State, que: Queue, tensor: Tensor) -> State:
    """Ascend C `FreeTensor`: give a buffer back. On a TBuf it does nothing."""
    buffers = buffers_of(state, que)
    if buffers.event is None:
        return state
    state, _, bit = _take_back(state, buffers, tensor)
    return keep(state, que, buffers.replace(held=buffers.held ^ bit))


@Instruction
def enque(state: State, que: Queue, tensor: Tensor, src_user_pos: Any = None, dst_user_pos: Any = None) -> State:
    """Ascend C `EnQue`."""
    buffers = _queue_only(state, que, src_user_pos, dst_user_pos)
    state, slot, bit = _take_back(state, buffers, tensor)
    waiting = count_bits(buffers.queued)
    state = report(state, _FULL, both(bit != 0, waiting >= buffers.depth), waiting)
    moved = buffers.replace(
        held=buffers.held ^ bit, queued=buffers.queued | bit, order=buffers.order | slot << 3 * waiting
    )
    return keep(state, que, moved, bit != 0)


@Instruction
def deque(
    state: State, que: Queue, dtype: DataType, src_user_pos: Any = None, dst_user_pos: Any = None
) -> tuple[State, Tensor]:
    """Ascend C `DeQue`: take the tensor that was enqueued first."""
    buffers = _queue_only(state, que, src_user_pos, dst_user_pos)
    slot, failed = buffers.order & 7, buffers.queued == 0
    bit = 1 << slot & buffers.queued
    moved = buffers.replace(held=buffers.held | bit, queued=buffers.queued ^ bit, order=buffers.order >> 3)
    return keep(report(state, _EMPTY, failed), que, moved), _tensor(que, buffers, slot, dtype, failed)


@Instruction
def free_all_event(state: State, que: Queue) -> State:
    """Ascend C `FreeAllEvent`: let other queues use this one's event ids."""
    _queue_only(state, que)
    return state


@Instruction
def get_tensor_count_in_que(state: State, que: Queue) -> tuple[State, Int]:
    """Ascend C `GetTensorCountInQue`."""
    return state, count_bits(_queue_only(state, que).queued)


@Instruction
def has_tensor_in_que(state: State, que: Queue) -> tuple[State, Bool]:
    """Ascend C `HasTensorInQue`."""
    return state, _queue_only(state, que).queued != 0


@Instruction
def vacant_in_que(state: State, que: Queue) -> tuple[State, Bool]:
    """Ascend C `VacantInQue`: whether the depth allows another enque."""
    buffers = _queue_only(state, que)
    return state, count_bits(buffers.queued) < buffers.depth


@Instruction
def has_idle_buffer(state: State, que: Queue) -> tuple[State, Bool]:
    """Ascend C `HasIdleBuffer`: whether alloc_tensor would succeed."""
    buffers = _queue_only(state, que)
    return state, count_bits(buffers.held | buffers.queued) < buffers.count


def _whole_buffer(state: State, buf: Queue, dtype: DataType) -> tuple[State, Tensor]:
    buffers = buffers_of(state, buf)
    if buffers.event is not None:
        raise ContractError(f"{name_of(state)} is for a TBuf. Take a queue's buffers with alloc_tensor.")
    return report(state, _NO_BUFFERS, buffers.count == 0), _tensor(buf, buffers, 0, dtype, buffers.count == 0)


def _part(state: State, buf: Queue, dtype: DataType, size: Any, offset: Any) -> tuple[State, Tensor]:
    state, tensor = _whole_buffer(state, buf, dtype)
    first, length = byte_count(offset, 1), tensor.end - tensor.start
    last = first + byte_count(size, dtype.sizeof(), "A size")
    escapes = both(tensor.buffer != FAILED, either(first < 0, last < first, last > length))
    state, address = report(state, _PAST_BUFFER, escapes, first, last, length), advance(1, tensor.start, first)
    return state, tensor.replace(address=address, end=limit(dtype.sizeof(), address, tensor.end, size))


@Instruction
def get(state: State, buf: Queue, dtype: DataType, len: Any = None) -> tuple[State, Tensor]:
    """Ascend C `TBuf::Get`: the buffer, or its first `len` elements."""
    return _whole_buffer(state, buf, dtype) if len is None else _part(state, buf, dtype, len, 0)


@Instruction
def get_with_offset(state: State, buf: Queue, size: Any, buf_offset: Any, dtype: DataType) -> tuple[State, Tensor]:
    """Ascend C `TBuf::GetWithOffset`: `size` elements, from byte `buf_offset` on."""
    return _part(state, buf, dtype, size, buf_offset)
