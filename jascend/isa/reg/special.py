"""The register AR, as the scalar unit sees it."""

from typing import Any

from jascend.isa.instruction import instruction
from jascend.isa.registers import configure, setting
from jascend.isa.support import Support
from jascend.machine.settings import SqueezedBytes
from jascend.machine.state import State
from jascend.numerics import alu
from jascend.target.chips import ASCEND_950
from jascend.target.dtypes import int64

_SUPPORT = [Support.of("the register AR", (ASCEND_950, ""))]


@instruction(support=_SUPPORT, yields=int64)
def get_spr(state: State) -> tuple[State, Any]:
    """Ascend C `GetSpr`: how many bytes the unaligned stores of squeezed registers have stored."""
    return state, alu.convert(setting(state, SqueezedBytes).count, int64)


@instruction(support=_SUPPORT)
def clear_spr(state: State) -> State:
    """Ascend C `ClearSpr`."""
    return configure(state, SqueezedBytes())
