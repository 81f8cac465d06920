"""A product of int8 matrices: the cube core sums a tile exactly, and its vector cores scale it.

Fixpipe could scale on the way out of L0C, but it keeps only ten bits of a scale, and takes that as an integer word,
which has no derivative.
"""

import dataclasses
from typing import Any

import jax.numpy as jnp

from jascend import asc

from ._basics import Rows, in_gm, new_scratch
from ._checks import FLOATS, Refusal, require_vector
from ._cube import Cube
from ._handover import Block, announce, new_workspace, wait_for
from ._matmul import ProductTiles, plan_product
from ._operator import Plan, operator
from ._tiles import Reader, Writer

_FULL, _FREE = range(2)
_MOST_ROWS = 64
_DEEPEST = (2**31 - 1) // 128**2
"""A longer sum could overflow int32."""


def _sum_tiles(tiles: ProductTiles, block: Block, sums: Any, tile_depth: Any, is_950: bool) -> None:
    cube = Cube(asc.int8, tiles.tile_rows, tiles.tile_columns, tile_depth, is_950=is_950)
    for number in range(block.index, tiles.count, asc.get_block_num()):
        _, a_rows, b_columns, _, height, width = tiles.locate(number)
        cube.multiply(block.slot(sums), a_rows, b_columns, height, width, tiles.k)
        announce(_FULL, asc.PipeID.PIPE_FIX)
        wait_for(_FREE)


def _scale_tiles(tiles: ProductTiles, block: Block, sums: Any, scale: Any, bias: Any) -> None:
    capacity, pitch = block.half * block.pitch, block.pitch
    sums_reader, weights_reader = Reader(asc.int32, capacity), Reader(scale.dtype, pitch)
    writer, values, weight = Writer(scale.dtype, capacity), new_scratch(capacity), new_scratch(pitch)
    steps = [(asc.mul, in_gm(scale, tiles.n))] + ([] if bias is None else [(asc.add, in_gm(bias, tiles.n))])
    for number in range(block.index, tiles.count, asc.get_block_num()):
        z_tile, _, _, left, height, width = tiles.locate(number)
        rows = block.own_rows(height)
        wait_for(_FULL)
        sums_reader.read_blocks(values, block.slot(sums).at(block.own_top, 0).data, rows * pitch)
        announce(_FREE, asc.PipeID.PIPE_MTE2)
        for operation, weights in steps:
            weights_reader.read(weight, weights[left:], width)
            for start in range(0, rows * pitch, pitch):
                operation(values[start:], values[start:], weight, width)
        writer.write(z_tile.at(block.own_top, 0).data, values, width, Rows(rows, tiles.n, pitch))


@asc.jit(kernel_type=asc.KernelType.MIX_AIC_1_2)
def quantized_matmul_kernel(
    a: Any,
    b: Any,
    scale: Any,
    bias: Any,
    z: Any,
    sums: Any,
    sizes: Any,
    tile_rows: Any,
    tile_columns: Any,
    tile_depth: Any,
    is_950: Any,
) -> None:
    """`bias` may be `asc.ConstExpr(None)`, `sums` is a workspace, and `is_950` is a `ConstExpr`."""
    asc.TPipe()
    tiles, block = ProductTiles(a, b, z, sizes, tile_rows, tile_columns), Block(tile_rows, tile_columns)
    if asc.ascend_is_aic():
        _sum_tiles(tiles, block, sums, tile_depth, is_950)
    else:
        _scale_tiles(tiles, block, sums, scale, bias)


@operator(quantized_matmul_kernel)
def quantized_matmul(a: Any, b: Any, scale: Any, bias: Any = None) -> Plan:
    """`(a @ b) * scale + bias` for int8 matrices. `scale` and `bias` are rows, whose float type the result has."""
    plan = plan_product(a, b, ["int8"], _MOST_ROWS)
    if a.shape[-1] > _DEEPEST:
        raise Refusal(f"a has {a.shape[-1]} columns, and a sum of more than {_DEEPEST} products could overflow int32.")
    require_vector("scale", scale, b.shape[-1], FLOATS)
    if bias is not None:
        require_vector("bias", bias, b.shape[-1], [scale.dtype.name])
    return dataclasses.replace(
        plan,
        arguments=plan.arguments | {"scale": scale, "bias": asc.ConstExpr(None) if bias is None else bias},
        dtype=scale.dtype,
        for_launch=lambda tiling, is_950: {
            "sums": new_workspace(tiling, jnp.int32, is_950),
            "is_950": asc.ConstExpr(is_950),
        },
    )
