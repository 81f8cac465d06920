"""First derivatives on the host, against those of the same mathematics in jax.numpy."""

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from support import forbid_compiled_derivatives, gm, launch, ub

from jascend import asc

pytestmark = pytest.mark.usefixtures("quick_compiles")
N = 48
X, Y, WEIGHTS = np.random.default_rng(0).uniform(1, 2, (3, N)).astype(np.float32)


@pytest.fixture
def on_host_alone(monkeypatch):
    forbid_compiled_derivatives(monkeypatch)


@asc.jit
def tiled(x, y, z, tiling, alpha):
    """The tile is read from memory, so no dry run could bound the loop."""
    a, b, tile = ub(x.dtype, 0, N), ub(x.dtype, 1024, N), gm(tiling).get_value(0)
    for start in range(asc.get_block_idx() * tile, N, asc.get_block_num() * tile):
        count = min(tile, N - start)
        asc.data_copy(a, gm(x)[start:], count)
        asc.data_copy(b, gm(y)[start:], count)
        asc.muls(b, b, alpha * alpha, count)
        asc.mul(b, b, a, count)
        asc.data_copy(gm(z)[start:], b, count)


def emulated(x, y=Y, alpha=1.5, tile=16, **options):
    return launch(tiled, x, y, x, jnp.int32([tile]), alpha, cores=2, **options).outputs["z"]


def reference(x, y=Y, alpha=1.5, tile=None):
    return y * alpha**2 * x


def weighted(function):
    return lambda *args: (function(*args) * WEIGHTS).sum()


TRANSFORMS = {
    "grad": lambda f: jax.grad(weighted(f), (0, 1, 2))(X, Y, 1.5),
    "jvp": lambda f: jax.jvp(f, (X, Y, 1.5), (WEIGHTS, X, 0.5)),
    "jacfwd": lambda f: jax.jacfwd(f)(X),
    "jacrev": lambda f: jax.jacrev(f, (1, 2))(X, Y, 1.5),
    "vmap of grad": lambda f: jax.vmap(lambda t, a: jax.grad(weighted(f))(X, Y, a, t))(np.int32([8, 40]), X[:2]),
    "grad of vmap": lambda f: jax.grad(lambda x: (jax.vmap(lambda y: f(x, y))(np.stack([X, Y])) ** 2).sum())(X),
    "vmap of grad of vmap": lambda f: jax.vmap(jax.grad(lambda a: jax.vmap(lambda x: f(x, Y, a))(X[None]).sum()))(
        Y[:3]
    ),
    "a linear map twice": lambda f: list(map(jax.linearize(f, X)[1], (Y, WEIGHTS))),
    "its transpose": lambda f: jax.linear_transpose(jax.linearize(f, X)[1], X)(WEIGHTS),
}


@pytest.mark.usefixtures("on_host_alone")
@pytest.mark.parametrize("name", TRANSFORMS)
def test_a_loop_that_data_steers_needs_no_max_trips(name):
    found, expected = (jax.tree.leaves(TRANSFORMS[name](function)) for function in (emulated, reference))
    assert len(found) == len(expected)
    for own, wanted in zip(found, expected, strict=True):
        np.testing.assert_allclose(own, wanted, rtol=1e-5)


@pytest.mark.thorough
def test_what_the_host_has_linearized_can_be_compiled_or_differentiated_again():
    def bounded(x):
        return emulated(x, x, max_trips=4)

    np.testing.assert_allclose(jax.jit(jax.vjp(bounded, X)[1])(WEIGHTS)[0], 4.5 * X * WEIGHTS, rtol=1e-6)
    curvature = jax.grad(lambda x: jax.grad(weighted(bounded))(x).sum())(X)
    np.testing.assert_allclose(curvature, 4.5 * WEIGHTS, rtol=1e-6)


@pytest.mark.usefixtures("on_host_alone")
def test_scalars_carry_tangents_through_branches_loops_and_types():
    @asc.jit
    def kernel(x, z):
        product = 1.0
        for i in range(4):
            if (value := gm(x).get_value(i)) > 0:
                product = product * value + value.cast(asc.float16).cast(asc.float32)
        gm(z).set_value(0, product)

    def slopes(function):
        return jax.grad(function)(np.float32([2, -1, 3, 0.5]))

    expected = slopes(lambda x: ((x[0] + x[0]) * x[2] + x[2]) * x[3] + x[3])
    np.testing.assert_array_equal(slopes(lambda x: launch(kernel, x, np.zeros(1, "f4")).outputs["z"][0]), expected)


@pytest.mark.usefixtures("on_host_alone")
def test_of_lanes_that_share_an_element_the_last_write_counts_and_all_reads_do():
    @asc.jit
    def kernel(x, z):
        a, b = ub(x.dtype, 0, 128), ub(x.dtype, 1024, 64)
        asc.data_copy(a, gm(x), 128)
        asc.muls(b, a, 3, 64, 2, asc.UnaryRepeatParams(1, 0, 0, 8))
        asc.data_copy(gm(z), b, 64)

    gradient = jax.grad(lambda x: launch(kernel, x, np.zeros(64, "f4")).outputs["z"].sum())(np.ones(128, "f4"))
    np.testing.assert_array_equal(gradient, [24 * (64 <= place < 72) for place in range(128)])


@pytest.mark.usefixtures("on_host_alone")
def test_a_run_that_was_stopped_has_nan_for_derivatives():
    assert np.isnan(jax.grad(lambda x: emulated(x, tile=8, max_steps=12).sum())(X)).all()


def test_a_pullback_keeps_the_values_that_it_was_made_with():
    x, y = X.copy(), Y.copy()
    pullback = jax.vjp(lambda x: emulated(x, y), x)[1]
    x[:] = y[:] = 0
    np.testing.assert_allclose(pullback(WEIGHTS)[0], 2.25 * Y * WEIGHTS, rtol=1e-6)
