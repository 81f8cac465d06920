"""Subnormal float32 and bfloat16 inputs and results, which XLA on a CPU takes for zero, against NumPy."""

import functools
import operator

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from adv_rig import run_on
from cube_rig import Product
from scipy import special
from support import both_ways, eagerly, gm, launch, ub

import jascend
from jascend import asc
from jascend.isa.cube.quantization import quantize
from jascend.isa.vector.unit import Unit
from jascend.numerics import alu, gradual

pytestmark = [pytest.mark.rounding, pytest.mark.filterwarnings("ignore::RuntimeWarning")]
thorough = pytest.mark.thorough
A2, A950, SIZE = "Ascend910B1", "Ascend950PR", 256
LEAST = np.finfo(np.float32).smallest_subnormal
each_type = pytest.mark.parametrize("dtype", [np.float32, jnp.bfloat16])


def floats(count, seed, exponents=(0, 0, 0, 1, 2, 24, 25, 31, 32, 63, 64, 110, 125, 126, 127, 128, 150, 254, 255)):
    """With exponents at the edges of underflow, and with short fractions, whose products tie."""
    rng = np.random.default_rng(seed)
    fraction, cut = rng.integers(0, 1 << 23, count), rng.integers(0, 24, count)
    fraction = np.choose(
        rng.integers(0, 4, count), [fraction, fraction >> cut, fraction >> cut << cut, ~fraction >> cut]
    )
    bits = rng.integers(0, 2, count) << 31 | rng.choice(exponents, count) << 23 | fraction & 0x7FFFFF
    return bits.astype(np.uint32).view(np.float32)


def tiny(count, seed):
    return floats(count, seed, (0, 0, 1, 2))


def assert_bits(got, expected):
    got, expected = (np.where(np.isnan(x), x.dtype.type("nan"), x) for x in map(np.asarray, (got, expected)))
    assert got.dtype == expected.dtype
    np.testing.assert_array_equal(got.view(f"u{got.itemsize}"), expected.view(f"u{got.itemsize}"))


def assert_ulps(got, exact, bound):
    assert (np.abs(got - exact) <= bound * np.spacing(np.abs(exact).astype(np.float32)).astype(np.float64)).all()


@each_type
@pytest.mark.parametrize("name", ["add", "sub", "mul"])
def test_a_lane_is_correctly_rounded_with_and_without_a_branch(dtype, name):
    a, b = (floats(1 << 17, seed).astype(dtype) for seed in (0, 1))
    expected, operation = getattr(operator, name)(a, b), gradual.RING[name]
    assert_bits(operation(a, b), expected)
    assert_bits(jax.lax.map(lambda pair: operation(*pair), (a.reshape(-1, 128), b.reshape(-1, 128))).ravel(), expected)


@pytest.mark.parametrize("name", ["add", "sub", "mul"])
def test_one_lane_is_enough_to_take_the_branch(name):
    a, b = np.ones((2, 2048, 128), np.float32)
    rows = np.arange(len(a))
    a[rows, rows % 128], b[rows, rows % 128] = floats(len(a), 2), floats(len(a), 3)
    assert_bits(jax.lax.map(lambda pair: gradual.RING[name](*pair), (a, b)), getattr(operator, name)(a, b))


def test_one_lane_of_exp_is_enough_to_take_the_branch():
    edges = np.float32([-87, -105, -np.inf, -3e38, -1000, -0.0])
    lone = np.concatenate([np.linspace(-110, -80, 2048, dtype=np.float32), edges, np.nextafter(edges, np.float32(0))])
    a, rows = np.ones((len(lone), 128), np.float32), np.arange(len(lone))
    a[rows, rows % 128] = lone
    in_windows = jax.lax.map(gradual.exp, a)
    assert_ulps(np.asarray(in_windows), np.exp(a.astype(np.float64)), 2)
    assert_bits(in_windows, gradual.exp(a))


@asc.jit
def on_tensors(x, y, z, scalar, body: asc.ConstExpr):
    dst, a, b = (ub(x.dtype, 8 * SIZE * i, SIZE) for i in range(3))
    for local, address in ((a, x), (b, y), (dst, z)):
        asc.data_copy(local, gm(address), SIZE)
    body(dst, a, b, scalar)
    asc.data_copy(gm(z), dst, SIZE)


def relu(x):
    return np.where(x <= 0, np.float32(0), x)


X, Y, Z, SCALE = tiny(SIZE, 4), tiny(SIZE, 5), tiny(SIZE, 6), np.float32(0.3)
FACTORS = floats(SIZE, 7, (120, 126, 127, 140))
INSTRUCTIONS = {
    "add": (lambda d, a, b, s: asc.add(d, a, b, SIZE), Y, X + Y),
    "sub": (lambda d, a, b, s: asc.sub(d, a, b, 64, SIZE // 64, asc.BinaryRepeatParams()), Y, X - Y),
    "mul": (lambda d, a, b, s: asc.mul(d, a, b, SIZE), FACTORS, X * FACTORS),
    "adds": (lambda d, a, b, s: asc.adds(d, a, 3e-41, SIZE), Y, X + np.float32(3e-41)),
    "muls": (lambda d, a, b, s: asc.muls(d, a, s, SIZE), Y, X * SCALE),
    "add_relu": (lambda d, a, b, s: asc.add_relu(d, a, b, SIZE), Y, relu(X + Y)),
    "leaky_relu": (lambda d, a, b, s: asc.leaky_relu(d, a, s, SIZE), Y, np.where(np.signbit(X), X * SCALE, X)),
    "axpy": (lambda d, a, b, s: asc.axpy(d, a, s, SIZE), Y, X * SCALE + Z),
    "fused_mul_add": (lambda d, a, b, s: asc.fused_mul_add(d, b, a, SIZE), FACTORS, FACTORS * Z + X),
    "prelu": (lambda d, a, b, s: asc.prelu(d, a, b, SIZE), FACTORS, np.where(X >= 0, X, X * FACTORS)),
    "abs_sub": (lambda d, a, b, s: asc.abs_sub(d, a, b, SIZE), Y, np.abs(X - Y)),
}


@pytest.mark.parametrize("name", INSTRUCTIONS)
def test_an_instruction_keeps_them(name):
    body, second, expected = INSTRUCTIONS[name]
    chip = A950 if name in ("prelu", "abs_sub") else A2
    assert_bits(eagerly(on_tensors, X, second, Z, SCALE, body, chip=chip).outputs["z"], expected)


def halving_tree(values):
    while len(values) > 1:
        values = values[0::2] + values[1::2]
    return values[0]


def several_steps(dst, a, b, scalar):
    asc.axpy(dst, a, scalar, SIZE)
    asc.reduce_sum(dst, b, a, 128)
    dst.set_value(1, dst.get_value(1) * scalar + 1e-42)


@pytest.mark.parametrize(
    "way", ["alone", "differentiated", *(pytest.param(w, marks=thorough) for w in ("loop", "vectorize"))]
)
def test_every_way_to_run_keeps_them(way):
    y = np.concatenate([np.array([3e38, -3e38], np.float32), Y[2:]])
    expected = X * SCALE + Z
    expected[:2] = halving_tree(y[:64]) + halving_tree(y[64:128]), expected[1] * SCALE + np.float32(1e-42)

    def run(y, **options):
        return launch(on_tensors, X, y, Z, SCALE, several_steps, **options).outputs["z"]

    if way == "alone":
        assert_bits(both_ways(on_tensors, X, y, Z, SCALE, several_steps).outputs["z"], expected)
    elif way == "differentiated":
        values, slopes = jax.jvp(run, (y,), (np.ones_like(y),))
        assert_bits(values, expected)
        assert slopes[0] == 128
    else:
        assert_bits(jax.vmap(functools.partial(run, batching=way))(np.stack([np.ones_like(y), y]))[1], expected)


def test_exp_and_ln_keep_them_except_on_the_950():
    powers, sizes = np.linspace(-105, -86, SIZE, dtype=np.float32), np.maximum(np.abs(X), LEAST)
    exp, ln = (lambda d, a, b, s, f=f: f(d, a, SIZE) for f in (asc.exp, asc.ln))
    exact = np.exp(powers.astype(np.float64))
    assert_ulps(eagerly(on_tensors, powers, Y, Z, SCALE, exp).outputs["z"], exact, 2)
    assert_ulps(eagerly(on_tensors, sizes, Y, Z, SCALE, ln).outputs["z"], np.log(sizes.astype(np.float64)), 2)
    flushed = eagerly(on_tensors, powers, Y, Z, SCALE, exp, chip=A950).outputs["z"]
    np.testing.assert_array_equal(np.asarray(flushed).view(np.uint32) == 0, exact < 2.0**-126)


def test_a_complex_product_keeps_them():
    def body(dst, a, b, _):
        asc.mul(*(tensor.reinterpret_cast(asc.complex64) for tensor in (dst, a, b)), SIZE // 2)

    (a, b), (c, d) = X.reshape(-1, 2).T, FACTORS.reshape(-1, 2).T
    z = eagerly(on_tensors, X, FACTORS, Z, SCALE, body, chip=A950).outputs["z"]
    assert_bits(z, np.stack([a * c - b * d, a * d + b * c], 1).ravel())


@pytest.mark.parametrize(("mode", "combine"), [("add", np.add), ("max", np.maximum), ("min", np.minimum)])
def test_an_atomic_copy_keeps_them(mode, combine):
    def body(dst, a, b, _):
        asc.data_copy(dst, a, SIZE)
        getattr(asc, f"set_atomic_{mode}")(dst.dtype)

    x = np.where(X == 0, LEAST, X)
    assert_bits(eagerly(on_tensors, x, Y, Z, SCALE, body).outputs["z"], combine(x, Z))


@each_type
def test_the_scalar_unit_keeps_them(dtype):
    a, b = (floats(4096, seed).astype(dtype) for seed in (8, 9))
    kind, names = getattr(asc, np.dtype(dtype).name), ("add", "sub", "mul", "div", *alu.COMPARISONS)
    results = jax.jit(jax.vmap(lambda a, b: [alu.binary(name, kind, a, b) for name in names]))(a, b)
    for name, result in zip(names, results, strict=True):
        expected = getattr(operator, "truediv" if name == "div" else name)(a, b)
        (np.testing.assert_array_equal if name in alu.COMPARISONS else assert_bits)(result, expected)
    np.testing.assert_array_equal(jax.vmap(alu.truth)(a), a != 0)
    least = dtype(jnp.finfo(dtype).smallest_subnormal)
    assert alu.truth(least) and alu.binary("max", kind, dtype(0), least) == least


def test_a_scalar_argument_keeps_them():
    @asc.jit
    def kernel(z, scalar):
        if scalar > 0:
            gm(z).set_value(0, abs(-scalar) / 3)
        gm(z).set_value(1, max(scalar, 0.0))

    expected = np.array([np.float32(1e-40) / np.float32(3), 1e-40], np.float32)
    assert_bits(both_ways(kernel, np.ones(2, np.float32), 1e-40).outputs["z"], expected)


def test_a_double_is_converted_to_and_from_them():
    doubles = X.astype(np.float64) / 3
    with jax.enable_x64(True):
        assert_bits(jax.vmap(lambda x: alu.convert(x, asc.float32))(doubles), doubles.astype(np.float32))
        assert_bits(jax.vmap(lambda x: alu.convert(x, asc.float64))(X), X.astype(np.float64))


@pytest.mark.parametrize("dtype", [asc.float32, pytest.param(asc.bfloat16, marks=thorough)])
@pytest.mark.parametrize("scales", [(2.0**-130, 2.0**10), (2.0**-75, 2.0**-70)], ids=["factor", "result"])
def test_a_matrix_product_keeps_them(dtype, scales):
    product = Product(A2, dtype, 5, 7, 70)
    product.a, product.b = np.sign(product.a) * scales[0], product.b * scales[1]
    product.a[1] = 1
    product.run()
    product.expect(product.a @ product.b)


def test_a_sum_over_k_stays_subnormal_through_later_terms_of_zero():
    product = Product(A2, asc.float32, 5, 7, 70)
    product.a = np.sign(product.a) * 2.0**-130 * (np.arange(70) < 64)
    product.run()
    product.expect(product.a @ product.b)


def test_a_product_of_zero_leaves_a_subnormal_accumulator():
    product, old = Product(A2, asc.float16, 4, 4, 16), np.abs(X[:16]).reshape(4, 4)
    product.a = 0 * product.a
    product.put(old)
    product.run(cmatrix_init_val=False)
    product.expect(old)


def test_the_scale_of_a_copy_out_of_l0c_keeps_them():
    unit, scale = Unit.of(jascend.State.create({}, A950)), np.float32(0.375)
    word = scale.view(np.int32)
    assert_bits(quantize(X, word, 0, asc.QuantModes.QF322F32_PRE, asc.float32, False, unit), X * scale)


SMALL, FAR_BELOW = np.where(X == 0, LEAST, X), np.linspace(-110, -70, SIZE, dtype=np.float32)
LIBRARY = {
    **dict.fromkeys(("tanh", "asinh", "atanh", "sin", "tan", "asin", "atan"), (SMALL, lambda x: x)),
    "erf": (SMALL, special.erf),
    "lgamma": (SMALL, lambda x: -np.log(np.abs(x))),
    "log2": (np.abs(SMALL), np.log2),
    "sigmoid": (FAR_BELOW, special.expit),
    "silu": (np.concatenate([FAR_BELOW, SMALL]), lambda x: x * special.expit(x)),
    **dict.fromkeys(("gelu", "faster_gelu"), (SMALL, lambda x: x / 2)),
}


@thorough
@pytest.mark.parametrize("name", LIBRARY)
def test_the_library_keeps_them(name):
    x, function = LIBRARY[name]
    z, _ = run_on(lambda dst, src: getattr(asc.adv, name)(dst, src, x.size), x, x)
    assert_ulps(z, function(x.astype(np.float64)), 6)


@thorough
def test_a_power_keeps_them():
    base = np.array([1e-40, -1e-40, 1e-44, 0.5, -0.5, 1e-20, 0, 3e-39], np.float32)
    exponent = np.array([1, 1, -0.5, 140, 141, 2, 1e-40, 0.25], np.float32)
    z, *_ = run_on(lambda *tensors: asc.adv.power(*tensors, 8), base, base, exponent)
    assert_ulps(z, base.astype(np.float64) ** exponent, 6)


@thorough
def test_softmax_and_rmsnorm_keep_them():
    def softmax(dst, src):
        src.set_shape_info(asc.ShapeInfo([1, SIZE]))
        asc.adv.softmax(dst, None, None, src, asc.adv.SoftmaxTiling())

    x = np.concatenate([np.zeros(2, np.float32), FAR_BELOW[2:]])
    assert_ulps(run_on(softmax, x, x)[0], special.softmax(x.astype(np.float64)), 16)
    tiling = asc.adv.get_rms_norm_tiling_info([1, 1, SIZE], [1, 1, SIZE], 65536, 4)
    z, *_ = run_on(lambda *tensors: asc.adv.rmsnorm(*tensors, 0.25, tiling), X, X, np.ones_like(X))
    assert_bits(z, 2 * X)
