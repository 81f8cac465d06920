"""What a core can ask about its chip, and the hints that change no value."""

from typing import Any

import numpy as np

from jascend.diagnostics.rules import Rule
from jascend.isa.instruction import Instruction, instruction
from jascend.isa.support import Support
from jascend.machine.reporting import report
from jascend.machine.state import State
from jascend.numerics import alu
from jascend.target import chips, dtypes
from jascend.timing import pipelines

_COUNTER = Support.of("get_system_cycle", (chips.CUBE_PRODUCTS, ""))
_COUNTER_MEGAHERTZ, _COUNTER_MEGAHERTZ_950 = 50, 1000
_NO_CLOCK = Rule(
    "portability",
    "{op} counts instructions here, as this chip has no timing data. The chip will give other figures.",
    "warning",
)


@instruction(support=[_COUNTER], yields=dtypes.int64)
def get_system_cycle(state: State) -> tuple[State, Any]:
    """Ascend C `GetSystemCycle`: this core's time by the cycle model, as if it had GM to itself, in ticks."""
    if state.core.timer is None:
        return report(state, _NO_CLOCK, True), alu.convert(state.steps, dtypes.int64)
    megahertz = _COUNTER_MEGAHERTZ_950 if state.setup.chip.is_950 else _COUNTER_MEGAHERTZ
    ticks = pipelines.absolute(state, pipelines.now(state))[0] * np.float32(megahertz / state.setup.timing.megahertz)
    return state, alu.convert(ticks, dtypes.int64)


@Instruction
def set_next_task_start(state: State) -> State:
    """Ascend C `SetNextTaskStart`, which does nothing outside a SuperKernel."""
    return state


@Instruction
def wait_pre_task_end(state: State) -> State:
    """Ascend C `WaitPreTaskEnd`, which does nothing outside a SuperKernel."""
    return state
