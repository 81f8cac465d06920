"""The C API's copies against the model, with each product's own units and order."""

import numpy as np
import pytest
from dma_model import up32
from dma_rig import A2, A950, Rig, at, examples, rigs
from hypothesis import given
from hypothesis import strategies as st

from jascend import asc
from jascend.asc import capi

pytestmark = pytest.mark.usefixtures("quick_compiles")


def call_fields(draw):
    count, length = draw.among(2, 1, 3, 0), draw.length()
    left, right = (draw.among(0, 1) * draw(0, 32 // draw.size) for _ in range(2))
    ub_pitch = up32(length + (left + right) * draw.size) + draw(0, 64, 32)
    if ub_pitch == length or draw(0, 2) == 2:
        ub_pitch, left, right = length, 0, 0
    fields = {"count": count, "length": length, "left": left, "right": right, "ub_pitch": ub_pitch}
    fields |= {"read_pitch": draw(0, 200), "write_pitch": length + draw(0, 40), "constant": draw(0, 1)}
    fields |= {"blocks": draw(0, 5), "gaps": draw(0, 2), "other_gaps": draw(0, 2), "preset": draw(0, 1)}
    return fields | {"source": draw.start(1), "target": draw.start(1), "local": draw.start(32)}


def short_forms(gm, ub, p):
    capi.asc_copy_ub2ub(at(ub, 1024), ub, p.length)
    capi.asc_copy_gm2ub_sync(at(ub, p.local), at(gm, p.source), p.length)
    capi.asc_copy_ub2gm(at(gm, p.target), at(ub, 1024), p.length)
    capi.asc_copy_gm2ub_align(at(ub, 512), at(gm, p.source), p.length)
    capi.asc_copy_ub2gm_align_sync(at(gm, 700), ub, p.length)


@rigs(Rig("uint8", "eager", A2), Rig("uint8", "eager", A950))
@examples(25)
@given(data=st.data())
def test_short_forms_count_bytes(rig, data):
    def modelled(core, gm, ub, p):
        core.by_count(ub + 1024, ub, p.length)
        if core.on_950:
            core.pad_in(ub + p.local, gm + p.source, 1, p.length, 0, 0)
            core.pad_out(gm + p.target, ub + 1024, 1, p.length, 0, 0)
        else:
            core.by_count(ub + p.local, gm + p.source, p.length)
            core.by_count(gm + p.target, ub + 1024, p.length)
        core.pad_in(ub + 512, gm + p.source, 1, p.length, 0, 0)
        core.pad_out(gm + 700, ub, 1, p.length, 0, 0)

    rig.check(data, call_fields, short_forms, modelled)


@asc.jit
def long_forms_on_a2(gm, ub, p):
    bursts = p.count, p.blocks, p.gaps, p.other_gaps
    capi.asc_copy_ub2ub(at(ub, 1024), ub, *bursts)
    capi.asc_copy_gm2ub(ub, at(gm, p.source & -4), *bursts)
    capi.asc_copy_ub2gm(at(gm, p.target & -4), at(ub, 1024), *bursts)
    if p.preset:
        capi.asc_set_copy_pad_val(37)
    capi.asc_copy_gm2ub_align(at(ub, p.local), at(gm, p.source), p.count, p.length, p.left, p.right, p.read_pitch, 1)
    capi.asc_copy_ub2gm_align(at(gm, 901), ub, p.count, p.length, 0, 0, p.gaps, p.read_pitch)


@rigs(Rig("float32", "eager", A2))
@examples()
@given(data=st.data())
def test_long_forms_on_a2_count_gaps(rig, data):
    def modelled(core, gm, ub, p):
        for dst, src in (ub + 1024, ub), (ub, gm + (p.source & -4)), (gm + (p.target & -4), ub + 1024):
            core.bursts(dst, src, p.count, p.blocks, p.gaps, p.other_gaps)
        core.pad_register = rig.element(37) if p.preset else None
        core.pad_in(ub + p.local, gm + p.source, p.count, p.length, p.read_pitch, 1, p.left, p.right)
        core.pad_out(gm + 901, ub, p.count, p.length, p.gaps, p.read_pitch)

    rig.check(data, call_fields, long_forms_on_a2, modelled)


def pitched_in(core, dst, src, p, *paddings, constant=False):
    if p.ub_pitch == p.length:
        core.compact(dst, src, p.count, p.length, p.read_pitch, constant)
    else:
        core.slots(dst, src, p.count, p.length, p.read_pitch, p.ub_pitch, *paddings, constant=constant)


def untyped_on_950(gm, ub, p):
    capi.asc_copy_gm2ub(at(ub, p.local), at(gm, p.source), p.count, p.length, p.read_pitch, p.ub_pitch)
    capi.asc_copy_ub2gm(at(gm, p.target), ub, p.count, p.length, p.write_pitch, p.ub_pitch)


@rigs(Rig("float32", "eager", A950))
@examples()
@given(data=st.data())
def test_untyped_long_forms_on_the_950_move_bytes_by_pitches(rig, data):
    def modelled(core, gm, ub, p):
        core.dtype, core.size = np.dtype(np.uint8), 1
        pitched_in(core, ub + p.local, gm + p.source, p)
        core.pitched(gm + p.target, ub, p.count, p.length, p.ub_pitch, p.write_pitch)

    rig.check(data, call_fields, untyped_on_950, modelled)


@asc.jit
def aligning_on_950(gm, ub, p):
    if p.preset:
        capi.asc_set_copy_pad_val(37)
    keep, clean = capi.asc_load_l2_cache_mode.NOTALLOC_KEEP, capi.asc_store_l2_cache_mode.NOTALLOC_CLEAN
    bursts = p.count, p.length, p.left, p.right, p.constant, keep, p.read_pitch, p.ub_pitch
    capi.asc_copy_gm2ub_align(at(ub, p.local), at(gm, p.source), *bursts)
    capi.asc_copy_ub2gm_align(at(gm, p.target), ub, p.count, p.length, clean, p.write_pitch, p.ub_pitch)


@rigs(Rig("float32", "eager", A950))
@examples(50)
@given(data=st.data())
def test_aligning_long_forms_on_the_950_count_pitches(rig, data):
    def modelled(core, gm, ub, p):
        core.pad_register = rig.element(37) if p.preset else None
        pitched_in(core, ub + p.local, gm + p.source, p, p.left, p.right, constant=p.constant)
        core.pitched(gm + p.target, ub, p.count, p.length, p.ub_pitch, p.write_pitch)

    rig.check(data, call_fields, aligning_on_950, modelled)
