"""Registers in which an instruction leaves a by-product. It is worked out only in a kernel that reads it."""

from jascend.isa.execution import execute
from jascend.isa.registers import configure
from jascend.lowering.trees import Record
from jascend.machine import dtypes
from jascend.machine.access import Access, Description
from jascend.machine.enums import PipeID
from jascend.machine.patterns.lanes import Lanes
from jascend.machine.state import State
from jascend.machine.tensor import UB, Tensor

_NOTHING = Access("the register", Tensor(UB, dtypes.uint32, 0, 0, 0), 4)


def keep_wanted(state: State, register: Record) -> State:
    """For the instruction that reads it. The empty read says that a scalar now depends on what UB holds."""
    state = execute(state, Description(PipeID.PIPE_V, Lanes(0), (_NOTHING,), yields=True))[0]
    return configure(state, register)
