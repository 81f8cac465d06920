"""One call of a vector instruction, from its operands to its description."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import chex
import numpy as np

from jascend.analysis.aliasing import find_aliasing
from jascend.analysis.rules import Rule
from jascend.isa.checks import Checks
from jascend.isa.execution import assign, execute
from jascend.isa.operands import name_of, tensor_operand
from jascend.isa.vector.forms import FirstN, Repeated, Stride, Tail
from jascend.isa.vector.masks import repeated_lanes
from jascend.lowering.folding import Bool, Int, both, clamp, either, minimum, pinned
from jascend.machine import alu, dtypes
from jascend.machine.access import Access, Description, Pattern
from jascend.machine.chips import BLOCK, KB, REPEAT
from jascend.machine.contracts import ContractError, expect
from jascend.machine.dtypes import DataType
from jascend.machine.enums import PipeID
from jascend.machine.patterns.lanes import Lanes
from jascend.machine.patterns.repeats import Blocks, Repeats
from jascend.machine.registers import FULL_MASK
from jascend.machine.state import State
from jascend.machine.tensor import UB, Tensor

_HIDDEN_SCRATCH = 8 * KB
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
_OPERANDS = "{op}: {write}, from byte {0} of UB, overlaps {read}, from byte {1}"
_ALIASED = Rule(
    "overlap",
    _OPERANDS + ". Within a repeat they must coincide or not meet, and no repeat may read what an earlier one wrote. "
    "The call was dropped.",
)
_NOT_APART = Rule("overlap", _OPERANDS + ", by {2} bytes, and this instruction allows none. The call was dropped.")
_SMALL_SCRATCH = Rule("out-of-bounds", "{op}: {role} has {0} bytes, but needs at least {1}. The call was dropped.")
_SCRATCH_OVERRUN = Rule(
    "out-of-bounds",
    "{op}: {role} has {0} bytes, but needs at least {1}. The chip would overwrite what follows it; here that is kept.",
)
_NO_HIDDEN_SCRATCH = Rule(
    "capacity",
    "{op} uses the last {size} bytes of UB as scratch on this chip, but buffers reach to byte {0}. Stay below {1}.",
    "warning",
)


class Span(NamedTuple):
    """The first `size` bytes of an operand."""

    role: str
    tensor: Tensor
    size: Int


def local_operands(state: State, **tensors: Any) -> None:
    for role, tensor in tensors.items():
        if not tensor_operand(state, role, tensor).in_ub:
            raise ContractError(
                f"{name_of(state)}: {role} is in {tensor.place}, but the vector unit works on UB. Copy it in first."
            )


def common_dtype(state: State, **tensors: Any) -> DataType:
    """Checks that these are tensors in UB, all of one type."""
    local_operands(state, **tensors)
    (first, model), *others = tensors.items()
    for role, tensor in others:
        mismatch = f"{name_of(state)}: {first} is {model.dtype} but {role} is {tensor.dtype}. Give both one dtype."
        expect(chex.assert_equal, tensor.dtype, model.dtype, otherwise=mismatch)
    return model.dtype


def _share_bytes(a: Tensor, b: Tensor) -> Bool:
    """Other tensors can meet only in lanes that are out of bounds, which are reported and dropped as such."""
    return both(a.start < b.start + b.length, b.start < a.start + a.length, a.ticket != 0, b.ticket != 0)


class VectorChecks(Checks):
    """The checks of vector instructions that do not depend on their lanes."""

    def stride(self, stride: Stride, unit: int = BLOCK) -> Int:
        """In bytes."""
        return self.field(*stride) * unit

    def apart(self, *spans: tuple[str, Tensor, Int]) -> None:
        """Refuses the call if the first of these meets another. Each is a role, a tensor and a length in bytes."""
        (write, first, length), *others = spans
        for read, other, other_length in others:
            distance = other.address - first.address
            shared = minimum(minimum(length - distance, other_length + distance), minimum(length, other_length))
            broken = both(shared > 0, first.ticket != 0, other.ticket != 0)
            self.refuse(_NOT_APART, broken, first.address, other.address, shared, write=write, read=read)

    def bytes_in(self, tensor: Tensor) -> Int:
        return minimum(tensor.length, self.state.setup.sizes[UB] - tensor.start) - tensor.offset

    def use_scratch(self, role: str, tensor: Tensor, needed: Int) -> Int:
        """For a call that runs past a short buffer and still gets its result. Returns the bytes used within it."""
        size = self.bytes_in(tensor)
        self.warn(_SCRATCH_OVERRUN, both(size < needed, tensor.ticket != 0), size, needed, role=role)
        return clamp(size, 0, needed)

    def require_scratch(self, role: str, tensor: Tensor, needed: Int) -> Int:
        """Returns how many bytes the tensor has."""
        size = self.bytes_in(tensor)
        self.refuse(_SMALL_SCRATCH, both(size < needed, tensor.ticket != 0), size, needed, role=role)
        return size

    def spoil(self, role: str, tensor: Tensor, size: Int, when: Bool = True) -> None:
        """Scratch ends up unspecified, so it gets 0xFF bytes like fresh memory. `size` is in whole words."""
        words = Access(role, tensor.reinterpret_cast(dtypes.uint32), BLOCK)
        self.execute(
            Description(
                PipeID.PIPE_V, Lanes(size >> 2), (), (words,), scalars=(~np.uint32(0),), is_arbitrary=True, is_free=True
            ),
            when,
        )

    def use_hidden_scratch(self, when: Bool = True) -> None:
        taken, limit = self.state.core.arena(UB).allocated, self.state.setup.chip.ub_size - _HIDDEN_SCRATCH
        self.warn(_NO_HIDDEN_SCRATCH, both(when, taken > limit), taken, limit, size=_HIDDEN_SCRATCH)

    def execute(self, description: Description, when: Bool = True) -> Any:
        """Carries out a description unless the call is refused, and returns its last carry."""
        self.state, carry = execute(self.state, description, both(self.legal, when))
        return carry

    def reset_mask(self) -> None:
        self.state = assign(self.state, mask=FULL_MASK, counting=False)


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
        count = self.field("count", tail.count.quoted, alu.INT32_MAX)
        self.most = capacity if tail.count.most is None else min(tail.count.most, capacity)
        # One repeat past the end of UB is enough to be found.
        dense = Repeats(minimum(count, capacity + self.period), np.ones(self.period, bool))
        self.pattern = dense if by_repeats else Lanes(count)

    def _masked_lanes(self, tail: Repeated, element_size: int) -> tuple[Repeats, int]:
        return repeated_lanes(self, tail, element_size)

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
            real = both(aliased, _share_bytes(write.tensor, read.tensor))
            self.refuse(
                _ALIASED, pinned(real), write.tensor.address, read.tensor.address, write=write.role, read=read.role
            )
        return self.execute(description, when)

    def end(self) -> State:
        """A call by count leaves the mode normal and every lane on."""
        if isinstance(self.tail, FirstN):
            self.reset_mask()
        return self.state
