"""TBufPool: a part of a memory that queues and TBufs take their buffers from, phase by phase."""

from typing import Any

from jascend.diagnostics.rules import Rule
from jascend.isa import sync_effects
from jascend.isa.allocation import MOST_BUFFERS, Queue, buffers_of, hand_over, measured, shape_asked, take
from jascend.isa.instruction import Instruction
from jascend.isa.operands import name_of, typed_operand
from jascend.isa.queue_ids import answer_freed
from jascend.machine.registers import Reserve
from jascend.machine.reporting import report
from jascend.machine.shadows import queue_box
from jascend.machine.state import State
from jascend.machine.tensor import whole
from jascend.sanitizer.reserves import check_declared
from jascend.support.errors import ContractError
from jascend.support.folding import Int, both, minimum, select
from jascend.support.records import choose
from jascend.target.core_kinds import ends

_OVERFULL = Rule(
    "capacity",
    "{op}: {0} x {1} bytes do not fit in the pool, where {2} of {3} bytes are already taken. "
    "A pool gets its bytes from init_buf_pool, and loses them at its reset.",
)
_TOO_MANY = Rule("capacity", "{op}: the pool now has {0} buffers, and was declared for {1}. Raise its buf_id_size.")
_LAST_BIT = 30


class Pool(Queue):
    """Names a TBufPool. Its `depth` is how many buffers it may have."""


def _reserve(state: State, pool: Any) -> Reserve:
    return state.core.pools.get(typed_operand(state, "the pool", pool, Pool, "an asc.TBufPool").serial) or Reserve()


def _keep(state: State, pool: Pool, reserve: Reserve) -> State:
    pools = {**state.core.pools, pool.serial: choose(state.active, reserve, _reserve(state, pool))}
    return state.replace(core=state.core.replace(pools=pools))


def _require_memory(state: State, pool: Pool, other: Queue) -> None:
    if pool.memory != other.memory:
        raise ContractError(f"{name_of(state)}: a pool in {pool.memory} cannot serve {other.memory}.")


def _take_from(state: State, pool: Pool, asked_count: Int, asked_length: Int) -> tuple[State, Int, Int, Int]:
    own, (state, count, length) = _reserve(state, pool), measured(state, asked_count, asked_length)
    overflows = both(own.used <= own.length, own.used + count * length > own.length, not state.setup.lacks(pool.memory))
    state = report(state, _OVERFULL, overflows, asked_count, asked_length, own.used, own.length)
    used = minimum(own.used + count * length, MOST_BUFFERS * length + own.length)
    return _keep(state, pool, own.replace(used=used)), own.start + own.used, count, length


@Instruction
def init_buf_pool(state: State, buf_pool: Pool, len: Any, share_buf: Any = None, parent: Any = None) -> State:
    """Ascend C `InitBufPool`: give a pool `len` bytes of the pipe or of `parent`, or else those of `share_buf`."""
    old, asked = _reserve(state, buf_pool), whole(len, "init_buf_pool: len")
    for other in filter(None, (share_buf, parent)):
        _reserve(state, other)
        _require_memory(state, other, buf_pool)
    if share_buf is not None:
        start, length = _reserve(state, share_buf).start, _reserve(state, share_buf).length
        state = report(state, _OVERFULL, asked > length, 1, asked, 0, length)
    elif parent is not None:
        state, start, _, length = _take_from(state, parent, 1, asked)
    else:
        state, start, _, length = take(state, buf_pool.memory, 1, asked)
        state = check_declared(state, buf_pool.memory, start + length, by_pipe=True)
    return _keep(state, buf_pool, old.replace(start=start, length=length, used=0))


@Instruction
def init_pooled_buffer(state: State, pool: Pool, que: Queue, num: Any, len: Any = None) -> State:
    """Ascend C `TBufPool::InitBuffer`: as `init_buffer`, from the bytes of a pool."""
    asked, number = shape_asked(state, que, num, len), buffers_of(state, que).number
    _require_memory(state, pool, que)
    state, address, count, length = _take_from(state, pool, *asked)
    own, most = _reserve(state, pool), whole(pool.depth, "buf_id_size")
    state = report(state, _TOO_MANY, own.buffers + count > most, own.buffers + count, most)
    state = _keep(state, pool, own.replace(buffers=own.buffers + count, members=own.members | _bit(number)))
    return hand_over(state, que, address, count, length)


def _bit(number: int) -> int:
    return 1 << min(number, _LAST_BIT)


@Instruction
def reset_pool(state: State, pool: Pool) -> State:
    """Ascend C `TBufPool::Reset`: each pipe that fills one of the pool's queues waits for its freed buffers."""
    own, active = _reserve(state, pool), state.active
    for buffers in (each for each in state.core.queues.values() if each.event is not None):
        state = state.replace(active=both(active, own.members & _bit(buffers.number) != 0))
        state = sync_effects.receive(state, queue_box(buffers.number), None, ends(buffers.event)[1])  # type: ignore[arg-type]
        state = answer_freed(state, buffers)
    # The library sets its start to 0, so only a pool that was there can be used again as it is.
    return _keep(state.replace(active=active), pool, Reserve(length=select(own.start == 0, own.length, 0)))
