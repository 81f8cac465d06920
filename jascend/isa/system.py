"""What a core can ask about its chip, and the hints that change no value."""

from typing import Any

from jascend.diagnostics.rules import Rule
from jascend.isa.instruction import Instruction, instruction
from jascend.isa.support import Support
from jascend.machine.reporting import report
from jascend.machine.state import State
from jascend.numerics import alu
from jascend.target import chips, dtypes

_COUNTER = Support.of("get_system_cycle", (chips.CUBE_PRODUCTS, ""))
_NO_CLOCK = Rule(
    "portability",
    "{op} counts instructions here, and not time, so the chip will give other figures. For time, see the run's cycles.",
    "warning",
)


@instruction(support=[_COUNTER], yields=dtypes.int64)
def get_system_cycle(state: State) -> tuple[State, Any]:
    """Ascend C `GetSystemCycle`. No value may depend on the cycle model, so it counts instructions, with a warning."""
    return report(state, _NO_CLOCK, True), alu.convert(state.steps, dtypes.int64)


@Instruction
def set_next_task_start(state: State) -> State:
    """Ascend C `SetNextTaskStart`, which does nothing outside a SuperKernel."""
    return state


@Instruction
def wait_pre_task_end(state: State) -> State:
    """Ascend C `WaitPreTaskEnd`, which does nothing outside a SuperKernel."""
    return state
