"""Masks, repeats and strides of every shape of operand, against the vendor's formula applied lane by lane."""

import functools

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from image import A2, NEWEST, assert_bits, in_ub, only_finding, seeded
from support import both_ways, eagerly, filled, gm, kinds, ramp, ub

import jascend
from jascend import asc

pytestmark = pytest.mark.usefixtures("quick_compiles")
SIZE = 1024
WORD = st.one_of(st.sampled_from([0, -1, 1, 0xFF00]), st.integers(-(2**31), 2**31 - 1))
MASKS = st.one_of(
    st.tuples(st.just("count"), st.integers(0, 140)),
    st.tuples(st.just("bits"), WORD, WORD, WORD, WORD),
    st.tuples(st.just("counter"), st.integers(0, 400)),
)
STRIDES = st.tuples(st.integers(0, 3), st.one_of(st.just(8), st.integers(0, 20)))


def mask_scalars(mask):
    return ["count", "bits", "counter"].index(mask[0]), *mask[1:], *[0] * (5 - len(mask))


def set_mask(dtype, kind, *words):
    low, high = (a.cast(asc.uint32).cast(asc.uint64) | b.cast(asc.uint64) << 32 for a, b in (words[:2], words[2:]))
    if kind == 1:
        asc.set_vector_mask(high, low, dtype=dtype, mode=asc.MaskMode.NORMAL)
    elif kind == 0:
        asc.set_vector_mask(words[0], dtype=dtype, mode=asc.MaskMode.NORMAL)
    else:
        asc.set_mask_count()
        asc.set_vector_mask(words[0], dtype=dtype, mode=asc.MaskMode.COUNTER)


def lanes_by_repeat(mask, repeats, period):
    if mask[0] == "counter":
        return [list(range(min(period, mask[1] - first))) for first in range(0, mask[1], period)]
    bits = (1 << mask[1]) - 1 if mask[0] == "count" else sum(w % 2**32 << 32 * i for i, w in enumerate(mask[1:]))
    return [[lane for lane in range(period) if bits >> lane & 1]] * repeats


def faults_of(mask, period):
    """A count above the lanes of a repeat is a warning."""
    return {"out-of-range"} if mask[0] == "count" and mask[1] > period else set()


def index(array, repeat, lane, strides):
    per_block = 32 // array.itemsize
    return (repeat * strides[1] + lane // per_block * strides[0]) * per_block + lane % per_block


def numbers(dtype, seed):
    return np.random.default_rng(seed).integers(-40, 40, SIZE).astype(dtype)


LANEWISE = {
    "sub": (np.int16, np.int16, lambda d, a, b: a - b),
    "mul_add_dst": (np.float16, np.float32, lambda d, a, b: np.float32(a) * np.float32(b) + d),
    "add_relu_cast": (np.float32, np.float16, lambda d, a, b: max(a + b, 0)),
}


@functools.cache
def lanewise_body(name):
    def body(d, a, b, *scalars):
        set_mask(max(d.dtype, a.dtype, key=asc.DataType.sizeof), *scalars[:5])
        getattr(asc, name)(d, a, b, 0, scalars[5], asc.BinaryRepeatParams(*scalars[6:]), is_set_mask=False)
        asc.set_mask_norm()

    return body


@pytest.mark.thorough
@pytest.mark.parametrize("name", LANEWISE)
@seeded(60)
@given(MASKS, st.integers(0, 6), st.tuples(STRIDES, STRIDES, STRIDES))
def test_lanes_of_equal_and_mixed_widths(name, mask, repeats, strides):
    source, target, function = LANEWISE[name]
    arrays = numbers(target, 0), numbers(source, 1), numbers(source, 2)
    scalars = *mask_scalars(mask), repeats, *(s[0] for s in strides), *(s[1] for s in strides)
    (d, a, b), run = in_ub(lanewise_body(name), *arrays, scalars=scalars, allocated=True)

    period = 256 // max(d.itemsize, a.itemsize)
    expected, faults, work = arrays[0].copy(), faults_of(mask, period), lanes_by_repeat(mask, repeats, period)
    if strides[0][0] == 0 and any(lane >= 32 // d.itemsize for lanes in work for lane in lanes):
        work, faults = [], {"out-of-range"}
    for repeat, lanes in enumerate(work):
        for lane in lanes:
            places = [index(array, repeat, lane, own) for array, own in zip(arrays, strides, strict=True)]
            if max(places) >= SIZE:
                faults.add("out-of-bounds")
            else:
                expected[places[0]] = function(expected[places[0]], a[places[1]], b[places[2]])
    assert_bits(d, expected)
    assert set(kinds(run)) == faults


def in_one_buffer(t, *scalars):
    set_mask(t.dtype, *scalars[:5])
    d, a, b = (t[8 * block :] for block in scalars[6:9])
    asc.sub(d, a, b, 0, scalars[5], asc.BinaryRepeatParams(*scalars[9:]), is_set_mask=False)
    asc.set_mask_norm()


@pytest.mark.thorough
@seeded(300)
@given(
    MASKS,
    st.integers(1, 4),
    st.tuples(*[st.sampled_from([0, 0, 1, 4, 8, 16, 40, 80])] * 3),
    st.tuples(st.sampled_from([1, 1, 2]), *[st.sampled_from([0, 1, 1, 2])] * 2),
    st.tuples(*[st.sampled_from([0, 1, 8, 8, 16])] * 3),
)
def test_operands_that_share_a_buffer_overlap_exactly_when_the_rules_say(mask, repeats, starts, blocks, steps):
    before = np.random.default_rng(0).integers(-99, 99, 2048).astype(np.int32)
    (after,), run = in_ub(in_one_buffer, before, scalars=(*mask_scalars(mask), repeats, *starts, *blocks, *steps))

    expected, written, forbidden = before.copy(), [], False
    for repeat, lanes in enumerate(lanes_by_repeat(mask, repeats, 64)):
        operands = zip(starts, blocks, steps, strict=True)
        d, a, b = ([8 * start + index(before, repeat, lane, strides) for lane in lanes] for start, *strides in operands)
        # The checks go by whole blocks, from the first live lane of each to the last.
        spans = [block_spans(lanes, places) for places in (d, a, b)]
        for number in (1, 2):
            accumulates = number == 2 and 0 in (steps[0], steps[2])
            forbidden |= not accumulates and any(meet(r, w) for r in spans[number].values() for w in written)
            forbidden |= any(meet(r, w) for j, r in spans[number].items() for k, w in spans[0].items() if j != k)
        expected[d] = expected[a] - expected[b]
        written += spans[0].values()
    assert kinds(run) == sorted([*faults_of(mask, 64), *["overlap"] * forbidden])
    assert_bits(after, before if forbidden else expected)


def block_spans(lanes, places):
    by_block = {}
    for lane, place in zip(lanes, places, strict=True):
        by_block.setdefault(lane // 8, []).append(place)
    return {block: (min(own), max(own)) for block, own in by_block.items()}


def meet(a, b):
    return a[0] <= b[1] and b[0] <= a[1]


@pytest.mark.parametrize(
    ("body", "legal"),
    [
        (lambda t, h: asc.abs(t, t, 256), True),
        (lambda t, h: asc.abs(t, t[64:], 256), True),
        (lambda t, h: asc.abs(t, t[8:], 8), True),
        (lambda t, h: asc.abs(t, t[8:], 9), False),
        (lambda t, h: asc.abs(t[64:], t, 65), False),
        (lambda t, h: asc.cast(h, t, asc.RoundMode.CAST_NONE, 256), True),
        (lambda t, h: asc.cast(h[256:], t, asc.RoundMode.CAST_NONE, 256), False),
        (lambda t, h: asc.cast(t, h, asc.RoundMode.CAST_NONE, 16), False),
        (lambda t, h: asc.cast(t, h, asc.RoundMode.CAST_NONE, 64, 1, asc.UnaryRepeatParams(1, 1, 8, 4)), False),
        (lambda t, h: asc.cast(t, h[256:], asc.RoundMode.CAST_NONE, 256), True),
        (lambda t, h: asc.cast(t, h[256:], asc.RoundMode.CAST_NONE, 64, 4, asc.UnaryRepeatParams(1, 1, 8, 4)), True),
        (lambda t, h: asc.axpy(t, h[256:], 1, 256), False),
        (lambda t, h: asc.whole_reduce_sum(t, t, 64, 4, 1, 1, 8), True),
        (lambda t, h: asc.whole_reduce_sum(t[64:], t, 64, 4, 1, 1, 8), False),
        (lambda t, h: asc.add(h, h[128:], h, 128, 2, asc.BinaryRepeatParams(1, 1, 1, 0, 8, 0)), True),
        (lambda t, h: asc.add(h, h, h[128:], 128, 2, asc.BinaryRepeatParams(1, 1, 1, 0, 0, 8)), False),
    ],
)
def test_which_overlaps_are_forbidden(body, legal):
    before = ramp(512)
    (after,), run = in_ub(lambda t: body(t, t.reinterpret_cast(asc.float16)), before, run=eagerly)
    assert kinds(run) == ([] if legal else ["overlap"])
    assert legal or (after == before).all()


def test_a_widening_cast_behind_its_source_is_right():
    def body(t):
        asc.cast(t, t.reinterpret_cast(asc.float16)[512:], asc.RoundMode.CAST_NONE, 512)

    before = np.concatenate([filled(512, np.float16), ramp(512, np.float16)]).view(np.float32)
    assert_bits(in_ub(body, before, run=both_ways)[0][0], ramp(512))


def copy_body(d, a, kind, *scalars):
    if kind == 2:
        asc.set_mask_count()
    low, high = (x.cast(asc.uint32).cast(asc.uint64) | y.cast(asc.uint64) << 32 for x, y in (scalars[:2], scalars[2:4]))
    if kind == 1:
        asc.copy(d, a, [low, high], scalars[4], asc.CopyRepeatParams(*scalars[5:]))
    else:
        asc.copy(d, a, scalars[0], scalars[4], asc.CopyRepeatParams(*scalars[5:]))
    asc.set_mask_norm()


@pytest.mark.thorough
@pytest.mark.parametrize(("dtype", "chip"), [(np.int16, A2), (np.uint8, NEWEST), (np.int64, NEWEST)])
@seeded(40)
@given(MASKS, st.integers(0, 3), st.integers(1, 2), STRIDES)
def test_copy_counts_the_elements_of_each_repeat_in_counter_mode(dtype, chip, mask, repeats, block, theirs):
    before, a, ours = filled(4096, dtype), ramp(2048, dtype), (block, 210 if mask[0] == "counter" else 16)
    scalars = *mask_scalars(mask), repeats, ours[0], theirs[0], ours[1], theirs[1]
    (d, _), run = in_ub(copy_body, before, a, scalars=scalars, chip=chip, allocated=True)
    work = [range(mask[1])] * repeats if mask[0] == "counter" else lanes_by_repeat(mask, repeats, 256 // d.itemsize)
    expected, escapes = before.copy(), False
    for repeat, lanes in enumerate(work):
        for lane in lanes:
            to, origin = index(d, repeat, lane, ours), index(a, repeat, lane, theirs)
            if to < d.size and origin < a.size:
                expected[to] = a[origin]
            escapes |= to >= d.size or origin >= a.size
    assert_bits(d, expected)
    assert kinds(run) == ["out-of-bounds"] * escapes + [*faults_of(mask, 256 // d.itemsize)]


def compare_then_select(bits, d, a, b, *scalars):
    set_mask(a.dtype, *scalars[:5])
    strides = asc.BinaryRepeatParams(1, scalars[6], 1, 8, scalars[7], 8)
    asc.compare(bits, a, b, asc.CMPMODE.LT, [0, 0], scalars[5], strides, is_set_mask=False)
    asc.set_cmp_mask(b)
    asc.select(d, bits, a, scalars[5], strides)


@pytest.mark.parametrize("chip", [A2, NEWEST])
@seeded(40)
@given(MASKS.filter(lambda mask: mask[0] != "counter"), st.integers(0, 3), STRIDES)
def test_the_950_masks_a_comparison_and_an_a2_does_not(chip, mask, repeats, strides):
    arrays = filled(32, np.uint8, 0xC3), *(numbers(np.float32, seed) for seed in range(3))
    scalars = *mask_scalars(mask), repeats, *strides
    (bits, d, a, b), run = in_ub(compare_then_select, *arrays, scalars=scalars, chip=chip)
    flags, expected = np.unpackbits(arrays[0], bitorder="little"), arrays[1].copy()
    for repeat, lanes in enumerate(lanes_by_repeat(mask, repeats, 64)):
        for lane in range(64 if lanes or chip == A2 else 0):
            here, value = 64 * repeat + lane, a[index(a, repeat, lane, strides)]
            flags[here] = value < b[here] and (chip == A2 or lane in lanes)
            if lane in lanes:
                expected[here] = value if flags[here] else b[0]
    assert_bits(bits, np.packbits(flags, bitorder="little"))
    assert_bits(d, expected)
    assert run.ok and set(kinds(run)) == faults_of(mask, 64)


def tree(values):
    while len(values) > 1:
        values = [a + b for a, b in zip(values[0::2], values[1::2], strict=True)]
    return values[0]


def reduce_all_ways(pairs, blocks, least, whole, records, a, kind, *scalars):
    def masked(call):
        set_mask(a.dtype, kind, *scalars[:4])
        call(*scalars[4:])

    masked(lambda n, step, *strides: asc.pair_reduce_sum(pairs, a, n, 0, step, *strides, is_set_mask=False))
    masked(lambda n, step, *strides: asc.block_reduce_sum(blocks, a, n, 0, step, *strides, is_set_mask=False))
    masked(lambda n, step, *strides: asc.block_reduce_min(least, a, n, 0, step, *strides, is_set_mask=False))
    masked(lambda n, step, *strides: asc.whole_reduce_sum(whole[1:], a, 0, n, step, *strides, is_set_mask=False))
    masked(lambda n, step, *strides: asc.whole_reduce_max(records, a, 0, n, step, *strides, is_set_mask=False))
    asc.set_mask_norm()


@pytest.mark.parametrize(("dtype", "chip"), [(np.float16, A2), (np.float32, NEWEST)])
@seeded(40)
@given(MASKS, st.integers(0, 4), st.integers(0, 2), STRIDES)
def test_reductions_within_repeats_add_as_a_tree(dtype, chip, mask, repeats, step, strides):
    a = np.random.default_rng(5).choice(np.random.default_rng(6).normal(0, 300, 90), 4096).astype(dtype)
    expected = [filled(SIZE, dtype) for _ in range(5)]
    got, run = in_ub(reduce_all_ways, *expected, a, scalars=(*mask_scalars(mask), repeats, step, *strides), chip=chip)
    pairs, blocks, least, whole, records = expected
    period, zero = 256 // a.itemsize, dtype(0)
    for repeat, lanes in enumerate(lanes_by_repeat(mask, repeats, period)):
        values = {lane: a[index(a, repeat, lane, strides)] for lane in lanes}
        padded = [values.get(lane, zero) for lane in range(period)]
        for output, width in ((pairs, 2), (blocks, period // 8), (least, period // 8)):
            for group in range(period // width if lanes else 0):
                live = [values[lane] for lane in lanes if lane // width == group]
                result = min(live, default=np.inf) if output is least else tree(padded[group * width :][:width])
                if live or chip == NEWEST:
                    output[repeat * step * (period // width) + group] = result
        if lanes:
            whole[1 + repeat * step] = tree(padded)
            winner = max(lanes, key=lambda lane: (values[lane], -lane))
            records[2 * repeat * step] = values[winner]
            records.view(f"u{a.itemsize}")[2 * repeat * step + 1] = winner
    for output, wanted in zip(got, expected, strict=False):
        assert_bits(output, wanted)
    assert run.ok and set(kinds(run)) == faults_of(mask, period)


@pytest.mark.parametrize(
    ("body", "kind", "words"),
    [
        (lambda d, a: asc.whole_reduce_sum(d, a, 64, 256, 1, 1, 8), "out-of-range", "256, but must be from 0 to 255"),
        (
            lambda d, a: asc.block_reduce_max(d, a, 1, 64, 65536, 1, 8),
            "out-of-range",
            "65536, but must be from 0 to 65535",
        ),
        (lambda d, a: asc.copy(d, a, 64, 1, asc.CopyRepeatParams(1, 1, 4096, 8)), "out-of-range", "4096, but must"),
        (
            lambda d, a: asc.block_reduce_max(d[4:], a, 1, 64, 1, 1, 8),
            "misaligned",
            "byte 16 of UB, which is not a multiple of 32",
        ),
        (lambda d, a: asc.reduce_sum(d, a[1:], a, 64), "misaligned", "must be a multiple of 32"),
    ],
)
def test_a_bad_field_gives_its_value_and_its_limit(body, kind, words):
    (d, a), run = in_ub(body, filled(512), ramp(512), run=eagerly)
    assert (only_finding(run).kind, run.ok) == (kind, False) and words in only_finding(run).message
    assert (d == -1).all() and (a == ramp(512)).all()


def test_a_reduction_gets_its_result_from_a_short_scratch():
    (d, _), run = in_ub(lambda d, a: asc.reduce_max(d, a, d[504:], 512), filled(512), ramp(512), run=eagerly)
    assert not run.ok and "has 32 bytes, but needs at least 64" in only_finding(run).message
    assert d[0] == 512 and (d[1:504] == -1).all()


def test_a_mask_that_overruns_adjacent_tensors_keeps_the_lanes_inside():
    def body(a, d):
        asc.add(d, a, a, 64, 1, asc.BinaryRepeatParams())

    (_, d), run = in_ub(body, ramp(32), filled(32), run=eagerly)
    assert {finding.kind for finding in run.findings()} == {"out-of-bounds"} and not run.ok
    np.testing.assert_array_equal(d, 2 * ramp(32))


@pytest.mark.parametrize("gathers", [False, True])
def test_an_overrun_of_a_tensor_that_was_placed_by_address_is_an_error_and_is_carried_out(gathers):
    @asc.jit
    def kernel(x, offsets, z):
        short, table, result = ub(asc.float32, 0, 8), ub(asc.uint32, 256, 16), ub(asc.float32, 512, 16)
        asc.data_copy(ub(asc.float32, 0, 16), gm(x), 16)
        asc.data_copy(table, gm(offsets), 16)
        asc.pipe_barrier(asc.PipeID.PIPE_ALL)
        if gathers:
            asc.gather(result, short, table, 0, 16)
        else:
            asc.adds(result, short, 0.0, 16)
        asc.pipe_barrier(asc.PipeID.PIPE_ALL)
        asc.data_copy(gm(z), result, 16)

    x = np.arange(16, dtype=np.float32)
    run = jascend.emulate(kernel, on_error="ignore")(x, np.arange(0, 64, 4, dtype=np.uint32), np.zeros_like(x))
    assert [(own.kind, own.severity) for own in run.findings()] == [("out-of-bounds", "error")]
    np.testing.assert_array_equal(run.outputs["z"], x)
