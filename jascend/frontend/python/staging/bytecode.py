"""What a function's bytecode says about the names that it uses."""

import dis
import functools
import types
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

Fact = TypeVar("Fact")
_MOST_KEPT = 4096
_OPERATORS = frozenset(dis.opmap[name] for name in ("BINARY_OP", "COMPARE_OP"))
_WITH_A_NAME = frozenset(dis.hasname)


class Mention(NamedTuple):
    """A global or a closure variable, with the attributes that are taken from it at once, as in `np.random.rand`."""

    name: str
    is_global: bool
    attributes: tuple[str, ...]


def once_for_each_code(function: Callable[..., Fact]) -> Callable[..., Fact]:
    """Caches by the identity of the first argument. To hash a code object takes as long as the code is."""
    facts: dict[tuple[Any, ...], tuple[types.CodeType, Fact]] = {}

    @functools.wraps(function)
    def cached(code: types.CodeType, *others: Any) -> Fact:
        if (entry := facts.get(key := (id(code), *others))) is None:
            if len(facts) >= _MOST_KEPT:
                facts.clear()
            entry = facts[key] = code, function(code, *others)
        return entry[1]

    return cached


def _inner(code: types.CodeType) -> list[types.CodeType]:
    return [constant for constant in code.co_consts if isinstance(constant, types.CodeType)]


@once_for_each_code
def _steps(code: types.CodeType) -> list[tuple[int, str, Any]]:
    """The number, the name and the argument of each operation."""
    steps = (step for step in dis.get_instructions(code) if step.opname != "EXTENDED_ARG")
    return [(step.opcode, step.opname, step.argval) for step in steps]


@once_for_each_code
def names_in(code: types.CodeType, operations: str = "") -> tuple[str, ...]:
    """The names that a function, or one inside it, uses in operations whose own name contains `operations`."""
    names = {name for inner in _inner(code) for name in names_in(inner, operations)}
    if not operations:
        names.update(code.co_names)
    elif any(operations in dis.opname[number] for number in set(code.co_code[::2])):
        names.update(name for number, own, name in _steps(code) if number in _WITH_A_NAME and operations in own)
    return tuple(sorted(names))


@once_for_each_code
def mentions(code: types.CodeType) -> tuple[Mention, ...]:
    """All that a function, or one inside it, reads from outside."""
    steps = _steps(code)
    found = {mention for own in _inner(code) for mention in mentions(own)}
    for place, (_, operation, name) in enumerate(steps):
        if operation.endswith(("GLOBAL", "GLOBALS", "NAME", "DEREF")) and operation.startswith("LOAD"):
            end = place + 1
            while steps[end][1] in ("LOAD_ATTR", "LOAD_METHOD"):
                end += 1
            found.add(Mention(name, "DEREF" not in operation, tuple([step[2] for step in steps[place + 1 : end]])))
    # The names that pytest puts into an assert are no identifiers.
    outside = (own for own in found if own.is_global or own.name in code.co_freevars)
    return tuple(sorted(own for own in outside if own.name.isidentifier()))


def is_made_of(code: types.CodeType, other: types.CodeType) -> bool:
    """Whether the other has all its literals, operators and names, which do not depend on how a source is compiled."""
    return any(_ingredients(code, own) <= _ingredients(other, own) for own in (_operator_bytes, _operator_signs))


def _operator_bytes(code: types.CodeType) -> set[Any]:
    """These are quick to find, but also tell how the result of a comparison is used."""
    raw = code.co_code
    return {pair for pair in set(zip(raw[::2], raw[1::2], strict=True)) if pair[0] in _OPERATORS}


def _operator_signs(code: types.CodeType) -> set[Any]:
    return {step.argrepr for step in dis.get_instructions(code) if step.opcode in _OPERATORS}


def _ingredients(code: types.CodeType, operators: Callable[[types.CodeType], set[Any]]) -> set[Any]:
    literals = {repr(constant) for constant in code.co_consts if type(constant) in (int, float, bool)}
    inner = (_ingredients(own, operators) for own in _inner(code))
    return operators(code).union(literals, code.co_names, code.co_freevars, *inner)
