"""Shapes, coordinates and layouts, on the host and in a kernel."""

import dataclasses
import functools
from collections.abc import Callable
from typing import Any

import chex
import jax

from jascend.frontend.python import scalars
from jascend.frontend.python.staging.driver import Holder, in_kernel
from jascend.ir.operations import LayoutArithmetic
from jascend.machine import layouts
from jascend.machine.layouts import LayoutPattern, Nest, Operation, c0_of, mode
from jascend.machine.patterns.matrices import SIDE
from jascend.numerics import alu
from jascend.support.errors import ContractError, expect, expect_length
from jascend.support.folding import known
from jascend.target.dtypes import DataType, element_type, float16


def calculate(operation: Operation, a: Any, b: Any) -> Any:
    """Exact on constants. With a run-time value it is a scalar of the kernel, which saturates."""
    if known(a, b):
        return operation(a, b)
    if not in_kernel():
        return layouts.saturating(operation, a, b)
    name = next(name for name, own in layouts.OPERATIONS.items() if own is operation)
    return scalars.apply(LayoutArithmetic(name), a, b)


class Layout(layouts.Layout):
    """A shape and a stride. Calling it with a coordinate gives that element's offset."""

    _calculate = staticmethod(calculate)

    def __call__(self, coord: Nest) -> Any:
        return super().__call__(integers(coord))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Layout) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash((self._shape, self._stride))


# A function that is given a layout may meet run-time values in it, and so has to be staged.
Holder.register(Layout)


def integer(value: Any) -> Any:
    """A Python int if it is known at compile time."""
    if in_kernel() or not isinstance(value, jax.core.Tracer):
        value = scalars.as_operand(value)
    is_scalar = isinstance(value, scalars.Scalar)
    if value.dtype.is_float() if is_scalar else not alu.is_integer(value):
        raise ContractError(f"Shapes, strides and coordinates hold integers, not {value!r}. Divide with //.")
    if is_scalar and scalars.is_constant(value):
        value = scalars.value_of(value)
    return int(value) if known(value) else value


def integers(nest: Any) -> Nest:
    if not isinstance(nest, tuple | list):
        return integer(nest)
    if not nest:
        raise ContractError("A shape, a stride or a coordinate needs at least one integer.")
    return tuple(map(integers, nest))


def as_layout(value: Any) -> Layout:
    if not isinstance(value, Layout):
        raise ContractError(f"This takes a layout, not a {type(value).__name__}. Make one with te.make_layout.")
    return value


def Int(value: Any) -> int:
    """`Std::Int<value>`. Any integer that is known at compile time is as good."""
    if not isinstance(value := integer(value), int):
        raise ContractError("te.Int takes an integer that is known at compile time.")
    return value


def make_shape(*extents: Any) -> Nest:
    """A tuple of integers, or of such tuples."""
    return integers(extents)


def make_stride(*strides: Any) -> Nest:
    """A tuple that nests as its shape does, and counts elements."""
    return integers(strides)


def make_coord(*indices: Any) -> Nest:
    """A tuple with an index, or a tuple of them, for each mode."""
    return integers(indices)


def make_layout(shape: Nest, stride: Nest = None) -> Layout:
    """Without a stride the elements adjoin. Copies recognise its pattern by what is known at compile time."""
    return Layout._dense(integers(shape)) if stride is None else Layout._of(integers(shape), integers(stride))


@dataclasses.dataclass(frozen=True)
class LayoutTrait:
    """The length of a fractal's lines: `c0` if it is given, or else a block of `dtype`."""

    dtype: DataType = float16
    c0: int | None = None


def _pattern(pattern: Any) -> LayoutPattern:
    if not isinstance(pattern, LayoutPattern):
        raise ContractError(f"{pattern!r} is not a layout pattern. Pass one such as te.NZLayoutPtn.")
    return pattern


def make_frame_layout(pattern: LayoutPattern, *arguments: Any, c0: int | None = None) -> Layout:
    """`make_frame_layout(pattern, [dtype or trait,] [batch,] rows, columns)`. Without a dtype, `c0` is 16.

    The pattern of an image takes the extents that its name lists.
    """
    trait = LayoutTrait()
    if arguments and isinstance(arguments[0], DataType | LayoutTrait):
        trait, arguments = (
            LayoutTrait(arguments[0]) if isinstance(arguments[0], DataType) else arguments[0],
            arguments[1:],
        )
    if axes := _pattern(pattern).image_axes:
        expect_length(arguments, (axes,), otherwise=f"make_frame_layout takes {axes} extents for {pattern.name}.")
        return make_layout(arguments).replace(_pattern=pattern)
    usage = "make_frame_layout takes a pattern, perhaps a dtype, perhaps a batch, rows and columns."
    expect_length(arguments, (2, 3), otherwise=usage)
    c0 = Int(next(given for given in (c0, trait.c0, c0_of(element_type(trait.dtype))) if given is not None))
    expect(chex.assert_scalar_positive, c0, otherwise=f"make_frame_layout: c0 is {c0}, but must be at least 1.")
    *batch, rows, columns = map(integer, arguments)
    layout = Layout._frame(pattern, c0, rows, columns)
    return layout._stacked(*batch) if batch else layout


def make_pattern_layout(pattern: LayoutPattern, *arguments: Any) -> Layout:
    """`make_pattern_layout(pattern, [trait,] shape, stride)`: a layout of that pattern with strides of your own."""
    if len(arguments) != 2 + any(isinstance(first, LayoutTrait) for first in arguments[:1]):
        raise ContractError("make_pattern_layout takes a pattern, perhaps a trait, a shape and a stride.")
    layout = Layout._of(integers(arguments[-2]), integers(arguments[-1]), _pattern(pattern))
    if layout._pattern is not pattern:
        example = make_frame_layout(pattern, *(1, 2, 3, 4, 16)[: pattern.image_axes] or (32, 64))
        raise ContractError(f"{layout} is not {pattern.name}, whose inner extents and strides are as in {example}.")
    return layout


def _maker(name: str, pattern: LayoutPattern) -> Callable[..., Layout]:
    def make(dtype: DataType, rows: Any, columns: Any) -> Layout:
        return make_frame_layout(pattern, element_type(dtype), rows, columns)

    make.__name__ = make.__qualname__ = name
    make.__doc__ = f"The {pattern.name} layout of a matrix of `dtype`."
    return make


make_nz_layout = _maker("make_nz_layout", LayoutPattern.NZ)
make_zn_layout = _maker("make_zn_layout", LayoutPattern.ZN)
make_zz_layout = _maker("make_zz_layout", LayoutPattern.ZZ)
make_nd_layout = _maker("make_nd_layout", LayoutPattern.NDExt)
make_dn_layout = _maker("make_dn_layout", LayoutPattern.DNExt)


def make_l0c_layout(rows: Any, columns: Any) -> Layout:
    """NZ in tiles of 16 by 16, whatever the type."""
    return make_frame_layout(LayoutPattern.NZ, rows, columns, c0=SIDE)


def crd2idx(coord: Nest, layout_or_shape: Any, stride: Nest = None) -> Any:
    """The offset of a coordinate, in a layout or in a shape with a stride."""
    return (as_layout(layout_or_shape) if stride is None else make_layout(layout_or_shape, stride))(coord)


def get_layout_pattern(layout: Layout) -> LayoutPattern | None:
    """None for a layout that no copy takes."""
    return as_layout(layout)._pattern


def _accessor(name: str, method: str) -> Callable[..., Any]:
    def access(layout: Layout, *modes: int) -> Any:
        return getattr(as_layout(layout), method)(*modes)

    access.__name__ = access.__qualname__ = name
    access.__doc__ = f"`layout.{method}(*modes)`."
    return access


get_shape, get_stride = _accessor("get_shape", "shape"), _accessor("get_stride", "stride")
rank, size, capacity, cosize = (_accessor(name, name) for name in ("rank", "size", "capacity", "cosize"))
coshape = _accessor("coshape", "cosize")


def _as_tuple(nest: Nest) -> Nest:
    return nest if isinstance(nest, tuple) else (nest,)


def get(layout_or_tuple: Any, *path: int) -> Any:
    """The part of a tuple or a layout at the end of a path of modes."""
    if not isinstance(layout := layout_or_tuple, Layout):
        return functools.reduce(mode, path, layout_or_tuple)
    shape, stride = get(layout._shape, *path), get(layout._stride, *path)
    return Layout._of(_as_tuple(shape), _as_tuple(stride), layout._pattern)


def select(layout: Layout, *modes: int) -> Layout:
    """The layout that has just these modes."""
    return Layout._of(_as_tuple(as_layout(layout).shape(*modes)), _as_tuple(layout.stride(*modes)))


def squeezed(layout: Layout, modes: tuple[Any, ...]) -> Layout:
    """`modes` are numbers, or one tuple that nests as the shape does and has 1 where a mode is to go."""
    if len(modes) == 1 and isinstance(modes[0], tuple):
        marks = modes[0]
    else:
        as_layout(layout).shape(*modes)
        marks = tuple(int(number in modes) for number in range(layout.rank()))
    shape, stride = _without(as_layout(layout), marks, layout._shape, layout._stride)
    return Layout._of(_as_tuple(shape), _as_tuple(stride), layout._pattern)


def _without(layout: Layout, marks: Nest, shape: Nest, stride: Nest) -> tuple[Nest, ...]:
    if not isinstance(marks, tuple):
        return shape, stride
    layout._require_modes("pattern", marks, shape)
    kept = [
        _without(layout, mark, extent, step)
        for mark, extent, step in zip(marks, shape, stride, strict=True)
        # As on the chip, a run-time extent is trusted to be 1.
        if mark != 1 or isinstance(extent, tuple) or (known(extent) and extent != 1)
    ]
    if not kept:
        raise ContractError(f"squeeze would leave nothing of {shape}.")
    return kept[0] if len(kept) == 1 else tuple(zip(*kept, strict=True))
