"""Whole programs that move data: the examples, and what XLA makes of one."""

import data_copy
import jax
import nddma_transpose
import pytest
from compiled_code import N, X, memory_copies_in_loops
from dma_rig import A950
from support import BARE, gm, launch, ub

from jascend import asc

pytestmark = pytest.mark.usefixtures("quick_compiles")


def printed(capsys):
    lines = (line.split(":") for line in capsys.readouterr().out.splitlines())
    return {name: list(map(int, numbers.split())) for name, numbers in lines}


def test_the_nddma_example_gives_the_vendors_result(capsys, emulate_with):
    emulate_with(**BARE)
    nddma_transpose.main()
    assert printed(capsys)["Output"] == [1, 4, 7, 10, 2, 5, 8, 11, 3, 6, 9, 12]


def test_the_data_copy_examples_give_the_vendors_results(capsys, emulate_with):
    emulate_with(**BARE)
    data_copy.main()
    bursts = [*range(1, 17), *range(49, 65), *range(97, 113)]
    assert printed(capsys) == {"there_and_back": list(range(1, 513)), "in_bursts": bursts}


@asc.jit
def reusing(x, rows):
    """Reads each memory and later overwrites it, by rows of every kind."""
    local = ub(x.dtype)
    for start in range(0, N, 4096):
        bursts = asc.DataCopyExtParams(rows, 4 * rows, 4, 0)
        asc.data_copy_pad(local, gm(x)[start:], bursts, asc.DataCopyPadExtParams(x.dtype))
        asc.data_copy_pad(gm(x)[start:], local, bursts)
        asc.data_copy(local, gm(x), asc.NdDmaParams(asc.NdDmaLoopInfo([1, rows], [rows, 1], [rows, rows])))


@pytest.mark.thorough
def test_no_memory_is_copied_inside_a_loop():
    compiled = jax.jit(lambda x, rows: launch(reusing, x, rows, chip=A950).outputs).lower(X, 8).compile()
    assert memory_copies_in_loops(compiled) == []
