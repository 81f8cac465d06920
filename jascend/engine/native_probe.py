"""A program that tries a native function on the installed JAX. It runs in a process of its own, which XLA may abort.

It prints a value of `native_support.Support`. It imports nothing of jascend's, whose import waits for the answer.
"""

import time
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax
from jax.experimental import xla_metadata

_TRIPS, _TILE, _SIZE = 4096, 8, 2**15
_LEAST_GAIN = 3
"""JAX 0.12.2 gains more than 30."""


def _launch(memory: jax.Array, trips: jax.Array) -> Any:
    """Has what a launch is made of: loops, branches, windows of a large array, gathers, scatters and reductions."""

    def trip(index: jax.Array, carried: Any) -> Any:
        memory, total = carried
        start = index * _TILE
        tile = lax.dynamic_slice(memory, [start], [_TILE])
        tile = lax.cond(index % 3 == 0, lambda: tile ^ 5, lambda: tile + memory[(tile * 7) % _SIZE])
        tile = lax.while_loop(lambda tile: tile.max() > _SIZE // 2, lambda tile: tile >> 1, tile)
        memory = lax.dynamic_update_slice(memory, tile, [start])
        return memory.at[tile % _SIZE].add(1), total + tile.astype(np.float32).max()

    return lax.fori_loop(0, trips, trip, (memory, np.float32(0)))


def _measure(function: Any) -> tuple[Any, float]:
    arguments, compiled, seconds = (jnp.arange(_SIZE), jnp.int32(_TRIPS)), jax.jit(function), []
    for _ in range(8):
        start = time.process_time()
        results = jax.block_until_ready(compiled(*arguments))
        seconds.append(time.process_time() - start)
    return results, min(seconds)


def _outcome() -> str:
    native = vars(xla_metadata)["xla_metadata_call"](_launch, xla_cpu_small_call="true", inlineable="false")
    (results, seconds), (expected, plain_seconds) = _measure(native), _measure(_launch)
    if not all(map(np.array_equal, results, expected)):
        return "gave a wrong result"
    return "works" if seconds * _LEAST_GAIN < plain_seconds else "ran no faster"


if __name__ == "__main__":
    print(_outcome())
