"""The vendor's example for `asc_set_ndim_loop_stride`: NDDMA transposes 4 rows of 3 bytes on an Ascend 950."""

import numpy as np

import jascend
from jascend import asc
from jascend.asc.capi import (
    EVENT_ID0,
    PIPE_MTE2,
    PIPE_MTE3,
    PIPE_S,
    asc_copy_ub2gm_align,
    asc_init,
    asc_load_l2_cache_mode,
    asc_ndim_copy_gm2ub,
    asc_ndim_pad_count_config,
    asc_set_ndim_loop0_stride,
    asc_set_ndim_loop1_stride,
    asc_set_ndim_loop2_stride,
    asc_set_ndim_loop3_stride,
    asc_set_ndim_loop4_stride,
    asc_set_ndim_pad_count,
    asc_sync_notify,
    asc_sync_wait,
)

INPUT_BYTES = 12
OUTPUT_BYTES = 12


@asc.jit
def asc_set_ndim_loop_stride_kernel(output, input):
    asc_init()
    local = asc.static_array("UB", asc.uint8, 32)
    asc_set_ndim_loop0_stride(4, 1)
    asc_set_ndim_loop1_stride(1, 3)
    asc_set_ndim_loop2_stride(0, 0)
    asc_set_ndim_loop3_stride(0, 0)
    asc_set_ndim_loop4_stride(0, 0)
    config = asc_ndim_pad_count_config()
    asc_set_ndim_pad_count(config)
    asc_ndim_copy_gm2ub(local, input, 3, 4, 1, 1, 1, 0, 0, False, asc_load_l2_cache_mode.NORMAL_FIRST_VICTIM)
    asc_sync_notify(PIPE_MTE2, PIPE_MTE3, EVENT_ID0)
    asc_sync_wait(PIPE_MTE2, PIPE_MTE3, EVENT_ID0)
    asc_copy_ub2gm_align(output, local, OUTPUT_BYTES)
    asc_sync_notify(PIPE_MTE3, PIPE_S, EVENT_ID0)
    asc_sync_wait(PIPE_MTE3, PIPE_S, EVENT_ID0)


def main():
    data = np.arange(1, INPUT_BYTES + 1, dtype=np.uint8)
    kernel = jascend.emulate(asc_set_ndim_loop_stride_kernel, chip="Ascend950PR")
    run = kernel(np.zeros(OUTPUT_BYTES, np.uint8), data)
    print("Input:", *data)
    print("Output:", *np.asarray(run.outputs["output"]))
    print("Golden:", *data.reshape(4, 3).T.ravel())


if __name__ == "__main__":
    main()
