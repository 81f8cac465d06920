"""C = A @ B through the Matmul object, with a tiling from the host's tiler, and a sweep of its base block sizes."""

import jax.numpy as jnp
import numpy as np

import jascend
from jascend import asc
from jascend.asc.lib import host

IN_TILER = {np.dtype(np.float16): host.DataType.DT_FLOAT16, np.dtype(np.float32): host.DataType.DT_FLOAT}


def in_gm(address):
    tensor = asc.GlobalTensor()
    tensor.set_global_buffer(address)
    return tensor


@asc.jit(matmul_cube_only=True)
def matmul(a, b, c, tiling):
    across = asc.ceildiv(tiling.n, tiling.single_core_n)
    top = asc.get_block_idx() // across * tiling.single_core_m
    left = asc.get_block_idx() % across * tiling.single_core_n
    of_a, of_b, of_c = [asc.adv.MatmulType(asc.TPosition.GM, asc.CubeFormat.ND, own.dtype) for own in (a, b, c)]
    pipe, mm = asc.TPipe(), asc.adv.Matmul(of_a, of_b, of_c)
    asc.adv.register_matmul(pipe, None, mm, tiling)
    if top < tiling.m:
        mm.set_tail(min(tiling.single_core_m, tiling.m - top), min(tiling.single_core_n, tiling.n - left))
        mm.set_tensor_a(in_gm(a + top * tiling.k_a))
        mm.set_tensor_b(in_gm(b + left))
        mm.iterate_all(in_gm(c + top * tiling.n + left))
        mm.end()


def tiling_for(a, b, cores=4, base=(-1, -1, -1)):
    tiler, tiling = host.MultiCoreMatmulTiling(), asc.adv.TCubeTiling()
    tiler.set_dim(cores)
    tiler.set_a_type(host.TPosition.GM, host.CubeFormat.ND, IN_TILER[a.dtype])
    tiler.set_b_type(host.TPosition.GM, host.CubeFormat.ND, IN_TILER[b.dtype])
    tiler.set_c_type(host.TPosition.GM, host.CubeFormat.ND, host.DataType.DT_FLOAT)
    tiler.set_shape(a.shape[0], b.shape[1], a.shape[1])
    tiler.set_fix_split(*base)
    if tiler.get_tiling(tiling) == -1:
        raise ValueError(tiler.reason)
    return tiling


def product(a, b, tiling, cores=4, **options):
    """Runs the kernel. The result, in `outputs["c"]`, is float32."""
    c = jnp.zeros((a.shape[0], b.shape[1]), np.float32)
    return jascend.emulate(matmul, cores=cores, outputs=["c"], **options)(a, b, c, tiling)


def sweep_base_blocks(a, b, grid, cores=4, **options):
    """Keeps the tiler's split among the cores, and gives each operand nearly half of L1."""
    chosen = tiling_for(a, b, cores)

    def variant(base_m, base_n, base_k):
        tiling, rows = chosen.create_local(), 255 * 1024 // (base_k * a.dtype.itemsize)
        tiling.base_m, tiling.base_n, tiling.base_k = base_m, base_n, base_k
        tiling.depth_a1, tiling.depth_b1 = rows // base_m, rows // base_n
        return product(a, b, tiling, cores, **options)

    return jascend.sweep(variant, grid, expect={"c": a.astype(np.float32) @ b.astype(np.float32)})


def main():
    a, b = np.random.default_rng(0).integers(-4, 5, (2, 512, 512)).astype(np.float16)
    print(product(a, b, tiling_for(a, b)))
    print(sweep_base_blocks(a, b, {"base_m": [128, 256], "base_n": [128, 256], "base_k": [64, 128]}))


if __name__ == "__main__":
    main()
