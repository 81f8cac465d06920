"""The memory that `aclrtMalloc` hands out. Its addresses mean nothing in the host's process, as on a real machine."""

import bisect
import dataclasses

import numpy as np

from jascend.machine.tensor import LARGEST_ARGUMENT
from jascend.support.errors import ContractError

_FIRST, _END = 0x1240_0000_0000, 0x2240_0000_0000
_SPACING = 1 << 21
"""So an address just past one allocation is in no other."""


@dataclasses.dataclass(eq=False)
class Allocation:
    address: int
    bytes: np.ndarray
    undefined: np.ndarray
    """0xFF for each byte that nothing has written. It reads as zero, as it mostly does on a device."""


class DeviceMemory:
    def __init__(self) -> None:
        self._allocations: list[Allocation] = []
        self._next = _FIRST

    def allocate(self, size: int) -> int:
        """Returns 0 for no bytes, which the runtime refuses."""
        if size > LARGEST_ARGUMENT:
            raise ContractError(f"aclrtMalloc of {size:,} bytes is not emulated. The limit is {LARGEST_ARGUMENT:,}.")
        if not size:
            return 0
        self._allocations.append(Allocation(self._next, np.zeros(size, np.uint8), np.full(size, 0xFF, np.uint8)))
        self._next += size + _SPACING + -size % _SPACING
        return self._allocations[-1].address

    def free(self, address: int) -> bool:
        found = self.around(address)
        if is_start := found is not None and found.address == address:
            self._allocations.remove(found)
        return is_start

    @staticmethod
    def is_on_device(address: int) -> bool:
        return _FIRST <= address < _END

    def around(self, address: int, size: int = 0) -> Allocation | None:
        """The one that holds all these bytes."""
        place = bisect.bisect_right(self._allocations, address, key=lambda own: own.address)
        found = self._allocations[place - 1] if place else None
        return found if found and address + size <= found.address + found.bytes.size else None

    def view(self, address: int, size: int) -> Allocation | None:
        if (found := self.around(address, size)) is None:
            return None
        part = slice(address - found.address, address - found.address + size)
        return Allocation(address, found.bytes[part], found.undefined[part])
