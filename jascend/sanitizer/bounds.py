"""Alignment and bounds of the accesses of any instruction."""

import math
from typing import Any

from jascend.diagnostics.rules import Rule
from jascend.machine import addresses
from jascend.machine.access import Access, Description
from jascend.machine.reporting import report
from jascend.machine.state import State
from jascend.machine.step import NOWHERE, Stray
from jascend.machine.tensor import Tensor
from jascend.support.errors import is_misaligned
from jascend.support.folding import Bool, Int, both, either, floor_div, known, maximum, negate, never, select, surely
from jascend.target.chips import BLOCK

_MISALIGNED = Rule(
    "misaligned",
    "{op}: {role} starts at byte {0} of {memory}, which is not a multiple of {alignment}, so nothing was done. "
    "Move the view to such a multiple.",
)
_STRAY = Rule(
    "misaligned",
    "{op}: an offset points at byte {0} of {memory} in {role}, which is not a multiple of {alignment}. "
    "Such elements were dropped. Offsets count bytes.",
)
_OVERRUN = "{op}: {role} covers bytes {0} to {1} of {memory}, but its tensor {2}. "


def _overrun(
    start: int, first: int, extent: int, room: int, *_: int, unit: int, local_size: int, **__: Any
) -> tuple[int, int, str]:
    has = f"has only bytes {start} to {start + max(room, 0)}"
    if 0 < local_size <= start:
        has = f"lies past the end of that memory, which has {local_size} bytes"
    return start + first, start + first + extent * unit, has


OUT_OF_BOUNDS = Rule("out-of-bounds", _OVERRUN + "The elements outside were dropped.{neighbour}", "error", _overrun)
_PAST_ITS_CLAIM = Rule(
    "out-of-bounds",
    _OVERRUN
    + "It was placed by its address, and the chip checks no size, so what follows it was not spared.{neighbour}",
    "error",
    _overrun,
)


def _overread(start: int, first: int, extent: int, room: int, *_: int, unit: int, **labels: Any) -> tuple[Any, ...]:
    read = (
        "Nothing was read. Check the offset"
        if _misses(first, extent, unit, room)
        else "Only the elements inside were read"
    )
    return *_overrun(start, first, extent, room, unit=unit, **labels), read


_READ_PAST_GLOBAL = Rule("out-of-bounds", _OVERRUN + "{3}.", "warning", _overread)


def _misses(first: Int, extent: Int, unit: int, room: Int) -> Bool:
    """Whether an access lies wholly outside its tensor. To read a last block in full is a habit, but this is not."""
    return either(first >= room, extent <= floor_div(-first, unit))


def check_alignment(state: State, access: Access, busy: Bool) -> tuple[State, Bool]:
    """Also returns whether the access is misaligned."""
    tensor = access.tensor
    labels: dict[str, Any] = {"role": access.role, "memory": tensor.memory}
    start = tensor.offset if tensor.is_local and access.alignment <= BLOCK else tensor.address
    fault = access.alignment > 1 and is_misaligned(start, access.alignment)
    return report(
        state, _MISALIGNED, both(busy, fault), tensor.address, key=None, alignment=access.alignment, **labels
    ), fault


def _overrun_rule(access: Access, description: Description) -> Rule:
    is_written = any(access is write for write in description.writes)
    return OUT_OF_BOUNDS if access.tensor.is_local or is_written else _READ_PAST_GLOBAL


def _overrun_labels(state: State, access: Access) -> dict[str, Any]:
    memory = access.tensor.memory
    local_size = state.setup.sizes[memory] if access.tensor.is_local else 0
    return {"role": access.role, "memory": memory, "local_size": local_size}


def _beyond(access: Access, low: Int, size: int) -> tuple[str, Int]:
    """The first byte outside its tensor that an access would touch."""
    return access.tensor.memory, access.tensor.start + select(low < 0, low, maximum(low, access.room(size)))


def _true_place(access: Access, low: Int, size: int) -> tuple[Any, Any, Any]:
    """The start of its buffer, where `low` is in that, and the room there, before any of them was narrowed."""
    tensor = access.tensor
    if tensor.exact is None:
        return tensor.start, low, access.room(size)
    start, offset, length = tensor.exact
    low = offset if low is tensor.offset else addresses.advance(1, offset, low - tensor.offset)
    return (start, low, min(length, size - start)) if known(start, length) else (tensor.start, low, access.room(size))


def as_carried_out(state: State, description: Description) -> Description:
    """With room for what goes past the end of a tensor that was placed by address."""
    roomier: dict[int, Access] = {}
    for access in (own for own in description.accesses if not never(own.tensor.is_placed)):
        tensor, size = access.tensor, state.setup.sizes[access.tensor.memory]
        if not never(
            grows := both(tensor.is_placed, access.is_chosen or description.pattern.reach(access, size).escapes)
        ):
            longer = tensor.replace(length=select(grows, size, tensor.length))
            roomier[id(access)] = access.replace(tensor=longer, claim=access.room(size) if access.is_chosen else None)
    groups = description.reads, description.writes
    reads, writes = (tuple(roomier.get(id(own), own) for own in group) for group in groups)
    return description.replace(reads=reads, writes=writes) if roomier else description


def report_overrun(state: State, rule: Rule, tensor: Tensor, broken: Bool, *figures: Int, **labels: Any) -> State:
    state = report(state, rule, both(broken, negate(tensor.is_placed)), *figures, **labels)
    return report(state, _PAST_ITS_CLAIM, both(broken, tensor.is_placed), *figures, **labels)


def check_accesses(state: State, description: Description, busy: Bool, is_aligned: bool) -> tuple[State, Bool]:
    """Reports bad accesses where the instruction is `busy`. Also returns whether all are aligned."""
    accesses = list({id(access): access for access in description.accesses}.values())
    aligned: Bool = True
    for access in [] if is_aligned else accesses:
        state, misaligned = check_alignment(state, access, busy)
        aligned = both(aligned, negate(misaligned))
    for access in accesses:
        tensor, size = access.tensor, state.setup.sizes[access.tensor.memory]
        labels = _overrun_labels(state, access)
        if not access.is_chosen:
            low, extent, labels["unit"], escapes = description.pattern.reach(access, size)
            rule, broken = _overrun_rule(access, description), both(busy, aligned, escapes, tensor.ticket != 0)
            can_miss = rule is _READ_PAST_GLOBAL and not description.is_free
            if surely(both(state.active, broken)) and tensor.is_cut_short and low >= 0:
                raise tensor.too_long_a_reach()
            start, first, room = _true_place(access, low, size)
            labels["at"] = _beyond(access, low, size)
            labels["is_error"] = can_miss and _misses(low, extent, labels["unit"], access.room(size))
            state = report_overrun(state, rule, tensor, broken, start, first, extent, room, **labels)
    return state, aligned


def report_strays(state: State, description: Description, strays: dict[int, Stray]) -> State:
    """Reports the bad addresses that an instruction came upon as it ran."""
    for number, stray in strays.items():
        access = description.accesses[number]
        tensor, room = access.tensor, access.claimed(state.setup.sizes[access.tensor.memory])
        labels = _overrun_labels(state, access)
        step = math.gcd(access.alignment, access.layout.length * access.element_size)
        broken = stray.misaligned != NOWHERE
        state = report(state, _STRAY, broken, tensor.start + stray.misaligned, alignment=step, **labels)
        broken, labels["unit"] = both(stray.escaping != NOWHERE, tensor.ticket != 0), access.element_size
        labels["at"] = tensor.memory, tensor.start + stray.escaping
        rule = _overrun_rule(access, description)
        state = report_overrun(state, rule, tensor, broken, tensor.start, stray.escaping, 1, room, **labels)
    return state
