"""Staging a loop with a run-time index from the first pass on, although it starts at a constant.

That saves a pass, which each loop around this one would multiply. But the constant can matter: on the first trip,
`if i > 0` skips code that needs what an earlier trip left. So this is a guess, which the stager takes back if need be.
"""

from collections.abc import Iterable
from typing import Any

from jascend.ir.program import Var


class Guesses:
    def __init__(self) -> None:
        self._indices: dict[Var, frozenset[Var]] = {}
        """For each variable that would be a constant without them, the guessed indices that it comes from."""
        self._tested: set[Var] = set()

    def add(self, index: Var) -> None:
        self._indices[index] = frozenset([index])

    def follow(self, result: Var, operands: Iterable[Any]) -> None:
        sources = [self._indices.get(operand) for operand in operands if type(operand) is Var]
        if sources and all(sources):
            self._indices[result] = frozenset().union(*filter(None, sources))

    def note_branch(self, condition: Var) -> None:
        self._tested.update(self._indices.get(condition, ()))

    def is_tested(self, index: Var) -> bool:
        """Whether a branch has had both arms staged, where the first trip takes a known one."""
        return index in self._tested
