"""Products through the C API, and results that go back to L1."""

import numpy as np
import pytest
from cube_rig import A2, A950
from support import gm, launch

from jascend import asc
from jascend.asc import capi

pytestmark = pytest.mark.usefixtures("quick_compiles")
M, N, K = 16, 32, 48
A, B, BIAS = (np.random.default_rng(0).integers(-3, 4, shape).astype(np.float16) for shape in ((M, K), (N, K), N))
SCALES = np.arange(N, dtype=np.float32) % 3 / 2
WORDS = SCALES.view(np.uint32).astype(np.uint64) | np.uint64(1 << 46)
SUMS = A.astype(np.float32) @ B.T + BIAS
QUANTISED = np.clip(np.rint(SUMS * SCALES), -128, 127).astype(np.int8)


def multiply(a, b, bias, words, is_950):
    """Returns the sums in L0C, and the words in L1."""
    a1, b1, bias1 = (asc.static_array("L1", asc.float16, size) for size in (M * K, N * K, N))
    a2, b2 = asc.static_array("L0A", asc.float16, M * K), asc.static_array("L0B", asc.float16, N * K)
    sums, words1 = asc.static_array("L0C", asc.float32, M * N), asc.static_array("L1", asc.uint64, 2 * N)
    for dst, src, rows in ((a1, a, M), (b1, b, N)):
        if is_950:
            capi.asc_set_gm2l1_nz_para(rows << 32 | 1 << 16 | 1)
            capi.asc_copy_gm2l1_nd2nz(dst, src, 2 * K, 0, rows, K, 0, False)
        else:
            capi.asc_copy_gm2l1_nd2nz(dst, src, 1, rows, K, 0, K, rows, 1, 0)
    capi.asc_copy_gm2l1(bias1, bias, 2 * N)
    capi.asc_copy_gm2l1(words1, words, 8 * N)
    capi.asc_sync()
    capi.asc_copy_l12l0a(a2, a1, *(0, 0, 1, 3, 1, 1) if is_950 else (0, 3, 1, 0))
    capi.asc_copy_l12l0b(b2, b1, *(0, 0, 2, 3, 2, 2) if is_950 else (0, 6, 1, 0))
    capi.asc_copy_l12bt(0, bias1, True, 1, 2 if is_950 else 1, 0, 0)
    capi.asc_sync()
    capi.asc_mmad(sums, a2, b2, M, K, N, 0, False, True, False)
    capi.asc_sync()
    return sums, words1


@pytest.mark.parametrize("chip", [A2, A950])
def test_a_product_with_a_bias_and_a_word_for_each_column(chip):
    @asc.jit
    def kernel(a, b, bias, words, z):
        sums, words1 = multiply(a, b, bias, words, chip == A950)
        table = asc.static_array("FB", asc.uint64, 2 * N)
        capi.asc_copy_l12fb(table[N:], words1, 8 * N)
        capi.asc_set_l0c2gm_config(0, 8 * N // 128, False)
        capi.asc_set_l0c2gm_nz2nd(1, 0, 0)
        capi.asc_sync()
        how = 0, asc.QuantModes.VQF322B8_PRE.value, 0, False, True
        capi.asc_copy_l0c2gm(z, sums, N, M, N, M, *(0, 0, *how, *[0] * 8) if chip == A950 else how)

    run = launch(kernel, A, B, BIAS, WORDS, np.zeros((M, N), np.int8), chip=chip, sanitize=True)
    assert not run.findings()
    np.testing.assert_array_equal(run.outputs["z"], QUANTISED)


def test_a_result_in_l1_may_land_on_its_own_words():
    @asc.jit
    def kernel(a, b, bias, words, z):
        sums, words1 = multiply(a, b, bias, words, False)
        result, fields = (
            words1.reinterpret_cast(asc.int8),
            asc.FixpipeParamsV220(N, M, M, M, asc.QuantModes.VQF322B8_PRE),
        )
        asc.fixpipe(result, sums, words1, fields, asc.FixpipeConfig.cfg_nz)
        capi.asc_sync()
        asc.data_copy(gm(z), result, M * N)

    run = launch(kernel, A, B, BIAS, WORDS, np.zeros((M, N), np.int8), sanitize=True)
    assert not run.findings()
    np.testing.assert_array_equal(run.outputs["z"], QUANTISED)
