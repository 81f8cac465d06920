"""Masks, loads, stores and rearrangements of registers, against indexing in NumPy."""

import numpy as np
import pytest
from lane_rig import CHIP, drawn, every, first, in_registers, loaded, result_of
from support import gm, launch

import jascend
from jascend import asc
from jascend.asc import reg

pytestmark = pytest.mark.usefixtures("quick_compiles")
LANE = np.arange(64)


def spaced(values, step):
    result = np.zeros(values.size * step, values.dtype)
    result[::step] = values
    return result


@pytest.mark.parametrize(
    ("pattern", "expected"),
    [
        ("ALL", LANE >= 0),
        ("VL3", LANE < 3),
        ("M3", LANE % 3 == 0),
        ("H", LANE < 32),
        ("Q", LANE < 16),
        ("ALLF", LANE < 0),
    ],
)
def test_a_mask_has_a_bit_for_each_byte_of_which_a_lane_uses_the_lowest(pattern, expected):
    def function(z, x, y, n):
        reg.store_align(z, reg.create_mask(asc.float32, reg.MaskPattern[pattern]))

    result = result_of(in_registers(function, np.ones(32, "u1"), drawn("u1")))
    np.testing.assert_array_equal(np.unpackbits(result, bitorder="little"), spaced(expected, 4))


def test_update_mask_counts_down_and_stops_at_zero():
    def function(z, x, y, n):
        left = n
        for _ in range(4):
            mask, left = reg.update_mask(x.dtype, left)
            reg.store_align(z, loaded(x, post_update=64), mask, post_update=64)

    x = drawn("f4", 256, low=1)
    np.testing.assert_array_equal(result_of(in_registers(function, 0 * x, x, n=130)), x * (np.arange(256) < 130))


def test_logic_on_masks_that_are_loaded():
    def function(z, x, y, n):
        a, b = reg.MaskReg(), reg.MaskReg()
        reg.load_align(a, x)
        reg.load_align(b, y)
        reg.bitwise_not(b, b, every())
        reg.bitwise_xor(a, a, b, first(n, asc.uint8))
        reg.store_align(z, a)

    x, y = (drawn("u1", 32, seed, high=256) for seed in (1, 2))
    np.testing.assert_array_equal(result_of(in_registers(function, x, x, y, 160)), [*(x ^ ~y)[:20], *[0] * 12])


@pytest.mark.parametrize(
    ("dist", "code", "reference"),
    [
        ("BRC_B32", "f4", lambda x: np.full(64, x[0])),
        ("US_B8", "u1", lambda x: np.repeat(x[:128], 2)),
        ("DS_B16", "i2", lambda x: x[::2]),
        ("UNPACK_B16", "u2", lambda x: spaced(x[:64], 2)),
        ("UNPACK4_B8", "u1", lambda x: spaced(x[:64], 4)),
        ("BLK", "f2", lambda x: np.tile(x[:16], 8)),
        ("E2B_B32", "i4", lambda x: np.repeat(x[:8], 8)),
    ],
)
def test_the_distributions_of_a_load(dist, code, reference):
    def function(z, x, y, n):
        reg.store_align(z, loaded(x, dist=reg.LoadDist[f"DIST_{dist}"]), every())

    x = drawn(code, 512 // np.dtype(code).itemsize)
    np.testing.assert_array_equal(result_of(in_registers(function, drawn(code), x)), reference(x))


def test_two_registers_are_loaded_and_stored_by_turns():
    def function(z, x, y, n):
        even, odd = reg.RegTensor(x.dtype), reg.RegTensor(x.dtype)
        reg.load_align(even, odd, x, dist=reg.LoadDist.DIST_DINTLV_B32)
        reg.store_align(z, odd, even, every(), dist=reg.StoreDist.DIST_INTLV_B32)

    x = drawn("i4", 128)
    np.testing.assert_array_equal(result_of(in_registers(function, x, x)), x.reshape(-1, 2)[:, ::-1].ravel())


def test_blocks_are_loaded_and_stored_with_a_stride():
    def function(z, x, y, n):
        reg.load_align(register := reg.RegTensor(x.dtype), x, 3, every())
        reg.store_align(z, register, 2, first(n, x.dtype))

    x, expected = drawn("f4", 192), np.zeros((16, 8), "f4")
    expected[:10:2] = x.reshape(-1, 8)[:15:3]
    np.testing.assert_array_equal(result_of(in_registers(function, np.zeros(128, "f4"), x, n=40)), expected.ravel())


def test_an_address_register_adds_the_strides_of_its_loops():
    def function(z, x, y, n):
        for row in range(n):
            for half in range(2):
                register = loaded(x, offset=reg.create_addr_reg(row, 128, half, 64))
                reg.store_align(z, register, every(), offset=reg.create_addr_reg(row, 64, half, 192))

    x = drawn("f4", 384)
    expected = x.reshape(3, 2, 64).swapaxes(0, 1).ravel()
    np.testing.assert_array_equal(result_of(in_registers(function, 0 * x, x, n=3)), expected)


def test_unaligned_loads_and_stores_stream_from_any_element():
    def function(z, x, y, n):
        inward, outward, register = reg.UnalignRegForLoad(), reg.UnalignRegForStore(), reg.RegTensor(x.dtype)
        source, target = x[3], z[5]
        reg.load_un_align_pre(inward, source)
        for _ in range(n):
            reg.load_un_align(register, inward, source, post_update=64)
            reg.store_un_align(target, register, outward, 10, post_update=10)
        reg.store_un_align_post(outward)

    x, expected = drawn("f4", 200), np.zeros(64, "f4")
    expected[5:35] = x[3:195].reshape(3, 64)[:, :10].ravel()
    np.testing.assert_array_equal(result_of(in_registers(function, 0 * expected, x, n=3)), expected)


def test_squeezed_lanes_are_stored_end_to_end_and_counted():
    def keep_positive(z, x):
        positive, outward = reg.MaskReg(), reg.UnalignRegForStore()
        reg.clear_spr()
        for _ in range(3):
            reg.compares(positive, register := loaded(x, post_update=64), 0.0, every(), asc.CMPMODE.GT)
            reg.squeeze(register, register, positive, reg.GatherMaskMode.STORE_REG)
            reg.store_un_align(z, register, outward)
        reg.store_un_align_post(outward)

    def kernel(x, z, count):
        source, target = (asc.static_array("UB", asc.float32, 192) for _ in range(2))
        asc.data_copy(source, gm(x), 192)
        asc.duplicate(target, 0.0, 192)
        asc.pipe_barrier(asc.PipeID.PIPE_ALL)
        reg.vf_call(keep_positive, target, source)
        asc.pipe_barrier(asc.PipeID.PIPE_ALL)
        asc.data_copy(gm(z), target, 192)
        gm(count).set_value(0, reg.get_spr())

    x = drawn("f4", 192)
    run, kept = launch(kernel, x, x, np.zeros(1, "i4"), chip=CHIP, sanitize=True), x[x > 0]
    np.testing.assert_array_equal(result_of(run), [*kept, *[0] * (192 - kept.size)])
    assert run.outputs["count"][0] == kept.nbytes


def test_gather_and_scatter_follow_their_indices():
    def function(z, x, y, n):
        index, register = loaded(y), reg.RegTensor(x.dtype)
        reg.gather(register, x, index, first(n, x.dtype))
        reg.gather(register, register, index)
        reg.scatter(z, register, index, every())

    x, index, expected = (
        drawn("f4", 100),
        np.random.default_rng(0).permutation(100)[:64].astype("u4"),
        np.ones(100, "f"),
    )
    expected[index] = (x[index] * (LANE < 40))[index % 64]
    np.testing.assert_array_equal(result_of(in_registers(function, np.ones(100, "f"), x, index, 40)), expected)


def test_blocks_are_gathered_by_their_bytes():
    def function(z, x, y, n):
        reg.gather_b(register := reg.RegTensor(x.dtype), x, loaded(y))
        reg.store_align(z, register, every())

    x, blocks = drawn("f2", 512), drawn("u4", high=32)
    expected = x.reshape(32, 16)[blocks[:8]].ravel()
    np.testing.assert_array_equal(result_of(in_registers(function, x[:128], x, 32 * blocks)), expected)


@pytest.mark.parametrize(
    ("name", "reference"),
    [
        ("interleave", lambda x, y: np.stack([x, y], 1).ravel()),
        ("de_interleave", lambda x, y: np.concatenate([x, y]).reshape(-1, 2).T.ravel()),
    ],
)
def test_lanes_by_turns(name, reference):
    def function(z, x, y, n):
        getattr(reg, name)(a := loaded(x), b := loaded(y), a, b)
        reg.store_align(z, a, every())
        reg.store_align(z[128], b, every())

    x, y = drawn("i2", seed=1), drawn("i2", seed=2)
    np.testing.assert_array_equal(result_of(in_registers(function, np.zeros(256, "i2"), x, y)), reference(x, y))


def test_pack_keeps_low_halves_and_un_pack_keeps_the_sign():
    def function(z, x, y, n):
        reg.pack(narrow := reg.RegTensor(asc.uint16), loaded(x), reg.HighLowPart.HIGHEST)
        reg.un_pack(wide := reg.RegTensor(asc.int32), narrow.reinterpret_cast(asc.int16), reg.HighLowPart.HIGHEST)
        reg.store_align(z, wide, every())

    x = drawn("i4", low=-(2**31), high=2**31)
    np.testing.assert_array_equal(result_of(in_registers(function, x, x)), x.astype("i2"))


def test_fills():
    def function(z, x, y, n):
        register = reg.RegTensor(x.dtype)
        reg.arange(register, n, reg.IndexOrder.DECREASE_ORDER)
        reg.store_align(z, register, every(), post_update=64)
        reg.duplicate(register, loaded(x), first(n, x.dtype))
        reg.store_align(z, register, every(), post_update=64)
        reg.unsqueeze(register, reg.create_mask(x.dtype, reg.MaskPattern.M4))
        reg.store_align(z, register, every())

    x = drawn("i4")
    expected = [*(LANE[::-1] + 7), *(x[0] * (LANE < 7)), *((LANE + 3) // 4)]
    np.testing.assert_array_equal(result_of(in_registers(function, np.zeros(192, "i4"), x, n=7)), expected)


@pytest.mark.parametrize(
    ("function", "message"),
    [
        (lambda z, x, y, n: reg.add(loaded(z), loaded(x), loaded(y), every()), "float32, and so must src1 be"),
        (lambda z, x, y, n: reg.exp(loaded(y), loaded(y), every()), "exp.*int32"),
        (lambda z, x, y, n: reg.abs(loaded(z), loaded(x), loaded(x)), "mask must be a MaskReg"),
        (lambda z, x, y, n: asc.add(z, x, x, 64), "add cannot be in a vector function"),
        (lambda z, x, y, n: asc.simt.thread_idx(), "only within a thread function"),
        (lambda z, x, y, n: reg.ad, "Did you mean 'add'"),
    ],
)
def test_a_broken_contract_says_what_is_wrong(function, message):
    with pytest.raises(jascend.ContractError, match=message):
        in_registers(function, drawn("f4"), drawn("f4"), drawn("i4"))


def test_registers_exist_only_in_a_vector_function_of_the_950():
    def outside(x):
        reg.RegTensor(asc.float32)

    def inside(x):
        reg.vf_call(every)

    with pytest.raises(jascend.ContractError, match="only within a vector function"):
        launch(outside, drawn("f4"), chip=CHIP)
    with pytest.raises(jascend.ContractError, match=r"Ascend910B1.*vector functions|vector functions.*Ascend910B1"):
        launch(inside, drawn("f4"))
