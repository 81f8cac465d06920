"""LocalTensorAuto, `insert_sync`, and the rest of what pyasc's own programs ask of local tensors."""

import numpy as np
import pytest
from support import FULL, both_ways, eagerly, filled, gm, kinds, line_of, ramp, sync, ub

import jascend
from jascend import asc

pytestmark = pytest.mark.usefixtures("quick_compiles")
F32, VECIN, VECOUT = asc.float32, asc.TPosition.VECIN, asc.TPosition.VECOUT


def checked(kernel, *args, **options):
    return eagerly(kernel, *args, sanitize=True, **options)


@asc.jit
def doubling(x, z, tile, trips):
    for i in range(trips):
        a, b = asc.LocalTensorAuto(F32, tile), asc.LocalTensorAuto(F32, (2, tile // 2))
        asc.data_copy(a, gm(x)[i * tile :], tile)
        asc.muls(b, a, 2.0, tile)
        asc.data_copy(gm(z)[i * tile :], b, tile)


def test_automatic_tensors_are_ordered_and_reused_by_every_trip():
    """Without reuse, 40 trips would pass the 64 buffers of a pipe."""
    run = checked(doubling, ramp(320), filled(320), 8, 40)
    assert run.findings() == []
    np.testing.assert_array_equal(run.outputs["z"], 2 * ramp(320))


@pytest.mark.thorough
def test_a_compiled_run_has_the_same_order_and_the_same_cycles():
    assert both_ways(doubling, ramp(320), filled(320), 8, 3, **FULL).findings() == []


def test_automatic_tensors_race_when_insert_sync_is_turned_off():
    run = checked(asc.jit(doubling, insert_sync=False), ramp(320), filled(320), 8, 2)
    assert kinds(run) == ["race"] and "MTE2_V" in run.findings()[0].message


def test_the_inserted_order_costs_the_time_of_single_buffers():
    """The load of a trip waits for the last trip's arithmetic, but not for its store."""
    events = eagerly(doubling, ramp(8192), filled(8192), 4096, 2, timed=True, trace=True).trace().events
    (load, next_load), (product, next_product), (store, _) = (
        [event for event in events if event.pipe == pipe] for pipe in ("MTE2", "V", "MTE3")
    )
    assert load.end_us <= product.start_us and product.end_us <= min(store.start_us, next_load.start_us)
    assert next_load.start_us < store.end_us <= next_product.start_us


def test_each_unrolled_place_has_bytes_of_its_own_beside_a_pipes():
    @asc.jit
    def kernel(x, z):
        tensors = [asc.LocalTensorAuto(F32, 8) for _ in asc.static_range(2)]
        pipe, que = asc.TPipe(), asc.TQue(VECIN, 1)
        pipe.init_buffer(que, 1, 32)
        tensors.append(que.alloc_tensor(F32))
        for i, tensor in enumerate(tensors):
            asc.data_copy(tensor, gm(x)[8 * i :], 8)
        for i, tensor in enumerate(tensors[1:]):
            asc.muls(tensors[0], tensor, tensors[0].get_value(1), 8)
            asc.data_copy(gm(z)[8 * i :], tensors[0], 8)
        que.free_tensor(tensors[2])

    x, run = ramp(320), checked(kernel, ramp(320), filled(320))
    assert run.findings() == []
    np.testing.assert_array_equal(run.outputs["z"][:16], [*(2 * x[8:16]), *(2 * x[9] * x[16:24])])


@pytest.mark.parametrize(("tile", "kind"), [(0, "out-of-range"), (2**15, "capacity"), (2**30, "capacity")])
def test_a_bad_size_is_a_finding(tile, kind):
    @asc.jit
    def kernel(x, n):
        asc.LocalTensorAuto(F32, (2, n))

    assert kinds(checked(kernel, ramp(320), tile)) == [kind]


def test_insert_sync_replaces_the_authors_enque_and_deque():
    @asc.jit(insert_sync=True)
    def kernel(x, z):
        pipe, inq, outq = asc.TPipe(), asc.TQue(VECIN, 1), asc.TQue(VECOUT, 1)
        pipe.init_buffer(inq, 2, 32)
        pipe.init_buffer(outq, 1, 32)
        asc.set_flag(asc.HardEvent.MTE2_V, 3)
        for i in range(3):
            asc.data_copy(inq.alloc_tensor(F32), gm(x)[8 * i :], 8)
            a, b = inq.deque(F32), outq.alloc_tensor(F32)
            asc.muls(b, a, 2.0, 8)
            outq.enque(b)
            asc.data_copy(gm(z)[8 * i :], b, 8)
            inq.free_tensor(a)
            outq.free_tensor(b)

    run = checked(kernel, ramp(320), filled(320))
    assert run.findings() == []
    np.testing.assert_array_equal(run.outputs["z"][:24], 2 * ramp(24))
    assert {"queue", "unpaired-flag"} <= set(kinds(checked(asc.jit(kernel, insert_sync=False), ramp(320), filled(320))))


def test_insert_sync_takes_away_the_flags_of_tensors_that_are_placed_by_hand():
    @asc.jit
    def kernel(x, z):
        asc.data_copy(ub(F32), gm(x), 8)
        sync(asc.HardEvent.MTE2_V)
        asc.muls(ub(F32), ub(F32), 2.0, 8)  # unordered

    assert checked(kernel, ramp(320), filled(320)).ok
    (finding,) = checked(asc.jit(kernel, insert_sync=True), ramp(320), filled(320)).findings()
    assert (finding.kind, finding.line) == ("race", line_of("unordered", kernel)[1])


def test_a_tag_stays_with_its_buffer_through_a_queue():
    @asc.jit
    def kernel(z):
        pipe, que = asc.TPipe(), asc.TQue(VECIN, 2)
        pipe.init_buffer(que, 2, 32)
        for i in range(2):
            tensor = que.alloc_tensor(F32)
            gm(z).set_value(i, tensor.get_user_tag())
            tensor.set_user_tag(10 + i)
            que.enque(tensor)
        for i in range(2):
            tensor = que.deque(F32)
            gm(z).set_value(2 + i, tensor[4:].get_user_tag())
            que.free_tensor(tensor)
        ub(F32).set_user_tag(1)

    run = both_ways(kernel, filled(4, np.int32, 0))
    assert run.outputs["z"].tolist() == [-1, -1, 10, 11] and kinds(run) == ["queue"]


def test_a_buffer_that_is_given_out_again_has_no_tag():
    @asc.jit
    def kernel(z):
        pipe, renewed, kept = asc.TPipe(), asc.TBuf(), asc.TBuf()
        pipe.init_buffer(kept, 32)
        kept.get(F32).set_user_tag(5)
        for i in range(2):
            pipe.init_buffer(renewed, 32)
            gm(z).set_value(i, renewed.get(F32).get_user_tag())
            renewed.get(F32).set_user_tag(7)
        gm(z).set_value(2, kept.get(F32).get_user_tag())

    assert both_ways(kernel, filled(3, np.int32, 0)).outputs["z"].tolist() == [-1, -1, 5]


def test_tensors_can_be_placed_resized_and_pointed_elsewhere():
    @asc.jit
    def kernel(z):
        allocator = asc.LocalMemAllocator()
        halves, floats = allocator.alloc(VECIN, asc.float16, 20), allocator.alloc(VECOUT, F32, 32)
        figures = [floats.get_phy_addr(), allocator.get_cur_addr()]
        floats.set_buffer_len(256)
        figures.append(floats.get_size())
        floats.set_size(16)
        halves.set_addr_with_offset(floats, 8)
        figures += [floats.get_length(), halves.get_phy_addr(), halves.get_size()]
        figures += [asc.property(asc.ONE_BLK_SIZE), asc.property(asc.TOTAL_L0C_SIZE)]
        for i, figure in enumerate(figures):
            gm(z).set_value(i, figure)
        floats.set_value(16, 0.0)

    run = eagerly(kernel, filled(8, np.int32))
    assert run.outputs["z"].tolist() == [64, 192, 64, 64, 96, 16, 32, 128 * 1024] and kinds(run) == ["out-of-bounds"]


def test_printf_has_cs_formats(capsys):
    @asc.jit
    def kernel(x, n, text: asc.ConstExpr):
        asc.printf(text, asc.get_block_idx(), n, gm(x).get_value(1), "end")

    eagerly(kernel, ramp(8), -1, "%ld %x %5.2f%% %s\n", cores=2)
    assert capsys.readouterr().out == "0 ffffffff  2.00% end\n1 ffffffff  2.00% end\n"
    for text, complaint in [("%d", "takes 1 values"), ("%d%d%d%s", "cannot print a float32"), ("%p%d%f%s", "%p")]:
        with pytest.raises(jascend.ContractError, match=complaint):
            eagerly(kernel, ramp(8), -1, text)


def test_init_soc_state_ends_atomics_and_the_aipp_settings_change_no_copy():
    @asc.jit
    def kernel(x, z):
        asc.set_atomic_add(F32)
        asc.init_soc_state()
        swapping = asc.AippParams(asc.int8, swap_params=asc.AippSwapParams(is_swap_rb=True))
        asc.set_aipp_functions(gm(x), asc.AippInputFormat.RGB888_U8, swapping)
        asc.data_copy(ub(F32), gm(x), 8)
        asc.data_copy(gm(z), ub(F32), 8)

    np.testing.assert_array_equal(eagerly(kernel, ramp(8), filled(8)).outputs["z"], ramp(8))
