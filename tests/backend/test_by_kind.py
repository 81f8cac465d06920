"""A kernel with many sites of few kinds is compiled as bytecode, and gives exactly what the host tier does."""

import jax
import numpy as np
import pytest
import random_programs
from compiled_code import memory_copies_in_loops
from support import BARE, assert_same, compilations, filled, gm, kinds, ramp, row, ub

import jascend
from jascend import asc
from jascend.backend.xla.bytecode import launch as bytecode

thorough = pytest.mark.thorough
SIZE = 64
STAGES = """
from support import gm, ub
from jascend import asc

def stage(c, b, number):
    asc.muls(c, c, {factor}, {size})
    asc.adds(c, c, number + {term}, {size})
    asc.{third}(c, c, b, {size})
    asc.max(c, c, b, {size})

@asc.jit
def kernel(x, z, trips, flaws):
    pipe, inbox, outbox = asc.TPipe(), asc.TQue(asc.TPosition.VECIN), asc.TQue(asc.TPosition.VECOUT)
    pipe.init_buffer(inbox, 2, 256)
    pipe.init_buffer(outbox, 2, 256)
    for trip in range(trips):
        b, c = inbox.alloc_tensor(x.dtype), outbox.alloc_tensor(x.dtype)
        asc.data_copy(b, gm(x)[trip * 64 :], 64)
        if flaws == 1:
            asc.add(c, b, b, 64)  # races
            asc.add(c, b, b, 64)  # jascend: ignore[race]
            asc.add(c, c, b[32:], 64)  # overruns
            asc.add(c[1:], c[2:], b[3:], 8)
        inbox.enque(b)
        b = inbox.deque(x.dtype)
        asc.add(c, b, b, 64)
        for _ in range(trip):
            for number in asc.static_range({stages}):
                stage(c, b, number)
        if flaws == 2:
            asc.add(c, c, ub(x.dtype, 4096, 64), 64)  # reads garbage
        outbox.enque(c)
        inbox.free_tensor(b)
        c = outbox.deque(x.dtype)
        asc.data_copy(gm(z)[trip * 64 :], c, 64)
        if flaws != 2 or trip < trips - 1:
            outbox.free_tensor(c)
"""
FIRST = {"factor": 0.5, "term": 0.25, "third": "sub", "size": 64, "stages": 6}


@pytest.fixture
def forms(monkeypatch):
    """Has the form of each launch that has gone by kind."""
    found, by_kind = [], bytecode.ByKind
    monkeypatch.setattr(bytecode, "ByKind", lambda *parts: found.append(by_kind(*parts)) or found[-1])
    return found


@pytest.fixture
def always_by_kind(monkeypatch):
    monkeypatch.setattr(bytecode, "pays_by_kind", lambda *_: True)


def on_both_tiers(kernel, *arguments, **options):
    runs = [
        jascend.emulate(kernel, on_error="ignore", tier=tier, **options)(*arguments) for tier in ("compiled", "host")
    ]
    assert_same(*runs)
    assert not options.get("trace") or runs[0].trace() == runs[1].trace()
    return runs[0]


def staged_in_numpy(x, factor, term, third, size, stages):
    tiles = x.reshape(-1, SIZE)
    z = tiles + tiles
    for trip, (c, b) in enumerate(zip(z[:, :size], tiles[:, :size], strict=True)):
        for number in [*range(stages)] * trip:
            c[:] = np.maximum({"sub": np.subtract}[third](c * np.float32(factor) + np.float32(number + term), b), b)
    return z.ravel()


def test_branches_loops_and_scalars_of_many_types(quick_compiles, forms):
    @asc.jit
    def kernel(x, z):
        a, b, total = 1, 2, 0.5
        for index in asc.static_range(10):
            for _ in range(gm(x).get_value(index) & 3):
                a, b = b, a + b
                if a % 3 == 0:
                    break
                total = total * 1.5
            gm(z).set_value(index, total + a)

    x, expected, (a, b, total) = ramp(10, np.int64), [], (1, 2, 0.5)
    for value in x:
        for _ in range(value & 3):
            a, b = b, a + b
            if a % 3 == 0:
                break
            total *= 1.5
        expected.append(total + a)
    np.testing.assert_array_equal(on_both_tiers(kernel, x, filled(10), **BARE).outputs["z"], expected)
    assert forms


@thorough
def test_findings_keep_their_lines_and_an_edit_of_lines_and_constants_compiles_nothing(module_from, quick_compiles):
    x = np.random.default_rng(0).random(3 * SIZE, np.float32)
    edited = FIRST | {"factor": -0.25, "term": 0.1, "size": 40, "stages": 7}
    for version, (values, heading) in enumerate([(FIRST, ""), (edited, "\n" * 5)]):
        text = heading + STAGES.format(**values)
        kernel = module_from(text, f"version_{version}.py").kernel
        with compilations() as seen:
            jascend.emulate(kernel, tier="compiled", trace=200)(x, filled(x.size), 3, 0)
        assert bool(seen.count) == (version == 0)
        right, wrong, leaky = (on_both_tiers(kernel, x, filled(x.size), 3, flaws, trace=200) for flaws in range(3))
        np.testing.assert_array_equal(right.outputs["z"], staged_in_numpy(x, **values))
        assert not right.findings()

        lines = ["", *map(str.strip, text.splitlines())]
        found = {(own.kind, lines[own.line], lines[own.other_line or 0]) for own in wrong.findings()}
        assert found >= {
            ("race", "asc.add(c, b, b, 64)  # races", "asc.data_copy(b, gm(x)[trip * 64 :], 64)"),
            ("out-of-bounds", "asc.add(c, c, b[32:], 64)  # overruns", ""),
            ("misaligned", "asc.add(c[1:], c[2:], b[3:], 8)", ""),
        }
        assert kinds(leaky) == ["queue", "uninitialized"] and not any("ignore" in line for _, line, _ in found)


@thorough
def test_an_edit_of_what_is_compiled_in_is_not_served_by_the_old_code(module_from, forms, monkeypatch):
    def form_of(text, **options):
        kernel = module_from(text, f"version_{len(forms)}.py").kernel
        with pytest.raises(InterruptedError):
            jascend.emulate(kernel, tier="compiled", **options)(ramp(SIZE), filled(SIZE), 1, 0)
        return forms[-1]

    def stop(*_):
        raise InterruptedError

    monkeypatch.setattr(jascend.engine.stoppable, "run", stop)
    text = STAGES.format(**FIRST)
    first = form_of(text)
    assert first == form_of("\n" + text.replace("256", "512").replace("trip * 64", "trip * 96"))
    edits = [
        ("asc.sub", "asc.mul"),
        ("ignore[race]", "ignore[overlap]"),
        ("b, gm(x)", "b, gm(z)"),
        ("VECIN)", "VECIN, 2)"),
    ]
    assert all(first != form_of(text.replace(*edit)) for edit in edits) and first != form_of(text, auto_sync=False)


@thorough
def test_cores_stop_at_barriers_within_loops(always_by_kind, quick_compiles):
    @asc.jit
    def kernel(x, rounds, quitter):
        own, cores = asc.get_block_idx(), asc.get_block_num()
        for number in range(rounds):
            asc.data_copy(ub(x.dtype), gm(x)[(own + 1) % cores * 8 :], 8)
            asc.sync_all()
            asc.data_copy(gm(x)[own * 8 :], ub(x.dtype), 8)
            if own == quitter and number == 1:
                return
            asc.sync_all()

    right, stuck = (on_both_tiers(kernel, ramp(32), 3, quitter, cores=4, sanitize=False) for quitter in (-1, 2))
    np.testing.assert_array_equal(right.outputs["x"], np.roll(ramp(32), -3 * 8))
    assert not right.findings() and kinds(stuck) == ["deadlock"]


@thorough
@pytest.mark.parametrize(("seed", "batching"), [(0, "vectorize"), (1, "loop")])
def test_random_control_flow_in_a_batch(seed, batching, module_from, always_by_kind, quick_compiles):
    kernel, (a, b) = (
        module_from(random_programs.source(seed)).kernel,
        np.random.default_rng(seed).integers(-9, 9, (2, 12)),
    )
    arrays, options = (ramp(16, np.int32), filled(256, np.int32)), {"cores": 2, "on_error": "ignore", **BARE}
    compiled, on_host = (
        jascend.emulate(kernel, **options, **way) for way in ({"batching": batching}, {"tier": "host"})
    )
    batch = jax.jit(jax.vmap(compiled, (None, None, 0, 0)))(*arrays, a.astype(np.int32), b.astype(np.int32))
    for index, scalars in enumerate(zip(a.tolist(), b.tolist(), strict=True)):
        assert_same(row(batch, index), on_host(*arrays, *scalars))


@thorough
def test_a_kernel_in_cpp_with_operands_that_must_be_known_copies_no_memory(tmp_path, quick_compiles, forms):
    steps = [(number % 2, 1 + number % 3, 0.1 * number) for number in range(12)]
    lines = (
        f"Adds(t, t, half({term}), {16 * blocks}); Cast(w, t, RoundMode::CAST_NONE, 64); "
        f"Cast(t, w, RoundMode::{'CAST_FLOOR' if floors else 'CAST_RINT'}, 64);"
        for floors, blocks, term in steps
    )
    (path := tmp_path / "steps.cpp").write_text(
        '#include "kernel_operator.h"\nusing namespace AscendC;\n__global__ __aicore__ void steps(__gm__ half* x) {\n'
        "GlobalTensor<half> g; g.SetGlobalBuffer(x);\n"
        "LocalTensor<half> t(TPosition::VECCALC, 0, 64); LocalTensor<float> w(TPosition::VECCALC, 256, 64);\n"
        "DataCopy(t, g, 64); PipeBarrier<PIPE_ALL>();\n"
        + "\n".join(lines)
        + "\nPipeBarrier<PIPE_ALL>(); DataCopy(g, t, 64);\n}"
    )
    x = expected = ramp(SIZE, np.float16)
    for _, blocks, term in steps:
        expected = np.where(np.arange(SIZE) < 16 * blocks, expected + np.float16(term), expected)
    compiled = jax.jit(jascend.emulate(jascend.load(path)["steps"], **BARE)).lower(x).compile()
    np.testing.assert_array_equal(compiled(x).outputs["x"], expected)
    assert forms and not memory_copies_in_loops(compiled)
