"""Attention in tiles, as in FlashAttention, so that no core ever holds a whole row of scores.

A block takes a tile of the result, and goes through the keys a tile at a time. For each, its cube core computes the
scores, its vector cores turn them into weights, the cube core multiplies those by the values, and the vector cores add
that to what they have. Whenever a row's greatest score grows, they scale down all that the row has gathered.
A causal tile stops at the key of its last query.
"""

import math
from collections.abc import Mapping
from typing import Any, NamedTuple

import jax.numpy as jnp
import numpy as np

from jascend import asc

from ._basics import Rows, ceil_div, in_gm, new_scratch, round_up
from ._checks import Refusal, as_scalar, common_shape, require_array
from ._cube import Cube, Matrix, default_depth, default_side, never_empty
from ._handover import Block, announce, new_workspace, wait_for
from ._masks import CausalMask, GivenMask, as_matrices
from ._operator import CUBE_CORES, Plan, operator
from ._tiles import Reader, Writer

_SCORES_READY, _WEIGHTS_READY, _PRODUCT_READY = range(3)
"""Each step waits for the one before it, and so also knows that the slot that it writes has been read."""
_LOWEST = float(np.finfo(np.float32).min)
_MOST_ROWS = 64
_LANES, _ROWS_AT_ONCE = 64, 248
"""Of float32 in a repeat, and the most repeats that start each part on a block."""


class Sizes(asc.Struct):
    """Of `q[batch, queries, depth]`, `k[batch, keys, depth]`, `v[batch, keys, width]`, `z[batch, queries, width]`."""

    batch = asc.Field(asc.int32)
    queries = asc.Field(asc.int32)
    keys = asc.Field(asc.int32)
    depth = asc.Field(asc.int32)
    width = asc.Field(asc.int32)
    masks = asc.Field(asc.int32)
    """Of `mask[masks, queries, keys]`: 1 or `batch`."""


class _Tile(NamedTuple):
    """Of the result."""

    matrix: Any
    top: Any
    left: Any
    height: Any
    width: Any
    keys: Any
    """How many of the first keys its queries may see."""


class _Attention:
    def __init__(
        self, sizes: Any, scores: Any, weights: Any, product: Any, tile_rows: Any, tile_columns: Any, causal: bool
    ) -> None:
        self.sizes, self.tile_rows, self.tile_columns, self.causal = sizes, tile_rows, tile_columns, causal
        self.block = Block(tile_rows, tile_columns)
        self.scores, self.weights, self.product = (self.block.slot(each) for each in (scores, weights, product))
        self.down, self.across = ceil_div(sizes.queries, tile_rows), ceil_div(sizes.width, tile_columns)
        self.count = sizes.batch * self.down * self.across

    def locate(self, number: Any) -> _Tile:
        sizes, matrix = self.sizes, number // (self.down * self.across)
        top, left = number // self.across % self.down * self.tile_rows, number % self.across * self.tile_columns
        height, width = min(self.tile_rows, sizes.queries - top), min(self.tile_columns, sizes.width - left)
        return _Tile(matrix, top, left, height, width, min(top + height, sizes.keys) if self.causal else sizes.keys)

    def on_cube_core(self, q: Any, k: Any, v: Any, tile_depth: Any, is_950: bool) -> None:
        sizes, cube = self.sizes, Cube(q.dtype, self.tile_rows, self.tile_columns, tile_depth, is_950=is_950)
        q = Matrix(in_gm(q, sizes.batch * sizes.queries * sizes.depth), sizes.depth)
        k = Matrix(in_gm(k, sizes.batch * sizes.keys * sizes.depth), sizes.depth)
        v = Matrix(in_gm(v, sizes.batch * sizes.keys * sizes.width), sizes.width)
        for number in range(self.block.index, self.count, asc.get_block_num()):
            tile = self.locate(number)
            query = tile.matrix * sizes.queries + tile.top
            for start in range(0, tile.keys, self.tile_columns):
                key, keys = tile.matrix * sizes.keys + start, min(self.tile_columns, tile.keys - start)
                cube.multiply(
                    self.scores, q.at(query, 0), k.at(key, 0), tile.height, keys, sizes.depth, b_is_transposed=True
                )
                announce(_SCORES_READY, asc.PipeID.PIPE_FIX)
                wait_for(_WEIGHTS_READY)
                cube.multiply(self.product, self.weights, v.at(key, tile.left), tile.height, tile.width, keys)
                announce(_PRODUCT_READY, asc.PipeID.PIPE_FIX)

    def on_vector_core(self, z: Any, scale: Any, mask: Any) -> None:
        sizes, block, pitch, top = self.sizes, self.block, self.block.pitch, self.block.own_top
        z_gm = Matrix(in_gm(z, sizes.batch * sizes.queries * sizes.width), sizes.width)
        reader, writer = Reader(asc.float32, block.half * pitch), Writer(z.dtype, block.half * pitch)
        values, softmax = new_scratch(block.half * pitch), _OnlineSoftmax(block.half, pitch)
        given = None if mask is None else GivenMask(mask, sizes, block.half, pitch)
        causal = CausalMask(block.half, pitch) if self.causal else None
        for number in range(block.index, self.count, asc.get_block_num()):
            tile = self.locate(number)
            query, rows, width = tile.top + top, block.own_rows(tile.height), tile.width
            softmax.begin(rows)
            for start in range(0, tile.keys, self.tile_columns):
                keys = min(self.tile_columns, tile.keys - start)
                wait_for(_SCORES_READY)
                reader.read_blocks(values, self.scores.at(top, 0).data, rows * pitch)
                asc.muls(values, values, scale, rows * pitch)
                if given is not None:
                    given.hide(values, tile.matrix, query, start, rows, keys)
                if causal is not None:
                    causal.hide(values, query, start, rows, keys)
                softmax.weigh(values, rows, keys)
                softmax.by_rows(asc.mul, softmax.gathered, softmax.decay, rows, width)
                if given is None:
                    writer.write_blocks(self.weights.at(top, 0).data, values, rows * pitch)
                else:
                    writer.write(self.weights.at(top, 0).data, values, keys, Rows(rows, pitch, pitch))
                announce(_WEIGHTS_READY, asc.PipeID.PIPE_MTE3)
                wait_for(_PRODUCT_READY)
                reader.read_blocks(values, self.product.at(top, 0).data, rows * pitch)
                asc.add(softmax.gathered, softmax.gathered, values, rows * pitch)
            if given is not None:
                # A row that saw no key has gathered zeros and a total of 0. Any other total is at least exp(0).
                asc.maxs(softmax.totals, softmax.totals, 0.5, rows)
            softmax.by_rows(asc.div, softmax.gathered, softmax.totals, rows, width)
            z_rows = z_gm.at(tile.matrix * sizes.queries + query, tile.left)
            writer.write(z_rows.data, softmax.gathered, width, Rows(rows, sizes.width, pitch))


class _OnlineSoftmax:
    """For each row: the greatest score so far, the total of `exp(score - greatest)`, and the values so weighted.

    A repeat takes 64 columns of one row, so an instruction works on all the rows, and the scalar unit never waits.
    """

    def __init__(self, rows: Any, pitch: Any) -> None:
        self.pitch, self.gathered = pitch, new_scratch(rows * pitch)
        self.greatest, self.totals, self.decay, self.folded = (new_scratch(round_up(rows, 8)) for _ in range(4))
        self.spread = new_scratch(8 * round_up(min(rows, _ROWS_AT_ONCE), 8))

    def begin(self, rows: Any) -> None:
        asc.duplicate(self.gathered, 0, rows * self.pitch)
        asc.duplicate(self.totals, 0, rows)
        # Not -inf, which a tile of nothing but -inf would subtract from itself.
        asc.duplicate(self.greatest, _LOWEST, rows)

    def weigh(self, scores: Any, rows: Any, count: Any) -> None:
        """Turns the next `count` scores of each row into weights. `decay` says how much earlier ones now count."""
        asc.data_copy(self.decay, self.greatest, round_up(rows, 8))
        self.fold(_row_maxima, asc.max, self.greatest, scores, rows, count)
        asc.sub(self.decay, self.decay, self.greatest, rows)
        asc.exp(self.decay, self.decay, rows)
        self.by_rows(asc.sub, scores, self.greatest, rows, count)
        asc.exp(scores, scores, rows * self.pitch)
        asc.mul(self.totals, self.totals, self.decay, rows)
        self.fold(asc.whole_reduce_sum, asc.add, self.totals, scores, rows, count)

    def fold(self, reduction: Any, combine: Any, results: Any, tile: Any, rows: Any, count: Any) -> None:
        """Combines the first `count` columns of each row into its result."""
        for left in range(0, count, _LANES):
            for top in range(0, rows, _ROWS_AT_ONCE):
                lanes, repeats = min(_LANES, count - left), min(_ROWS_AT_ONCE, rows - top)
                reduction(self.folded[top:], tile[top * self.pitch + left :], lanes, repeats, 1, 1, self.pitch // 8)
            combine(results, results, self.folded, rows)

    def by_rows(self, operation: Any, tile: Any, numbers: Any, rows: Any, count: Any) -> None:
        """Applies an operation to the first `count` columns of each row, and to that row's number."""
        strides = asc.BinaryRepeatParams(1, 1, 0, self.pitch // 8, self.pitch // 8, 1)
        for top in range(0, rows, _ROWS_AT_ONCE):
            repeats = min(_ROWS_AT_ONCE, rows - top)
            asc.brcb(self.spread, numbers[top:], ceil_div(repeats, 8), asc.BrcbRepeatParams())
            for left in range(0, count, _LANES):
                part = tile[top * self.pitch + left :]
                operation(part, part, self.spread, min(_LANES, count - left), repeats, strides)


def _row_maxima(dst: Any, src: Any, lanes: Any, repeats: Any, dst_step: Any, block_step: Any, src_step: Any) -> None:
    asc.whole_reduce_max(dst, src, lanes, repeats, dst_step, block_step, src_step, asc.ReduceOrder.ORDER_ONLY_VALUE)


@asc.jit(kernel_type=asc.KernelType.MIX_AIC_1_2)
def attention_kernel(
    q: Any,
    k: Any,
    v: Any,
    mask: Any,
    z: Any,
    scores: Any,
    weights: Any,
    product: Any,
    sizes: Any,
    scale: Any,
    tile_rows: Any,
    tile_columns: Any,
    tile_depth: Any,
    causal: Any,
    is_950: Any,
) -> None:
    """`scores`, `weights` and `product` are workspaces. `tile_columns` counts both keys and columns of the result.

    `mask` may be `asc.ConstExpr(None)`, and `causal` and `is_950` are `ConstExpr`s.
    """
    asc.TPipe()
    work = _Attention(sizes, scores, weights, product, tile_rows, tile_columns, causal)
    if asc.ascend_is_aic():
        work.on_cube_core(q, k, v, tile_depth, is_950)
    else:
        work.on_vector_core(z, scale, mask)


@operator(attention_kernel)
def attention(q: Any, k: Any, v: Any, *, mask: Any = None, causal: bool = False, scale: Any = None) -> Plan:
    """`softmax(scale * q @ k.mT) @ v`, over batch dimensions that broadcast. By default `scale` is `depth**-0.5`.

    A query attends to the keys where the boolean `mask` is True, and with `causal` to none with a greater index than
    its own. One that is left with no key gives zeros.
    """
    require_array("q", q, least_rank=2)
    for name, array in {"k": k, "v": v}.items():
        require_array(name, array, [q.dtype.name], least_rank=2)
    if q.shape[-1] != k.shape[-1] or k.shape[-2] != v.shape[-2]:
        raise Refusal(
            f"q, k and v have the shapes {q.shape}, {k.shape} and {v.shape}, "
            "but need (..., queries, depth), (..., keys, depth) and (..., keys, width)."
        )
    leading = common_shape("batch dimensions", q=q.shape[:-2], k=k.shape[:-2], v=v.shape[:-2])
    if not isinstance(causal, bool | np.bool_):
        raise Refusal(f"causal must be True or False, and static under jit, not {causal!r}.")
    mask = as_matrices(mask, (*leading, q.shape[-2], k.shape[-2]))
    q, k, v = never_empty(q, -1), never_empty(k, -2, -1), never_empty(v, -2)
    q, k, v = (jnp.broadcast_to(x, (*leading, *x.shape[-2:])) for x in (q, k, v))
    batch, (queries, depth), (keys, width) = math.prod(leading), q.shape[-2:], v.shape[-2:]
    tile_rows, tile_columns = default_side(queries, _MOST_ROWS), default_side(max(keys, width))
    tiling = {
        "tile_rows": tile_rows,
        "tile_columns": tile_columns,
        "tile_depth": default_depth(max(depth, keys), q.dtype.itemsize),
        "cores": min(max(batch * ceil_div(queries, tile_rows) * ceil_div(width, tile_columns), 1), CUBE_CORES),
    }
    sizes = Sizes(
        batch=batch, queries=queries, keys=keys, depth=depth, width=width, masks=0 if mask is None else len(mask)
    )
    arguments = {
        "q": q,
        "k": k,
        "v": v,
        "mask": asc.ConstExpr(None) if mask is None else mask,
        "causal": asc.ConstExpr(bool(causal)),
        "sizes": sizes,
        "scale": as_scalar("scale", depth**-0.5 if scale is None else scale),
    }
    types = {"scores": jnp.float32, "weights": q.dtype, "product": jnp.float32}

    def for_launch(tiling: Mapping[str, Any], is_950: bool) -> dict[str, Any]:
        workspaces = {name: new_workspace(tiling, dtype, is_950) for name, dtype in types.items()}
        return workspaces | {"is_950": asc.ConstExpr(is_950)}

    return Plan(arguments, (*leading, queries, width), q.dtype, tiling, for_launch)
