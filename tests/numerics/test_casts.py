"""Conversions, against exact arithmetic."""

import functools

import exact
import jax
import jax.numpy as jnp
import numpy as np
import pytest

from jascend.numerics import alu, casts, wide
from jascend.support.errors import ContractError
from jascend.target import dtypes
from jascend.target.dtypes import DataType
from jascend.target.enums import RoundMode

pytestmark = pytest.mark.thorough
FIVE = "RINT FLOOR CEIL ROUND TRUNC"
TABLE = [
    ("int4x2", "float16 bfloat16", "NONE"),
    ("int8", "float16", "NONE"),
    ("uint8", "float16", "NONE"),
    ("int16", "float16", f"{FIVE} NONE"),
    ("int16", "float32", "NONE"),
    ("int32", "float32", f"{FIVE} NONE"),
    ("int64", "float32 float64", FIVE),
    ("float16", "int4x2 int8 uint8 int16 int32 bfloat16", f"{FIVE} NONE"),
    ("float16", "float32", "NONE"),
    ("float16", "hifloat8", "ROUND"),
    ("bfloat16", "int32 float16 fp4x2_e2m1 fp4x2_e1m2", FIVE),
    ("bfloat16", "float32", "NONE"),
    ("float32", "float16", f"{FIVE} ODD NONE"),
    ("float32", "bfloat16 float32 int16 int32 int64", FIVE),
    ("float32", "float8_e4m3fn float8_e5m2", "RINT"),
    ("float32", "hifloat8", "ROUND"),
    ("float64", "float32 bfloat16", FIVE),
    ("float64", "int32 int64", "TRUNC"),
    ("float8_e4m3fn", "float32", "NONE"),
    ("float8_e5m2", "float32", "NONE"),
    ("hifloat8", "float16 float32", "NONE"),
    ("fp4x2_e2m1", "bfloat16", "NONE"),
    ("fp4x2_e1m2", "bfloat16", "NONE"),
]
PAIRS = [(source, target, modes) for source, targets, modes in TABLE for target in targets.split()]
INTEGERS = ["int4x2", *(dtype.name for dtype in dtypes.NUMBERS if dtype.is_int())]


def lanes(values):
    return wide.wide(values) if values.itemsize == 8 and alu.is_paired(dtypes.from_numpy(values.dtype)) else values


def convert(values, source, target, mode, **switches):
    return casts.convert(values, DataType(source), DataType(target), RoundMode[f"CAST_{mode}"], **switches)


def assert_same_bits(actual, expected, label=""):
    assert actual.dtype == expected.dtype, label
    np.testing.assert_array_equal(exact.bits(actual), exact.bits(expected), label)


def check(source, cases, **switches):
    """Compiles all the (target, mode) cases of a source together."""
    values = exact.samples(source)
    results = jax.jit(lambda x: [convert(x, source, *case, **switches) for case in cases])(lanes(values))
    for case, result in zip(cases, results, strict=True):
        assert isinstance(result, wide.Wide) == alu.is_paired(DataType(case[0]))
        assert_same_bits(result, exact.cast(values, source, *case, **switches), str(case))


@pytest.mark.parametrize(("source", "target", "modes"), PAIRS, ids=[f"{pair[0]}-{pair[1]}" for pair in PAIRS])
def test_every_pair_rounds_once_in_every_mode(source, target, modes):
    check(source, [(target, mode) for mode in modes.split()])


@pytest.mark.parametrize("source", ["int64", "float64", "float32", "hifloat8"])
def test_x64_mode_changes_no_result(source):
    with jax.enable_x64(True):
        check(source, [(target, modes.split()[-1]) for origin, target, modes in PAIRS if origin == source])


@pytest.mark.parametrize("source", INTEGERS)
def test_integers_clamp_or_keep_their_low_bits(source):
    values = exact.samples(source, count=200)

    def to_all(values, saturate):
        return [convert(values, source, target, "NONE", saturate_integers=saturate) for target in INTEGERS]

    compiled = jax.jit(to_all)
    for saturate in (True, False):
        for target, result in zip(INTEGERS, compiled(lanes(values), saturate), strict=True):
            assert_same_bits(result, exact.cast(values, source, target, "NONE", saturate_integers=saturate), target)


@pytest.mark.parametrize(
    ("source", "targets", "mode"),
    [
        ("float16", "uint8 int4x2", "FLOOR"),
        ("float16", "hifloat8 bfloat16", "ROUND"),
        ("bfloat16", "float16", "CEIL"),
        ("float32", "float16 bfloat16 float8_e4m3fn float8_e5m2 int32 int64", "RINT"),
        ("float64", "float32 int32 int64", "TRUNC"),
    ],
)
def test_the_switches_work_known_or_traced(source, targets, mode):
    values, targets = exact.samples(source, count=500), targets.split()
    check(source, [(targets[0], mode)], saturate_floats=True, saturate_integers=False)
    compiled = jax.jit(lambda x, **switches: [convert(x, source, target, mode, **switches) for target in targets])
    for flipped in (False, True):
        switches = {"saturate_floats": flipped, "saturate_integers": not flipped}
        for target, result in zip(targets, compiled(lanes(values), **switches), strict=True):
            assert_same_bits(result, exact.cast(values, source, target, mode, **switches), target)


@pytest.mark.parametrize(
    ("value", "source", "target", "expected"),
    [
        (2**12 + 2, "int16", "float16", [2**12, 2**12, 2**12 + 4, 2**12 + 4, 2**12]),
        (-1.5, "float16", "int32", [-2, -2, -1, -2, -1]),
        (2.5, "bfloat16", "fp4x2_e2m1", [2, 2, 3, 3, 2]),
        (2**61 + 768, "int64", "float64", [2**61 + step for step in (1024, 512, 1024, 1024, 512)]),
        (-1e6, "float32", "float16", [-np.inf, -np.inf, -65504, -np.inf, -65504]),
    ],
)
def test_the_reference_gives_results_worked_out_on_paper(value, source, target, expected):
    results = [exact.cast(np.array([value], exact.storage(source)), source, target, mode) for mode in FIVE.split()]
    assert exact.numbers(np.concatenate(results), target).tolist() == expected


def test_hifloat8_has_the_codes_of_its_definition():
    values = np.array([14, 1, -(2.0**-23), 2.0**-16, 32768, 40960, -np.inf, np.nan, -0.0], np.float32)
    codes = jax.jit(lambda x: convert(x, "float32", "hifloat8", "ROUND"))(values)
    assert codes.tolist() == [0b0_01_01_110, 0b0_0001_000, 0x81, 0x07, 0x6E, 0x6F, 0xEF, 0x80, 0]


@pytest.mark.parametrize("name", ["float16", "bfloat16", "float32"])
def test_rounding_to_whole_numbers_keeps_the_type_and_the_sign_of_zero(name):
    values = exact.samples(name)
    results = jax.jit(lambda x: [casts.to_integral(x, RoundMode[f"CAST_{mode}"]) for mode in FIVE.split()])(values)
    for mode, result in zip(FIVE.split(), results, strict=True):
        assert_same_bits(result, exact.whole(exact.numbers(values, name), mode).astype(values.dtype), mode)


@pytest.mark.parametrize("name", ["float16", "bfloat16"])
def test_saturation_changes_only_infinity_and_nan(name):
    values = exact.samples(name)
    numbers, largest = exact.numbers(values, name), float(jnp.finfo(name).max)
    expected = np.nan_to_num(numbers, nan=0, posinf=largest, neginf=-largest).astype(values.dtype)
    assert_same_bits(jax.jit(casts.saturated)(values, True), expected)
    assert_same_bits(jax.jit(casts.saturated)(values, False), values)
    assert casts.saturated(values, False) is values


def test_gradients_pass_between_floats_and_stop_at_whole_numbers_and_clamps(x64):
    def slopes(function):
        values = np.array([0.3, -2.5, 1e6], np.float32)
        return jax.jit(jax.grad(lambda x: 3 * function(x).astype(np.float32).sum()))(values).tolist()

    to_half = functools.partial(convert, source="float32", target="float16", mode="ROUND")
    assert slopes(to_half) == [3, 3, 3]
    assert slopes(lambda x: casts.saturated(to_half(x), True)) == [3, 3, 0]
    assert slopes(lambda x: convert(x, "float32", "float32", "RINT")) == [0, 0, 0]
    assert slopes(lambda x: casts.to_integral(x, RoundMode.CAST_TRUNC)) == [0, 0, 0]


@pytest.mark.parametrize(
    "case",
    [
        ("float32", "hifloat8", "HYBRID"),
        ("float32", "hifloat8", "FLOOR"),
        ("float32", "int32", "ODD"),
        ("float32", "float32", "ODD"),
        ("float32", "float64", "NONE"),
        ("float32", "complex32", "NONE"),
        ("float64", "int32", "RINT"),
    ],
    ids="-".join,
)
def test_what_is_not_emulated_is_refused(case):
    with pytest.raises(ContractError, match=f"CAST_{case[2]} is not emulated"):
        convert(lanes(np.ones(4, case[0])), *case)
