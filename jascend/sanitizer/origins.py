"""Reporting undefined data, with the buffer and the line where it began.

An instruction that writes undefined data into local memory or a scalar notes where it first read some. That is as rare
as a finding, so it waits among the suspicions, and the trail is followed only when they are entered.
"""

import dataclasses
from typing import Any

from jascend.diagnostics.rules import Rule, read_site
from jascend.machine.access import Access, Description
from jascend.machine.reporting import IN_SCALAR, note_carried, place_of, read_place, report
from jascend.machine.state import State
from jascend.numerics.alu import INT32_MAX
from jascend.sanitizer.shadow_pass import ShadowResult, first_source
from jascend.support.folding import Bool, Int, both, either, negate, select

_BEGAN = "It began {1}{2}{3}{buffer}{4}."


def _origin(first: int, second: int, _: int, site: int, place: int, is_arbitrary: int, **__: Any) -> tuple[Any, ...]:
    if place < 0:
        return None, "where ", read_site(site), " reads GM", " that was empty, and that nothing had defined"
    if place == IN_SCALAR:
        return None, "in a register that was never set, or is arbitrary", "", "", ""
    memory, address = read_place(place)
    if is_arbitrary:
        return None, "where ", read_site(site), f" leaves bytes of {memory}", f" arbitrary, from byte {address} on"
    return None, "where ", read_site(site), f" reads byte {address} of {memory}", ", which nothing had written"


def _arrival(lowest: int, distance: int, *origin: int, size: int, **_: Any) -> tuple[Any, ...]:
    first, last = lowest // size, (lowest + distance) // size
    elements = f"element {first}" if first == last else f"the {last - first + 1} elements from {first} to {last}"
    return elements, *_origin(lowest, distance, *origin)[1:]


_UNDEFINED = Rule("uninitialized", "", figures=_origin, may_follow=True, has_origin=True)
REACHES_GM = dataclasses.replace(
    _UNDEFINED,
    message=f"{{op}} writes undefined data to {{memory}}, within {{0}}. {_BEGAN} Compute or fill all that is copied "
    "out or added to, or copy less with data_copy_pad.",
    figures=_arrival,
)


def steered(what: str) -> Rule:
    return dataclasses.replace(_UNDEFINED, message=f"Undefined data decides {what}. {_BEGAN} Write that memory first.")


def _source(description: Description, result: ShadowResult) -> Int:
    (first, offset), place = first_source(result), IN_SCALAR
    for number, read in enumerate(description.reads):
        here = place_of(read.tensor.memory, read.tensor.address + offset)
        place = select(both(result.source > 0, first == number), here, place)
    return place


def _span(state: State, description: Description, write: Access) -> tuple[Int, Int]:
    tensor, size = write.tensor, state.setup.sizes[write.tensor.memory]
    low, extent, unit = (0, write.room(size), 1) if write.is_chosen else description.pattern.reach(write, size)[:3]
    return place_of(tensor.memory, tensor.start + low), place_of(tensor.memory, tensor.start + low + extent * unit)


def follow(
    state: State, description: Description, result: ShadowResult, doubt: Bool, in_carry: Bool, when: Bool
) -> State:
    """`doubt` is whether a scalar operand is undefined, and `in_carry` whether what the instruction yields is."""
    source, inherits = _source(description, result), either(result.source > 0, doubt)
    is_arbitrary = either(result.leaves_arbitrary, description.is_arbitrary is not None and description.is_arbitrary)
    if any(access.is_chosen for access in description.accesses):
        state = report(state, steered("an address that {op} follows"), result.misleads, read_at=source)
    for write in description.writes:
        if write.tensor.is_local:
            low, high = _span(state, description, write)
            carries = both(when, either(inherits, is_arbitrary))
            state = note_carried(state, carries, select(inherits, source, low), low, high, negate(inherits))
        else:
            labels: Any = {"memory": write.tensor.memory, "size": write.element_size, "read_at": source}
            lowest = INT32_MAX - result.from_top
            figures = write.tensor.start + lowest, result.end - 1 - lowest
            state = report(state, REACHES_GM, result.end > 0, *figures, **labels)
    return note_carried(state, in_carry, source, IN_SCALAR, IN_SCALAR + 1, False)
