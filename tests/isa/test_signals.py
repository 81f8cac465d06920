"""Cores that signal through words of GM, and the 950's mutexes."""

import numpy as np
import pytest
from image import NEWEST
from support import both_ways, filled, gm, kinds, launch, ramp, ub

from jascend import asc

pytestmark = pytest.mark.usefixtures("quick_compiles")
Pipe = asc.PipeID


def double(z, source, target):
    tile = ub(z.dtype, 1024, 8)
    asc.data_copy(tile, gm(z)[8 * source :], 8)
    asc.pipe_barrier(Pipe.PIPE_ALL)
    asc.muls(tile, tile, 2.0, 8)
    asc.pipe_barrier(Pipe.PIPE_ALL)
    asc.data_copy(gm(z)[8 * target :], tile, 8)


@asc.jit
def handed_back(z, workspace, sets):
    """The first core waits for the second, so no order of whole cores gives the result."""
    scratch = ub(asc.int32, 0, 8)
    if asc.get_block_idx() == 0:
        asc.ib_wait(gm(workspace), scratch, 1, 0)
        double(z, 1, 2)
    else:
        double(z, 0, 1)
        if sets:
            asc.ib_set(gm(workspace), scratch, 1, 0)


def test_ib_wait_waits_for_its_set_and_clears_it():
    run = both_ways(handed_back, filled(24, value=1), np.zeros(16, np.int32), 1, cores=2, sanitize=True)
    assert not run.findings() and not np.any(run.outputs["workspace"])
    np.testing.assert_array_equal(run.outputs["z"], np.repeat([1, 2, 4], 8))


def test_a_poll_that_no_core_answers_is_a_deadlock():
    (finding,) = launch(handed_back, filled(24), np.zeros(16, np.int32), 0, cores=2).findings()
    assert (finding.kind, finding.core) == ("deadlock", 0) and "polls" in finding.message


def test_cores_take_turns_round_after_round():
    @asc.jit
    def chain(z, workspace):
        spaces = gm(workspace), ub(asc.int32, 0, 64)
        asc.init_determine_compute_workspace(*spaces)
        for _ in range(2):
            asc.wait_pre_block(*spaces)
            double(z, 0, 0)
            asc.notify_next_block(*spaces)

    run = both_ways(chain, ramp(8), np.zeros(24, np.int32), cores=3, sanitize=True)
    assert not run.findings()
    np.testing.assert_array_equal(run.outputs["z"], 64 * ramp(8))


@pytest.mark.parametrize("drains", [True, False])
def test_a_polled_word_announces_only_what_was_done_when_it_was_written(drains):
    @asc.jit
    def polling(z, word):
        if asc.get_block_idx() == 0:
            while asc.read_gm_by_pass_dcache(gm(word)) != 7:
                pass
            double(z, 1, 2)
        else:
            double(z, 0, 1)
            if drains:
                asc.pipe_barrier(Pipe.PIPE_ALL)
            asc.write_gm_by_pass_dcache(gm(word), 7)

    run = both_ways(polling, filled(24, value=1), np.zeros(8, np.int32), cores=2, sanitize=True)
    assert kinds(run) == ["core-race"] * (not drains)
    np.testing.assert_array_equal(run.outputs["z"], np.repeat([1, 2, 4], 8))


def test_a_poll_through_the_data_cache_is_stopped_and_named():
    @asc.jit
    def polling(word):
        if asc.get_block_idx():
            gm(word).set_value(0, 7)
        while gm(word).get_value(0) != 7:
            asc.data_cache_clean_and_invalid(asc.CacheLine.SINGLE_CACHE_LINE, gm(word))

    (finding,) = both_ways(polling, np.zeros(16, np.int32), cores=2, max_steps=50, ignore=["portability"]).findings()
    assert finding.kind == "budget" and "Poll with read_gm_by_pass_dcache" in finding.message


def test_scalar_atomics_of_several_cores_do_not_race_and_return_the_old_value():
    @asc.jit
    def counting(words, tickets):
        number = asc.get_block_idx() + 1
        asc.write_gm_by_pass_dcache(gm(tickets)[number - 1 :], asc.atomic_add(gm(words), 10))
        asc.atomic_max(gm(words)[1:], number)
        asc.atomic_min(gm(words)[2:], number)
        asc.atomic_exch(gm(words)[3:], 9)
        asc.atomic_cas(gm(words)[4:], 5, 6)
        asc.atomic_cas(gm(words)[5:], 4, 6)

    run = both_ways(
        counting, np.uint32([1, 2, 2, 5, 5, 5]), np.zeros(3, np.uint32), cores=3, chip=NEWEST, sanitize=True
    )
    assert not run.findings() and sorted(run.outputs["tickets"].tolist()) == [1, 11, 21]
    assert run.outputs["words"].tolist() == [31, 3, 1, 9, 6, 5]


@pytest.mark.parametrize(("other", "unlocks", "found"), [(0, 1, []), (1, 1, ["race"]), (0, 0, ["unpaired-flag"])])
def test_a_mutex_orders_the_pipes_that_lock_it(other, unlocks, found):
    @asc.jit
    def locked(x, z, other, unlocks):
        tile, ids = ub(x.dtype, 0, 8), (asc.alloc_mutex_id(), asc.alloc_mutex_id())
        asc.mutex_lock(ids[0], Pipe.PIPE_MTE2)
        asc.data_copy(tile, gm(x), 8)
        asc.mutex_unlock(ids[0], Pipe.PIPE_MTE2)
        asc.mutex_lock(second := ids[1] if other else ids[0], Pipe.PIPE_MTE3)
        asc.data_copy(gm(z), tile, 8)
        if unlocks:
            asc.mutex_unlock(second, Pipe.PIPE_MTE3)

    assert kinds(both_ways(locked, ramp(8), filled(8), other, unlocks, chip=NEWEST, sanitize=True)) == found


def test_the_system_counter_ticks_at_50_megahertz_of_the_cycle_model_even_if_untimed():
    @asc.jit
    def timed(z, trips):
        before = asc.get_system_cycle()
        for _ in range(trips):
            asc.duplicate(ub(asc.float32, 0, 8192), 1.0, 8192)
        asc.pipe_barrier(asc.PipeID.PIPE_ALL)
        gm(z).set_value(0, asc.get_system_cycle() - before)

    short, long = (launch(timed, np.zeros(1, np.int64), trips) for trips in (1, 200))
    ticks = long.outputs["z"][0] - short.outputs["z"][0]
    assert not long.findings() and ticks == pytest.approx(50 * (long.time_us - short.time_us), abs=2)
    assert launch(timed, np.zeros(1, np.int64), 200, timed=False).outputs["z"] == long.outputs["z"]
