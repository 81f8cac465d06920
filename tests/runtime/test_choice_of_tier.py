"""When a launch is compiled. A clock that ticks at each look stands in for time."""

import itertools

import jax
import numpy as np
import pytest
from support import compilations, filled, gm, ub

import jascend
from jascend import asc, testing
from jascend.backend.xla.launch import Launch
from jascend.runtime import tiers

pytestmark = pytest.mark.usefixtures("quick_compiles")
BARE = {"sanitize": False, "timed": False}


@pytest.fixture
def counting():
    """A new kernel for each test, so that none has an account yet."""

    def kernel(z, n):
        for i in range(n):
            gm(z).set_value(0, gm(z).get_value(0) * 0.5 + i)

    return asc.jit(kernel)


def counted(n):
    return 2 * n - 4 + 0.5 ** (n - 1) * 2 if n else 0


@pytest.fixture
def traced(monkeypatch):
    """Has an entry for each launch that has been traced for XLA."""
    launches, run = [], Launch.run
    monkeypatch.setattr(Launch, "run", lambda *args: launches.append(args[0]) or run(*args))
    return launches


@pytest.fixture
def tick(monkeypatch):
    return lambda seconds: monkeypatch.setattr(tiers, "_clock", itertools.count(0, seconds).__next__)


def test_a_first_result_compiles_nothing():
    @asc.jit
    def kernel(x, z):
        asc.data_copy(ub(x.dtype), gm(x), 64)
        asc.pipe_barrier(asc.PipeID.PIPE_ALL)
        asc.div(ub(x.dtype), ub(x.dtype), ub(x.dtype), 64)
        asc.pipe_barrier(asc.PipeID.PIPE_ALL)
        asc.data_copy(gm(z), ub(x.dtype), 64)

    with compilations() as seen:
        run = jascend.emulate(kernel, tier="host")(filled(64), filled(64))
    assert seen.count == 0 and run.ok and run.cycles > 0 and (np.asarray(run.outputs["z"]) == 1).all()


def test_calls_are_compiled_once_they_have_taken_as_long_as_that_does(counting, traced, tick):
    tick(0.02)
    function, history = jascend.emulate(counting, **BARE), []
    for _ in range(40):
        assert function(filled(1, value=0), 3).outputs["z"] == counted(3)
        history.append(len(traced))
    assert history[:10] == [0] * 10 and history[-1] == 1


def test_a_long_run_is_given_up_and_compiled_unless_the_host_is_asked_for(counting, traced, tick):
    tick(1)
    for tier, launches in ("host", 0), ("auto", 1):
        assert jascend.emulate(counting, tier=tier, **BARE)(filled(1, value=0), 1000).outputs["z"] == 1996
        assert len(traced) == launches


def test_a_bare_vmap_starts_on_the_host_and_jit_always_compiles(counting, traced, tick):
    tick(0)
    function = jax.vmap(lambda n: jascend.emulate(counting, **BARE)(filled(1, value=0), n).outputs["z"][0])
    for transformed, launches in (function, 0), (jax.jit(function), 1):
        assert transformed(np.int32([0, 1, 4])).tolist() == [counted(n) for n in (0, 1, 4)]
        assert len(traced) == launches


def test_a_hot_gradient_is_compiled_but_not_if_that_would_need_max_trips(traced, tick):
    def kernel(z, n, is_steered: asc.ConstExpr):
        for _ in range(gm(n).get_value(0) if is_steered else 3):
            gm(z).set_value(0, gm(z).get_value(0) * 2)

    def slope(is_steered):
        function = jascend.emulate(kernel, **BARE)
        return jax.grad(lambda z: function(z, np.int32([3]), is_steered).outputs["z"][0])(filled(1))

    tick(1)
    assert [slope(is_steered) for is_steered in (False, False, True, True)] == [8] * 4
    assert traced


@pytest.mark.parametrize(("seconds", "launches"), [(0, 0), (0.03, 1)])
def test_a_sweep_starts_on_the_host_and_compiles_the_rest_if_that_pays(counting, traced, tick, seconds, launches):
    tick(seconds)
    function = jascend.emulate(counting, sanitize=False)
    table = jascend.sweep(lambda n: function(filled(1, value=0), n), {"n": range(60)}, expect={"z": [counted(7)]})
    assert len(traced) == launches and table["ok"].all() and np.flatnonzero(table["matches"]).tolist() == [7]
    np.testing.assert_allclose(table["max_error"], [abs(counted(n) - counted(7)) for n in range(60)], rtol=1e-6)
    assert (np.diff(table["cycles"]) > 0).all() and table.rerun().cycles == table["cycles"][7]


def test_a_sweep_on_the_host_compiles_nothing_for_a_new_shape(counting):
    function = jascend.emulate(counting, tier="host")

    def matches(length):
        z = np.zeros(length, np.float32)
        expected = [counted(3), *z[1:]]
        return jascend.sweep(lambda n: function(z, n), {"n": [2, 3]}, expect={"z": expected})["matches"].tolist()

    assert matches(5) == [False, True]
    with compilations() as seen:
        assert matches(6) == matches(70_000) == [False, True]
    assert not seen.count


def test_a_check_takes_a_tier(counting, traced):
    def case(rng, n):
        return testing.Case((filled(1, value=0), n), {"z": [counted(n)]})

    assert len(testing.check(counting, case, {"n": range(5)}, tier="host")) == 5 and not traced
    assert len(testing.check(counting, case, {"n": range(5)}, tier="compiled", sanitize=False)) == 5 and traced


def test_an_unknown_tier_is_refused(counting):
    with pytest.raises(jascend.ContractError, match="tier is 'xla', but must be one of 'auto', 'host', 'compiled'"):
        jascend.emulate(counting, tier="xla")
