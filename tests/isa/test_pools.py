"""TBufPool."""

import numpy as np
import pytest
from support import both_ways, filled, gm, kinds, ramp

import jascend
from jascend import asc


@asc.jit
def in_two_phases(x, z, length, resets):
    pipe, first, second = asc.TPipe(), asc.TBufPool(), asc.TBufPool()
    pipe.init_buf_pool(first, 64)
    pipe.init_buf_pool(second, 64, first)
    for number in asc.static_range(2):
        pool, queue = (first, second)[number], asc.TQueBind(asc.TPosition.VECIN, asc.TPosition.VECOUT, 1)
        pool.init_buffer(queue, 1, length)
        local = queue.alloc_tensor(asc.float32)
        asc.data_copy(local, gm(x)[16 * number :], 16)
        queue.enque(local)
        local = queue.deque(asc.float32)
        asc.data_copy(gm(z)[16 * number :], local, 16)
        queue.free_tensor(local)
        if resets:
            pool.reset()


@pytest.mark.parametrize(("length", "resets", "expected"), [(64, 1, []), (64, 0, ["race"]), (96, 1, ["capacity"])])
def test_pools_that_share_their_bytes_take_turns(length, resets, expected):
    run = both_ways(in_two_phases, ramp(32), filled(32), length, resets, sanitize=True)
    assert kinds(run) == expected
    np.testing.assert_array_equal(run.outputs["z"], ramp(32))


@asc.jit
def addresses(z, most: asc.ConstExpr[int]):
    pipe, outer, inner = asc.TPipe(), asc.TBufPool(buf_id_size=most), asc.TBufPool()
    buffers = [asc.TBuf() for _ in asc.static_range(5)]
    pipe.init_buffer(buffers[0], 32)
    pipe.init_buf_pool(outer, 1024)
    pipe.init_buffer(buffers[1], 32)
    outer.init_buffer(buffers[2], 40)
    outer.init_buf_pool(inner, 256)
    outer.init_buffer(buffers[3], 32)
    inner.init_buffer(buffers[4], 32)
    for number in asc.static_range(5):
        gm(z).set_value(number, buffers[number].get(asc.uint8).get_phy_addr())


def test_a_pool_hands_out_its_own_bytes_in_order_to_as_many_buffers_as_it_declared():
    run = both_ways(addresses, filled(5, np.int32), 2)
    assert run.ok and run.outputs["z"].tolist() == [0, 32 + 1024, 32, 32 + 64 + 256, 32 + 64]
    assert kinds(both_ways(addresses, filled(5, np.int32), 1)) == ["capacity"]


def test_a_pool_serves_one_memory():
    @asc.jit
    def kernel():
        asc.TPipe().init_buf_pool(pool := asc.TBufPool(), 64)
        pool.init_buffer(asc.TBuf(asc.TPosition.A1), 32)

    with pytest.raises(jascend.ContractError, match="a pool in UB cannot serve L1"):
        both_ways(kernel)
