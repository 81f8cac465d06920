"""Small arrays of scalars, and the shapes of tensors that are made of them."""

import math
from collections.abc import Iterator, Sequence
from typing import Any

from jascend.diagnostics.rules import Rule
from jascend.frontend.python import scalars
from jascend.frontend.python.staging.driver import Holder, current, in_kernel
from jascend.ir.operations import Convert, Select
from jascend.isa.instruction import Handle
from jascend.support.errors import ContractError
from jascend.target.dtypes import DataType, element_type, int1, int32
from jascend.target.enums import DataFormat

_MOST_AXES = 8
_NO_SUCH_ITEM = Rule(
    "out-of-bounds", "Index {0} is outside an array of {1} numbers. A read gave 0, and a write was dropped."
)


class Array(Holder, Handle):
    """A fixed number of scalars of one type. Its index may be a run-time value."""

    def __init__(self, dtype: DataType, values: Sequence[Any]) -> None:
        self.dtype, self._items = dtype, tuple(scalars.number(value, dtype) for value in values)

    def _operand(self) -> tuple[Any, ...]:
        return self._items

    def __len__(self) -> int:
        return len(self._items)

    def __iter__(self) -> Iterator[Any]:
        return iter(self._items)

    def _is_at(self, index: Any) -> list[Any]:
        index = scalars.as_operand(index)
        if not scalars.is_number(index) or scalars.dtype_of(index).is_float():
            raise ContractError(f"An array's index must be one integer, not {index!r}.")
        scalars.complain(_NO_SUCH_ITEM, (index < 0) | (index >= len(self)), index, len(self))
        return [index == place for place in range(len(self))]

    def _either(self, condition: Any, new: Any, old: Any) -> Any:
        if scalars.is_constant(condition):
            return new if condition else old
        chosen = scalars.apply(Select(self.dtype), condition, new, old)
        if scalars.doubt_of(chosen) is None:
            return chosen
        doubt = scalars.apply(Select(int1), condition, scalars.doubted(new), scalars.doubted(old))
        return scalars.with_doubt(chosen, scalars.value_of(doubt | scalars.doubted(condition)))

    def __getitem__(self, index: Any) -> Any:
        found = scalars.number(0, self.dtype)
        for is_here, item in zip(self._is_at(index), self._items, strict=True):
            found = self._either(is_here, item, found)
        return found

    def __setitem__(self, index: Any, value: Any) -> None:
        value, pairs = scalars.number(value, self.dtype), zip(self._is_at(index), self._items, strict=True)
        self._items = tuple(self._either(is_here, value, item) for is_here, item in pairs)


def undefined_number(dtype: DataType) -> Any:
    if not in_kernel() or not current().setup.sanitize:
        return 0
    zero, doubt = (current().compute(Convert(own), own == int1) for own in (dtype, int1))
    return scalars.Scalar(zero, dtype, doubt=doubt)


def array(dtype: DataType, length_or_values: Any, fill_value: Any = None) -> Array:
    """An array of these values, or of this length. Without `fill_value` its items are undefined until assigned."""
    if isinstance(length_or_values, list | tuple) and fill_value is None:
        values = length_or_values
    elif isinstance(length_or_values, int):
        values = [undefined_number(element_type(dtype)) if fill_value is None else fill_value] * length_or_values
    else:
        raise ContractError("asc.array takes a list of values, or a compile-time length and perhaps a fill_value.")
    if not values:
        raise ContractError("asc.array needs a length of at least 1.")
    return Array(element_type(dtype), values)


class ShapeInfo(Holder):
    """A shape for a tensor to carry. Instructions that take their extents from a tensor read it."""

    def __init__(self, shape: Any = (), original_shape: Any = None, data_format: DataFormat = DataFormat.ND) -> None:
        shapes = shape, shape if original_shape is None else original_shape
        if not all(isinstance(given, Array | list | tuple) and len(given) <= _MOST_AXES for given in shapes):
            raise ContractError(f"A shape is an asc.array or a list of at most {_MOST_AXES} integers.")
        self._shape, self._original = (Array(int32, list(given)) for given in shapes)
        self.data_format = data_format

    def shape(self, dim: Any) -> Any:
        return self._shape[dim]

    def original_shape(self, dim: Any) -> Any:
        return self._original[dim]


def get_shape_size(shape_info: ShapeInfo) -> Any:
    """The product of the extents."""
    if not isinstance(shape_info, ShapeInfo):
        raise ContractError(f"get_shape_size takes an asc.ShapeInfo, not a {type(shape_info).__name__}.")
    return math.prod(shape_info._shape)
