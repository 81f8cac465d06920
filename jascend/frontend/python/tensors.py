"""The dialect's tensors. Each holds a view, which control flow carries like any other value."""

import copy
import math
from typing import Any, NamedTuple, Self

import jax
import numpy as np

from jascend import isa
from jascend.frontend.python import looking, scalars
from jascend.frontend.python.addresses import Address
from jascend.frontend.python.expressions import Expression, tensor_operator
from jascend.frontend.python.issuing import issue
from jascend.frontend.python.shapes import ShapeInfo
from jascend.frontend.python.staging.driver import Holder, current, in_kernel, running_chip
from jascend.frontend.python.staging.merging import UNBOUND
from jascend.frontend.python.staging.snapshot import same
from jascend.frontend.python.view_arithmetic import (
    address_of,
    advanced,
    calculate,
    elements_left,
    rebased,
    resized,
    sized,
)
from jascend.ir.readings import Loses
from jascend.isa import tags
from jascend.isa.instruction import Handle
from jascend.isa.quoting import quoting_rule
from jascend.isa.simt import memory as of_threads
from jascend.machine import tensor as views
from jascend.machine.tensor import FAR, PLACED, Tensor
from jascend.support.errors import ContractError
from jascend.target.chips import BLOCK
from jascend.target.dtypes import DataType, element_type, uint32
from jascend.target.enums import CacheMode, CacheRwMode, TPosition
from jascend.target.positions import local_memory

_OFFSET_NARROWED = quoting_rule(
    "portability",
    "warning",
    "This moves an address by {0} elements, but pyasc takes an offset for 32 unsigned bits, and would move it by {1}. "
    "Add the offsets up first, as in x + (a - b), so that what is added to the address is not negative.",
    lambda _, offset: (offset, offset % 2**32),
)


class Whole(NamedTuple):
    """An array argument as it was passed."""

    name: str
    shape: tuple[int, ...]
    dtype: Any
    view: Tensor


class Viewer(Holder, Handle):
    # A slot, which control flow does not carry.
    __slots__ = ("_whole",)
    _whole: Whole
    _view: Any

    def _operand(self) -> Tensor:
        if self._view is UNBOUND:
            raise ContractError("This GlobalTensor has no memory yet. Call its set_global_buffer first.")
        return self._view

    @property
    def _bound_view(self) -> Tensor:
        return self._view if isinstance(self._view, Tensor) else self._operand()

    @property
    def dtype(self) -> DataType:
        return self._bound_view.dtype

    @property
    def _argument(self) -> Whole | None:
        """The one that this is all of."""
        whole, view = getattr(self, "_whole", None), self._bound_view
        fields = ("memory", "dtype", "start", "offset", "length")
        return whole if whole and all(same(vars(view)[name], vars(whole.view)[name]) for name in fields) else None

    @property
    def _real_dtype(self) -> Any:
        """NumPy's name for it. That of an array of booleans is not the int8 that holds them."""
        whole = getattr(self, "_whole", None)
        return whole.dtype if whole and whole.view.dtype == self.dtype else self.dtype.numpy

    @property
    def shape(self) -> tuple[Any, ...]:
        """What `set_shape_info` gave, or that of a whole argument, or else the number of elements up to the end."""
        view = self._bound_view
        if view.shape:
            return tuple(scalars.value_of(own) if scalars.is_constant(own) else own for own in view.shape)
        if whole := self._argument:
            return current().shapes_read.setdefault(whole.name, whole.shape)
        length = view.length
        if view.is_local and in_kernel() and isinstance(length, int) and isinstance(view.start, int):
            length = min(length, current().setup.sizes.get(view.memory, 0) - view.start)
        return (elements_left(view, length),)

    @property
    def ndim(self) -> int:
        return len(self.shape)

    @property
    def size(self) -> Any:
        return math.prod(self.shape)

    def reinterpret_cast(self, dtype: DataType) -> Self:
        """The same bytes as another type."""
        return self._with(self._bound_view.reinterpret_cast(dtype))

    def _with(self, view: Tensor) -> Self:
        other = copy.copy(self)
        other._view = view
        return other

    def _moved(self, elements: Any) -> Self:
        return self._with(advanced(self._bound_view, self.dtype.sizeof(), elements))

    def __repr__(self) -> str:
        view = self._view
        about = "unbound" if view is UNBOUND else f"{view.dtype} at byte {view.start}+{view.offset} of {view.memory}"
        return f"<{type(self).__name__}: {about}>"

    def __str__(self) -> str:
        return repr(self) if self._view is UNBOUND else looking.described(self._view, repr(self))

    def __array__(self, dtype: Any = None, copy: Any = None) -> np.ndarray:
        return np.asarray(looking.as_array(self._bound_view), dtype)

    __array_ufunc__ = None


def read_element(view: Tensor, index: Any) -> Any:
    if current().function_body is None:
        return issue(isa.get_value, view, index, yields=view.dtype)
    return issue(of_threads.load, _element(view, index), yields=view.dtype)


def write_element(view: Tensor, index: Any, value: Any) -> None:
    if current().function_body is None:
        issue(isa.set_value, view, index, value)
    else:
        issue(of_threads.store, _element(view, index), value)


def _element(view: Tensor, index: Any) -> Tensor:
    return view if type(index) is int and not index else advanced(view, view.dtype.sizeof(), index)


def viewing(kind: Any, view: Tensor) -> Any:
    viewer = object.__new__(kind)
    viewer._view = view
    return viewer


class Pointer(Viewer):
    """As in C, `p[i]` is an element and `p + i` points at it. So does `p[i:]`."""

    def __getitem__(self, key: Any) -> Any:
        index = views.first_element(key)
        return self._moved(index) if isinstance(key, slice) else read_element(self._view, index)

    def __setitem__(self, key: Any, value: Any) -> None:
        if isinstance(key, slice):
            raise ContractError("A pointer takes one element at a time, as in p[i] = value. For more, use data_copy.")
        write_element(self._view, views.first_element(key), value)

    def __add__(self, elements: Any) -> Self:
        return self._moved(elements)

    __radd__ = __add__

    def __sub__(self, elements: Any) -> Self:
        return self._moved(-elements)

    def __iter__(self) -> Any:
        raise ContractError("A pointer has no end to loop to. Write for i in range(n), and index it.")


class GlobalAddress(Pointer):
    """An array argument of a kernel. `x + i` and `x[i:]` move on by `i` elements, and `x[i]` is one, as in C."""

    def _operand(self) -> Any:
        raise ContractError(
            "An array argument is an address, not a tensor. Write gm = asc.GlobalTensor() and "
            "gm.set_global_buffer(argument), and use gm."
        )

    def __add__(self, offset: Any) -> Self:
        moved, offset = self._moved(offset), scalars.as_operand(offset)
        if scalars.may_lose(offset, uint32):
            scalars.warn(_OFFSET_NARROWED, scalars.apply(Loses(scalars.exact_type(offset), uint32), offset), "", offset)
        return moved

    __radd__ = __add__


def as_pointer(argument: Any) -> Any:
    """The C API takes an array argument as it is."""
    return argument._view if isinstance(argument, GlobalAddress) else argument


class _Tensor(Viewer):
    def __getitem__(self, key: Any) -> Self:
        """`tensor[i]` and `tensor[i:]` are both the view that starts at element `i`."""
        return self._moved(views.first_element(key))

    def __setitem__(self, key: Any, value: Any) -> None:
        if not isinstance(value, Expression) or not isinstance(key, slice):
            raise ContractError("Only dst[:] = a + b and its kin assign to a view. For one element, use set_value.")
        value.assign_to(self[key])

    def __iter__(self) -> Any:
        return iter(self._operand())

    def __bool__(self) -> bool:
        raise ContractError("A tensor has no truth value, and tensor[i] is a view. Read an element with get_value(i).")

    __add__, __sub__, __mul__, __truediv__ = map(tensor_operator, ("add", "sub", "mul", "div"))
    __and__, __or__ = map(tensor_operator, ("bitwise_and", "bitwise_or"))
    __lt__, __le__, __gt__, __ge__ = map(tensor_operator, ("LT", "LE", "GT", "GE"))
    __eq__: Any = tensor_operator("EQ")
    __ne__: Any = tensor_operator("NE")
    # These are reached only with a number on the left, which they refuse.
    __radd__ = __rsub__ = __rmul__ = __rtruediv__ = __add__
    __hash__ = object.__hash__

    def __call__(self, index: Any) -> Any:
        return read_element(self._operand(), index)

    def set_shape_info(self, shape_info: ShapeInfo) -> None:
        if not isinstance(shape_info, ShapeInfo):
            raise ContractError(f"set_shape_info takes an asc.ShapeInfo, not a {type(shape_info).__name__}.")
        self._view, self._shape_info = self._operand().replace(shape=tuple(shape_info._shape)), shape_info

    def get_shape_info(self) -> ShapeInfo:
        return vars(self).get("_shape_info") or ShapeInfo()

    def get_size(self) -> Any:
        """The number of elements from here to the end."""
        view = self._operand()
        return elements_left(view, view.length)


class GlobalTensor(_Tensor):
    """A view of global memory. It has no type until `set_global_buffer` gives it an argument."""

    def __init__(self) -> None:
        self._view, self._has_size = UNBOUND, False

    def set_global_buffer(self, buffer: GlobalAddress, buffer_size: Any = None) -> None:
        """Without a size in elements, the tensor covers the whole argument."""
        if not isinstance(buffer, GlobalAddress):
            hint = " x[i] is an element, and x[i:] its address." if isinstance(buffer, scalars.Scalar) else ""
            raise ContractError(f"set_global_buffer takes an array argument, not a {type(buffer).__name__}.{hint}")
        view, self._has_size = buffer._view, buffer_size is not None
        self._view = view if buffer_size is None else sized(rebased(view, 1), buffer_size)
        if whole := getattr(buffer, "_whole", None):
            # With a size of its own it is flat, whatever that size is.
            self._whole = whole if buffer_size is None else whole._replace(view=whole.view.replace(length=None))

    def get_size(self) -> Any:
        if self._has_size is False:
            raise ContractError("The chip does not know this tensor's size. Pass one to set_global_buffer.")
        return super().get_size()

    def get_phy_addr(self, offset: Any = 0) -> GlobalAddress:
        view = self._operand()
        length = current().ends.get(view.memory, current().setup.sizes[view.memory])
        return viewing(GlobalAddress, view.replace(start=0, offset=address_of(view), length=length))._moved(offset)

    def get_value(self, offset: Any) -> Any:
        return self(offset)

    def set_value(self, offset: Any, value: Any) -> None:
        write_element(self._operand(), offset, value)

    def set_l2_cache_hint(
        self, mode: CacheMode = CacheMode.CACHE_MODE_NORMAL, rw_mode: CacheRwMode = CacheRwMode.RW
    ) -> None:
        """A hint about speed, which changes no value. The cycle model heeds only CACHE_MODE_DISABLE."""
        if not isinstance(mode, CacheMode) or not isinstance(rw_mode, CacheRwMode):
            raise ContractError("set_l2_cache_hint takes an asc.CacheMode and an asc.CacheRwMode.")
        view, bypasses = self._operand(), mode is CacheMode.CACHE_MODE_DISABLE
        self._view = view.replace(
            uncached=view.uncached | rw_mode.value if bypasses else view.uncached & ~rw_mode.value
        )


@jax.tree_util.register_pytree_node_class
class LocalTensor(_Tensor):
    """A view of local memory. Queues and TBufs give these out; the constructor places one, and reserves nothing.

    `addr` counts bytes and `tile_size` elements. Without a size, the tensor reaches to the end of its memory.
    """

    _takes_operators = True
    # Control flow does not watch a slot, so a table of addresses may be filled in a run-time loop.
    __slots__ = ("_points_at",)

    def __init__(self, dtype: DataType, pos: TPosition = TPosition.VECIN, addr: Any = 0, tile_size: Any = None) -> None:
        memory = Tensor(local_memory(pos, running_chip()), element_type(dtype), 0, 0, FAR, int(pos), PLACED)
        view = rebased(memory.replace(offset=calculate(memory, "advance", 1, 0, addr)), BLOCK)
        self._view = view if tile_size is None else sized(view, tile_size)

    def get_value(self, index: Any) -> Any:
        return self(index)

    def set_value(self, index: Any, value: Any) -> None:
        if isinstance(value, Address):
            self._points_at = value._points_at
        write_element(self._operand(), index, value)

    def get_length(self) -> Any:
        """The size in bytes."""
        return self.get_size() * self.dtype.sizeof()

    def set_buffer_len(self, data_len: Any) -> None:
        """The tensor now ends this many bytes on, even if that is past its buffer."""
        self._resize(1, data_len)

    def set_size(self, size: Any = 0) -> None:
        """Likewise in elements."""
        self._resize(self.dtype.sizeof(), size)

    def _resize(self, unit: int, count: Any) -> None:
        self._view = resized(self._operand(), unit, count)

    def set_addr_with_offset(self, src: "LocalTensor", offset: Any) -> None:
        """Views `src` from its element `offset` on, and keeps its own dtype."""
        if not isinstance(src, LocalTensor):
            raise ContractError(f"set_addr_with_offset takes a local tensor, not a {type(src).__name__}.")
        self._view = src[offset]._view.reinterpret_cast(self.dtype)

    def set_user_tag(self, tag: Any = 0) -> None:
        issue(tags.set_user_tag, self, tag)

    def get_user_tag(self) -> Any:
        return issue(tags.get_user_tag, self)

    def get_position(self) -> Any:
        return self._operand().position

    def get_phy_addr(self, offset: Any = 0) -> Any:
        """The byte address in its memory."""
        return Address(self[offset]._view.address, self.dtype)

    def tree_flatten(self) -> tuple[tuple[Any], None]:
        return (self._view,), None

    @classmethod
    def tree_unflatten(cls, _: None, leaves: tuple[Any]) -> Any:
        return viewing(cls, leaves[0])


class StaticArray(LocalTensor):
    """A local tensor that is a C pointer too: adding an integer moves on by that many elements."""

    def __add__(self, other: Any) -> Any:
        return self._moved(other) if scalars.is_number(other) else super().__add__(other)
