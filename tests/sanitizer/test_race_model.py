"""The sanitizer against a model that really runs the pipes side by side."""

import random

import jax
import numpy as np
import pytest
from pipe_model import BLOCKS, EVENTS, OPERATIONS, PIPES, outcomes, random_program
from support import gm, ramp, ub

import jascend
from jascend import asc

pytestmark = pytest.mark.usefixtures("quick_compiles")
LONGEST, AT_ONCE = 64, 400
LOAD, ADD, STORE, SET, WAIT, BARRIER, NOTHING = range(len(OPERATIONS))


@asc.jit
def interpret(x, program):
    asc.duplicate(ub(x.dtype), 1, 8 * BLOCKS)
    asc.pipe_barrier(asc.PipeID.PIPE_ALL)
    for step in range(LONGEST):
        operation, a, b = (gm(program).get_value(3 * step + field) for field in range(3))
        if operation == LOAD:
            asc.data_copy(ub(x.dtype, 32 * a), gm(x)[8 * b :], 8)
        if operation == ADD:
            asc.add(ub(x.dtype, 32 * a), ub(x.dtype, 32 * a), ub(x.dtype, 32 * b), 8)
        if operation == STORE:
            asc.data_copy(gm(x)[8 * a :], ub(x.dtype, 32 * b), 8)
        for number, pipes in enumerate(EVENTS):
            if operation == SET and a == number:
                asc.set_flag(asc.HardEvent["_".join(pipes)], b)
            if operation == WAIT and a == number:
                asc.wait_flag(asc.HardEvent["_".join(pipes)], b)
        for number, pipe in enumerate(PIPES):
            if operation == BARRIER and a == number:
                asc.pipe_barrier(asc.PipeID[f"PIPE_{pipe}"])


@jax.jit
def launch_all(tables):
    return jax.vmap(lambda table: jascend.emulate(interpret, outputs=(), timed=False)(ramp(8 * BLOCKS), table))(tables)


def verdicts(programs):
    """The kinds of error that each program has."""
    tables = np.full((AT_ONCE, LONGEST, 3), NOTHING, np.int32)
    for table, program in zip(tables, programs, strict=False):
        table[: len(program)] = [(OPERATIONS.index(operation), a, b) for operation, a, b in program]
    found = [set() for _ in programs]
    for finding in launch_all(tables).findings():
        found[finding.index[0]].add(finding.kind)
    return found


@pytest.mark.thorough
def test_whenever_two_schedules_differ_there_is_a_race():
    rng = random.Random(0)
    programs = [random_program(rng, rng.randrange(8, 32)) for _ in range(AT_ONCE)]
    found, differ = verdicts(programs), [len(outcomes(program, rng, 40)) > 1 for program in programs]
    assert [
        program for program, kinds, d in zip(programs, found, differ, strict=True) if d and "race" not in kinds
    ] == []
    assert all(kinds <= {"race"} for kinds in found)
    # A race need not change the result, but most do, and many programs have none.
    racy = sum(map(bool, found))
    assert 100 < sum(differ) <= racy < 1.25 * sum(differ) and AT_ONCE - racy > 100


def flag(operation, event, event_id=0):
    return operation, EVENTS.index(tuple(event.split("_"))), event_id


def both(event, event_id=0):
    return [flag("set", event, event_id), flag("wait", event, event_id)]


def chained(tiles=4):
    """pyasc's first tutorial: three pairs make one chain, and nothing else orders the reuse of a slot."""
    steps = (
        [("load", t % 2, t), *both("MTE2_V", t % 2), ("add", t % 2, t % 2), *both("V_MTE3", t % 2)]
        for t in range(tiles)
    )
    return [s for t, own in enumerate(steps) for s in (*own, ("store", t, t % 2), *both("MTE3_MTE2", t % 2))]


def primed(backward, tile, tiles=4):
    """Two slots with backward flags that are set before the loop and drained after it."""
    flags = [(event, slot) for event in backward for slot in range(2)]
    steps = [step for t in range(tiles) for step in tile(t, t % 2)]
    return [*(flag("set", *own) for own in flags), *steps, *(flag("wait", *own) for own in flags)]


def in_place(t, slot):
    loading = [flag("wait", "MTE3_MTE2", slot), ("load", slot, t), *both("MTE2_V", slot)]
    return [*loading, ("add", slot, slot), *both("V_MTE3", slot), ("store", t, slot), flag("set", "MTE3_MTE2", slot)]


def in_and_out(t, slot):
    loading = [flag("wait", "V_MTE2", slot), ("load", slot, t), *both("MTE2_V", slot)]
    adding = [flag("wait", "MTE3_V", slot), ("add", 2 + slot, slot), flag("set", "V_MTE2", slot), *both("V_MTE3", slot)]
    return [*loading, *adding, ("store", t, 2 + slot), flag("set", "MTE3_V", slot)]


def mutants(program):
    """Without each call in turn, and without each set together with its wait."""
    calls = [place for place, step in enumerate(program) if step[0] in ("set", "wait")]
    removals = [{place} for place in calls]
    for place in (place for place in calls if program[place][0] == "set"):
        removals.append({place, program.index(("wait", *program[place][1:]), place)})
    return [[step for place, step in enumerate(program) if place not in removed] for removed in removals]


@pytest.mark.parametrize(
    "program",
    [chained(), primed(["MTE3_MTE2"], in_place), primed(["V_MTE2", "MTE3_V"], in_and_out)],
    ids=["chained", "in place", "in and out"],
)
def test_each_mutant_of_a_double_buffered_kernel_is_flagged_or_harmless(program):
    rng, changed = random.Random(1), mutants(program)
    (original, *found), (expected,) = verdicts([program, *changed]), outcomes(program, rng, 50)
    assert original == set() and expected is not None
    survivors = [mutant for mutant, kinds in zip(changed, found, strict=True) if not kinds]
    assert all(outcomes(mutant, rng, 100) == {expected} for mutant in survivors)
    assert len(survivors) < len(changed) / 4
