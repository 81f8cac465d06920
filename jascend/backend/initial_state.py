"""The memories, shadows and registers that a launch starts with. A kernel pays only for those that it uses."""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from jascend.backend.programs import Programs
from jascend.backend.waves import Residents
from jascend.ir.program import Program
from jascend.ir.usage import Usage
from jascend.machine.arrays import Argument
from jascend.machine.coverage import Coverage
from jascend.machine.memory import Memory, cell_size
from jascend.machine.registers import Core
from jascend.machine.shadows import PIPES, Column, DataCache, S, Use, blank_stamps, undefined_arguments
from jascend.machine.state import Setup
from jascend.machine.tangent_memory import TangentLayout
from jascend.target.chips import ASCEND_950
from jascend.target.dtypes import DataType


def local_memories(program: Program, setup: Setup, slots: int, layout: TangentLayout | None) -> dict[str, Memory]:
    """For `slots` cores. Each is held in words, unless all its types are narrower."""
    types, own = program.usage.types, (name for name in setup.chip.sizes if not setup.lacks(name))
    units = {name: max(map(cell_size, types[name])) for name in own if name in types}
    return {name: Memory.local(slots * setup.sizes[name], unit, layout, setup.arrays) for name, unit in units.items()}


def absent_memories(setup: Setup, layout: TangentLayout | None) -> dict[str, Memory]:
    """Nothing moves to or from an argument that is only a shape, but the sanitizer may load a window of it."""
    return {name: Memory.local(0, 4, layout, setup.arrays) for name in sorted(setup.absent)}


def _stamps(usage: Usage, setup: Setup, touches: Iterable[Column], sizes: dict[str, int]) -> dict[Column, Any]:
    grains = {name: min(map(DataType.sizeof, own)) for name, own in usage.types.items()}
    paged = setup.absent if setup.host else ()
    touches = list(touches)
    touches += [own for own in usage.within_functions if any(touch.memory == own.memory for touch in touches)]
    return blank_stamps(touches, sizes, grains, setup.stamp_format, arrays=setup.arrays, paged=paged)


def local_shadows(program: Program, setup: Setup, slots: int) -> dict[Column, Any]:
    if not setup.sanitize:
        return {}
    sizes = {name: slots * size for name, size in setup.chip.sizes.items()}
    shadows = _stamps(program.usage, setup, (touch for touch in program.usage.touches if touch.is_local), sizes)
    # Fresh memory has every bit set, as its shadow must.
    return shadows | {
        Column(name, Use.UNDEFINED): own for name, own in local_memories(program, setup, slots, None).items()
    }


def global_shadows(programs: Programs, setup: Setup, residents: Residents | None) -> dict[Column, Any]:
    touches = [touch for touch in programs.usage.touches if setup.sanitize and not touch.is_local]
    shadows = _stamps(programs.usage, setup, touches, setup.sizes)
    cached, cores = {touch.memory for touch in touches if touch.pipe == S}, residents.count if residents else 1
    # With only scalar stores and no cleaning, the stamps alone say what other cores miss.
    writes = (t for t in touches if t.memory in cached and t.use != Use.READ)
    for write in (t for t in writes if (t.use, t.pipe) != (Use.WRITE, S) or programs.cleaners):
        cache = DataCache.empty(cores, setup.sizes[write.memory], shadows[write].grain, setup.arrays)
        shadows[Column(write.memory, Use.DATA_CACHE)] = cache
    shadows |= {Column(own.memory, Use.COVERED): Coverage() for own in setup.vast if own.owed}
    read = {touch.memory for touch in touches if touch.use in (Use.READ, Use.ATOMIC)}
    return shadows | undefined_arguments((own for own in setup.arguments if own.memory in read), setup.arrays)


def given_shadows(arrays: Mapping[Argument, Any]) -> dict[Column, Any]:
    """Of the arguments that bring theirs, as arrays."""
    return {Column(own.memory, Use.UNDEFINED): held.undefined for own, held in arrays.items() if own.is_patchy}


def fresh_registers(program: Program, setup: Setup, residents: Residents | None) -> Core:
    """With room for what a core hears from the others, and without what the launch turns out not to need."""
    core = program.registers.replace(request=setup.fresh_core().request)
    core = core.replace(clocks=core.clocks if setup.sanitize else None, timer=setup.timing and core.timer)
    if core.clocks is None or residents is None:
        return core
    nothing = np.zeros((residents.count, len(PIPES)), np.int32)
    stalls_one_pipe = setup.chip.product is ASCEND_950 and residents.channels
    return core.replace(clocks=core.clocks.replace(abroad=nothing, earlier_abroad=nothing if stalls_one_pipe else None))
