"""Compiling in another thread, so that the wait gives way to Ctrl-C. XLA cannot stop, so it finishes unattended."""

import atexit
import sys
import threading
from concurrent.futures import Future

import jax

_NAME = "jascend compiles"
_CAN_BE_LEFT = jax.__version_info__ >= (0, 12)
"""On JAX 0.10, a thread that is still compiling aborts the process as Python shuts down."""


def start(lowered: jax.stages.Lowered) -> Future[jax.stages.Compiled]:
    compiled: Future[jax.stages.Compiled] = Future()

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
    is_interrupted = isinstance(getattr(sys, "last_value", None), KeyboardInterrupt) and not hasattr(sys, "ps1")
    if is_interrupted and _CAN_BE_LEFT:
        return
    for thread in threading.enumerate():
        if thread.name == _NAME:
            thread.join()
