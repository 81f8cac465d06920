"""The event ids, locks and cross-core flags that the library holds, and the workspace of the software barrier."""

import jax
import numpy as np
import pytest
from support import both_ways, eagerly, filled, gm, kinds, launch, line_of, over, ramp, sync, ub

import jascend
from jascend import ContractError, asc

pytestmark = pytest.mark.usefixtures("quick_compiles")
Event, Pipe, Position, Type, F32 = asc.HardEvent, asc.PipeID, asc.TPosition, asc.KernelType, asc.float32
A2, NEWEST = "Ascend910B1", "Ascend950PR"


def queue(num, position=Position.VECIN, depth=2):
    que = asc.TQue(position, depth)
    asc.get_tpipe_ptr().init_buffer(que, num, 512)
    return que


def places(run):
    return [(finding.kind, finding.line) for finding in run.findings()]


@asc.jit
def lowest_ids(z, depth):
    """Notes the lowest free forward and backward id after each call on a queue."""
    pipe, seen = asc.TPipe(), []
    que = queue(2, depth=depth)

    def look(tensor=None):
        seen.append(10 * pipe.fetch_event_id(Event.MTE2_V) + pipe.fetch_event_id(Event.V_MTE2))
        return tensor

    first, second = que.alloc_tensor(F32), look(que.alloc_tensor(F32))
    look(que.enque(first)), look(que.enque(second))
    first = look(que.deque(F32))
    look(que.free_tensor(first)), look(que.free_tensor(que.deque(F32)))
    first = look(que.alloc_tensor(F32))
    look(que.free_tensor(first)), look(que.free_all_event())
    for index, value in enumerate(seen):
        gm(z).set_value(index, value)


def test_fetched_ids_skip_those_that_queues_hold():
    taken, bound = over(lowest_ids, (filled(9, np.int32),), [(2,), (0,)], ["vectorize"])
    assert taken.outputs["z"].tolist() == [0, 10, 20, 0, 1, 2, 0, 2, 0]
    assert bound.outputs["z"].tolist() == [22] * 9
    assert taken.findings() == bound.findings() == []
    assert eagerly(lowest_ids, filled(9, np.int32), 2, chip=NEWEST).outputs["z"].tolist() == [0] * 9


@asc.jit
def beside_a_queue(before, between, after):
    """Each argument is the id of a flag that the kernel uses there, or -1."""
    asc.TPipe()
    que = queue(1)
    if before >= 0:
        asc.set_flag(Event.MTE2_V, before)  # before
    que.enque(que.alloc_tensor(F32))  # enque
    if between >= 0:
        asc.set_flag(Event.MTE2_V, between)  # between
        asc.wait_flag(Event.MTE2_V, between)
    que.free_tensor(que.deque(F32))
    if before >= 0:
        asc.wait_flag(Event.MTE2_V, before)
    sync(Event.MTE2_V, 0)
    if after >= 0:
        asc.wait_flag(Event.V_MTE2, after)  # after


def test_an_id_that_both_the_kernel_and_a_queue_use_is_reported_in_either_order():
    rows = [(1, 2, -1), (0, -1, -1), (-1, 0, -1), (-1, -1, 0)]
    fine, *faulty = over(beside_a_queue, (), rows, ["vectorize"])
    lines = [line_of(marker, beside_a_queue)[1] for marker in ("before", "between", "after", "enque")]
    assert fine.findings() == [] and [places(run) for run in faulty] == [[("unpaired-flag", n)] for n in lines[:3]]
    assert [run.findings()[0].other_line for run in faulty[:2]] == [lines[3]] * 2
    assert eagerly(beside_a_queue, 0, 1, -1, chip=NEWEST).findings() == []


@pytest.mark.parametrize(
    ("chip", "counts", "expected"),
    [
        (NEWEST, (8, 8, 8, 4), []),
        (NEWEST, (8, 8, 8, 5), ["capacity"]),
        ("KirinX90", (2, 2), []),
        ("Kirin9030", (2, 3), ["capacity"]),
    ],
)
def test_the_950_has_28_locks_and_kirin_4_ids(chip, counts, expected):
    @asc.jit
    def kernel():
        asc.TPipe()
        for count in counts:
            queue(count)

    assert kinds(eagerly(kernel, chip=chip)) == expected


@asc.jit(kernel_type=Type.AIC_ONLY)
def on_a_cube_core(z, waits, sets):
    gm(z).set_value(0, asc.TPipe().fetch_event_id(Event.M_MTE1))
    if waits:
        asc.wait_flag(Event.M_MTE1, 2)  # takes
    if sets:
        asc.set_flag(Event.M_MTE1, 2)  # gives
    if sets > 1:
        asc.wait_flag(Event.M_MTE1, 2)


@pytest.mark.parametrize("chip", [A2, NEWEST])
def test_the_pipe_of_a_cube_core_lends_its_three_flags_and_wants_them_back(chip):
    rows = [(0, 0), (1, 1), (1, 0), (0, 2)]
    runs = over(on_a_cube_core, (filled(1, np.int32),), rows, ["loop"] * (chip == A2), chip=chip)
    takes, gives = (line_of(marker, on_a_cube_core)[1] for marker in ("takes", "gives"))
    assert [places(run) for run in runs] == [[], [], [("deadlock", takes)], [("unpaired-flag", gives)]]
    assert runs[0].outputs["z"][0] == 3


@pytest.mark.parametrize(("used", "resets", "expected"), [(5, 0, []), (6, 0, ["capacity"]), (1, 1, ["unpaired-flag"])])
def test_the_queues_of_l0_share_m_mte1_with_the_pipe(used, resets, expected):
    @asc.jit(kernel_type=Type.AIC_ONLY)
    def kernel():
        pipe = asc.TPipe()
        if resets:
            pipe.reset()
        que = queue(8, Position.A2)
        for _ in range(used):
            que.free_tensor(que.alloc_tensor(F32))

    assert kinds(eagerly(kernel)) == expected


@pytest.mark.parametrize(("buffers", "words"), [(0, "has no buffers"), (1, "the kernel holds 0 and 1 wait")])
def test_an_allocation_that_cannot_be_served_is_the_only_finding(buffers, words):
    @asc.jit
    def kernel():
        asc.TPipe()
        que = queue(buffers) if buffers else asc.TQue(Position.VECIN, 2)
        for _ in range(2):
            que.enque(que.alloc_tensor(F32))  # starved
        for _ in range(2):
            que.deque(F32)

    (finding,) = eagerly(kernel).findings()
    assert finding.line == line_of("starved")[1] and words in finding.message and "never be served" in finding.message


@asc.jit(kernel_type=Type.MIX_AIC_1_2)
def around_a_barrier(flag, spans, mode: asc.ConstExpr, joins_all: asc.ConstExpr):
    if asc.ascend_is_aiv():
        asc.cross_core_set_flag(flag, mode, Pipe.PIPE_MTE3)  # pending
    if spans:
        asc.sync_all(is_aiv_only=not joins_all)
    if asc.ascend_is_aic() == (mode > 1):
        asc.cross_core_wait_flag(flag, mode)
        if mode == 4:
            asc.cross_core_wait_flag(flag + 16, mode)
    if not spans:
        asc.sync_all(is_aiv_only=not joins_all)


@pytest.mark.parametrize(
    ("chip", "mode", "joins_all", "taken"),
    [(A2, 0, False, [14]), (A2, 2, True, [11, 12, 13]), (NEWEST, 2, True, [11]), (NEWEST, 4, True, [12, 13])],
)
def test_a_flag_may_not_be_pending_across_a_barrier_that_is_made_of_it(chip, mode, joins_all, taken):
    found = {flag: places(eagerly(around_a_barrier, flag, 1, mode, joins_all, chip=chip)) for flag in range(10, 15)}
    pending = [("unpaired-flag", line_of("pending", around_a_barrier)[1])]
    assert found == {flag: pending if flag in taken else [] for flag in found}
    assert eagerly(around_a_barrier, taken[-1], 0, mode, joins_all, chip=chip).findings() == []


def test_the_950_leaves_a_flag_to_the_cores_that_have_its_pipe():
    @asc.jit(kernel_type=Type.MIX_AIC_1_2)
    def kernel(pipe: asc.ConstExpr):
        asc.cross_core_set_flag(3, 2, Pipe.PIPE_MTE3)
        asc.cross_core_wait_flag(3, 2, pipe)

    assert eagerly(kernel, Pipe.PIPE_MTE1, chip=NEWEST).findings() == []
    with pytest.raises(ContractError, match="cannot be on PIPE_ALL"):
        eagerly(kernel, Pipe.PIPE_ALL, chip=NEWEST)


@pytest.mark.thorough
def test_a_flag_in_mode_0_tells_only_what_was_known_when_it_was_set():
    """Core 0 learns of core 2's store after it has set flag 1, so core 1 cannot learn of it through that flag."""

    @asc.jit
    def kernel(z, awaited):
        me = asc.get_block_idx()
        asc.duplicate(ub(F32), 1, 8)
        sync(Event.V_MTE3)
        asc.cross_core_set_flag(1, 0, Pipe.PIPE_V)
        if me == 2:
            asc.data_copy(gm(z), ub(F32), 8)
        asc.cross_core_set_flag(2, 0, Pipe.PIPE_MTE3)
        asc.cross_core_set_flag(3, 0, Pipe.PIPE_V)
        if me == 0:
            asc.cross_core_wait_flag(2)
        asc.cross_core_wait_flag(3)
        asc.cross_core_wait_flag(1)
        if me != 0 and awaited:
            asc.cross_core_wait_flag(2)
        if me == 1:
            asc.data_copy(ub(F32, 32), gm(z), 8)
        if me != 0 and not awaited:
            asc.cross_core_wait_flag(2)

    assert [kinds(eagerly(kernel, filled(8), awaited, cores=3, sanitize=True)) for awaited in (1, 0)] == [
        [],
        ["core-race"],
    ]


@asc.jit
def through_software_barriers(workspace, z, times):
    me = asc.get_block_idx()
    asc.data_copy(ub(F32, 512), gm(z)[8 * me :], 8)
    for _ in range(times):
        asc.sync_all(gm(workspace), ub(asc.int32, 0, 24))  # meets
    asc.data_copy(gm(z)[8 * (2 - me) :], ub(F32, 512), 8)


def counters(*values):
    return np.array([[value, *range(7)] for value in values], np.int32).ravel()


def test_a_software_barrier_counts_in_a_workspace_whose_counters_start_equal():
    options = {"cores": 3, "sanitize": True}
    run = both_ways(through_software_barriers, counters(0, 0, 0), ramp(24), 2, **options)
    assert run.findings() == [] and run.outputs["workspace"].tolist() == counters(2, 2, 2).tolist()
    assert eagerly(through_software_barriers, run.outputs["workspace"], ramp(24), 1, **options).findings() == []
    for values in ((0, 0, 1), (5, 0, 0)):
        run = launch(through_software_barriers, counters(*values), ramp(24), 1, **options)
        assert places(run) == [("uninitialized", line_of("meets", through_software_barriers)[1])] and not run.ok


@pytest.mark.thorough
def test_derivatives_pass_through_a_software_barrier():
    def first_row(z):
        return launch(through_software_barriers, counters(0, 0, 0), z, 1, cores=3).outputs["z"][:8].sum()

    assert jax.grad(first_row)(ramp(24)).tolist() == [0] * 16 + [1] * 8


def test_each_core_zeroing_only_its_own_counter_is_not_enough():
    @asc.jit
    def kernel(workspace):
        asc.duplicate(ub(asc.int32), 0, 8)
        sync(Event.V_MTE3)
        asc.data_copy(gm(workspace)[8 * asc.get_block_idx() :], ub(asc.int32), 8)
        asc.sync_all(gm(workspace), ub(asc.int32))

    assert [kinds(eagerly(kernel, filled(16, np.int32, old), cores=2)) for old in (0, 9)] == [[], ["uninitialized"]]


def test_a_software_barrier_overwrites_its_workspace_in_ub():
    @asc.jit
    def kernel(workspace, z):
        asc.duplicate(ub(F32), 1, 16)
        asc.sync_all(gm(workspace), ub(asc.int32))
        asc.data_copy(gm(z), ub(F32), 16)

    run = eagerly(kernel, counters(0), filled(16), sanitize=True)
    assert kinds(run) == ["uninitialized"] and np.isnan(run.outputs["z"]).tolist() == [True] * 8 + [False] * 8


def test_a_software_barrier_finds_a_workspace_that_nothing_has_written():
    run = launch(through_software_barriers, jascend.empty((24,), np.int32), ramp(24), 1, cores=3, sanitize=True)
    assert [finding.kind for finding in run.findings()] == ["uninitialized"]
    assert "nothing has written gm_workspace" in run.findings()[0].message


@pytest.mark.parametrize(
    ("event", "call"),
    [
        (Event.V_S, lambda _: asc.reduce_sum(ub(F32, 256), ub(F32), ub(F32, 512), 8)),
        (Event.S_MTE3, lambda _: asc.reduce_max(ub(F32, 256), ub(F32), ub(F32, 512), 8, True)),
        (Event.S_V, lambda _: asc.create_vec_index(ub(F32), 0, 8)),
        (Event.MTE3_MTE2, lambda workspace: asc.sync_all(gm(workspace), ub(asc.int32))),
    ],
)
def test_a_fetched_id_is_not_safe_across_a_call_that_fetches_one_too(event, call):
    @asc.jit
    def kernel(workspace, holds):
        pipe = asc.TPipe()
        event_id = pipe.alloc_event_id(event) if holds else pipe.fetch_event_id(event)
        asc.set_flag(event, event_id)  # outstanding
        call(workspace)
        asc.wait_flag(event, event_id)

    found = [places(eagerly(kernel, counters(0), holds)) for holds in (1, 0)]
    assert found == [[], [("unpaired-flag", line_of("outstanding")[1])]]


def test_enque_and_deque_must_name_the_same_event_unless_the_queue_has_locks():
    @asc.jit
    def kernel(agrees):
        asc.TPipe().init_buffer(que := asc.TQueBind(Position.VECIN, Position.VECOUT, 1), 2, 32)
        for trip in range(3):
            que.enque(que.alloc_tensor(F32), Position.GM, Position.VECIN)
            que.enque(que.deque(F32, Position.GM, Position.VECIN), Position.VECOUT, Position.GM)
            que.free_tensor(que.deque(F32, Position.VECOUT, Position.GM) if agrees or trip != 1 else que.deque(F32))

    fine, stuck = over(kernel, (), [(1,), (0,)], ["loop"])
    assert fine.findings() == [] and "enqueued with V_MTE3" in stuck.findings()[0].message
    assert eagerly(kernel, 0, chip=NEWEST).findings() == []


@pytest.mark.parametrize(
    ("position", "advice"),
    [(Position.VECIN, "An output queue must be VECOUT"), (Position.VECOUT, "An input queue must be VECIN")],
)
def test_a_race_tells_a_queue_at_the_wrong_position_which_it_should_have(position, advice):
    @asc.jit
    def kernel(x):
        asc.TPipe()
        inq, outq = queue(1, position), queue(1, position)
        asc.data_copy(a := inq.alloc_tensor(F32), gm(x), 8)
        inq.enque(a)
        asc.abs(b := outq.alloc_tensor(F32), a := inq.deque(F32), 8)
        inq.free_tensor(a)
        outq.enque(b)
        asc.data_copy(gm(x)[8:], b := outq.deque(F32), 8)
        outq.free_tensor(b)

    (finding,) = eagerly(kernel, ramp(16), sanitize=True).findings()
    assert finding.kind == "race" and f"The queue is {position.name}" in finding.message and advice in finding.message


@pytest.mark.parametrize(("chip", "expected"), [(A2, []), ("KirinX90", ["core-race"])])
def test_a_barrier_on_kirin_joins_no_cores(chip, expected):
    @asc.jit
    def kernel(z):
        asc.duplicate(ub(F32), 1, 8)
        asc.sync_all()
        if asc.get_block_idx() == 0:
            asc.data_copy(gm(z), ub(F32), 8)
        asc.sync_all()
        asc.data_copy(ub(F32), gm(z), 8)

    assert kinds(eagerly(kernel, filled(8), cores=2, chip=chip, sanitize=True)) == expected


@pytest.mark.parametrize(("chip", "expected"), [(A2, ["deadlock"]), (NEWEST, [])])
def test_the_cube_cores_of_a_950_skip_a_barrier_of_one_kind(chip, expected):
    @asc.jit(kernel_type=Type.MIX_AIC_1_1)
    def kernel():
        if asc.ascend_is_aiv() or asc.get_block_idx() == 0:
            asc.sync_all()

    assert kinds(eagerly(kernel, cores=2, chip=chip)) == expected


@pytest.mark.parametrize(
    ("is_aiv_only", "atomic", "expected"), [(False, 0, []), (True, 0, ["core-race"]), (False, 1, ["out-of-range"])]
)
def test_a_software_barrier_needs_a_counter_for_each_core_and_plain_copies(is_aiv_only, atomic, expected):
    @asc.jit(kernel_type=Type.MIX_AIC_1_2)
    def kernel(workspace):
        if atomic:
            asc.set_atomic_add(asc.int32)
        asc.sync_all(gm(workspace), ub(asc.int32), 0, is_aiv_only)
        asc.set_atomic_none()

    assert kinds(eagerly(kernel, counters(0, 0))) == expected
