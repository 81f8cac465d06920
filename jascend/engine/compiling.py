"""Compiling in another thread, so that the wait gives way to Ctrl-C. XLA cannot stop, so it finishes unattended."""

import atexit
import sys
import threading
from concurrent.futures import Future

import jax

_NAME = "jascend compiles"
NEEDS_A_THREAD = jax.__version_info__ >= (0, 11)
"""JAX 0.10 has a wait of its own that gives way, and aborts the process if another thread is in it at the exit."""


def start(lowered: jax.stages.Lowered) -> Future[jax.stages.Compiled]:
    compiled: Future[jax.stages.Compiled] = Future()
    if not NEEDS_A_THREAD:
        compiled.set_result(lowered.compile())
        return compiled

    def work() -> None:
        try:
            compiled.set_result(lowered.compile())
        except Exception as error:
            compiled.set_exception(error)

    threading.Thread(target=work, name=_NAME, daemon=True).start()
    return compiled


@atexit.register
def _let_them_finish() -> None:
    """A normal exit would destroy XLA under a running compilation. A script that Ctrl-C ends dies of the signal."""
    if isinstance(getattr(sys, "last_value", None), KeyboardInterrupt) and not hasattr(sys, "ps1"):
        return
    for thread in threading.enumerate():
        if thread.name == _NAME:
            thread.join()
