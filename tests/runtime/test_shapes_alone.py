"""Runs on shapes alone, and the 64 bits of offsets into GM."""

import tracemalloc

import jax
import numpy as np
import pytest
from support import FULL, both_ways, filled, gm, kinds, launch, line_of, sync, ub

import jascend
from jascend import asc
from jascend.machine import paged_array
from jascend.machine.paged_array import PagedArray

pytestmark = pytest.mark.usefixtures("quick_compiles")
TERABYTE = jax.ShapeDtypeStruct((2**38,), np.float32)
SHAPES = FULL | {"outputs": ()}


def shape(size, dtype=np.float32):
    return jax.ShapeDtypeStruct((size,), dtype)


def on_host(kernel, *args, **options):
    """The program and the source, without `launch`, which may compile."""
    runs = [launch(kernel, *args, tier="host", eager=eager, **SHAPES | options) for eager in (False, True)]
    assert runs[0].findings() == runs[1].findings() and runs[0].cycles == runs[1].cycles
    return runs[0]


@asc.jit
def copy_rows(x, z, first, pitch, per_core, rows):
    for row in range(rows):
        start = first + pitch * row + per_core * asc.get_block_idx()
        asc.data_copy(ub(x.dtype, 0, 64), gm(x)[start:], 64)  # read
        sync(asc.HardEvent.MTE2_MTE3)
        asc.data_copy(gm(z)[start:], ub(x.dtype, 0, 64), 64)  # write
        sync(asc.HardEvent.MTE3_MTE2)


def test_a_shape_gives_the_findings_and_the_cycles_of_an_array():
    for numbers in (0, 64, 256, 4), (0, 64, 32, 4), (400, 64, 256, 4):
        run = both_ways(copy_rows, shape(512), shape(512), *numbers, cores=2, **SHAPES)
        real = launch(copy_rows, filled(512), filled(512), *numbers, cores=2, **SHAPES)
        assert (
            run.findings() == real.findings()
            and run.cycles == real.cycles
            and bool(run.ok) == (numbers[:3:2] == (0, 256))
        )


def test_a_terabyte_takes_megabytes():
    tracemalloc.start()
    run = on_host(copy_rows, TERABYTE, TERABYTE, *np.int64([0, 2**33, 2**20]), 32, cores=2)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert kinds(run) == [] and run.cycles > 0 and peak < 2**26


def test_cores_race_only_where_they_meet_and_the_message_has_the_true_address():
    first = 2**37 + 8
    assert kinds(on_host(copy_rows, TERABYTE, TERABYTE, *np.int64([first, 0, 2**30]), 1, cores=2)) == []
    (race,) = on_host(copy_rows, TERABYTE, TERABYTE, *np.int64([first, 0, 56]), 1, cores=2).findings()
    assert race.kind == "core-race" and f"bytes {4 * (first + 56)} to {4 * (first + 120)} of argument z" in race.message


def test_the_end_of_a_vast_argument_is_checked_to_the_byte():
    assert kinds(on_host(copy_rows, TERABYTE, TERABYTE, *np.int64([2**38 - 128, 64, 0]), 2)) == []
    read, write = on_host(copy_rows, TERABYTE, TERABYTE, *np.int64([2**38 - 127, 64, 0]), 2).findings()
    assert (read.severity, write.severity) == ("warning", "error")
    assert (
        f"bytes {2**40 - 252} to {2**40 + 4} of argument z, but its tensor has only bytes 0 to {2**40}" in write.message
    )


@pytest.mark.parametrize("tier", ["host", "compiled"])
def test_a_wild_offset_into_a_small_array_is_quoted_as_it_is(tier):
    for first in 2**28, 2**31 + 5, -(2**40):
        run = launch(copy_rows, filled(64), filled(64), np.int64(first), 0, 0, 1, tier=tier)
        assert all(f"bytes {4 * first} to {4 * first + 256} of" in finding.message for finding in run.findings())
        assert [finding.line for finding in run.findings()] == [line_of(own, copy_rows)[1] for own in ("read", "write")]


@pytest.mark.parametrize("tier", ["host", "compiled"])
def test_a_view_can_go_far_out_and_come_back(tier):
    def kernel(z, far):
        gm(z)[far + 3 :].set_value(-far, 7)

    assert launch(kernel, filled(8), np.int64(2**35), tier=tier).outputs["z"].tolist() == [
        -1,
        -1,
        -1,
        7,
        -1,
        -1,
        -1,
        -1,
    ]


def test_parts_scalars_and_undefined_data_work_far_into_an_argument():
    @asc.jit
    def kernel(z, first):
        part = gm(z + first, 16)
        assert part.get_size() == 16
        asc.data_copy(part, ub(z.dtype, 0, 8), 8)
        sync(asc.HardEvent.MTE3_S)
        part.set_value(16, part.get_value(12))

    findings = on_host(kernel, TERABYTE, np.int64(2**37), ignore=["portability"]).findings()
    assert [finding.kind for finding in findings] == ["uninitialized", "out-of-bounds"]
    assert f"the 8 elements from {2**37} to {2**37 + 7}" in findings[0].message
    assert f"its tensor has only bytes {2**39} to {2**39 + 64}" in findings[1].message


def branches(x, other):
    asc.data_copy(ub(x.dtype), gm(x), 8)
    if ub(x.dtype).get_value(0) > 0:  # heeds
        gm(other).set_value(0, 1)


def indexes(x, other):
    gm(other).set_value(gm(x).get_value(0), 1)  # heeds


def gathers(x, other):
    asc.data_copy(ub(x.dtype), gm(x), 8)
    asc.gather(ub(x.dtype, 64), ub(x.dtype, 128), ub(asc.uint32), 0, 8)  # heeds


@pytest.mark.parametrize("kernel", [branches, indexes, gathers])
def test_a_branch_or_an_address_that_needs_the_data_is_refused(kernel):
    with pytest.raises(jascend.ContractError, match="the data of x, which is given only as a shape") as refusal:
        launch(kernel, shape(8, np.int32), filled(8), outputs=())
    assert f":{line_of('heeds', asc.jit(kernel))[1]}:" in str(refusal.value)


def test_the_data_may_be_computed_with_while_a_real_array_steers():
    @asc.jit
    def kernel(x, tiling, z):
        values, offsets = ub(x.dtype, 0, 64), ub(asc.int32, 512, 64)
        asc.data_copy(values, gm(x), count := gm(tiling).get_value(0))
        asc.duplicate(offsets, 4, 64)
        sync(asc.HardEvent.MTE2_V)
        asc.gather(ub(x.dtype, 1024), values, offsets.reinterpret_cast(asc.uint32), 0, count)
        asc.reduce_max(values, ub(x.dtype, 1024), ub(x.dtype, 2048), count)
        gm(z).set_value(count, values.get_value(0) * gm(x).get_value(1))

    for count, found in (32, []), (64, ["out-of-bounds"]):
        assert kinds(both_ways(kernel, shape(64), np.int32([count]), shape(64), **SHAPES)) == found


def test_what_cannot_be_done_is_refused_by_name():
    def strided(z):
        asc.data_copy_pad(gm(z), ub(z.dtype), asc.DataCopyExtParams(3, 32, 0, 2**30))

    numbers = 0, 0, 0, 1
    with pytest.raises(jascend.ContractError, match=r"The output x needs the data of x.*outputs=\(\)"):
        launch(copy_rows, shape(64), filled(64), *numbers)
    with pytest.raises(jascend.ContractError, match="only the host tier takes more than 1,073,741,760"):
        launch(copy_rows, TERABYTE, TERABYTE, *numbers, outputs=(), tier="compiled")
    with pytest.raises(jascend.ContractError, match="spans more than 1 GiB of argument z is not emulated"):
        launch(strided, TERABYTE, outputs=(), tier="host")
    with pytest.raises(jascend.ContractError, match="the limit is 281,474,976,710,656"):
        launch(strided, shape(2**60), outputs=())


def test_a_sweep_takes_vast_shapes():
    function = jascend.emulate(copy_rows, outputs=())
    table = jascend.sweep(lambda rows: function(TERABYTE, TERABYTE, *np.int64([0, 2**36, 0]), rows), {"rows": [4, 5]})
    assert table["finding"].tolist() == ["", "out-of-bounds"]


def test_a_paged_array_holds_what_a_plain_one_does(monkeypatch):
    monkeypatch.setattr(paged_array, "_MOST_OPEN", 2)
    rng, size = np.random.default_rng(0), 100_000
    paged, plain = PagedArray(size, np.int32), np.zeros(size, np.int32)
    for step in range(60):
        key = slice(*np.sort(rng.integers(0, size, 2))) if step % 2 else rng.integers(0, size, 50)
        paged[key] = plain[key] = step if step % 3 else rng.integers(0, 9, plain[key].size)
        probe = rng.integers(0, size, 99)
        np.testing.assert_array_equal(paged[probe], plain[probe])
    np.testing.assert_array_equal(paged[:], plain)


def test_an_unchecked_vast_run_that_is_cut_short_has_seen_its_last_core():
    @asc.jit
    def kernel(x, share):
        for index in range(share):
            gm(x).set_value(asc.get_block_idx() * share + index, 0)

    x = jax.ShapeDtypeStruct((3 * 2**30,), np.int8)
    run = launch(kernel, x, 2**30, cores=3, outputs=(), timed=False, max_steps=100)
    assert kinds(run) == ["budget", "out-of-bounds"]
