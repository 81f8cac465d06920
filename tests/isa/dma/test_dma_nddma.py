"""NDDMA, in its C++ form and through the C API."""

import functools

import jax
import numpy as np
import pytest
from dma_rig import A950, Rig, at, examples, rigs
from hypothesis import given
from hypothesis import strategies as st
from support import BARE, compilations, eagerly, filled, gm, ramp, ub

import jascend
from jascend import asc
from jascend.asc import capi

pytestmark = pytest.mark.usefixtures("quick_compiles")
LISTS = "size", "src", "dst", "before", "after"


def axis_fields(draw, rank):
    """Any axis may be the long one, and any the one that is dense in UB."""
    sizes, padded = [draw(1, 2) for _ in range(rank)], draw(0, 1)
    before, after = ([draw.among(0, 0, 0, padded, 2 * padded * (rank < 4)) for _ in sizes] for _ in range(2))
    others = np.prod(np.sum([sizes, before, after], axis=0))
    longest = draw(0, rank - 1)
    sizes[longest] = max(min(draw.length(), 3000 // int(others)) // draw.size, 1)
    extents = list(map(sum, zip(sizes, before, after, strict=True)))
    lists = (
        sizes,
        [draw.among(1, 0, 2, 5, 1) for _ in sizes],
        draw.apart(1, extents, 1, draw.among(longest, longest, None)),
        before,
        after,
    )
    fields = {f"{name}{axis}": n for name, values in zip(LISTS, lists, strict=True) for axis, n in enumerate(values)}
    narrow = draw.size < 8
    fields |= {"nearest": draw(0, narrow), "value": draw(1, 99) * narrow, "source": draw.start(draw.size)}
    return fields | {"local": draw.start(draw.among(draw.size, draw.size, 1))}


def lists_of(p, rank):
    return [[getattr(p, f"{name}{axis}") for axis in range(rank)] for name in LISTS]


def modelled(rig, rank, core, gm, ub, p):
    core.nddma(ub + p.local, gm + p.source, *lists_of(p, rank), None if p.nearest else rig.element(p.value))


@functools.cache
def with_params(rank):
    def copy(gm, ub, p):
        sizes, src, dst, before, after = lists_of(p, rank)
        params = asc.NdDmaParams(asc.NdDmaLoopInfo(src, dst, sizes, before, after), p.value)
        asc.nd_dma_dci()
        asc.data_copy(at(ub, p.local), at(gm, p.source), params, config=asc.NdDmaConfig(p.nearest))

    return copy


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("rig", "rank"),
    [
        (Rig("int64", "eager", A950), 1),
        (Rig("float32", "staged", A950), 2),
        (Rig("uint8", "staged", A950, held_as="uint32"), 3),
        (Rig("float16", "staged", A950), 4),
    ],
    ids=str,
)
@examples()
@given(data=st.data())
def test_the_form_with_params(rig, rank, data):
    rig.check(data, lambda draw: axis_fields(draw, rank), with_params(rank), functools.partial(modelled, rig, rank))


@asc.jit
def with_registers(gm, ub, p):
    sizes, src, dst, before, after = lists_of(p, 5)
    for axis in asc.static_range(5):
        getattr(capi, f"asc_set_ndim_loop{axis}_stride")(dst[axis], src[axis])
    pads = [side[axis] for axis in (1, 2, 3, 4) for side in (before, after)]
    capi.asc_set_ndim_pad_count(capi.asc_ndim_pad_count_config(*pads))
    capi.asc_set_ndim_pad_value(p.value)
    capi.asc_ndim_copy_gm2ub(at(ub, p.local), at(gm, p.source), *sizes, before[0], after[0], p.nearest == 0, 0)


@rigs(Rig("bfloat16", "staged", A950))
@examples(50)
@given(data=st.data())
def test_the_form_with_registers(rig, data):
    rig.check(data, lambda draw: axis_fields(draw, 5), with_registers, functools.partial(modelled, rig, 5))


def test_one_compilation_serves_many_shapes_and_strides():
    @asc.jit
    def transpose(x, z, rows, columns, pitch):
        asc.data_copy(ub(x.dtype), gm(x), asc.NdDmaParams(asc.NdDmaLoopInfo([1, pitch], [rows, 1], [columns, rows])))
        asc.data_copy_pad(gm(z), ub(x.dtype), asc.DataCopyExtParams(1, 4 * rows * columns))

    x, z = ramp(2500), filled(1600)
    sweep = jax.jit(jax.vmap(lambda shape: jascend.emulate(transpose, chip=A950, **BARE)(x, z, *shape)))
    shapes = np.random.default_rng(0).integers([1, 1, 40], [41, 41, 60], (3, 20, 3), np.int32)
    with compilations() as first:
        runs = [sweep(shapes[0])]
    with compilations() as later:
        runs += map(sweep, shapes[1:])
    assert (first.count, later.count) == (1, 0)
    outputs = np.concatenate([run.outputs["z"] for run in runs])
    for output, (rows, columns, pitch) in zip(outputs, shapes.reshape(-1, 3), strict=True):
        turned = x[: rows * pitch].reshape(rows, pitch)[:, :columns].T
        np.testing.assert_array_equal(output, [*turned.ravel(), *z[turned.size :]])


def test_a_pad_in_the_config_replaces_that_side_of_every_axis():
    @asc.jit
    def kernel(x, z):
        params = asc.NdDmaParams(asc.NdDmaLoopInfo([1, 2], [1, 4], [2, 2], [9, 9], [1, 0]), 7)
        asc.data_copy(ub(x.dtype), gm(x), params, config=asc.NdDmaConfig(loop_lp_size=1))
        asc.data_copy(gm(z), ub(x.dtype), 16)

    z = eagerly(kernel, ramp(4), filled(16), chip=A950).outputs["z"]
    np.testing.assert_array_equal(z[:12].reshape(3, 4), [[7, 7, 7, 7], [7, 1, 2, 7], [7, 3, 4, 7]])
