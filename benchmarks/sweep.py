"""128 tile lengths from 64 to 4096 over 2^18 float32, against the bare NumPy loop."""

import argparse
import functools
import sys
from collections.abc import Callable
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from common import best_times, first_call, header, numpy_add, tiled

import jascend
from jascend import asc
from jascend.backend.xla.shortcuts import launch as shortcuts

N = 1 << 18
TILES = (np.geomspace(64, 4096, 128) // 8 * 8).astype(np.int32)


def with_sweep(x: jax.Array, y: jax.Array, z: jax.Array, expected: jax.Array, **options: Any) -> np.ndarray:
    """Gives each row's findings, cycles and greatest error, on every core or device."""
    kernel = jascend.emulate(tiled, **options)
    table = jascend.sweep(
        lambda tile: kernel(x, y, z, N, tile, asc.add), {"tile": TILES}, expect={"z": expected}, rtol=0, atol=0
    )
    return table["ok"] & table["matches"] & (table["cycles"] > 0)


def verdict(x: jax.Array, y: jax.Array, z: jax.Array, expected: jax.Array, tile: jax.Array, *wanted: str) -> jax.Array:
    run = jascend.emulate(tiled, sanitize="sanitizer" in wanted)(x, y, z, N, tile, asc.add)
    # Under jit the cycle model runs only if its result is read.
    return run.ok & jnp.all(run.outputs["z"] == expected) & ("cycles" not in wanted or run.cycles > 0)


@functools.partial(jax.jit, static_argnames="wanted")
def with_map(x: jax.Array, y: jax.Array, z: jax.Array, tiles: jax.Array, wanted: tuple[str, ...] = ()) -> jax.Array:
    """Compares each output as it is made, as the NumPy loop does, and on one core too."""
    expected = x + y
    return jax.lax.map(lambda tile: verdict(x, y, z, expected, tile, *wanted), tiles)


@functools.partial(jax.jit, static_argnames="wanted")
def with_vmap(x: jax.Array, y: jax.Array, z: jax.Array, tiles: jax.Array, wanted: tuple[str, ...] = ()) -> jax.Array:
    """Makes all 128 outputs, which take 128 MB, and then compares them."""
    expected = x + y
    return jax.vmap(lambda tile: verdict(x, y, z, expected, tile, *wanted))(tiles)


@jax.jit
def cycles_alone(x: jax.Array, y: jax.Array, z: jax.Array, tiles: jax.Array) -> tuple[jax.Array, jax.Array]:
    runs = jax.vmap(lambda tile: jascend.emulate(tiled, sanitize=False, outputs=())(x, y, z, N, tile, asc.add))(tiles)
    return runs.ok, runs.cycles


def with_numpy(x: np.ndarray, y: np.ndarray, tiles: np.ndarray) -> np.ndarray:
    expected = x + y
    return np.array([np.array_equal(numpy_add(x, y, tile), expected) for tile in tiles.tolist()])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--plain", action="store_true", help="take every trip, as a kernel with no shortcut must")
    if parser.parse_args().plain:
        shortcuts.SMALLEST_ARGUMENT = sys.maxsize
    x, y = np.random.default_rng(0).random((2, N), np.float32)
    on_device = jax.device_put((x, y, np.zeros_like(x), TILES))
    for_sweep = *on_device[:3], jax.device_put(x + y)
    sweeps: dict[str, Callable[[], Any]] = {
        "NumPy loop": lambda: with_numpy(x, y, TILES),
        "sweep": lambda: with_sweep(*for_sweep, sanitize=False),
        "sweep, checked": lambda: with_sweep(*for_sweep),
        "lax.map": lambda: with_map(*on_device),
        "map, checked": lambda: with_map(*on_device, wanted=("cycles", "sanitizer")),
        "vmap": lambda: with_vmap(*on_device),
        "vmap, checked": lambda: with_vmap(*on_device, wanted=("sanitizer",)),
        "cycles alone": lambda: cycles_alone(*on_device),
    }
    on_cpu = jax.default_backend() == "cpu"
    if not on_cpu:
        # One variant at a time leaves a GPU idle, and would take minutes.
        del sweeps["lax.map"], sweeps["map, checked"]
    first = {}
    for name, sweep in sweeps.items():
        result, first[name] = first_call(sweep)
        if name == "cycles alone":
            # The estimates must be those of runs that move the data.
            result, cycles = result
            whole = jascend.emulate(tiled, sanitize=False)
            np.testing.assert_allclose(
                cycles[::16], [whole(x, y, x, N, tile, asc.add).cycles for tile in TILES[::16]], atol=1
            )
        np.testing.assert_array_equal(result, np.ones(len(TILES), bool), err_msg=name, strict=True)
    times = best_times(sweeps, rounds=9 if on_cpu else 2)
    print(f"{header()}\n{'':14} {'warm':>9} {'first call':>11}  speed against NumPy")
    for name, seconds in times.items():
        print(f"{name:14} {1e3 * seconds:6.0f} ms {first[name]:9.1f} s  {times['NumPy loop'] / seconds:.2f}x")


if __name__ == "__main__":
    main()
