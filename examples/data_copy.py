"""The vendor's two DataCopy examples, 512 halves into UB and out again, and a copy of bursts with gaps."""

import numpy as np

import jascend
from jascend import asc


@asc.jit
def there_and_back(src, dst):
    src_global, dst_global = asc.GlobalTensor(), asc.GlobalTensor()
    src_global.set_global_buffer(src)
    dst_global.set_global_buffer(dst)
    pipe = asc.TPipe()
    inq, outq = asc.TQue(asc.TPosition.VECIN, 1), asc.TQue(asc.TPosition.VECOUT, 1)
    pipe.init_buffer(inq, 1, 512 * asc.half.sizeof())
    pipe.init_buffer(outq, 1, 512 * asc.half.sizeof())

    src_local = inq.alloc_tensor(asc.half)
    asc.data_copy(src_local, src_global, 512)  # GM -> VECIN
    inq.enque(src_local)

    src_local, dst_local = inq.deque(asc.half), outq.alloc_tensor(asc.half)
    asc.data_copy(dst_local, src_local, 512)  # VECIN -> VECOUT
    outq.enque(dst_local)
    inq.free_tensor(src_local)

    dst_local = outq.deque(asc.half)
    asc.data_copy(dst_global, dst_local, 512)  # VECOUT -> GM
    outq.free_tensor(dst_local)


@asc.jit
def in_bursts(src, dst):
    """A stride is the gap from the end of one burst to the start of the next, in blocks of 16 halves."""
    src_global, dst_global = asc.GlobalTensor(), asc.GlobalTensor()
    src_global.set_global_buffer(src)
    dst_global.set_global_buffer(dst)
    local = asc.static_array("UB", asc.half, 48)
    asc.data_copy(local, src_global, asc.DataCopyParams(block_count=3, block_len=1, src_stride=2, dst_stride=0))
    asc.set_flag(asc.HardEvent.MTE2_MTE3, 0)
    asc.wait_flag(asc.HardEvent.MTE2_MTE3, 0)
    asc.data_copy(dst_global, local, 48)


def main():
    src = np.arange(1, 513, dtype=np.float16)
    for kernel, size in (there_and_back, 512), (in_bursts, 48):
        run = jascend.emulate(kernel)(src, np.zeros(size, np.float16))
        print(f"{kernel.__name__}:", *np.asarray(run.outputs["dst"], int))


if __name__ == "__main__":
    main()
