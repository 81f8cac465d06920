"""Looking at a tensor's values."""

import jax
import numpy as np
import pytest
from support import FULL, assert_same, eagerly, gm, kinds, launch, ramp, ub

import jascend
from jascend import asc, isa


def test_print_marks_undefined_elements_and_sums_up_an_undefined_end(capsys):
    def kernel(x):
        local = ub(x.dtype, 0, 32)
        asc.data_copy(local, gm(x), 8)
        asc.duplicate(local[16:], 0.1, 2)
        print(local)
        print(gm(x)[6:])
        print(ub(asc.int8, 64, 8).reinterpret_cast(asc.float16)[2:])

    eagerly(kernel, ramp(8), **FULL)
    assert capsys.readouterr().out.splitlines() == [
        "<LocalTensor: float32 at byte 0+0 of UB>",
        "[1.0 2.0 3.0 4.0 5.0 6.0 7.0 8.0 ? ? ? ? ? ? ? ? 0.1 0.1]",
        "and 14 undefined elements",
        "<GlobalTensor: float32 at byte 0+24 of argument x>",
        "[7.0 8.0]",
        "<LocalTensor: float16 at byte 64+4 of UB>",
        "[-19.2 1.449]",
    ]


def test_without_eager_print_says_how_to_see_the_values(capsys):
    def kernel(x):
        print(gm(x))

    launch(kernel, ramp(8))
    assert "with eager=True this shows its values" in capsys.readouterr().out


def test_looking_is_no_access(capsys):
    def kernel(x, looks: asc.ConstExpr):
        asc.data_copy(ub(x.dtype), gm(x), 8)
        if looks:
            print(ub(x.dtype), np.asarray(ub(x.dtype, 1024, 8)))
            asc.dump_tensor(ub(x.dtype), 0, 16)

    run = eagerly(kernel, ramp(8), True, **FULL)
    assert kinds(run) == [] and "8.0" in capsys.readouterr().out
    assert_same(run, eagerly(kernel, ramp(8), False, **FULL))


@pytest.mark.parametrize("dtype", [np.float16, np.int8, np.int64, np.complex64, jax.numpy.bfloat16])
def test_numpy_gets_a_copy_of_the_values_as_they_are_then(dtype):
    seen = []

    def kernel(x):
        seen.append(np.asarray(gm(x)[2:]))
        for byte in range(x.dtype.sizeof()):
            gm(x)[2:].reinterpret_cast(asc.uint8).set_value(byte, 0)
        seen.append(np.asarray(gm(x)[2:]))

    launch(kernel, ramp(4, dtype))
    assert [own.dtype for own in seen] == [dtype] * 2 and [own.tolist() for own in seen] == [[3, 4], [0, 4]]
    with pytest.raises(jascend.ContractError, match="gives a tensor to NumPy, which takes an eager run"):
        jax.jit(lambda x: launch(kernel, x))(ramp(4))


def test_dump_tensor_prints_on_each_core_and_trip_with_no_option(capsys):
    @asc.jit
    def kernel(x, trips):
        asc.TPipe().init_buffer(queue := asc.TQue(asc.TPosition.VECIN), 2, 64)
        for trip in range(trips):
            local = queue.alloc_tensor(x.dtype)
            asc.data_copy(local, gm(x)[asc.get_block_idx() + trip :], 8)
            asc.dump_tensor(local[6:], 10 * asc.get_block_idx() + trip, 4, asc.ShapeInfo(asc.array(asc.uint32, [2, 2])))
            queue.free_tensor(local)

    jascend.emulate(kernel, cores=2)(ramp(16, np.int32), 2)
    lines = capsys.readouterr().out.splitlines()
    assert len(lines) == 12
    assert lines[-3:] == [
        "DumpTensor: desc=11, addr=88, data_type=int32, position=UB, dump_size=4",
        "[[9, 10],",
        " [?, ?]]",
    ]
    assert jax.eval_shape(jascend.emulate(kernel), ramp(16, np.int32), 2).ok.shape == () and not capsys.readouterr().out


@pytest.mark.parametrize(
    ("look", "message"),
    [
        (lambda x: asc.dump_tensor(gm(x), 0, 9), "This looks at 9 elements, but the tensor has 8"),
        (lambda x: asc.dump_tensor(gm(x), 0, 2.0), "dump_size must be one integer"),
        (lambda x: asc.dump_tensor(asc.GlobalTensor(), 0, 1), "takes a tensor that has memory"),
        (
            lambda x: asc.dump_tensor(gm(x), 0, 3, asc.ShapeInfo(asc.array(asc.uint32, [2, 2]))),
            "does not have dump_size",
        ),
    ],
)
def test_a_bad_look_is_refused(look, message):
    def kernel(x):
        look(x)

    with pytest.raises(jascend.ContractError, match=message):
        launch(kernel, ramp(8))


@pytest.mark.usefixtures("quick_compiles")
def test_a_state_reads_its_tensors_under_any_transformation():
    local = asc.LocalTensor(asc.float32, asc.TPosition.VECCALC, 64, 16)

    def loaded(x):
        state = jascend.State.create({"x": x}, timed=False)
        return isa.data_copy(state, local, state.tensor("x"), 8)

    state = loaded(ramp(8))
    np.testing.assert_array_equal(state.read(local)[:8], ramp(8))
    assert state.undefined_in(local).tolist() == [False] * 8 + [True] * 8
    assert jax.jit(lambda at: state.read(state.tensor("x")[at:], 2))(5).tolist() == [6, 7]
    assert jax.grad(lambda x: loaded(x).read(local, 3).sum())(ramp(8)).tolist() == [1, 1, 1, 0, 0, 0, 0, 0]
    with pytest.raises(jascend.ContractError, match="The size of this tensor is traced"):
        jax.jit(lambda at: state.read(state.tensor("x")[at:]))(5)
