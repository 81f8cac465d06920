"""What `repr` says of a run."""

import jax
import numpy as np
from sweep_rig import X, copy, made_up

import jascend


def test_a_run_shows_its_microseconds_and_its_busiest_pipe():
    run = made_up(12_340, busy_us={"MTE2": 3.0, "V": 9.0}, z=X)
    assert repr(run) == "Run(ok=True, time_us=12.34, busiest_pipe=V, outputs={z: float32[64]})"


def test_a_batch_shows_a_count_a_range_and_each_busiest_pipe():
    def row(v):
        return made_up(1000 * v, kinds=["race"], found=v == 3, busy_us={"MTE2": 2.0, "V": v})

    runs = jax.vmap(row)(np.float32([1, 3, np.nan, 4]))
    assert repr(runs) == "Run(ok=3 of 4, time_us=1.00 to 4.00, busiest_pipe=V or MTE2, outputs={})"
    assert repr(jax.tree.map(lambda leaf: leaf[:0], runs)) == "Run(ok=0 of 0, outputs={})"


def test_a_run_shows_no_time_that_it_does_not_know():
    untimed = jascend.emulate(copy, outputs=["z"], sanitize=False, timed=False)(X, X, X.size, 8)
    assert repr(untimed) == "Run(ok=True, outputs={z: float32[64]})"
    seen = []
    shapes = jax.eval_shape(lambda cycles: seen.append(repr(run := made_up(cycles, z=X))) or run, 1.0)
    assert seen == [repr(shapes)] == ["Run(ok=?, outputs={z: float32[64]})"]
