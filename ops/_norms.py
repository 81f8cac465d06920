"""RMS norm and layer norm, which differ only in whether a row's mean is taken off first, and `beta` added last.

A core takes a row at a time. The variance has a pass of its own, since `mean(x**2) - mean(x)**2` would cancel.
Rows that fit a tile are read only once, and then `gamma` and `beta` stay in UB.
"""

import math
from typing import Any

from jascend import asc

from ._basics import in_gm, new_scratch
from ._checks import as_scalar, require_array, require_vector
from ._operator import Plan, operator
from ._tiles import Reader, Scalars, Writer, row_tiling

_ADD_UP, _ADD_SQUARES, _WRITE = range(3)


def _normalize(x: Any, gamma: Any, beta: Any, z: Any, rows: Any, columns: Any, eps: Any, tile: Any) -> None:
    asc.TPipe()
    x_gm, z_gm = in_gm(x, rows * columns), in_gm(z, rows * columns)
    reader, writer, scalars = Reader(x.dtype, tile), Writer(z.dtype, tile), Scalars(tile)
    values, squares = new_scratch(tile), new_scratch(tile)
    is_centred, is_long = beta is not None, columns > tile
    first_step = _ADD_UP if is_centred else _ADD_SQUARES
    weights = [(asc.mul, in_gm(gamma, columns), new_scratch(tile))]
    if is_centred:
        weights.append((asc.add, in_gm(beta, columns), new_scratch(tile)))

    for row in range(asc.get_block_idx(), rows, asc.get_block_num()):
        total = total_of_squares = asc.number(0, asc.float32)
        for step in range(first_step, _WRITE + 1):
            for left in range(0, columns, tile):
                start, count = row * columns + left, min(tile, columns - left)
                if step == first_step or is_long:
                    reader.read(values, x_gm[start:], count)
                if is_centred:
                    if step == _ADD_UP:
                        total += scalars.reduce(asc.reduce_sum, values, count)
                    elif step == _ADD_SQUARES or is_long:
                        asc.adds(values, values, -total / columns, count)
                if step == _ADD_SQUARES:
                    asc.mul(squares, values, values, count)
                    total_of_squares += scalars.reduce(asc.reduce_sum, squares, count)
                elif step == _WRITE:
                    # The chip's rsqrt has only about 9 good bits.
                    asc.muls(values, values, 1 / scalars.apply(asc.sqrt, total_of_squares / columns + eps), count)
                    for operation, weight_gm, weight in weights:
                        if row == asc.get_block_idx() or is_long:
                            reader.read(weight, weight_gm[left:], count)
                        operation(values, values, weight, count)
                    writer.write(z_gm[start:], values, count)


@asc.jit
def rms_norm_kernel(x: Any, gamma: Any, z: Any, rows: Any, columns: Any, eps: Any, tile: Any) -> None:
    _normalize(x, gamma, None, z, rows, columns, eps, tile)


@asc.jit
def layer_norm_kernel(x: Any, gamma: Any, beta: Any, z: Any, rows: Any, columns: Any, eps: Any, tile: Any) -> None:
    _normalize(x, gamma, beta, z, rows, columns, eps, tile)


def _plan(x: Any, eps: Any, **weights: Any) -> Plan:
    require_array("x", x, least_rank=1)
    rows, columns = math.prod(x.shape[:-1]), x.shape[-1]
    for name, weight in weights.items():
        require_vector(name, weight, columns, [x.dtype.name])
    arguments = {"x": x, **weights, "rows": rows, "columns": columns, "eps": as_scalar("eps", eps)}
    return Plan(arguments, x.shape, x.dtype, row_tiling(rows, columns))


@operator(rms_norm_kernel)
def rms_norm(x: Any, gamma: Any, eps: Any = 1e-6) -> Plan:
    """`x / sqrt(mean(x**2) + eps) * gamma`, along the last axis."""
    return _plan(x, eps, gamma=gamma)


@operator(layer_norm_kernel)
def layer_norm(x: Any, gamma: Any, beta: Any, eps: Any = 1e-5) -> Plan:
    """`(x - mean(x)) / sqrt(var(x) + eps) * gamma + beta`, along the last axis."""
    return _plan(x, eps, gamma=gamma, beta=beta)
