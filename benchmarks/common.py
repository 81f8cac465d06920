"""The tiled add that the benchmarks share, its bare NumPy twin, and timing."""

import time
from collections.abc import Callable
from typing import Any

import jax
import numpy as np

from jascend import asc

UB_FLOATS = 192 * 1024 // 4


@asc.jit
def tiled(x: Any, y: Any, z: Any, n: int, tile: int, arithmetic: asc.ConstExpr[Any]) -> None:
    """`z = arithmetic(x, y)` through three double-buffered queues."""
    x_gm, y_gm, z_gm = asc.GlobalTensor(), asc.GlobalTensor(), asc.GlobalTensor()
    x_gm.set_global_buffer(x)
    y_gm.set_global_buffer(y)
    z_gm.set_global_buffer(z)
    pipe = asc.TPipe()
    x_in, y_in, out = asc.TQue(asc.TPosition.VECIN), asc.TQue(asc.TPosition.VECIN), asc.TQue(asc.TPosition.VECOUT)
    for queue in (x_in, y_in, out):
        pipe.init_buffer(queue, 2, tile * x.dtype.sizeof())
    for start in range(asc.get_block_idx() * tile, n, asc.get_block_num() * tile):
        count = min(tile, n - start)
        a, b = x_in.alloc_tensor(x.dtype), y_in.alloc_tensor(x.dtype)
        asc.data_copy(a, x_gm[start:], count)
        asc.data_copy(b, y_gm[start:], count)
        x_in.enque(a)
        y_in.enque(b)
        a, b, c = x_in.deque(x.dtype), y_in.deque(x.dtype), out.alloc_tensor(x.dtype)
        arithmetic(c, a, b, count)
        out.enque(c)
        x_in.free_tensor(a)
        y_in.free_tensor(b)
        c = out.deque(x.dtype)
        asc.data_copy(z_gm[start:], c, count)
        out.free_tensor(c)


def numpy_add(x: np.ndarray, y: np.ndarray, tile: int) -> np.ndarray:
    """The same slice copies and arithmetic for each tile, with no checks and no queues."""
    ub, z = np.zeros(UB_FLOATS, np.float32), np.zeros_like(x)
    for i, start in enumerate(range(0, x.size, tile)):
        count, slot = min(tile, x.size - start), i % 2 * tile
        a = ub[slot : slot + count]
        b = ub[2 * tile + slot : 2 * tile + slot + count]
        c = ub[4 * tile + slot : 4 * tile + slot + count]
        a[:], b[:] = x[start : start + count], y[start : start + count]
        z[start : start + count] = np.add(a, b, out=c)
    return z


def first_call(function: Callable[[], Any]) -> tuple[Any, float]:
    """The result, and the seconds that it took with tracing and compiling."""
    start = time.perf_counter()
    return jax.block_until_ready(function()), time.perf_counter() - start


def best_times(functions: dict[str, Callable[[], Any]], rounds: int = 9) -> dict[str, float]:
    """The shortest of several runs of each. They take turns, so that a busy moment harms them alike."""
    times = [{name: first_call(function)[1] for name, function in functions.items()} for _ in range(rounds)]
    return {name: min(row[name] for row in times) for name in functions}


def header() -> str:
    return f"JAX {jax.__version__}, NumPy {np.__version__}, on {jax.devices()[0].device_kind}"
