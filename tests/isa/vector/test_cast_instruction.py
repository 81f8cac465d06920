"""Cast and its kin as instructions: their tables, their lanes and their registers."""

import exact
import numpy as np
import pytest
from image import A2, NEWEST, assert_bits, in_ub, only_finding
from support import both_ways, eagerly, filled, gm, launch, ramp, ub

import jascend
from jascend import asc

pytestmark = [pytest.mark.thorough, pytest.mark.usefixtures("quick_compiles")]
FIVE = ["RINT", "FLOOR", "CEIL", "ROUND", "TRUNC"]
FROM_HALF = {
    A2: {**dict.fromkeys(("int4x2", "int8", "uint8"), ("NONE", *FIVE)), "int16": FIVE, "int32": FIVE},
    NEWEST: {"bfloat16": FIVE, "float32": ["NONE"], "hifloat8": ["ROUND"]},
}
TILE = 16384


def mode_named(name):
    return asc.RoundMode[f"CAST_{name}"]


@asc.jit
def cast_all(x, z, source: asc.ConstExpr, target: asc.ConstExpr, modes: asc.ConstExpr, count: asc.ConstExpr):
    a, d = ub(source, 0), ub(target, 96 * 1024)
    in_bytes, out_bytes = (1 if t.name.startswith(("int4", "fp4")) else 2 * t.sizeof() for t in (source, target))
    tile = min(TILE, count)
    for start in range(0, count, tile):
        asc.data_copy(a.reinterpret_cast(asc.uint8), gm(x)[start * in_bytes // 2 :], tile * in_bytes // 2)
        for row, mode in enumerate(modes):
            asc.cast(d, a, mode_named(mode), tile)
            asc.data_copy(
                gm(z)[(row * count + start) * out_bytes // 2 :], d.reinterpret_cast(asc.uint8), tile * out_bytes // 2
            )


def check_cast(values, source, target, modes, chip):
    def packed(array, name):
        return array[0::2] & 15 | array[1::2] << 4 if name.startswith(("int4", "fp4")) else array

    expected = np.concatenate([packed(exact.cast(values, source, target, mode), target) for mode in modes])
    x, types = packed(values, source).view(np.uint8), (getattr(asc, source), getattr(asc, target))
    run = launch(cast_all, x, np.zeros(expected.nbytes, np.uint8), *types, tuple(modes), values.size, chip=chip)
    assert_bits(np.asarray(run.outputs["z"]).view(expected.dtype), expected, f"{source} to {target}")
    assert run.findings() == []


@pytest.mark.rounding
@pytest.mark.parametrize(("chip", "target"), [(chip, target) for chip, row in FROM_HALF.items() for target in row])
def test_every_float16_in_every_mode(chip, target):
    check_cast(np.arange(2**16, dtype=np.uint16).view(np.float16), "float16", target, FROM_HALF[chip][target], chip)


@pytest.mark.parametrize(
    ("source", "target", "mode"),
    [
        ("int4x2", "float16", "NONE"),
        ("bfloat16", "fp4x2_e2m1", "RINT"),
        ("float32", "float8_e4m3fn", "RINT"),
        ("float32", "int64", "FLOOR"),
        ("int64", "float64", "CEIL"),
        ("float64", "bfloat16", "ROUND"),
    ],
)
def test_packed_small_and_long_types(source, target, mode):
    check_cast(np.resize(exact.samples(source), 1024), source, target, [mode], NEWEST)


def test_a_pair_in_one_byte_cannot_be_split():
    body = lambda d, a: asc.cast(d, a, asc.RoundMode.CAST_RINT, 3)  # noqa: E731
    (d, _), run = in_ub(body, (filled(8, np.uint8), "int4x2"), ramp(16, np.float16), run=eagerly)
    assert only_finding(run).kind == "misaligned" and (d == 255).all()


def test_int32_to_float16_needs_its_scale_on_an_a2():
    def body(d, a, scale):
        if scale > 0:
            asc.set_deq_scale(0.1 * scale.cast(asc.float32))
        asc.cast(d, a, asc.RoundMode.CAST_FLOOR, 8)
        asc.add_deq_relu(d[16:], a, a, 8)

    a = np.int32([0, 1, -7, 1000, 2049, 10**5, -(10**6), 10**6])
    (d, _), run = in_ub(body, filled(24, np.float16), a, scalars=[1], run=both_ways)
    with np.errstate(over="ignore"):
        assert_bits(d[:8], (a * np.float64(np.float16(0.1))).astype(np.float16))
        assert_bits(d[16:], (2 * np.maximum(a, 0) * np.float64(np.float16(0.1))).astype(np.float16))
    assert run.findings() == []
    assert {finding.kind for finding in in_ub(body, d, a, scalars=[0])[1].findings()} == {"uninitialized"}
    assert in_ub(body, d, a, scalars=[0], chip=NEWEST, run=eagerly)[0][0][3] == 1000


def test_cast_deq_fills_half_of_each_block():
    scales, offsets, signs = (
        [1.5 + i + 2**-12 for i in range(16)],
        list(range(-80, 80, 10)),
        [i % 2 == 0 for i in range(16)],
    )

    def body(lower, upper, table, a):
        asc.set_deq_scale(0.5, -3, True)
        asc.cast_deq(lower, a, 40, False, False)
        asc.set_deq_scale(table, asc.VdeqInfo(scales, offsets, signs))
        asc.cast_deq(upper, a, 40, 1, asc.UnaryRepeatParams())

    a = np.arange(-60, 84, 3, dtype=np.int16)
    (lower, upper, table, _), run = in_ub(
        body, filled(96, np.int8), filled(96, np.uint8), filled(16, np.uint64), a, run=both_ways
    )
    expected = [[-1] * 96, [255] * 96]
    for lane, x in enumerate(a[:40].tolist()):
        block, i = divmod(lane, 16)
        expected[0][32 * block + i] = round(x * 0.5 - 3)
        low = -128 if signs[i] else 0
        expected[1][32 * block + 16 + i] = min(max(round(x * (1.5 + i) + offsets[i]), low), low + 255) % 256
    assert [lower.tolist(), upper.tolist()] == expected and run.findings() == []
    assert table[1] == int(np.float32(scales[1]).view(np.uint32)) | (-70 % 512) << 37


def test_truncate_muls_cast_and_exp_sub():
    def body(whole, halves, powers, a, h):
        asc.truncate(whole, a, 4, asc.RoundMode.CAST_ROUND)
        asc.muls_cast(halves, a, 2, 4)
        asc.exp_sub(powers, h, h[16:], 1)

    h = np.float16([2048, *[0] * 15, 2047])
    (whole, halves, powers, *_), _ = in_ub(
        body, filled(4), filled(4, np.float16), filled(1), np.float32([-0.25, 2.5, 1024.5, -1024.5]), h, chip=NEWEST
    )
    assert_bits(whole, np.float32([-0.0, 3, 1025, -1025]))
    assert halves.tolist() == [-0.5, 5, 2050, -2050]
    np.testing.assert_allclose(powers, np.e, rtol=2e-7)


@pytest.mark.parametrize(
    ("chip", "source", "target", "mode", "words"),
    [
        (A2, "float32", "bfloat16", "NONE", "Use one of CAST_RINT, CAST_FLOOR, CAST_CEIL, CAST_ROUND, CAST_TRUNC"),
        (A2, "float16", "float32", "RINT", "Use one of CAST_NONE."),
        (A2, "float16", "bfloat16", "RINT", "or a chip of Ascend 950"),
        (NEWEST, "float16", "int16", "NONE", "has no CAST_NONE"),
        (NEWEST, "float32", "hifloat8", "HYBRID", "not emulated"),
        ("Ascend910A", "float32", "float16", "RINT", "Use one of CAST_NONE, CAST_ODD"),
    ],
)
def test_a_pair_or_a_mode_that_the_chip_lacks(chip, source, target, mode, words):
    def body(t):
        asc.cast(
            t.reinterpret_cast(getattr(asc, target)), t.reinterpret_cast(getattr(asc, source)), mode_named(mode), 8
        )

    with pytest.raises(jascend.ContractError, match=words):
        in_ub(body, filled(8), chip=chip)
