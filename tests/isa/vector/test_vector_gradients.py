"""The gradient of every vector instruction. The catalogue is walked, so a new one needs a case."""

import gradient_cases
import gradient_cases_adv
import gradient_cases_rearrange
import jax
import jax.numpy as jnp
import numpy as np
import pytest
from image import A2, NEWEST
from support import forbid_compiled_derivatives, gm, launch, ub

from jascend import asc
from jascend.isa import catalogue

pytestmark = pytest.mark.usefixtures("quick_compiles")
SIZE, AT_ONCE = 512, 12
CASES = gradient_cases.CASES | gradient_cases_rearrange.CASES
CASES |= {f"adv.{name}": case for name, case in gradient_cases_adv.CASES.items()}
WITH_GRADIENTS = {name: case for name, case in CASES.items() if not isinstance(case, str)}
THROUGH_REGISTERS = ["add_deq_relu", "cast_deq", "set_deq_scale", "set_cmp_mask"]
THROUGH_REGISTERS += ["get_reduce_repeat_sum_spr", "get_reduce_repeat_max_min_spr"]
"""The host leaves these to the compiled tier."""
ON_CHIP = {case[0]: [] for case in WITH_GRADIENTS.values()}
for name, case in WITH_GRADIENTS.items():
    ON_CHIP[case[0]] += [name] * (name not in THROUGH_REGISTERS)
GROUPS = [names[first : first + AT_ONCE] for names in ON_CHIP.values() for first in range(0, len(names), AT_ONCE)]
GROUPS.append(THROUGH_REGISTERS)


@asc.jit
def one_after_another(x, z, bodies: asc.ConstExpr):
    """A launch costs more to compile than an instruction does, so several cases share one."""
    for row, body in enumerate(bodies):
        asc.data_copy(ub(x.dtype), gm(x)[3 * SIZE * row :], 3 * SIZE)
        if row:
            asc.duplicate(ub(asc.int32, 12 * SIZE), -1, SIZE)
        body(*(ub(x.dtype, 4 * SIZE * i, SIZE) for i in range(4)))
        asc.reset_mask()
        asc.data_copy(gm(z)[SIZE * row :], ub(x.dtype), SIZE)


@pytest.fixture(params=["host", pytest.param("compiled", marks=pytest.mark.thorough)])
def pull_back(request, monkeypatch):
    if request.param == "host" and request.node.callspec.params.get("names") is not THROUGH_REGISTERS:
        forbid_compiled_derivatives(monkeypatch)

    def gradient_of(bodies, x, weights, chip):
        def outputs(x):
            run = launch(one_after_another, x, jnp.zeros_like(weights), tuple(bodies), chip=chip, outputs=["z"])
            return run.outputs["z"], run.ok

        def both(x):
            _, back, ok = jax.vjp(outputs, x, has_aux=True)
            return back(weights)[0], ok

        gradient, ok = (both if request.param == "host" else jax.jit(both))(x)
        assert ok
        return np.asarray(gradient)

    return gradient_of


def test_every_instruction_has_a_case():
    families = catalogue.FUNCTIONS.keys() - {"Data movement", "Cube", "Synchronisation", "Signals through GM"}
    families -= {"The system"}
    names = {name for family in families for name in catalogue.FUNCTIONS[family]}
    assert names | {f"adv.{name}" for name in catalogue.HIGH_LEVEL} == CASES.keys()


@pytest.mark.thorough
@pytest.mark.parametrize("names", GROUPS, ids=[f"{names[0]} to {names[-1]}" for names in GROUPS])
def test_gradients_equal_those_of_jax_numpy(names, pull_back):
    rng = np.random.default_rng(0)
    x = np.stack([rng.permutation(np.linspace(0.5, 2, 3 * SIZE, dtype=np.float32)).reshape(3, SIZE) for _ in names])
    # These weights are exact in float16, so it does not matter where a cotangent is rounded to that.
    weights = (rng.integers(1, 9, (len(names), SIZE)) / 4).astype(np.float32)
    gradients = pull_back([CASES[name][1] for name in names], x, weights, CASES[names[0]][0])

    @jax.jit
    def references(x):
        return [jax.vjp(lambda row, n=name: CASES[n][2](*row), x[i])[1](weights[i])[0] for i, name in enumerate(names)]

    for name, got, expected in zip(names, gradients, references(x), strict=True):
        np.testing.assert_allclose(got, expected, rtol=1e-4, atol=1e-5, err_msg=name)


def test_ties_and_kinks_follow_jax(pull_back):
    def kinks(d, a, b, w):
        asc.abs(d, a, 8)
        asc.relu(d[8:], a[8:], 8)
        asc.max(d[16:], a[16:], b[16:], 8)
        asc.leaky_relu(d[24:], a[24:], 0.25, 8)
        asc.reduce_max(d[32:], a[64:], w, 200)

    def reference(d, a, b):
        parts = jnp.abs(a[:8]), jax.nn.relu(a[8:16]), jnp.maximum(a, b)[16:24], jax.nn.leaky_relu(a[24:32], 0.25)
        return d.at[:32].set(jnp.concatenate(parts)).at[32].set(a[64:264].max())

    x, weights = np.zeros((1, 3, SIZE), np.float32), np.ones((1, SIZE), np.float32)
    expected = jax.grad(lambda row: reference(*row).sum())(x[0])
    np.testing.assert_allclose(pull_back([kinks], x, weights, A2)[0], expected, rtol=1e-6)


@pytest.mark.parametrize("chip", [A2, NEWEST])
def test_undefined_and_masked_lanes_put_no_nan_into_a_gradient(chip, pull_back):
    def body(d, a, b, w):
        """All but the first 8 lanes of `w` hold NaN throughout."""
        asc.muls(w, a, 1, 8)
        asc.ln(w, w, 64)
        asc.div(w, b, w, 64, 1, asc.BinaryRepeatParams())
        asc.axpy(w, w, b.get_value(100), 64)
        asc.max(w, w, b, 64)
        asc.block_reduce_max(w[64:], w, 1, 64, 1, 1, 8)
        asc.whole_reduce_sum(d[8:], w, 8, 1, 1, 1, 8)
        asc.mul(d, w[64:], a, 1)

    def reference(d, a, b):
        w = jnp.maximum(b[:8] / jnp.log(a[:8]) * (1 + b[100]), b[:8])
        return d.at[8].set(w.sum()).at[0].set(w.max() * a[0])

    x = np.random.default_rng(0).uniform(1.5, 3, (1, 3, SIZE)).astype(np.float32)
    expected = jax.grad(lambda row: reference(*row).sum())(x[0])
    np.testing.assert_allclose(pull_back([body], x, np.ones((1, SIZE), np.float32), chip)[0], expected, rtol=1e-5)
