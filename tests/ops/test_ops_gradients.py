"""Each operator's value and gradient, with the sanitizer on, against those of jax.numpy."""

import functools

import jascend_ops as ops
import jax
import jax.numpy as jnp
import numpy as np
import ops_rig as rig
import pytest
from ops_rig import BF16, F16, assert_close, bytes_of, normal, normals, widened
from support import forbid_compiled_derivatives

pytestmark = [pytest.mark.usefixtures("quick_compiles"), pytest.mark.thorough]
A, B = bytes_of(19, 40), bytes_of(40, 35)
TIES = np.float32([[2, 0, 2, 2, -1, 0, 0], [1, 1, 1, 1, 1, 1, 1], [0, 5, 4, 3, 0, 0, 1]])
MASKED = np.where(np.arange(50) < 25, np.float32(-np.inf), normal(3, 50))
# With the causal mask, query 0 sees no key, and query 17 none of its first tile.
SEEN = (normal(19, 21) > -0.5) & (np.arange(21) >= np.int32([1, *[0] * 16, 16, 0])[:, None])
WIDTHS, SMALL_TILES = ((1, 0), (5, 2), (3, 9)), {"tile_rows": 4, "tile_columns": 8, "cores": 2}
CUBE_TILES = {"tile_rows": 16, "tile_columns": 32, "tile_depth": 32, "cores": 2}


def both(operator, reference, *args, **kwargs):
    return [lambda x, f=f, **options: f(x, *args, **kwargs, **options) for f in (operator, reference)]


CASES = {
    "add": (ops.add, jnp.add, normals((5, 1, 7), (9, 1)), {"tile": 41, "cores": 3}),
    "sinh": (ops.sinh, jnp.sinh, normals((3, 2999)), {}),
    "gelu": (ops.gelu, jax.nn.gelu, normals((5, 7), dtype=BF16), {}),
    "softmax": (ops.softmax, jax.nn.softmax, [MASKED], {"tile": 19, "cores": 2}),
    "softmax-float16": (ops.softmax, jax.nn.softmax, normals((2, 3, 37), dtype=F16), {}),
    "rms_norm": (ops.rms_norm, rig.rms_norm, normals((5, 37), (37,), dtype=F16), {"cores": 2}),
    "layer_norm": (ops.layer_norm, rig.layer_norm, normals((3, 4099), (4099,), (4099,)), {"cores": 2}),
    "reduce_sum": (ops.reduce_sum, jnp.sum, normals((7, 1201)), {}),
    "reduce_mean": (*both(ops.reduce_mean, jnp.mean, 1), normals((2, 37, 259), dtype=F16), {}),
    "reduce_max": (*both(ops.reduce_max, jnp.max, -1), [TIES], {}),
    "reduce_min": (*both(ops.reduce_min, jnp.min, 0, keepdims=True), [TIES.T], {}),
    "transpose": (*both(ops.transpose, jnp.transpose, (2, 1, 0)), normals((9, 2, 7)), SMALL_TILES),
    "pad-edge": (*both(ops.pad, jnp.pad, WIDTHS, "edge"), normals((2, 3, 5)), SMALL_TILES),
    "pad-constant": (
        *[lambda x, c, f=f, **options: f(x, WIDTHS, constant_values=c, **options) for f in (ops.pad, jnp.pad)],
        normals((2, 3, 5), ()),
        SMALL_TILES,
    ),
    "matmul": (ops.matmul, rig.matmul, normals((2, 19, 37), (37, 35), (35,)), CUBE_TILES),
    "matmul-bfloat16": (ops.matmul, rig.matmul, normals((2, 1, 37), (2, 37, 3), dtype=BF16), {}),
    "quantized_matmul": (
        functools.partial(ops.quantized_matmul, A, B),
        functools.partial(rig.quantized_matmul, *widened([A, B], np.float32)),
        normals((35,), (35,)),
        CUBE_TILES,
    ),
    "attention": (ops.attention, rig.attention, normals((2, 19, 37), (41, 37), (41, 35)), CUBE_TILES),
    "attention-masked": (
        *[functools.partial(f, mask=SEEN, causal=True) for f in (ops.attention, rig.attention)],
        normals((19, 9), (21, 9), (21, 5)),
        CUBE_TILES | {"tile_columns": 16},
    ),
    "attention-float16": (ops.attention, rig.attention, normals((5, 9), (131, 9), (131, 3), dtype=F16), {}),
}


def with_pullback(function, arrays, cotangent):
    result, pullback = jax.vjp(function, *arrays)
    return result, *pullback(cotangent)


@pytest.mark.parametrize("tier", ["host", "compiled"])
@pytest.mark.parametrize("name", CASES)
def test_value_and_gradient_agree_with_jax(name, tier, pytestconfig, monkeypatch):
    # A pad value passes through a register.
    if tier == "host" and name != "pad-constant":
        forbid_compiled_derivatives(monkeypatch)
    elif (
        tier == "compiled"
        and name not in ("sinh", "softmax", "reduce_max", "pad-edge")
        and not pytestconfig.option.compare_all
    ):
        pytest.skip("it runs only with --compare-all")
    operator, reference, arrays, tiling = CASES[name]
    dtype, wide = arrays[0].dtype, widened(arrays, np.float32)
    with jax.numpy_rank_promotion("allow"):
        cotangent = normal(*jax.eval_shape(reference, *wide).shape, dtype=dtype, seed=9)
        expected = jax.jit(with_pullback, static_argnums=0)(reference, wide, cotangent.astype(np.float32))

    emulated, run = functools.partial(operator, **tiling, tier=tier), with_pullback
    actual = (run if tier == "host" else jax.jit(run, static_argnums=0))(emulated, arrays, cotangent)
    for ours, theirs in zip(actual, expected, strict=True):
        # Attention rounds its weights, and a cotangent is rounded wherever its value is.
        assert_close(ours, theirs, dtype, roundings=2)
