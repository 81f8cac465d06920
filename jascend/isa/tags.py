"""User tags. A tag belongs to a buffer and not to a view of it, so it passes through a queue."""

import dataclasses
from typing import Any

import numpy as np

from jascend.diagnostics.rules import Rule
from jascend.engine.windows import row_of, with_row
from jascend.isa.instruction import Instruction
from jascend.isa.registers import configure, is_carried, setting
from jascend.machine.reporting import report
from jascend.machine.state import State
from jascend.machine.tensor import Tensor, whole
from jascend.support.folding import Int, arrays_of, lowest_bit, outside, select, typed
from jascend.support.records import Record

_QUEUES, _PER_QUEUE = 64, 8
_SPARE = _QUEUES * _PER_QUEUE
_UNSET = np.int32(-1)
_NO_BUFFER = Rule(
    "queue", f"{{op}}: only a tensor from a queue or a TBuf has a tag, and here only from the first {_QUEUES} of them."
)


class UserTags(Record):
    tags: Any = dataclasses.field(default_factory=lambda: np.full(_SPARE + 1, _UNSET))


def _place(state: State, tensor: Tensor) -> tuple[State, Int]:
    stray = outside(tensor.queue, 0, _QUEUES - 1)
    place = tensor.queue * _PER_QUEUE + lowest_bit(tensor.ticket) % _PER_QUEUE
    return report(state, _NO_BUFFER, stray), select(stray, _SPARE, place)


def clear_tags(state: State, queue: Int) -> State:
    """The vendor's `InitBuffer` unsets the tag of each buffer that it gives out."""
    if not is_carried(state, UserTags):
        return state
    tags, is_own = setting(state, UserTags).tags, np.arange(_SPARE + 1, dtype=np.int32) // _PER_QUEUE == queue
    return configure(state, UserTags(arrays_of(tags, is_own).where(is_own, _UNSET, tags)))


@Instruction
def set_user_tag(state: State, tensor: Tensor, tag: Any) -> State:
    """Ascend C `SetUserTag`."""
    state, place = _place(state, tensor)
    tags = with_row(setting(state, UserTags).tags, place, typed(whole(tag, "set_user_tag: tag")))
    return configure(state, UserTags(tags), place != _SPARE)


@Instruction
def get_user_tag(state: State, tensor: Tensor) -> tuple[State, Int]:
    """Ascend C `GetUserTag`: -1 until one is set."""
    state, place = _place(state, tensor)
    return state, row_of(setting(state, UserTags).tags, place)
