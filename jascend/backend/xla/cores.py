"""Running the cores of a kernel with no barrier: one after another, each from start to end, in one set of memories."""

from typing import Any

from jascend.backend.lifecycle import end_core
from jascend.backend.xla.bytecode import dispatch
from jascend.backend.xla.bytecode.code import Bytecode
from jascend.backend.xla.tracer import OUT_OF_TURNS, Interpreter, Mode, Values
from jascend.ir.program import Program
from jascend.isa.sync_effects import begin_turn
from jascend.machine.access import Access, Description, Job
from jascend.machine.memory import Memory
from jascend.machine.patterns.lanes import Lanes
from jascend.machine.registers import Core
from jascend.machine.reporting import flush
from jascend.machine.shadows import Column, Use
from jascend.machine.state import State
from jascend.machine.step import Progress
from jascend.machine.tensor import Tensor
from jascend.machine.transfer import transfer
from jascend.support.folding import Int, both, ceil_div, minimum, select
from jascend.target import dtypes
from jascend.target.enums import PipeID


def dirt(core: Core) -> dict[str, Int]:
    return {memory: arena.dirty for memory, arena in core.arenas.items()}


def wipe(state: State, sizes: dict[str, Int]) -> State:
    """Makes the first bytes of local memories fresh again. That costs far less than new ones for each core."""
    for name, size in sizes.items():
        for field, key in (("memories", name), ("shadows", Column(name, Use.UNDEFINED))):
            if key in (held := vars(state)[field]):
                progress = _fill(state, name, held[key], size)
                state = state.replace(token=progress.token, **{field: held | {key: progress.memories[name]}})
    return state


def _fill(state: State, name: str, memory: Memory, size: Int) -> Progress:
    unit, capacity = memory.bits.dtype.itemsize, state.setup.sizes[name]
    cells, count = dtypes.unsigned(unit), select(state.active, ceil_div(minimum(size, capacity), unit), 0)
    everything = Access(name, Tensor(name, cells, 0, 0, capacity), 4)
    fill = Description(PipeID.PIPE_V, Lanes(count), (), (everything,), scalars=(cells.numpy.type(256**unit - 1),))
    return transfer(Job(fill, 0, count, state.origins([name]), (capacity,)), {name: memory}, state.token)


def _run_to_end(mode: Mode, state: State, program: Program, inputs: Values) -> State:
    if isinstance(program, Bytecode):
        return dispatch.run(mode, state, program, inputs, dispatch.first_frame(program))[0]
    core = Interpreter(mode, state, inputs)
    core.run(program.body, state.active)
    return core.state


def run_in_turn(mode: Mode, state: State, program: Program, inputs: Values, registers: Core) -> State:
    def one_core(state: State, last: tuple[Int, Any]) -> tuple[State, tuple[Int, Any]]:
        index, dirty = last
        if not mode.bounds or mode.bounds.cores > 1:
            state = wipe(state, dirty)
        idle = state.core
        state = begin_turn(state.replace(core=registers.replace(index=index)), index)
        state = end_core(_run_to_end(mode, state, program, inputs | {program.core_index: index}), program)
        state, dirty = flush(state), dirt(state.core)
        return state.replace(core=idle, active=both(state.active, index + 1 < state.cores)), (index + 1, dirty)

    return mode.repeat(
        state,
        (0, dirt(registers)),
        one_core,
        mode.bounds.cores if mode.bounds else 0,
        program.site,
        OUT_OF_TURNS,
    )[0]
