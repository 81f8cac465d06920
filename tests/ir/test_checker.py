"""A malformed program is jascend's own fault, and the message shows the node."""

import pytest

from jascend.ir import checker
from jascend.ir import program as ir
from jascend.ir.operations import Binary
from jascend.ir.usage import Usage
from jascend.isa import set_value
from jascend.support.locations import Site
from jascend.target.dtypes import float32, int1, int32

SCOPE, SITE, ADD = ir.Scope(), Site("kernel.py", 3), Binary("add", int32)
INDEX, COUNT, FLAG, A, B = (ir.Var(dtype, SCOPE) for dtype in (int32, int32, int1, int32, int32))
END = ir.Label()


def check(*body):
    checker.check(ir.Program(list(body), SITE, INDEX, COUNT, [FLAG], Usage(), None, frozenset()))


def add(result, *operands):
    return ir.Compute(result, ADD, operands, SITE)


MALFORMED = {
    "assigned twice": ([add(A, INDEX, 1), add(A, INDEX, 2)], "add(%0, 2)"),
    "gives it no value": ([ir.If(FLAG, [add(A, INDEX, 1)], []), add(B, A, 5)], "add(%3, 5)"),
    "a int1 stands where a int32 must": ([add(A, FLAG, 1)], "add(%2, 1)"),
    "a float stands where a int32 must": ([add(A, INDEX, 0.5)], "add(%0, 0.5)"),
    "the operation gives a int32": ([add(ir.Var(float32, SCOPE), INDEX, 1)], "%3: float32"),
    "takes 2 operands": ([add(A, INDEX)], "add(%0)"),
    "no path reaches": ([ir.Region(END, [ir.Exit(END, []), add(A, INDEX, 7)])], "add(%0, 7)"),
    "a move assigns an input": ([ir.Move([(INDEX, 1)])], "move %0 <- 1"),
    "an operand of the form is missing": (
        [ir.Call(set_value, set_value.forms[0], {"index": 0}, None, SITE)],
        "index=0",
    ),
}


def test_a_value_leaves_branches_and_loops_by_moves():
    check(
        ir.If(FLAG, [ir.Move([(A, INDEX)])], [ir.Move([(A, 0)])]),
        ir.Region(END, [ir.Loop([ir.Exit(END, [(B, A)], FLAG), ir.Move([(A, 1)])], SITE, None)]),
        add(ir.Var(int32, SCOPE), A, B),
    )
    with pytest.raises(checker.MalformedProgram, match="gives it no value"):
        check(ir.Region(END, [ir.Loop([add(A, INDEX, 1), ir.Exit(END, [], FLAG)], SITE, None)]), add(B, A, 1))


@pytest.mark.parametrize("problem", MALFORMED)
def test_each_broken_rule_is_named_with_its_node(problem):
    body, node = MALFORMED[problem]
    with pytest.raises(checker.MalformedProgram, match=problem) as error:
        check(*body)
    assert node in str(error.value) and "a fault of jascend's, not of the kernel" in str(error.value)
