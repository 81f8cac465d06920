"""10,000 tilings of the add over 2^18 float32 through `jascend.sweep`, on a GPU and on all cores of its CPU."""

import json
import os
import subprocess
import sys
from typing import Any

import numpy as np
from common import best_times, first_call, header, tiled

import jascend
from jascend import asc

N = 1 << 18
GRID = {"tile": range(64, 8064, 8), "cores": range(1, 11)}


def measure(sanitize: bool) -> dict[str, Any]:
    x, y = np.random.default_rng(0).random((2, N), np.float32)
    z, kernel = np.zeros_like(x), lambda cores: jascend.emulate(tiled, cores=cores, sanitize=sanitize, tier="compiled")

    def sweep() -> Any:
        def variant(tile: int, cores: int) -> jascend.Run:
            return kernel(cores)(x, y, z, N, tile, asc.add)

        table = jascend.sweep(variant, GRID, expect={"z": x + y}, rtol=0, atol=0, progress=False)
        assert (table["ok"] & table["matches"]).all()
        return table["cycles"]

    cycles, first = first_call(sweep)
    warm = best_times({"sweep": sweep}, rounds=3)["sweep"]
    return {"device": header(), "first": first, "warm": warm, "cycles": cycles.tolist()}


def in_own_process(platforms: str | None, sanitize: bool) -> dict[str, Any]:
    settings = os.environ | ({"JAX_PLATFORMS": platforms} if platforms else {})
    command = [sys.executable, __file__, str(int(sanitize))]
    return json.loads(subprocess.run(command, env=settings, check=True, stdout=subprocess.PIPE).stdout)


def main() -> None:
    for sanitize in (False, True):
        default, cpu = (in_own_process(platforms, sanitize) for platforms in (None, "cpu"))
        np.testing.assert_array_equal(default["cycles"], cpu["cycles"])
        for own in (default, cpu):
            print(f"{sanitize=}, {own['device']}: {own['warm']:.2f} s, and {own['first']:.0f} s at first")
        print(f"{cpu['warm'] / default['warm']:.1f} times the speed of {os.cpu_count()} CPU cores", flush=True)


if __name__ == "__main__":
    print(json.dumps(measure(sys.argv[1] == "1"))) if sys.argv[1:] else main()
