"""z = 3 * x, tile by tile on eight cores: its values, a verdict for each tiling, and its gradient."""

import jax
import jax.numpy as jnp

import jascend
from jascend import asc


@asc.jit
def scale(x, z, n, tile):
    x_gm, z_gm = asc.GlobalTensor(), asc.GlobalTensor()
    x_gm.set_global_buffer(x)
    z_gm.set_global_buffer(z)
    pipe = asc.TPipe()
    inq, outq = asc.TQue(asc.TPosition.VECIN, 1), asc.TQue(asc.TPosition.VECOUT, 1)
    pipe.init_buffer(inq, 2, tile * x.dtype.sizeof())
    pipe.init_buffer(outq, 2, tile * x.dtype.sizeof())
    for start in range(asc.get_block_idx() * tile, n, asc.get_block_num() * tile):
        count = min(tile, n - start)
        a = inq.alloc_tensor(x.dtype)
        asc.data_copy(a, x_gm[start:], count)
        inq.enque(a)
        a, b = inq.deque(x.dtype), outq.alloc_tensor(x.dtype)
        asc.muls(b, a, 3.0, count)
        outq.enque(b)
        inq.free_tensor(a)
        b = outq.deque(x.dtype)
        asc.data_copy(z_gm[start:], b, count)
        outq.free_tensor(b)


def main():
    x = jnp.arange(40_000, dtype=jnp.float32)
    z = jnp.zeros_like(x)
    f = jascend.emulate(scale, cores=8, chip="Ascend910B1")

    run = f(x, z, x.size, 2048)
    print(run.outputs["z"], run.ok)

    runs = jax.vmap(lambda tile: f(x, z, x.size, tile))(jnp.array([2048, 100, 16384]))
    print(runs.ok, *runs.findings(), sep="\n")

    print(jax.grad(lambda x: f(x, z, x.size, 2048).outputs["z"].sum())(x))


if __name__ == "__main__":
    main()
