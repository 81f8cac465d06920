"""The form of a program as a table of steps, over a file of registers.

A step is a scalar operation, which may also branch, or a call of some kind. Constants are registers that are never
written. Nothing here that is compiled holds a line or a constant of the kernel, unless it is part of a kind.
"""

import dataclasses
from collections.abc import Hashable
from typing import Any, NamedTuple

from jascend.backend.xla.bytecode.families import Family
from jascend.backend.xla.bytecode.kinds import Kind
from jascend.ir.operations import Operation
from jascend.ir.program import Program
from jascend.target.dtypes import DataType
from jascend.target.enums import PipeID

OPCODE, IF_TRUE, IF_FALSE, RESULT, SITE, OPERANDS = range(6)
"""The fields of a step. Its operands' registers follow, and last come the numbers that stamps have for its site.

An opcode counts the scalar operations up from 0, and the kinds down from -2. The two jumps go by the result.
"""
END = -1
COPY = 0
"""The first scalar operation."""
UNUSED = 0
"""The first registers take the results that are not wanted. The inputs come next."""


def opcode_of_kind(number: Any) -> Any:
    """And the other way round."""
    return END - 1 - number


@dataclasses.dataclass(frozen=True)
class ScalarKind:
    operation: Operation
    operands: tuple[Any, ...] = dataclasses.field(compare=False)
    """The type of each, or the number itself where it fits no register."""
    key: Hashable


@dataclasses.dataclass(frozen=True)
class InstructionSet:
    """All that a dispatch loop is compiled from, but for the sizes of the tables."""

    scalars: tuple[ScalarKind, ...]
    families: tuple[Family, ...]
    inputs: tuple[DataType, ...]
    stamped: tuple[tuple[str, PipeID], ...]
    """The memories and pipes that have stamps."""

    @property
    def kinds(self) -> list[Kind]:
        return [kind for family in self.families for kind in family.kinds]

    @property
    def most_scalar_operands(self) -> int:
        return max([1, *(len(own.operands) for own in self.scalars)])

    @property
    def most_operands(self) -> int:
        return max([1, *(len(kind.operands) for kind in self.kinds)])

    @property
    def most_results(self) -> int:
        """A call writes this many registers in a row, whatever it yields."""
        return max([1, *(len(kind.results) for kind in self.kinds)])


class Tables(NamedTuple):
    steps: Any
    registers: Any
    """As a core begins with them."""


@dataclasses.dataclass(eq=False)
class Bytecode(Program):
    """Its body only lists the kinds, so that a launch can tell what they need."""

    instruction_set: InstructionSet
    tables: Any = None
