"""The text that declares one function, struct or enumeration."""

import collections.abc
import dataclasses
import enum
import inspect
import re
import textwrap
import types
import typing
from collections.abc import Iterator, Sequence
from typing import Any

from jascend.isa.instruction import Count, Instruction
from jascend.machine.tensor import Tensor
from stubs import limits

WIDTH = 120
_INDENT = "    "
_RENAMED: dict[Any, str] = {Tensor: "_Tensor", Count: "SupportsIndex", Any: "Any", inspect.Parameter.empty: "Any"}
_RENAMED |= {None: "None", type(None): "None", ...: "..."}


def wrapped(head: str, items: Sequence[str], tail: str) -> str:
    """A list in brackets, on as few lines as it fits."""
    if len(line := f"{head}{', '.join(items)}{tail}") <= WIDTH:
        return line
    lines = [""]
    for item in items:
        if len(f"{_INDENT}{lines[-1]}{item},") > WIDTH:
            lines.append("")
        lines[-1] += f"{item}, "
    return "\n".join([head, *(_INDENT + line.rstrip() for line in lines), tail])


def docstring(summary: str | None, paragraphs: Sequence[str] = (), indent: str = _INDENT) -> list[str]:
    prose = [" ".join(paragraph.split()) for paragraph in re.split(r"\n\s*\n", summary or "") if paragraph.strip()]
    if not (text := "\n\n".join([*prose, *paragraphs]).replace("\\", "\\\\")):
        return []
    lines = []
    for line in f'"""{text}"""'.splitlines():
        hanging = indent + "  " * line.startswith("- ")
        lines += textwrap.wrap(
            line, WIDTH, initial_indent=indent, subsequent_indent=hanging, break_on_hyphens=False
        ) or [""]
    return lines


class Declarations:
    """Writes for one stub, and notes the classes that its annotations name."""

    def __init__(self) -> None:
        self.classes: set[type] = set()

    def annotation(self, kind: Any) -> str:
        origin, arguments = typing.get_origin(kind), typing.get_args(kind)
        if origin in (types.UnionType, typing.Union):
            choices = dict.fromkeys(map(self.annotation, arguments))
            return "Any" if "Any" in choices else " | ".join(choices)
        if origin in (tuple, collections.abc.Sequence):
            return f"{self.annotation(origin)}[{', '.join(map(self.annotation, arguments))}]"
        if kind in _RENAMED:
            return _RENAMED[kind]
        self.classes.add(kind)
        return kind.__name__

    def _default(self, value: Any) -> str:
        if isinstance(value, enum.Enum):
            return f"{self.annotation(type(value))}.{value.name}"
        return repr(value) if isinstance(value, int | float | None) or value == () else "..."

    def _heading(self, name: str, parameters: Sequence[inspect.Parameter], result: str) -> str:
        words: list[str] = []
        for own in parameters:
            if own.kind == own.KEYWORD_ONLY and not any(word.startswith("*") for word in words):
                words.append("*")
            default = "" if own.default is own.empty else f" = {self._default(own.default)}"
            stars = "*" * (own.kind == own.VAR_POSITIONAL) + "**" * (own.kind == own.VAR_KEYWORD)
            words.append(f"{stars}{own.name}: {self.annotation(own.annotation)}{default}")
        return wrapped(f"def {name}(", words, f") -> {result}:")

    def function(self, name: str, function: Any) -> Iterator[str]:
        signature = inspect.signature(function)
        heading = self._heading(name, list(signature.parameters.values()), self.annotation(signature.return_annotation))
        yield from _with_body(heading, docstring(function.__doc__))

    def instruction(self, name: str, instruction: Instruction) -> Iterator[str]:
        """As a kernel calls it, with an overload for each call form. Editors show the first one's docstring for all."""
        headings = []
        for signature in map(inspect.signature, instruction.forms):
            yields = typing.get_origin(signature.return_annotation) is tuple
            result = self.annotation(typing.get_args(signature.return_annotation)[1] if yields else None)
            operands = list(signature.parameters.values())[1:]
            operands = [own.replace(annotation=Tensor) if own.name == "dst" else own for own in operands]
            headings.append(self._heading(name, operands, result))
        yield from _overloads(headings, instruction)

    def on_registers(self, name: str, instruction: Instruction, issuer: Any) -> Iterator[str]:
        """The function that issues it decides what it returns, and may take more keywords."""
        around = inspect.signature(issuer)
        keywords = [own for own in around.parameters.values() if own.kind == own.KEYWORD_ONLY]
        forms = (list(inspect.signature(form).parameters.values())[1:] for form in instruction.forms)
        result = self.annotation(around.return_annotation)
        yield from _overloads([self._heading(name, operands + keywords, result) for operands in forms], instruction)

    def struct(self, kind: Any) -> Iterator[str]:
        """Its fields can be assigned, which the frozen record that it is built on would hide from a type checker."""
        generated = (kind.__doc__ or "").startswith(f"{kind.__name__}(")
        yield from ("@dataclass", f"class {kind.__name__}:")
        yield from docstring(None if generated else kind.__doc__, limits.of_struct(kind))
        for field in dataclasses.fields(kind):
            is_required = field.default is field.default_factory is dataclasses.MISSING
            default = "" if is_required else f" = {self._default(field.default)}"
            yield f"{_INDENT}{field.name}: {self.annotation(field.type)}{default}"
        if callable(object.__new__(kind)):
            yield f"{_INDENT}def __call__(self) -> {kind.__name__}: ..."

    def enumeration(self, kind: Any) -> Iterator[str]:
        yield f"class {kind.__name__}({self.annotation(kind.__base__)}):"
        yield from (f"{_INDENT}{name} = {member.value!r}" for name, member in kind.__members__.items())


def constexpr(about: str | None) -> list[str]:
    """In a kernel, a parameter with this annotation is the value itself, so it must pass for anything."""
    return [
        '_T = TypeVar("_T")',
        "class ConstExpr(Generic[_T], Any):",
        *docstring(about),
        f"{_INDENT}value: _T",
        f"{_INDENT}def __init__(self, value: _T) -> None: ...",
    ]


def _overloads(headings: Sequence[str], instruction: Instruction) -> Iterator[str]:
    for number, heading in enumerate(distinct := dict.fromkeys(headings)):
        yield from ["@overload"] * (len(distinct) > 1)
        about = [] if number else docstring(instruction.__doc__, limits.of_instruction(instruction))
        yield from _with_body(heading, about)


def _with_body(heading: str, about: list[str]) -> list[str]:
    if about:
        return [heading, *about]
    return [f"{heading} ..."] if len(heading.rpartition("\n")[2]) <= WIDTH - 4 else [heading, f"{_INDENT}..."]
