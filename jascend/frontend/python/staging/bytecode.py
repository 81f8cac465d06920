"""What a function's bytecode says about the names that it uses."""

import dis
import functools
import itertools
import types
from typing import NamedTuple


class Mention(NamedTuple):
    """A global or a closure variable, with the attributes that are taken from it at once, as in `np.random.rand`."""

    name: str
    is_global: bool
    attributes: tuple[str, ...]


def _inner(code: types.CodeType) -> list[types.CodeType]:
    return [constant for constant in code.co_consts if isinstance(constant, types.CodeType)]


@functools.lru_cache(maxsize=4096)
def names_in(code: types.CodeType, operations: str = "") -> tuple[str, ...]:
    """The names that a function, or one inside it, uses in operations whose own name contains `operations`."""
    steps = (step for step in dis.get_instructions(code) if step.opcode in dis.hasname and operations in step.opname)
    inner = (name for own in _inner(code) for name in names_in(own, operations))
    return tuple(sorted({*(step.argval for step in steps), *inner}))


@functools.lru_cache(maxsize=4096)
def mentions(code: types.CodeType) -> tuple[Mention, ...]:
    """All that a function, or one inside it, reads from outside."""
    steps = [step for step in dis.get_instructions(code) if step.opname != "EXTENDED_ARG"]
    found = {mention for own in _inner(code) for mention in mentions(own)}
    for place, step in enumerate(steps):
        if step.opname.startswith("LOAD") and step.opname.endswith(("GLOBAL", "GLOBALS", "NAME", "DEREF")):
            following = (steps[later] for later in range(place + 1, len(steps)))
            taken = itertools.takewhile(lambda own: own.opname in ("LOAD_ATTR", "LOAD_METHOD"), following)
            found.add(Mention(step.argval, "DEREF" not in step.opname, tuple(own.argval for own in taken)))
    # The names that pytest puts into an assert are no identifiers.
    outside = (own for own in found if own.is_global or own.name in code.co_freevars)
    return tuple(sorted(own for own in outside if own.name.isidentifier()))


def ingredients(code: types.CodeType) -> set[str]:
    """The literals, operators and names, which are the same wherever and however its source is compiled."""
    steps = dis.get_instructions(code)
    operators = {step.argrepr for step in steps if step.opname in ("BINARY_OP", "COMPARE_OP")}
    literals = {repr(constant) for constant in code.co_consts if type(constant) in (int, float, bool)}
    return operators.union(literals, code.co_names, code.co_freevars, *map(ingredients, _inner(code)))
