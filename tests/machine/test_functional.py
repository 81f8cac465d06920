"""The functional core, with no decorator."""

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from support import filled, kinds, line_of, needs_two_devices, only_x64, ramp

import jascend
from jascend import asc, isa

pytestmark = pytest.mark.usefixtures("quick_compiles")
X = ramp(96)


def squares(x, count=32, **options):
    state = jascend.State.create({"x": x, "z": jnp.zeros_like(x)}, chip="ascend910b1", **options)
    que = asc.TQue(asc.TPosition.VECIN, 1)
    state = isa.init_buffer(state, que, 2, 128)

    def tile(state, start):
        state, a = isa.alloc_tensor(state, que, asc.float32)
        state = isa.data_copy(state, a, state.tensor("x")[start:], count)
        state, a = isa.deque(isa.enque(state, que, a), que, asc.float32)
        state = isa.mul(state, a, a, a, count=count)
        state = isa.wait_flag(isa.set_flag(state, asc.HardEvent.V_MTE3), asc.HardEvent.V_MTE3)
        state = isa.data_copy(state, state.tensor("z")[start:], a, count)
        state = isa.wait_flag(isa.set_flag(state, asc.HardEvent.MTE3_MTE2), asc.HardEvent.MTE3_MTE2)
        return isa.free_tensor(state, que, a), None

    return jascend.finish(jax.lax.scan(tile, state, jnp.arange(0, 96, 32))[0])


@pytest.mark.thorough
@only_x64
def test_under_scan_jit_and_vmap(x64):
    runs = jax.jit(jax.vmap(squares, (None, 0)))(X, jnp.array([32, 12]))
    np.testing.assert_array_equal(runs.outputs["z"], [X * X, np.where(np.arange(96) % 32 < 8, X * X, 0)])
    assert [(f.kind, f.count, f.index, f.file) for f in runs.findings()] == [("truncated-copy", 3, (1,), __file__)] * 2


@pytest.mark.thorough
def test_first_and_second_derivatives_with_a_traced_count():
    def loss(x, count):
        return squares(x, count, sanitize=False).outputs["z"] @ X

    slope, curvature = jax.jit(lambda count: jax.jvp(jax.grad(lambda x: loss(x, count)), (X,), (np.ones_like(X),)))(16)
    done = np.arange(96) % 32 < 16
    np.testing.assert_array_equal(slope, 2 * X * X * done)
    np.testing.assert_array_equal(curvature, 2 * X * done)


@needs_two_devices
def test_under_shard_map():
    def first_squared(x):
        state = jascend.State.create({"x": x})
        state, value = isa.get_value(state, state.tensor("x"), 0)
        return jascend.finish(isa.set_value(state, state.tensor("x"), value.astype(int), value * value)).outputs["x"]

    mesh = jax.sharding.Mesh(jax.devices()[:2], ("rows",))
    function = jax.shard_map(first_squared, mesh=mesh, in_specs=jax.P("rows"), out_specs=jax.P("rows"))
    assert jax.jit(function)(np.float32([2, 0, 0, 1, 0, 0])).tolist() == [2, 0, 4, 1, 1, 0]


def test_an_old_state_stays_as_it_was():
    local = asc.LocalTensor(asc.float32, asc.TPosition.VECIN, 64, 8)
    before = isa.duplicate(jascend.State.create({"z": filled(8)}), local, 2, 8)
    before = isa.pipe_barrier(before, asc.PipeID.PIPE_ALL)
    after = isa.data_copy(before, before.tensor("z")[1:], local, 8)  # overrun
    assert jascend.finish(before).outputs["z"].tolist() == [-1] * 8 and jascend.finish(before).ok
    run = jascend.finish(after)
    assert run.outputs["z"].tolist() == [-1] + [2] * 7 and not run.ok
    assert [(finding.file, finding.line) for finding in run.findings()] == [line_of("overrun")]
    assert isa.get_value(after, local[3:], 1)[1] == 2 and isa.get_block_num(after)[1] == 1


def test_states_and_tensors_pass_through_jit():
    local = asc.LocalTensor(asc.float32, asc.TPosition.VECIN, 64, 8)
    state = jax.jit(lambda state, tensor: isa.set_value(state, tensor, 2, 5))(jascend.State.create({}), local)
    assert isa.get_value(state, local, 2)[1] == 5


def test_finish_reports_a_wait_that_was_never_served():
    assert kinds(jascend.finish(isa.wait_flag(jascend.State.create({}), asc.HardEvent.MTE2_V))) == ["deadlock"]


def test_a_derivative_through_an_undeclared_type_is_refused():
    def through_half(alpha, **options):
        state, local = jascend.State.create({}, **options), asc.LocalTensor(asc.float16, asc.TPosition.VECIN, 0, 16)
        return isa.get_value(isa.duplicate(state, local, alpha, 16), local, 5)[1]

    assert jax.grad(through_half)(2.0, dtypes=[asc.float16]) == 1
    with pytest.raises(jascend.ContractError, match=r"pass dtypes=\[asc.float16\]"):
        jax.grad(through_half)(2.0)
