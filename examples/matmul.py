"""C = A @ B on the cube cores of an Atlas A2, for row-major float16, float32 or int8 of ragged sizes.

Each core takes tiles of C in turn. For each it walks along k: GM -> L1 -> L0A and L0B -> Mmad, with two buffers at
every stage, and then copies the sum out of L0C. Tile sizes are multiples of 16, but for int8 tile_n and
tile_k are multiples of 32. n and k are strides of a copy, so they stop at 65535.
"""

import jax
import jax.numpy as jnp
import numpy as np

import jascend
from jascend import asc


def in_gm(address):
    tensor = asc.GlobalTensor()
    tensor.set_global_buffer(address)
    return tensor


def round_up(value, step):
    return asc.ceildiv(value, step) * step


class Matmul:
    def __init__(self, a, b, c, n, k, tile_m, tile_n, tile_k):
        self.a, self.b, self.c, self.n, self.k = in_gm(a), in_gm(b), in_gm(c), n, k
        self.tile_m, self.tile_n, self.tile_k = tile_m, tile_n, tile_k
        self.dtype, self.sum_dtype, size = a.dtype, c.dtype, a.dtype.sizeof()
        # A fractal has 16 rows of c0 elements, and B is transposed in squares of one or two fractals.
        self.c0 = 32 // size
        self.side = max(16, self.c0)
        # The two fractals of a float32 square must adjoin, which they do if B comes in slabs of 16 rows.
        self.slab = 16 if size == 4 else tile_k

        pipe = asc.TPipe()
        self.a1, self.b1 = asc.TQue(asc.TPosition.A1), asc.TQue(asc.TPosition.B1)
        self.a2, self.b2 = asc.TQue(asc.TPosition.A2), asc.TQue(asc.TPosition.B2)
        self.sums = asc.TQue(asc.TPosition.CO1)
        for queue in (self.a1, self.a2):
            pipe.init_buffer(queue, 2, tile_m * tile_k * size)
        for queue in (self.b1, self.b2):
            pipe.init_buffer(queue, 2, tile_k * tile_n * size)
        pipe.init_buffer(self.sums, 2, tile_m * tile_n * 4)

    def compute_tile(self, top, left, rows, columns):
        # Mmad gets whole fractals along m and n: it would read a single row as a vector. Only k must be exact.
        height, width = round_up(rows, 16), round_up(columns, self.side)
        total = self.sums.alloc_tensor(self.sum_dtype)
        for start in range(0, self.k, self.tile_k):
            depth = min(self.tile_k, self.k - start)
            self.copy_in(self.a[top * self.k + start :], self.b[start * self.n + left :], rows, columns, depth)
            self.load_a(height, depth)
            self.load_b(width, depth)
            a, b = self.a2.deque(self.dtype), self.b2.deque(self.dtype)
            asc.mmad(total, a, b, asc.MmadParams(height, width, depth, cmatrix_init_val=start == 0))
            if (height // 16) * (width // 16) < 10:
                # Only larger products wait for the one before them by themselves.
                asc.pipe_barrier(asc.PipeID.PIPE_M)
            self.a2.free_tensor(a)
            self.b2.free_tensor(b)
        self.sums.enque(total)
        total = self.sums.deque(self.sum_dtype)
        asc.fixpipe(self.c[top * self.n + left :], total, asc.FixpipeParamsV220(columns, rows, height, self.n))
        self.sums.free_tensor(total)

    def copy_in(self, a_gm, b_gm, rows, columns, depth):
        """From row-major to NZ."""
        a, b = self.a1.alloc_tensor(self.dtype), self.b1.alloc_tensor(self.dtype)
        asc.data_copy(a, a_gm, asc.Nd2NzParams(1, rows, depth, 0, self.k, self.tile_m, 1, 0))
        self.a1.enque(a)
        for row in range(0, depth, self.slab):
            slab = asc.Nd2NzParams(1, min(self.slab, depth - row), columns, 0, self.n, self.slab, 1, 0)
            asc.data_copy(b[row * self.tile_n :], b_gm[row * self.n :], slab)
        self.b1.enque(b)

    def load_a(self, height, depth):
        """From NZ to ZZ, a row of fractals at a time."""
        src, dst, across = self.a1.deque(self.dtype), self.a2.alloc_tensor(self.dtype), asc.ceildiv(depth, self.c0)
        for row in range(0, height, 16):
            fractals = asc.LoadData2DParams(start_index=row // 16, repeat_times=across, src_stride=self.tile_m // 16)
            asc.load_data(dst[row * across * self.c0 :], src, fractals)
        self.a2.enque(dst)
        self.a1.free_tensor(src)

    def load_b(self, width, depth):
        """From NZ to ZN, a row of squares at a time."""
        src, dst = self.b1.deque(self.dtype), self.b2.alloc_tensor(self.dtype)
        squares = asc.LoadData2dTransposeParams(
            repeat_times=width // self.side,
            src_stride=self.slab // self.side,
            dst_gap=self.side // 16 - 1,
            dst_frac_gap=width // 16 - 1 if self.c0 < 16 else 0,
        )
        for row in range(0, depth, self.side):
            within = row % self.slab
            first = (row - within) * self.tile_n + within * self.side
            asc.load_data_with_transpose(dst[row * width :], src[first:], squares)
        self.b2.enque(dst)
        self.b1.free_tensor(src)


@asc.jit
def matmul(a, b, c, m, n, k, tile_m, tile_n, tile_k):
    op, across = Matmul(a, b, c, n, k, tile_m, tile_n, tile_k), asc.ceildiv(n, tile_n)
    for tile in range(asc.get_block_idx(), asc.ceildiv(m, tile_m) * across, asc.get_block_num()):
        top, left = tile // across * tile_m, tile % across * tile_n
        op.compute_tile(top, left, min(tile_m, m - top), min(tile_n, n - left))


def product(a, b, tiles=(64, 64, 64), cores=4, **options):
    """Runs the kernel. The result, in `outputs["c"]`, is int32 for int8 and float32 otherwise."""
    (m, k), n = a.shape, b.shape[1]
    c = jnp.zeros((m, n), np.int32 if a.dtype == np.int8 else np.float32)
    return jascend.emulate(matmul, cores=cores, chip="Ascend910B1", outputs=["c"], **options)(a, b, c, m, n, k, *tiles)


def main():
    random = np.random.default_rng(0)
    a, b = (random.integers(-4, 5, shape).astype(np.float16) for shape in ((100, 70), (70, 90)))
    expected = a.astype(np.float32) @ b.astype(np.float32)

    runs = jax.vmap(lambda side: product(a, b, (side, side, 32)))(jnp.array([16, 48, 128, 256]))
    print(runs.ok, (runs.outputs["c"] == expected[None]).all((1, 2)), runs.findings()[0], sep="\n")

    gradient = jax.grad(lambda a: product(a, b).outputs["c"].sum())(a)
    print((gradient == b.sum(1)[None, :]).all())


if __name__ == "__main__":
    main()
