"""The options of emulate, what a Run offers, and launching in place."""

import sys
import warnings

import chex
import jax
import numpy as np
import pytest
from support import eagerly, filled, gm, kinds, launch, ramp, sync, ub

import jascend
from jascend import asc
from jascend.asc.runtime import config

pytestmark = pytest.mark.usefixtures("quick_compiles")


@asc.jit(kernel_type=config.KernelType.AIV_ONLY, always_compile=True)
def double(x, z, count):
    local = ub(x.dtype, 0, 16)
    asc.data_copy(local, gm(x), count)
    sync(asc.HardEvent.MTE2_V)
    asc.add(local, local, local, count)
    sync(asc.HardEvent.V_MTE3)
    asc.data_copy(gm(z), local, count)


def test_on_error_warns_once_raises_or_ignores():
    x, z = ramp(16), filled(16)
    with pytest.warns(jascend.KernelWarning, match="out-of-bounds") as caught:
        jascend.emulate(double)(x, z, 24)
    assert [warning.filename for warning in caught] == [__file__]
    with pytest.raises(jascend.KernelError, match=r"test_launch.py:\d+: error: out-of-bounds \(core 0\)") as raised:
        jascend.emulate(double, on_error="raise")(x, z, 24)
    assert len(raised.value.findings) == 4
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        assert not jascend.emulate(double, on_error="ignore")(x, z, 24).ok
        assert jascend.emulate(double, sanitize=False)(x, z, 16).ok
    with pytest.warns(jascend.KernelWarning, match="truncated-copy"):
        assert jascend.emulate(double)(x, z, 12).ok
    assert jascend.emulate(double, on_error="raise")(x, z, 12).ok


def test_check_and_assert_ok_name_the_failing_row():
    sweep = jax.vmap(lambda count: jascend.emulate(double, on_error="ignore")(ramp(16), filled(16), count))
    good, bad = sweep(np.int32([8, 16])), sweep(np.int32([8, 24]))
    good.check()
    jascend.assert_ok(good)
    with pytest.raises(jascend.KernelError, match="batch element 1"):
        bad.check()
    with pytest.raises(AssertionError, match="batch element 1"):
        jascend.assert_ok(bad)

    checked = chex.chexify(jax.jit(lambda counts: jascend.assert_ok(sweep(counts))), async_check=False)
    checked(np.int32([8, 16]))
    with pytest.raises(AssertionError, match="batch element 1"):
        checked(np.int32([8, 24]))


def test_outputs_choose_the_arrays_and_keep_the_findings():
    @asc.jit
    def steered(x, z):
        asc.data_copy(ub(x.dtype), gm(x), 8)
        asc.data_copy(gm(z), ub(x.dtype), ub(x.dtype).get_value(7).cast(asc.int32) + 1)

    assert launch(double, ramp(16), filled(16), 16, outputs=["z"]).outputs.keys() == {"z"}
    run = launch(steered, ramp(16), filled(16), outputs=())
    assert run.outputs == {} and kinds(run) == ["truncated-copy"] and "last 1 of 9" in run.findings()[0].message


def test_an_output_does_not_follow_the_callers_array():
    x = ramp(1 << 16)
    run = eagerly(double, x, filled(16), 16)
    x[:] = 0
    np.testing.assert_array_equal(run.outputs["x"], ramp(1 << 16))


def test_an_error_is_kept_however_many_warnings_come_first(module_from):
    lines = ["asc.data_copy(ub(z.dtype), gm(z), 1)"] * 40 + ["gm(z).set_value(99, 0)"]
    source = "from support import *\n@asc.jit\ndef kernel(z):\n" + "".join(f"    {line}\n" for line in lines)
    run = launch(module_from(source).kernel, filled(8))
    assert not run.ok
    assert [finding.line for finding in run.findings()] == [*range(4, 28), 44]
    assert "16 more occurrences" in run.findings()[-1].message


def test_a_launch_writes_numpy_arguments_in_place():
    x, z = ramp(16), filled(32)
    with pytest.warns(jascend.KernelWarning, match="z is not contiguous"):
        assert double[1, asc.lib.runtime.current_stream()](x, z[::2], count=16, debug=True) is None
    np.testing.assert_array_equal(z.reshape(16, 2).T, [2 * ramp(16), filled(16)])
    double[1](x, x, 16)
    np.testing.assert_array_equal(x, 2 * ramp(16))
    with pytest.raises(jascend.ContractError, match="writes z, which cannot be changed in place"):
        double[1](x, jax.numpy.zeros(16, np.float32), 16)


def test_a_launch_writes_torch_tensors_in_place():
    torch = pytest.importorskip("torch")
    for dtype in torch.float32, torch.bfloat16, torch.int64:
        x, z = torch.arange(16).to(dtype), torch.zeros(4, 4, dtype=dtype)
        config.set_platform("Model", "Ascend950PR")
        try:
            with pytest.warns(jascend.KernelWarning, match="z is not contiguous"):
                double[1](x, z.T, 16)
        finally:
            config.set_platform("Model")
        assert torch.equal(z.T.flatten(), 2 * x)


def test_set_platform_chooses_the_chip_of_a_launch():
    x = ramp(16, np.int8).repeat(2)
    config.set_platform("Model", config.Platform.Ascend310B1)
    try:
        with pytest.raises(jascend.ContractError, match="does not take int8 on Ascend310B1"):
            double[1](x, x, 32)
    finally:
        config.set_platform(config.Backend.Model)


def test_alias_asc_serves_pyascs_imports(module_from):
    before = set(sys.modules)
    jascend.alias_asc()
    try:
        module = module_from(
            "import asc\nimport asc.runtime.config as config\nfrom asc.language.core.struct import Field"
        )
    finally:
        for name in set(sys.modules) - before:
            del sys.modules[name]
    assert (module.asc, module.config, module.Field) == (asc, config, asc.Field)
