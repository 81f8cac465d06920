"""The cycle model shows the effects that the vendor describes. Figures are worked out from its constants."""

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from support import assert_same, eagerly, gm, line_of, over, ramp, row, sync, ub

import jascend
from jascend import ContractError, asc, isa

pytestmark = pytest.mark.usefixtures("quick_compiles")
Event, Pipe, Position = asc.HardEvent, asc.PipeID, asc.TPosition
MEGAHERTZ, LAUNCH = 1850, 925
N = 2**22


@asc.jit
def streaming(x, z, n, tile, buffers, drains, passes, bypasses):
    source, pipe, inq, outq = gm(x), asc.TPipe(), asc.TQue(Position.VECIN), asc.TQue(Position.VECOUT)
    if bypasses:
        source.set_l2_cache_hint(asc.CacheMode.CACHE_MODE_DISABLE)
    pipe.init_buffer(inq, buffers, 4 * tile)
    pipe.init_buffer(outq, buffers, 4 * tile)
    for start in range(asc.get_block_idx() * tile, n * passes, asc.get_block_num() * tile):
        a, b = inq.alloc_tensor(x.dtype), outq.alloc_tensor(x.dtype)
        asc.data_copy(a, source[start % n :], tile)
        inq.enque(a)
        asc.exp(b, inq.deque(x.dtype), tile)
        inq.free_tensor(a)
        outq.enque(b)
        asc.data_copy(gm(z)[start % n :], outq.deque(x.dtype), tile)
        outq.free_tensor(b)
        if drains:
            asc.pipe_barrier(Pipe.PIPE_ALL)


def stream(n=N, tile=4096, buffers=2, drains=0, passes=1, bypasses=0, cores=1, **options):
    x = np.zeros(N, np.float32)
    run = jascend.emulate(streaming, cores=cores, outputs=(), sanitize=False, **options)
    return run(x, x, n, tile, buffers, drains, passes, bypasses)


def test_two_buffers_beat_one_only_if_the_synchronisation_lets_them():
    one, two, drained = (float(run.cycles) for run in (stream(buffers=1), stream(), stream(drains=1)))
    assert two < 0.7 * one < drained
    assert float(stream(buffers=1, drains=1).cycles) == drained


@pytest.mark.thorough
def test_tiny_tiles_lose():
    times = [float(stream(tile=tile).time_us) for tile in (64, 256, 1024, 8192)]
    assert times == sorted(times, reverse=True) and times[0] > 10 * times[-1]


def test_cores_stop_helping_once_gm_is_saturated():
    one, four, many, most = (float(stream(cores=cores).time_us) for cores in (1, 4, 32, 48))
    assert one / four > 3.5 and many / most < 1.1
    # The input comes at 1.49 TB/s, and the output stays in L2.
    assert 1 < most / (4 * N / 1.49e6) < 1.6


def test_more_blocks_than_cores_run_in_waves():
    @asc.jit
    def kernel():
        asc.duplicate(ub(asc.float32), 0, 64 * 478)

    cycles = [float(eagerly(kernel, cores=cores, timed=True).cycles) for cores in (48, 49, 96, 97)]
    assert np.diff(cycles) == pytest.approx([500, 0, 500], abs=3)


def test_a_second_pass_hits_in_l2_unless_it_is_bypassed():
    once, cached, bypassed = (
        float(stream(cores=32, **o).time_us) for o in ({}, {"passes": 8}, {"passes": 8, "bypasses": 1})
    )
    assert cached < 0.75 * bypassed and bypassed > 8 * 4 * N / 1.49e6 and cached > 3 * once


@asc.jit
def adding(dst, src0, src1, stride):
    for _ in range(10):
        operands = (ub(asc.float32, address) for address in (dst, src0, src1))
        asc.add(*operands, 64, 8, asc.BinaryRepeatParams(1, stride, 1, 8, 8 * stride, 8))


def test_a_bank_conflict_costs_what_the_vendor_says():
    apart, same = 65536 + 256, 65536
    rows = {(131072, 0, apart, 1): 1, (131072, 0, same, 1): 2, (apart, 0, apart, 1): 1, (16416, 0, apart, 1): 1.77}
    rows |= {(131072, 0, apart, 16): 8, (131072, 0, apart + 32, 8): 5}
    runs = over(adding, (), list(rows), ["loop"], timed=True)
    cycles = [float(run.busy_us["V"]) * MEGAHERTZ / 10 for run in runs]
    assert cycles == pytest.approx([22 + round(8 * each) for each in rows.values()], abs=0.01)


def test_misaligned_rows_cost_the_lines_that_they_touch():
    @asc.jit
    def kernel(x, pitch):
        asc.data_copy_pad(
            ub(x.dtype), gm(x), asc.DataCopyExtParams(256, 512, pitch - 512), asc.DataCopyPadExtParams(x.dtype)
        )

    aligned, misaligned = (
        eagerly(kernel, ramp(2**16), pitch, timed=True, outputs=()).busy_us["MTE2"] for pitch in (1024, 1020)
    )
    assert 1.8 < misaligned / aligned < 2


@pytest.mark.parametrize(
    ("dtype", "steps"), [(asc.half, 2 * 4 * 4), (asc.int8, 2 * 4 * 2), (asc.float32, 2 * 4 * 8 * 2)]
)
def test_an_mmad_takes_a_cycle_for_each_fractal_step(dtype, steps):
    @asc.jit
    def kernel(repeats):
        sums = asc.LocalTensor(asc.int32 if dtype == asc.int8 else asc.float32, Position.CO1)
        for _ in range(repeats):
            asc.mmad(
                sums,
                asc.LocalTensor(dtype, Position.A2),
                asc.LocalTensor(dtype, Position.B2),
                asc.MmadParams(17, 64, 64),
            )

    few, more = (float(timed(kernel, repeats).cycles) for repeats in (1, 11))
    assert more - few == 10 * (steps + 9)


def timed(kernel, *args, **options):
    return jascend.emulate(kernel, outputs=(), sanitize=False, **options)(*args)


@pytest.mark.thorough
def test_a_vector_core_waits_for_its_cube_core_and_a_barrier_for_the_slowest():
    @asc.jit(kernel_type=asc.KernelType.MIX_AIC_1_2)
    def kernel(k):
        if asc.ascend_is_aic():
            operands = (asc.LocalTensor(asc.half, position) for position in (Position.A2, Position.B2))
            asc.mmad(
                asc.LocalTensor(asc.float32, Position.CO1), *operands, asc.MmadParams(64, 64, k * asc.get_block_idx())
            )
            sync(Event.M_FIX)
            asc.cross_core_set_flag(0, 2, Pipe.PIPE_FIX)
        else:
            asc.cross_core_wait_flag(0, 2, Pipe.PIPE_V)
            asc.sync_all()
            if asc.get_block_idx() == 0:
                asc.duplicate(ub(asc.float32), 0, 64 * 500)

    short, long = over(kernel, (), [(16,), (496,)], ["loop"], cores=2, timed=True, outputs=())
    assert long.cycles - short.cycles == 16 * 30


@pytest.mark.thorough
def test_a_run_of_more_cycles_than_int32_holds_loses_none():
    @asc.jit
    def kernel(repeats):
        for _ in range(repeats):
            asc.exp(ub(asc.half), ub(asc.half), 128 * 768)
            sync(Event.V_MTE3)

    assert float(timed(kernel, 10**6).cycles) == pytest.approx(LAUNCH + 10**6 * (22 + 4 * 768), rel=1e-6)


@pytest.mark.thorough
def test_the_estimate_is_the_same_however_a_kernel_is_run():
    compiled = stream(n=8192, tile=1024, cores=3)
    assert_same(compiled, stream(n=8192, tile=1024, cores=3, eager=True))
    batch = jax.vmap(lambda tile: stream(n=8192, tile=tile, cores=3, batching="vectorize"))(jnp.array([64, 1024]))
    assert_same(row(batch, 1), compiled)
    assert compiled.time_us == pytest.approx(compiled.cycles / MEGAHERTZ)


def test_the_functional_core_is_timed_too():
    state = isa.duplicate(jascend.State.create({}, sanitize=False), asc.LocalTensor(asc.float32), 0, 640)
    assert jascend.finish(state).cycles == LAUNCH + 2 + 22 + 10


def test_a_chip_with_no_timing_data_gives_nan():
    run = eagerly(adding, 0, 0, 0, 1, chip="Ascend310P3", timed=True)
    assert np.isnan([run.cycles, run.time_us, *run.busy_us.values()]).all()
    with pytest.raises(ContractError, match="Ascend310P3 has no timing data"):
        jascend.emulate(adding, chip="Ascend310P3", trace=10)
    with pytest.raises(ContractError, match="Pass trace="):
        run.trace()


def test_a_trace_has_the_events_in_order_and_says_what_it_lacks():
    @asc.jit
    def kernel(x):
        asc.data_copy(ub(x.dtype), gm(x), 64)  # load
        sync(Event.MTE2_V)
        for _ in range(3):
            asc.abs(ub(x.dtype), ub(x.dtype), 64)

    run = timed(kernel, ramp(64), trace=3)
    load, first, second = run.trace().events
    assert (load.name, load.pipe, (load.file, load.line), run.trace().dropped) == (
        "data_copy",
        "MTE2",
        line_of("load"),
        1,
    )
    assert load.end_us == first.start_us and first.end_us == second.start_us < second.end_us < run.time_us
    assert eagerly(kernel, ramp(64), timed=True, trace=3).trace() == run.trace()
