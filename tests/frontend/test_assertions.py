"""Assertions in kernels: chex's on shapes and types, `assert_aligned`, and those that stop a core."""

import chex
import jax
import jax.numpy as jnp
import numpy as np
import pytest
from support import UB_BYTES, both_ways, compilations, eagerly, filled, gm, kinds, launch, line_of, over, ramp, ub

import jascend
from jascend import asc, testing

pytestmark = pytest.mark.usefixtures("quick_compiles")
MATRIX = ramp(32).reshape(4, 8)


def messages(run):
    return [finding.message for finding in run.findings()]


@asc.jit
def checking(x, y, n, check: asc.ConstExpr):
    check(x, y, n)


@pytest.mark.parametrize(
    ("check", "good", "bad"),
    [
        (lambda x, y, n: chex.assert_shape([x, gm(x)], (None, 8)), MATRIX, MATRIX.T),
        (lambda x, y, n: chex.assert_rank(x, 2), MATRIX, ramp(32)),
        (lambda x, y, n: chex.assert_size(gm(x)[8:], 24), MATRIX, MATRIX[1:]),
        (lambda x, y, n: chex.assert_equal_shape([x, y]), MATRIX, MATRIX.T),
        (lambda x, y, n: chex.assert_shape(x, (4,)), ramp(4, np.complex64), MATRIX),
    ],
)
def test_chex_sees_the_shape_of_an_argument(check, good, bad):
    assert eagerly(checking, good, MATRIX, 0, check).ok
    with pytest.raises(AssertionError, match="Chex"):
        eagerly(checking, bad, MATRIX, 0, check)


@pytest.mark.parametrize(
    ("wanted", "good", "bad"),
    [(float, np.float16, np.int32), (asc.bfloat16, jnp.bfloat16, np.float16), (bool, bool, np.int8)],
)
def test_chex_sees_the_type_of_an_argument(wanted, good, bad):
    @asc.jit
    def kernel(x, n):
        chex.assert_type([x, gm(x)[1:], n], [wanted, wanted, int])

    assert eagerly(kernel, ramp(8, good), 1).ok
    with pytest.raises(AssertionError, match=f"has type {np.dtype(bad)}"):
        eagerly(kernel, ramp(8, bad), 1)


def test_chex_sees_local_tensors_and_works_where_nothing_is_staged():
    def check(x, y, n):
        tile = asc.LocalTensorAuto(x.dtype, (2, 8))
        chex.assert_shape([tile, tile[4:], ub(x.dtype, UB_BYTES - 32)], [(2, 8), (12,), (8,)])

    assert eagerly(checking, MATRIX, MATRIX, 0, check).ok
    assert eagerly(checking, MATRIX, MATRIX, 0, lambda x, y, n: chex.assert_type([x, y], [float, np.float32])).ok


def test_an_extent_that_is_a_run_time_value_is_checked_in_the_run():
    @asc.jit
    def kernel(x, rows, size):
        chex.assert_shape(x, (rows, 8))
        chex.assert_equal_shape([ub(x.dtype, 0, size), gm(x, 16)])

    runs = over(kernel, (MATRIX,), [(4, 16), (5, 16), (4, 8)], ["loop"])
    assert [kinds(run) for run in runs] == [[], ["assertion"], ["assertion"]]
    assert "chex.assert_shape fails: 5 is not 4" in messages(runs[1])[0]


def test_check_shows_each_case_its_own_shape_and_compiles_once():
    @asc.jit
    def kernel(x):
        chex.assert_shape(x, ({1, 2, 3}, 8))

    def make_case(rng, rows):
        return testing.Case((MATRIX[:rows],), {"x": MATRIX[:rows]})

    testing.check(kernel, make_case, {"rows": [1]})
    with compilations() as seen:
        assert len(testing.check(kernel, make_case, {"rows": [2, 3]})) == 2
    assert seen.count == 0
    with pytest.raises(AssertionError, match=r"\(4, 8\)"):
        testing.check(kernel, make_case, {"rows": [3, 4]})


def test_a_known_address_is_checked_while_staging():
    @asc.jit
    def kernel(x, start: asc.ConstExpr, unit: asc.ConstExpr):
        jascend.assert_aligned(gm(x)[start:], unit)
        jascend.assert_aligned(ub(x.dtype, 64))

    assert eagerly(kernel, MATRIX, 8, 32).ok and eagerly(kernel, MATRIX, 3, 12).ok
    with pytest.raises(AssertionError, match="byte 32 of argument x, no multiple of 64"):
        eagerly(kernel, MATRIX, 8, 64)
    with pytest.raises(jascend.ContractError, match="bytes is 0"):
        eagerly(kernel, MATRIX, 8, 0)


def test_a_run_time_address_is_checked_in_the_run_unless_chex_is_off():
    @asc.jit
    def kernel(x, start):
        jascend.assert_aligned(x + start)

    good, bad = over(kernel, (MATRIX,), [(8,), (9,)], ["loop"])
    assert good.ok and "byte 36 of argument x" in messages(bad)[0]
    chex.disable_asserts()
    try:
        assert eagerly(kernel, MATRIX, 9).ok
    finally:
        chex.enable_asserts()
    assert not eagerly(kernel, MATRIX, 9).ok


def test_a_core_stops_at_its_assertion_and_leaves_no_other_finding():
    def vet(value, limit):
        assert value < limit, f"{{core}} {asc.get_block_idx()} has {value:.1f}, over {limit}"  # vet

    @asc.jit
    def kernel(x, z, limit):
        pipe, queue = asc.TPipe(), asc.TQue(asc.TPosition.VECIN)
        pipe.init_buffer(queue, 1, 32)
        held = queue.alloc_tensor(x.dtype)
        asc.set_flag(asc.HardEvent.V_S, 0)
        for i in range(3):
            vet(gm(x).get_value(3 * asc.get_block_idx() + i), limit)
            gm(z).set_value(3 * asc.get_block_idx() + i, 1)
        asc.wait_flag(asc.HardEvent.V_S, 0)
        queue.free_tensor(held)

    good, bad = over(kernel, (np.float32([1, 7, 1, 2, 2, 2]), filled(6)), [(9.0,), (2.5,)], cores=2)
    assert not good.findings() and bad.outputs["z"].tolist() == [1, -1, -1, 1, 1, 1]
    (finding,) = bad.findings()
    assert (finding.kind, finding.severity, finding.line) == ("assertion", "error", line_of("vet")[1])
    assert finding.message == "assert value < limit fails: {core} 0 has 7.0, over 2.5. The core stopped here."


def test_cores_that_wait_for_a_stopped_one_are_no_deadlock():
    @asc.jit
    def kernel(z, victim):
        if asc.get_block_idx() == victim:
            asc.trap()
        gm(z).set_value(asc.get_block_idx(), 1)
        asc.sync_all()
        gm(z).set_value(asc.get_block_idx(), 2)

    good, bad = over(kernel, (filled(3),), [(3,), (1,)], ["loop"], cores=3)
    assert good.outputs["z"].tolist() == [2, 2, 2] and not good.findings()
    assert bad.outputs["z"].tolist() == [1, -1, 1] and kinds(bad) == ["assertion"]


def test_later_blocks_run_after_one_was_left_waiting():
    @asc.jit(kernel_type=asc.KernelType.MIX_AIC_1_1)
    def kernel(z):
        if asc.ascend_is_aic():
            asc.cross_core_wait_flag(0)
            gm(z).set_value(asc.get_block_idx(), 1)
        else:
            asc.ascendc_assert(asc.get_block_idx() != 0, "block %d of %x", asc.get_block_idx(), 255)
            asc.cross_core_set_flag(0, 2, asc.PipeID.PIPE_MTE3)

    run = both_ways(kernel, filled(2), cores=2)
    assert run.outputs["z"].tolist() == [-1, 1]
    assert messages(run) == ["ascendc_assert fails: block 0 of ff. The core stopped here."]


def test_an_assertion_that_is_known_to_fail_raises():
    @asc.jit
    def kernel(n, tile: asc.ConstExpr):
        seen = 0
        for i in range(n):
            assert tile % 8 == 0, "a whole number of blocks"  # static
            if i > 0:
                assert seen > 0
            seen += 1  # noqa: SIM113
        if n > 3:
            assert False, "n is %d" % n  # noqa: B011, UP031

    assert eagerly(kernel, 3, 8).ok
    assert messages(eagerly(kernel, 4, 8)) == ["assert False fails: 'n is %d' % n. The core stopped here."]
    with pytest.raises(AssertionError, match=f":{line_of('static')[1]}: assert tile % 8 == 0 fails: a whole number"):
        eagerly(kernel, 3, 7)


def test_an_assertion_on_data_needs_no_bound_in_a_derivative():
    @asc.jit
    def squares(x, z):
        i = 0
        while i < 3:  # jascend: ignore[portability]
            value = gm(x).get_value(i)
            assert value > 0
            gm(z).set_value(i, value * value)
            i += 1

    slope = jax.grad(lambda x: launch(squares, x, filled(3)).outputs["z"].sum())
    assert slope(np.float32([1, 2, 3])).tolist() == [2, 4, 6]
    assert slope(np.float32([1, -2, 3])).tolist() == [2, 0, 0]
