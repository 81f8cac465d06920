"""Every instruction, by the namespace of the dialect that has it and by family."""

from types import ModuleType

from jascend.isa import allocation, masks, queues, scalar, sync, vector
from jascend.isa.capi import copies, setters
from jascend.isa.dma import atomics, data_copy, loop_mode, nddma, padded
from jascend.isa.instruction import Instruction


def _defined_in(*modules: ModuleType) -> dict[str, Instruction]:
    found = (value for module in modules for value in (*vars(module).values(), *getattr(module, "FAMILIES", ())))
    return {value.__name__: value for value in found if isinstance(value, Instruction)}


FUNCTIONS = {
    "Data movement": _defined_in(data_copy, padded, loop_mode, nddma, atomics),
    "Masks": _defined_in(masks),
    "Elementwise": _defined_in(vector),
    "Synchronisation": {i.__name__: i for i in (sync.set_flag, sync.wait_flag, sync.pipe_barrier, sync.sync_all)},
}
"""Those of `asc`."""
C_API = _defined_in(copies, setters)
EVERYTHING = _defined_in(allocation, queues, scalar, sync) | C_API
for _family in FUNCTIONS.values():
    EVERYTHING |= _family
