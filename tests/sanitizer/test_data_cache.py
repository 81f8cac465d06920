"""The scalar unit's cache of GM: stale reads, stores that others miss, and write-backs that undo a copy."""

import jax
import numpy as np
import pytest
from support import both_ways, eagerly, filled, gm, kinds, line_of, ramp, sync, ub

import jascend
from jascend import asc, isa

pytestmark = pytest.mark.usefixtures("quick_compiles")
ONE_LINE, ENTIRE = asc.CacheLine
GET, SET, COPY_OUT, COPY_IN, CLEAN_LINE, CLEAN_ALL = range(6)


@asc.jit
def follow_script(script, z, steps):
    """One core acts in each step, and a barrier follows, so nothing races."""
    asc.duplicate(ub(z.dtype), 1, 8)
    for step in range(steps):
        core, action, index = (gm(script).get_value(3 * step + field) for field in (0, 1, 2))
        asc.sync_all()
        if core == asc.get_block_idx():
            if action == GET:
                gm(z).get_value(index)
            if action == SET:
                gm(z).set_value(index, step)
            if action == COPY_OUT:
                asc.data_copy(gm(z)[index & -8 :], ub(z.dtype), 8)
            if action == COPY_IN:
                asc.data_copy(ub(z.dtype, 32), gm(z)[index & -8 :], 8)
            if action == CLEAN_LINE:
                asc.data_cache_clean_and_invalid(ONE_LINE, gm(z)[index:])
            if action == CLEAN_ALL:
                asc.data_cache_clean_and_invalid(ENTIRE, gm(z))


def first_fault(script):
    """Runs real write-back caches on version numbers, until a read is old or a dirty line holds an old element."""
    newest, memory, caches, dirty = np.zeros(32, int), np.zeros(32, int), [{}, {}], set()
    for version, (core, action, index) in enumerate(script, 1):
        cache, line, block = caches[core], index // 16, slice(index & -8, (index & -8) + 8)
        if action in (GET, SET):
            held = cache.setdefault(line, memory[16 * line :][:16].copy())
        if action == SET:
            held[index % 16] = newest[index] = version
            dirty.add((core, line))
        if action == COPY_OUT:
            memory[block] = newest[block] = version
        for own in {CLEAN_LINE: cache.keys() & {line}, CLEAN_ALL: list(cache)}.get(action, ()):
            held = cache.pop(own)
            if (core, own) in dirty:
                dirty.remove((core, own))
                memory[16 * own :][:16] = held
        is_old = action == GET and held[index % 16] != newest[index]
        is_old |= action == COPY_IN and (memory[block] != newest[block]).any()
        if is_old or any((caches[c][own] != newest[16 * own :][:16]).any() for c, own in dirty):
            return version
    return None


@pytest.mark.thorough
def test_the_first_finding_is_where_real_caches_first_go_wrong():
    rng, count, length = np.random.default_rng(0), 300, 10
    columns = range(2), [GET, GET, SET, SET, COPY_OUT, COPY_IN, CLEAN_LINE, CLEAN_LINE, CLEAN_ALL], [0, 1, 8, 16, 31]
    scripts = np.stack([rng.choice(column, (count, length)) for column in columns], -1).astype(np.int32)
    faults = [first_fault(script) for script in scripts]
    assert count // 10 < faults.count(None) < count // 2
    f = jascend.emulate(follow_script, cores=2, timed=False, on_error="ignore", outputs=())
    run = jax.jit(jax.vmap(lambda script, steps: f(script, np.zeros(32, np.int32), steps)))
    assert not run(scripts, np.int32([(fault or length + 1) - 1 for fault in faults])).findings()
    at_fault = run(scripts, np.int32([fault or length for fault in faults]))
    assert at_fault.ok.tolist() == [fault is None for fault in faults]
    assert kinds(at_fault) == ["stale-cache"]


def test_a_stale_read_names_the_write_that_it_misses():
    @asc.jit
    def kernel(z):
        gm(z).get_value(15)
        asc.duplicate(ub(z.dtype), 1, 8)
        asc.pipe_barrier(asc.PipeID.PIPE_ALL)
        asc.data_copy(gm(z), ub(z.dtype), 8)  # copy
        asc.pipe_barrier(asc.PipeID.PIPE_ALL)
        asc.data_cache_clean_and_invalid(ONE_LINE, gm(z)[16:])
        asc.data_cache_clean_and_invalid(ONE_LINE, asc.DcciDst.CACHELINE_UB, gm(z))
        gm(z).get_value(8)
        gm(z).get_value(7)  # read

    (finding,) = both_ways(kernel, ramp(32), sanitize=True).findings()
    assert (finding.kind, finding.severity) == ("stale-cache", "error")
    assert (finding.line, finding.other_line) == (line_of("read", kernel)[1], line_of("copy", kernel)[1])


@pytest.mark.parametrize(("index", "expected"), [(0, []), (8, ["stale-cache"])])
def test_a_line_that_is_filled_while_another_core_writes_it_is_stale_in_those_bytes_only(index, expected):
    @asc.jit
    def kernel(z, reader, index):
        if asc.get_block_idx() == reader:
            gm(z).get_value(0)
        else:
            asc.duplicate(ub(z.dtype), 1, 8)
            sync(asc.HardEvent.V_MTE3)
            asc.data_copy(gm(z)[8:], ub(z.dtype), 8)
        asc.sync_all()
        gm(z).get_value(index)

    assert [kinds(eagerly(kernel, ramp(16), core, index, cores=2, sanitize=True)) for core in (0, 1)] == [expected] * 2


@pytest.mark.parametrize("storer", [0, 1])
def test_a_store_races_with_another_cores_copy_into_its_line(storer):
    @asc.jit
    def kernel(z, storer, index):
        if asc.get_block_idx() == storer:
            gm(z).set_value(index, 0)
        else:
            asc.duplicate(ub(z.dtype), 1, 8)
            sync(asc.HardEvent.V_MTE3)
            asc.data_copy(gm(z), ub(z.dtype), 8)

    assert [kinds(eagerly(kernel, ramp(32), storer, i, cores=2, sanitize=True)) for i in (15, 16)] == [
        ["core-race"],
        [],
    ]


def test_a_tail_that_is_stored_beside_a_copy_must_wait_for_it():
    @asc.jit
    def kernel(z, waits):
        asc.duplicate(ub(z.dtype), 1, 8)
        sync(asc.HardEvent.V_MTE3)
        asc.data_copy(gm(z), ub(z.dtype), 8)
        if waits:
            sync(asc.HardEvent.MTE3_S)
        gm(z).set_value(8, 1)

    assert not eagerly(kernel, filled(9), 1, sanitize=True).findings()
    (finding,) = eagerly(kernel, filled(9), 0, sanitize=True).findings()
    assert (finding.kind, finding.severity) == ("stale-cache", "warning")


def test_a_store_reaches_gm_when_it_is_cleaned_so_a_barrier_before_that_is_too_soon():
    @asc.jit
    def kernel(z):
        if asc.get_block_idx() == 0:
            gm(z).set_value(0, 1)
        asc.sync_all()
        if asc.get_block_idx() == 0:
            asc.data_cache_clean_and_invalid(ENTIRE, gm(z))
        else:
            gm(z).get_value(0)

    assert not eagerly(kernel, ramp(8), cores=2, sanitize=True).ok


@pytest.mark.parametrize(("cleans", "expected"), [(True, []), (False, ["stale-cache"])])
def test_the_functional_core_has_a_cache_too(cleans, expected):
    state = jascend.State.create({"z": ramp(8)}, timed=False)
    state = isa.set_value(state, z := state.tensor("z"), 0, 5)
    state = isa.data_cache_clean_and_invalid(state, ONE_LINE, z) if cleans else state
    state = isa.data_copy(isa.pipe_barrier(state, asc.PipeID.PIPE_ALL), ub(asc.float32), z, 8)
    assert kinds(jascend.finish(state)) == expected
