"""A small kernel to sweep, and runs that cost nothing to compile."""

import jax.numpy as jnp
import numpy as np
from support import gm, ramp

import jascend
from jascend import asc
from jascend.diagnostics.ledger import Ledger
from jascend.diagnostics.rules import Rule, key_at

X = ramp(64)
GRID = {"tile": [8, 12, 32, 1 << 20], "cores": [1, 2]}


@asc.jit
def copy(x, z, n, tile):
    local = asc.static_array("UB", x.dtype, tile)
    for start in range(asc.get_block_idx() * tile, n, asc.get_block_num() * tile):
        asc.data_copy(local, gm(x)[start:], min(tile, n - start))
        asc.data_copy(gm(z)[start:], local, min(tile, n - start))


def copying(tile, cores, x=X, batching="auto"):
    kernel = jascend.emulate(copy, cores=cores, outputs=["z"], sanitize=False, on_error="ignore", batching=batching)
    return kernel(x, np.zeros_like(x), x.size, tile)


def made_up(cycles, *, kinds=(), found=True, busy_us=None, **outputs):
    """A run with these cycles and outputs and, if `found`, findings of these kinds."""
    ledger = Ledger.empty()
    keys = [key_at(Rule(kind, "", "warning" if kind == "truncated-copy" else "error"), 1) for kind in kinds]
    ledger.keys[: len(keys)] = keys
    ledger, cycles = ledger.replace(keys=jnp.where(found, ledger.keys, 0)), jnp.asarray(cycles, np.float32)
    return jascend.Run(outputs, ledger.ok, cycles, cycles / 1000, busy_us or {}, ledger)


def with_made_up_times(cycles, ok=(1,) * 5, error=(0,) * 5):
    def fn(row):
        own_cycles, own_ok, own_error = (jnp.array(column, np.float32)[row] for column in (cycles, ok, error))
        return made_up(own_cycles, kinds=["capacity"], found=own_ok == 0, z=own_error[None])

    return jascend.sweep(fn, {"row": range(5)}, expect={"z": [0]})


def assert_same_tables(table, other):
    assert list(table) == list(other)
    for name in table:
        np.testing.assert_array_equal(table[name], other[name], err_msg=name, strict=True)
