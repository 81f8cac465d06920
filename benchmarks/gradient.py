"""The gradient of a tiled `x * y + x` at four lengths, in forward runs."""

import functools
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from common import best_times, first_call, header, tiled

import jascend
from jascend import asc

TILE = 2048


def product_plus_first(dst: Any, a: Any, b: Any, count: Any) -> None:
    asc.mul(dst, a, b, count)
    asc.add(dst, dst, a, count)


def forward(x: jax.Array, y: jax.Array) -> jax.Array:
    kernel = jascend.emulate(tiled, sanitize=False)
    return kernel(x, y, jnp.zeros_like(x), x.size, TILE, product_plus_first).outputs["z"]


def main() -> None:
    value, gradient = jax.jit(forward), jax.jit(jax.grad(lambda x, y: forward(x, y).sum(), (0, 1)))
    print(f"{header()}\n{'length':6} {'forward':>10} {'gradient':>10} {'first call':>11} {'forward runs':>13} growth")
    previous = None
    for power in (21, 22, 23, 24):
        x, y = np.random.default_rng(0).random((2, 1 << power), np.float32)
        arrays = jax.device_put((x, y))
        calls = {"forward": functools.partial(value, *arrays), "gradient": functools.partial(gradient, *arrays)}
        slopes, first = first_call(calls["gradient"])
        np.testing.assert_array_equal(calls["forward"](), x * y + x)
        np.testing.assert_array_equal(slopes, (y + 1, x))
        there, back = best_times(dict(calls), rounds=5).values()
        growth = f"{back / previous:.2f}x" if previous else ""
        print(f"2^{power:<4} {1e3 * there:7.1f} ms {1e3 * back:7.0f} ms {first:9.1f} s {back / there:13.1f} {growth}")
        previous = back


if __name__ == "__main__":
    main()
