"""The tiled kernel of the README, from end to end."""

import re

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from scale import scale
from support import (
    BARE,
    FULL,
    UB_BYTES,
    assert_same,
    both_ways,
    compilations,
    filled,
    kinds,
    launch,
    needs_two_devices,
    only_x64,
    over,
    ramp,
    row,
)

import jascend

pytestmark = pytest.mark.usefixtures("quick_compiles", "compiled_if_thorough")
N = 3000
X, Z = ramp(N), filled(N)
LONGEST = UB_BYTES // 16


def test_values_and_the_rest_of_a_run(x64):
    run = both_ways(scale, X, Z, N, 256, cores=8)
    np.testing.assert_array_equal(run.outputs["z"], 3 * X, strict=True)
    np.testing.assert_array_equal(run.outputs["x"], X, strict=True)
    assert run.ok.dtype == bool and run.ok and run.findings() == []
    assert run.cycles.dtype == run.time_us.dtype == np.float32 and run.cycles > 0 and run.time_us > 0
    untimed = launch(scale, X, Z, N, 256, timed=False)
    assert np.isnan(untimed.cycles) and np.isnan(untimed.time_us)
    np.testing.assert_array_equal(Z, -1)


def test_one_sweep_gives_a_verdict_for_each_tiling_in_every_mode():
    tiles = [64, 1000, LONGEST, LONGEST + 8, 500, 0, -8, 2**28]
    runs = over(scale, (X, Z), [(N, tile) for tile in tiles], cores=3)
    assert [bool(run.ok) for run in runs] == [True, True, True, False, True, False, False, False]
    for run in runs[:3]:
        np.testing.assert_array_equal(run.outputs["z"], 3 * X)
        assert run.findings() == []
    assert kinds(runs[3]) == ["capacity"]
    assert kinds(runs[4]) == ["truncated-copy"]
    np.testing.assert_array_equal(runs[4].outputs["z"], np.where(np.arange(N) % 500 < 496, 3 * X, -1))
    for run in runs[5:7]:
        assert kinds(run) == ["budget", "out-of-range"]
        np.testing.assert_array_equal(run.outputs["z"], Z)
    assert "capacity" in kinds(runs[7])


def test_a_sweep_of_hundreds_of_tilings_compiles_once():
    x, z, tiles = jax.device_put((X, Z, np.arange(8, 4096, 8, dtype=np.int32)))
    sweep = jax.jit(jax.vmap(lambda tile: jascend.emulate(scale, cores=8)(x, z, N, tile)))
    with compilations() as seen:
        runs = sweep(tiles)
    assert seen.count == 1
    np.testing.assert_array_equal(runs.outputs["z"], np.tile(3 * X, (511, 1)))
    assert runs.findings() == [] and (runs.cycles > 0).all()


def test_other_scalars_and_other_calls_of_emulate_compile_nothing():
    def sweep(n, cores):
        return jax.vmap(lambda tile: launch(scale, X, Z, n, tile, cores=cores))(np.array([64, 128], np.int32))

    launch(scale, X, Z, N, 256, cores=8), sweep(N, 2)
    with compilations() as seen:
        run, runs = launch(scale, X, Z, 2000, 400, cores=5), sweep(1000, 7)
    assert seen.count == 0
    np.testing.assert_array_equal(run.outputs["z"], np.where(np.arange(N) < 2000, 3 * X, -1))
    np.testing.assert_array_equal(runs.outputs["z"][1], np.where(np.arange(N) < 1000, 3 * X, -1))


@pytest.mark.parametrize(("batching", "x64"), [("loop", True), ("vectorize", False)], indirect=["x64"])
@pytest.mark.thorough
def test_nested_vmaps_range_over_data_and_cores(batching, x64):
    def run(x, cores):
        return jascend.emulate(scale, cores=cores, batching=batching, on_error="ignore", **BARE)(x, Z, N, 200)

    data = np.stack([X, -X], axis=1)
    runs = jax.vmap(jax.vmap(run, (None, 0)), (1, None))(data, jnp.array([1, 0, 5]))
    np.testing.assert_array_equal(runs.ok, [[True, False, True]] * 2)
    np.testing.assert_array_equal(runs.outputs["z"], [[3 * X, Z, 3 * X], [-3 * X, Z, -3 * X]])
    assert [(finding.kind, finding.index) for finding in runs.findings()] == [("out-of-range", (i, 1)) for i in (0, 1)]


@pytest.mark.thorough
@only_x64
def test_jit_takes_the_function_as_it_is(x64):
    run = jax.jit(jascend.emulate(scale, cores=2))(X, Z, N, tile=500)
    assert_same(run, launch(scale, X, Z, N, 500, cores=2, eager=True, **FULL))


@pytest.mark.parametrize("batching", ["loop", pytest.param("vectorize", marks=pytest.mark.thorough)])
def test_shard_map_splits_a_sweep_over_devices(batching):
    mesh = jax.sharding.Mesh(jax.devices()[:2], ("rows",))
    sweep = jax.vmap(lambda tile: jascend.emulate(scale, cores=2, batching=batching)(X, Z, N, tile))
    runs = jax.jit(jax.shard_map(sweep, mesh=mesh, in_specs=jax.P("rows"), out_specs=jax.P("rows")))(
        np.array([64, 500, 0, 200], np.int32)
    )
    for index, tile in enumerate([64, 500, 0, 200]):
        assert_same(row(runs, index), launch(scale, X, Z, N, tile, cores=2, eager=True, **FULL))


@needs_two_devices
@pytest.mark.thorough
def test_vmap_over_an_explicitly_sharded_batch():
    with jax.set_mesh(jax.make_mesh((2,), ("rows",), axis_types=(jax.sharding.AxisType.Explicit,))):
        tiles = jax.device_put(np.int32([64, 0]), jax.P("rows"))
        runs = jax.jit(jax.vmap(lambda tile: launch(scale, X, Z, N, tile, timed=True)))(tiles)
        by_default = jax.eval_shape(jax.vmap(lambda tile: jascend.emulate(scale)(X, Z, N, tile)), tiles)
    np.testing.assert_array_equal(runs.outputs["z"], [3 * X, Z])
    assert by_default.cycles.shape == (2,)


@pytest.mark.thorough
@needs_two_devices
def test_gradients_of_an_explicitly_sharded_batch():
    def total(x):
        return launch(scale, x, Z, N, 64, timed=True).outputs["z"].sum()

    with jax.set_mesh(jax.make_mesh((2,), ("rows",), axis_types=(jax.sharding.AxisType.Explicit,))):
        slopes = jax.jit(jax.vmap(jax.grad(total)))(jax.device_put(np.stack([X, X]), jax.P("rows")))
    np.testing.assert_array_equal(slopes, np.full((2, N), 3))


def test_the_vectorized_path_lowers_for_cuda():
    sweep = jax.jit(jax.vmap(lambda tile: jascend.emulate(scale)(X, Z, N, tile).outputs["z"]))
    text = sweep.trace(np.array([64, 128], np.int32)).lower(lowering_platforms=("cuda",)).as_text()
    assert "stablehlo.scatter" in text and not re.search("callback|xla_cpu", text)
