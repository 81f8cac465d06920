"""Going through a function's body. Branches are predicated, so instances keep in step and meet at a region's end."""

import abc
from collections.abc import Callable
from typing import Any

import jax
import numpy as np

from jascend.backend.functions.flags import all_of, any_of, anywhere, opposite, settled
from jascend.backend.functions.numbers import as_bits, is_shared, plain
from jascend.backend.functions.unit import RunningUnit
from jascend.ir import program as ir
from jascend.ir.operations import Select
from jascend.ir.program import Var
from jascend.isa.instruction import DATA_PARAMETERS, DOUBT
from jascend.isa.lanes import Register
from jascend.machine.bits import Bits
from jascend.machine.tensor import Tensor
from jascend.numerics import alu
from jascend.support.arrays import xp
from jascend.target import dtypes
from jascend.target.dtypes import DataType

Values = dict[Var, Any]


class Walker(abc.ABC):
    """`active` is a flag for all instances, or an array of them."""

    def __init__(self, unit: RunningUnit, values: Values) -> None:
        self.unit, self.values = unit, values
        self.taken: dict[ir.Label, Any] = {}
        """Which instances have jumped to each label, and are waiting there."""

    def run(self, block: ir.Block, active: Any) -> Any:
        """Returns the instances that get to the end."""
        for node in block:
            if active is False:
                break
            active = self.node(node, active)
        return active

    def node(self, node: ir.Node, active: Any) -> Any:
        match node:
            case ir.Compute():
                self.compute(node, active)
            case ir.Call():
                return self.call(node, active)
            case ir.Move():
                self.move(node.moves, active)
            case ir.Exit():
                return self._exit(node, active)
            case ir.If():
                holds = self.flags(node.condition)
                ends = (
                    self.run(node.then, all_of(active, holds)),
                    self.run(node.otherwise, all_of(active, opposite(holds))),
                )
                return active if ir.always_ends(node) else any_of(*ends)
            case ir.Region():
                ends = self.run(node.body, active), self.taken.pop(node.label, False)
                return active if ir.always_ends(node) else any_of(*ends)
            case ir.Loop():
                self.loop(node, active)
                return False
        return active

    @abc.abstractmethod
    def call(self, node: ir.Call, active: Any) -> Any: ...

    @abc.abstractmethod
    def loop(self, node: ir.Loop, active: Any) -> None: ...

    def read(self, operand: Any) -> Any:
        """A variable has no value only where no path assigns it."""
        return self.values.get(operand, 0) if type(operand) is Var else operand

    def flags(self, operand: Any) -> Any:
        value = plain(self.read(operand))
        return bool(value) if type(value) is int else settled(value)

    def compute(self, node: ir.Compute, active: Any) -> None:
        operands, result = list(map(self.read, node.operands)), node.result
        if result.dtype in dtypes.REGISTERS:
            assert isinstance(node.operation, Select)
            self.values[result] = self.chosen(self.flags(node.operands[0]), operands[1], operands[2], result.dtype)
            return
        operands = operands if result in self.unit.facts.data else list(map(plain, operands))
        self.values[result] = self.unit.numbers.compute(node.operation, operands)

    def register(self, value: Any, kind: DataType, dtype: DataType | None = None) -> Bits:
        """Any number stands for a register that nothing has written."""
        dtype = dtype or (dtypes.int1 if kind == dtypes.mask_register else getattr(value, "dtype", dtypes.uint32))
        if isinstance(value, Bits):
            return value.viewed(dtype)
        return Bits.undefined(dtype, kind.bitwidth // dtype.bitwidth, is_checked=self.unit.is_checked)

    def chosen(self, flags: Any, new: Any, old: Any, dtype: DataType) -> Any:
        if type(flags) is bool:
            return new if flags else old
        if dtype not in dtypes.REGISTERS:
            return self.unit.numbers.choose(flags, new, old, dtype)
        new = self.register(new, dtype)
        return new.where(xp.reshape(flags, (-1, 1)), self.register(old, dtype, new.dtype))

    def move(self, moves: ir.Moves, active: Any) -> None:
        for var, value in [(var, self.read(source)) for var, source in moves] if active is not False else ():
            if var.dtype not in dtypes.REGISTERS:
                value = self.unit.numbers.converted(value if var in self.unit.facts.data else plain(value), var.dtype)
            self.values[var] = self.chosen(active, value, self.values[var], var.dtype) if var in self.values else value

    def _exit(self, node: ir.Exit, active: Any) -> Any:
        stays = node.unless is not None and self.flags(node.unless)
        leaves = all_of(active, opposite(stays))
        self.move(node.moves, leaves)
        self.taken[node.label] = any_of(self.taken.get(node.label, False), leaves)
        return all_of(active, stays)

    def operand(self, name: str, operand: Any) -> Any:
        if type(operand) is Register:
            return self.register(self.read(operand.value), operand.kind, operand.dtype)
        if type(operand) is Var:
            return self.read(operand) if name in DATA_PARAMETERS else plain(self.read(operand))
        return ir.substitute(operand, lambda leaf: plain(self.read(leaf))) if type(operand) is Tensor else operand

    def issue(self, node: ir.Call, active: Any) -> None:
        """For an instruction on lanes."""
        unit, targets = self.unit, ir.variables(node.result)
        unit.call, unit.name, unit.active = node, node.instruction.__name__, active
        unit.doubt = self.flags(node.operands.get(DOUBT, False))
        operands = {name: self.operand(name, own) for name, own in node.operands.items() if name != DOUBT}
        results = node.form(unit, **operands)
        for var, own in zip(targets, results if isinstance(results, tuple) else (results,), strict=False):
            if isinstance(own, Bits) and var.dtype not in dtypes.REGISTERS:
                own = unit.numbers.shed(own) if var in unit.facts.data else plain(own)
            self.values[var] = alu.settle(own) if isinstance(own, np.integer) else own
        if node.instruction.yields_data and DOUBT in node.operands:
            flaws = results.lane_flaws
            self.values[targets[-1]] = flaws is not None and plain(Bits((flaws != 0).astype(np.uint8), dtypes.int1))

    def are_unchanged(self, before: Values) -> Any:
        def is_same(var: Var) -> Any:
            if var.dtype in dtypes.REGISTERS:
                old, new = (self.register(own, var.dtype, dtypes.uint8) for own in (before[var], self.read(var)))
            else:
                old, new = (as_bits(own, var.dtype) for own in (before[var], self.read(var)))
            return opposite(anywhere(old.cells != new.cells))

        return all_of(*map(is_same, before))


def of_instance(value: Any, index: Any) -> Any:
    if isinstance(value, Bits):
        return value.of_instances(xp.reshape(index, 1))
    if is_shared(value):
        return value
    return (
        alu.settle(value[index])
        if isinstance(value, np.ndarray) and isinstance(index, int)
        else jax.tree.map(lambda own: xp.take(own, index), value)
    )


Trip = Callable[[Any], Any]
"""Takes the instances that begin a trip of a loop, and returns those that go on to the next."""
