"""100,000 variants of a small kernel through `jascend.sweep`: the time, and the peak memory of the process."""

import resource
import sys
import time

import numpy as np
from common import UB_FLOATS, header, tiled

import jascend
from jascend import asc

N = 1 << 12
GRID = {"tile": range(8, 10_008, 4), "cores": range(1, 41)}


def main() -> None:
    x, y = np.random.default_rng(0).uniform(1, 2, (2, N)).astype(np.float32)

    def variant(tile: int, cores: int) -> jascend.Run:
        return jascend.emulate(tiled, cores=cores, outputs=["z"])(x, y, np.zeros_like(x), N, tile, asc.add)

    start = time.perf_counter()
    jascend.sweep(variant, {"tile": [64], "cores": [1]}, expect={"z": x + y}, batch_size=1)
    compiled = time.perf_counter()
    table = jascend.sweep(variant, GRID, expect={"z": x + y})
    seconds = time.perf_counter() - compiled
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)

    tile = table["tile"]
    fits = 6 * tile <= UB_FLOATS
    np.testing.assert_array_equal(table["ok"], fits)
    np.testing.assert_array_equal(table["matches"][fits], ((tile % 8 == 0) | (tile >= N))[fits])
    print(header(), table, sep="\n")
    print(f"{compiled - start:.1f} s to compile, then {seconds:.1f} s, {len(table) / seconds:,.0f} rows a second")
    print(f"peak memory {peak / 1e9:.2f} GB")


if __name__ == "__main__":
    main()
