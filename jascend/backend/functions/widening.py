"""Running many trips of a vector function's loop as one, with a row of each value for each trip.

The integers that the loop carries are guessed to go on as they begin. A scout then checks each guess against the trip
before, and finds the addresses. The trips run together up to the first that was guessed wrong, or that touches what
another of them writes. So the result is always that of the plain loop.
"""

from typing import Any

import numpy as np

from jascend.backend.functions.flags import all_of
from jascend.backend.functions.numbers import is_shared
from jascend.backend.functions.walker import Values, Walker
from jascend.ir import program as ir
from jascend.ir.functions import WideLoop
from jascend.ir.operations import Binary
from jascend.ir.program import Var
from jascend.support.arrays import xp
from jascend.support.folding import Int, known, minimum, untyped
from jascend.target.dtypes import int1


class _Scout(Walker):
    """Follows only the integers that steer a trip."""

    def __init__(self, walker: Walker, loop: WideLoop, guesses: Values) -> None:
        super().__init__(walker.unit, walker.values | guesses)
        self._steering = loop.steering
        self.spans: list[tuple[bool, Any, Any]] = []
        """Of each access: whether it writes, where it may begin, and where it may end."""

    def compute(self, node: ir.Compute, active: Any) -> None:
        if node.result in self._steering:
            super().compute(node, active)

    def move(self, moves: ir.Moves, active: Any) -> None:
        super().move([own for own in moves if own[0] in self._steering], active)

    def call(self, node: ir.Call, active: Any) -> Any:
        if (outline := self.unit.facts.outlines.get(node)) and (outline.reads or outline.writes):
            tensor, unit = self.operand("", node.operands[outline.tensor or ""]), self.unit
            low = unit.index(tensor.start) if outline.extent is None else unit.address(tensor)
            reach = xp.where(tensor.is_placed, unit.chip.ub_size, unit.index(tensor.length))
            self.spans.append((outline.writes, low, low + (reach if outline.extent is None else outline.extent)))
        return active

    def loop(self, node: ir.Loop, active: Any) -> None:
        raise AssertionError("A wide loop has no loop in it.")


def _first_conflict(spans: list[tuple[bool, Any, Any]], count: int) -> Int:
    trip, first = np.arange(count, dtype=np.int32), count
    later = np.where(trip[:, None] != trip[None, :], np.maximum(trip[:, None], trip[None, :]), np.int32(count))
    spans = [(writes, low[:count], high[:count]) for writes, low, high in spans]
    for low, high in ((low, high) for writes, low, high in spans if writes):
        for _, other_low, other_high in spans:
            if not known(low, other_low) or (low.min() < other_high.max() and other_low.min() < high.max()):
                meets = (low < other_high.T) & (high > other_low.T)
                first = minimum(first, untyped(xp.where(meets, later, np.int32(count)).min()))
    return first


def plan_trips(walker: Walker, node: ir.Loop, width: int) -> tuple[Int, Values]:
    """How many of the next `width` trips can run together, and what each of those begins with."""
    loop, compute = walker.unit.facts.wide_loops[node], walker.unit.numbers.compute
    first = _Scout(walker, loop, {})
    if first.run(node.body, True) is False:
        return 1, {}

    counters = (var for var in loop.carried if var.dtype != int1)
    steps = {var: compute(Binary("sub", var.dtype), [first.read(var), walker.read(var)]) for var in counters}

    def guess(var: Var) -> Any:
        if (step := steps.get(var)) is None:
            return walker.read(var)
        trips = walker.unit.numbers.converted(np.arange(width, dtype=np.int32), var.dtype)
        return compute(Binary("add", var.dtype), [walker.read(var), compute(Binary("mul", var.dtype), [trips, step])])

    guesses = {var: guess(var) for var in loop.carried}
    scout = _Scout(walker, loop, guesses)
    leads_on = [scout.run(node.body, True)]
    for var, own in guesses.items():
        expected = compute(Binary("add", var.dtype), [own, steps[var]]) if var in steps else own
        leads_on.append(compute(Binary("eq", var.dtype), [scout.read(var), expected]))
    holds = xp.broadcast_to(all_of(*(bool(own) if is_shared(own) and known(own) else own for own in leads_on)), width)
    count = untyped(xp.where(holds, np.int32(width), np.arange(1, width + 1, dtype=np.int32)).min())
    return minimum(count, _first_conflict(scout.spans, count if known(count) else width)), guesses
