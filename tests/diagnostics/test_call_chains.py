"""A finding says by which calls its line was reached."""

import numpy as np
import pytest
from support import both_ways, eagerly, gm, line_of, ramp, ub

import jascend
from jascend import asc, isa

pytestmark = pytest.mark.usefixtures("quick_compiles")


def load(x, count):
    asc.data_copy(ub(asc.float32), gm(x), count)  # copy


@asc.jit
def load_in_a_loop(x, count):
    for _ in range(2):
        if count > 0:
            load(x, count)  # inner


def test_two_calls_of_a_helper_are_two_findings_whatever_control_flow_is_around_them():
    @asc.jit
    def kernel(x, n):
        load(x, 8)
        load(x, 12)  # first
        while n > 0:  # jascend: ignore[portability]
            n -= 1
            _ = [load_in_a_loop(x, count) if n == 0 else None for count in (20,)]  # second

    first, second = both_ways(kernel, ramp(64), 1).findings()
    assert (first.file, first.line) == (second.file, second.line) == line_of("copy", asc.jit(load))
    assert (first.calls, first.count) == ((line_of("first", kernel),), 1)
    assert (second.calls, second.count) == ((line_of("second", kernel), line_of("inner", load_in_a_loop)), 2)
    assert str(first).endswith(f"called from test_call_chains.py:{first.calls[0][1]}: load(x, 12)  # first")


def test_a_race_between_two_calls_of_a_helper_names_both():
    def store(z):
        asc.data_copy(gm(z), ub(asc.float32), 8)

    @asc.jit
    def kernel(z):
        store(z)  # earlier
        store(z)  # later

    (race,) = eagerly(kernel, ramp(8), sanitize=True, ignore="uninitialized").findings()
    assert (race.other_calls, race.calls) == ((line_of("earlier", kernel),), (line_of("later", kernel),))


def test_a_comment_at_a_call_silences_only_what_comes_of_that_call():
    @asc.jit
    def kernel(x):
        load(x, 12)  # jascend: ignore[truncated-copy]
        load(x, 12)  # heard

    assert [finding.calls for finding in eagerly(kernel, ramp(64)).findings()] == [(line_of("heard", kernel),)]


def test_in_the_functional_core_the_chain_covers_the_functions_that_take_the_state():
    def fetch(state, count):
        return isa.data_copy(state, ub(asc.float32), state.tensor("x"), count)

    state = jascend.State.create({"x": np.zeros(64, np.float32)}, sanitize=False, timed=False)
    state = fetch(state, 12)  # once
    state = fetch(state, 12)  # again
    assert [finding.calls for finding in jascend.finish(state).findings()] == [(line_of("once"),), (line_of("again"),)]
