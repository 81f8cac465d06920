"""A jitted function of a module must not keep a trace for every shape that it has seen."""

import gc
import weakref

import jax
import numpy as np

from jascend.support.arrays import bounded_jit


def test_traces_are_reused_up_to_the_bound_and_then_let_go():
    constants = []

    @bounded_jit(3, inline=True)
    def shifted(x):
        ramp = np.arange(x.size, dtype=np.float32)
        constants.append(weakref.ref(ramp))
        return x + ramp

    def trace(*sizes):
        for size in sizes:
            assert jax.eval_shape(lambda x: shifted(x), np.zeros(size, np.float32)).shape == (size,)
        gc.collect()
        return [ref() is not None for ref in constants]

    assert trace(2, 3, 2, 3) == [True, True]
    assert trace(4, 5) == [False, False, False, True]
