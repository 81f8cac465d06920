"""Sorts and merges, against Python's stable sort and a merge that takes one record at a time."""

import functools

import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from rearrange_rig import (
    A2,
    EDGE,
    INFERENCE,
    NEWEST,
    PART,
    TRAINING,
    Image,
    assert_dropped,
    part,
    results,
    seeded,
    seeds,
)
from support import both_ways, gm, launch, ub

import jascend
from jascend import asc

pytestmark = [pytest.mark.thorough, pytest.mark.usefixtures("quick_compiles")]


def scores(rng, dtype, count):
    """With many ties, both zeros, subnormals and infinities."""
    tiny = np.finfo(dtype).smallest_subnormal
    pool = np.array([0.0, -0.0, tiny, -tiny, 2 * tiny, np.inf, -np.inf, *rng.normal(0, 99, 40)], dtype)
    return rng.choice(pool, count)


def records(image, dtype, number, chip):
    """A part of the image as rows of bits, and a view of their scores."""
    is_proposal = chip in (INFERENCE, TRAINING)
    length = 8 if is_proposal else 8 // np.dtype(dtype).itemsize
    return image.bits(dtype, number).reshape(-1, length), image.part(dtype, number)[4 * is_proposal :: length]


def descending(values, first, count):
    return sorted(range(first, first + count), key=lambda place: -float(values[place]))


@functools.cache
def sorting(name, dtype):
    def body(repeats):
        operands = part(dtype, 0), part(dtype, 1), part("uint32", 2)
        if name == "sort32":
            return asc.sort32(*operands, repeats)
        return asc.sort(*operands, part(dtype, 3), repeats, is_full_sort=name == "full")

    return body


@pytest.mark.parametrize(
    ("name", "dtype", "eager"), [("sort32", "float16", False), ("sort", "float32", True), ("full", "float32", False)]
)
@seeded
@given(seed=seeds, repeats=st.integers(0, 32))
@example(seed=0, repeats=17)
@example(seed=0, repeats=1)
def test_scores_and_tags_become_records_in_stable_order(name, dtype, eager, seed, repeats):
    image, count = Image(seed), 32 * repeats
    values, tags = image.part(dtype, 1), image.part("uint32", 2)
    values[:count] = scores(image.rng, dtype, count)
    run, group = image.run(sorting(name, dtype), repeats, eager=eager), max(count, 1) if name == "full" else 32
    order = [place for first in range(0, count, group) for place in descending(values, first, group)]
    image.part("uint8", 0)[: 8 * count] = 255
    records(image, dtype, 0, A2)[0][:count, 0] = image.bits(dtype, 1)[order]
    image.part("uint32", 0)[1 : 2 * count : 2] = tags[order]
    if name == "full":
        image.part("uint8", 3)[: 8 * count] = 255
    image.check(run)


def test_the_longest_sort_may_use_its_source_as_scratch_and_places_nans_by_their_sign():
    @asc.jit
    def kernel(x, z):
        dst, values = ub(asc.float32, 0, 2 * count), ub(asc.float32, 8 * count, 2 * count)
        index = ub(asc.int32, 16 * count, count)
        asc.data_copy(values, gm(x), count)
        asc.create_vec_index(index, 0, count)
        asc.sort(dst, values, index.reinterpret_cast(asc.uint32), values, 255, True)
        asc.data_copy(gm(z), dst.reinterpret_cast(asc.int32), 2 * count)

    count = 255 * 32
    x = scores(np.random.default_rng(0), "float32", count)
    x[:2] = -np.nan, np.nan
    run = both_ways(kernel, x, np.zeros((count, 2), np.int32))
    assert run.ok and np.asarray(run.outputs["z"])[:, 1].tolist() == [1, *descending(x, 2, count - 2), 0]


@pytest.mark.parametrize(("name", "dtype"), [("full", "float16"), ("sort", "float32")])
def test_the_inference_chip_sorts_proposals_with_the_index_in_their_label(name, dtype):
    image, count = Image(), 16 * 13
    proposals, values = records(image, dtype, 1, INFERENCE)
    values[:count] = scores(image.rng, dtype, count)
    run = image.run(sorting(name, dtype), 13, chip=INFERENCE, eager=True)
    proposals[:count, [1, 5] if dtype == "float16" else [5]] = image.bits(dtype, 2).reshape(PART // 4, -1)[:count]
    group = count if name == "full" else 16
    order = [place for first in range(0, count, group) for place in descending(values, first, group)]
    records(image, dtype, 0, INFERENCE)[0][:count] = proposals[order]
    if name == "full":
        image.part("uint8", 3)[: 16 * count] = 255
    image.check(run)


def with_proposals(repeats, field):
    asc.proposal_concat(part("float16", 0), part("float16", 1), repeats, field)
    asc.rp_sort16(part("float16", 2), part("float16", 0), repeats)
    asc.proposal_extract(part("float16", 3), part("float16", 2), repeats, 5 - field)


@seeded
@given(seeds, st.integers(0, 32), st.integers(0, 5))
def test_proposals_are_filled_sorted_and_taken_apart(seed, repeats, field):
    image, count = Image(seed), 16 * repeats
    proposals, values = records(image, "float16", 0, TRAINING)
    values[:count], image.part("float16", 1)[:count] = scores(image.rng, "float16", (2, count))
    run = image.run(with_proposals, repeats, field, chip=TRAINING)
    proposals[:count, field] = image.part("u2", 1)[:count]
    in_order = proposals[[place for first in range(0, count, 16) for place in descending(values, first, 16)]]
    records(image, "float16", 2, TRAINING)[0][:count], image.part("u2", 3)[:count] = in_order, in_order[:, 5 - field]
    image.check(run)


def sorting_onto_itself(shift):
    asc.rp_sort16(part("float16", 0)[shift:], part("float16", 0), 2)


def test_proposals_are_sorted_in_place_but_not_onto_a_part_of_themselves():
    image = Image(0)
    proposals, values = records(image, "float16", 0, TRAINING)
    values[:32] = scores(image.rng, "float16", 32)
    assert [own.kind for own in image.run(sorting_onto_itself, 16, chip=TRAINING).findings()] == ["overlap"]
    run = image.run(sorting_onto_itself, 0, chip=TRAINING)
    proposals[:32] = proposals[[place for first in (0, 16) for place in descending(values, first, 16)]]
    image.check(run)


@functools.cache
def merging(form, dtype, suspends=None):
    def body(step, valid_bit, repeats, is_suspended, *lengths):
        spacing = asc.get_sort_offset(step, dtype=asc.DataType(dtype))
        lists = asc.MrgSortSrcList(asc.DataType(dtype), *(part(dtype, 1)[number * spacing :] for number in range(4)))
        if form == "counts":
            asc.mrg_sort(part(dtype, 0), lists, list(lengths), [0] * 4, valid_bit, repeats, suspends)
        else:
            getattr(asc, form)(part(dtype, 0), lists, asc.MrgSort4Info(lengths, is_suspended != 0, valid_bit, repeats))
        counts = [asc.number(0, asc.uint16)] * 4
        if is_suspended:
            counts = list(asc.get_mrg_sort_result())
        return counts

    return body


def merge(values, starts, lengths, suspends):
    taken, order = [0] * len(lengths), []
    while (open_ := [n for n, length in enumerate(lengths) if taken[n] < length]) and not (
        suspends and len(open_) < len(lengths)
    ):
        best = max(open_, key=lambda n: float(values[starts[n] + taken[n]]))
        order.append(starts[best] + taken[best])
        taken[best] += 1
    return order, taken


@pytest.mark.parametrize(
    ("form", "dtype", "chip", "eager"),
    [
        ("mrg_sort", "float32", A2, False),
        ("counts", "float16", NEWEST, True),
        ("mrg_sort4", "float16", INFERENCE, True),
    ],
)
@seeded
@given(
    seed=seeds,
    lists=st.integers(2, 4),
    suspends=st.booleans(),
    in_order=st.booleans(),
    lengths=st.lists(st.integers(0, 100), min_size=4, max_size=4),
)
@example(seed=1, lists=4, suspends=True, in_order=True, lengths=[90, 64, 99, 80])
def test_a_merge_takes_the_greatest_head_each_time(form, dtype, chip, eager, seed, lists, suspends, in_order, lengths):
    image, starts = Image(seed), range(0, 404, 101)
    source, values = records(image, dtype, 1, chip)
    for start, length in zip(starts, lengths, strict=True):
        drawn = scores(image.rng, dtype, length)
        values[start : start + length] = np.sort(drawn)[::-1] if in_order else drawn
    body = merging(form, dtype, suspends if form == "counts" else None)
    run = image.run(body, 101, 2**lists - 1, 1, suspends, *lengths, chip=chip, eager=eager)
    order, taken = merge(values, starts, lengths[:lists], suspends)
    records(image, dtype, 0, chip)[0][: len(order)] = source[order]
    image.check(run)
    assert results(run) == ([*taken, 0, 0][:4] if suspends else [0] * 4)


@seeded
@given(seeds, st.integers(0, 6), st.integers(1, 40))
def test_each_repeat_merges_the_next_four_lists(seed, repeats, length):
    image, count = Image(seed), 4 * length * repeats
    source, values = records(image, "float32", 1, A2)
    values[:count] = np.sort(scores(image.rng, "float32", (4 * repeats, length)))[:, ::-1].ravel()
    run = image.run(merging("mrg_sort", "float32", None), length, 15, repeats, False, *[length] * 4)
    order = [place for first in range(0, count, 4 * length) for place in descending(values, first, 4 * length)]
    records(image, "float32", 0, A2)[0][:count] = source[order]
    image.check(run)


@pytest.mark.parametrize(("chip", "expected"), [(A2, [200, 400, 20, 40]), (INFERENCE, [800, 800, 80, 80])])
def test_lengths_and_offsets_count_elements(chip, expected):
    def body():
        queries = (asc.get_sort_len, 100), (asc.get_sort_offset, 10)
        return [query(count, **options) for query, count in queries for options in ({}, {"dtype": asc.float16})]

    assert results(Image().run(body, chip=chip, eager=True)) == expected


def floats(*numbers):
    return [part("float32", number) for number in numbers]


def merge_two(dst, src2, valid_bit=3):
    asc.mrg_sort(
        dst, asc.MrgSortSrcList(asc.float32, part("float32", 1), src2), asc.MrgSort4Info([4] * 4, False, valid_bit)
    )


def merge_four(*numbers):
    return lambda: merging("mrg_sort", "float32")(*numbers)


@pytest.mark.parametrize(
    ("body", "kind", "text"),
    [
        (lambda: sorting("sort32", "float32")(256), "out-of-range", "repeat_time is 256, but must be from 0 to 255"),
        (lambda: sorting("sort32", "float32")(33), "out-of-bounds", "dst covers bytes 0 to 8448"),
        (lambda: asc.sort32(*floats(0, 0), part("uint32", 2), 1), "overlap", "overlaps src0"),
        (lambda: asc.sort(*floats(0, 1), part("uint32", 2), part("float32", 3, 127), 2, True), "out-of-bounds", "512"),
        (lambda: asc.sort(*floats(0, 1), part("uint32", 2), part("float32", 0), 2, True), "overlap", "overlaps tmp"),
        (merge_four(4, 5, 1, 0, 4, 4, 4, 4), "out-of-range", "valid_bit is 5, but must be 3 or 7 or 15"),
        (merge_four(4, 15, 1, 0, 4, 4, 4096, 4), "out-of-range", "element_lengths[2] is 4096"),
        (merge_four(5, 15, 2, 0, 4, 4, 4, 4), "out-of-range", "repeat_times is 2, but must be 1 unless"),
        (merge_four(4, 7, 2, 0, 4, 4, 4, 4), "out-of-range", "repeat_times is 2, but must be 1 unless"),
        (lambda: merge_two(*floats(0, 2), 7), "out-of-range", "valid_bit is 7, but must be 3 with 2 lists"),
        (lambda: merge_two(*floats(0, 0)), "overlap", "overlaps src2"),
        (lambda: merge_two(part("float32", 0), part("float32", 2)[1:]), "misaligned", "not a multiple of 8"),
        (lambda: merge_two(part("float32", 0)[2:], part("float32", 2)), "misaligned", "must be a multiple of 32"),
        (lambda: asc.get_mrg_sort_result(), "uninitialized", "only after a merge that is suspended"),
    ],
)
def test_a_bad_call_is_dropped_with_its_figures(body, kind, text):
    assert_dropped(body, kind, text)


def test_a_merge_writes_nothing_past_its_destination():
    image = Image()
    run = image.run(lambda: merge_two(asc.static_array("UB", asc.float32, 8), part("float32", 2)), eager=True)
    after = np.asarray(run.outputs["image"]).view(np.uint8)
    assert "dst covers bytes 32 to 36" in run.findings()[0].message
    assert (after[32:] == image.bytes[32:]).all() and (after[:32] != image.bytes[:32]).any()


@pytest.mark.parametrize(
    ("body", "chip", "text"),
    [
        (lambda: sorting("sort32", "float16")(1), INFERENCE, "has no sort32"),
        (lambda: sorting("sort", "float16")(1), EDGE, "has no sort"),
        (lambda: sorting("sort", "float32")(1), "KirinX90", "does not take float32"),
        (lambda: with_proposals(1, 0), NEWEST, "has no proposal_concat"),
        (lambda: merge_two(*floats(0, 2)), INFERENCE, "this form is for"),
        (lambda: merge_two(part("float32", 0), part("float16", 2)), A2, "Give both one dtype"),
        (merge_four(4, 15, 1, 0, 4, 4, 4), A2, "must be a list of four integers"),
    ],
)
def test_what_a_chip_lacks_is_refused(body, chip, text):
    with pytest.raises(jascend.ContractError, match=text):
        Image().run(body, chip=chip)


@asc.jit
def sorting_bare_scores(x, z):
    x_gm, z_gm = asc.GlobalTensor(), asc.GlobalTensor()
    x_gm.set_global_buffer(x)
    z_gm.set_global_buffer(z)
    plain, runs, merged = (asc.LocalTensor(x.dtype, asc.TPosition.VECCALC, 1024 * place, 256) for place in range(3))
    asc.data_copy(plain, x_gm, 32)
    asc.pipe_barrier(asc.PipeID.PIPE_ALL)
    asc.proposal_concat(runs, plain, 2, 4)
    asc.rp_sort16(runs, runs, 2)
    lists = asc.MrgSortSrcList(x.dtype, runs, runs[128:], runs, runs)
    asc.mrg_sort4(merged, lists, asc.MrgSort4Info([16, 16, 0, 0], False, 3, 1))
    asc.proposal_extract(plain, merged, 2, 4)
    asc.pipe_barrier(asc.PipeID.PIPE_ALL)
    asc.data_copy(z_gm, plain, 32)


@pytest.mark.parametrize("dtype", [np.float16, np.float32])
def test_only_the_scores_of_proposals_need_be_defined(dtype):
    x = np.random.default_rng(0).permutation(32).astype(dtype)
    run = launch(sorting_bare_scores, x, np.zeros_like(x), chip=INFERENCE, sanitize=True)
    assert not run.findings() and run.outputs["z"].tolist() == list(range(31, -1, -1))
