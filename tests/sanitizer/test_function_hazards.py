"""Each hazard of vector functions and thread functions: `is_faulty` makes the kernel that has it, or its clean twin."""

import numpy as np
import pytest
from lane_rig import CHIP, both_tiers, drawn, every, first, in_registers, loaded, on_threads
from support import assert_same, gm, kinds, launch

from jascend import asc
from jascend.asc import reg, simt

pytestmark = pytest.mark.usefixtures("quick_compiles")
STORE, LOAD = reg.MemType.VEC_STORE, reg.MemType.VEC_LOAD


def load_after_a_store(z, x, y, is_faulty):
    reg.store_align(y, loaded(x), every())
    if is_faulty:
        reg.local_mem_bar(LOAD, STORE)
    else:
        reg.local_mem_bar(STORE, LOAD)
    reg.store_align(z, loaded(y), every())


def store_after_a_load(z, x, y, is_faulty):
    early, other = loaded(x), loaded(y)
    if not is_faulty:
        reg.local_mem_bar(LOAD, STORE)
    reg.store_align(x, other, every())
    reg.store_align(z, early, every())


def undefined_lanes(z, x, y, is_faulty):
    reg.move(register := reg.RegTensor(x.dtype), loaded(x), first(40, x.dtype))
    reg.store_align(z, register, first(40 + is_faulty, x.dtype))


def misaligned_load(z, x, y, is_faulty):
    reg.store_align(z, loaded(x[8 - is_faulty]), first(8, x.dtype))


def unprimed_load(z, x, y, is_faulty):
    reg.load_un_align_pre(inward := reg.UnalignRegForLoad(), x[1 + 8 * is_faulty])
    reg.load_un_align(register := reg.RegTensor(x.dtype), inward, x[1])
    reg.store_align(z, register, first(8, x.dtype))


def store_past_the_end(z, x, y, is_faulty):
    reg.store_align(z[32], loaded(x), first(32 + is_faulty, x.dtype))


def lanes_from_past_the_end(z, x, y, is_faulty):
    reg.store_align(z, loaded(x[32]), first(32 + is_faulty, x.dtype))


def store_that_is_not_flushed(z, x, y, is_faulty):
    reg.store_un_align(z[1], loaded(x), outward := reg.UnalignRegForStore(), 10)
    if not is_faulty:
        reg.store_un_align_post(outward)


def scatter_onto_one_element(z, x, y, is_faulty):
    reg.arange(index := reg.RegTensor(asc.int32), 0)
    reg.mins(index, index, 63 - is_faulty, every())
    reg.scatter(z, loaded(x), index.reinterpret_cast(asc.uint32), every())


def check_twins(run_of, kind, text):
    faulty, clean = run_of(1), run_of(0)
    assert not clean.findings()
    assert any(own.kind == kind and text in own.message for own in faulty.findings()), faulty.findings()
    # What a dropped load leaves is undefined.
    assert set(kinds(faulty)) <= {kind, "uninitialized"}
    return faulty


@both_tiers
@pytest.mark.parametrize(
    ("function", "kind", "text"),
    [
        (load_after_a_store, "race", "local_mem_bar(MemType.VEC_STORE, MemType.VEC_LOAD)"),
        (store_after_a_load, "race", "local_mem_bar(MemType.VEC_LOAD, MemType.VEC_STORE)"),
        (undefined_lanes, "uninitialized", "element 40. It began in a register"),
        (misaligned_load, "misaligned", "not a multiple of 32"),
        (unprimed_load, "misaligned", "load_un_align_pre"),
        (store_past_the_end, "out-of-bounds", "bytes 256 to 260 of UB"),
        (lanes_from_past_the_end, "out-of-bounds", "lanes from outside it are stored"),
        (store_that_is_not_flushed, "unflushed", "just before byte 44"),
        (scatter_onto_one_element, "overlap", "byte 248"),
    ],
)
def test_in_registers(function, kind, text, tier):
    arrays = np.arange(192, dtype="f").reshape(3, 64)
    faulty = check_twins(lambda n: in_registers(function, *arrays, n, tier=tier, timed=True), kind, text)
    assert_same(faulty, in_registers(function, *arrays, 1, eager=True, tier="host", timed=True))


def read_without_a_barrier(x, z, is_faulty):
    tile, i = simt.shared(asc.float32, 64), simt.thread_idx().x
    tile[i] = x[i]
    if not is_faulty:
        simt.sync_threads()
    z[i] = tile[63 - i]


def write_after_anothers_read(x, z, is_faulty):
    value = z[63 - (i := simt.thread_idx().x)]
    if not is_faulty:
        simt.sync_threads()
    z[i] = value + x[i]


def two_threads_store(x, z, is_faulty):
    i = simt.thread_idx().x
    z[min(i, 63 - is_faulty)] = x[i]


def sum_without_an_atomic(x, z, is_faulty):
    if is_faulty:
        z[0] += x[simt.thread_idx().x]
    else:
        simt.atomic_add(z, x[simt.thread_idx().x])


def barrier_in_a_branch(x, z, is_faulty):
    if simt.thread_idx().x < 64 - is_faulty:
        simt.sync_threads()


def index_past_the_end(x, z, is_faulty):
    z[simt.thread_idx().x] = x[simt.thread_idx().x + is_faulty]


def shared_memory_that_nothing_wrote(x, z, is_faulty):
    tile, i = simt.shared(asc.float32, 64), simt.thread_idx().x
    if i >= is_faulty:
        tile[i] = x[i]
    z[i] = 2 * tile[i]


def shuffle_from_an_absent_thread(x, z, is_faulty):
    if (i := simt.thread_idx().x) < 8:
        z[i] = simt.shfl(x[i], 7 + is_faulty)


def waiting_for_a_flag(x, z, is_faulty):
    simt.atomic_exch(z, 1.0 - is_faulty)
    while simt.atomic_max(z, 0.0) == 0:
        pass


@both_tiers
@pytest.mark.parametrize(
    ("kernel", "kind", "text"),
    [
        (read_without_a_barrier, "thread-race", "reads byte 0 of UB"),
        (write_after_anothers_read, "thread-race", "on thread 63"),
        (two_threads_store, "thread-race", "different values at byte 248"),
        (sum_without_an_atomic, "thread-race", "byte 0 of argument z"),
        (barrier_in_a_branch, "deadlock", "Thread 63 does not reach"),
        (index_past_the_end, "out-of-bounds", "bytes 256 to 260 of argument x"),
        (shared_memory_that_nothing_wrote, "uninitialized", "within element 0"),
        (shuffle_from_an_absent_thread, "uninitialized", "the 8 elements"),
        (waiting_for_a_flag, "budget", "waits for memory"),
    ],
)
def test_among_threads(kernel, kind, text, tier):
    arrays = np.arange(1, 129, dtype="f").reshape(2, 64)
    faulty = check_twins(lambda n: on_threads(kernel, 64, *arrays, n, tier=tier, timed=True), kind, text)
    assert_same(faulty, on_threads(kernel, 64, *arrays, 1, eager=True, tier="host", timed=True))


@both_tiers
def test_the_threads_of_two_blocks_race_unless_both_are_atomic(tier):
    def kernel(z, is_faulty):
        if is_faulty:
            z[simt.thread_idx().x] = simt.block_idx().x
        else:
            simt.atomic_max(z + simt.thread_idx().x, simt.block_idx().x)

    check_twins(lambda n: on_threads(kernel, 32, drawn("i4"), n, cores=2, tier=tier), "core-race", "core 0")


@both_tiers
def test_to_other_pipes_a_function_is_work_of_the_vector_pipe(tier):
    def kernel(x, is_faulty):
        tile = asc.static_array("UB", asc.float32, 64)
        asc.data_copy(tile, gm(x), 64)
        if not is_faulty:
            asc.set_flag(asc.HardEvent.MTE2_V, 0)
            asc.wait_flag(asc.HardEvent.MTE2_V, 0)
        reg.vf_call(loaded, tile)

    check_twins(lambda n: launch(kernel, drawn("f4"), n, chip=CHIP, sanitize=True, tier=tier), "race", "MTE2_V")


def test_one_register_orders_its_own_store_and_load():
    def function(z, x, y, n):
        reg.store_align(y, register := loaded(x), every())
        reg.load_align(register, y)
        reg.store_align(z, register, every())

    assert not in_registers(function, *np.arange(192, dtype="f").reshape(3, 64)).findings()


def test_threads_may_store_one_value_at_one_place():
    def kernel(z):
        z[0] = 1

    assert not on_threads(kernel, 64, np.zeros(1, "i4")).findings()
