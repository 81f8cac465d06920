"""Run-time scalars have C's arithmetic, and traced ConstExpr values have Python's."""

import ctypes
import math

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from support import both_ways, eagerly, filled, gm, kinds, launch, over

import jascend
from jascend import asc

pytestmark = pytest.mark.usefixtures("quick_compiles")


def store(z, *values):
    for index, value in enumerate(values):
        gm(z).set_value(index, value)


def expressions(a, b):
    return [
        *(a + b, a - b, a * b, a / b, a // b, a % b, a & b, a | b, a ^ b, ~a, -a, a << (b & 7), a >> (b & 7)),
        *(a < b, a <= b, a > b, a >= b, a == b, a != b, min(a, b), max(a, b)),
    ]


def expressions_in_c(a, b):
    quotient = abs(a) // abs(b) * (-1 if (a < 0) != (b < 0) else 1)
    return [
        *(a + b, a - b, a * b, quotient, quotient, a - quotient * b, a & b, a | b, a ^ b, ~a, -a),
        *(a << (b & 7), a >> (b & 7), a < b, a <= b, a > b, a >= b, a == b, a != b, min(a, b), max(a, b)),
    ]


@pytest.mark.parametrize(
    "dtype", ["int8", "uint16", "int32", "int64", pytest.param("uint64", marks=pytest.mark.thorough)]
)
def test_integers_wrap_and_truncate(dtype):
    @asc.jit
    def kernel(x, z, pairs):
        for pair in range(pairs):
            results = expressions(gm(x).get_value(2 * pair), gm(x).get_value(2 * pair + 1))
            for index, result in enumerate(results):
                gm(z).set_value(21 * pair + index, result)

    info, rng = np.iinfo(dtype), np.random.default_rng(0)
    drawn = rng.integers(info.min, info.max, 12, dtype) >> rng.integers(0, info.bits - 3, 12).astype(dtype) | 1
    x = np.concatenate([drawn, np.array([info.max, 3, info.min, 7, 5, 5, info.max - 1, info.max], dtype)])
    run = both_ways(kernel, x, np.zeros(21 * 10, dtype), 10)
    wrap = getattr(ctypes, f"c_{dtype}")
    expected = [wrap(value).value for pair in x.reshape(-1, 2).tolist() for value in expressions_in_c(*pair)]
    assert run.outputs["z"].tolist() == expected


def test_the_first_run_time_operand_gives_the_type():
    @asc.jit
    def kernel(z, n, f, big):
        store(
            z, n * 2.7, 2.7 * n, n * f, f * n, f // 2, -7 // 2, n * big, big * n // 2**20, n.ceildiv(2), int(-f), abs(n)
        )

    run = both_ways(kernel, filled(11), -7, 2.5, np.int64(2**32 + 2))
    assert run.outputs["z"].tolist() == [-14, -14, -14, -17.5, 1.25, -4, -14, -28672, -3, -2, 7]


@pytest.mark.rounding
def test_float_scalars_round_after_each_operation():
    @asc.jit
    def kernel(x, z):
        for i in range(64):
            a = gm(x).get_value(i)
            gm(z).set_value(i, (a * a + a) / 3.0)

    for dtype in np.float32, np.float16:
        x = np.random.default_rng(0).random(64).astype(dtype)
        np.testing.assert_array_equal(both_ways(kernel, x, x).outputs["z"], (x * x + x) / dtype(3))


@pytest.mark.rounding
def test_64_bit_values_convert_with_one_rounding(x64):
    @asc.jit
    def kernel(integers, doubles, z, back):
        for i in range(6):
            store(z + 2 * i, gm(integers).get_value(i), gm(doubles).get_value(i))
            store(back + i, gm(z).get_value(2 * i))

    integers = np.array([0, -5, 2**40 + 2**16, 2**40 + 2**16 + 1, -(2**62) - 12345, 2**24 + 1])
    doubles = np.array([0.1, -1 - 2.0**-24, 1 + 3 * 2.0**-24, 1e300, np.nan, -0.0])
    run = both_ways(kernel, integers, doubles, filled(12), np.zeros(6, np.int64))
    with np.errstate(over="ignore"):
        np.testing.assert_array_equal(run.outputs["z"].reshape(6, 2).T, [integers.astype("f"), doubles.astype("f")])
    np.testing.assert_array_equal(run.outputs["back"], integers.astype("f").astype(np.int64))


def test_an_argument_has_the_type_of_its_value(x64):
    seen = []

    @asc.jit
    def kernel(a, b, c, d, e):
        seen.append([str(value.dtype) for value in (a, b, c, d, e)])

    launch(kernel, 1, 1.5, True, np.uint16(3), np.int64(2**40))
    assert seen == [["int32", "float32", "int8", "uint16", "int64"]]


def test_dividing_by_zero_is_a_finding():
    @asc.jit
    def kernel(z, n):
        store(z, 7 // n, 7 % n)

    runs = over(kernel, (filled(2, np.int32),), [(2,), (0,)], ["loop"])
    assert [kinds(run) for run in runs] == [[], ["out-of-range"]]
    assert runs[0].outputs["z"].tolist() == [3, 1]


def test_a_traced_constexpr_gives_what_a_constant_gives():
    @asc.jit
    def kernel(z, n, k: asc.ConstExpr[int]):
        half = k // 2 if k < 0 else k
        store(z, k // 2, k % 4, k / 2, k * 0.5, half // 2, n * (k / 2), (n - 20) // k, k**2, max(k, 0.5))

    values = [-7, 5]
    batch = jax.vmap(lambda k: launch(kernel, filled(9), 3, k))(jnp.array(values))
    for k, traced in zip(values, batch.outputs["z"], strict=True):
        half = k // 2 if k < 0 else k
        expected = [k // 2, k % 4, k / 2, k * 0.5, half // 2, 3 * int(k / 2), math.trunc(-17 / k), k**2, max(k, 0.5)]
        assert traced.tolist() == expected == eagerly(kernel, filled(9), 3, k).outputs["z"].tolist()


def test_a_traced_constexpr_stays_one_through_helpers_and_cannot_overflow_in_silence():
    def negated(k):
        if k > 4:
            return -k
        return -1

    @asc.jit
    def kernel(z, k: asc.ConstExpr[int]):
        store(z, negated(k) // 2, negated(k) / 2, k or 5, k and 3, k * k * k // 7)

    runs = jax.vmap(lambda k: launch(kernel, filled(5), k))(jnp.array([7, 0, 1290, 1291]))
    assert runs.outputs["z"][:2].tolist() == [[-4, -3.5, 7, 3, 49], [-1, -0.5, 5, 0, 0]]
    assert [(finding.kind, finding.index) for finding in runs.findings()] == [("out-of-range", (3,))]


def test_a_traced_constexpr_is_refused_where_a_constant_is_needed():
    @asc.jit
    def kernel(z, k: asc.ConstExpr[int]):
        for i in asc.static_range(k):
            store(z + i, i)

    with pytest.raises(jascend.ContractError, match="traced ConstExpr int32 is used as a Python index"):
        jax.jit(jascend.emulate(kernel))(filled(4), 3)


def test_numbers_cross_the_boundary_of_a_helper_as_run_time_values():
    @asc.jit
    def halves(a, b: asc.ConstExpr[int], c=-9):
        return a // 2, b // 2, c // 2

    @asc.jit
    def kernel(z):
        store(z, *halves(-7, -7), halves(0, -13)[1] // 2)

    assert eagerly(kernel, filled(4)).outputs["z"].tolist() == [-3, -4, -4, -3]


def test_the_least_int32_arrives_as_it_is():
    def kernel(z, n):
        gm(z).set_value(0, n)

    assert both_ways(kernel, np.zeros(1, np.int32), -(2**31)).outputs["z"][0] == -(2**31)
