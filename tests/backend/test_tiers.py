"""The tiers give equal bits, findings and cycles, with every optimization that users get."""

import collections

import jascend_ops
import jax
import numpy as np
import pytest
import random_programs
from support import assert_same, gm, kinds, ub

import jascend
from jascend import asc

thorough = pytest.mark.thorough
MACHINES = [("Ascend910B1", np.float32), ("Ascend950PR", np.float16)]


def run(kernel, arguments, **options):
    return jascend.emulate(kernel, on_error="ignore", **options)(*arguments)


@pytest.mark.parametrize(("chip", "dtype"), MACHINES)
@pytest.mark.parametrize("other", [{"eager": True}, pytest.param({"tier": "compiled"}, marks=thorough)], ids=str)
def test_random_lists_of_instructions(chip, dtype, other, pytestconfig):
    count = 4 if "eager" in other else 500 if pytestconfig.option.compare_all else 100 * (dtype == np.float32)
    if not count:
        pytest.skip("it runs only with --compare-all")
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
    if count >= 100:
        assert seen[True] > count / 10
        assert {"race", "core-race", "uninitialized", "out-of-bounds", "misaligned", "queue", "overlap"} <= seen.keys()


@pytest.mark.parametrize(
    ("seed", "other"),
    [
        *((seed, {"eager": True}) for seed in range(12)),
        *(pytest.param(seed, {"tier": "compiled"}, marks=thorough) for seed in range(3)),
    ],
)
def test_random_control_flow(seed, other, module_from):
    kernel, rng = module_from(random_programs.source(seed)).kernel, np.random.default_rng(seed)
    for a, b in [*rng.integers(-9, 10, (4, 2)).tolist(), (2**31 - 1, -(2**31))]:
        arguments = rng.integers(-5, 6, 16, np.int32), np.zeros(192, np.int32), a, b
        assert_same(run(kernel, arguments, cores=2, tier="host"), run(kernel, arguments, cores=2, **other))


def floats(*shape, dtype=np.float16):
    return np.random.default_rng(shape).normal(size=shape).astype(dtype)


OPERATORS = {
    "gelu": [floats(3, 1000)],
    "reduce_sum": [floats(7, 333, dtype=np.float32)],
    "matmul": [floats(40, 70), floats(70, 50)],
    "add": [floats(5, 77), floats(77)],
    "sinh": [floats(999, dtype=np.float32)],
    "softmax": [floats(5, 300, dtype=jax.numpy.bfloat16)],
    "layer_norm": [floats(3, 100), floats(100), floats(100)],
    "rms_norm": [floats(3, 100), floats(100)],
    **{f"reduce_{name}": [floats(7, 333)] for name in ("max", "min", "mean")},
    "transpose": [floats(33, 50)],
    "pad": [floats(9, 21), ((1, 2), (3, 4))],
    "quantized_matmul": [*((9 * floats(*own)).astype(np.int8) for own in ((20, 70), (70, 50))), floats(50, dtype="f4")],
    "attention": [floats(20, 16), floats(150, 16), floats(150, 24)],
}


def test_every_operator_has_a_case():
    assert OPERATORS.keys() == set(jascend_ops.__all__)


@thorough
@pytest.mark.parametrize("name", OPERATORS)
def test_operators(name, pytestconfig):
    if name not in list(OPERATORS)[:2] and not pytestconfig.option.compare_all:
        pytest.skip("it runs only with --compare-all")
    on_host, compiled = (getattr(jascend_ops, name).run(*OPERATORS[name], tier=tier) for tier in ("host", "compiled"))
    assert on_host.ok and on_host.cycles > 0
    assert_same(on_host, compiled)


@pytest.mark.parametrize("chip", [chip for chip, _ in MACHINES])
@pytest.mark.thorough
def test_cycles_do_not_depend_on_which_operands_are_known_while_compiling(chip):
    def kernel(x, one, far):
        a, b, c = (ub(x.dtype, address, 512) for address in (0, 4096, 8224))
        asc.add(c, a, b, 64, 4, asc.BinaryRepeatParams(one, one, one, 8, 8, 8))
        asc.data_copy(c, a, asc.DataCopyParams(one, 64, 0, 0))
        asc.data_copy(gm(x)[far:], c, asc.DataCopyParams(one, 4, 0, 0))

    arguments, options = (np.zeros(64, np.float32), 1, 64), {"chip": chip, "sanitize": False, "outputs": ()}
    assert_same(*(run(kernel, arguments, tier=tier, **options) for tier in ("host", "compiled")))


@pytest.mark.thorough
def test_a_short_row_meets_no_stamp_past_its_end(quick_compiles):
    @asc.jit
    def kernel(z, rows):
        gm(z).set_value(160, 1.0)
        asc.pipe_barrier(asc.PipeID.PIPE_ALL)
        bursts = asc.DataCopyExtParams(rows, 48, 0, 0)
        asc.data_copy_pad(ub(z.dtype), gm(z)[112:], bursts, asc.DataCopyPadExtParams(z.dtype))

    function = jascend.emulate(kernel, tier="compiled", timed=False, on_error="ignore")
    assert [kinds(function(np.ones(1024, np.float16), rows)) for rows in (2, 3)] == [[], ["stale-cache"]]
