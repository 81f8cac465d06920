"""What each int32 or boolean scalar of a graph can be, as a decision on conditions and on what loops carry."""

import collections
import functools
import operator
from collections.abc import Callable
from typing import Any

import numpy as np

from jascend.engine.simplifier.decisions import Decision, Decisions, can_be, possible
from jascend.engine.simplifier.graph import Block, Carry, Graph, Loop, Operation, Value

_MOST_STATES = 9
"""A queue has up to eight buffers, and one more state before the first is taken."""
_WORD = 2**32

_ARITHMETIC: dict[str, Callable[..., int]] = {
    **{
        name: getattr(operator, name)
        for name in ("add", "sub", "mul", "neg", "xor", "eq", "ne", "lt", "le", "gt", "ge")
    },
    "and": operator.and_,
    "or": operator.or_,
    "not": operator.invert,
    "min": min,
    "max": max,
    "select_n": lambda which, *cases: cases[which] if 0 <= which < len(cases) else cases[-1],
    "shift_left": lambda value, by: value << min(by % _WORD, 32),
    "shift_right_arithmetic": lambda value, by: value >> min(by % _WORD, 32),
    "population_count": lambda value: (value % _WORD).bit_count(),
    "clz": lambda value: 32 - (value % _WORD).bit_length(),
    "convert_element_type": int,
}


@functools.cache
def _on_numbers(name: str, gives_bool: bool) -> Callable[..., int]:
    arithmetic = _ARITHMETIC[name]
    if not gives_bool:
        return lambda *numbers: (arithmetic(*numbers) + _WORD // 2) % _WORD - _WORD // 2
    return (lambda number: 1 - number) if name == "not" else lambda *numbers: int(arithmetic(*numbers) != 0)


def find_possibilities(graph: Graph, *, lockstep: bool) -> Callable[[Value], Decision]:
    search = _Search(lockstep)
    search.block(graph.body)
    return search.decision


class _Search:
    """Goes over each loop until its carries can be nothing new. What it has seen only grows, so that ends soon."""

    def __init__(self, lockstep: bool) -> None:
        self._lockstep, self._decisions = lockstep, Decisions()
        self._found: dict[Value, Decision] = {}
        self._masks: dict[Value, int] = {}
        """The bits that each can have. Those of a word of flags are known even if its decision is too large."""
        self._states: dict[Value, frozenset[int | None]] = {}
        self._relevant: dict[Block, list[Any]] = {}
        self._users: dict[Value, list[Value]] = collections.defaultdict(list)
        self._settled: set[Value] = set()

    def decision(self, value: Value) -> Decision:
        if value not in self._found:
            is_known = value.is_logical and isinstance(value.constant, np.generic)
            self._note(value, int(value.constant) if is_known else None)
        return self._found[value]

    def _note(self, value: Value, decision: Decision, mask: int = -1) -> None:
        if decision is None and value.is_logical and value.dtype == bool:
            decision = self._decisions.among(value.serial, (0, 1))
        numbers: Any = possible(decision)
        mask = mask if None in numbers else functools.reduce(operator.or_, numbers)
        if (self._found.get(value), self._masks.get(value)) != (decision, mask):
            self._found[value], self._masks[value] = decision, mask
            self._settled.difference_update(self._users.get(value, ()))

    def block(self, block: Block) -> None:
        if block not in self._relevant:
            self._relevant[block] = [node for node in block.nodes if isinstance(node, Loop) or _is_logic(node)]
            for node in self._relevant[block]:
                for operand in node.inputs if isinstance(node, Operation) else ():
                    self._users[operand] += node.outputs
        for node in self._relevant[block]:
            if isinstance(node, Loop):
                self._loop(node)
            elif node.outputs[0] not in self._settled:
                self._operation(node)

    def _operation(self, operation: Operation) -> None:
        operands, (output,) = list(map(self.decision, operation.inputs)), operation.outputs
        name, mask = operation.primitive.name, -1
        if name in ("and", "or"):
            mask = _ARITHMETIC[name](*(self._masks[operand] for operand in operation.inputs))
        if name == "select_n" and isinstance(operands[0], int):
            self._note(output, _ARITHMETIC[name](*operands))
        elif None in operands:
            self._note(output, 0 if mask == 0 or (name == "mul" and 0 in operands) else None, mask)
        else:
            self._note(output, self._decisions.apply(_on_numbers(name, output.dtype == bool), *operands), mask)
        self._settled.add(output)

    def _admit(self, carry: Value, arriving: Value, condition: Value) -> bool:
        """Adds what arrives under a condition to the states of a carry. Returns whether any is new."""
        old, decision = self._states.get(carry, frozenset()), self.decision(arriving)
        if None in old or not (new := possible(decision) - old):
            return False
        # In lockstep a trip is taken regardless. And a loop that is never entered still needs some state.
        if not self._lockstep and not (new := can_be(decision, new, self.decision(condition))):
            if old:
                return False
            new = possible(decision)
        self._states[carry] = new | old if len(new | old) <= _MOST_STATES else frozenset([None])
        self._note(carry, self._one_of(carry, self._states[carry]))
        return True

    def _one_of(self, value: Value, states: Any) -> Decision:
        return None if None in states else self._decisions.among(value.serial, sorted(states))

    def _loop(self, loop: Loop) -> None:
        test, carries = loop.carries[0], [carry for carry in loop.carries if carry.current.is_logical]
        for carry in carries:
            self._admit(carry.current, carry.initial, test.initial)
        self.block(loop.body)
        while sum(self._admit(carry.current, carry.following, test.following) for carry in carries):
            self.block(loop.body)
        for carry in carries:
            self._note(carry.final, self._final(test, carry), self._masks[carry.initial] | self._masks[carry.following])

    def _final(self, test: Carry, carry: Carry) -> Decision:
        """After the loop, the scalars of its body stand for what they were in its last trip."""
        entered, before, after = map(self.decision, (test.initial, carry.initial, carry.following))
        if self._lockstep:
            return self._one_of(carry.final, possible(after) | (frozenset() if entered == 1 else possible(before)))
        if isinstance(entered, int):
            return after if entered else before
        if before is None or after is None:
            return None
        return self._decisions.apply(_ARITHMETIC["select_n"], entered, before, after)


def _is_logic(operation: Operation) -> bool:
    values = *operation.inputs, *operation.outputs
    return operation.primitive.name in _ARITHMETIC and all(value.is_logical for value in values)
