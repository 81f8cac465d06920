"""TPipe, TQue, TBuf and static arrays. They only name things; what they hold is in the state."""

import itertools
from typing import Any

from jascend import isa
from jascend.frontend.python.issuing import issue
from jascend.frontend.python.naming import name_in_kernel
from jascend.frontend.python.staging.driver import current, in_kernel, running_chip
from jascend.frontend.python.tensors import LocalTensor, StaticArray, viewing
from jascend.isa import phases
from jascend.isa.allocation import Queue
from jascend.isa.instruction import Handle, Pipe
from jascend.isa.pools import Pool
from jascend.support.errors import ContractError
from jascend.target.chips import L1, UB
from jascend.target.core_kinds import opposite
from jascend.target.dtypes import DataType, int1
from jascend.target.enums import HardEvent, TPosition
from jascend.target.positions import ends_of_queue, handover, local_memory

_serials = itertools.count()


class _Buffers(Handle):
    def __init__(self, position: TPosition, event: HardEvent | None, depth: Any = 1) -> None:
        local_memory(position, running_chip())
        self._queue = Queue(next(_serials), position, event, depth)

    def _operand(self) -> Queue:
        return self._queue

    def __repr__(self) -> str:
        return f"<{type(self).__name__} at {self._queue.position.name}>"

    def _take(self, instruction: Any, dtype: Any, tensor: Any, *others: Any) -> Any:
        """Returns a new tensor of a dtype, or points an existing tensor at the buffer."""
        if (dtype is None) == (tensor is None):
            raise ContractError("Pass either the dtype of a new tensor, or a tensor that is to view the buffer.")
        target = tensor if dtype is None else dtype
        if not isinstance(target, LocalTensor):
            return viewing(LocalTensor, issue(instruction, self, target, *others))
        target._view = issue(instruction, self, target.dtype, *others)
        return None

    def alloc_tensor(self, dtype: Any = None, *, tensor: LocalTensor | None = None) -> Any:
        return self._take(isa.alloc_tensor, dtype, tensor)

    def free_tensor(self, tensor: LocalTensor) -> None:
        issue(isa.free_tensor, self, tensor)


class TQueBind(_Buffers):
    """A queue between two positions. `depth` is how many tensors may wait in it."""

    def __init__(
        self, src: TPosition = TPosition.VECIN, dst: TPosition = TPosition.VECIN, depth: Any = 0, mask: int = 0
    ) -> None:
        position, forward = handover(src, dst)
        super().__init__(position, opposite(forward), depth)

    def enque(self, tensor: LocalTensor, src_user_pos: Any = None, dst_user_pos: Any = None) -> None:
        issue(isa.enque, self, tensor, src_user_pos, dst_user_pos)

    def deque(
        self,
        dtype: Any = None,
        src_user_pos: Any = None,
        dst_user_pos: Any = None,
        *,
        tensor: LocalTensor | None = None,
    ) -> Any:
        return self._take(isa.deque, dtype, tensor, src_user_pos, dst_user_pos)

    def free_all_event(self) -> None:
        issue(isa.free_all_event, self)

    def get_tensor_count_in_que(self) -> Any:
        return issue(isa.get_tensor_count_in_que, self)

    def has_idle_buffer(self) -> Any:
        return issue(isa.has_idle_buffer, self, yields=int1)

    def has_tensor_in_que(self) -> Any:
        return issue(isa.has_tensor_in_que, self, yields=int1)

    def vacant_in_que(self) -> Any:
        return issue(isa.vacant_in_que, self, yields=int1)


class TQue(TQueBind):
    """A queue of buffers at one position. `depth` is how many tensors may wait in it, not how many buffers it has."""

    def __init__(self, pos: TPosition = TPosition.VECIN, depth: Any = 1, mask: int = 0) -> None:
        super().__init__(*ends_of_queue(pos), depth)


class TBuf(_Buffers):
    """Plain scratch memory."""

    def __init__(self, pos: TPosition = TPosition.VECCALC) -> None:
        super().__init__(pos, None)

    def get(self, dtype: DataType, len: Any = None, shape: Any = None) -> LocalTensor:
        """`shape` only names a type in the C++ that pyasc writes."""
        return viewing(LocalTensor, issue(isa.get, self, dtype, len))

    def get_with_offset(self, size: Any, buf_offset: Any, dtype: DataType) -> LocalTensor:
        """`size` elements, from byte `buf_offset` on."""
        return viewing(LocalTensor, issue(isa.get_with_offset, self, size, buf_offset, dtype))


def _named(operand: Any) -> Any:
    return operand._queue.replace(name=name_in_kernel(operand)) if isinstance(operand, _Buffers) else operand


class TBufPool(Handle):
    """A part of UB or L1 that hands out `buf_id_size` buffers at most. Pools that share their bytes take turns."""

    def __init__(self, pos: TPosition = TPosition.VECCALC, buf_id_size: Any = 4) -> None:
        if local_memory(pos, running_chip()) not in (UB, L1):
            raise ContractError(f"A TBufPool lies in UB or L1, and {pos.name} is in {local_memory(pos)}.")
        self._pool = Pool(next(_serials), pos, None, buf_id_size)

    def _operand(self) -> Pool:
        return self._pool

    def init_buf_pool(self, buf_pool: "TBufPool", len: Any = 0, share_buf: "TBufPool | None" = None) -> None:
        """Gives another pool `len` of this one's bytes, or those of `share_buf`."""
        issue(isa.init_buf_pool, buf_pool, len, share_buf, self)

    def init_buffer(self, que: Any = None, num: Any = None, len: Any = None, *, buf: Any = None) -> None:
        """As that of the pipe."""
        sizes = [own for own in (num, len) if own is not None]
        issue(isa.init_pooled_buffer, self, _named(buf if que is None else que), *sizes)

    def reset(self) -> None:
        issue(isa.reset_pool, self)


class TPipe(Pipe):
    """Hands out each local memory, from address 0 upward, and event ids. A kernel has one at a time."""

    def __init__(self) -> None:
        if in_kernel():
            if current().pipe is not None:
                raise ContractError("A kernel has one TPipe at a time. Use asc.get_tpipe_ptr(), or destroy the first.")
            current().pipe = self
            issue(phases.construct)

    def init(self) -> None:
        current().pipe = self
        issue(phases.init)

    def reset(self) -> None:
        issue(isa.reset)

    def destroy(self) -> None:
        issue(isa.destroy)
        current().pipe = None

    def init_buffer(self, *args: Any, **kwargs: Any) -> None:
        """`init_buffer(que, num, len)` gives a queue `num` buffers of `len` bytes; `init_buffer(buf, num)`, bytes."""
        issue(isa.init_buffer, *map(_named, args), **{key: _named(value) for key, value in kwargs.items()})

    def init_buf_pool(self, buf_pool: TBufPool, len: Any = 0, share_buf: TBufPool | None = None) -> None:
        """Gives a pool `len` bytes of its own, or those of `share_buf`."""
        issue(isa.init_buf_pool, buf_pool, len, share_buf)

    def alloc_event_id(self, event: HardEvent = HardEvent.V_S) -> Any:
        return issue(isa.alloc_event_id, event)

    def fetch_event_id(self, event: HardEvent = HardEvent.V_S) -> Any:
        return issue(isa.fetch_event_id, event)

    def release_event_id(self, id: Any, event: HardEvent = HardEvent.V_S) -> None:
        issue(isa.release_event_id, id, event)


def static_array(space: Any, dtype: DataType, n: Any) -> StaticArray:
    """`__ubuf__ T name[n]` and its kin: an array that nothing else shares. `space` is "UB", "L1", "L0A" and so on."""
    current().check_outside_loops("static_array", "Declare the array before the loop.")
    return viewing(StaticArray, issue(isa.static_array, space, dtype, n))


def pop_stack_buffer(dtype: DataType) -> LocalTensor:
    """All the UB that the pipe has not handed out. It stays free, so a high-level call may borrow it too."""
    return viewing(LocalTensor, issue(isa.pop_stack_buffer, dtype))


def get_tpipe_ptr() -> TPipe:
    """The kernel's TPipe."""
    if current().pipe is None:
        raise ContractError("There is no TPipe here. Make one with asc.TPipe() first.")
    return current().pipe
