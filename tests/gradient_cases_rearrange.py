"""For each instruction that fills, gathers, transposes or sorts: a call, and what it leaves in `d` in jax.numpy."""

import jax.numpy as jnp
import numpy as np
from support import ub

from jascend import asc

A2, NEWEST, INFERENCE = "Ascend910B1", "Ascend950PR", "Ascend310P3"
FREE = 16384
LANES = np.arange(512)


def offsets(w, step, count, modulus=2048):
    """Fills the scratch with multiples of `step`, which wrap around at a power of two."""
    table, wrap = w.reinterpret_cast(asc.int32), ub(asc.int32, FREE, 512)
    asc.create_vec_index(table, 0, count)
    asc.muls(table, table, step, count)
    asc.duplicate(wrap, modulus - 1, count)
    table, wrap = table.reinterpret_cast(asc.uint16), wrap.reinterpret_cast(asc.uint16)
    asc.bitwise_and(table, table, wrap, 2 * count)
    return w.reinterpret_cast(asc.uint32)


def ahead(d, values):
    return d.at[: values.size].set(values.ravel())


def tagged(d, scores):
    return ahead(d, jnp.stack([scores.ravel(), jnp.zeros(scores.size, scores.dtype)], axis=1))


def descending(values):
    return -jnp.sort(-values, axis=-1)


def by_score(proposals):
    return jnp.take_along_axis(proposals, jnp.argsort(-proposals[..., 4:5], axis=-2), axis=-2)


def gather(d, a, b, w):
    asc.gather(d, a, offsets(w, 12, 256, 256), 8, 50, 4, 8)


def gathered(d, a, b):
    return jnp.where((LANES < 256) & (LANES % 64 < 50), a[2 + 3 * LANES % 64], d)


def gather_mask(d, a, b, w):
    asc.gather_mask(d, a, 2, True, 100, asc.GatherMaskParams(1, 3, 4, 0))


def interpolate(d, a, b, w):
    values, weights, sums = (
        ub(asc.float16, FREE + 2048 * place, size) for place, size in ((1, 256), (2, 16), (3, 128))
    )
    asc.cast(values, a, asc.RoundMode.CAST_RINT, 256)
    asc.cast(weights, b, asc.RoundMode.CAST_RINT, 16)
    scratch = ub(asc.uint8, 2 * FREE)
    asc.bilinear_interpolation(sums, values, offsets(w, 96, 16, 512), weights, 113, 2, True, 1, 128, 1, scratch)
    # Only one lane of each block reaches d, so no gradient is a sum in float16, whose order would show.
    for block in range(8):
        asc.cast(d[16 * block :], sums[16 * block :], asc.RoundMode.CAST_NONE, 1)


def interpolated(d, a, b):
    products = a.astype(jnp.float16)[3 * LANES[:16] % 16 * 16] * b[:16].astype(jnp.float16)
    return d.at[:128:16].set((products[:8] + products[8:]).astype(jnp.float32))


def transpose(d, a, b, w):
    params = asc.TransposeParamsExt(2, 3, 4, 6, asc.TransposeType.TRANSPOSE_NCHW2NHWC)
    asc.transpose(d, a, ub(asc.uint8, FREE), params)


def transpose_blocks(d, a, b, w):
    lists = [d[8 * row :] for row in range(16)], [a[16 * row :] for row in range(16)]
    asc.trans_data_to_5hd(*lists, asc.TransDataTo5HDParams(False, False, 2, 16, 1))


def sort(d, a, b, w):
    asc.sort(d, a, w.reinterpret_cast(asc.uint32), ub(asc.float32, FREE), 7, True)


def merge(d, a, b, w):
    first, second, tags = ub(asc.float32, FREE, 64), ub(asc.float32, FREE + 256, 64), w.reinterpret_cast(asc.uint32)
    asc.sort32(first, a, tags, 1)
    asc.sort32(second, b, tags, 1)
    asc.mrg_sort(d, asc.MrgSortSrcList(asc.float32, first, second), asc.MrgSort4Info([32, 21, 0, 0], False, 3))


def merged(d, a, b):
    return tagged(d, descending(jnp.concatenate([a[:32], descending(b[:32])[:21]])))


def merge_proposals(d, a, b, w):
    asc.rp_sort16(w, a, 1)
    asc.rp_sort16(w[128:], b, 1)
    asc.mrg_sort4(d, asc.MrgSortSrcList(asc.float32, w, w[128:]), asc.MrgSort4Info([16, 16, 0, 0], False, 3))


def zipped(d, a, b):
    sequence = jnp.stack([a[:100], b[:100]], axis=1).ravel()
    return d.at[:100].set(sequence[:100]).at[256:356].set(sequence[100:])


def unzipped(d, a, b):
    sequence = jnp.concatenate([a[:100], b[:100]])
    return d.at[:100].set(sequence[0::2]).at[256:356].set(sequence[1::2])


CASES = {
    "brcb": (
        A2,
        lambda d, a, b, w: asc.brcb(d, a, 3, asc.BrcbRepeatParams(1, 4)),
        lambda d, a, b: ahead(d, jnp.repeat(jnp.concatenate([a[:4], a[8:12], a[16:24]]), 8)),
    ),
    "create_vec_index": (
        A2,
        lambda d, a, b, w: asc.create_vec_index(d, a.get_value(3), 150),
        lambda d, a, b: ahead(d, a[3] + jnp.arange(150, dtype=a.dtype)),
    ),
    "gather": (A2, gather, gathered),
    "scatter": (
        NEWEST,
        lambda d, a, b, w: asc.scatter(d, a, offsets(w, 12, 300), 0, 300),
        lambda d, a, b: d.at[3 * LANES[:300] % 512].set(a[:300]),
    ),
    "gatherb": (
        NEWEST,
        lambda d, a, b, w: asc.gatherb(d, a, offsets(w, 96, 24, 512), 3, asc.GatherRepeatParams()),
        lambda d, a, b: ahead(d, a.reshape(-1, 8)[3 * LANES[:24] % 16]),
    ),
    "gather_mask": (A2, gather_mask, lambda d, a, b: ahead(d, jnp.stack([a[32 * r :][1:100:2] for r in range(3)]))),
    "bilinear_interpolation": (A2, interpolate, interpolated),
    "transpose": (A2, transpose, lambda d, a, b: ahead(d, a[:144].reshape(2, 3, 24).swapaxes(1, 2))),
    "trans_data_to_5hd": (A2, transpose_blocks, lambda d, a, b: ahead(d, a[:256].reshape(16, 16).T)),
    "interleave": (NEWEST, lambda d, a, b, w: asc.interleave(d, d[256:], a, b, 100), zipped),
    "de_interleave": (NEWEST, lambda d, a, b, w: asc.de_interleave(d, d[256:], a, b, 100), unzipped),
    "sort32": (
        A2,
        lambda d, a, b, w: asc.sort32(d, a, w.reinterpret_cast(asc.uint32), 3),
        lambda d, a, b: tagged(d, descending(a[:96].reshape(3, 32))),
    ),
    "sort": (A2, sort, lambda d, a, b: tagged(d, descending(a[:224]))),
    "mrg_sort": (A2, merge, merged),
    "proposal_concat": (
        INFERENCE,
        lambda d, a, b, w: asc.proposal_concat(d, a, 2, 4),
        lambda d, a, b: d.at[4:256:8].set(a[:32]),
    ),
    "proposal_extract": (
        INFERENCE,
        lambda d, a, b, w: asc.proposal_extract(d, a, 2, 3),
        lambda d, a, b: ahead(d, a[3:256:8]),
    ),
    "rp_sort16": (
        INFERENCE,
        lambda d, a, b, w: asc.rp_sort16(d, a, 2),
        lambda d, a, b: ahead(d, by_score(a[:256].reshape(2, 16, 8))),
    ),
    "mrg_sort4": (
        INFERENCE,
        merge_proposals,
        lambda d, a, b: ahead(d, by_score(jnp.concatenate([a[:128], b[:128]]).reshape(32, 8))),
    ),
    **dict.fromkeys(
        ("get_gather_mask_remain_count", "get_mrg_sort_result", "get_sort_len", "get_sort_offset"),
        "It gives only integers.",
    ),
}
