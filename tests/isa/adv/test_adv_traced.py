"""High-level calls whose extents are traced: their values under vmap, and their gradients."""

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from adv_rig import normal
from image import assert_bits
from support import BARE, eagerly, gm, launch, ub

import jascend
from jascend import asc

adv = asc.adv
pytestmark = pytest.mark.usefixtures("quick_compiles")
ROOM = 1024


@asc.jit
def softmax_of_norm(x, gamma, z, rows, columns, filled_rows):
    a, b, weights = (ub(x.dtype, 4 * ROOM * place, ROOM) for place in range(3))
    asc.data_copy(a, gm(x), filled_rows * columns)
    asc.data_copy(weights, gm(gamma), columns)
    shape = [1, rows, columns]
    adv.rmsnorm(b, a, weights, 0.5, adv.get_rms_norm_tiling_info(shape, shape, 2048, 4))
    b.set_shape_info(asc.ShapeInfo(shape))
    adv.softmax(b, None, None, b, adv.soft_max_tiling_func(shape, 4, 4096))
    adv.sinh(a, b, rows * columns)
    asc.data_copy(gm(z), a, filled_rows * columns)


def softmax_of_norm_reference(x, gamma, rows, columns):
    x = x[: rows * columns].reshape(rows, columns)
    return jnp.sinh(jax.nn.softmax(x / jnp.sqrt((x * x).mean(1, keepdims=True) + 0.5) * gamma[None, :columns])).ravel()


@pytest.mark.thorough
def test_extents_may_be_batched():
    x, gamma, shapes = normal(ROOM), normal(ROOM, seed=1), np.array([(3, 136), (17, 8), (2, 12)], np.int32)
    f = jascend.emulate(softmax_of_norm, batching="vectorize", on_error="ignore", **BARE)
    runs = jax.vmap(lambda shape: f(x, gamma, x, shape[0], shape[1], shape[0]))(shapes)
    assert runs.ok.tolist() == [True, True, False]
    for got, (rows, columns) in zip(np.asarray(runs.outputs["z"]), shapes[:2].tolist(), strict=False):
        assert_bits(got, np.asarray(eagerly(softmax_of_norm, x, gamma, x, rows, columns, rows).outputs["z"]))
        expected = jax.jit(softmax_of_norm_reference, static_argnums=(2, 3))(x, gamma, rows, columns)
        np.testing.assert_allclose(got[: rows * columns], expected, rtol=1e-5, atol=2e-7)


@pytest.mark.thorough
def test_gradients_pass_traced_extents_and_rows_that_nothing_wrote():
    x, gamma, weights = normal((3, ROOM))

    def total(x, gamma, rows, columns):
        return (
            launch(softmax_of_norm, x, gamma, jnp.zeros_like(x), rows, columns, rows - 2).outputs["z"] * weights
        ).sum()

    def reference(x, gamma):
        return (softmax_of_norm_reference(x, gamma, 9, 72) * weights[: 9 * 72]).sum()

    got, expected = jax.jit(jax.grad(total, (0, 1)))(x, gamma, 11, 72), jax.jit(jax.grad(reference, (0, 1)))(x, gamma)
    np.testing.assert_allclose(got, expected, rtol=1e-4, atol=1e-6, equal_nan=False)
