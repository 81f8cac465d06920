"""The Tensor API's layouts, pointers and slices."""

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from support import both_ways, eagerly, kinds, over
from te_rig import CHIP, frame, in_gm, offsets, up

import jascend
from jascend import ContractError, asc
from jascend.asc import te

pytestmark = pytest.mark.usefixtures("quick_compiles")
PATTERNS = ["ND", "DN", "NDExt", "DNExt", "NZ", "ZN", "ZZ"]


def on_host(layout):
    state = jascend.State.create({"x": np.zeros(8, np.float16)}, **CHIP)
    return te.make_tensor(te.make_mem_ptr(state.tensor("x")), layout)


@pytest.mark.parametrize("name", PATTERNS)
@pytest.mark.parametrize(("dtype", "c0"), [(asc.int4x2, 64), (asc.int8, 32), (asc.half, 16), (asc.float32, 8)])
def test_a_frame_puts_each_element_where_its_formula_does(name, dtype, c0):
    layout, expected = frame(name, dtype, 19, 70), offsets(name, 19, 70, c0)
    places = [(r, c) for r in (0, 1, 8, 15, 16, 18) for c in (0, 7, 8, 31, 32, 64, 69)]
    assert [layout(place) for place in places] == [expected[place] for place in places]
    padded = {"NZ": 32 * up(70, c0), "ZZ": 32 * up(70, c0), "ZN": up(19, c0) * 80}.get(name, 19 * 70)
    assert te.size(layout) == te.capacity(layout) == te.cosize(layout) == padded
    assert te.make_layout(layout.shape(), layout.stride()) == layout
    assert frame(name, dtype, 3, 19, 70)((2, (18, 69))) == 2 * padded + expected[18, 69]


def test_the_two_spellings_make_the_same_layouts():
    for make, name in zip((te.make_nz_layout, te.make_zn_layout, te.make_zz_layout), PATTERNS[4:], strict=True):
        assert make(asc.int8, 30, 70) == frame(name, te.LayoutTraitDefault(asc.int8), 30, 70)
    assert te.make_nd_layout(asc.half, 5, 7).stride() == ((0, 7), (0, 1))
    assert te.make_dn_layout(asc.half, 5, 7).shape() == ((1, 5), (1, 7))
    assert te.make_l0c_layout(30, 40).stride() == ((16, 256), (1, 512))
    assert (
        te.make_l0c_layout(30, 40) == te.make_frame_layout(te.NZLayoutPtn, 30, 40) != frame("NZ", asc.float32, 30, 40)
    )
    assert te.make_frame_layout(te.ZNLayoutPtn, 30, 40, c0=8) == frame("ZN", asc.float32, 30, 40)


def test_accessors():
    layout = te.make_layout(te.make_shape((2, 3), (2, 4)))
    assert te.get_stride(layout) == ((1, 4), (2, 12)) and te.get_shape(layout, 1) == (2, 4)
    assert te.crd2idx(te.make_coord(3, 5), layout) == te.crd2idx(((1, 1), (1, 2)), layout) == 31
    assert te.crd2idx(13, (4, 5), (10, 1)) == 13 and te.crd2idx((100, 0), layout) == 200
    assert (te.rank(layout), te.size(layout, 1), te.size(layout, 1, 1), te.capacity(layout, 0)) == (2, 8, 4, 12)
    assert te.get(layout, 1) == te.make_layout((2, 4), (2, 12)) and te.get((1, (2, 3)), 1, 0) == 2
    flat = te.make_layout((10, 20, 30))
    assert te.select(flat, 0, 2) == te.make_layout((10, 30), (600, 1)) and te.get_layout_pattern(flat) is None
    gapped = te.make_layout((10, 20), (-1, 100))
    assert (te.size(gapped), te.capacity(gapped), te.coshape(gapped)) == (200, 2000, 1910)
    assert te.size(te.make_layout((2**20, 2**20))) == 2**40
    thin = te.make_layout((te._1, 4, te.Int(1)))
    assert te.squeeze(thin, 0, 1, 2) == te.squeeze(thin, (1, None, 1)) == te.make_layout((4,), (1,))
    assert te.squeeze(on_host(frame("NZ", asc.half, 1, 32, 64)), 0).layout() == frame("NZ", asc.half, 32, 64)


def test_a_slice_is_clipped_and_keeps_whole_fractals():
    plain, fractal = on_host(frame("ND", asc.half, 20, 28)), on_host(frame("NZ", asc.half, 40, 70))
    assert (
        plain.slice((16, 8), (16, 16)).shape() == te.slice(plain, (16, 8), te.make_layout((4, 16))).shape() == (4, 16)
    )
    assert plain(16, 8).shape() == plain((16, 8)).shape() == (4, 20) and plain(16, 8).stride() == (28, 1)
    assert fractal((16, 32), (17, 100)).shape() == ((16, 2), (16, 3))
    assert fractal(((0, 1), (0, 4))).layout() == te.make_pattern_layout(
        te.NZLayoutPtn, ((16, 2), (16, 1)), fractal.stride()
    )
    assert on_host(frame("ZN", asc.int8, 3, 64, 48)).slice((1, (32, 0)), (5, (64, 17))).shape() == (
        2,
        ((32, 1), (16, 2)),
    )


@asc.jit
def figures(out, rows, columns, r, c):
    row = in_gm(out, "ND", 1, 8)
    layout = te.make_nz_layout(asc.int8, rows, columns)
    part = te.make_tensor(row.data(), layout).slice((r, c), (20, 40))
    for place, value in enumerate([layout((r, c)), layout.capacity(), layout.cosize(), part.size()]):
        row[0, place] = value


def test_run_time_extents_give_the_same_figures_and_stop_instead_of_wrapping():
    runs = over(figures, [np.zeros(8, np.int32)], [(30, 70, 16, 64), (2**20, 2**20, 0, 2**19)], ("vectorize",), **CHIP)
    assert runs[0].outputs["out"][:4].tolist() == [offsets("NZ", 30, 70, 32)[16, 64], 3072, 3072, 16 * 32]
    assert runs[1].outputs["out"][:4].tolist() == [*[2**30 - 1] * 3, 32 * 64]


def test_layouts_take_values_that_jax_traces():
    found = jax.vmap(lambda rows: te.make_zz_layout(asc.half, 40, rows)((39, 17)))(jnp.array([18, 33], np.int32))
    assert found.tolist() == [offsets("ZZ", 40, columns, 16)[39, 17] for columns in (18, 33)]


def test_tensors_and_layouts_are_carried_through_loops_and_branches():
    @asc.jit
    def walk(x, steps):
        tensor, layout = in_gm(x, "ND", 8, 8), te.make_layout((1, 1))
        for step in range(steps):
            tensor = tensor(1, 2) if step == 1 else tensor(1, 0)
            layout = te.make_layout((layout.shape(0) + 1, tensor.shape()[0]))
            tensor[0, 0] = layout.size()

    expected = np.zeros((8, 8), np.int32)
    expected[[1, 2, 3], [0, 2, 2]] = 2 * 7, 3 * 6, 4 * 5
    np.testing.assert_array_equal(both_ways(walk, np.zeros((8, 8), np.int32), 3, **CHIP).outputs["x"], expected)


def test_an_offset_too_large_for_int32_does_not_wrap_into_the_argument():
    @asc.jit
    def far(x, row):
        in_gm(x, "ND", 8, 2**16)[row, 1] = 7

    run = eagerly(far, np.zeros(8, np.int32), 2**16, **CHIP)
    assert kinds(run) == ["out-of-bounds"] and not np.any(run.outputs["x"])


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: te.make_shape(4, 2.5), "hold integers, not 2.5"),
        (lambda: te.make_shape(), "at least one"),
        (lambda: te.make_layout((4, 2), (1, (2, 3))), "nest alike"),
        (lambda: te.make_layout((4, (2, 3))), "cannot be inferred"),
        (lambda: te.make_layout((4, 2))((1, 2, 3)), "A coordinate has"),
        (lambda: te.get_shape(te.make_layout((4, 2)), 2), "has no mode 2"),
        (lambda: te.size((4, 2)), "takes a layout"),
        (lambda: te.make_nz_layout(np.float16, 4, 4), "not an element type"),
        (lambda: te.make_frame_layout("NZ", 4, 4), "not a layout pattern"),
        (lambda: te.make_frame_layout(te.NZLayoutPtn, asc.half, 4), "rows and columns"),
        (lambda: te.make_pattern_layout(te.NZLayoutPtn, (4, 4), (4, 1)), "is not NZ"),
        (lambda: te.make_tensor(0, te.make_layout((4, 2))), "takes a pointer"),
        (lambda: te.make_mem_ptr(te.Location.GM, asc.half, 128), "pass an array argument"),
        (
            lambda: te.make_l1mem_ptr(on_host(te.make_layout((1,))).data()),
            "into L1 cannot be made from an address in GM",
        ),
        (lambda: on_host(frame("NZ", asc.half, 32, 32))((16, 16)), "nests as"),
        (lambda: on_host(frame("NZ", asc.half, 2, 32, 32)).slice((16, 16), (4, 4)), "A coordinate has"),
        (lambda: te.make_scale_a_layout, "layouts of scales"),
        (lambda: te.make_frame_layout(te.NC1HWC0LayoutPtn, 1, 2, 3, 4), "takes 5 extents"),
        (lambda: te.CopyL0C2UB, "to or from UB"),
        (lambda: te.make_nz_layuot, "Did you mean 'make_nz_layout'"),
    ],
)
def test_mistakes_are_refused(mistake, message):
    with pytest.raises(ContractError, match=message):
        mistake()
