"""What the scalar unit does: single elements, and the core's own identity."""

from typing import Any

import jax
import numpy as np

from jascend.isa.execution import execute
from jascend.isa.instruction import Instruction, instruction
from jascend.isa.operands import name_of, scalar_operand, tensor_operand
from jascend.machine.access import Access, Description
from jascend.machine.addresses import require_integer
from jascend.machine.loaded_lanes import Complex
from jascend.machine.patterns.lanes import Lanes
from jascend.machine.state import State
from jascend.machine.step import Step
from jascend.machine.tensor import Tensor
from jascend.numerics import alu
from jascend.support.errors import ContractError
from jascend.support.folding import Bool, Int
from jascend.target.dtypes import COMPONENTS, OPAQUE, DataType
from jascend.target.enums import PipeID

_ONE = Lanes(1, at_once=1)


def _element(state: State, tensor: Tensor, index: Any) -> Access:
    tensor = tensor_operand(state, "tensor", tensor)
    if tensor.is_local and not tensor.in_ub:
        raise ContractError(
            f"{name_of(state)}: the scalar unit reaches only GM and UB, and this is in {tensor.memory}."
        )
    # While the kernel type is being inferred, it is not known that a cube core will ever get here.
    if tensor.in_ub and state.setup.on_cube_cores and state.setup.kernel_type is not None:
        raise ContractError(f"{name_of(state)}: a cube core has no UB. Put the call under `if asc.ascend_is_aiv()`.")
    if tensor.dtype in OPAQUE:
        bits = f"asc.{tensor.dtype.numpy}"
        raise ContractError(f"The scalar unit has no {tensor.dtype}. Use reinterpret_cast({bits}) for its bits.")
    require_integer(index, "An index")
    return Access("the element", tensor[index], tensor.dtype.sizeof())


def unread(dtype: DataType) -> Any:
    if dtype in COMPONENTS:
        return Complex(*[unread(COMPONENTS[dtype])] * 2)
    return alu.materialize(np.full(dtype.sizeof(), 255, np.uint8).view(dtype.numpy)[0], dtype)


def first_lane(step: Step, _: Any) -> Any:
    return jax.tree.map(lambda lanes: lanes[0], step.read())


def fetch(state: State, pipe: PipeID, element: Access, when: Bool = True, **fields: Any) -> tuple[State, Any]:
    """`fields` are those of a `Description`."""
    fields |= {"routine": first_lane, "carry": unread(element.tensor.dtype), "yields": True, "most": 1}
    return execute(state, Description(pipe, _ONE, (element,), **fields), when)


@instruction(yields_data=True)
def get_value(state: State, tensor: Tensor, index: Any) -> tuple[State, Any]:
    """Ascend C `GetValue`: read one element. One that is out of bounds reads as 0xFF bytes."""
    return fetch(state, PipeID.PIPE_S, _element(state, tensor, index))


@Instruction
def set_value(state: State, tensor: Tensor, index: Any, value: Any) -> State:
    """Ascend C `SetValue`: write one element, converted to the tensor's dtype."""
    element = _element(state, tensor, index)
    value = scalar_operand(state, "value", value, tensor.dtype)
    return execute(state, Description(PipeID.PIPE_S, _ONE, (), (element,), scalars=(value,)))[0]


@Instruction
def get_block_idx(state: State) -> tuple[State, Int]:
    """Ascend C `GetBlockIdx`: which core this is."""
    return state, state.core.index


@Instruction
def get_block_num(state: State) -> tuple[State, Int]:
    """Ascend C `GetBlockNum`: how many blocks were launched."""
    return state, state.cores


@Instruction
def get_task_ratio(state: State) -> tuple[State, Int]:
    """Ascend C `GetTaskRatio`: how many cores of this kind a block has."""
    return state, state.setup.per_block


@Instruction
def get_sub_block_num(state: State) -> tuple[State, Int]:
    """Ascend C `GetSubBlockNum`: the same as `get_task_ratio`."""
    return state, state.setup.per_block


@Instruction
def get_sub_block_idx(state: State) -> tuple[State, Int]:
    """Ascend C `GetSubBlockIdx`: which of its block's cores of this kind this is."""
    return state, state.core.index & (state.setup.per_block - 1)
