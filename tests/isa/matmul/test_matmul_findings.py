"""The rules of the object."""

import jax
import numpy as np
import pytest
from matmul_rig import all_at_once, exact, integers, scripted, tiling, typed
from support import gm, ub

import jascend
from jascend import asc
from jascend.asc.adv import Matmul, MatmulConfig

A, B = integers((48, 40), (40, 64))
C, TILING = np.zeros((48, 64), np.float32), tiling(48, 64, 40)


def assert_finds(run, kind, words):
    assert [(own.kind, words in own.message) for own in run.findings()] == [(kind, True)], run.findings()


def test_each_illegal_tiling_is_a_finding_of_its_row_alone():
    rows = [
        ({}, None, ""),
        ({"base_m": 24}, "matmul", "base_m is 24"),
        ({"base_k": 0}, "matmul", "base_k is 0"),
        ({"base_m": 256, "base_k": 128}, "capacity", "L0A"),
        ({"base_n": 256, "base_k": 128}, "capacity", "L0B"),
        ({"base_m": 256, "base_n": 256}, "capacity", "L0C"),
        ({"depth_a1": 300}, "capacity", "L1"),
        ({"depth_b1": 0}, "matmul", "depth_b1 is 0"),
        ({"single_core_k": -5}, "matmul", "48 x 64 x -5"),
        ({"n": 32}, "matmul", "rows of b have 64 elements"),
    ]
    tilings = jax.tree.map(lambda *own: np.int32(own), *(tiling(48, 64, 40).create_local() for _ in rows))
    for index, (fields, *_) in enumerate(rows):
        for name, value in fields.items():
            getattr(tilings, name)[index] = value
    runs = jax.vmap(lambda own: scripted(all_at_once, A, B, C, own))(tilings)
    for index, (_, kind, words) in enumerate(rows):
        run = jax.tree.map(lambda leaf: np.asarray(leaf)[index], runs)  # noqa: B023
        assert_finds(run, kind, words) if kind else run.check()
        np.testing.assert_array_equal(run.outputs["c"], C if kind else exact(A, B))


@pytest.mark.thorough
def test_a_tiling_for_larger_matrices():
    assert scripted(all_at_once, A[:20], B, C, TILING).findings()[0].kind == "out-of-bounds"


def without_end(mm, c, _):
    mm.iterate_all(c)


def taken_first(mm, c, _):
    mm.get_tensor_c(c)
    all_at_once(mm, c, None)


def never_taken(mm, c, _):
    with mm.iterate():
        pass
    mm.end()


def two_at_once(mm, c, _):
    other = Matmul(typed(c), typed(c), typed(c))
    other.init(tiling(16, 16, 16))
    mm.iterate_once()
    other.set_tensor_a(c)
    other.set_tensor_b(c)
    other.iterate_once()
    other.end()
    mm.end()


def without_workspace(mm, c, _):
    with mm.iterate(sync=False):
        mm.get_tensor_c(ub(asc.float32, 0, 1024), sync=False)
    mm.end()


def read_too_soon(mm, c, _):
    mm.iterate_all(c, sync=False, wait_iterate_all=True)
    asc.data_copy(ub(asc.float32), c, 8)
    mm.wait_iterate_all()
    mm.end()


def never_told(mm, c, _):
    mm.iterate_all(c, sync=False)
    mm.wait_iterate_all()
    mm.end()


@pytest.mark.parametrize(
    ("script", "mixed", "kind", "words"),
    [
        (without_end, False, "matmul", "end()"),
        (taken_first, False, "matmul", "no tile to take"),
        (never_taken, True, "matmul", "still in L0C"),
        (two_at_once, False, "matmul", "has not been ended"),
        (without_workspace, True, "matmul", "set_workspace"),
        (read_too_soon, True, "race", "wait_iterate_all"),
        (never_told, True, "deadlock", "wait_iterate_all=True"),
    ],
)
def test_calls_out_of_order(script, mixed, kind, words):
    assert_finds(scripted(script, A, B, C, TILING, mixed=mixed), kind, words)


def test_a_mixed_kernel_needs_the_systems_workspace():
    @asc.jit
    def kernel(a, tiling):
        asc.adv.register_matmul(asc.TPipe(), None, Matmul(typed(a), typed(a), typed(a)), tiling)

    assert_finds(jascend.emulate(kernel, on_error="ignore")(A, TILING), "matmul", "system's workspace")


def test_an_int8_result_needs_a_scale():
    a, b = A.astype(np.int8), B.astype(np.int8)
    assert_finds(scripted(all_at_once, a, b, C.astype(np.int8), TILING), "matmul", "set_quant_scalar")


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda a, b, c: Matmul(typed(a), typed(c), typed(c)), "float16 and whose b is float32"),
        (lambda a, b, c: Matmul(typed(a, asc.CubeFormat.ZZ), typed(b), typed(c)), "ZZ is not emulated"),
        (lambda *own: Matmul(*map(typed, own), None, MatmulConfig(is_co1_shared=True)), "is_co1_shared"),
        (lambda a, b, c: Matmul(gm(a), gm(b), gm(c)), "must be an asc.adv.MatmulType"),
    ],
)
def test_what_is_refused(make, words):
    with pytest.raises(jascend.ContractError, match=words):
        scripted(all_at_once, A, B, C, TILING, make=make)


@pytest.mark.parametrize("has_bias", [False, pytest.param(True, marks=pytest.mark.thorough)])
def test_operands_may_fill_l1_unless_there_is_a_bias(has_bias):
    def script(mm, c, bias):
        if has_bias:
            mm.set_bias(bias)
        all_at_once(mm, c, None)

    run = scripted(script, A, B, C, tiling(48, 64, 40, depth_a1=128, depth_b1=128), extra=C[0])
    assert [own.kind for own in run.findings()][:1] == ["out-of-bounds"] * has_bias


def test_a_transpose_that_the_type_does_not_declare_is_done_with_a_warning():
    def script(mm, c, b):
        mm.set_tensor_b(b, True)
        all_at_once(mm, c, None)

    run = scripted(script, A, B, C, TILING, extra=B.T.copy())
    assert_finds(run, "matmul", "is_trans")
    assert run.ok and (run.outputs["c"] == exact(A, B)).all()


@pytest.mark.thorough
def test_a_product_whose_result_is_dropped_can_be_compiled():
    a, b = A.astype(np.int8), B.astype(np.int8)
    lowered = jax.jit(lambda: scripted(all_at_once, a, b, C.astype(np.int8), TILING).ok).lower()
    assert lowered.out_info.dtype == bool
