"""Lists of tensors, which a kernel takes as one argument."""

import math
from collections.abc import Sequence
from typing import Any

from jascend.diagnostics.rules import Rule
from jascend.frontend.python import scalars
from jascend.frontend.python.tensors import GlobalAddress, GlobalTensor, viewing
from jascend.ir.operations import Select
from jascend.machine.tensor import Tensor
from jascend.machine.tensor_lists import ListLayout
from jascend.support.errors import ContractError
from jascend.target.dtypes import DataType, element_type, float32, int64

_NO_SUCH_ITEM = Rule("out-of-range", "This asks for item {0}, but there are {1}.")


class TensorList:
    """What a kernel is given for a list of arrays. `ListTensorDesc` reads it."""

    def __init__(self, whole: Tensor, layout: ListLayout) -> None:
        self._view, self.shapes = whole, layout.shapes
        self.views = [whole.replace(start=whole.start + start, length=length) for start, length in layout.spans]


def _item(numbers: Sequence[Any], index: Any) -> Any:
    if scalars.is_constant(index):
        return numbers[min(max(int(index), 0), len(numbers) - 1)]
    chosen = numbers[0]
    for place, number in enumerate(numbers[1:], 1):
        chosen = scalars.apply(Select(int64), index == place, *(scalars.number(own, int64) for own in (number, chosen)))
    return chosen


def _checked(index: Any, count: Any) -> Any:
    scalars.complain(_NO_SUCH_ITEM, (index < 0) | (index >= count), index, count)
    return index


class TensorDesc:
    """One tensor of a list. `ListTensorDesc.get_desc` fills it in."""

    def __init__(self, dtype: DataType = float32) -> None:
        self.dtype, self._index = element_type(dtype), 0
        self._list: TensorList | None = None

    def _of_each(self, numbers: Any) -> Any:
        if self._list is None:
            raise ContractError("This TensorDesc describes nothing yet. Pass it to get_desc first.")
        return _item(list(map(numbers, self._list.shapes)), self._index)

    def set_shape_addr(self, shape_ptr: Any) -> None:
        """Python needs no room for the shape."""

    def get_dim(self) -> Any:
        return self._of_each(len)

    def get_index(self) -> Any:
        return self._index

    def get_shape(self, offset: Any) -> Any:
        _checked(offset, self.get_dim())
        return self._of_each(lambda shape: _item(shape or (1,), offset))

    def get_data_ptr(self) -> GlobalAddress:
        self.get_dim()
        return ListTensorDesc(self._list).get_data_ptr(self._index, self.dtype)

    def get_data_obj(self) -> GlobalTensor:
        tensor = GlobalTensor()
        tensor.set_global_buffer(self.get_data_ptr(), self._of_each(math.prod))
        return tensor


class ListTensorDesc:
    """Reads an argument that was given as a list of arrays. An index may be a run-time value."""

    def __init__(self, data: Any = None, length: Any = None, shape_size: Any = None) -> None:
        self._given: TensorList | None = None
        if data is not None:
            self.init(data, length, shape_size)

    def init(self, data: Any, length: Any = None, shape_size: Any = None) -> None:
        if not isinstance(data, TensorList):
            raise ContractError("ListTensorDesc takes an argument for which the launch passes a list of arrays.")
        self._given = data

    @property
    def _list(self) -> TensorList:
        if self._given is None:
            raise ContractError("This ListTensorDesc has no list yet. Give it one with init.")
        return self._given

    def get_size(self) -> int:
        return len(self._list.views)

    def get_data_ptr(self, index: Any, dtype: DataType) -> GlobalAddress:
        views, index = self._list.views, _checked(index, self.get_size())
        start, length = (_item([vars(view)[name] for view in views], index) for name in ("start", "length"))
        return viewing(GlobalAddress, views[0].replace(start=start, length=length, dtype=element_type(dtype)))

    def get_desc(self, desc: TensorDesc, index: Any) -> None:
        desc._list, desc._index = self._list, _checked(index, self.get_size())
