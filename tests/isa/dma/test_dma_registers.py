"""The registers that configure copies: how long they last, whose they are, and what an unset one gives."""

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from dma_rig import A950
from support import both_ways, eagerly, filled, gm, kinds, ramp, ub

import jascend
from jascend import asc, isa
from jascend.asc import capi

pytestmark = pytest.mark.usefixtures("quick_compiles")
SETTERS = {
    **{f"asc_set_ndim_loop{axis}_stride": (1, 1) for axis in range(5)},
    "asc_set_ndim_pad_count": (capi.asc_ndim_pad_count_config(),),
    "asc_set_ndim_pad_value": (9,),
}


def configure(but=None):
    for name, arguments in SETTERS.items():
        if name != but:
            getattr(capi, name)(*arguments)


def gather_four(x, z, padding=1):
    """Three elements and a constant after them."""
    capi.asc_ndim_copy_gm2ub(ub(x.dtype), x, 4 - padding, 1, 1, 1, 1, 0, padding, True, 0)
    capi.asc_copy_ub2gm_align(z, ub(x.dtype), 4 * x.dtype.sizeof())


@pytest.mark.thorough
def test_registers_last_through_loops_branches_and_barriers_on_their_own_core():
    @asc.jit
    def kernel(x, z, trips):
        core = asc.get_block_idx()
        configure()
        if core == 1:
            capi.asc_set_ndim_pad_value(-5.5)
            asc.set_atomic_add(x.dtype)
        for trip in range(trips):
            asc.sync_all()
            gather_four(x, z + 4 * (core * trips + trip))
            if core != 2:
                capi.asc_set_ndim_loop0_stride(1, 2 + core + trip)
        asc.set_atomic_none()

    run = both_ways(kernel, ramp(16), filled(24, value=100), 2, cores=3, chip=A950)
    expected = [[1, 2, 3, 9], [1, 3, 5, 9], [101, 102, 103, 94.5], [101, 104, 107, 94.5], [1, 2, 3, 9], [1, 2, 3, 9]]
    np.testing.assert_array_equal(run.outputs["z"].reshape(6, 4), expected)
    assert run.findings() == []


def test_a_core_does_not_inherit_the_registers_of_the_one_before():
    @asc.jit
    def kernel(x, z):
        if asc.get_block_idx() == 0:
            configure()
        gather_four(x, z)

    (finding,) = both_ways(kernel, ramp(4), filled(4), cores=3, chip=A950, outputs=()).findings()
    assert (finding.kind, finding.core, finding.count) == ("uninitialized", 1, 2)


@asc.jit
def lacking(x, z, padding, setter: asc.ConstExpr):
    configure(but=setter)
    gather_four(x, z, padding)


@pytest.mark.parametrize("setter", SETTERS)
def test_nddma_needs_every_register(setter):
    run = eagerly(lacking, ramp(4), filled(4), 1, setter, chip=A950)
    (finding,) = run.findings()
    assert finding.kind == "uninitialized" and setter in finding.message and not run.ok
    assert np.isnan(run.outputs["z"]).all()


def test_an_unset_pad_value_is_only_a_warning_while_nothing_is_padded():
    run = eagerly(lacking, ramp(4), filled(4), 0, "asc_set_ndim_pad_value", chip=A950)
    assert run.ok and kinds(run) == ["uninitialized"] and run.outputs["z"].tolist() == [1, 2, 3, 4]


def test_the_form_with_params_overwrites_the_registers_and_asc_init_spares_them():
    @asc.jit
    def kernel(x, z):
        configure()
        asc.data_copy(ub(x.dtype), gm(x), asc.NdDmaParams(asc.NdDmaLoopInfo([3], [1], [2], [0], [1]), 7))
        asc.set_pad_value(8)
        capi.asc_set_atomic_add_float()
        capi.asc_set_ub2gm_loop_size(2, 1)
        capi.asc_set_ub2gm_loop1_stride(0, 32)
        gather_four(x, z)
        capi.asc_init()
        gather_four(x, z + 4)

    z = eagerly(kernel, ramp(8), filled(16), chip=A950).outputs["z"].reshape(4, 4)
    np.testing.assert_array_equal(z, [[0, 3, 6, 6], [1, 4, 7, 7], [0, 3, 6, 6], [-1] * 4])


def test_a_copy_with_is_pad_leaves_its_value_in_the_pad_register():
    @asc.jit
    def kernel(x, z):
        bursts = asc.DataCopyExtParams(1, 4)
        asc.set_pad_value(5)
        asc.data_copy_pad(ub(x.dtype), gm(x), bursts, asc.DataCopyPadExtParams(x.dtype, True, 1, 0, 2.5))
        asc.data_copy_pad(ub(x.dtype), gm(x), bursts, asc.DataCopyPadExtParams(x.dtype, False, 2, 0, 7))
        asc.data_copy(gm(z), ub(x.dtype), 8)

    assert eagerly(kernel, ramp(1), filled(8)).outputs["z"].tolist() == [2.5, 2.5, 1, *[2.5] * 5]


@pytest.mark.parametrize(
    ("dtype", "value", "bits"),
    [
        (asc.uint32, 2**32 - 2, 0xFFFFFFFE),
        (asc.float32, -0.0, 0x80000000),
        (asc.fp8_e4m3fn, 0x38, 0x38),
        (asc.fp8_e4m3fn, 1.0, 0x38),
        (asc.hifloat8, 1.0, 0xFF),
        (asc.complex32, 1.0, 0x3C00),
        (asc.int64, 0, 0),
        (asc.int64, 2**32, 2**64 - 1),
        (asc.float64, 0.5, 2**64 - 1),
    ],
)
def test_a_number_in_the_pad_register_takes_the_type_of_the_copy(dtype, value, bits):
    @asc.jit
    def kernel(z):
        size, local, outer = dtype.sizeof(), ub(dtype), gm(z).reinterpret_cast(dtype)
        asc.set_pad_value(value)
        if size == 1:
            capi.asc_copy_gm2ub_align(local, outer, 1, size, 1, 0, False, 0, 0, 0)
        else:
            asc.data_copy_pad(local, outer, asc.DataCopyExtParams(1, size), asc.DataCopyPadExtParams(dtype, False, 1))
        asc.data_copy(gm(z), ub(z.dtype), 8)

    z = np.asarray(eagerly(kernel, filled(8, np.uint32, 3), chip=A950).outputs["z"])
    assert int.from_bytes(z.tobytes()[: dtype.sizeof()], "little") == bits


@pytest.mark.thorough
def test_a_typed_pad_value_keeps_its_nan_payload():
    nans, local = (0x7F80 + ramp(16, np.uint16)).view(jnp.bfloat16), ub(asc.bfloat16)
    state = isa.set_pad_value(jascend.State.create({"x": nans.view(np.uint16)}), nans[9])
    x, pads = state.tensor("x").reinterpret_cast(local.dtype), asc.DataCopyPadExtParams(local.dtype, False, 1)
    state = isa.data_copy_pad(state, local, x, asc.DataCopyExtParams(1, 2), pads)
    output = jascend.finish(isa.data_copy(state, x, local, 16)).outputs["x"]
    assert output.tolist() == [0x7F8A, 0x7F81, *[0x7F8A] * 14]


def test_a_cube_core_skips_copies_and_their_setters():
    @asc.jit
    def kernel(x, z):
        capi.asc_set_ndim_loop0_stride(2**20, 1)
        asc.set_loop_mode_para(asc.LoopModeParams(), asc.DataCopyMVType.UB_TO_OUT)
        gather_four(x, z)
        asc.data_copy(gm(z), ub(x.dtype), 9)
        asc.data_copy_pad(gm(z), ub(x.dtype), asc.DataCopyExtParams(1, 8))
        gm(z).set_value(3, 5)

    run = both_ways(kernel, ramp(4), filled(4), chip=A950, kernel_type=asc.KernelType.AIC_ONLY)
    assert run.findings() == [] and run.outputs["z"].tolist() == [-1, -1, -1, 5]


def test_the_functional_core_carries_registers_through_scan():
    def gather(state, trip):
        local = ub(asc.float32)
        state = isa.asc_ndim_copy_gm2ub(state, local, state.tensor("x"), 3, 1, 1, 1, 1, 0, 1, True, 0)
        state = isa.data_copy_pad(state, state.tensor("z")[4 * trip :], local, asc.DataCopyExtParams(1, 16))
        return isa.asc_set_ndim_pad_value(isa.asc_set_ndim_loop0_stride(state, 1, 2 + trip), trip), None

    @jax.jit
    def run(x):
        state = jascend.State.create({"x": x, "z": filled(12)}, A950, sanitize=False, timed=False)
        for name, arguments in SETTERS.items():
            state = getattr(isa, name)(state, *arguments)
        return jascend.finish(jax.lax.scan(gather, state, jnp.arange(3))[0])

    assert run(ramp(8)).outputs["z"].tolist() == [1, 2, 3, 9, 1, 3, 5, 0, 1, 4, 7, 1]
