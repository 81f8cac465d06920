"""Derivatives through copies, against those of the same movement in jax.numpy."""

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from dma_rig import A950
from support import gm, launch, ub

from jascend import asc
from jascend.asc import capi

pytestmark = pytest.mark.usefixtures("quick_compiles", "compiled_if_thorough")
N = 64
# Small whole numbers, so that sums are exact in any order.
X, Z, X_DOT, Z_DOT, WEIGHTS = (np.random.default_rng(seed).permutation(N) + seed / 2 - 30 for seed in range(5))


def assert_same_derivatives(kernel, reference, rows, dtype=np.float32):
    """Both take x, z, a float and some sizes, which only the kernel sees traced."""
    x, z, value, *slopes, weights = (np.asarray(a).astype(dtype) for a in (X, Z, 2.5, X_DOT, Z_DOT, 3, WEIGHTS % 2 + 1))

    def derivatives(function):
        output, forward = jax.linearize(function, x, z, value)
        return (
            output,
            forward(*slopes),
            *jax.linear_transpose(forward, x, z, value)(jnp.asarray(weights * Z.astype(dtype))),
        )

    ours = jax.jit(lambda *sizes: derivatives(lambda *data: launch(kernel, *data, *sizes, chip=A950).outputs["z"]))
    for sizes in rows:
        expected = jax.jit(lambda: derivatives(lambda *data: reference(*map(jnp.asarray, data), *sizes)))()  # noqa: B023
        for found, wanted in zip(ours(*sizes), expected, strict=True):
            np.testing.assert_array_equal(found, wanted, err_msg=str(sizes))


def test_nddma_sends_each_cotangent_to_what_it_copied():
    @asc.jit
    def kernel(x, z, value, rows, columns, pitch, pad, nearest):
        axes = asc.NdDmaLoopInfo([1, pitch], [rows + pad, 1], [columns, rows], [pad, 0], [0, pad])
        asc.data_copy(ub(x.dtype), gm(x), asc.NdDmaParams(axes, value), config=asc.NdDmaConfig(nearest))
        capi.asc_copy_ub2gm_align(z + 1, ub(x.dtype), 4 * (rows + pad) * (columns + pad))

    def reference(x, z, value, rows, columns, pitch, pad, nearest):
        mode = {"mode": "edge"} if nearest else {"constant_values": value}
        tile = jnp.pad(x[np.add.outer(pitch * np.arange(rows), np.arange(columns))], ((0, pad), (pad, 0)), **mode)
        return z.at[1 : 1 + tile.size].set(tile.T.ravel())

    assert_same_derivatives(kernel, reference, [(3, 4, 9, 2, 1), (4, 3, 0, 1, 0)])


def test_padding_and_dummies_take_their_cotangents_and_overwritten_data_none():
    @asc.jit
    def kernel(x, z, value, length, gap, left):
        local = ub(x.dtype)
        asc.data_copy(local, gm(x), asc.DataCopyParams(2, 2, 0, 0))
        asc.set_pad_value(value)
        bursts = asc.DataCopyExtParams(2, 2 * length, 2 * gap, 1)
        asc.data_copy_pad(local, gm(x)[3:], bursts, asc.DataCopyPadExtParams(x.dtype, False, left))
        asc.data_copy(gm(z), local, 48)

    def reference(x, z, value, length, gap, left):
        z = z.at[:48].set(x[:48])
        for burst in range(2):
            row = x[3 + burst * (length + gap) :][:length]
            slot = jnp.full(16, value if left else row[0]).at[left : left + length].set(row)
            z = z.at[32 * burst : 32 * burst + 16].set(slot)
        return z

    assert_same_derivatives(kernel, reference, [(5, -2, 0), (9, 4, 3)], np.float16)


def test_atomics_share_the_cotangent_as_their_operation_does():
    @asc.jit
    def kernel(x, z, value, operation, count):
        asc.data_copy(ub(x.dtype), gm(x), N)
        if operation == 0:
            asc.set_atomic_add(x.dtype)
        elif operation == 1:
            asc.set_atomic_max(x.dtype)
        else:
            asc.set_atomic_min(x.dtype)
        asc.data_copy_pad(gm(z), ub(x.dtype), asc.DataCopyExtParams(count, 28, 0, 12))

    def reference(x, z, value, operation, count):
        source, target = (np.add.outer(pitch * np.arange(count), np.arange(7)) for pitch in (8, 10))
        return z.at[target].set([jnp.add, jnp.maximum, jnp.minimum][operation](z[target], x[source]))

    assert_same_derivatives(kernel, reference, [(0, 3), (1, 5), (2, 4)])


def test_slices_loops_and_copies_within_ub():
    @asc.jit
    def kernel(x, z, value, start, trips):
        picked = [asc.SliceInfo(start, start + 7, 0, 1, 20), asc.SliceInfo(0, 2, 1, 1, 3)]
        packed = [asc.SliceInfo(0, 7, 0, 1, 8), asc.SliceInfo(0, 1, 0, 1, 2)]
        asc.data_copy(ub(x.dtype), gm(x), packed, picked, 2)
        asc.data_copy(ub(x.dtype, 256), ub(x.dtype), 16)
        asc.set_loop_mode_para(asc.LoopModeParams(trips, 1, 0, 80), asc.DataCopyMVType.UB_TO_OUT)
        asc.data_copy(gm(z), ub(x.dtype, 256), 16)

    def reference(x, z, value, start, trips):
        tile = x[:60].reshape(3, 20)[::2, start : start + 8].ravel()
        return z.at[np.add.outer(20 * np.arange(trips), np.arange(16))].set(jnp.tile(tile, (trips, 1)))

    assert_same_derivatives(kernel, reference, [(5, 3)])
