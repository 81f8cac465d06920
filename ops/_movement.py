"""transpose and pad on an Ascend 950, where NDDMA rearranges each tile on its way into UB.

A tile spans two axes of the result, of which its columns are the last. The host describes all the others in a table
in GM, so that one compilation serves every rank.
"""

import math
from typing import Any

import numpy as np

from jascend import asc

from ._basics import BLOCK, Rows, ceil_div, copy_out, in_gm, round_up
from ._checks import FLOATS, Refusal, as_axis, as_scalar, require_array
from ._operator import ASCEND_950, Plan, operator

_DTYPES = (*FLOATS, "int8", "uint8", "int16", "uint16", "int32", "uint32")
_CORES, _TILE_BYTES, _MOST_ROWS = 64, 64 * 1024, 2048
_MOST_PAD = 255
"""On each side of an axis, in one copy."""
_FIELDS = 3
"""Of each axis in a table."""


class _Tiles:
    """Deals out the tiles of several matrices, and holds the queue that takes them from MTE2 straight to MTE3."""

    def __init__(self, dtype: Any, matrices: Any, rows: Any, columns: Any, tile_rows: Any, tile_columns: Any) -> None:
        self.rows, self.columns, self.tile_rows, self.tile_columns = rows, columns, tile_rows, tile_columns
        self.down, self.across = ceil_div(rows, tile_rows), ceil_div(columns, tile_columns)
        self.count = matrices * self.down * self.across
        self.pitch = round_up(tile_columns, BLOCK // dtype.sizeof())
        self.queue = asc.TQueBind(asc.TPosition.VECIN, asc.TPosition.VECOUT, 1)
        asc.TPipe().init_buffer(self.queue, 2, tile_rows * self.pitch * dtype.sizeof())

    def locate(self, number: Any) -> tuple[Any, Any, Any, Any, Any]:
        """A tile's matrix, top, left, height and width."""
        top, left = number // self.across % self.down * self.tile_rows, number % self.across * self.tile_columns
        height, width = min(self.tile_rows, self.rows - top), min(self.tile_columns, self.columns - left)
        return number // (self.across * self.down), top, left, height, width

    def send(self, dst: Any, dst_pitch: Any, local: Any, height: Any, width: Any) -> None:
        self.queue.enque(local)
        local = self.queue.deque(dst.dtype)
        copy_out(dst, local, width, Rows(height, dst_pitch, self.pitch))
        self.queue.free_tensor(local)


class Transposition(asc.Struct):
    """The sizes, and the strides of a tile's axes in elements. Along its columns, that of `z` is 1."""

    matrices = asc.Field(asc.int32)
    rows = asc.Field(asc.int32)
    columns = asc.Field(asc.int32)
    x_row_stride = asc.Field(asc.int32)
    x_column_stride = asc.Field(asc.int32)
    z_row_stride = asc.Field(asc.int32)
    outer_axes = asc.Field(asc.int32)


@asc.jit
def transpose_kernel(x: Any, z: Any, table: Any, shape: Any, tile_rows: Any, tile_columns: Any) -> None:
    """For each outer axis, `table` has its length, and its strides in `x` and in `z`."""
    size = shape.matrices * shape.rows * shape.columns
    x_gm, z_gm, table_gm = in_gm(x, size), in_gm(z, size), in_gm(table, _FIELDS * shape.outer_axes)
    tiles = _Tiles(x.dtype, shape.matrices, shape.rows, shape.columns, tile_rows, tile_columns)

    for number in range(asc.get_block_idx(), tiles.count, asc.get_block_num()):
        matrix, top, left, height, width = tiles.locate(number)
        source, target = top * shape.x_row_stride + left * shape.x_column_stride, top * shape.z_row_stride + left
        for entry in range(0, _FIELDS * shape.outer_axes, _FIELDS):
            matrix, index = divmod(matrix, table_gm.get_value(entry))
            source += index * table_gm.get_value(entry + 1)
            target += index * table_gm.get_value(entry + 2)
        local = tiles.queue.alloc_tensor(x.dtype)
        axes = asc.NdDmaLoopInfo([shape.x_column_stride, shape.x_row_stride], [1, tiles.pitch], [width, height])
        asc.data_copy(local, x_gm[source:], asc.NdDmaParams(axes))
        tiles.send(z_gm[target:], shape.z_row_stride, local, height, width)


class Padding(asc.Struct):
    """The sizes of `z`, those of `x`, and where `x` starts in the last two axes of `z`."""

    matrices = asc.Field(asc.int32)
    rows = asc.Field(asc.int32)
    columns = asc.Field(asc.int32)
    x_size = asc.Field(asc.int32)
    x_rows = asc.Field(asc.int32)
    x_columns = asc.Field(asc.int32)
    above = asc.Field(asc.int32)
    before = asc.Field(asc.int32)
    outer_axes = asc.Field(asc.int32)


def _nearest(start: Any, extent: Any, length: Any) -> tuple[Any, Any, Any, Any]:
    """Along one axis, what of `range(length)` lies nearest to `range(start, start + extent)`.

    Returns its first index, its count, the padding before it, and whether the two ranges meet.
    """
    first, last = min(max(start, 0), length - 1), min(max(start + extent - 1, 0), length - 1)
    count = last - first + 1
    return first, count, min(max(first - start, 0), extent - count), start <= first and first < start + extent


@asc.jit
def pad_kernel(
    x: Any, z: Any, table: Any, shape: Any, value: Any, is_edge: asc.ConstExpr[bool], tile_rows: Any, tile_columns: Any
) -> None:
    """For each outer axis, innermost first, `table` has its lengths in `z` and in `x`, and the padding before it."""
    x_gm, z_gm = in_gm(x, shape.x_size), in_gm(z, shape.matrices * shape.rows * shape.columns)
    table_gm = in_gm(table, _FIELDS * shape.outer_axes)
    tiles = _Tiles(x.dtype, shape.matrices, shape.rows, shape.columns, tile_rows, tile_columns)

    for number in range(asc.get_block_idx(), tiles.count, asc.get_block_num()):
        matrix, top, left, height, width = tiles.locate(number)
        row, rows, above, rows_meet = _nearest(top - shape.above, height, shape.x_rows)
        column, columns, before, columns_meet = _nearest(left - shape.before, width, shape.x_columns)
        source, stride, rest = row * shape.x_columns + column, shape.x_rows * shape.x_columns, matrix
        meets = shape.x_size > 0 and rows_meet and columns_meet
        for entry in range(0, _FIELDS * shape.outer_axes, _FIELDS):
            rest, index = divmod(rest, table_gm.get_value(entry))
            length = table_gm.get_value(entry + 1)
            index, _, _, is_inside = _nearest(index - table_gm.get_value(entry + 2), 1, length)
            source, stride, meets = source + index * stride, stride * length, meets and is_inside

        local = tiles.queue.alloc_tensor(x.dtype)
        if is_edge or meets:
            pads = [before, above], [width - columns - before, height - rows - above]
            axes = asc.NdDmaLoopInfo([1, shape.x_columns], [1, tiles.pitch], [columns, rows], *pads)
            asc.data_copy(local, x_gm[source:], asc.NdDmaParams(axes, value), config=asc.NdDmaConfig(is_edge))
        else:
            # NDDMA needs an element to pad around. The queue orders only the copies, and not the vector unit.
            asc.pipe_barrier(asc.PipeID.PIPE_ALL)
            asc.duplicate(local, value, height * tiles.pitch)
            asc.pipe_barrier(asc.PipeID.PIPE_ALL)
        tiles.send(z_gm[(matrix * shape.rows + top) * shape.columns + left :], shape.columns, local, height, width)


def _table(axes: list[Any]) -> np.ndarray:
    """A spare entry keeps it from being empty."""
    return np.array([*axes, (0,) * _FIELDS], np.int32)


def _tiling(shape: Any, itemsize: int, most_rows: int, most_columns: int) -> dict[str, int]:
    tile_columns = max(min(shape.columns, most_columns), 1)
    tile_rows = max(min(shape.rows, most_rows, _TILE_BYTES // round_up(tile_columns * itemsize, BLOCK)), 1)
    tiles = shape.matrices * ceil_div(shape.rows, tile_rows) * ceil_div(shape.columns, tile_columns)
    return {"tile_rows": tile_rows, "tile_columns": tile_columns, "cores": min(max(tiles, 1), _CORES)}


def _permutation(axes: Any, rank: int) -> list[int]:
    if axes is None:
        return list(reversed(range(rank)))
    order = [as_axis(axis, rank) for axis in axes] if isinstance(axes, tuple | list) else None
    if order is None or sorted(order) != list(range(rank)):
        raise Refusal(f"axes is {axes!r}, but must name each of the {rank} axes of x once.")
    return order


@operator(transpose_kernel, chip=ASCEND_950)
def transpose(x: Any, axes: Any = None) -> Plan:
    """`jnp.transpose`: axis `i` of the result is axis `axes[i]` of `x`. By default they are reversed."""
    require_array("x", x, _DTYPES)
    order = _permutation(axes, x.ndim)
    z_shape = tuple(x.shape[axis] for axis in order)
    # Each as its length and its two strides. Axes that stay neighbours are joined.
    walk: list[tuple[int, int, int]] = []
    for place, axis in enumerate(order):
        length, x_stride, z_stride = x.shape[axis], math.prod(x.shape[axis + 1 :]), math.prod(z_shape[place + 1 :])
        if length != 1:
            joins = walk and walk[-1][1] == length * x_stride
            walk.append((length * (walk.pop()[0] if joins else 1), x_stride, z_stride))
    columns, x_column_stride, _ = walk.pop() if walk else (1, 1, 1)
    # The rows take the axis that is densest in x, so that a tile reads neighbours too.
    walk.sort(key=lambda axis: -axis[1])
    rows, x_row_stride, z_row_stride = walk.pop() if walk else (1, columns, columns)
    shape: Any = Transposition(
        matrices=math.prod(axis[0] for axis in walk),
        rows=rows,
        columns=columns,
        x_row_stride=x_row_stride,
        x_column_stride=x_column_stride,
        z_row_stride=z_row_stride,
        outer_axes=len(walk),
    )
    most_columns = _TILE_BYTES // x.dtype.itemsize // min(max(rows, 1), 128)
    tiling = _tiling(shape, x.dtype.itemsize, _MOST_ROWS, most_columns)
    return Plan({"x": x.ravel(), "table": _table(walk), "shape": shape}, z_shape, x.dtype, tiling)


def _widths(pad_width: Any, rank: int) -> list[list[int]]:
    try:
        widths = np.broadcast_to(pad_width, (rank, 2))
    except (ValueError, TypeError):
        widths = None
    if widths is None or widths.dtype.kind not in "iu" or (widths < 0).any():
        raise Refusal(
            f"pad_width is {pad_width!r}. Pass a number, a pair, or a pair for each of the {rank} axes, "
            "as Python ints of 0 or more."
        )
    return widths.tolist()


@operator(pad_kernel, chip=ASCEND_950)
def pad(x: Any, pad_width: Any, mode: str = "constant", *, constant_values: Any = 0) -> Plan:
    """`jnp.pad`, in the mode "constant" with one value for all sides, or in the mode "edge"."""
    require_array("x", x, _DTYPES)
    widths = _widths(pad_width, x.ndim)
    if mode not in ("constant", "edge"):
        raise Refusal(f"mode is {mode!r}, but NDDMA has only 'constant' and 'edge'.")
    # Each as its lengths in z and in x, and the padding before it.
    axes = [(before + length + after, length, before) for length, (before, after) in zip(x.shape, widths, strict=True)]
    if mode == "edge" and any(padded and not length for padded, length, _ in axes):
        raise Refusal(f"x has the shape {x.shape}, and an empty axis has no edge to repeat.")
    *outer, (rows, x_rows, above), (columns, x_columns, before) = [(1, 1, 0)] * (2 - x.ndim) + axes
    shape = Padding(
        matrices=math.prod(axis[0] for axis in outer),
        rows=rows,
        columns=columns,
        x_size=x.size,
        x_rows=x_rows,
        x_columns=x_columns,
        above=above,
        before=before,
        outer_axes=len(outer),
    )
    # A tile has at least one element of x along each axis, so a short one cannot need too much padding.
    most_rows = _MOST_PAD + 1 if rows - x_rows > _MOST_PAD else _MOST_ROWS
    most_columns = _MOST_PAD + 1 if columns - x_columns > _MOST_PAD else _TILE_BYTES // x.dtype.itemsize
    value = as_scalar("constant_values", constant_values, x.dtype)
    arguments = {
        "x": x.ravel(),
        "table": _table(outer[::-1]),
        "shape": shape,
        "value": value,
        "is_edge": mode == "edge",
    }
    tiling = _tiling(shape, x.dtype.itemsize, most_rows, most_columns)
    return Plan(arguments, tuple(axis[0] for axis in axes), x.dtype, tiling)
