"""Batched matrix products on the cube cores, which take tiles of the result in turn."""

import math
from collections.abc import Sequence
from typing import Any

import jax.numpy as jnp

from jascend import asc

from ._basics import ceil_div, in_gm
from ._checks import FLOATS, Refusal, common_shape, require_array, require_vector
from ._cube import LONGEST_SIDE, Cube, Matrix, default_depth, default_side, never_empty
from ._operator import CUBE_CORES, Plan, operator


class Sizes(asc.Struct):
    """Of `z[batch, m, n] = a[batch, m, k] @ b[batch, k, n]`."""

    batch = asc.Field(asc.int32)
    m = asc.Field(asc.int32)
    n = asc.Field(asc.int32)
    k = asc.Field(asc.int32)


class ProductTiles:
    """The operands of a product, and the tiles of its result by number."""

    def __init__(self, a: Any, b: Any, z: Any, sizes: Any, tile_rows: Any, tile_columns: Any) -> None:
        self.m, self.n, self.k, self.tile_rows, self.tile_columns = sizes.m, sizes.n, sizes.k, tile_rows, tile_columns
        self.a = Matrix(in_gm(a, sizes.batch * self.m * self.k), self.k)
        self.b = Matrix(in_gm(b, sizes.batch * self.k * self.n), self.n)
        self.z = Matrix(in_gm(z, sizes.batch * self.m * self.n), self.n)
        self.down, self.across = ceil_div(self.m, tile_rows), ceil_div(self.n, tile_columns)
        self.count = sizes.batch * self.down * self.across

    def locate(self, number: Any) -> tuple[Matrix, Matrix, Matrix, Any, Any, Any]:
        """Where a tile starts in `z`, `a` and `b`, and its left, height and width."""
        matrix, top = number // (self.down * self.across), number // self.across % self.down * self.tile_rows
        row, left = matrix * self.m + top, number % self.across * self.tile_columns
        height, width = min(self.tile_rows, self.m - top), min(self.tile_columns, self.n - left)
        return self.z.at(row, left), self.a.at(row, 0), self.b.at(matrix * self.k, left), left, height, width


@asc.jit(kernel_type=asc.KernelType.AIC_ONLY)
def matmul_kernel(
    a: Any, b: Any, bias: Any, z: Any, sizes: Any, tile_rows: Any, tile_columns: Any, tile_depth: Any, is_950: Any
) -> None:
    """`bias` is float32, or `asc.ConstExpr(None)`. `is_950` is a `ConstExpr`."""
    asc.TPipe()
    tiles = ProductTiles(a, b, z, sizes, tile_rows, tile_columns)
    cube = Cube(a.dtype, tile_rows, tile_columns, tile_depth, is_950=is_950, has_bias=bias is not None)
    for number in range(asc.get_block_idx(), tiles.count, asc.get_block_num()):
        z_tile, a_rows, b_columns, left, height, width = tiles.locate(number)
        own_bias = None if bias is None else in_gm(bias, sizes.n)[left:]
        cube.multiply(z_tile, a_rows, b_columns, height, width, sizes.k, bias=own_bias)


def plan_product(a: Any, b: Any, dtypes: Sequence[str], most_rows: int) -> Plan:
    require_array("a", a, dtypes, least_rank=2)
    require_array("b", b, [a.dtype.name], least_rank=2)
    if a.shape[-1] != b.shape[-2]:
        raise Refusal(f"a has the shape {a.shape} and b {b.shape}, but a needs as many columns as b has rows.")
    leading = common_shape("batch dimensions", a=a.shape[:-2], b=b.shape[:-2])
    a, b = never_empty(a, -1), never_empty(b, -2)
    batch, m, (k, n) = math.prod(leading), a.shape[-2], b.shape[-2:]
    shape = (*leading, m, n)
    if b.size == k * n:
        batch, m = 1, batch * m
    else:
        a, b = (jnp.broadcast_to(x, (*leading, *x.shape[-2:])) for x in (a, b))
    tile_rows, tile_columns = default_side(m, most_rows), default_side(n)
    tiling = {
        "tile_rows": tile_rows,
        "tile_columns": tile_columns,
        "tile_depth": default_depth(k, a.dtype.itemsize),
        "cores": min(max(batch * ceil_div(m, tile_rows) * ceil_div(n, tile_columns), 1), CUBE_CORES),
    }
    arguments = {"a": a, "b": b, "sizes": Sizes(batch=batch, m=m, n=n, k=k)}
    return Plan(arguments, shape, a.dtype, tiling, for_launch=lambda _, is_950: {"is_950": asc.ConstExpr(is_950)})


@operator(matmul_kernel)
def matmul(a: Any, b: Any, bias: Any = None) -> Plan:
    """`a @ b + bias`, summed in float32 and rounded once. Batch dimensions broadcast, and `bias` is one row."""
    plan = plan_product(a, b, FLOATS, LONGEST_SIDE)
    if bias is not None:
        require_vector("bias", bias, b.shape[-1], sorted({a.dtype.name, "float32"}))
    plan.arguments["bias"] = asc.ConstExpr(None) if bias is None else bias.astype(jnp.float32)
    return plan
