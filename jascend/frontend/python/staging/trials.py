"""Trying each operation and instruction as it is staged, so that a broken contract raises at the user's line.

An instruction is tried on a state that is switched off. That also shows what it touches and which registers it needs.
"""

import dataclasses
import enum
import functools
from collections.abc import Hashable
from typing import Any, NamedTuple

import jax
import numpy as np

from jascend.diagnostics.ledger import Ledger
from jascend.ir.functions import facts_of, note_usage
from jascend.ir.operations import Indexing, Operation
from jascend.ir.program import Function, Var, substitute
from jascend.ir.usage import Usage
from jascend.isa.execution import make_room
from jascend.isa.instruction import Form, Instruction
from jascend.isa.reg.transfers import ADDRESS_REGISTER
from jascend.isa.registers import configure
from jascend.machine.access import Description
from jascend.machine.registers import Core
from jascend.machine.settings import SqueezedBytes
from jascend.machine.state import Setup, State
from jascend.machine.tensor import Tensor
from jascend.numerics import alu
from jascend.support.errors import ContractError
from jascend.support.locations import Site
from jascend.support.records import Record
from jascend.target.dtypes import DataType, float64

_PLAIN = frozenset({int, bool, float, str, DataType, type(None)})


def require_in_scope(operand: Any) -> None:
    if type(operand) is Var and not operand.scope.open:
        raise ContractError(
            "This uses a run-time value of a loop, a function or a launch that has ended. Carry it out in a name or an "
            "attribute of self that has a value before the loop."
        )


def _stand_in(leaf: Any) -> Any:
    require_in_scope(leaf)
    return leaf.dtype.numpy.type(0) if type(leaf) is Var else leaf


def try_operation(operation: Operation, operands: tuple[Any, ...]) -> None:
    """Only two things can be wrong: a float in place of an index, and 64 bits that JAX cannot compute with."""
    types = [operation.result_type]
    for operand in operands:
        if type(operand) is Var:
            require_in_scope(operand)
            types.append(operand.dtype)
    if isinstance(operation, Indexing):
        if not all(own.dtype.is_int() if type(own) is Var else type(own) is int for own in operands):
            operation(*map(_stand_in, operands))
    elif any(own.bitwidth == 64 for own in types):
        given = [own for own in operation.operand_types if own is not None]
        if any(own.is_float() for own in (*types, *given)) and alu.is_paired(float64):
            _trace(operation, *(own.dtype if type(own) is Var else own for own in operands))


@functools.lru_cache(maxsize=1024, typed=True)
def _trace(operation: Operation, *operands: Any) -> None:
    """A type stands for a variable."""
    traced = [alu.materialize(0, own) if isinstance(own, DataType) else None for own in operands]
    jax.eval_shape(
        lambda xs: operation(*(own if x is None else x for x, own in zip(xs, operands, strict=True))), traced
    )


def _outline(operand: Any) -> Hashable:
    """Equal for operands that a trial cannot tell apart."""
    kind: Any = type(operand)
    if kind is Var:
        require_in_scope(operand)
        return operand.dtype.name
    if kind in _PLAIN or isinstance(operand, enum.Enum | np.generic):
        return kind, operand
    if kind is dict:
        return *operand, *map(_outline, operand.values())
    if kind is list or kind is tuple:
        return kind, *map(_outline, operand)
    return (kind, *map(_outline, vars(operand).values())) if isinstance(operand, Record) else object()


def _anywhere(operand: Any) -> Any:
    """A wrong address is a finding and never a broken contract, so one trial serves all views of a buffer."""
    if type(operand) is not Tensor:
        return operand
    require_in_scope(operand.offset)
    return operand.replace(offset=np.int32(0))


class _Outcome(NamedTuple):
    result: Any
    descriptions: list[Description]


class Checkpoint(NamedTuple):
    state: State
    outcomes: int


class Trials:
    """What a trial leaves in the state is only room for registers, so a call like an earlier one needs none."""

    def __init__(self, setup: Setup, usage: Usage) -> None:
        self._setup, self._usage = setup, usage
        self._observed: list[Description] = []
        watched = dataclasses.replace(setup, observer=lambda description, _: self._observed.append(description))
        self._state = State(watched, {}, setup.fresh_core(), Ledger.empty(), active=False)
        self._outcomes: dict[Hashable, _Outcome] = {}

    @property
    def registers(self) -> Core:
        return self._state.core

    def issue(self, instruction: Instruction, form: Form, operands: dict[str, Any], site: Site) -> Any:
        """Returns what the instruction gives, of which only the kind counts."""
        operands = {name: _anywhere(operand) for name, operand in operands.items()}
        key = instruction, form, _outline(operands)
        if (outcome := self._outcomes.get(key)) is None:
            plots, self._observed = self.registers.plots, []
            self._state, result = instruction.issue(self._state, site, form, substitute(operands, _stand_in))
            outcome = _Outcome(result, self._observed)
            # A buffer has a register for each line that declares it.
            if self.registers.plots is plots:
                self._outcomes[key] = outcome
        for description in outcome.descriptions:
            self._usage.note(self._setup, description, site)
        return outcome.result

    def note_function(self, node: Function) -> None:
        state = self._state
        for description in note_usage(self._usage, self._setup, node):
            if (memory := description.accesses[0].tensor.memory) in self._setup.absent:
                raise ContractError(f"Threads need the data of {memory}, which is given only as a shape.", node.site)
            state = make_room(state, description)
        self._state = configure(state, SqueezedBytes()) if ADDRESS_REGISTER in facts_of(node).kept else state

    def checkpoint(self) -> Checkpoint:
        return Checkpoint(self._state, len(self._outcomes))

    def return_to(self, checkpoint: Checkpoint) -> None:
        self._state = checkpoint.state
        while len(self._outcomes) > checkpoint.outcomes:
            self._outcomes.popitem()
