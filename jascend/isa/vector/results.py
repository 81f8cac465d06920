"""Registers in which an instruction leaves a by-product. It is worked out only in a kernel that reads it."""

from jascend.isa.execution import execute
from jascend.isa.registers import configure
from jascend.machine.access import Access, Description
from jascend.machine.patterns.lanes import Lanes
from jascend.machine.state import State
from jascend.machine.tensor import UB, Tensor
from jascend.support.records import Record
from jascend.target import dtypes
from jascend.target.enums import PipeID

_NOTHING = Access("the register", Tensor(UB, dtypes.uint32, 0, 0, 0), 4)


def keep_wanted(state: State, register: Record) -> State:
    """For the instruction that reads it. The empty read says that a scalar now depends on what UB holds."""
    state = execute(state, Description(PipeID.PIPE_V, Lanes(0), (_NOTHING,), yields=True))[0]
    return configure(state, register)
