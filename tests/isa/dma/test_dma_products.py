"""Which product has which copy for which types, and arguments of unusual kinds."""

import jax.numpy as jnp
import numpy as np
import pytest
from support import eagerly, filled, gm, launch, ramp, ub

import jascend
from jascend import asc, isa

pytestmark = pytest.mark.usefixtures("quick_compiles")
CHIPS = {
    "Ascend950PR": "Ascend 950PR/950DT",
    "Ascend910_9391": "Atlas A3",
    "Ascend910B1": "Atlas A2",
    "Ascend310B1": "Atlas 200I/500 A2",
    "Ascend310P3": "Atlas inference AI Core",
    "Ascend310P3-VectorCore": "Atlas inference Vector Core",
    "Ascend910A": "Atlas training",
    "KirinX90": "Kirin X90",
    "Kirin9030": "Kirin 9030",
}
NEWEST, A3, A2, EDGE, INFERENCE, VECTOR_CORE, TRAINING, *KIRINS = CHIPS

# What the vendor's library takes.
B, Q, C = {"int8", "uint8"}, {"int64", "uint64", "float64"}, {"complex32", "complex64"}
W = {"int16", "uint16", "float16", "bfloat16", "int32", "uint32", "float32"}
F8, F4 = {"fp8_e4m3fn", "fp8_e5m2", "fp8_e8m0"}, {"fp4x2_e2m1", "fp4x2_e1m2"}
EVERY_TYPE = B | W | Q | C | F8 | F4 | {"hifloat8"}
OLD, ATOMIC = B | W - {"bfloat16"}, {"int8", "int16", "int32", "float16", "bfloat16", "float32"}
ALIGNING = B | W | {"hifloat8", "fp8_e4m3fn", "fp8_e5m2"}


def table(on_a2, on_950, others=()):
    return {A2: on_a2, A3: on_a2, NEWEST: on_950, **dict(others)}


PLAIN = dict.fromkeys(CHIPS, OLD | Q) | table(B | W | Q, EVERY_TYPE, {EDGE: B | W | Q})
PADDED = table(B | W | Q, EVERY_TYPE, {EDGE: B | W} | dict.fromkeys(KIRINS, OLD | Q))
EMPTY, NO_AXIS = asc.DataCopyExtParams(0), asc.NdDmaParams(asc.NdDmaLoopInfo([1], [1], [0]))
NO_SLICE = [asc.SliceInfo()]
FEATURES = {
    "count, in": (lambda s, g, u: isa.data_copy(s, u, g, 0), PLAIN),
    "bursts, out": (lambda s, g, u: isa.data_copy(s, g, u, asc.DataCopyParams(0)), PLAIN),
    "within UB": (
        lambda s, g, u: isa.data_copy(s, u, u, 0),
        {chip: types for chip, types in PLAIN.items() if chip != VECTOR_CORE},
    ),
    "slices": (
        lambda s, g, u: isa.data_copy(s, u, g, NO_SLICE, NO_SLICE, 1),
        table(B | W | Q, EVERY_TYPE, {INFERENCE: OLD | Q}),
    ),
    "padded, in": (lambda s, g, u: isa.data_copy_pad(s, u, g, EMPTY, asc.DataCopyPadExtParams(u.dtype)), PADDED),
    "padded, out": (lambda s, g, u: isa.data_copy_pad(s, g, u, EMPTY), PADDED),
    "compact": (
        lambda s, g, u: isa.data_copy_pad(s, g, u, EMPTY, mode=asc.PaddingMode.Compact),
        {NEWEST: PADDED[NEWEST]},
    ),
    "add": (
        lambda s, g, u: isa.set_atomic_add(s, u.dtype),
        table(ATOMIC, ATOMIC)
        | {EDGE: ATOMIC - {"int8", "bfloat16"}, INFERENCE: {"int16", "float16", "float32"}, TRAINING: {"float32"}},
    ),
    "max": (lambda s, g, u: isa.set_atomic_max(s, u.dtype), table(ATOMIC, ATOMIC)),
    "min": (lambda s, g, u: isa.set_atomic_min(s, u.dtype), table(ATOMIC, ATOMIC)),
    "NDDMA": (lambda s, g, u: isa.data_copy(s, u, g, NO_AXIS), {NEWEST: EVERY_TYPE}),
    "C NDDMA": (lambda s, g, u: isa.asc_ndim_copy_gm2ub(s, u, g, *[0] * 9), {NEWEST: B | W | F8 | F4}),
    "C untyped": (lambda s, g, u: isa.asc_copy_gm2ub(s, u, g, 0), table(EVERY_TYPE, EVERY_TYPE)),
    "C aligning, in": (lambda s, g, u: isa.asc_copy_gm2ub_align(s, u, g, 0), table(B | W, ALIGNING)),
    "C aligning, out": (lambda s, g, u: isa.asc_copy_ub2gm_align(s, g, u, 0), table(B | W | Q, ALIGNING)),
}


@pytest.mark.parametrize("chip", CHIPS)
def test_each_product_takes_its_own_types_and_names_the_others(chip):
    state = jascend.State.create({"x": ramp(64)}, chip, sanitize=False, timed=False)
    for feature, (call, types) in FEATURES.items():
        for name in sorted(EVERY_TYPE):
            dtype = getattr(asc, name)
            operands = state, state.tensor("x").reinterpret_cast(dtype), ub(dtype)
            if name in types.get(chip, ()):
                call(*operands)
                continue
            with pytest.raises(jascend.ContractError) as refusal:
                call(*operands)
            advice = str(refusal.value).split(". ", 1)[1]
            assert all(CHIPS[other] in advice for other in types if name in types[other]), (feature, advice)


@asc.jit
def through(x, z, count, position: asc.ConstExpr = asc.TPosition.VECOUT):
    local = asc.LocalTensor(x.dtype, position, 0, count)
    asc.data_copy(local, gm(x), count)
    asc.data_copy(gm(z), local, count)


def test_only_the_inference_ai_core_copies_from_co2():
    arguments = through, ramp(8), filled(8), 8, asc.TPosition.CO2
    np.testing.assert_array_equal(eagerly(*arguments, chip=INFERENCE).outputs["z"], ramp(8))
    for chip in CHIPS.keys() - {INFERENCE}:
        with pytest.raises(jascend.ContractError, match=r"CO2 to GM. These products do: Atlas inference AI Core\."):
            eagerly(*arguments, chip=chip)


def test_copies_cross_cards_over_hccs_on_a2_and_a3():
    for chip, run in (A2, launch), (A3, eagerly):
        outputs = run(through, jascend.remote(ramp(8)), jascend.remote(filled(8), link="HCCS"), 8, chip=chip).outputs
        np.testing.assert_array_equal(outputs["z"], ramp(8))
    with pytest.raises(jascend.ContractError, match=r"argument z is on another card, over 'PCIe'.*only over HCCS"):
        launch(through, ramp(8), jascend.remote(filled(8), link="PCIe"), 8)
    for chip in CHIPS.keys() - {A2, A3}:
        with pytest.raises(jascend.ContractError, match=r"across cards.*Atlas A3, Atlas A2\."):
            launch(through, jascend.remote(ramp(8)), filled(8), 8, chip=chip)


def test_only_copies_cross_cards():
    state = jascend.State.create({"x": jascend.remote(ramp(8))})
    with pytest.raises(jascend.ContractError, match="only copies can reach"):
        isa.get_value(state, state.tensor("x"), 0)


@pytest.mark.parametrize("dtype", ["bool", "complex64", "float8_e4m3fn"])
def test_other_arguments_arrive_with_their_type_and_bits(dtype):
    size = 64 * jnp.dtype(dtype).itemsize
    x = np.random.default_rng(0).integers(0, 2 if dtype == "bool" else 256, size, np.uint8)
    x[-4:] |= 0 if dtype == "bool" else np.uint8([0x01, 0x00, 0x80, 0x7F])  # NaNs
    x = x.view(jnp.dtype(dtype)).reshape(2, 32)
    z = np.asarray(launch(through, x, np.zeros_like(x), 64, chip=NEWEST).outputs["z"])
    assert (z.dtype, z.shape, z.tobytes()) == (x.dtype, x.shape, x.tobytes())


def test_64_bit_rows_are_padded_whatever_jax_narrows(x64):
    @asc.jit
    def kernel(x, z):
        pads = asc.DataCopyPadExtParams(x.dtype, True, 1, 0, 0)
        asc.data_copy_pad(ub(x.dtype), gm(x), asc.DataCopyExtParams(2, 16, 8, 0), pads)
        asc.data_copy(gm(z), ub(x.dtype), 8)

    x = (2**63 + 2**40 * ramp(5, np.uint64) + 1).view(np.float64)
    z = np.asarray(launch(kernel, x, np.ones(8)).outputs["z"])
    assert z.dtype == np.float64 and z.tobytes() == np.pad([x[:2], x[3:]], ((0, 0), (1, 1))).tobytes()
