"""What XLA makes of a kernel. A copy of a memory inside a loop would make a launch quadratic in its data."""

import os
import subprocess
import sys

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from compiled_code import N, X, memory_copies_in_loops
from support import gm, launch, ub

import jascend
from jascend import asc

pytestmark = pytest.mark.usefixtures("quick_compiles")


def test_the_search_finds_a_copy_where_there_is_one():
    def swap(pair):
        return jax.lax.fori_loop(0, pair[0][0].astype(int), lambda _, pair: (pair[1], pair[0].at[0].add(1)), pair)

    assert memory_copies_in_loops(jax.jit(swap).lower((X, X)).compile())


@asc.jit
def reusing(x, z, tile, barrier: asc.ConstExpr[bool]):
    """Reads each memory and later overwrites it, with no data passing from the one to the other."""
    local = ub(x.dtype, 0, tile)
    for start in range(asc.get_block_idx() * tile, N, asc.get_block_num() * tile):
        asc.data_copy(local, gm(x)[start:], tile)
        first = local.get_value(0)
        asc.data_copy(gm(z)[start:], local, tile)
        if barrier:
            asc.sync_all()
        asc.data_copy(local, gm(z), tile)
        if first > 0:
            asc.muls(local, local, first, 60, 2, asc.UnaryRepeatParams(2, 2, 16, 16))
        asc.data_copy(gm(x)[start:], local, tile)


def total(x, tile, barrier=False, **options):
    outputs = launch(reusing, x, jnp.zeros_like(x), tile, barrier, cores=2, **options).outputs
    return outputs["x"] @ outputs["z"]


@pytest.mark.parametrize(
    "function",
    [
        lambda x, tiles: total(x, tiles[0]),
        lambda x, tiles: total(x, tiles[0], barrier=True),
        lambda x, tiles: jax.vmap(lambda tile: total(x, tile, batching="vectorize"))(tiles),
        lambda x, tiles: jax.grad(total)(x, 512),
    ],
    ids=["plain", "barrier", "vectorized", "gradient"],
)
def test_no_memory_is_copied_inside_a_loop(function):
    assert memory_copies_in_loops(jax.jit(function).lower(X, np.int32([256, 512])).compile()) == []


@pytest.mark.thorough
def test_no_shadow_is_copied_inside_a_loop():
    @asc.jit
    def kernel(x, workspace, tile):
        local = ub(x.dtype, 0, tile)
        for start in range(0, N, tile):
            asc.data_copy(local, gm(workspace)[start:], tile)
            asc.abs(local, local, tile)
            asc.set_atomic_add(x.dtype)
            asc.data_copy(gm(workspace)[start:], local, tile)
            gm(workspace).set_value(start, gm(workspace).get_value(0))
            asc.data_cache_clean_and_invalid(asc.CacheLine.ENTIRE_DATA_CACHE, gm(workspace))

    workspace = jascend.empty(16 * N, np.float32)
    checked = jax.jit(lambda x, tile: launch(kernel, x, workspace, tile, sanitize=True).ok)
    assert memory_copies_in_loops(checked.lower(X, 256).compile()) == []


CACHED = """
import jax, numpy as np, jascend
from jascend import asc

events = []
jax.monitoring.register_event_listener(lambda event, **_: events.append(event.rpartition("/")[2]))

@asc.jit
def kernel(x, count):
    pipe, que, x_gm = asc.TPipe(), asc.TQue(asc.TPosition.VECIN), asc.GlobalTensor()
    x_gm.set_global_buffer(x)
    pipe.init_buffer(que, 1, 32)
    asc.data_copy(que.alloc_tensor(x.dtype), x_gm, count)

run = jascend.emulate(kernel, on_error="ignore", tier="compiled")(np.ones(64, np.float32), 20)
print(events.count("cache_misses"), [(finding.kind, finding.line) for finding in run.findings()], *run.findings())
"""


@pytest.mark.thorough
def test_a_second_process_reuses_the_compilation_and_finds_the_same_lines(tmp_path):
    (script := tmp_path / "cached.py").write_text(CACHED)
    settings = {"JAX_COMPILATION_CACHE_DIR": str(tmp_path), "JAX_PERSISTENT_CACHE_MIN_COMPILE_TIME_SECS": "0"}

    def misses_and_findings(seed):
        environment = os.environ | settings | {"PYTHONHASHSEED": seed}
        done = subprocess.run([sys.executable, script], env=environment, check=True, capture_output=True, text=True)
        return done.stdout.split(" ", 1)

    (first, findings), (second, found_again) = misses_and_findings("1"), misses_and_findings("2")
    assert int(first) > int(second) == 0 and found_again == findings
    assert findings.startswith("[('truncated-copy', 13), ('out-of-bounds', 13), ('queue', 13)]")


@pytest.mark.parametrize("outputs", [(), None], ids=["not asked for", "not read"])
def test_data_that_reaches_no_result_is_not_moved(outputs):
    @asc.jit
    def fill(z, count):
        asc.data_copy(gm(z), ub(z.dtype), count)

    sweep = jax.jit(jax.vmap(lambda z, count: launch(fill, z, count, outputs=outputs).ok, (None, 0)))
    assert sweep.lower(X, np.arange(64, dtype=np.int32)).compile().memory_analysis().temp_size_in_bytes < 4 * N
