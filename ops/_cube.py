"""One tile of a matrix product on a cube core: GM -> L1 -> L0A and L0B -> Mmad -> L0C -> GM."""

from typing import Any, NamedTuple

import jax.numpy as jnp

from jascend import asc

from ._basics import BLOCK, ceil_div, new_queue, round_up

_SIDE = 16
"""The rows of a fractal, each of which is one block."""
_WIDEST_PITCH = 65535
"""That a copy into L1 can step over."""
LONGEST_SIDE = 128
"""Of a default tile. Two such tiles of float32 sums fill the L0C of an A2."""
_DEEPEST_BYTES = 256


def default_side(length: int, longest: int = LONGEST_SIDE) -> int:
    return min(round_up(max(length, 1), _SIDE), longest)


def default_depth(length: int, itemsize: int) -> int:
    """Two tiles of this depth and of the longest side fill L0A or L0B."""
    return default_side(length, _DEEPEST_BYTES // itemsize)


def never_empty(array: Any, *axes: int) -> Any:
    """An Mmad of no terms writes nothing, so the host gives an empty sum one term of zero."""
    axes = tuple(axis % array.ndim for axis in axes if not array.shape[axis])
    shape = [1 if axis in axes else length for axis, length in enumerate(array.shape)]
    return jnp.zeros(shape, array.dtype) if axes else array


class Matrix(NamedTuple):
    """A row-major matrix in GM, from one of its elements on."""

    data: Any
    pitch: Any

    def at(self, row: Any, column: Any) -> "Matrix":
        return Matrix(self.data[row * self.pitch + column :], self.pitch)


class Cube:
    """It walks along the shared axis `tile_depth` at a time, with two buffers at every stage."""

    def __init__(
        self, dtype: Any, tile_rows: Any, tile_columns: Any, tile_depth: Any, *, is_950: bool, has_bias: bool = False
    ) -> None:
        self.is_950 = is_950
        self.dtype, self.sum_dtype = dtype, asc.int32 if dtype == asc.int8 else asc.float32
        size = dtype.sizeof()
        # A fractal has c0 columns, and B is transposed in squares of one or two fractals.
        self.c0 = BLOCK // size
        self.square = max(_SIDE, self.c0)
        self.tile_depth, self.height = tile_depth, round_up(tile_rows, _SIDE)
        self.width, self.depth = round_up(tile_columns, self.square), round_up(tile_depth, self.square)
        # The two fractals of a float32 square must adjoin, which they do if B comes in slabs of 16 rows.
        self.slab = _SIDE if size == 4 else self.depth

        a_size, b_size = self.height * self.depth * size, self.depth * self.width * size
        self.a1, self.a2 = new_queue(asc.TPosition.A1, a_size), new_queue(asc.TPosition.A2, a_size)
        self.b1, self.b2 = new_queue(asc.TPosition.B1, b_size), new_queue(asc.TPosition.B2, b_size)
        self.sums = new_queue(asc.TPosition.CO1, self.height * self.width * 4)
        if has_bias:
            self.c1 = new_queue(asc.TPosition.C1, self.width * 4, 1)
            self.c2 = new_queue(asc.TPosition.C2, self.width * 4, 1)

    def multiply(
        self,
        c: Matrix,
        a: Matrix,
        b: Matrix,
        rows: Any,
        columns: Any,
        k: Any,
        *,
        bias: Any = None,
        b_is_transposed: bool = False,
    ) -> None:
        """`c[:rows, :columns] = a[:rows, :k] @ b[:k, :columns] + bias[:columns]`, for a `k` of at least 1."""
        # Mmad gets whole fractals along m and n: it would read a single row as a vector. Only k must be exact.
        height, width = round_up(rows, _SIDE), round_up(columns, self.square)
        total = self.sums.alloc_tensor(self.sum_dtype)
        table = None if bias is None else self._load_bias(bias, columns, width)
        for start in range(0, k, self.tile_depth):
            depth = min(self.tile_depth, k - start)
            self._load_a(a.at(0, start), rows, depth)
            if b_is_transposed:
                self._load_transposed_b(b.at(0, start), depth, columns, width)
            else:
                self._load_b(b.at(start, 0), depth, columns, width)
            left, right = self.a2.deque(self.dtype), self.b2.deque(self.dtype)
            beginning = {"cmatrix_init_val": start == 0} if bias is None else _from_table(start == 0)
            asc.mmad(total, left, right, asc.MmadParams(height, width, depth, **beginning))
            if (height // _SIDE) * (width // _SIDE) < 10:
                # Only larger products wait for the one before them by themselves.
                asc.pipe_barrier(asc.PipeID.PIPE_M)
            self.a2.free_tensor(left)
            self.b2.free_tensor(right)
        if table is not None:
            self.c2.free_tensor(table)
        self.sums.enque(total)
        total = self.sums.deque(self.sum_dtype)
        asc.fixpipe(c.data, total, asc.FixpipeParamsV220(columns, rows, height, c.pitch, _rounding_to(c.data.dtype)))
        self.sums.free_tensor(total)

    def _fetch(self, queue: Any, src: Matrix, rows: Any, columns: Any, slab: Any, slab_size: Any = 0) -> Any:
        """From row-major in GM to NZ in L1, where each `slab` rows are a matrix of their own."""
        local = queue.alloc_tensor(src.data.dtype)
        step, pitch = (slab, src.pitch) if src.pitch <= _WIDEST_PITCH else (1, 1)
        for row in range(0, rows, step):
            layout = asc.Nd2NzParams(1, min(step, rows - row), columns, 0, pitch, slab, 1, 0)
            asc.data_copy(local[row // slab * slab_size + row % slab * self.c0 :], src.at(row, 0).data, layout)
        queue.enque(local)
        return queue.deque(src.data.dtype)

    def _load_a(self, a: Matrix, rows: Any, depth: Any) -> None:
        """The 950 takes A as NZ, which it is in L1. An A2 or A3 needs ZZ, and gets a row of fractals at a time."""
        src, dst = self._fetch(self.a1, a, rows, depth, self.height), self.a2.alloc_tensor(self.dtype)
        across = ceil_div(depth, self.c0)
        if self.is_950:
            down = ceil_div(rows, _SIDE)
            asc.load_data(dst, src, asc.LoadData2DParamsV2(0, 0, down, across, self.height // _SIDE, down))
        else:
            for row in range(0, rows, _SIDE):
                fractals = asc.LoadData2DParams(row // _SIDE, repeat_times=across, src_stride=self.height // _SIDE)
                asc.load_data(dst[row * across * self.c0 :], src, fractals)
        self.a2.enque(dst)
        self.a1.free_tensor(src)

    def _load_b(self, b: Matrix, depth: Any, columns: Any, width: Any) -> None:
        """From NZ to ZN, a row of squares at a time."""
        src = self._fetch(self.b1, b, depth, columns, self.slab, self.slab * self.width)
        dst = self.b2.alloc_tensor(self.dtype)
        squares = asc.LoadData2dTransposeParams(
            repeat_times=width // self.square,
            src_stride=self.slab // self.square,
            dst_gap=self.square // _SIDE - 1,
            dst_frac_gap=width // _SIDE - 1 if self.c0 < _SIDE else 0,
        )
        for row in range(0, depth, self.square):
            within = row % self.slab
            first = (row - within) * self.width + within * self.square
            asc.load_data_with_transpose(dst[row * width :], src[first:], squares)
        self.b2.enque(dst)
        self.b1.free_tensor(src)

    def _load_transposed_b(self, b: Matrix, depth: Any, columns: Any, width: Any) -> None:
        """NZ of a matrix is ZN of its transpose, so the fractals move as they are."""
        src, dst = self._fetch(self.b1, b, columns, depth, width), self.b2.alloc_tensor(self.dtype)
        asc.load_data(dst, src, asc.LoadData2DParams(0, width // _SIDE * ceil_div(depth, self.c0), src_stride=1))
        self.b2.enque(dst)
        self.b1.free_tensor(src)

    def _load_bias(self, bias: Any, columns: Any, width: Any) -> Any:
        """NZ of a single row is that row, and unlike a plain copy it takes any length."""
        src, dst = self.c1.alloc_tensor(self.sum_dtype), self.c2.alloc_tensor(self.sum_dtype)
        asc.data_copy(src, bias, asc.Nd2NzParams(1, 1, columns, 0, columns, 1, 1, 0))
        self.c1.enque(src)
        src = self.c1.deque(self.sum_dtype)
        asc.data_copy(dst, src, width)
        self.c1.free_tensor(src)
        self.c2.enque(dst)
        return self.c2.deque(self.sum_dtype)


def _from_table(is_first: Any) -> dict[str, Any]:
    """The first Mmad starts from the BiasTable, and the others from L0C."""
    return {"cmatrix_source": is_first, "cmatrix_init_val": False}


def _rounding_to(dtype: Any) -> Any:
    modes = {asc.float16: asc.QuantModes.F322F16, asc.bfloat16: asc.QuantModes.F322BF16}
    return modes.get(dtype, asc.QuantModes.NoQuant)
