"""Quantising and dequantising, against the vendor's steps in NumPy."""

import jax.numpy as jnp
import numpy as np
import pytest
from adv_rig import each_type, normal, run_on
from image import A2, NEWEST, assert_bits

from jascend import asc

pytestmark = pytest.mark.thorough
adv = asc.adv


def quantised(x, scale, offset):
    with np.errstate(over="ignore"):
        half = x.astype(np.float16) * np.float16(scale) + np.float16(offset)
    return np.clip(np.nan_to_num(np.rint(half)), -128, 127).astype(np.int8)


@each_type
def test_quant_rounds_each_step_to_float16(dtype):
    x = (20 * normal(4096)).astype(dtype)
    x[:3] = np.nan, np.inf, -60000
    dst, _ = run_on(lambda dst, src: adv.quant(dst, src, 1.7, 0.9), np.zeros(x.size, np.int8), x)
    assert_bits(dst, quantised(x, 1.7, 0.9))
    assert (dst[3:] != np.clip(np.rint(x[3:].astype(np.float64) * 1.7 + 0.9), -128, 127)).any()


def test_quant_takes_a_scale_for_each_column_and_works_in_place():
    def body(x, scales, offsets, other):
        adv.quant(other, x, scales, 3.0, 96 * 2, scale_count=64)
        adv.quant(x.reinterpret_cast(asc.int8), x, scales, offsets)

    x, (scales, offsets) = 9 * normal((7, 96)), normal((2, 96), seed=1)
    dst, _, _, other = run_on(body, x, scales, offsets, np.zeros((3, 64), np.int8))
    assert_bits(dst.ravel().view(np.int8)[: x.size], quantised(x, scales, offsets).ravel())
    assert_bits(other, quantised(x[:2].reshape(3, 64), scales[:64], 3.0))


def test_a_quant_config_replaces_the_count():
    x = normal(64)

    def body(dst, src):
        adv.quant(dst, src, 9.0, 0.0, 64, config=adv.QuantConfig(32, 0, 0, 512))

    dst, _ = run_on(body, np.full(64, 99, np.int8), x)
    assert dst.tolist() == [*quantised(x[:32], 9, 0), *[99] * 32]


def test_the_950_quantises_to_small_floats_by_way_of_float32():
    x = normal(512, jnp.bfloat16)
    dst, _ = run_on(lambda d, s: adv.quant(d, s, 1.5, 0.25), np.zeros(512, jnp.float8_e4m3fn), x, chip=NEWEST)
    assert_bits(dst, (x.astype(np.float32) * 1.5 + 0.25).astype(jnp.float8_e4m3fn))


@pytest.mark.parametrize(("target", "kind"), [(np.float16, np.uint64), (jnp.bfloat16, np.float32), ("f", jnp.bfloat16)])
def test_dequant_scales_columns_and_marks_the_rest_undefined(target, kind):
    x = np.random.default_rng(0).integers(-9000, 9000, (10, 72), np.int32)
    scales = normal(70, np.float32 if kind is np.uint64 else kind)
    held = scales.view(np.uint32).astype(np.uint64) + (0x1234 << 32) if kind is np.uint64 else scales
    dst = np.zeros((10, 72 if target == "f" else 80), target)
    dst, *_ = run_on(lambda *tensors: adv.dequant(*tensors, adv.DequantParams(10, 72, 70)), dst, x, held)
    np.testing.assert_array_equal(dst[:, :70], (x[:, :70].astype("f") * scales.astype("f")).astype(target))
    assert np.isnan(dst[:, 70:].astype("f")).all()


def test_dequant_cuts_a_single_row_unless_told_not_to():
    def body(cut, whole, src, scales):
        adv.dequant(cut, src, scales, adv.DequantParams(1, 16, 8))
        adv.dequant(whole, src, 2.0, adv.DequantParams(1, 16, 8), mode=adv.DeQuantMode.DEQUANT_WITH_MULTI_ROW)

    x, scales = np.arange(16, dtype=np.int32), np.arange(8, dtype=np.float32)
    cut, whole, *_ = run_on(body, np.zeros(16, "f"), np.zeros(16, "f"), x, scales)
    np.testing.assert_array_equal(cut, x * np.tile(scales, 2))
    np.testing.assert_array_equal(whole, [*(2 * x[:8]), *[np.nan] * 8])


@pytest.mark.parametrize(("chip", "expected"), [(A2, 2**24), (NEWEST, 2**24 + 2)])
def test_dequant_breaks_a_tie_as_its_chip_does(chip, expected):
    arrays = np.zeros(8, "f"), np.full(8, 2**24 + 1, np.int32)
    dst, _ = run_on(lambda dst, src: adv.dequant(dst, src, 1.0, adv.DequantParams(1, 8, 8)), *arrays, chip=chip)
    assert (dst == expected).all()
