"""Leaps and elementwise launches give what the host tier does, whether or not a kernel quite qualifies."""

import collections
from pathlib import Path

import jascend_ops
import jax
import numpy as np
import pytest
from support import assert_same, gm, row, sync, ub

import jascend
from jascend import asc
from jascend.backend.xla.launch import Launch
from jascend.backend.xla.shortcuts import launch as shortcuts
from jascend.backend.xla.shortcuts.coverage import Combs
from jascend.timing.traffic import mixed, unmixed

N = 6000
X, Y, Z = np.random.default_rng(20).uniform(-2, 2, (3, N)).astype(np.float32)
X[:6], Y[:6] = [1e-40, np.nan, np.inf, -0.0, 1e-20, 3e38], [1e-42, 1, -np.inf, 0, 1e-20, 3e38]


@pytest.fixture(autouse=True)
def at_any_size(monkeypatch):
    monkeypatch.setattr(shortcuts, "SMALLEST_ARGUMENT", 0)


def pad_in(dst, src, count):
    size = count * dst.dtype.sizeof()
    asc.data_copy_pad(dst, src, asc.DataCopyExtParams(1, size, 0, 0), asc.DataCopyPadExtParams(dst.dtype))


def pad_out(dst, src, count):
    asc.data_copy_pad(dst, src, asc.DataCopyExtParams(1, count * src.dtype.sizeof(), 0, 0))


Knobs = collections.namedtuple(
    "Knobs",
    "cores n tile buffers in_blocks first gap shift odd_trip every short backward",
    defaults=(1, N, 16, 2, 0, 0, 0, 0, -1, 1, 0, 0),
)


@asc.jit
def almost(x, y, z, n, tile, buffers, in_blocks, first, gap, shift, odd_trip, every, short, backward):
    """`z = 3 * x + y`, unless a knob spoils that in some trips."""
    pipe, core, cores = asc.TPipe(), asc.get_block_idx(), asc.get_block_num()
    inputs, outputs = asc.TQue(asc.TPosition.VECIN, 2), asc.TQue(asc.TPosition.VECOUT)
    pipe.init_buffer(inputs, 2 * buffers, tile * 4)
    pipe.init_buffer(outputs, buffers, tile * 4)
    share = (n + cores - 1) // cores
    begin, end = (core * share, min(core * share + share, n)) if in_blocks else (core * tile, n)
    trip = 0
    for place in range(begin + first, end, (1 if in_blocks else cores) * tile + gap):
        count = min(tile, end - place)
        start = n - place - count if backward else place
        a, b = inputs.alloc_tensor(x.dtype), inputs.alloc_tensor(x.dtype)
        pad_in(a, gm(x)[start:], count)
        pad_in(b, gm(y)[start * (1 - shift % 2) + shift // 2 :], count)
        inputs.enque(a)
        inputs.enque(b)
        a, b, c = inputs.deque(x.dtype), inputs.deque(x.dtype), outputs.alloc_tensor(x.dtype)
        if trip != odd_trip and trip % every != 1:
            asc.muls(a, a, 3.0, count)
        asc.add(c, a, b, count - short)
        outputs.enque(c)
        inputs.free_tensor(a)
        inputs.free_tensor(b)
        c = outputs.deque(x.dtype)
        pad_out(gm(z)[start:], c, count)
        outputs.free_tensor(c)
        trip = trip + 1


QUALIFYING = [
    Knobs(),
    Knobs(tile=24, buffers=3),
    Knobs(cores=3, tile=8, buffers=1),
    Knobs(cores=4, tile=20, in_blocks=1, n=5990),
    Knobs(cores=9, tile=1024),
    Knobs(first=32, tile=32, n=5000),
    Knobs(n=0),
]
SPOILT = [
    Knobs(odd_trip=200),
    Knobs(odd_trip=374),
    Knobs(every=3),
    Knobs(every=100),
    Knobs(gap=8),
    Knobs(gap=-8),
    Knobs(cores=2, gap=-16),
    Knobs(shift=2),
    Knobs(shift=1),
    Knobs(short=1),
    Knobs(n=N + 900),
    Knobs(first=-900),
    Knobs(first=-900, n=N + 900),
    Knobs(backward=1, tile=32),
    Knobs(tile=9000),
    Knobs(cores=0),
]


def random_knobs(count):
    random = np.random.default_rng(20)

    def one():
        usual = Knobs(
            random.integers(1, 6), random.integers(4000, N), 4 * random.integers(2, 20), random.integers(1, 4)
        )
        spoilt = SPOILT[random.integers(len(SPOILT) - 2)]._asdict()
        changes = {name: own for name, own in spoilt.items() if own != Knobs._field_defaults[name]}
        return usual._replace(in_blocks=random.integers(2), **changes if random.integers(2) else {})

    return [Knobs(*map(int, one())) for _ in range(count)]


def run_almost(cores, *knobs, **options):
    return jascend.emulate(almost, cores=cores, on_error="ignore", **options)(X, Y, Z, *knobs)


def compare_rows(function, rows, **options):
    runs = jax.jit(jax.vmap(lambda *own: function(*own, **options)))(*np.array(rows, np.int32).T)
    options.pop("batching", None)
    for number, own in enumerate(rows):
        expected = function(*own, tier="host", **options)
        assert_same(row(runs, number), expected)
        assert runs._steps[number] == expected._steps, own


@pytest.mark.thorough
def test_loops_that_almost_qualify_give_what_the_host_does(request):
    rows = random_knobs(300 if request.config.option.compare_all else 12)
    compare_rows(run_almost, QUALIFYING + SPOILT + rows)


@pytest.mark.thorough
def test_leaps_in_lockstep_give_the_cycles_and_findings_of_the_host(quick_compiles):
    compare_rows(run_almost, QUALIFYING + SPOILT, sanitize=False, outputs=(), batching="vectorize")


@pytest.mark.thorough
def test_a_sweep_needs_the_plain_launch_only_for_rows_that_do_not_qualify(monkeypatch, quick_compiles):
    plain, run = [], Launch.run_to_end
    monkeypatch.setattr(Launch, "run_to_end", lambda *args: plain.append(args[0]) or run(*args))
    with np.errstate(all="ignore"):
        expected = {"z": np.float32(3) * X + Y}

    def sweep(rows):
        def variant(**knobs):
            return run_almost(*knobs.values(), timed=False)

        return jascend.sweep(variant, [own._asdict() for own in rows], expect=expected, rtol=0, atol=0, batch_size=4)

    assert sweep(QUALIFYING)["matches"].tolist() == [own.n == N and not own.first for own in QUALIFYING]
    assert not plain
    table = sweep([Knobs(), Knobs(short=1), Knobs(tile=64), Knobs(backward=1)])
    assert table["matches"].tolist() == [True, False, True, True]
    assert table["finding"].tolist() == ["", "uninitialized", "", ""]


@asc.jit
def by_hand(x, z, n, waits_for_load, waits_for_store):
    """Doubles float16 with masks and repeats, in two buffers that are placed by address."""
    for trip in range(n // 160):
        tile = ub(x.dtype, trip % 2 * 512, 256)
        asc.data_copy(tile, gm(x)[trip * 160 :], 160)
        if trip < waits_for_load:
            sync(asc.HardEvent.MTE2_V)
        asc.add(tile, tile, tile, 128, 1, asc.BinaryRepeatParams())
        asc.add(tile[128:], tile[128:], tile[128:], 32, 1, asc.BinaryRepeatParams())
        sync(asc.HardEvent.V_MTE3)
        asc.data_copy(gm(z)[trip * 160 :], tile, 160)
        if trip < waits_for_store:
            sync(asc.HardEvent.MTE3_MTE2)


@pytest.mark.thorough
def test_a_race_that_begins_late_is_found(quick_compiles):
    halves = np.resize(Y[6:], 160 * 150).astype(np.float16)

    def run(*knobs, **options):
        return jascend.emulate(by_hand, on_error="ignore", timed=False, **options)(halves, halves, halves.size, *knobs)

    rows = [(150, 150), (149, 150), (70, 150), (150, 70), (150, 149), (0, 0)]
    compare_rows(run, rows)
    assert [bool(run(*own, tier="host").ok) for own in rows] == [True, False, False, False, True, False]


@asc.jit
def affine(x, z, n, tile, alpha):
    for start in range(asc.get_block_idx() * tile, n, asc.get_block_num() * tile):
        a, ones, count = ub(x.dtype, 0, 256), ub(x.dtype, 1024, 256), min(tile, n - start)
        asc.data_copy(a, gm(x)[start:], count)
        asc.duplicate(ones, 1.0, tile)
        asc.pipe_barrier(asc.PipeID.PIPE_ALL)
        asc.muls(a, a, alpha, count)
        asc.mul(a, a, a, count)
        asc.add(a, a, ones, count)
        asc.pipe_barrier(asc.PipeID.PIPE_ALL)
        asc.data_copy(gm(z)[start:], a, count)
        asc.pipe_barrier(asc.PipeID.PIPE_ALL)


def test_a_gradient_is_that_of_the_formula_and_keeps_nothing_for_each_trip(monkeypatch, quick_compiles):
    monkeypatch.setattr(Launch, "differentiable_at", lambda *_: pytest.fail("the derivative went trip by trip"))
    x, is_written = Z[:1001], np.arange(1001) < 960

    def loss(x, z, alpha):
        return jascend.emulate(affine, cores=3)(x, z, 960, 8, alpha).outputs["z"].sum()

    of_x, of_z, of_alpha = jax.jit(jax.grad(loss, (0, 1, 2)))(x, x, np.float32(0.5))
    np.testing.assert_array_equal(of_x, np.where(is_written, 0.5 * x, 0))
    np.testing.assert_array_equal(of_z, ~is_written)
    np.testing.assert_allclose(of_alpha, np.square(x[:960], dtype=np.float64).sum(), rtol=1e-5)


@pytest.mark.thorough
@pytest.mark.parametrize("aliases", [None, {"z": "x"}], ids=["apart", "in place"])
def test_a_swept_scalar_and_a_swept_length_each_give_their_own_outputs(aliases, monkeypatch, quick_compiles):
    monkeypatch.setattr(Launch, "run_to_end", lambda *_: pytest.fail("the launch went trip by trip"))
    function = jascend.emulate(affine, cores=3, aliases=aliases, timed=False, sanitize=False, tier="compiled")
    expected = {"z": np.square(np.float32(0.5) * Z) + 1}
    grid = {"n": [N, N - 16]} | ({} if aliases else {"alpha": [0.5, 0.25]})
    table = jascend.sweep(lambda n, alpha=0.5: function(Z, Z, n, 8, alpha), grid, expect=expected, rtol=0, atol=0)
    assert table["matches"].tolist() == [True, False, False, False][: len(table)]
    assert table["max_error"][len(table) // 2] == abs(expected["z"] - Z)[-16:].max()


@pytest.mark.thorough
def test_an_operator_with_padded_copies_and_casts_gives_the_bits_of_the_host(monkeypatch):
    monkeypatch.setattr(Launch, "run_to_end", lambda *_: pytest.fail("the launch went trip by trip"))
    x = X[:5003].astype(jax.numpy.bfloat16)
    assert_same(*(jascend_ops.gelu.run(x, tile=32, cores=2, tier=tier) for tier in ("compiled", "host")))


def test_combs_fill_their_span_only_if_each_element_is_written_once():
    random, verdicts = np.random.default_rng(20), collections.Counter()
    for _ in range(3000):
        cores, tile, n = (int(own) for own in random.integers(1, (5, 5, 40)))
        share, in_blocks = -(-n // cores), random.integers(2)
        bounds = [
            (c * share, min(c * share + share, n), tile) if in_blocks else (c * tile, n, cores * tile)
            for c in range(cores)
        ]
        runs = [[core, start, min(tile, own[1] - start)] for core, own in enumerate(bounds) for start in range(*own)]
        for _ in range(spoilt := random.integers(3)):
            run, field = runs[random.integers(len(runs))], random.integers(1, 3)
            run[field] = max(run[field] + int(random.integers(-3, 4)), field - 1)
        combs, counts = Combs(), collections.Counter()
        for core, start, count in runs:
            combs = combs.with_run(core, start, count, True)
            counts.update(range(start, start + count))
        assert spoilt or combs.fill_their_span
        assert not combs.are_apart or max(counts.values()) == 1
        assert not combs.fill_their_span or counts == dict.fromkeys(range(combs.low, combs.high), 1)
        verdicts[bool(combs.fill_their_span)] += 1
    assert min(verdicts[True], verdicts[False]) > 500


def test_a_mark_gives_its_block_back():
    blocks = np.random.default_rng(20).integers(0, 2**25, 1000, np.int32)
    np.testing.assert_array_equal(unmixed(mixed(blocks)), blocks)


@asc.jit
def rereading(x, weights, passes, trips, stride, count):
    """Goes over x several times, with a counter of 64 bits, and reads the same weights in every other trip."""
    for _ in range(passes):
        start = asc.get_block_idx().cast(asc.int64)
        for trip in range(trips):
            asc.data_copy(ub(x.dtype), gm(x)[start:], count)
            if trip & 1:
                asc.data_copy(ub(x.dtype, 1 << 17), gm(weights), 64)
            asc.data_copy(ub(x.dtype), gm(x)[(trips - trip) * 8 :], 8)
            sync(asc.HardEvent.MTE2_S)
            start += stride


@pytest.mark.thorough
def test_leaps_keep_the_sample_of_reads_and_stop_for_the_budget_and_for_clocks_that_move_back(quick_compiles):
    shapes = [jax.ShapeDtypeStruct((size,), np.float32) for size in (250_000_000, 64)]

    def run(*knobs, **options):
        options |= {"sanitize": False, "outputs": (), "on_error": "ignore", "max_steps": 100_000}
        return jascend.emulate(rereading, **options)(*shapes, *knobs)

    rows = [(3, 1900, 32768, 32768), (3, 300, 72, 100), (2, 200, 0, 64), (1, 17_000, 8, 32768), (1, 30_000, 8, 8)]
    compare_rows(run, rows)
    assert [bool(run(*own).ok) for own in rows[-2:]] == [True, False]


@pytest.mark.thorough
def test_a_cpp_kernel_on_the_950_is_proven_and_has_derivatives_of_every_order(monkeypatch, x64, quick_compiles):
    monkeypatch.setattr(
        Launch, "run_to_end" if x64 else "differentiable_at", lambda *_: pytest.fail("the launch went trip by trip")
    )
    kernel = jascend.load(Path(jascend.__file__).with_name("demo.cpp"))["square"]

    def run(x, tier="compiled"):
        return jascend.emulate(kernel, cores=5, chip="Ascend950PR_9599", tier=tier)(x, Y, N, 24)

    if x64:
        assert_same(run(X), run(X, "host"))
    else:
        slopes = jax.jit(jax.grad(lambda x: jax.grad(lambda x: run(x).outputs["z"].sum())(x) @ Z))(Z)
        np.testing.assert_array_equal(slopes, 2 * Z)


@pytest.mark.thorough
def test_a_batch_with_shortcuts_lowers_for_cuda():
    function = jascend.emulate(affine, cores=2)
    traced = jax.jit(jax.vmap(lambda tile: function(X, Z, N, tile, 0.5))).trace(np.int32([8, 16]))
    assert "callback" not in traced.lower(lowering_platforms=("cuda",)).as_text()
