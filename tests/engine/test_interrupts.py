"""Ctrl-C stops what is compiled, and not only the wait for it.

A computation that was not stopped would hold up the launch after it, a batch or a scan for hours.
"""

import contextlib
import functools
import os
import signal
import threading
from unittest import mock

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from support import BARE, gm

import jascend
from jascend import asc
from jascend.engine import compiling, stop_flag, stoppable, stoppable_calls

pytestmark = pytest.mark.skipif(jax.default_backend() != "cpu", reason="only a CPU reads the flag where it lies")
ENDLESS = 2**30
X = np.float32([2, 0])


@asc.jit
def spin(x, trips):
    total = 0
    for i in range(trips):
        total = total * 3 + i
    gm(x).set_value(1, gm(x).get_value(0) * total.cast(asc.float32))


def launch(trips, tier="compiled"):
    return jascend.emulate(spin, **BARE, max_steps=2**30, on_error="ignore", tier=tier)(X, trips)


def soon(function, *args):
    threading.Timer(0.1, function, args).start()


@contextlib.contextmanager
def on_starting(action):
    """`action` gets the flag of each computation that starts."""
    watched = stop_flag.raised_on_interrupt

    @contextlib.contextmanager
    def watching():
        with watched() as flag:
            action(flag)
            yield flag

    with mock.patch.object(stop_flag, "raised_on_interrupt", watching):
        yield


def pressing():
    return on_starting(lambda _: soon(os.kill, os.getpid(), signal.SIGINT))


@pytest.mark.parametrize(
    "way", [lambda f: f(X), lambda f: jax.grad(lambda x: f(x).outputs["x"][1])(X)], ids=["call", "grad"]
)
def test_an_interrupt_stops_the_host_and_the_next_run_is_right(way):
    function = jascend.emulate(spin, max_steps=2**30, tier="host")
    assert function(X, 4).outputs["x"][1] == 2 * (9 + 6 + 3)
    soon(os.kill, os.getpid(), signal.SIGINT)
    with pytest.raises(KeyboardInterrupt):
        way(lambda x: function(x, ENDLESS))
    assert function(X, 4).outputs["x"][1] == 2 * (9 + 6 + 3)


def test_a_flag_that_is_raised_while_a_launch_runs_ends_it():
    flags = []
    with on_starting(lambda flag: (flags.append(flag), soon(flag.fill, -1))):
        run = launch(ENDLESS)
    flags[0].fill(0)
    assert 0 < run._steps < ENDLESS


@pytest.mark.parametrize("way", [launch, lambda trips: jax.vmap(launch)(jnp.full(1000, trips))], ids=["call", "vmap"])
def test_an_interrupt_stops_a_launch_and_the_next_is_right(way):
    with pressing(), pytest.raises(KeyboardInterrupt):
        way(ENDLESS)
    assert (way(4).outputs["x"][..., 1] == 2 * (9 + 6 + 3)).all()


def test_an_interrupt_stops_the_rows_of_a_sweep():
    def row(trips):
        return jax.jit(launch)(trips)

    options = {"expect": {"x": np.float32([2, 36])}, "batch_size": 2000}
    before = set(threading.enumerate())
    with pressing():
        assert len(jascend.sweep(row, {"trips": [ENDLESS] * 2000}, **options)) == 0
    # The one daemon is that of the progress bar.
    for worker in (own for own in set(threading.enumerate()) - before if not own.daemon):
        worker.join(60)
        assert not worker.is_alive()
    table = jascend.sweep(row, {"trips": [3, 4]}, **options)
    assert table["matches"].tolist() == [False, True]


def halving(x, length):
    """It is linear, so it keeps nothing for the way back."""
    return jax.lax.scan(lambda x, _: (x / 2 + x[::-1] / 2, None), x, length=length)[0]


def test_an_interrupt_stops_the_way_back_of_a_derivative():
    def backwards(length):
        forwards = functools.partial(stoppable_calls.call, functools.partial(halving, length=length))
        return jax.linear_transpose(forwards, jnp.zeros(4096))(jnp.arange(4096.0))[0]

    with pressing(), pytest.raises(KeyboardInterrupt):
        backwards(ENDLESS)
    assert (backwards(10_000) == 4095 / 2).all()


@pytest.mark.usefixtures("always_compiled")
def test_a_bare_gradient_is_stoppable_both_ways(monkeypatch):
    lengths, scan = [], stop_flag.scan

    def noting(flag, body, carry, xs, length, *, reverse):
        lengths.append((length, reverse))
        return scan(flag, body, carry, xs, length, reverse=reverse)

    @asc.jit
    def power(x):
        value = gm(x).get_value(0)
        for _ in range(5000):
            value = value * gm(x).get_value(1)
        gm(x).set_value(0, value)

    monkeypatch.setattr(stop_flag, "scan", noting)
    slope = jax.grad(lambda x: jascend.emulate(power, **BARE)(x).outputs["x"][0])(np.float32([2, 1]))
    assert slope.tolist() == [1, 10_000] and {reverse for length, reverse in lengths if length >= 5000} == {False, True}


@pytest.mark.parametrize("reverse", [False, True])
def test_a_scan_that_reads_the_flag_is_jaxs(reverse):
    def running_sums(step, start, xs):
        return jax.lax.scan(lambda total, x: (total + step * x, (total, x[0])), start, xs, reverse=reverse)

    operands = np.int32(3), np.int32([1, 2]), np.arange(20_000, dtype=np.int32).reshape(-1, 2)
    found = stoppable_calls.call(running_sums, *operands)
    jax.tree.map(np.testing.assert_array_equal, found, running_sums(*operands))


def test_an_interrupt_ends_the_wait_for_a_compilation_which_the_next_call_takes_up(monkeypatch):
    start, go_on, started = compiling.start, threading.Event(), []

    class Held:
        def __init__(self, lowered):
            started.append(lowered)

        def compile(self):
            soon(os.kill, os.getpid(), signal.SIGINT)
            go_on.wait()
            return started[0].compile()

    def double(flag, x):
        return 2 * x

    monkeypatch.setattr(compiling, "start", lambda lowered: start(Held(lowered)))
    with pytest.raises(KeyboardInterrupt):
        stoppable.run(double, [X])
    go_on.set()
    assert stoppable.run(double, [X]).tolist() == [4, 0] and len(started) == 1
