"""The gradient of a tiled `x * y + x`, against `jit(grad)` of the plain mathematics."""

import functools
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from common import best_times, first_call, header, tiled

import jascend
from jascend import asc

CASES = [(2048, 21), (2048, 24), (8, 19), (8, 22)]
"""Elements in a tile, and the power of two that the length is."""


def product_plus_first(dst: Any, a: Any, b: Any, count: Any) -> None:
    asc.mul(dst, a, b, count)
    asc.add(dst, dst, a, count)


def forward(x: jax.Array, y: jax.Array, tile: int) -> jax.Array:
    kernel = jascend.emulate(tiled, sanitize=False)
    return kernel(x, y, jnp.zeros_like(x), x.size, tile, product_plus_first).outputs["z"]


def main() -> None:
    gradient = jax.jit(jax.grad(lambda x, y, tile: forward(x, y, tile).sum(), (0, 1)), static_argnums=2)
    plain = jax.jit(jax.grad(lambda x, y: (x * y + x).sum(), (0, 1)))
    print(f"{header()}\n{'tile':>4} {'length':6} {'plain':>10} {'jascend':>10} {'ratio':>6} {'first call':>11}")
    for tile, power in CASES:
        x, y = np.random.default_rng(0).random((2, 1 << power), np.float32)
        arrays = jax.device_put((x, y))
        calls = {"plain": functools.partial(plain, *arrays), "jascend": functools.partial(gradient, *arrays, tile)}
        for call in calls.values():
            slopes, first = first_call(call)
            np.testing.assert_array_equal(slopes, (y + 1, x))
        least, own = best_times(dict(calls)).values()
        print(f"{tile:4} 2^{power:<4} {1e3 * least:7.2f} ms {1e3 * own:7.2f} ms {own / least:6.1f} {first:9.1f} s")


if __name__ == "__main__":
    main()
