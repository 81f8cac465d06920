"""What the tiers do with vector functions and thread functions: short cuts, batches, derivatives and time."""

import jax
import jax.numpy as jnp
import numpy as np
import pytest
import register_gelu
import simt_gather
from lane_rig import CHIP, around_vector_function, both_tiers, drawn, every, in_registers, loaded, on_threads, result_of
from support import assert_same, forbid_compiled_derivatives, kinds, launch, over

import jascend
from jascend import asc
from jascend.asc import reg, simt
from jascend.backend.host.functions import HostEngine


def softmax(z, x, y, n):
    top, total, register = (reg.RegTensor(x.dtype) for _ in range(3))

    def fold(into, combine, kind, prepare):
        left = n
        for trip in range(asc.ceildiv(n, 64)):
            mask, left = reg.update_mask(x.dtype, left)
            reg.load_align(register, x, offset=64 * trip)
            prepare(mask)
            combine(into, into, register, mask, mode=reg.MaskMergeMode.MERGING)
        reg.reduce(into, into, every(), kind)
        reg.duplicate(into, into, every())

    reg.duplicate(top, -np.inf)
    reg.duplicate(total, 0.0)
    fold(top, reg.max, reg.ReduceType.MAX, lambda mask: None)
    fold(total, reg.add, reg.ReduceType.SUM, lambda mask: reg.exp_sub(register, register, top, mask))
    left = n
    for _ in range(asc.ceildiv(n, 64)):
        mask, left = reg.update_mask(x.dtype, left)
        reg.exp_sub(register, loaded(x, post_update=64), top, mask)
        reg.div(register, register, total, mask)
        reg.store_align(z, register, mask, post_update=64)


def scatter_add(x, index, z, scale):
    for i in range(simt.block_idx().x * 64 + simt.thread_idx().x, x.size, 64 * simt.grid_dim().x):
        if (value := x[i]) > -1:
            simt.atomic_add(z + index[i], scale * value * simt.sin(value))


@pytest.mark.usefixtures("quick_compiles")
@both_tiers
def test_the_gradient_of_a_softmax_in_registers(tier, monkeypatch):
    x, weights = np.random.default_rng(0).normal(size=(2, 200)).astype("f")
    if tier == "host":
        forbid_compiled_derivatives(monkeypatch)

    def emulated(x):
        return in_registers(softmax, np.zeros(200, "f"), x, n=200, tier=tier, sanitize=False).outputs["z"]

    found, expected = (jax.value_and_grad(lambda x, f=f: f(x) @ weights)(x) for f in (emulated, jax.nn.softmax))
    jax.tree.map(lambda *pair: np.testing.assert_allclose(*pair, atol=2e-7), found, expected)


@pytest.mark.usefixtures("quick_compiles")
@both_tiers
def test_the_gradient_of_a_scatter_add_by_threads(tier, monkeypatch):
    (x, z, weights), index = (
        np.random.default_rng(0).normal(size=(3, 300)).astype("f"),
        drawn("i4", 300, low=0, high=20),
    )
    if tier == "host":
        forbid_compiled_derivatives(monkeypatch)

    def emulated(x, z, scale):
        return on_threads(scatter_add, 64, x, index, z, scale, cores=2, tier=tier, sanitize=False).outputs["z"]

    def plain(x, z, scale):
        return jnp.asarray(z).at[index].add(jnp.where(x > -1, scale * x * jnp.sin(x), 0))

    found, expected = (jax.grad(lambda *a, f=f: f(*a) @ weights, (0, 1, 2))(x, z, 0.5) for f in (emulated, plain))
    jax.tree.map(lambda *pair: np.testing.assert_allclose(*pair, rtol=1e-5, atol=1e-6), found, expected)


def shifted_sums(z, x, y, n):
    """Each trip reads what the one `n` trips before has stored."""
    for trip in range(40):
        reg.add(register := loaded(z, offset=64 * trip), register, loaded(x, offset=64 * trip), every())
        if trip % 3 != 1:
            reg.store_align(z, register, every(), offset=64 * (trip + n))


@pytest.mark.usefixtures("quick_compiles")
@pytest.mark.parametrize("distance", [0, 1, 7, 40])
def test_trips_that_run_together_give_what_the_plain_loop_gives(distance, monkeypatch):
    z, x = drawn("i4", 80 * 64, 1), drawn("i4", 40 * 64, 2)
    run, expected = in_registers(shifted_sums, z, x, n=distance), z.reshape(80, 64).copy()
    for trip in (own for own in range(40) if own % 3 != 1):
        expected[trip + distance] = expected[trip] + x[64 * trip :][:64]
    np.testing.assert_array_equal(run.outputs["z"], expected.ravel())
    monkeypatch.setattr(HostEngine, "widest_loop", 1)
    assert_same(run, in_registers(shifted_sums, z, x, n=distance))


def test_the_short_cut_for_floats_changes_no_bit():
    def function(z, x, y, n):
        for trip in range(n):
            a, b = loaded(x, offset=64 * trip), loaded(y, offset=64 * trip)
            reg.mul(product := reg.RegTensor(x.dtype), a, b, every())
            reg.sub(difference := reg.RegTensor(x.dtype), product, a, every())
            reg.div(b, difference, b, every(), config=asc.DivConfig(asc.DivAlgo.PRECISION_0ULP_FTZ_FALSE))
            for own in (product, difference, b):
                reg.store_align(z, own, every(), post_update=64)

    odd = [(1, 1), (0, 0), (2**-70, 2**-70), (2**-140, 2), (np.inf, 0), (2**-60, 2**70), (2**100, 2**100), (np.nan, 1)]
    x, y = np.random.default_rng(0).uniform(1, 2, (2, len(odd), 64)).astype("f")
    x[:, 9], y[:, 9] = np.float32(odd).T
    with np.errstate(all="ignore"):
        expected = np.stack([x * y, x * y - x, (x * y - x) / y], axis=1).ravel()
    run = in_registers(
        function, np.zeros_like(expected), x.ravel(), y.ravel(), len(odd), tier="compiled", sanitize=False
    )
    np.testing.assert_array_equal(result_of(run).view("u4"), np.where(np.isnan(expected), np.nan, expected).view("u4"))


@pytest.mark.usefixtures("quick_compiles")
def test_a_batch_of_counts_for_a_vector_function():
    def kernel(x, z, n):
        around_vector_function(x, x, z, n, softmax)

    x = drawn("f4", 136) / 50
    for n, run in zip((1, 64, 130), over(kernel, (x, 0 * x), [(1,), (64,), (130,)], chip=CHIP), strict=True):
        np.testing.assert_allclose(result_of(run), [*jax.nn.softmax(x[:n]), *[0] * (136 - n)], rtol=1e-6)


@pytest.mark.usefixtures("quick_compiles")
def test_a_batch_of_thread_counts_marks_those_past_the_bound():
    @asc.jit(launch_bound=64)
    def function(z):
        z[simt.thread_rank()] = simt.block_dim().x

    def kernel(z, n):
        simt.vf_call(function, n, z)

    runs = over(kernel, (np.zeros(64, "i4"),), [(5,), (64,), (65,)], chip=CHIP)
    assert [(run.outputs["z"].sum(), kinds(run)) for run in runs] == [(25, []), (64 * 64, []), (0, ["out-of-range"])]


def test_a_loop_that_never_ends_meets_the_budget():
    def kernel(z):
        i = simt.thread_rank()
        while i != 70:
            i = (i + 2) % 64

    assert kinds(launch(kernel, np.zeros(1, "i4"), threads=32, chip=CHIP, max_steps=300)) == ["budget"]


def test_the_examples_compute_what_they_say():
    x, index = np.linspace(-4, 4, 9000, dtype=np.float32), drawn("i4", 20_000, low=0, high=9000)
    np.testing.assert_allclose(result_of(register_gelu.gelu(x, 512), "y"), jax.nn.gelu(x), atol=1e-5)
    np.testing.assert_array_equal(result_of(simt_gather.gather(x, index), "y"), x[index])


def test_registers_can_be_timed_on_shapes_alone_but_threads_need_their_data():
    shape, x = jax.ShapeDtypeStruct((4096,), np.float32), np.ones(4096, np.float32)
    timed = jascend.emulate(register_gelu.gelu_kernel, chip=CHIP, outputs=())
    assert timed(shape, shape, 4096, 1024).cycles == timed(x, x.copy(), 4096, 1024).cycles
    with pytest.raises(jascend.ContractError, match="only as a shape"):
        jascend.emulate(simt_gather.gather_kernel, chip=CHIP, outputs=())(shape, np.zeros(8, "i4"), x, 8)


def test_threads_take_longer_where_they_scatter_in_gm_or_meet_in_a_bank():
    def kernel(z, in_gm, in_ub):
        tile, i = simt.shared(asc.float32, 1024 * 33), simt.thread_rank()
        tile[i * in_ub] = 1.0
        z[i * in_gm] = 1.0

    plain, scattered, conflicting, padded = (
        on_threads(kernel, 1024, np.zeros(1024 * 32, "f"), *strides).cycles
        for strides in ((1, 1), (32, 1), (1, 32), (1, 33))
    )
    assert plain < scattered and plain < padded < conflicting


def test_a_function_is_printed_with_its_body():
    text = jascend.make_ir(simt_gather.gather_kernel, chip=CHIP)(*np.zeros((3, 8), "i4"), 8).text(locations=False)
    assert "thread function for %" in text and "below 2048 of at most 2048 {" in text and "simt.store(" in text
