"""Kernels around one vector function or one thread function."""

import numpy as np
import pytest
from support import gm, launch

from jascend import asc
from jascend.asc import reg

CHIP = "Ascend950PR"
both_tiers = pytest.mark.parametrize("tier", ["host", pytest.param("compiled", marks=pytest.mark.thorough)])


@asc.jit
def around_vector_function(x, y, z, n, function: asc.ConstExpr):
    """The function gets copies of z, x and y in UB, and then `n`."""
    copies = []
    for array in (z, x, y):
        copies.append(asc.static_array("UB", array.dtype, array.shape[0]))
        asc.data_copy_pad(copies[-1], gm(array), whole(array), asc.DataCopyPadExtParams(array.dtype))
    asc.pipe_barrier(asc.PipeID.PIPE_ALL)
    reg.vf_call(function, *copies, n)
    asc.pipe_barrier(asc.PipeID.PIPE_ALL)
    asc.data_copy_pad(gm(z), copies[0], whole(z))


def whole(array):
    return asc.DataCopyExtParams(1, array.shape[0] * array.dtype.sizeof(), 0, 0, 0)


def in_registers(function, z, x, y=None, n=0, **options):
    """The run of `function(z, x, y, n)`, with the sanitizer."""
    y = x if y is None else y
    return launch(around_vector_function, x, y, z, n, function, **{"chip": CHIP, "sanitize": True} | options)


def result_of(run, name="z"):
    assert not run.findings(), run.findings()
    return np.asarray(run.outputs[name])


def on_threads(function, threads, *args, **options):
    return launch(function, *args, threads=threads, **{"chip": CHIP, "sanitize": True} | options)


def loaded(tensor, **options):
    register = reg.RegTensor(tensor.dtype)
    reg.load_align(register, tensor, **options)
    return register


def every(dtype=asc.uint8):
    return reg.create_mask(dtype)


def first(count, dtype):
    return reg.update_mask(dtype, count)[0]


def drawn(dtype, count=None, seed=0, low=-100, high=100):
    """Small whole numbers, by default a register of them."""
    low = 0 if np.dtype(dtype).kind == "u" and low < 0 else low
    count = count or 256 // np.dtype(dtype).itemsize
    return np.random.default_rng(seed).integers(low, high, count).astype(dtype)
