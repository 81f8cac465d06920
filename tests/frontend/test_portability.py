"""The warning for Python that means something else to pyasc. Plain Python is the reference throughout."""

import itertools
import operator

import numpy as np
import pytest
from support import both_ways, eagerly, filled, gm, kinds, line_of, over, ramp

from jascend import asc

pytestmark = pytest.mark.usefixtures("quick_compiles")
OPERATORS = [
    *(operator.add, operator.sub, operator.mul, operator.truediv, operator.floordiv, operator.mod),
    *(operator.lt, operator.ge, operator.eq),
]


def warns(run):
    return any(finding.kind == "portability" for finding in run.findings())


@asc.jit
def applied(z, a, b, function: asc.ConstExpr):
    gm(z).set_value(0, function(a, b))


@pytest.mark.parametrize(
    ("lefts", "rights"),
    [
        (np.int32([-7, 0, 2, 6, 2**31 - 1]), np.int32([-2, 3])),
        (np.int32([-7, 0, 2, 5]), np.float32([-1.5, 2, 2.5])),
        (np.int32([-7, 0, 6]), np.int64([3, 2**32 + 6, -(2**33) + 1])),
        (np.int32([-1, 6]), np.uint32([3, 2**32 - 1])),
        (np.uint16([0, 6, 40000]), np.int32([-3, 2, 70000])),
        (np.int8([-128, 100]), np.int8([2, 100])),
    ],
    ids=lambda values: values.dtype.name,
)
def test_an_operator_warns_just_where_its_result_is_not_pythons(lefts, rights):
    for function, a, b in itertools.product(OPERATORS, lefts, rights):
        run = eagerly(applied, np.zeros(1, np.int64), a, b, function)
        differs = int(run.outputs["z"][0]) != function(a.item(), b.item())
        assert warns(run) == differs, (function, a, b)


def test_compiled_runs_warn_row_by_row_and_give_the_numbers():
    @asc.jit
    def kernel(z, n, f):
        gm(z).set_value(0, n * 0.5)
        gm(z).set_value(1, n < f)
        gm(z).set_value(2, n // 2)
        gm(z).set_value(3, n + (n.cast(asc.int64) << 32))
        gm(z).set_value(4, f // 2)

    runs = over(kernel, (filled(5),), [(0, 2.0), (2, 2.5), (-3, 4.0)])
    assert [[finding.message.partition(" in pyasc")[0] for finding in run.findings()] for run in runs] == [
        [],
        [
            "2 * 0.5 is 1.0 in Python, but 0",
            "2 < 2.5 is True in Python, but False",
            "2 + 8589934592 is 8589934594 in Python, but 2",
            "2.5 // 2 is 1.0 in Python, but 1.25",
        ],
        [
            "-3 * 0.5 is -1.5 in Python, but 0",
            "-3 // 2 is -2 in Python, but -1",
            "-3 + -12884901888 is -12884901891 in Python, but -3",
        ],
    ]
    assert all(run.ok for run in runs) and "n.cast(asc.float32)" in runs[1].findings()[0].message


def test_idioms_that_mean_the_same_in_both_are_left_alone():
    @asc.jit
    def kernel(z, n, seed, h):
        if n % 2 != 0 and (n or seed):
            gm(z).set_value(0, int(n / 2) + (n & 0xFFFFFFFF) + (n > 0))
        gm(z).set_value(1, (seed * 1664525 + 1013904223) & ~7)
        gm(z).set_value(2, 1.0 / n.cast(asc.float32) * 0.1 + h * 0.1)
        gm(z).set_value(3, abs(seed))

    run = both_ways(kernel, filled(4), -7, np.uint32(2**31 - 128), np.float16(3))
    assert not run.findings() and run.outputs["z"][3] == 2**31 - 128


def of_comparisons(a, b):
    return (a > 0) + (b > 0)


def either_value(a, b):
    return a or b


def both_values(a, b):
    return a and b


def carried_in_one_arm(a, b):
    return b if a > 0 else 0.5


def carried_with_another_sign(a, b):
    result = a.cast(asc.uint32) if hasattr(a, "cast") else a
    if b < a:
        result = b
    return result


def counted_down(a, b):
    total = 0
    for i in range(a, b, -1):
        total += i
    return total


@pytest.mark.parametrize(
    "function",
    [
        *(of_comparisons, either_value, both_values),
        *(carried_in_one_arm, carried_with_another_sign, counted_down),
    ],
)
def test_a_function_warns_just_where_its_result_is_not_pythons(function):
    @asc.jit
    def kernel(z, a, b):
        gm(z).set_value(0, function(a, b))

    rows = [(0, 0), (1, 0), (1, 1), (3, 1), (1, -5)]
    for row, run in zip(rows, over(kernel, (filled(1),), rows, ["loop"]), strict=True):
        # pyasc keeps the sum of two comparisons in one bit, where jascend follows the source.
        differs = function(*row) == 2 if function is of_comparisons else run.outputs["z"][0] != function(*row)
        assert warns(run) == differs, row


def test_a_start_that_the_type_of_a_loop_cuts():
    @asc.jit
    def kernel(z, n, start: asc.ConstExpr):
        total = start
        for i in range(n):  # loop
            total = i
        gm(z).set_value(0, total)

    assert not eagerly(kernel, filled(1), 0, 2.0).findings()
    (finding,) = both_ways(kernel, filled(1), 0, 0.5).findings()
    assert finding.line == line_of("loop")[1] and "given 0.5" in finding.message


def test_a_half_warns_when_it_narrows_the_other_operand():
    runs = (eagerly(applied, filled(1), np.float16(1), np.float32(b), operator.mul) for b in (0.5, 1e5, 0.1))
    assert list(map(warns, runs)) == [False, True, True]


def test_a_side_that_python_would_skip_warns_if_it_does_something():
    def mark(z):
        gm(z).set_value(0, 1)
        return True

    @asc.jit
    def kernel(z, n):
        if n > 0 and mark(z):
            pass

    assert list(map(warns, over(kernel, (filled(1),), [(1,), (0,)], ["loop"]))) == [False, True]


def test_a_while_condition_on_a_name_that_its_body_assigns():
    @asc.jit
    def kernel(z, n):
        while gm(z).get_value(0) < 2:
            gm(z).set_value(0, gm(z).get_value(0) + 1)
        while n > 0:  # stale
            n -= 1

    idle, busy = over(kernel, (filled(1),), [(0,), (3,)], ["loop"])
    assert not idle.findings() and [finding.line for finding in busy.findings()] == [line_of("stale")[1]]


def test_a_helper_that_is_called_with_other_constants():
    @asc.jit
    def scaled(value, factor: asc.ConstExpr):
        return value * factor

    @asc.jit
    def kernel(z, n):
        if n > 5:
            n = scaled(n, 2)
        gm(z).set_value(0, scaled(n, 2))
        if n > 0:
            gm(z).set_value(0, scaled(n, 3))

    same, other = over(kernel, (filled(1),), [(0,), (1,)], ["loop"])
    assert not same.findings() and other.outputs["z"][0] == 3
    assert ["factor=2" in finding.message for finding in other.findings()] == [True]


def test_a_carried_name_that_starts_as_a_copy():
    @asc.jit
    def kernel(z, n, trips, is_own: asc.ConstExpr = False):
        total = n
        if is_own:
            total = n + 0
        for _ in range(trips):
            total += n
        gm(z).set_value(0, total)

    assert list(map(warns, over(kernel, (filled(1),), [(3, 1), (0, 2), (3, 2)], ["loop"]))) == [False, False, True]
    assert not eagerly(kernel, filled(1), 3, 2, True).findings()


def test_an_address_that_moves_back_and_how_to_silence_it():
    @asc.jit
    def kernel(x, z, k):
        gm(z).set_value(0, gm(x + 4 + k).get_value(0))
        gm(z).set_value(1, k / 2)  # jascend: ignore[portability]

    ahead, back = over(kernel, (ramp(8), filled(2)), [(1,), (-1,)], ["loop"])
    assert not ahead.findings() and back.outputs["z"][0] == 4 and len(back.findings()) == 1
    assert kinds(eagerly(kernel, ramp(8), filled(2), -1, ignore=["portability"])) == []


def test_nothing_is_said_of_a_value_that_is_undefined():
    @asc.jit
    def kernel(z):
        gm(z).set_value(0, asc.LocalTensor(asc.int32).get_value(0) // 2)

    assert not warns(eagerly(kernel, filled(1), sanitize=True))
