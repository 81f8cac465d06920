"""Each operator against NumPy in float64. The sanitizer is on, and any finding would be a warning, which fails.

The runs are eager, which gives the bits and findings of a compiled run and shares its work between the kernels.
"""

import jascend_ops as ops
import jax.numpy as jnp
import numpy as np
import ops_rig as rig
import pytest
from ops_rig import BF16, F16, F32, assert_close, bytes_of, normal, normals, widened

pytestmark = pytest.mark.usefixtures("quick_compiles")
ODD_TILES = {"tile_rows": 5, "tile_columns": 7, "cores": 2}


def slow(*values):
    return pytest.param(*values, marks=pytest.mark.thorough)


def check(operator, reference, arrays, *, roundings=0, own=None, **tiling):
    result = operator(*arrays, **own or {}, **tiling, eager=True)
    assert_close(result, reference(*widened(arrays, np.float64), **own or {}), arrays[-1].dtype, roundings=roundings)


@pytest.mark.parametrize(
    ("operator", "reference", "dtype"), [(ops.sinh, np.sinh, F32), slow(ops.gelu, rig.gelu, F16)], ids=["sinh", "gelu"]
)
def test_a_function_of_each_element(operator, reference, dtype):
    for shape in [(), (0, 3), (3, 2999)]:
        check(operator, reference, [normal(*shape, dtype=dtype)])


@pytest.mark.thorough
def test_add_broadcasts_and_rounds_once():
    x, y = normals((5, 1, 7), (9, 1), dtype=BF16)
    np.testing.assert_array_equal(ops.add(x, y, tile=41, cores=3, eager=True), x + y, strict=True)


@pytest.mark.parametrize("shape", [(1,), (0, 3), (3, 0), (2, 3, 37), (1, 50_001)], ids=str)
def test_softmax(shape):
    check(ops.softmax, rig.softmax, [normal(*shape)])


def test_softmax_takes_large_and_masked_scores():
    x = 300 * normal(3, 50)
    x[0, :40], x[1] = -np.inf, -1e30
    check(ops.softmax, rig.softmax, [x], tile=19, cores=2)


@pytest.mark.thorough
@pytest.mark.parametrize("shape", [(1,), (0, 3), (2, 3, 37), (3, 8193)], ids=str)
def test_the_norms(shape):
    x, gamma, beta = normals(shape, shape[-1:], shape[-1:])
    check(ops.rms_norm, rig.rms_norm, widened([x, gamma], F16), own={"eps": 0.25}, cores=2)
    check(ops.layer_norm, rig.layer_norm, [x, gamma, beta], cores=2)


@pytest.mark.thorough
def test_layer_norm_does_not_cancel_under_a_large_mean():
    x, ones = np.float32([[4095, 4097] * 8]), np.ones(16, F32)
    check(ops.layer_norm, rig.layer_norm, [x, ones, ones])


@pytest.mark.parametrize("name", ["sum", "mean", "max", "min"])
@pytest.mark.parametrize(
    ("shape", "axis"), [((), None), ((7, 1201), None), ((3, 4099), -1), ((301, 19), 0), ((2, 37, 259), 1), ((0, 3), 1)]
)
def test_reductions(name, shape, axis):
    # Away from 0, a wrong identity shows in the minimum.
    x, own = np.asarray(normal(*shape) + 9), {"axis": axis, "keepdims": name == "mean"}
    check(getattr(ops, f"reduce_{name}"), getattr(np, name), [x], own=own)


def test_reductions_of_nothing_and_of_nan():
    np.testing.assert_array_equal(ops.reduce_sum(normal(0, 2), 0, eager=True), [0, 0])
    np.testing.assert_array_equal(ops.reduce_mean(normal(0), eager=True), np.nan)
    np.testing.assert_array_equal(ops.reduce_max(np.float32([[-3, 1], [-2, np.nan]]), 0, eager=True), [-2, np.nan])


@pytest.mark.thorough
def test_a_float16_sum_is_kept_in_float32():
    assert ops.reduce_mean(np.full(5000, 60_000, F16), eager=True) == 60_000


@pytest.mark.parametrize(
    ("shape", "axes"),
    [
        *[((), None), ((0, 3), None), ((301, 131), None), ((3, 5, 7), (1, 0, 2)), ((3, 1, 5, 7), (-1, 0, 1, 2))],
        ((2, 3, 2, 3, 2, 5), (4, 0, 5, 3, 1, 2)),
    ],
)
def test_transpose(shape, axes):
    x = normal(*shape)
    np.testing.assert_array_equal(ops.transpose(x, axes, eager=True), np.transpose(x, axes), strict=True)


@pytest.mark.thorough
@pytest.mark.parametrize("how", [{"constant_values": 2.5}, {"mode": "edge"}], ids=["constant", "edge"])
@pytest.mark.parametrize(
    ("shape", "widths", "tiling"),
    [
        ((5,), (600, 300), {}),
        ((2, 3, 4), ((1, 1), (300, 0), (0, 9)), {}),
        ((5, 7), (4, 6), {"tile_rows": 4, "tile_columns": 5}),
    ],
)
def test_pad(shape, widths, tiling, how):
    x = normal(*shape)
    np.testing.assert_array_equal(
        ops.pad(x, widths, **how, **tiling, eager=True), np.pad(x, widths, **how), strict=True
    )


@pytest.mark.thorough
def test_an_empty_array_is_padded():
    np.testing.assert_array_equal(ops.pad(normal(0, 2), 1, constant_values=3, eager=True), np.full((2, 4), 3))


@pytest.mark.thorough
@pytest.mark.parametrize(
    "shapes",
    [
        [(1, 1), (1, 1)],
        [(0, 3), (3, 2)],
        [(3, 0), (0, 2), (2,)],
        [(2, 65, 131), (131, 133), (133,)],
        [(2, 1, 5, 19), (3, 19, 7)],
    ],
    ids=str,
)
def test_matmul(shapes):
    check(ops.matmul, rig.matmul, normals(*shapes, dtype=F16))


@pytest.mark.thorough
def test_matmul_takes_any_tile():
    check(
        ops.matmul,
        rig.matmul,
        normals((23, 29), (29, 31), (31,)),
        tile_rows=17,
        tile_columns=19,
        tile_depth=13,
        cores=2,
    )


@pytest.mark.thorough
@pytest.mark.parametrize(("a", "b"), [((1, 1), (1, 1)), ((67, 300), (300, 131)), ((2, 3, 0), (2, 0, 5))], ids=str)
def test_quantized_matmul(a, b):
    arrays = [bytes_of(*a), bytes_of(*b), normal(b[-1]) / 1000, normal(b[-1], seed=1)]
    check(ops.quantized_matmul, rig.quantized_matmul, arrays, cores=2)


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("shapes", "tiling"),
    [
        ([(1, 1), (1, 1), (1, 1)], {}),
        ([(2, 3), (0, 3), (0, 2)], {}),
        ([(2, 3, 70), (131, 70), (131, 9)], {}),
        ([(5, 9), (23, 9), (23, 11)], {"tile_rows": 3, "tile_columns": 10, "tile_depth": 7, "cores": 2}),
    ],
    ids=str,
)
def test_attention(shapes, tiling):
    check(ops.attention, rig.attention, normals(*shapes), **tiling)


@pytest.mark.thorough
def test_attention_survives_scores_that_overflow_exp():
    q, k, v = (jnp.round(4 * x) for x in normals((3, 4), (20, 4), (20, 5)))
    check(ops.attention, rig.attention, list(map(np.asarray, (q, k, v))), own={"scale": 8.0}, tile_columns=8)


@pytest.mark.thorough
@pytest.mark.parametrize("keys", [9, 0])
def test_attention_with_a_mask_for_each_member_of_the_batch(keys):
    arrays, own = normals((2, 3, 4), (keys, 4), (keys, 3)), {"mask": normal(2, 1, keys) > -0.5}
    check(ops.attention, rig.attention, arrays, own=own, **ODD_TILES)


@pytest.mark.thorough
def test_a_query_that_sees_no_key_gives_zeros_and_a_hidden_key_may_hold_anything():
    q, k, v = normals((3, 4), (9, 4), (9, 3))
    k[0], k[1] = np.nan, 1e30
    mask = np.arange(9) >= np.int32([[2], [9], [8]])
    result = ops.attention(q, k, v, mask=mask, **ODD_TILES, eager=True)
    assert_close(result, [rig.attention(q[:1], k[2:], v[2:])[0], np.zeros(3), v[8]], F32)


@pytest.mark.thorough
def test_causal_attention_does_no_work_for_keys_past_its_last_query():
    q, k, v = normals((2, 8, 4), (30, 4), (30, 3))
    v[8:] = np.nan  # Even a weight of 0 would pass it on.
    result = ops.attention(q, k, v, causal=True, **ODD_TILES, eager=True)
    assert_close(result, rig.attention(q, k[:8], v[:8], causal=True), F32)


@pytest.mark.thorough
@pytest.mark.parametrize("name", ["matmul", "quantized_matmul", "attention"])
def test_the_cube_operators_on_the_950(name):
    """Its L0A has another layout, which shows in a tile of several fractals each way, and in a lower one after it."""
    arrays, own = {
        "matmul": (normals((35, 29), (29, 19), (19,)), {}),
        "quantized_matmul": ([bytes_of(35, 70), bytes_of(70, 19), normal(19) / 1000], {}),
        "attention": (normals((35, 29), (21, 29), (21, 5)), {"mask": normal(35, 21) > -0.5, "causal": True}),
    }[name]
    check(getattr(ops, name), getattr(rig, name), arrays, own=own, chip="Ascend950PR", tile_rows=32, cores=1)
