"""The order that the cube's own hardware gives, and undefined data in a product."""

import numpy as np
import pytest
from support import eagerly, filled, gm, kinds, sync

from jascend import asc

pytestmark = pytest.mark.usefixtures("quick_compiles")
Event, Position = asc.HardEvent, asc.TPosition


@asc.jit
def twice(z, n, flags: asc.ConstExpr, rows):
    """Two steps along k and a copy out, and all that again. A has 24 rows, and only `flags` order L0C."""
    a, b, c = (
        asc.LocalTensor(*spec) for spec in ((asc.half, Position.A2), (asc.half, Position.B2), (z.dtype, Position.CO1))
    )
    asc.init_const_value(a, asc.InitConstValueParams(1, 2, 0, 1))
    asc.init_const_value(b, asc.InitConstValueParams(1, 10, 0, 1))
    sync(Event.MTE1_M)
    for turn in range(2):
        for step in asc.static_range(2):
            asc.mmad(c, a, b, asc.MmadParams(24, n, 16, flags[step], cmatrix_init_val=step == 0))
        asc.fixpipe(gm(z)[512 * turn :], c, asc.FixpipeParamsV220(16, rows, 32, 16, unit_flag=flags[2]))


def found(n=160, flags=(2, 3, 3), rows=24):
    run = eagerly(twice, filled(1024), n, flags, rows, sanitize=True)
    np.testing.assert_array_equal(run.outputs["z"][:128], 2 * 16)
    return run


def test_unit_flags_stand_in_for_events_if_both_sides_use_them():
    assert found().findings() == []
    for flags, missing in (((2, 3, 0), "M_FIX"), ((0, 0, 3), "M_FIX"), ((2, 3, 2), "FIX_M")):
        assert f"The event {missing} is missing" in found(flags=flags).findings()[0].message


def test_only_small_products_need_a_barrier_between_them():
    (finding,) = found(n=144).findings()
    # The first step of the second turn comes after the copy out, and so after the first turn.
    assert "pipe_barrier(PipeID.PIPE_M)" in finding.message and finding.count == 2


def test_the_padding_of_a_product_is_undefined():
    assert kinds(found(rows=25)) == ["uninitialized"]


@pytest.mark.parametrize(
    ("script", "races"),
    [
        ("store store", 1),
        ("store add", 1),
        ("add store", 1),
        ("add add", 0),
        ("store wait add", 0),
        ("store beside", 0),
    ],
)
def test_stores_on_fix_land_in_any_order(script, races):
    @asc.jit
    def kernel(z, words: asc.ConstExpr):
        a, b, c = (asc.static_array(*spec, 256) for spec in (("L0A", asc.half), ("L0B", asc.half), ("L0C", z.dtype)))
        for operand in (a, b):
            asc.init_const_value(operand, asc.InitConstValueParams(1, 1, 0, 1))
        sync(Event.MTE1_M)
        asc.mmad(c, a, b, asc.MmadParams(16, 16, 16))
        sync(Event.M_FIX)
        for word in words:
            asc.set_atomic_add(z.dtype) if word == "add" else None
            if word == "wait":
                asc.pipe_barrier(asc.PipeID.PIPE_FIX)
            else:
                asc.fixpipe(gm(z)[256 * (word == "beside") :], c, asc.FixpipeParamsV220(16, 16, 16, 16))
            asc.set_atomic_none()

    assert kinds(eagerly(kernel, filled(512), script.split(), sanitize=True)) == ["race"] * races
