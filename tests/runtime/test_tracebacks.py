"""Whose frames an error shows."""

import contextlib
import functools
import traceback

import jascend_ops
import jax
import numpy as np
import pytest
from support import gm, ramp, ub

import jascend
from jascend import ContractError, KernelError, asc
from jascend.runtime import emulate


@asc.jit
def helper(x, mistake):
    if mistake == "contract":
        asc.data_copy(ub(asc.int32), gm(x), 8)
    if mistake == "python":
        _ = {}["missing"]
    if mistake == "library":
        np.stack([])
    gm(x).set_value(99, 0)


@asc.jit
def kernel(x, mistake: asc.ConstExpr):
    helper.__wrapped__(x, mistake)


def frames(expected, function, *args, **kwargs):
    """Those beyond this one, each once: by function if it is in this file, and else by package."""
    with pytest.raises(expected) as caught:
        function(*args, **kwargs)
    names = [
        frame.f_code.co_name if frame.f_globals is globals() else frame.f_globals["__name__"].partition(".")[0]
        for frame, _ in traceback.walk_tb(caught.tb.tb_next)
    ]
    return list(dict.fromkeys(names))


def swept(x, mistake):
    def variant(cores):
        return jascend.emulate(kernel, cores=cores)(x, mistake)

    jascend.sweep(variant, {"cores": [1]})


WAYS = [
    (jascend.emulate(kernel), []),
    (jascend.emulate(kernel, eager=True), []),
    (jascend.make_ir(kernel), []),
    (kernel[1], []),
    (swept, ["swept", "variant"]),
]


@pytest.mark.parametrize(("launch", "outer"), WAYS)
def test_a_mistake_in_a_kernel_shows_the_users_frames_alone(launch, outer):
    assert frames(ContractError, launch, ramp(8), "contract") == [*outer, "kernel", "helper"]
    assert frames(KeyError, launch, ramp(8), "python") == [*outer, "kernel", "helper"]
    assert frames(ValueError, launch, ramp(8), "library") == [*outer, "kernel", "helper", "numpy"]


@pytest.mark.parametrize(
    "statement", ["for i in 5: pass", "if [] < 1 < 2: pass", "int(None)", "1 in 2", "'a' % 2 == 0"]
)
def test_so_does_a_misuse_of_a_statement_or_a_builtin(statement, module_from):
    module = module_from(f"def kernel(x):\n    {statement}\n")
    assert frames(TypeError, jascend.emulate(module.kernel), ramp(8)) == ["kernel_file"]


def test_a_refusal_or_a_finding_ends_at_the_users_call():
    run = jascend.emulate(kernel, on_error="ignore")(ramp(8), "")
    raising = functools.partial(jascend.emulate(kernel, on_error="raise"), mistake="")
    for call in run.check, run.checked, functools.partial(raising, ramp(8)):
        assert frames(KernelError, call) == []
    assert frames(ContractError, jascend.emulate, kernel, cores="many") == []
    assert frames(ContractError, jascend.sweep, swept, {}) == []
    assert frames(ContractError, jascend.load, "no such file.cpp") == []
    assert frames(ContractError, jascend.load_operator, "no such folder") == []
    for call in jascend_ops.add, jascend_ops.add.run, jascend_ops.add.tiling:
        assert frames(ContractError, call, ramp(8), "a string") == []
    assert frames(KernelError, jascend_ops.add, ramp(8), ramp(8), max_steps=1) == []


@pytest.mark.parametrize("fault", [functools.partial(int, "x"), np.stack], ids=["here", "in a library"])
def test_a_fault_of_jascends_own_keeps_its_frames(fault, monkeypatch):
    monkeypatch.setattr(emulate, "make_run", fault)
    assert "jascend" in frames(TypeError, jascend.emulate(kernel), ramp(8), "")
    assert "jascend" in frames(TypeError, swept, ramp(8), "")


@contextlib.contextmanager
def unfiltered():
    before = jax.config.jax_traceback_filtering
    jax.config.update("jax_traceback_filtering", "off")
    try:
        yield
    finally:
        jax.config.update("jax_traceback_filtering", before)


def test_jaxs_switch_brings_all_frames_back():
    with unfiltered():
        assert frames(ContractError, jascend.emulate(kernel), ramp(8), "contract") == ["jascend", "kernel", "helper"]
        assert "jascend_ops" in frames(ContractError, jascend_ops.add, ramp(8), "a string")
