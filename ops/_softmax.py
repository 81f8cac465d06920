"""Softmax. A core takes a row at a time, and goes over it three times. A row that fits a tile is read only once."""

import math
from typing import Any

from jascend import asc

from ._basics import in_gm, new_scratch
from ._checks import require_array
from ._operator import Plan, operator
from ._tiles import Reader, Scalars, Writer, row_tiling

_FIND_GREATEST, _ADD_UP, _WRITE = range(3)


@asc.jit
def softmax_kernel(x: Any, z: Any, rows: Any, columns: Any, tile: Any) -> None:
    asc.TPipe()
    x_gm, z_gm = in_gm(x, rows * columns), in_gm(z, rows * columns)
    reader, writer, scalars, values = Reader(x.dtype, tile), Writer(z.dtype, tile), Scalars(tile), new_scratch(tile)
    is_long = columns > tile

    for row in range(asc.get_block_idx(), rows, asc.get_block_num()):
        greatest, total = -math.inf, 0.0
        for step in range(_WRITE + 1):
            for left in range(0, columns, tile):
                start, count = row * columns + left, min(tile, columns - left)
                if step == _FIND_GREATEST or is_long:
                    reader.read(values, x_gm[start:], count)
                if step == _FIND_GREATEST:
                    greatest = max(greatest, scalars.reduce(asc.reduce_max, values, count))
                elif step == _ADD_UP or is_long:
                    asc.adds(values, values, -greatest, count)
                    asc.exp(values, values, count)
                if step == _ADD_UP:
                    total += scalars.reduce(asc.reduce_sum, values, count)
                elif step == _WRITE:
                    asc.muls(values, values, 1 / total, count)
                    writer.write(z_gm[start:], values, count)


@operator(softmax_kernel)
def softmax(x: Any) -> Plan:
    """`jax.nn.softmax` along the last axis."""
    require_array("x", x, least_rank=1)
    rows, columns = math.prod(x.shape[:-1]), x.shape[-1]
    return Plan({"x": x, "rows": rows, "columns": columns}, x.shape, x.dtype, row_tiling(rows, columns))
