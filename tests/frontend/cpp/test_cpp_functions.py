"""Register code and SIMT code in C++."""

import math
import re

import numpy as np
import pytest
from cpp_rig import kernels, place_of
from lane_rig import CHIP, drawn, result_of
from support import kinds, launch

import jascend
from jascend.frontend.cpp.coverage import APIS

pytestmark = pytest.mark.usefixtures("quick_compiles")
FILE = "functions.cpp"
X = drawn("f4", 256) / 8


def run_of(name, *args, **options):
    return launch(kernels(FILE)[name], *args, **{"chip": CHIP, "sanitize": True} | options)


def test_reg():
    np.testing.assert_array_equal(result_of(run_of("by_reg", X, np.zeros(200, "f2"), 200)), X[:200] / 2)


def test_micro_api_in_scopes():
    expected = X.reshape(4, 64)[[0, 2, 3]].sum(0)[:61]
    np.testing.assert_array_equal(result_of(run_of("by_micro_api", X, np.zeros(61, "f4"), 61)), expected)


def test_the_second_register_of_a_pair_has_the_high_words():
    x = (drawn("i8", 256, low=1) << 32) - 1
    np.testing.assert_array_equal(result_of(run_of("by_pair", x, np.zeros(50, "u4"), 50)), x[:50] + 1 >> 32)


def test_the_c_api():
    x = np.random.default_rng(0).normal(0, 9, 256).astype("f")
    is_set = np.unpackbits(x.view("u1"), bitorder="little")[: 4 * 192 : 4]
    np.testing.assert_array_equal(
        result_of(run_of("by_c_api", x, np.zeros(192, "i4"), 192)), np.floor(x[:192]) * is_set
    )


def test_a_hazard_is_told_in_the_words_of_cpp():
    (finding,) = run_of("with_a_hazard", X, X[:64].copy()).findings()
    assert (finding.file, finding.line) == place_of("hazard", FILE)
    assert "LocalMemBar(MemType::VEC_STORE, MemType::VEC_LOAD)" in finding.message


def test_simt_and_a_launch_bound_that_a_template_gives():
    x = drawn("u8", 200, high=2**62)
    expected = [own // 1001 + own.bit_count() for own in x.tolist()]
    assert result_of(run_of("by_simt", x, 0 * x, 1001, 256)).tolist() == expected
    assert kinds(run_of("by_simt", x, 0 * x, 1001, 257)) == ["out-of-range"]


def test_a_pure_simt_kernel_with_dynamic_ub():
    x = np.random.default_rng(0).uniform(1, 2, (6, 64, 2)).astype("f")
    shape = {"cores": (3, 2), "threads": (16, 4)}
    sums = result_of(run_of("row_sums", x, np.zeros(6, "f"), dynamic_ub=8, **shape))
    np.testing.assert_allclose(sums, (np.exp(x[..., 0]) / np.sqrt(x[..., 1])).sum(1), rtol=1e-6)
    assert "out-of-bounds" in kinds(run_of("row_sums", x, np.zeros(6, "f"), **shape))


def test_the_c_library_of_threads():
    x, halves, reversed_indices = [2.5, -2049.25, 0.15625], [2.5, -2050, 0.15625], [0, 4, 2]
    expected = [
        [
            *math.frexp(own),
            *math.modf(own),
            math.copysign(math.floor(abs(own) + 0.5), own),
            half,
            math.fmod(own, 2),
            bits,
        ]
        for own, half, bits in zip(x, halves, reversed_indices, strict=True)
    ]
    assert result_of(run_of("thread_library", np.float32(x), np.zeros((3, 8), "f"), threads=3)).tolist() == expected


@pytest.mark.parametrize(("name", "args"), [("by_reg", (X, X, 8)), ("by_simt", (X, X, 3, 32))])
def test_another_chip_is_named(name, args):
    with pytest.raises(jascend.ContractError, match="Ascend910B1"):
        run_of(name, *args, chip="Ascend910B1")


def test_the_classes_of_floats():
    x = np.float32([np.nan, -np.nan, np.inf, -np.inf, 2**-126, -3.4e38, 2**-149, -(2**-127), -0.0, 0.0])
    assert result_of(run_of("classes", x, np.zeros(10, "i4"), threads=10)).tolist() == [
        1,
        1,
        2,
        2,
        12,
        12,
        20,
        20,
        20,
        4,
    ]


def test_bits_and_bytes_in_reverse():
    x = drawn("u4", 32, high=2**32)
    bits, in_bytes = result_of(run_of("reversals", x, np.zeros(64, "u4"), threads=32)).reshape(-1, 2).T
    assert bits.tolist() == [int(f"{own:032b}"[::-1], 2) for own in x]
    np.testing.assert_array_equal(in_bytes, x.byteswap())


def test_pairs_of_halves():
    a, b = np.float16([[[1, 2], [np.nan, -3], [-4, 5]], [[1, 3], [2, -3], [-2, 0.5]]])
    run = run_of("pairs_of_halves", a, b, np.zeros((3, 8, 2), "f2"), np.zeros((3, 2), "u4"), threads=3)
    product = (a @ [1, 1j]) * (b @ [1, 1j]) + a @ [1, 1j]
    expected = [a < b, ~(a < b), np.maximum(a, b), np.maximum(a * b + a, 0), np.stack([product.real, product.imag], 1)]
    expected += [np.isnan(a), np.stack([a[:, 1], b[:, 1]], 1), [[1 + 2**-10, 3], [1 + 2**-10, 3], [1, 3]]]
    np.testing.assert_array_equal(result_of(run), np.stack(expected, 1))
    assert run.outputs["flags"].tolist() == [[0xFFFF0000, 1], [0, 0], [0xFFFFFFFF, 0]]


def test_means_that_do_not_overflow_and_a_norm():
    a, b = -(2**31) + 1, 2**31 - 4
    run = run_of("means_and_norms", np.int32([a, b]), np.float32([20, 30, 60]), np.zeros(6, "i8"), threads=1)
    assert result_of(run).tolist() == [(a + b) // 2, (a + b + 1) // 2, (a % 2**32 + b) // 2, b - a + 5 - 2**32, -a, 70]


@pytest.mark.parametrize("api", APIS, ids=lambda api: api.name)
def test_what_the_support_table_leaves_out_is_refused_by_name(api, tmp_path):
    names = api.left_out.split()[:4]
    calls = "".join(f"{api.scope}{name}(); " for name in names)
    headers = '#include "kernel_operator.h"\n#include "simt_api/asc_simt.h"\n'
    (path := tmp_path / "k.cpp").write_text(f"{headers}__global__ void k(int* z) {{ {calls}}}")
    with pytest.raises(jascend.ContractError) as refusal:
        launch(jascend.load(path)["k"], np.zeros(1, "i4"), chip=CHIP)
    assert all(re.search(rf"{name} is (the vendor's, and is )?not emulated.\n", str(refusal.value)) for name in names)
