"""TPipe, TQue, TBuf and flags."""

import numpy as np
import pytest
from support import UB_BYTES, both_ways, eagerly, filled, gm, kinds, line_of, over

from jascend import asc

pytestmark = pytest.mark.usefixtures("quick_compiles")
VECIN, VECOUT, F32 = asc.TPosition.VECIN, asc.TPosition.VECOUT, asc.float32


def queue(num=2, depth=1, length=32, position=VECIN):
    que = asc.TQue(position, depth)
    asc.get_tpipe_ptr().init_buffer(que, num, length)
    return que


@asc.jit
def with_pipe(z, body: asc.ConstExpr):
    asc.TPipe()
    for index, value in enumerate(body() or ()):
        gm(z).set_value(index, value)


def observe(body, run=eagerly, **options):
    result = run(with_pipe, filled(12, np.int32), body, **options)
    return [value for value in result.outputs["z"].tolist() if value != -1], result


def test_buffers_lie_end_to_end_in_whole_blocks_and_come_in_turn():
    def body():
        first, scratch = queue(3, length=33), asc.TBuf(asc.TPosition.VECCALC)
        asc.get_tpipe_ptr().init_buffer(scratch, 100)
        last = queue(position=VECOUT)
        tensors = [last.alloc_tensor(F32), scratch.get(F32), scratch.get_with_offset(8, 64, F32)]
        last.free_tensor(tensors[0])
        for _ in asc.static_range(4):
            tensors.append(first.alloc_tensor(F32))
            first.free_tensor(tensors[-1])
        return [tensor.get_phy_addr() for tensor in tensors] + [tensor.get_size() for tensor in tensors[:4]]

    values, run = observe(body, both_ways)
    assert values == [320, 192, 256, 0, 64, 128, 0, 8, 32, 8, 16] and run.findings() == []


def test_a_tensor_knows_its_position_and_its_bytes():
    def body():
        tensor = queue(length=64, position=VECOUT).alloc_tensor(F32)[2:]
        size = tensor.get_size()
        return [tensor.get_position(), tensor.get_length(), size.logical_and(0), size.logical_or(0)]

    assert observe(body)[0] == [10, 56, 0, 1]


def test_reset_gives_all_memory_back():
    def body():
        queue(1, length=UB_BYTES)
        asc.get_tpipe_ptr().reset()
        que = queue(1, length=UB_BYTES)
        que.free_tensor(tensor := que.alloc_tensor(F32))
        return [tensor.get_phy_addr()]

    values, run = observe(body)
    assert values == [0] and run.findings() == []


@asc.jit
def scripted(script, z, num, depth):
    """Each step allocates into, enqueues, dequeues into or frees one of two tensors, and notes what it sees."""
    asc.TPipe()
    que, other = queue(num, depth), queue(1)
    a = b = foreign = other.alloc_tensor(F32)
    for step in range(60):
        action = gm(script).get_value(step)
        t = a if action % 2 else b
        if action // 2 == 0:
            t = que.alloc_tensor(F32)
        elif action // 2 == 1:
            que.enque(t)
        elif action // 2 == 2:
            t = que.deque(F32)
        else:
            que.free_tensor(t)
        a, b = (t, b) if action % 2 else (a, t)
        flags = que.has_idle_buffer() + 2 * que.has_tensor_in_que() + 4 * que.vacant_in_que()
        slot = t.get_phy_addr().cast(asc.int32) // 32 if t.get_size() else 9
        gm(z).set_value(step, 100 * slot + 10 * que.get_tensor_count_in_que() + flags)
    other.free_tensor(foreign)


def scripted_by_hand(script, num, depth):
    held, waiting, after, tensors, notes, misuses, starved = set(), [], 0, [num, num], [], 0, False
    for action in script:
        slot = tensors[action % 2]
        idle = [s % num for s in range(after, after + num) if s % num not in held and s % num not in waiting]
        if action // 2 in (0, 2):
            source = idle if action // 2 == 0 else waiting
            slot = source.pop(0) if source else 9
            after = slot + 1 if action // 2 == 0 and slot != 9 else 0 if action // 2 == 0 else after
            held |= {slot} - {9}
            starved |= slot == 9
        elif slot in held:
            held.remove(slot)
            misuses += action // 2 == 1 and len(waiting) >= depth
            waiting += [slot] * (action // 2 == 1)
        else:
            misuses += slot != 9
        tensors[action % 2] = slot
        flags = (len(held) + len(waiting) < num) + 2 * bool(waiting) + 4 * (len(waiting) < depth)
        notes.append(100 * slot + 10 * len(waiting) + flags)
    # Of the calls that get no tensor and the leak at the end, only the first counts.
    return notes, misuses + bool(starved or held or waiting)


def test_any_sequence_of_calls_matches_a_plain_model():
    script = np.random.default_rng(5).choice(8, 60, p=np.repeat([0.15, 0.17, 0.08, 0.1], 2)).astype(np.int32)
    rows = [(1, 1), (2, 1), (3, 2), (7, 4)]
    for scalars, run in zip(
        rows, over(scripted, (script, filled(60, np.int32)), rows, ignore=["portability"]), strict=True
    ):
        notes, misuses = scripted_by_hand(script.tolist(), *scalars)
        assert run.outputs["z"].tolist() == notes
        assert kinds(run) == ["queue"] and sum(finding.count for finding in run.findings()) == misuses


def test_a_failed_call_is_reported_once_and_writes_nowhere():
    def body():
        que = queue(1)
        good = que.alloc_tensor(F32)
        good.set_value(0, 5)
        bad = que.alloc_tensor(F32)  # none free
        asc.duplicate(bad, 7, 8)
        que.free_tensor(bad)
        value = good.get_value(0)
        que.free_tensor(good)
        return [value]

    values, run = observe(body)
    assert values == [5]
    assert [(finding.kind, finding.file, finding.line) for finding in run.findings()] == [
        ("queue", *line_of("none free"))
    ]


def scratch_buffers(count):
    return [asc.get_tpipe_ptr().init_buffer(asc.TBuf(), 32) for _ in range(count)][:0]


def queues_taking_turns():
    for que in [queue(4) for _ in range(3)]:
        que.free_tensor(que.alloc_tensor(F32))
        que.free_all_event()


@pytest.mark.parametrize(
    ("body", "chip", "expected"),
    [
        (lambda: queue(2, length=UB_BYTES // 2) and None, "Ascend910B1", []),
        (lambda: queue(2, length=UB_BYTES // 2 + 1) and None, "Ascend910B1", [("capacity", "error")]),
        (lambda: queue(1, length=248 * 1024) and None, "Ascend950PR", []),
        (lambda: queue(1, length=256 * 1024) and None, "Ascend950PR", [("capacity", "warning")]),
        (lambda: queue(1, length=256 * 1024 + 1) and None, "Ascend950PR", [("capacity", "error")]),
        (lambda: queue(2**31 - 1, length=2**31 - 1) and None, "Ascend910B1", [("capacity", "error")]),
        (lambda: queue(8) and queue(8, position=VECOUT) and None, "Ascend910B1", []),
        (lambda: queue(5) and queue(4) and None, "Ascend910B1", [("capacity", "error")]),
        (lambda: queue(5) and None, "Ascend910A", [("capacity", "error")]),
        (queues_taking_turns, "Ascend910B1", []),
        (lambda: scratch_buffers(64), "Ascend910B1", []),
        (lambda: scratch_buffers(65), "Ascend910B1", [("capacity", "error")]),
        (lambda: queue(0) and None, "Ascend910B1", [("out-of-range", "error")]),
        (lambda: queue(length=0) and None, "Ascend910B1", [("out-of-range", "error")]),
        (lambda: [asc.TQue(VECIN).alloc_tensor(F32).get_size()], "Ascend910B1", [("queue", "error")]),
        (lambda: [asc.TBuf().get(F32).get_size()], "Ascend910B1", [("queue", "error")]),
    ],
)
def test_limits(body, chip, expected):
    assert [(finding.kind, finding.severity) for finding in observe(body, chip=chip)[1].findings()] == expected


def test_event_ids_are_held_until_released():
    def body():
        pipe, event = asc.get_tpipe_ptr(), asc.HardEvent.MTE2_V
        ids = [pipe.fetch_event_id(event), pipe.alloc_event_id(event), pipe.alloc_event_id(event)]
        pipe.release_event_id(ids[1], event)
        return [*ids, pipe.alloc_event_id(event), pipe.fetch_event_id(event), pipe.fetch_event_id(asc.HardEvent.V_S)]

    assert observe(body)[0] == [0, 0, 1, 0, 2, 0]


def test_a_wait_that_no_set_serves_is_a_deadlock_at_its_line():
    @asc.jit
    def kernel(z, sets, barrier, late_id, scalar):
        for _ in range(3):
            if sets:
                asc.set_flag(asc.HardEvent.MTE2_V, 1)
            asc.wait_flag(asc.HardEvent.MTE2_V, 1)  # looped
        asc.wait_flag(asc.HardEvent.V_MTE3, 2)  # early
        if barrier:
            asc.pipe_barrier(asc.PipeID.PIPE_ALL)
        asc.set_flag(asc.HardEvent.V_MTE3, late_id)  # late
        if scalar:
            asc.wait_flag(asc.HardEvent.V_S)  # scalar
            asc.set_flag(asc.HardEvent.V_S)

    rows = [(1, 0, 2, 0), (0, 0, 2, 0), (1, 1, 2, 0), (1, 0, 3, 0), (1, 0, 2, 1), (1, 0, 10, 0)]
    found = [[(f.kind, f.line) for f in run.findings()] for run in over(kernel, (filled(1),), rows, ["vectorize"])]
    looped, early, scalar = (("deadlock", line) for _, line in (line_of("looped"), line_of("early"), line_of("scalar")))
    late = line_of("late")[1]
    unheard, unheard_scalar = ("unpaired-flag", late), ("unpaired-flag", scalar[1] + 1)
    assert found[:3] == [[], [looped], [early, unheard]]
    assert found[3:] == [[early, unheard], [scalar, unheard_scalar], [("out-of-range", late), early]]
