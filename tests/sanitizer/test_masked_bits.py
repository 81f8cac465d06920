"""A defined bit that settles an `and` or an `or` makes the result defined, whatever the other bit is."""

import numpy as np
import pytest
from support import both_ways, eagerly, gm, kinds, ub

from jascend import asc

pytestmark = pytest.mark.usefixtures("quick_compiles")
SIZE = 128


def settle():
    asc.pipe_barrier(asc.PipeID.PIPE_ALL)


@asc.jit
def masked(z, instruction: asc.ConstExpr, pattern, defined):
    """Combines fresh memory with a mask, of which `defined` elements are written."""
    fresh, mask, dst = (ub(z.dtype, 1024 * place, SIZE) for place in range(3))
    asc.duplicate(mask, pattern, defined)
    settle()
    instruction(dst, fresh, mask, SIZE)
    settle()
    asc.data_copy(gm(z), dst, SIZE)


@pytest.mark.parametrize(("instruction", "decisive"), [(asc.bitwise_and, 0), (asc.bitwise_or, -1)])
def test_only_decisive_bits_that_are_defined_hide_undefined_ones(instruction, decisive):
    z = np.ones(SIZE, np.int16)
    run = both_ways(masked, z, instruction, decisive, SIZE, sanitize=True)
    assert not run.findings() and (run.outputs["z"] == decisive).all()
    for pattern, defined in ((decisive ^ 4, SIZE), (decisive, SIZE - 1)):
        assert kinds(eagerly(masked, z, instruction, pattern, defined, sanitize=True)) == ["uninitialized"]


@pytest.mark.parametrize(("pattern", "expected"), [(0, []), (1 << 40, ["uninitialized"])])
def test_a_scalar_mask_of_64_bits(pattern, expected):
    def by_scalar(dst, fresh, _, count):
        asc.ands(dst, fresh, pattern, count)

    assert (
        kinds(eagerly(masked, np.ones(SIZE, np.int64), by_scalar, 0, 1, sanitize=True, chip="Ascend950PR")) == expected
    )
