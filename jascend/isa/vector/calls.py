"""One call of a vector instruction, from its operands to its description."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from jascend.diagnostics.rules import Rule
from jascend.isa.vector.checks import OVERLAPS, VectorChecks
from jascend.isa.vector.forms import FirstN, Repeated, Tail
from jascend.isa.vector.masks import load_register, repeated_lanes
from jascend.isa.vector.tables import IN_REGISTERS
from jascend.machine.access import Access, Description, Pattern
from jascend.machine.patterns.lanes import Lanes
from jascend.machine.patterns.repeats import Blocks, Repeats
from jascend.machine.state import State
from jascend.machine.tensor import Tensor
from jascend.numerics import alu
from jascend.sanitizer.operand_overlap import find_aliasing
from jascend.support.folding import Bool, both, either, minimum, pinned
from jascend.target import dtypes
from jascend.target.chips import BLOCK, REPEAT, TRAINING
from jascend.target.dtypes import DataType
from jascend.target.enums import PipeID

_BLOCKS_COLLIDE = Rule(
    "out-of-range",
    "{op}: {name} is 0, so the blocks of a repeat land on one another, which the hardware leaves undefined. "
    "The call was dropped. Use 1 for adjacent blocks.",
)
_HALF_A_PAIR = Rule(
    "misaligned",
    "{op}: {dtype} has two numbers in a byte, so the count must be even and the mask must take both or neither. "
    "The call was dropped.",
)
_ALIASED = Rule(
    "overlap",
    OVERLAPS + ". Within a repeat they must coincide or not meet, and no repeat may read what an earlier one wrote. "
    "The call was dropped.",
)


def _share_bytes(a: Tensor, b: Tensor) -> Bool:
    """Other tensors can meet only in lanes that are out of bounds, which are reported and dropped as such."""
    return both(a.start < b.start + b.length, b.start < a.start + a.length, a.ticket != 0, b.ticket != 0)


class Call(VectorChecks):
    """The lanes that a tail selects. Make an `access` for each operand, `run` them, and take the state from `end`."""

    pattern: Pattern

    def __init__(self, state: State, tail: Tail, widest: DataType, *, by_repeats: bool = False) -> None:
        """`by_repeats` has a call by count go one repeat at a time, for arithmetic that needs to."""
        super().__init__(state)
        size, self.tail = widest.sizeof(), tail
        self.period, capacity = REPEAT // size, state.setup.chip.ub_size // size
        if not isinstance(tail, FirstN):
            self.pattern, self.most = self._masked_lanes(tail, size)
            return
        count = self._count = self.field("count", tail.count.quoted, alu.INT32_MAX)
        self.most = capacity if tail.count.most is None else min(tail.count.most, capacity)
        # One repeat past the end of UB is enough to be found.
        dense = Repeats(minimum(count, capacity + self.period), np.ones(self.period, bool))
        self.pattern = dense if by_repeats else Lanes(count)

    def _masked_lanes(self, tail: Repeated, element_size: int) -> tuple[Repeats, int]:
        core, lanes = self.state.core, repeated_lanes(self, tail, element_size)
        if tail.is_set_mask and not self._loads_mask(tail):
            self.state = self.state.replace(core=core)
        return lanes

    def _loads_mask(self, tail: Repeated) -> bool:
        """Where the library imitates masks, one that is a number goes straight into a predicate."""
        if tail.loads_mask is not None:
            return tail.loads_mask
        return isinstance(tail.mask, list | tuple) or self.state.setup.chip.product not in IN_REGISTERS

    @property
    def repeats(self) -> Repeats:
        assert isinstance(self.pattern, Repeats)
        return self.pattern

    def access(self, role: str, tensor: Tensor, number: int | None = None, *, written: bool = False) -> Access:
        """An operand with an element for each lane. `number` is its place among the tail's strides, if it has any."""
        if not isinstance(self.pattern, Repeats):
            return Access(role, tensor, BLOCK)
        size, packed = tensor.dtype.sizeof(), tensor.dtype in dtypes.PACKED
        if packed:
            on = self.pattern.mask
            split = either((on[0::2] != on[1::2]).any(), self.pattern.count & 1 == 1)
            self.refuse(_HALF_A_PAIR, split, dtype=tensor.dtype.name)
        elements = self.period // 2 if packed else self.period
        shape = max(elements * size // BLOCK, 1), min(elements, BLOCK // size)
        if isinstance(self.tail, FirstN) or number is None:
            return Access(role, tensor, BLOCK, Blocks(shape, elements * size, BLOCK))
        block, repeat = self.tail.strides[number]
        layout = Blocks(shape, run_stride=self.stride(block), repeat_stride=self.stride(repeat))
        if written:
            past_first_block = self.pattern.lanes_on(self.pattern.count)[self.period // shape[0] :].any()
            self.refuse(_BLOCKS_COLLIDE, both(layout.run_stride == 0, past_first_block), name=block.name)
        return Access(role, tensor, BLOCK, layout)

    def run(
        self,
        reads: tuple[Access, ...],
        writes: tuple[Access, ...],
        *,
        accumulating: Mapping[int, Bool] | None = None,
        when: Bool = True,
        **fields: Any,
    ) -> Any:
        """`fields` are those of a `Description`. The reads that are `accumulating` may see earlier repeats' writes."""
        description = Description(PipeID.PIPE_V, self.pattern, reads, writes, most=self.most, **fields)
        relevant = both(self.legal, when, self.state.active)
        for write, read, aliased in find_aliasing(description, accumulating or {}, relevant):
            self.refuse_aliased(write, read, aliased)
        return self.execute(description, when)

    def refuse_aliased(self, write: Access, read: Access, aliased: Bool) -> None:
        real = both(aliased, _share_bytes(write.tensor, read.tensor))
        self.refuse(_ALIASED, pinned(real), write.tensor.address, read.tensor.address, write=write.role, read=read.role)

    def end(self) -> State:
        """Leaves the mask register as the chip's library does after a call by count."""
        product = self.state.setup.chip.product
        if not isinstance(self.tail, FirstN) or product in IN_REGISTERS:
            return self.state
        if product is TRAINING:
            # It has no counter mode, so the call ends with a masked repeat.
            self.illegal = either(self.illegal, self._count == 0)
            load_register(self, (self._count - 1 & self.period - 1) + 1, REPEAT // self.period, False)
        else:
            self.reset_mask()
        return self.state
