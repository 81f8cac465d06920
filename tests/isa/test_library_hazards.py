"""What the chip's library overwrites, leaves undefined or loses, though no operand shows it."""

import itertools

import numpy as np
import pytest
from image import A2, NEWEST, in_ub, only_finding
from support import eagerly, filled, gm, kinds, launch, ramp, ub

from jascend import asc
from jascend.asc import adv

pytestmark = pytest.mark.usefixtures("quick_compiles")


def barrier():
    asc.pipe_barrier(asc.PipeID.PIPE_ALL)


@asc.jit
def keeps_a_tensor_past_the_pipe(x, z, address):
    buffer = asc.TBuf()
    asc.TPipe().init_buffer(buffer, 512)
    tile, kept = buffer.get(x.dtype), ub(x.dtype, address, 64)
    asc.data_copy(tile, gm(x), 64)
    asc.data_copy(kept, gm(x), 64)
    barrier()
    adv.sinh(tile[64:], tile, 64)
    barrier()
    asc.data_copy(gm(z), kept, 64)


def test_a_function_without_a_buffer_overwrites_the_ub_that_it_borrows():
    near, far = (launch(keeps_a_tensor_past_the_pipe, ramp(64), filled(64), at, sanitize=True) for at in (512, 8192))
    assert far.findings() == [] and far.outputs["z"].tolist() == ramp(64).tolist()
    assert kinds(near) == ["uninitialized"] and np.isnan(near.outputs["z"]).all()


def test_dequant_leaves_the_columns_past_its_count_undefined():
    @asc.jit
    def kernel(x, z, count):
        src, dst = ub(x.dtype, 0, 16), ub(z.dtype, 64, 16)
        asc.data_copy(src, gm(x), 16)
        barrier()
        adv.dequant(dst, src, 2.0, adv.DequantParams(1, 16, 8), mode=adv.DeQuantMode.DEQUANT_WITH_MULTI_ROW)
        barrier()
        asc.data_copy(gm(z), dst, count)

    counted, whole = (eagerly(kernel, ramp(16, np.int32), filled(16), count, sanitize=True) for count in (8, 16))
    assert counted.findings() == [] and "from 8 to 15" in only_finding(whole).message


@pytest.mark.parametrize(("chip", "finite"), [(A2, 6), (NEWEST, 5)])
def test_log_softmax_is_infinite_where_its_quotient_underflows(chip, finite):
    def body(dst, src):
        adv.log_softmax(dst, None, None, src, adv.LogSoftMaxTiling(), shape_info=adv.SoftMaxShapeInfo(1, 8, 1, 8))

    x = -20 * np.arange(8, dtype=np.float32)
    (dst, _), _ = in_ub(body, filled(8), x, chip=chip, run=eagerly)
    np.testing.assert_allclose(dst[:finite], x[:finite] / np.log(10), atol=1e-5)
    assert np.isneginf(dst[finite:]).all()


@pytest.mark.thorough
def test_a_copy_in_counter_mode_obeys_the_rule_of_overlap():
    def body(t, to, origin, dst_stride):
        asc.set_mask_count()
        asc.copy(t[8 * to :], t[8 * origin :], 16, 3, asc.CopyRepeatParams(1, 1, dst_stride, 4))
        asc.set_mask_norm()

    for to, origin, stride in itertools.product((0, 1, 2, 4, 12), (0, 2), (2, 4)):
        writes, reads = (
            [{first + r * step, first + r * step + 1} for r in range(3)] for first, step in ((to, stride), (origin, 4))
        )
        out_of_step = any(w & r and w != r for w, r in zip(writes, reads, strict=True))
        stale = any(writes[early] & reads[late] for early, late in itertools.combinations(range(3), 2))
        run = in_ub(body, ramp(192), scalars=(to, origin, stride))[1]
        assert kinds(run) == ["overlap"] * (out_of_step or stale), (to, origin, stride)
