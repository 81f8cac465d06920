"""Several cores, and barriers."""

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from support import (
    BARE,
    assert_same,
    both_ways,
    eagerly,
    filled,
    gm,
    kinds,
    launch,
    line_of,
    only_x64,
    over,
    ramp,
    row,
    ub,
)

import jascend
from jascend import asc

pytestmark = pytest.mark.usefixtures("quick_compiles")


@asc.jit
def rotate(x, rounds):
    """Each round, every core takes its neighbour's block and adds what it has kept in its own UB."""
    me, cores = asc.get_block_idx(), asc.get_block_num()
    kept, block = ub(x.dtype, 0, 8), ub(x.dtype, 32, 8)
    asc.data_copy(kept, gm(x)[8 * me :], 8)
    for _ in range(rounds):
        asc.data_copy(block, gm(x)[8 * ((me + 1) % cores) :], 8)
        asc.sync_all()
        asc.mul(block, block, kept, 8)
        asc.data_copy(gm(x)[8 * me :], block, 8)
        asc.sync_all()


def rotated(x, rounds, cores):
    blocks = kept = x.reshape(-1, 8)[:cores]
    for _ in range(rounds):
        blocks = jnp.roll(blocks, -1, axis=0) * kept
    return jnp.concatenate([blocks.ravel(), x[8 * cores :]])


@pytest.mark.parametrize("batching", ["loop", pytest.param("vectorize", marks=pytest.mark.thorough)])
def test_barriers_in_a_loop_with_any_number_of_cores(batching):
    x, cases = ramp(40) / 8, [(3, 4), (0, 5), (2, 1), (2, 5)]
    runs = jax.vmap(lambda rounds, cores: launch(rotate, x, rounds, cores=cores, batching=batching))(
        *jnp.array(cases).T
    )
    for index, (rounds, cores) in enumerate(cases):
        np.testing.assert_array_equal(runs.outputs["x"][index], rotated(x, rounds, cores))
        assert_same(row(runs, index), eagerly(rotate, x, rounds, cores=cores))
    assert runs.findings() == []


@only_x64
def test_gradients_cross_barriers(x64):
    x = ramp(32) / 16
    slope = jax.grad(lambda x: launch(rotate, x, 3, cores=3).outputs["x"] @ ramp(32))(x)
    np.testing.assert_allclose(slope, jax.grad(lambda x: rotated(x, 3, 3) @ ramp(32))(x), rtol=1e-6)


@pytest.mark.parametrize("with_barrier", [False, True])
def test_each_core_starts_with_fresh_memory_and_registers(with_barrier):
    @asc.jit
    def kernel(z, never):
        me, pipe, que = asc.get_block_idx(), asc.TPipe(), asc.TQue(asc.TPosition.VECIN)
        pipe.init_buffer(que, 1, 1024)
        tile = que.alloc_tensor(z.dtype)
        gm(z).set_value(me, tile.get_value(255) + tile.get_phy_addr())
        tile.set_value(255, me)
        que.free_tensor(tile)
        if with_barrier and never:
            asc.sync_all()

    run = both_ways(kernel, filled(100, np.int32, 5), 0, cores=100)
    np.testing.assert_array_equal(run.outputs["z"], -1)
    assert run.findings() == []


def test_a_core_that_misses_a_barrier_is_a_deadlock():
    @asc.jit
    def kernel(z, leaver):
        me = asc.get_block_idx()
        if me == leaver:
            return
        if me % 2 == 0:
            asc.sync_all()  # even
        else:
            asc.sync_all()
        gm(z).set_value(me, me)

    fine, stuck = over(kernel, (filled(4),), [(-1,), (3,)], cores=4)
    assert fine.outputs["z"].tolist() == [0, 1, 2, 3] and fine.findings() == []
    (finding,) = stuck.findings()
    assert (finding.kind, finding.file, finding.line) == ("deadlock", *line_of("even"))
    assert "needs 4 cores, but only 3 wait" in finding.message and "from core 3 on, have left" in finding.message
    np.testing.assert_array_equal(stuck.outputs["z"], -1)


@pytest.mark.thorough
def test_a_long_segment_acts_only_in_its_own_turn():
    @asc.jit
    def kernel(z, rounds, offset):
        me, tile, total = asc.get_block_idx(), ub(z.dtype, 0, 16), 0
        asc.duplicate(tile, me, 16)
        for turn in range(rounds):
            asc.sync_all()
            for _ in asc.static_range(5):
                asc.adds(tile, tile, 1, 8)
                asc.pipe_barrier(asc.PipeID.PIPE_ALL)
            asc.data_copy(gm(z)[8 * me :], tile[offset:], 8)
            total += turn
            asc.sync_all()
        gm(z).set_value(16 + me, total)

    def run(tier, *numbers):
        options = {"cores": 2, "max_steps": 200, "sanitize": False, "on_error": "ignore"}
        return jascend.emulate(kernel, tier=tier, **options)(filled(18), *numbers)

    cases = {(0, 0): [], (3, 0): [], (2, 1): ["misaligned"], (99, 0): ["budget"]}
    for numbers, expected in cases.items():
        compiled = run("compiled", *numbers)
        assert kinds(compiled) == expected
        assert_same(compiled, run("host", *numbers))
    assert run("compiled", 3, 0).outputs["z"].tolist() == [15] * 8 + [16] * 8 + [3, 3]


def test_a_barrier_under_break_continue_and_return():
    @asc.jit
    def kernel(z, limit):
        me, seen, turn = asc.get_block_idx(), 0.5, 0
        while True:
            turn += 1
            if turn == 2:
                continue
            for _ in range(2):
                gm(z).set_value(me, turn + me)
                asc.sync_all()
                seen += gm(z).get_value(1 - me)
                asc.sync_all()
            if turn >= limit:
                break
        gm(z).set_value(me, seen)

    runs = over(kernel, (filled(2),), [(1,), (3,), (10**6,)], cores=2, max_steps=300)
    assert [run.outputs["z"].tolist() for run in runs[:2]] == [[4.5, 2.5], [12.5, 8.5]]
    assert [kinds(run) for run in runs] == [[], [], ["budget"]]


def test_more_blocks_than_cores_cannot_meet():
    assert kinds(eagerly(rotate, ramp(400), 1, cores=48)) == []
    assert kinds(both_ways(rotate, ramp(400), 1, cores=49)) == ["deadlock"]
    assert kinds(eagerly(rotate, ramp(400), 1, cores=41, chip="Ascend910B3")) == ["deadlock"]


def test_waiting_for_cube_cores_that_do_not_exist_is_a_deadlock():
    @asc.jit
    def kernel():
        asc.sync_all(is_aiv_only=False)

    assert kinds(both_ways(kernel)) == ["deadlock"]


def test_the_software_barrier_joins_only_the_cores_it_names():
    @asc.jit
    def kernel(z, workspace, used):
        me = asc.get_block_idx()
        gm(z).set_value(me, me)
        if me < 2:
            asc.sync_all(gm(workspace), ub(asc.int32), used)
            gm(z).set_value(3 + me, gm(z).get_value(1 - me))

    runs = over(kernel, (filled(5), np.zeros(24, np.int32)), [(2,), (0,)], ["loop"], cores=3, chip="Ascend310P3")
    assert runs[0].outputs["z"].tolist() == [0, 1, 2, 1, 0]
    assert [kinds(run) for run in runs] == [[], ["deadlock"]]
    assert kinds(eagerly(kernel, filled(5), np.zeros(15, np.int32), 2, cores=3)) == ["out-of-bounds"]


def test_a_kernel_with_no_barrier_has_one_ub():
    @asc.jit
    def kernel(x):
        asc.data_copy(ub(x.dtype), gm(x), 8)
        asc.data_copy(gm(x), ub(x.dtype, 32), 8)

    compiled = jax.jit(jascend.emulate(kernel, cores=48, **BARE)).lower(ramp(8)).compile()
    assert compiled.memory_analysis().temp_size_in_bytes < 2 * 192 * 1024
