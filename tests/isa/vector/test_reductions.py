"""Reductions over all repeats: the order of addition on each chip, extremes and their indices, and scratch."""

import functools
import operator

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from image import A2, NEWEST, assert_bits, in_ub, seeded
from support import both_ways, eagerly, filled, ramp

from jascend import asc

pytestmark = pytest.mark.usefixtures("quick_compiles")


def tree(values):
    values = np.pad(values, (0, (1 << (len(values) - 1).bit_length()) - len(values)))
    while len(values) > 1:
        values = values[0::2] + values[1::2]
    return values[0]


def in_repeats(values):
    period = 256 // values.itemsize
    return np.pad(values, (0, -len(values) % period)).reshape(-1, period)


def sums(d, a, scratch, count):
    asc.reduce_sum(d[1:], a, scratch, count)
    asc.reduce_sum(d[2:], a, scratch, 256 // a.dtype.sizeof(), count // 128 + 1, 8)


@pytest.mark.thorough
@pytest.mark.rounding
@pytest.mark.parametrize(("chip", "dtype"), [(A2, np.float16), (NEWEST, np.float16), (NEWEST, np.float32)])
@seeded(30)
@given(st.one_of(st.integers(1, 600), st.integers(1, 4000)))
def test_each_chip_adds_in_its_own_order(chip, dtype, count):
    a = np.random.default_rng(0).normal(0, 20, 4096).astype(dtype)
    (d, _, _), run = in_ub(sums, filled(4, dtype), a, filled(64, dtype), scalars=[count], chip=chip)
    rows = in_repeats(a[:count])
    if chip == A2:
        by_count = functools.reduce(operator.add, map(tree, rows))
    elif count * a.itemsize <= 1024:
        by_count = tree(functools.reduce(operator.add, rows))
    else:
        by_count = tree(np.array([tree(row) for row in rows]))
    by_repeats = tree(np.array([tree(row) for row in in_repeats(a)[: count // 128 + 1]]))
    assert_bits(d, np.array([-1, by_count, by_repeats, -1], dtype))
    assert run.findings() == []


def extremes(d, a, scratch, count):
    asc.reduce_max(d, a, scratch, count, cal_index=True)
    asc.reduce_min(d[2:], a, scratch, count, True)
    asc.reduce_min(d[5:], a, scratch, count)


@pytest.mark.parametrize(("chip", "dtype"), [(A2, np.float16), (NEWEST, np.uint32), (NEWEST, np.int64)])
@seeded(25)
@given(st.integers(1, 700), st.integers(0, 99))
def test_an_extreme_has_the_lowest_index_among_its_ties(chip, dtype, count, seed):
    rng = np.random.default_rng(seed)
    pool = (
        rng.normal(0, 99, 200).astype(dtype)
        if dtype == np.float16
        else rng.integers(0, 256, 1600, np.uint8).view(dtype)
    )
    a = rng.choice(pool, 700)
    (d, _, _), run = in_ub(extremes, filled(7, dtype), a, filled(64, dtype), scalars=[count], chip=chip)
    assert d[[0, 2, 5]].tolist() == [a[:count].max(), a[:count].min(), a[:count].min()]
    assert d.view(f"u{d.itemsize}")[[1, 3]].tolist() == [a[:count].argmax(), a[:count].argmin()]
    assert (d[[4, 6]] == filled(2, dtype)).all() and run.findings() == []


def test_nan_wins_and_zeros_have_an_order():
    def body(d, a, scratch):
        asc.block_reduce_max(d, a, 1, 16, 1, 1, 8)
        asc.block_reduce_min(d[8:], a, 1, 16, 1, 1, 8)
        asc.reduce_min(d[16:], a, scratch, 16, cal_index=True)

    (d, _, scratch), _ = in_ub(
        body, filled(18), np.float32([-0.0, 0.0] * 4 + [1, -np.inf, np.nan] + [2] * 5), filled(32), run=both_ways
    )
    assert_bits(d[[0, 1, 8, 9, 16]], np.float32([0.0, np.nan, -0.0, np.nan, np.nan]))
    assert d.view(np.uint32)[17] == 10
    assert np.isnan(scratch[:16]).all() and (scratch[16:] == -1).all()


def test_scratch_may_be_the_source_and_the_destination():
    (a,), run = in_ub(lambda a: asc.reduce_sum(a, a, a, 64, 4, 8), ramp(256), run=eagerly)
    assert a[0] == 256 * 257 / 2 and np.isnan(a[1:8]).all() and run.findings() == []


def test_integer_sums_widen_and_wrap_on_the_950():
    def body(wide, total, shorts, longs):
        asc.whole_reduce_sum(wide, shorts, 128, 1, 1, 1, 8)
        asc.reduce_sum(total, longs, total[4:], 40)

    arrays = (
        filled(1, np.int32),
        filled(8, np.int64),
        filled(128, np.int16, -30000),
        filled(40, np.int64, 2**62 + 2**31),
    )
    (wide, total, *_), _ = in_ub(body, *arrays, chip=NEWEST)
    assert (wide[0], total[0]) == (-30000 * 128, 40 * 2**31)


def test_the_result_registers():
    def body(d, a):
        asc.reduce_sum(d, a, d[8:], 100)
        d.set_value(1, asc.get_acc_val(a.dtype))
        asc.whole_reduce_max(d[4:], a, 64, 2, 1, 1, 8)
        value, index = asc.get_reduce_repeat_max_min_spr(a.dtype)
        d.set_value(2, value)
        d.set_value(3, index)

    a = np.roll(ramp(128), 71)
    assert in_ub(body, filled(16), a, run=both_ways)[0][0][:4].tolist() == [a[:100].sum(), a[:100].sum(), 128, 70]
