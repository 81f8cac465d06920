"""An array argument, indexed as C indexes a `__gm__` pointer."""

import jax
import numpy as np
import pytest
from support import BARE, both_ways, filled, gm, kinds, line_of, ramp

import jascend
from jascend import asc

pytestmark = pytest.mark.usefixtures("quick_compiles")


@asc.jit
def reversed_squares(x, z, n):
    last = z[n:] - 1
    for i in range(n):
        last[-i] = x[i] * x[i]
    z[0] += x[1:][1]


def test_an_index_reads_or_writes_an_element_and_a_slice_moves_on():
    run = both_ways(reversed_squares, ramp(4), filled(5), 4)
    assert run.ok and run.outputs["z"].tolist() == [16 + 3, 9, 4, 1, -1]


def test_compiled_code_gives_the_same_and_passes_derivatives_on():
    f = jascend.emulate(reversed_squares, tier="compiled", **BARE)
    z, slopes = jax.jvp(lambda x: f(x, filled(5), 4).outputs["z"], [ramp(4)], [np.ones(4, np.float32)])
    assert z.tolist() == [19, 9, 4, 1, -1] and slopes.tolist() == [8 + 1, 6, 4, 2, 0]


def test_an_index_past_the_argument_is_a_finding_at_its_line():
    @asc.jit
    def kernel(z, i):
        z[i] = 7  # store

    for i in (-1, 4):
        run = both_ways(kernel, filled(4, np.int32), i)
        assert kinds(run) == ["out-of-bounds"] and run.findings()[0].line == line_of("store")[1]
        assert run.outputs["z"].tolist() == [-1] * 4


def test_a_slice_binds_a_tensor_whose_queue_has_a_que_position():
    @asc.jit
    def kernel(x, z):
        pipe, queue = asc.TPipe(), asc.TQue(asc.QuePosition.VECIN, 1)
        pipe.init_buffer(queue, 1, 32)
        local = queue.alloc_tensor(x.dtype)
        asc.data_copy(local, gm(x[3:]), 8)
        asc.data_copy(gm(z[:]), local, 8)
        queue.free_tensor(local)

    assert both_ways(kernel, ramp(11), filled(8)).outputs["z"].tolist() == list(range(4, 12))
    assert asc.QuePosition is asc.TPosition
