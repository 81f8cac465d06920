"""A row softmax, and a masked and strided kernel, each against the bare NumPy loop and against plain `jax.jit`."""

from collections.abc import Callable
from typing import Any

import jax
import numpy as np
from common import UB_FLOATS, best_times, first_call, header

import jascend
from jascend import asc

ROWS, COLUMNS = 1024, 1024
MASK, REPEATS = 48, 64
SPAN = REPEATS * 128


def _global(address: Any) -> asc.GlobalTensor:
    tensor = asc.GlobalTensor()
    tensor.set_global_buffer(address)
    return tensor


@asc.jit
def by_tiles(x: Any, z: Any, n: int, tile: int, compute: asc.ConstExpr[Any]) -> None:
    """Calls `compute(dst, src, scratch, tile)` on each tile, through two double-buffered queues."""
    x_gm, z_gm, pipe = _global(x), _global(z), asc.TPipe()
    inq, outq, scratch = asc.TQue(asc.TPosition.VECIN), asc.TQue(asc.TPosition.VECOUT), asc.TBuf()
    pipe.init_buffer(inq, 2, 4 * tile)
    pipe.init_buffer(outq, 2, 4 * tile)
    pipe.init_buffer(scratch, 1024)
    for start in range(0, n, tile):
        src = inq.alloc_tensor(x.dtype)
        asc.data_copy(src, x_gm[start:], tile)
        inq.enque(src)
        src, dst = inq.deque(x.dtype), outq.alloc_tensor(x.dtype)
        compute(dst, src, scratch.get(x.dtype), tile)
        outq.enque(dst)
        inq.free_tensor(src)
        dst = outq.deque(x.dtype)
        asc.data_copy(z_gm[start:], dst, tile)
        outq.free_tensor(dst)


def numpy_by_tiles(x: np.ndarray, tile: int, compute: Callable[[np.ndarray, np.ndarray], None]) -> np.ndarray:
    ub, z = np.zeros(UB_FLOATS, np.float32), np.zeros_like(x)
    for i, start in enumerate(range(0, x.size, tile)):
        src, dst = ub[i % 2 * tile :][:tile], ub[(2 + i % 2) * tile :][:tile]
        src[:] = x[start : start + tile]
        compute(dst, src)
        z[start : start + tile] = dst
    return z


def softmax(dst: Any, src: Any, scratch: Any, count: Any) -> None:
    asc.reduce_max(scratch, src, scratch[8:], count)
    asc.adds(dst, src, -scratch.get_value(0), count)
    asc.exp(dst, dst, count)
    asc.reduce_sum(scratch, dst, scratch[8:], count)
    asc.muls(dst, dst, 1 / scratch.get_value(0), count)


def numpy_softmax(dst: np.ndarray, src: np.ndarray) -> None:
    np.subtract(src, src.max(), out=dst)
    np.exp(dst, out=dst)
    np.multiply(dst, 1 / dst.sum(), out=dst)


def masked(dst: Any, src: Any, scratch: Any, count: Any) -> None:
    """In the first 6 of every 8 pairs of blocks, the first block becomes `first * second + first`. The rest is 0."""
    strides = asc.BinaryRepeatParams(2, 2, 2, 16, 16, 16)
    asc.duplicate(dst, 0, count)
    asc.mul(dst, src, src[8:], MASK, count // 128, strides)
    asc.add(dst, dst, src, MASK, count // 128, strides)


def numpy_masked(dst: np.ndarray, src: np.ndarray) -> None:
    out, pairs = (array.reshape(-1, 8, 2, 8)[:, : MASK // 8] for array in (dst, src))
    dst[:] = 0
    np.multiply(pairs[:, :, 0], pairs[:, :, 1], out=out[:, :, 0])
    np.add(out[:, :, 0], pairs[:, :, 0], out=out[:, :, 0])


def plain_masked(x: jax.Array) -> jax.Array:
    pairs = x.reshape(-1, 8, 2, 8)
    first, second = pairs[:, : MASK // 8, 0], pairs[:, : MASK // 8, 1]
    return jax.numpy.zeros_like(pairs).at[:, : MASK // 8, 0].set(first * second + first).ravel()


def compare(name: str, tile: int, compute: Any, with_numpy: Any, plain: Callable[[jax.Array], jax.Array]) -> None:
    x = np.random.default_rng(0).random(ROWS * COLUMNS, np.float32)
    emulated = jax.jit(
        lambda x, n, tile: jascend.emulate(by_tiles, sanitize=False, outputs=["z"])(x, x, n, tile, compute)
    )
    on_device, plain = jax.device_put(x), jax.jit(plain)
    contenders: dict[str, Callable[[], Any]] = {
        "NumPy loop": lambda: numpy_by_tiles(x, tile, with_numpy),
        "jascend": lambda: emulated(on_device, x.size, tile),
        "plain jit": lambda: plain(on_device),
    }
    (expected, _), (run, compiling), (limit, _) = map(first_call, contenders.values())
    run.check()
    for result in (run.outputs["z"], limit):
        np.testing.assert_allclose(result, expected, rtol=2e-6, err_msg=name)
    times = best_times(contenders, rounds=25)
    figures = ", ".join(f"{who} {1e3 * seconds:.2f} ms" for who, seconds in times.items())
    print(
        f"{name}: {figures}; {times['jascend'] / times['NumPy loop']:.2f}x NumPy's time; first call {compiling:.1f} s"
    )


def main() -> None:
    print(header())
    compare("softmax", COLUMNS, softmax, numpy_softmax, lambda x: jax.nn.softmax(x.reshape(ROWS, COLUMNS)).ravel())
    compare("masked", SPAN, masked, numpy_masked, plain_masked)


if __name__ == "__main__":
    main()
