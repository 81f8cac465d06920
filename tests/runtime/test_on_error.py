"""What a call does with its findings, under each transformation."""

import os
import warnings

import chex
import jax
import numpy as np
import pytest
from support import BARE, eagerly, gm, kinds, line_of, ramp, ub

import jascend
from jascend import asc

pytestmark = pytest.mark.usefixtures("quick_compiles", "compiled_if_thorough")
X, SOUND, FAULTY = ramp(8), 0, 8


@asc.jit
def double(x, index):
    gm(x).set_value(index, 2 * gm(x).get_value(0))  # store


def total(on_error):
    f = jascend.emulate(double, on_error=on_error, **BARE)
    return lambda x, index: f(x, index).outputs["x"].sum()


def in_a_batch(function):
    return lambda x, index: jax.vmap(function, (None, 0))(x, jax.numpy.stack([0 * index, index]))


BARE_WAYS = {"grad": jax.grad, "vmap": in_a_batch}
COMPILED_WAYS = {
    "jit": jax.jit,
    "jit-grad": lambda f: jax.jit(jax.grad(f)),
    "vmap-jit": lambda f: in_a_batch(jax.jit(f)),
}


@pytest.mark.parametrize("way", BARE_WAYS | COMPILED_WAYS)
def test_raise_holds_under_each_transformation(way):
    function = (BARE_WAYS | COMPILED_WAYS)[way](total("raise"))
    assert np.isfinite(function(X, SOUND)).all()
    with pytest.raises(jascend.KernelError if way in BARE_WAYS else Exception, match="error: out-of-bounds"):
        jax.block_until_ready(function(X, FAULTY))


@pytest.mark.parametrize("way", BARE_WAYS)
def test_the_default_warns_once_wherever_values_are_concrete(way):
    with pytest.warns(jascend.KernelWarning, match="out-of-bounds") as caught:
        BARE_WAYS[way](total(None))(X, FAULTY)
    assert [warning.filename for warning in caught] == [__file__]


def test_under_jit_only_a_warning_that_was_asked_for_is_given():
    assert "callback" not in jax.jit(total(None)).lower(X, FAULTY).as_text()
    with warnings.catch_warnings(record=True, action="always") as caught:
        jax.block_until_ready(jax.jit(in_a_batch(total("warn")))(X, FAULTY))
        jax.effects_barrier()
    assert len(caught) == 1 and "batch element 1" in str(caught[0].message)


def test_assert_ok_names_the_kind_the_line_and_the_row_under_jit():
    f = in_a_batch(jascend.emulate(double, **BARE))
    checked = chex.chexify(jax.jit(lambda index: jascend.assert_ok(f(X, index))), async_check=False)
    checked(SOUND)
    line = line_of("store", double)[1]
    with pytest.raises(AssertionError, match=rf":{line}: error: out-of-bounds \(core 0, batch element 1\)"):
        checked(FAULTY)


def test_a_run_that_the_budget_stops_has_no_times():
    @asc.jit
    def kernel(x, n):
        for _ in range(n):
            asc.duplicate(ub(x.dtype), 1, 8)

    whole, stopped = (eagerly(kernel, X, n, max_steps=20, timed=True) for n in (5, 50))
    assert whole.cycles > 0 and kinds(stopped) == ["budget"]
    assert np.isnan([stopped.cycles, stopped.time_us, *stopped.busy_us.values()]).all()


@pytest.mark.parametrize(
    ("marked", "given", "races"), [(True, None, 0), (True, False, 1), (False, None, 1), (False, True, 0)]
)
def test_the_option_auto_sync_overrides_the_kernels(marked, given, races):
    @asc.jit(auto_sync=marked)
    def kernel(x):
        asc.duplicate(ub(x.dtype), 1, 8)
        asc.abs(ub(x.dtype, 32), ub(x.dtype), 8)

    assert kinds(eagerly(kernel, X, sanitize=True, auto_sync=given)) == ["race"] * races


@pytest.mark.parametrize(
    ("option", "value", "message"),
    [
        ("outputs", 5, "outputs is 5, but"),
        ("outputs", [5], "outputs names 5,"),
        ("cores", None, "cores is None, but must be one integer from 1 to 65535.$"),
        ("cores", 2**32 + 2, "cores is 4294967298, but"),
        ("cores", np.int64(-(2**40)), "-1099511627776"),
        ("auto_sync", "off", "auto_sync is 'off', but must be True or False"),
        ("on_error", ["raise"], r"on_error is \['raise'\]"),
        pytest.param("max_steps", 10**5000, "not an integer of 16,610 bits", id="too-long-to-print"),
    ],
)
def test_a_bad_option_is_quoted_as_given(option, value, message):
    with pytest.raises(jascend.ContractError, match=message):
        jascend.emulate(double, **{option: value})


@pytest.mark.parametrize("other", [1, 0.5])
def test_a_grid_value_that_no_type_holds_is_quoted(other):
    with pytest.raises(jascend.ContractError, match=f"index is {10**400}, but"):
        jascend.sweep(lambda index: jascend.emulate(double)(X, index), {"index": [other, 10**400]})


def test_a_caller_in_a_folder_whose_name_is_not_utf8_is_told_so():
    program = compile("f(x, 0)", os.fsdecode("/算子/".encode("gbk") + b"add.py"), "exec")
    with pytest.raises(jascend.ContractError, match=r"path /\\xcb\\xe3\\xd7\\xd3/add.py is not UTF-8"):
        exec(program, {"f": jascend.emulate(double), "x": X})
