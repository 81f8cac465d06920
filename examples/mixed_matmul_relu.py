"""Z = relu(A @ B) in one launch: each cube core hands its products, tile by tile, to its two vector cores.

On an Atlas A2 the two kinds of core share nothing but GM. So each block has two slots in a workspace, and two flags:
one says that a slot is full, and the other that it is free again.
"""

import numpy as np

import jascend
from jascend import asc

TILE = 16
"""Rows of A that a block takes at a time. B is one square of this side."""
FULL, FREE = 0, 1
WITHIN_BLOCK = 2


def in_gm(address):
    tensor = asc.GlobalTensor()
    tensor.set_global_buffer(address)
    return tensor


def sync(event):
    asc.set_flag(event, 0)
    asc.wait_flag(event, 0)


def slot_for(top, slots):
    turn = top // (asc.get_block_num() * TILE)
    return slots[turn % 2 * TILE * TILE :]


def multiply(a, b, slots, block, rows):
    size, square = TILE * TILE, asc.Nd2NzParams(1, TILE, TILE, 0, TILE, TILE, 1, 0)
    a1, b1 = asc.static_array("L1", asc.half, size), asc.static_array("L1", asc.half, size)
    a2, b2 = asc.static_array("L0A", asc.half, size), asc.static_array("L0B", asc.half, size)
    product = asc.static_array("L0C", asc.float32, size)
    asc.data_copy(b1, b, square)
    sync(asc.HardEvent.MTE2_MTE1)
    asc.load_data(b2, b1, asc.LoadData2DParams(if_transpose=True))

    for top in range(block * TILE, rows, asc.get_block_num() * TILE):
        asc.data_copy(a1, a[top * TILE :], square)
        sync(asc.HardEvent.MTE2_MTE1)
        asc.load_data(a2, a1, asc.LoadData2DParams())
        sync(asc.HardEvent.MTE1_M)
        asc.mmad(product, a2, b2, asc.MmadParams(TILE, TILE, TILE))
        sync(asc.HardEvent.M_FIX)
        asc.cross_core_wait_flag(FREE, WITHIN_BLOCK, asc.PipeID.PIPE_FIX)
        asc.fixpipe(slot_for(top, slots), product, asc.FixpipeParamsV220(TILE, TILE, TILE, TILE))
        asc.cross_core_set_flag(FULL, WITHIN_BLOCK, asc.PipeID.PIPE_FIX)
        sync(asc.HardEvent.FIX_MTE2)
    for _ in asc.static_range(2):
        asc.cross_core_wait_flag(FREE, WITHIN_BLOCK, asc.PipeID.PIPE_FIX)


def activate(z, slots, block, rows):
    """Each vector core takes half of a tile."""
    half = TILE * TILE // 2
    own, local = asc.get_sub_block_idx() * half, asc.static_array("UB", asc.float32, half)
    for _ in asc.static_range(2):
        asc.cross_core_set_flag(FREE, WITHIN_BLOCK, asc.PipeID.PIPE_MTE2)

    for top in range(block * TILE, rows, asc.get_block_num() * TILE):
        asc.cross_core_wait_flag(FULL, WITHIN_BLOCK, asc.PipeID.PIPE_MTE2)
        asc.data_copy(local, slot_for(top, slots)[own:], half)
        asc.cross_core_set_flag(FREE, WITHIN_BLOCK, asc.PipeID.PIPE_MTE2)
        sync(asc.HardEvent.MTE2_V)
        asc.relu(local, local, half)
        sync(asc.HardEvent.V_MTE3)
        asc.data_copy(z[top * TILE + own :], local, half)
        sync(asc.HardEvent.MTE3_MTE2)


@asc.jit
def matmul_relu(a, b, z, workspace, rows):
    block = asc.get_block_idx() // asc.get_task_ratio()
    slots = in_gm(workspace)[block * 2 * TILE * TILE :]
    if asc.ascend_is_aic():
        multiply(in_gm(a), in_gm(b), slots, block, rows)
    else:
        activate(in_gm(z), slots, block, rows)


def launch(a, b, cores=2, **options):
    z, workspace = np.zeros(a.shape, np.float32), np.zeros((cores, 2, TILE, TILE), np.float32)
    return jascend.emulate(matmul_relu, cores=cores, outputs=["z"], **options)(a, b, z, workspace, len(a))


def main():
    random = np.random.default_rng(0)
    a, b = (random.integers(-4, 5, (rows, TILE)).astype(np.float16) for rows in (7 * TILE, TILE))
    run = launch(a, b)
    print(run.findings(), np.array_equal(run.outputs["z"], np.maximum(a.astype(np.float32) @ b, 0)))


if __name__ == "__main__":
    main()
