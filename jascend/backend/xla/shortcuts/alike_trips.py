"""How many of a loop's next trips are alike: they issue the same instructions, but for addresses in GM that advance.

Each integer of the body is followed as a line, which is its value in the next trip and what each trip adds. The trips
are alike until a comparison of two lines turns, or a line leaves the range in which nothing wraps or saturates.
"""

import functools
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from jascend.ir import operations as ops
from jascend.ir import program as ir
from jascend.ir.program import Var
from jascend.ir.readings import HasWrapped, Loses, ReadingsDiffer
from jascend.isa.quoting import REPORTS
from jascend.machine.tensor import FARTHEST, PERIOD, Tensor
from jascend.numerics import alu
from jascend.support.folding import (
    Bool,
    Int,
    both,
    clamp,
    divide,
    either,
    maximum,
    minimum,
    negate,
    never,
    select,
    typed,
)
from jascend.target.dtypes import DataType, int1

LONGEST_PERIOD = 64
_ENDLESS, _STEEPEST = 2**30, 2**28


class Alike(NamedTuple):
    trips: Int
    period: Int
    """The trips after which the alignments in GM, and the remainders of counters, are the same again."""
    steps: dict[Var, Int]
    """What each trip adds to the counters that the loop carries."""


class _Line(NamedTuple):
    value: Any
    slope: Int = 0

    @property
    def narrow(self) -> Int:
        return clamp(alu.saturate(self.value), -FARTHEST, FARTHEST)

    @property
    def is_level(self) -> bool:
        """Whether that is known while tracing."""
        return never(self.slope != 0)


Followed = _Line | None
"""None comes from a register or a remainder, and is the same in every period if the registers are."""


def common_period(a: Int, b: Int) -> Int:
    """A multiple of both, or a number above `LONGEST_PERIOD`. It is the least one in the usual cases."""
    a, b = clamp(a, 1, LONGEST_PERIOD + 1), clamp(b, 1, LONGEST_PERIOD + 1)
    return select(_is_multiple(a, b), a, select(_is_multiple(b, a), b, a * b))


def _is_multiple(a: Int, b: Int) -> Bool:
    return divide(abs(a), b) * b == abs(a)


@functools.lru_cache(maxsize=256)
def counters_of(loop: ir.Loop) -> tuple[Var, ...]:
    """The integers that a loop carries and only adds to."""
    sources: dict[Var, list[Var]] = {}
    for node in ir.walk(loop.body[:-1]):
        for var, operands in ir.assignments(node):
            sources.setdefault(var, []).extend(ir.variables(_summands(node, operands)))

    def reaches(var: Any, counter: Var) -> bool:
        return var is counter or any(reaches(source, counter) for source in sources.get(var, ()))

    back_edge = loop.body[-1].moves if isinstance(loop.body[-1], ir.Move) else []
    return tuple(var for var, new in back_edge if _is_integer(var.dtype) and type(new) is Var and reaches(new, var))


def _summands(node: ir.Node, operands: Any) -> Any:
    if not isinstance(node, ir.Compute) or isinstance(node.operation, ops.Convert):
        return operands
    name = vars(node.operation).get("name")
    return operands if name in ("add", "advance") else operands[:1] if name in ("sub", "retreat") else ()


def _is_integer(dtype: DataType) -> bool:
    return dtype.is_int() and dtype != int1


def find_alike(loop: ir.Loop, values: Mapping[Var, Any]) -> Alike:
    """`values` are those before the next trip. The loop must have no other inside it."""
    counters, carried = counters_of(loop), ir.carried_by(loop)

    def follow(steps: Mapping[Var, Int]) -> _Trip:
        lines: dict[Var, Followed] = {var: _Line(value) for var, value in values.items()}
        lines |= {var: _Line(values[var], steps.get(var, 0)) if var in counters else None for var in carried}
        trip = _Trip(lines, {exit.label for exit in ir.exits(loop)})
        for var in steps:
            trip.keep_in_range(lines[var], var.dtype)
        trip.block(loop.body[:-1] if isinstance(loop.body[-1], ir.Move) else loop.body)
        return trip

    moves, level = dict(ir.assignments(loop.body[-1])), follow({})
    ends = {var: level.read(moves[var]) for var in counters}
    steps = {var: 0 if end is None else end.narrow - _Line(values[var]).narrow for var, end in ends.items()}
    trip = follow(steps)
    trip.active = True
    for var, source in moves.items():
        if var not in counters:
            trip.hold_level(trip.read(source))
        elif (end := trip.read(source)) is None:
            trip.require(False)
        else:
            # A counter that is out of range has no step that can be trusted.
            trip.require(both(end.slope == steps[var], abs(end.narrow) < FARTHEST))
            trip.require(abs(_Line(values[var]).narrow) < FARTHEST)
    return Alike(trip.trips, trip.period, steps)


class _Trip:
    """Goes through a loop's body, and takes both arms of a branch that it cannot follow."""

    def __init__(self, lines: dict[Var, Followed], ways_out: set[ir.Label]) -> None:
        self._lines, self._ways_out = lines, ways_out
        self._taken: dict[ir.Label, Bool] = {}
        self._unsure: set[ir.Label] = set()
        self._is_sure = True
        """Whether control surely gets here if `active` says that it may."""
        self.active: Bool = True
        self.trips: Int = _ENDLESS
        self.period: Int = 1

    def read(self, operand: Any) -> Followed:
        return self._lines.get(operand) if isinstance(operand, Var) else _Line(operand)

    def require(self, holds: Bool) -> None:
        self._limit(negate(holds), 0)

    def hold_level(self, *lines: Followed) -> None:
        self.require(both(*(line.slope == 0 for line in lines if line is not None)))

    def keep_in_range(self, line: Followed, dtype: DataType) -> Followed:
        if line is not None and not line.is_level:
            high = min(2 ** (dtype.bitwidth - dtype.is_signed()), FARTHEST)
            low, value = -high if dtype.is_signed() else -1, line.narrow
            self.require(either(line.slope == 0, both(value > low, value < high, abs(line.slope) < _STEEPEST)))
            self._keep_side(select(line.slope > 0, value - high, value - low), line.slope)
        return line

    def _limit(self, applies: Bool, trips: Int) -> None:
        self.trips = select(both(self.active, applies), minimum(self.trips, trips), self.trips)

    def _keep_side(self, gap: Int, slope: Int) -> None:
        """Until a gap of this slope closes, or opens."""
        if not never(slope != 0):
            closes = both(slope != 0, either(gap == 0, (gap > 0) != (slope > 0)))
            self._limit(closes, divide(maximum(abs(gap) - 1, 0), maximum(abs(slope), 1)) + 1)

    def _keep_order(self, a: _Line, b: _Line) -> None:
        if not (a.is_level and b.is_level):
            self._keep_side(a.narrow - b.narrow, a.slope - b.slope)

    def _repeat_every(self, applies: Bool, trips: Int) -> None:
        self.period = select(both(self.active, applies), common_period(self.period, trips), self.period)

    def block(self, block: ir.Block) -> None:
        for node in block:
            match node:
                case ir.Compute():
                    self._lines[node.result] = self._compute(node)
                case ir.Call():
                    self._call(node)
                case ir.Move():
                    self._move(node.moves, self.active, self._is_sure)
                case ir.Exit():
                    self._exit(node)
                case ir.If():
                    self._branch(node)
                case ir.Region():
                    was_sure = self._is_sure
                    self.block(node.body)
                    self.active = either(self.active, self._taken.pop(node.label, False))
                    self._unsure.discard(node.label)
                    self._is_sure = was_sure and not self._unsure

    def _branch(self, node: ir.If) -> None:
        active, was_sure, condition = self.active, self._is_sure, self.read(node.condition)
        arms = (True, True) if condition is None else (condition.value, negate(condition.value))
        ends = []
        for block, is_chosen in zip(ir.blocks(node), arms, strict=True):
            self.active, self._is_sure = both(active, is_chosen), was_sure and condition is not None
            self.block(block)
            ends.append(self.active)
        self.active, self._is_sure = either(*ends), was_sure and not self._unsure

    def _exit(self, node: ir.Exit) -> None:
        condition = self.read(node.unless or False)
        stays, leaves = (True, True) if condition is None else (condition.value, negate(condition.value))
        # A trip that leaves the loop is never among those that are skipped.
        if node.label not in self._ways_out:
            self._is_sure &= condition is not None
            self._unsure |= set() if self._is_sure else {node.label}
            self._move(node.moves, both(self.active, leaves), self._is_sure)
            self._taken[node.label] = either(self._taken.get(node.label, False), both(self.active, leaves))
        self.active = both(self.active, stays)

    def _move(self, moves: ir.Moves, when: Bool, is_sure: bool) -> None:
        active = self.active
        for var, new in [(var, self.read(source)) for var, source in moves]:
            new = new and new._replace(value=alu.convert(new.value, var.dtype))
            old = self._lines.get(var, new)
            if is_sure and new is not None and old is not None:
                value = alu.select(var.dtype, when, new.value, old.value)
                self._lines[var] = _Line(value, select(when, new.slope, old.slope))
                continue
            self.active = True
            self.hold_level(new, old)
            self.active, self._lines[var] = active, None

    def _call(self, node: ir.Call) -> None:
        for name, operand in node.operands.items():
            if isinstance(operand, Tensor) and not operand.is_local:
                for line in (self.read(operand.start), self.read(operand.offset)):
                    if line is not None and not line.is_level:
                        grain = minimum(line.slope & -line.slope, PERIOD)
                        self._repeat_every(line.slope != 0, divide(PERIOD, maximum(grain, 1)))
                operand = operand.replace(start=0, offset=0, length=0)
            # A finding keeps the figures of its first time, which is never in a trip that is skipped.
            if name != "values" or node.instruction not in REPORTS:
                self.hold_level(*map(self.read, ir.variables(operand)))
        self._lines |= dict.fromkeys(ir.variables(node.result))

    def _compute(self, node: ir.Compute) -> Followed:
        operation, given = node.operation, list(map(self.read, node.operands))
        lines = [line for line in given if line is not None]
        types = node.result.dtype, *operation.operand_types, *(var.dtype for var in ir.variables(node.operands))
        is_integral = not any(own.is_float() for own in types if own)
        if isinstance(operation, ReadingsDiffer) and is_integral:
            if self._is_reading_constant(operation, given):
                return self._result(node, given, 0)
        elif len(lines) == len(given) and is_integral:
            if all(line.is_level for line in lines):
                return self._result(node, lines, 0)
            if _is_remainder(operation):
                self._remainder(vars(operation)["name"], *lines)
                return None
            if (slope := self._slope(operation, lines)) is not None:
                return self.keep_in_range(self._result(node, lines, slope), node.result.dtype)
            self.hold_level(*lines)
            return self._result(node, lines, 0)
        self.hold_level(*lines)
        return None

    @staticmethod
    def _result(node: ir.Compute, operands: Sequence[Any], slope: Int) -> Followed:
        return None if None in operands else _Line(node.operation(*(line.value for line in operands)), slope)

    def _is_reading_constant(self, operation: ReadingsDiffer, given: Sequence[Followed]) -> bool:
        """Python and pyasc agree on numbers that are not negative, and a line wraps in all its trips or in none."""
        (a, b, result), is_plain = given, not operation.leads_with_bit and not any(operation.narrowed)
        if is_plain and operation.name in ("floordiv", "mod") and a is not None and b is not None:
            self.require(either(a.slope == 0, a.narrow >= 0))
            self._keep_side(a.narrow + 1, a.slope)
            self.require(both(b.slope == 0, either(a.slope == 0, b.narrow > 0)))
            return True
        return is_plain and operation.name in ("add", "sub", "mul", "lshift") and result is not None

    def _remainder(self, name: str, a: _Line, b: _Line) -> None:
        modulus = b.narrow
        if name == "and_":
            self.require(either(a.slope == 0, b.narrow & b.narrow + 1 == 0))
            modulus = modulus + 1
        self.require(both(b.slope == 0, either(a.slope == 0, both(a.narrow >= 0, modulus > 0, modulus < _STEEPEST))))
        self._keep_side(a.narrow + 1, a.slope)
        modulus, step = maximum(modulus, 1), maximum(abs(a.slope), 1)
        trips = select(_is_multiple(modulus, step), divide(modulus, step), modulus)
        self._repeat_every(negate(_is_multiple(a.slope, modulus)), trips)

    def _slope(self, operation: ops.Operation, lines: Sequence[_Line]) -> Int | None:
        """Of the result. None if the operation is linear in no operand."""
        first = lines[0]
        match operation:
            case ops.Binary(name=name) if name in alu.COMPARISONS:
                self._keep_order(*lines)
                return 0
            case ops.Binary(name=name) if name in _RULES:
                return _RULES[name](self, *lines)
            case ops.Convert(dtype=dtype) | Loses(dtype=dtype) if dtype == int1 or isinstance(operation, Loses):
                self._keep_side(first.narrow, first.slope)
                return 0 if dtype.bitwidth >= 32 or not isinstance(operation, Loses) else None
            case ops.Convert() | ops.Bitcast() | ops.Saturate():
                return first.slope
            case ops.Select():
                return select(first.value, lines[1].slope, lines[2].slope)
            case ops.AllEqual():
                for a, b in zip(lines[0::2], lines[1::2], strict=True):
                    self._keep_order(a, b)
                return 0
            case HasWrapped(name="add" | "sub" | "mul" | "lshift"):
                return 0
            case ops.AddressArithmetic():
                return self._of_view(operation.name, operation.size, *lines)
        return None

    def _of_view(self, name: str, size: int, offset: _Line, *others: _Line) -> Int | None:
        if name in ("advance", "retreat"):
            return offset.slope + self._scaled(others[0], size if name == "advance" else -size)
        if name != "shorten":
            return None
        length, elements = others
        self.hold_level(elements)
        end = _Line(ops.AddressArithmetic("advance", size)(offset.value, maximum(elements.narrow, 0)), offset.slope)
        self.require(either(end.slope == 0, abs(end.narrow) < FARTHEST))
        return self._least(length, self.keep_in_range(end, ops.AddressArithmetic("advance", size).result_type))

    def _scaled(self, line: _Line, factor: Int) -> Int:
        if not line.is_level:
            estimate = typed(line.slope).astype(np.float32) * typed(factor).astype(np.float32)
            self.require(abs(estimate) < np.float32(_STEEPEST))
        return 0 if line.is_level else line.slope * factor

    def _product(self, a: _Line, b: _Line) -> Int:
        self.require(either(a.slope == 0, b.slope == 0))
        return self._scaled(a, b.narrow) + self._scaled(b, a.narrow)

    def _quotient(self, a: _Line, divisor: Int) -> Int:
        is_exact = both(a.narrow >= 0, divisor > 0, _is_multiple(a.slope, maximum(divisor, 1)))
        self.require(either(a.slope == 0, is_exact))
        self._keep_side(a.narrow + 1, a.slope)
        return select(a.slope < 0, -1, 1) * divide(abs(a.slope), maximum(divisor, 1))

    def _divided(self, a: _Line, b: _Line) -> Int:
        self.hold_level(b)
        return self._quotient(a, b.narrow)

    def _power(self, a: _Line, shift: _Line) -> Int:
        self.require(both(shift.slope == 0, either(a.slope == 0, both(shift.narrow >= 0, shift.narrow < 30))))
        return 1 << clamp(shift.narrow, 0, 30)

    def _least(self, a: Any, b: Any) -> Int:
        self._keep_order(a, b)
        return select(a.narrow < b.narrow, a.slope, b.slope)


_RULES: dict[str, Callable[[_Trip, _Line, _Line], Int]] = {
    "add": lambda _, a, b: a.slope + b.slope,
    "sub": lambda _, a, b: a.slope - b.slope,
    "mul": _Trip._product,
    "min": _Trip._least,
    "max": lambda trip, a, b: a.slope + b.slope - trip._least(a, b),
    "div": _Trip._divided,
    "floordiv": _Trip._divided,
    "lshift": lambda trip, a, b: trip._scaled(a, trip._power(a, b)),
    "rshift": lambda trip, a, b: trip._quotient(a, trip._power(a, b)),
}


def _is_remainder(operation: ops.Operation) -> bool:
    return isinstance(operation, ops.Binary) and operation.name in ("mod", "floormod", "and_")
