"""Alignment and bounds of the accesses of any instruction."""

from typing import Any

from jascend.analysis.reporting import report
from jascend.analysis.rules import Rule
from jascend.lowering.folding import Bool, Int, both, either, maximum, minimum, negate
from jascend.machine.access import Access, Description
from jascend.machine.state import State

_MISALIGNED = Rule(
    "misaligned",
    "{op}: {role} starts at byte {0} of {memory}, which is not a multiple of {alignment}, so nothing was done. "
    "Move the view to such a multiple.",
)
_OVERRUN = "{op}: {role} covers bytes {0} to {1} of {memory}, but its tensor has only bytes {2} to {3}. "


def _overrun(start: int, first: int, extent: int, room: int, *, unit: int, **_: Any) -> tuple[int, ...]:
    return start + first, start + first + extent * unit, start, start + max(room, 0)


_OUT_OF_BOUNDS = Rule("out-of-bounds", _OVERRUN + "The elements outside were dropped.", "error", _overrun)
_READ_PAST_GLOBAL = Rule("out-of-bounds", _OVERRUN + "Only the elements inside were read.", "warning", _overrun)


def _is_misaligned(access: Access) -> Bool:
    tensor = access.tensor
    return (tensor.offset if tensor.is_local else tensor.address) & (access.alignment - 1) != 0


def check_accesses(state: State, description: Description, busy: Bool) -> tuple[State, Bool, Int, Int]:
    """Reports bad accesses where the instruction is `busy`.

    Also returns whether all are aligned, and the range of lanes that is left of a single run.
    """
    lanes, faults = description.lanes, [_is_misaligned(access) for access in description.accesses]
    aligned, first, last = negate(either(*faults)), 0, lanes.count
    for access, misaligned in zip(description.accesses, faults, strict=True):
        tensor, size = access.tensor, state.setup.sizes[access.tensor.memory]
        labels: dict[str, Any] = {"role": access.role, "memory": tensor.memory}
        state = report(state, _MISALIGNED, both(busy, misaligned), tensor.address, alignment=access.alignment, **labels)
        if lanes.shape:
            low, high = access.reach(lanes)
            escapes, extent, labels["unit"] = either(low < 0, high > access.room(size)), high - low, 1
        else:
            inside = access.lanes_inside(size)
            first, last = maximum(first, inside[0]), minimum(last, inside[1])
            low, extent, labels["unit"] = tensor.offset, lanes.count, tensor.dtype.sizeof()
            escapes = either(low < 0, inside[1] < lanes.count)
        rule = _OUT_OF_BOUNDS if tensor.is_local or access is description.write else _READ_PAST_GLOBAL
        broken = both(busy, aligned, escapes, tensor.ticket != 0)
        state = report(state, rule, broken, tensor.start, low, extent, access.room(size), **labels)
    return state, aligned, first, last
