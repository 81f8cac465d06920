"""One compiled launch of the tiled add over 2^20 float32, warm and from cold, against the NumPy loop and Pallas."""

import functools
import subprocess
import sys
from collections.abc import Callable
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from common import best_times, first_call, header, numpy_add, tiled
from jax.experimental import pallas

import jascend
from jascend import asc

N, TILE = 1 << 20, 2048


@jax.jit
def with_pallas(x: jax.Array, y: jax.Array) -> jax.Array:
    def add(x_ref: Any, y_ref: Any, z_ref: Any) -> None:
        z_ref[...] = x_ref[...] + y_ref[...]

    tile = pallas.BlockSpec((TILE,), lambda i: (i,))
    like = jax.ShapeDtypeStruct(x.shape, x.dtype)
    return pallas.pallas_call(add, like, grid=(N // TILE,), in_specs=[tile, tile], out_specs=tile, interpret=True)(x, y)


def with_jascend(x: jax.Array, y: jax.Array, z: jax.Array, **options: Any) -> jax.Array:
    return jascend.emulate(tiled, tier="compiled", **options)(x, y, z, N, TILE, asc.add).outputs["z"]


def contenders() -> tuple[dict[str, Callable[[], Any]], np.ndarray]:
    x, y = np.random.default_rng(0).random((2, N), np.float32)
    on_device = jax.device_put((x, y, np.zeros_like(x)))
    return {
        "NumPy loop": lambda: numpy_add(x, y, TILE),
        "plain jit": functools.partial(jax.jit(jnp.add), *on_device[:2]),
        "Pallas": lambda: with_pallas(*on_device[:2]),
        "unchecked": lambda: with_jascend(*on_device, sanitize=False, timed=False),
        "under jit": functools.partial(jax.jit(functools.partial(with_jascend, sanitize=False)), *on_device),
        "with cycles": lambda: with_jascend(*on_device, sanitize=False),
        "and sanitizer": lambda: with_jascend(*on_device),
    }, x + y


def from_cold(name: str) -> float:
    """In a process of its own, so that no contender has warmed JAX for another."""
    return float(subprocess.run([sys.executable, __file__, name], check=True, capture_output=True, text=True).stdout)


def main() -> None:
    launches, expected = contenders()
    for name in sys.argv[1:] or launches:
        result, seconds = first_call(launches[name])
        np.testing.assert_array_equal(result, expected, err_msg=name, strict=True)
    if sys.argv[1:]:
        print(seconds)
        return
    warm, cold = best_times(launches, rounds=15), {name: min(from_cold(name) for _ in range(2)) for name in launches}
    print(f"{header()}\n{'':14} {'warm':>10} {'/ NumPy':>8} {'/ Pallas':>9} {'first result':>13} {'/ Pallas':>9}")
    for name, seconds in warm.items():
        ratios = f"{seconds / warm['NumPy loop']:8.2f} {seconds / warm['Pallas']:9.3f}"
        print(f"{name:14} {1e3 * seconds:7.2f} ms {ratios} {cold[name]:11.2f} s {cold[name] / cold['Pallas']:9.1f}")


if __name__ == "__main__":
    main()
