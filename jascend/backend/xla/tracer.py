"""Tracing a staged program on one core.

A branch is predicated, so both arms are traced and one has no effect. A loop is the one loop of `lowering`.
"""

import dataclasses
import functools
from collections.abc import Callable
from typing import Any, TypeVar

import jax
import jax.numpy as jnp

from jascend.backend.functions.launch import run_function
from jascend.backend.lifecycle import complain_at
from jascend.backend.xla.functions import SmoothEngine, TracedEngine, TracedRunner
from jascend.backend.xla.trip_bounds import MOST_TRIPS, Bounds
from jascend.diagnostics.rules import Rule
from jascend.engine import loops, tangents
from jascend.ir import program as ir
from jascend.ir.program import Var
from jascend.isa.control import halt
from jascend.machine.reporting import any_set, enter, flush, take_entries
from jascend.machine.state import State
from jascend.numerics import alu
from jascend.support.folding import Bool, both, either, negate, never
from jascend.support.locations import Site
from jascend.timing.pipelines import is_far, keep_in_range

Carry = TypeVar("Carry")
Values = dict[Var, Any]

_STOPPED = " The run was stopped, and its derivatives are NaN. "
_OUT_OF_TRIPS = Rule(
    "budget", "This loop needs more than max_trips={0} trips." + _STOPPED + "Give emulate a larger max_trips."
)
_TOO_LONG = Rule(
    "budget",
    f"The kernel's loops pass max_steps, or the {MOST_TRIPS} trips that a derivative may take in all.{_STOPPED}"
    "Check that they end, or use longer tiles.",
)
OUT_OF_TURNS = Rule(
    "budget",
    f"The cores need more than the {{0}} turns that the derivative has room for.{_STOPPED}"
    "Pass cores as a Python int, and a larger max_trips if a barrier is in a loop that needs one.",
)


@dataclasses.dataclass(frozen=True)
class Mode:
    lockstep: bool
    """Whether the body of a loop may run when it should not, for the sake of other rows or of a fixed trip count."""
    bounds: Bounds | None = None
    """Given for the differentiable form."""

    def follower(self, node: ir.Call) -> Any:
        """See `State.follower`."""

    def loop(self, node: ir.Loop, values: Values, state: State, carry: Any, body: Callable[..., Any]) -> Any:
        """`repeat` for a loop of the program. `values` are those of the variables around it."""
        trips = self.bounds.trips_of(node) if self.bounds else 0
        return self.repeat(state, carry, body, trips, node.site, is_innermost=ir.is_innermost(node))

    def repeat(
        self,
        state: State,
        carry: Carry,
        body: Callable[[State, Carry], tuple[State, Carry]],
        trips: int,
        site: Site,
        too_few: Rule = _OUT_OF_TRIPS,
        *,
        is_innermost: bool = False,
    ) -> tuple[State, Carry]:
        """Runs `body` while it leaves the state active. `trips` counts only in the differentiable form."""
        if is_innermost and not self.lockstep:
            return _repeat_hot(flush(state), carry, body)

        def trip(pair: tuple[State, Carry]) -> tuple[State, Carry]:
            state, carry = body(pair[0] if self.lockstep else pair[0].replace(active=True), pair[1])
            return keep_in_range(flush(state)), carry

        bound = trips if self.bounds else None
        state, carry = loops.loop(lambda pair: pair[0].active, trip, (flush(state), carry), trips=bound, is_long=True)
        if self.bounds:
            state = halt(complain_at(state, site, _TOO_LONG if self.bounds.gave_up else too_few, True, trips), True)
        return state.replace(active=False), carry


def _repeat_hot(state: State, carry: Carry, body: Callable[[State, Carry], tuple[State, Carry]]) -> tuple[State, Carry]:
    """An inner loop takes trips until one leaves something to be done, which is rare, and an outer one does that."""

    def trip(pair: tuple[State, Carry]) -> tuple[tuple[State, Carry], Bool, Any]:
        state, carry = body(pair[0].replace(active=True), pair[1])
        state, entries = take_entries(state)
        return (state, carry), both(state.active, negate(either(any_set(entries.words), is_far(state)))), entries

    def stretch(pair: tuple[State, Carry]) -> tuple[State, Carry]:
        (state, carry), entries = loops.do_while(trip, pair)
        return keep_in_range(enter(state, entries)), carry

    state, carry = loops.loop(lambda pair: pair[0].active, stretch, (state, carry), is_long=True)
    return state.replace(active=False), carry


def zero(var: Var) -> Any:
    return alu.materialize(0, var.dtype)


class Interpreter:
    def __init__(self, mode: Mode, state: State, values: Values) -> None:
        self._mode, self.state, self.values = mode, state, dict(values)
        self.taken: dict[ir.Label, Bool] = {}
        """Whether control has jumped to each label and is waiting there."""

    def run(self, block: ir.Block, active: Bool) -> Bool:
        """Runs a block where `active` holds. Returns where control gets to its end."""
        self._activate(active)
        for node in block:
            if never(self.state.active):
                break
            self._node(node)
        return self.state.active

    def _activate(self, active: Bool) -> None:
        self.state = self.state.replace(active=active)

    def _read(self, operand: Any) -> Any:
        if not isinstance(operand, Var):
            return operand
        # A variable has no value only where no path assigns it, and then no path reads it either.
        return self.values[operand] if operand in self.values else zero(operand)

    def _node(self, node: ir.Node) -> None:
        active = self.state.active
        match node:
            case ir.Compute():
                self.values[node.result] = node.operation(*(self._guarded(self._read(x)) for x in node.operands))
            case ir.Call():
                self._call(node)
            case ir.Move():
                self._move(node.moves, active)
            case ir.Exit():
                stays = node.unless is not None and self._read(node.unless)
                leaves = both(active, negate(stays))
                self._move(node.moves, leaves)
                self.taken[node.label] = either(self.taken.get(node.label, False), leaves)
                self._activate(both(active, stays))
            case ir.If():
                condition = self._read(node.condition)
                ends = (
                    self.run(node.then, both(active, condition)),
                    self.run(node.otherwise, both(active, negate(condition))),
                )
                self._activate(active if ir.always_ends(node) else either(*ends))
            case ir.Region():
                ends = self.run(node.body, active), self.taken.pop(node.label, False)
                self._activate(active if ir.always_ends(node) else either(*ends))
            case ir.Loop():
                self._loop(node)
            case ir.Function():
                self._function(node)

    def _function(self, node: ir.Function) -> None:
        layout = next((own.layout for own in self.state.memories.values() if own.plane is not None), None)
        engine = TracedEngine() if layout is None else SmoothEngine(layout)
        start = functools.partial(TracedRunner, self._mode.lockstep, self._mode.bounds)
        self.state, results = run_function(self.state, node, lambda own: self._guarded(self._read(own)), engine, start)
        self.values |= results

    def _guarded(self, value: Any) -> Any:
        """Keeps XLA from merging roundings, and a branch that is not taken from putting NaN into a gradient."""
        if isinstance(value, float) or not alu.is_float_array(value):
            return value
        value = tangents.hidden(value, self.state.token)
        return value if self.state.active is True else jnp.where(self.state.active, value, 1)

    def _call(self, node: ir.Call) -> None:
        operands = ir.substitute(node.operands, self._read)
        counts = self._mode.bounds.counts_of(node) if self._mode.bounds else None
        state = self.state.replace(follower=self._mode.follower(node))
        with jax.named_scope(node.instruction.__name__):
            state, result = node.instruction.issue(state, node.site, node.form, operands, counts)
        self.state = state.replace(follower=None)
        if isinstance(node.result, Var):
            self.values[node.result] = result
        elif isinstance(node.result, tuple):
            self.values |= zip(node.result, result, strict=True)
        elif node.result is not None:
            self.values |= {var: vars(result)[name] for name, var in vars(node.result).items() if isinstance(var, Var)}

    def _move(self, moves: ir.Moves, condition: Bool) -> None:
        for var, value in [(var, alu.convert(self._read(source), var.dtype)) for var, source in moves]:
            self.values[var] = alu.select(var.dtype, condition, value, self.values.get(var, value))

    def _loop(self, node: ir.Loop) -> None:
        labels, carried = list(dict.fromkeys(exit.label for exit in ir.exits(node))), ir.carried_by(node)

        def pack(frame: Interpreter) -> tuple[list[Any], list[Bool]]:
            values = [alu.materialize(frame._read(var), var.dtype) for var in carried]
            return values, [frame.taken.get(label, False) for label in labels]

        def unpack(frame: Interpreter, carry: Any) -> None:
            frame.values |= zip(carried, carry[0], strict=True)
            frame.taken |= zip(labels, carry[1], strict=True)

        def trip(state: State, carry: Any) -> tuple[State, Any]:
            frame = Interpreter(self._mode, state, self.values)
            unpack(frame, carry)
            frame.run(node.body, state.active)
            return frame.state, pack(frame)

        self.state, carry = self._mode.loop(node, self.values, self.state, pack(self), trip)
        unpack(self, carry)
