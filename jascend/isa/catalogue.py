"""Every instruction, by the namespace of the dialect that has it and by family, and the types that they take."""

import enum
from types import ModuleType

from jascend.isa import (
    adv,
    allocation,
    caches,
    cross_core_sync,
    event_ids,
    gm_signals,
    modes,
    mutexes,
    phases,
    pools,
    queues,
    rearrange,
    scalar,
    sync,
    system,
)
from jascend.isa.capi import copies, setters
from jascend.isa.capi import cube as c_cube
from jascend.isa.capi import vector as c_vector
from jascend.isa.cube import aipp, fixpipe, l1_copies, loads, mmad, patches, quantization
from jascend.isa.cube import params as cube_params
from jascend.isa.dma import atomics, data_copy, loop_mode, nddma, padded
from jascend.isa.dma import params as copy_params
from jascend.isa.instruction import Instruction, Params
from jascend.isa.vector import (
    arithmetic,
    cast,
    compare,
    compare_register,
    dequant,
    fused,
    masks,
    moves,
    reductions,
    repeat_reductions,
    saturation,
    selection,
)
from jascend.isa.vector import params as vector_params


def _defined_in(*modules: ModuleType) -> dict[str, Instruction]:
    found = (value for module in modules for value in (*vars(module).values(), *getattr(module, "FAMILIES", ())))
    return {value.__name__: value for value in found if isinstance(value, Instruction)}


FUNCTIONS = {
    "Data movement": _defined_in(data_copy, padded, loop_mode, nddma, atomics),
    "Masks and switches": _defined_in(masks, saturation),
    "Elementwise": _defined_in(moves, arithmetic),
    "Fused": _defined_in(fused),
    "Compare and select": _defined_in(compare, compare_register, selection),
    "Casts": _defined_in(cast, dequant),
    "Reductions": _defined_in(repeat_reductions, reductions),
    "Fill, gather, transpose and sort": _defined_in(*rearrange.MODULES),
    "Cube": _defined_in(l1_copies, loads, patches, mmad, fixpipe, aipp),
    "Synchronisation": {i.__name__: i for i in (sync.set_flag, sync.wait_flag, sync.pipe_barrier)}
    | _defined_in(mutexes, cross_core_sync, caches),
    "Signals through GM": _defined_in(gm_signals),
    "The system": _defined_in(system),
}
"""Those of `asc`."""
C_API = _defined_in(copies, setters, c_vector, c_cube)
HIGH_LEVEL = adv._INSTRUCTIONS
RENAMED = {
    "mul_add_relu": "fused_mul_add_relu",
    "compares": "compare_scalar",
    "cast_dequant": "cast_deq",
    "disable_dma_atomic": "set_atomic_none",
    "fill": "init_const_value",
    "get_acc_val": "get_reduce_repeat_sum_spr",
}
"""The vendor has two names for these."""
IN_ASC = {name: instruction for family in FUNCTIONS.values() for name, instruction in family.items()}
IN_ASC |= {other: IN_ASC[name] for other, name in RENAMED.items()}
IN_ISA = _defined_in(allocation, event_ids, modes, pools, queues, scalar, sync) | C_API | IN_ASC
IN_ISA |= {"reset": phases.reset, "destroy": phases.destroy}
TYPES = {
    name: value
    for module in (
        caches,
        copy_params,
        vector_params,
        *rearrange.MODULES,
        cube_params,
        quantization,
        mmad,
        patches,
        aipp,
    )
    for name, value in vars(module).items()
    if isinstance(value, type) and issubclass(value, Params | enum.Enum) and value.__module__ == module.__name__
    if name[0].isupper() and value is not vector_params.PrecisionConfig
}
"""The structs and enumerations of `asc`."""
