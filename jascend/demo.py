"""`jascend demo`: one tiled kernel, run, swept and differentiated, with each result checked against NumPy."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import jax
import numpy as np

from jascend import asc
from jascend.frontend.cpp.toolchain import is_installed
from jascend.runtime.emulate import emulate
from jascend.runtime.load import load
from jascend.runtime.run import Run
from jascend.runtime.sweep.driver import sweep

_CORES, _LENGTH, _TILE = 8, 1 << 16, 2048
_GRID = {"tile": range(36, 13000, 220), "cores": [1, 2, 4, 8, 16, 32, 48]}
_LONGEST_TILE = 192 * 1024 // (4 * 4)
"""Four buffers of float32 in the UB of an Ascend910B1."""


@asc.jit
def square(x: asc.GlobalAddress, z: asc.GlobalAddress, n: int, tile: int) -> None:
    x_gm, z_gm = asc.GlobalTensor(), asc.GlobalTensor()
    x_gm.set_global_buffer(x)
    z_gm.set_global_buffer(z)
    pipe = asc.TPipe()
    inq, outq = asc.TQue(asc.TPosition.VECIN, 1), asc.TQue(asc.TPosition.VECOUT, 1)
    pipe.init_buffer(inq, 2, tile * x.dtype.sizeof())
    pipe.init_buffer(outq, 2, tile * x.dtype.sizeof())
    for start in range(asc.get_block_idx() * tile, n, asc.get_block_num() * tile):
        count = min(tile, n - start)
        a = inq.alloc_tensor(x.dtype)
        asc.data_copy(a, x_gm[start:], count)
        inq.enque(a)
        a, b = inq.deque(x.dtype), outq.alloc_tensor(x.dtype)
        asc.mul(b, a, a, count)
        outq.enque(b)
        inq.free_tensor(a)
        b = outq.deque(x.dtype)
        asc.data_copy(z_gm[start:], b, count)
        outq.free_tensor(b)


def _launch(x: Any, tile: Any, cores: Any = _CORES) -> Run:
    kernel = emulate(square, cores=cores, outputs=["z"], on_error="ignore")
    return kernel(x, np.zeros(_LENGTH, np.float32), _LENGTH, tile)


def _is_right(run: Run, x: np.ndarray[Any, Any]) -> bool:
    return bool(run.ok) and np.array_equal(run.outputs["z"], x * x)


def _run(x: np.ndarray[Any, Any]) -> tuple[bool, str]:
    run = _launch(x, _TILE)
    return _is_right(run, x), f"tile {_TILE}: {len(run.findings())} findings, and an estimated {run.time_us:.1f} us"


def _sweep(x: np.ndarray[Any, Any]) -> tuple[bool, str]:
    table = sweep(lambda tile, cores: _launch(x, tile, cores), _GRID, expect={"z": x * x}, rtol=0, atol=0)
    if table.partial:
        raise KeyboardInterrupt
    fits, whole_blocks = table["tile"] <= _LONGEST_TILE, table["tile"] % 8 == 0
    lines = str(table).splitlines()
    if not np.array_equal(table["ok"], fits) or not np.array_equal(table["matches"][fits], whole_blocks[fits]):
        return False, "\n    ".join(lines)
    for kind in ("truncated-copy", "capacity"):
        row = int(np.argmax(table["finding"] == kind))
        finding = next(finding for finding in table.rerun(row).findings() if finding.kind == kind)
        lines.append(f"tile {table['tile'][row]}, line {finding.line}, {kind}: {finding.message}")
    best, run = table.best(), table.rerun()
    lines.append(f"The best is tile {best['tile']} on {best['cores']} cores, at an estimated {run.time_us:.1f} us")
    return _is_right(run, x), "\n    ".join(lines)


def _gradient(x: np.ndarray[Any, Any]) -> tuple[bool, str]:
    slope = jax.grad(lambda x: _launch(x, _TILE).outputs["z"].sum())(x)
    return np.array_equal(slope, 2 * x), "of the sum, through the queues and the reused buffers"


def _in_cpp(x: np.ndarray[Any, Any]) -> tuple[bool, str]:
    kernel = load(path := Path(__file__).with_suffix(".cpp"))["square"]
    run = emulate(kernel, cores=_CORES, on_error="ignore")(x, np.zeros_like(x), _LENGTH, _TILE)
    return _is_right(run, x), f"{path}: {len(run.findings())} findings, and an estimated {run.time_us:.1f} us"


def demonstrate() -> bool:
    """Prints a report, and returns whether every step agreed with NumPy."""
    print(f"z = x * x over {_LENGTH} float32, on {_CORES} cores of an emulated Ascend910B1 (JAX {jax.__version__})")
    print(f"The kernel is in {__file__}")
    x = np.random.default_rng(0).uniform(1, 2, _LENGTH).astype(np.float32)
    steps: dict[str, Callable[[Any], tuple[bool, str]]] = {"run": _run, "sweep": _sweep, "gradient": _gradient}
    if is_installed():
        steps["C++"] = _in_cpp
    verdicts = []
    for name, step in steps.items():
        start = time.perf_counter()
        agrees, details = step(x)
        verdict = "agrees with NumPy" if agrees else "DIFFERS FROM NUMPY"
        print(f"\n{name}: {verdict} ({time.perf_counter() - start:.1f} s)\n    {details}", flush=True)
        verdicts.append(agrees)
    return all(verdicts)
