"""C++ on the scalar unit, against the same arithmetic in Python."""

import math

import numpy as np
import pytest
from cpp_rig import kernels, place_of
from support import assert_same, launch

import jascend

PAIRS = [(7, 3), (-1234567, 89), (2**31 - 1, -2), (13, 20), (-9, -4096), (0, 1)]


def run(name, a, b, **options):
    return launch(kernels("scalars.cpp")[name], np.zeros(24, np.int64), a, b, **options)


def signed(value, bits=32):
    return (value + 2 ** (bits - 1)) % 2**bits - 2 ** (bits - 1)


def bits_of(value):
    return int(np.float32(value).view(np.int32))


def integers(a, b):
    u, v, quotient = a % 2**32, b % 2**32, math.trunc(a / b)
    yield from (
        signed(a + b),
        signed(a * b),
        quotient,
        a - b * quotient,
        u // v,
        u % v,
        a >> 3,
        u >> 3,
        (u << 5) % 2**32,
    )
    yield from (signed(a, 8), a % 2**16, a * b, u * v >> 7, a < b, u < v, min(a, b), max(u, v), abs(a), max(u - v, 0))
    yield from (
        (u << 9 | u >> 23) % 2**32,
        u.bit_count(),
        32 - v.bit_length(),
        (v & -v).bit_length() - 1,
        np.sign(a - b),
    )


def floats(a, b):
    x, y = np.float32(a) / 8, np.float32(b)
    yield from (int(x), x < y, x < y, bits_of(x * y), int(np.float16(y) * np.float16(3)), bits_of(np.sqrt(abs(y))))
    yield np.int32(a & 0x3FFFFFFF).view(np.float32) < 1


def _total(a, b):
    total = 0
    for i in set(range(a & 15)) - {2}:
        for j in range(i, 9):
            if i * j == b & 31:
                return total
            if j > i + 4:
                break
            total += {0: 111, 1: 110, 3: 0}.get(j % 5, 100 + j)
    return -total


def control(a, b):
    n, steps = (b & 63) + 1, 0
    while n != 1:
        n, steps = 3 * n + 1 if n & 1 else n // 2, steps + 1
    return _total(a, b), steps, max(-(-(a & 31) // 3), 1) * 3


def variables(a, b):
    counts, primes, low = [0] * 4, [2, 3, 5, 7, 11, 13, 17, 19], a % 2**32 % 3 + 1
    for i in range(a & 15):
        counts[i * b & 3] += i
    counts[1 if a > b else 2] += 1000
    return *counts, primes[b & 7], (b % 2**32 % 3 * 4 + (a & 3)) ** 2, (2 * low - 1) * low, sum(primes[: a & 7]), 4


def neighbours(a, b):
    return b - (a & 3), b - (a & 3), signed(a + (b & 3)), 10 * (b & 3), a & 3


@pytest.mark.parametrize("model", [integers, floats, control, variables, neighbours], ids=lambda model: model.__name__)
def test_it_computes_what_cpp_says(model):
    for a, b in PAIRS:
        result, expected = run(model.__name__, a, b, sanitize=True), list(model(a, b))
        assert not result.findings()
        assert result.outputs["z"][: len(expected)].tolist() == expected, (a, b)


@pytest.mark.thorough
@pytest.mark.usefixtures("quick_compiles")
@pytest.mark.parametrize("name", ["floats", "control", "variables"])
def test_compiled_code_agrees(name):
    for a, b in PAIRS:
        assert_same(run(name, a, b, tier="host"), run(name, a, b, tier="compiled"))


@pytest.mark.parametrize(
    ("name", "good", "bad", "kind", "words"),
    [
        ("divides", (1, 1), (1, 0), "out-of-range", "divided by zero"),
        ("shifts", (1, 31), (1, 32), "out-of-range", "shift"),
        ("converts", (2**15, 2**15), (2**16, 2**15), "out-of-range", "cannot hold it"),
        ("indexes", (7, 0), (8, 0), "out-of-bounds", "byte 32 of the variable"),
        ("stalls", (4, 1), (4, 0), "budget", "never end"),
        ("asserts", (1, 2), (5, -3), "assertion", "5 is not below -3"),
        ("traps", (1, 2), (2, 2), "assertion", "ASCENDC_ASSERT(a < b) fails"),
        ("reads_unset", (1, 1), (1, 2), "uninitialized", "undefined"),
    ],
)
def test_undefined_behaviour_is_a_finding_at_its_line(name, good, bad, kind, words):
    assert not run(name, *good, sanitize=True).findings()
    (finding,) = run(name, *bad, sanitize=True).findings()
    assert finding.kind == kind and words in finding.message
    assert place_of(name, "scalars.cpp") in (*finding.calls, (finding.file, finding.line))


@pytest.mark.parametrize(
    ("name", "words", "marker"),
    [
        ("recursive", "Recursion is not emulated", "recursion"),
        ("undefined_function", "call of elsewhere is not emulated", "undefined_function"),
        ("into_a_loop", "jump into a loop is not emulated", None),
    ],
)
def test_what_is_not_emulated_is_refused_by_name(name, words, marker):
    with pytest.raises(jascend.ContractError, match=words) as refusal:
        run(name, 1, 1)
    assert refusal.value.file.endswith("scalars.cpp")
    assert marker is None or refusal.value.line == place_of(marker, "scalars.cpp")[1]


def test_printf_shows_values_each_time(capsys):
    for _ in range(2):
        jascend.emulate(kernels("scalars.cpp")["talks"], cores=2)(np.zeros(1, np.int64), -5, -1)
    lines = [f"core {core}: -5 4294967295 {last} -1.25%\n" for core in range(2) for last in ("ff", "100")]
    assert capsys.readouterr().out == "".join(lines) * 2
