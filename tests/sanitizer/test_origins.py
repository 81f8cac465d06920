"""Where undefined data began, and arguments that start undefined."""

import jax
import numpy as np
import pytest
from support import both_ways, eagerly, filled, gm, kinds, line_of, ramp, ub

import jascend
from jascend import asc

pytestmark = pytest.mark.usefixtures("quick_compiles")


def move(dst, src, count=8):
    asc.pipe_barrier(asc.PipeID.PIPE_ALL)
    asc.data_copy(dst, src, count)
    asc.pipe_barrier(asc.PipeID.PIPE_ALL)


def test_the_origin_is_the_unwritten_buffer_and_not_a_harmless_tail_on_the_way():
    @asc.jit
    def kernel(x, z, rows):
        pipe = asc.TPipe()
        data = asc.TBuf()
        bias = asc.TBuf()  # declared
        out = asc.TBuf()
        for buffer in (data, bias, out):
            pipe.init_buffer(buffer, 64 * rows)
        a, b, c = data.get(x.dtype), bias.get(x.dtype), out.get(x.dtype)
        move(a, gm(x))
        asc.add(a, a, b, 16)  # began
        asc.duplicate(b, 0, 16)
        for row in range(rows):
            asc.muls(c[16 * row :], a, 2, 16)
        asc.duplicate(a, 0, 16)
        move(gm(z), c)

    (finding,) = both_ways(kernel, ramp(8), filled(8), 80, sanitize=True).findings()
    assert finding.other_line == line_of("began", kernel)[1]
    assert "reads byte 5120 of UB (the TBuf bias of line" in finding.message


def test_an_origin_is_followed_through_a_reduction_and_a_scalar_to_a_branch():
    @asc.jit
    def kernel(z):
        asc.abs(ub(z.dtype), ub(z.dtype, 1024), 8)  # began
        asc.whole_reduce_sum(ub(z.dtype, 256), ub(z.dtype), 8, 1, 1, 1, 8)
        if ub(z.dtype, 256).get_value(0) > 0:
            gm(z).set_value(0, 1)

    (finding,) = eagerly(kernel, filled(8), sanitize=True).findings()
    assert finding.other_line == line_of("began", kernel)[1] and "byte 1024 of UB" in finding.message


def test_bytes_that_an_instruction_leaves_arbitrary_begin_there():
    @asc.jit
    def kernel(x, z):
        asc.duplicate(ub(x.dtype), 0, 8)
        asc.pipe_barrier(asc.PipeID.PIPE_ALL)
        row, padding = asc.DataCopyExtParams(1, 12), asc.DataCopyPadExtParams(x.dtype, False, 0, 5)
        asc.data_copy_pad(ub(x.dtype), gm(x), row, padding)  # began
        move(gm(z), ub(x.dtype))

    (finding,) = eagerly(kernel, ramp(8), filled(8), sanitize=True).findings()
    assert "leaves bytes of UB arbitrary" in finding.message and finding.other_line == line_of("began", kernel)[1]


@asc.jit
def through_a_workspace(x, workspace, z, start):
    move(ub(x.dtype), gm(x))
    move(gm(workspace), ub(x.dtype))
    move(ub(x.dtype, 64), gm(workspace)[start:])  # read
    move(gm(z), ub(x.dtype, 64))


@pytest.mark.parametrize("dtype", [np.float32, np.int64])
def test_an_empty_argument_is_undefined_until_it_is_written(dtype):
    arrays = ramp(8, dtype), jascend.empty((2, 8), dtype), jascend.empty(8, dtype)
    sound, faulty = (eagerly(through_a_workspace, *arrays, start, sanitize=True) for start in (0, 3))
    assert not sound.findings() and sound.outputs["z"].tolist() == ramp(8).tolist()
    assert (np.asarray(sound.outputs["workspace"][1]).view(np.uint8) == 255).all()
    (finding,) = faulty.findings()
    assert "the 3 elements from 5 to 7" in finding.message and "(argument workspace)" in finding.message
    assert finding.other_calls == (line_of("read", through_a_workspace),)


@pytest.mark.thorough
def test_an_empty_argument_passes_through_transformations():
    f = jascend.emulate(through_a_workspace, timed=False)
    arrays = ramp(8), jascend.empty(16, asc.float32), jascend.empty(8, "float32")
    runs = jax.jit(jax.vmap(f, (None, 0, 0, 0)))(*arrays, np.int32([0, 8]))
    assert runs.ok.tolist() == [True, False] and kinds(runs) == ["uninitialized"]
    assert (jax.grad(lambda x: f(x, *arrays[1:], 0).outputs["z"].sum())(ramp(8)) == 1).all()


@pytest.mark.parametrize(("shape", "dtype"), [(-1, np.float32), ((2, 2.5), np.float32), (8, "real"), (8, None)])
def test_a_bad_empty_array_is_refused(shape, dtype):
    with pytest.raises(jascend.ContractError, match="empty takes"):
        jascend.empty(shape, dtype)
