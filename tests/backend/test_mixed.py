"""Cube and vector cores in one launch, and the flags between them."""

import mixed_matmul_relu
import numpy as np
import pytest
from support import BARE, both_ways, eagerly, filled, gm, kinds, line_of, over

from jascend import ContractError, asc

pytestmark = pytest.mark.usefixtures("quick_compiles")
Type, FIX, MTE3 = asc.KernelType, asc.PipeID.PIPE_FIX, asc.PipeID.PIPE_MTE3
LINE = 16


@asc.jit
def roll_call(cubes, vectors):
    row = gm(cubes) if asc.ascend_is_aic() else gm(vectors)
    facts = 1000 * asc.get_block_num() + 100 * asc.get_task_ratio() + 10 * asc.get_sub_block_num()
    row.set_value(LINE * asc.get_block_idx(), facts + asc.get_sub_block_idx())


@pytest.mark.parametrize("kernel_type", Type)
def test_each_kernel_type_starts_its_cores(kernel_type):
    run = (both_ways if kernel_type is Type.MIX_AIC_1_2 else eagerly)(
        roll_call, filled(7 * LINE, np.int32), filled(7 * LINE, np.int32), cores=3, kernel_type=kernel_type
    )
    cubes = [3110] * 3 if "AIC" in kernel_type.name else []
    vectors = [3110] * 3 if "AIV" in kernel_type.name else {"1_1": [3110] * 3, "1_2": [3220, 3221] * 3}
    vectors = vectors.get(kernel_type.name[-3:], []) if isinstance(vectors, dict) else vectors
    for name, expected in (("cubes", cubes), ("vectors", vectors)):
        assert run.outputs[name][::LINE].tolist() == expected + [-1] * (7 - len(expected))
    assert run.findings() == []


@pytest.mark.parametrize(("on_cubes", "on_vectors", "started"), [(0, 1, [0, 1]), (1, 0, [1, 0]), (1, 1, [1, 2])])
def test_the_kinds_of_core_that_have_work_are_started(on_cubes, on_vectors, started):
    @asc.jit
    def kernel(cubes, vectors):
        if asc.ascend_is_aic() and on_cubes:
            gm(cubes).set_value(LINE * asc.get_block_idx(), 1)
        if asc.ascend_is_aiv() and on_vectors:
            gm(vectors).set_value(LINE * asc.get_block_idx(), 1)

    run = eagerly(kernel, np.zeros(64, np.int32), np.zeros(64, np.int32))
    assert [int(run.outputs[name].sum()) for name in ("cubes", "vectors")] == started


@asc.jit
def ping_pong(z, rounds, answering, surplus):
    """The cube core counts up, and both its vector cores add each count to a total of their own."""
    for turn in range(rounds):
        if asc.ascend_is_aic():
            gm(z).set_value(3 * LINE * asc.get_block_idx(), turn + 1)
            asc.data_cache_clean_and_invalid(asc.CacheLine.ENTIRE_DATA_CACHE, gm(z))
            asc.cross_core_set_flag(3, 2, FIX)  # set
            asc.cross_core_wait_flag(4, 2, FIX)  # wait
        else:
            block, rank = asc.get_block_idx() // 2, asc.get_sub_block_idx()
            asc.cross_core_wait_flag(3, 2, asc.PipeID.PIPE_S)
            own = gm(z)[LINE * (3 * block + 1 + rank) :]
            asc.data_cache_clean_and_invalid(asc.CacheLine.ENTIRE_DATA_CACHE, gm(z))
            own.set_value(0, own.get_value(0) + gm(z).get_value(3 * LINE * block))
            if rank < answering:
                asc.cross_core_set_flag(4, 2, MTE3)
    if asc.ascend_is_aic():
        for _ in range(surplus):
            asc.cross_core_set_flag(9, 2, FIX)  # surplus


def test_flags_pass_between_a_cube_core_and_its_vector_cores_in_any_number_of_waves():
    rows = [(20, 2, 0), (2, 1, 0), (1, 2, 15), (1, 2, 16)]
    fine, stuck, left, overflowed = over(ping_pong, (np.zeros(6 * LINE, np.int32),), rows, ["vectorize"], cores=2)
    assert fine.outputs["z"][::LINE].tolist() == [20, 210, 210] * 2 and fine.findings() == []
    on_cube, on_vector = stuck.findings()
    assert (on_cube.kind, on_cube.on_cube_core, on_cube.line) == ("deadlock", True, line_of("wait", ping_pong)[1])
    assert "cube core 0" in str(on_cube) and "waits for flag 3" in on_vector.message
    assert not left.ok and kinds(left) == ["unpaired-flag"]
    assert "leaves 15 sets of flag 9" in left.findings()[0].message
    assert not overflowed.ok and kinds(overflowed) == ["unpaired-flag"]
    assert "more than 15 times" in overflowed.findings()[0].message
    many = eagerly(ping_pong, np.zeros(78 * LINE, np.int32), 1, 2, 0, cores=26)
    assert many.findings() == [] and (many.outputs["z"][::LINE] == 1).all()


@asc.jit
def relay(z, mode: asc.ConstExpr, setters):
    """Each core whose bit is in `setters` sets a flag, and each that the mode names marks its line once served."""
    cube, me = asc.ascend_is_aic(), asc.get_block_idx()
    place = 3 * me if cube else 3 * (me // 2) + 1 + me % 2
    if setters >> place & 1 and not (cube and mode == 1):
        asc.cross_core_set_flag(21 if cube and mode == 4 else 5, mode, FIX if cube else MTE3)
    if not (cube and mode == 1):
        asc.cross_core_wait_flag(5, mode, asc.PipeID.PIPE_S)
        gm(z).set_value(LINE * place, 1)


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("mode", "setters", "served"),
    [
        (0, "100100", "100100"),
        (0, "111010", "000000"),
        (0, "011111", "011011"),
        (1, "011010", "011000"),
        (2, "110", "011"),
        (2, "011", "100"),
        (4, "100", "001"),
        (4, "010", "100"),
        (4, "001", "000"),
    ],
)
def test_a_counter_rises_when_all_that_its_mode_names_have_set(mode, setters, served):
    options = {"cores": len(setters) // 3, "chip": "Ascend950PR", "kernel_type": Type.MIX_AIC_1_2}
    run = eagerly(relay, np.zeros(LINE * len(setters), np.int32), mode, int(setters[::-1], 2), **options)
    assert "".join(map(str, run.outputs["z"][::LINE].tolist())) == served
    assert "deadlock" in kinds(run)


@pytest.mark.thorough
def test_a_barrier_joins_one_kind_of_core_or_both():
    @asc.jit(kernel_type=Type.MIX_AIC_1_2)
    def kernel(z, leaver):
        if asc.ascend_is_aiv():
            asc.sync_all()
            gm(z).set_value(LINE * asc.get_block_idx(), asc.get_block_idx())
            asc.data_cache_clean_and_invalid(asc.CacheLine.ENTIRE_DATA_CACHE, gm(z))
        elif asc.get_block_idx() == leaver:
            return
        asc.sync_all(is_aiv_only=False)
        if asc.ascend_is_aic():
            gm(z).set_value(LINE * (4 + asc.get_block_idx()), gm(z).get_value(LINE * (3 - asc.get_block_idx())))

    fine, stuck = over(kernel, (filled(6 * LINE),), [(-1,), (1,)], ["loop"], cores=2)
    assert fine.outputs["z"][::LINE].tolist() == [0, 1, 2, 3, 3, 2] and fine.findings() == []
    assert "needs 6 cores, but only 5" in stuck.findings()[0].message and "cube core 1" in stuck.findings()[0].message
    assert "has cores for 24" in eagerly(kernel, filled(6 * LINE), -1, cores=25).findings()[0].message


@pytest.mark.parametrize(
    ("arguments", "options", "remedy"),
    [
        ((0, 0, MTE3), {"kernel_type": Type.AIV_ONLY}, "Use KernelType.MIX_AIV_1_0"),
        ((0, 3, MTE3), {}, "must be 0, 1, 2 or 4"),
        ((0, 4, MTE3), {}, "has no cross-core flags in mode 4"),
        ((0, 2, asc.PipeID.PIPE_S), {}, "cannot be on PIPE_S"),
        ((0, 2, FIX), {"kernel_type": Type.MIX_AIC_1_1}, "a vector core has no PIPE_FIX"),
        ((0, 0, MTE3), {"chip": "Ascend310P3"}, "has no cross_core_set_flag"),
    ],
)
def test_a_flag_that_the_chip_cannot_set_is_refused(arguments, options, remedy):
    @asc.jit
    def kernel():
        asc.cross_core_set_flag(*arguments)

    with pytest.raises(ContractError, match=remedy):
        eagerly(kernel, **options)


@pytest.mark.parametrize("eager", [True, pytest.param(False, marks=pytest.mark.thorough)])
def test_a_cube_core_hands_its_products_to_its_vector_cores(eager):
    a, b = (np.random.default_rng(rows).integers(-4, 5, (rows, 16)).astype(np.float16) for rows in (112, 16))
    run = mixed_matmul_relu.launch(a, b, eager=eager, **BARE)
    np.testing.assert_array_equal(run.outputs["z"], np.maximum(a.astype(np.float32) @ b, 0))
    assert run.findings() == []
