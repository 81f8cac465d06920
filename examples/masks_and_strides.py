"""One vector instruction in each of its call forms, and what masks, repeats and strides do to it."""

import numpy as np

import jascend
from jascend import asc

SIZE = 512


@asc.jit
def on_ramps(x, z, call: asc.ConstExpr):
    """Calls `call(dst, src0, src1)`. Both sources hold x, and dst starts as -1 and goes to z."""
    x_gm, z_gm = asc.GlobalTensor(), asc.GlobalTensor()
    x_gm.set_global_buffer(x)
    z_gm.set_global_buffer(z)
    pipe = asc.TPipe()
    inq, outq = asc.TQue(asc.TPosition.VECIN, 2), asc.TQue(asc.TPosition.VECOUT, 2)
    pipe.init_buffer(inq, 2, SIZE * x.dtype.sizeof())
    pipe.init_buffer(outq, 4, 1024)
    for _ in asc.static_range(2):
        source = inq.alloc_tensor(x.dtype)
        asc.data_copy(source, x_gm, SIZE)
        inq.enque(source)
    src0, src1, dst = inq.deque(x.dtype), inq.deque(x.dtype), outq.alloc_tensor(x.dtype)
    asc.duplicate(dst, -1, SIZE)
    asc.pipe_barrier(asc.PipeID.PIPE_V)
    call(dst, src0, src1)
    outq.enque(dst)
    inq.free_tensor(src0)
    inq.free_tensor(src1)
    dst = outq.deque(x.dtype)
    asc.data_copy(z_gm, dst, SIZE)
    outq.free_tensor(dst)


def whole_tensor(dst, src0, src1):
    dst[:] = src0 + src1


def first_n(dst, src0, src1):
    asc.add(dst, src0, src1, 100)


def counted_mask(dst, src0, src1):
    """The first 64 of a repeat's 128 lanes. The others keep what they held."""
    asc.add(dst, src0, src1, 64, 1, asc.BinaryRepeatParams(1, 1, 1, 8, 8, 8))


def bit_mask(dst, src0, src1):
    """Every other lane of the first 64, and the last lane. The register has two words for any type."""
    asc.add(dst, src0, src1, [0x5555_5555_5555_5555, 1 << 63], 1, asc.BinaryRepeatParams(1, 1, 1, 8, 8, 8))


def two_repeats(dst, src0, src1):
    """16 blocks, which are 512 bytes."""
    asc.add(dst, src0, src1, 128, 2, asc.BinaryRepeatParams(1, 1, 1, 8, 8, 8))


def repeat_stride_10(dst, src0, src1):
    """Two blocks are skipped after each repeat."""
    asc.add(dst, src0, src1, 128, 2, asc.BinaryRepeatParams(1, 1, 1, 10, 10, 10))


def repeat_stride_0(dst, src0, src1):
    """Each repeat reads the same eight blocks."""
    asc.add(dst, src0, src1, 128, 2, asc.BinaryRepeatParams(1, 1, 1, 8, 0, 0))


def block_stride_2(dst, src0, src1):
    """Every other block is read. The second repeat starts at block 17 only because the repeat stride is 16."""
    asc.add(dst, src0, src1, 128, 2, asc.BinaryRepeatParams(1, 2, 2, 8, 16, 16))


def block_stride_0(dst, src0, src1):
    """One block is read eight times. Only a source may have this stride."""
    asc.add(dst, src0, src1, 128, 1, asc.BinaryRepeatParams(1, 0, 0, 8, 8, 8))


CALLS = [
    *(whole_tensor, first_n, counted_mask, bit_mask, two_repeats),
    *(repeat_stride_10, repeat_stride_0, block_stride_2, block_stride_0),
]


def result_of(call):
    x = np.arange(1, SIZE + 1, dtype=np.int16)
    return np.asarray(jascend.emulate(on_ramps)(x, np.zeros_like(x), call).outputs["z"])


def main():
    for call in CALLS:
        blocks = result_of(call).reshape(-1, 16)
        print(f"{call.__name__}: the first element of each block is", *blocks[:, 0])


if __name__ == "__main__":
    main()
