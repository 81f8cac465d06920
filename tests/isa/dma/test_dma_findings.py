"""Bad values in a copy: each gives its finding with the figures, and changes no byte that it should not."""

import jax
import numpy as np
import pytest
from dma_rig import A2, A950, at
from support import both_ways, eagerly, filled, gm, kinds, launch, over, ramp, ub

import jascend
from jascend import asc
from jascend.asc import capi

pytestmark = pytest.mark.usefixtures("quick_compiles")
F32 = asc.float32
Bursts, Ext, Slice, Axes = asc.DataCopyParams, asc.DataCopyExtParams, asc.SliceInfo, asc.NdDmaLoopInfo


def pad_in(g, u, bursts, *pads):
    asc.data_copy_pad(u, g, bursts, asc.DataCopyPadExtParams(u.dtype, *pads))


def gather(g, u, *lists, value=0, **config):
    asc.data_copy(u, g, asc.NdDmaParams(Axes(*lists), value), config=asc.NdDmaConfig(**config))


def looped(g, u, *loops):
    asc.set_loop_mode_para(asc.LoopModeParams(*loops), asc.DataCopyMVType.UB_TO_OUT)
    asc.data_copy(g, u, 8)
    asc.reset_loop_mode_para(asc.DataCopyMVType.UB_TO_OUT)


def atomically(dtype, g, u, bursts):
    asc.set_atomic_add(dtype)
    asc.data_copy_pad(g, u, bursts)
    asc.set_atomic_none()


def long(tensor):
    return tensor.reinterpret_cast(asc.int64)


def sliced(g, u, dst, src):
    asc.data_copy(u, g, [Slice(*axis) for axis in dst], [Slice(*axis) for axis in src], len(dst))


ROW = 0, 7, 0, 1, 8
# Each call takes GM, UB and a run-time zero, through which its bad value is hidden from the compiler.
REFUSED = {
    A2: [
        ("block_count is 4096, but must be from 0 to 4095", lambda g, u, o: asc.data_copy(u, g, Bursts(o + 4096, 1))),
        ("count is 1099511627776, but", lambda g, u, o: asc.data_copy(u, g, o + 2**40)),
        ("src_stride is -1, but must be from 0 to 65535", lambda g, u, o: asc.data_copy(g, u, Bursts(2, 1, o - 1))),
        ("block_len is 2097152, but must be from 0 to 2097151", lambda g, u, o: pad_in(g, u, Ext(1, o + 2**21))),
        ("is 4294967296, but must be from 0 to 4294967295", lambda g, u, o: pad_in(g, u, Ext(2, 4, o + 2**32))),
        ("src_stride is -4, but must be from 0", lambda g, u, o: pad_in(g, u, Ext(2, 4, o - 4))),
        ("left_padding is 9, but must be from 0 to 8", lambda g, u, o: pad_in(g, u, Ext(1, 4), True, o + 9)),
        ("is 65536, but must be from 0 to 65535", lambda g, u, o: asc.data_copy_pad(g, u, Bursts(1, o + 65536))),
        ("must be 0 for a 64-bit type", lambda g, u, o: pad_in(long(g), long(u), Ext(1, 8), True, 1, 0, o + 2**32)),
        ("set for int32, but GM is viewed as float32", lambda g, u, o: atomically(asc.int32, g, u, Ext(1, o + 4))),
        ("goes from 0 to 8, but needs", lambda g, u, o: sliced(g, u, [ROW], [(0, o + 8, 0, 1, 8)])),
        ("not a whole number of bursts of 8", lambda g, u, o: sliced(g, u, [ROW], [(0, o + 8, 0, 1, 16)])),
        ("same burst_len, but have 1 and 2", lambda g, u, o: sliced(g, u, [ROW], [(0, 15, 0, o + 2, 16)])),
        ("left_padding_num is 1", lambda g, u, o: capi.asc_copy_ub2gm_align(g, u, 1, 4, o + 1, 0, 0, 0)),
        ("misaligned: block_len is 6, but must be a multiple of 4", lambda g, u, o: pad_in(g, u, Ext(1, o + 6))),
        ("misaligned: dst starts at byte 4 of UB", lambda g, u, o: pad_in(g, u[o + 1 :], Ext(1, 4), True, 7)),
        ("misaligned: byte 2 of argument x", lambda g, u, o: asc.data_copy(at(g, o + 2), u, Bursts(2, 1))),
        ("misaligned: atomic copy is 2", lambda g, u, o: atomically(F32, at(g, o + 2), u, Ext(1, 4))),
        ("overlap: from byte 32 of UB, overlaps src, from byte 0", lambda g, u, o: asc.data_copy(u[o + 8 :], u, 16)),
        ("overlap: from byte 32 of UB", lambda g, u, o: asc.data_copy(u[o + 8 :], u, Bursts(2, 1, 2, 1))),
    ],
    A950: [
        ("is -5, but must be from -4 to 1099511627775", lambda g, u, o: pad_in(g, u, Ext(2, 4, o - 5))),
        ("dst_stride is 65536, but must be from 0 to 65535", lambda g, u, o: pad_in(g, u, Ext(2, 4, 0, o + 65536))),
        ("is 1099511627776, but must be from 0 to 1099511627775", lambda g, u, o: gather(g, u, [o + 2**40], [1], [2])),
        ("is 1048576, but must be from 0 to 1048575", lambda g, u, o: gather(g, u, [1], [o + 2**20], [2])),
        ("size of axis 1 is 0, but must be from 1", lambda g, u, o: gather(g, u, [1, 1], [1, 2], [2, o])),
        ("left pad of axis 0 is 256", lambda g, u, o: gather(g, u, [1], [1], [2], [o + 256])),
        ("past the 40 address bits", lambda g, u, o: gather(g, u, [o + 2**38], [1], [2])),
        ("mode for int64 is 1", lambda g, u, o: gather(long(g), long(u), [1], [1], [2], is_nearest_value_mode=o == 0)),
        ("loop2_size of the loop mode is 0", lambda g, u, o: looped(g, u, 1, o)),
        ("size is 65536, but must be from 0 to 65535", lambda g, u, o: capi.asc_copy_gm2ub(u, g, o + 65536)),
        ("l2_cache_mode is 3", lambda g, u, o: capi.asc_copy_ub2gm_align(g, u, 1, 4, o + 3, 0, 0)),
        ("src_stride is 0 for 2 bursts", lambda g, u, o: capi.asc_copy_ub2gm(g, u, 2, 4, 4, o)),
        ("misaligned: loop1_src_stride is 48", lambda g, u, o: looped(g, u, 2, 1, o + 48, 32)),
        ("misaligned: not len_burst, is 40", lambda g, u, o: capi.asc_copy_gm2ub(u, g, 2, 8, 8, o + 40)),
        (
            "overlap: axis 1 is 3, but must be at least 4",
            lambda g, u, o: gather(g, u, [1, 3], [1, o + 3], [3, 2], [1, 0]),
        ),
        ("overlap: axis 0 is 0, but must be at least 1", lambda g, u, o: gather(g, u, [1], [o], [2])),
        ("overlap: 64 bytes go into a span of 48", lambda g, u, o: looped(g, u, 2, 1, 32, o + 16)),
        ("out-of-bounds: would write at least", lambda g, u, o: gather(g, u, [0, 0], [1, 2**19], [2**19, o + 2**19])),
    ],
}


@asc.jit
def trying(x, image, zero, call: asc.ConstExpr):
    asc.data_copy(ub(F32), gm(image), 64)
    call(gm(x), ub(F32), zero)
    asc.data_copy(gm(image), ub(F32), 64)


@pytest.mark.parametrize(
    ("chip", "expected", "call"), [pytest.param(chip, *case, id=case[0]) for chip in REFUSED for case in REFUSED[chip]]
)
def test_a_refused_call_gives_its_figures_and_moves_nothing(chip, expected, call):
    kind, _, text = expected.rpartition(": ")
    run = eagerly(trying, ramp(64), -ramp(64), np.int64(0), call, chip=chip)
    (finding,) = run.findings()
    assert (finding.kind, finding.severity) == (kind or "out-of-range", "error") and text in finding.message
    np.testing.assert_array_equal([run.outputs["x"], -run.outputs["image"]], [ramp(64)] * 2)


@pytest.mark.parametrize("chip", REFUSED)
def test_compiled_calls_give_the_same_findings(chip):
    @asc.jit
    def kernel(x, zero):
        for number in asc.static_range(len(REFUSED[chip])):
            REFUSED[chip][number][1](gm(x), ub(F32), zero)

    # Calls through one helper share its line, and so an entry, which counts them.
    run = both_ways(kernel, ramp(64), np.int64(0), chip=chip, outputs=())
    assert sum(finding.count for finding in run.findings()) == len(REFUSED[chip])


def test_bursts_within_ub_may_interleave():
    run = eagerly(trying, ramp(64), ramp(64), 0, lambda g, u, o: asc.data_copy(u[8:], u, Bursts(4, 1, 1, 1)))
    assert run.findings() == []
    np.testing.assert_array_equal(run.outputs["image"], np.repeat(ramp(64).reshape(4, 2, 8)[:, 0], 2, 0).ravel())


def test_bursts_within_ub_meet_exactly_when_they_share_a_block():
    @asc.jit
    def kernel(dst, src, count, blocks, src_gap, dst_gap):
        asc.data_copy(ub(F32, 32 * dst), ub(F32, 32 * src), Bursts(count, blocks, src_gap, dst_gap))

    def meet(dst, src, count, blocks, src_gap, dst_gap):
        sides = (src, src_gap), (dst, dst_gap)
        read, written = (
            [start + b * (blocks + gap) + i for b in range(count) for i in range(blocks)] for start, gap in sides
        )
        return read != written and not set(read).isdisjoint(written)

    calls = np.random.default_rng(0).integers(0, [24, 24, 6, 4, 7, 7], (2000, 6), np.int32)
    ok = jax.vmap(lambda call: launch(kernel, *call, tier="compiled").ok)(calls)
    np.testing.assert_array_equal(~ok, [meet(*call) for call in calls.tolist()])


def test_huge_strides_and_counts_neither_wrap_nor_hang():
    @asc.jit
    def kernel(x, z, count, stride):
        far = asc.number(stride, asc.int64) * 4
        asc.duplicate(ub(F32), 0, 16)
        gather(gm(x), ub(F32, 0, 16), [far // 4, 1], [1, count], [count, 2])
        asc.data_copy_pad(gm(z), ub(F32), Ext(min(count, 4095), 32, 0, far - 32))

    rows = [(2, 8), (2, 2**30), (4, 2**30), (5, 2**28), (2**16, 2**16), (2, 2**31 - 1)]
    runs = over(kernel, (ramp(16), filled(16)), rows, chip=A950)
    assert runs[0].findings() == [] and runs[0].outputs["z"].tolist() == [1, 9, 2, 10, *[0] * 12]
    for (count, _), run in zip(rows[1:], runs[1:], strict=True):
        # Only the first element of each of the two rows is inside x, and only the first burst inside z.
        assert run.outputs["z"].tolist() == [{0: 1, count: 2}.get(i, 0) for i in range(8)] + [-1] * 8
        assert kinds(run) == ["out-of-bounds"]


def test_a_huge_stride_does_not_cancel_a_huge_negative_offset():
    def call(g, u, o):
        asc.data_copy_pad(at(g, o - 2**31), u, Ext(2, 4, 0, o + 2**31 - 1000))

    run = eagerly(trying, ramp(64), -ramp(64), np.int64(0), call)
    assert kinds(run) == ["out-of-bounds"] and run.outputs["x"].tolist() == ramp(64).tolist()


def test_what_the_vendor_only_advises_against_is_a_warning():
    run = eagerly(trying, ramp(64), -ramp(64), 0, lambda g, u, o: looped(g[1:], u, 2, 1, 0, 32), chip=A950)
    assert run.ok and kinds(run) == ["misaligned"]
    np.testing.assert_array_equal(run.outputs["x"][1:17], np.tile(-ramp(8), 2))
    run = eagerly(trying, ramp(64), -ramp(64), 0, lambda g, u, o: asc.data_copy(u, g, Bursts(0, 1)), chip="Ascend910A")
    assert run.ok and kinds(run) == ["out-of-range"]


@pytest.mark.parametrize(
    ("message", "call"),
    [
        ("no path from GM to GM", lambda g, u, o: asc.data_copy(g, g, Bursts())),
        ("dst is int64 but src is float32", lambda g, u, o: pad_in(g, long(u), Ext())),
        ("copies from GM to UB, but", lambda g, u, o: gather(u, g, [1], [1], [1])),
        ("a number for each axis", lambda g, u, o: gather(g, u, [1, 1], [1], [1])),
        ("of which there are 1 to 5", lambda g, u, o: gather(g, u, *[[1] * 6] * 3)),
        ("must be an asc.DataCopyPadParams", lambda g, u, o: pad_in(g, u, Bursts())),
        ("Its dtype comes first", lambda g, u, o: asc.data_copy_pad(u, g, Ext(), asc.DataCopyPadExtParams(True))),
        ("must be one integer", lambda g, u, o: pad_in(g, u, Ext(1, 4.0))),
        ("known at compile time", lambda g, u, o: asc.data_copy(u, g, [Slice()], [Slice()], o + 1)),
        ("this form is for Atlas A2, Atlas A3", lambda g, u, o: capi.asc_copy_ub2gm_align(g, u, 1, 4, 0, 0, 0, 0)),
    ],
)
def test_what_is_wrong_whatever_the_values_is_refused(message, call):
    with pytest.raises(jascend.ContractError, match=message):
        launch(trying, ramp(64), ramp(64), 0, call, chip=A950)
