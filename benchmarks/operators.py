"""softmax, matmul and attention of jascend_ops, against bare NumPy loops over the same tiles and plain `jax.jit`."""

import argparse
import os
from collections.abc import Callable
from typing import Any

# On tiles this small the threads of BLAS gain little, and on a busy machine they wait for one another.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import jascend_ops as ops
import jax
import jax.numpy as jnp
import numpy as np
from common import best_times, first_call, header


def numpy_softmax(x: np.ndarray, tile: int) -> np.ndarray:
    """For rows that fit a tile."""
    z, values = np.empty_like(x), np.empty(tile, np.float32)
    for row in range(len(x)):
        values[:] = x[row]
        values -= values.max()
        np.exp(values, out=values)
        values *= 1 / values.sum()
        z[row] = values
    return z


def tile_product(a: np.ndarray, b: np.ndarray, tile_depth: int) -> np.ndarray:
    """Each part is copied once, but stays row-major. BLAS multiplies in float32."""
    total = np.zeros((a.shape[0], b.shape[1]), np.float32)
    for start in range(0, a.shape[1], tile_depth):
        total += a[:, start : start + tile_depth].astype(np.float32) @ b[start : start + tile_depth].astype(np.float32)
    return total


def numpy_matmul(a: np.ndarray, b: np.ndarray, tile_rows: int, tile_columns: int, tile_depth: int) -> np.ndarray:
    z = np.empty((a.shape[0], b.shape[1]), a.dtype)
    for top in range(0, z.shape[0], tile_rows):
        for left in range(0, z.shape[1], tile_columns):
            rows, columns = slice(top, top + tile_rows), slice(left, left + tile_columns)
            z[rows, columns] = tile_product(a[rows], b[:, columns], tile_depth)
    return z


def numpy_attention(
    q: np.ndarray, k: np.ndarray, v: np.ndarray, tile_rows: int, tile_columns: int, tile_depth: int
) -> np.ndarray:
    """For values no wider than a tile."""
    z = np.empty((len(q), v.shape[1]), q.dtype)
    for top in range(0, len(q), tile_rows):
        queries = q[top : top + tile_rows]
        greatest = np.full((len(queries), 1), -np.inf, np.float32)
        total, gathered = np.zeros_like(greatest), np.zeros((len(queries), v.shape[1]), np.float32)
        for start in range(0, len(k), tile_columns):
            scores = tile_product(queries, k[start : start + tile_columns].T, tile_depth) * q.shape[1] ** -0.5
            before, greatest = greatest, np.maximum(greatest, scores.max(1, keepdims=True))
            weights, decay = np.exp(scores - greatest), np.exp(before - greatest)
            total = total * decay + weights.sum(1, keepdims=True)
            gathered *= decay
            gathered += tile_product(weights.astype(v.dtype), v[start : start + tile_columns], tile_depth)
        z[top : top + tile_rows] = gathered / total
    return z


def plain_matmul(a: jax.Array, b: jax.Array) -> jax.Array:
    return jnp.matmul(a, b, precision="highest", preferred_element_type=jnp.float32).astype(a.dtype)


def plain_attention(q: jax.Array, k: jax.Array, v: jax.Array) -> jax.Array:
    scores = jnp.matmul(q, k.T, precision="highest", preferred_element_type=jnp.float32) * q.shape[1] ** -0.5
    return plain_matmul(jax.nn.softmax(scores).astype(v.dtype), v)


CASES: dict[str, tuple[Any, ...]] = {
    "softmax": (ops.softmax, numpy_softmax, jax.nn.softmax, np.float32, [(1024, 1024)]),
    "matmul": (ops.matmul, numpy_matmul, plain_matmul, np.float16, [(512, 512)] * 2),
    "attention": (ops.attention, numpy_attention, plain_attention, np.float16, [(512, 64)] * 3),
}


def compare(name: str, sanitize: bool) -> None:
    operator, with_numpy, plain, dtype, shapes = CASES[name]
    random = np.random.default_rng(0)
    arrays = [random.normal(size=shape).astype(dtype) for shape in shapes]
    tiles = {key: value for key, value in operator.tiling(*arrays).items() if key != "cores"}
    emulated = jax.jit(lambda *arrays: operator(*arrays, sanitize=sanitize))
    on_device, plain = jax.device_put(arrays), jax.jit(plain)
    contenders: dict[str, Callable[[], Any]] = {
        "NumPy loop": lambda: with_numpy(*arrays, **tiles),
        "jascend": lambda: emulated(*on_device),
        "plain jit": lambda: plain(*on_device),
    }
    (expected, _), (result, compiling), (limit, _) = map(first_call, contenders.values())
    for each in (result, limit):
        np.testing.assert_allclose(each, expected, rtol=0, atol=4 * np.finfo(dtype).eps * np.abs(expected).max())
    times = best_times(contenders, rounds=15)
    figures = ", ".join(f"{who} {1e3 * seconds:.2f} ms" for who, seconds in times.items())
    numpy, jit = (times["jascend"] / times[who] for who in ("NumPy loop", "plain jit"))
    print(
        f"{name} of {np.dtype(dtype)} {shapes}: {figures}; {numpy:.2f}x NumPy's time, {jit:.1f}x plain jit's; "
        f"first call {compiling:.1f} s",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=CASES, help="time just this operator")
    parser.add_argument("--sanitize", action="store_true", help="keep the sanitizer on, as a plain call does")
    arguments = parser.parse_args()
    print(header())
    for name in [arguments.only] if arguments.only else CASES:
        compare(name, arguments.sanitize)


if __name__ == "__main__":
    main()
