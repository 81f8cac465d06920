"""What a kernel is left with under pyasc's `insert_sync`. `inserted_sync` adds the order."""

from typing import Any

from jascend.diagnostics.rules import Rule
from jascend.isa import allocation, queues, sync
from jascend.isa.allocation import Queue, buffers_of
from jascend.isa.instruction import Instruction
from jascend.machine.reporting import report
from jascend.machine.state import State
from jascend.machine.tensor import FAR, Tensor, times, whole
from jascend.support.folding import both, clamp, either, minimum
from jascend.target.chips import BLOCK
from jascend.target.dtypes import DataType

ERASED = (queues.enque, sync.set_flag, sync.wait_flag, sync.pipe_barrier)
_NOT_POSITIVE = Rule("out-of-range", "{op}: an extent is {0}, but must be at least 1.")


def _automatic_tensor(state: State, buf: Queue, dtype: DataType, shape: tuple[Any, ...]) -> tuple[State, Tensor]:
    size: Any = dtype.sizeof()
    for extent in (whole(extent, "LocalTensorAuto: an extent") for extent in shape):
        state, size = report(state, _NOT_POSITIVE, extent < 1, extent), times(size, clamp(extent, 1, FAR))
    buffers, active = buffers_of(state, buf), state.active
    # Later trips of a loop use the same bytes again, while those are enough.
    state = state.replace(active=both(active, either(buffers.count == 0, size > buffers.length)))
    state = allocation.init_plain(state, buf, size).replace(active=active)
    buffers = buffers_of(state, buf)
    length = minimum(buffers.length, size + BLOCK - 1 & -BLOCK)
    return state, Tensor(buf.memory, dtype, buffers.address, 0, length, int(buf.position), buffers.number)


automatic_tensor = Instruction(_automatic_tensor, name="LocalTensorAuto")
