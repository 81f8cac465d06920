"""Access patterns, and the description of an instruction that is made of them."""

from collections.abc import Callable
from typing import Any

import numpy as np

from jascend.lowering.folding import Int, arrays_of, ceil_div, floor_div, maximum, minimum, select
from jascend.lowering.trees import Record, static
from jascend.machine.enums import PipeID
from jascend.machine.tensor import FAR, Tensor


class Lanes(Record):
    """The lanes that an instruction runs. Lane `i` reads and writes element `i` of each operand's pattern."""

    count: Int
    most: int | None = static(default=None)
    """A bound on `count` that is known while tracing. Derivatives keep this many values for the way back."""
    shape: tuple[int, ...] = static(default=())
    """How the lanes of one repeat nest, as runs and the elements in a run. Empty when all lanes are one run."""
    mask: Any = None
    """Which lanes of each repeat are on, as a boolean array of `shape`."""

    @property
    def period(self) -> int:
        return self.shape[0] * self.shape[1]

    @property
    def numbers(self) -> Any:
        """The number of each lane within a repeat."""
        return np.arange(self.period, dtype=np.int32).reshape(self.shape)


class Access(Record):
    """Where one operand's lanes lie."""

    role: str = static()
    tensor: Tensor
    alignment: int = static()
    strides: tuple[Int, ...] = ()
    """Bytes from one repeat to the next, and from one run to the next, if the lanes have a shape."""

    @property
    def element_size(self) -> int:
        return self.tensor.dtype.sizeof()

    def room(self, memory_size: int) -> Int:
        """How many bytes of the tensor's buffer are inside its memory."""
        return minimum(self.tensor.length, memory_size - self.tensor.start)

    def offsets(self, lanes: Lanes) -> Any:
        """The byte offset of each lane within a repeat."""
        runs, length = (np.arange(count, dtype=np.int32) for count in lanes.shape)
        return (self.strides[1] * runs)[:, None] + length[None, :] * self.element_size

    def repeat_offset(self, repeat: Int) -> Int:
        # Repeats are few enough, and their strides short enough, that this cannot overflow.
        return self.tensor.offset + repeat * self.strides[0]

    def reach(self, lanes: Lanes) -> tuple[Int, Int]:
        """Of shaped lanes: the first byte of the buffer that a live one touches, and the byte after the last."""
        offsets, last = self.offsets(lanes), ceil_div(lanes.count, lanes.period) - 1
        xp, size = arrays_of(offsets, lanes.mask, lanes.count), self.element_size
        in_tail = lanes.numbers < lanes.count - last * lanes.period
        ends = [xp.where(on, offsets + size, 0).max() for on in (lanes.mask, lanes.mask & in_tail)]
        before_tail = select(last > 0, self.repeat_offset(last - 1) + ends[0], self.tensor.offset)
        first = self.tensor.offset + xp.where(lanes.mask, offsets, FAR).min()
        return first, maximum(before_tail, self.repeat_offset(last) + ends[1])

    def lanes_inside(self, memory_size: int) -> tuple[Int, Int]:
        """Of a single run: the range of lanes that stay within the buffer."""
        offset, size = self.tensor.offset, self.element_size
        return ceil_div(-offset, size), floor_div(self.room(memory_size) - offset, size)


def unchanged(scalar: Any) -> Any:
    """The arithmetic of an instruction that only stores its scalar."""
    return scalar


class Description(Record):
    """All that an instruction does to memory. Execution and every analysis derive from this."""

    pipe: PipeID = static()
    lanes: Lanes
    reads: tuple[Access, ...] = ()
    write: Access | None = None
    """Without one, the instruction yields the value of its first lane."""
    compute: Callable[..., Any] | None = static(default=None)
    """Takes the values read, then `scalars`. Without it, the bits of the only read move unchanged."""
    scalars: tuple[Any, ...] = ()

    @property
    def accesses(self) -> tuple[Access, ...]:
        return self.reads if self.write is None else (*self.reads, self.write)
