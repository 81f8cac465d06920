"""z = sinh(x) with the high-level API: once in a buffer that the host has sized, and once in borrowed UB.

The library's Sinh works on UB only, may not work in place, and needs temporary space either way.
"""

import numpy as np

import jascend
from jascend import asc

TILE = 1024


@asc.jit
def sinh(x, z, n, temp_bytes, shares_buffer: asc.ConstExpr[bool]):
    x_gm, z_gm = asc.GlobalTensor(), asc.GlobalTensor()
    x_gm.set_global_buffer(x)
    z_gm.set_global_buffer(z)
    pipe = asc.TPipe()
    inq, outq = asc.TQue(asc.TPosition.VECIN, 1), asc.TQue(asc.TPosition.VECOUT, 1)
    pipe.init_buffer(inq, 2, TILE * x.dtype.sizeof())
    pipe.init_buffer(outq, 2, TILE * x.dtype.sizeof())
    temp = None
    if shares_buffer:
        buffer = asc.TBuf(asc.TPosition.VECCALC)
        pipe.init_buffer(buffer, temp_bytes)
        temp = buffer.get(asc.uint8)
    for start in range(asc.get_block_idx() * TILE, n, asc.get_block_num() * TILE):
        count = min(TILE, n - start)
        a = inq.alloc_tensor(x.dtype)
        asc.data_copy(a, x_gm[start:], count)
        inq.enque(a)
        a, b = inq.deque(x.dtype), outq.alloc_tensor(x.dtype)
        asc.adv.sinh(b, a, count, temp)
        outq.enque(b)
        inq.free_tensor(a)
        b = outq.deque(x.dtype)
        asc.data_copy(z_gm[start:], b, count)
        outq.free_tensor(b)


def main():
    x = np.linspace(-2.56, 2.55, 8 * TILE).astype(np.float16)
    z, expected = np.zeros_like(x), np.sinh(x.astype(np.float64))
    f = jascend.emulate(sinh, cores=4, on_error="ignore")

    most, least = asc.adv.get_sinh_max_min_tmp_size([TILE], x.itemsize, False)
    print(f"A tile can use {most} bytes, and needs {least}.")

    for label, size in {"the most": most, "the least": least, "no buffer": 0, "too little": least // 2}.items():
        run = f(x, z, x.size, size, size > 0)
        agrees = np.allclose(run.outputs["z"], expected, rtol=1e-3, atol=1e-6)
        print(f"{label}: {'agrees with' if agrees else 'differs from'} NumPy", *run.findings(), sep="\n  ")


if __name__ == "__main__":
    main()
