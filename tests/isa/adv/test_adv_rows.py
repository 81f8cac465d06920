"""Softmax, the norms and the sorting helpers, against NumPy."""

import numpy as np
import pytest
from adv_rig import each_type, normal, run_on
from image import A2, NEWEST
from support import both_ways, eagerly

from jascend import asc

adv = asc.adv
pytestmark = [pytest.mark.thorough, pytest.mark.usefixtures("quick_compiles")]
UNIT = 2.0**-23
SHAPES = [(1, 16), (11, 80), (2, 4096)]


def assert_close(got, exact, scale=None):
    """Within 16 float32 units of `scale`, which is the result unless given, and then rounded once."""
    bound = 16 * UNIT * np.abs(exact if scale is None else scale)
    if got.dtype == np.float16:
        bound = bound + np.spacing(np.abs(exact).astype(np.float16)).astype(np.float64) / 2
    excess = np.abs(got - exact) - bound
    assert (excess <= 0).all(), excess.max()


def softmax_of(x, counted=None):
    top = x[:, :counted].max(1, keepdims=True).astype(np.float64)
    powers = np.exp(x - top)
    total = powers[:, :counted].sum(1, keepdims=True)
    return powers / total, total, top


@each_type
def test_softmax_gives_each_row_with_its_sum_and_maximum(dtype):
    def body(dst, total, top, src, rows, columns):
        src.set_shape_info(asc.ShapeInfo([1, rows, columns]))
        adv.softmax(dst, total, top, src, adv.SoftmaxTiling())

    for shape in SHAPES:
        x, blocks = normal(shape, dtype), np.zeros((shape[0], 32 // np.dtype(dtype).itemsize), dtype)
        dst, total, top, _ = run_on(body, x, blocks, blocks, x, scalars=shape)
        expected = softmax_of(x)
        assert_close(dst, expected[0])
        assert_close(total, expected[1])
        assert (top == expected[2]).all()


def test_softmax_works_in_place_and_leaves_padding_out_of_its_sums():
    def body(x, total, top):
        x.set_shape_info(asc.ShapeInfo([9, 80], [9, 67]))
        adv.softmax(x, total, top, x, adv.soft_max_tiling_func([9, 80], 2, 2048), shape_info=adv.SoftMaxShapeInfo())

    x, blocks = normal((9, 80), np.float16), np.zeros((9, 8), np.float32)
    x[:, 67:], x[0, 1:] = np.nan, -np.inf
    dst, total, _ = run_on(body, x, blocks, blocks)
    assert_close(dst[:, :67], softmax_of(x[:, :67])[0])
    assert_close(total, softmax_of(x[:, :67])[1])


def test_log_softmax_is_to_base_ten():
    def body(dst, src):
        adv.log_softmax(dst, None, None, src, adv.LogSoftMaxTiling(), shape_info=adv.SoftMaxShapeInfo(9, 8, 9, 8))

    x = normal((9, 8))
    x[0] = np.arange(8)
    dst, _ = run_on(body, x, x)
    exact = np.log10(softmax_of(x)[0])
    assert_close(dst, exact, np.maximum(np.abs(exact), 1))
    # The vendor prints these for a row that rises in steps of one.
    np.testing.assert_allclose(dst[0, [0, 7]], [-3.2391157, -0.19905435], rtol=1e-6)


@each_type
def test_rmsnorm_leaves_padding_out_of_its_mean(dtype):
    def body(x, gamma, rows, columns):
        tiling = adv.get_rms_norm_tiling_info([1, rows, columns], [1, rows, columns - 3], 40000, x.dtype.sizeof())
        adv.rmsnorm(x, x, gamma, 0.1, tiling)

    for shape in SHAPES:
        x, gamma = normal(shape, dtype), normal(shape[1], dtype, 1)
        wide = x.astype(np.float64)
        exact = wide / np.sqrt((wide[:, :-3] ** 2).mean(1, keepdims=True) + float(dtype(0.1))) * gamma
        assert_close(run_on(body, x, gamma, scalars=shape)[0], exact)


def layernorm_body(dst, mean, variance, src, gamma, beta, rows, columns, counted):
    tiling = adv.get_layer_norm_nd_tiling_info([rows, 1, columns, counted], 60000, src.dtype.sizeof())
    adv.layernorm(dst, mean, variance, src, gamma, beta, 0.125, tiling)


@each_type
def test_layernorm_gives_each_row_with_its_mean_and_variance(dtype):
    for shape in SHAPES:
        x, (gamma, beta), moment = normal(shape, dtype), normal((2, shape[1]), dtype, 1), np.zeros(shape[0], dtype)
        dst, mean, variance, *_ = run_on(layernorm_body, x, moment, moment, x, gamma, beta, scalars=[*shape, shape[1]])
        wide = x.astype(np.float64)
        gain, size = gamma / np.sqrt(wide.var(1, keepdims=True) + 0.125), np.abs(wide).max(1, keepdims=True)
        assert_close(dst, (wide - wide.mean(1, keepdims=True)) * gain + beta, size * np.abs(gain) + np.abs(beta))
        assert_close(mean, wide.mean(1), size[:, 0])
        assert_close(variance, wide.var(1))


@pytest.mark.parametrize(("chip", "moments"), [(A2, [2, 4]), (NEWEST, [1, 1])])
def test_layernorm_counts_its_padding(chip, moments):
    x, one = np.array([2, 2, 2, 2, 0, 0, 0, 0], np.float32), np.zeros(1, np.float32)
    _, mean, variance, *_ = run_on(layernorm_body, x, one, one, x, x, x, scalars=[1, 8, 4], chip=chip)
    assert [mean.item(), variance.item()] == moments


@each_type
def test_concat_names_its_source_and_extract_splits_records(dtype):
    def body(values, indices, unused, records, repeats):
        if repeats > 1:
            adv.concat(unused, records, values, repeats)
        adv.extract(values, indices, unused, repeats)

    records = np.zeros(128, np.dtype({"names": ["score", "index"], "formats": [dtype, "u4"], "offsets": [0, 4]}))
    records["score"], records["index"] = normal(128), np.arange(128)[::-1]
    blank, words = np.zeros(128, dtype), records.view(dtype)
    values, indices, unused, _ = run_on(
        body, blank, np.zeros(128, "u4"), blank, words, scalars=[3], run=both_ways if dtype is np.float16 else eagerly
    )
    assert values.tolist() == [*records["score"][:96], *[0] * 32] and not unused.any()
    assert indices.tolist() == [*records["index"][:96], *[0] * 32]
