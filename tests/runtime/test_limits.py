"""Each limit of the manual, at it and past it."""

import json
import os
import subprocess
import sys

import jax
import numpy as np
import pytest
from support import eagerly, gm, kinds, launch

import jascend
from jascend import asc

pytestmark = pytest.mark.usefixtures("quick_compiles")


@asc.jit
def count(x, z):
    gm(z).set_value(0, gm(z).get_value(0) + 1)


ONE = np.zeros(1, np.int32)
ARGUMENT, BATCH, GRID = "the limit is 1,073,741,760", "the limits are 1,048,576 and 256 GiB", "more than 4,194,304 rows"
PAST_A_LIMIT = {
    **{f"f(blank(2**33, {dtype!r}), ONE)": ARGUMENT for dtype in ("f4", ">f4", "?", "c8", "i8")},
    "f(blank(2**27 - 8, 'i8'), blank(2**30 - 63, 'i1'))": f"z has 1,073,741,761 bytes, and {ARGUMENT}",
    "f(jascend.remote(blank(2**33)), ONE)": ARGUMENT,
    "jax.jit(f)(blank(2**33), ONE)": ARGUMENT,
    "count[1](blank(2**33), ONE)": ARGUMENT,
    "jascend.State.create({'x': blank(2**27 - 8, 'i8'), 'z': blank(2**33)})": ARGUMENT,
    "jascend.sweep(lambda n: f(blank(2**33), ONE), {'n': [1]}, expect={'x': blank(2**33)})": ARGUMENT,
    "testing.check(count, lambda rng, n: testing.Case((blank(n), ONE), {}), {'n': [2**33]})": ARGUMENT,
    "jascend.emulate(count, cores=2**31 - 1, eager=True, on_error='raise')(ONE, ONE)": "must be on 1 to 65535",
    "jascend.emulate(count, max_steps=2**30 + 1)": "from 1 to 1073741824",
    "jascend.emulate(count, max_trips=2**20 + 1)": "from 1 to 1048576",
    "jascend.emulate(count, trace=2**22 + 1)": "from 1 to 4194304",
    "jax.vmap(f, (None, 0))(ONE, blank((2**20 + 1, 1)))": BATCH,
    "jax.vmap(f, (None, 1))(ONE, blank((1, 2**40)))": BATCH,
    "jax.vmap(f, (None, 0))(ONE, blank((2**40, 1), 'i8'))": BATCH,
    "jax.vmap(jax.vmap(f, (None, 0)), (None, 0))(ONE, blank((1024, 1025, 1)))": BATCH,
    "jax.vmap(f, (None, 0))(ONE, blank((512, 2**27)))": BATCH,
    "jascend.sweep(lambda a: None, {'a': range(10**30)})": GRID,
    "jascend.sweep(lambda a: None, {'a': blank(2**40)})": GRID,
    "jascend.sweep(lambda a, b: None, {'a': range(2048), 'b': range(2049)})": GRID,
    "jascend.sweep(lambda a, b: None, {'a': range(2048), 'b': itertools.count()})": GRID,
    "jascend.sweep(lambda a: None, itertools.repeat({'a': 1}))": GRID,
}
UNDER_A_CAP = """
import itertools, json, resource, sys
from pathlib import Path
from jascend import testing
from test_limits import *

def blank(shape, dtype="i4"):
    return np.broadcast_to(np.zeros((), dtype), shape)

f = jascend.emulate(count)
eagerly(count, ONE, ONE)
used = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + 2**29, resource.getrlimit(resource.RLIMIT_AS)[1]))
for call in json.load(sys.stdin):
    try:
        eval(call)
        print(json.dumps("no refusal"))
    except Exception as error:
        print(json.dumps(f"{type(error).__name__}: {error}"))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="the cap is set from /proc")
def test_past_a_limit_the_refusal_is_clear_with_half_a_gigabyte_to_spare():
    command, calls = [sys.executable, "-c", UNDER_A_CAP], json.dumps(list(PAST_A_LIMIT))
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    child = subprocess.run(command, input=calls, env=environment, capture_output=True, text=True)
    assert child.returncode == 0, child.stderr
    refusals = dict(zip(PAST_A_LIMIT, map(json.loads, child.stdout.splitlines()), strict=True))
    assert {call: refusal for call, refusal in refusals.items() if PAST_A_LIMIT[call] not in refusal} == {}


def test_the_largest_argument_and_batch_are_taken():
    f = jascend.emulate(count, max_steps=2**30, max_trips=2**20)
    largest, rows = jax.ShapeDtypeStruct((2**28 - 16,), np.int32), jax.ShapeDtypeStruct((2**20, 1), np.int32)
    assert jax.eval_shape(f, ONE, largest).outputs["z"].shape == largest.shape
    assert jax.eval_shape(jax.vmap(f, (None, 0)), ONE, rows).ok.shape == (2**20,)


def test_every_core_of_the_largest_launch_runs():
    assert launch(count, ONE, ONE, cores=65_535, tier="compiled").outputs["z"] == 65_535
    for run in launch(count, ONE, ONE, cores=65_536), eagerly(count, ONE, ONE, cores=65_536):
        assert kinds(run) == ["out-of-range"] and run.outputs["z"] == 0
