"""A replayed call remembers the stamps that it has met, and must still see those that other calls leave."""

import pytest
from support import filled, gm, launch, sync, ub

from jascend import asc


@asc.jit
def forgets_a_flag_once(z, first, careless_trip, block_stride: asc.ConstExpr[int]):
    local = ub(asc.float32, 0, 512)
    asc.duplicate(local, 0.0, 512)
    sync(asc.HardEvent.V_MTE3)
    for trip in range(8):
        asc.duplicate(local[first:], 1.0, 64, 1, block_stride, 8)
        if trip != careless_trip:
            sync(asc.HardEvent.V_MTE3)
        asc.data_copy(gm(z)[64 * trip :], local[128:], 64)
        sync(asc.HardEvent.MTE3_V)


@pytest.mark.parametrize(
    ("first", "block_stride", "races"),
    [(128, 1, 1), (72, 1, 1), (184, 1, 1), (64, 1, 0), (192, 1, 0), (16, 2, 1), (8, 2, 0)],
)
def test_a_late_trip_races_if_its_write_meets_the_copy(first, block_stride, races):
    run = launch(forgets_a_flag_once, filled(512), first, 6, block_stride, sanitize=True)
    assert sum(finding.count for finding in run.findings() if "race" in finding.kind) == races
    assert bool(run.ok) == (not races)
