"""Lane arithmetic, against exact arithmetic."""

import itertools
import operator

import exact
import jax
import jax.numpy as jnp
import numpy as np
import pytest

from jascend.numerics import alu, arithmetic, precise, wide
from jascend.support.errors import ContractError
from jascend.target import dtypes

FLOATS = ["float16", "bfloat16", "float32"]
INTEGERS = [dtype.name for dtype in dtypes.NUMBERS if dtype.is_int()]


def run(function, *operands):
    def lanes(values):
        return wide.wide(values) if alu.is_paired(dtypes.from_numpy(values.dtype)) else values

    return jax.jit(function)(*map(lanes, operands))


def assert_same_bits(actual, expected, label=""):
    assert actual.dtype == expected.dtype, label
    np.testing.assert_array_equal(exact.bits(actual), exact.bits(expected), label)


def operands(name, arity, count=4000):
    """Every combination of a type's special values, and then random ones."""
    dtype = exact.storage(name)
    if "int" in name:
        lowest, highest = exact.integer_range(name)
        root = 1 << 4 * dtype.itemsize
        special = [0, 1, 2, 3, -1, -2, lowest, lowest + 1, highest, highest // 2 + 1, root, root - 1, -root // 2]
        special = [value for value in special if value >= lowest]
    else:
        info = jnp.finfo(dtype)
        sizes = [0, 0.5, 1, 1 - float(info.epsneg), info.max, info.tiny, info.smallest_subnormal, np.inf, np.nan]
        special = [sign * float(size) for size in sizes for sign in (1, -1)]
    combined = np.array(list(itertools.product(special, repeat=arity)), dtype).T
    return np.concatenate([combined, np.random.default_rng(1).choice(exact.samples(name), (arity, count))], axis=1)


def through_float64(function, *values):
    """float64 has over twice the digits of these types, so a quotient or a root can be rounded a second time."""
    name = values[0].dtype.name
    with np.errstate(all="ignore"):
        result = function(*(exact.numbers(operand, name) for operand in values))
        if name != "float32":
            return exact.cast(result, "float64", name, "RINT")
        return np.where(np.isnan(result), np.nan, result).astype(np.float32)


def wrapped(results, name):
    return np.array([result % 2**64 for result in results], np.uint64).astype(name)


def off_by(estimate, errors):
    def estimated(*values):
        return jax.lax.bitcast_convert_type(estimate(*values).view(np.int32) + errors, np.float32)

    return estimated


@pytest.mark.parametrize("name", FLOATS)
def test_quotients_and_roots_are_correctly_rounded(name):
    a, b = operands(name, 2, count=100_000)
    assert_same_bits(run(arithmetic.divide, a, b), through_float64(np.divide, a, b))
    values = exact.samples(name, count=20_000)
    assert_same_bits(run(arithmetic.sqrt, values), through_float64(np.sqrt, values))


@pytest.mark.parametrize("name", FLOATS)
def test_estimates_that_are_off_are_repaired(name):
    a, b = operands(name, 2, count=100_000)
    errors = np.random.default_rng(2).integers(-7, 8, a.size, np.int32)
    quotient = run(lambda a, b, errors: precise.repaired_quotient(a, b, off_by(jnp.divide, errors)), a, b, errors)
    assert_same_bits(quotient, through_float64(np.divide, a, b))
    root = run(lambda a, errors: precise.repaired_root(a, off_by(jnp.sqrt, errors)), a, errors)
    assert_same_bits(root, through_float64(np.sqrt, a))


@pytest.mark.parametrize("shape", [(), (2,)], ids=["scalars", "windows"])
def test_a_subnormal_is_noticed_when_it_is_the_only_one(shape):
    a, b = operands("float32", 2, count=4000)
    expected = through_float64(np.divide, a, b)
    a, b, expected = (np.stack([x, np.ones_like(x)], axis=1) if shape else x for x in (a, b, expected))
    assert_same_bits(run(lambda a, b: jax.lax.map(lambda pair: arithmetic.divide(*pair), (a, b)), a, b), expected)
    assert_same_bits(run(jax.vmap(arithmetic.divide), a, b), expected)


def test_a_shared_divisor_is_not_turned_into_its_reciprocal(x64):
    a, b = np.random.default_rng(3).uniform(1, 2, 64).astype(np.float64 if x64 else np.float32), 1.7
    b = a.dtype.type(b)

    def quotients(a, traced):
        shared = [arithmetic.divide(a, divisor) for divisor in (b, traced, jnp.full_like(a, traced))]
        return [
            *shared,
            jax.vmap(lambda x: arithmetic.divide(x, b))(a),
            jax.vmap(lambda x: arithmetic.divide(x, traced))(a.reshape(8, 8)).ravel(),
            jax.lax.map(lambda x: arithmetic.divide(x, b), a),
        ]

    assert (a * (1 / b) != a / b).any()
    for quotient in run(quotients, a, b):
        assert_same_bits(quotient, a / b)


@pytest.mark.parametrize("name", FLOATS)
def test_a_fused_multiply_add_rounds_once(name):
    a, b, c = operands(name, 3, count=3000)
    rng, count = np.random.default_rng(4), 6000
    x, y = rng.choice(exact.samples(name), count), rng.uniform(-2, 2, count).astype(a.dtype)
    with np.errstate(all="ignore"):
        # Addends that cancel the product, and ones at every distance at which they can decide a tie.
        scales = np.where(rng.random(count) < 0.3, -1, rng.choice([-1, 1], count) * 2.0 ** rng.integers(-60, 30, count))
        z = (exact.numbers(x, name) * exact.numbers(y, name) * scales).astype(a.dtype)
    a, b, c = map(np.concatenate, ((a, x), (b, y), (c, z)))
    assert_same_bits(run(arithmetic.fused_multiply_add, a, b, c), exact.fused_multiply_add(a, b, c))


@pytest.mark.parametrize("name", FLOATS)
def test_the_smallest_addend_breaks_a_tie_of_the_product(name):
    info = jnp.finfo(name)
    step, tiny = float(info.eps), float(info.smallest_subnormal)
    a, b = np.array([1.5 * 1024, 1 + step], info.dtype)
    result = run(lambda c: arithmetic.fused_multiply_add(a, b, c), np.array([-tiny, 0, tiny], info.dtype))
    assert exact.numbers(result, name).tolist() == [1024 * (1.5 + steps * step) for steps in (1, 2, 2)]


@pytest.mark.parametrize(
    ("name", "x64"), [*((name, False) for name in (*FLOATS, "float64", *INTEGERS)), ("float64", True)], indirect=["x64"]
)
def test_comparisons_are_exact_and_false_with_a_nan(name, x64):
    a, b = operands(name, 2)
    results = run(lambda a, b: jnp.stack([arithmetic.compare(relation, a, b) for relation in alu.COMPARISONS]), a, b)
    x, y = exact.numbers(a, name), exact.numbers(b, name)
    expected = [getattr(operator, relation)(x, y) & ~np.isnan(x) & ~np.isnan(y) for relation in alu.COMPARISONS]
    np.testing.assert_array_equal(results, expected)


@pytest.mark.parametrize("name", FLOATS)
def test_float_extrema_order_zeros_and_subnormals(name):
    def greatest(x, y):
        return np.where((x == 0) & (y == 0), x + y, np.maximum(x, y))

    a, b = operands(name, 2)
    high, low = run(lambda a, b: (arithmetic.maximum(a, b), arithmetic.minimum(a, b)), a, b)
    assert_same_bits(high, through_float64(greatest, a, b))
    assert_same_bits(low, through_float64(lambda x, y: -greatest(-x, -y), a, b))


@pytest.mark.parametrize("name", FLOATS)
def test_unary_float_operations_touch_only_the_bits_they_should(name):
    values = exact.samples(name)
    functions = arithmetic.order_key, arithmetic.relu, arithmetic.absolute, arithmetic.negative
    keys, *results = run(lambda x: [function(x) for function in (*functions, arithmetic.flush_subnormals)], values)
    x, bits, sign = exact.numbers(values, name), exact.bits(values), exact.bits(np.array(-0.0, values.dtype))
    flushed = np.where(np.abs(x) < float(jnp.finfo(name).tiny), bits & sign, bits)
    for result, expected in zip(results, [np.where(x <= 0, 0, bits), bits & ~sign, bits ^ sign, flushed], strict=True):
        assert_same_bits(result, expected.view(values.dtype))
    ranks = [np.unique(np.asarray(array)[~np.isnan(x)], return_inverse=True)[1] for array in (keys, x)]
    assert keys.dtype == np.int32
    np.testing.assert_array_equal(*ranks)


@pytest.mark.parametrize("name", INTEGERS)
def test_integer_arithmetic_agrees_with_python(name):
    lowest, highest = exact.integer_range(name)

    def saturating(operation):
        def expected(x, y):
            return max(lowest, min(getattr(operator, operation)(x, y), highest))

        return lambda a, b: arithmetic.saturating(operation, a, b), expected

    cases = {
        **{operation: saturating(operation) for operation in ("add", "sub", "mul")},
        "maximum": (arithmetic.maximum, max),
        "minimum": (arithmetic.minimum, min),
        "divide": (arithmetic.divide, lambda x, y: abs(x) // abs(y) * (-1 if x * y < 0 else 1) if y else -1),
        "relu": (lambda a, b: arithmetic.relu(a), lambda x, y: max(x, 0)),
        "absolute": (lambda a, b: arithmetic.absolute(a), lambda x, y: abs(x)),
        "negative": (lambda a, b: arithmetic.negative(a), lambda x, y: -x),
    }
    a, b = operands(name, 2)
    results = run(lambda a, b: {label: function(a, b) for label, (function, _) in cases.items()}, a, b)
    for label, (_, expected) in cases.items():
        assert_same_bits(results[label], wrapped(map(expected, a.tolist(), b.tolist()), name), label)


@pytest.mark.parametrize("name", INTEGERS)
def test_shifts_follow_the_hardware_up_to_and_past_the_width(name):
    width, lowest = np.iinfo(name).bits, np.iinfo(name).min
    (a,) = operands(name, 1, count=50)
    a, by = (grid.ravel() for grid in np.meshgrid(a, np.array([*range(67), 256, 2**16, 2**31 - 1], np.int32)))

    def shifts(a, by):
        return arithmetic.shift_left(a, by), arithmetic.shift_right(a, by), arithmetic.shift_right(a, by, True)

    def expected(x, n):
        left = (x << n) % -lowest + lowest * (x < 0) if lowest else x << n
        return left if n <= width else 0, x >> n, (x + (1 << n >> 1)) >> n

    columns = zip(*map(expected, a.tolist(), np.minimum(by, 200).tolist()), strict=True)
    for result, column in zip(run(shifts, a, by), columns, strict=True):
        assert_same_bits(result, wrapped(column, name))


@pytest.mark.parametrize("name", ["int32", "uint32"])
def test_a_long_product_comes_in_two_words(name):
    a, b = operands(name, 2)
    products = list(map(operator.mul, a.tolist(), b.tolist()))
    low, high = run(arithmetic.multiply_long, a, b)
    assert_same_bits(low, wrapped(products, name))
    assert_same_bits(high, wrapped([product >> 32 for product in products], name))


@pytest.mark.parametrize("name", ["float16", "int16", "int64"])
def test_a_scalar_may_stand_on_either_side(name, x64):
    lanes, scalar = np.array([2, -12], name), np.dtype(name).type(6)
    scalar = wide.wide(scalar) if name == "int64" else scalar

    def results(a):
        floats = [arithmetic.divide(a, scalar), arithmetic.maximum(scalar, a), arithmetic.compare("lt", scalar, a)]
        if name == "float16":
            return [*floats, arithmetic.fused_multiply_add(scalar, scalar, a)]
        shifted = arithmetic.shift_right(arithmetic.shift_left(a, 3), np.int32(5), round_up=True)
        return [*floats, arithmetic.saturating("mul", scalar, a), arithmetic.divide(scalar, a), shifted]

    shared = [[2 / 6, -2], [6, 6], [False, False]]
    expected = [*shared, [38, 24]] if name == "float16" else [*shared, [12, -72], [3, 0], [1, -3]]
    for result, values in zip(run(results, lanes), expected, strict=True):
        assert_same_bits(result, np.array(values).astype(result.dtype))


def test_floats_of_two_types_are_refused():
    with pytest.raises(ContractError, match="float16 and float32"):
        arithmetic.maximum(np.float16(1), np.float32(1))


@pytest.mark.parametrize(
    ("function", "inputs", "expected"),
    [
        (arithmetic.divide, [[3], [2]], [[0.5], [-0.75]]),
        (arithmetic.sqrt, [[4]], [[0.25]]),
        (arithmetic.fused_multiply_add, [[3], [2], [7]], [[2], [3], [1]]),
        (
            arithmetic.maximum,
            [[1, 0, np.inf, np.nan, 1e-45], [2, -0.0, 1, 1, 0]],
            [[0, 0.5, 1, 0, 1], [1, 0.5, 0, 0, 0]],
        ),
        (arithmetic.minimum, [[1, np.inf, 3], [2, np.inf, np.nan]], [[1, 0.5, 0], [0, 0.5, 0]]),
        (arithmetic.relu, [[-1, 0, 1e-45, 2, np.nan]], [[0, 0, 1, 1, 0]]),
        (arithmetic.absolute, [[-1e-45, 0, 2]], [[-1, 1, 1]]),
        (arithmetic.negative, [[2]], [[-1]]),
        (arithmetic.flush_subnormals, [[1e-45, 2]], [[1, 1]]),
    ],
    ids=lambda value: getattr(value, "__name__", ""),
)
def test_gradients_are_those_of_the_plain_formula(function, inputs, expected):
    gradient = jax.jit(jax.grad(lambda inputs: function(*inputs).sum()))(np.array(inputs, np.float32))
    assert gradient.tolist() == expected


def test_second_derivatives_survive_a_scan():
    def cube(x):
        return jax.lax.scan(lambda y, _: (arithmetic.divide(x * x, y), None), np.float32(1) / x, length=1)[0]

    assert jax.jit(jax.grad(jax.grad(cube)))(np.float32(2)) == 12
