"""Derivatives of floats that go through integer views and come back."""

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from support import gm, launch, ub

from jascend import asc

pytestmark = pytest.mark.usefixtures("quick_compiles", "compiled_if_thorough")
thorough = pytest.mark.thorough
SIZE, A950 = 64, "Ascend950PR"
RANDOM = np.random.default_rng(0)
X, Y = RANDOM.integers(1, 64, (2, SIZE)) / 8 * RANDOM.choice([-1, 1], (2, SIZE))
WEIGHTS = np.arange(1.0, SIZE + 1)
F16, BF16, F32 = np.float16, jnp.bfloat16, np.float32


@asc.jit
def through(x, y, z, body: asc.ConstExpr, view: asc.ConstExpr):
    """`body` gets dst, x, y and scratch as integers, and how many of those x has."""
    a, b, dst = ub(x.dtype, 0, SIZE), ub(y.dtype, 1024, SIZE), ub(z.dtype, 2048, SIZE)
    asc.data_copy(a, gm(x), SIZE)
    asc.data_copy(b, gm(y), SIZE)
    views = (tensor.reinterpret_cast(view) for tensor in (dst, a, b))
    body(*views, ub(view, 3072, 512 // view.sizeof()), SIZE * x.dtype.sizeof() // view.sizeof())
    asc.data_copy(gm(z), dst, SIZE)


def slopes(body, dtype, view, result=None):
    """The result, and the derivatives of each element by its x and its y. Both modes must give the same."""
    x, y, result = X.astype(dtype), Y.astype(dtype), result or dtype

    def function(x, y):
        return launch(through, x, y, np.zeros(SIZE, result), body, view, chip=A950).outputs["z"]

    @jax.jit
    def both_modes(x, y):
        z, forward = jax.linearize(function, x, y)
        pulled = jax.linear_transpose(forward, x, y)(WEIGHTS.astype(result))
        return z, jax.vmap(forward)(jnp.stack([x / x, 0 * x]), jnp.stack([0 * y, y / y])), jnp.stack(pulled)

    z, pushed, pulled = (np.asarray(array, np.float32) for array in both_modes(x, y))
    return z, pushed, pulled / WEIGHTS


def assert_slopes(body, dtype, view, value, by_x, by_y=0, result=None):
    z, *modes = slopes(body, dtype, view, result)
    np.testing.assert_array_equal(z, value)
    for mode in modes:
        np.testing.assert_array_equal(mode, np.broadcast_arrays(by_x, by_y, X)[:2])


def fill(tensor, pattern, size):
    """Repeats a pattern of this many bytes."""
    words = tensor.reinterpret_cast(asc.uint32)
    asc.duplicate(words, pattern * (0x10001 if size == 2 else 1), 128)


def sign_bit(dtype):
    size = np.dtype(dtype).itemsize
    return 1 << 8 * size - 1, size


SIGNS = {
    "clear": (asc.bitwise_and, -1, np.abs(X), np.sign(X)),
    "set": (asc.bitwise_or, 0, -np.abs(X), -np.sign(X)),
    "xor": (asc.adv.xor, 0, -X, -1),
    "add": (asc.add, 0, -X, -1),
}


@pytest.mark.parametrize(
    ("name", "dtype", "view"),
    [
        ("clear", F32, asc.int16),
        ("set", F16, asc.uint32),
        ("xor", BF16, asc.uint16),
        pytest.param("add", F32, asc.int32, marks=thorough),
        pytest.param("clear", F16, asc.uint8, marks=thorough),
        pytest.param("set", F32, asc.int64, marks=thorough),
        pytest.param("clear", F32, asc.uint32, marks=thorough),
    ],
)
def test_a_change_of_the_sign_bit(name, dtype, view):
    (instruction, less, value, slope), (sign, size) = SIGNS[name], sign_bit(dtype)

    def body(dst, a, _, mask, count):
        fill(mask, sign + less, size)
        instruction(dst, a, mask, count)

    assert_slopes(body, dtype, view, value, slope)


def copysign(dst, a, b, mask, count):
    asc.ands(a, a, 0x7FFF, count)
    asc.ands(b, b, 0x8000, count)
    asc.bitwise_or(dst, a, b, count)


def shifted_out(dst, a, b, mask, count):
    asc.shift_left(a, a, 1, count)
    asc.shift_right(dst, a, 1, count)


def set_while_inverted(dst, a, b, mask, count):
    asc.bitwise_not(a, a, count)
    fill(mask, *sign_bit(F32))
    asc.bitwise_or(a, a, mask, count)
    asc.bitwise_not(dst, a, count)


def sign_of_the_product(dst, a, b, mask, count):
    asc.adv.xor(mask, a, b, count)
    asc.ands(mask, mask, 0x8000, count)
    asc.ors(dst, mask, 0x3C00, count)


def upper_halves_alone(dst, a, b, mask, count):
    asc.duplicate(mask, 0x7FFF, count)
    asc.bitwise_and(a, a, mask, [0xAAAA_AAAA_AAAA_AAAA] * 2, 1, asc.BinaryRepeatParams())
    asc.bitwise_or(dst, a, a, count)


def by_scalars(dst, a, b, mask, count):
    for i in range(count):
        bits = a.get_value(i) & 0x7FFFFFFF
        if b.get_value(i) < 0:
            bits = bits | -0x80000000
        dst.set_value(i, bits)


def cleared(dst, a, b, mask, count):
    asc.ands(dst, a, 0, count)


def rounded_by_casts(dst, a, b, mask, count):
    asc.cast(mask, a.reinterpret_cast(asc.float32), asc.RoundMode.CAST_FLOOR, count)
    asc.muls(mask, mask, 3, count)
    mask.set_value(0, mask.get_value(0) + 0)
    asc.cast(dst.reinterpret_cast(asc.float32), mask, asc.RoundMode.CAST_NONE, count)


KNOWN = [
    (copysign, F16, asc.uint16, np.copysign(X, Y), np.sign(X * Y)),
    (by_scalars, F32, asc.int32, np.copysign(X, Y), np.sign(X * Y)),
    (rounded_by_casts, F32, asc.int32, 3 * np.floor(X), 0),
    *(
        pytest.param(*case, marks=thorough)
        for case in [
            (shifted_out, F32, asc.uint32, np.abs(X), np.sign(X)),
            (shifted_out, F16, asc.uint16, np.abs(X), np.sign(X)),
            (set_while_inverted, F32, asc.int16, np.abs(X), np.sign(X)),
            (sign_of_the_product, F16, asc.uint16, np.sign(X * Y), 0),
            (upper_halves_alone, F32, asc.int16, np.abs(X), np.sign(X)),
            (cleared, F32, asc.uint16, 0 * X, 0),
        ]
    ),
]


@pytest.mark.parametrize(("body", "dtype", "view", "value", "slope"), KNOWN)
def test_a_known_way_has_its_true_derivative(body, dtype, view, value, slope):
    assert_slopes(body, dtype, view, value, slope)


@thorough
def test_bfloat16_is_the_upper_half_of_float32():
    def widen(dst, a, b, scratch, _):
        asc.cast(scratch, a.reinterpret_cast(asc.uint16), asc.RoundMode.CAST_NONE, SIZE)
        asc.shift_left(dst, scratch, 16, SIZE)

    def narrow(dst, a, b, scratch, _):
        asc.shift_right(scratch, a, 16, SIZE)
        asc.cast(dst.reinterpret_cast(asc.uint16), scratch, asc.RoundMode.CAST_NONE, SIZE)

    assert_slopes(widen, BF16, asc.uint32, X, 1, result=F32)
    assert_slopes(narrow, F32, asc.uint32, X, 1, result=BF16)


def magic_root(dst, a, b, mask, count):
    asc.shift_right(a, a, 1, count)
    asc.adds(dst, a, 0x1FBD1DF5, count)


def bits_as_a_number(dst, a, b, mask, count):
    asc.cast(dst.reinterpret_cast(asc.float32), a, asc.RoundMode.CAST_RINT, count)


def as_halves(dst, a, b, mask, count):
    asc.abs(dst.reinterpret_cast(asc.float16), a.reinterpret_cast(asc.float16), 2 * count)


def lower_half(dst, a, b, mask, count):
    fill(mask, 0xFFFF, 4)
    asc.bitwise_and(dst, a, mask, count)


def greatest_bits(dst, a, b, mask, count):
    asc.reduce_max(b, a, mask, count)
    asc.duplicate(dst.reinterpret_cast(asc.float32), b.reinterpret_cast(asc.float32).get_value(0), count)


def scalar_as_a_number(dst, a, b, mask, count):
    for i in range(count):
        dst.reinterpret_cast(asc.float32).set_value(i, a.get_value(i))


def scalar_into_an_instruction(dst, a, b, mask, count):
    for i in range(count):
        asc.duplicate(mask, a.get_value(i), 8)
        dst.reinterpret_cast(asc.float32).set_value(i, mask.reinterpret_cast(asc.float32).get_value(0))


@pytest.mark.parametrize(
    "body",
    [
        magic_root,
        as_halves,
        *(
            pytest.param(body, marks=thorough)
            for body in (bits_as_a_number, lower_half, greatest_bits, scalar_as_a_number, scalar_into_an_instruction)
        ),
    ],
)
def test_any_other_way_gives_nan_and_only_for_the_data_that_took_it(body):
    for by_x, by_y in slopes(body, F32, asc.int32)[1:]:
        assert np.isnan(by_x).all() and not by_y.any()


@thorough
def test_bits_that_reach_no_output_poison_nothing():
    def body(dst, a, b, mask, count):
        magic_root(mask, b, b, mask, count)
        asc.adds(dst, a, 0, count)

    assert_slopes(body, F32, asc.int32, X, 1)


@thorough
def test_a_cleared_sign_has_a_second_derivative():
    def body(dst, a, b, mask, count):
        asc.ands(a, a, 0x7FFF, count)
        asc.mul(*(tensor.reinterpret_cast(asc.float16) for tensor in (dst, a, a)), count)

    def loss(x):
        return launch(through, x, x, x, body, asc.int16, chip=A950).outputs["z"].sum()

    np.testing.assert_array_equal(jax.grad(lambda x: jax.grad(loss)(x).sum())(X.astype(F16)), np.full(SIZE, 2))
