"""Which copies the compiler and the library put in order, and which cache stays stale."""

import numpy as np
import pytest
from image import NEWEST
from support import both_ways, eagerly, filled, gm, kinds, ramp, sync, ub

from jascend import asc
from jascend.asc import capi

pytestmark = pytest.mark.usefixtures("quick_compiles")
Event, Position = asc.HardEvent, asc.TPosition


@asc.jit
def first_element(x, z, by_pointer, waits):
    tile = asc.static_array("UB", x.dtype, 8)
    if by_pointer:
        capi.asc_copy_gm2ub(tile, x, 32)
    else:
        asc.data_copy(tile, gm(x), 8)
    if waits:
        capi.asc_sync()
    gm(z).set_value(0, tile.get_value(0))


@pytest.mark.parametrize(("by_pointer", "waits", "found"), [(0, 0, []), (1, 1, []), (1, 0, ["race"])])
def test_auto_sync_covers_tensors_but_not_pointers(by_pointer, waits, found):
    assert kinds(both_ways(first_element, ramp(8), filled(1), by_pointer, waits, sanitize=True)) == found


@asc.jit
def rereads(x, again, refreshes):
    """Core 0 reads the first row, core 1 overwrites both, and core 0 reads the row `again`."""
    row, tile = asc.NdDmaParams(asc.NdDmaLoopInfo([1], [1], [64])), ub(x.dtype, 0, 128)
    if asc.get_block_idx() == 0:
        asc.data_copy(tile, gm(x), row)
    asc.sync_all()
    if asc.get_block_idx() == 1:
        asc.duplicate(tile, 1, 128)
        sync(Event.V_MTE3)
        asc.data_copy(gm(x), tile, 128)
    asc.sync_all()
    if refreshes:
        asc.nd_dma_dci()
    if asc.get_block_idx() == 0:
        asc.data_copy(tile, gm(x)[64 * again :], row)


@pytest.mark.parametrize(("again", "refreshes", "found"), [(0, 1, []), (1, 0, []), (0, 0, ["stale-cache"])])
def test_nddma_needs_a_refresh_to_see_another_cores_write(again, refreshes, found):

    assert kinds(eagerly(rereads, ramp(128), again, refreshes, chip=NEWEST, cores=2, sanitize=True)) == found


@asc.jit
def stores_twice(words, z, per_column: asc.ConstExpr):
    a, b = (asc.LocalTensor(asc.int8, position) for position in (Position.A2, Position.B2))
    sums, table = asc.LocalTensor(asc.int32, Position.CO1), asc.LocalTensor(words.dtype, Position.C1, 0, 16)
    asc.data_copy(table, gm(words), 16)
    for operand in (a, b):
        asc.init_const_value(operand.reinterpret_cast(asc.int16), asc.InitConstValueParams(1, 1, 0, 0))
    asc.pipe_barrier(asc.PipeID.PIPE_ALL)
    asc.mmad(sums, a, b, asc.MmadParams(16, 16, 32))
    sync(Event.M_FIX)
    mode = asc.QuantModes.VDEQF16 if per_column else asc.QuantModes.DEQF16
    for _ in asc.static_range(2):
        asc.fixpipe(gm(z), sums, *[table] * per_column, asc.FixpipeParamsV220(16, 16, 16, 16, quant_pre=mode))


def test_a_copy_out_with_a_table_of_words_waits_for_earlier_stores():
    arrays = filled(16, np.uint64, 0), filled(256, np.float16)
    assert [kinds(eagerly(stores_twice, *arrays, own, sanitize=True)) for own in (True, False)] == [[], ["race"]]
