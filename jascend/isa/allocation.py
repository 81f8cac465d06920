"""Handing out local memory: to the queues and TBufs of the pipe, and to static arrays."""

from typing import Any

from jascend.diagnostics.rules import Rule
from jascend.isa import sync_effects
from jascend.isa.instruction import Instruction
from jascend.isa.operands import site_of, typed_operand
from jascend.isa.queue_ids import bind_ids, check_supply
from jascend.isa.registers import assign, use_arena
from jascend.isa.tags import clear_tags
from jascend.machine.registers import MOST_PER_QUEUE, Buffers, Declaration, Plot
from jascend.machine.reporting import flush_before_moving_buffers, report
from jascend.machine.shadows import queue_box
from jascend.machine.state import State
from jascend.machine.tensor import Tensor, byte_count, whole
from jascend.sanitizer.reserves import check_declared
from jascend.support.errors import ContractError
from jascend.support.folding import Int, both, clamp, maximum, minimum, select
from jascend.support.records import Record, choose, static
from jascend.target.chips import A2, A3, ALIGNMENTS, BLOCK, BT, L0C, UB
from jascend.target.dtypes import DataType, element_type
from jascend.target.enums import HardEvent, TPosition
from jascend.target.positions import local_memory, position_in

MOST_BUFFERS = 64
_L0C_TILE = 1024
_MESSAGE = 128
"""Bytes at the top of UB that the library keeps for messages to a cube core."""
_LONGEST = 2**23
"""Far more than any local memory, and small enough that sums of lengths stay within int32."""

_NOT_POSITIVE = Rule("out-of-range", "{op}: {name} is {0}, but must be at least 1.")
_OVERFULL = Rule(
    "capacity",
    "{op}: {0} x {1} bytes do not fit in {memory}, where {2} of {size} bytes are already taken. "
    "Use shorter tiles or fewer buffers.",
)
_DECLARED_TOO_LARGE = Rule(
    "capacity",
    "{op}: {0} x {1} bytes do not fit in {memory}, where {2} of {size} bytes are already taken. "
    "Only accesses that leave {memory} fail, but declare no more than is used.",
    "warning",
)
_NOTHING_LEFT = Rule("capacity", "{op}: the pipe's buffers take {0} bytes of UB, which leaves none. Make them smaller.")
_TOO_MANY = Rule("capacity", "{op}: the pipe now has {0} buffers, and its limit is {limit}. Merge some.")


class Queue(Record):
    """Names a TQue or a TBuf. What it holds is in the state."""

    serial: int = static()
    position: TPosition = static()
    event: HardEvent | None = static()
    """See `Buffers.event`."""
    depth: Any = 1
    name: str = static(default="")
    """What the kernel calls it, if that is known."""

    @property
    def memory(self) -> str:
        return local_memory(self.position)


def buffers_of(state: State, que: Any) -> Buffers:
    que = typed_operand(state, "que", que, Queue, "an asc.TQue or asc.TBuf")
    return state.core.queues.get(que.serial) or Buffers(que.event, len(state.core.queues), que.memory)


def keep(state: State, que: Queue, buffers: Buffers) -> State:
    buffers = choose(state.active, buffers, buffers_of(state, que))
    return state.replace(core=state.core.replace(queues={**state.core.queues, que.serial: buffers}))


def shape_asked(state: State, que: Queue, num: Any, len: Any) -> tuple[Int, Int]:
    """The number and the length of the buffers. A TBuf has its length in `num`."""
    if (buffers_of(state, que).event is None) != (len is None):
        if len is None:
            raise ContractError("init_buffer: a queue needs a count as well. Call it as init_buffer(que, num, bytes).")
        raise ContractError("init_buffer: a TBuf has one buffer. Call it as init_buffer(buf, bytes).")
    if len is None:
        return 1, whole(num, "init_buffer: the length")
    return whole(num, "init_buffer: num"), whole(len, "init_buffer: len")


def _init_queue(state: State, que: Queue, num: Any, len: Any) -> State:
    return _allocate(state, que, *shape_asked(state, que, num, len))


def init_plain(state: State, buf: Queue, num: Any) -> State:
    return _allocate(state, buf, *shape_asked(state, buf, num, None))


init_buffer = Instruction(
    _init_queue,
    init_plain,
    name="init_buffer",
    doc="Ascend C `TPipe::InitBuffer`: give a queue `num` buffers of `len` bytes, or a TBuf `num` bytes.",
)


def measured(state: State, count: Int, length: Int) -> tuple[State, Int, Int]:
    """The number and the length of the buffers that are given, for those that are asked for."""
    state = report(state, _NOT_POSITIVE, count < 1, count, name="the number of buffers")
    state = report(state, _NOT_POSITIVE, length < 1, length, name="the length")
    return state, clamp(count, 0, MOST_BUFFERS + 1), (clamp(length, 0, _LONGEST) + BLOCK - 1) & -BLOCK


def take(
    state: State, memory: str, asked_count: Int, asked_length: Int, alignment: int = BLOCK, overfull: Rule = _OVERFULL
) -> tuple[State, Int, Int, Int]:
    """Takes the next bytes of a memory. Also returns their address, and the number and the length of the buffers."""
    state, count, length = measured(state, asked_count, asked_length)
    size, arena = state.setup.sizes[memory], state.core.arena(memory)
    # Static arrays that pass the end of the BiasTable have had only a warning, which must not stand in for an error.
    excused = arena.declared if memory == BT and overfull.severity == "error" else 0
    address, fitted_so_far = arena.allocated, arena.allocated <= maximum(size, excused)
    if alignment > BLOCK:
        address = (address + alignment - 1) & -alignment
    end, here = minimum(address + count * length, MOST_BUFFERS * _LONGEST), not state.setup.lacks(memory)
    overflows = both(here, fitted_so_far, end > size)
    state = report(state, overfull, overflows, asked_count, asked_length, address, size=size, memory=memory)
    return use_arena(state, memory, allocated=end), address, count, length


def _allocate(state: State, que: Queue, asked_count: Int, asked_length: Int) -> State:
    chip, first = state.setup.chip, state.core.buffer_count
    state, address, count, length = take(state, local_memory(que.position, chip), asked_count, asked_length)
    state = report(state, _TOO_MANY, first + count > MOST_BUFFERS, first + count, limit=MOST_BUFFERS)
    state = check_declared(state, que.memory, address + count * length, by_pipe=True)
    return assign(hand_over(state, que, address, count, length), buffer_count=first + count)


def hand_over(state: State, que: Queue, address: Int, count: Int, length: Int) -> State:
    depth, old = whole(que.depth, "A queue's depth"), buffers_of(state, que)
    kept = minimum(count, MOST_PER_QUEUE)
    # Depth 0 selects the in-place calls, which no depth limits.
    fresh = Buffers(que.event, old.number, que.memory, address, length, kept, select(depth == 0, MOST_PER_QUEUE, depth))
    fresh = fresh.replace(idle=(1 << kept) - 1, binds_ids=depth == 0, has_failed=kept == 0)
    if que.event is not None:
        state, fresh = bind_ids(check_supply(state, fresh, count), fresh)
    state = sync_effects.with_mailbox(keep(state, que, fresh), queue_box(fresh.number))
    state = clear_tags(state, fresh.number)
    kind = "TBuf" if que.event is None else "queue"
    return _mark_out(state, que.memory, f"the {kind} {que.name}".strip(), address, count, length)


def _mark_out(state: State, memory: str, name: str, start: Int, count: Int, length: Int) -> State:
    """Notes whose bytes these are."""
    state, key = flush_before_moving_buffers(state), Declaration(memory, name, site_of(state).line)
    old = state.core.plots.get(key) or Plot()
    extends, end = both(old.end == start, old.end > old.start), start + count * length
    plot = Plot(select(extends, old.start, start), end, select(both(extends, old.pitch != length), BLOCK, length))
    return state.replace(core=state.core.replace(plots={**state.core.plots, key: choose(state.active, plot, old)}))


@Instruction
def static_array(state: State, space: Any, dtype: DataType, n: Any) -> tuple[State, Tensor]:
    """`__ubuf__ T name[n]` and its kin: an array in the next free bytes of a memory, aligned as its operands must be.

    `space` is a memory's name such as "UB" or "L0A", its C qualifier, a member of `Hardware`, or a position.
    """
    position = position_in(space)
    memory, size = (
        local_memory(position, state.setup.chip),
        byte_count(n, element_type(dtype).sizeof(), "static_array: n"),
    )
    # The vendor's own example declares 64 KB of BiasTable, and uses 256 bytes.
    overfull = _DECLARED_TOO_LARGE if memory == BT else _OVERFULL
    alignment = _L0C_TILE if memory == L0C else ALIGNMENTS[memory]
    state, address, _, length = take(state, memory, 1, size, alignment, overfull)
    state = check_declared(state, memory, address + length, by_pipe=False)
    state = use_arena(state, memory, declared=state.core.arena(memory).allocated)
    state = _mark_out(state, memory, "the static array", address, 1, length)
    return state, Tensor(memory, dtype, address, 0, length, int(position))


@Instruction
def pop_stack_buffer(state: State, dtype: DataType) -> tuple[State, Tensor]:
    """Ascend C `PopStackBuffer`: all the UB that the pipe has not handed out. It stays free."""
    chip, start = state.setup.chip, state.core.arena(UB).allocated
    end = chip.ub_size - chip.product.reserved_ub - _MESSAGE * (chip.product in (A2, A3))
    state = report(state, _NOTHING_LEFT, both(start >= end, not state.setup.lacks(UB)), start)
    return state, Tensor(
        UB, element_type(dtype), minimum(start, end), 0, maximum(end - start, 0), int(TPosition.VECCALC)
    )
