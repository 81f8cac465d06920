"""The values of the high-level maths and activations, against NumPy and SciPy in float64."""

import math

import jax.numpy as jnp
import numpy as np
import pytest
from adv_rig import run_on
from image import A2, NEWEST, assert_bits
from scipy import special
from support import both_ways

from jascend import asc

pytestmark = pytest.mark.thorough
adv = asc.adv
SIZE = 2048
INFERENCE = "Ascend310P3"


def tanh_gelu(x):
    """`(1 + tanh(y)) / 2` is `expit(2 * y)`, which does not cancel."""
    return x * special.expit(2 * math.sqrt(2 / math.pi) * (x + 0.044715 * x**3))


def parabolic_gelu(x):
    return x * (np.sign(x) * (0.5 - 0.1444 * (np.minimum(np.abs(0.7071 * x), 1.769) - 1.769) ** 2) + 0.5)


# The function, its range, its bound in units in the last place, and the magnitude below which those stop shrinking.
BOUNDS = {
    "cosh": (np.cosh, -89, 89, 6, 0),
    "tanh": (np.tanh, -20, 20, 6, 0),
    "asinh": (np.arcsinh, -65504, 65504, 6, 0),
    "acosh": (np.arccosh, 1, 65504, 6, 0),
    "atanh": (np.arctanh, -0.999, 0.999, 6, 0),
    "sin": (np.sin, -65504, 65504, 6, 0),
    "cos": (np.cos, -65504, 65504, 6, 0),
    "tan": (np.tan, -65504, 65504, 6, 0),
    "asin": (np.arcsin, -1, 1, 6, 0),
    "acos": (np.arccos, -1, 1, 6, 0),
    "atan": (np.arctan, -60000, 60000, 6, 0),
    "erf": (special.erf, -5, 5, 6, 0),
    "log": (np.log, 1e-6, 60000, 6, 0),
    "log2": (np.log2, 1e-6, 60000, 6, 0),
    "log10": (np.log10, 1e-6, 60000, 6, 0),
    "sigmoid": (special.expit, -80, 80, 6, 0),
    "silu": (lambda x: x * special.expit(x), -80, 80, 6, 0),
    "erfc": (special.erfc, -5, 9, 6, 1),
    "lgamma": (special.gammaln, -8.5, 1000, 64, 1),
    "digamma": (special.digamma, -8.5, 1000, 64, 1),
}


def points(low, high, dtype, seed=0):
    """Half are spread evenly, and half by magnitude."""
    rng = np.random.default_rng(seed)
    spread = np.geomspace(1e-5, max(-low, high), SIZE // 2) * rng.choice([-1, 1], SIZE // 2)
    return np.clip(np.concatenate([rng.uniform(low, high, SIZE // 2), spread]), low, high).astype(dtype)


def apply(name, *operands, chip=A2, **options):
    """Arrays among the operands come first."""
    arrays = [operand for operand in operands if isinstance(operand, np.ndarray)]

    def body(dst, *sources):
        getattr(adv, name)(dst, *sources, *operands[len(arrays) :], **options)

    return run_on(body, np.zeros_like(arrays[0]), *arrays, chip=chip)[0]


def assert_within(got, exact, units, floor=0):
    """`units` of float32, and for float16 half of one of its own on top. What overflows must be infinite."""
    with np.errstate(over="ignore", invalid="ignore"):
        rounded = exact.astype(got.dtype)
        bound = units * np.spacing(np.maximum(np.abs(exact), floor).astype(np.float32)).astype(np.float64)
        if got.dtype == np.float16:
            bound += np.spacing(np.abs(rounded)).astype(np.float64) / 2
        wrong = np.flatnonzero(~(np.abs(got - exact) <= bound) & (got != rounded))
    assert not wrong.size, f"{got[wrong[:4]]}, not {exact[wrong[:4]]}"


@pytest.mark.parametrize(
    ("name", "dtype"),
    # All widen and round float16 in one place. These overflow it, underflow it, and have poles.
    [*((name, "float32") for name in BOUNDS), *((name, "float16") for name in ("cosh", "sigmoid", "tan"))],
)
def test_a_function_is_within_its_bound(name, dtype):
    function, low, high, units, floor = BOUNDS[name]
    x = points(low, high, dtype)
    assert_within(apply(name, x), function(x.astype(np.float64)), units, floor)


@pytest.mark.parametrize("chip", [A2, NEWEST])
def test_sinh_follows_the_chips_formula(chip):
    x, ln2 = points(-80, 80, np.float32), np.float32(math.log(2))
    up = np.exp((x - ln2).astype(np.float64))
    down = 0.25 / up if chip == NEWEST else np.exp((-x - ln2).astype(np.float64))
    got = apply("sinh", x, chip=chip)
    assert (np.abs(got - (up - down)) <= 3 * 2.0**-23 * (up + down)).all()
    # Two numbers near a half are subtracted, so a small result is a multiple of their spacing.
    small = got[np.abs(x) < 0.01].astype(np.float64) * 2**25
    assert small.size and (small == np.round(small)).all()


def test_sinh_gives_the_vendors_printed_values():
    x = np.array([-2.56, -2.55, -2.54, 2.53, 2.54, 2.55], np.float16)
    assert_bits(apply("sinh", x), np.array([-6.434, -6.37, -6.293, 6.234, 6.293, 6.37], np.float16))


def test_only_the_950s_sinh_overflows_early_below_zero():
    x = np.array([-88.5, -np.inf, np.inf], np.float32)
    np.testing.assert_allclose(apply("sinh", x), np.sinh(x.astype(np.float64)), rtol=1e-5)
    assert_bits(apply("sinh", x, chip=NEWEST), np.array([-np.inf, -np.inf, np.inf], np.float32))


@pytest.mark.parametrize("level", [1, 3, 255])
def test_exp_takes_as_many_terms_as_it_is_told(level):
    x = points(-80, 80, np.float32)
    whole = np.floor(x.astype(np.float64))
    series = sum((x - whole) ** power / math.factorial(power) for power in range(min(level, 30) + 1))
    assert_within(apply("exp", x, SIZE, level), np.exp(whole) * series, 6)


def test_exp_of_infinity_depends_on_the_level_and_the_chip():
    x, limits = np.array([np.inf, -np.inf, 0], np.float32), np.array([np.inf, 0, 1], np.float32)
    assert_bits(apply("exp", x, 3, 0), limits)
    assert_bits(apply("exp", x, 3, 2, chip=NEWEST), limits)
    assert_bits(apply("exp", x, 3, 2), np.array([np.nan, np.nan, 1], np.float32))


@pytest.mark.parametrize("name", ["sin", "cos", "tan", "asinh", "acosh"])
def test_past_the_vendors_range_the_result_is_nan(name):
    x = np.resize(np.array([65504, 65505], np.float32), SIZE)
    np.testing.assert_array_equal(np.isnan(apply(name, x)), x > 65504)


def test_the_rounding_family_is_exact():
    tiny = np.finfo(np.float32).smallest_subnormal
    x = np.concatenate([np.arange(-40, 40) / 4, [tiny, -tiny, 1e4 + 0.5, 2**30, -0.3]]).astype(np.float32)
    rules = {"ceil": np.ceil, "floor": np.floor, "round": np.rint, "trunc": np.trunc, "sign": np.sign}
    for name, rule in (rules | {"frac": lambda x: x - np.trunc(x)}).items():
        np.testing.assert_array_equal(apply(name, x), rule(x), name)


def test_special_values_of_the_rounding_family():
    x = np.array([-0.25, np.nan, 3e9], np.float32)
    assert_bits(apply("ceil", x), np.array([0.0, np.nan, 3e9], np.float32))
    assert_bits(apply("ceil", x, chip=NEWEST), np.array([-0.0, np.nan, 3e9], np.float32))
    assert_bits(apply("ceil", x, chip=INFERENCE), np.array([0.0, np.nan, np.nan], np.float32))
    assert_bits(apply("sign", x), np.array([-1, 0, 1], np.float32))


def test_sign_of_64_bit_integers(x64):
    x = np.array([-(2**63), -1, 0, 2**32, 2**31], np.int64)
    assert_bits(apply("sign", x, chip=NEWEST), np.sign(x))


@pytest.mark.parametrize("dtype", [np.float16, np.float32])
def test_power_of_floats(dtype):
    base, exponent = points(0.01, 20, dtype), points(-8, 8, dtype, 1)
    base[:4], exponent[:4] = [-2, -2, 0, 0], [3, 2, 0, -1]
    with np.errstate(divide="ignore"):
        assert_within(apply("power", base, exponent), base.astype(np.float64) ** exponent, 6)


def test_power_takes_a_number_on_either_side():
    def body(squares, powers, x):
        adv.power(squares, x, 2)
        adv.power(powers, 2, x)

    x = np.arange(-3, 13, dtype=np.int32)
    squares, powers, _ = run_on(body, x, x, x)
    np.testing.assert_array_equal(squares, x * x)
    np.testing.assert_array_equal(powers, [0, 0, 0, *(2**n for n in range(13))])


@pytest.mark.parametrize(("dtype", "chip"), [(np.int32, A2), (np.int8, NEWEST), (np.uint16, NEWEST)])
def test_powers_of_integers_wrap_and_truncate(dtype, chip):
    info = np.iinfo(dtype)
    numbers = [n for n in (info.min, -3, -2, -1, 0, 1, 2, 3, 7, 40, info.max) if n >= info.min]
    base, exponent = (grid.ravel() for grid in np.meshgrid(numbers, numbers))
    pairs = zip(base.tolist(), exponent.tolist(), strict=True)
    expected = [pow(a, abs(b), 2**info.bits) if b >= 0 or abs(a) == 1 else 0 for a, b in pairs]
    assert_bits(apply("power", base.astype(dtype), exponent.astype(dtype), chip=chip), np.array(expected).astype(dtype))


def test_xor():
    a, b = np.random.default_rng(0).integers(-(2**15), 2**15, (2, 100), np.int16)
    assert_bits(apply("xor", a, b), a ^ b)


@pytest.mark.parametrize("types", ["ee", "ff", "fe"])
def test_axpy_adds_in_float32(types):
    dst, src = points(-9, 9, types[0]), points(-9, 9, types[1], 1)
    got, _ = run_on(lambda dst, src: adv.axpy(dst, src, 0.3), dst, src)
    product = src.astype(np.float32) * np.float32(src.dtype.type(0.3))
    assert_bits(got, (product + dst).astype(dst.dtype))


def test_gated_units():
    a, b = points(-1, 1, np.float32), points(-12, 12, np.float32, 1)
    x, y = a.astype(np.float64), b.astype(np.float64)
    assert_within(apply("swish", b, SIZE, 1.5), y * special.expit(1.5 * y), 6, 1)
    assert_within(apply("swiglu", a, b, 1.7), x * y * special.expit(1.7 * y), 6, 1)
    assert_within(apply("geglu", a, b), x * tanh_gelu(y), 6, 1)
    np.testing.assert_array_equal(apply("reglu", a, b), a * np.maximum(b, 0))


def test_reglu_rounds_bfloat16_once():
    a, b = points(-9, 9, jnp.bfloat16), points(-9, 9, jnp.bfloat16, 1)
    exact = a.astype(np.float32) * np.maximum(b.astype(np.float32), 0)
    np.testing.assert_array_equal(apply("reglu", a, b), exact.astype(jnp.bfloat16))


GELUS = {"gelu": tanh_gelu, "faster_gelu": lambda x: x * special.expit(1.702 * x), "faster_gelu_v2": parabolic_gelu}


@pytest.mark.parametrize("name", GELUS)
def test_a_gelu_is_within_its_bound(name):
    single, half = points(-12, 12, np.float32), points(-12, 12, np.float16)
    assert_within(apply(name, single), GELUS[name](single.astype(np.float64)), 6, 1)
    exact = GELUS[name](half.astype(np.float64))
    assert_within(apply(name, half, high_precision=True), exact, 6, 1)
    assert (np.abs(apply(name, half) - exact) <= 2 * 2.0**-10 * np.maximum(np.abs(exact), 1)).all()


def test_float16_gelu_rounds_each_step_of_the_vendors_code():
    def exp(x):
        return np.exp(x.astype(np.float64)).astype(np.float16)

    x = np.linspace(-6, 6, 200).astype(np.float16)
    gate = (x + x * (x * x) * np.float16(0.044715)) * np.float16(1.5957691216057308)
    assert_bits(apply("gelu", x), x / (exp(-np.abs(gate)) + np.float16(1)) * exp(np.minimum(gate, np.float16(0))))


def test_the_faster_gelus_give_the_vendors_printed_values():
    x = [-1.83887, -3.60742, 3.12891, -0.620605, 2.0625, -2.77344, -0.04422, -3.54297, -3.16211, 2.67383, 1.3291]
    printed = [-0.0769653, -0.00775528, 3.11328, -0.160034, 2.00195, -0.0244446, -0.021286, -0.00849152, -0.0144653]
    assert_bits(apply("faster_gelu", np.array(x, np.float16)), np.array([*printed, 2.64453, 1.20312], np.float16))
    x = np.array([-1.251, 1.074, -6.137, 0.0841, 5.633, 0], np.float16)
    assert_bits(apply("faster_gelu_v2", x), np.array([-0.1411, 0.916, -0.0, 0.0486, 5.633, np.nan], np.float16))


def test_compiled_and_eager_runs_agree_to_the_bit():
    names = ["sinh", "cosh", "erfc", "lgamma", "tan", "gelu", "silu"]

    def body(dst, src, count):
        for place, name in enumerate(names):
            getattr(adv, name)(dst[256 * place :], src, count)

    dst, _ = run_on(body, np.zeros(SIZE, np.float32), points(-6, 6, np.float32), scalars=[250], run=both_ways)
    np.testing.assert_array_equal(dst[: 256 * len(names)].reshape(-1, 256).all(0), np.arange(256) < 250)
