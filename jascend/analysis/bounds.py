"""Alignment and bounds of the accesses of any instruction."""

from jascend.analysis.reporting import report
from jascend.analysis.rules import Rule
from jascend.lowering.folding import Bool, both, either, negate
from jascend.machine.access import Description
from jascend.machine.state import State
from jascend.machine.tensor import FAILED

_MISALIGNED = Rule(
    "misaligned",
    "{op}: {role} starts at byte {0} of {memory}, which is not a multiple of {alignment}, so nothing was done. "
    "Move the view to such a multiple.",
)
_OVERRUN = "{op}: {role} covers bytes {0} to {1} of {memory}, but its tensor has only bytes {2} to {3}. "
_OUT_OF_BOUNDS = Rule("out-of-bounds", _OVERRUN + "The elements outside were dropped.")
_READ_PAST_GLOBAL = Rule("out-of-bounds", _OVERRUN + "Only the elements inside were read.", "warning")


def check_accesses(state: State, description: Description, busy: Bool) -> tuple[State, Bool]:
    """Reports bad accesses where the instruction is `busy`. Also returns whether it may go ahead."""
    faults = [access.tensor.address & (access.alignment - 1) != 0 for access in description.accesses]
    aligned = negate(either(*faults))
    for access, misaligned in zip(description.accesses, faults, strict=True):
        tensor, labels = access.tensor, {"role": access.role, "memory": access.tensor.memory}
        state = report(state, _MISALIGNED, both(busy, misaligned), tensor.address, alignment=access.alignment, **labels)
        (first, end), (low, high) = access.reach(description.lanes), access.limits(state.setup.sizes[tensor.memory])
        escapes = both(busy, aligned, tensor.buffer != FAILED, either(first < low, end > high))
        rule = _OUT_OF_BOUNDS if tensor.is_local or access is description.write else _READ_PAST_GLOBAL
        state = report(state, rule, escapes, first, end, low, high, **labels)
    return state, aligned
