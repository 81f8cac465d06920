"""Bugs from public reports, each beside its corrected twin. A run-time switch lets the two share a compilation."""

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from support import BARE, UB_BYTES, assert_same, eagerly, filled, gm, kinds, line_of, over, ramp, row, sync, ub

import jascend
from jascend import ContractError, asc

pytestmark = pytest.mark.usefixtures("quick_compiles")
Event, Pipe, Position = asc.HardEvent, asc.PipeID, asc.TPosition


def bug_and_twin(kernel, *arrays, **options):
    """Returns the faulty run, its one finding and the corrected run, having seen compiled and eager runs agree."""
    faulty, fixed = over(kernel, arrays, [(0,), (1,)], ["loop"], sanitize=True, **options)
    assert fixed.findings() == []
    (finding,) = faulty.findings()
    assert bool(faulty.ok) == (finding.severity == "warning")
    return faulty, finding, fixed


def test_a_tail_that_is_no_whole_block_is_left_behind():
    @asc.jit
    def kernel(z, fixed):
        asc.duplicate(ub(z.dtype), 7.0, 12)
        sync(Event.V_MTE3)
        if fixed:
            asc.data_copy_pad(gm(z), ub(z.dtype), asc.DataCopyExtParams(1, 48))
        else:
            asc.data_copy(gm(z), ub(z.dtype), 12)

    faulty, finding, fixed = bug_and_twin(kernel, filled(12))
    assert faulty.outputs["z"].tolist() == [7] * 8 + [-1] * 4 and fixed.outputs["z"].tolist() == [7] * 12
    assert finding.kind == "truncated-copy"
    assert "48 bytes were asked for and 32 moved" in finding.message and "DataCopyPad" in finding.message


def test_a_vecin_queue_does_not_guard_a_copy_out():
    @asc.jit
    def kernel(x, z, fixed):
        pipe, inq = asc.TPipe(), asc.TQue(Position.VECIN)
        pipe.init_buffer(inq, 1, 256)  # buffer
        tile = inq.alloc_tensor(x.dtype)
        asc.data_copy(tile, gm(x), 64)  # load
        inq.enque(tile)
        tile = inq.deque(x.dtype)
        if fixed:
            sync(Event.MTE2_MTE3)
        asc.data_copy(gm(z), tile, 64)  # store
        inq.free_tensor(tile)

    _, finding, _ = bug_and_twin(kernel, ramp(64), filled(64))
    assert (finding.kind, finding.file, finding.line) == ("race", *line_of("store"))
    assert (finding.other_file, finding.other_line) == line_of("load")
    assert f"reads bytes 0 to 256 of UB (the queue inq of line {line_of('buffer')[1]}) on MTE3" in finding.message
    assert "writes some of them on MTE2" in finding.message and "MTE2_MTE3 is missing" in finding.message


def test_two_loads_into_the_same_bytes_are_not_in_order():
    @asc.jit
    def kernel(x, z, fixed):
        asc.data_copy(ub(x.dtype), gm(x), 16)
        if fixed:
            asc.pipe_barrier(Pipe.PIPE_MTE2)
        asc.data_copy(ub(x.dtype), gm(x)[16:], 16)
        sync(Event.MTE2_MTE3)
        asc.data_copy(gm(z), ub(x.dtype), 16)

    _, finding, _ = bug_and_twin(kernel, ramp(32), filled(16))
    assert (finding.kind, finding.severity) == ("race", "error") and "pipe_barrier(PipeID.PIPE_MTE2)" in finding.message


def test_a_tbuf_has_no_events():
    @asc.jit
    def kernel(x, z, fixed):
        pipe, scratch = asc.TPipe(), asc.TBuf()
        pipe.init_buffer(scratch, 256)
        tile = scratch.get(x.dtype)
        asc.data_copy(tile, gm(x), 64)
        sync(Event.MTE2_V)
        asc.abs(tile, tile, 64)
        if fixed:
            sync(Event.V_MTE3)
        asc.data_copy(gm(z), tile, 64)

    _, finding, _ = bug_and_twin(kernel, ramp(64), filled(64))
    assert finding.kind == "race" and "V_MTE3 is missing" in finding.message and "the TBuf scratch" in finding.message


@pytest.mark.thorough
def test_255_repeats_leave_a_tail_undefined():
    n = 255 * 64 + 8

    @asc.jit
    def kernel(x, z, fixed):
        source, result = ub(x.dtype, 0, n), ub(x.dtype, 4 * n, n)
        asc.data_copy(source, gm(x), n)
        sync(Event.MTE2_V)
        asc.adds(result, source, 1.0, 64, 255, asc.UnaryRepeatParams())
        if fixed:
            asc.adds(result[n - 8 :], source[n - 8 :], 1.0, 8)
        sync(Event.V_MTE3)
        asc.data_copy(gm(z), result, n)

    _, finding, _ = bug_and_twin(kernel, ramp(n), filled(n))
    assert finding.kind == "uninitialized" and f"the 8 elements from {n - 8} to {n - 1}" in finding.message


def test_an_overfull_ub_is_blamed_on_the_first_buffer_that_passes_its_end():
    @asc.jit
    def kernel():
        pipe, whole, first, second = asc.TPipe(), asc.TBuf(), asc.TBuf(), asc.TBuf()
        pipe.init_buffer(whole, UB_BYTES)
        pipe.init_buffer(first, 64)  # first
        pipe.init_buffer(second, 64)
        inside, outside = whole.get(asc.float32), second.get(asc.float32)
        asc.duplicate(outside, 0, 8)
        asc.reduce_sum(inside, inside, outside, 8)

    capacity, fill, scratch = eagerly(kernel).findings()
    assert (capacity.kind, capacity.line) == ("capacity", line_of("first")[1])
    assert f"lies past the end of that memory, which has {UB_BYTES} bytes" in fill.message
    assert "would be in" not in fill.message
    assert scratch.severity == "error" and "shared_tmp_buffer starts 64 bytes past the end" in scratch.message


def test_an_overrun_names_another_buffer_of_its_queue_but_never_its_own():
    @asc.jit
    def kernel(size, index):
        pipe, inq = asc.TPipe(), asc.TQue(Position.VECIN, 1)
        pipe.init_buffer(inq, 2, 96)
        tile = inq.alloc_tensor(asc.float32)
        tile.set_size(size)
        tile.set_value(index, 1.0)
        inq.free_tensor(tile)

    past_buffer, within_buffer = (run.findings()[0].message for run in over(kernel, (), [(24, 24), (8, 23)], ["loop"]))
    assert "would be in another buffer of the queue inq" in past_buffer
    assert within_buffer.endswith("The elements outside were dropped.")


def test_an_overrun_names_the_buffer_that_follows():
    @asc.jit
    def kernel(fixed):
        pipe, partial_sums, weights = asc.TPipe(), asc.TBuf(), asc.TBuf()
        pipe.init_buffer(partial_sums, 1024 + 32 * fixed)
        pipe.init_buffer(weights, 1024)  # neighbour
        for i in range(257):
            partial_sums.get(asc.float32).set_value(i, 1.0)

    _, finding, _ = bug_and_twin(kernel)
    assert finding.kind == "out-of-bounds" and f"TBuf weights of line {line_of('neighbour')[1]}" in finding.message


def test_a_core_leaves_before_the_barrier():
    @asc.jit
    def kernel(fixed):
        if fixed or asc.get_block_idx() < 3:
            asc.sync_all()

    _, finding, _ = bug_and_twin(kernel, cores=4)
    assert finding.kind == "deadlock"
    assert "only 3 wait there, from core 0 on" in finding.message and "from core 3 on, have left" in finding.message


def test_scalar_stores_of_two_cores_share_a_cache_line():
    @asc.jit
    def kernel(z, fixed):
        gm(z).set_value(asc.get_block_idx() * (16 if fixed else 1), 1)

    _, finding, _ = bug_and_twin(kernel, np.zeros(32, np.int32), cores=2)
    assert (finding.kind, finding.core) == ("core-race", 1) and "64-byte cache line on core 0" in finding.message


@pytest.mark.thorough
@pytest.mark.parametrize("setter", ["cube", "vector"])
def test_a_counter_can_overflow_in_some_schedule(setter):
    """The reader takes each set at once if it runs first, but the chip need not be so kind."""

    @asc.jit
    def kernel(fixed):
        own = Pipe.PIPE_FIX if asc.ascend_is_aic() else Pipe.PIPE_MTE3
        for turn in range(32):
            if asc.ascend_is_aic() == (setter == "cube"):
                asc.cross_core_set_flag(1, 2, own)
                if fixed and turn % 15 == 14:
                    asc.cross_core_wait_flag(2, 2, own)
            else:
                asc.cross_core_wait_flag(1, 2, own)
                if fixed and turn % 15 == 14:
                    asc.cross_core_set_flag(2, 2, own)

    _, finding, _ = bug_and_twin(kernel, kernel_type=asc.KernelType.MIX_AIC_1_2)
    assert (finding.kind, finding.severity) == ("unpaired-flag", "error") and "more than 15 times" in finding.message


@pytest.mark.parametrize("eager", [False, True])
def test_a_global_tensor_with_no_size_does_not_tell_one(eager):
    @asc.jit
    def kernel(z, size: asc.ConstExpr):
        for i in range(gm(z, size).get_size()):
            gm(z).set_value(i, 1)

    with pytest.raises(ContractError, match="does not know this tensor's size"):
        jascend.emulate(kernel, eager=eager, **BARE)(filled(4), None)
    assert jascend.emulate(kernel, eager=eager, **BARE)(filled(4), 3).outputs["z"].tolist() == [1, 1, 1, -1]


@pytest.mark.parametrize("batching", ["loop", "vectorize"])
@pytest.mark.thorough
def test_a_race_that_only_some_tilings_have_is_reported_for_those(batching):
    @asc.jit
    def kernel(x, z, tile):
        """Each tile has a slot of its own, until the four slots run out."""
        for start in range(0, 64, tile):
            slot = ub(x.dtype, start // tile % 4 * 256)
            asc.data_copy(slot, gm(x)[start:], tile)
            sync(Event.MTE2_MTE3)
            asc.data_copy(gm(z)[start:], slot, tile)

    tiles = [64, 8, 16, 32]
    f = jascend.emulate(kernel, batching=batching, on_error="ignore")
    runs = jax.vmap(lambda tile: f(ramp(64), filled(64), tile))(jnp.array(tiles))
    assert runs.ok.tolist() == [True, False, True, True] and kinds(runs) == ["race"]
    assert_same(row(runs, 1), eagerly(kernel, ramp(64), filled(64), 8, sanitize=True))
