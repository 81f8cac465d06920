"""Arguments that share their bytes, and reads that miss their argument."""

import jax
import numpy as np
import pytest
from support import BARE, both_ways, eagerly, filled, gm, kinds, launch, over, ramp, ub

import jascend
from jascend import asc
from jascend.machine.arrays import Patchy

pytestmark = pytest.mark.usefixtures("quick_compiles", "compiled_if_thorough")


@asc.jit
def doubling_chain(x, z, n):
    for i in range(n):
        gm(z).set_value(i, 2 * gm(x).get_value(i))


@asc.jit
def square_twice(x, z):
    for _ in range(2):
        asc.data_copy(ub(x.dtype), gm(x), 8)
        asc.pipe_barrier(asc.PipeID.PIPE_ALL)
        asc.mul(ub(x.dtype), ub(x.dtype), ub(x.dtype), 8)
        asc.pipe_barrier(asc.PipeID.PIPE_ALL)
        asc.data_copy(gm(z), ub(x.dtype), 8)
        asc.pipe_barrier(asc.PipeID.PIPE_ALL)


def test_an_alias_is_the_same_memory_and_passes_derivatives_on():
    x = ramp(8)
    run = both_ways(square_twice, x, filled(8).reshape(2, 4), aliases={"z": "x"})
    np.testing.assert_array_equal(run.outputs["x"], ramp(8) ** 4)
    np.testing.assert_array_equal(run.outputs["z"], ramp(8).reshape(2, 4) ** 4)
    f = jascend.emulate(square_twice, aliases={"z": "x"}, **BARE)
    np.testing.assert_array_equal(jax.grad(lambda x: f(x, x).outputs["z"].sum())(x), 4 * ramp(8) ** 3)
    np.testing.assert_array_equal(x, ramp(8))


def test_an_alias_of_another_type_sees_the_bytes_and_races_with_its_owner():
    @asc.jit
    def kernel(x, z):
        asc.data_copy(ub(x.dtype), gm(x), 8)
        asc.duplicate(ub(z.dtype, 64), 7, 16)
        asc.pipe_barrier(asc.PipeID.PIPE_ALL)
        asc.data_copy(ub(x.dtype), gm(x), 8)
        asc.data_copy(gm(z), ub(z.dtype, 64), 16)

    arrays = ramp(10, np.int32), filled(17, np.int16)
    assert eagerly(kernel, *arrays, sanitize=True).findings() == []
    run = eagerly(kernel, *arrays, aliases={"z": "x"}, sanitize=True)
    assert kinds(run) == ["race"]
    assert run.outputs["x"].tolist() == [0x70007] * 8 + [9, 10]
    assert run.outputs["z"].tolist() == [7] * 16 + [9]


@pytest.mark.parametrize(
    ("aliases", "message"),
    [
        ({"z": "x", "x": "z"}, "circle"),
        ({"z": "y"}, "names 'y'"),
        ({"z": "n"}, "'n', which is not an array"),
        ({"n": "z"}, "'n', which is not an array"),
        ({"z": "x"}, "z has 36 bytes, and cannot lie in the 32 of x"),
        (["z"], r"aliases is \['z'\]"),
    ],
)
def test_a_bad_alias_is_refused(aliases, message):
    with pytest.raises(jascend.ContractError, match=message):
        eagerly(doubling_chain, ramp(8), ramp(9), 1, aliases=aliases)


@pytest.mark.parametrize("library", ["numpy", "torch"])
def test_overlapping_views_are_one_memory_in_place(library):
    array = np.ones(7, np.int32)
    whole = array if library == "numpy" else pytest.importorskip("torch").from_numpy(array)
    doubling_chain[1](whole[1:5], whole[2:6], 4)
    assert array.tolist() == [1, 1, 2, 4, 8, 16, 1]


def test_one_strided_view_passed_twice_is_one_memory():
    array = ramp(16)
    with pytest.warns(jascend.KernelWarning, match="is not contiguous"):
        square_twice[1](array[::2], array[::2])
    np.testing.assert_array_equal(array, np.where(np.arange(16) % 2, ramp(16), ramp(16) ** 4))


def test_views_that_interleave_and_overlap_are_refused_with_nothing_written():
    array = ramp(16)
    with pytest.raises(jascend.ContractError, match="x and z overlap"):
        square_twice[1](array[::2], array[:8])
    np.testing.assert_array_equal(array, ramp(16))
    with pytest.warns(jascend.KernelWarning, match="z is not contiguous"):
        square_twice[1](array[::2], array[1::2])
    np.testing.assert_array_equal(array[1::2], ramp(16)[::2] ** 2)


def test_a_read_is_an_error_only_if_it_lies_wholly_outside():
    @asc.jit
    def kernel(x, start):
        asc.data_copy(ub(x.dtype), gm(x)[start:], 8)

    starts = {-8: "error", -7: "warning", 15: "warning", 16: "error", 2**30: "error"}
    runs = over(kernel, (ramp(16),), [(start,) for start in starts], ["loop"])
    assert [finding.severity for run in runs for finding in run.findings()] == list(starts.values())
    assert "Nothing was read" in runs[0].findings()[0].message


def test_an_alias_of_an_array_that_is_only_read_does_not_change_with_it():
    def kernel(x, z, out):
        gm(out).set_value(0, gm(z).get_value(0))

    room = np.ones(4096 + 16, np.float32)
    # JAX takes an aligned array without a copy.
    x = room[-room.ctypes.data % 64 // 4 :][:4096]
    run = launch(kernel, x, x, np.zeros(1, np.float32), aliases={"z": "x"})
    x[:] = 2
    assert run.outputs["z"][0] == run.outputs["x"][0] == run.outputs["out"][0] == 1


@pytest.mark.parametrize("tier", ["host", pytest.param("compiled", marks=pytest.mark.thorough)])
def test_memory_that_is_partly_defined_comes_back_with_what_still_is_not(tier):
    @asc.jit
    def move(x, source):
        asc.data_copy(ub(x.dtype), gm(x)[source:], 8)
        asc.pipe_barrier(asc.PipeID.PIPE_ALL)
        asc.data_copy(gm(x)[16:], ub(x.dtype), 8)

    given = Patchy(np.arange(32, dtype=np.uint32), np.repeat(np.uint32([0, 2**32 - 1]), [8, 24]))
    run, faulty = (launch(move, given, source, sanitize=True, tier=tier) for source in (0, 1))
    assert run.ok and kinds(faulty) == ["uninitialized"]
    np.testing.assert_array_equal(run.outputs["x"].values[16:24], np.arange(8))
    np.testing.assert_array_equal(run.outputs["x"].undefined != 0, np.repeat([False, True, False, True], 8))
