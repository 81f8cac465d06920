"""What orders the pipes of a core, and the cores of a launch."""

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from support import both_ways, eagerly, filled, gm, kinds, line_of, over, ramp, sync, ub

import jascend
from jascend import ContractError, asc, isa

pytestmark = pytest.mark.usefixtures("quick_compiles")
Event, Pipe, Position = asc.HardEvent, asc.PipeID, asc.TPosition
NEWEST = "Ascend950PR"
STEPS = {
    "load": lambda x: asc.data_copy(ub(x.dtype), gm(x), 8),
    "load2": lambda x: asc.data_copy(ub(x.dtype, 32), gm(x), 8),
    "store": lambda x: asc.data_copy(gm(x), ub(x.dtype), 8),
    "store2": lambda x: asc.data_copy(gm(x)[8:], ub(x.dtype), 8),
    "abs": lambda x: asc.abs(ub(x.dtype), ub(x.dtype), 8),
    "get": lambda x: ub(x.dtype).get_value(3),
    "put": lambda x: ub(x.dtype).set_value(3, 1),
    "get_gm": lambda x: gm(x).get_value(3),
    "put_gm": lambda x: gm(x).set_value(3, 1),
    "clean": lambda x: asc.data_cache_clean_and_invalid(asc.CacheLine.SINGLE_CACHE_LINE, gm(x)),
    "max": lambda x: asc.set_atomic_max(x.dtype),
    "plain": lambda x: asc.set_atomic_none(),
    "atomic": lambda x: asc.set_atomic_add(x.dtype),
}


@asc.jit
def scripted(x, script: asc.ConstExpr):
    """A word is a step, a pipe to put a barrier on, an event to set and wait for, or one to set (+) or wait for (-)."""
    asc.duplicate(ub(x.dtype), 0, 16)
    asc.pipe_barrier(Pipe.PIPE_ALL)
    for word in script.split():
        if word in STEPS:
            STEPS[word](x)
        elif "_" not in word:
            asc.pipe_barrier(Pipe[f"PIPE_{word}"])
        else:
            if word[0] != "-":
                asc.set_flag(Event[word.strip("+")])
            if word[0] != "+":
                asc.wait_flag(Event[word.strip("-")])
    if "atomic" in script:
        asc.set_atomic_none()


def verdict(script, auto_sync=True, **options):
    run = eagerly(asc.jit(scripted, auto_sync=auto_sync), ramp(16), script, sanitize=True, **options)
    return " ".join(sorted({f.kind + "?" * (f.severity == "warning") for f in run.findings()}))


@pytest.mark.parametrize(
    ("script", "expected", "without_auto_sync"),
    [
        ("abs abs", "", "race"),
        ("abs V abs", "", ""),
        ("abs V_V abs", "", ""),
        ("abs get", "", "race"),
        ("put abs", "", "race?"),
        ("put S_V abs", "", ""),
        ("get load", "", ""),
        ("load get abs", "", "race"),
        ("load MTE2_S abs", "", ""),
        ("store get_gm", "", "race"),
        ("put_gm clean load", "race?", "race?"),
        ("put_gm S_MTE2 load", "stale-cache", "stale-cache"),
        ("put_gm clean S_MTE2 load", "", ""),
        ("store load2", "race", "race"),
        ("store store", "race", "race"),
        ("store store2", "", ""),
        ("store atomic store", "race", "race"),
        ("atomic store store", "", ""),
        ("atomic store plain store", "race", "race"),
        ("atomic store max store", "race", "race"),
        ("max store store MTE3 atomic store store", "", ""),
        ("atomic store load2", "race", "race"),
        ("get_gm atomic store ALL get_gm", "stale-cache", "stale-cache"),
        ("load load", "race?", "race?"),
        ("load MTE2_V V_MTE2 load", "", ""),
        ("load +MTE2_V load -MTE2_V ALL abs", "race", "race"),
        ("load MTE2 abs", "race", "race"),
        ("load ALL abs", "", ""),
        ("+MTE2_V load -MTE2_V abs", "race", "race"),
    ],
)
def test_what_orders_two_accesses(script, expected, without_auto_sync):
    assert (verdict(script), verdict(script, auto_sync=False)) == (expected, without_auto_sync)


def test_the_newest_chip_orders_vector_instructions_itself():
    assert verdict("abs abs", auto_sync=False, chip=NEWEST) == ""


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("+MTE2_V", "unpaired-flag"),
        ("+MTE2_V +MTE2_V -MTE2_V", "unpaired-flag"),
        ("-MTE2_V +MTE2_V", ""),
        ("-MTE2_V ALL +MTE2_V", "deadlock unpaired-flag"),
        ("-V_MTE2 -MTE2_V +V_MTE2 +MTE2_V", "deadlock"),
        ("-V_MTE2 MTE2_V +V_MTE2", "deadlock"),
        ("-MTE3_MTE2 MTE2_V V_MTE3 +MTE3_MTE2", "deadlock"),
        ("+MTE2_V -V_MTE2 -MTE2_V +V_MTE2", ""),
        ("-V_MTE2 MTE2_S +V_MTE2", "deadlock"),
        ("-V_MTE2 +V_MTE2 MTE2_S", ""),
    ],
)
def test_flags_that_hang_or_are_left_over(script, expected):
    assert verdict(script) == expected


def test_only_the_bytes_that_masks_and_strides_touch_can_race():
    @asc.jit
    def kernel(x, mask, stride):
        asc.data_copy(ub(x.dtype, 32), gm(x), asc.DataCopyParams(2, 1, 0, 1))
        asc.duplicate(ub(x.dtype), 0, [mask, 0], 1, stride, 8)

    runs = over(kernel, (ramp(16),), [(0xFF00FF, 1), (0x100, 1), (0xFFFF, 2), (0xFFFF, 3)], ["loop"], sanitize=True)
    assert [kinds(run) for run in runs] == [[], ["race"], [], ["race"]]


@asc.jit
def queued(x, z, skipped):
    """Leaves out one of its calls."""
    pipe, inq, outq = asc.TPipe(), asc.TQue(Position.VECIN), asc.TQue(Position.VECOUT)
    pipe.init_buffer(inq, 2, 32)
    pipe.init_buffer(outq, 2, 32)
    for start in range(0, 24, 8):
        a, b = inq.alloc_tensor(x.dtype), outq.alloc_tensor(x.dtype)  # taken
        asc.data_copy(a, gm(x)[start:], 8)
        if skipped not in (1, 7):
            inq.enque(a)
        if skipped not in (2, 7):
            a = inq.deque(x.dtype)
        if skipped == 9:
            inq.free_tensor(a)
        asc.abs(b, a, 8)
        if skipped not in (3, 8):
            outq.enque(b)
        if skipped not in (4, 9) and not (skipped == 10 and start == 16):
            inq.free_tensor(a)
        if skipped not in (5, 8):
            b = outq.deque(x.dtype)
        asc.data_copy(gm(z)[start:], b, 8)
        if skipped != 6:
            outq.free_tensor(b)


def test_each_call_that_a_queued_kernel_leaves_out_is_found():
    whole, *mutants = over(queued, (ramp(24), filled(24)), [(n,) for n in range(11)], ["loop"], sanitize=True)
    assert whole.findings() == [] and not any(run.ok for run in mutants)
    assert all("queue" in kinds(run) for run in mutants[:6])
    assert "MTE2_V" in mutants[6].findings()[0].message and "V_MTE3" in mutants[7].findings()[0].message
    assert "that free_tensor has given back" in mutants[8].findings()[0].message
    (leak,) = mutants[9].findings()
    assert (
        leak.line == line_of("taken", queued)[1] and "without freeing 1 of the buffers (the queue inq" in leak.message
    )


def test_queues_that_take_turns_with_event_ids_can_still_run_out():
    @asc.jit
    def kernel(releases):
        pipe, first, second = asc.TPipe(), asc.TQue(Position.VECIN), asc.TQue(Position.VECIN)
        for que in (first, second):
            pipe.init_buffer(que, 5, 32)
            for _ in range(5):
                que.free_tensor(que.alloc_tensor(asc.float32))
            if releases:
                que.free_all_event()

    assert [kinds(eagerly(kernel, releases)) for releases in (1, 0)] == [[], ["capacity"]]


@asc.jit
def neighbours(z, step, meets, atomic):
    """Each core reads its block, and then writes one that is `step` further on."""
    me = asc.get_block_idx()
    asc.data_copy(ub(z.dtype), gm(z)[8 * me * (1 - atomic) + 32 * atomic :], 8)  # read
    sync(Event.MTE2_MTE3)
    if meets:
        asc.sync_all()
    if atomic:
        asc.set_atomic_add(z.dtype)
    asc.data_copy(gm(z)[8 * ((me * (1 - atomic) + step) % 3) :], ub(z.dtype), 8)
    asc.set_atomic_none()


def test_cores_race_on_gm_unless_a_barrier_or_atomics_are_between_them():
    rows = [(0, 0, 0), (1, 0, 0), (1, 1, 0), (0, 0, 1)]
    runs = over(neighbours, (ramp(40),), rows, ["vectorize"], cores=3, sanitize=True)
    assert [kinds(run) for run in runs] == [[], ["core-race"], [], []]
    assert any(finding.other_line == line_of("read", neighbours)[1] for finding in runs[1].findings())


def test_a_read_by_one_core_is_not_forgotten_when_another_reads_too():
    @asc.jit
    def kernel(z):
        value = gm(z).get_value(0)
        if asc.get_block_idx() == 1:
            gm(z).set_value(0, value + 1)

    (finding,) = both_ways(kernel, ramp(4), cores=2, sanitize=True).findings()
    assert finding.kind == "core-race" and "reads some of them on S of core 0" in finding.message


@pytest.mark.parametrize(
    ("chip", "announcing", "stalled", "expected"),
    [
        ("Ascend910B1", "MTE3", "S", []),
        ("Ascend910B1", "MTE3", "V", []),
        ("Ascend910B1", "V", "S", ["core-race"]),
        (NEWEST, "MTE3", "MTE2", []),
        (NEWEST, "MTE3", "V", ["core-race"]),
    ],
)
def test_a_cross_core_flag_orders_just_the_pipes_that_it_names(chip, announcing, stalled, expected):
    @asc.jit
    def kernel(z):
        me = asc.get_block_idx()
        asc.duplicate(ub(z.dtype), 1, 8)
        sync(Event.V_MTE3)
        asc.data_copy(gm(z)[8 * me :], ub(z.dtype), 8)
        asc.cross_core_set_flag(0, 0, Pipe[f"PIPE_{announcing}"])
        asc.cross_core_wait_flag(0, 0, Pipe[f"PIPE_{stalled}"])
        asc.data_copy(ub(z.dtype, 32), gm(z)[8 * (1 - me) :], 8)

    assert kinds(eagerly(kernel, ramp(16), cores=2, chip=chip, sanitize=True)) == expected


@pytest.mark.thorough
def test_the_functional_core_is_checked_too():
    def copied(x, orders, **options):
        state, local = jascend.State.create({"x": x}, **options), asc.LocalTensor(asc.float32, Position.VECIN, 0, 8)
        state = isa.data_copy(state, local, state.tensor("x"), 8)  # load
        state = isa.wait_flag(isa.set_flag(state, orders), orders)
        return jascend.finish(isa.data_copy(state, state.tensor("x")[8:], local, 8))

    (finding,) = jax.jit(lambda x: copied(x, Event.MTE2_V))(ramp(16)).findings()
    assert (finding.kind, finding.other_line) == ("race", line_of("load")[1])
    assert copied(ramp(16), Event.MTE2_MTE3).ok and copied(ramp(16), Event.MTE2_V, sanitize=False).ok


@pytest.mark.parametrize("writer", [0, 1])
def test_a_core_that_writes_what_both_have_read_must_wait_for_the_other(writer):
    @asc.jit
    def kernel(x, writer, waits):
        asc.data_copy(ub(x.dtype), gm(x), 8)
        asc.cross_core_set_flag(1, 0, Pipe.PIPE_MTE3)
        asc.cross_core_set_flag(2, 0, Pipe.PIPE_MTE2)
        asc.cross_core_wait_flag(1)
        asc.pipe_barrier(Pipe.PIPE_ALL)
        if waits:
            asc.cross_core_wait_flag(2)
        if asc.get_block_idx() == writer:
            asc.data_copy(gm(x), ub(x.dtype), 8)
        if not waits:
            asc.cross_core_wait_flag(2)

    options = {"cores": 2, "sanitize": True, "kernel_type": asc.runtime.config.KernelType.MIX_AIV_1_0}
    assert [kinds(eagerly(kernel, ramp(8), writer, waits, **options)) for waits in (1, 0)] == [[], ["core-race"]]


@pytest.mark.thorough
def test_races_are_found_however_late_in_a_run():
    @asc.jit
    def kernel(x, trips, waits):
        asc.data_copy(ub(x.dtype), gm(x), 8)
        asc.pipe_barrier(Pipe.PIPE_ALL)
        for _ in range(trips):
            pass
        asc.data_copy(ub(x.dtype), gm(x), 8)
        if waits:
            asc.pipe_barrier(Pipe.PIPE_ALL)
        asc.data_copy(gm(x)[8:], ub(x.dtype), 8)

    f = jascend.emulate(kernel, max_steps=2**30, timed=False, on_error="ignore")
    for trips in (2**24 - 8, 2**24 - 3, 2**25 + 1):
        assert not f(ramp(16), trips, 1).findings() and kinds(f(ramp(16), trips, 0)) == ["race"]
    assert "an earlier line writes" in f(ramp(16), 2**25, 0).findings()[0].message


def test_a_run_that_outlasts_the_stamps_is_not_ok():
    state = jascend.State.create({"x": ramp(8)}, timed=False).replace(steps=2**29)
    run = jascend.finish(isa.duplicate(state, ub(asc.float32), 0, 8))
    assert kinds(run) == ["budget"] and not run.ok


def test_a_race_is_found_under_grad():
    def loss(x):
        run = jascend.emulate(scripted, on_error="ignore")(x, "load store2")
        return run.outputs["x"].sum(), run

    slope, run = jax.grad(loss, has_aux=True)(jnp.ones(16, np.float32))
    assert kinds(run) == ["race"] and slope.tolist() == [2] * 8 + [0] * 8


def test_a_kind_is_silenced_at_a_line_or_for_a_launch(module_from):
    source = (
        "from support import asc, gm, ub\n"
        "def kernel(z):\n"
        "    asc.data_copy(ub(z.dtype), gm(z), 8)\n"
        "    asc.data_copy(gm(z)[8:], ub(z.dtype), 9)  # jascend: ignore[{}]\n"
        "    asc.set_flag(asc.HardEvent.V_S)  # jascend: ignore[unpaired-flag]\n"
    )

    def found(name, comment, run=eagerly, **options):
        return run(module_from(source.format(comment), name).kernel, ramp(16), sanitize=True, **options)

    run = found("a.py", "race", both_ways)
    assert run.ok and kinds(run) == ["truncated-copy"]
    assert kinds(found("b.py", "overlap, truncated-copy")) == ["race"]
    assert kinds(found("c.py", "queue", ignore=["race", "truncated-copy"])) == []
    with pytest.raises(ContractError, match=r"d.py:4: There is no kind .* Did you mean 'race'"):
        found("d.py", "raec")
    with pytest.raises(ContractError, match="cannot be ignored"):
        jascend.emulate(scripted, ignore="deadlock")


def test_a_report_shows_both_lines_and_keeps_source_as_text(module_from):
    source = (
        "from support import asc, gm, ub\n"
        "def kernel(z):\n"
        "    asc.data_copy(ub(z.dtype), gm(z), 8)  # <script>{0}\n"
        "    asc.data_copy(gm(z)[8:], ub(z.dtype), 8)\n"
    )
    findings = eagerly(module_from(source, "<b>{k}.py").kernel, ramp(16), sanitize=True).findings()
    assert str(findings).splitlines()[2:] == [f"    {n} | {source.splitlines()[n - 1].strip()}" for n in (3, 4)]
    page = findings._repr_html_()
    assert "&lt;script&gt;{0}" in page and "&lt;b&gt;{k}.py" in page and "<script>" not in page
