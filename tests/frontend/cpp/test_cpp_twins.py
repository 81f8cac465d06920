"""examples/scale.cpp does all that examples/scale.py does."""

import functools

import jax
import numpy as np
import pytest
import scale as in_python
from cpp_rig import EXAMPLES
from support import assert_same, compilations, filled, ramp

import jascend

pytestmark = pytest.mark.usefixtures("quick_compiles")
X, Z = ramp(3000), filled(3000)


@functools.cache
def in_cpp():
    return jascend.load(EXAMPLES / "scale.cpp")["scale<float>"]


def run(tile, x=X, factor=3.0, **options):
    tiling = {"total": X.size, "tile": tile, "factor": factor}
    return jascend.emulate(in_cpp(), cores=2, on_error="ignore", **options)(x, Z, tiling)


@pytest.mark.parametrize("tile", [8, 100, 512, 4096, 20_000])
def test_the_twins_have_the_same_bits_findings_and_cycles(tile):
    ours, theirs = run(tile), jascend.emulate(in_python.scale, cores=2, on_error="ignore")(X, Z, X.size, tile)
    np.testing.assert_array_equal(ours.outputs["z"].view(np.uint32), theirs.outputs["z"].view(np.uint32))
    assert ours.cycles == theirs.cycles > 0
    assert [(f.kind, f.core, f.count) for f in ours.findings()] == [
        (f.kind, f.core, f.count) for f in theirs.findings()
    ]


@pytest.mark.thorough
def test_one_compilation_serves_every_tile_and_agrees_with_the_host():
    assert_same(run(512, tier="compiled"), run(512, tier="host"))
    with compilations() as seen:
        for tile in (100, 20_000):
            assert_same(run(tile, tier="compiled"), run(tile, tier="host"))
    assert seen.count == 0


def test_a_field_is_swept():
    table = jascend.sweep(lambda tile: run(tile), {"tile": [100, 256, 1024]}, expect={"z": 3 * X})
    assert table["matches"].tolist() == [False, True, True]


@pytest.mark.parametrize("tier", ["host", pytest.param("compiled", marks=pytest.mark.thorough)])
def test_arrays_and_float_fields_have_gradients(tier):
    def total(x, factor):
        return run(512, x, factor, tier=tier, sanitize=False, timed=False).outputs["z"].sum()

    by_x, by_factor = jax.grad(total, (0, 1))(X, 2.5)
    assert (by_x == 2.5).all() and by_factor == X.sum()


def test_it_launches_in_place():
    z = Z.copy()
    in_cpp()[4](X, z, {"total": X.size, "tile": 512, "factor": -1.0})
    np.testing.assert_array_equal(z, -X)
