"""Undefined data on its way through the registers of the vector unit and of copies."""

import pytest
from image import A2, NEWEST, only_finding
from support import both_ways, eagerly, filled, gm, ramp, ub

from jascend import asc

pytestmark = pytest.mark.usefixtures("quick_compiles")
STRIDES, Select = asc.BinaryRepeatParams(), asc.SelMode


@asc.jit
def around(x, z, body: asc.ConstExpr, count):
    """Of `partial`, only the first 40 elements are defined."""
    dst, whole, partial = (ub(x.dtype, 256 * place, 64) for place in range(3))
    asc.data_copy(whole, gm(x), 64)
    asc.data_copy(partial, gm(x), 40)
    asc.pipe_barrier(asc.PipeID.PIPE_ALL)
    body(dst, whole, partial, x)
    asc.pipe_barrier(asc.PipeID.PIPE_ALL)
    asc.data_copy_pad(gm(z), dst, asc.DataCopyExtParams(1, 4 * count))


def run_of(body, count, run=eagerly, **options):
    return run(around, ramp(64), filled(64), body, count, sanitize=True, **options)


def compared(dst, whole, partial, _):
    asc.compare(partial, whole, asc.CMPMODE.EQ, 64, STRIDES)
    asc.select(dst, whole, whole, 1, STRIDES, Select.VSEL_CMPMASK_SPR)


def masked_off(dst, whole, *_):
    asc.compare(whole, whole, asc.CMPMODE.EQ, 40, STRIDES)
    asc.reset_mask()
    asc.select(dst, whole, whole, 1, STRIDES, Select.VSEL_CMPMASK_SPR)


def saved_and_restored(dst, whole, partial, x):
    asc.compare(partial, whole, asc.CMPMODE.EQ, 64, STRIDES)
    asc.get_cmp_mask(partial)
    asc.compare(whole, whole, asc.CMPMODE.EQ, 64, STRIDES)
    asc.set_cmp_mask(partial)
    asc.select(dst, whole, whole, 1, STRIDES, Select.VSEL_CMPMASK_SPR)


@pytest.mark.parametrize("body", [compared, masked_off, saved_and_restored])
def test_the_compare_register_is_followed_bit_by_bit(body):
    assert run_of(body, 40).findings() == []
    finding = only_finding(run_of(body, 64, both_ways if body is compared else eagerly))
    assert finding.kind == "uninitialized" and "from 40 to 63" in finding.message


def test_the_950_clears_the_bits_of_lanes_that_are_off():
    assert run_of(masked_off, 64, chip=NEWEST).findings() == []


def test_a_select_by_a_register_that_nothing_wrote_names_it():
    def body(dst, whole, *_):
        asc.reset_mask()
        asc.select(dst, whole, whole, 1, STRIDES, Select.VSEL_CMPMASK_SPR)

    assert "compare register, which this kernel has not written" in only_finding(run_of(body, 64)).message


def as_scalar(dst, whole, partial, x, first):
    asc.duplicate(whole.reinterpret_cast(asc.int32), 0, 8)
    asc.set_cmp_mask(partial[first:])
    asc.select(dst, whole.reinterpret_cast(asc.uint8), whole, 1, STRIDES)


def as_pad(dst, whole, partial, x, first):
    asc.set_pad_value(partial.get_value(first))
    asc.data_copy_pad(dst, gm(x), asc.DataCopyExtParams(1, 4), asc.DataCopyPadExtParams(x.dtype, False, 0, 7, 0))


def as_scale(dst, whole, partial, x, first):
    asc.set_deq_scale(partial.get_value(first))
    asc.cast(dst.reinterpret_cast(asc.float16), whole.reinterpret_cast(asc.int32), asc.RoundMode.CAST_NONE, 16)


@pytest.mark.parametrize("body", [as_scalar, as_pad, as_scale])
def test_an_undefined_number_stays_so_in_a_register(body):
    assert run_of(lambda *tensors: body(*tensors, 32), 8, chip=A2).findings() == []
    assert only_finding(run_of(lambda *tensors: body(*tensors, 40), 8, chip=A2)).kind == "uninitialized"
