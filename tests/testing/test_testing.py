"""`jascend.testing.check`."""

import itertools
import re

import numpy as np
import pytest
from support import compilations, gm, line_of, ub

import jascend
from jascend import ContractError, asc
from jascend.testing import Case, Failure, WrongElement, check

pytestmark = pytest.mark.usefixtures("quick_compiles", "compiled_if_thorough")


@asc.jit
def row_max(x, z, rows, length, stride):
    """`length` is a multiple of 8, and `stride` should be the blocks in a row."""
    tile, best = ub(x.dtype, 0, 2048), ub(x.dtype, 8192, 8)
    asc.data_copy(tile, gm(x), rows * length)
    asc.pipe_barrier(asc.PipeID.PIPE_ALL)
    for start in range(64, length, 64):
        params = asc.BinaryRepeatParams(1, 1, 1, stride, stride, stride)
        asc.max(tile, tile, tile[start:], min(64, length - start), rows, params)
    asc.whole_reduce_max(best, tile, min(length, 64), rows, 1, 1, stride, asc.ReduceOrder.ORDER_ONLY_VALUE)
    asc.pipe_barrier(asc.PipeID.PIPE_ALL)
    asc.data_copy_pad(gm(z), best, asc.DataCopyExtParams(1, 4 * rows))


def falling_rows(stride):
    def make_case(rng, rows, length):
        x = -np.arange(rows * length, dtype=np.float32).reshape(rows, length)
        return Case((x, np.ones(rows, np.float32), rows, length, stride), {"z": x.max(axis=1)})

    return make_case


def test_a_legal_but_wrong_repeat_stride_is_found():
    """With a stride of 8 blocks the second row is read from element 64 on, where it really starts at 96."""
    with pytest.raises(Failure) as raised:
        check(row_max, falling_rows(8), {"rows": range(1, 9), "length": [64, 96, 128]})
    assert str(raised.value) == (
        "row_max fails with rows=2, length=96, the smallest such case found (seed 0).\n"
        "  z[1] is -64.0, but should be -96.0: off by 32, where 0.00097 is allowed.\n"
        "  It is the only wrong one of 2.\n"
        "  There is no finding: the kernel is legal, and computes something else.\n"
        "  It passes with rows=1, and with length=64."
    )
    assert raised.value.params == {"rows": 2, "length": 96} and raised.value.findings == []
    assert raised.value.wrong == WrongElement("z", (1,), -64, -96, 1)
    run = jascend.emulate(row_max, eager=True, timed=False)(*raised.value.case.args)
    assert run.ok and run.outputs["z"].tolist() == [0, -64]


@pytest.mark.thorough
def test_the_right_stride_passes_and_all_shapes_share_a_compilation():
    def make_case(rng, rows, length):
        x = rng.normal(size=(rows, length)).astype(np.float32)
        return Case((x, np.ones(rows, np.float32), rows, length, length // 8), {"z": x.max(axis=1)})

    check(row_max, make_case, {"rows": [1], "length": [8]})
    with compilations() as seen:
        tried = check(row_max, make_case, {"rows": range(1, 9), "length": range(8, 201, 8)})
    assert seen.count == 0
    assert sorted(tuple(params.values()) for params in tried) == [*itertools.product(range(1, 9), range(8, 201, 8))]


@asc.jit
def copy(x, z, n, tile: asc.ConstExpr[int], grain):
    """Rounds each length up to a multiple of `grain`."""
    source, target, local = gm(x), gm(gm(z).get_phy_addr()), ub(x.dtype)
    for start in range(asc.get_block_idx() * tile, n, asc.get_block_num() * tile):
        params = asc.DataCopyExtParams(1, asc.ceildiv(min(tile, n - start), grain) * grain * x.dtype.sizeof())
        asc.data_copy_pad(local, source[start:], params, asc.DataCopyPadExtParams(x.dtype))  # reads
        asc.pipe_barrier(asc.PipeID.PIPE_ALL)
        asc.data_copy_pad(target[start:], local, params)  # writes
        asc.pipe_barrier(asc.PipeID.PIPE_ALL)


def copying(rng, n, tile=64, cores=1, grain=1, error=0.0):
    x = rng.uniform(1, 2, n).astype(np.float32)
    return Case((x, np.zeros_like(x), n, tile, grain), {"z": x + error}, cores)


TILINGS = {"tile": [64, 200, 1024], "cores": [1, 3]}


@pytest.mark.thorough
def test_draws_are_seeded_and_awkward_and_a_constexpr_tile_is_traced():
    def draw(seed):
        return check(copy, copying, {"n": range(4097), **TILINGS}, cases=100, seed=seed)

    first = draw(0)
    with compilations() as seen:
        assert first == draw(0) != draw(1)
    assert seen.count == 0 and len({tuple(params.values()) for params in first}) == 100
    assert (first[0], first[-1]) == ({"n": 0, "tile": 64, "cores": 1}, {"n": 4096, "tile": 1024, "cores": 3})
    # A uniform draw would give 0.7 of these, and 0.9 of those.
    assert sum(params["n"] in (7, 8, 9, 63, 64, 65, 255, 256, 257, 1023, 1024, 1025) for params in first) >= 4
    assert sum(params["tile"] == 200 and params["n"] % 200 in (199, 0, 1) for params in first) >= 4


def test_an_overrun_by_one_element_fails_although_the_outputs_are_right():
    with pytest.raises(Failure, match="Its outputs are right, but it breaks a rule") as raised:
        check(copy, lambda rng, **own: copying(rng, **own, grain=2), {"n": range(1000, 4000), **TILINGS})
    assert raised.value.params == {"n": 1001, "tile": 64, "cores": 1} and raised.value.wrong is None
    found = {(own.line, own.severity) for own in raised.value.findings if own.kind == "out-of-bounds"}
    assert found == {(line_of("reads", copy)[1], "warning"), (line_of("writes", copy)[1], "error")}
    assert "but its tensor has only bytes 0 to 4004" in str(raised.value)


def test_a_failure_is_shrunk_and_unwritten_elements_are_pointed_out():
    def make_case(rng, n, tile, cores):
        x = np.ones((n, 2), np.float32)
        return Case((x, np.zeros_like(x), min(x.size, 2 * 77), tile, 1), {"z": x}, cores)

    with pytest.raises(Failure) as raised:
        check(copy, make_case, {"n": range(1, 2000), **TILINGS}, cases=5)
    assert raised.value.params == {"n": 78, "tile": 64, "cores": 1}
    assert raised.value.wrong == WrongElement("z", (77, 0), 0, 1, 2)
    assert "2 of the 156 elements are wrong, up to z[77, 1]. They are as before the launch" in str(raised.value)


def test_the_tolerances_are_those_of_a_sweep():
    grid = {"n": [5], "error": [2**-17, 2**-12], **TILINGS}
    with pytest.raises(Failure, match=r"fails with n=5, error=0\.000244"):
        check(copy, copying, grid)
    with pytest.raises(Failure, match=r"fails with n=5, error=7\.6"):
        check(copy, copying, grid, rtol=0, atol=0)
    assert len(check(copy, copying, grid, atol={"z": 2**-11})) == 12


def test_warnings_are_given_once_and_left_out_cases_do_not_count():
    def make_case(rng, n, tile, cores):
        x = np.ones(n, np.float32)
        return None if cores > 1 else Case((x, np.zeros(4, np.float32), n, tile, 2), {"x": x}, cores)

    with pytest.warns(jascend.KernelWarning, match="6 of 12 cases pass with warnings. The smallest is n=1,") as caught:
        assert len(check(copy, make_case, {"n": range(1, 5), **TILINGS}, ignore=["uninitialized"])) == 12
    assert [warning.filename for warning in caught] == [__file__]


@asc.jit
def reverse(x, z, n: asc.ConstExpr[int]):
    for i in asc.static_range(n):
        gm(z).set_value(i, gm(x).get_value(n - 1 - i))


def test_a_true_constant_must_be_static_and_64_bits_are_compared_whole():
    def make_case(rng, n):
        x = 2**60 + np.arange(n)
        return Case((x, np.zeros_like(x), n), {"z": x})

    with pytest.raises(ContractError) as raised:
        check(reverse, make_case, {"n": [1, 2]})
    assert "check traces n. Name in static" in raised.value.__notes__[0]
    with pytest.raises(Failure, match=rf"z\[0\] is {2**60 + 1}, but should be {2**60}\."):
        check(reverse, make_case, {"n": [1, 2]}, static="n", eager=True, sanitize=False)


@pytest.mark.parametrize(
    ("make_case", "grid", "options", "message"),
    [
        (copying, {}, {}, "The grid must be a dict"),
        (copying, {"n": 5}, {}, "needs a list of values"),
        (copying, {"n": range(0)}, {}, "n has no values"),
        (copying, {"length": [5]}, {}, "cannot be called as make_case(rng, length=...)"),
        (None, {"n": [5]}, {}, "cannot be called as"),
        (copying, {"n": [5]}, {"cases": 0}, "cases must be an int of at least 1"),
        (copying, {"n": [5]}, {"seed": None}, "seed must be an int"),
        (copying, {"n": [5]}, {"cores": 8}, "Give it in each Case"),
        (copying, {"n": [5]}, {"chips": "A2"}, "check has no option 'chips'. Did you mean 'chip'?"),
        (copying, {"n": [5]}, {"static": "tiles"}, "Did you mean 'tile'?"),
        (copying, {"n": [5]}, {"rtol": -1}, "rtol must be a finite number"),
        (lambda rng, n: None, {"n": range(10**12)}, {}, "nothing was checked"),
        (lambda rng, n: (n,), {"n": [5]}, {}, "returned a tuple"),
        (lambda rng, n: Case(np.zeros(n), {}), {"n": [5]}, {}, "Pass a tuple of the kernel's arguments"),
        (lambda rng, n: Case((), np.zeros(n)), {"n": [5]}, {}, "Pass a dict of arrays"),
        (lambda rng, n: Case((n,), {}), {"n": [5]}, {}, "Call it as copy(x, z, n, tile, grain)"),
        (lambda rng, **own: Case(copying(rng, **own).args, {"y": 0}), {"n": [5], **TILINGS}, {}, "expect names 'y'"),
        (lambda rng, **own: Case(copying(rng, **own).args, {"z": [0]}), {"n": [5], **TILINGS}, {}, "has shape (1,)"),
    ],
)
def test_bad_input_is_refused_at_the_callers_line(make_case, grid, options, message):
    with pytest.raises(ContractError, match=re.escape(message)) as raised:
        check(copy, make_case, grid, **options)
    assert raised.value.file == __file__


def test_an_exception_in_make_case_names_the_case():
    with pytest.raises(ValueError, match="negative") as raised:
        check(copy, copying, {"n": [4, -1]})
    assert raised.value.__notes__ == ["The case was n=-1."]


def test_a_case_may_have_empty_arrays_and_aliases():
    @asc.jit
    def doubled(x, z, n, reads_z: asc.ConstExpr):
        tile = ub(x.dtype)
        asc.data_copy(tile, gm(z if reads_z else x), n)
        asc.pipe_barrier(asc.PipeID.PIPE_ALL)
        asc.add(tile, tile, tile, n)
        asc.pipe_barrier(asc.PipeID.PIPE_ALL)
        asc.data_copy(gm(z), tile, n)

    def make_case(rng, n, reads_z):
        x = rng.random(n, np.float32)
        return Case((x, jascend.empty(n, np.float32), n, reads_z), {"z": 2 * x})

    assert len(check(doubled, make_case, {"n": [8, 16], "reads_z": [False]}, eager=True)) == 2
    assert len(check(doubled, make_case, {"n": [8, 16], "reads_z": [True]}, eager=True, aliases={"z": "x"})) == 2
    with pytest.raises(Failure, match="uninitialized"):
        check(doubled, make_case, {"n": [8], "reads_z": [True]}, eager=True)
