"""Ten times the data, the variants or the cores: the growth in time and in memory, with the sanitizer on."""

import functools
from typing import Any

import jax
import numpy as np
from common import best_times, header, tiled

import jascend
from jascend import asc

SIZES = {
    # The smaller output is already past the 32 MB that the C library's allocator keeps for reuse.
    "data": [(9 << 20, 1, 8), (90 << 20, 1, 8)],
    "variants": [(1 << 12, 1000, 8), (1 << 12, 10_000, 8)],
    "cores": [(1 << 20, 1, 48), (1 << 20, 1, 480)],
}
"""Elements, variants and cores."""


@jax.jit
def launches(x: jax.Array, y: jax.Array, z: jax.Array, tiles: jax.Array, cores: jax.Array) -> jascend.Run:
    return jax.vmap(lambda tile: jascend.emulate(tiled, cores=cores, outputs="z")(x, y, z, x.size, tile, asc.add))(
        tiles
    )


def prepared(elements: int, variants: int, cores: int) -> tuple[Any, int]:
    """A verified call, and the bytes of its arguments, its results and its working memory."""
    x, y = np.random.default_rng(0).random((2, elements), np.float32)
    tiles = 2048 - 8 * (np.arange(variants, dtype=np.int32) % 100)
    arguments = jax.device_put((x, y, np.zeros_like(x), tiles, np.int32(cores)))
    compiled = launches.lower(*arguments).compile()
    run, memory = compiled(*arguments), compiled.memory_analysis()
    assert run.ok.all() and (run.cycles > 0).all() and (run.outputs["z"] == (x + y)[None, :]).all()
    size = memory.argument_size_in_bytes + memory.output_size_in_bytes + memory.temp_size_in_bytes
    return functools.partial(compiled, *arguments), size


def main() -> None:
    print(header())
    for name, sizes in SIZES.items():
        (small, little), (large, much) = (prepared(*size) for size in sizes)
        short, long = best_times({"small": small, "large": large}, rounds=5).values()
        times = f"{1e3 * short:.1f} to {1e3 * long:.1f} ms, {long / short:.1f}x"
        print(f"{name:9} {times}; {little / 1e6:.0f} to {much / 1e6:.0f} MB, {much / little:.1f}x", flush=True)


if __name__ == "__main__":
    main()
