"""One line of LLVM IR: an instruction, a type or a constant."""

import dataclasses
import re
import struct
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

import jax.numpy as jnp
import numpy as np

from jascend.frontend.cpp.llvm.types import POINTER, Type

Item = TypeVar("Item")
_TOKEN = re.compile(r'[%@c]?"[^"]*"|[%@!#]?[-+\w.$]+|\S')
_SCALAR = re.compile(r"i\d+|half|bfloat|float|double|fp128|ptr|void|label|metadata")
_NUMBER = re.compile(r"-?\d")
_WORDS = {"true": 1, "false": 0, "null": 0, "zeroinitializer": 0, "undef": None, "poison": None}
CASTS = frozenset(
    [
        "trunc",
        "zext",
        "sext",
        "fptrunc",
        "fpext",
        "fptoui",
        "fptosi",
        "uitofp",
        "sitofp",
        "ptrtoint",
        "inttoptr",
        "bitcast",
    ]
)
BINARY = frozenset(
    [
        "add",
        "sub",
        "mul",
        "udiv",
        "sdiv",
        "urem",
        "srem",
        "shl",
        "lshr",
        "ashr",
        "and",
        "or",
        "xor",
        "fadd",
        "fsub",
        "fmul",
        "fdiv",
        "frem",
    ]
)


class Operand(NamedTuple):
    type: Type
    value: Any
    """A name with its % or @, a number, bytes, a list of operands, a constant `Instruction`, or None if undefined."""


@dataclasses.dataclass(eq=False)
class Instruction:
    opcode: str
    type: Type = POINTER
    """Of the result. For `alloca` and `getelementptr` it is the type that they name."""
    operands: list[Operand] = dataclasses.field(default_factory=list)
    detail: Any = None
    """A predicate, a callee, the indices into an aggregate, or the blocks of a phi or a branch."""
    result: str | None = None
    location: str | None = None
    is_filler: bool = False
    """Whether it only fills a variable that has no initialiser."""


def unescaped(quoted: str) -> bytes:
    return re.sub(rb"\\([0-9A-F]{2}|\\)", lambda m: b"\\" if m[1] == b"\\" else bytes([int(m[1], 16)]), quoted.encode())


def _number(word: str, kind: Type) -> Any:
    if kind.is_integer:
        return int(word)
    if word[:3] in ("0xH", "0xR"):
        return float(np.uint16(int(word[3:], 16)).view(np.float16 if word[2] == "H" else jnp.bfloat16))
    return struct.unpack(">d", int(word, 16).to_bytes(8))[0] if word.startswith("0x") else float(word)


class Line:
    def __init__(self, text: str, named_type: Callable[[str], Type]) -> None:
        self._tokens, self._named_type = ["", "", *reversed(_TOKEN.findall(text))], named_type

    @property
    def next(self) -> str:
        return self._tokens[-1]

    def take(self) -> str:
        return self._tokens.pop() if self.next else ""

    def skips(self, token: str) -> bool:
        return self.next == token and bool(self.take())

    def _skip_attribute(self) -> None:
        if self.take() == "align":
            self.take()
        elif self.next == "(":
            depth = 0
            while depth := depth + {"(": 1, ")": -1, "": -depth}.get(self.take(), 0):
                pass

    def _until(self, end: str, item: Callable[[], Item]) -> list[Item]:
        items = []
        while self.next and not self.skips(end):
            items.append(item())
            self.skips(",")
        return items

    def type(self) -> Type:
        """Skips the flags and attributes before it."""
        while self.next and not (self.next[0] in "%[{<" or _SCALAR.fullmatch(self.next)):
            self._skip_attribute()
        token = self.take()
        if token == "{" or (token == "<" and self.skips("{")):
            members = tuple(self._until("}", self.type))
            return Type("packed" if token == "<" and self.take() else "struct", members)
        if token in ("[", "<"):
            count, _, member, _ = int(self.take()), self.take(), self.type(), self.take()
            return Type("array", (member,), count) if token == "[" else Type("vector")
        return self._named_type(token) if token.startswith("%") else Type(token)

    def operand(self, kind: Type | None = None) -> Operand:
        kind = kind or self.type()
        while token := self.next:
            if token[0] in "%@!" or token in _WORDS:
                return Operand(kind, _WORDS.get(self.take(), token))
            if _NUMBER.match(token):
                return Operand(kind, _number(self.take(), kind))
            if token.startswith('c"'):
                return Operand(kind, unescaped(self.take()[2:-1]))
            if token in "[{<":
                return Operand(kind, self._aggregate())
            if token in CASTS or token in BINARY or token == "getelementptr":
                return Operand(kind, self._expression())
            self._skip_attribute()
        return Operand(kind, None)

    def _aggregate(self) -> list[Operand]:
        opening = self.take()
        if opening == "<" and self.skips("{"):
            return (self._until("}", self.operand), self.take())[0]
        return self._until({"[": "]", "{": "}", "<": ">"}[opening], self.operand)

    def _expression(self) -> Instruction:
        opcode = self.take()
        while not self.skips("("):
            self._skip_attribute() if self.next == "inrange" else self.take()
        if opcode in BINARY:
            operands = self._until(")", self.operand)
            return Instruction(opcode, operands[0].type, operands)
        return (self._body(opcode), self.take())[0]

    def _more_operands(self) -> list[Operand]:
        operands = []
        while self.next == "," and self._tokens[-2] != "align" and not self._tokens[-2].startswith("!"):
            self.take()
            operands.append(self.operand())
        return operands

    def instruction(self) -> Instruction:
        result = (self.take(), self.take())[0] if self._tokens[-2] == "=" else None
        if self.next in ("tail", "musttail", "notail"):
            self.take()
        instruction = self._body(self.take())
        instruction.result, instruction.is_filler = result, "!annotation" in self._tokens
        return instruction

    def _body(self, opcode: str) -> Instruction:
        if opcode in BINARY or opcode in ("icmp", "fcmp"):
            while opcode == "icmp" and self.skips("samesign"):
                pass
            predicate = None if opcode in BINARY else self.take()
            first, _ = self.operand(), self.take()
            kind = Type("i1") if predicate else first.type
            return Instruction(opcode, kind, [first, self.operand(first.type)], predicate)
        if opcode in CASTS:
            source = self.operand()
            return Instruction(opcode, self.type(), [source])
        if opcode in ("alloca", "load", "getelementptr"):
            return Instruction(opcode, self.type(), self._more_operands())
        if opcode in ("store", "select", "fneg", "freeze"):
            operands = [self.operand(), *self._more_operands()]
            return Instruction(opcode, operands[opcode == "select"].type, operands)
        if opcode in ("extractvalue", "insertvalue"):
            operands = [self.operand(), *([(self.take(), self.operand())[1]] if opcode == "insertvalue" else [])]
            indices = []
            while self.skips(",") and self.next.isdecimal():
                indices.append(int(self.take()))
            return Instruction(opcode, operands[0].type, operands, indices)
        return {"call": self._call, "phi": self._phi, "br": self._branch, "switch": self._switch}.get(
            opcode, lambda: Instruction(opcode)
        )()

    def _call(self) -> Instruction:
        kind = self.type()
        if self.skips("("):
            while self.take() not in (")", ""):
                pass
        callee, _ = self.take(), self.take()
        return Instruction("call", kind, self._until(")", self.operand), callee)

    def _phi(self) -> Instruction:
        phi = Instruction("phi", self.type(), [], [])
        while self.skips("["):
            phi.operands.append(self.operand(phi.type))
            phi.detail.append((self.take(), self.take(), self.take(), self.skips(","))[1])
        return phi

    def _branch(self) -> Instruction:
        operands = [self.operand(), *self._more_operands()]
        return Instruction("br", operands=operands[:-2], detail=[own.value for own in operands[-2:]])

    def _switch(self) -> Instruction:
        """The default is the last block."""
        subject, (default,), _ = self.operand(), self._more_operands(), self.take()
        cases = self._until("]", self.operand)
        return Instruction("switch", subject.type, [subject, *cases[::2]], [c.value for c in (*cases[1::2], default)])
