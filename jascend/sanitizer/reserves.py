"""The bytes at the top of UB and L1 that are not the kernel's."""

from typing import Any

from jascend.diagnostics.rules import Rule
from jascend.machine.access import Description
from jascend.machine.reporting import report
from jascend.machine.state import Setup, State
from jascend.machine.tensor import NO_QUEUE
from jascend.support.folding import Bool, Int, both, maximum, minimum, never, select
from jascend.target.chips import L1, UB
from jascend.target.core_kinds import members

_OF_MIXED_KERNELS, _OF_THE_PIPE = 256, 128
_KEPT = ", but all above {usable} is kept {reason}."
_DECLARED = Rule("capacity", "{op}: the buffers now take {0} bytes of {memory}" + _KEPT + " Use less.", "warning")
_WRITTEN = Rule("capacity", "{op}: {role} reaches byte {0} of {memory}" + _KEPT + " Place it lower.", "warning")


def _reserve(setup: Setup, memory: str, by_pipe: bool) -> dict[str, Any]:
    """How many bytes are usable, and why no more."""
    product, size, reason = setup.chip.product, 0, ""
    if product.architecture == 2201 and memory in (UB, L1) and len(members(setup.kernel_type)) > 1:
        size, reason = _OF_MIXED_KERNELS, "for the messages between the cube and vector cores of a mixed kernel"
    elif product.architecture == 2201 and memory == L1 and by_pipe:
        size, reason = _OF_THE_PIPE, "by the TPipe for its messages"
    elif memory == UB:
        size, reason = product.reserved_ub, "by this chip for the compiler's stack and the library's scratch"
    return {"memory": memory, "usable": setup.sizes[memory] - size, "reason": reason}


def check_declared(state: State, memory: str, end: Int, *, by_pipe: bool) -> State:
    """For buffers or a static array that end at this byte."""
    labels, size = _reserve(state.setup, memory, by_pipe), state.setup.sizes[memory]
    if labels["usable"] == size or state.setup.lacks(memory):
        return state
    return report(state, _DECLARED, both(end > labels["usable"], end <= size), end, **labels)


def check_placed(state: State, description: Description, when: Bool) -> State:
    """For the writes to tensors that were placed by hand, which nothing has declared."""
    for access in (write for write in description.writes if write.tensor.is_local and not write.is_chosen):
        tensor, size = access.tensor, state.setup.sizes[access.tensor.memory]
        labels, placed = _reserve(state.setup, tensor.memory, False), both(when, tensor.queue <= NO_QUEUE)
        safe = min(labels["usable"], state.setup.chip.scratch_start if tensor.in_ub else size)
        if safe == size or never(both(placed, tensor.start + tensor.length > safe)):
            continue
        low, extent, unit, escapes = description.pattern.reach(access, size)
        arena = state.core.arena(tensor.memory)
        end = select(escapes, 0, tensor.start + low + minimum(extent, size) * unit)
        if labels["usable"] < size:
            broken = both(placed, end > labels["usable"], end > arena.allocated)
            state = report(state, _WRITTEN, broken, end, role=access.role, **labels)
        arena = arena.replace(written=maximum(arena.written, select(both(state.active, placed), end, 0)))
        state = state.replace(core=state.core.replace(arenas={**state.core.arenas, tensor.memory: arena}))
    return state
