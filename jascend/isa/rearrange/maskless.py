"""What the calls that take no mask share: whole repeats, and operands whose extent is known beforehand."""

from typing import Any

import numpy as np

from jascend.diagnostics.rules import Rule
from jascend.isa.checks import BYTE
from jascend.isa.instruction import Count
from jascend.isa.operands import name_of
from jascend.isa.registers import assign
from jascend.isa.vector.checks import Span, VectorChecks, common_dtype
from jascend.machine.access import Access, Description
from jascend.machine.patterns.repeats import Blocks, Repeats
from jascend.machine.registers import FULL_MASK
from jascend.machine.state import State
from jascend.machine.tensor import UB, Tensor
from jascend.support.errors import ContractError
from jascend.support.folding import Bool, Int, both, maximum, select
from jascend.target import chips
from jascend.target.chips import BLOCK
from jascend.target.dtypes import DataType
from jascend.target.enums import PipeID

BLOCKS = 8
"""In a repeat."""
_DOES_NOT_FIT = Rule(
    "out-of-bounds",
    "{op}: {role} covers bytes {0} to {1} of UB, but its tensor has only bytes {2} to {3}. The call was dropped.",
)


def require_dtype(state: State, wanted: DataType, **tensors: Any) -> None:
    for role, tensor in tensors.items():
        if (found := common_dtype(state, **{role: tensor})) != wanted:
            raise ContractError(f"{name_of(state)}: {role} must be a tensor of {wanted}, not of {found}.")


def require_whole(checks: VectorChecks, *spans: Span) -> None:
    """For an instruction whose every result depends on all of an operand: each must be aligned and inside."""
    for role, tensor, size in spans:
        checks.multiple(f"the address of {role}", tensor.address, BLOCK, size > 0)
        room = maximum(Access(role, tensor, BLOCK).room(checks.state.setup.sizes[UB]), 0)
        broken = both(size > 0, (tensor.offset < 0) | (size > room - maximum(tensor.offset, 0)), tensor.ticket != 0)
        bounds = tensor.address, tensor.address + size, tensor.start, tensor.start + room
        checks.refuse(_DOES_NOT_FIT, broken, *bounds, role=role)


def span_of(access: Access, repeats: Int) -> Span:
    """From the first byte of an operand in whole repeats to its last."""
    layout = access.layout
    one = (layout.shape[0] - 1) * layout.run_stride + layout.shape[1] * access.element_size
    return Span(access.role, access.tensor, select(repeats > 0, (repeats - 1) * layout.repeat_stride + one, 0))


def dense(role: str, tensor: Tensor, count: int, alignment: int = BLOCK) -> Access:
    """An operand with `count` adjacent elements in each repeat."""
    return Access(role, tensor, alignment, Blocks((1, count), count * tensor.dtype.sizeof()))


class Maskless(VectorChecks):
    """A call that does up to 255 whole repeats, whatever the mask register and its mode."""

    def __init__(self, state: State, name: str, repeats: Count) -> None:
        super().__init__(state)
        self.repeats = self.field(name, repeats.quoted, BYTE)
        self.most_repeats = BYTE if repeats.most is None else min(repeats.most, BYTE)

    def span(self, access: Access) -> Span:
        return span_of(access, self.repeats)

    def run(self, reads: tuple[Access, ...], write: Access, when: Bool = True, **fields: Any) -> Any:
        """`fields` are those of a `Description`. A repeat has a lane for each element that it writes."""
        period = write.layout.size
        pattern, most = Repeats(self.repeats * period, np.ones(period, bool)), self.most_repeats * period
        return self.execute(Description(PipeID.PIPE_V, pattern, reads, (write,), most=most, **fields), when)

    def end_with_all_lanes_on(self) -> State:
        """The library of the older chips resets the mask register on its way."""
        resets = self.state.setup.chip.product in (chips.A2, chips.A3, chips.INFERENCE)
        return assign(self.state, mask=FULL_MASK) if resets else self.state
