"""Run-time control flow. Most kernels here are checked against the same function run as plain Python."""

import random
import sys

import numpy as np
import pytest
from support import both_ways, eagerly, filled, gm, kinds, launch, line_of, over, ramp, ub

from jascend import asc

pytestmark = pytest.mark.usefixtures("quick_compiles")
DATA = np.array([3, 1, 4, 1, 5, 9, 2, 6, 5, 3], np.int32)


def branches(read, n):
    if n > 6 and read(n) > 4:
        kind = 1
    elif not n or (n in (5, 9) and n not in [5]):
        kind = 2
    elif 1 < n <= 3:
        kind = read(n) if read(n) > 1 else 7
    else:
        return 50 + n
    return kind * 100


def breaks_and_continues(read, n):
    total = last = 0
    for i in range(n):
        if read(i) == 1:
            continue
        if read(i) > 8:
            break
        for j in range(1, 20, 3):
            if j > read(i):
                break
            total += j
        last = i
    return 10 * total + last


def collatz(read, n):
    value, steps = read(n) + n, 0
    while True:
        if value == 1:
            return steps
        value = value // 2 if value % 2 == 0 else 3 * value + 1
        steps += 1


def swaps(read, n):
    a, b, first = 0, 1, True
    while a < 4 * n:
        if first:
            b, first = b + read(0), False
        a, b = b, a + b
    copy = a
    for _ in range(2):
        copy += a
    return 1000 * copy + a


def searches(read, n):
    for i in range(10):
        for j in (1, 2, 3):
            if j == 2:
                continue
            if read(i) == n + j:
                return 10 * i + j
    return 999


def closures(read, n):
    total = 0

    def bump(amount):
        nonlocal total
        if amount > 2:
            total += amount

    for i in range(n):
        bump(read(i))
    return total + sum([read(k) * n for k in range(2)])


@asc.jit
def call(x, z, n, function: asc.ConstExpr):
    gm(z).set_value(0, function(gm(x).get_value, n))


@pytest.mark.parametrize("function", [branches, breaks_and_continues, collatz, swaps, searches, closures])
def test_a_kernel_computes_what_python_does(function):
    @asc.jit
    def kernel(x, z, n):
        call(x, z, n, function)

    runs = over(kernel, (DATA, filled(1, np.int32)), [(n,) for n in range(10)])
    assert [run.outputs["z"][0] for run in runs] == [function(DATA.tolist().__getitem__, n) for n in range(10)]
    assert all(run.findings() == [] for run in runs)


def random_block(rng, depth, in_loop):
    lines = []
    for _ in range(rng.randint(1, 3)):
        a, b = rng.choice("abc"), rng.choice("abcn")
        test = f"({a} + {b}) % {rng.randint(2, 4)} == 0"
        choice = rng.randrange(8 if depth else 4)
        if choice < 3:
            lines.append(f"{a} = {rng.choice([f'({a} * 3 + {b} + read({b} % 10)) % 97', b, rng.randrange(9)])}")
        elif choice == 3:
            lines += [f"if {test}:", "    " + rng.choice(["return a + b", *["break", "continue"] * 2 * in_loop])]
        else:
            counter = f"k{depth}"
            head = [
                [f"if {test}:"],
                [f"for _ in range({b} % 4):"],
                ["for _ in (1, 2):"],
                [f"{counter} = 0", f"while {counter} < n % 3:", f"    {counter} += 1"],
            ]
            lines += head[choice - 4] + [f"    {line}" for line in random_block(rng, depth - 1, in_loop or choice > 4)]
            if choice == 4:
                lines += ["else:", *(f"    {line}" for line in random_block(rng, depth - 1, in_loop))]
    return lines


@pytest.mark.thorough
@pytest.mark.parametrize("seed", range(4))
def test_random_programs_compute_what_python_does(seed, module_from):
    rng = random.Random(seed)
    body = [line for _ in range(3) for line in random_block(rng, 3, False)]
    lines = ["a, b, c = 1, n, 2", *body, "return a + 100 * b + 10000 * c"]
    function = module_from("def f(read, n):\n" + "".join(f"    {line}\n" for line in lines)).f

    @asc.jit
    def kernel(x, z, n):
        call(x, z, n, function)

    runs = over(kernel, (DATA, filled(1, np.int32)), [(n,) for n in range(12)], [["loop", "vectorize"][seed % 2]])
    assert [run.outputs["z"][0] for run in runs] == [function(DATA.tolist().__getitem__, n) for n in range(12)]


def test_a_literal_takes_the_type_of_what_is_assigned_to_it():
    @asc.jit
    def kernel(x, z, n):
        total, k, best = 0, -7, 0
        for i in range(n):
            total += gm(x).get_value(i)
            k = k // 2
            if i == 0:
                best = 1
            if i == 1:
                best = total
        for index, value in enumerate((total, k, best, total.dtype == asc.float16)):
            gm(z).set_value(index, value)

    run = both_ways(kernel, np.array([0.5, 2048], np.float16), filled(4), 2)
    assert run.outputs["z"].tolist() == [2048, -1, 2048, 1]


def test_a_range_tests_index_below_stop_and_never_wraps():
    @asc.jit
    def kernel(z, start, stop, step):
        trips = 0
        for _ in asc.range(start, stop, step):
            trips += 1
        gm(z).set_value(0, trips)

    rows = [(2, 9, 3), (5, 0, -1), (0, 2**31 - 1, 2**30 + 1), (0, 5, 0), (0, 5, -1)]
    runs = over(kernel, (filled(1),), rows, ["loop"])
    assert [run.outputs["z"][0] for run in runs] == [3, 0, 2, 0, 0]
    assert [kinds(run) for run in runs] == [[], ["portability"], [], ["budget"], ["budget"]]


def test_an_endless_loop_stops_at_the_budget_and_spares_other_rows():
    @asc.jit
    def kernel(z, step):
        i = 0
        while i < 10:  # endless
            i += step
        gm(z).set_value(asc.get_block_idx(), i)

    runs = over(kernel, (filled(2),), [(3,), (-1,), (5,)], max_steps=200, cores=2, ignore=["portability"])
    assert [run.outputs["z"].tolist() for run in runs] == [[12, 12], [-1, -1], [10, 10]]
    assert [(f.kind, f.file, f.line) for run in runs for f in run.findings()] == [("budget", *line_of("endless"))]


def test_a_loop_that_makes_no_progress_is_stopped_at_once():
    @asc.jit
    def kernel(z, step):
        i = trips = 0
        while i < 10:  # stalled
            i, trips = i + step, trips + 1
            gm(z).set_value(0, trips)
        while gm(z).get_value(1) < 2:
            gm(z).set_value(1, gm(z).get_value(1) + 1)

    moving, stalled = over(kernel, (filled(2),), [(4,), (0,)])
    assert moving.outputs["z"].tolist() == [3, 2] and moving.ok
    assert stalled.outputs["z"].tolist() == [1, -1]
    assert [(f.kind, f.file, f.line) for f in stalled.findings()] == [("budget", *line_of("stalled"))]


def test_a_kernel_that_cannot_end_is_a_finding():
    @asc.jit
    def forever(z):
        while True:
            gm(z).set_value(0, 1)

    @asc.jit
    def meeting_forever(z):
        while True:
            asc.sync_all()

    for kernel in forever, meeting_forever:
        assert kinds(both_ways(kernel, filled(1), cores=2)) == ["budget"]


def test_max_steps_counts_the_kernels_own_instructions():
    @asc.jit
    def kernel(z, n):
        gm(z).set_value(0, 6 // n)
        gm(z).set_value(1, 1)

    assert [kinds(eagerly(kernel, filled(2), 1, max_steps=steps)) for steps in (2, 1)] == [[], ["budget"]]


def test_a_range_beyond_int32_is_a_finding():
    @asc.jit
    def kernel(n):
        for _ in range(n - 2, n):
            pass

    assert [kinds(launch(kernel, np.int64(n))) for n in (9, 2**32 + 2)] == [[], ["out-of-range"]]


def test_the_default_budget_admits_millions_of_steps_but_not_an_endless_loop():
    @asc.jit
    def kernel(z, n):
        i = 0
        while i != n:
            i += 2
        gm(z).set_value(0, i)

    assert launch(kernel, filled(1), 6_000_000, tier="auto").outputs["z"][0] == 6_000_000
    assert kinds(launch(kernel, filled(1), -1, tier="auto")) == ["budget"]


def test_tensors_are_carried_like_numbers():
    @asc.jit
    def kernel(x, z, n):
        ping, pong, source, late = ub(x.dtype, 0, 8), ub(x.dtype, 32, 8), gm(x), asc.GlobalTensor()
        asc.duplicate(ping, 0, 8)
        for _ in range(n):
            asc.data_copy(pong, source, 8)
            asc.add(pong, pong, ping, 8)
            ping, pong, source = pong, ping, source[8:]
        if n > 1:
            late.set_global_buffer(z)
        asc.data_copy(late, ping, 8)

    one, three = over(kernel, (ramp(24), filled(8)), [(1,), (3,)], ["loop"])
    np.testing.assert_array_equal(three.outputs["z"], ramp(24).reshape(3, 8).sum(0))
    assert kinds(three) == [] and kinds(one) == ["out-of-bounds"]


def test_a_compile_time_branch_stages_only_the_side_taken():
    @asc.jit
    def kernel(z, wide: asc.ConstExpr[bool]):
        if wide or len([]):
            asc.no_such_instruction()
        gm(z).set_value(0, 1)

    assert eagerly(kernel, filled(1), False).outputs["z"][0] == 1


def test_both_operands_of_a_run_time_and_are_evaluated():
    @asc.jit
    def kernel(x, i):
        if i < 2 and gm(x).get_value(i) > 0:
            pass

    assert kinds(eagerly(kernel, ramp(2), 2)) == ["out-of-bounds"]


def test_print_and_breakpoint_see_values_in_an_eager_run(capsys, monkeypatch):
    stops = []
    monkeypatch.setattr(sys, "breakpointhook", lambda: stops.append(int(sys._getframe(1).f_locals["i"])))

    @asc.jit
    def kernel(x):
        for i in range(2):
            print(asc.get_block_idx(), f"{gm(x).get_value(i):.1f}")
            if i == 1:
                breakpoint()

    eagerly(kernel, ramp(2), cores=2)
    assert capsys.readouterr().out == "0 1.0\n0 2.0\n1 1.0\n1 2.0\n"
    assert stops == [1, 1]


@pytest.mark.parametrize("eager", [False, True], ids=["compiled", "eager"])
def test_a_later_trip_may_divide_by_a_name_that_starts_as_zero(eager):
    @asc.jit
    def mean(x, z):
        total, count = 0.0, 0
        for step in range(3):
            for i in range(4):
                if step == 1:
                    total, count = total + gm(x).get_value(i), count + 1
                elif step == 2:
                    gm(z).set_value(i, 1 / total + 8 // count)

    run = launch(mean, np.float32([1, 1, 2, 4]), np.zeros(4, np.float32), eager=eager)
    assert run.ok and run.outputs["z"].tolist() == [2.125] * 4


def test_a_division_by_a_constant_zero_in_a_loop_still_raises():
    @asc.jit
    def broken(z):
        for i in range(4):
            gm(z).set_value(i, 1 / (len("ab") - 2))

    with pytest.raises(ZeroDivisionError):
        launch(broken, np.zeros(4, np.float32))
