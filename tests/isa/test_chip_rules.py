"""Rules that differ by product, as the vendor's library implements them."""

import numpy as np
import pytest
from image import A2, NEWEST, assert_bits, in_ub, only_finding
from support import eagerly, filled, gm, kinds, ramp, sync, ub

import jascend
from jascend import asc

pytestmark = pytest.mark.usefixtures("quick_compiles")
EDGE, INFERENCE, TRAINING, X90, K9030 = "Ascend310B1", "Ascend310P3", "Ascend910A", "KirinX90", "Kirin9030"
Mode, Select, STRIDES = asc.RoundMode, asc.SelMode, asc.BinaryRepeatParams()


def on(chip, body, *arrays, **options):
    return in_ub(body, *arrays, chip=chip, run=eagerly, **options)


def bits_in(data):
    return np.unpackbits(data, bitorder="little")


@pytest.mark.parametrize(
    ("chip", "source", "mode", "expected"),
    [
        (NEWEST, np.int32([2**24 + 1, 2**24 + 3]), "NONE", np.float32([2**24, 2**24 + 4])),
        (NEWEST, np.float16([2.5, -3.5]), "NONE", np.int8([2, -4])),
        (NEWEST, np.int16([2049, 2051]), "NONE", np.float16([2048, 2052])),
        (X90, np.float16([2.5, -3.5]), "NONE", np.int32([2, -4])),
        (K9030, np.float16([2.5, -3.5]), "FLOOR", np.float16([2, -4])),
        (K9030, np.int32([300, -1]), "NONE", np.uint8([255, 0])),
        (EDGE, np.int32([2049, -2049]), "CEIL", np.float16([2050, -2048])),
    ],
)
def test_a_cast_that_only_the_library_lists(chip, source, mode, expected):
    (got, _), run = on(chip, lambda d, a: asc.cast(d, a, Mode[f"CAST_{mode}"], 2), 0 * expected, source)
    assert_bits(got, expected)
    assert run.findings() == []


def test_a_kirin_scales_int32_and_rounds_as_the_mode_says():
    def body(d, a):
        asc.set_deq_scale(0.5)
        asc.cast(d, a, Mode.CAST_CEIL, 2)

    assert on(X90, body, filled(2, np.float16), np.int32([4098, -4098]))[0][0].tolist() == [2050, -2048]


def casting(source, target, mode, *tail):
    source, target = getattr(asc, source), getattr(asc, target)
    return lambda t: asc.cast(t.reinterpret_cast(target), t.reinterpret_cast(source), mode, *tail or [8])


def to_register(t):
    asc.compare(t, t, asc.CMPMODE.EQ, 64, STRIDES)


@pytest.mark.parametrize(
    ("chip", "body", "words"),
    [
        *((chip, casting("float16", "int32", Mode.CAST_NONE), "has no CAST_NONE") for chip in (A2, NEWEST, EDGE)),
        (INFERENCE, casting("float32", "int64", Mode.CAST_RINT), "does not take float32 to int64"),
        (TRAINING, casting("int16", "float16", Mode.CAST_NONE), "does not take int16 to float16"),
        (EDGE, casting("int32", "float16", Mode.CAST_NONE), "has no CAST_NONE"),
        (X90, casting("bfloat16", "float32", Mode.CAST_NONE), "does not take bfloat16"),
        (X90, casting("float32", "int32", Mode.CAST_NONE, 8, 1, asc.UnaryRepeatParams()), "only with a count"),
        (X90, casting("int64", "int32", Mode.CAST_NONE), "only with a mask"),
        (EDGE, lambda t: asc.set_deq_scale(1.0), "has no set_deq_scale"),
        *((chip, to_register, "has no compare to the register") for chip in (EDGE, TRAINING, X90)),
        (TRAINING, lambda t: asc.get_cmp_mask(t), "has no get_cmp_mask"),
        (EDGE, lambda t: asc.set_cmp_mask(t), "has no set_cmp_mask"),
        (EDGE, lambda t: asc.select(t, t, t, 1, STRIDES, Select.VSEL_CMPMASK_SPR), "has no select without a mask"),
        (
            TRAINING,
            lambda t: asc.select(t, t.reinterpret_cast(asc.uint8), t, 0, Select.VSEL_TENSOR_SCALAR_MODE, 8),
            "only in VSEL_CMPMASK_SPR",
        ),
    ],
)
def test_a_call_for_which_the_library_issues_nothing_is_refused(chip, body, words):
    with pytest.raises(jascend.ContractError, match=words):
        on(chip, body, filled(64))


@pytest.mark.parametrize(
    ("chip", "masked", "counted"),
    [(A2, 64, 64), (INFERENCE, 64, 64), (NEWEST, 5, 70), (EDGE, 5, 70), (X90, 5, 70), (K9030, 5, 70)],
)
def test_which_products_mask_a_comparison_and_finish_a_ragged_one(chip, masked, counted):
    def body(first, second, a):
        asc.compare_scalar(first, a, 0, asc.CMPMODE.GT, 5, 1, asc.UnaryRepeatParams())
        asc.compare(second, a, a, asc.CMPMODE.EQ, 70)

    (first, second, _), run = on(chip, body, filled(8, np.uint8), filled(16, np.uint8, 0), ramp(128))
    assert bits_in(first).tolist() == [lane < masked for lane in range(64)]
    assert bits_in(second).tolist() == [lane < counted for lane in range(128)]
    assert kinds(run) == ["misaligned"]


def test_a_kirin_orders_integers():
    a, b = np.random.default_rng(0).integers(-9, 9, (2, 64), np.int32)
    (bits, *_), _ = on(X90, lambda d, a, b: asc.compare(d, a, b, asc.CMPMODE.LT, 64), filled(8, np.uint8), a, b)
    assert bits_in(bits).tolist() == (a < b).tolist()


def test_the_950_compares_under_the_placeholder_of_a_mask():
    def body(d, a):
        asc.set_vector_mask(64, dtype=a.dtype, mode=asc.MaskMode.NORMAL)
        asc.compare(d, a, a, asc.CMPMODE.EQ, 0, 1, STRIDES, is_set_mask=False)

    assert "no lane was compared" in only_finding(on(NEWEST, body, filled(8, np.uint8), ramp(64))[1]).message
    assert on(A2, body, filled(8, np.uint8, 0), ramp(64))[0][0].tolist() == [255] * 8


def by_count(t):
    asc.adds(t, t, 0, 70)


def by_number(t):
    asc.adds(t, t, 0, 9, 1, asc.UnaryRepeatParams())


def by_bits(t):
    asc.adds(t, t, 0, [15, 0], 1, asc.UnaryRepeatParams())


def comparing(t):
    asc.compare(t[128:].reinterpret_cast(asc.uint8), t, t, asc.CMPMODE.EQ, 9, 1, STRIDES)
    asc.compare(t[128:].reinterpret_cast(asc.uint8), t, t, asc.CMPMODE.EQ, 64)


@pytest.mark.parametrize(
    ("between", "lanes"),
    [
        (by_count, {A2: 64, TRAINING: 6, NEWEST: 3, EDGE: 3, X90: 3}),
        (by_number, {A2: 9, NEWEST: 3}),
        (by_bits, {A2: 4, NEWEST: 4}),
        (comparing, {A2: 3, NEWEST: 3}),
    ],
)
def test_what_a_call_leaves_in_the_mask_register(between, lanes):
    def body(d, t):
        asc.set_vector_mask(3, dtype=d.dtype, mode=asc.MaskMode.NORMAL)
        between(t)
        asc.duplicate(d, 1, 0, 1, 1, 8, is_set_mask=False)

    assert {chip: on(chip, body, filled(64, value=0), ramp(136))[0][0].sum() for chip in lanes} == lanes


def test_mode_0_has_64_bits_for_64_bit_elements():
    def body(d, bits, a, b):
        asc.select(d, bits, a, b, Select.VSEL_CMPMASK_SPR, 100)

    bits = np.random.default_rng(0).integers(0, 256, 8, np.uint8)
    (d, *_), _ = on(NEWEST, body, filled(100, np.int64), bits, filled(100, np.int64, 1), filled(100, np.int64, 0))
    assert d.tolist() == np.resize(bits_in(bits), 100).tolist()


def test_an_older_chip_selects_through_the_compare_register():
    def body(saved, bits, a):
        asc.set_cmp_mask(saved)
        asc.select(a, bits, a, a, Select.VSEL_CMPMASK_SPR, 128)
        asc.get_cmp_mask(saved)
        asc.select(a, bits, a, 1.0, Select.VSEL_TENSOR_SCALAR_MODE, 128)
        asc.get_cmp_mask(saved[32:])
        asc.select(a, bits, a, a, Select.VSEL_TENSOR_TENSOR_MODE, 128)
        asc.get_cmp_mask(saved[64:])

    arrays = filled(96, np.uint8, 7), ramp(16, np.uint8), ramp(128, np.float16)
    (saved, *_), _ = on(A2, body, *arrays)
    assert saved[:16].tolist() == arrays[1].tolist()
    assert saved[32:48].view(np.float16).tolist() == [1] * 8 and saved[64:68].view(np.uint32) == 96
    assert (on(NEWEST, body, *arrays)[0][0] == 7).all()


@pytest.mark.parametrize(("chip", "found"), [(INFERENCE, ["capacity"]), (EDGE, [])])
def test_which_products_select_through_hidden_scratch(chip, found):
    def body(d, bits):
        asc.TPipe().init_buffer(asc.TBuf(), 248 * 1024 + 32 * (chip == INFERENCE))
        asc.select(d, bits, d, 0, Select.VSEL_TENSOR_SCALAR_MODE, 8)

    run = on(chip, body, ramp(8), filled(8, np.uint8))[1]
    assert [f.kind for f in run.findings() if "scratch" in f.message] == found


@pytest.mark.parametrize(("chip", "found"), [(A2, ["race"]), (NEWEST, [])])
def test_the_950_waits_for_every_pipe_around_its_compare_register(chip, found):
    @asc.jit
    def kernel(x):
        asc.data_copy(ub(x.dtype), gm(x), 8)
        asc.set_cmp_mask(ub(x.dtype))

    assert kinds(eagerly(kernel, ramp(8), chip=chip, sanitize=True)) == found


@pytest.mark.parametrize(("chip", "dtype"), [(NEWEST, "hifloat8"), (NEWEST, "fp4x2_e2m1"), (K9030, "uint8")])
def test_padded_copies_go_by_size(chip, dtype):
    @asc.jit
    def kernel(x, z):
        kind = getattr(asc, dtype)
        pads = asc.DataCopyPadExtParams(kind, True, 2, 0, 56)
        asc.data_copy_pad(ub(kind), gm(x).reinterpret_cast(kind), asc.DataCopyExtParams(1, 5), pads)
        sync(asc.HardEvent.MTE2_MTE3)
        asc.data_copy_pad(gm(z).reinterpret_cast(kind), ub(kind), asc.DataCopyExtParams(1, 8))

    run = eagerly(kernel, ramp(5, np.uint8), filled(8, np.uint8), chip=chip, sanitize=True)
    assert run.outputs["z"].tolist() == [56, 56, 1, 2, 3, 4, 5, 56] and run.findings() == []
