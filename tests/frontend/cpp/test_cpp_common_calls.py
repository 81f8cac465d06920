"""The calls that shipped kernels use most, in their C++ spelling."""

import numpy as np
import pytest
from cpp_rig import kernels, place_of
from image import NEWEST
from support import filled, launch, ramp

import jascend

X = np.random.default_rng(0).permutation(ramp(128))
A, B = X.reshape(2, 64)


def placed(places, values):
    row = np.zeros(64)
    row[places] = values
    return row


ROWS = {
    "arithmetic": [
        ((A + B) * A - B) / B,
        np.maximum(A, B).clip(50, 100),
        np.exp(np.sqrt(A)),
        np.minimum(A, B),
        np.where(A > 64, A, -1),
        placed([0, 8, 16], [A.sum(), A.max(), B.sum()]),
        placed([0, 2], A[[0, 2]] + 1),
    ],
    "rearranging": [A[:8].repeat(8), X[1::2], X[::2], np.sort(A)[::-1], X.reshape(16, 8).T.ravel()[:64], A / 2],
    "on_the_950": [placed(range(16), [*A[:8], *B[:8]]), placed(range(8, 16), 1)],
}


def clean(name, *args, **options):
    run = launch(kernels("common_calls.cpp")[name], *args, sanitize=True, **options)
    assert not run.findings()
    return run.outputs["z"]


@pytest.mark.parametrize("name", ROWS)
def test_each_row_is_what_numpy_gives(name):
    z = clean(name, X, filled((len(ROWS[name]), 64)), **{"chip": NEWEST} if name == "on_the_950" else {})
    np.testing.assert_allclose(z, ROWS[name], rtol=1e-6)


def test_the_scalar_helpers():
    z = clean("scalars", filled(7, np.int64), 0b1_0000_0011, 13)
    assert z.tolist() == [259 // 13, 260, 20, 3, 55, 2, 4]


def test_pools_and_a_list():
    np.testing.assert_array_equal(clean("pools", [A[:17], B[:40]], filled(32)), [*B[:16], *A[:16]])


def test_an_illegal_call_in_a_branch_is_refused_only_when_it_is_reached():
    assert clean("illegal_on_one_path", filled(1), 0) == 1
    with pytest.raises(jascend.ContractError, match=r"Exp.*int32") as caught:
        clean("illegal_on_one_path", filled(1), 1)
    assert (caught.value.file, caught.value.line) == place_of("illegal", "common_calls.cpp")


def test_a_list_may_be_opened_on_one_path_only():
    assert clean("optional_list", [A, B], filled(2), 1, 1).tolist() == [A[0], B[0]]
    assert clean("optional_list", [A, B], filled(2), 0, 1).tolist() == [-1, -1]
