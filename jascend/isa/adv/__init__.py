"""The high-level API, as pure functions of a `State`."""

from jascend.isa.instruction import Instruction

_INSTRUCTIONS: dict[str, Instruction] = {}
