"""A transpose by NDDMA and a copy of padded, strided rows, each against the bare NumPy loop."""

import argparse
import functools
from collections.abc import Callable
from typing import Any

import jax
import numpy as np
from common import UB_FLOATS, best_times, first_call, header

import jascend
from jascend import asc

SIDE = 1024
ROWS, PITCH, LEFT, RIGHT, PAD = 4096, 300, 2, 1, -1.0
"""The padded copy takes the start of each row of a 4096 x 300 matrix, and puts -1 on both sides of it."""
TRANSPOSE_TILES = (128, 128), (64, 64), (32, 32), (16, 512), (512, 16), (8, 8)
PADDED_TILES = (64, 253), (8, 253), (256, 61), (256, 29), (256, 13), (256, 5)


def _queue(size: Any) -> asc.TQueBind:
    queue = asc.TQueBind(asc.TPosition.VECIN, asc.TPosition.VECOUT, 1)
    asc.TPipe().init_buffer(queue, 2, size)
    return queue


@asc.jit
def transpose(x: Any, z: Any, side: int, height: int, width: int) -> None:
    """NDDMA turns each tile of `z` on its way into UB."""
    x_gm, z_gm = asc.GlobalTensor(), asc.GlobalTensor()
    x_gm.set_global_buffer(x)
    z_gm.set_global_buffer(z)
    queue = _queue(4 * height * width)
    for top in range(0, side, height):
        for left in range(0, side, width):
            tile = queue.alloc_tensor(x.dtype)
            axes = asc.NdDmaLoopInfo([1, side], [width, 1], [height, width])
            asc.data_copy(tile, x_gm[left * side + top :], asc.NdDmaParams(axes))
            queue.enque(tile)
            tile = queue.deque(x.dtype)
            rows = asc.DataCopyExtParams(height, 4 * width, 0, 4 * (side - width))
            asc.data_copy_pad(z_gm[top * side + left :], tile, rows)
            queue.free_tensor(tile)


def numpy_transpose(x: np.ndarray, height: int, width: int) -> np.ndarray:
    ub, z = np.zeros(UB_FLOATS, np.float32), np.zeros_like(x)
    tile = ub[: height * width].reshape(height, width)
    for top in range(0, SIDE, height):
        for left in range(0, SIDE, width):
            tile[:] = x[left : left + width, top : top + height].T
            z[top : top + height, left : left + width] = tile
    return z


@asc.jit
def pad_rows(x: Any, z: Any, rows: int, pitch: int, height: int, width: int) -> None:
    """A padded row must be whole blocks."""
    x_gm, z_gm = asc.GlobalTensor(), asc.GlobalTensor()
    x_gm.set_global_buffer(x)
    z_gm.set_global_buffer(z)
    padded = LEFT + width + RIGHT
    queue = _queue(4 * height * padded)
    for top in range(0, rows, height):
        tile = queue.alloc_tensor(x.dtype)
        bursts = asc.DataCopyExtParams(height, 4 * width, 4 * (pitch - width), 0)
        asc.data_copy_pad(tile, x_gm[top * pitch :], bursts, asc.DataCopyPadExtParams(x.dtype, True, LEFT, RIGHT, PAD))
        queue.enque(tile)
        tile = queue.deque(x.dtype)
        asc.data_copy_pad(z_gm[top * padded :], tile, asc.DataCopyExtParams(height, 4 * padded, 0, 0))
        queue.free_tensor(tile)


def numpy_pad_rows(x: np.ndarray, height: int, width: int) -> np.ndarray:
    padded = LEFT + width + RIGHT
    ub, z = np.zeros(UB_FLOATS, np.float32), np.zeros((ROWS, padded), np.float32)
    tile = ub[: height * padded].reshape(height, padded)
    for top in range(0, ROWS, height):
        tile[:, :LEFT] = PAD
        tile[:, LEFT : LEFT + width] = x[top : top + height, :width]
        tile[:, LEFT + width :] = PAD
        z[top : top + height] = tile
    return z


def compiled(kernel: Any, chip: str) -> Callable[..., tuple[jax.Array, jax.Array]]:
    """Like the NumPy loop, it makes its own output. The sizes are run-time values."""

    @functools.partial(jax.jit, static_argnums=1)
    def function(x: jax.Array, shape: tuple[int, ...], *sizes: int) -> tuple[jax.Array, jax.Array]:
        run = jascend.emulate(kernel, chip=chip, sanitize=False)(x, jax.numpy.zeros(shape, x.dtype), *sizes)
        return run.outputs["z"], run.ok

    return function


def compare(name: str, emulated: Callable[[], Any], bare: Callable[[], Any], expected: np.ndarray, rounds: int) -> None:
    (output, ok), first = first_call(emulated)
    assert ok
    for result in (output, bare()):
        np.testing.assert_array_equal(result, expected, err_msg=name, strict=True)
    ours, numpy = best_times({"jascend": emulated, "NumPy": bare}, rounds).values()
    print(f"{name:24} {1e3 * ours:7.2f} ms {1e3 * numpy:7.2f} ms {ours / numpy:6.2f} {first:9.1f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all-tiles", action="store_true", help="also time smaller and narrower tiles")
    parser.add_argument("--rounds", type=int, default=100)
    options = parser.parse_args()
    shown, rng = None if options.all_tiles else 1, np.random.default_rng(0)
    print(f"{header()}\n{'':24} {'jascend':>10} {'NumPy loop':>10} {'ratio':>6} {'first call':>11}")

    x, function = rng.random((SIDE, SIDE), np.float32), compiled(transpose, "Ascend950PR")
    for tile in TRANSPOSE_TILES[:shown]:
        emulated = functools.partial(function, jax.device_put(x), x.shape, *jax.device_put((SIDE, *tile)))
        bare = functools.partial(numpy_transpose, x, *tile)
        compare(f"transpose, {tile[0]} x {tile[1]}", emulated, bare, x.T, options.rounds)

    x, function = rng.random((ROWS, PITCH), np.float32), compiled(pad_rows, "Ascend910B1")
    for tile in PADDED_TILES[:shown]:
        expected = np.pad(x[:, : tile[1]], ((0, 0), (LEFT, RIGHT)), constant_values=PAD)
        emulated = functools.partial(function, jax.device_put(x), expected.shape, *jax.device_put((ROWS, PITCH, *tile)))
        bare = functools.partial(numpy_pad_rows, x, *tile)
        compare(f"padded rows, {tile[0]} x {tile[1]}", emulated, bare, expected, options.rounds)


if __name__ == "__main__":
    main()
