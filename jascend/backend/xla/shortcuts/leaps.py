"""Leaping over the steady state of a loop that moves no data.

Among alike trips the registers repeat with some period, and a period takes the clocks through sums and maxima, which
is a convex map. If two periods in a row have added the same to every clock, and a period far ahead does so too, then
so does each one between them. So the loop runs two periods, jumps, and runs a last one, after which it keeps the jump
or takes it back.
"""

import enum
import functools
from collections.abc import Callable, Iterable, Mapping
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax

from jascend.backend.xla.shortcuts.alike_trips import LONGEST_PERIOD, common_period, counters_of, find_alike
from jascend.backend.xla.tracer import Mode
from jascend.diagnostics.ledger import SLOTS, Ledger
from jascend.diagnostics.rules import is_of_kind
from jascend.engine import loops
from jascend.ir import program as ir
from jascend.machine.clock_state import LOGGED_READS, Reads
from jascend.machine.reporting import flush
from jascend.machine.state import State
from jascend.numerics import alu
from jascend.support.folding import Bool, Int, both, divide, either, maximum, minimum, negate, select, typed
from jascend.support.records import Record, choose, flatten
from jascend.timing.pipelines import keep_in_range
from jascend.timing.skipped_reads import count_skipped

Carry = tuple[list[Any], list[Bool]]
"""The variables that a loop carries, and which of its exits have been taken."""
_WARM_UP, _FEWEST_PERIODS, _FARTHEST_JUMP = 4, 4, 2**28


class Trend(enum.Enum):
    """What a period does to a number in the steady state. One that is `APART` is worked out in another way."""

    REPEATS, GROWS, APART = range(3)


class _Course(Record):
    stretch: Int = _WARM_UP
    """The trips to take before the next decision."""
    alike: Int = 0
    """From the start of that stretch."""
    period: Int = 0
    skipped: Int = 0
    """The periods that were jumped over just before it."""
    longest: Int = _FARTHEST_JUMP
    has_trend: Bool = False
    """Whether the registers repeated in the stretch before, which was a period."""
    patience: Int = 1
    """The trips to take if there is nothing to leap over. It doubles, so an irregular loop pays little."""
    steps: tuple[Int, ...] = ()
    before: Any = None
    """The leaves of the state and the carry after the last stretch that was kept."""
    change: Any = None
    """What that added to each."""


class _Counts(Record):
    """Stands for the ledger in a decision. A finding's figures never change, and go unread while its count is 0."""

    keys: Any
    counts: Any
    without_room: tuple[Int, Int]
    """The key and the count of the ledger's last row."""

    @staticmethod
    def of(state: State) -> State:
        keys, counts = state.ledger.keys, state.ledger.rows[:, 0]
        return state.replace(ledger=_Counts(keys[:SLOTS], counts[:SLOTS], (keys[SLOTS], counts[SLOTS])))

    def entered_in(self, ledger: Ledger) -> Ledger:
        keys, counts = (jnp.append(*pair) for pair in zip((self.keys, self.counts), self.without_room, strict=True))
        return Ledger(keys, lax.dynamic_update_slice(ledger.rows, counts[:, None], (0, 0)))


def _mark(tree: Any, trend: Trend) -> Any:
    return jax.tree.map(lambda _: trend, tree)


def _growing(record: Any, *fields: str) -> Any:
    return record and record.replace(**{name: _mark(vars(record)[name], Trend.GROWS) for name in fields})


def _trends(node: ir.Loop, state: State, carry: Carry) -> list[Trend]:
    state, (values, taken) = _mark((state, carry), Trend.REPEATS)
    if timer := _growing(state.core.timer, "clocks", "work", "messages", "written", "bypassed"):
        reads = {name: _growing(_mark(own, Trend.APART), "amount", "charged") for name, own in timer.reads.items()}
        timer = timer.replace(reads=reads)
    notes = [own and own.with_growth(_growing) for own in (state.notes, state.core.notes)]
    core = state.core.replace(timer=timer, clocks=_growing(state.core.clocks, "known", "messages"), notes=notes[1])
    state = _growing(state, "steps").replace(core=core, ledger=_growing(state.ledger, "counts"), notes=notes[0])
    pairs = zip(ir.carried_by(node), values, strict=True)
    return jax.tree.leaves(
        (state, ([_mark(own, Trend.APART) if var in counters_of(node) else own for var, own in pairs], taken))
    )


def _with_reads(state: State, change: Callable[[str, Reads], Reads]) -> State:
    if (timer := state.core.timer) is None:
        return state
    reads = {name: change(name, own) for name, own in timer.reads.items()}
    return state.replace(core=state.core.replace(timer=timer.replace(reads=reads)))


def repeat_with_leaps(
    mode: Mode,
    node: ir.Loop,
    values: Mapping[ir.Var, Any],
    state: State,
    carry: Carry,
    trip: Callable[[State, Carry], tuple[State, Carry]],
) -> tuple[State, Carry]:
    """`Mode.repeat` for an innermost loop. `values` are those of the variables around it."""
    log = np.zeros((LOGGED_READS, 2), np.int32)
    state = _with_reads(flush(state), lambda _, own: own.replace(log=log, logged=0))

    def counted_trip(state: State, now: tuple[Carry, Int, Bool]) -> tuple[State, tuple[Carry, Int, Bool]]:
        left = now[1] - select(state.active, 1, 0)
        state, carry = trip(state, now[0])
        pauses = both(state.active, left == 0)
        return state.replace(active=both(state.active, left != 0)), (carry, left, either(now[2], pauses))

    def stretch(now: tuple[State, Carry, _Course]) -> tuple[State, Carry, _Course]:
        state, carry, course = now
        start, is_under_way = jax.tree.leaves((_Counts.of(state), carry)), state.active
        state = state if mode.lockstep else state.replace(active=True)
        state, (carry, _, pauses) = mode.repeat(
            state, (carry, course.stretch, False), counted_trip, 0, node.site, is_innermost=True
        )
        state = keep_in_range(state.replace(active=pauses))
        moving = [new is not old for new, old in zip(jax.tree.leaves((_Counts.of(state), carry)), start, strict=True)]
        is_due = both(is_under_way, either(pauses, course.skipped > 0))

        def decide(now: tuple[State, Carry, _Course]) -> tuple[State, Carry, _Course]:
            state, *others = _Decision(node, values, moving, _Counts.of(now[0]), *now[1:]).result()
            decided: Any = state.replace(ledger=state.ledger.entered_in(now[0].ledger)), *others
            return choose(is_due, decided, now) if mode.lockstep else decided

        return loops.once(is_due, state.token, decide, (state, carry, course), reading=list(values.values()))[0]

    leaves = [typed(leaf) for leaf in jax.tree.leaves((_Counts.of(state), carry))]
    blank = [np.zeros(np.shape(leaf), leaf.dtype) for leaf in leaves]
    course = _Course(steps=(0,) * len(counters_of(node)), before=leaves, change=blank)
    state, carry, _ = loops.loop(lambda now: now[0].active, stretch, (state, carry, course), is_long=True)
    return _with_reads(state.replace(active=False), lambda _, own: own.replace(log=None, logged=None)), carry


class _Decision:
    """What follows a stretch of trips. Leaves that the loop does not change take no part."""

    def __init__(
        self,
        node: ir.Loop,
        values: Mapping[ir.Var, Any],
        moving: list[bool],
        state: State,
        carry: Carry,
        course: _Course,
    ) -> None:
        self._node, self._values, self._course = node, values, course
        self._leaves, self._shape = flatten((state, carry))
        trends = _trends(node, state, carry)
        self._trends = {place: trends[place] for place, moves in enumerate(moving) if moves}

    def _places(self, trend: Trend) -> list[int]:
        return [place for place, own in self._trends.items() if own is trend]

    def result(self) -> tuple[Any, Carry, _Course]:
        course, has_jumped = self._course, self._course.skipped > 0
        repeats, is_steady = self._verdict()
        is_undone = both(has_jumped, negate(is_steady))
        self._settle(has_jumped, is_undone)

        done = select(is_undone, 0, course.stretch + course.skipped * course.period)
        longest = select(is_undone, course.skipped >> 1, select(is_steady, course.longest, _FARTHEST_JUMP))
        course = self._course.replace(alike=maximum(course.alike - done, 0), longest=longest)
        course = course.replace(has_trend=either(is_undone, repeats))
        may_jump = both(either(is_steady, is_undone), self._is_safe())
        periods = divide(course.alike, maximum(course.period, 1))
        skipped = select(may_jump, maximum(minimum(minimum(periods - 1, longest), self._room()), 0), 0)
        course = choose(course.alike == 0, self._look_ahead(course), course.replace(stretch=course.period))
        return *self._jumped(skipped), course.replace(skipped=skipped)

    def _verdict(self) -> tuple[Bool, Bool]:
        """Whether the stretch was a period that left the registers as they were, and whether it kept to the trend."""
        course, now = self._course, self._leaves
        is_period = both(course.alike > 0, course.stretch == course.period)
        repeats = both(is_period, are_same((now[n], course.before[n]) for n in self._places(Trend.REPEATS)))
        expected = {n: course.before[n] + (course.skipped + 1) * course.change[n] for n in self._places(Trend.GROWS)}
        return repeats, both(repeats, course.has_trend, are_same((now[n], own) for n, own in expected.items()))

    def _settle(self, has_jumped: Bool, is_undone: Bool) -> None:
        """Keeps the stretch or takes it back, and notes where the next one starts."""
        course, now = self._course, self._leaves
        (earlier, _), (trend, _) = (self._shape.unflatten(own) for own in (course.before, course.change))
        state, carry = self._shape.unflatten(now)
        periods = select(both(has_jumped, negate(is_undone)), course.skipped + 1, 0)

        def sampled(name: str, reads: Reads) -> Reads:
            return count_skipped(reads, earlier.core.timer.reads[name], trend.core.timer.reads[name], periods)

        now, before, change = jax.tree.leaves((_with_reads(state, sampled), carry)), [*course.before], [*course.change]
        for place, own in self._trends.items():
            if own is not Trend.REPEATS:
                change[place] = select(has_jumped, change[place], now[place] - before[place])
            self._leaves[place] = before[place] = select(is_undone, before[place], now[place])
        self._course = course.replace(before=before, change=change)

    def _is_safe(self) -> Bool:
        """An access that is out of bounds at both ends of a jump may be inside between them. A log must be whole."""
        state, trend = self._shape.unflatten(self._leaves)[0], self._shape.unflatten(self._course.change)[0]
        reads = state.core.timer.reads.values() if state.core.timer else ()
        strays = (is_of_kind(state.ledger.keys, "out-of-bounds") & (trend.ledger.counts != 0)).any()
        return both(negate(strays), *(own.logged < LOGGED_READS for own in reads))

    def _room(self) -> Int:
        """The periods in which no time can wrap. The other numbers are addresses, or sums that wrap in any case."""
        trend = self._shape.unflatten(self._course.change)[0]
        fastest = trend.steps
        if trend.core.timer is not None:
            fastest = functools.reduce(jnp.maximum, trend.core.timer.clocks.values()).max()
            fastest = maximum(fastest, 0) + trend.steps * trend.setup.timing.issue
        return divide(_FARTHEST_JUMP, maximum(fastest, 1))

    def _look_ahead(self, course: _Course) -> _Course:
        state, carry = self._shape.unflatten(self._leaves)
        alike = find_alike(self._node, {**self._values, **dict(zip(ir.carried_by(self._node), carry[0], strict=True))})
        period = common_period(alike.period, 2)
        for buffers in state.core.queues.values():
            period = common_period(period, buffers.count)
        periods = divide(alike.trips, period)
        pays, odd = both(period <= LONGEST_PERIOD, periods >= _FEWEST_PERIODS), alike.trips - periods * period
        return course.replace(
            stretch=select(pays, select(odd == 0, period, odd), maximum(alike.trips, course.patience)),
            alike=select(pays, alike.trips, 0),
            period=period,
            has_trend=False,
            patience=select(pays, 1, minimum(2 * course.patience, _FARTHEST_JUMP)),
            steps=tuple(alike.steps.values()),
        )

    def _jumped(self, skipped: Int) -> tuple[State, Carry]:
        course, leaves = self._course, list(self._leaves)
        for place in self._places(Trend.GROWS):
            leaves[place] = leaves[place] + skipped * course.change[place]
        state, (values, taken) = self._shape.unflatten(leaves)
        carried = dict(zip(ir.carried_by(self._node), values, strict=True))
        for var, step in zip(counters_of(self._node), course.steps, strict=True):
            distance = alu.convert(skipped * course.period * step, var.dtype)
            carried[var] = alu.binary("add", var.dtype, carried[var], distance)
        return _with_reads(state, lambda _, own: own.replace(logged=0)), (list(carried.values()), taken)


def are_same(pairs: Iterable[tuple[Any, Any]]) -> Bool:
    """In their bits. Arrays of one shape share a fold, as XLA compiles a function for each."""
    by_shape: dict[tuple[int, ...], Any] = {}
    for pair in pairs:
        a, b = (own.view(f"u{own.dtype.itemsize}") if alu.is_float_array(own) else own for own in pair)
        by_shape[np.shape(a)] = by_shape.get(np.shape(a), True) & (a == b)
    return both(*(own.all() if shape else own for shape, own in by_shape.items()))
