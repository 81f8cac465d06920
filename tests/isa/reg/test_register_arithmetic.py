"""Arithmetic, casts and reductions of registers, against NumPy."""

import ml_dtypes
import numpy as np
import pytest
from lane_rig import CHIP, around_vector_function, drawn, every, first, in_registers, loaded, result_of
from support import launch

from jascend import asc
from jascend.asc import reg

pytestmark = pytest.mark.usefixtures("quick_compiles")
MERGING = reg.MaskMergeMode.MERGING
OF_TWO = {
    "add": (np.add, "f4 f2 i1 u2 i8"),
    "sub": (np.subtract, "f4 i4 u8"),
    "mul": (np.multiply, "f4 f2 i2 i8"),
    "div": (lambda a, b: a / b if a.dtype.kind == "f" else np.trunc(a / b), "f4 f2 i4 u2"),
    "max": (np.maximum, "f4 i1 u8"),
    "min": (np.minimum, "f2 i4"),
    "prelu": (lambda a, b: np.where(a >= 0, a, a * b), "f4"),
    "abs_sub": (lambda a, b: abs(a - b), "f4"),
    "bitwise_and": (np.bitwise_and, "u1 i8"),
    "bitwise_or": (np.bitwise_or, "i4"),
    "bitwise_xor": (np.bitwise_xor, "i2 u8"),
}


@pytest.mark.parametrize(("name", "code"), [(name, code) for name, own in OF_TWO.items() for code in own[1].split()])
@pytest.mark.parametrize("mode", [reg.MaskMergeMode.ZEROING, MERGING], ids=["zeroing", "merging"])
def test_an_instruction_of_two_registers_clears_or_keeps_the_lanes_that_are_off(name, code, mode):
    def function(z, x, y, n):
        dst = loaded(z)
        getattr(reg, name)(dst, loaded(x), loaded(y), first(n, x.dtype), mode=mode)
        reg.store_align(z, dst, every())

    old, x, y = drawn(code, seed=1), drawn(code, seed=2), drawn(code, seed=3, low=1)
    expected = np.where(np.arange(x.size) < 21, OF_TWO[name][0](x, y).astype(code), old * (mode is MERGING))
    np.testing.assert_array_equal(result_of(in_registers(function, old, x, y, 21)), expected)


@pytest.mark.parametrize(
    ("name", "code", "scalar", "reference"),
    [
        ("adds", "i2", 7, lambda x, old: x + 7),
        ("muls", "f2", 0.5, lambda x, old: x / 2),
        ("maxs", "f4", 3.0, lambda x, old: np.maximum(x, 3)),
        ("mins", "i8", -3, lambda x, old: np.minimum(x, -3)),
        ("leaky_relu", "f4", 0.25, lambda x, old: np.where(x < 0, x / 4, x)),
        ("axpy", "f4", 2.0, lambda x, old: 2 * x + old),
        ("shift_lefts", "u4", 3, lambda x, old: x << 3),
        ("shift_rights", "i4", 2, lambda x, old: x >> 2),
        ("abs", "i1", None, lambda x, old: abs(x)),
        ("neg", "f2", None, lambda x, old: -x),
        ("relu", "f4", None, lambda x, old: np.maximum(x, 0)),
        ("bitwise_not", "u2", None, lambda x, old: ~x),
    ],
)
def test_instructions_of_one_register(name, code, scalar, reference):
    def function(z, x, y, n):
        dst = loaded(z)
        getattr(reg, name)(dst, loaded(x), *[scalar] * (scalar is not None), every())
        reg.store_align(z, dst, every())

    old, x = drawn(code, seed=1), drawn(code, seed=2)
    np.testing.assert_array_equal(result_of(in_registers(function, old, x)), reference(x, old))


@pytest.mark.parametrize(
    ("name", "reference"), [("exp", np.exp), ("sqrt", np.sqrt), ("ln", np.log), ("log2", np.log2), ("log10", np.log10)]
)
def test_the_functions_are_within_a_few_units_in_the_last_place(name, reference):
    def function(z, x, y, n):
        getattr(reg, name)(dst := reg.RegTensor(x.dtype), loaded(x), every())
        reg.store_align(z, dst, every())

    x = np.linspace(1.5, 20, 64, dtype=np.float32)
    np.testing.assert_allclose(result_of(in_registers(function, x, x)), reference(x.astype(float)), rtol=3e-7)


def test_a_division_flushes_subnormals_unless_its_config_keeps_them():
    def function(z, x, y, n):
        for place, algo in enumerate((asc.DivAlgo.INTRINSIC, asc.DivAlgo.PRECISION_0ULP_FTZ_FALSE)):
            reg.div(dst := reg.RegTensor(x.dtype), loaded(x), loaded(y), every(), config=asc.DivConfig(algo))
            reg.store_align(z[64 * place], dst, every())

    x, y = np.full((2, 64), [[2.0**-126], [4]], np.float32)
    np.testing.assert_array_equal(result_of(in_registers(function, np.ones(128, "f"), x, y)), [0] * 64 + [2**-128] * 64)


def test_a_long_product_and_a_sum_with_its_carry():
    def function(z, x, y, n):
        low, high, total, carry = (*(reg.RegTensor(asc.uint32) for _ in range(3)), reg.MaskReg())
        reg.mull(low, high, a := loaded(x), b := loaded(y), every())
        reg.add_c(carry, total, a, b, None, every())
        reg.add_c(carry, total, high, high, carry, every())
        for place, own in enumerate((low, high, total)):
            reg.store_align(z[64 * place], own, every())

    x, y = (drawn("u4", seed=seed, high=2**32) for seed in (1, 2))
    product, carry = x.astype("u8") * y, x.astype("u8") + y >> 32
    expected = np.concatenate([product, product >> 32, 2 * (product >> 32) + carry]).astype("u4")
    np.testing.assert_array_equal(result_of(in_registers(function, np.zeros(192, "u4"), x, y)), expected)


@pytest.mark.parametrize("mode", list(asc.CMPMODE))
def test_a_comparison_selects_and_only_ne_holds_for_a_nan(mode):
    def function(z, x, y, n):
        reg.compare(holds := reg.MaskReg(), a := loaded(x), b := loaded(y), first(n, x.dtype), mode)
        reg.select(a, loaded(z), b, holds)
        reg.store_align(z, a, every())

    x, y = (drawn("f4", seed=seed, low=0, high=3) for seed in (1, 2))
    x[5] = np.nan
    holds = getattr(x, f"__{mode.name.lower()}__")(y) & (np.arange(64) < 50)
    result = result_of(in_registers(function, np.full(64, 9, "f"), x, y, 50))
    np.testing.assert_array_equal(result, np.where(holds, 9, y))


@pytest.mark.parametrize(
    ("source", "target", "layout"),
    [
        ("f2", "f4", 0),
        ("f2", "f4", 1),
        ("f4", "f2", 1),
        ("i1", "i4", 3),
        ("i4", "u1", 2),
        ("f4", "i4", 0),
        ("i4", "i8", 1),
    ],
)
def test_a_cast_pairs_each_wide_lane_with_the_narrow_one_of_its_layout(source, target, layout):
    def function(z, x, y, n):
        trait = reg.CastTrait(
            reg.RegLayout(layout), reg.SatMode.SAT, reg.MaskMergeMode.ZEROING, asc.RoundMode.CAST_RINT
        )
        reg.cast(dst := reg.RegTensor(z.dtype), loaded(x), every(), trait)
        reg.store_align(z, dst, every())

    x, expected = drawn(source, low=0), np.zeros_like(old := drawn(target))
    expected[layout * (old.size > x.size) :: max(old.size // x.size, 1)] = x[
        layout * (x.size > old.size) :: max(x.size // old.size, 1)
    ]
    np.testing.assert_array_equal(result_of(in_registers(function, old, x)), expected)


@pytest.mark.parametrize(("bit_60", "expected"), [(1, 32767), (0, np.int32(40000).astype(np.int16))])
def test_a_cast_goes_by_its_own_saturation_only_while_bit_60_is_clear(bit_60, expected):
    def function(z, x, y, n):
        reg.cast(
            dst := reg.RegTensor(z.dtype), loaded(x), every(), reg.CastTrait(reg.RegLayout.ZERO, reg.SatMode.NO_SAT)
        )
        reg.store_align(z, dst, every(), dist=reg.StoreDist.DIST_PACK_B32)

    def kernel(x, z):
        asc.set_ctrl_spr(60, 60, bit_60)
        around_vector_function(x, x, z, 0, function)
        asc.reset_ctrl_spr(60, 60)

    run = launch(kernel, np.full(64, 40000, "i4"), np.zeros(64, "i2"), chip=CHIP)
    np.testing.assert_array_equal(result_of(run), expected)


@pytest.mark.parametrize(
    ("mode", "reference"), [("CAST_FLOOR", np.floor), ("CAST_CEIL", np.ceil), ("CAST_RINT", np.rint)]
)
def test_truncate_rounds_within_a_type(mode, reference):
    def function(z, x, y, n):
        reg.truncate(dst := reg.RegTensor(x.dtype), loaded(x), every(), asc.RoundMode[mode])
        reg.store_align(z, dst, every())

    x = (drawn("f4", 128) / 4).astype(ml_dtypes.bfloat16)
    np.testing.assert_array_equal(result_of(in_registers(function, x, x)).astype("f"), reference(x.astype("f")))


@pytest.mark.parametrize(("kind", "reference"), [("SUM", np.sum), ("MAX", np.max), ("MIN", np.min)])
@pytest.mark.parametrize("code", ["f4", "i4"])
def test_reductions_take_the_lanes_that_are_on(kind, reference, code):
    def function(z, x, y, n):
        dst = reg.RegTensor(x.dtype)
        for place, instruction in enumerate((reg.reduce, reg.reduce_data_block)):
            instruction(dst, loaded(x), first(n, x.dtype), reg.ReduceType[kind])
            reg.store_align(z[64 * place], dst, every())

    x = drawn(code)
    whole, by_block = result_of(in_registers(function, np.ones(128, code), x, n=60)).reshape(2, 64)
    assert whole[0] == reference(x[:60]) and not whole[2:].any()
    assert whole.view("u4")[1] == (0 if kind == "SUM" else np.argmax(x == whole[0]))
    assert by_block.tolist() == [reference(x[:60][start : start + 8]) for start in range(0, 64, 8)] + [0] * 56


def test_a_sum_is_a_balanced_tree():
    def function(z, x, y, n):
        reg.reduce(dst := reg.RegTensor(x.dtype), loaded(x), every())
        reg.store_align(z, dst, every(), dist=reg.StoreDist.DIST_FIRST_ELEMENT_B16)

    level = x = np.random.default_rng(0).normal(size=128).astype("f2")
    while level.size > 1:
        level = level[0::2] + level[1::2]
    assert result_of(in_registers(function, np.ones(2, "f2"), x)).tolist() == [level[0], 1]


@pytest.mark.parametrize("kind", list(reg.HistogramsType))
def test_a_histogram_adds_to_its_destination(kind):
    def function(z, x, y, n):
        reg.histograms(dst := loaded(z), loaded(x), first(n, x.dtype), reg.HistogramsBinType.BIN1, kind)
        reg.store_align(z, dst, every())

    old, x = drawn("u2"), drawn("u1", high=256)
    counts = np.bincount(x[:200], minlength=256)
    expected = old + (np.cumsum(counts) if kind is reg.HistogramsType.ACCUMULATE else counts)[128:]
    np.testing.assert_array_equal(result_of(in_registers(function, old, x, n=200)), expected)


def test_a_pair_of_registers_holds_64_long_lanes():
    def function(z, x, y, n):
        a, b = (reg.RegTensor(asc.int64, reg.RegTrait.NUM_TWO) for _ in range(2))
        reg.load_align(a, x)
        reg.load_align(b, y)
        reg.mul(a, a, b, mask := reg.update_mask(asc.int64, n, reg.RegTrait.NUM_TWO)[0])
        reg.store_align(z, a, mask)

    old, x, y = (drawn("i8", 64, seed, -(2**31), 2**31) for seed in range(3))
    np.testing.assert_array_equal(result_of(in_registers(function, old, x, y, 50)), [*(x * y)[:50], *old[50:]])
