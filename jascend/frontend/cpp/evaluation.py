"""The instructions of one basic block, on the values that stand for LLVM's."""

import functools
import re
from collections.abc import Callable, Mapping
from typing import Any

from jascend import isa
from jascend.frontend.cpp.arithmetic import Arithmetic, dtype_of
from jascend.frontend.cpp.builder import Builder
from jascend.frontend.cpp.library import Library
from jascend.frontend.cpp.llvm.module import Module
from jascend.frontend.cpp.llvm.syntax import BINARY, CASTS, Instruction, Operand
from jascend.frontend.cpp.llvm.types import BYTE, LONG, Type
from jascend.frontend.cpp.memory import Memory, is_pointer
from jascend.frontend.cpp.values import UNDEFINED, Slot, Storage, Unusable, constant
from jascend.frontend.python import scalars
from jascend.frontend.python.issuing import check_defined, issue
from jascend.frontend.python.scalars import Scalar
from jascend.machine.tensor import Tensor
from jascend.support.errors import ContractError
from jascend.target.dtypes import uint8


class Evaluator:
    def __init__(self, builder: Builder, module: Module, names: Mapping[str, Any]) -> None:
        self._builder, self._module, self._arithmetic = builder, module, Arithmetic(builder)
        self.memory = Memory(builder, self._arithmetic)
        self._library = Library(builder, self._arithmetic, self.memory, names)
        self.values: dict[str, Any] = {}

    def value(self, operand: Operand) -> Any:
        kind, given = operand
        if isinstance(given, str):
            return self.values[given] if given in self.values else self._global(given)
        if isinstance(given, Instruction):
            return self.evaluate(given)
        if given is None or not kind.is_aggregate:
            return UNDEFINED if given is None else self._constant(given, kind)
        if isinstance(given, list):
            return tuple(map(self.value, given))
        return tuple(self.value(Operand(own, given and given[n])) for n, (_, own) in enumerate(kind.each_member()))

    def _constant(self, number: Any, kind: Type) -> Scalar:
        return constant(number % 2**kind.bits if kind.is_integer else number, dtype_of(kind))

    def number(self, operand: Operand) -> Scalar:
        return self.memory.number(self.value(operand), dtype_of(operand.type))

    def _global(self, name: str) -> Any:
        if (operand := self._module.initial_value(name)) is None:
            return Unusable(f"A pointer to a function, or a global that is set up at run time, as {name[1:]} is,")
        self.values[name] = slot = Slot(Storage(_variable_name(name), operand.type), 0)
        self._initialize(slot.storage, 0, operand.type, self.value(operand))
        if isinstance(operand.value, bytes) and self._module.is_constant(name):
            self.memory.literals[slot.storage] = operand.value
        return slot

    def supply(self, name: str, make: Callable[[], Any]) -> None:
        """Gives its value to a variable of 64 bits that the headers only declare, if the kernel uses it."""
        if self._module.declares(name) and self._module.initial_value(name) is None:
            self.values[name] = slot = Slot(Storage(name[1:], LONG), 0)
            self._initialize(slot.storage, 0, LONG, make())

    def _initialize(self, storage: Storage, offset: int, kind: Type, value: Any) -> None:
        if not kind.is_aggregate:
            self.memory.variables.initial[storage, offset, kind.stored_size] = value
        for number, (within, own) in enumerate(kind.each_member() if value is not UNDEFINED else ()):
            self._initialize(storage, offset + within, own, value[number])

    def declare(self, variable: Instruction, space: Operand) -> None:
        """An array in one of the chip's memories."""
        assert variable.result is not None
        name = self.memory.text(self.value(space))
        if name.startswith("__"):
            self.values[variable.result] = issue(isa.static_array, name, uint8, variable.type.size)

    def evaluate(self, instruction: Instruction) -> Any:
        opcode, kind, operands = instruction.opcode, instruction.type, instruction.operands
        values = list(map(self.value, operands))
        if instruction.is_filler and isinstance(values[opcode == "store"], Slot | Tensor):
            return UNDEFINED
        if opcode in BINARY:
            return self._binary(instruction, *values)
        if opcode in ("ptrtoint", "inttoptr") and (is_pointer(values[0]) and kind.bits == 64):
            return values[0]
        if opcode in CASTS:
            name = "zext" if opcode in ("ptrtoint", "inttoptr") else opcode
            source, target = (LONG if own.name == "ptr" else own for own in (operands[0].type, kind))
            return (
                UNDEFINED
                if values[0] is UNDEFINED
                else self._arithmetic.cast(name, source, target, self.number(operands[0]))
            )
        match opcode:
            case "icmp" | "fcmp":
                return self._arithmetic.compare(instruction.detail, operands[0].type, *map(self.number, operands))
            case "select":
                return self._select(self.number(operands[0]), values[1], values[2])
            case "getelementptr":
                return self._element(kind, values[0], operands[1:])
            case "alloca" if not operands:
                return Slot(Storage(_variable_name(instruction.result or ""), kind), 0)
            case "load":
                return self.memory.load(values[0], kind)
            case "store":
                return self.memory.store(values[1], kind, values[0])
            case "call":
                return self._call(instruction, values)
            case "fneg":
                return self._arithmetic.negated(self.number(operands[0]))
            case "freeze":
                return values[0]
            case "extractvalue":
                return functools.reduce(lambda whole, index: whole and whole[index], instruction.detail, values[0])
            case "insertvalue":
                return _inserted(values[0], kind, instruction.detail, values[1])
        what = "An array of a run-time size" if opcode == "alloca" else f"What compiles to LLVM's {opcode}"
        raise ContractError(f"{what} is not emulated.")

    def _call(self, instruction: Instruction, values: list[Any]) -> Any:
        if self._module.defines(instruction.detail):
            raise ContractError("Recursion is not emulated, nor is a function with a variable number of arguments.")
        return self._library.call(instruction, values)

    def _binary(self, instruction: Instruction, a: Any, b: Any) -> Any:
        """An address that has been cast to an integer stays a pointer while it is only added to."""
        opcode, numbers = instruction.opcode, instruction.operands
        if opcode in ("add", "sub") and is_pointer(a) and not is_pointer(b):
            distance = self.number(numbers[1])
            return self.memory.moved(
                a, 1, self._signed(self._arithmetic.negated(distance) if opcode == "sub" else distance)
            )
        if opcode == "add" and is_pointer(b) and not is_pointer(a):
            return self.memory.moved(b, 1, self._signed(self.number(numbers[0])))
        return self._arithmetic.binary(opcode, instruction.type, *map(self.number, numbers))

    def _signed(self, number: Scalar, kind: Type = LONG) -> Scalar:
        return self._arithmetic.read(number, kind, is_signed=True)

    def _select(self, condition: Scalar, a: Any, b: Any) -> Any:
        chosen = self._builder.selected(condition, a, b)
        if isinstance(chosen, Scalar) and not scalars.is_constant(chosen):
            return scalars.with_doubt(chosen, scalars.any_doubt([chosen, condition]))
        check_defined(condition, "this choice")
        return chosen

    def _element(self, kind: Type, pointer: Any, indices: list[Operand]) -> Any:
        kind = Type("array", (kind,))
        for operand in indices:
            index = self._signed(self.number(operand), operand.type)
            if kind.name == "array":
                pointer, kind = self.memory.moved(pointer, kind.members[0].size, index), kind.members[0]
            else:
                offset, kind = kind.member(int(index))
                pointer = self.memory.moved(pointer, BYTE.size, offset)
        return pointer


def _inserted(whole: Any, kind: Type, indices: list[int], value: Any) -> Any:
    if not indices:
        return value
    members, index = list(whole or [UNDEFINED for _ in kind.each_member()]), indices[0]
    members[index] = _inserted(members[index], kind.member(index)[1], indices[1:], value)
    return tuple(members)


def _variable_name(name: str) -> str:
    return re.sub(r"[^\w]", "", name.removeprefix("@__const.").split(".")[-name.startswith("@__const.")])
