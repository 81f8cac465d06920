"""The switches that have results saturate, by their names and as bits of the control register."""

from typing import Any

from jascend.isa.checks import Checks
from jascend.isa.instruction import instruction
from jascend.isa.operands import constant_operand, flag_operand, name_of, typed_operand
from jascend.isa.registers import configure, setting
from jascend.isa.support import Support
from jascend.isa.vector.params import SaturationMode
from jascend.machine.settings import Saturation
from jascend.machine.state import State
from jascend.numerics import alu
from jascend.support.errors import ContractError
from jascend.support.folding import Bool, negate, select
from jascend.target import dtypes
from jascend.target.chips import A2, A3, ASCEND_950, require_product

_BY_MODE = {SaturationMode.FLOAT: "floats", SaturationMode.CAST: "casts"}
_BY_BIT = {48: ("floats", 0), 53: ("integers", 1), 59: ("casts", 0), 60: ("by_instruction", 0)}
"""Each switch, and the value of its bit that turns it on."""
_FLAGS: Any = {"support": [Support.of("the saturation flags", ((A2, A3), ""))]}
_BITS: Any = {"support": [Support.of("the control register", ((A2, A3, ASCEND_950), ""))]}


def _named(state: State, mode: Any) -> str:
    if typed_operand(state, "mode", mode, SaturationMode) not in _BY_MODE:
        raise ContractError(f"{name_of(state)}: this chip has no {mode.name}. Use SaturationMode.FLOAT or CAST.")
    return _BY_MODE[mode]


def _bit(state: State, start_bit: Any, end_bit: Any) -> tuple[str, int]:
    first, last = constant_operand(state, "start_bit", start_bit), constant_operand(state, "end_bit", end_bit)
    if first != last or first not in _BY_BIT:
        raise ContractError(
            f"{name_of(state)}: CTRL[{last}:{first}] is not emulated. Bits 48, 53, 59 and 60 are, singly."
        )
    if first != 48:
        require_product(state.setup.chip, f"CTRL[{first}]", [ASCEND_950])
    return _BY_BIT[first]


def _switched(state: State, name: str, on: Bool, condition: Bool = True) -> State:
    return configure(state, setting(state, Saturation).replace(**{name: on}), condition)


@instruction(**_FLAGS)
def set_saturation_flag(state: State, mode: SaturationMode, enable_sat: Any) -> State:
    """Ascend C `SetSaturationFlag`. `FLOAT` starts off, and `CAST` on."""
    return _switched(state, _named(state, mode), flag_operand(state, "enable_sat", enable_sat))


@instruction(**_FLAGS, yields=dtypes.int1)
def get_saturation_flag(state: State, mode: SaturationMode) -> tuple[State, Bool]:
    """Ascend C `GetSaturationFlag`."""
    return state, getattr(setting(state, Saturation), _named(state, mode))


@instruction(**_BITS)
def set_ctrl_spr(state: State, start_bit: Any, end_bit: Any, value: Any) -> State:
    """Ascend C `SetCtrlSpr`: floats saturate while bit 48 is 0, integers while 53 is 1, and casts while 59 is 0.

    While bit 60 is 0, a cast of registers goes by its own trait, and one of tensors saturates.
    """
    checks, (name, saturating) = Checks(state), _bit(state, start_bit, end_bit)
    on = checks.field("value", value, 1) == saturating
    return _switched(checks.state, name, on, checks.legal)


@instruction(**_BITS, yields=dtypes.int64)
def get_ctrl_spr(state: State, start_bit: Any, end_bit: Any) -> tuple[State, Any]:
    """Ascend C `GetCtrlSpr`."""
    name, saturating = _bit(state, start_bit, end_bit)
    on = getattr(setting(state, Saturation), name)
    return state, alu.convert(select(on if saturating else negate(on), 1, 0), dtypes.int64)


@instruction(**_BITS)
def reset_ctrl_spr(state: State, start_bit: Any, end_bit: Any) -> State:
    """Ascend C `ResetCtrlSpr`: bit 60 becomes 1 and any other 0, so floats saturate after it."""
    name, saturating = _bit(state, start_bit, end_bit)
    return _switched(state, name, saturating == 0 and name != "by_instruction")
