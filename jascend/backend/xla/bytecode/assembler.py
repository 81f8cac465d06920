"""From a program to its tables."""

import dataclasses
from collections.abc import Hashable, Iterator
from typing import Any

import jax
import numpy as np

from jascend.backend.xla.bytecode import code
from jascend.backend.xla.bytecode.code import InstructionSet, ScalarKind, Tables
from jascend.backend.xla.bytecode.families import families_of
from jascend.backend.xla.bytecode.identity import identity
from jascend.backend.xla.bytecode.kinds import Kind, Use, use_of_function, uses_of_calls, with_known_operands
from jascend.backend.xla.bytecode.probes import Probes
from jascend.backend.xla.bytecode.words import WORDS, packed
from jascend.backend.xla.tracer import Values
from jascend.diagnostics.rules import site_number
from jascend.ir import program as ir
from jascend.ir.operations import Convert, Operation
from jascend.ir.program import Var
from jascend.isa import control, quoting
from jascend.machine.state import Setup
from jascend.machine.tensor import Tensor
from jascend.numerics import alu
from jascend.support.locations import Site
from jascend.target.dtypes import DataType, int1, int32

_FEWEST_ROWS = 256
_CHECKED = dict.fromkeys(quoting.REPORTS, "broken") | {control.check_progress: "stalled"}
"""Instructions that do nothing unless this operand holds."""


def padded(rows: Any, fewest: int = _FEWEST_ROWS) -> Any:
    """To a power of two, so that most edits leave the size as it is."""
    table = np.zeros((max(1 << (len(rows) - 1).bit_length(), fewest), *np.shape(rows)[1:]), np.int32)
    table[: len(rows)] = rows
    return table


def _outside_functions(block: ir.Block) -> Iterator[ir.Node]:
    for node in block:
        yield node
        for inner in () if isinstance(node, ir.Function) else ir.blocks(node):
            yield from _outside_functions(inner)


def _constants(nodes: list[ir.Node], probes: Probes) -> Values:
    """The variables that tracing by site would find to be known: fields of tensors, and what is made of them."""
    known: Values = {}
    for node in nodes:
        if isinstance(node, ir.Call) and isinstance(node.result, Tensor):
            known |= probes.known_results(with_known_operands(node, known))
        elif isinstance(node, ir.Compute) and all(var in known for var in ir.variables(node.operands)):
            with jax.core.eval_context():
                value = node.operation(*(known[x] if type(x) is Var else x for x in node.operands))
                known[node.result] = value if isinstance(value, int) else alu.settle(value)
    return known


@dataclasses.dataclass
class _Step:
    does: ScalarKind | Kind | None
    """None copies its operand."""
    operands: list[int]
    result: int = code.UNUSED
    site: Site | None = None
    jumps: tuple[ir.Label | None, ir.Label | None] | None = None
    """Where it goes if its result is true, and if not. None is the next step."""


class _Assembler:
    def __init__(self, inputs: list[Var], uses: dict[ir.Node, Use], known: Values, most_results: int) -> None:
        self._uses, self._known, self._most_results = uses, known, most_results
        self.steps: list[_Step] = []
        self.addresses: dict[ir.Label, int] = {}
        self._joined_at = 0
        self.registers: list[Any] = []
        self._places: dict[Hashable, int] = {}
        self._reserve(most_results)
        self._places |= {var: self._reserve(1) for var in inputs}
        for use in (use for use in uses.values() if use.results):
            first = self._reserve(most_results)
            self._places |= {var: place for place, var in enumerate(use.results, first)}

    def _reserve(self, count: int) -> int:
        self.registers += [np.zeros(WORDS, np.int32)] * count
        return len(self.registers) - count

    def _place(self, operand: Any, dtype: DataType) -> int:
        """Of a variable, or of a number as this type."""
        if type(operand) is Var:
            return self._places.get(operand) or self._places.setdefault(operand, self._reserve(1))
        words = packed(alu.convert(operand, dtype), dtype)
        if (key := words.tobytes()) not in self._places:
            self._places[key] = len(self.registers)
            self.registers.append(words)
        return self._places[key]

    def _read(self, operand: Any) -> Any:
        return self._known.get(operand, operand) if type(operand) is Var else operand

    def _label(self, label: ir.Label) -> None:
        self.addresses[label] = self._joined_at = len(self.steps)

    def _branch(self, condition: Any, if_true: ir.Label | None, if_false: ir.Label | None) -> None:
        """It is part of the last step where that can be."""
        place, last = self._place(self._read(condition), int1), self.steps[-1] if self.steps else None
        is_free = last and not isinstance(last.does, Kind) and not last.jumps and self._joined_at < len(self.steps)
        if last is None or not is_free or (if_true is not if_false and last.result != place):
            self.steps.append(last := _Step(None, [place]))
        last.jumps = if_true, if_false

    def _jump(self, label: ir.Label) -> None:
        self._branch(True, label, label)

    def block(self, block: ir.Block) -> None:
        for node in block:
            first, second = ir.Label(), ir.Label()
            match node:
                case ir.Compute() if node.result not in self._known:
                    self._compute(node.result, node.operation, node.operands)
                case ir.Call() if node.instruction in _CHECKED:
                    condition = node.operands[_CHECKED[node.instruction]]
                    if type(condition) is Var and condition.dtype == int1:
                        self._branch(condition, None, first)
                    self._call(node)
                    self._label(first)
                case ir.Call() | ir.Function():
                    self._call(node)
                case ir.Move():
                    self._move(node.moves)
                case ir.Exit() if node.unless is not None and not node.moves:
                    self._branch(node.unless, None, node.label)
                case ir.Exit():
                    if node.unless is not None:
                        self._branch(node.unless, first, None)
                    self._move(node.moves)
                    self._jump(node.label)
                    self._label(first)
                case ir.If():
                    self._branch(node.condition, None, first)
                    self.block(node.then)
                    self._jump(second)
                    self._label(first)
                    self.block(node.otherwise)
                    self._label(second)
                case ir.Region():
                    self.block(node.body)
                    self._label(node.label)
                case ir.Loop():
                    self._label(first)
                    self.block(node.body)
                    self._jump(first)

    def _compute(self, result: Var, operation: Operation, operands: tuple[Any, ...]) -> None:
        types, places = [], []
        for operand, wanted in zip(operands, operation.operand_types, strict=True):
            dtype, operand = operand.dtype if type(operand) is Var else wanted, self._read(operand)
            if dtype is None and type(operand) is int and alu.wrap(operand, int32) == operand:
                dtype = int32
            types.append(operand if dtype is None else dtype)
            places.append(code.UNUSED if dtype is None else self._place(operand, dtype))
        kind = ScalarKind(operation, tuple(types), identity(types))
        self.steps.append(_Step(kind, places, self._place(result, result.dtype)))

    def _call(self, node: ir.Call | ir.Function) -> None:
        kind, operands, results = self._uses[node]
        places = [self._place(operand, var.dtype) for operand, var in zip(operands, kind.operands, strict=True)]
        self.steps.append(_Step(kind, places, self._places[results[0]] if results else code.UNUSED, node.site))

    def _move(self, moves: ir.Moves) -> None:
        """They happen together, so a variable that is assigned before it is read is saved first."""
        assigned, later = set(), []
        for var, source in moves:
            if type(source) is Var and source in assigned:
                self._assign(saved := Var(source.dtype, source.scope), source)
                source = saved
            assigned.add(var)
            later.append((var, source))
        for var, source in later:
            self._assign(var, source)

    def _assign(self, var: Var, source: Any) -> None:
        if type(source := self._read(source)) is Var and source.dtype != var.dtype:
            self._compute(var, Convert(var.dtype), (source,))
        elif source is not var:
            self.steps.append(_Step(None, [self._place(source, var.dtype)], self._place(var, var.dtype)))


def _table(assembler: _Assembler, instruction_set: InstructionSet, setup: Setup) -> Any:
    opcodes: dict[Any, int] = {own: n for n, own in enumerate([None, *instruction_set.scalars], code.COPY)}
    opcodes |= {kind: code.opcode_of_kind(number) for number, kind in enumerate(instruction_set.kinds)}
    stamps = [{site: n for n, site in enumerate(setup.sites[own])} for own in instruction_set.stamped]
    width = code.OPERANDS + max(instruction_set.most_operands, instruction_set.most_scalar_operands)
    table = np.zeros((len(assembler.steps) + 1, width + len(stamps)), np.int32)
    for address, step in enumerate(assembler.steps):
        jumps = [address + 1 if own is None else assembler.addresses[own] for own in step.jumps or (None, None)]
        site = site_number(step.site) if step.site else 0
        table[address, : code.OPERANDS + len(step.operands)] = (
            opcodes[step.does],
            *jumps,
            step.result,
            site,
            *step.operands,
        )
        table[address, width:] = [own.get(site, 0) for own in stamps]
    table[-1, code.OPCODE] = code.END
    return table


def assemble(program: ir.Program, setup: Setup, probes: Probes, ranks: dict[int, int]) -> tuple[InstructionSet, Tables]:
    """`ranks` numbers the lines that declare buffers."""
    nodes = list(_outside_functions(program.body))
    known, calls = _constants(nodes, probes), [node for node in nodes if isinstance(node, ir.Call)]
    uses: dict[ir.Node, Use] = dict(zip(calls, uses_of_calls(calls, known, probes, ranks), strict=True))
    uses |= {node: use_of_function(node, known) for node in nodes if isinstance(node, ir.Function)}
    inputs = [program.core_index, program.core_count, *program.inputs]
    families = families_of((use.kind for use in uses.values()), probes)
    instruction_set = InstructionSet((), families, tuple(var.dtype for var in inputs), tuple(setup.sites))
    assembler = _Assembler(inputs, uses, known, instruction_set.most_results)
    assembler.block(program.body)
    scalars = dict.fromkeys(step.does for step in assembler.steps if isinstance(step.does, ScalarKind))
    instruction_set = dataclasses.replace(instruction_set, scalars=tuple(sorted(scalars, key=repr)))
    return instruction_set, Tables(padded(_table(assembler, instruction_set, setup)), padded(assembler.registers))
