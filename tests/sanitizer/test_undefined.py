"""Undefined data is followed lane by lane, and reported only where it matters."""

import numpy as np
import pytest
from support import both_ways, eagerly, gm, kinds, line_of, ramp, sync, ub

from jascend import asc

pytestmark = pytest.mark.usefixtures("quick_compiles")
Event, DEFINED, SIZE = asc.HardEvent, 100, 256


@asc.jit
def half_defined(x, z, body: asc.ConstExpr, first, count):
    """The first 100 elements of `src` are defined. `count` elements of `dst` go out, from element `first` on."""
    src, dst, spare = (ub(x.dtype, 4 * SIZE * place, SIZE) for place in range(3))
    asc.data_copy_pad(src, gm(x), asc.DataCopyExtParams(1, 4 * DEFINED), asc.DataCopyPadExtParams(x.dtype, False, 0, 4))
    asc.set_flag(Event.MTE2_V)
    asc.wait_flag(Event.MTE2_V)
    body(dst, src, spare)
    asc.pipe_barrier(asc.PipeID.PIPE_ALL)
    for index in range(first, first + count):
        gm(z).set_value(index, dst.get_value(index))


def through_float16(dst, src, spare):
    halves = spare.reinterpret_cast(asc.half)
    asc.cast(halves, src, asc.RoundMode.CAST_RINT, 128)
    asc.cast(dst, halves, asc.RoundMode.CAST_NONE, 128)


def through_a_mask_of_bits(dst, src, spare):
    """Lanes 96 to 103 share a byte of the mask."""
    bits = spare.reinterpret_cast(asc.uint8)
    asc.compare_scalar(bits, src, 5.0, asc.CMPMODE.GT, 128)
    asc.bitwise_not(bits.reinterpret_cast(asc.uint16), bits.reinterpret_cast(asc.uint16), 8)
    asc.duplicate(dst, 1.0, 128)
    asc.select(dst, bits, dst, 0.0, asc.SelMode.VSEL_TENSOR_SCALAR_MODE, 128)


def selected_away(dst, src, spare):
    """Every word of the mask takes its first 8 lanes from src, so lane 104 is the first that hides what it holds."""
    asc.duplicate(spare.reinterpret_cast(asc.uint32), 0xFF, 8)
    asc.select(dst, spare.reinterpret_cast(asc.uint8), src, 0.0, asc.SelMode.VSEL_TENSOR_SCALAR_MODE, 128)


def by_blocks(dst, src, spare):
    asc.block_reduce_max(dst, src, 2, 64, 1, 1, 8)


def totals(dst, src, spare):
    asc.reduce_sum(dst, src, spare, DEFINED)
    asc.reduce_sum(dst[8:], src, spare, DEFINED + 1)


def through_the_register(dst, src, spare):
    for place in asc.static_range(2):
        asc.reduce_sum(spare, src, spare[8:], DEFINED + place)
        dst.set_value(place, asc.get_acc_val(dst.dtype))


def scratch_of_a_sum(dst, src, spare):
    asc.duplicate(dst, 0.0, 16)
    asc.reduce_sum(spare, src, dst, 64, 1, 8)


def gathered(dst, src, spare):
    offsets = spare.reinterpret_cast(asc.int32)
    asc.create_vec_index(offsets, 0, 64)
    asc.muls(offsets, offsets, 8, 64)
    asc.gather(dst, src, offsets.reinterpret_cast(asc.uint32), 0, 64)


def by_scalars(dst, src, spare):
    total = 0.0
    for index in range(DEFINED + 1):
        total += src.get_value(index)
        dst.set_value(index, total)


def as_an_operand(dst, src, spare):
    asc.muls(dst, src, src.get_value(DEFINED - 1), 8)
    asc.muls(dst[8:], src, src.get_value(DEFINED), 8)


def thorough(*values):
    return pytest.param(*values, marks=pytest.mark.thorough)


@pytest.mark.parametrize(
    ("body", "defined", "undefined"),
    [
        (lambda dst, src, _: asc.data_copy(dst, src, 128), (92, 8), 100),
        (lambda dst, src, _: asc.add(dst, src, src[8:], 128), (84, 8), 92),
        (lambda dst, src, _: asc.abs(dst, src, [0b101, 0], 1, asc.UnaryRepeatParams()), (2, 1), 1),
        (through_a_mask_of_bits, (92, 8), 100),
        (selected_away, (104, 8), 103),
        (totals, (0, 1), 8),
        (by_scalars, (92, 8), 100),
        (as_an_operand, (0, 8), 8),
        thorough(through_float16, (92, 8), 100),
        (through_the_register, (0, 1), 1),
        thorough(by_blocks, (0, 12), 12),
        thorough(scratch_of_a_sum, (8, 8), 0),
        thorough(gathered, (42, 8), 50),
    ],
    ids=lambda value: getattr(value, "__name__", ""),
)
def test_just_the_lanes_that_undefined_data_reaches_are_reported(body, defined, undefined):
    arrays, options = (ramp(DEFINED), ramp(SIZE)), {"sanitize": True}
    run = both_ways if body in (selected_away, by_scalars) else eagerly
    assert run(half_defined, *arrays, body, *defined, **options).findings() == []
    (finding,) = run(half_defined, *arrays, body, undefined, 1, **options).findings()
    assert finding.kind == "uninitialized" and f"within element {undefined}." in finding.message


@asc.jit
def steering(z, index, use):
    table = ub(asc.int32, 0, 8)
    table.set_value(0, 0)
    value = table.get_value(index)
    kept = asc.array(asc.int32, [value, 0])
    if use == 1 and value > 0:  # branch
        gm(z).set_value(0, 1)
    if use == 2:
        gm(z).set_value(value & 1, 1)  # address
    if use == 3:
        for _ in range(value & 1):  # loop
            gm(z).set_value(0, 1)
    if use == 4:
        gm(z).set_value(0, kept[use - 3])


def test_a_scalar_is_reported_where_it_steers_and_not_where_it_is_only_carried():
    for use, marker in enumerate([None, "branch", "address", "loop", None]):
        assert eagerly(steering, ramp(2), 0, use, sanitize=True).findings() == []
        findings = both_ways(steering, ramp(2), 1, use, sanitize=True).findings()
        expected = [("uninitialized", line_of(marker, steering)[1])] if marker else []
        assert [(finding.kind, finding.line) for finding in findings] == expected


def test_undefined_offsets_of_a_gather_are_an_address():
    @asc.jit
    def kernel(count):
        offsets = ub(asc.uint16, 0, 32)
        asc.duplicate(offsets, 0, 16)
        asc.duplicate(ub(asc.uint16, 64), 4, 32)
        asc.bitwise_and(offsets, offsets, ub(asc.uint16, 64), 32)
        asc.gather(ub(asc.float32, 256, 16), ub(asc.float32, 512, 16), offsets.reinterpret_cast(asc.uint32), 0, count)

    assert eagerly(kernel, 8, sanitize=True).findings() == []
    assert "an address that gather follows" in eagerly(kernel, 9, sanitize=True).findings()[0].message


def test_each_core_finds_its_memory_undefined_whatever_the_outputs():
    @asc.jit
    def kernel(z, writers):
        if asc.get_block_idx() < writers:
            asc.duplicate(ub(z.dtype), 0, 8)
        sync(Event.V_MTE3)
        asc.data_copy(gm(z)[8 * asc.get_block_idx() :], ub(z.dtype), 8)

    (finding,) = both_ways(kernel, ramp(24), 2, cores=3, outputs=(), sanitize=True).findings()
    assert (finding.kind, finding.core) == ("uninitialized", 2) and "elements from 16 to 23" in finding.message
    assert kinds(eagerly(kernel, ramp(24), 2, cores=3, sanitize=False)) == []


def test_what_a_dropped_instruction_leaves_undefined_is_no_news():
    @asc.jit
    def kernel(z):
        asc.duplicate(ub(z.dtype, 4), 0, 8)
        asc.data_copy(gm(z), ub(z.dtype), 8)

    assert kinds(eagerly(kernel, np.zeros(8, np.float32), sanitize=True)) == ["misaligned"]
