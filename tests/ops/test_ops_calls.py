"""What all operators share: refusals, faulty runs, transformations and sweeps."""

import ast
import re
from pathlib import Path

import jascend_ops as ops
import jax
import jax.numpy as jnp
import numpy as np
import pytest
from ops_rig import F16, bytes_of, normal

import jascend
from jascend import asc

pytestmark = pytest.mark.usefixtures("quick_compiles")
X, ROW, BYTES = normal(3, 4), normal(4), bytes_of(4, 4)
TOO_LONG = 1 << 20
FROM_A_CALLBACK = (jax.errors.JaxRuntimeError, ValueError)
REFUSALS = {
    "add: y is float16, but must be float32": lambda: ops.add(X, X.astype(F16)),
    "add: y must be a NumPy or JAX array, not float": lambda: ops.add(X, 1.0),
    "do not broadcast together: x has (3, 4), y has (4, 3)": lambda: ops.add(X, X.T),
    "missing a required argument: 'y'": lambda: ops.add(X),
    "sinh: x is float64": lambda: ops.sinh(X.astype(np.float64)),
    "gelu: x is int8": lambda: jax.jit(ops.gelu)(BYTES),
    "needs a rank of at least 1": lambda: ops.softmax(X[0, 0]),
    "no parameter 'axis'. It takes x, tile, cores": lambda: ops.softmax(X, axis=0),
    "no parameter 'on_error'": lambda: ops.softmax(X, on_error="ignore"),
    "tile must be a positive integer, not 0": lambda: ops.softmax(X, tile=0),
    "cores must be a positive integer, not 1.5": lambda: ops.softmax.run(X, cores=1.5),
    "gamma has the shape (3, 4), but needs (4,)": lambda: ops.rms_norm(X, X),
    "eps must be one real number": lambda: ops.layer_norm(X, ROW, ROW, eps=ROW),
    "rank 2 has no axis 2": lambda: ops.reduce_sum(X, 2),
    "an axis must be one Python int": lambda: ops.reduce_mean(X, (0, 1)),
    "no extreme of no elements": lambda: ops.reduce_max(X[:0], 0),
    "must name each of the 2 axes of x once": lambda: ops.transpose(X, (0, -2)),
    "pad_width is -1": lambda: ops.pad(X, -1),
    "pad_width is (1, 2, 3)": lambda: ops.pad(X, (1, 2, 3)),
    "mode is 'wrap'": lambda: ops.pad(X, 1, "wrap"),
    "no edge to repeat": lambda: ops.pad(X[:0], 1, "edge"),
    "as many columns as b has rows": lambda: ops.matmul(X, X),
    "b has the shape (4,), but needs a rank of at least 2": lambda: ops.matmul(X, ROW),
    "bias has the shape (4,), but needs (3,)": lambda: ops.matmul(X, X.T, ROW),
    "a is float32, but must be int8": lambda: ops.quantized_matmul(X, BYTES, ROW),
    "could overflow int32": lambda: ops.quantized_matmul(bytes_of(1, 2**17), bytes_of(2**17, 4), ROW),
    "(..., keys, width)": lambda: ops.attention(X, X, X.T),
    "mask is float32, but must be bool, and True where": lambda: ops.attention(X, X, X, mask=X @ X.T),
    "mask must be a NumPy or JAX array, not list": lambda: ops.attention(X, X, X, mask=[True] * 3),
    "(3, 4), but must broadcast to (..., queries, keys), here (3, 3)": lambda: ops.attention(X, X, X, mask=X > 0),
    "mask has the shape (2, 1, 1)": lambda: ops.attention(X, X, X, mask=np.ones((2, 1, 1), bool)),
    "causal must be True or False, and static": lambda: jax.jit(ops.attention)(X, X, X, causal=True),
}


@pytest.mark.parametrize("message", REFUSALS)
def test_a_bad_argument_is_refused_at_the_callers_line(message):
    with pytest.raises(jascend.ContractError, match=re.escape(message)) as refusal:
        REFUSALS[message]()
    assert (refusal.value.file, refusal.value.line) == (__file__, REFUSALS[message].__code__.co_firstlineno)


def sinh(x, tile):
    return ops.sinh(x, tile=tile, cores=1, sanitize=False)


def test_a_faulty_run_raises():
    with pytest.raises(jascend.KernelError, match="capacity"):
        ops.sinh(X, tile=TOO_LONG, eager=True, sanitize=False)


def test_under_jit_and_vmap_only_a_faulty_row_raises():
    rows = jax.jit(jax.vmap(sinh))
    np.testing.assert_allclose(rows(X, jnp.array([1, 3, 64])), np.sinh(X), atol=1e-6)
    with pytest.raises(FROM_A_CALLBACK, match=r"capacity .*batch element 1"):
        rows(X, jnp.array([1, TOO_LONG, 64])).block_until_ready()


@pytest.mark.thorough
def test_a_gradient_that_needs_no_value_still_raises():
    slope = jax.jit(jax.grad(lambda x: ops.add(x, x, tile=TOO_LONG, sanitize=False).sum()))
    with pytest.raises(FROM_A_CALLBACK, match="capacity"):
        slope(X).block_until_ready()


def test_an_empty_array_passes_through_jit():
    assert jax.jit(lambda x: ops.sinh(x, sanitize=False))(X[:0]).shape == (0, 4)


def test_the_spare_room_of_an_array_is_out_of_bounds(monkeypatch):
    @asc.jit
    def overreaching(x, z, n, tile):
        bound = asc.GlobalTensor()
        bound.set_global_buffer(x, n)
        asc.data_copy(asc.static_array("UB", x.dtype, 16), bound, 16)

    monkeypatch.setattr(ops.sinh, "kernel", overreaching)
    with pytest.warns(jascend.KernelWarning, match="out-of-bounds"):
        ops.sinh(X, eager=True)


def test_direct_calls_of_many_shapes_make_one_launch(monkeypatch):
    """A launch is compiled for the shapes of its arrays, and for nothing else that varies here."""
    emulate, shapes = jascend.emulate, []

    def spying(kernel, **options):
        def launch(**arguments):
            shapes.append({name: np.shape(value) for name, value in arguments.items()})
            return emulate(kernel, **options)(**arguments)

        return launch

    monkeypatch.setattr(jascend, "emulate", spying)
    for x in (X, normal(2, 5, 1001)):
        np.testing.assert_allclose(ops.sinh(x, eager=True), np.sinh(x), rtol=1e-6, atol=1e-6)
    assert shapes[0] == shapes[1]


def test_a_tiling_needs_only_shapes():
    q = jax.ShapeDtypeStruct((2, 100, 40), F16)
    assert ops.softmax.tiling(q) == {"tile": 48, "cores": 48}
    assert ops.attention.tiling(q, q, q) == {"tile_rows": 64, "tile_columns": 112, "tile_depth": 112, "cores": 4}


def test_the_operators_use_only_public_names():
    nodes = [node for path in Path(ops.__file__).parent.glob("*.py") for node in ast.walk(ast.parse(path.read_text()))]
    imported = {node.module for node in nodes if isinstance(node, ast.ImportFrom) and not node.level}
    assert {name for name in imported if name.startswith("jascend")} == {"jascend"}
    used = {
        (node.value.id, node.attr)
        for node in nodes
        if isinstance(getattr(node, "value", None), ast.Name) and isinstance(node, ast.Attribute)
    }
    for module in (jascend, asc):
        names = {name for owner, name in used if owner == module.__name__.rpartition(".")[2]}
        assert names and names <= set(module.__all__)
