"""Derivatives, against those of the same mathematics in jax.numpy."""

import functools

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from support import assert_same, filled, gm, kinds, launch, line_of, ramp, ub

import jascend
from jascend import asc

pytestmark = pytest.mark.usefixtures("quick_compiles", "compiled_if_thorough")
N = 40
X, Y, WEIGHTS = np.random.default_rng(0).uniform(1, 2, (3, N)).astype(np.float32)
ROWS = np.stack([X, Y])


@asc.jit
def tiled(x, y, z, alpha, tile):
    """Works in place, and reuses its buffers for every tile."""
    a, b = ub(x.dtype, 0, tile), ub(x.dtype, 1024, tile)
    for start in range(asc.get_block_idx() * tile, N, asc.get_block_num() * tile):  # tiles
        count = min(tile, N - start)
        asc.data_copy(a, gm(x)[start:], count)
        asc.data_copy(b, gm(y)[start:], count)
        asc.muls(b, b, alpha, count)
        asc.mul(b, b, a, count)
        asc.data_copy(gm(z)[start:], b, count)


def emulated(x, y=Y, alpha=1.5, tile=16, **options):
    return launch(tiled, x, y, x, alpha, tile, **options).outputs["z"] @ WEIGHTS


def reference(x, y=Y, alpha=1.5, tile=None, **options):
    return (y * alpha * x) @ WEIGHTS


def sharded(function):
    mesh = jax.sharding.Mesh(jax.devices()[:2], ("rows",))
    return jax.shard_map(function, mesh=mesh, in_specs=jax.P("rows"), out_specs=jax.P("rows"))


def total(function):
    return lambda *args: function(*args).sum()


def twice_in_a_scan(function):
    return lambda x: jax.lax.scan(lambda carry, _: (carry + function(x * carry) / 500, None), np.float32(1), length=2)[
        0
    ]


def quadratic(function):
    return lambda x: function(x, x)


ORDERS = {
    "grad": lambda f: jax.grad(f, (0, 1, 2))(X, Y, 1.5),
    "jvp": lambda f: jax.jvp(f, (X, Y, 1.5), (Y, X, 0.5)),
    "grad of jit": lambda f: jax.value_and_grad(jax.jit(f))(X),
    "vmap of grad": lambda f: jax.jit(jax.vmap(jax.grad(f)))(ROWS),
    "grad of looped vmap": lambda f: jax.grad(total(jax.vmap(f, (0, None))), (0, 1))(ROWS, Y),
    "grad of vectorized vmap": lambda f: jax.grad(total(jax.vmap(functools.partial(f, batching="vectorize"))))(ROWS),
    "shard_map of grad": lambda f: jax.jit(sharded(jax.vmap(jax.grad(f))))(ROWS),
    "grad of shard_map": lambda f: jax.grad(lambda x, y: sharded(lambda x: f(x[0], y)[None])(x).sum(), (0, 1))(ROWS, Y),
    "hessian": lambda f: jax.hessian(quadratic(f))(X),
    "grad of grad in a scan": lambda f: jax.grad(total(jax.grad(twice_in_a_scan(quadratic(f)))))(X),
    "mixed second": lambda f: jax.grad(lambda y: jax.grad(f)(X, y).sum())(Y),
}
SLOW_ORDERS = {"shard_map of grad", "hessian", "grad of grad in a scan", "grad of vectorized vmap", "mixed second"}


def assert_close(actual, expected, tolerance=2e-5):
    for a, b in zip(jax.tree.leaves(actual), jax.tree.leaves(expected), strict=True):
        assert a.dtype == b.dtype and np.any(b)
        np.testing.assert_allclose(np.asarray(a, np.float64), np.asarray(b, np.float64), rtol=tolerance)


@pytest.mark.parametrize(
    "order", [pytest.param(order, marks=[pytest.mark.thorough] * (order in SLOW_ORDERS)) for order in ORDERS]
)
def test_every_order_of_transformations(order):
    assert_close(ORDERS[order](emulated), ORDERS[order](reference))


def test_with_x64_on():
    with jax.enable_x64():
        assert_close(ORDERS["grad"](emulated), ORDERS["grad"](reference))


def test_the_values_beside_a_derivative_have_the_same_bits():
    def run(x):
        return launch(tiled, x, Y, x, 1.5, 12, cores=2, timed=True)

    beside, _ = jax.jvp(run, (X,), (Y,))
    assert kinds(beside) == ["truncated-copy"]
    assert_same(beside, run(X))


def test_a_traced_trip_count_needs_max_trips():
    with pytest.raises(jascend.ContractError, match="Pass max_trips") as caught:
        jax.jit(jax.grad(emulated))(X, Y, 1.5, 16)
    assert (caught.value.file, caught.value.line) == (__file__, tiled.__wrapped__.__code__.co_firstlineno + 4)


@pytest.mark.usefixtures("always_compiled")
@pytest.mark.thorough
def test_passing_max_trips_gives_a_finding_and_nan_for_that_row_only():
    def loss(x, tile):
        run = launch(tiled, x, Y, x, 1.5, tile, cores=2, max_trips=2)
        return run.outputs["z"] @ WEIGHTS, run

    slopes, runs = jax.vmap(jax.grad(loss, has_aux=True), (None, 0))(X, jnp.array([16, 8, 40]))
    assert_close(slopes[::2], np.tile(jax.grad(reference)(X), (2, 1)))
    assert np.isnan(slopes[1]).all()
    assert [(finding.kind, finding.index) for finding in runs.findings()] == [("budget", (1,))]


@pytest.mark.thorough
@pytest.mark.usefixtures("always_compiled")
def test_a_tiling_that_is_hidden_but_concrete_gets_room_for_its_real_trips():
    """Room for 10,000 trips on each core would be refused, as a later test shows."""
    slope = jax.grad(lambda x, tile, cores: emulated(x, tile=tile, cores=cores, max_trips=10_000))
    slopes = jax.vmap(slope, (None, 0, 0))(X, jnp.array([8, 16, 40]), jnp.array([1, 8, 2]))
    assert_close(slopes, np.tile(jax.grad(reference)(X), (3, 1)))


def test_concrete_rows_need_no_max_trips_and_an_endless_one_spoils_no_other():
    @asc.jit
    def kernel(x, step):
        i = 0
        while i < 10:
            i += step
            gm(x).set_value(0, 2 * gm(x).get_value(0))

    def total(x):
        return jax.vmap(lambda step: launch(kernel, x, step).outputs["x"][0])(jnp.array([5, 0, 2]))

    slopes = jax.jvp(total, (X,), (np.ones_like(X),))[1]
    np.testing.assert_array_equal(slopes, [2**2, np.nan, 2**5])


def test_reverse_mode_refuses_room_for_too_many_trips_but_forward_mode_needs_none():
    loss = jax.jit(lambda x, tile: emulated(x, tile=tile, cores=8, max_trips=10_000))
    with pytest.raises(jascend.ContractError, match=r"would keep [\d.]+ GiB .* max_trips=10000") as caught:
        jax.eval_shape(jax.grad(loss), X, 16)
    assert (caught.value.file, caught.value.line) == line_of("tiles", tiled)
    assert jax.eval_shape(lambda x: jax.jvp(lambda x: loss(x, 16), (x,), (x,))[1], X).shape == ()


def test_the_memory_of_a_derivative_counts_every_row_of_a_batch():
    slope = jax.grad(functools.partial(emulated, max_trips=4))
    assert jax.eval_shape(slope, X, Y, 1.5, 16).shape == X.shape
    with pytest.raises(jascend.ContractError, match="would keep"):
        jax.eval_shape(jax.vmap(slope, (0, None, None, None)), jax.ShapeDtypeStruct((10_000, N), X.dtype), Y, 1.5, 16)


@pytest.mark.thorough
def test_masks_strides_and_accumulation():
    @asc.jit
    def kernel(x, z, alpha):
        dst, src = ub(x.dtype, 0, 128), ub(x.dtype, 512)
        asc.data_copy(dst, gm(z), 128)
        asc.data_copy(src, gm(x), 184)
        asc.mul(dst, src, dst, 20, 3, asc.BinaryRepeatParams(1, 1, 1, 0, 8, 0))
        asc.muls(dst[64:], src[128:], alpha, [0b101 | 1 << 9, 0], 1, asc.UnaryRepeatParams(1, 0, 8, 8))
        asc.div(dst[96:], dst[96:], src[176:], 8, 1, asc.BinaryRepeatParams())
        asc.sub(dst[104:], src, dst[96:], 5)
        asc.duplicate(dst[120:], alpha, 3)
        asc.data_copy(gm(z), dst, 128)

    def by_hand(x, z, alpha):
        z = z.at[:20].multiply(x[:20] * x[64:84] * x[128:148])
        z = z.at[np.array([64, 66, 73])].set(alpha * x[np.array([128, 130, 129])])
        z = z.at[96:104].divide(x[176:])
        return z.at[104:109].set(x[:5] - z[96:101]).at[120:123].set(alpha)

    arguments = jnp.asarray(ramp(184) / 100), jnp.asarray(ramp(128) / 50), 0.5
    slopes = jax.grad(lambda *args: launch(kernel, *args).outputs["z"] @ ramp(128), (0, 1, 2))(*arguments)
    assert_close(slopes, jax.grad(lambda *args: by_hand(*args) @ ramp(128), (0, 1, 2))(*arguments))


def test_uninitialised_lanes_that_reach_no_output_leave_gradients_alone():
    @asc.jit
    def kernel(x, w, alpha):
        a, b = ub(x.dtype, 0, 64), ub(x.dtype, 256, 64)
        asc.data_copy(a, gm(x), 16)
        asc.data_copy(b, gm(w), N)
        asc.mul(a, a, b, 64)
        asc.muls(a, a, alpha, 64)
        asc.data_copy(gm(x), a, 16)

    def derivatives(function):
        # At this point the loss has no slope along its last result, but it has curvature.
        def loss(w, alpha):
            return (function(X, w, alpha) ** 2).sum()

        w = np.where(np.arange(N) == 15, 0, Y)
        return jax.jit(lambda: jax.jvp(jax.grad(loss, (0, 1)), (w, 1.5), (X, 0.5)))()

    expected = derivatives(lambda x, w, alpha: (x * w * alpha)[:16])
    assert_close(derivatives(lambda *args: launch(kernel, *args).outputs["x"][:16]), expected)


def test_scalars_steered_by_data_need_no_bound_and_leak_no_nan():
    @asc.jit
    def kernel(x, z):
        total = 0
        for i in range(6):
            value = gm(x).get_value(i)
            if value < 0:
                break
            if value != 0:
                for _ in range(2):
                    total += 1 / value
        gm(z).set_value(0, total * total)

    x = np.array([2, 0, 4, -1, 8, 8], np.float32)
    slope = jax.grad(lambda x: launch(kernel, x, filled(1)).outputs["z"][0])(x)
    np.testing.assert_array_equal(slope, [-1.5, 0, -0.375, 0, 0, 0])


@pytest.mark.usefixtures("always_compiled")
def test_a_loop_whose_length_is_read_from_memory():
    @asc.jit
    def kernel(x):
        value = gm(x).get_value(0)
        while value < 100:  # until
            value *= value
        gm(x).set_value(0, value)

    def power(x, **options):
        return launch(kernel, x, **options).outputs["x"][0]

    with pytest.raises(jascend.ContractError) as caught:
        jax.grad(power)(np.float32([2]))
    assert (caught.value.file, caught.value.line) == line_of("until")
    slope = jax.jit(jax.grad(functools.partial(power, max_trips=4)))
    assert slope(np.float32([2])) == 8 * 2**7 and np.isnan(slope(np.float32([1])))


@pytest.mark.parametrize("dtype", [jnp.float16, jnp.bfloat16])
def test_tangents_follow_bytes_through_copies_and_unchanged_integers(dtype):
    @asc.jit
    def kernel(x, z):
        halves = ub(x.dtype)
        asc.data_copy(ub(asc.int32), gm(x).reinterpret_cast(asc.int32), 16)
        asc.mul(halves, halves, halves, 31)
        asc.adds(ub(asc.int32, 32), ub(asc.int32, 32), 0, 2)
        asc.data_copy(gm(z)[1:], halves, 32)

    x = ramp(32, dtype)
    slope = jax.grad(lambda x: launch(kernel, x, filled(33, dtype), chip="Ascend950PR").outputs["z"].sum())(x)
    np.testing.assert_array_equal(slope, np.r_[2:64:2, 1].astype(dtype), strict=True)


def test_a_traced_value_that_the_kernel_closes_over():
    def loss(alpha):
        @asc.jit
        def kernel(x):
            gm(x).set_value(0, gm(x).get_value(1) * (alpha * alpha))

        return launch(kernel, ramp(2), eager=True).outputs["x"][0]

    assert jax.value_and_grad(loss)(3.0) == (18, 12)


def test_an_endless_loop_has_nan_derivatives():
    @asc.jit
    def kernel(x, step):
        i = 0
        while i < 10:
            i += step
            gm(x).set_value(0, 2 * gm(x).get_value(0))

    for step in 0, -1:
        slope = jax.grad(lambda x: launch(kernel, x, step, max_steps=999).outputs["x"][0])(X)  # noqa: B023
        assert np.isnan(slope).all()


def test_a_traced_core_count():
    slope = jax.jit(
        jax.grad(lambda x, cores: launch(tiled, x, Y, x, 1.5, 16, cores=cores, max_trips=3).outputs["z"] @ WEIGHTS)
    )
    assert_close(slope(X, 3), jax.grad(reference)(X))
