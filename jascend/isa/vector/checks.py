"""What any call on the vector unit checks, whatever its lanes: operands in UB, their overlap, and scratch."""

from typing import Any, NamedTuple

import chex
import numpy as np

from jascend.diagnostics.rules import Rule
from jascend.isa.checks import Checks
from jascend.isa.execution import execute
from jascend.isa.operands import name_of, tensor_operand
from jascend.isa.registers import assign
from jascend.isa.vector.forms import Stride
from jascend.machine.access import Access, Description
from jascend.machine.patterns.lanes import Lanes
from jascend.machine.registers import FULL_MASK
from jascend.machine.state import State
from jascend.machine.tensor import UB, Tensor
from jascend.support.errors import ContractError, expect
from jascend.support.folding import Bool, Int, both, clamp, either, maximum, minimum
from jascend.target import dtypes
from jascend.target.chips import BLOCK
from jascend.target.dtypes import DataType
from jascend.target.enums import PipeID

OVERLAPS = "{op}: {write}, from byte {0} of UB, overlaps {read}, from byte {1}"
_NOT_APART = Rule("overlap", OVERLAPS + ", by {2} bytes, and this instruction allows none. The call was dropped.")


def _shortage(size: int, needed: int, *_: int, **__: Any) -> tuple[str]:
    if size < 0:
        return (f"starts {-size} bytes past the end of its buffer or of UB",)
    return (f"has {size} bytes, but needs at least {needed}",)


_SMALL_SCRATCH = Rule("out-of-bounds", "{op}: {role} {0}. The call was dropped.", "error", _shortage)
_SCRATCH_OVERRUN = Rule(
    "out-of-bounds",
    "{op}: {role} {0}. The chip would overwrite what follows it; here that is kept.",
    "error",
    _shortage,
)
_NO_HIDDEN_SCRATCH = Rule(
    "capacity",
    "{op} uses the last 8 KB of UB as scratch on this chip, but tensors reach to byte {0}. Stay below {1}.",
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


class VectorChecks(Checks):
    """The checks of vector instructions that do not depend on their lanes."""

    def stride(self, stride: Stride, unit: int = BLOCK) -> Int:
        """In bytes."""
        return self.field(*stride) * unit

    def apart(self, *spans: tuple[str, Tensor, Int], may_coincide: bool = False) -> None:
        """Refuses the call if the first of these meets another. Each is a role, a tensor and a length in bytes."""
        (write, first, length), *others = spans
        for read, other, other_length in others:
            distance = other.address - first.address
            shared = minimum(minimum(length - distance, other_length + distance), minimum(length, other_length))
            broken = both(shared > 0, first.ticket != 0, other.ticket != 0, not may_coincide or distance != 0)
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
        arena, chip = self.state.core.arena(UB), self.state.setup.chip
        taken, limit = maximum(arena.allocated, arena.written), chip.scratch_start
        self.warn(_NO_HIDDEN_SCRATCH, both(when, taken > limit), taken, limit)

    def execute(self, description: Description, when: Bool = True) -> Any:
        """Carries out a description unless the call is refused, and returns its last carry."""
        self.state, carry = execute(self.state, description, both(self.legal, when))
        return carry

    def doubt_scalars(self, are_undefined: Bool) -> None:
        """For a scalar operand that comes from a register."""
        doubt = self.state.doubt
        self.state = self.state.replace(doubt=doubt._replace(of_scalars=either(doubt.of_scalars, are_undefined)))

    def reset_mask(self) -> None:
        self.state = assign(self.state, mask=FULL_MASK, counting=False)
