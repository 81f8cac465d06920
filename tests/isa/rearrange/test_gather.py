"""Fills, gathers, scatter, compaction and interpolation, against lane-by-lane loops."""

import functools

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from compiled_code import memory_copies_in_loops
from hypothesis import given
from hypothesis import strategies as st
from rearrange_rig import (
    A2,
    EDGE,
    INFERENCE,
    NEWEST,
    PART,
    Image,
    assert_dropped,
    element,
    is_on,
    part,
    results,
    seeded,
    seeds,
)
from support import assert_same, gm, kinds, over, ub

import jascend
from jascend import asc

pytestmark = pytest.mark.usefixtures("quick_compiles")


def size_of(dtype):
    return jnp.dtype(dtype).itemsize


@functools.cache
def brcb(dtype):
    return lambda repeats, *strides: asc.brcb(part(dtype, 0), part(dtype, 1), repeats, asc.BrcbRepeatParams(*strides))


@pytest.mark.thorough
@pytest.mark.parametrize(("dtype", "eager"), [("float16", False), ("int8", True), ("int64", True)])
@seeded
@given(repeats=st.integers(0, 9), block_stride=st.integers(1, 9), repeat_stride=st.integers(0, 20))
def test_brcb_fills_a_block_with_each_element(dtype, eager, repeats, block_stride, repeat_stride):
    image, size = Image(), size_of(dtype)
    run = image.run(brcb(dtype), repeats, block_stride, repeat_stride, chip=NEWEST, eager=eager)
    dst, src = image.bits(dtype, 0), image.bits(dtype, 1)
    for repeat, lane in np.ndindex(repeats, 256 // size):
        dst[element(size, repeat, lane, block_stride, repeat_stride)] = src[8 * repeat + lane * size // 32]
    image.check(run)


def indices(first, repeats, direct):
    """The library rounds the first `direct` values once, and adds to earlier values for the rest."""
    period, kind = 256 // first.itemsize, type(first)
    values = [kind(np.float32(first) + np.float32(lane)) for lane in range(direct)]
    for lane in range(direct, repeats * period):
        distance = direct if lane < period else period
        values.append(values[lane - distance] + kind(distance))
    return values


def index_by_count(eighths, count):
    asc.create_vec_index(part("float16", 0), float(eighths) / 8, count)


@pytest.mark.parametrize(("chip", "direct", "eager"), [(A2, 16, False), (NEWEST, 128, True)])
@seeded
@given(eighths=st.integers(-20000, 20000), count=st.integers(0, PART // 2))
def test_float_indices_are_built_by_addition(chip, direct, eager, eighths, count):
    image = Image()
    run = image.run(index_by_count, eighths, count, chip=chip, eager=eager)
    image.part("float16", 0)[:count] = indices(np.float16(eighths / 8), 32, direct)[:count]
    image.check(run)


def masked_indices(first, repeats, block_stride, repeat_stride, mask):
    asc.create_vec_index(part("int16", 0), first, mask, repeats, block_stride, repeat_stride)


@seeded
@given(seeds, st.integers(-(2**15), 2**15 - 1), st.integers(0, 9), st.integers(1, 3), st.integers(0, 24))
def test_a_masked_lane_keeps_its_index(seed, first, repeats, block_stride, repeat_stride):
    mask = (image := Image(seed)).random_mask()
    run = image.run(masked_indices, first, repeats, block_stride, repeat_stride, mask=mask)
    for repeat, lane in np.ndindex(repeats, 128):
        if is_on(mask, lane):
            place = element(2, repeat, lane, block_stride, repeat_stride)
            image.bits("int16", 0)[place] = (first + 128 * repeat + lane) % 2**16
    image.check(run)


@pytest.mark.parametrize(("dtype", "first"), [("int8", 100), ("int64", 2**32 - 70)])
def test_indices_of_the_950s_own_types(dtype, first):
    image = Image()
    run = image.run(lambda: asc.create_vec_index(part(dtype, 0), first, 300), chip=NEWEST, eager=True)
    image.part(dtype, 0)[:300] = np.arange(first, first + 300).astype(dtype)
    image.check(run)


@functools.cache
def following(name, dtype):
    def body(base, *tail):
        tail = (tail[-1], *tail[:-1]) if isinstance(tail[-1], list) else tail
        getattr(asc, name)(part(dtype, 0), part(dtype, 1), part("uint32", 2), base, *tail)

    return body


def distinct_offsets(image, size):
    table = image.part("uint32", 2)
    chosen = image.rng.permutation(PART // size - 16)[: len(table)]
    table[: len(chosen)] = chosen * size
    return table


def follow(image, name, dtype, base, lanes):
    """Each of `lanes` is a place in the table, and one in the operand that is in order."""
    dst, src, table = image.bits(dtype, 0), image.bits(dtype, 1), image.part("uint32", 2)
    for entry, place in lanes:
        chosen = (base + table[entry]) // size_of(dtype)
        dst[place if name == "gather" else chosen] = src[chosen if name == "gather" else place]


@pytest.mark.parametrize(
    ("name", "dtype", "eager"),
    [
        ("gather", "float32", False),
        ("gather", "uint8", True),
        ("scatter", "bfloat16", False),
        ("scatter", "int64", True),
    ],
)
@seeded
@given(seed=seeds, skipped=st.integers(0, 16), count=st.integers(0, 1000))
def test_offsets_are_followed_by_count(name, dtype, eager, seed, skipped, count):
    image, base = Image(seed), skipped * size_of(dtype)
    distinct_offsets(image, size_of(dtype))
    run = image.run(following(name, dtype), base, count, chip=NEWEST, eager=eager)
    follow(image, name, dtype, base, zip(range(count), range(count), strict=True))
    image.check(run)


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("name", "dtype", "chip", "eager"),
    [
        ("gather", "float16", A2, False),
        ("gather", "uint64", NEWEST, True),
        ("scatter", "float32", INFERENCE, True),
        ("scatter", "int8", EDGE, True),
    ],
)
@seeded
@given(seed=seeds, repeats=st.integers(0, 12), stride=st.integers(0, 20))
def test_offsets_are_followed_under_a_mask(name, dtype, chip, eager, seed, repeats, stride):
    image, size = Image(seed), size_of(dtype)
    mask, period = image.random_mask(), min(256 // size, 128)
    table = distinct_offsets(image, size)
    lanes = [(repeat, lane) for repeat, lane in np.ndindex(repeats, period) if is_on(mask, lane)]
    table[[entry for entry in range(repeats * period) if not is_on(mask, entry % period)]] = 2**32 - 1
    run = image.run(following(name, dtype), 8, repeats, stride, mask=mask, chip=chip, eager=eager)
    follow(image, name, dtype, 8, [(r * period + lane, element(size, r, lane, 1, stride)) for r, lane in lanes])
    image.check(run)


@pytest.mark.parametrize(
    ("offset", "kind", "text"),
    [
        (6, "misaligned", "byte 8198 of UB in src, which is not a multiple of 4"),
        (2**18 - PART, "out-of-bounds", "bytes 262144 to 262148 of UB, but its tensor has only bytes 8192 to 16384"),
        (2**32 - 4, "out-of-bounds", "is 4294967292, but must be below 262144"),
    ],
)
def test_a_bad_offset_reads_as_fresh_memory_and_spares_the_other_lanes(offset, kind, text):
    image, body = Image(), following("gather", "float32")
    distinct_offsets(image, 4)[200] = offset
    run = image.run(body, 0, 300, chip=NEWEST)
    assert_same(run, image.run(body, 0, 300, chip=NEWEST, eager=True))
    follow(image, "gather", "float32", 0, [(lane, lane) for lane in range(300) if lane != 200])
    image.bits("float32", 0)[200] = 2**32 - 1
    image.check(run, [kind])
    assert text in run.findings()[0].message


def test_the_950_has_16_bits_for_the_offset_of_a_byte():
    def body():
        asc.gather(part("uint8", 0), asc.LocalTensor(asc.uint8, addr=PART), part("uint32", 2), 0, 2)

    (image := Image()).part("uint32", 2)[:2] = 2**16 - 1, 2**16
    (finding,) = image.run(body, chip=NEWEST, eager=True).findings()
    assert finding.kind == "out-of-range" and "is 65536, but must be below 65536" in finding.message


def test_a_gather_may_read_the_gaps_of_its_destination_but_not_its_lanes():
    def body():
        asc.gather(part("float32", 0), part("float32", 0), part("uint32", 2), 0, 64, 2, 16)

    table = (image := Image()).part("uint32", 2)
    table[:128] = 256
    assert kinds(image.run(body, eager=True)) == []
    table[100] = 516
    (finding,) = image.run(body, eager=True).findings()
    assert finding.kind == "overlap" and "byte 516 of UB, which belongs to dst" in finding.message


@pytest.mark.parametrize("again", [4, 700], ids=["nearby", "far on"])
def test_scatter_reports_an_offset_that_comes_twice(again):
    table = distinct_offsets(image := Image(), 2)
    table[again] = table[3]
    run = image.run(following("scatter", "bfloat16"), 0, 800, chip=NEWEST)
    follow(image, "scatter", "bfloat16", 0, [(lane, lane) for lane in range(800) if lane != again])
    image.check(run, ["overlap"])
    assert f"byte {table[3]} of UB" in run.findings()[0].message


def gather_blocks(repeats, *strides):
    asc.gatherb(part("uint16", 0), part("uint16", 1), part("uint32", 2), repeats, asc.GatherRepeatParams(*strides))


@seeded
@given(seeds, st.integers(0, 9), st.integers(0, 9), st.integers(0, 20))
def test_gatherb_copies_blocks_and_takes_a_stride_of_0_as_1(seed, repeats, block_stride, repeat_stride):
    table = (image := Image(seed)).part("uint32", 2)
    table[:72] = 32 * image.rng.integers(0, PART // 32, 72)
    run = image.run(gather_blocks, repeats, block_stride, repeat_stride)
    dst, src = (image.part("uint8", number).reshape(-1, 32) for number in range(2))
    for repeat, block in np.ndindex(repeats, 8):
        dst[repeat * repeat_stride + block * (block_stride or 1)] = src[table[8 * repeat + block] // 32]
    image.check(run)


@functools.cache
def compaction(dtype, by_tensor):
    def body(pattern, counted, mask, *fields):
        pattern = part(f"uint{8 * size_of(dtype)}", 2) if by_tensor else pattern
        kept = asc.gather_mask(
            part(dtype, 0), part(dtype, 1), pattern, counted != 0, mask, asc.GatherMaskParams(*fields)
        )
        return kept, asc.get_gather_mask_remain_count()

    return body


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("dtype", "by_tensor", "chip", "eager"),
    [
        ("float32", True, A2, False),
        ("float16", False, A2, True),
        ("int8", True, NEWEST, True),
        ("int16", True, INFERENCE, True),
    ],
)
@seeded
@given(
    seed=seeds,
    pattern=st.integers(1, 7),
    counted=st.booleans(),
    mask=st.integers(1, 300),
    fields=st.tuples(st.integers(0, 3), st.integers(0, 6), st.integers(0, 20), st.integers(0, 3)),
)
def test_gather_mask_packs_what_it_keeps(dtype, by_tensor, chip, eager, seed, pattern, counted, mask, fields):
    image, size = Image(seed), size_of(dtype)
    run = image.run(compaction(dtype, by_tensor), pattern, counted, mask, *fields, chip=chip, eager=eager)
    block_stride, repeats, repeat_stride, pattern_stride = fields
    lanes = list(np.ndindex(repeats, mask if counted else 256 // size))
    if counted and chip == INFERENCE:
        lanes = [divmod(lane, 256 // size) for lane in range(mask)]
    bits, kept = np.unpackbits(image.part("uint8", 2), bitorder="little"), 0
    for repeat, lane in lanes:
        built_in = lane % 2 == pattern - 1 if pattern < 3 else lane % 4 == pattern - 3 or pattern == 7
        if bits[repeat * pattern_stride * 256 + lane] if by_tensor else built_in:
            image.bits(dtype, 0)[kept] = image.bits(dtype, 1)[element(size, repeat, lane, block_stride, repeat_stride)]
            kept += 1
    image.check(run)
    assert results(run)[:2] == [kept, kept]


def test_gather_mask_works_in_place_unless_it_overtakes_its_source():
    def body(stride):
        asc.gather_mask(part("float32", 0), part("float32", 0), 2, False, 0, asc.GatherMaskParams(1, 4, stride, 0))

    image = Image()
    (finding,) = image.run(body, 2, eager=True).findings()
    assert finding.kind == "overlap" and "reads byte 64 of UB" in finding.message
    run, data = image.run(body, 8, eager=True), image.bits("float32", 0)
    data[:128] = data[1:256:2].copy()
    image.check(run)


def test_gather_mask_ends_counter_mode():
    def body():
        asc.set_mask_count()
        asc.gather_mask(part("float32", 0), part("float32", 1), 7, False, 0, asc.GatherMaskParams(repeat_times=0))
        asc.duplicate(part("uint32", 0), 7, 3, 2, 1, 8)

    run = (image := Image()).run(body, eager=True)
    image.part("uint32", 0)[[0, 1, 2, 64, 65, 66]] = 7
    image.check(run)


def interpolation(terms, per_block, block_stride, distance, sums, mask, scratch=None):
    operands = part("float16", 0), part("float16", 1, 128), part("uint32", 2, 128)
    weights = asc.LocalTensor(asc.float16, addr=2 * PART + 512, tile_size=128)
    tail = terms, per_block != 0, block_stride, distance, sums, part("uint8", 3, scratch)
    asc.bilinear_interpolation(*operands, weights, mask, *tail)


@pytest.mark.thorough
@pytest.mark.parametrize(("chip", "eager"), [(A2, False), (NEWEST, True)])
@seeded
@given(seed=seeds, terms=st.integers(1, 4), sums=st.integers(1, 4), per_block=st.booleans(), stride=st.integers(1, 3))
def test_interpolation_rounds_each_product_and_each_sum(chip, eager, seed, terms, sums, per_block, stride):
    image, distance = Image(seed), 128 * stride + 16
    src, table, weights = image.part("float16", 1), image.part("uint32", 2), image.part("float16", 2)[256:]
    src[:128], weights[:128] = image.rng.normal(0, 9, (2, 128))
    table[:128], mask = 32 * image.rng.integers(0, 8, 128), image.random_mask()
    run = image.run(interpolation, terms, per_block, stride, distance, sums, mask=mask, chip=chip, eager=eager)
    for number, lane in np.ndindex(sums, 128):
        total = np.float16(0)
        for repeat in range(number * terms, (number + 1) * terms):
            block = 8 * repeat + lane // 16
            total += src[table[block] // 2 + lane % 16] * weights[block if per_block else repeat]
        if is_on(mask, lane):
            image.part("float16", 0)[number * distance + element(2, 0, lane, stride, 0)] = total
    if chip == A2:
        image.part("uint8", 3)[:] = 255
    image.check(run)


@pytest.mark.parametrize(
    ("size", "severity", "text"), [(4320, "error", "but needs at least 4352"), (4352, "warning", "asks for 8192")]
)
def test_interpolation_gets_its_result_from_a_short_scratch(size, severity, text):
    """The library needs a repeat of 256 bytes, and a block for each of 128 weights."""
    image = Image()
    image.part("float16", 1)[:128], image.part("float16", 2)[256] = np.arange(128), 2
    image.part("uint32", 2)[:8] = 32 * np.arange(8)
    run = image.run(lambda: interpolation(1, 0, 1, 128, 1, 128, size), eager=True)
    image.part("float16", 0)[:128], image.part("uint8", 3)[:size] = 2 * np.arange(128), 255
    image.check(run, ["out-of-bounds"])
    assert run.findings()[0].severity == severity and text in run.findings()[0].message


def floats(*numbers):
    return [part("float32", number) for number in numbers]


@pytest.mark.parametrize(
    ("body", "kind", "text"),
    [
        (lambda: brcb("float16")(256, 1, 8), "out-of-range", "repeat_times is 256, but must be from 0 to 255"),
        (lambda: brcb("float16")(1, 0, 8), "out-of-range", "dst_blk_stride is 0, but must be from 1"),
        (lambda: asc.brcb(*floats(0, 0), 1, asc.BrcbRepeatParams()), "overlap", "by 32 bytes"),
        (lambda: following("gather", "float32")(2, 8), "misaligned", "src_base is 2, but must be a multiple of 4"),
        (lambda: gather_blocks(1, 256, 8), "out-of-range", "dst_blk_stride is 256, but must be from 0 to 255"),
        (lambda: compaction("float16", False)(8, 0, 0), "out-of-range", "src1_pattern is 8, but must be from 1 to 7"),
        (lambda: compaction("float16", False)(1, 1, 0), "out-of-range", "mask is 0, but must be from 1"),
        (lambda: compaction("float16", False)(1, 0, 0, 1, 7000), "out-of-range", "7000 groups of 256 bytes"),
        (lambda: [asc.get_gather_mask_remain_count()], "uninitialized", "no gather_mask has run"),
        (lambda: interpolation(1, 0, 1, 112, 1, 128), "out-of-range", "v_r_offset is 112, but must be from 128"),
        (lambda: interpolation(1, 0, 1, 136, 1, 128), "misaligned", "136, but must be a multiple of 16"),
        (lambda: interpolation(1, 0, 2, 128, 2, 128), "overlap", "two vertical repeats write one place"),
        (lambda: interpolation(16, 0, 1, 128, 16, 128), "out-of-range", "v_repeat is 256, but must be from 1 to 255"),
    ],
)
def test_a_bad_call_is_dropped_with_its_figures(body, kind, text):
    assert_dropped(body, kind, text)


@pytest.mark.parametrize(
    ("body", "chip", "text"),
    [
        (lambda: following("scatter", "float32")(0, 8), A2, "has no scatter"),
        (lambda: following("gather", "bfloat16")(0, 8), INFERENCE, "does not take bfloat16"),
        (lambda: following("gather", "uint8")(0, 8, 1, 8), NEWEST, "no form with a mask for uint8"),
        (lambda: asc.gather(*floats(0, 1, 2), 0, 8), A2, "src_offset must be a tensor of uint32"),
        (lambda: asc.gatherb(*floats(0, 1), part("uint32", 2), 1, asc.GatherRepeatParams()), A2, "not take float32"),
        (lambda: brcb("float16")(1), "Ascend910A", "has no brcb"),
        (lambda: asc.brcb(*floats(0, 1), 1, asc.GatherRepeatParams()), A2, "must be an asc.BrcbRepeatParams"),
        (lambda: asc.create_vec_index(part("uint32", 0), 0, 8), A2, "does not take uint32"),
        (
            lambda: asc.gather_mask(*floats(0, 1), part("uint16", 2), False, 0, asc.GatherMaskParams()),
            A2,
            "src1_pattern must be a tensor of uint32",
        ),
    ],
)
def test_what_a_chip_lacks_is_refused(body, chip, text):
    with pytest.raises(jascend.ContractError, match=text):
        Image().run(body, chip=chip)


@asc.jit
def chain(x, z, count, pattern):
    values, reverse, packed, records, tmp = (ub(asc.float32, 1024 * place, 256) for place in range(5))
    table = ub(asc.int32, 8192, 128)
    asc.data_copy(values, gm(x), 128)
    asc.create_vec_index(table, -127, 128)
    asc.muls(table, table, -4, 128)
    asc.gather(reverse, values, table.reinterpret_cast(asc.uint32), 0, count)
    kept = asc.gather_mask(packed, reverse, pattern, True, count, asc.GatherMaskParams())
    asc.sort(records, packed, table.reinterpret_cast(asc.uint32), tmp, kept // 32, True)
    asc.data_copy(gm(z), records, 256)


@pytest.mark.thorough
def test_rows_of_a_batch_may_differ_in_every_count():
    x, rows = np.random.default_rng(0).normal(size=128).astype(np.float32), [(128, 7), (64, 2), (129, 1), (128, 0)]
    with jax.enable_x64(True):
        runs = over(chain, (x, np.zeros(256, np.float32)), rows, batchings=["vectorize"])
    assert list(map(kinds, runs)) == [[], [], ["out-of-bounds"], ["out-of-range"]]
    np.testing.assert_array_equal(runs[0].outputs["z"][0::2], np.sort(x)[::-1])
    np.testing.assert_array_equal(runs[1].outputs["z"][0:64:2], np.sort(x[64::2])[::-1])


def test_no_window_copies_the_memory():
    def body(count):
        following("gather", "float32")(0, count)
        asc.de_interleave(*floats(0, 1, 2), count)

    compiled = jax.jit(lambda: Image().run(body, 1000, chip=NEWEST)).lower().compile()
    assert memory_copies_in_loops(compiled) == []
