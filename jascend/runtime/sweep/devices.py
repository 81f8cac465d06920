"""Running a chunk of rows on the devices of this process."""

import functools
import os
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax
from numpy.typing import NDArray

from jascend.diagnostics.findings import first_cause
from jascend.engine import compiling, stop_flag
from jascend.runtime.sweep.comparison import Target, compare
from jascend.runtime.sweep.recording import Computation, Outcome, Recording
from jascend.support.arrays import bounded_jit
from jascend.support.records import flatten

VERDICT = np.dtype(
    {
        "names": ["ok", "matches", "max_error", "cycles", "time_us", "busiest_pipe", "key", "is_settled"],
        "formats": ["i4", "i4", "f4", "f4", "f4", "i4", "i4", "i4"],
    }
)
"""A row's verdict leaves its device as eight words. `key` is that of its first cause of trouble."""
MOST_ROWS = 4096
"""For one device in one chunk. The buffers always have this size, so a short chunk needs no compilation of its own."""
_AXIS = "rows"
_LOCAL_BYTES, _REGISTER_BYTES, _COPIES = 32 << 20, 1 << 17, 16
_BYTES_FOR_THREADS = 4 << 30
Judge = Callable[[Outcome, dict[str, Target]], jax.Array]


def _row_bytes(recording: Recording) -> int:
    """A row may hold the local memories of a whole chip, and several shadows of each array. A hopeful one has none."""
    if recording.is_hopeful:
        outputs = [] if recording.outputs_at else jax.tree.leaves(recording.outputs)
        return _REGISTER_BYTES + 2 * sum(own.size * own.dtype.itemsize for own in outputs)
    arrays = jax.tree.leaves((recording.arrays, recording.outputs))
    return _LOCAL_BYTES + _COPIES * sum(array.size * array.dtype.itemsize for array in arrays)


def default_batch_size(device: Any, recording: Recording, rows: int) -> int:
    """One row at a time on a CPU. Elsewhere a power of two that should fit in half of the device's memory."""
    if device.platform == "cpu":
        return 1
    room = (device.memory_stats() or {}).get("bytes_limit", 0) // 2
    return 1 << max(min(room // _row_bytes(recording), MOST_ROWS, 2 * rows - 1).bit_length() - 1, 0)


def _thread_count(devices: Sequence[Any], batch_bytes: int) -> int:
    """A launch keeps one core busy, so a CPU that is one device takes several calls at once."""
    if len(devices) > 1 or devices[0].platform != "cpu" or len(jax.local_devices(backend="cpu")) > 1:
        return 1
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return max(min(cores, _BYTES_FOR_THREADS // batch_bytes), 1)


def _compared(outputs: dict[str, Any], targets: dict[str, Target]) -> tuple[jax.Array, jax.Array]:
    matches, max_error = jnp.array(True), jnp.float32(np.nan)
    for name, target in targets.items():
        is_close, error = compare(outputs[name], target)
        matches, max_error = matches & is_close, jnp.fmax(max_error, error)
    return matches, max_error


@bounded_jit(32, static_argnums=0)
def _compared_at(outputs_at: Any, shared: Any, spans: Any) -> tuple[jax.Array, jax.Array]:
    return _compared(outputs_at(shared[0], [spans]), shared[1])


def verdict(outcome: Outcome, targets: dict[str, Target]) -> jax.Array:
    matches, max_error = _compared(outcome.outputs, targets)
    times = outcome.cycles, outcome.time_us, outcome.busiest_pipe
    values = outcome.ok, matches, max_error, *times, first_cause(outcome.keys), outcome.is_settled
    fields = zip(values, VERDICT.descr, strict=True)
    return jnp.stack([jnp.asarray(value, dtype).view(np.int32) for value, (_, dtype) in fields])


def _verdict_and_spans(outcome: Outcome, targets: dict[str, Target]) -> jax.Array:
    """It needs no data. The outputs are compared later, once for all rows with these spans."""
    return jnp.concatenate([verdict(outcome, {}), outcome.spans.ravel()])


def steps_as_key(outcome: Outcome, targets: dict[str, Target]) -> jax.Array:
    """A verdict of which only the `key` counts. It needs no data, no sanitizer and no cycle model."""
    return jnp.broadcast_to(outcome.steps, len(VERDICT.descr))


class Worker:
    """One combination of static parameters, with its arrays on every device."""

    def __init__(
        self,
        recording: Recording,
        targets: dict[str, Target],
        columns: Sequence[NDArray[Any]],
        devices: Sequence[Any],
        batch: int,
        judge: Judge = verdict,
    ) -> None:
        self._outputs_at = recording.outputs_at if targets else None
        self._compared: dict[tuple[int, ...], tuple[float, ...]] = {}
        judge = judge if self._outputs_at is None else _verdict_and_spans
        mesh = jax.sharding.Mesh(np.array(devices), (_AXIS,))
        self._columns, self._own = columns, jax.NamedSharding(mesh, jax.P(_AXIS))
        self._shared = jax.device_put((recording.arrays, targets), jax.NamedSharding(mesh, jax.P()))
        self._shape = len(devices), MOST_ROWS // batch, batch
        self.threads = _thread_count(devices, batch * _row_bytes(recording))
        self._pool = ThreadPoolExecutor(self.threads)
        leaves, tree = flatten((self._shared, *self._dealt(np.zeros((0, batch), np.intp))))
        types = (jax.ShapeDtypeStruct(x.shape, x.dtype, sharding=x.sharding, weak_type=x.weak_type) for x in leaves)
        self._run = _compiled(recording.computation, judge, mesh, batch, tree, tuple(types)).result()

    def close(self) -> None:
        """Its threads end as soon as their calls do."""
        self._pool.shutdown(wait=False)

    def _dealt(self, rows: NDArray[np.intp]) -> tuple[Any, list[Any]]:
        """How many lines each device takes, and their parameters. The devices take the lines in turn."""
        step, device = np.divmod(np.arange(len(rows)), self._shape[0])
        buffers = [np.zeros(self._shape, jax.dtypes.canonicalize_dtype(column.dtype)) for column in self._columns]
        for buffer, column in zip(buffers, self._columns, strict=True):
            buffer[device, step] = column[rows]
        return jax.device_put((np.bincount(device, minlength=self._shape[0]).astype(np.int32), buffers), self._own)

    def verdicts(self, rows: NDArray[np.intp]) -> NDArray[Any]:
        """`rows` has a batch of row numbers on each line."""
        shares = np.array_split(rows, max(min(self.threads, len(rows)), 1))
        # JAX's settings belong to a thread, so the others get only what is compiled and on the device.
        calls = [functools.partial(self._run, self._shared, *self._dealt(share)) for share in shares]
        # XLA may run a call in the thread that makes it, and this one must stay free to take Ctrl-C.
        with stop_flag.raised_on_interrupt() as flag:
            results = list(self._pool.map(lambda call: call(flag).block_until_ready(), calls))
        lines = [
            np.asarray(words).swapaxes(0, 1).reshape(-1, *words.shape[2:])[: len(share)]
            for words, share in zip(results, shares, strict=True)
        ]
        words, spans = np.split(np.concatenate(lines).reshape(rows.size, -1), [len(VERDICT.descr)], axis=1)
        verdicts = words.copy().view(VERDICT).ravel()
        if self._outputs_at is not None:
            self._compare(verdicts, spans)
        return verdicts.reshape(rows.shape)

    def _compare(self, verdicts: NDArray[Any], spans: NDArray[np.int32]) -> None:
        settled = np.flatnonzero(verdicts["is_settled"])
        each = list(map(tuple, spans[settled].tolist()))
        for own in set(each).difference(self._compared):
            compared = _compared_at(self._outputs_at, self._shared, np.array(own, np.int32))
            self._compared[own] = tuple(map(float, compared))
        found = np.array([self._compared[own] for own in each], np.float32).reshape(-1, 2)
        verdicts["matches"][settled], verdicts["max_error"][settled] = found.T


@functools.lru_cache(maxsize=64)
def _compiled(
    computation: Computation, judge: Judge, mesh: jax.sharding.Mesh, batch: int, tree: Any, types: tuple[Any, ...]
) -> Future[jax.stages.Compiled]:
    def on_one_device(shared: Any, steps: jax.Array, columns: list[jax.Array], flag: jax.Array) -> jax.Array:
        arrays, targets = shared
        on_cpu = mesh.devices.flat[0].platform == "cpu"

        def one_row(parameters: list[jax.Array]) -> jax.Array:
            return judge(computation(arrays, parameters, flag if on_cpu else None), targets)

        def one_batch(step: jax.Array, words: jax.Array) -> jax.Array:
            if batch == 1:
                return words.at[0, step, 0].set(one_row([column[0, step, 0] for column in columns]))
            return words.at[0, step].set(jax.vmap(one_row, axis_size=batch)([column[0, step] for column in columns]))

        spans = computation.outcome_shape.unflatten(computation.jaxpr.outvars).spans
        width = len(VERDICT.descr) + (spans.aval.size if judge is _verdict_and_spans else 0)
        blank = jnp.zeros((1, MOST_ROWS // batch, batch, width), np.int32)
        return lax.fori_loop(np.int32(0), steps[0], one_batch, blank)

    # The computation was traced outside the mesh, so its types do not say what varies.
    shared, own = jax.P(), jax.P(_AXIS)
    sharded = jax.shard_map(
        on_one_device, mesh=mesh, in_specs=(shared, own, own, shared), out_specs=own, check_vma=False
    )
    flag = stop_flag.TYPE.update(sharding=jax.NamedSharding(mesh, shared))
    return compiling.start(jax.jit(sharded).lower(*tree.unflatten(types), flag))
