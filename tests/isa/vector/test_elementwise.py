"""The values of elementwise instructions, for each type of the 950 and of the A2."""

import operator

import exact
import jax.numpy as jnp
import numpy as np
import pytest
from image import A2, NEWEST, assert_bits, in_ub, only_finding
from support import both_ways, eagerly, filled, gm, kinds, launch, ramp, ub

import jascend
from jascend import asc

pytestmark = pytest.mark.usefixtures("quick_compiles")
COUNT, SCALAR = 64, 3
USUAL, LONG = "float16 float32 int16 int32", "int64 uint64"
SUMS = f"{USUAL} bfloat16 uint16 uint32 int8 uint8 {LONG}"
BITS = f"int16 uint16 int32 uint32 int8 uint8 {LONG}"


def samples(dtype, seed):
    rng, dtype = np.random.default_rng(seed), jnp.dtype(dtype)
    if dtype.kind in "iu":
        return rng.integers(0, 256, COUNT * dtype.itemsize, np.uint8).view(dtype)
    specials = rng.permutation([0.0, -0.0, 0.0, -0.0, np.inf, -np.inf, np.nan, 1.0])
    return np.concatenate([rng.normal(0, 30, COUNT - 8), specials]).astype(dtype)


def larger(a, b):
    return np.where((a == 0) & (b == 0), np.where(np.signbit(a), b, a), np.maximum(a, b))


def smaller(a, b):
    return np.where((a == 0) & (b == 0), np.where(np.signbit(a), a, b), np.minimum(a, b))


def relu(a):
    return np.where(a <= 0, a.dtype.type(0), a)


def quotient(a, b):
    if a.dtype.kind not in "iu":
        return a / b
    pairs = zip(*(x.tolist() for x in np.broadcast_arrays(a, b)), strict=True)
    return np.array([abs(x) // abs(y) * (1 if (x < 0) == (y < 0) else -1) for x, y in pairs], a.dtype)


def fused(a, b, c):
    return a * b + c if c.dtype.kind in "iu" else exact.fused_multiply_add(*np.broadcast_arrays(a, b, c))


def keeps_sign(a, by):
    sign = a & np.iinfo(a.dtype).min
    return a << by & np.iinfo(a.dtype).max | sign


# The types are those of the vendor's table for the 950. A reference takes dst, the sources and the scalar by name.
ON_950 = {
    "abs": ("float16 float32 int8 int16 int32 int64", lambda a: np.abs(a)),
    "neg": ("float16 float32 int8 int16 int32 int64", lambda a: -a),
    "relu": ("float16 float32 int32 int64", lambda a: relu(a)),
    "sqrt": ("float16 float32", lambda a: np.sqrt(a)),
    "reciprocal": ("float16 float32 int64", lambda a: quotient(np.ones_like(a), a)),
    "bitwise_not": (BITS, lambda a: ~a),
    "add": (SUMS, lambda a, b: a + b),
    "sub": (SUMS, lambda a, b: a - b),
    "mul": (f"{USUAL} bfloat16 uint16 uint32 {LONG}", lambda a, b: a * b),
    "div": (f"{USUAL} uint16 uint32 {LONG}", lambda a, b: quotient(a, b)),
    "max": (SUMS, lambda a, b: larger(a, b)),
    "min": (SUMS, lambda a, b: smaller(a, b)),
    "bitwise_and": (BITS, lambda a, b: a & b),
    "bitwise_or": (BITS, lambda a, b: a | b),
    "prelu": ("float16 float32", lambda a, b: np.where(a >= 0, a, a * b)),
    "abs_sub": ("float16 float32", lambda a, b: np.abs(a - b)),
    "adds": (f"{USUAL} bfloat16 int8 uint8 {LONG}", lambda a, k: a + k),
    "subs": (f"{USUAL} bfloat16 {LONG}", lambda a, k: a - k),
    "muls": (f"{USUAL} bfloat16 {LONG}", lambda a, k: a * k),
    "divs": (f"float16 float32 {LONG}", lambda a, k: quotient(a, k)),
    "maxs": (f"{USUAL} bfloat16 int8 uint8 {LONG}", lambda a, k: larger(a, k)),
    "mins": (f"{USUAL} bfloat16 int8 uint8 {LONG}", lambda a, k: smaller(a, k)),
    "ands": (f"int16 uint16 {LONG}", lambda a, k: a & k),
    "ors": (f"int16 uint16 {LONG}", lambda a, k: a | k),
    "leaky_relu": ("float16 float32", lambda a, k: np.where(np.signbit(a), a * k, a)),
    "shift_left": (BITS, lambda a, k: keeps_sign(a, k)),
    "shift_right": (BITS, lambda a, k: a >> k),
    "axpy": (f"float16 float32 bfloat16 {LONG}", lambda d, a, k: fused(a, k, d)),
    "mul_add_dst": (f"float16 float32 {LONG}", lambda d, a, b: fused(a, b, d)),
    "fused_mul_add": (f"float16 float32 bfloat16 {LONG}", lambda d, a, b: fused(a, d, b)),
    "fused_mul_add_relu": (f"float16 float32 {LONG}", lambda d, a, b: relu(fused(a, d, b))),
    "add_relu": (f"float16 float32 int16 {LONG}", lambda a, b: relu(a + b)),
    "sub_relu": (f"float16 float32 int16 {LONG}", lambda a, b: relu(a - b)),
}
ON_A2 = {
    "axpy": ("float16 float32", lambda d, a, k: a * k + d),
    "mul_add_dst": ("float16 float32", lambda d, a, b: a * b + d),
    "fused_mul_add": ("float16 float32", lambda d, a, b: a * d + b),
    "fused_mul_add_relu": ("float16 float32", lambda d, a, b: relu(a * d + b)),
}


def parameters(function):
    return function.__code__.co_varnames[: function.__code__.co_argcount]


def check_table(table, chip, dtype):
    names = [name for name, (types, _) in table.items() if dtype in types.split()]

    def body(d, a, b):
        for place, name in enumerate(names):
            sources = {"a": a, "b": b, "k": SCALAR}
            getattr(asc, name)(d[place * COUNT :], *(sources[p] for p in parameters(table[name][1]) if p != "d"), COUNT)

    given = {"d": samples(dtype, 0), "a": samples(dtype, 1), "b": samples(dtype, 2), "k": jnp.dtype(dtype).type(SCALAR)}
    (d, _, _), run = in_ub(body, np.tile(given["d"], len(names)), given["a"], given["b"], chip=chip)
    for name, got in zip(names, d.reshape(-1, COUNT), strict=True):
        with np.errstate(all="ignore"):
            assert_bits(got, table[name][1](*(given[p] for p in parameters(table[name][1]))), name)
    assert run.findings() == []


@pytest.mark.thorough
@pytest.mark.rounding
@pytest.mark.parametrize("dtype", ["float16", "float32", "bfloat16"])
def test_floats_on_the_950(dtype):
    check_table(ON_950, NEWEST, dtype)


@pytest.mark.thorough
@pytest.mark.parametrize("dtype", ["int16", "uint32", "int8", "int64"])
def test_integers_on_the_950(dtype):
    check_table(ON_950, NEWEST, dtype)


@pytest.mark.rounding
@pytest.mark.parametrize("dtype", ["float16", "float32"])
def test_the_a2_rounds_a_product_before_it_adds(dtype):
    check_table(ON_A2, A2, dtype)
    a, b, c = (samples(dtype, seed)[:-8] for seed in range(3))
    assert (fused(a, b, c) != a * b + c).any()


def ulps(got, true):
    return np.abs(got.astype(np.float64) - true) / np.spacing(np.abs(true).astype(got.dtype)).astype(np.float64)


@pytest.mark.rounding
@pytest.mark.parametrize(("dtype", "bounds"), [(np.float16, (0.501, 0.501, 0.501)), (np.float32, (2, 2, 1.5))])
def test_exp_ln_and_rsqrt_keep_the_manuals_bounds(dtype, bounds):
    def body(e, n, r, x, y):
        asc.exp(e, x, 4096)
        asc.ln(n, y, 4096)
        asc.rsqrt(r, y, 4096)

    x = np.random.default_rng(0).uniform(-1, 1, 4096) * (9 if dtype == np.float16 else 87)
    x, y = x.astype(dtype), np.exp(x).astype(dtype)
    results, _ = in_ub(body, x, x, x, x, y)
    truths = np.exp(x.astype(np.float64)), np.log(y.astype(np.float64)), y.astype(np.float64) ** -0.5
    for got, true, bound in zip(results, truths, bounds, strict=False):
        assert ulps(got, true).max() <= bound


def test_the_950_flushes_subnormals_unless_its_config_keeps_them():
    def body(d, a, config):
        asc.sqrt(d, a, 1, **({} if config is None else {"config": config}))

    keeping = asc.SqrtConfig(asc.SqrtAlgo.PRECISION_1ULP_FTZ_FALSE)
    for chip, config, root in ((A2, None, 2**-12), (NEWEST, None, 0), (NEWEST, keeping, 2**-12)):
        tiny = filled(16, np.float16, 2**-24)
        assert in_ub(lambda d, a, c=config: body(d, a, c), tiny, tiny, chip=chip, run=eagerly)[0][0][0] == root


def test_the_950_takes_a_scalar_first_or_from_a_tensor():
    def body(d, a, b):
        asc.subs(d, 100, a, 8)
        asc.subs(d[8:], a, b[3:], 8)
        asc.divs(d[16:], b[1:], a, 8, 1, asc.UnaryRepeatParams(), config=asc.BinaryConfig(0))
        asc.duplicate(d[24:], b[5:], 8)

    a, b = ramp(8), 10 * ramp(8)
    (d, _, _), _ = in_ub(body, filled(32), a, b, chip=NEWEST, run=both_ways)
    assert_bits(d, np.concatenate([100 - a, a - b[3], b[1] / a, filled(8, value=b[5])]))


def test_inverting_a_float_keeps_every_bit():
    bits = np.arange(2**16, step=7, dtype=np.uint16)
    (inverted,), _ = in_ub(lambda t: asc.bitwise_not(t, t, bits.size), bits.view(np.float16), chip=NEWEST, run=eagerly)
    assert_bits(inverted.view(np.uint16), ~bits)


@pytest.mark.rounding
def test_complex_numbers():
    def body(d, sizes, a, b):
        for place, instruction in enumerate((asc.add, asc.mul, asc.div)):
            instruction(d[4 * place :], a, b, 4)
        asc.muls(d[12:], a, 2 - 1j, 4)
        asc.duplicate(d[16:], 1j, 3)
        asc.abs(sizes, a, 4)

    a, b = np.complex64([3 + 4j, -5 + 12j, 8 - 6j, 2j]), np.complex64([1 + 1j, 2, -2j, 1 - 1j])
    (d, sizes, _, _), _ = in_ub(body, filled(20, np.complex64), filled(4), a, b, chip=NEWEST)
    np.testing.assert_array_equal(d, np.concatenate([a + b, a * b, a / b, a * (2 - 1j), [1j, 1j, 1j, -1]]))
    np.testing.assert_array_equal(sizes, [5, 13, 10, 2])


@pytest.mark.parametrize("dtype", [np.float16, np.float32])
def test_extremes_of_each_pair_of_special_values(dtype):
    def body(high, low, floor, a, b):
        asc.max(high, a, b, 144)
        asc.min(low, a, b, 144)
        asc.maxs(floor, a, -0.0, 144)

    tiny, bits = np.finfo(dtype).smallest_subnormal, f"u{np.dtype(dtype).itemsize}"
    sizes = np.array([0, tiny, 2 * tiny, 1, np.inf, np.nan], dtype)
    a, b = (own.ravel() for own in np.meshgrid(*[np.concatenate([sizes, -sizes])] * 2))
    got, _ = in_ub(body, *(filled(144, dtype) for _ in range(3)), a, b)
    for result, expected in zip(got, (larger(a, b), smaller(a, b), larger(a, dtype(-0.0))), strict=False):
        np.testing.assert_array_equal(
            result.view(bits), np.where(np.isnan(expected), dtype("nan"), expected).view(bits)
        )


def test_fused_casts_saturate_and_turn_nan_into_zero():
    def body(halves, sums, products, shorts, a, h, s):
        asc.add_relu_cast(halves, a, a, 4)
        asc.sub_relu_cast(sums, h, h[16:], 4)
        asc.mul_cast(products, h, h, 4)
        asc.add_relu_cast(shorts, s, s, 4)

    h = np.float16([2.5, 300, np.nan, -1, *[0] * 12, 0, 1, 0, 0])
    outputs = filled(4, np.float16), filled(4, np.int8), filled(4, np.uint8), filled(4, np.int8)
    got, _ = in_ub(body, *outputs, np.float32([np.nan, -1, 4e4, 1024.5]), h, np.int16([30000, -30000, 5, 64]))
    assert [array.tolist() for array in got[:4]] == [
        [0, 0, np.inf, 2048],
        [2, 127, 0, 0],
        [6, 255, 0, 1],
        [127, 0, 10, 127],
    ]


def test_long_products_rounding_shifts_and_shifts_by_a_tensor():
    def body(low, high, shifted, a, b, amounts):
        asc.mull(low, high, a, b, COUNT)
        asc.shift_right(shifted, a, amounts, COUNT)

    a, b, amounts = samples("int32", 0), samples("int32", 1), np.arange(COUNT, dtype=np.int32)
    (low, high, shifted, *_), _ = in_ub(body, a, a, a, a, b, amounts, chip=NEWEST, run=eagerly)
    assert_bits(high.astype(np.int64) << 32 | low.view(np.uint32), a.astype(np.int64) * b)
    assert_bits(shifted, a >> np.minimum(amounts, 31))
    (rounded,), _ = in_ub(
        lambda t: asc.shift_right(t, t, 2, 64, 1, asc.UnaryRepeatParams(), round_en=True), a, run=eagerly
    )
    assert_bits(rounded, (a >> 2) + (a >> 1 & 1))
    assert (
        "17, but must be from 0 to 16"
        in only_finding(in_ub(lambda t: asc.shift_left(t, t, 17, 8), filled(16, np.int16))[1]).message
    )


def test_the_saturation_switches():
    def on_a2(d, i, a, x, on):
        asc.set_saturation_flag(asc.SaturationMode.FLOAT, on)
        asc.set_saturation_flag(asc.SaturationMode.CAST, not asc.get_saturation_flag(asc.SaturationMode.FLOAT))
        asc.add(d, a, a, 4)
        asc.whole_reduce_sum(d[4:], a[16:], 4, 1, 1, 1, 8)
        asc.cast(i, x, asc.RoundMode.CAST_RINT, 1)

    a = np.float16([4e4, -np.inf, np.nan, 1, *[0] * 12, 60000, 60000, -30000, 100])
    results = [
        in_ub(on_a2, filled(5, np.float16), filled(1, np.int16), a, np.float32([65537]), scalars=[on])[0]
        for on in (0, 1)
    ]
    assert_bits(results[0][0], np.float16([np.inf, -np.inf, np.nan, 2, np.inf]))
    assert_bits(results[1][0], np.float16([65504, -65504, 0, 2, 35584]))
    assert [result[1][0] for result in results] == [32767, 1]

    def on_950(t):
        asc.set_ctrl_spr(53, 53, 1)
        asc.adds(t, t, 30000 * asc.get_ctrl_spr(53, 53), 1)
        asc.reset_ctrl_spr(53, 53)
        asc.adds(t[16:], t[16:], 30000, 1)

    assert in_ub(on_950, filled(17, np.int16, 30000), chip=NEWEST, run=both_ways)[0][0][::16].tolist() == [32767, -5536]


def test_atomic_sums_of_float16_follow_the_switch_on_the_950():
    @asc.jit
    def kernel(z, bit):
        asc.set_ctrl_spr(48, 48, bit)
        asc.duplicate(ub(z.dtype), 4e4, 16)
        asc.set_atomic_add(z.dtype)
        asc.data_copy(gm(z), ub(z.dtype), 16)

    sums = [launch(kernel, filled(16, np.float16, 4e4), bit, chip=NEWEST).outputs["z"][0] for bit in (0, 1)]
    assert sums == [65504, np.inf]


def test_operators_on_whole_tensors():
    operators = operator.add, operator.sub, operator.mul, operator.truediv

    def body(bits, a, b, *outputs):
        for output, function in zip(outputs, operators, strict=True):
            output[:] = function(a, b)
        bits[:] = a >= b

    a, b = ramp(64), ramp(64)[::-1].copy()
    (bits, _, _, *outputs), run = in_ub(body, filled(8, np.uint8), a, b, *[filled(9)] * 4, run=both_ways)
    for output, function in zip(outputs, operators, strict=True):
        assert_bits(output, function(a, b)[:9])
    assert bits.tolist() == [0] * 4 + [255] * 4 and run.findings() == []


@pytest.mark.thorough
@pytest.mark.parametrize("dtype", ["float16", "uint8", "int64", "float64"])
def test_each_comparison_selects_as_numpy_does(dtype):
    count, relations = 256, ("lt", "gt", "eq", "le", "ge", "ne")
    a, b = (np.random.default_rng(seed).choice(samples(dtype, 0)[-12:], count) for seed in (1, 2))

    def body(bits, d, a, b):
        for mode in asc.CMPMODE:
            asc.compare(bits[32 * mode :], a, b, mode, count)
        if dtype != "float64":
            asc.select(d, bits, a, b, asc.SelMode.VSEL_TENSOR_TENSOR_MODE, count - 1)

    (bits, d, _, _), _ = in_ub(body, filled(192, np.uint8), b, a, b, chip=NEWEST)
    for name, got in zip(relations, bits.reshape(6, 32), strict=True):
        ordered = (a == a) & (b == b) | (dtype == "float64" or name == "ne")
        assert_bits(got, np.packbits(getattr(operator, name)(a, b) & ordered, bitorder="little"), name)
    if dtype != "float64":
        assert d.tobytes() == np.where((a < b) & (np.arange(count) < count - 1), a, b).tobytes()


def test_the_compare_register_steers_a_select():
    def body(d, saved, address, a, b):
        strides = asc.BinaryRepeatParams()
        asc.compare(a, b, asc.CMPMODE.GT, 64, strides)
        asc.get_cmp_mask(saved)
        asc.select(d, a, b, repeat_times=2, repeat_params=strides, sel_mode=asc.SelMode.VSEL_CMPMASK_SPR)
        address.set_value(0, saved.get_phy_addr())
        asc.set_cmp_mask(address)
        asc.select(d[128:], a, b, 2, strides, asc.SelMode.VSEL_TENSOR_TENSOR_MODE)

    a, b = np.random.default_rng(0).random((2, 128), np.float32)
    (d, saved, *_), run = in_ub(body, filled(256), filled(16, np.uint8), filled(4, np.uint32), a, b, run=both_ways)
    flags = a[:64] > b[:64]
    assert_bits(saved, np.packbits(np.pad(flags, (0, 64)), bitorder="little"))
    assert_bits(d, np.concatenate([np.where(np.tile(flags, 2), a, b), np.where(np.pad(flags, (0, 64)), a, b)]))
    assert run.findings() == []


def test_a_ragged_comparison_leaves_its_rest_on_an_a2():
    (bits, _), run = in_ub(
        lambda d, a: asc.compare_scalar(d, a, 0, asc.CMPMODE.GT, 100), filled(16, np.uint8, 0), ramp(128)
    )
    assert bits.tolist() == [255] * 8 + [0] * 8 and kinds(run) == ["misaligned"] and run.ok


def test_select_needs_hidden_scratch_on_an_a2():
    def body(d, bits):
        asc.TPipe().init_buffer(asc.TBuf(), 185 * 1024)
        asc.select(d, bits, d, 0, asc.SelMode.VSEL_TENSOR_SCALAR_MODE, 8)

    finding = only_finding(in_ub(body, ramp(8), filled(8, np.uint8), run=eagerly)[1])
    assert finding.kind == "capacity" and "189440" in finding.message and "188416" in finding.message


@pytest.mark.parametrize(
    ("chip", "dtype", "body", "words"),
    [
        (A2, "bfloat16", lambda t: asc.add(t, t, t, 8), "or a chip of Ascend 950"),
        (A2, "float32", lambda t: asc.neg(t, t, 8), "has no neg. These products do: Ascend 950"),
        ("Ascend910A", "int16", lambda t: asc.add(t, t, t, 8), "Use one of float16, float32, int32,"),
        ("Ascend310P3", "int16", lambda t: asc.shift_left(t, t, 1, 8), "has no shift_left"),
        ("Ascend310P3-VectorCore", "float32", lambda t: asc.exp(t, t, 8), "has no exp"),
        (NEWEST, "int64", lambda t: asc.add(t, t, t, 8, 1, asc.BinaryRepeatParams()), "no form with a mask for int64"),
        (NEWEST, "float32", lambda t: asc.neg(t, t, 8, 1, asc.UnaryRepeatParams()), "Call it as neg(dst, src, count"),
        (A2, "float32", lambda t: asc.copy(t, t, 8), "this form is for Ascend 950"),
        (A2, "float32", lambda t: asc.exp(t, t, 8, config=asc.ExpConfig()), "has no exp with a config"),
        (NEWEST, "float32", lambda t: asc.exp(t, t, 8, config=asc.ExpConfig(asc.LnAlgo.INTRINSIC)), "asc.ExpAlgo"),
        (
            A2,
            "int32",
            lambda t: asc.compare(t.reinterpret_cast(asc.uint8), t, t, asc.CMPMODE.LT, 64),
            "only with CMPMODE.EQ",
        ),
        (A2, "float32", lambda t: asc.compare(t, t, t, asc.CMPMODE.LT, 64), "must be uint8"),
        (A2, "float32", lambda t: asc.select(t, t, t, t, asc.SelMode.VSEL_CMPMASK_SPR, 8), "integer type"),
        (A2, "float32", lambda t: asc.select(t, t, t, 0, asc.SelMode.VSEL_CMPMASK_SPR, 8), "takes a tensor as src1"),
        (A2, "float32", lambda t: asc.set_ctrl_spr(45, 45, 1), "CTRL[45:45] is not emulated"),
        (A2, "float32", lambda t: (t + t) * t, "one at a time"),
        (A2, "float32", lambda t: t + 1, "asc.adds"),
    ],
)
def test_what_a_chip_lacks_is_refused(chip, dtype, body, words):
    with pytest.raises(jascend.ContractError) as error:
        in_ub(body, filled(64, jnp.dtype(dtype)), chip=chip)
    assert words in str(error.value) and error.value.file == __file__
