"""sum, mean, max and min. Each takes the middle axis out of `x[outer, length, inner]`."""

import math
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp

from jascend import asc

from ._basics import Rows, ceil_div, in_gm, new_scratch, round_up
from ._checks import Refusal, as_axis, require_array
from ._operator import VECTOR_CORES, Plan, operator
from ._tiles import ALIGNED, Reader, Scalars, Writer

_LONGEST_TILE, _WIDEST_TILE = 4096, 256


class Fold(NamedTuple):
    identity: float
    of_pairs: Any
    of_all: Any


SUM = Fold(0.0, asc.add, asc.reduce_sum)
MAX = Fold(-math.inf, asc.max, asc.reduce_max)
MIN = Fold(math.inf, asc.min, asc.reduce_min)


@asc.jit
def reduce_kernel(x: Any, z: Any, outer: Any, length: Any, inner: Any, scale: Any, fold: Any, tile: Any) -> None:
    """A core takes a strip of columns at a time. It folds the strip's tiles into one, and then that tile's rows.

    `fold` is a `Fold` in an `asc.ConstExpr`, and `scale` multiplies a sum.
    """
    asc.TPipe()
    x_gm, z_gm, tile = in_gm(x, outer * length * inner), in_gm(z, outer * inner), round_up(tile, ALIGNED)
    reader, writer, scalars = Reader(x.dtype, tile), Writer(z.dtype, _WIDEST_TILE), Scalars(tile)
    values, folded = new_scratch(tile), new_scratch(tile)
    # With one column the elements adjoin, so they are read as one long row.
    pitch = 1 if inner == 1 else min(round_up(max(inner, 1), ALIGNED), tile, _WIDEST_TILE)
    tile_rows, strips = tile // pitch, ceil_div(inner, pitch)

    for job in range(asc.get_block_idx(), outer * strips, asc.get_block_num()):
        matrix, left = job // strips, job % strips * pitch
        columns, height = min(pitch, inner - left), max(min(tile_rows, length), 1)
        asc.duplicate(folded, fold.identity, height * pitch)
        for top in range(0, length, tile_rows):
            rows, source = min(tile_rows, length - top), x_gm[(matrix * length + top) * inner + left :]
            count, layout = columns, Rows(rows, inner, pitch)
            if inner == 1:
                count, layout = rows, Rows(1, rows, round_up(rows, ALIGNED))
            reader.read(values, source, count, layout)
            fold.of_pairs(folded, folded, values, rows * pitch)
        if inner == 1:
            folded.set_value(0, scalars.reduce(fold.of_all, folded, height))
        else:
            while height > 1:  # jascend: ignore[portability]
                half = height // 2
                height -= half
                fold.of_pairs(folded, folded, folded[height * pitch :], half * pitch)
        if fold is SUM:
            asc.muls(folded, folded, scale, columns)
        writer.write(z_gm[matrix * inner + left :], folded, columns)


def _plan(x: Any, axis: Any, keepdims: bool, fold: Fold, *, averages: bool = False) -> Plan:
    require_array("x", x)
    first, end = (0, x.ndim) if axis is None else (as_axis(axis, x.ndim), as_axis(axis, x.ndim) + 1)
    outer, length, inner = (math.prod(part) for part in (x.shape[:first], x.shape[first:end], x.shape[end:]))
    if fold is not SUM and not length:
        raise Refusal(f"x has the shape {x.shape}, and there is no extreme of no elements.")
    shape = (*x.shape[:first], *[1] * (end - first if keepdims else 0), *x.shape[end:])
    scale = (1 / length if length else math.nan) if averages else 1.0
    pitch = 1 if inner <= 1 else min(round_up(inner, ALIGNED), _WIDEST_TILE)
    tiling = {
        "tile": min(round_up(max(length, 1) * pitch, ALIGNED), _LONGEST_TILE),
        "cores": min(max(outer * ceil_div(inner, pitch), 1), VECTOR_CORES),
    }
    sizes = {"outer": outer, "length": length, "inner": inner}
    arguments = {"x": x.ravel(), **sizes, "scale": scale, "fold": asc.ConstExpr(fold)}

    def attach_derivative(extreme: jax.Array) -> jax.Array:
        return _follow_ties(x.reshape(outer, length, inner), extreme.reshape(outer, inner)).reshape(shape)

    return Plan(arguments, shape, x.dtype, tiling, attach_derivative=None if fold is SUM else attach_derivative)


@jax.custom_jvp
def _follow_ties(x: jax.Array, extreme: jax.Array) -> jax.Array:
    """Ties share a derivative equally, as in JAX. In the kernel's own, each fold of a pair would halve their shares."""
    return extreme


@_follow_ties.defjvp
def _share_among_ties(primals: Any, tangents: Any) -> tuple[jax.Array, jax.Array]:
    x, extreme = primals
    ties = (x == extreme[:, None]).astype(jnp.float32)
    slope = (tangents[0].astype(jnp.float32) * ties).sum(1) / ties.sum(1)
    return _follow_ties(x, extreme), slope.astype(x.dtype)


@operator(reduce_kernel)
def reduce_sum(x: Any, axis: int | None = None, *, keepdims: bool = False) -> Plan:
    """The sum along one axis, or of all elements. It is kept in float32, and rounded once."""
    return _plan(x, axis, keepdims, SUM)


@operator(reduce_kernel)
def reduce_mean(x: Any, axis: int | None = None, *, keepdims: bool = False) -> Plan:
    """The mean along one axis, or of all elements."""
    return _plan(x, axis, keepdims, SUM, averages=True)


@operator(reduce_kernel)
def reduce_max(x: Any, axis: int | None = None, *, keepdims: bool = False) -> Plan:
    """The greatest along one axis, or of all elements. NaN if any is."""
    return _plan(x, axis, keepdims, MAX)


@operator(reduce_kernel)
def reduce_min(x: Any, axis: int | None = None, *, keepdims: bool = False) -> Plan:
    """The least along one axis, or of all elements. NaN if any is."""
    return _plan(x, axis, keepdims, MIN)
