"""`make_ir`: the printed form, and comparing programs by it."""

import numpy as np
import pytest
from support import compilations, filled, gm, line_of, ub

import jascend
from jascend import asc
from jascend.ir import program as ir
from jascend.ir.operations import Operation


@asc.jit
def clamp(x, z, n, limit: asc.ConstExpr):
    total = 0
    while total < n:
        total += 2
    if gm(x).get_value(0) > limit:
        asc.data_copy(gm(z)[total:], ub(x.dtype, 64, 8), 8)  # copy


def program(kernel=clamp, limit=0.5, dtype=np.float32, **options):
    return jascend.make_ir(kernel, sanitize=False, **options)(filled(4, dtype), filled(16, dtype), 3, limit)


def test_a_program_prints_its_arguments_control_flow_and_instructions_with_no_compilation():
    def kernel(x, z, n, limit: asc.ConstExpr):
        if n > limit:
            gm(z).set_value(n, gm(x).get_value(0) * 2)

    with compilations() as seen:
        text = program(kernel, 1).text(locations=False)
    assert seen.count == 0
    assert text.splitlines() == [
        "kernel for Ascend910B1",
        "argument x: float32[4]",
        "argument z: float32[16]",
        "vector program(%block_idx: int32, %block_num: int32, %n: int32) {",
        "  %0: int1 = gt(%n, 1)",
        "  if %0 {",
        "    %1: float32 = get_value(tensor=tensor(argument x, float32, length=16), index=0)",
        "    %2: float32 = mul(%1, float32(2.0))",
        "    set_value(tensor=tensor(argument z, float32, length=64), index=%n, value=%2)",
        "  }",
        "}",
    ]


def test_each_line_says_where_it_comes_from():
    (line,) = [line for line in str(program()).splitlines() if "data_copy" in line]
    assert line.endswith(f"# test_printed_form.py:{line_of('copy', clamp)[1]}")


def test_programs_are_equal_if_they_differ_only_in_their_locations():
    def first(x, z, n, limit: asc.ConstExpr):
        gm(z).set_value(n, limit)

    def second(x, z, n, limit: asc.ConstExpr):
        out = gm(z)
        out.set_value(n, limit)

    assert program(first) == program(second) and hash(program(first)) == hash(program(second))
    others = (
        program(first, 0.0),
        program(first, -0.0),
        program(first, dtype=np.float16),
        program(first, chip="Ascend950PR"),
    )
    assert len({program(first), *others}) == 5


def test_a_node_holds_no_closure():
    nodes = list(ir.walk(next(iter(program().programs.values())).body))
    assert {type(node) for node in nodes} == {ir.Compute, ir.Call, ir.Move, ir.Exit, ir.If, ir.Region, ir.Loop}
    assert all(isinstance(node.operation, Operation) for node in nodes if isinstance(node, ir.Compute))
    assert not any(callable(leaf) for node in nodes for leaf in ir.leaves(getattr(node, "operands", ())))


@pytest.mark.parametrize(("trips", "excess"), [(10**9, "100,000 trips"), (10_001, "10,000 instructions")])
def test_a_loop_that_unrolls_too_far_is_refused(trips, excess):
    def kernel(x, z, n, limit: asc.ConstExpr):
        for _ in asc.static_range(limit):
            asc.pipe_barrier(asc.PipeID.PIPE_V)

    with pytest.raises(jascend.ContractError, match=f"over {excess}, .*the limit. Loop with range"):
        program(kernel, trips)
