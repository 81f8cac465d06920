"""Proving, as a launch's scalars run, that each output is its formula and that the sanitizer would find nothing.

Every element that reaches GM must come from the same index of the inputs, through the instructions that the survey has
guessed. The proof errs only one way: whatever it cannot follow, the plain launch does.
"""

from collections.abc import Callable
from typing import Any

from jascend.backend.xla.shortcuts.coverage import Combs
from jascend.backend.xla.shortcuts.intervals import Intervals
from jascend.backend.xla.shortcuts.leaps import are_same
from jascend.backend.xla.shortcuts.runs import one_run
from jascend.backend.xla.shortcuts.survey import Flow, Survey, outline_of
from jascend.ir import program as ir
from jascend.machine.access import Access, Description
from jascend.machine.shadows import LAST_TIME, PIPES, Column, Use
from jascend.machine.state import Setup, State
from jascend.sanitizer import races, vector_clocks
from jascend.support.folding import Bool, Int, both, either, floor_div, minimum, negate, never, select, typed
from jascend.support.records import Record, flatten
from jascend.target.chips import UB


class Proof(Record):
    writes: dict[str, Combs]
    reads: dict[str, Combs]
    """Of the memories that are written too."""
    holds: Bool = True

    def with_growth(self, growing: Callable[..., Any]) -> "Proof":
        def of(combs: dict[str, Combs]) -> dict[str, Combs]:
            return {name: own.with_growth(growing) for name, own in combs.items()}

        return self.replace(writes=of(self.writes), reads=of(self.reads))


def begin(survey: Survey, program: ir.Program, setup: Setup) -> tuple[Proof, Intervals]:
    """The notes of a launch, and those that each of its cores starts with."""
    updated = [name for name, formula in survey.outputs.items() if name in formula.memories]
    columns = sorted(use for use in program.usage.touches if use.memory == UB and setup.sanitize)
    proof = Proof(dict.fromkeys(survey.outputs, Combs()), dict.fromkeys(updated, Combs()))
    return proof, Intervals.empty(16 if survey.places <= 4 else 32, columns)


def has_held(state: State, survey: Survey) -> Bool:
    """At the end of a launch."""
    proof, setup = state.notes, state.setup
    parts = [own.fill_their_span for own in proof.writes.values()] + [own.are_apart for own in proof.reads.values()]
    for output in (own for own in setup.arguments if own.owed and setup.sanitize):
        size = survey.outputs[output.memory].dtype.sizeof()
        parts.append(proof.writes[output.memory].total * size == output.size)
    return both(proof.holds, not setup.sanitize or state.steps < LAST_TIME, *parts)


def follow(flows: list[Flow], state: State, description: Description, when: Bool) -> State:
    """Takes the place of the sanitizer and of the transfer, for a description of the call that has these flows."""
    flow = next((own for own in flows if own.outline == outline_of(description)), None)
    if flow is None or sum(own.outline == flow.outline and own != flow for own in flows):
        return state.replace(notes=state.notes.replace(holds=both(state.notes.holds, negate(when))))
    step = _Step(state, description, when)
    items = [step.visit(*pair) for pair in zip(description.accesses, races.uses_of(description), strict=True)]
    if flow.result is None:
        step.intervals = step.intervals.overwritten(*step.span(description.writes[0]), when)
    else:
        step.carry(flow, items[-1])
    proof = step.proof.replace(holds=both(step.proof.holds, either(negate(when), both(*step.conditions))))
    return state.replace(notes=proof, core=state.core.replace(notes=step.intervals))


class _Step:
    def __init__(self, state: State, description: Description, when: Bool) -> None:
        self._state, self._description, self._when = state, description, typed(when)
        self.proof, self.intervals = state.notes, state.core.notes
        self.conditions: list[Bool] = [negate(state.doubt.of_scalars)]

    def _reach(self, access: Access) -> Any:
        return self._description.pattern.reach(access, self._state.setup.sizes[access.tensor.memory])

    def span(self, access: Access) -> tuple[Int, Int]:
        low, extent, unit, _ = self._reach(access)
        return access.tensor.start + low, access.tensor.start + low + extent * unit

    def visit(self, access: Access, use: Column) -> Any:
        """Checks its bounds and its races. Returns its item among the intervals, if it needs one."""
        state, (start, end) = self._state, self.span(access)
        self.conditions.append(negate(self._reach(access).escapes))
        if not use.is_local or not (state.setup.sanitize or use.use == Use.WRITE):
            return None
        self.intervals, item = self.intervals.starting_at(start, self._when)
        self.conditions.append(self.intervals.is_complete)
        if state.setup.sanitize:
            clock = vector_clocks.clock_of(state, use.pipe)
            done = {own: clock[PIPES.index(own.pipe)] for own in self.intervals.times if races.matters(state, own, use)}
            self.conditions.append(negate(self.intervals.is_pending(start, end, done, state.steps)))
            self.intervals = self.intervals.stamped(item, end, use, state.steps)
        return item

    def carry(self, flow: Flow, item: Any) -> None:
        """Follows the lanes from the reads to the write. Only those that are still good at a store matter."""
        assert flow.result is not None
        description, (count, is_one_run) = self._description, one_run(self._description)
        (write,), good, firsts = description.writes, count, []
        is_aligned = both(*(own.tensor.address & own.element_size - 1 == 0 for own in description.accesses))
        is_one_run = both(is_one_run, is_aligned)
        sound = [is_one_run, self._has_scalars(flow)]
        for read, formula in zip(description.reads, flow.sources, strict=True):
            first = _index(read)
            if read.tensor.is_local:
                length, bias = self.intervals.look_up(read.tensor.address, formula.number)
                good, first = minimum(good, floor_div(length, read.element_size)), first + bias
                sound.append(not write.tensor.is_local or self._is_read_in_time(read, write))
            elif (name := read.tensor.memory) in self.proof.reads:
                self.conditions.append(is_one_run)
                self.proof = self.proof.replace(reads=self._with_run(self.proof.reads, name, first, count))
            firsts += [first] * bool(formula.memories)
        good = select(both(*sound, *(own == firsts[0] for own in firsts[1:])), good, 0)

        if not write.tensor.is_local:
            self.conditions += [good == count, is_one_run, not firsts or firsts[0] == _index(write)]
            writes = self._with_run(self.proof.writes, write.tensor.memory, _index(write), count)
            self.proof = self.proof.replace(writes=writes)
            return
        (start, end), number, length = self.span(write), flow.result.number, good * write.element_size
        bias = select(good > 0, firsts[0] - _index(write), 0) if firsts else 0
        self.intervals = self.intervals.overwritten(start, end, self._when)
        if not never(write.tensor.offset != 0):
            self.intervals = self.intervals.extended(start, length, number, bias, self._when)
        self.intervals = self.intervals.holding(item, start + length, number, bias)

    def _with_run(self, combs: dict[str, Combs], name: str, first: Int, count: Int) -> dict[str, Combs]:
        return {**combs, name: combs[name].with_run(self._state.core.index, first, count, self._when)}

    def _is_read_in_time(self, read: Access, write: Access) -> Bool:
        """Whether no lane is overwritten before it is read."""
        (low, high), (start, end) = self.span(read), self.span(write)
        return either(high <= start, end <= low, both(low == start, write.element_size <= read.element_size))

    def _has_scalars(self, flow: Flow) -> Bool:
        assert flow.result is not None
        if self._description.is_move and self._description.reads:
            return True
        (own, shape), (expected, expected_shape) = flatten(self._description.scalars), flatten(flow.result.scalars)
        return shape == expected_shape and are_same(zip(own, expected, strict=True))


def _index(access: Access) -> Int:
    return floor_div(access.tensor.address, access.element_size)
