"""The copies that feed the cube unit, against the model. Each test compares every byte of every memory."""

import cube_model as model
import numpy as np
import pytest
from cube_rig import A2, A950, GM_BYTES, Rig

from jascend import asc

pytestmark = pytest.mark.usefixtures("quick_compiles")
thorough = pytest.mark.thorough


def slow(*values):
    return pytest.param(*values, marks=thorough)


@pytest.mark.parametrize(
    ("chip", "dtype", "kind", "fields"),
    [
        (A2, asc.float16, asc.Nd2NzParams, (1, 130, 40, 0, 50, 144, 1, 0)),
        (A2, asc.float16, asc.Nd2NzParams, (3, 5, 17, 300, 21, 7, 1, 512)),
        (A2, asc.float16, asc.Nd2NzParams, (1, 2, 17, 0, GM_BYTES // 2 - 17, 16, 1, 0)),
        slow(A2, asc.int8, asc.Nd2NzParams, (2, 9, 33, 401, 35, 1, 2, 1024)),
        slow(A950, asc.float32, asc.Dn2NzParams, (2, 8, 23, 400, 16, 37, 2, 1024)),
    ],
    ids=["tall", "batch", "to the last byte", "interleaved", "column-major"],
)
def test_matrices_become_nz_with_zeros_after_their_columns(chip, dtype, kind, fields):
    rig = Rig(chip, alone=dtype == asc.float16)
    rig.call("data_copy", rig.tensor("L1", dtype), rig.tensor("GM", dtype), kind(*fields))
    model.to_nz(rig.bits("L1", dtype), rig.bits("GM", dtype), 32 // dtype.sizeof(), fields, kind is asc.Dn2NzParams)
    rig.check()


def test_a_matrix_may_start_at_any_byte_and_what_leaves_a_tensor_is_dropped():
    rig, fields = Rig(alone=True), (1, 20, 20, 0, 20, 32, 1, 0)
    src = rig.tensor("GM", asc.uint8)[1:].reinterpret_cast(asc.float16)
    rig.call("data_copy", rig.tensor("L1", asc.float16, 600), src, asc.Nd2NzParams(*fields))
    whole = rig.bits("L1", asc.float16).copy()
    model.to_nz(whole, rig.twin("GM")[1:-1].view(np.uint16), 16, fields)
    rig.bits("L1", asc.float16)[:600] = whole[:600]
    rig.check("out-of-bounds", "dst covers bytes 0 to 1664 of L1, but its tensor has only bytes 0 to 1200")


@thorough
def test_blocks_go_into_l1_and_out_again():
    rig = Rig()
    gm, l1 = rig.tensor("GM", asc.float32), rig.tensor("L1", asc.float32)
    rig.call("data_copy", gm, l1, asc.DataCopyParams(2, 1, 2, 1))
    rig.twin("GM")[:32], rig.twin("GM")[64:96] = rig.twin("L1")[:32], rig.twin("L1")[96:128]
    rig.check()
    rig.call("data_copy", l1[8:], gm[3:], 20)
    rig.twin("L1")[32:96] = rig.twin("GM")[12:76]
    rig.check("truncated-copy", "the last 4 of 20")


@pytest.mark.parametrize(("place", "block"), [("L1", 16), slow("L0A", 256)])
def test_fill(place, block):
    rig = Rig()
    rig.call("fill", rig.tensor(place, asc.float16), asc.InitConstValueParams(3, 9, 2, 1.5))
    rig.twin(place, asc.float16)[: 33 * block].reshape(3, -1)[:, : 9 * block] = 1.5
    rig.check()


@pytest.mark.parametrize(
    ("dst", "src", "params"),
    [
        ("L0A", "L1", asc.LoadData2DParams(3, 11, 2, dst_gap=1)),
        ("L0A", "L1", asc.LoadData2DParams(3, 2, 0)),
        ("L0B", "L1", asc.LoadData2DParams(1, 9, 3, if_transpose=True)),
        slow("L1", "GM", asc.LoadData2DParams(40, 5, 10, addr_mode=1)),
    ],
)
def test_load_data(dst, src, params):
    rig, dtype = Rig(alone=True), asc.float16
    rig.call("load_data", rig.tensor(dst, dtype), rig.tensor(src, dtype), params)
    model.load_2d(rig.bits(dst, dtype), rig.bits(src, dtype), 16, params)
    rig.check()


def load_numbers(rig, load, dtype, params):
    """Applies a load from L1 to L0B to the twins."""
    if dtype not in (asc.int4x2, asc.fp4x2_e2m1):
        return load(rig.bits("L0B", dtype), rig.bits("L1", dtype), 32 // dtype.sizeof(), params)
    numbers = model.unpacked(rig.twin("L0B"))
    load(numbers, model.unpacked(rig.twin("L1")), 64, params)
    rig.twin("L0B")[:] = model.packed(numbers)


@pytest.mark.parametrize(
    ("dtype", "transposes"),
    [(asc.float16, False), slow(asc.float32, True), slow(asc.int8, True), slow(asc.fp4x2_e2m1, True)],
    ids=str,
)
def test_load_data_v2(dtype, transposes):
    rig, params = Rig(A950), asc.LoadData2DParamsV2(2, 1, 12, 2, 15, 13, transposes)
    params.dst_stride = 3 if dtype == asc.float32 else 13
    rig.call("load_data", rig.tensor("L0B", dtype), rig.tensor("L1", dtype), params)
    load_numbers(rig, model.load_v2, dtype, params)
    rig.check()


@pytest.mark.parametrize(
    ("chip", "dtype", "params"),
    [
        (A2, asc.float32, asc.LoadData2dTransposeParams(1, 5, 2, 0, 4)),
        (A2, asc.int8, asc.LoadData2dTransposeParams(9, 3, 4, 2, 0, addr_mode=1)),
        (A950, asc.int8, asc.LoadData2dTransposeParamsV2(3, 5, 1, 1, 0, 6)),
        slow(A2, asc.int4x2, asc.LoadData2dTransposeParams(1, 2, 3, 0, 1)),
    ],
    ids=["float32", "int8", "V2", "int4"],
)
def test_load_data_with_transpose(chip, dtype, params):
    rig = Rig(chip)
    rig.call("load_data_with_transpose", rig.tensor("L0B", dtype), rig.tensor("L1", dtype), params)
    load_numbers(rig, model.load_with_transpose, dtype, params)
    rig.check()


@pytest.mark.parametrize(("chip", "length", "dst_gap"), [(A2, 64, 32), slow(A950, 32, 16)])
def test_biases_are_widened_in_bursts_whose_units_depend_on_the_chip(chip, length, dst_gap):
    rig = Rig(chip)
    rig.twin("L1", asc.float16)[:512] = np.arange(512) * 2.0**-24
    rig.call("data_copy", rig.tensor("BT", asc.float32), rig.tensor("L1", asc.float16), asc.DataCopyParams(2, 2, 1, 2))
    for burst in range(2):
        values = rig.twin("L1", asc.float16)[burst * (length + 16) :][:length]
        rig.twin("BT", asc.float32)[burst * (length + dst_gap) :][:length] = values
    rig.check()


def test_words_go_to_fb_in_whole_units_with_strides_from_start_to_start():
    rig = Rig()
    fb, l1 = rig.tensor("FB", asc.uint64), rig.tensor("L1", asc.uint64)
    rig.call("data_copy", fb, l1, asc.DataCopyParams(2, 1, 5, 3))
    rig.twin("FB")[:128], rig.twin("FB")[384:512] = rig.twin("L1")[:128], rig.twin("L1")[160:288]
    rig.check()
    rig.call("data_copy", fb, l1, 12)
    rig.check("truncated-copy", "the last 12 of 12 uint64 elements")
