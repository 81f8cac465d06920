"""Mmad and the copies out of L0C, against the model."""

import cube_model as model
import ml_dtypes
import numpy as np
import pytest
from cube_rig import A2, A950, Product, Rig

from jascend import asc

pytestmark = pytest.mark.usefixtures("quick_compiles")
thorough, Modes = pytest.mark.thorough, asc.QuantModes
RANDOM = np.random.default_rng(0)


@pytest.mark.parametrize(
    ("chip", "dtype", "b_dtype"),
    [
        (A2, asc.float16, None),
        pytest.param(A2, asc.int4x2, None, marks=thorough),
        pytest.param(A950, asc.float8_e4m3fn, asc.float8_e5m2, marks=thorough),
    ],
    ids=str,
)
def test_padding_does_not_reach_a_ragged_product(chip, dtype, b_dtype):
    product = Product(chip, dtype, 70, 67, 522 if dtype == asc.int4x2 else 266, b_dtype=b_dtype)
    product.run()
    product.expect(product.a @ product.b)


@thorough
def test_hifloat8():
    product = Product(A950, asc.hifloat8, 3, 5, 40)
    codes, numbers = np.array([0x00, 0x08, 0x0C, 0x10, 0x88]), np.array([0, 1, 1.5, 2, -1])
    a, b = product.a % 5, product.b % 5
    product.a, product.b = codes[a], codes[b]
    product.run()
    product.expect(numbers[a] @ numbers[b])


def test_the_padding_of_the_result_is_spoiled():
    product = Product(A2, asc.float16, 3, 5, 7)
    product.rig.twin("L0C")[:] = 0
    product.run()
    product.rig.twin("L0C")[:1024] = 255
    product.expect(product.a @ product.b)


@pytest.mark.parametrize("chip", [A2, pytest.param(A950, marks=thorough)])
def test_one_row_is_read_as_a_vector_unless_the_950_is_told_not_to(chip):
    dtype = asc.float16 if chip == A2 else asc.bfloat16
    product = Product(chip, dtype, 1, 20, 150, a_places=np.arange(150)[None])
    product.run(disable_gemv=chip == A2)
    product.expect(product.a @ product.b)
    if chip == A950:
        product = Product(chip, dtype, 1, 20, 150)
        product.run(disable_gemv=True)
        product.expect(product.a @ product.b)


@pytest.mark.parametrize(
    "params", [asc.MmadParams(20, 18, 40, 0, False, False), asc.MmadParams(20, 18, 40, True, 0, False, False, False)]
)
def test_integers_accumulate_and_saturate(params):
    product, old = Product(A2, asc.int8, 20, 18, 40), RANDOM.choice([7, 2**31 - 9, 9 - 2**31], (20, 18))
    product.put(old)
    product.run(params=params)
    product.expect(np.clip(old + product.a @ product.b, -(2**31), 2**31 - 1))


def test_a_bias_replaces_the_old_result_unless_it_is_lost():
    product = Product(A2, asc.float16, 17, 70, 20)
    table, values = product.rig.tensor("BT", asc.float32), product.rig.twin("BT", asc.float32)
    values[:86] = np.arange(86)
    product.run(table[16:], cmatrix_init_val=False)
    product.expect(product.a @ product.b + values[None, 16:86])
    product.run(cmatrix_source=True, cmatrix_init_val=False)
    product.expect(product.a @ product.b + values[None, :70])
    product.run(table)
    product.expect(product.a @ product.b, "out-of-range", "the bias is not added")
    assert product.rig.findings()[0].severity == "warning"


@thorough
def test_k_direction_align_widens_the_rows_of_float32_fractals():
    product = Product(A2, asc.float32, 20, 9, 20, a_places=model.zz(*np.indices((20, 20)), 32, 8))
    product.run(k_direction_align=True)
    product.expect(product.a @ product.b)


@thorough
@pytest.mark.parametrize(("ties_to_zero", "steps"), [(False, [0, 2, 1, 0]), (True, [0, 1, 1, 0])])
def test_hf32_rounds_the_operands_to_ten_bits(ties_to_zero, steps):
    product = Product(A950, asc.float32, 4, 1, 1)
    product.a, product.b = -1 - np.array([[0.5], [1.5], [0.51], [0.49]]) / 1024, np.ones((1, 1))
    product.rig.call("set_hf32_mode", asc.HF32Mode.ENABLE)
    product.rig.call("set_hf32_trans_mode", ties_to_zero)
    product.run()
    product.rig.configure("set_hf32_mode", asc.HF32Mode.DISABLE)
    product.expect(-1 - np.array(steps)[:, None] / 1024)


def holding(chip=A2, dtype=asc.float32, **options):
    """A rig with numbers in L0C, and those."""
    rig = Rig(chip, **options)
    sums = rig.twin("L0C", dtype)
    sums[:] = RANDOM.uniform(-300, 300, sums.size)
    return rig, rig.tensor("L0C", dtype), sums


@pytest.mark.parametrize(("chip", "unit"), [(A2, 256), pytest.param(A950, 16, marks=thorough)])
@pytest.mark.parametrize("n", [32, 19])
def test_row_major_results_have_exactly_their_columns(chip, unit, n):
    rig, src, sums = holding(chip, alone=chip == A2)
    params = asc.FixpipeParamsV220(n, 70, 80, 35, nd_num=2, src_nd_stride=11, dst_nd_stride=2500)
    rig.call("fixpipe", rig.tensor("GM", asc.float32)[1:], src, params)
    model.write_nd(rig.twin("GM", asc.float32)[1:], model.accumulators(sums, 2, 70, n, 80, 11 * unit), 35, 2500)
    rig.check()


@thorough
def test_column_major_results_with_relu_and_a_cast():
    rig, src, sums = holding(A950)
    params = asc.FixpipeParamsArch3510(
        70, 19, 32, 21, Modes.F322BF16, relu_en=True, params=asc.Nz2DnParams(2, 200, 1500)
    )
    rig.call("fixpipe", rig.tensor("GM", asc.bfloat16), src, params, asc.FixpipeConfig.cfg_column_major)
    values = np.maximum(model.accumulators(sums, 2, 19, 70, 32, 3200), 0).astype(ml_dtypes.bfloat16)
    model.write_nd(rig.twin("GM", asc.bfloat16), values.swapaxes(1, 2), 21, 1500)
    rig.check()


@pytest.mark.parametrize(
    ("chip", "n", "split", "stride"), [(A2, 32, False, 50), pytest.param(A950, 24, True, 400, marks=thorough)]
)
def test_nz_results(chip, n, split, stride):
    rig, src, sums = holding(chip)
    params = asc.FixpipeParamsV220(n, 21, 32, stride, is_channel_split=split)
    rig.call("fixpipe", rig.tensor("GM", asc.float32), src, params, asc.FixpipeConfig.cfg_nz())
    model.write_nz(rig.twin("GM", asc.float32), model.accumulators(sums, 1, 21, n, 32)[0], 8 if split else 16, 400)
    rig.check()


@thorough
def test_bytes_merge_their_strips_in_pairs_and_take_a_word_for_each_column():
    rig, src, sums = holding(dtype=asc.int32)
    scales, offsets = RANDOM.integers(-64, 64, 304) / 64, RANDOM.integers(-9, 9, 304)
    words = rig.twin("L1", asc.uint64)
    words[:304] = np.array(list(map(model.word, scales, offsets.tolist())), np.uint64)
    operands = rig.tensor("GM", asc.int8), src, rig.tensor("L1", asc.uint64)
    rig.call("fixpipe", *operands, asc.FixpipeParamsV220(304, 5, 16, 6, Modes.VREQ8), asc.FixpipeConfig.cfg_nz)
    values = model.to_int8(model.accumulators(sums, 1, 5, 304, 16)[0], scales[None], offsets[None])
    model.write_nz(rig.twin("GM", asc.int8), values, 32, 192)
    # More than 256 words pass through the first half of FB, 128 at a time.
    rig.twin("FB", asc.uint64)[:128] = np.concatenate([words[256:304], words[176:256]])
    rig.check()


def test_data_copy_takes_its_word_and_its_batch_from_registers():
    rig, src, sums = holding()
    rig.call("set_fix_pipe_pre_quant_flag", model.word(-0.75, -3))
    rig.call("set_fixpipe_nz2nd_flag", 2, 3, 400)
    params = asc.DataCopyCO12DstParams(20, 9, 23, 16, Modes.QF322B8_PRE, relu_pre=1, nz2nd_en=True)
    rig.call("data_copy", rig.tensor("GM", asc.int8), src, params)
    values = model.to_int8(np.maximum(model.accumulators(sums, 2, 9, 20, 16, 768), 0), -0.75, -3)
    model.write_nd(rig.twin("GM", asc.int8), values, 23, 400)
    rig.check()


@thorough
@pytest.mark.parametrize("x64", [True], indirect=True)
def test_words_come_from_fb_and_the_control_register_has_results_saturate(x64):
    rig, src, sums = holding(dtype=asc.int32)
    scales = 2.0 ** np.arange(-5, 11)
    rig.twin("FB", asc.uint64)[16:32] = np.array(list(map(model.word, scales)), np.uint64)
    rig.call("set_fix_pipe_config", rig.tensor("FB", asc.uint64)[16:])
    rig.call("set_ctrl_spr", 48, 48, 0)
    rig.call("data_copy", rig.tensor("GM", asc.float16), src, asc.DataCopyCO12DstParams(16, 9, 9, 16, Modes.VDEQF16))
    values = model.accumulators(sums, 1, 9, 16, 16)[0] * scales[None]
    assert abs(values).max() > 65504
    model.write_nz(rig.twin("GM", asc.float16), np.clip(values, -65504, 65504), 16, 144)
    rig.check()


@thorough
def test_the_atomic_mode_adds_to_gm():
    rig, src, sums = holding()
    old = rig.twin("GM", asc.float32)
    old[:] = np.arange(old.size)
    rig.call("set_atomic_add", asc.float32)
    rig.call("fixpipe", rig.tensor("GM", asc.float32), src, asc.FixpipeParamsV220(20, 9, 16, 20))
    rig.configure("set_atomic_none")
    old[:180] += model.accumulators(sums, 1, 9, 20, 16).ravel()
    rig.check()
