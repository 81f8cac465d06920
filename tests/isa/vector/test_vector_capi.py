"""The C API's vector calls, against NumPy."""

import numpy as np
import pytest
from image import in_ub

from jascend import asc
from jascend.asc import capi

pytestmark = pytest.mark.usefixtures("quick_compiles")
D, A, B = np.random.default_rng(0).integers(-8, 9, (3, 128)).astype(np.float32) / 4


def result(body, *arrays):
    outputs, run = in_ub(body, *arrays)
    assert not run.findings()
    return outputs[0]


@pytest.mark.parametrize(
    ("name", "operand", "expected"),
    [
        ("sub", "tensor", A - B),
        ("fma", "tensor", A * B + D),
        ("mul_add", "tensor", A * D + B),
        ("add_relu_sync", "tensor", np.maximum(A + B, 0)),
        ("abs", None, abs(A)),
        ("sub_scalar", 1.5, A - 1.5),
        ("axpy", 1.5, D + 1.5 * A),
        ("leakyrelu", 0.5, np.where(A > 0, A, A / 2)),
    ],
)
def test_calls_by_count(name, operand, expected):
    def body(d, a, b):
        getattr(capi, f"asc_{name}")(d, a, *{"tensor": [b], None: []}.get(operand, [operand]), 100)

    np.testing.assert_array_equal(result(body, D, A, B), np.where(np.arange(128) < 100, expected, D))


def test_calls_with_repeats_obey_the_mask_that_was_set_or_that_a_count_has_left():
    def body(d, a, b):
        capi.asc_set_vector_mask(0, 0b110)
        capi.asc_add(d, a, b, 2, 1, 1, 1, 8, 8, 0)
        capi.asc_duplicate(b[64:], 0.0, 0b1001)
        capi.asc_mul_scalar(d, a, 2.0, 1, 1, 1, 8, 8)

    expected = D.copy()
    expected[[1, 2, 65, 66]], expected[[0, 3]] = A[[1, 2, 65, 66]] + B[[1, 2, 1, 2]], 2 * A[[0, 3]]
    np.testing.assert_array_equal(result(body, D, A, B), expected)


@pytest.mark.parametrize(("suffix", "function"), [("rn", np.rint), ("rd", np.floor), ("ru", np.ceil), ("rz", np.trunc)])
def test_the_suffix_of_a_cast_is_its_rounding(suffix, function):
    found = result(lambda d, a: getattr(capi, f"asc_float2int32_{suffix}")(d, a, 128), np.zeros(128, np.int32), A)
    np.testing.assert_array_equal(found, function(A))


def test_reductions_and_comparisons():
    found = result(lambda d, a: capi.asc_repeat_reduce_sum(d, a, 100), D, A)
    np.testing.assert_array_equal(found[:3], [A[:64].sum(), A[64:100].sum(), D[2]])

    def less(bits, a, b):
        asc.reset_mask()
        capi.asc_lt(bits, a, b, 2, 1, 1, 1, 8, 8, 8)

    np.testing.assert_array_equal(
        result(less, np.zeros(32, np.uint8), A, B)[:16], np.packbits(A < B, bitorder="little")
    )
