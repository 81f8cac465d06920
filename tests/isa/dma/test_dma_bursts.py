"""DataCopy, DataCopyPad, loop mode and atomics against the model."""

import numpy as np
import pytest
from dma_model import up32
from dma_rig import A950, Rig, at, examples, rigs
from hypothesis import given
from hypothesis import strategies as st

from jascend import asc

pytestmark = pytest.mark.usefixtures("quick_compiles")


def block_fields(draw):
    count, blocks, src_gap, dst_gap = draw(0, 4), draw.among(1, 2, 3, 4, 5, 0), draw(0, 2), draw(0, 2)
    span = 32 * count * (blocks + dst_gap)
    places = {"source": draw.start(draw.size, span), "target": draw.start(draw.size, span)}
    places |= {"local": draw.start(32, span), "low": draw(-32, 96, 32), "high": draw(1024, 1500, 32)}
    return {"count": count, "blocks": blocks, "src_gap": src_gap, "dst_gap": dst_gap, "n": draw(0, 100), **places}


def in_bursts(gm, ub, p):
    params = asc.DataCopyParams(p.count, p.blocks, p.src_gap, p.dst_gap)
    asc.data_copy(at(ub, p.high), at(ub, p.low), params)
    asc.data_copy(at(ub, p.local), at(gm, p.source), params)
    asc.data_copy(at(gm, p.target), at(ub, p.high), params)


@rigs(Rig("int8", "staged", held_as="uint32"), Rig("bfloat16", "eager", A950))
@examples()
@given(data=st.data())
def test_bursts_of_blocks(rig, data):
    def modelled(core, gm, ub, p):
        for dst, src in (ub + p.high, ub + p.low), (ub + p.local, gm + p.source), (gm + p.target, ub + p.high):
            core.bursts(dst, src, p.count, p.blocks, p.src_gap, p.dst_gap)

    rig.check(data, block_fields, in_bursts, modelled)


def by_count(gm, ub, p):
    asc.data_copy(at(ub, p.high), at(ub, p.low), p.n)
    asc.data_copy(at(ub, p.local), at(gm, p.source), p.n)
    asc.data_copy(at(gm, p.target), at(ub, p.high), p.n)


@rigs(Rig("float16", "staged", held_as="uint32"))
@examples()
@given(data=st.data())
def test_counts(rig, data):
    def modelled(core, gm, ub, p):
        for dst, src in (ub + p.high, ub + p.low), (ub + p.local, gm + p.source), (gm + p.target, ub + p.high):
            core.by_count(dst, src, p.n * rig.size)

    rig.check(data, block_fields, by_count, modelled)


SLICE_FIELDS = "start", "end", "gap", "blocks", "shape"


def slice_fields(draw):
    """Three axes. The two sides have as many rows, but not always as many on each axis."""
    blocks, bursts, rows = draw.among(1, 1, 2, 4), draw(1, 2), [draw(1, 3), draw(1, 2)]
    fields, width = {"source": draw.start(1), "target": draw.start(1), "local": draw(0, 64, 32)}, blocks * 32
    for side, step in ("gm", draw.size), ("ub", 32):
        start, gap, rest = (draw(0, 40, step) for _ in range(3))
        end = start + bursts * (width + gap) - gap
        axes = [(start // draw.size, end // draw.size - 1, gap // draw.size, blocks, (end + rest) // draw.size)]
        for count in draw.among(rows, rows[::-1]):
            start, gap = draw(0, 1), draw(count == 1, 1)
            end = start + (count - 1) * (1 + gap) + draw(count == 1, gap)
            axes.append((start, end, gap, 1, end + 1))
        for number, axis in enumerate(axes):
            fields |= {f"{side}_{name}{number}": value for name, value in zip(SLICE_FIELDS, axis, strict=True)}
    return fields


def slice_axes(p, side):
    return [[getattr(p, f"{side}_{name}{number}") for name in SLICE_FIELDS] for number in range(3)]


def in_slices(gm, ub, p):
    outer, inner = ([asc.SliceInfo(*axis) for axis in slice_axes(p, side)] for side in ("gm", "ub"))
    asc.data_copy(at(ub, p.local), at(gm, p.source), inner, outer, 3)
    asc.data_copy(at(gm, p.target), ub, outer, inner, 3)


@pytest.mark.thorough
@rigs(Rig("float32", "staged"))
@examples()
@given(data=st.data())
def test_slices(rig, data):
    def modelled(core, gm, ub, p):
        core.slices(ub + p.local, gm + p.source, slice_axes(p, "ub"), slice_axes(p, "gm"))
        core.slices(gm + p.target, ub, slice_axes(p, "gm"), slice_axes(p, "ub"))

    rig.check(data, slice_fields, in_slices, modelled)


def pad_fields(draw, *, signed=True):
    count, length, step = draw.among(0, 1, 2, 2, 3, 5), draw.length(), draw.among(draw.size, draw.size, 1)
    left, right = (draw.among(0, 1) * draw(0, 32 // draw.size) for _ in range(2))
    fields = {"count": count, "length": length, "left": left, "right": right, "is_pad": draw(0, 1)}
    fields |= {"read_gap": draw(-length if draw.on_950 and signed else 0, 50, step), "write_gap": draw(0, 50, step)}
    fields |= {"ub_gap": draw(0, 2), "local": draw.start(32, count * up32(length))}
    fields |= {"source": draw.start(step, count * (length + fields["read_gap"]) - fields["read_gap"])}
    fields |= {"target": draw.start(step, count * (length + fields["write_gap"]) - fields["write_gap"])}
    return fields | {
        "preset": draw(0, 1),
        "earlier": draw(1, 99) * (draw.size < 8),
        "value": draw(1, 99) * (draw.size < 8),
    }


@asc.jit
def padded(gm, ub, p, params, pads, **options):
    if p.preset:
        asc.set_pad_value(p.earlier)
    asc.data_copy_pad(
        at(ub, p.local), at(gm, p.source), params(p.count, p.length, p.read_gap, p.ub_gap), pads, **options
    )
    asc.data_copy_pad(at(gm, p.target), at(ub, p.local), params(p.count, p.length, p.ub_gap, p.write_gap), **options)


def with_ext_structs(gm, ub, p):
    padded(gm, ub, p, asc.DataCopyExtParams, asc.DataCopyPadExtParams(ub.dtype, p.is_pad, p.left, p.right, p.value))


def with_short_structs(gm, ub, p):
    padded(gm, ub, p, asc.DataCopyParams, asc.DataCopyPadParams(p.is_pad, p.left, p.right, p.value))


def compactly(gm, ub, p):
    pads = asc.DataCopyPadExtParams(ub.dtype, p.is_pad, p.left, p.right, p.value)
    padded(gm, ub, p, asc.DataCopyExtParams, pads, mode=asc.PaddingMode.Compact)


def padded_model(rig, element):
    def modelled(core, gm, ub, p):
        core.pad_register = element(p.value) if p.is_pad else rig.element(p.earlier) if p.preset else None
        core.pad_in(ub + p.local, gm + p.source, p.count, p.length, p.read_gap, p.ub_gap, p.left, p.right, p.is_pad)
        core.pad_out(gm + p.target, ub + p.local, p.count, p.length, p.ub_gap, p.write_gap)

    return modelled


@pytest.mark.thorough
@rigs(
    Rig("int64", "staged", A950),
    Rig("uint8", "staged", held_as="uint32"),
    Rig("bfloat16", "vectorized", A950),
)
@examples(50)
@given(data=st.data())
def test_padded_bursts(rig, data):
    rig.check(data, pad_fields, with_ext_structs, padded_model(rig, rig.element))


@pytest.mark.thorough
@rigs(Rig("float32", "eager", A950))
@examples()
@given(data=st.data())
def test_the_short_structs_count_bytes_and_pad_with_bits(rig, data):
    modelled = padded_model(rig, lambda bits: bits.to_bytes(rig.size, "little"))
    rig.check(data, lambda draw: pad_fields(draw, signed=False), with_short_structs, modelled)


@rigs(Rig("float32", "eager", A950))
@examples()
@given(data=st.data())
def test_compact_bursts(rig, data):
    def modelled(core, gm, ub, p):
        core.pad_register = rig.element(p.value)
        core.compact(ub + p.local, gm + p.source, p.count, p.length, p.length + p.read_gap, p.is_pad)
        core.pitched(gm + p.target, ub + p.local, p.count, p.length, p.length, p.length + p.write_gap)

    rig.check(data, pad_fields, compactly, modelled)


def loop_fields(draw):
    """The loops may run inside the gaps between the bursts."""
    sizes, length, left = [draw(1, 3), draw(1, 2), draw(1, 2)], max(draw.length(), draw.size), draw(0, 1)
    slot, step = up32(length + left * draw.size), draw.among(draw.size, 1)
    fields = dict(zip(("count", "size1", "size2"), sizes, strict=True)) | {"length": length, "left": left}
    fields |= dict(zip(("ub_pitch", "ub1", "ub2"), draw.apart(slot, sizes, 32), strict=True))
    fields |= dict(zip(("gm_pitch", "gm1", "gm2"), draw.apart(length, sizes, step), strict=True))
    return fields | {"slot": slot, "source": draw.start(32), "target": draw.start(32), "local": draw.start(32)}


def looping(gm, ub, p):
    inward, outward = asc.DataCopyMVType.OUT_TO_UB, asc.DataCopyMVType.UB_TO_OUT
    asc.set_loop_mode_para(asc.LoopModeParams(p.size1, p.size2, p.gm1, p.ub1, p.gm2, p.ub2), inward)
    asc.set_loop_mode_para(asc.LoopModeParams(p.size1, p.size2, p.ub1, p.gm1, p.ub2, p.gm2), outward)
    gm_gap, ub_gap = p.gm_pitch - p.length, (p.ub_pitch - p.slot) // 32
    pads = asc.DataCopyPadExtParams(ub.dtype, False, p.left)
    asc.data_copy_pad(at(ub, p.local), at(gm, p.source), asc.DataCopyExtParams(p.count, p.length, gm_gap, ub_gap), pads)
    asc.reset_loop_mode_para(inward)
    asc.data_copy_pad(at(gm, p.target), ub, asc.DataCopyExtParams(p.count, p.length, ub_gap, gm_gap))
    asc.reset_loop_mode_para(outward)


@pytest.mark.thorough
@rigs(Rig("int16", "staged", A950))
@examples(50)
@given(data=st.data())
def test_loop_mode(rig, data):
    def modelled(core, gm, ub, p):
        core.set_loop_mode(p.size1, p.size2, p.gm1, p.ub1, p.gm2, p.ub2)
        core.slots(ub + p.local, gm + p.source, p.count, p.length, p.gm_pitch, p.ub_pitch, p.left)
        core.set_loop_mode(p.size1, p.size2, p.ub1, p.gm1, p.ub2, p.gm2)
        core.pad_out(gm + p.target, ub, p.count, p.length, (p.ub_pitch - p.slot) // 32, p.gm_pitch - p.length)

    rig.check(data, loop_fields, looping, modelled)


def atomic_fields(draw):
    fields = block_fields(draw) | {"length": draw.length(), "gm_gap": draw(0, 40, draw.size)}
    return fields | {"operation": draw.among(1, 2, 3, 0)}


@asc.jit
def atomically(gm, ub, p):
    if p.operation == 1:
        asc.set_atomic_add(ub.dtype)
    elif p.operation == 2:
        asc.set_atomic_max(ub.dtype)
    elif p.operation == 3:
        asc.set_atomic_min(ub.dtype)
    asc.data_copy(at(gm, p.source), at(ub, p.high), p.n)
    asc.data_copy_pad(at(gm, p.target), at(ub, p.local), asc.DataCopyExtParams(p.count, p.length, p.src_gap, p.gm_gap))
    asc.set_atomic_none()


@rigs(Rig("bfloat16", "staged"), Rig("int8", "eager", A950, held_as="uint32"))
@examples()
@given(data=st.data())
def test_atomics(rig, data):
    def modelled(core, gm, ub, p):
        core.atomic = [None, np.add, np.maximum, np.minimum][p.operation]
        core.by_count(gm + p.source, ub + p.high, p.n * rig.size)
        core.pad_out(gm + p.target, ub + p.local, p.count, p.length, p.src_gap, p.gm_gap)

    rig.check(data, atomic_fields, atomically, modelled, numbers=True)
