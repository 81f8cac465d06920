"""How a sweep compares outputs with `expect`."""

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from sweep_rig import made_up

import jascend
from jascend import ContractError

pytestmark = pytest.mark.usefixtures("quick_compiles", "compiled_if_thorough")


def verdicts(outputs, expected, **tolerances):
    """Sweeps over the lines of `outputs`, which keep their dtype whether x64 is on or off."""
    is_narrowed = jax.dtypes.canonicalize_dtype(outputs.dtype) != outputs.dtype
    held = jascend.wide(outputs) if is_narrowed else outputs

    def fn(row):
        return made_up(1, z=jax.tree.map(lambda lines: jnp.asarray(lines)[row], held))

    table = jascend.sweep(fn, {"row": range(len(outputs))}, expect={"z": expected}, **tolerances)
    return table["matches"].tolist(), table["max_error"].tolist()


@pytest.mark.parametrize(
    ("dtype", "near", "far"),
    [
        (np.float32, 2**-17, 2**-15),
        (np.float16, 2**-9, 2**-8),
        (jnp.bfloat16, 2**-6, 2**-5),
        (np.complex64, 2**-17, 1j),
    ],
)
def test_the_tolerance_goes_by_the_dtype(dtype, near, far):
    outputs = np.array([[1], [1 + near], [1 + far]]).astype(dtype)
    assert verdicts(outputs, [1]) == ([True, True, False], [0, near, abs(far)])
    assert verdicts(outputs, [1], rtol=0, atol=0)[0] == [True, False, False]
    assert verdicts(outputs, [1], rtol=0, atol={"z": abs(far)})[0] == [True, True, True]


def test_a_nan_or_an_infinity_matches_only_itself():
    nan, inf = np.nan, np.inf
    outputs = np.array([[nan, inf, -0.0], [1, inf, 0], [nan, 3e38, 0], [nan, -inf, 0], [nan, inf, nan]], np.float32)
    assert verdicts(outputs, [nan, inf, 0], rtol=1) == ([True, False, False, False, False], [0, inf, inf, inf, inf])


@pytest.mark.parametrize("dtype", [np.int8, np.int32, np.uint32, np.int64, np.uint64])
def test_integers_are_exact_over_their_whole_range(dtype, x64):
    low, high = np.iinfo(dtype).min, np.iinfo(dtype).max
    outputs = np.array([[high, low], [high - 1, low], [high, low + 2], [low, low]], dtype)
    assert verdicts(outputs, outputs[0]) == ([True, False, False, False], [0, 1, 2, np.float32(high - low)])
    assert verdicts(outputs, outputs[0], atol=1)[0] == [True, True, False, False]


def test_float64_is_exact(x64):
    outputs = np.array([[1, np.nan, -0.0], [1 + 2**-50, np.nan, 0], [3, np.nan, 0]])
    matches, errors = verdicts(outputs, [1, np.nan, 0])
    assert matches == [True, False, False] and errors[0] == 0 < errors[1] < 1e-15 and errors[2] == 2


def test_what_cannot_be_compared_is_refused():
    for expected in ([0.5], [300], [np.nan], [1j]):
        with pytest.raises(ContractError, match="int8, cannot hold"):
            verdicts(np.ones((1, 1), np.int8), expected)
    with jax.enable_x64(False), pytest.raises(ContractError, match="compared exactly"):
        verdicts(np.ones((1, 1)), [1], rtol=1e-9)


def test_every_expected_output_counts_and_no_other():
    def fn(a, b):
        return made_up(1, a=jnp.full(2, a, np.int32), b=jnp.full(2, b > 0), ignored=jnp.ones(3), none=jnp.ones(0))

    table = jascend.sweep(fn, {"a": [0, 5], "b": [0, 1]}, expect={"a": [0, 0], "b": [False, False], "none": []})
    assert table["matches"].tolist() == [True, False, False, False] and table["max_error"].tolist() == [0, 1, 5, 5]


@pytest.mark.parametrize("dtype", [np.float32, jnp.bfloat16])
def test_with_no_tolerance_a_subnormal_is_not_zero(dtype):
    outputs = jnp.asarray(np.array([[0, 0], [1e-39, -0.0], [2e-39, 0]], dtype))
    table = jascend.sweep(lambda row: made_up(1, z=outputs[row]), {"row": range(3)}, expect={"z": [1e-39, 0]}, atol=0)
    assert table["matches"].tolist() == [False, True, False]


@pytest.mark.parametrize("length", [1 << 16, 100_001])
def test_every_part_of_a_long_output_counts(length):
    expected = np.arange(length, dtype=np.int32)
    outputs = np.tile(expected, (5, 1))
    outputs[[1, 2, 3, 4, 4], [0, length // 2, -1, 5, -1]] += [1, 2, 3, 9, 4]
    assert verdicts(outputs, expected) == ([True, False, False, False, False], [0, 1, 2, 3, 9])
