"""The cores of an eager launch, in the same order as those of a compiled one."""

import contextlib
import functools
import threading
from collections.abc import Callable
from typing import Any

import jax
import numpy as np

from jascend.backend.initial_state import fresh_registers, global_shadows, local_memories, local_shadows
from jascend.backend.scheduler import Wave, next_turn
from jascend.backend.xla.cores import begin_launch, end_core
from jascend.diagnostics.ledger import Ledger
from jascend.frontend.python.functions import JitFunction
from jascend.frontend.python.staging.places import Places
from jascend.frontend.python.staging.snapshot import MISSING, put, slots_of
from jascend.ir.program import contains_barrier
from jascend.isa.cross_core_sync import resume
from jascend.isa.sync_effects import begin_turn
from jascend.machine.memory import Memory
from jascend.machine.registers import Core, Intent
from jascend.machine.reporting import flush
from jascend.machine.state import Setup, State
from jascend.runtime.arguments import Arguments
from jascend.runtime.eager import Executor, Halted
from jascend.runtime.staged import Staged, Staging, borrowing_host_objects, host_objects, run_source
from jascend.target.chips import LOCAL_MEMORIES
from jascend.timing.pipelines import pause


class _Coroutine:
    """A function that can pause anywhere in its stack. It has a thread, but never runs beside its caller."""

    def __init__(self, function: Callable[[], None]) -> None:
        self._go, self._stopped = threading.Semaphore(0), threading.Semaphore(0)
        self._error: BaseException | None = None
        # JAX's context managers hold for one thread only.
        x64 = jax.enable_x64(jax.dtypes.canonicalize_dtype(np.int64) == np.int64)
        threading.Thread(target=self._run, args=(function, x64), daemon=True).start()

    def _run(self, function: Callable[[], None], x64: Any) -> None:
        self._go.acquire()
        try:
            with x64:
                function()
        except BaseException as error:
            self._error = error
        self._stopped.release()

    def pause(self) -> None:
        self._stopped.release()
        self._go.acquire()

    def resume(self) -> None:
        self._go.release()
        self._stopped.acquire()
        if self._error is not None:
            raise self._error

    def release(self) -> None:
        """Lets it run on to its end without waiting for that."""
        self._go.release()


class _Core:
    def __init__(self, kernel: JitFunction, arguments: Arguments, staged: Staged, state: State) -> None:
        self._kernel, self._arguments, self._program = kernel, arguments, staged.program
        self._executor = Executor(state, staged, self._wait)
        self._host = host_objects(kernel, arguments)
        self._assigned: list[tuple[Any, Any, Any]] = []
        self._coroutine = _Coroutine(self._run) if contains_barrier(staged.program.body) else None

    def _wait(self) -> None:
        assert self._coroutine is not None
        self._coroutine.pause()

    def _run(self) -> None:
        executor = self._executor
        with contextlib.suppress(Halted), executor.running():
            executor.execute(lambda: run_source(self._kernel, self._arguments, self._arguments.numbers))
            executor.state = flush(end_core(executor.state, self._program))

    def take_turn(self, shared: State, prepare: Callable[[State], State]) -> State:
        with borrowing_host_objects():
            return self._take_turn(shared, prepare)

    def _take_turn(self, shared: State, prepare: Callable[[State], State]) -> State:
        """Runs to the next request or to the end, on the global memory of `shared`."""
        executor, places, own = self._executor, Places(self._executor, self._host), self._executor.state
        memories = shared.memories | {name: memory for name, memory in own.memories.items() if name in LOCAL_MEMORIES}
        shadows = shared.shadows | {column: shadow for column, shadow in own.shadows.items() if column.is_local}
        executor.state = prepare(shared.replace(setup=own.setup, memories=memories, shadows=shadows, core=own.core))
        for slot in self._assigned:
            put(*slot)
        try:
            self._coroutine.resume() if self._coroutine else self._run()
        finally:
            # What this core has assigned to the attributes of host objects is its own.
            changes = ((seen.owner, key) for seen in self._host for key in seen.changed())
            self._assigned = [(*s, (slots_of(s[0]) or {}).get(s[1], MISSING)) for s in changes if places.is_carried(*s)]
            places.restore(self._host)
        executor.state = pause(executor.state)
        return executor.state

    def cancel(self) -> None:
        self._executor.cancelled = True
        if self._coroutine:
            self._coroutine.release()


def run_eagerly(kernel: JitFunction, arguments: Arguments, staging: Staging, setup: Setup, cores: int) -> State:
    programs, setups, residents = staging.programs, staging.programs.setups(setup), staging.programs.residents(setup)
    memories = {argument.memory: Memory.holding(array, None) for argument, array in arguments.arrays.items()}
    state = State(
        setups[0],
        memories,
        Core(),
        Ledger.empty(),
        cores=cores,
        shadows=global_shadows(programs, setups[0], residents),
        tally=setups[0].fresh_tally(),
    )
    state, fresh = flush(begin_launch(state, programs.each[0])), []
    for program, own in zip(programs.each, setups, strict=True):
        registers, shadows = fresh_registers(program, own, residents).replace(queues={}), local_shadows(program, own, 1)
        fresh.append(
            State(own, local_memories(program, own, 1, None), registers, state.ledger, cores=cores, shadows=shadows)
        )

    def start(side: int, index: int) -> _Core:
        return _Core(
            kernel, arguments, staging.sides[side], fresh[side].replace(core=fresh[side].core.replace(index=index))
        )

    if residents:
        return _run_together(state, Wave.starting(residents, fresh[0].core.request, 0, cores), start)
    for index in range(cores if state.active else 0):
        state = start(0, index).take_turn(state, functools.partial(begin_turn, identity=index))
        if state.halted:
            break
    return state


def _run_together(state: State, wave: Wave, start: Callable[[int, int], _Core]) -> State:
    under_way: dict[int, _Core] = {}
    # What decides nothing here is left out, so that more launches share the compiled scheduler.
    setup = Setup(state.setup.chip, (), ignored=state.setup.ignored, silenced=state.setup.silenced)
    residents, bare = wave.residents, State(setup, {}, Core(), state.ledger, cores=state.cores)

    def prepare(state: State) -> State:
        first = int(wave.first_block) * residents.per_block
        return resume(begin_turn(state, first + turn, first, is_new), np.asarray(wave.knowledge)[turn, :, 1:], turn)

    try:
        while state.active:
            turn = int(wave.turn)
            if is_new := bool(wave.wanting(Intent.BEGIN)[turn]):
                # One of the last wave may still be waiting for a core that an assertion stopped.
                if turn in under_way:
                    under_way[turn].cancel()
                under_way[turn] = start(residents.side[turn], int(residents.index(int(wave.first_block))[turn]))
            state = under_way[turn].take_turn(state, prepare)
            if state.halted:
                break
            if state.core.request.intent == Intent.END.value:
                del under_way[turn]
            verdict, wave = next_turn(bare.replace(ledger=state.ledger), wave, state.core.request)
            state = state.replace(ledger=verdict.ledger, active=bool(verdict.active))
    finally:
        for core in under_way.values():
            core.cancel()
    return state
