"""A module of LLVM IR. Each part is parsed when it is first asked for."""

import dataclasses
import functools
import re

from jascend.frontend.cpp.llvm.debug_info import DebugInfo
from jascend.frontend.cpp.llvm.syntax import Instruction, Line, Operand, unescaped

NAME = r'(?:[-\w.$]+|"[^"]*")'
DEFINITION = re.compile(rf"^define [^@\n]*(@{NAME})\((.*)\)[^()\n]*\{{\n((?:.*\n)*?)\}}$", re.M)
"""Its groups are the name, the parameters and the body."""
_TYPE = re.compile(rf"^(%{NAME}) = type (.*)$", re.M)
_GLOBAL = re.compile(rf"^(@{NAME}) = (.*?)\b(global|constant) (.*)$", re.M)
_LOCATION = re.compile(r", !dbg (!\d+)")
_LABEL = re.compile(rf"({NAME}):")


@dataclasses.dataclass(eq=False)
class Function:
    parameters: list[Operand]
    blocks: dict[str, list[Instruction]]
    """The first is the entry."""


class Module:
    def __init__(self, text: str) -> None:
        self._types = dict(_TYPE.findall(text))
        self._globals = {match[1]: match for match in _GLOBAL.finditer(text)}
        self._functions = {match[1]: match for match in DEFINITION.finditer(text)}
        self.debug_info = DebugInfo(text)
        self._named_type = functools.cache(lambda name: self.line(self._types[name]).type())
        self.function = functools.cache(self._function)
        # Most lines differ from an earlier one only in their place in the source.
        self._instruction = functools.cache(lambda text: self.line(text).instruction())

    def line(self, text: str) -> Line:
        return Line(text, self._named_type)

    def defines(self, function: str) -> bool:
        return function in self._functions

    def declares(self, variable: str) -> bool:
        return variable in self._globals

    def arrays_without_size(self, function: str) -> list[str]:
        """The external ones that a function uses."""
        unsized = (name for name, own in self._globals.items() if "external" in own[2] and own[4].startswith("[0 x"))
        return [name for name in unsized if re.search(rf"{re.escape(name)}(?![-\w.$])", self._functions[function][3])]

    def initial_value(self, name: str) -> Operand | None:
        """Of a global variable. None if it has none here, or if a constructor may give it another."""
        if (match := self._globals.get(name)) is None or "external" in match[2]:
            return None
        starters = (own[3] for key, own in self._functions.items() if "_GLOBAL__sub_I" in key or "__cxx_global" in key)
        if match[3] == "global" and any(re.search(rf"{re.escape(name)}(?![-\w.$])", body) for body in starters):
            return None
        return self.line(match[4]).operand()

    def is_constant(self, name: str) -> bool:
        return self._globals[name][3] == "constant"

    def annotations(self) -> list[tuple[str, str]]:
        """Each is the name of a function or a global, and a text."""
        table = self._globals.get("@llvm.global.annotations")
        pairs = re.findall(rf"\{{ ptr (@{NAME}), ptr (@{NAME}),", table[4]) if table else []
        return [(name, unescaped(self._globals[text][4].split('"')[1])[:-1].decode()) for name, text in pairs]

    def parameters(self, name: str) -> list[Operand]:
        line, parameters = self.line(self._functions[name][2]), []
        while line.next:
            parameters.append(line.operand())
            line.skips(",")
        return parameters

    def subprogram(self, name: str) -> str:
        """The function's node in the debug information."""
        return re.findall(r"!dbg (!\d+) \{$", self._functions[name][0], re.M)[0]

    def _function(self, name: str) -> Function:
        blocks: dict[str, list[Instruction]] = {}
        body = re.sub(
            r"\[\n((?:.*\n)*?)  \]", lambda cases: f"[ {' '.join(cases[1].split())} ]", self._functions[name][3]
        )
        for text in body.splitlines():
            if label := _LABEL.match(text):
                blocks[f"%{label[1]}"] = block = []
            elif text and not text.lstrip().startswith("#dbg_"):
                location = _LOCATION.search(text)
                instruction = self._instruction(text.replace(location[0], "") if location else text)
                block.append(dataclasses.replace(instruction, location=location[1] if location else None))
        return Function(self.parameters(name), blocks)
