"""What a framework hands to a kernel: a workspace, and lists of tensors."""

import jax
import numpy as np
import pytest
from support import both_ways, filled, gm, kinds, launch, ramp, sync, ub

import jascend
from jascend import asc
from jascend.machine.arrays import Scratch

RESERVED = 16 * 2**20 // 4


def test_the_users_workspace_follows_the_systems():
    @asc.jit
    def kernel(workspace):
        gm(asc.get_user_workspace(workspace)).set_value(1, 7)
        gm(asc.get_sys_workspace()).set_value(2, 8)

    run = launch(kernel, np.zeros(RESERVED + 2, np.int32))
    assert run.ok and np.flatnonzero(run.outputs["workspace"]).tolist() == [2, RESERVED + 1]
    assert kinds(launch(kernel, np.zeros(64, np.int32))) == ["out-of-bounds"]


@asc.jit
def clear_then_fill_ub(z, size, waits):
    pipe, buffer = asc.TPipe(), asc.TBuf()
    asc.init_global_memory(gm(z), size, 3.0)
    if waits:
        sync(asc.HardEvent.MTE3_V)
    pipe.init_buffer(buffer, 32)
    asc.duplicate(buffer.get(asc.float32), 0.0, 8)


@pytest.mark.parametrize("size", [1, 13, 40_001])
def test_init_global_memory_writes_just_its_elements_from_ub_that_is_then_busy(size):
    run = both_ways(clear_then_fill_ub, filled(size + 3), size, 1, sanitize=True)
    assert not run.findings() and run.outputs["z"].tolist() == [3] * size + [-1] * 3
    assert kinds(launch(clear_then_fill_ub, filled(size + 3), size, 0, sanitize=True)) == ["race"]


@asc.jit
def last_row(arrays, z, index):
    each, own = asc.ListTensorDesc(arrays), asc.TensorDesc(asc.float32)
    each.get_desc(own, index)
    rows, local = own.get_shape(0), ub(asc.float32, 0, 8)
    asc.data_copy(local, own.get_data_obj()[(rows - 1) * own.get_shape(1) :], 8)
    sync(asc.HardEvent.MTE2_V)
    asc.muls(local, local, float(each.get_size()), 8)
    sync(asc.HardEvent.V_MTE3)
    asc.data_copy(gm(z), local, 8)


ARRAYS = [ramp(24).reshape(3, 8), -ramp(45).reshape(5, 9), ramp(4).reshape(1, 4)]


def test_a_list_is_indexed_at_run_time_and_each_array_has_its_own_end():
    for index in (0, 1):
        run = launch(last_row, ARRAYS, filled(8), index, sanitize=True, outputs=["z"])
        assert not run.findings() and run.outputs["z"].tolist() == (3 * ARRAYS[index][-1, :8]).tolist()
    assert kinds(launch(last_row, ARRAYS, filled(8), 2, outputs=["z"])) == ["out-of-bounds"]
    assert "out-of-range" in kinds(launch(last_row, ARRAYS, filled(8), 3, outputs=["z"]))


def test_a_list_comes_back_as_a_list_and_has_a_gradient():
    jax.tree.map(np.testing.assert_array_equal, launch(last_row, ARRAYS, filled(8), 0).outputs["arrays"], ARRAYS)
    slopes = jax.grad(lambda arrays: launch(last_row, arrays, filled(8), 0).outputs["z"].sum())(ARRAYS)
    assert [float(own.sum()) for own in slopes] == [24, 0, 0] and (slopes[0][-1] == 3).all()


def test_a_list_needs_a_list():
    with pytest.raises(jascend.ContractError, match="passes a list of arrays"):
        launch(last_row, ARRAYS[0], filled(8), 0)


def test_a_sweep_names_the_arrays_of_a_list_one_by_one():
    expect = {"arrays[1]": ARRAYS[1], "z": 3 * ARRAYS[0][-1]}
    table = jascend.sweep(lambda index: launch(last_row, ARRAYS, filled(8), index), {"index": [0, 1]}, expect=expect)
    assert table["matches"].tolist() == [True, False]


@asc.jit
def through_a_workspace(workspace, z, count):
    half_set, copy = ub(asc.float32, 0, 8), ub(asc.float32, 32, 8)
    asc.duplicate(half_set, 1.0, 4)
    for target, source in ((gm(workspace), half_set), (copy, gm(workspace))):
        asc.pipe_barrier(asc.PipeID.PIPE_ALL)
        asc.data_copy(target, source, 8)
    asc.pipe_barrier(asc.PipeID.PIPE_ALL)
    asc.data_copy_pad(gm(z), copy, asc.DataCopyExtParams(1, 4 * count))


@pytest.mark.usefixtures("quick_compiles", "compiled_if_thorough")
def test_undefined_data_is_followed_through_an_operators_workspace():
    f, workspace = jascend.emulate(through_a_workspace, on_error="ignore"), Scratch((8,), np.dtype(np.float32))
    assert not f(workspace, filled(8), 4).findings()
    (finding,) = f(workspace, filled(8), 5).findings()
    assert "undefined data to argument z, within element 4" in finding.message
