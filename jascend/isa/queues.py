"""TQue and TBuf: taking buffers and passing them on. All of it happens at issue, in program order."""

from typing import Any

from jascend.diagnostics.rules import Rule, site_number
from jascend.isa import sync_effects
from jascend.isa.allocation import Queue, buffers_of, keep
from jascend.isa.instruction import Instruction
from jascend.isa.operands import name_of, site_of, tensor_operand, typed_operand
from jascend.isa.queue_ids import answer, answer_freed, check_freed, counts_freed, signal, uses_locks
from jascend.isa.registers import configure, is_carried
from jascend.machine.registers import Buffers
from jascend.machine.reporting import report
from jascend.machine.settings import NamedPositions
from jascend.machine.shadows import queue_box
from jascend.machine.state import State
from jascend.machine.tensor import Tensor, advance, aligned_start, shorten
from jascend.support.errors import ContractError
from jascend.support.folding import Bool, Int, both, count_bits, either, minimum, negate, pinned, select
from jascend.target.chips import BLOCK
from jascend.target.core_kinds import ends, opposite
from jascend.target.dtypes import DataType, element_type
from jascend.target.enums import HardEvent, TPosition
from jascend.target.positions import handover

LOCKS = queue_box(-1)
"""On the 950 new buffers get the locks of those before a reset, and so come after the work that it has waited for."""
_NO_BUFFERS = Rule("queue", "{op}: this TBuf has no buffer. Call pipe.init_buffer on it first.")
_NEVER_GIVEN = Rule(
    "queue",
    "{op}: the queue has no buffers, so this allocation can never be served. Call pipe.init_buffer on it first, and "
    "again after each reset or destroy.",
)
_NONE_FREE = Rule(
    "queue",
    "{op}: none of the queue's {0} buffers is free, as the kernel holds {1} and {2} wait in the queue. This allocation "
    "can never be served, and the chip would wait for ever. Call free_tensor on one first, or give the queue more in "
    "init_buffer.",
)
_EMPTY = Rule("queue", "{op}: the queue is empty. Each deque needs an earlier enque.")
_NEVER_TAKEN = Rule("queue", "{op}: under insert_sync this gives the queue's latest alloc_tensor, and there is none.")
_FULL = Rule("queue", "{op}: the queue already holds {0} tensors, which is its depth. Deque one, or raise the depth.")
_NOT_HELD = Rule(
    "queue",
    "{op}: the kernel does not hold this tensor: it was freed, is still queued, or belongs to another queue. "
    "Pass what this queue's alloc_tensor or deque returned.",
)
_ROUTES = (HardEvent.MTE2_V, HardEvent.V_MTE3, HardEvent.MTE2_MTE3)
_OTHER_EVENT = Rule(
    "deadlock",
    "{op} waits for {event}, but the tensor was enqueued with {0}, so the chip would wait for ever. "
    "Give enque and deque the same positions.",
    figures=lambda route, *_, **__: (_ROUTES[route].name,),
)
_PAST_BUFFER = Rule("out-of-bounds", "{op}: bytes {0} to {1} are not all within this TBuf of {2} bytes.")


def _tensor(state: State, que: Queue, slot: Int, ticket: Int, dtype: DataType) -> Tensor:
    buffers = buffers_of(state, que)
    start, length = pinned(buffers.address + slot * buffers.length), pinned(select(ticket == 0, 0, buffers.length))
    return Tensor(que.memory, element_type(dtype), start, 0, length, int(que.position), buffers.number, ticket)


def _take_back(state: State, que: Queue, tensor: Tensor) -> tuple[State, Int]:
    """Also returns the bit of a tensor that the kernel gives up, or 0 if it did not hold it."""
    if not tensor_operand(state, "tensor", tensor).is_local:
        raise ContractError(f"{name_of(state)} takes a local tensor from this queue, not one in GM.")
    buffers = buffers_of(state, que)
    bit = pinned(select(tensor.queue == buffers.number, tensor.ticket & buffers.held, 0))
    return report(state, _NOT_HELD, bit != tensor.ticket), bit


def _queue_only(state: State, que: Queue) -> Buffers:
    buffers = buffers_of(state, que)
    if buffers.event is None:
        raise ContractError(f"{name_of(state)}: a TBuf is plain memory with no queue. Use a TQue.")
    return buffers


def _forward(state: State, que: Queue, src: Any = None, dst: Any = None) -> HardEvent:
    """The event from the pipe that fills a queue's buffers to the one that empties them, or of other positions."""
    assert que.event is not None
    if src is None and dst is None:
        return opposite(que.event)
    return handover(*(typed_operand(state, "each position", end, TPosition) for end in (src, dst)))[1]


def _route(state: State, buffers: Buffers, event: HardEvent, src: Any) -> tuple[State, int | None]:
    """The number of an event, if `enque` and `deque` must name the same and might not. A lock joins any two pipes."""
    state = state if src is None else configure(state, NamedPositions())
    can_differ = is_carried(state, NamedPositions) and event in _ROUTES and not uses_locks(state, buffers)
    return state, _ROUTES.index(event) if can_differ and state.setup.has_flags(event) else None


def _failing(state: State, buffers: Buffers, rule: Rule, broken: Bool, *values: Int) -> State:
    """Only a queue's first failure is reported, since the next ones follow from it."""
    return report(state, rule, both(broken, negate(buffers.has_failed)), *values)


@Instruction
def alloc_tensor(state: State, que: Queue, dtype: DataType) -> tuple[State, Tensor]:
    """Ascend C `AllocTensor`: take the next free buffer, in turn."""
    buffers = buffers_of(state, que)
    if buffers.event is None:
        return _whole_buffer(state, que, dtype)
    choices = select(buffers.idle & buffers.ahead != 0, buffers.idle & buffers.ahead, buffers.idle)
    bit, fills = pinned(choices & -choices), ends(buffers.event)[1]
    state = _failing(state, buffers, _NEVER_GIVEN, both(bit == 0, buffers.count == 0))
    figures = buffers.count, buffers.count - buffers.queued, buffers.queued
    state = _failing(state, buffers, _NONE_FREE, bit == 0, *figures)
    if counts_freed(state, buffers):
        state = answer(state, buffers, buffers.event, _slot(bit), buffers.signalled & bit != 0)
        buffers = buffers.replace(signalled=buffers.signalled & ~bit)
    taker = select(buffers.held | buffers.queued == 0, site_number(site_of(state)), buffers.taker)
    buffers = buffers.replace(idle=buffers.idle ^ bit, held=buffers.held | bit, ahead=-2 * bit, taker=taker)
    state = keep(state, que, buffers.replace(has_failed=either(buffers.has_failed, bit == 0)))
    state = sync_effects.receive(state, queue_box(buffers.number), _slot(bit), fills, bit != 0)
    if uses_locks(state, buffers) and sync_effects.has_mailbox(state, LOCKS):
        state = sync_effects.receive(state, LOCKS, 0, fills, bit != 0)
    return state, _tensor(state, que, _slot(bit), bit, dtype)


def _slot(bit: Int) -> Int:
    return count_bits(bit - 1 & 127)


@Instruction
def free_tensor(state: State, que: Queue, tensor: Tensor) -> State:
    """Ascend C `FreeTensor`: give a buffer back. On a TBuf it does nothing."""
    buffers = buffers_of(state, que)
    if (event := buffers.event) is None:
        return state
    state, bit = _take_back(state, que, tensor)
    state = sync_effects.send(state, queue_box(buffers.number), _slot(bit), ends(event)[0], bit != 0)
    freed = buffers.replace(held=buffers.held ^ bit, idle=buffers.idle | bit)
    if not counts_freed(state, buffers):
        return keep(state, que, freed)
    state, freed = signal(state, freed.replace(signalled=buffers.signalled | bit), event, _slot(bit), bit != 0)
    return check_freed(keep(state, que, freed), event)


@Instruction
def enque(state: State, que: Queue, tensor: Tensor, src_user_pos: Any = None, dst_user_pos: Any = None) -> State:
    """Ascend C `EnQue`."""
    buffers, event = _queue_only(state, que), _forward(state, que, src_user_pos, dst_user_pos)
    state, bit = _take_back(state, que, tensor)
    state = sync_effects.send(state, queue_box(buffers.number), _slot(bit), ends(event)[0], bit != 0)
    state, buffers = signal(state, buffers, event, _slot(bit), bit != 0)
    state, route = _route(state, buffers, event, src_user_pos)
    if route is not None:
        place = select(bit != 0, 1 << 2 * _slot(bit), 0)
        buffers = buffers.replace(routes=buffers.routes & ~(3 * place) | route * place)
    state = report(state, _FULL, both(bit != 0, buffers.queued >= buffers.depth), buffers.queued)
    order = pinned(buffers.order | select(bit != 0, _slot(bit) << 4 * buffers.queued, 0))
    queued = pinned(buffers.queued + select(bit != 0, 1, 0))
    return keep(state, que, buffers.replace(held=buffers.held ^ bit, queued=queued, order=order))


@Instruction
def deque(
    state: State, que: Queue, dtype: DataType, src_user_pos: Any = None, dst_user_pos: Any = None
) -> tuple[State, Tensor]:
    """Ascend C `DeQue`: take the tensor that was enqueued first."""
    buffers, event = _queue_only(state, que), _forward(state, que, src_user_pos, dst_user_pos)
    if state.setup.insert_sync:
        # Nothing is enqueued then, and pyasc takes what was allocated last.
        bit = -buffers.ahead >> 1
        return _failing(state, buffers, _NEVER_TAKEN, bit == 0), _tensor(state, que, _slot(bit), bit, dtype)
    slot, taken = buffers.order & 7, minimum(buffers.queued, 1)
    bit = pinned(taken << slot)
    state = sync_effects.receive(state, queue_box(buffers.number), slot, ends(event)[1], bit != 0)
    state, route = _route(state, buffers, event, src_user_pos)
    if route is not None:
        taken_by = buffers.routes >> 2 * slot & 3
        state = report(state, _OTHER_EVENT, both(bit != 0, taken_by != route), taken_by, event=event.name)
    state = _failing(answer(state, buffers, event, slot, bit != 0), buffers, _EMPTY, bit == 0)
    left = buffers.replace(held=buffers.held | bit, queued=buffers.queued - taken, order=buffers.order >> 4)
    state = keep(state, que, left.replace(has_failed=either(buffers.has_failed, bit == 0)))
    return state, _tensor(state, que, slot, bit, dtype)


@Instruction
def free_all_event(state: State, que: Queue) -> State:
    """Ascend C `FreeAllEvent`: let other queues use this one's event ids."""
    buffers = _queue_only(state, que)
    state = sync_effects.receive(state, queue_box(buffers.number), None, ends(_forward(state, que))[0])
    return keep(answer_freed(state, buffers), que, buffers.replace(signalled=0))


@Instruction
def get_tensor_count_in_que(state: State, que: Queue) -> tuple[State, Int]:
    """Ascend C `GetTensorCountInQue`."""
    return state, _queue_only(state, que).queued


@Instruction
def has_tensor_in_que(state: State, que: Queue) -> tuple[State, Bool]:
    """Ascend C `HasTensorInQue`."""
    return state, _queue_only(state, que).queued != 0


@Instruction
def vacant_in_que(state: State, que: Queue) -> tuple[State, Bool]:
    """Ascend C `VacantInQue`: whether the depth allows another enque."""
    buffers = _queue_only(state, que)
    return state, buffers.queued < buffers.depth


@Instruction
def has_idle_buffer(state: State, que: Queue) -> tuple[State, Bool]:
    """Ascend C `HasIdleBuffer`: whether alloc_tensor would succeed."""
    return state, _queue_only(state, que).idle != 0


def _whole_buffer(state: State, buf: Queue, dtype: DataType) -> tuple[State, Tensor]:
    buffers = buffers_of(state, buf)
    if buffers.event is not None:
        raise ContractError(f"{name_of(state)} is for a TBuf. Take a queue's buffers with alloc_tensor.")
    return report(state, _NO_BUFFERS, buffers.count == 0), _tensor(state, buf, 0, buffers.count, dtype)


def _part(state: State, buf: Queue, dtype: DataType, size: Any, offset: Any) -> tuple[State, Tensor]:
    state, tensor = _whole_buffer(state, buf, dtype)
    first = advance(1, 0, offset)
    last = advance(dtype.sizeof(), first, size)
    escapes = both(tensor.ticket != 0, either(first < 0, last < first, last > tensor.length))
    state = report(state, _PAST_BUFFER, escapes, first, last, tensor.length)
    skipped, length = aligned_start(BLOCK, first, tensor.length), shorten(dtype.sizeof(), first, tensor.length, size)
    return state, tensor.replace(start=tensor.start + skipped, offset=first - skipped, length=length - skipped)


@Instruction
def get(state: State, buf: Queue, dtype: DataType, len: Any = None) -> tuple[State, Tensor]:
    """Ascend C `TBuf::Get`: the buffer, or its first `len` elements."""
    return _whole_buffer(state, buf, dtype) if len is None else _part(state, buf, dtype, len, 0)


@Instruction
def get_with_offset(state: State, buf: Queue, size: Any, buf_offset: Any, dtype: DataType) -> tuple[State, Tensor]:
    """Ascend C `TBuf::GetWithOffset`: `size` elements, from byte `buf_offset` on."""
    return _part(state, buf, dtype, size, buf_offset)
