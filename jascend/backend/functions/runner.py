"""Carrying out the nodes of a function, and counting their work."""

import abc
from typing import Any

import jax
import numpy as np

from jascend.backend.functions.flags import all_of, any_of, anywhere, opposite
from jascend.backend.functions.numbers import is_shared, plain, traceable
from jascend.backend.functions.unit import RunningUnit
from jascend.backend.functions.walker import Trip, Values, Walker, of_instance
from jascend.backend.functions.widening import plan_trips
from jascend.ir import program as ir
from jascend.ir.functions import CHECKS, STALLED
from jascend.isa import control
from jascend.isa.lanes import WARP, Model
from jascend.support.arrays import xp
from jascend.support.folding import Int, either, known, negate, select, untyped
from jascend.support.records import choose
from jascend.timing import function_costs


class Runner(Walker):
    """A tier says how a loop repeats."""

    def __init__(self, unit: RunningUnit, values: Values) -> None:
        super().__init__(unit, values)
        self._are_threads, self._is_timed = unit.facts.model is Model.THREADS, unit.state.setup.timing is not None
        self._spender: Any = False
        self._spent = [0] * function_costs.UNITS
        """By each of those instances, since their work was last counted."""
        self.checks: dict[int, Any] = {
            number: (False, [traceable(0, var.dtype) for var in ir.variables(call.operands)])
            for number, call in enumerate(unit.facts.calls)
            if call.instruction in CHECKS
        }
        """For each check, whether it has failed, and the values of its variables the first time."""

    @abc.abstractmethod
    def repeat(self, node: ir.Loop, active: Any, trip: Trip) -> None: ...

    def _count(self, active: Any) -> Int:
        """The warps, or the trips, that take part."""
        group = WARP if self._are_threads else 1
        if not np.ndim(active):
            return select(active, self.unit.instances // group, 0)
        return untyped(active.reshape(-1, group).any(1).sum(dtype=np.int32))

    def _spend(self, cost: tuple[int, ...], active: Any) -> None:
        if active is not self._spender:
            self.count_work()
        self._spender, self._spent = active, [old + new for old, new in zip(self._spent, cost, strict=True)]

    def count_work(self) -> None:
        if any(self._spent):
            progress, count = self.unit.progress, self._count(self._spender)
            progress.work = [
                old + new * count if new else old for old, new in zip(progress.work, self._spent, strict=True)
            ]
        self._spender, self._spent = False, [0] * function_costs.UNITS

    def compute(self, node: ir.Compute, active: Any) -> None:
        super().compute(node, active)
        if self._is_timed and self._are_threads and node.result in self.unit.facts.working:
            self._spend(function_costs.of_thread_arithmetic(str(node.operation), node.result.dtype), active)

    def call(self, node: ir.Call, active: Any) -> Any:
        unit, progress = self.unit, self.unit.progress
        if node in unit.facts.outlines:
            self.issue(node, active)
            if self._is_timed:
                self._spend(unit.facts.costs[node], active)
            return active
        if node.instruction is control.end_trip:
            progress.steps += select(anywhere(active), 1, 0) if self._are_threads else self._count(active)
            return self.halt(node, progress.steps > unit.state.setup.max_steps, active)
        if node.instruction is control.check_progress:
            return self.halt(node, anywhere(all_of(active, self.flags(node.operands["stalled"]))), active)
        if node.instruction is control.trap:
            unit.expected = unit.expected if unit.trips else all_of(unit.expected, opposite(active))
        if node.instruction in CHECKS:
            self._check(node, all_of(active, self.flags(node.operands.get("broken", True))))
        else:
            self._on_state(node, active)
        return active

    def halt(self, node: ir.Node, condition: Any, active: Any) -> Any:
        """Stops the launch, for the reason that belongs to this node."""
        if (stops := all_of(anywhere(active), untyped(condition))) is not False:
            progress, place = self.unit.progress, self.unit.complaints[node, STALLED]
            progress.complaints[place] = select(stops, 0, progress.complaints[place])
            progress.halted = either(progress.halted, stops)
        return all_of(active, opposite(stops))

    def _check(self, node: ir.Call, broken: Any) -> None:
        if broken is False:
            return
        number, first = self.unit.facts.calls.index(node), xp.argmax(broken) if np.ndim(broken) else 0
        values = [
            traceable(of_instance(plain(self.read(var)), first), var.dtype) for var in ir.variables(node.operands)
        ]
        has_failed, earlier = self.checks[number]
        self.checks[number] = either(has_failed, anywhere(broken)), choose(has_failed, earlier, values)

    def _on_state(self, node: ir.Call, active: Any) -> None:
        """For one that prints, which each instance does in turn, or that reads the clock."""
        unit = self.unit
        state = unit.state.replace(memories=unit.progress.memories, shadows=unit.progress.shadows)
        each = np.flatnonzero(np.broadcast_to(active, unit.instances)).tolist() if state.setup.prints else ()
        for index in [0] if node.result is not None else each:
            operands = ir.substitute(node.operands, lambda leaf, at=index: self._printed(leaf, at))  # type: ignore[misc]
            if (result := node.instruction.issue(state, node.site, node.form, operands)[1]) is not None:
                self.values[node.result] = result

    def _printed(self, leaf: Any, index: int) -> Any:
        return of_instance(plain(self.read(leaf)), index) if type(leaf) is ir.Var else leaf

    def loop(self, node: ir.Loop, active: Any) -> None:
        unit = self.unit
        width = unit.engine.widest_loop if node in unit.facts.wide_loops else 1

        def trip(active: Any) -> Any:
            nonlocal width
            count, guesses = plan_trips(self, node, width) if width > 1 else (1, {})
            if known(count) and count == 1:
                # Trips that depend on one another mostly go on so.
                width = 1
                active = self._waiting(node, active) if node in unit.facts.waits else self.run(node.body, active)
            else:
                active = self._together(node, active, count, guesses, width)
            self.count_work()
            unit.trips[-1] += 1
            return all_of(active, negate(unit.progress.halted))

        self.count_work()
        unit.trips.append(0)
        self.repeat(node, active, trip)
        unit.trips.pop()

    def _waiting(self, node: ir.Loop, active: Any) -> Any:
        """A trip of a loop that would go on for ever if it changed nothing."""
        progress, before = self.unit.progress, {var: self.read(var) for var in ir.carried_by(node)}
        has_stored, progress.has_stored = progress.has_stored, False
        goes_on = self.run(node.body, active)
        progress = self.unit.progress
        has_changed = any_of(progress.has_stored, anywhere(all_of(active, opposite(goes_on))))
        progress.has_stored = either(progress.has_stored, has_stored)
        return self.halt(node, all_of(opposite(has_changed), self.are_unchanged(before)), goes_on)

    def _together(self, node: ir.Loop, active: Any, count: Int, guesses: Values, width: int) -> Any:
        unit, outside = self.unit, self.taken
        unit.instances, self.taken = count if known(count) else width, {}
        for var, own in guesses.items():
            self.values[var] = own if is_shared(own) else jax.tree.map(lambda each: each[: unit.instances], own)
        goes_on = self.run(node.body, all_of(active, known(count) or np.arange(width, dtype=np.int32) < count))
        self.count_work()
        # What is left of the trips' own values would have the wrong number of rows in the next ones.
        kept = {var: of_instance(self.values[var], count - 1) for var in ir.carried_by(node) if var in self.values}
        for inner in ir.walk(node.body):
            for var, _ in ir.assignments(inner):
                self.values.pop(var, None)
        self.values |= kept
        for label, flags in self.taken.items():
            outside[label] = any_of(outside.get(label, False), anywhere(flags))
        unit.instances, self.taken = 1, outside
        return of_instance(goes_on, count - 1)
