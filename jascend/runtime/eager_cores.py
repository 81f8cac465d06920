"""The cores of an eager launch, in the same order as those of a compiled one."""

import contextlib
import threading
from collections.abc import Callable
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from jascend.analysis.reporting import flush
from jascend.asc.functions import JitFunction, run_body
from jascend.asc.staging.places import Places
from jascend.asc.staging.program import contains_barrier
from jascend.asc.staging.snapshot import MISSING, put, slots_of
from jascend.machine.chips import LOCAL_MEMORIES
from jascend.machine.ledger import Ledger
from jascend.machine.memory import Memory
from jascend.machine.registers import Core
from jascend.machine.state import Setup, State
from jascend.runtime.arguments import Arguments
from jascend.runtime.barriers import open_barrier
from jascend.runtime.cores import begin_launch, end_core
from jascend.runtime.eager import Executor, Halted
from jascend.runtime.launch import local_memories
from jascend.runtime.staged import Staged, host_objects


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
        self._executor = Executor(state, staged.plans, self._wait)
        self._executor.owned |= staged.owned
        self._host = host_objects(kernel, arguments)
        self._assigned: list[tuple[Any, Any, Any]] = []
        self._coroutine = _Coroutine(self._run) if contains_barrier(staged.program.body) else None

    @property
    def registers(self) -> Core:
        return self._executor.state.core

    def _wait(self) -> None:
        assert self._coroutine is not None
        self._coroutine.pause()

    def _run(self) -> None:
        executor = self._executor
        with contextlib.suppress(Halted), executor.running():
            run_body(self._kernel, self._arguments.for_kernel(iter(self._arguments.numbers)))
            executor.state = flush(end_core(executor.state, self._program))

    def take_turn(self, shared: State) -> State:
        """Runs to the next barrier or to the end, on the global memory of `shared`."""
        executor, places = self._executor, Places(self._executor, self._host)
        memories = shared.memories | {
            name: own for name, own in executor.state.memories.items() if name in LOCAL_MEMORIES
        }
        executor.state = shared.replace(memories=memories, core=self.registers.replace(awaiting=0))
        for slot in self._assigned:
            put(*slot)
        try:
            self._coroutine.resume() if self._coroutine else self._run()
        finally:
            # What this core has assigned to the attributes of host objects is its own.
            changes = ((seen.owner, key) for seen in self._host for key in seen.changed())
            self._assigned = [(*s, (slots_of(s[0]) or {}).get(s[1], MISSING)) for s in changes if places.is_carried(*s)]
            places.restore(self._host)
        return executor.state

    def cancel(self) -> None:
        self._executor.cancelled = True
        if self._coroutine:
            self._coroutine.release()


def run_eagerly(kernel: JitFunction, arguments: Arguments, staged: Staged, setup: Setup, cores: int) -> State:
    program = staged.program
    memories = {argument.memory: Memory.holding(array, None) for argument, array in arguments.arrays.items()}
    memories |= local_memories(program, setup, 1, None)
    state = fresh = flush(begin_launch(State(setup, memories, Core(), Ledger.empty(), cores=cores), program))
    waiting: dict[int, _Core] = {}
    ready: Any = range(cores if state.active else 0)
    try:
        while len(ready):
            for index in map(int, ready):
                if index not in waiting:
                    own = Core(index, settings=program.registers.settings)
                    waiting[index] = _Core(kernel, arguments, staged, fresh.replace(core=own))
                state = waiting[index].take_turn(state)
                if state.halted:
                    return state
                if not state.core.awaiting:
                    del waiting[index]
            if not waiting:
                break
            registers = [waiting[index].registers if index in waiting else Core() for index in range(cores)]
            columns = ([getattr(core, name) for core in registers] for name in ("awaiting", "barrier"))
            state, released = open_barrier(state, *(jnp.array(column, np.int32) for column in columns))
            ready = np.flatnonzero(released)
    finally:
        for core in waiting.values():
            core.cancel()
    return state
