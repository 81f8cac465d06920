"""`sweep`: checks everything first, and then works through the rows in chunks."""

import contextlib
import itertools
import logging
import time
import zlib
from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import jax
import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from jascend.runtime.run import Run
from jascend.runtime.sweep import host_rows
from jascend.runtime.sweep.attempts import attempts_of
from jascend.runtime.sweep.comparison import Expectation, Target, Tolerance
from jascend.runtime.sweep.devices import MOST_ROWS, VERDICT, Worker, default_batch_size, steps_as_key
from jascend.runtime.sweep.grid import Grid, read_grid
from jascend.runtime.sweep.hosts import Hosts
from jascend.runtime.sweep.recording import Recording, record
from jascend.runtime.sweep.table import SweepTable
from jascend.runtime.tracebacks import entry_point
from jascend.support.errors import ContractError

_CHUNK_SECONDS, _GROWTH = 0.25, 16
_QUIET_SECONDS = 2.0
_COUNTED_AT_ONCE = 256
_GOLDEN_RATIO = (1 + 5**0.5) / 2
Chunks = Generator[tuple[NDArray[np.intp], NDArray[Any]], None, None]
"""The numbers of the rows that each has finished, and their verdicts. An empty one follows a compilation."""


class _Group(NamedTuple):
    """The rows that share a compilation."""

    rows: NDArray[np.intp]
    recording: Recording
    targets: dict[str, Target]
    batch_size: int | None


@entry_point
def sweep(
    fn: Callable[..., Run],
    grid: Mapping[str, Iterable[Any]] | Iterable[Mapping[str, Any]],
    *,
    expect: Mapping[str, Any] | None = None,
    static: str | Iterable[str] = (),
    rtol: Tolerance = None,
    atol: Tolerance = None,
    batch_size: int | None = None,
    devices: Sequence[Any] | None = None,
    progress: bool = True,
) -> SweepTable:
    """Calls `fn(**params)` for each row of a grid, and keeps a verdict on each. Ctrl-C returns the finished rows.

    The rows start on the host, until compiling is sure to pay. `batch_size` or `devices` compiles all.
    Under `jax.distributed` every process makes the same call, runs its share and gets the whole table.

    Args:
        fn: Returns the `Run` of an emulated kernel.
        grid: A dict of value lists, which stands for their product, or a list of dicts.
        expect: What outputs should be, by name.
        static: The parameters that `fn` gets as they are, at one compilation for each combination. Others are traced.
        rtol: An element matches within `atol + rtol * abs(expected)`. A number, or a dict by output's name.
        atol: Likewise. Both default by the output's dtype.
        batch_size: How many rows a device takes in one `vmap`. By default one on a CPU, and what fits on a GPU.
        devices: Those of this process that share the rows; all by default.
        progress: Whether work that goes on for seconds after the first compilation shows a bar.
    """
    hosts = Hosts()
    with hosts.together():
        if not callable(fn):
            raise ContractError(f"fn is a {type(fn).__name__}. Pass a function of the parameters that returns a Run.")
        rows, expectation = read_grid(grid, static, fn), Expectation(expect, rtol, atol)
        is_free = hosts.count == 1 and devices is None and batch_size is None
        devices, batch_size = _local_devices(devices), _batch_size(batch_size)
        verdicts, finished = np.zeros(len(rows), VERDICT), np.zeros(len(rows), bool)
        with contextlib.suppress(KeyboardInterrupt) if hosts.count == 1 else contextlib.nullcontext():
            groups = [_group(fn, rows, own, expectation, batch_size) for own in rows.groups()]
            chunks = _chunks(rows, groups, devices, hosts, is_free)
            with contextlib.closing(_with_bar(chunks, len(rows)) if progress and not hosts.index else chunks) as chunks:
                for numbers, found in chunks:
                    verdicts[numbers] = found
                    finished[numbers] = True
    if not finished.all():
        logging.getLogger("jascend").warning(
            "The sweep was interrupted after %d of %d rows.", finished.sum(), len(rows)
        )
    return SweepTable(fn, rows, np.flatnonzero(finished), verdicts[finished])


def _local_devices(devices: Sequence[Any] | None) -> list[Any]:
    if devices is None:
        return jax.local_devices()
    given = list(devices) if np.iterable(devices) else []
    are_local = all(isinstance(each, jax.Device) and each.process_index == jax.process_index() for each in given)
    if not given or not are_local or len(set(given)) < len(given):
        raise ContractError(f"devices must be a list of this process's devices, each once, not {devices!r}.")
    return given


def _batch_size(given: Any) -> int | None:
    if given is not None and not (isinstance(given, int | np.integer) and 1 <= given <= MOST_ROWS):
        raise ContractError(f"batch_size must be an int from 1 to {MOST_ROWS}, not {given!r}.")
    return None if given is None else int(given)


def _group(
    fn: Callable[..., Run], grid: Grid, rows: NDArray[np.intp], expectation: Expectation, batch_size: int | None
) -> _Group:
    first = grid.row(int(rows[0]))
    recording = record(fn, {name: first[name] for name in grid.static}, {name: first[name] for name in grid.traced})
    return _Group(rows, recording, expectation.targets(recording.outputs), batch_size)


def _chunks(grid: Grid, groups: list[_Group], devices: list[Any], hosts: Hosts, is_free: bool) -> Chunks:
    """Unless it `is_free`, the caller has said how compiled code is to share the rows."""
    columns = list(grid.traced.values())
    plan = [np.array([len(devices)]), grid.combination, *columns]
    if hosts.agree(zlib.crc32(b"".join(array.tobytes() for array in plan))).is_interrupted:
        return
    for group in groups:
        rows = group.rows
        for recording in attempts_of(group.recording):
            # The host needs no hope. It starts again on what is left, which would take a compilation of its own.
            on_host = group.recording if recording.is_hopeful else recording
            left = yield from host_rows.start(on_host, group.targets, columns, _batches(rows, 1), is_free)
            if not left.size:
                break
            rows = yield from _compiled(
                group._replace(rows=np.sort(left), recording=recording), columns, devices, hosts
            )
            if rows is None:
                return
            if not rows.size:
                break


def _compiled(
    group: _Group, columns: list[NDArray[Any]], devices: list[Any], hosts: Hosts
) -> Generator[tuple[NDArray[np.intp], NDArray[Any]], None, Any]:
    """Returns the rows that it has left unsettled, or None after an interrupt."""
    recording, each = group.recording, -(-group.rows.size // len(devices))
    meeting = hosts.meet(group.batch_size or default_batch_size(devices[0], recording, each))
    batch_size = min(meeting.figures)
    worker = Worker(recording, group.targets, columns, devices, batch_size)
    rows = _by_size(group, columns) if 1 < batch_size < group.rows.size and not recording.is_hopeful else group.rows
    yield rows[:0], np.zeros(0, VERDICT)
    waiting, steps, unsettled = _batches(rows, batch_size), 1, [rows[:0]]
    with contextlib.closing(worker):
        while waiting.size and not meeting.is_interrupted:
            chunk, waiting = np.split(waiting, [steps * len(devices) * hosts.count])
            shares = [chunk[index :: hosts.count] for index in range(hosts.count)]
            start = time.perf_counter()
            own = worker.verdicts(shares[hosts.index])
            affordable = int(steps * _CHUNK_SECONDS / (time.perf_counter() - start))
            wanted = max(min(affordable, _GROWTH * steps), worker.threads)
            meeting = hosts.meet(min(wanted, MOST_ROWS // batch_size), own)
            steps = min(meeting.figures)
            numbers, first = np.unique(np.concatenate(shares), return_index=True)
            verdicts = np.concatenate(meeting.verdicts)[first]
            is_settled = verdicts["is_settled"] != 0
            unsettled.append(numbers[~is_settled])
            yield numbers[is_settled], verdicts[is_settled]
    return None if meeting.is_interrupted else np.sort(np.concatenate(unsettled))


def _by_size(group: _Group, columns: list[NDArray[Any]]) -> NDArray[np.intp]:
    """A batch takes as long as its longest row. The CPU counts each row's steps, which needs only its scalars."""
    try:
        cpu = jax.local_devices(backend="cpu")[:1]
    except RuntimeError:
        return group.rows
    parts = np.array_split(group.rows, -(-group.rows.size // _COUNTED_AT_ONCE))
    with contextlib.closing(Worker(group.recording, {}, columns, cpu, 1, steps_as_key)) as counter:
        steps = np.concatenate([counter.verdicts(part[:, None])["key"].ravel() for part in parts])
    return group.rows[np.argsort(steps, kind="stable")]


def _batches(rows: NDArray[np.intp], size: int) -> NDArray[np.intp]:
    """Neighbours share a batch. The last one is filled up with its last row.

    The batches are scattered, so that each chunk is a fair sample of the grid and its time foretells the next one's.
    """
    batches = np.pad(rows, (0, -rows.size % size), mode="edge").reshape(-1, size)
    return batches[np.argsort(np.arange(len(batches)) * _GOLDEN_RATIO % 1)]


def _with_bar(chunks: Chunks, total: int) -> Chunks:
    """Its clock leaves out compilations, and the first chunk, which may have some in it."""
    for first in itertools.islice(chunks, 1):
        yield first
        with tqdm(desc="sweep", total=total, initial=first[0].size, unit="row", delay=_QUIET_SECONDS) as bar:
            for chunk in chunks:
                yield chunk
                if chunk[0].size:
                    bar.update(chunk[0].size)
                else:
                    bar.unpause()
