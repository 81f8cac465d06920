"""What a TPipe, its reset and its end do to modes and to the order of pipes, and the modes that outlive a kernel."""

import numpy as np
import pytest
from support import both_ways, eagerly, filled, gm, kinds, line_of, over, ramp, sync, ub

from jascend import asc

pytestmark = pytest.mark.usefixtures("quick_compiles")
Event, Position, Type, F32 = asc.HardEvent, asc.TPosition, asc.KernelType, asc.float32
A2, NEWEST = "Ascend910B1", "Ascend950PR"


def begin_again(pipe, how):
    if how in ("new pipe", "init"):
        pipe.destroy()
    {"reset": pipe.reset, "new pipe": asc.TPipe, "init": pipe.init, "init_soc_state": asc.init_soc_state}[how]()


@pytest.mark.parametrize("chip", [A2, NEWEST, "Ascend310P3"])
@pytest.mark.parametrize(("how", "adds"), [("reset", 0), ("new pipe", 0), ("init_soc_state", 0), ("init", 1)])
def test_only_init_keeps_the_atomic_mode(chip, how, adds):
    @asc.jit
    def kernel(x, z):
        pipe = asc.TPipe()
        asc.data_copy(ub(F32), gm(x), 8)
        asc.set_atomic_add(F32)
        begin_again(pipe, how)
        asc.data_copy(gm(z), ub(F32), 8)

    run = eagerly(kernel, ramp(8), filled(8, value=100), chip=chip)
    np.testing.assert_array_equal(run.outputs["z"], ramp(8) + 100 * adds)
    assert kinds(run) == ["leftover-mode"] * adds


@pytest.mark.parametrize(("chip", "lanes"), [(A2, 64), (NEWEST, 64), ("Ascend310P3", 5), ("KirinX90", 5)])
def test_a_reset_turns_every_lane_on_only_where_cores_are_of_two_kinds(chip, lanes):
    @asc.jit
    def kernel(z):
        pipe = asc.TPipe()
        asc.data_copy(ub(F32), gm(z), 64)
        asc.set_vector_mask(5, dtype=F32, mode=asc.MaskMode.NORMAL)
        pipe.reset()
        asc.adds(ub(F32), ub(F32), 1, 0, 1, asc.UnaryRepeatParams(), is_set_mask=False)
        asc.data_copy(gm(z), ub(F32), 64)

    assert eagerly(kernel, filled(64, value=0), chip=chip).outputs["z"].sum() == lanes


def test_a_reset_on_the_950_keeps_only_the_saturation_of_floats():
    @asc.jit
    def kernel(z):
        pipe = asc.TPipe()
        for bit, value in ((48, 0), (53, 1), (59, 1)):
            asc.set_ctrl_spr(bit, bit, value)
        asc.set_loop_mode_para(asc.LoopModeParams(2, 1, 32, 32, 0, 0), asc.DataCopyMVType.OUT_TO_UB)
        asc.set_deq_scale(3.0)
        pipe.reset()
        for index, bit in enumerate((48, 53, 59)):
            gm(z).set_value(index, asc.get_ctrl_spr(bit, bit))
        asc.duplicate(ub(asc.int32), 7, 16)
        asc.cast_deq(ub(asc.float16, 256), ub(asc.int32), 16, False)
        gm(z).set_value(3, ub(asc.float16, 256).get_value(0))

    run = eagerly(kernel, filled(4), chip=NEWEST)
    assert run.outputs["z"].tolist() == [0, 0, 0, 7] and run.findings() == []


def test_naming_a_type_turns_the_atomic_mode_on_with_its_last_operation():
    @asc.jit
    def kernel(z, after_max):
        asc.duplicate(ub(F32), 3, 8)
        if after_max:
            asc.set_atomic_max(F32)
            asc.set_atomic_none()
        asc.set_atomic_type(F32)
        asc.data_copy(gm(z), ub(F32), 8)
        asc.set_atomic_none()

    assert [eagerly(kernel, filled(8, value=5), after).outputs["z"][0] for after in (0, 1)] == [8, 5]


@asc.jit
def under_the_register(how):
    if how == 1:
        asc.init_soc_state()
    elif how == 2:
        asc.TPipe()
    elif how == 3:
        asc.reset_mask()
    asc.duplicate(ub(F32), 1, 0, 1, 1, 8, is_set_mask=False)  # obeys


def test_a_mask_that_nothing_has_set_is_reported():
    inherited, *others = over(under_the_register, (), [(0,), (1,), (2,), (3,)], ["vectorize"])
    assert [(f.kind, f.severity, f.line) for f in inherited.findings()] == [
        ("uninitialized", "warning", line_of("obeys", under_the_register)[1])
    ]
    assert [run.findings() for run in others] == [[], [], []]
    on_310p = [kinds(eagerly(under_the_register, how, chip="Ascend310P3")) for how in (1, 2, 3)]
    assert on_310p == [["uninitialized"], ["uninitialized"], []]


OUT = asc.DataCopyMVType.UB_TO_OUT
SWITCHES = {
    "atomic": (lambda: asc.set_atomic_max(F32), asc.set_atomic_none),
    "counter": (lambda: asc.set_mask_count(), asc.set_mask_norm),
    "loop": (
        lambda: asc.set_loop_mode_para(asc.LoopModeParams(1, 3, 0, 0, 32, 32), OUT),
        lambda: asc.reset_loop_mode_para(OUT),
    ),
    "HF32": (lambda: asc.set_hf32_mode(True), lambda: asc.set_hf32_mode(False)),
}


@pytest.mark.parametrize("name", SWITCHES)
def test_a_mode_that_one_core_leaves_on_is_reported_where_it_was_turned_on(name):
    turn_on, turn_off = SWITCHES[name]

    @asc.jit
    def kernel(forgetful):
        asc.TPipe()
        turn_on()
        if asc.get_block_idx() != forgetful:
            turn_off()

    options = {"cores": 2, "chip": NEWEST, "kernel_type": Type.AIC_ONLY if name == "HF32" else Type.AIV_ONLY}
    (finding,) = (both_ways if name == "atomic" else eagerly)(kernel, 1, **options).findings()
    assert (finding.kind, finding.severity, finding.core) == ("leftover-mode", "warning", 1)
    assert name in finding.message and finding.line == turn_on.__code__.co_firstlineno
    assert eagerly(kernel, -1, **options).findings() == []


def test_counter_mode_on_a_cube_core_is_no_leftover():
    @asc.jit(kernel_type=Type.MIX_AIC_1_1)
    def kernel():
        asc.set_mask_count()
        asc.duplicate(ub(F32), 0, 8)

    assert eagerly(kernel).findings() == []


def copy_through(pipe, x, z, start, spare):
    """Doubles 8 elements, in queues that lie `spare` bytes into UB."""
    inq, outq = asc.TQue(Position.VECIN), asc.TQue(Position.VECOUT)
    if spare:
        pipe.init_buffer(asc.TBuf(), spare)
    pipe.init_buffer(inq, 1, 32)
    pipe.init_buffer(outq, 1, 32)
    asc.data_copy(a := inq.alloc_tensor(F32), gm(x)[start:], 8)
    inq.enque(a)
    asc.muls(b := outq.alloc_tensor(F32), a := inq.deque(F32), 2, 8)
    inq.free_tensor(a)
    outq.enque(b)
    asc.data_copy(gm(z)[start:], b := outq.deque(F32), 8)
    outq.free_tensor(b)


@pytest.mark.parametrize(
    ("chip", "how", "spare", "expected"),
    [(A2, "reset", 0, []), (A2, "reset", 32, ["race"]), (A2, "init", 32, []), (NEWEST, "reset", 32, [])],
)
def test_a_reset_makes_only_the_pipe_that_fills_a_queue_wait(chip, how, spare, expected):
    """With 32 spare bytes the second load lands on the first store's source, for which only V has waited."""

    @asc.jit
    def kernel(x, z):
        copy_through(pipe := asc.TPipe(), x, z, 0, 0)
        begin_again(pipe, how)
        copy_through(pipe, x, z, 8, spare)

    run = eagerly(kernel, ramp(16), filled(16), chip=chip, sanitize=True)
    np.testing.assert_array_equal(run.outputs["z"], 2 * ramp(16))
    assert kinds(run) == expected


@pytest.mark.parametrize(("chip", "expected"), [(A2, ["race"]), (NEWEST, [])])
def test_a_reset_on_the_950_puts_stores_after_vector_work(chip, expected):
    @asc.jit
    def kernel(z):
        pipe = asc.TPipe()
        asc.duplicate(ub(F32), 1, 8)
        pipe.reset()
        asc.data_copy(gm(z), ub(F32), 8)

    assert kinds(eagerly(kernel, filled(8), chip=chip, sanitize=True)) == expected


def test_a_pipe_that_is_made_in_a_loop_is_destroyed_with_each_trip():
    @asc.jit
    def kernel(x, z):
        for start in range(0, 24, 8):
            asc.TPipe().init_buffer(buf := asc.TBuf(), 32)
            asc.data_copy(buf.get(F32), gm(x)[start:], 8)
            sync(Event.MTE2_MTE3)
            asc.data_copy(gm(z)[start:], buf.get(F32), 8)

    assert both_ways(kernel, ramp(24), filled(24), sanitize=True).findings() == []


def test_a_tensor_that_is_still_queued_at_a_reset_leaves_its_flag_set():
    @asc.jit
    def kernel():
        pipe, que = asc.TPipe(), asc.TQue(Position.VECIN)
        pipe.init_buffer(que, 1, 32)
        que.enque(que.alloc_tensor(F32))
        pipe.reset()  # early

    assert [(f.kind, f.line) for f in eagerly(kernel).findings()] == [("queue", line_of("early")[1])]
