"""A launch that writes a tape. It runs beside the one that gives the results, with no sanitizer and no cycle model."""

import dataclasses
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

import numpy as np

from jascend.backend.host.core import settled
from jascend.backend.host.derivatives import taping
from jascend.backend.host.derivatives.functions import TapedEngine
from jascend.backend.host.derivatives.slopes import plain
from jascend.backend.host.derivatives.tape import Tape
from jascend.backend.host.interpreter import Code, Step
from jascend.backend.host.launch import interpret
from jascend.backend.programs import Programs
from jascend.ir import program as ir
from jascend.isa import quoting
from jascend.machine.arrays import Argument
from jascend.machine.state import Setup
from jascend.machine.tangent_memory import TangentLayout
from jascend.support.unknown import Moving


class _TapedCode(Code):
    host, engine = taping, TapedEngine

    def _compute(self, node: ir.Compute) -> Step:
        if not any(var.dtype.is_float() for var in ir.variables(node.operands)):
            return super()._compute(node)
        operation, result, places = (
            node.operation,
            self._place_of(node.result),
            list(map(self._place_of, node.operands)),
        )

        def compute(core: Any, values: list[Any]) -> None:
            operands = [values[place] for place in places]
            value = settled(operation(*plain(operands)))
            moves = node.result.dtype.is_float() and any(isinstance(operand, Moving) for operand in operands)
            values[result] = taping.under_way.get().compute(operation, operands, value) if moves else value

        return compute

    def _call(self, node: ir.Call) -> Step:
        return (lambda *_: None) if node.instruction in quoting.REPORTS else super()._call(node)


@dataclasses.dataclass(frozen=True)
class Linearized:
    tape: Tape
    inputs: dict[int, int]
    outputs: dict[int, int]
    """The plane of each, by its number among the operands or the results."""
    halted: bool

    def __call__(self, vector: Mapping[int, np.ndarray], transposed: bool) -> dict[int, np.ndarray]:
        """Its arrays are flat. A run that was stopped computes another function, so all its derivatives are NaN."""
        given, wanted = (self.outputs, self.inputs) if transposed else (self.inputs, self.outputs)
        planes = {given[number]: own for number, own in vector.items() if number in given}
        found = self.tape.play(planes, wanted.values(), backwards=transposed)
        return {number: own * np.nan if self.halted else own for number, own in zip(wanted, found, strict=True)}


@dataclasses.dataclass(frozen=True)
class Marked:
    """An operand that has a tangent."""

    value: Any
    number: int


def linearize(
    programs: Programs,
    setup: Setup,
    layout: TangentLayout,
    operands: tuple[int, Sequence[Sequence[Any]], Mapping[Argument, Any]],
    returned: Mapping[int, Argument],
    moved: Collection[str],
    look: Callable[[int], None],
) -> Linearized:
    """The `operands` are as for `interpret`, and may be `Marked`. It raises if a `Moving` scalar is looked at."""
    (cores, numbers, arrays), inputs = operands, dict[int, int]()
    run = taping.Taping(layout, [argument for argument in arrays if argument.memory in moved])

    def scalar(own: Any) -> Any:
        if isinstance(own, Marked):
            inputs[own.number] = (moving := run.moving(own.value)).plane
            return moving
        return own

    inputs |= {own.number: run.enter(argument) for argument, own in arrays.items() if isinstance(own, Marked)}
    arrays = {argument: own.value if isinstance(own, Marked) else own for argument, own in arrays.items()}
    numbers = [list(map(scalar, own)) for own in numbers]
    setup, token = dataclasses.replace(setup, sanitize=False, timing=None, events=0), taping.under_way.set(run)
    try:
        state = interpret(programs, setup, cores, numbers, arrays, moved, look, _TapedCode)
    finally:
        taping.under_way.reset(token)
    return Linearized(
        run.tape, inputs, {number: run.leave(own) for number, own in returned.items()}, bool(state.halted)
    )
