"""Layouts: a shape and a stride that nest alike, and map a coordinate to an offset in elements."""

import enum
import functools
import operator
from collections.abc import Callable, Iterator
from typing import Any, Self, TypeAlias

import chex
import jax.numpy as jnp

from jascend.machine.patterns.matrices import SIDE
from jascend.machine.tensor import FAR, times, whole
from jascend.support.errors import ContractError, expect
from jascend.support.folding import Int, clamp, known, maximum, minimum
from jascend.support.records import Record, static
from jascend.target import dtypes
from jascend.target.chips import BLOCK
from jascend.target.dtypes import DataType

Nest: TypeAlias = Any
"""An integer, or a tuple of nests."""
Operation = Callable[[Int, Int], Int]


class LayoutPattern(enum.Enum):
    """The layouts that copies know. The Ext forms are ND and DN, nested as the fractal ones are."""

    ND, DN, NDExt, DNExt, NZ, ZN, ZZ = range(7)
    NN, ScaleAND, ScaleADN, ScaleBND, ScaleBDN = range(7, 12)
    NCHW, NHWC, NC1HWC0 = range(12, 15)

    @property
    def is_fractal(self) -> bool:
        return self.name in ("NZ", "ZN", "ZZ", "NN")

    @property
    def is_in_pairs(self) -> bool:
        """Whether two scales along k adjoin, and then come those of the next row of A or column of B."""
        return self.name in ("ScaleADN", "ScaleBND")

    @property
    def image_axes(self) -> int:
        """0 for a matrix."""
        return {"NCHW": 4, "NHWC": 4, "NC1HWC0": 5}.get(self.name, 0)

    @property
    def is_by_columns(self) -> bool:
        """Whether neighbours in memory are in one column."""
        return self.name in ("DN", "DNExt", "ZN", "NN", "ScaleBND", "ScaleBDN")


ALONG_LINES = LayoutPattern.ZZ, LayoutPattern.NN
"""The fractals of a line adjoin."""
_INFERRED = [pattern for pattern in LayoutPattern if not pattern.image_axes]
"""An image's strides do not tell its channels from its pixels."""
PAIR = 2


def c0_of(dtype: DataType) -> int:
    """How many numbers a block holds."""
    return 2 * BLOCK if dtype in dtypes.PACKED else BLOCK // dtype.sizeof()


def leaves(nest: Nest) -> Iterator[Any]:
    if isinstance(nest, tuple):
        for part in nest:
            yield from leaves(part)
    else:
        yield nest


def mapped(function: Callable[[Any], Any], nest: Nest) -> Nest:
    return tuple(mapped(function, part) for part in nest) if isinstance(nest, tuple) else function(nest)


def nesting(nest: Nest) -> Nest:
    return mapped(lambda _: 0, nest)


def mode(nest: Nest, index: Any) -> Nest:
    if not isinstance(nest, tuple) or not isinstance(index, int) or not 0 <= index < len(nest):
        raise ContractError(f"{nest} has no mode {index!r}. Modes count from 0, and are known at compile time.")
    return nest[index]


def bounded(value: Any) -> Int:
    return clamp(whole(value, "An extent, a stride or a coordinate"), -FAR, FAR)


def saturating(operation: Operation, a: Any, b: Any) -> Int:
    """Stops at `FAR`, so that an offset that is too large cannot wrap back into a buffer."""
    return clamp(operation(bounded(a), bounded(b)), -FAR, FAR)


def _multiply(a: Int, b: Int) -> Int:
    if known(a, b):
        return a * b
    if known(a) or known(b):
        factor, other = (a, b) if known(a) else (b, a)
        limit = FAR // max(abs(factor), 1) + 1
        return clamp(other, -limit, limit) * factor
    return times(jnp.abs(a), jnp.abs(b)) * jnp.sign(a) * jnp.sign(b)


def _quotient(a: Int, b: Int) -> Int:
    return a // maximum(b, 1)


def _remainder(a: Int, b: Int) -> Int:
    return a % maximum(b, 1)


def _ceiling(a: Int, b: Int) -> Int:
    return -(-a // maximum(b, 1))


def _magnitude(a: Int, _: Int) -> Int:
    return abs(a)


def _is(value: Any, constant: Any) -> bool:
    return isinstance(value, int) and isinstance(constant, int) and value == constant


def _is_batched(shape: Nest) -> bool:
    return len(shape) == 2 and not isinstance(shape[0], tuple) and isinstance(shape[1], tuple)


def _follows(pattern: LayoutPattern, shape: Nest, stride: Nest) -> bool:
    """Only what is known at compile time can show a pattern."""
    if pattern.image_axes:
        return nesting(shape) == (0,) * pattern.image_axes and _is(stride[-1], 1)
    if _is_batched(shape):
        shape, stride = shape[1], stride[1]
    if pattern.is_by_columns:
        shape, stride = shape[::-1], stride[::-1]
    if pattern in (LayoutPattern.ND, LayoutPattern.DN):
        return nesting(shape) == (0, 0) and _is(stride[1], 1)
    if nesting(shape) != ((0, 0), (0, 0)):
        return False
    (lines, _), (c0, _) = shape
    (line_step, down), (step, across) = stride
    if pattern.is_in_pairs:
        return _is(lines, 1) and _is(c0, PAIR) and _is(down, PAIR) and _is(step, 1)
    if not pattern.is_fractal:
        return _is(lines, 1) and _is(c0, 1) and _is(across, 1)
    to_next = across if pattern in ALONG_LINES else down
    return _is(lines, SIDE) and _is(step, 1) and _is(line_step, c0) and _is(to_next, SIDE * c0)


OPERATIONS: dict[str, Operation] = {
    "add": operator.add,
    "mul": _multiply,
    "div": _quotient,
    "mod": _remainder,
    "ceil_div": _ceiling,
    "abs": _magnitude,
    "min": minimum,
    "max": maximum,
}
"""All that a layout computes with, by the names that a program has for them."""


class Layout(Record):
    """In a nested mode the first extent is the innermost. The last never wraps, and nothing is checked for bounds."""

    _shape: Nest
    _stride: Nest
    _pattern: LayoutPattern | None = static(default=None)

    _calculate = staticmethod(saturating)
    """All arithmetic goes through this, so that the dialect can stage it."""

    @classmethod
    def _of(cls, shape: Nest, stride: Nest, preferred: LayoutPattern | None = None) -> Self:
        unlike = f"A shape and its stride are tuples that nest alike, unlike {shape} and {stride}."
        if not isinstance(shape, tuple):
            raise ContractError(unlike)
        expect(chex.assert_trees_all_equal_structs, nesting(shape), nesting(stride), otherwise=unlike)
        candidates = (pattern for pattern in (preferred, *_INFERRED) if pattern)
        return cls(shape, stride, next((pattern for pattern in candidates if _follows(pattern, shape, stride)), None))

    @classmethod
    def _dense(cls, shape: Nest) -> Self:
        """A flat shape is row-major. The two modes of a nested one take turns, from the inside out."""
        is_flat = isinstance(shape, tuple) and nesting(shape) == (0,) * len(shape)
        if not is_flat and not (isinstance(shape, tuple) and nesting(shape) == ((0,) * len([*leaves(shape[0])]),) * 2):
            raise ContractError(f"The stride of {shape} cannot be inferred. Pass one.")
        order = shape[::-1] if is_flat else [extent for pair in zip(*shape, strict=True) for extent in pair]
        steps = tuple(cls._product(*order[:count]) for count in range(len(order)))
        return cls._of(shape, steps[::-1] if is_flat else (steps[0::2], steps[1::2]))

    @classmethod
    def _frame(cls, pattern: LayoutPattern, c0: int, rows: Any, columns: Any) -> Self:
        lines, length = (columns, rows) if pattern.is_by_columns else (rows, columns)
        shape: Nest = lines, length
        stride: Nest = length, 1
        if pattern.is_in_pairs:
            shape = (1, lines), (PAIR, cls._calculate(_quotient, length, PAIR))
            stride = (0, PAIR), (1, cls._product(PAIR, lines))
        elif pattern.is_fractal:
            c0 = PAIR if pattern is LayoutPattern.NN else c0
            down, across = cls._calculate(_ceiling, lines, SIDE), cls._calculate(_ceiling, length, c0)
            shape, fractal = ((SIDE, down), (c0, across)), SIDE * c0
            if pattern in ALONG_LINES:
                stride = (c0, cls._product(fractal, across)), (1, fractal)
            else:
                stride = (c0, fractal), (1, cls._product(fractal, down))
        elif pattern not in (LayoutPattern.ND, LayoutPattern.DN):
            shape, stride = ((1, lines), (1, length)), ((0, length), (0, 1))
        return cls(shape[::-1], stride[::-1], pattern) if pattern.is_by_columns else cls(shape, stride, pattern)

    def _stacked(self, batch: Any) -> Self:
        return self.replace(_shape=(batch, self._shape), _stride=(self.capacity(), self._stride))

    @classmethod
    def _product(cls, *factors: Any) -> Any:
        if any(_is(factor, 0) for factor in factors):
            return 0
        others = [factor for factor in factors if not _is(factor, 1)] or [1]
        return functools.reduce(functools.partial(cls._calculate, _multiply), others)

    @classmethod
    def _sum(cls, *terms: Any) -> Any:
        others = [term for term in terms if not _is(term, 0)] or [0]
        return functools.reduce(functools.partial(cls._calculate, operator.add), others)

    @property
    def _is_batched(self) -> bool:
        return self._pattern is not None and _is_batched(self._shape)

    def shape(self, *modes: int) -> Nest:
        """The whole shape, one of its modes, or a tuple of several."""
        return _chosen(self._shape, modes)

    def stride(self, *modes: int) -> Nest:
        return _chosen(self._stride, modes)

    def rank(self, *path: int) -> int:
        """The number of modes, after going down a path of them."""
        part = functools.reduce(mode, path, self._shape)
        return len(part) if isinstance(part, tuple) else 1

    def size(self, *path: int) -> Any:
        """The number of elements, padding included."""
        return self._product(*leaves(functools.reduce(mode, path, self._shape)))

    def capacity(self, *modes: int) -> Any:
        """The largest product of an extent and its stride."""
        spans = (self._product(*axis) for axis in self._axes(modes))
        return functools.reduce(functools.partial(self._calculate, maximum), spans)

    def cosize(self, *modes: int) -> Any:
        """The number of elements from the first to the last in memory."""
        axes = ((self._sum(extent, -1), self._calculate(_magnitude, step, 0)) for extent, step in self._axes(modes))
        return self._sum(1, *(self._product(*axis) for axis in axes))

    def _axes(self, modes: tuple[int, ...]) -> Iterator[tuple[Any, Any]]:
        return zip(leaves(self.shape(*modes)), leaves(self.stride(*modes)), strict=True)

    def __call__(self, coord: Nest) -> Any:
        """The offset of a coordinate. Where it nests less than the shape, an index is split over the extents."""
        return self._offset(coord, self._shape, self._stride)

    def _offset(self, coord: Nest, shape: Nest, stride: Nest) -> Any:
        if isinstance(coord, tuple):
            self._require_modes("coordinate", coord, shape)
            return self._sum(*map(self._offset, coord, shape, stride))
        *inner, (_, last_step) = zip(leaves(shape), leaves(stride), strict=True)
        terms = []
        for extent, step in inner:
            if not _is(extent, 1) and not _is(coord, 0):
                terms.append(self._product(self._calculate(_remainder, coord, extent), step))
                coord = self._calculate(_quotient, coord, extent)
        return self._sum(*terms, self._product(coord, last_step))

    def _require_modes(self, what: str, part: Nest, shape: Nest) -> None:
        if not isinstance(part, tuple) or not isinstance(shape, tuple) or len(part) != len(shape):
            raise ContractError(f"A {what} has {part} where the tensor's shape, {self._shape}, has {shape}.")

    def _sliced(self, coord: Nest, wanted: Nest) -> Self:
        """What is left of `wanted` elements from a coordinate on. A fractal shape keeps whole fractals."""
        self._require_modes("coordinate", coord, self._shape)
        if self._is_batched:
            self._require_modes("coordinate", coord[1], self._shape[1])
        return self.replace(_shape=self._clipped(coord, wanted, self._shape))

    def _clipped(self, coord: Nest, wanted: Nest, shape: Nest) -> Nest:
        if isinstance(coord, tuple):
            self._require_modes("coordinate", coord, shape)
            self._require_modes("slice's shape", wanted, shape)
            return tuple(map(self._clipped, coord, wanted, shape))
        left = self._sum(self._product(*leaves(shape)), self._product(coord, -1))
        extent = self._calculate(minimum, self._product(*leaves(wanted)), left)
        if not isinstance(shape, tuple):
            return extent
        return *shape[:-1], self._calculate(_ceiling, extent, self._product(*leaves(shape[:-1])))

    def __repr__(self) -> str:
        return f"<{self._pattern.name + ' ' if self._pattern else ''}layout {self._shape}:{self._stride}>"


def _chosen(nest: Nest, modes: tuple[int, ...]) -> Nest:
    if len(modes) == 1:
        return mode(nest, modes[0])
    return tuple(mode(nest, index) for index in modes) or nest
