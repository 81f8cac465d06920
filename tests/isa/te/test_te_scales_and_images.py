"""MX products and convolutions in the Tensor API, against NumPy."""

import functools

import ml_dtypes
import numpy as np
import pytest
from support import kinds, launch
from te_rig import CHIP, MMAD, drain, factors, in_gm, local, stored, whole_numbers

from jascend import asc
from jascend.asc import te

pytestmark = pytest.mark.usefixtures("quick_compiles")
thorough = functools.partial(pytest.param, marks=pytest.mark.thorough)
M, N, K, RUNS = 20, 40, 128, 4
SCALE, MX = asc.float8_e8m0fnu, te.make_mmad(te.MmadOperation, te.MmadTrait(mmad_type=te.MmadType.MX))


def scales_in_gm(exponents, name):
    """`exponents` has a row for each row of A or column of B."""
    codes = (exponents + 127).astype(np.uint8)
    if name in ("ZZ", "NN"):
        return stored(codes, "ZZ", 2)
    return codes.reshape(len(codes), -1, 2).swapaxes(0, 1).copy() if name in ("ScaleADN", "ScaleBND") else codes


@asc.jit
def scaled(a, b, a_scales, b_scales, c, names: asc.ConstExpr):
    """Twice as many scales come as are needed, and the second half is used."""
    for side, address, pattern in ((0, a_scales, te.ZZLayoutPtn), (1, b_scales, te.NNLayoutPtn)):
        whole, part = (((M, runs), (runs, N))[side] for runs in (2 * RUNS, RUNS))
        given = te.make_frame_layout(getattr(te, f"{names[side]}LayoutPtn"), *whole, c0=2)
        in_l1 = te.make_mem_ptr(te.Location.L1, SCALE, (2 + side) << 16)
        in_l1 = te.make_tensor(in_l1, te.make_frame_layout(pattern, *whole, c0=2))
        in_l0 = te.make_mem_ptr(te.Location[f"L0Scale{'AB'[side]}"], SCALE, 0)
        te.data_copy(in_l1, te.make_tensor(te.make_mem_ptr(SCALE, address), given))
        drain()
        te.copy(
            te.make_copy((te.CopyL12L0ScaleA, te.CopyL12L0ScaleB)[side]),
            te.make_tensor(in_l0, te.make_frame_layout(pattern, *part, c0=2)),
            in_l1.slice(((0, RUNS), (RUNS, 0))[side], part),
        )
    sums = local("L0C", asc.float32, "L0C", M, N)
    operands = factors(in_gm(a, "ND", M, K), in_gm(b, "ND", K, N), M, N, K, ("NZ", "ZN"))
    te.mmad(MX, sums, *operands, te.MmadParams(M, N, K, cmatrix_init_val=True))
    drain()
    te.fixpipe(in_gm(c, "ND", M, N), sums)


@pytest.mark.parametrize(
    "names", [("ScaleAND", "ScaleBND"), thorough(("ScaleADN", "NN")), thorough(("ZZ", "ScaleBDN"))]
)
def test_scales_come_from_every_layout(names):
    a, b = whole_numbers((M, K), ml_dtypes.float8_e4m3fn), whole_numbers((K, N), ml_dtypes.float8_e5m2, 1)
    exponents = [whole_numbers((lines, 2 * RUNS), np.int32, lines) // 2 for lines in (M, N)]
    left, right = (np.exp2(own[:, RUNS:].repeat(32, 1)) for own in exponents)
    scales = map(scales_in_gm, exponents, names)
    run = launch(scaled, a, b, *scales, np.zeros((M, N), np.float32), names, sanitize=True, tier="host", **CHIP)
    assert not run.findings()
    np.testing.assert_array_equal(run.outputs["c"], (a.astype(float) * left) @ (b.astype(float) * right.T))


HEIGHT, WIDTH, CHANNELS, OUT = 5, 7, 32, (3, 6, 32)
PATCHES = te.Img2ColParams(18, 6 * CHANNELS, (1, 0, 0, 1), 1, 2, 3, 2, pad_value=2)


def as_stored(image, name):
    """`image` is [H, W, C]."""
    planes = image.reshape(*image.shape[:2], -1, 16).transpose(2, 0, 1, 3)
    return {"NHWC": image, "NCHW": image.transpose(2, 0, 1), "NC1HWC0": planes}[name][None].copy()


@asc.jit
def convolution(x, w, c, name: asc.ConstExpr):
    m, n, k = PATCHES.m_extension, OUT[2], PATCHES.k_extension
    image, weights = local("L1", x.dtype, "NC1HWC0", 1, 2, HEIGHT, WIDTH, 16), local("L1", x.dtype, "ZN", k, n, at=4096)
    a, b, sums = (
        local("L0A", x.dtype, "NZ", m, k),
        local("L0B", x.dtype, "ZN", k, n),
        local("L0C", c.dtype, "L0C", m, n),
    )
    te.data_copy(image, in_gm(x, name, *x.shape))
    te.data_copy(weights, in_gm(w, "ND", k, n))
    drain()
    te.copy(te.make_copy(te.CopyL12L0A).with_(PATCHES), a, image)
    te.load_data(b, weights)
    drain()
    te.mmad(MMAD, sums, a, b, te.MmadParams(m, n, k, cmatrix_init_val=True))
    drain()
    te.fixpipe(in_gm(c, name, *c.shape), sums)


def convolved(name, shape=OUT):
    x, w = whole_numbers((HEIGHT, WIDTH, CHANNELS), np.float16), whole_numbers((2, 2, 3, 16, OUT[2]), np.float16, 1)
    padded = np.pad(x, ((0, 1), (1, 0), (0, 0)), constant_values=2).astype(np.float32)
    taps = w.transpose(1, 2, 0, 3, 4).reshape(2, 3, CHANNELS, -1)
    expected = sum(padded[down::2, across : across + 6] @ taps[down, across] for down, across in np.ndindex(2, 3))
    c = as_stored(np.zeros(shape, np.float32), name)
    return launch(convolution, as_stored(x, name), w, c, name, sanitize=True, tier="host", **CHIP), as_stored(
        expected, name
    )


@pytest.mark.parametrize("name", ["NCHW", thorough("NHWC"), thorough("NC1HWC0")])
def test_a_convolution_in_each_layout(name):
    run, expected = convolved(name)
    assert not run.findings()
    np.testing.assert_array_equal(run.outputs["c"], expected)


@pytest.mark.thorough
def test_an_image_cannot_be_larger_than_the_product():
    assert kinds(convolved("NCHW", (6, 6, 32))[0]) == ["out-of-bounds"]
