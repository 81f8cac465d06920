"""Vector arithmetic: values, masks, repeats and strides."""

import operator

import jax.numpy as jnp
import numpy as np
import pytest
from support import both_ways, eagerly, filled, gm, kinds, launch, over, ramp, ub

from jascend import asc

pytestmark = pytest.mark.usefixtures("quick_compiles")
BINARY = {asc.add: operator.add, asc.sub: operator.sub, asc.mul: operator.mul, asc.div: operator.truediv}
SIZE = 1024


@asc.jit
def on_tensors(x, y, z, body: asc.ConstExpr):
    dst, a, b = (asc.static_array("UB", x.dtype, SIZE) for _ in range(3))
    for local, address in ((a, x), (b, y), (dst, z)):
        asc.data_copy(local, gm(address), SIZE)
    body(dst, a, b)
    asc.data_copy(gm(z), dst, SIZE)


def apply(body, dtype=np.float32, run=eagerly, **options):
    result = run(on_tensors, ramp(SIZE, dtype), filled(SIZE, dtype, 2), filled(SIZE, dtype), body, **options)
    return np.asarray(result.outputs["z"]), result


def samples(dtype, seed):
    rng, dtype = np.random.default_rng(seed), jnp.dtype(dtype)
    if dtype.kind in "iu":
        return rng.integers(0, 256, SIZE * dtype.itemsize, np.uint8).view(dtype)
    return np.concatenate([rng.normal(0, 300, SIZE - 4), rng.permutation([0.0, -0.0, np.inf, np.nan])]).astype(dtype)


@pytest.mark.rounding
@pytest.mark.parametrize("dtype", ["float32", "uint64"])
def test_arithmetic_equals_numpy(dtype):
    x, y = samples(dtype, 0), samples(dtype, 1)
    operations = list(BINARY.items())[: 4 if dtype.startswith("float") else 3]

    def body(dst, a, b):
        for part, (instruction, _) in enumerate(operations):
            instruction(dst[128 * part :], a[896:], b[896:], 128)
        asc.adds(dst[512:], a, 7.7, 128)
        asc.muls(dst[640:], a, -3, 125)
        asc.duplicate(dst[768:], 300, 3)

    run = both_ways(on_tensors, x, y, filled(SIZE, x.dtype), body, chip="Ascend950PR")
    expected = filled(SIZE, x.dtype)
    with np.errstate(all="ignore"):
        for part, (_, function) in enumerate(operations):
            expected[128 * part :][:128] = function(x[896:], y[896:])
        expected[512:640] = x[:128] + np.array(7.7).astype(x.dtype)
        expected[640:765] = x[:125] * np.array(-3).astype(x.dtype)
    expected[768:771] = 300
    comparable = x.dtype if x.dtype.kind in "iu" else np.float64
    np.testing.assert_array_equal(np.asarray(run.outputs["z"]).astype(comparable), expected.astype(comparable))
    assert run.findings() == []


@pytest.mark.rounding
def test_no_rounding_is_fused_away():
    def body(dst, a, b):
        asc.mul(dst, a, b, SIZE)
        asc.add(dst, dst, a, SIZE)
        asc.duplicate(b, 3.0, SIZE)
        asc.div(dst, dst, b, SIZE)

    x, y = np.random.default_rng(0).random((2, SIZE), np.float32)
    np.testing.assert_array_equal(launch(on_tensors, x, y, x, body).outputs["z"], (x * y + x) / np.float32(3))


@pytest.mark.rounding
def test_adding_zero_clears_the_sign_of_zero():
    zeros = filled(SIZE, value=-0.0)
    run = launch(on_tensors, zeros, zeros, zeros, lambda dst, a, b: asc.adds(dst, a, 0.0, 8))
    np.testing.assert_array_equal(np.signbit(run.outputs["z"][:9]), [False] * 8 + [True])


@asc.jit
def strided_sub(x, y, z, mask, is_bits, repeats, d_block, a_block, b_block, d_repeat, a_repeat, b_repeat):
    def body(dst, a, b):
        strides = asc.BinaryRepeatParams(d_block, a_block, b_block, d_repeat, a_repeat, b_repeat)
        word = mask.cast(asc.uint32).cast(asc.uint64)
        if is_bits:
            asc.set_vector_mask(word << 7, word | word << 33, dtype=x.dtype, mode=asc.MaskMode.NORMAL)
        else:
            asc.set_vector_mask(mask, dtype=x.dtype, mode=asc.MaskMode.NORMAL)
        asc.sub(dst, a, b, 0, repeats, strides, is_set_mask=False)

    on_tensors(x, y, z, body)


def strided_by_hand(x, y, z, mask, is_bits, repeats, *strides):
    """The vendor's addressing formula, lane by lane. Also says whether a lane left its tensor."""
    z, per_block, escaped = z.copy(), 32 // x.itemsize, False
    bits = (mask | mask << 33) % 2**64 | mask << 71 if is_bits else (1 << mask) - 1
    for repeat in range(repeats):
        for lane in range(8 * per_block):
            pairs = zip(strides[:3], strides[3:], strict=True)
            d, a, b = ((repeat * rep + lane // per_block * blk) * per_block + lane % per_block for blk, rep in pairs)
            if bits >> lane & 1 and max(d, a, b) < SIZE:
                z[d] = x[a] - y[b]
            escaped |= bool(bits >> lane & 1) and max(d, a, b) >= SIZE
    return z, escaped


@pytest.mark.thorough
def test_traced_masks_and_strides_match_a_plain_loop():
    rng = np.random.default_rng(3)
    x, y, z = (rng.integers(-999, 999, SIZE).astype(np.int16) for _ in range(3))
    rows = rng.integers([0, 0, 0, 1, 0, 0, 0, 0, 0], [140, 2, 8, 4, 4, 4, 30, 30, 30], (40, 9))
    rows[:, 0] = np.where(rows[:, 1], rng.integers(0, 2**31, 40), rows[:, 0])
    escapes = set()
    for scalars, run in zip(rows.tolist(), over(strided_sub, (x, y, z), rows.tolist()), strict=True):
        expected, escaped = strided_by_hand(x, y, z, *scalars)
        np.testing.assert_array_equal(run.outputs["z"], expected, err_msg=str(scalars))
        too_many_lanes = not scalars[1] and scalars[0] > 128
        assert kinds(run) == ["out-of-bounds"] * escaped + ["out-of-range"] * too_many_lanes, scalars
        escapes.add(escaped)
    assert escapes == {False, True}


@pytest.mark.parametrize(("dtype", "lanes"), [(np.float32, 64), (np.float16, 128)])
def test_a_mask_above_the_lanes_of_a_repeat_is_a_full_mask_and_a_warning(dtype, lanes):
    @asc.jit
    def kernel(z, mask, counting):
        tile = ub(z.dtype)
        asc.data_copy(tile, gm(z), SIZE)
        if counting:
            asc.set_mask_count()
        asc.duplicate(tile, 1, mask, 1, 1, 8)
        asc.set_mask_norm()
        asc.data_copy(gm(z), tile, SIZE)

    rows = [(lanes, 0), (lanes + 1, 0), (1000, 0), (1000, 1), (-1, 1)]
    full, *above, counted, negative = over(kernel, (filled(SIZE, dtype),), rows, ["loop"])
    assert full.findings() == counted.findings() == [] and (counted.outputs["z"] == 1).sum() == 1000
    assert not negative.ok and "in counter mode, mask is -1" in negative.findings()[0].message
    for mask, run in zip((lanes + 1, 1000), above, strict=True):
        (finding,) = run.findings()
        assert run.ok and finding.kind == "out-of-range"
        assert f"mask is {mask}, but a repeat of this type has {lanes} lanes" in finding.message
        np.testing.assert_array_equal(run.outputs["z"], np.where(np.arange(SIZE) < lanes, 1, -1))


def test_a_list_mask_has_its_low_word_first():
    z, _ = apply(lambda dst, a, b: asc.adds(dst, a, 1, [1 << 63 | 8, 2], 2, asc.UnaryRepeatParams()), np.float16)
    np.testing.assert_array_equal(np.flatnonzero(z != -1), [3, 63, 65, 131, 191, 193])


def test_duplicate_takes_its_strides_one_by_one():
    z, _ = apply(lambda dst, a, b: asc.duplicate(dst[8:], 18, 12, 2, 2, 6))
    np.testing.assert_array_equal(np.flatnonzero(z == 18), np.r_[8:16, 24:28, 56:64, 72:76])


def test_repeats_accumulate_in_order():
    def body(dst, a, b):
        asc.sub(dst, a, dst, 64, 3, asc.BinaryRepeatParams(1, 1, 1, 0, 8, 0))

    first, second, third = ramp(192).reshape(3, 64)
    np.testing.assert_array_equal(apply(body, run=both_ways)[0][:64], third - (second - (first + 1)))


def test_counter_mode_counts_elements_until_a_call_by_count_ends_it():
    def body(dst, a, b):
        asc.set_mask_count()
        asc.adds(dst, a, 0, 70, 1, asc.UnaryRepeatParams(1, 1, 16, 8))
        asc.muls(dst[256:], a, 1, 5, is_set_mask=False)
        asc.duplicate(dst[512:], 9, 1)
        asc.add(dst[640:], a, b, 3, 2, asc.BinaryRepeatParams())
        asc.adds(dst[896:], a, 0, 100, is_set_mask=False)

    z, run = apply(body, run=both_ways)
    np.testing.assert_array_equal(np.flatnonzero(z != -1), np.r_[:64, 128:134, 256:326, 512, 640:643, 704:707, 896:899])
    assert run.findings() == []


@pytest.mark.parametrize(
    ("body", "kind", "words"),
    [
        (lambda d, a, b: asc.add(d, a, b, -1), "out-of-range", "count is -1"),
        (
            lambda d, a, b: asc.add(d, a, b, 64, 256, asc.BinaryRepeatParams()),
            "out-of-range",
            "256, but must be from 0 to 255",
        ),
        (
            lambda d, a, b: asc.add(d, a, b, -1, 1, asc.BinaryRepeatParams()),
            "out-of-range",
            "mask is -1, but must be from 0 to 64.",
        ),
        (
            lambda d, a, b: asc.add(d, a, b, 8, 1, asc.BinaryRepeatParams(src1_blk_stride=256)),
            "out-of-range",
            "src1_blk",
        ),
        (
            lambda d, a, b: asc.adds(d, a, 1, 8, 1, asc.UnaryRepeatParams(src_rep_stride=2**40)),
            "out-of-range",
            "src_rep",
        ),
        (lambda d, a, b: asc.duplicate(d, 1, 9, 1, 0, 8), "out-of-range", "dst_block_stride is 0"),
        (lambda d, a, b: asc.mul(d, a[4:], b, 8), "misaligned", "src0 starts at byte 4112"),
    ],
)
def test_an_illegal_call_is_a_finding_and_changes_nothing(body, kind, words):
    z, run = apply(body)
    (finding,) = run.findings()
    assert finding.kind == kind and words in finding.message and not run.ok
    np.testing.assert_array_equal(z, -1)
