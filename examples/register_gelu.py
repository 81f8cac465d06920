"""GELU in the 950's registers. A tile is loaded and stored once, however many instructions work on it."""

from typing import Any

import jax
import numpy as np

import jascend
from jascend import asc
from jascend.asc import reg

LANES = reg.get_vec_len() // 4


def gelu_in_registers(dst: asc.LocalTensor, src: asc.LocalTensor, count: int) -> None:
    """`x / (1 + exp(-1.595769 * (x + 0.044715 * x**3)))`."""
    x, y = reg.RegTensor(asc.float32), reg.RegTensor(asc.float32)
    left = count
    for _ in range(asc.ceildiv(count, LANES)):
        mask, left = reg.update_mask(asc.float32, left)
        reg.load_align(x, src, post_update=LANES)
        reg.mul(y, x, x, mask)
        reg.mul(y, y, x, mask)
        reg.muls(y, y, 0.044715, mask)
        reg.add(y, y, x, mask)
        reg.muls(y, y, -1.595769, mask)
        reg.exp(y, y, mask)
        reg.adds(y, y, 1.0, mask)
        reg.div(y, x, y, mask)
        reg.store_align(dst, y, mask, post_update=LANES)


@asc.jit
def gelu_kernel(x: Any, y: Any, n: int, tile: int) -> None:
    x_gm, y_gm = asc.GlobalTensor(), asc.GlobalTensor()
    x_gm.set_global_buffer(x)
    y_gm.set_global_buffer(y)
    pipe, inward, outward = asc.TPipe(), asc.TQue(asc.TPosition.VECIN), asc.TQue(asc.TPosition.VECOUT)
    pipe.init_buffer(inward, 2, 4 * tile)
    pipe.init_buffer(outward, 2, 4 * tile)
    for start in range(asc.get_block_idx() * tile, n, asc.get_block_num() * tile):
        count = min(tile, n - start)
        src = inward.alloc_tensor(asc.float32)
        asc.data_copy(src, x_gm[start:], count)
        inward.enque(src)
        src, dst = inward.deque(asc.float32), outward.alloc_tensor(asc.float32)
        reg.vf_call(gelu_in_registers, dst, src, count)
        inward.free_tensor(src)
        outward.enque(dst)
        dst = outward.deque(asc.float32)
        asc.data_copy(y_gm[start:], dst, count)
        outward.free_tensor(dst)


def gelu(x: Any, tile: int = 8192, **options: Any) -> jascend.Run:
    """The size of `x` is a multiple of 8."""
    emulated = jascend.emulate(gelu_kernel, cores=8, chip="Ascend950PR", outputs="y", **options)
    return emulated(x, jascend.empty(x.shape, np.float32), x.size, tile)


if __name__ == "__main__":
    values = np.linspace(-4, 4, 20_000, dtype=np.float32)
    run = gelu(values)
    np.testing.assert_allclose(run.outputs["y"], jax.nn.gelu(values), atol=1e-5)
    print(f"GELU of {values.size:,} elements agrees with JAX's, and takes about {run.time_us:.1f} µs.")
