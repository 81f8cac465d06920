"""The memory of a process that runs one kernel on ever new shapes. It should level off. Needs Linux."""

import argparse
import gc
import os
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import jax
import numpy as np
from common import header, tiled

import jascend
from jascend import asc

TILE, REPORTS = 256, 10


def called(n: int, **options: Any) -> bool:
    x = np.arange(n, dtype=np.float32)
    run = jascend.emulate(tiled, cores=2, outputs=["z"], **options)(x, x, np.zeros_like(x), n, TILE, asc.add)
    return bool(run.ok) and np.array_equal(run.outputs["z"], 2 * x)


@asc.jit
def move_one(x: Any) -> None:
    x[0] = x[7]


def smallest_compiled(n: int) -> bool:
    """Compiles in a fraction of the add's time."""
    run = jascend.emulate(move_one, tier="compiled", sanitize=False, timed=False)(np.arange(n, dtype=np.float32))
    return bool(run.ok) and np.array_equal(run.outputs["x"], [7, *range(1, n)])


def swept(n: int) -> bool:
    x = np.arange(n, dtype=np.float32)

    def variant(tile: int) -> Any:
        return jascend.emulate(tiled, outputs=["z"])(x, x, np.zeros_like(x), n, tile, asc.add)

    table = jascend.sweep(variant, {"tile": [TILE, 2 * TILE]}, expect={"z": 2 * x})
    return bool(table["ok"].all() and table["matches"].all())


def differentiated(n: int) -> bool:
    f, x = jascend.emulate(tiled, outputs=["z"]), np.arange(n, dtype=np.float32)
    # With a sum of its own, the benchmark would have JAX compile that for each shape.
    _, pull_back = jax.vjp(lambda y: f(x, y, np.zeros_like(x), n, TILE, asc.add).outputs["z"], x)
    return np.array_equal(pull_back(x)[0], x)


WAYS: dict[str, Callable[[int], bool]] = {
    "default": called,
    "compiled": lambda n: called(n, tier="compiled"),
    "smallest": smallest_compiled,
    "sweep": swept,
    "grad": differentiated,
}


def resident_megabytes() -> float:
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("way", nargs="?", choices=WAYS, default="default")
    parser.add_argument("--shapes", type=int, default=1000)
    options = parser.parse_args()
    print(f"{header()}\n{'shapes':>8}{'MB':>8}{'MB a shape':>12}{'s a shape':>11}", flush=True)
    step, run = max(options.shapes // REPORTS, 1), WAYS[options.way]
    assert run(1024)
    before = resident_megabytes()
    for first in range(0, options.shapes, step):
        start = time.perf_counter()
        assert all(run(1032 + 8 * number) for number in range(first, first + step))
        seconds, now = time.perf_counter() - start, resident_megabytes()
        print(f"{first + step:8}{now:8.0f}{(now - before) / step:12.2f}{seconds / step:11.3f}", flush=True)
        before = now


if __name__ == "__main__":
    main()
