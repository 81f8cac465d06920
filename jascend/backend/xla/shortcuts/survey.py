"""Guessing the formulas of an elementwise kernel, by issuing each of its instructions once.

Which earlier write a read will find is guessed from the queues and the expressions of addresses. `proof` checks it.
"""

from collections.abc import Hashable, Mapping
from typing import Any, NamedTuple

import jax
import numpy as np

from jascend.backend.xla.shortcuts.formulas import Formula
from jascend.backend.xla.shortcuts.runs import is_lane_wise
from jascend.ir import program as ir
from jascend.ir.program import Var
from jascend.isa import queues
from jascend.isa.allocation import Queue
from jascend.isa.instruction import DATA_PARAMETERS
from jascend.machine.access import Access, Description
from jascend.machine.shadows import MTE2, MTE3, V
from jascend.machine.state import State
from jascend.machine.tensor import Tensor
from jascend.numerics import alu
from jascend.support.folding import Bool, known
from jascend.target import dtypes


class NotElementwise(Exception):
    pass


class Flow(NamedTuple):
    """What one description is expected to read and to write. With no `result` it writes bytes that mean nothing."""

    outline: Hashable
    sources: tuple[Formula, ...] = ()
    result: Formula | None = None


class Survey(NamedTuple):
    flows: dict[ir.Call, list[Flow]]
    outputs: dict[str, Formula]
    """By their memories."""
    places: int
    """How many tensors in UB it has told apart."""


def outline_of(description: Description) -> Hashable:
    """Tells the descriptions of one instruction apart."""
    accesses = tuple((own.role, own.tensor.memory, own.tensor.dtype) for own in description.accesses)
    return description.pipe, description.is_free, description.compute, description.is_move, accesses


def survey(state: State, program: ir.Program, inputs: Mapping[Var, Any]) -> Survey:
    """`state` has fresh registers. Raises `NotElementwise` if an instruction is not."""
    surveyor = _Surveyor(state, program, inputs)
    surveyor.block(program.body)
    for memory, formula in surveyor.outputs.items():
        # Only then does the one read of each element come before its write.
        if memory in surveyor.loaded and memory not in formula.memories:
            raise NotElementwise
    return Survey(surveyor.flows, surveyor.outputs, len(surveyor.held))


class _Surveyor:
    def __init__(self, state: State, program: ir.Program, inputs: Mapping[Var, Any]) -> None:
        self._state, self._sites = state, program.usage.sites
        self._values, self._fixed = dict(inputs), set(inputs)
        """`_fixed` are the same throughout the launch. Any other has a stand-in, which equal expressions share."""
        self._expressions: dict[Hashable, Any] = {}
        self._formulas: dict[Hashable, Formula] = {}
        self._queued: dict[int, tuple[Any, ...]] = {}
        self.held: dict[tuple[Hashable, Hashable], Formula] = {}
        """By the start and the offset of a tensor, with the latest last."""
        self.flows: dict[ir.Call, list[Flow]] = {}
        self.outputs: dict[str, Formula] = {}
        self.loaded: set[str] = set()

    def _stand_in(self, var: Var) -> Any:
        return alu.convert(self._state.token + np.int32(0), var.dtype)

    def _read(self, operand: Any) -> Any:
        if isinstance(operand, Var) and operand not in self._values:
            self._values[operand] = self._stand_in(operand)
        return self._values[operand] if isinstance(operand, Var) else operand

    def block(self, block: ir.Block) -> None:
        for node in block:
            if isinstance(node, ir.Compute):
                self._compute(node)
            elif isinstance(node, ir.Call):
                self._call(node)
            elif isinstance(node, ir.If):
                held, queued = dict(self.held), dict(self._queued)
                self.block(node.otherwise)
                others = {place: own for place, own in self.held.items() if held.get(place) is not own}
                self.held, self._queued, other_queues = dict(held), dict(queued), self._queued
                self.block(node.then)
                self.held |= {place: own for place, own in others.items() if self.held.get(place) is held.get(place)}
                self._queued |= {n: own for n, own in other_queues.items() if self._queued.get(n) is queued.get(n)}
            else:
                for inner in ir.blocks(node):
                    self.block(inner)

    def _compute(self, node: ir.Compute) -> None:
        operands, is_fixed = list(map(self._read, node.operands)), self._fixed.issuperset(ir.variables(node.operands))
        if (key := (node.operation, *map(_identity, operands))) not in self._expressions:
            hidden = (alu.hiding_floats(own, self._state.token) for own in operands)
            self._expressions[key] = node.operation(*hidden) if is_fixed else self._stand_in(node.result)
        self._values[node.result] = self._expressions[key]
        self._fixed |= {node.result} if is_fixed else set()

    def _call(self, node: ir.Call) -> None:
        operands = ir.substitute(node.operands, self._read)
        if (queue := next((own for own in operands.values() if isinstance(own, Queue)), None)) is not None:
            self._pass_buffer(node, queue.serial, operands)
        elif node.site in self._sites:
            data = ir.variables([own for name, own in node.operands.items() if name in DATA_PARAMETERS and _plain(own)])
            floats = [var for var in ir.variables(node.operands) if var.dtype.is_float()]
            seen: list[Description] = []

            def follow(state: State, description: Description, _: Bool) -> State:
                seen.append(description)
                return state

            node.instruction.issue(self._state.replace(follower=follow), node.site, node.form, operands)
            given = tuple(_identity(self._read(var)) for var in (*data, *floats))
            if any(not own.is_free for own in seen) and not self._fixed.issuperset((*data, *floats)):
                raise NotElementwise
            self.flows[node] = [self._flow(description, given) for description in seen]

    def _pass_buffer(self, node: ir.Call, serial: int, operands: Mapping[str, Any]) -> None:
        """Gives tensors that will be the same buffer one stand-in for their start."""
        queued = self._queued.get(serial, ())
        if node.instruction is queues.enque:
            self._queued[serial] = *queued, operands["tensor"].start
            self._expressions["last", serial] = operands["tensor"].start
        if not isinstance(tensor := node.result, Tensor) or not isinstance(tensor.start, Var):
            return
        if node.instruction is queues.deque:
            start = queued[0] if queued else self._expressions.get(("last", serial))
            self._queued[serial] = queued[1:]
        elif node.instruction is queues.alloc_tensor:
            start = self._expressions["last", serial] = self._read(tensor.start)
        else:
            place = "part", serial, _identity(operands.get("buf_offset", 0))
            start = self._expressions.setdefault(place, self._read(tensor.start))
        self._values[tensor.start] = self._read(tensor.start) if start is None else start

    def _flow(self, description: Description, given: Hashable) -> Flow:
        outline, accesses = outline_of(description), description.accesses
        if description.pipe not in (MTE2, V, MTE3) or description.cached_since is not None:
            raise NotElementwise
        if any(own.tensor.is_local and not own.tensor.in_ub for own in accesses):
            raise NotElementwise
        if description.is_free and description.is_move and description.writes[0].tensor.is_local:
            return Flow(outline)
        if not is_lane_wise(description):
            raise NotElementwise
        sources, target = tuple(map(self._source, description.reads)), description.writes[0].tensor
        if description.is_move and sources:
            result = sources[0]
        else:
            typed = tuple(zip(sources, (own.tensor.dtype for own in description.reads), strict=True))
            constants = tuple(_identity(own) if known(own) else None for own in jax.tree.leaves(description.scalars))
            fields: Any = {"compute": description.compute, "sources": typed, "scalars": description.scalars}
            result = self._formula((description.compute, typed, constants, given), target.dtype, **fields)
        if result.dtype.sizeof() != target.dtype.sizeof():
            raise NotElementwise
        if target.is_local:
            self.held.pop(_place(target), None)
            self.held[_place(target)] = result
            # Nothing reads it. It keeps the tracers alive whose ids name the place.
            self._expressions["written", len(self._expressions)] = target
        elif self.outputs.setdefault(target.memory, result) is not result:
            raise NotElementwise
        return Flow(outline, sources, result)

    def _formula(self, key: Hashable, dtype: dtypes.DataType, **fields: Any) -> Formula:
        return self._formulas.setdefault((key, dtype), Formula(len(self._formulas) + 1, dtype, **fields))

    def _source(self, access: Access) -> Formula:
        tensor = access.tensor
        if not tensor.is_local:
            self.loaded.add(tensor.memory)
            return self._formula(tensor.memory, tensor.dtype, memory=tensor.memory)
        start = _place(tensor)[0]
        in_buffer = (own for place, own in reversed(self.held.items()) if place[0] == start)
        formula = self.held.get(_place(tensor)) or next(in_buffer, None)
        if formula is None or formula.dtype.sizeof() != tensor.dtype.sizeof():
            raise NotElementwise
        return formula


def _plain(operand: Any) -> bool:
    return not isinstance(operand, Tensor)


def _identity(value: Any) -> Hashable:
    if not known(value):
        return "traced", id(value)
    return int(value) if isinstance(value, int | np.integer) else (type(value).__name__, np.asarray(value).tobytes())


def _place(tensor: Tensor) -> tuple[Hashable, Hashable]:
    return _identity(tensor.start), _identity(tensor.offset)
