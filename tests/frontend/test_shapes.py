"""Small things that a kernel holds: arrays of scalars, shapes, static arrays and params structs."""

import numpy as np
import pytest
from support import both_ways, eagerly, filled, gm, kinds, launch, over, ramp, ub

import jascend
from jascend import asc

pytestmark = pytest.mark.usefixtures("quick_compiles")


def test_an_array_is_read_and_written_at_run_time_indices():
    @asc.jit
    def kernel(z, trips, index):
        totals = asc.array(asc.int32, 3, 10)
        for trip in range(trips):
            totals[trip] += asc.array(asc.int8, [1, 2, 27, 4])[trip] * 2
        gm(z).set_value(0, totals[index])

    runs = over(kernel, (filled(1, np.int32),), [(0, 0), (2, 1), (2, 2), (4, 0), (1, -1)], batchings=["loop"])
    assert [run.outputs["z"][0] for run in runs] == [10, 14, 10, 12, 0]
    assert [kinds(run) for run in runs] == [[]] * 3 + [["out-of-bounds"]] * 2


def test_slices_take_their_shapes_from_the_tensors():
    @asc.jit
    def kernel(x, z, pitch):
        outer, local = gm(x), ub(x.dtype)
        outer.set_shape_info(asc.ShapeInfo(asc.array(asc.int32, [pitch, 3]), [7, 7]))
        local.set_shape_info(asc.ShapeInfo([8, 2]))
        picked = [asc.SliceInfo(2, 9, 0, 1), asc.SliceInfo(1, 2, 0, 1)]
        asc.data_copy(local, outer, [asc.SliceInfo(0, 7, 0, 1), asc.SliceInfo(0, 1, 0, 1)], picked, 2)
        asc.data_copy(gm(z), local, 16)
        info = outer.get_shape_info()
        gm(z).set_value(16, asc.get_shape_size(info) + 100 * info.shape(1) + 1000 * info.original_shape(0))

    x = ramp(33).reshape(3, 11)
    assert eagerly(kernel, x, filled(17), 11).outputs["z"].tolist() == [*x[1:, 2:10].ravel(), 7333]


def test_static_arrays_share_no_bytes_with_each_other_or_with_the_pipe():
    @asc.jit
    def kernel(z):
        first = asc.static_array("UB", z.dtype, 3)
        second = asc.static_array(asc.TPosition.VECIN, z.dtype, 16)
        pipe, scratch = asc.TPipe(), asc.TBuf()
        pipe.init_buffer(scratch, 96)
        first.set_value(0, 1)
        (second + 8).set_value(0, 2)
        asc.duplicate(scratch.get(z.dtype), 3, 24)
        asc.data_copy(gm(z), ub(z.dtype), 32)
        second.set_value(16, 4)

    run = eagerly(kernel, filled(32, np.int32, 0))
    assert run.outputs["z"].tolist() == [1, *[-1] * 15, 2, *[-1] * 7, *[3] * 8] and kinds(run) == ["out-of-bounds"]


def test_a_call_reads_the_fields_that_a_struct_has_by_then():
    @asc.jit
    def kernel(x, z, trips):
        params = asc.DataCopyExtParams()
        params.block_len = 4
        asc.data_copy(ub(x.dtype), gm(x), 8)
        for trip in range(trips):
            asc.data_copy_pad(gm(z)[4 * trip :], ub(x.dtype), params)
            if trip != 1:
                params.block_len += 4

    assert both_ways(kernel, ramp(8), filled(16, value=0), 4).outputs["z"].reshape(4, 4).tolist() == [
        [1, 0, 0, 0],
        [1, 2, 0, 0],
        [1, 2, 0, 0],
        [1, 2, 3, 0],
    ]


@pytest.mark.parametrize(
    ("message", "call"),
    [
        ("no field 'blocklen'.*block_len", lambda n: setattr(asc.DataCopyParams(), "blocklen", n)),
        ("compile-time length", lambda n: asc.array(asc.int32, n)),
        ("at least 1", lambda n: asc.array(asc.int32, [])),
        ("must be one integer", lambda n: asc.array(asc.int32, 2)[0.5]),
        ("at most 8", lambda n: asc.ShapeInfo([n] * 9)),
        ("not emulated", lambda n: asc.load_image_to_local(n)),
    ],
)
def test_misuse_is_refused(message, call):
    def kernel(n):
        call(n)

    with pytest.raises(jascend.ContractError, match=message):
        launch(kernel, 2)


def test_an_array_without_a_fill_value_starts_undefined():
    @asc.jit
    def kernel(z, n, index):
        items = asc.array(asc.int32, 3)
        for i in range(n):
            items[i] = i + 1
        gm(z).set_value(0, items[index])

    written, unwritten = over(kernel, (filled(1, np.int32),), [(2, 1), (2, 2)], ["loop"], sanitize=True)
    assert not written.findings() and written.outputs["z"][0] == 2 and kinds(unwritten) == ["uninitialized"]
