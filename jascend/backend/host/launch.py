"""A launch on the host. Its cores run in the same order as those of a compiled one."""

import copy
import dataclasses
import functools
import threading
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, Protocol

import numpy as np

from jascend.backend.host import jobs
from jascend.backend.host.interpreter import Code, Interpreter
from jascend.backend.host.memory import HostMemory, aligned, bytes_of
from jascend.backend.initial_state import (
    absent_memories,
    fresh_registers,
    given_shadows,
    global_shadows,
    local_memories,
    local_shadows,
)
from jascend.backend.lifecycle import begin_launch
from jascend.backend.programs import Programs
from jascend.backend.scheduler import Wave, next_turn
from jascend.diagnostics.ledger import Ledger
from jascend.isa.cross_core_sync import resume
from jascend.isa.sync_effects import begin_turn
from jascend.machine.arrays import Argument, values_of
from jascend.machine.memory import Memory
from jascend.machine.registers import Core, Intent
from jascend.machine.reporting import flush
from jascend.machine.state import Setup, State
from jascend.numerics import alu
from jascend.target.dtypes import float64
from jascend.timing.pipelines import pause


class Runner(Protocol):
    """What takes one core through its kernel."""

    def run(self, state: State) -> State:
        """Goes on to the next request to other cores, or to the end."""

    def cancel(self) -> None: ...


Start = Callable[[int, State], Runner]
"""Takes the number of the core's program, and its fresh state."""


def _on_host(held: Mapping[Any, Any]) -> dict[Any, Any]:
    return {
        key: HostMemory(aligned(bytes_of(own.bits))) if isinstance(own, Memory) else own for key, own in held.items()
    }


def _holding(array: Any, *, is_written: bool) -> HostMemory:
    return HostMemory(aligned(bytes_of(array)) if is_written else bytes_of(array), is_result=is_written)


@functools.lru_cache(maxsize=256)
def _setups(programs: Programs, setup: Setup, host: Any) -> list[Setup]:
    return programs.setups(dataclasses.replace(setup, host=host))


@dataclasses.dataclass
class _Resident:
    runner: Runner
    own: State
    """Only its registers and what is local count."""

    def take_turn(self, shared: State, prepare: Callable[[State], State]) -> State:
        own = self.own
        local = {"memories": shared.memories | own.memories, "shadows": shared.shadows | own.shadows}
        state = pause(self.runner.run(prepare(shared.replace(setup=own.setup, core=own.core, **local))))
        self.own = own.replace(core=state.core)
        return state.replace(memories=shared.memories, shadows=shared.shadows)


@np.errstate(all="ignore")
def run_cores(
    programs: Programs,
    setup: Setup,
    cores: int,
    arrays: Mapping[Argument, Any],
    moved: Collection[str],
    start: Start,
    host: Any = jobs,
) -> State:
    """Only the memories that are `moved` hold data. Returns the state in which the launch ends."""
    setups, residents, written = _setups(programs, setup, host), programs.residents(setup), programs.usage.flows
    memories = {
        argument.memory: _holding(values_of(array), is_written=argument.memory in written)
        for argument, array in arrays.items()
        if argument.memory in moved and argument.has_data
    } | _on_host(absent_memories(setups[0], None))
    shadows = _on_host(global_shadows(programs, setups[0], residents))
    shadows |= {column: _holding(array, is_written=True) for column, array in given_shadows(arrays).items()}
    state = State(setups[0], memories, Core(), Ledger.empty(), 0, cores, shadows=shadows, tally=setups[0].fresh_tally())

    def resident(side: int, index: int) -> _Resident:
        program, own = programs.each[side], setups[side]
        local = {name: memory for name, memory in local_memories(program, own, 1, None).items() if name in moved}
        core = fresh_registers(program, own, residents)
        # The clocks change in place, so each core needs its own.
        core = core.replace(index=index, clocks=copy.deepcopy(core.clocks), timer=copy.deepcopy(core.timer))
        fresh = State(
            own, _on_host(local), core, state.ledger, 0, cores, shadows=_on_host(local_shadows(program, own, 1))
        )
        return _Resident(start(side, fresh), fresh)

    state = flush(begin_launch(state, programs.each[0]))
    if residents:
        return _run_together(state, Wave.starting(residents, setups[0].fresh_core().request, 0, cores, np), resident)
    # Offsets overflow in the last core, which a vast run may not reach. Only races and times depend on the order.
    is_last_first = bool(setup.vast) and not setup.sanitize and setup.timing is None
    for turn in range(cores if state.active else 0):
        index = (turn - is_last_first) % cores
        state = resident(0, index).take_turn(state, functools.partial(begin_turn, identity=index))
        if state.halted:
            break
    return state


@functools.lru_cache(maxsize=32)
def _codes(kind: Any, programs: Programs, setup: Setup, moved: frozenset[str], *context: Any) -> list[Code]:
    """Recordings depend on which memories hold data and on JAX's x64 mode, and are made by one thread."""
    return list(map(kind, programs.each, _setups(programs, setup, kind.host)))


def interpret(
    programs: Programs,
    setup: Setup,
    cores: int,
    numbers: Sequence[Sequence[Any]],
    arrays: Mapping[Argument, Any],
    moved: Collection[str],
    look: Callable[[int], None],
    kind: Any = Code,
) -> State:
    """`numbers` has a list for each program. `look` is told now and then how many cores have started.

    `kind` is `Code` or a subclass.
    """
    codes = _codes(kind, programs, setup, frozenset(moved), alu.is_paired(float64), threading.get_ident())
    started: list[int] = []

    def start(side: int, state: State) -> Interpreter:
        started.append(side)
        values = codes[side].fresh_values(state.core.index, cores, numbers[side])
        return Interpreter(codes[side], values, lambda: look(len(started)))

    return run_cores(programs, setup, cores, arrays, moved, start, kind.host)


def _run_together(state: State, wave: Wave, resident: Callable[[int, int], _Resident]) -> State:
    under_way: dict[int, _Resident] = {}
    residents = wave.residents

    def prepare(state: State) -> State:
        first = int(wave.first_block) * residents.per_block
        return resume(begin_turn(state, first + turn, first, is_new), wave.knowledge[turn, :, 1:].copy(), turn)

    try:
        while state.active:
            turn = int(wave.turn)
            if is_new := bool(wave.wanting(Intent.BEGIN)[turn]):
                # One of the last wave may still be waiting for a core that an assertion stopped.
                if turn in under_way:
                    under_way[turn].runner.cancel()
                under_way[turn] = resident(residents.side[turn], int(residents.index(int(wave.first_block))[turn]))
            state = under_way[turn].take_turn(state, prepare)
            if state.halted:
                break
            if state.core.request.intent == Intent.END.value:
                del under_way[turn]
            bare = State(state.setup, {}, Core(), state.ledger, cores=state.cores)
            verdict, wave = next_turn(bare, wave, state.core.request)
            state = state.replace(ledger=verdict.ledger, active=bool(verdict.active))
    finally:
        for core in under_way.values():
            core.runner.cancel()
    return state
