"""The cores of an eager launch, each of which runs the kernel's source."""

import contextlib
import dataclasses
import threading
from collections.abc import Callable
from typing import Any

import jax
import numpy as np

from jascend.backend.host.calls import Halted
from jascend.backend.host.core import settled
from jascend.backend.host.launch import interpret, run_cores
from jascend.backend.lifecycle import end_core
from jascend.frontend.cpp.kernels import CppKernel
from jascend.frontend.python.functions import JitFunction
from jascend.frontend.python.staging.places import Places
from jascend.frontend.python.staging.snapshot import MISSING, put, slots_of
from jascend.ir.program import contains_barrier
from jascend.machine.reporting import flush
from jascend.machine.state import Setup, State
from jascend.runtime.arguments import Arguments
from jascend.runtime.eager import Executor
from jascend.runtime.staged import Staged, Staging, borrowing_host_objects, host_objects, run_source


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
            with x64, np.errstate(all="ignore"):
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
        self._has_begun = False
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

    def run(self, state: State) -> State:
        with borrowing_host_objects():
            return self._take_turn(state)

    def _take_turn(self, state: State) -> State:
        executor, places = self._executor, Places(self._executor, self._host)
        # The source makes queues of its own, which are not those that it made while it was staged.
        executor.state = state if self._has_begun else state.replace(core=state.core.replace(queues={}))
        self._has_begun = True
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


def run_eagerly(kernel: JitFunction, arguments: Arguments, staging: Staging, setup: Setup, cores: int) -> State:
    if isinstance(kernel, CppKernel):
        # It has no source that Python could run, so its program prints.
        setup, numbers = (
            dataclasses.replace(setup, prints=True),
            [list(map(settled, own)) for own in staging.numbers(arguments)],
        )
        return interpret(staging.programs, setup, int(cores), numbers, arguments.arrays, setup.sizes, lambda _: None)

    def start(side: int, state: State) -> _Core:
        return _Core(kernel, arguments, staging.sides[side], state)

    return run_cores(staging.programs, setup, cores, arguments.arrays, setup.sizes, start)
