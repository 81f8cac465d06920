"""The convolution form of LoadData, against patches that NumPy cuts out."""

import cube_model as model
import jax
import numpy as np
import pytest
from cube_rig import A2, A950, Rig
from numpy.lib.stride_tricks import sliding_window_view
from support import gm, kinds, launch

from jascend import asc

pytestmark = pytest.mark.usefixtures("quick_compiles")
Patches, ALL = asc.LoadData3DParamsV2, asc.PipeID.PIPE_ALL


def patches_of(image, fields):
    """`image` is [C1, H, W, C0]. A row for each place of the filter, with its columns in the order C1, H, W, C0."""
    left, right, top, bottom = fields.pad_list
    xp = jax.numpy if isinstance(image, jax.Array) else np
    image = xp.pad(image, ((0, 0), (top, bottom), (left, right), (0, 0)), constant_values=fields.pad_value)
    taps, gaps = np.array([fields.filter_h, fields.filter_w]), (fields.dilation_filter_h, fields.dilation_filter_w)
    places = sliding_window_view(np.arange(image.size).reshape(image.shape), (taps - 1) * gaps + 1, (1, 2))
    places = places[:, :: fields.stride_h, :: fields.stride_w, :, :: gaps[0], :: gaps[1]].transpose(1, 2, 0, 4, 5, 3)
    return image.ravel()[places.reshape(places.shape[0] * places.shape[1], -1)]


@asc.jit
def product(image, other, z, load: asc.ConstExpr, sizes: asc.ConstExpr, into: asc.ConstExpr):
    """`load` lays one operand out. The other comes in its final layout."""
    m, n, k = sizes
    first, second = (asc.static_array("L1", image.dtype, 8192) for _ in range(2))
    l0 = {name: asc.static_array(name, image.dtype, 8192) for name in ("L0A", "L0B")}
    sums = asc.static_array("L0C", asc.float32, 8192)
    asc.data_copy(first, gm(image), image.shape[0])
    asc.data_copy(second, gm(other), other.shape[0])
    asc.pipe_barrier(ALL)
    load(l0[into], first)
    fractals = asc.LoadData2DParams(0, other.shape[0] * image.dtype.sizeof() // 512, 1)
    asc.load_data(l0["L0B" if into == "L0A" else "L0A"], second, fractals)
    asc.pipe_barrier(ALL)
    asc.mmad(sums, l0["L0A"], l0["L0B"], asc.MmadParams(m, n, k))
    asc.pipe_barrier(ALL)
    asc.fixpipe(gm(z), sums, asc.FixpipeParamsV220(n, m, model.up(m, 16), n))


def multiplied(image, load, shape, into="L0A", chip=A2):
    """Runs the product of what `load` lays out with an identity matrix."""
    size, c0 = shape[into == "L0A"], 32 // image.dtype.itemsize
    diagonal = np.arange(size), np.arange(size), size, c0
    identity = np.zeros(model.up(size, 16) * model.up(size, c0), image.dtype)
    identity[(model.zn if into == "L0A" else model.zz if chip == A2 else model.nz)(*diagonal)] = 1
    flat = jax.numpy.pad(image.ravel(), (0, -image.size % c0))
    return launch(
        product, flat, identity, np.zeros(shape, np.float32), load, (*shape, size), into, chip=chip, sanitize=True
    )


def image_of(fields, dtype=np.float16):
    group = min(fields.channel_size, 32 // np.dtype(dtype).itemsize)
    shape = fields.channel_size // group, fields.l1_h, fields.l1_w, group
    return np.random.default_rng(0).integers(-99, 100, shape).astype(dtype)


def assert_laid_out(image, load, expected, *where):
    run = multiplied(image, load, expected.shape, *where)
    assert not run.findings()
    np.testing.assert_array_equal(run.outputs["z"], expected)


FILTERED = Patches((1, 2, 0, 1), 7, 6, 32, 48, 21, 32, 0, 1, 2, 3, 2, 1, 2, pad_value=5)
MATRIX = Patches((0,) * 4, 1, 64, 48, 32, 48, 16, 16)
CASES = {
    "a filter": (FILTERED, np.float16, "L0A", A2),
    "a filter on the 950": (FILTERED, np.float16, "L0A", A950),
    "a filter into L0B": (FILTERED.replace(m_extension=16, m_start_pt=3), np.float32, "L0B", A2),
    "four channels": (Patches((1,) * 4, 5, 4, 4, 36, 20, filter_w=3, filter_h=3), np.float16, "L0A", A2),
    "a matrix": (MATRIX, np.float16, "L0A", A2),
    "a transposed matrix": (MATRIX.replace(en_transpose=True), np.float32, "L0A", A2),
    "a matrix into L0B": (MATRIX, np.float16, "L0B", A950),
    "half a square into L0B": (MATRIX.replace(m_extension=24, k_extension=24), np.float32, "L0B", A2),
}


@pytest.mark.parametrize(("fields", "dtype", "into", "chip"), CASES.values(), ids=CASES)
def test_the_chosen_part_of_the_patches_arrives(fields, dtype, into, chip):
    image = image_of(fields, dtype)
    part = patches_of(image, fields)[fields.m_start_pt :, fields.k_start_pt :][
        : fields.m_extension, : fields.k_extension
    ]
    expected = part.T if fields.en_transpose else part
    assert_laid_out(image, lambda dst, src: asc.load_data(dst, src, fields), expected, into, chip)


def test_the_registers_give_the_map_the_padding_and_the_repeats():
    def load(dst, src):
        asc.set_fmatrix(7, 6, FILTERED.pad_list, asc.FmatrixMode.FMATRIX_LEFT)
        asc.set_load_data_padding_value(5)
        asc.set_load_data_repeat(asc.LoadDataRepeatParam(repeat_time=3, repeat_stride=2, repeat_mode=1))
        asc.load_data(
            dst, src, asc.LoadData3DParamsV2Pro(32, ext_config=0x0010_0015_0010, filter_config=0x0201_0203_0201)
        )

    whole = patches_of(image := image_of(FILTERED), FILTERED)
    assert_laid_out(image, load, np.hstack([whole[:, start : start + 16] for start in (16, 48, 80)]))


def test_past_the_boundary_the_map_goes_on_at_the_start_of_l1():
    fields = Patches((0,) * 4, 1, 32, 48, 48, 32)

    def load(dst, src):
        asc.set_load_data_boundary(2048)
        asc.load_data(dst, src, fields)

    image = image_of(fields)
    assert_laid_out(image, load, np.hstack([image[0, 0], image[1, 0], image[0, 0]]))


def test_the_950_takes_the_stride_of_its_strips_from_the_register():
    def load(dst, src):
        asc.set_load_data_repeat_with_stride(asc.LoadDataRepeatParamWithStride(dst_stride=2))
        for half in range(2):
            asc.load_data_with_stride(dst[256 * half :], src, MATRIX.replace(m_extension=16, m_start_pt=48 - 32 * half))

    whole = patches_of(image := image_of(MATRIX), MATRIX)[:, 16:]
    assert_laid_out(image, load, np.vstack([whole[48:], whole[16:32]]), "L0A", A950)


def test_rows_past_the_last_patch_are_undefined():
    fields = FILTERED.replace(m_extension=32)
    assert kinds(multiplied(image_of(fields), lambda *both: asc.load_data(*both, fields), (32, 48))) == [
        "uninitialized"
    ]


def test_each_pixel_gets_the_cotangents_of_its_patches():
    image, weights = (
        image_of(FILTERED, np.float32),
        np.random.default_rng(1).integers(1, 9, (21, 48)).astype(np.float32),
    )

    def load(dst, src):
        asc.load_data(dst, src, FILTERED)

    found = jax.grad(lambda image: (multiplied(image, load, (21, 48)).outputs["z"] * weights).sum())(image)
    expected = jax.grad(lambda image: (patches_of(image, FILTERED)[:, 32:80] * weights).sum())(image)
    np.testing.assert_array_equal(found, expected)


def test_the_fields_of_a_4_bit_map_count_numbers():
    rig, in_bytes = Rig(), FILTERED.replace(channel_size=64, k_extension=96, m_extension=16)
    image = rig.twin("L1")[: 64 * 7 * 6].reshape(2, 7, 6, 32)
    fields = in_bytes.replace(channel_size=128, k_extension=192, k_start_pt=64)
    rig.call("load_data", rig.tensor("L0A", asc.int4x2), rig.tensor("L1", asc.int4x2), fields)
    rig.twin("L0A")[model.zz(*np.indices((16, 96)), 96, 32)] = patches_of(image, in_bytes)[:16, 32:128]
    rig.check()
