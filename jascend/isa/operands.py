"""Checking the operands of the instruction under way."""

from typing import Any

import numpy as np

from jascend.machine.loaded_lanes import Complex
from jascend.machine.state import State
from jascend.machine.tensor import Tensor, whole
from jascend.numerics import alu
from jascend.support.errors import ContractError
from jascend.support.folding import Bool
from jascend.support.locations import Site
from jascend.support.unknown import Deferred, Moving
from jascend.target.dtypes import COMPONENTS, OPAQUE, DataType, uint8


def name_of(state: State) -> str:
    assert state.issuing is not None
    return state.issuing[0]


def site_of(state: State) -> Site:
    assert state.issuing is not None
    return state.issuing[1]


def typed_operand(state: State, name: str, value: Any, kind: type, wanted: str = "") -> Any:
    if not isinstance(value, kind):
        found = type(value).__name__
        raise ContractError(f"{name_of(state)}: {name} must be {wanted or 'an asc.' + kind.__name__}, not {found}.")
    return value


def tensor_operand(state: State, name: str, value: Any) -> Tensor:
    wanted = "a tensor (bind an array argument with GlobalTensor.set_global_buffer)"
    tensor: Tensor = typed_operand(state, name, value, Tensor, wanted)
    if tensor.memory not in state.setup.sizes:
        raise ContractError(f"{name_of(state)}: {name} views {tensor.memory}, which this state does not have.")
    return tensor


def scalar_operand(state: State, name: str, value: Any, dtype: DataType) -> Any:
    """A type that the scalar unit lacks takes an integer as its bits, and a complex one takes a Python complex too."""
    if isinstance(value, Deferred | Moving) and dtype.bitwidth <= 32 and dtype not in (*COMPONENTS, *OPAQUE):
        return value.converted(dtype.numpy, lambda number: dtype.numpy.type(alu.convert(number, dtype)))
    if dtype in COMPONENTS:
        parts = (value.real, value.imag) if isinstance(value, complex | np.complexfloating | Complex) else (value, 0)
        return Complex(*(scalar_operand(state, name, part, COMPONENTS[dtype]) for part in parts))
    if not alu.is_number(value):
        raise ContractError(f"{name_of(state)}: {name} must be one number, not a {type(value).__name__}.")
    if dtype in OPAQUE:
        return alu.materialize(alu.convert(whole(value, f"The bits of a {dtype}"), uint8), uint8)
    return alu.materialize(alu.convert(value, dtype), dtype)


def flag_operand(state: State, name: str, value: Any) -> Bool:
    if not alu.is_integer(value):
        raise ContractError(f"{name_of(state)}: {name} must be True or False, not {value!r}.")
    return alu.truth(value)


def constant_operand(state: State, name: str, value: Any) -> int:
    """An integer that is a template argument on the chip."""
    # While a kernel is staged, a NumPy scalar stands in for each run-time value.
    if not isinstance(value, int if state.setup.observer else int | np.integer | np.bool_):
        raise ContractError(f"{name_of(state)}: {name} must be an integer or a bool that is known at compile time.")
    return int(value)
