"""The processes of `jax.distributed`, which meet after each chunk to share their verdicts and to agree on going on."""

import contextlib
import enum
import signal
import threading
from collections.abc import Iterator
from typing import Any, NamedTuple

import jax
import numpy as np
from jax.experimental import multihost_utils
from numpy.typing import NDArray

from jascend.runtime.sweep.devices import MOST_ROWS, VERDICT
from jascend.support.errors import ContractError


class _Status(enum.IntEnum):
    WORKING, INTERRUPTED, FAILED = range(3)


class Meeting(NamedTuple):
    verdicts: list[NDArray[Any]]
    """Those of each process."""
    figures: list[int]
    """A number from each process."""
    is_interrupted: bool


class Hosts:
    """With one process, a meeting only hands back what it is given."""

    def __init__(self) -> None:
        self.count, self.index = jax.process_count(), jax.process_index()
        self._status, self._is_expected = _Status.WORKING, self.count > 1

    def meet(self, figure: int, verdicts: NDArray[Any] | None = None) -> Meeting:
        verdicts = np.zeros(0, VERDICT) if verdicts is None else verdicts.ravel()
        if self.count == 1:
            return Meeting([verdicts], [figure], False)
        # Every message has one size, so a process that fails can join whichever meeting the others come to next.
        room = np.zeros(jax.local_device_count() * MOST_ROWS, VERDICT)
        room[: verdicts.size] = verdicts
        message = np.concatenate([np.array([self._status, figure, verdicts.size], np.int32), room.view(np.int32)])
        self._is_expected = False
        messages = np.asarray(multihost_utils.process_allgather(message))
        statuses, figures, sizes = messages[:, :3].T.tolist()
        if _Status.FAILED in statuses and self._status != _Status.FAILED:
            raise RuntimeError(f"The sweep failed in process {statuses.index(_Status.FAILED)}. Its output says why.")
        self._is_expected = not any(statuses)
        gathered = [words[3:].view(VERDICT)[:size] for words, size in zip(messages, sizes, strict=True)]
        return Meeting(gathered, figures, any(statuses))

    def agree(self, checksum: int) -> Meeting:
        meeting = self.meet(checksum >> 1)
        if len(set(meeting.figures)) > 1:
            self._is_expected = False
            raise ContractError("The processes differ in their grids or their numbers of devices. Give all the same.")
        return meeting

    @contextlib.contextmanager
    def together(self) -> Iterator[None]:
        """Whatever stops this process in here stops the others too, at their next meeting."""
        try:
            with self._deferring_interrupts():
                yield
        except BaseException:
            if self._is_expected:
                self._status = _Status.FAILED
                self.meet(0)
            raise

    @contextlib.contextmanager
    def _deferring_interrupts(self) -> Iterator[None]:
        def note(*_: Any) -> None:
            self._status = _Status.INTERRUPTED
            signal.signal(signal.SIGINT, signal.default_int_handler)

        is_ours = signal.getsignal(signal.SIGINT) is signal.default_int_handler
        if self.count == 1 or not is_ours or threading.current_thread() is not threading.main_thread():
            yield
            return
        signal.signal(signal.SIGINT, note)
        try:
            yield
        finally:
            signal.signal(signal.SIGINT, signal.default_int_handler)
