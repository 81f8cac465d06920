"""Pointers, and the tensors that are a pointer with a layout."""

import enum
from collections.abc import Callable
from typing import Any

import chex

from jascend import isa
from jascend.asc.te._layouts import Layout, as_layout, integer, integers, make_layout, squeezed
from jascend.frontend.python import scalars
from jascend.frontend.python.issuing import issue
from jascend.frontend.python.staging.driver import Holder
from jascend.frontend.python.tensors import GlobalAddress, GlobalTensor, LocalTensor, viewing
from jascend.frontend.python.view_arithmetic import is_vast
from jascend.isa.instruction import Handle
from jascend.isa.te.operands import LaidOut
from jascend.machine import layouts
from jascend.machine import tensor as views
from jascend.machine.layouts import Nest, nesting
from jascend.support.errors import ContractError, expect
from jascend.target import chips, dtypes
from jascend.target.dtypes import DataType
from jascend.target.enums import CacheMode
from jascend.target.positions import position_in


class Location(enum.Enum):
    """A memory."""

    GM, UB, L1, L0A, L0B, L0C, BIAS, FIXBUF = "GM", *chips.ADDRESSED_MEMORIES
    L0ScaleA, L0ScaleB = chips.L0A_MX, chips.L0B_MX


class Pointer(Holder, Handle):
    """An address with a type. Adding an integer moves on by that many numbers, even where a byte holds two."""

    def __init__(self, view: views.Tensor) -> None:
        self._view = view

    def _operand(self) -> views.Tensor:
        return self._view

    @property
    def dtype(self) -> DataType:
        return self._view.dtype

    @property
    def location(self) -> Location:
        return Location(self._view.place)

    def __add__(self, offset: Any) -> "Pointer":
        offset = integer(offset)
        moved = viewing(GlobalAddress, self._view) + (offset >> 1 if self.dtype in dtypes.PACKED else offset)
        return Pointer(moved._view)

    __radd__ = __add__

    def __sub__(self, offset: Any) -> "Pointer":
        return self + Layout._product(integer(offset), -1)

    def __getitem__(self, offset: Any) -> Any:
        return issue(isa.get_value, self, offset, yields=self.dtype)

    def __setitem__(self, offset: Any, value: Any) -> None:
        issue(isa.set_value, self, offset, value)

    def __iter__(self) -> Any:
        return iter(self._view)

    def __repr__(self) -> str:
        return f"<pointer to {self.dtype} in {self._view.place}>"


def _view_of(address: Any) -> views.Tensor:
    if isinstance(address, GlobalAddress):
        return address._view
    if isinstance(address, Pointer | LocalTensor | GlobalTensor):
        return address._operand()
    if not isinstance(address, views.Tensor):
        found = type(address).__name__
        raise ContractError(f"A pointer is made from an array argument, a static array or a tensor, not a {found}.")
    return address


def make_mem_ptr(*arguments: Any) -> Pointer:
    """`make_mem_ptr([location,] [dtype,] address)`. With both, the address may be a byte offset in local memory."""
    *options, address = arguments or (None,)
    location = options.pop(0) if options and isinstance(options[0], Location) else None
    dtype = options.pop(0) if options and isinstance(options[0], DataType) else None
    if options:
        raise ContractError("make_mem_ptr takes perhaps a te.Location, perhaps a dtype, and then an address.")
    if scalars.is_number(address):
        if location is None or location is Location.GM or dtype is None:
            raise ContractError(
                "make_mem_ptr: a byte offset needs a local te.Location and a dtype. In GM, pass an array argument."
            )
        if location.value in chips.SIDE_MEMORIES:
            # No position names these, and nothing in them is allocated.
            size = chips.find_chip("Ascend950PR").sizes[location.value]
            address = Pointer(views.Tensor(location.value, dtypes.uint8, 0, 0, size)) + address
        else:
            address = LocalTensor(dtype, position_in(location.value), address)
    view = _view_of(address)
    if is_vast(view):
        raise ContractError(f"The tensor API is not emulated on an argument of more than 1 GiB, as {view.memory} is.")
    if location is not None and view.place != location.value:
        raise ContractError(f"A pointer into {location.value} cannot be made from an address in {view.place}.")
    return Pointer(view if dtype is None else view.reinterpret_cast(dtype))


def _maker(name: str, location: Location) -> Callable[[Any], Pointer]:
    def make(address: Any) -> Pointer:
        return make_mem_ptr(location, address)

    make.__name__ = make.__qualname__ = name
    make.__doc__ = f"A pointer to an address that must be in {location.value}."
    return make


POINTER_MAKERS = {
    name: _maker(name, location)
    for location in Location
    if location.value not in chips.SIDE_MEMORIES
    for name in (f"make_{location.name.lower()}{joint}mem_ptr" for joint in ("_", ""))
}


class Tensor(Holder, Handle):
    """A pointer and a layout. `tensor[coord]` is an element, and `tensor(coord)` all that lies from there on."""

    def __init__(self, pointer: Pointer, layout: Layout) -> None:
        if not isinstance(pointer, Pointer):
            found = type(pointer).__name__
            raise ContractError(f"make_tensor takes a pointer, not a {found}. Make one with te.make_mem_ptr.")
        self._view, self._layout = pointer._view, as_layout(layout)

    def _operand(self) -> LaidOut:
        return LaidOut(**vars(self._view), layout=layouts.Layout(**vars(self._layout)))

    @property
    def dtype(self) -> DataType:
        return self._view.dtype

    def data(self) -> Pointer:
        return Pointer(self._view)

    def layout(self) -> Layout:
        return self._layout

    def shape(self) -> Nest:
        return self._layout.shape()

    def stride(self) -> Nest:
        return self._layout.stride()

    def size(self) -> Any:
        return self._layout.size()

    def capacity(self) -> Any:
        return self._layout.capacity()

    def slice(self, coord: Nest, shape_or_layout: Any) -> "Tensor":
        """The part that starts at a coordinate. It ends where this tensor does, if that is sooner."""
        wanted = shape_or_layout.shape() if isinstance(shape_or_layout, Layout) else integers(shape_or_layout)
        layout = self._layout._sliced(integers(coord), wanted)
        return Tensor(self.data() + self._layout(coord), layout)

    def __call__(self, coord: Nest, *more: Any) -> "Tensor":
        """`tensor(coord)`, `tensor(row, column)`, or `tensor(coord, shape)`, which is `slice`."""
        if len(more) == 1 and isinstance(coord, tuple | list):
            return self.slice(coord, *more)
        coord, shape = integers((coord, *more) if more else coord), self.shape()
        unlike = f"tensor(coord) needs a coordinate that nests as {shape} does. Otherwise use slice."
        expect(chex.assert_trees_all_equal_structs, nesting(coord), nesting(shape), otherwise=unlike)
        return self.slice(coord, shape)

    def __getitem__(self, coord: Nest) -> Any:
        return self.data()[self._layout(coord)]

    def __setitem__(self, coord: Nest, value: Any) -> None:
        self.data()[self._layout(coord)] = value

    def __iter__(self) -> Any:
        return iter(self._view)

    def set_l2_cache_hint(self, mode: CacheMode) -> None:
        """A hint about speed, which changes no value."""
        if self._view.is_local or not isinstance(mode, CacheMode):
            raise ContractError("set_l2_cache_hint is for a tensor in GM, and takes an asc.CacheMode.")

    def __repr__(self) -> str:
        return f"<tensor of {self.dtype} in {self._view.place}, with {self._layout}>"


def make_tensor(pointer: Pointer, layout_or_shape: Any, stride: Nest = None) -> Tensor:
    """A tensor of the pointer's type, whatever type its layout was made for."""
    return Tensor(pointer, layout_or_shape if stride is None else make_layout(layout_or_shape, stride))


def slice(tensor: Tensor, coord: Nest, shape_or_layout: Any) -> Tensor:
    """`tensor.slice(coord, shape_or_layout)`."""
    if not isinstance(tensor, Tensor):
        raise ContractError(f"slice takes a tensor that te.make_tensor made, not a {type(tensor).__name__}.")
    return tensor.slice(coord, shape_or_layout)


def squeeze(layout_or_tensor: Any, *modes: Any) -> Any:
    """Drops these modes where their extent is 1. A tuple that nests as the shape does marks them with 1."""
    if isinstance(tensor := layout_or_tensor, Tensor):
        return Tensor(tensor.data(), squeezed(tensor.layout(), modes))
    return squeezed(layout_or_tensor, modes)
