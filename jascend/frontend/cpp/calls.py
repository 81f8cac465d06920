"""How the headers call the dialect.

They know one function, which takes a verb. Most verbs push an operand. "call" and "list" take the last few and push
what they make, "run" evaluates all that, and "take" fetches a result. Only scalars cross, so no object has to stay in
memory.
"""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from jascend.support.errors import ContractError


class Operand(NamedTuple):
    verb: str
    text: str
    """A name, or a type."""
    value: Any = None
    parts: tuple["Operand", ...] = ()

    def walk(self) -> Iterator["Operand"]:
        yield self
        for part in self.parts:
            yield from part.walk()


class Calls:
    def __init__(self, names: Mapping[str, Any]) -> None:
        self._names, self._stack = names, list[Operand]()
        self.written: list[Any] = []
        """The registers among the operands that have been evaluated, which get new contents."""

    def push(self, verb: str, text: str = "", value: Any = None) -> None:
        count = int(value) if verb in ("call", "list", "options") else int(verb in ("keyword", "written"))
        start = len(self._stack) - count
        self._stack[start:] = [Operand(verb, text, value, tuple(self._stack[start:]))]

    def pop(self) -> Operand:
        return self._stack.pop()

    def find(self, name: str, owner: Any = None) -> Any:
        """A public name, perhaps with dots in it."""
        first, *rest = name.split(".")
        found = self._names[first] if first else owner
        for word in rest:
            if word.startswith("_"):
                raise ContractError(f"{name} is not public.")
            found = getattr(found, word)
        return found

    def evaluate(self, operand: Operand, leaf: Callable[[Operand], Any]) -> Any:
        """`leaf` gives the Python value for an operand that C++ has supplied."""
        if operand.verb == "name":
            return self.find(operand.text) if operand.text else None
        if operand.verb == "written":
            self.written.append(self.evaluate(operand.parts[0], leaf))
            return self.written[-1]
        if operand.verb == "enum":
            return self._member(self.find(operand.text), leaf(operand))
        if operand.verb not in ("call", "list"):
            return operand.text if operand.verb == "text" else leaf(operand)
        args, kwargs = [], {}
        for part in operand.parts:
            if part.verb == "keyword":
                kwargs[part.text] = self.evaluate(part.parts[0], leaf)
            elif part.verb == "options":
                kwargs |= _options(part.text.split(), [self.evaluate(own, leaf) for own in part.parts])
            else:
                args.append(self.evaluate(part, leaf))
        if operand.verb == "list":
            return args
        if not operand.text.startswith("."):
            return self.find(operand.text)(*args, **kwargs)
        # A method that returns nothing has changed its object.
        result = self.find(operand.text, args[0])(*args[1:], **kwargs)
        return args[0] if result is None else result

    @staticmethod
    def _member(kind: Any, number: int) -> Any:
        members = {own.value if isinstance(own.value, int) else place: own for place, own in enumerate(kind)}
        if number not in members:
            raise ContractError(f"{kind.__name__} has no member with the value {number} that is emulated.")
        return members[number]


def _options(names: list[str], values: list[Any]) -> dict[str, Any]:
    """Names the values among a template's arguments. A name that ends in ? takes a bool, and C++ may skip those."""
    options = {}
    for value in values:
        fitting = [name for name in names if name.endswith("?") == isinstance(value, bool)]
        if not (fitting := fitting or (names if isinstance(value, int) else [])):
            raise ContractError(f"The template argument {value!r} is not emulated here.")
        names.remove(fitting[0])
        options[fitting[0].removesuffix("?")] = bool(value) if fitting[0].endswith("?") else value
    return options
