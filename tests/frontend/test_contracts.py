"""What is wrong whatever the values is refused while tracing, with the user's line and a remedy."""

import math
import pickle
import traceback
import types

import chex
import numpy as np
import pytest
from support import filled, gm, launch, line_of, ramp, ub

import jascend
from jascend import ContractError, asc

F32, VECIN = asc.float32, asc.TPosition.VECIN
CALLS, RANDOM, LARGE = 0, np.random.default_rng(0), np.zeros(1 << 18)

MISUSES = [
    ("asc.add(t, t, ub(asc.float16), 8)", "src0 is float32 but src1 is float16"),
    ("asc.data_copy(ub(asc.int32), g, 8)", "dst is int32 but src is float32"),
    ("asc.div(*[ub(asc.int32)] * 3, 8)", "div does not take int32 on Ascend910B1. Use one of float16, float32"),
    ("asc.add(*[ub(asc.bfloat16)] * 3, 8)", "or a chip of Ascend 950PR/950DT"),
    ("asc.muls(t, g, 2, 8)", "src is in GM"),
    ("asc.data_copy(g, g, 8)", "no path from GM to GM"),
    ("asc.data_copy(t, x, 8)", "set_global_buffer"),
    ("asc.data_copy(t, asc.GlobalTensor(), 8)", "has no memory yet"),
    ("asc.data_copy(t, g, 8.0)", "count must be one integer"),
    ("asc.data_copy(t, g, g.get_value(0))", "count must be one integer"),
    ("asc.data_copy(t, g)", "Call it as data_copy(dst, src, count)"),
    ("asc.add(t, t, t, 8, 1, asc.UnaryRepeatParams())", "must be an asc.BinaryRepeatParams"),
    ("asc.add(t, t, t, [1, 1, 1, 1], 1, asc.BinaryRepeatParams())", "two 64-bit words"),
    ("asc.add(t, t, t, 8, 1, asc.BinaryRepeatParams(), n)", "known at compile time"),
    ("asc.adds(t, t, [1], 8)", "scalar must be one number"),
    ("asc.TQue(asc.TPosition.GM, 1)", "GM is not a position in local memory"),
    ("asc.TPipe().init_buffer(asc.TQue(VECIN), 64)", "a queue needs a count"),
    ("asc.TPipe(), asc.TPipe()", "one TPipe at a time"),
    ("asc.TQue(VECIN).alloc_tensor(np.float32)", "Pass one such as asc.float32"),
    ("asc.TQue(VECIN).deque()", "Pass either the dtype"),
    ("asc.pipe_barrier(asc.PipeID.PIPE_S)", "not allowed on PIPE_S"),
    ("asc.set_flag(asc.PipeID.PIPE_V)", "must be an asc.HardEvent"),
    ("asc.load_image_to_local(t, g)", "asc.load_image_to_local is not emulated"),
    ("t.to_file('t.bin')", "LocalTensor.to_file is not emulated"),
    ("t[0:8]", "no stop or step"),
    ("t[0] = 1", "use set_value"),
    ("x[0:] = 1", "one element at a time"),
    ("x[0:8]", "no stop or step"),
    ("x[n, 0]", "takes one index"),
    ("x[0.5]", "must be one integer"),
    ("for v in x: pass", "no end to loop to"),
    ("g.set_global_buffer(x[n])", "x[i] is an element, and x[i:] its address"),
    ("asc.data_copy(t, x[n:], 8)", "is an address, not a tensor"),
    ("t[0] + 1", "get_value"),
    ("g.get_size()", "does not know this tensor's size"),
    ("[t, t][n]", "asc.static_range"),
    ("any([n > 0])", "Test it with if"),
    ("math.sqrt(n)", "cannot run in a kernel"),
    ("n ** 2", "has no **"),
    ("g.get_value(0) ** -0.5", "Take a root on a tensor"),
    ("np.sqrt(g.get_value(0))", "Take a root on a tensor"),
    ("math.sqrt(g.get_value(0))", "Take a root on a tensor"),
    ("asc.data_copy_pad(t, g, asc.DataCopyExtParams(1, 4))", "pad_params. Add asc.DataCopyPadExtParams(asc.float32)"),
    ("asc.data_copy_pad(t, g, asc.DataCopyParams(1, 4))", "pad_params. Add asc.DataCopyPadParams()"),
    ("asc.data_copy_pad(g, t, asc.DataCopyExtParams(1, 4), asc.DataCopyPadExtParams(F32))", "takes no pad_params"),
    ("asc.data_copy(ub(asc.float16), g, 16)", "convert in UB with asc.cast"),
    ("g[n, :]", "A tensor is flat"),
    ("asc.RoundMode.DEFAULT", "RoundMode has no member DEFAULT. It has CAST_NONE, CAST_RINT,"),
    ("asc.reduce_sum(t, t, 8)", "reduce_sum(dst, src, shared_tmp_buffer, count, is_set_mask=True)"),
    ("n < 2**40", "does not fit"),
    ("for i, j in enumerate(range(n)): pass", "whole header of a for"),
    ("for i in range(0.5 * g.get_value(0)): pass", "bound of a range must be one integer"),
    ("if n: raise ValueError", "raise cannot depend on a run-time branch"),
    ("if n: log.append(1)", "changes a Python list"),
    ("for i in range(2): table[0] = i", "changes a Python dict"),
    ("while n: box.value += 1", "changes a Python SimpleNamespace"),
    ("if n: next(items)", "next() cannot depend"),
    ("if n: RANDOM.random()", "changes a Python Generator"),
    ("if n: LARGE[0] += 1", "Changing a NumPy array cannot depend"),
    ("round(n)", "cannot do this with a run-time Scalar"),
    ("len(x)", "cannot do this with a run-time GlobalAddress"),
    ("asc.UnaryRepeatParams().src_stride = 0", "has no field"),
    ("t if n else g", "differs by path"),
    ("n if n else g.get_value(0)", "changes its type (int32 or float32)"),
    ("n and (m := 2)", ":= cannot be staged"),
    ("yield n", "generator cannot be staged"),
]
TEMPLATE = """from test_contracts import *

@asc.jit
def kernel(x, n):
    t, g, log, table, box, items = ub(F32), gm(x), [], {{}}, types.SimpleNamespace(value=0), iter([1])
    {}
"""
__all__ = ["F32", "LARGE", "RANDOM", "VECIN", "asc", "gm", "math", "np", "types", "ub"]


@pytest.mark.parametrize(("statement", "words"), MISUSES)
def test_the_error_names_the_line_and_the_remedy(statement, words, module_from):
    module = module_from(TEMPLATE.format(statement))
    for eager in False, True:
        with pytest.raises(ContractError) as caught:
            launch(module.kernel, ramp(8), 1, eager=eager)
        assert str(caught.value).startswith(f"{module.__file__}:6: ") and words in str(caught.value)


def refusal(kernel, *args, **options):
    with pytest.raises(ContractError) as caught:
        launch(kernel, *args, **options)
    return caught.value


def test_a_name_that_only_some_paths_assign_is_refused_where_it_is_used():
    @asc.jit
    def kernel(x, n):
        for i in range(n):
            last = i
        gm(x).set_value(0, last)  # use

    error = refusal(kernel, ramp(8), 1)
    assert (error.file, error.line) == line_of("use") and "'last' cannot be used after" in str(error)


def test_try_and_loop_else_are_refused():
    @asc.jit
    def guarded(n):
        try:  # try
            pass
        finally:
            pass

    @asc.jit
    def searching(n):
        for _ in range(n):  # else
            pass
        else:
            pass

    assert [refusal(kernel, 1).line for kernel in (guarded, searching)] == [line_of("try")[1], line_of("else")[1]]


def test_nothing_outside_the_kernel_is_mutated_under_run_time_control():
    log, count = [], 0

    def note():
        log.append(1)

    @asc.jit
    def through_a_helper(n):
        if n:
            note()

    @asc.jit
    def enclosing(n):
        nonlocal count
        for _ in range(n):
            count += 1

    @asc.jit
    def global_(n):
        global CALLS
        if n:
            CALLS += 1

    for kernel in through_a_helper, enclosing, global_:
        assert "would happen just once" in str(refusal(kernel, 1))
    assert (log, count) == ([], 0)


def test_recursion_on_a_run_time_value_is_refused():
    @asc.jit
    def countdown(n):
        if n > 0:
            countdown(n - 1)

    assert "Recursion must end on a compile-time condition" in str(refusal(countdown, 3))


def test_a_traceback_shows_the_users_own_lines():
    @asc.jit
    def helper(n):
        return {}["missing"]  # inner

    @asc.jit
    def kernel(n):
        for _ in range(n):
            if n > 1:
                helper(n)  # outer

    with pytest.raises(KeyError) as caught:
        launch(kernel, 1)
    frames = [(frame.name, frame.lineno) for frame in traceback.extract_tb(caught.tb) if frame.filename == __file__]
    assert frames[-2:] == [("kernel", line_of("outer")[1]), ("helper", line_of("inner")[1])]


def test_disabling_chex_lets_no_broken_kernel_through():
    @asc.jit
    def kernel(x):
        asc.data_copy(ub(asc.int32), gm(x), 8)

    chex.disable_asserts()
    try:
        error = refusal(kernel, ramp(8))
    finally:
        chex.enable_asserts()
    assert isinstance(error, AssertionError) and str(pickle.loads(pickle.dumps(error))) == str(error)


@asc.jit
def copy(x, n):
    asc.data_copy(ub(x.dtype), gm(x), n)
    asc.sync_all()


@pytest.mark.parametrize(
    ("args", "options", "words"),
    [
        ((ramp(8),), {}, "missing a required argument: 'n'. Call it as copy(x, n)"),
        (([1.0], 8), {}, "x is a list. Pass a NumPy or JAX array"),
        ((filled(8, np.complex128), 8), {}, "dtype complex128, which is not emulated"),
        ((ramp(8), 2**31), {}, "does not fit int32"),
        ((np.broadcast_to(np.float32(0), 2**29), 8), {}, "Split it"),
        ((ramp(8), 8), {"chip": "Ascend910B9"}, "Did you mean 'Ascend910B"),
        ((ramp(8), 8), {"chip": "Ascend310B1"}, "has no sync_all without workspaces. These products do: Ascend 950"),
        ((ramp(8, asc.bfloat16.numpy), 8), {"chip": "KirinX90"}, "data_copy does not take bfloat16"),
        ((ramp(8), 8), {"cores": 1.5}, "cores is 1.5, but must be one integer"),
        ((ramp(8), 8), {"outputs": ["y"]}, "Its parameters are x, n"),
        ((ramp(8), 8), {"outputs": ["n"]}, "not an array"),
        ((ramp(8), 8), {"batching": "fast"}, "must be one of 'auto'"),
        ((ramp(8), 8), {"max_steps": 0}, "max_steps must be"),
        ((ramp(8), 8), {"kernel_type": asc.KernelType.AIV_ONLY}, "Use KernelType.MIX_AIV_1_0"),
    ],
)
def test_a_bad_launch(args, options, words):
    with pytest.raises(ContractError) as caught:
        jascend.emulate(copy, **options)(*args)
    assert words in str(caught.value) and caught.value.file == __file__


def test_a_kernel_is_launched_and_returns_nothing():
    with pytest.raises(ContractError, match="only inside a kernel"):
        copy(ramp(8), 8)
    with pytest.raises(ContractError, match="is a class"):
        jascend.emulate(types.SimpleNamespace)
    with pytest.raises(ContractError, match="Did you mean 'auto_sync'"):
        asc.jit(autosync=False)

    @asc.jit
    def returning(n):
        return n

    assert "returns nothing" in str(refusal(returning, 1))
