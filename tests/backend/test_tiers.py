"""The tiers give equal bits, findings and cycles, with every optimization that users get."""

import collections

import jascend_ops
import jax
import numpy as np
import pytest
import random_programs
from support import assert_same, kinds

import jascend

thorough = pytest.mark.thorough
MACHINES = [("Ascend910B1", np.float32), ("Ascend950PR", np.float16)]


def run(kernel, arguments, **options):
    return jascend.emulate(kernel, on_error="ignore", **options)(*arguments)


@pytest.mark.parametrize(("chip", "dtype"), MACHINES)
@pytest.mark.parametrize(
    ("other", "count"),
    [({"eager": True}, 4), pytest.param({"tier": "compiled"}, 500, marks=thorough)],
    ids=["4", "500"],
)
def test_random_lists_of_instructions(chip, dtype, other, count):
    seen = collections.Counter()
    for seed in range(count):
        arguments, cores = random_programs.records(seed, dtype)
        on_host = run(random_programs.obey, arguments, cores=cores, chip=chip, tier="host")
        try:
            assert_same(on_host, run(random_programs.obey, arguments, cores=cores, chip=chip, **other))
        except AssertionError as error:
            error.add_note(f"The seed is {seed}.")
            raise
        assert on_host.cycles > 0
        seen.update([*kinds(on_host), bool(on_host.ok)])
    if count > 100:
        assert seen[True] > count / 10
        assert {"race", "core-race", "uninitialized", "out-of-bounds", "misaligned", "queue", "overlap"} <= seen.keys()


@pytest.mark.parametrize(
    ("seed", "other"),
    [
        *((seed, {"eager": True}) for seed in range(12)),
        *(pytest.param(seed, {"tier": "compiled"}, marks=thorough) for seed in range(6)),
    ],
)
def test_random_control_flow(seed, other, module_from):
    kernel, rng = module_from(random_programs.source(seed)).kernel, np.random.default_rng(seed)
    for a, b in [*rng.integers(-9, 10, (4, 2)).tolist(), (2**31 - 1, -(2**31) + 1)]:
        arguments = rng.integers(-5, 6, 16, np.int32), np.zeros(192, np.int32), a, b
        assert_same(run(kernel, arguments, cores=2, tier="host"), run(kernel, arguments, cores=2, **other))


def floats(*shape, dtype=np.float16):
    return np.random.default_rng(shape).normal(size=shape).astype(dtype)


OPERATORS = {
    "gelu": [floats(3, 1000)],
    "softmax": [floats(5, 300, dtype=jax.numpy.bfloat16)],
    "reduce_sum": [floats(7, 333, dtype=np.float32)],
    "transpose": [floats(33, 50)],
    "matmul": [floats(40, 70), floats(70, 50)],
    "attention": [floats(20, 16), floats(150, 16), floats(150, 24)],
}


@thorough
@pytest.mark.parametrize("name", OPERATORS)
def test_operators(name):
    on_host, compiled = (getattr(jascend_ops, name).run(*OPERATORS[name], tier=tier) for tier in ("host", "compiled"))
    assert on_host.ok and on_host.cycles > 0
    assert_same(on_host, compiled)
