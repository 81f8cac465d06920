"""What the scalar unit does: single elements, and the core's own identity."""

from typing import Any

from jascend.isa.execution import execute
from jascend.isa.instruction import Instruction
from jascend.isa.operands import scalar_operand, tensor_operand
from jascend.lowering.folding import Int
from jascend.machine.access import Access, Description, Lanes, unchanged
from jascend.machine.enums import PipeID
from jascend.machine.state import State
from jascend.machine.tensor import Tensor, whole

_ONE = Lanes(1, 1)


def _element(state: State, tensor: Tensor, index: Any) -> Access:
    tensor = tensor_operand(state, "tensor", tensor)
    return Access("the element", tensor[whole(index, "An index")], tensor.dtype.sizeof())


@Instruction
def get_value(state: State, tensor: Tensor, index: Any) -> tuple[State, Any]:
    """Ascend C `GetValue`: read one element. One that is out of bounds reads as 0xFF bytes."""
    return execute(state, Description(PipeID.PIPE_S, _ONE, (_element(state, tensor, index),)))


@Instruction
def set_value(state: State, tensor: Tensor, index: Any, value: Any) -> State:
    """Ascend C `SetValue`: write one element, converted to the tensor's dtype."""
    element = _element(state, tensor, index)
    value = scalar_operand(state, "value", value, tensor.dtype)
    return execute(state, Description(PipeID.PIPE_S, _ONE, (), element, unchanged, (value,)))[0]


@Instruction
def get_block_idx(state: State) -> tuple[State, Int]:
    """Ascend C `GetBlockIdx`: which core this is."""
    return state, state.core.index


@Instruction
def get_block_num(state: State) -> tuple[State, Int]:
    """Ascend C `GetBlockNum`: how many cores were launched."""
    return state, state.cores
