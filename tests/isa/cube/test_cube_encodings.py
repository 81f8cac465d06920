"""Products with MX scales, and with a 4:2 sparse B, against NumPy."""

import cube_model as model
import jax
import ml_dtypes
import numpy as np
import pytest
from cpp_rig import kernels
from cube_rig import A2, A950, Rig
from support import assert_same, gm, kinds, launch

from jascend import asc
from jascend.asc import capi

pytestmark = pytest.mark.usefixtures("quick_compiles")
thorough, ALL, UP = pytest.mark.thorough, asc.PipeID.PIPE_ALL, model.up
E4M3, E5M2, E2M1, E1M2 = asc.float8_e4m3fn, asc.float8_e5m2, asc.fp4x2_e2m1, asc.fp4x2_e1m2
MAGNITUDES = {E2M1: np.array([0, 0.5, 1, 1.5, 2, 3, 4, 6]), E1M2: np.arange(8) / 4}


def in_l1(address, dtype=None):
    tensor = asc.static_array("L1", address.dtype, address.shape[0])
    asc.data_copy(tensor, gm(address), address.shape[0])
    return tensor.reinterpret_cast(dtype or address.dtype)


def copy_out(z, sums):
    asc.pipe_barrier(ALL)
    m, n = z.shape
    asc.fixpipe(gm(z), sums, asc.FixpipeParamsV220(n, m, UP(m, 16), n))


@asc.jit
def scaled(a, b, a_scales, b_scales, z, k: asc.ConstExpr, dtypes: asc.ConstExpr, missing: asc.ConstExpr):
    """All come in the layouts of L0. The last `missing` pairs of B's scales are left behind."""
    factors = []
    for side, values, scales in ((0, a, a_scales), (1, b, b_scales)):
        src, src_mx = in_l1(values, dtypes[side]), in_l1(scales, asc.float8_e8m0fnu)
        dst = asc.static_array(("L0A", "L0B")[side], dtypes[side], 32768)
        asc.pipe_barrier(ALL)
        down, pairs = -(-z.shape[side] // 16), k // 64
        fractals = asc.LoadData2DParamsV2(0, 0, down, values.shape[0] // (512 * down), down, down)
        asc.load_data(
            dst, src, src_mx, fractals, asc.LoadData2DMxParams(0, 0, down, pairs - side * missing, pairs, pairs)
        )
        factors.append(dst)
    sums = asc.static_array("L0C", asc.float32, 8192)
    asc.pipe_barrier(ALL)
    asc.mmad_mx(sums, *factors, asc.MmadParams(*z.shape, k))
    copy_out(z, sums)


def laid(matrix, places, size):
    """The padding is NaN, or the largest of what has none."""
    memory = np.full(size, 255, np.uint8)
    memory[places] = matrix
    return memory


class Factor:
    """A, or the transpose of B. Its numbers are small, so that sums are exact."""

    def __init__(self, dtype, rows, k, *, is_vector=False):
        random, self.dtype = np.random.default_rng([rows, k]), dtype
        if dtype in MAGNITUDES:
            self.codes = random.integers(0, 16, (rows, k)).astype(np.uint8)
            self.numbers = MAGNITUDES[dtype][self.codes % 8] * np.where(self.codes < 8, 1, -1)
        else:
            self.numbers = random.integers(-4, 5, (rows, k)).astype(np.float64)
            self.codes = self.numbers.astype(dtype.numpy).view(np.uint8)
        self.exponents = random.integers(-1, 2, (rows, k // 32))
        self.places = model.nz(*np.indices((rows, k)), rows, 64 if dtype in MAGNITUDES else 32)
        self.scale_places = model.zz(*np.indices(self.exponents.shape), k // 32, 2)
        if is_vector:
            self.places, self.scale_places = np.arange(k)[None], np.arange(k // 32)[None]
        self.size = UP(rows, 16) * k

    @property
    def scales(self):
        return np.exp2(self.exponents.repeat(32, 1).astype(np.float64))

    @property
    def stored(self):
        codes = laid(self.codes, self.places, self.size)
        return model.packed(codes) if self.dtype in MAGNITUDES else codes

    @property
    def stored_scales(self):
        return laid(self.exponents + 127, self.scale_places, self.size // 32)


def operands(a, b):
    return a.stored, b.stored, a.stored_scales, b.stored_scales, np.zeros((len(a.codes), len(b.codes)), np.float32)


def run_scaled(a, b, missing=0, **options):
    arguments = *operands(a, b), a.codes.shape[1], (a.dtype, b.dtype), missing
    return launch(scaled, *arguments, chip=A950, sanitize=True, **options)


def product_of(a, b):
    return (a.numbers * a.scales) @ (b.numbers * b.scales).T


def assert_exact(run, expected):
    assert not run.findings()
    np.testing.assert_array_equal(run.outputs["z"], expected)


def factors():
    return Factor(E4M3, 20, 320), Factor(E5M2, 70, 320)


def test_every_32_numbers_have_their_scale():
    assert_exact(run_scaled(*factors()), product_of(*factors()))


@thorough
def test_4_bit_floats_of_both_kinds():
    a, b = Factor(E2M1, 20, 576), Factor(E1M2, 18, 576)
    assert_exact(run_scaled(a, b), product_of(a, b))


@thorough
def test_a_single_row_and_its_scales_are_vectors():
    a, b = Factor(E4M3, 1, 320, is_vector=True), Factor(E5M2, 70, 320)
    assert_exact(run_scaled(a, b), product_of(a, b))


def test_extreme_scales_cancel_and_the_last_code_is_nan():
    a, b = factors()
    a.exponents[:, 3], b.exponents[:, 3] = 127, -127
    expected = product_of(a, b)
    b.exponents[5, 9], expected[:, 5] = 128, np.nan
    run = run_scaled(a, b)
    assert run.ok
    np.testing.assert_array_equal(run.outputs["z"], expected)


def test_a_scale_that_was_never_loaded_is_undefined():
    assert kinds(run_scaled(*factors(), missing=1)) == ["uninitialized"]


def test_scales_do_not_go_past_their_memory():
    rig = Rig(A950, fill=0)
    rig.call("asc_copy_l12l0a_mx", 4064, rig.tensor("L1", asc.float8_e8m0fnu), 0, 0, 1, 2, 2, 2)
    rig.check("out-of-bounds", "bytes 4064 to 4128 of L0A_MX")


def test_a_load_takes_a_part_of_the_scales():
    rig = Rig(A950)
    rig.call("asc_copy_l12l0b_mx", 64, rig.tensor("L1", asc.float8_e8m0fnu), 1, 2, 2, 3, 7, 4)
    rig.twin("L0B_MX")[64:320].reshape(2, 4, 32)[:, :3] = rig.twin("L1")[: 21 * 32].reshape(3, 7, 32)[1:, 2:5]
    rig.check()


@thorough
def test_the_gradient_of_a_factor_is_the_other_times_both_scales():
    a, b = Factor(E4M3, 3, 64), Factor(E5M2, 3, 64)
    stored_a, stored_b, *others = operands(a, b)
    weights = np.eye(3, dtype=np.float32)

    def loss(*stored):
        return (launch(scaled, *stored, *others, 64, (E4M3, E5M2), 0, chip=A950).outputs["z"] * weights).sum()

    found = jax.grad(loss, (0, 1))(stored_a.view(ml_dtypes.float8_e4m3fn), stored_b.view(ml_dtypes.float8_e5m2))
    for gradient, own, other in zip(found, (a, b), (b, a), strict=True):
        expected = np.zeros(own.size)
        expected[own.places] = other.numbers * other.scales * own.scales
        np.testing.assert_array_equal(np.asarray(gradient).astype(np.float64), expected)


@asc.jit
def sparse(a, b, index, z, k: asc.ConstExpr, through_c: asc.ConstExpr):
    (m, n), fractals = z.shape, b.shape[0] // 512 - 1
    a1, b1, index1 = in_l1(a), in_l1(b), in_l1(index)
    a2, b2 = asc.static_array("L0A", asc.int8, 32768), asc.static_array("L0B", asc.int8, 32768)
    sums = asc.static_array("L0C", asc.int32, 8192)
    asc.pipe_barrier(ALL)
    asc.load_data(a2, a1, asc.LoadData2DParams(0, a.shape[0] // 512, 1))
    if through_c:
        capi.asc_copy_l12l0b_sparse(b2[1024:], b1, index1, 1, fractals)
        asc.pipe_barrier(ALL)
        capi.asc_mmad_sparse(sums, a2, b2[1024:], m, k, n, 0, False, True)
    else:
        asc.load_data_with_sparse(b2[1024:], b1, index1, asc.LoadData2DParams(1, fractals))
        asc.pipe_barrier(ALL)
        asc.mmad_with_sparse(sums, a2, b2[1024:], asc.MmadParams(m, n, k))
    copy_out(z, sums)


def sparse_case(m, n, k, *, spoiled=False):
    """The arguments, in which B and its index start at their second fractal, and the product."""
    random, pairs, deep = np.random.default_rng(k), -(-k // 4), UP(k, 64)
    a, kept = (random.integers(-128, 128, shape).astype(np.int8) for shape in ((m, k), (2 * pairs, n)))
    index, b = random.integers(0, 3, kept.shape).astype(np.uint8), np.zeros((4 * pairs, n), np.int64)
    row, column = np.indices(kept.shape)
    np.add.at(b, (row // 2 * 4 + row % 2 + index, column), kept)
    if spoiled:
        index[3, 1] = 3
    places, size = 512 + model.zn(row, column, n, 32), 512 + UP(n, 16) * deep // 2
    fields = laid(index, places, size).reshape(-1, 4) & 3
    return (
        laid(a.view(np.uint8), model.zz(*np.indices(a.shape), deep, 32), UP(m, 16) * deep).view(np.int8),
        laid(kept.view(np.uint8), places, size).view(np.int8),
        (fields << np.arange(0, 8, 2)).sum(1).astype(np.uint8),
        np.zeros((m, n), np.int32),
        k,
    ), a @ b[:k]


@pytest.mark.parametrize(("m", "through_c"), [(20, False), pytest.param(1, True, marks=thorough)])
def test_the_index_chooses_two_of_every_four_along_k(m, through_c):
    arguments, expected = sparse_case(m, 70, 262)
    assert_exact(launch(sparse, *arguments, through_c, chip=A2, sanitize=True), expected)


def test_an_index_of_3_leaves_its_column_undefined():
    arguments, expected = sparse_case(20, 70, 262, spoiled=True)
    run = launch(sparse, *arguments, False, chip=A2, sanitize=True)
    assert kinds(run) == ["uninitialized"]
    np.testing.assert_array_equal(np.delete(run.outputs["z"], 1, 1), np.delete(expected, 1, 1))


@thorough
def test_the_compiled_tier_gives_the_same_bits():
    a, b = factors()
    a.exponents[:, :5] -= 120
    b.exponents[:, 2:7] -= 17
    for kernel, chip, arguments in (
        (scaled, A950, (*operands(a, b), 320, (E4M3, E5M2), 0)),
        (sparse, A2, (*sparse_case(20, 70, 262)[0], False)),
    ):
        assert_same(*(launch(kernel, *arguments, chip=chip, tier=tier) for tier in ("host", "compiled")))


@thorough
@pytest.mark.parametrize("name", ["classic", "c_api"])
def test_scales_in_cpp(name):
    a, b = Factor(E4M3, 16, 128), Factor(E5M2, 32, 128)
    run = launch(kernels("scaled_products.cpp")[name], *operands(a, b), chip=A950, sanitize=True)
    assert_exact(run, product_of(a, b))


def test_the_c_api_fills_with_32_bits():
    rig = Rig(A950)
    rig.call("asc_fill_l1", rig.tensor("L1", asc.uint16), 0x8001_0002, 1 << 32 | 2 << 16 | 3)
    rig.twin("L1", asc.uint32)[:72].reshape(3, 24)[:, :16] = 0x8001_0002
    rig.check()
