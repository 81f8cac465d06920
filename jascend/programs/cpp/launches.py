"""A launch from host code: its arguments from their bytes, and its results back into device memory."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from jascend.frontend.cpp.kernels import CppKernel
from jascend.frontend.cpp.parameters import Interior, from_bytes
from jascend.machine.arrays import Patchy, values_of
from jascend.programs.cpp.device_memory import Allocation, DeviceMemory
from jascend.runtime.emulate import emulate
from jascend.runtime.run import Run


def _array(allocation: Allocation) -> Any:
    """Words move faster than bytes."""
    cell = np.uint8 if allocation.bytes.size % 4 else np.uint32
    values, undefined = allocation.bytes.view(cell), allocation.undefined.view(cell)
    return Patchy(values, undefined) if undefined.any() else values


def launch(kernel: CppKernel, blocks: Any, given: Sequence[bytes], memory: DeviceMemory, **options: Any) -> Run:
    arguments: list[Any] = []
    owners: dict[Allocation, str] = {}
    aliases = {}
    for (name, kind), data in zip(kernel.types.items(), given, strict=True):
        if kind.kind != "pointer":
            arguments.append(from_bytes(kind, data))
        elif (allocation := memory.around(address := int.from_bytes(data, "little"))) is None:
            arguments.append(None)
        else:
            arguments.append(Interior(_array(allocation), address - allocation.address))
            if owners.setdefault(allocation, name) != name:
                aliases[name] = owners[allocation]
    run = emulate(kernel, cores=blocks, aliases=aliases, outputs=owners.values(), on_error="ignore", **options)(
        *arguments
    )
    for allocation, name in owners.items():
        result = run.outputs[name]
        allocation.bytes[:] = np.asarray(values_of(result)).view(np.uint8)
        if isinstance(result, Patchy):
            allocation.undefined[:] = np.asarray(result.undefined).view(np.uint8)
    return run
