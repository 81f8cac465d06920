"""Whole matrix kernels: examples/matmul.py at ragged sizes and under JAX's transformations, and a layer with a bias."""

import runpy
from pathlib import Path

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from compiled_code import memory_copies_in_loops
from support import BARE, assert_same, gm, kinds, launch, row

from jascend import asc

pytestmark = pytest.mark.usefixtures("quick_compiles")
EXAMPLE = runpy.run_path(str(Path(__file__).parents[3] / "examples" / "matmul.py"))
matmul, product = EXAMPLE["matmul"], EXAMPLE["product"]
M, N, K = 49, 70, 83
TILES = np.int32([[16, 32, 32], [48, 64, 48], [64, 80, 96], [256, 256, 32]])
OPTIONS = BARE | {"cores": 3, "on_error": "ignore"}


def operands(dtype):
    random = np.random.default_rng(0)
    if dtype == np.int8:
        return [random.integers(-128, 128, shape).astype(dtype) for shape in ((M, K), (K, N))]
    return [random.normal(size=shape).astype(dtype) for shape in ((M, K), (K, N))]


def assert_product(result, a, b):
    """A float32 sum of K terms is off by at most K roundings of the sum of their sizes."""
    exact, sizes = a.astype(np.float64) @ b.astype(np.float64), abs(a.astype(np.float64)) @ abs(b.astype(np.float64))
    assert (abs(np.asarray(result) - exact) <= (0 if a.dtype == np.int8 else a.shape[1] * 2.0**-24) * sizes).all()


def test_int8_is_exact_at_ragged_sizes():
    a, b = operands(np.int8)
    run = product(a, b, (32, 64, 64), eager=True, **OPTIONS)
    assert run.findings() == []
    assert_product(run.outputs["c"], a, b)


@pytest.mark.thorough
def test_the_examples_tile_sizes_sweep_without_copying_a_memory():
    a, b = operands(np.float32)
    eager = product(a, b, TILES[1].tolist(), eager=True, **OPTIONS)
    assert eager.findings() == []
    sweep = jax.jit(jax.vmap(lambda tiles: product(a, b, tiles, **OPTIONS))).lower(TILES).compile()
    assert memory_copies_in_loops(sweep) == []
    runs = sweep(TILES)
    assert runs.ok.tolist() == [True, True, True, False] and "capacity" in kinds(row(runs, 3))
    for result in runs.outputs["c"][:3]:
        assert_product(result, a, b)
    assert_same(row(runs, 1), eager)


@asc.jit
def with_constant_sizes(a, b, c):
    matmul(a, b, c, M, N, K, 16, 80, 16)


@pytest.mark.thorough
def test_the_examples_value_and_gradient_are_those_of_matmul():
    """Small integers keep float16 exact."""
    random = np.random.default_rng(0)
    a, b, weights = (random.integers(-3, 4, shape).astype(np.float16) for shape in ((M, K), (K, N), (M, N)))
    weights = weights.astype(np.float32)

    def with_gradient(function):
        return jax.jit(lambda a, b: ((pair := jax.vjp(function, a, b))[0], pair[1](weights))).lower(a, b).compile()

    emulated = with_gradient(lambda *ab: launch(with_constant_sizes, *ab, weights, cores=4).outputs["c"])
    reference = with_gradient(lambda a, b: jnp.matmul(a, b, preferred_element_type=np.float32))
    # Memories are flat. What reverse mode keeps has an axis for each loop.
    assert [shape for shape in memory_copies_in_loops(emulated) if "," not in shape] == []
    jax.tree.map(np.testing.assert_array_equal, emulated(a, b), reference(a, b))


@asc.jit
def layer(x, w, bias, y, m, k):
    """y = relu(x @ w.T + bias) in float16, with 7 columns. Mmad gets 16 rows, of which m were ever written."""
    x2, w2, sums = (asc.static_array(*of, 256) for of in (("L0A", x.dtype), ("L0B", x.dtype), ("L0C", asc.float32)))
    l1, table = asc.static_array("L1", x.dtype, 256), asc.static_array("BT", asc.float32, 32)
    asc.data_copy(l1, gm(x), 16 * m)
    asc.load_data(x2, l1, asc.LoadData2DParams())
    asc.load_data(w2, gm(w), asc.LoadData2DParams())
    asc.data_copy(l1, gm(bias), 32)
    asc.data_copy(table, l1, 32)
    asc.mmad(sums, x2, w2, table, asc.MmadParams(16, 7, k, cmatrix_init_val=False))
    asc.fixpipe(gm(y), sums, asc.FixpipeParamsV220(7, m, 16, 7, asc.QuantModes.F322F16, relu_en=True))


@pytest.mark.thorough
def test_vectorized_gradients_pass_a_bias_relu_and_a_cast_but_no_nan_of_the_padding():
    random, sizes = np.random.default_rng(0), np.int32([[5, 9], [2, 4]])
    x, w, bias, weights = (random.integers(-3, 4, s).astype(np.float16) for s in ((16, 16), (16, 16), 32, (5, 7)))
    x[:, 9:], w[7:], w[:, 9:], bias[7:] = [np.nan] * 4
    arrays = x, w, bias + 0.5

    def emulated(arrays, m, k):
        run = launch(layer, *arrays, jnp.zeros_like(weights), m, k, batching="vectorize")
        return (run.outputs["y"] * weights).sum()

    def reference(arrays, m, k):
        x, w, bias = arrays
        return (jax.nn.relu(x[:m, :k] @ w[:7, :k].T + bias[None, :7]) * weights[:m]).sum()

    results = jax.jit(jax.vmap(jax.value_and_grad(emulated), (None, 0, 0)))(arrays, *sizes.T)
    for index, (m, k) in enumerate(sizes.tolist()):
        expected = jax.jit(jax.value_and_grad(reference), static_argnums=(1, 2))(arrays, m, k)
        jax.tree.map(np.testing.assert_array_equal, row(results, index), expected)
