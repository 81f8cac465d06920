"""Local tensors that need no TPipe."""

import itertools
from typing import Any, Self

from jascend.frontend.python import scalars
from jascend.frontend.python.issuing import issue
from jascend.frontend.python.staging.driver import Holder, NeedsOtherSetup, current, running_chip
from jascend.frontend.python.tensors import LocalTensor
from jascend.isa.allocation import Queue
from jascend.isa.automatic import automatic_tensor
from jascend.machine.tensor import Tensor
from jascend.support.errors import ContractError
from jascend.target.chips import BLOCK
from jascend.target.dtypes import DataType, element_type, int32
from jascend.target.enums import Hardware, TPosition
from jascend.target.positions import local_memory, position_in

_serials = itertools.count(-1, -1)


def _new_buffer() -> Queue:
    return Queue(next(_serials), TPosition.VECCALC, None, name="behind the LocalTensorAuto")


class LocalTensorAuto(LocalTensor):
    """A tensor in UB whose memory and synchronisation are derived. `shape` is a length, or a sequence of extents.

    Every trip of a run-time loop gets the same bytes.
    """

    # A slot, so that control flow may carry a tensor and its views in one name.
    __slots__ = ("_is_view",)
    _is_view: bool

    def __init__(self, dtype: DataType, shape: Any) -> None:
        driver = current()
        if driver.setup.insert_sync is None:
            raise NeedsOtherSetup(insert_sync=True)
        self._extents = (shape,) if scalars.is_number(shape) or not hasattr(shape, "__iter__") else tuple(shape)
        self._view = issue(automatic_tensor, driver.here(_new_buffer), element_type(dtype), self._extents)

    @property
    def shape(self) -> tuple[Any, ...]:
        return super().shape if hasattr(self, "_is_view") else self._extents

    def _with(self, view: Tensor) -> Self:
        other = super()._with(view)
        other._is_view = True
        return other


class LocalMemAllocator(Holder):
    """Places tensors one after another, from address 0 of a memory. Do not use it beside a TPipe."""

    def __init__(self, hard: Hardware = Hardware.UB) -> None:
        self._memory, self._address = local_memory(position_in(hard), running_chip()), scalars.number(0, int32)

    def get_cur_addr(self) -> Any:
        """The byte address of the next tensor."""
        return self._address

    def alloc(self, pos: TPosition, data_type: DataType, tile_size: Any) -> LocalTensor:
        """`tile_size` counts elements."""
        if local_memory(pos) != self._memory:
            raise ContractError(f"This allocator hands out {self._memory}, and {pos.name} is in {local_memory(pos)}.")
        tensor = LocalTensor(data_type, pos, self._address, tile_size)
        self._address += scalars.ceildiv(tile_size * data_type.sizeof(), BLOCK) * BLOCK
        return tensor
