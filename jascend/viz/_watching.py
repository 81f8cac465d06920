"""Looking on while one core of a kernel runs eagerly."""

import contextlib
import dataclasses
from collections.abc import Callable, Sequence
from typing import Any

from jascend.isa import cross_core_sync
from jascend.machine.access import Job
from jascend.machine.state import State
from jascend.runtime.emulate import Launcher
from jascend.runtime.run import is_traced

_WAITS = frozenset(wait.__name__ for wait in (cross_core_sync.sync_all, cross_core_sync.cross_core_wait_flag))


class Enough(BaseException):
    """Ends the run early."""


def watch(emulated: Callable[..., Any], args: Sequence[Any], core: int, look: Callable[[State, Job], None]) -> None:
    """Shows `look` each job of the cores with this index, of either kind, until it raises `Enough`."""
    launcher = getattr(emulated, "_launcher", None)
    if not isinstance(launcher, Launcher):
        raise TypeError("Pass the function that jascend.emulate(kernel, ...) returns, and then its arguments.")
    if is_traced((args, launcher.cores)):
        raise TypeError("A picture needs concrete arguments. Draw it outside jit, vmap and grad.")

    def spectator(state: State, job: Job) -> None:
        index = int(state.core.index)
        if index == core:
            look(state, job)
        elif index // state.setup.per_block > core and _WAITS.isdisjoint(state.setup.calls or ()):
            # Blocks that never wait for each other run in order, so those of this core have ended.
            raise Enough

    bare = dataclasses.replace(launcher, sanitize=False, timing=None, events=0, on_error="ignore")
    with contextlib.suppress(Enough):
        dataclasses.replace(bare, eager=True, spectator=spectator)(args, {})
