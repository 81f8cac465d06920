"""Checking that a program is well formed, so that a back end may rely on it."""

import functools
import inspect
from typing import Any, NamedTuple

import jax

from jascend.ir import printer
from jascend.ir import program as ir
from jascend.ir.operations import Operation
from jascend.ir.program import Var
from jascend.isa.instruction import Form
from jascend.machine.tensor import Tensor
from jascend.numerics import alu
from jascend.target.dtypes import DataType, int1, int32


class MalformedProgram(RuntimeError):
    """A front end or a pass has made a program that breaks the IR's rules."""


class _Broken(Exception):
    """Says which rule the node under way breaks."""


def check(program: ir.Program) -> None:
    checker = _Checker()
    try:
        checker.program(program)
    except _Broken as broken:
        where = "In its inputs" if checker.node is None else f"At: {printer.node_text(program, checker.node)}"
        raise MalformedProgram(
            f"{program.site}: jascend has made a malformed program of this kernel: {broken}.\n  {where}\n"
            "This is a fault of jascend's, not of the kernel. Please report it, with the kernel."
        ) from None


def _require(condition: Any, problem: str) -> None:
    if not condition:
        raise _Broken(problem)


@functools.lru_cache(maxsize=4096)
def _required_by(form: Form) -> frozenset[str]:
    """A call may have more operands: those that its instruction works out from the others, and the doubt."""
    _, *parameters = inspect.signature(form).parameters.values()
    return frozenset(own.name for own in parameters if own.default is own.empty)


class _OpenRegion(NamedTuple):
    start: int
    """How many variables had a value where it begins."""
    loops: int
    """How many loops are around it."""


class _Checker:
    """Follows the paths through a program, with the variables that have a value on all of them."""

    def __init__(self) -> None:
        self.node: ir.Node | None = None
        self._defined: dict[Var, int] = {}
        """With their places in `_order`."""
        self._order: list[Var] = []
        self._results: set[Var] = set()
        self._moved: set[Var] = set()
        self._labels: set[ir.Label] = set()
        self._regions: dict[ir.Label, _OpenRegion] = {}
        self._arrivals: dict[ir.Label, list[Var]] = {}
        """What all exits to a label so far have added to the variables from before its region."""
        self._loops: list[int] = []
        """For each open loop, how many variables had a value where it begins."""

    def program(self, program: ir.Program) -> None:
        _require(program.core_index.dtype == program.core_count.dtype == int32, "a core's index and count are int32")
        for var in (program.core_index, program.core_count, *program.inputs):
            self._assign_once(var)
        self._block(program.body)

    def _define(self, var: Var) -> None:
        if var not in self._defined:
            self._defined[var] = len(self._order)
            self._order.append(var)

    def _forget(self, start: int) -> list[Var]:
        added, self._order[start:] = self._order[start:], []
        for var in added:
            del self._defined[var]
        return added

    def _assign_once(self, var: Any) -> None:
        _require(isinstance(var, Var), "a result is not a variable")
        _require(var not in self._results and var not in self._moved, "a variable is assigned twice, and not by moves")
        self._results.add(var)
        self._define(var)

    def _read(self, operand: Any) -> None:
        if isinstance(operand, Var):
            _require(operand in self._defined, "a variable is read where some path, or its scope, gives it no value")
        else:
            _require(not isinstance(operand, jax.core.Tracer), "an operand is a tracer of JAX")

    def _read_number(self, operand: Any, dtype: DataType | None = None) -> None:
        self._read(operand)
        if not isinstance(operand, Var):
            _require(alu.is_number(operand), f"a {type(operand).__name__} stands where a number must")
            is_cut = dtype is not None and dtype.is_int() and not alu.is_integer(operand)
            _require(not is_cut, f"a float stands where a {dtype} must")
        elif dtype is not None and operand.dtype != dtype:
            raise _Broken(f"a {operand.dtype} stands where a {dtype} must")

    def _block(self, block: ir.Block) -> bool:
        """Returns whether any path gets to its end."""
        goes_on = True
        for node in block:
            self.node = node
            _require(goes_on, "no path reaches a node")
            goes_on = self._node(node)
        return goes_on

    def _node(self, node: ir.Node) -> bool:
        match node:
            case ir.Compute():
                self._compute(node)
            case ir.Call():
                self._call(node)
            case ir.Move():
                for var in self._moves(node.moves):
                    self._define(var)
            case ir.Exit():
                self._exit(node)
                return node.unless is not None
            case ir.If():
                return self._if(node)
            case ir.Region():
                return self._region(node)
            case ir.Loop():
                self._loop(node)
                return False
            case ir.Function():
                self._function(node)
        return True

    def _function(self, node: ir.Function) -> None:
        self._read_number(node.threads, int32)
        start, outside, self._regions = len(self._order), self._regions, {}
        if node.thread is not None:
            self._assign_once(node.thread)
        self._block(node.body)
        self._forget(start)
        self._regions = outside
        for var in node.results:
            self._define(var)

    def _compute(self, node: ir.Compute) -> None:
        _require(isinstance(node.operation, Operation), "its operation is not one of the IR's")
        types = node.operation.operand_types
        _require(len(types) == len(node.operands), f"the operation takes {len(types)} operands")
        for operand, dtype in zip(node.operands, types, strict=True):
            self._read_number(operand, dtype)
        self._assign_once(node.result)
        if node.result.dtype != node.operation.result_type:
            raise _Broken(f"the operation gives a {node.operation.result_type}")

    def _call(self, node: ir.Call) -> None:
        _require(node.form in node.instruction.forms, "the form is not one of the instruction's")
        _require(_required_by(node.form) <= node.operands.keys(), "an operand of the form is missing")
        for leaf in ir.leaves(node.operands):
            self._read(leaf)
        _require(isinstance(node.result, Var | Tensor | tuple | None), "a result is not a variable")
        for var in node.result if isinstance(node.result, tuple) else ir.variables(node.result):
            self._assign_once(var)

    def _moves(self, moves: ir.Moves) -> list[Var]:
        """Returns their targets. A move converts its source, so any number will do."""
        targets = [var for var, _ in moves]
        for var, source in moves:
            self._read_number(source)
            _require(isinstance(var, Var), "a move's target is not a variable")
            _require(var not in self._results, "a move assigns an input, or the result of another node")
        _require(len(set(targets)) == len(targets), "moves that happen together assign one variable twice")
        self._moved.update(targets)
        return targets

    def _arrive(self, label: ir.Label, moved: list[Var]) -> None:
        """Only moves carry a value out of a loop."""
        region = self._regions[label]
        end = self._loops[region.loops] if len(self._loops) > region.loops else len(self._order)
        if label in self._arrivals:
            here = set(moved)
            self._arrivals[label] = [v for v in self._arrivals[label] if v in here or self._defined.get(v, end) < end]
        else:
            self._arrivals[label] = [*self._order[region.start : end], *moved]

    def _exit(self, node: ir.Exit) -> None:
        _require(node.label in self._regions, "an exit names no region around it")
        if node.unless is not None:
            _require(isinstance(node.unless, Var), "a condition is not a variable")
            self._read_number(node.unless, int1)
        self._arrive(node.label, self._moves(node.moves))

    def _if(self, node: ir.If) -> bool:
        _require(isinstance(node.condition, Var), "a condition is not a variable")
        self._read_number(node.condition, int1)
        start = len(self._order)
        arms = [(self._block(arm), self._forget(start)) for arm in ir.blocks(node)]
        ends = [set(added) for goes_on, added in arms if goes_on]
        for var in set.intersection(*ends) if ends else ():
            self._define(var)
        return bool(ends)

    def _region(self, node: ir.Region) -> bool:
        _require(node.label not in self._labels, "two regions have one label")
        self._labels.add(node.label)
        region = self._regions[node.label] = _OpenRegion(len(self._order), len(self._loops))
        if self._block(node.body):
            self._arrive(node.label, [])
        del self._regions[node.label]
        self._forget(region.start)
        for var in self._arrivals.get(node.label, ()):
            self._define(var)
        return node.label in self._arrivals

    def _loop(self, node: ir.Loop) -> None:
        _require(node.body, "a loop has no body")
        _require(
            node.counted_by is None or node.counted_by in self._regions, "a loop's count names no region around it"
        )
        self._loops.append(len(self._order))
        self._block(node.body)
        self._forget(self._loops.pop())
