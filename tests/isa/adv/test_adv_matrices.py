"""The functions that reduce, rearrange, choose and make up data, against NumPy."""

import jax
import numpy as np
import pytest
from adv_rig import normal, run_on
from image import A2, NEWEST, in_ub
from support import gm, kinds, launch

from jascend import asc

adv = asc.adv
pytestmark = pytest.mark.usefixtures("quick_compiles")
thorough, equal = pytest.mark.thorough, np.testing.assert_array_equal
X, Y = np.random.default_rng(0).integers(-3, 4, (2, 5, 80)).astype(np.float32)


def result(body, *arrays, **options):
    return run_on(body, *arrays, run=launch, **options)[0]


@pytest.mark.parametrize("pattern", adv.ReducePattern)
@pytest.mark.parametrize("name", ["sum", "max", *(pytest.param(own, marks=thorough) for own in ("min", "any", "all"))])
def test_reductions_leave_the_padding_out(name, pattern):
    x = ({"any": 2, "all": -3}[name] < X).astype(np.float32) if name in ("any", "all") else X
    expected = getattr(np, name)(x[:, :75], int(pattern is adv.ReducePattern.AR))

    def body(dst, src, rows, columns):
        getattr(adv, f"reduce_{name}")(dst, src, [rows, columns], pattern)

    equal(result(body, np.zeros(expected.size, np.float32), x, scalars=(5, 75)), expected)


@pytest.mark.parametrize("axis", [0, 1])
def test_cum_sum_goes_along_either_axis_and_copies_its_last_row(axis):
    config = adv.CumSumConfig(is_last_axis=bool(axis), output_last_row=True)
    dst, last, _ = run_on(lambda *own: adv.cum_sum(*own, adv.CumSumInfo(5, 80), config=config), Y, Y[0], X, run=launch)
    equal(dst, X.cumsum(axis))
    equal(last, X.cumsum(axis)[-1])


@pytest.mark.parametrize(("chip", "given", "wanted"), [(A2, (1, 16), (5, 16)), (NEWEST, (3, 1, 5), (3, 7, 5))])
def test_broadcast(chip, given, wanted):
    x = normal(given, np.float16)
    found = result(lambda *own: adv.broadcast(*own, wanted, given), np.zeros(wanted, x.dtype), x, chip=chip)
    equal(found, np.broadcast_to(x, wanted))


def test_only_rows_can_be_repeated_in_place():
    x = normal(64, np.float16)
    (found,), run = in_ub(lambda own: adv.broadcast(own, own, (4, 16), (1, 16)), x)
    equal(found, np.tile(x[:16], 4))
    assert run.ok and kinds(run) == ["overlap"]
    assert not in_ub(lambda own: adv.broadcast(own, own, (4, 16), (4, 1)), x)[1].ok


def test_an_axis_that_is_not_1_does_not_stretch():
    assert kinds(in_ub(lambda *own: adv.broadcast(*own, (4, 16), (2, 16)), X.ravel(), Y.ravel())[1]) == ["out-of-range"]


def test_unpad_takes_off_what_pad_put_on():
    def body(back, wide, src):
        adv.pad(wide, src, adv.PadParams(0, 3, 9.0), adv.pad_tiling_func([5, 77], [5, 77], 4096, 4))
        adv.unpad(back, wide, adv.UnPadParams(0, 3), adv.un_pad_tiling_func([5, 80], 4096, 4))

    back, wide, x = run_on(body, Y[:, :77], Y, X[:, :77], run=launch)
    equal(wide, np.pad(x, ((0, 0), (0, 3)), constant_values=9))
    equal(back, x)


def test_drop_out_takes_a_bit_for_each_element_from_a_short_mask():
    mask = np.packbits(np.pad(Y[:, :64] > 0, ((0, 0), (0, 192))), 1, bitorder="little")
    found = result(lambda *own: adv.drop_out(*own, 0.5, adv.DropOutShapeInfo(5, 64, 32)), Y[:, :64], X[:, :64], mask)
    equal(found, np.where(Y > 0, 2 * X, 0)[:, :64])


def test_tests_and_choices_on_the_950():
    x = np.float32([0, -0.0, 1, np.nan, np.inf, -np.inf, 1e-45, -2])
    flags = np.zeros(8, np.uint8)
    for name, expected in {"is_nan": np.isnan(x), "is_finite": np.isfinite(x), "logical_not": x == 0}.items():
        equal(result(lambda d, a, name=name: getattr(adv, name)(d, a, 8), flags, x, chip=NEWEST), expected)
    equal(result(lambda d, a: adv.clamp(d, a, -1.0, 0.5, 8), x, x, chip=NEWEST), np.clip(x, -1, 0.5))


@pytest.mark.parametrize(("dtype", "first", "step"), [(np.int32, -7, 3), (np.float16, 0.5, 0.25)])
def test_arange(dtype, first, step):
    equal(result(lambda dst: adv.arange(dst, first, step, 304), np.zeros(304, dtype)), first + step * np.arange(304))


def test_philox_gives_the_known_answer_of_its_authors():
    """From the test vectors of Random123, for the digits of pi."""
    key, counter = [0xA4093822, 0x299F31D0], [0x243F6A88, 0x85A308D3, 0x13198A2E, 0x03707344]
    found = result(lambda dst: adv.philox_random(dst, key, counter, 4, 10), np.zeros(4, np.uint32), chip=NEWEST)
    equal(found, [0xD16CFE09, 0x94FDCCEB, 0x5001E420, 0x24126EA1])


def test_fill_writes_just_its_elements_of_gm_and_passes_derivatives_on():
    @asc.jit
    def kernel(z, size, value):
        asc.TPipe()
        adv.fill(gm(z)[3:], size, value)

    def run(value):
        return launch(kernel, np.zeros(40_010, np.float32), 40_003, value, sanitize=True)

    assert not run(2.0).findings() and jax.grad(lambda value: run(value).outputs["z"].sum())(2.0) == 40_003
    equal(run(2.0).outputs["z"], np.repeat([0, 2, 0], [3, 40_003, 4]))


def test_anti_quant_has_factors_for_each_column_and_group_and_derivatives_for_them():
    x, (offset, scale) = X[:4, :64].astype(np.int8), Y[:4, :64].astype(np.float16).reshape(2, 2, 64)

    def body(dst, src, offset, scale):
        adv.anti_quant(dst, src, offset, scale, 4, adv.AntiQuantShapeInfo(2, 64, 2, 64))

    found = result(body, np.zeros((4, 64), np.float16), x, offset, scale)
    equal(found, (x + offset.repeat(2, 0)) * scale.repeat(2, 0))

    @asc.jit
    def kernel(x, z, scale):
        src, dst = asc.static_array("UB", asc.int8, 256), asc.static_array("UB", asc.float16, 256)
        asc.data_copy(src, gm(x), 256)
        adv.anti_quant(dst, src, 1.0, scale, 4)
        asc.data_copy(gm(z), dst, 256)

    slope = jax.grad(lambda own: launch(kernel, x, found, own).outputs["z"].astype("float32").sum())(2.0)
    equal(slope, (x + 1).sum())


def test_the_online_softmax_of_two_halves_is_that_of_the_whole():
    x, blocks = normal((2, 5, 64)), np.zeros((5, 8), np.float32)
    info, tiling = adv.SoftMaxShapeInfo(5, 64, 5, 64), adv.SoftmaxTiling()

    def body(left, right, total, top, factor):
        adv.softmax_flash_v2(left, total, top, left, factor, total, top, tiling, shape_info=info)
        adv.softmax_flash_v2(right, total, top, right, factor, total, top, tiling, is_update=True, shape_info=info)

    left, right, total, _, factor = run_on(body, *x, blocks, blocks, blocks, run=launch)
    powers = np.exp(np.hstack(x).astype(np.float64))
    found = np.hstack([left * factor[:, :1], right]) / total[:, :1]
    np.testing.assert_allclose(found, powers / powers.sum(1, keepdims=True), rtol=16 * 2.0**-23)
