"""The object and the tiler together, against jax.numpy."""

import jax
import jax.numpy as jnp
import matmul_object
import numpy as np
import pytest
from matmul_rig import A950, NZ, Product, assert_gives, exact, integers
from support import assert_same, forbid_compiled_derivatives, kinds

import jascend

AWKWARD = Product(97, 130, 83, cores=3, dtype=np.float32, transposes=(False, True), base=(32, 32, 32))


@pytest.mark.parametrize("seed", [*range(8), *(pytest.param(own, marks=pytest.mark.thorough) for own in range(8, 20))])
def test_a_drawn_product(seed):
    case = Product.drawn(seed)
    a, b, bias = case.inputs()
    assert_gives(case.run(a, b, bias, tier="host"), exact(a, b) + bias[None])


def assert_gradients_match(case, **options):
    inputs, weights = case.inputs(), integers((case.m, case.n), dtype=np.float32, seed=2)[0]

    def plain(a, b, bias):
        return ((jnp.matmul(a, b, preferred_element_type=np.float32) + bias[None]) * weights).sum()

    found = jax.grad(lambda *own: (case.run(*own, **options).outputs["c"] * weights).sum(), (0, 1, 2))(*inputs)
    jax.tree.map(np.testing.assert_array_equal, found, jax.grad(plain, (0, 1, 2))(*inputs))


@pytest.mark.parametrize("case", [AWKWARD, Product(33, 15, 70, 2, transposes=(True, False), mixed=True, chip=A950)])
def test_gradients_on_the_host(case, monkeypatch):
    forbid_compiled_derivatives(monkeypatch)
    assert_gradients_match(case, tier="host")


@pytest.mark.thorough
@pytest.mark.usefixtures("quick_compiles")
def test_compiled_gradients():
    assert_gradients_match(Product(33, 40, 50, 2, np.float32), tier="compiled", sanitize=False, timed=False)


@pytest.mark.thorough
@pytest.mark.usefixtures("quick_compiles")
def test_the_tiers_agree():
    case = Product(97, 33, 70, cores=2, transposes=(True, True), formats=(NZ, NZ), mixed=True, has_panels=True)
    a, b, bias = case.inputs()
    run = case.run(a, b, bias, tier="compiled")
    assert_gives(run, exact(a, b) + bias[None])
    assert_same(run, case.run(a, b, bias, tier="host"))


def test_an_eager_run_agrees():
    case = Product(20, 40, 50)
    assert_same(*(case.run(*case.inputs(), tier="host", eager=eager) for eager in (False, True)))


def test_a_sweep_marks_what_overflows_l0_and_does_as_well_as_the_tiler():
    a, b = integers((256, 256), (256, 512))
    sides = [128, 256]
    table = matmul_object.sweep_base_blocks(a, b, {"base_m": sides, "base_n": sides, "base_k": [64, 128]}, 2)
    m, n, k = (np.asarray(table[f"base_{axis}"]) for axis in "mnk")
    fits = (2 * 2 * np.maximum(m, n) * k <= 64 << 10) & (4 * m * n <= 128 << 10)
    assert list(table["finding"]) == ["" if own else "capacity" for own in fits] and 0 < fits.sum() < fits.size
    assert table.rerun().cycles <= matmul_object.product(a, b, matmul_object.tiling_for(a, b, 2), 2).cycles


def test_the_program_does_not_grow_with_the_matrices():
    def lines(side):
        a, b = (jax.ShapeDtypeStruct((side, side), np.float16),) * 2
        c, tiling = jax.ShapeDtypeStruct((side, side), np.float32), matmul_object.tiling_for(a, b)
        return str(jascend.make_ir(matmul_object.matmul)(a, b, c, tiling)).count("\n")

    assert lines(64) == lines(8192)


def test_more_room_in_l1_saves_fetches():
    a, b = integers((128, 128), (128, 256))
    tiling = matmul_object.tiling_for(a, b, 1, (32, 32, 32))
    roomy = matmul_object.product(a, b, tiling, 1)
    tiling.depth_a1 = tiling.depth_b1 = 1
    tight = matmul_object.product(a, b, tiling, 1)
    assert kinds(tight) == [] and tight.cycles > 1.5 * roomy.cycles
