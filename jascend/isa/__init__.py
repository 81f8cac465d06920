"""Every instruction as a pure function of a `State`, under the dialect's name and with its arguments.

`isa.NAME(state, ...)` returns the new state, or `(state, value)` when the instruction yields a value. A method of the
dialect takes its object after the state: `isa.enque(state, que, tensor)`.
"""

from jascend.isa.allocation import init_buffer, reset
from jascend.isa.copy import data_copy
from jascend.isa.masks import reset_mask, set_mask_count, set_mask_norm, set_vector_mask
from jascend.isa.queues import (
    alloc_tensor,
    deque,
    enque,
    free_all_event,
    free_tensor,
    get,
    get_tensor_count_in_que,
    get_with_offset,
    has_idle_buffer,
    has_tensor_in_que,
    vacant_in_que,
)
from jascend.isa.scalar import get_block_idx, get_block_num, get_value, set_value
from jascend.isa.sync import (
    alloc_event_id,
    fetch_event_id,
    pipe_barrier,
    release_event_id,
    set_flag,
    sync_all,
    wait_flag,
)
from jascend.isa.vector import add, adds, div, duplicate, mul, muls, sub

__all__ = [
    "add",
    "adds",
    "alloc_event_id",
    "alloc_tensor",
    "data_copy",
    "deque",
    "div",
    "duplicate",
    "enque",
    "fetch_event_id",
    "free_all_event",
    "free_tensor",
    "get",
    "get_block_idx",
    "get_block_num",
    "get_tensor_count_in_que",
    "get_value",
    "get_with_offset",
    "has_idle_buffer",
    "has_tensor_in_que",
    "init_buffer",
    "mul",
    "muls",
    "pipe_barrier",
    "release_event_id",
    "reset",
    "reset_mask",
    "set_flag",
    "set_mask_count",
    "set_mask_norm",
    "set_value",
    "set_vector_mask",
    "sub",
    "sync_all",
    "vacant_in_que",
    "wait_flag",
]
