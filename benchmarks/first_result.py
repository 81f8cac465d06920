"""The time to a first result, with every default, in a new process after its imports. The unit is Pallas's time."""

import functools
import importlib.util
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import jascend_ops
import jax
import numpy as np
from common import best_times, first_call, header, numpy_add, tiled
from gradient import product_plus_first
from launch import TILE, N, with_pallas

import jascend
from jascend import asc

Task = tuple[Callable[[], Any], Any, float]
"""The work, what it should give, and the error that it may have."""
RNG = np.random.default_rng(0)
EXECUTED, WIDTH = 10_000, 256
STEPS: dict[str, Callable[[Any, Any], Any]] = {
    "asc.mul(c, c, b, count)": lambda c, b: c * b,
    "asc.adds(c, c, 0.25, count)": lambda c, b: c + 0.25,
    "asc.sub(c, c, b, count)": lambda c, b: c - b,
    "asc.abs(c, c, count)": lambda c, b: abs(c),
    "asc.muls(c, c, -0.5, count)": lambda c, b: c * -0.5,
    "asc.exp(c, c, count)": lambda c, b: np.exp(c),
    "asc.min(c, c, b, count)": lambda c, b: np.minimum(c, b),
    "asc.add(c, c, b, count)": lambda c, b: c + b,
    "asc.sqrt(c, c, count)": lambda c, b: np.sqrt(c),
    "asc.div(c, c, b, count)": lambda c, b: c / b,
    "asc.relu(c, c, count)": lambda c, b: np.maximum(c, 0),
    "asc.max(c, c, b, count)": lambda c, b: np.maximum(c, b),
}


def checked(run: jascend.Run) -> Any:
    assert not run.findings() and run.cycles > 0
    return run.outputs["z"]


def add(*, by_pallas: bool = False) -> Task:
    x, y = RNG.random((2, N), np.float32)
    arrays = jax.device_put((x, y, np.zeros_like(x)))
    if by_pallas:
        return lambda: with_pallas(*arrays[:2]), x + y, 0
    return lambda: checked(jascend.emulate(tiled)(*arrays, N, TILE, asc.add)), x + y, 0


def long_kernel(sites: int, folder: Path) -> Task:
    """Each site has a line of its own. Three are the copies of the tiled add."""
    lines = [list(STEPS)[number % len(STEPS)] for number in range(sites - 4)]
    source = ["from jascend import asc", "def arithmetic(c, a, b, count):", "    asc.add(c, a, b, count)"]
    (path := folder / "long_kernel.py").write_text("\n".join([*source, *(f"    {line}" for line in lines)]))
    spec: Any = importlib.util.spec_from_file_location("long_kernel", path)
    spec.loader.exec_module(module := importlib.util.module_from_spec(spec))
    x, y = RNG.uniform(1, 2, (2, EXECUTED // sites * WIDTH)).astype(np.float32)
    expected = functools.reduce(lambda c, line: STEPS[line](c, y), lines, x + y)
    arguments = x, y, np.zeros_like(x), x.size, WIDTH, module.arithmetic
    return lambda: checked(jascend.emulate(tiled)(*arguments)), expected, 1e-5


def attention() -> Task:
    q, k, v = RNG.normal(size=(3, 512, 64)).astype(np.float16)
    weights = np.exp(q.astype(float) @ k.T / 8)
    return lambda: checked(jascend_ops.attention.run(q, k, v)), weights / weights.sum(1, keepdims=True) @ v, 1e-3


def gradient() -> Task:
    x, y = RNG.random((2, 1 << 16), np.float32)

    def total(x: Any, y: Any) -> Any:
        return (
            jascend.emulate(tiled)(x, y, np.zeros(x.size, x.dtype), x.size, TILE, product_plus_first).outputs["z"].sum()
        )

    return lambda: jax.grad(total, (0, 1))(x, y), (y + 1, x), 0


TASKS: dict[str, Callable[[Path], Task]] = {
    "Pallas's add of 2^20": lambda _: add(by_pallas=True),
    "the same add": lambda _: add(),
    "200 sites, 10,000 instructions": functools.partial(long_kernel, 200),
    "1,000 sites, 10,000 instructions": functools.partial(long_kernel, 1000),
    "attention at 512 x 64": lambda _: attention(),
    "the gradient of x * y + x at 2^16": lambda _: gradient(),
}


def in_this_process(name: str) -> float:
    # Starting the backend belongs to the imports.
    jax.devices()
    with tempfile.TemporaryDirectory() as folder:
        work, expected, error = TASKS[name](Path(folder))
        result, seconds = first_call(work)
    np.testing.assert_allclose(result, expected, rtol=0, atol=error)
    return seconds


def from_cold(name: str) -> float:
    return float(subprocess.run([sys.executable, __file__, name], check=True, stdout=subprocess.PIPE, text=True).stdout)


def steady_speed() -> float:
    """Of the add on the host, as a multiple of the bare NumPy loop's time."""
    x, y = RNG.random((2, N), np.float32)
    kernel, arrays = jascend.emulate(tiled, tier="host"), jax.device_put((x, y, np.zeros_like(x)))
    calls = {"host": lambda: checked(kernel(*arrays, N, TILE, asc.add)), "NumPy": lambda: numpy_add(x, y, TILE)}
    for call in calls.values():
        np.testing.assert_array_equal(call(), x + y)
    host, loop = best_times(calls, rounds=15).values()
    return host / loop


def main() -> None:
    if sys.argv[1:]:
        print(in_this_process(sys.argv[1]))
        return
    rounds = [{name: from_cold(name) for name in TASKS} for _ in range(3)]
    times = {name: min(own[name] for own in rounds) for name in TASKS}
    print(header())
    for name, seconds in times.items():
        print(f"{name:34} {seconds:5.2f} s {seconds / next(iter(times.values())):5.1f} P")
    print(f"Once warm, the add takes the host {steady_speed():.0f} times as long as the NumPy loop.")


if __name__ == "__main__":
    main()
