"""DataCopy by count, single elements, views and reinterpret_cast."""

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from support import BARE, UB_BYTES, both_ways, eagerly, filled, gm, kinds, launch, line_of, over, ramp, ub

import jascend
from jascend import asc

pytestmark = pytest.mark.usefixtures("quick_compiles")
DTYPES = ["int8", "uint8", "int16", "uint16", "float16", "bfloat16", "int32", "uint32", "float32"]
WIDE_DTYPES = ["int64", "uint64", "float64"]


@asc.jit
def through_ub(x, z, source, local, target, count):
    staging = ub(x.dtype, 64, 300)
    asc.duplicate(ub(asc.int32), 0, 1024)
    asc.data_copy(staging[local:], gm(x)[source:], count)
    asc.data_copy(gm(z)[target:], staging[local:], count)


def random_bits(size, dtype, seed=0):
    dtype = jnp.dtype(dtype)
    return np.random.default_rng(seed).integers(0, 256, size * dtype.itemsize, np.uint8).view(dtype)


def copied_by_hand(x, z, source, local, target, count):
    """Element by element: what leaves an argument or the 320 staging elements is dropped."""
    staging, z = np.zeros(320, x.dtype), z.copy()
    if local * x.itemsize % 32 == 0:
        for i in range(count * x.itemsize // 32 * 32 // x.itemsize):
            if 0 <= local + i < 320 and 0 <= source + i < x.size:
                staging[local + i] = x[source + i]
            if 0 <= local + i < 320 and 0 <= target + i < z.size:
                z[target + i] = staging[local + i]
    return z


@pytest.mark.parametrize("dtype", DTYPES + WIDE_DTYPES)
def test_bits_arrive_unchanged(dtype):
    x, z = random_bits(288, dtype), random_bits(290, dtype, seed=1)
    run = eagerly(through_ub, x, z, 0, 0, 1, 288)
    assert np.asarray(run.outputs["z"]).tobytes() == np.concatenate([z[:1], x, z[-1:]]).tobytes()
    assert run.outputs["z"].dtype == x.dtype and run.findings() == []


@pytest.mark.thorough
@pytest.mark.parametrize("dtype", ["uint8", "bfloat16", "float32", "int64"])
def test_any_offsets_and_counts_match_a_plain_loop(dtype):
    def kernel(x, z, source, local, target, count):
        asc.static_array("UB", asc.uint8, 64)
        staging = asc.static_array("UB", x.dtype, 320)
        asc.duplicate(ub(asc.int32), 0, 1024)
        asc.data_copy(staging[local:], gm(x)[source:], count)
        asc.data_copy(gm(z)[target:], staging[local:], count)

    rng, x, z = np.random.default_rng(1), random_bits(333, dtype), random_bits(271, dtype, seed=2)
    per_block = 32 // x.itemsize
    draws = rng.integers([-40, -2, -40, 0], [300, 6, 250, 340], (40, 4)) * [1, per_block, 1, 1]
    rows = [
        *draws.tolist(),
        [0, 1, 0, 64],
        [333 - per_block, 0, 271 - per_block, per_block],
        [2**31 - 1, 0, -(2**31), 64],
    ]
    for scalars, run in zip(rows, over(kernel, (x, z), rows), strict=True):
        assert np.asarray(run.outputs["z"]).tobytes() == copied_by_hand(x, z, *scalars).tobytes(), scalars


def test_a_ragged_count_is_rounded_down_with_a_warning():
    @asc.jit
    def kernel(x, z):
        asc.data_copy(ub(x.dtype), gm(x), 16)
        asc.data_copy(gm(z), ub(x.dtype), 12)  # ragged

    run = both_ways(kernel, ramp(16), filled(16))
    np.testing.assert_array_equal(run.outputs["z"], [*range(1, 9), *[-1] * 8])
    (finding,) = run.findings()
    assert (finding.kind, finding.severity, finding.core, finding.count, finding.index) == (
        "truncated-copy",
        "warning",
        0,
        1,
        (),
    )
    assert (finding.file, finding.line) == line_of("ragged")
    assert "48 bytes were asked for and 32 moved" in finding.message and "DataCopyPad" in finding.message
    assert run.ok


@pytest.mark.parametrize(
    ("scalars", "expected"),
    [
        ((3, 0, 5, 8), []),
        ((0, 4, 0, 8), [("misaligned", "error")] * 2),
        ((60, 0, 0, 8), [("out-of-bounds", "warning")]),
        ((0, 0, 60, 8), [("out-of-bounds", "error")]),
        ((0, 296, 0, 8), [("out-of-bounds", "error")] * 2),
        ((0, 0, 0, -8), [("out-of-range", "error")] * 2),
        ((0, 0, 0, 65536 * 8), [("out-of-range", "error")] * 2),
        ((64, 4, 64, 0), []),
    ],
)
def test_each_rule_has_its_finding(scalars, expected):
    run = eagerly(through_ub, ramp(64), filled(64), *scalars)
    assert [(finding.kind, finding.severity) for finding in run.findings()] == expected


def test_an_overrun_gives_its_bytes_and_spares_the_neighbour():
    @asc.jit
    def kernel(z):
        pipe, first, second = asc.TPipe(), asc.TBuf(), asc.TBuf()
        pipe.init_buffer(first, 32)
        pipe.init_buffer(second, 32)
        asc.duplicate(second.get(z.dtype), 2, 8)
        asc.duplicate(first.get(z.dtype), 1, 2**31 - 1)
        asc.duplicate(ub(z.dtype, UB_BYTES - 32), 3, 9)
        asc.data_copy(gm(z), ub(z.dtype), 16)

    run = both_ways(kernel, filled(16))
    np.testing.assert_array_equal(run.outputs["z"], [1] * 8 + [2] * 8)
    assert [finding.kind for finding in run.findings()] == ["out-of-bounds"] * 2
    assert "bytes 196576 to 196612 of UB, but its tensor has only bytes 196576 to 196608" in run.findings()[1].message


def test_a_global_tensor_ends_at_its_declared_size():
    @asc.jit
    def kernel(z):
        part = gm(z + 4, 10)
        asc.duplicate(ub(z.dtype), part[2:].get_size(), 16)
        asc.data_copy(part[-1:], ub(z.dtype), 16)
        gm(part.get_phy_addr(12)).set_value(0, 7)

    run = eagerly(kernel, filled(20))
    np.testing.assert_array_equal(run.outputs["z"], [-1] * 4 + [8] * 10 + [-1, -1, 7, -1, -1, -1])
    assert kinds(run) == ["out-of-bounds"]


def test_fresh_local_memory_is_all_ones():
    @asc.jit
    def kernel(z):
        asc.data_copy(gm(z), ub(z.dtype, 4096), 32)

    np.testing.assert_array_equal(eagerly(kernel, np.zeros(32, np.uint8)).outputs["z"], 0xFF)


def test_views_of_other_types_alias_the_same_bytes():
    @asc.jit
    def kernel(x, halves, octets):
        words = ub(asc.float32, 32, 16)
        asc.data_copy(words, gm(x), 16)
        words.reinterpret_cast(asc.uint8).set_value(5, 0x1AB)
        ub(asc.int16, 64)[3].set_value(0, -2)
        asc.data_copy(gm(halves)[1:], words.reinterpret_cast(asc.int16), 32)
        asc.data_copy(ub(asc.uint8, 128), gm(x).reinterpret_cast(asc.uint8)[29:], 32)
        asc.data_copy(gm(x).reinterpret_cast(asc.uint8)[3:], ub(asc.uint8, 128), 32)
        gm(octets).set_value(2, words.reinterpret_cast(asc.uint8).get_value(7))

    x = random_bits(16, "float32")
    run = both_ways(kernel, x, filled(33, np.int16), np.zeros(3, np.uint8))
    edited, shifted = x.copy(), x.copy().view(np.uint8)
    edited.view(np.uint8)[5], edited.view(np.int16)[19] = 0xAB, -2
    shifted[3:35] = x.view(np.uint8)[29:61]
    np.testing.assert_array_equal(run.outputs["halves"], [-1, *edited.view(np.int16)])
    np.testing.assert_array_equal(np.asarray(run.outputs["x"]).view(np.uint8), shifted)
    np.testing.assert_array_equal(run.outputs["octets"], [0, 0, x.view(np.uint8)[7]])


def test_an_element_outside_its_tensor_is_neither_clamped_nor_wrapped():
    @asc.jit
    def kernel(x, z, source, target):
        gm(z).set_value(target, gm(x).get_value(source))

    runs = over(kernel, (ramp(4, np.int32), filled(4, np.int32, 0)), [(3, 0), (4, 1), (-1, 1), (0, 4), (0, -1)])
    assert [run.outputs["z"].tolist() for run in runs] == [[4, 0, 0, 0], [0, -1, 0, 0], [0, -1, 0, 0], [0] * 4, [0] * 4]
    assert [bool(run.ok) for run in runs] == [True, False, False, False, False]


def test_arguments_keep_their_shapes_even_when_empty():
    run = launch(through_ub, np.zeros((0, 3), np.float32), filled(24).reshape(2, 3, 4), 0, 0, 8, 8)
    assert run.outputs["x"].shape == (0, 3)
    np.testing.assert_array_equal(run.outputs["z"], np.repeat([-1, 0, -1], 8).reshape(2, 3, 4))


@pytest.mark.parametrize("dtype", ["int64", "float64"])
def test_64_bit_arrays_stay_whole(dtype, x64):
    x, z = random_bits(8, dtype), np.zeros(8, dtype)
    function = jascend.emulate(through_ub, **BARE)
    for run in function(x, z, 0, 0, 0, 8), jax.jit(function)(jascend.wide(x), jascend.wide(z), 0, 0, 0, 8):
        output = np.asarray(run.outputs["z"])
        assert output.dtype == dtype and output.tobytes() == x.tobytes()
