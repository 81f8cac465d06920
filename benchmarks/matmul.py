"""The matmuls of examples/ at 512 x 512 x 512, against the bare NumPy loop over the same tiles and plain `jax.jit`."""

import os
import runpy
from collections.abc import Callable
from pathlib import Path
from typing import Any

# On tiles this small the threads of BLAS gain little, and on a busy machine they wait for one another.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import jax
import jax.numpy as jnp
import numpy as np
from common import best_times, first_call, header

SIDE, CORES = 512, 8
EXAMPLES = Path(__file__).parent.parent / "examples"
by_hand, through_object = (runpy.run_path(str(EXAMPLES / name)) for name in ("matmul.py", "matmul_object.py"))


def numpy_product(a: np.ndarray, b: np.ndarray, tiles: tuple[int, int, int]) -> np.ndarray:
    """Each tile is copied to L1 and on to L0, but stays row-major. BLAS multiplies in float32."""
    tile_m, tile_n, tile_k = tiles
    (a1, a2), (b1, b2) = np.empty((2, tile_m, tile_k), a.dtype), np.empty((2, tile_k, tile_n), a.dtype)
    c = np.empty((SIDE, SIDE), np.int32 if a.dtype == np.int8 else np.float32)
    for top in range(0, SIDE, tile_m):
        for left in range(0, SIDE, tile_n):
            total = np.zeros((tile_m, tile_n), np.float32)
            for start in range(0, SIDE, tile_k):
                a1[:], b1[:] = (
                    a[top : top + tile_m, start : start + tile_k],
                    b[start : start + tile_k, left:][:, :tile_n],
                )
                a2[:], b2[:] = a1, b1
                total += a2.astype(np.float32, copy=False) @ b2.astype(np.float32, copy=False)
            c[top : top + tile_m, left : left + tile_n] = total
    return c


def factors(dtype: Any) -> np.ndarray:
    """Small integers, whose sums are exact in any order."""
    return np.random.default_rng(0).integers(-8, 9, (2, SIDE, SIDE)).astype(dtype)


def compare(dtype: Any, tiles: tuple[int, int, int], *, uses_object: bool = False) -> None:
    a, b = factors(dtype)
    result_type, on_device = np.int32 if dtype == np.int8 else np.float32, jax.device_put((a, b))
    if uses_object:
        tiling = through_object["tiling_for"](a, b, CORES, tiles)
        emulated = jax.jit(lambda a, b, tiling: through_object["product"](a, b, tiling, CORES, sanitize=False))
    else:
        tiling, emulated = tiles, jax.jit(lambda a, b, tiles: by_hand["product"](a, b, tiles, CORES, sanitize=False))
    plain = jax.jit(lambda a, b: jnp.matmul(a, b, precision="highest", preferred_element_type=result_type))
    contenders: dict[str, Callable[[], Any]] = {
        "NumPy loop": lambda: numpy_product(a, b, tiles),
        "jascend": lambda: emulated(*on_device, tiling),
        "plain jit": lambda: plain(*on_device),
    }
    (expected, _), (run, compiling), (limit, _) = map(first_call, contenders.values())
    run.check()
    for result in (run.outputs["c"], limit):
        np.testing.assert_array_equal(result, expected)
    times = best_times(contenders, rounds=15)
    figures = ", ".join(f"{who} {1e3 * seconds:.2f} ms" for who, seconds in times.items())
    numpy, jit = (times["jascend"] / times[who] for who in ("NumPy loop", "plain jit"))
    what = f"{'Matmul object, ' * uses_object}{np.dtype(dtype)}, tiles {tiles}"
    print(f"{what}: {figures}; {numpy:.2f}x NumPy's time, {jit:.1f}x plain jit's; first call {compiling:.1f} s")


def first_result() -> None:
    """With the tiler and default settings, so on the host and with the sanitizer."""
    a, b = factors(np.float16)
    run, seconds = first_call(lambda: through_object["product"](a, b, through_object["tiling_for"](a, b, CORES), CORES))
    run.check()
    np.testing.assert_array_equal(run.outputs["c"], a.astype(np.float32) @ b.astype(np.float32))
    print(f"Matmul object, first result: {seconds:.2f} s")


def main() -> None:
    print(header())
    first_result()
    compare(np.float16, (128, 128, 128), uses_object=True)
    compare(np.float16, (128, 128, 128))
    compare(np.float32, (128, 128, 64))
    compare(np.int8, (128, 128, 256))


if __name__ == "__main__":
    main()
