"""Running a chunk of rows on the devices of this process."""

import functools
from collections.abc import Callable, Sequence
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax
from numpy.typing import NDArray

from jascend.runtime.sweep.comparison import Target, compare
from jascend.runtime.sweep.recording import Computation, Outcome, Recording

VERDICT = np.dtype(
    [("ok", "i4"), ("matches", "i4"), ("max_error", "f4"), ("cycles", "f4"), ("time_us", "f4"), ("key", "i4")]
)
"""A row's verdict leaves its device as six words. `key` is that of its first error, or else of its first warning."""
MOST_ROWS = 4096
"""For one device in one chunk. The buffers always have this size, so a short chunk needs no compilation of its own."""
_AXIS = "rows"
_LARGEST_BATCH, _LOCAL_BYTES, _COPIES = 1024, 32 << 20, 16


def default_batch_size(device: Any, recording: Recording, rows: int) -> int:
    """One row at a time on a CPU. Elsewhere a power of two that should fit in half of the device's memory."""
    if device.platform == "cpu":
        return 1
    # A row may hold the local memories of a whole chip, and each array several times over as the sanitizer's shadows.
    arrays = jax.tree.leaves((recording.arrays, recording.outputs))
    row_bytes = _LOCAL_BYTES + _COPIES * sum(array.size * array.dtype.itemsize for array in arrays)
    room = (device.memory_stats() or {}).get("bytes_limit", 0) // 2
    return 1 << max(min(room // row_bytes, _LARGEST_BATCH, 2 * rows - 1).bit_length() - 1, 0)


class Worker:
    """One combination of static parameters, with its arrays on every device."""

    def __init__(self, recording: Recording, targets: dict[str, Target], devices: Sequence[Any], batch: int) -> None:
        mesh = jax.sharding.Mesh(np.array(devices), (_AXIS,))
        self._run = _compiled(recording.computation, mesh, batch)
        self._shared = jax.device_put((recording.arrays, targets), jax.NamedSharding(mesh, jax.P()))
        self._shape = len(devices), MOST_ROWS // batch, batch

    def verdicts(self, columns: Sequence[NDArray[Any]], rows: NDArray[np.intp]) -> NDArray[Any]:
        """`rows` has a batch of row numbers on each line. The devices take the lines in turn."""
        devices, _, batch = self._shape
        step, device = np.divmod(np.arange(len(rows)), devices)

        def dealt(column: NDArray[Any]) -> NDArray[Any]:
            buffer = np.zeros(self._shape, jax.dtypes.canonicalize_dtype(column.dtype))
            buffer[device, step] = column[rows]
            return buffer

        steps = np.bincount(device, minlength=devices).astype(np.int32)
        # Unlike a conversion to NumPy, this wait gives way to Ctrl-C.
        words = self._run(self._shared, steps, list(map(dealt, columns))).block_until_ready()
        return np.asarray(words)[device, step].view(VERDICT).reshape(len(rows), batch)


@functools.lru_cache(maxsize=256)
def _compiled(computation: Computation, mesh: jax.sharding.Mesh, batch: int) -> Callable[..., jax.Array]:
    def on_one_device(shared: Any, steps: jax.Array, columns: list[jax.Array]) -> jax.Array:
        arrays, targets = shared

        def one_row(parameters: list[jax.Array]) -> jax.Array:
            return _verdict(computation(arrays, parameters), targets)

        def one_batch(step: jax.Array, words: jax.Array) -> jax.Array:
            if batch == 1:
                return words.at[0, step, 0].set(one_row([column[0, step, 0] for column in columns]))
            return words.at[0, step].set(jax.vmap(one_row, axis_size=batch)([column[0, step] for column in columns]))

        blank = jnp.zeros((1, MOST_ROWS // batch, batch, len(VERDICT.descr)), np.int32)
        return lax.fori_loop(np.int32(0), steps[0], one_batch, blank)

    # The computation was traced outside the mesh, so its types do not say what varies.
    shared, own = jax.P(), jax.P(_AXIS)
    return jax.jit(jax.shard_map(on_one_device, mesh=mesh, in_specs=(shared, own, own), out_specs=own, check_vma=False))


def _verdict(outcome: Outcome, targets: dict[str, Target]) -> jax.Array:
    matches, max_error = jnp.array(True), jnp.float32(np.nan)
    for name, target in targets.items():
        is_close, error = compare(outcome.outputs[name], target)
        matches, max_error = matches & is_close, jnp.fmax(max_error, error)
    key = outcome.keys[jnp.argmax(outcome.keys & 1)]
    fields = zip((outcome.ok, matches, max_error, outcome.cycles, outcome.time_us, key), VERDICT.descr, strict=True)
    return jnp.stack([jnp.asarray(value, dtype).view(np.int32) for value, (_, dtype) in fields])
