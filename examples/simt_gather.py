"""A gather by the 950's threads. Each takes every so many elements, straight from GM and to it."""

from typing import Any

import numpy as np

import jascend
from jascend import asc
from jascend.asc import simt

THREADS = 2048


@asc.jit(threads=THREADS, launch_bound=THREADS)
def gather_kernel(table: simt.Pointer, index: simt.Pointer, y: simt.Pointer, n: int) -> None:
    first = simt.block_idx().x * THREADS + simt.thread_idx().x
    for i in range(first, n, simt.grid_dim().x * THREADS):
        y[i] = table[index[i]]


def gather(table: Any, index: Any, **options: Any) -> jascend.Run:
    emulated = jascend.emulate(gather_kernel, cores=8, chip="Ascend950PR", outputs="y", **options)
    return emulated(table, index, jascend.empty(index.shape, table.dtype), index.size)


if __name__ == "__main__":
    random = np.random.default_rng(0)
    values, places = random.normal(size=1000).astype(np.float32), random.integers(0, 1000, 50_000, np.int32)
    run = gather(values, places)
    np.testing.assert_array_equal(run.outputs["y"], values[places])
    print(f"A gather of {places.size:,} elements agrees with NumPy's, and takes about {run.time_us:.1f} µs.")
