"""Answering a program's requests for device memory and launches."""

import sys
from collections.abc import Sequence
from typing import Any, BinaryIO

import numpy as np

from jascend.frontend.cpp.kernels import CppKernel, Kernels
from jascend.programs.cpp.channel import Channel
from jascend.programs.cpp.device_memory import Allocation, DeviceMemory
from jascend.programs.cpp.launches import launch
from jascend.programs.report import Report
from jascend.support.errors import ContractError
from jascend.support.locations import Site
from jascend.target.chips import Chip

_REFUSED, _WITHIN_HOST, _TO_DEVICE, _TO_HOST, _WITHIN_DEVICE = range(-1, 4)
_INVALID_PARAMETER, _CORE_EXCEPTION = 100000, 507015
_UNWRITTEN = (
    "aclrtMemcpy gives the host {:,} of {:,} bytes that nothing has written, the first at offset {:,}. They are zeros "
    "here, but can be anything on a device."
)
_STOPS = ("assertion", "deadlock", "budget")


class Session(Channel):
    def __init__(self, stream: BinaryIO, each: Sequence[Kernels], chip: Chip, report: Report, **options: Any) -> None:
        """`options` are those of `emulate`."""
        super().__init__(stream, chip, each[0].sources.main)
        self._each, self._report, self._options = each, report, options | {"chip": chip.name}
        self._memory, self._status = DeviceMemory(), 0
        self._kernel: CppKernel
        self._arguments: list[bytes] = []

    def _on_status(self) -> int:
        return self._status

    def _on_allocate(self, size: int) -> int:
        return self._memory.allocate(size)

    def _on_free(self, address: int) -> int:
        is_freed = self._memory.free(address)
        return (
            0
            if is_freed
            else self._refuse("aclrtFree", "its pointer is not one that aclrtMalloc gave", _INVALID_PARAMETER)
        )

    def _refuse(self, call: str, reason: str, code: int = _REFUSED) -> int:
        """Few programs look at the code."""
        print(f"jascend: {call} fails, as {reason}.", file=sys.stderr)
        return code

    def _on_copy(self, dst: int, room: int, src: int, size: int) -> int | None:
        to_device, from_device = map(self._memory.is_on_device, (dst, src))
        target, source = self._memory.view(dst, size), self._memory.view(src, size)
        if size > room or (from_device and source is None) or (to_device and target is None):
            return self._refuse("aclrtMemcpy", f"its {size:,} bytes do not fit the memory that it was given")
        if target and source:
            target.bytes[:], target.undefined[:] = source.bytes, source.undefined
            return _WITHIN_DEVICE
        if target:
            self._reply(_TO_DEVICE)
            self._stream.readinto(target.bytes)  # type: ignore[attr-defined]
            target.undefined[:] = 0
        elif source:
            self._note_unwritten(source)
            self._reply(_TO_HOST, source.bytes)
        return None if target or source else _WITHIN_HOST

    def _note_unwritten(self, source: Allocation) -> None:
        if count := np.count_nonzero(source.undefined):
            self._report.note(_UNWRITTEN.format(count, source.bytes.size, source.undefined.argmax()))

    def _on_fill(self, dst: int, room: int, value: int, size: int) -> int:
        if size > room or (self._memory.is_on_device(dst) and not self._memory.around(dst, size)):
            return self._refuse("aclrtMemset", f"its {size:,} bytes do not fit the memory that it was given")
        if (target := self._memory.view(dst, size)) is not None:
            target.bytes[:], target.undefined[:] = value % 256, 0
        return target is not None

    def _on_kernel(self, symbol: bytes, source: int) -> None:
        kernels, self._arguments = self._each[source], []
        if symbol.decode() not in kernels.by_symbol:
            reason = f"The host launches {symbol.decode()[1:]}, which the file does not define for this chip."
            raise ContractError(reason, Site(kernels.sources.main, 1))
        self._kernel = kernels.by_symbol[symbol.decode()]

    def _on_size(self, place: int) -> int:
        """That of a struct is negative."""
        kind = list(self._kernel.types.values())[place]
        return -kind.size if kind.kind == "struct" else kind.size

    def _on_argument(self, data: bytes) -> None:
        self._arguments.append(data)

    def _on_launch_threads(self, dynamic_ub: int, *extents: int) -> int:
        return self._on_launch(extents[:3], dynamic_ub, extents[3:])

    def _on_launch(self, blocks: Any, dynamic_ub: int, threads: Any = None) -> int:
        options = self._options | {"dynamic_ub": dynamic_ub, "threads": threads}
        run = launch(self._kernel, blocks, self._arguments, self._memory, **options)
        self._report.add_launch(findings := run.findings())
        if any(finding.kind in _STOPS for finding in findings):
            self._status = _CORE_EXCEPTION
        sys.stdout.flush()
        return 0
