"""The cycle model of one core. Each pipe has a clock, and waits couple them. With no timer, this does nothing."""

import functools
from typing import Any

import numpy as np
from jax import lax

from jascend.diagnostics.rules import name_number, site_number
from jascend.diagnostics.site_tables import by_name
from jascend.engine.loops import once
from jascend.engine.windows import row_of, with_row
from jascend.machine.access import Description
from jascend.machine.clock_state import PipeClocks, Reads, never_yet
from jascend.machine.reporting import label_of_core
from jascend.machine.shadows import FIX, MTE2, MTE3, PIPES, SLOTS, M, Mailbox, S, V
from jascend.machine.state import State
from jascend.support.folding import (
    Bool,
    Int,
    arrays_of,
    both,
    ceil_div,
    known,
    never,
    pinned,
    select,
    typed,
    vector_of,
    where,
)
from jascend.support.records import choose
from jascend.target.chips import BLOCK, L0C
from jascend.target.core_kinds import CUBE_FETCH
from jascend.target.enums import PipeID
from jascend.timing.costs import Cost, clock_pipe, cost_of, cycles_for, latency_of
from jascend.timing.traffic import count_traffic

_FAR = 2**29
"""Clocks are moved back when they pass this, and none is left further behind."""


def _has(state: State, *pipes: PipeID) -> bool:
    return state.core.timer is not None and all(pipe in state.core.timer.clocks for pipe in pipes)


def _with(state: State, **changes: Any) -> State:
    return state.replace(core=state.core.replace(timer=state.core.timer.replace(**changes)))


def _latest(*times: Any) -> Any:
    return functools.reduce(lambda a, b: arrays_of(a, b).maximum(a, b), times)


def _issuing(state: State) -> Int:
    """The scalar unit's time since the step that its clock stands at. So plain instructions need not touch that."""
    return (state.steps - state.core.timer.counted) * state.setup.timing.issue


def now(state: State, later: Int = 0) -> Any:
    return state.core.timer.clocks[S] + typed(_issuing(state) + later)


def finished(state: State, pipe: PipeID) -> Any:
    """When a flag that is set on a pipe now would fire."""
    return now(state) if pipe == S else _latest(now(state), state.core.timer.clocks[pipe])


def _set_clock(state: State, pipe: PipeID, time: Any, when: Bool) -> State:
    clocks = state.core.timer.clocks
    return _with(state, clocks={**clocks, pipe: where(when, time, clocks[pipe])})


def hold(state: State, pipe: PipeID, time: Any, when: Bool = True) -> State:
    """Keeps a pipe from starting anything before some time."""
    if never(when := both(state.active, when)):
        return state
    delay = typed(-_issuing(state) if pipe == S else latency_of(state.setup, pipe))
    return _set_clock(state, pipe, _latest(state.core.timer.clocks[pipe], time + delay), when)


def order(state: State, source: PipeID, target: PipeID, when: Bool = True) -> State:
    if not _has(state, source, target) or never(state.active) or (source, target) == (V, V):
        return state
    return hold(state, target, finished(state, source), when)


def all_finished(state: State) -> Any:
    return _latest(now(state), *(time for pipe, time in state.core.timer.clocks.items() if pipe != S))


def finish_all(state: State) -> State:
    if not _has(state) or never(state.active):
        return state
    if state.setup.is_client:
        return hold(state, S, _latest(*(finished(state, pipe) for pipe in (V, MTE2, MTE3))))
    return hold(state, S, all_finished(state))


def with_mailbox(state: State, box: Mailbox) -> State:
    if not _has(state) or box in state.core.timer.messages:
        return state
    return _with(state, messages={**state.core.timer.messages, box: never_yet(SLOTS + 1)})


def send(state: State, box: Mailbox, slot: Int, pipe: PipeID, when: Bool = True) -> State:
    state, when = with_mailbox(state, box), both(state.active, when)
    if not _has(state, pipe) or never(when):
        return state
    # Whatever waits for it is issued later, so the time of issue does not matter.
    messages, time = state.core.timer.messages, now(state) if pipe == S else state.core.timer.clocks[pipe]
    return _with(state, messages={**messages, box: with_row(messages[box], select(when, slot, SLOTS), time)})


def receive(state: State, box: Mailbox, slot: Int | None, pipe: PipeID, when: Bool = True) -> State:
    state, when = with_mailbox(state, box), both(state.active, when)
    if not _has(state, pipe) or never(when):
        return state
    rows = state.core.timer.messages[box]
    # XLA would otherwise redo the read of a mailbox after the next write to it, from a copy.
    return hold(state, pipe, pinned(rows[:SLOTS].max(0) if slot is None else row_of(rows, slot)), when)


def with_reads(state: State, description: Description) -> State:
    """Makes room for what is counted of a description, before the state's structure must stay the same."""
    if not _has(state) or description.pipe == S:
        return state
    fresh = {read.tensor.memory: Reads() for read in description.reads if not read.tensor.is_local}
    return _with(state, reads=fresh | state.core.timer.reads)


def occupy(state: State, description: Description, when: Bool, cost: Cost | None = None) -> State:
    """Gives a description its time on its pipe, which is worked out here unless it is given."""
    pipe = clock_pipe(state.setup, description)
    if not _has(state, pipe) or description.is_free:
        return state
    cost, when = cost or cost_of(state, state.setup.timing, description), pinned(when)
    cycles, charged = pinned((select(when, cost.cycles, 0), select(when, cost.charged, 0)))
    state, blocks = _wait_as_implied(state, description, when), ceil_div(charged, BLOCK)
    timer = count_traffic(state.core.timer, description, cost._replace(charged=charged), when)
    work = {**timer.work, pipe: (timer.work[pipe][0] + cycles, timer.work[pipe][1] + blocks)}
    state = state.replace(core=state.core.replace(timer=timer.replace(work=work)))
    if pipe == S:
        start, end = now(state), now(state, cycles)
        return _record(_set_clock(state, S, timer.clocks[S] + typed(cycles), True), S, start, end, when)
    duration = duration_of(state, cost, cycles, blocks)
    # An instruction that does nothing has no duration and no earliest start, so it leaves the clock as it is.
    earliest = timer.clocks[S] + typed(select(when, _issuing(state) + latency_of(state.setup, pipe), -3 * _FAR))
    start = _latest(earliest, timer.clocks[pipe])
    end = start + duration
    if pipe == M and description.unit_flag is not None:
        waits = both(when, description.unit_flag >= 2, description.writes[0].tensor.address == timer.drained)
        end = where(waits, _latest(end, timer.clocks[FIX]), end)
    return _record(_set_clock(state, pipe, pinned(end), True), pipe, start, end, when)


def duration_of(state: State, cost: Cost, cycles: Int, blocks: Int) -> Any:
    """For each share of GM's bandwidth, if the instruction uses GM."""
    if cost.in_gm is None:
        return typed(cycles)
    return _latest(cycles_for(blocks, BLOCK * np.array(state.tally.cycles_per_byte)), typed(cycles))


def awaited_by_scalar_unit(state: State, description: Description) -> tuple[PipeID, ...]:
    """The compiler knows which tensors a scalar access depends on. Here it waits for all that could matter."""
    waits = description.pipe == S and description.accesses[0].tensor.in_ub and state.setup.auto_sync
    return (V, MTE3 if description.writes else MTE2) if waits else ()


def _wait_as_implied(state: State, description: Description, when: Bool) -> State:
    for pipe in awaited_by_scalar_unit(state, description):
        state = order(state, pipe, S, when)
    if (
        description.pipe == FIX
        and (first := description.accesses[0].tensor).memory == L0C
        and description.unit_flag is not None
    ):
        state = order(state, M, FIX, both(when, description.unit_flag >= 2))
        state = _with(state, drained=select(when, first.address, state.core.timer.drained))
    return state


def absolute(state: State, time: Any) -> Any:
    return state.core.timer.base + time.astype(np.float32)


def _record(state: State, pipe: PipeID, start: Any, end: Any, when: Bool) -> State:
    tally = state.tally
    if tally.labels is None:
        return state
    assert state.issuing is not None
    spare, name, site = len(tally.labels) - 1, by_name(state.issuing, name_number), site_number(state.issuing[1])
    place = select(both(when, tally.events < spare), tally.events, spare)
    label = typed((name, site, label_of_core(state), (MTE2 if pipe == CUBE_FETCH else pipe).value))
    span = absolute(state, start), absolute(state, end)
    labels = with_row(tally.labels, place, vector_of(*label))
    spans = with_row(tally.spans, place, arrays_of(*span).stack(span))
    return state.replace(tally=tally.replace(events=tally.events + select(when, 1, 0), labels=labels, spans=spans))


def settled(state: State) -> PipeClocks:
    """The timer with the scalar unit's clock brought up to this step."""
    timer = state.core.timer
    work = {**timer.work, S: (timer.work[S][0] + _issuing(state), 0)}
    return timer.replace(clocks={**timer.clocks, S: now(state)}, work=work, counted=state.steps)


def total_work(timer: PipeClocks) -> Any:
    work = dict(timer.work)
    if CUBE_FETCH in work:
        work[MTE2] = work[MTE2][0] + work[CUBE_FETCH][0], work[MTE2][1] + work[CUBE_FETCH][1]
    figures = [typed(figure) for pipe in PIPES for figure in work.get(pipe, (0, 0))]
    return timer.earlier_work + vector_of(*figures).reshape(-1, 2).astype(np.float32)


def is_far(state: State) -> Bool:
    if not _has(state):
        return False
    return _latest(*(time[-1] for time in state.core.timer.clocks.values())) + typed(_issuing(state)) > _FAR


def may_be_far(timer: PipeClocks, steps: int, issue: int) -> bool:
    """`is_far` for clocks on the host, at a tenth of the cost."""
    return max([time.item(-1) for time in timer.clocks.values()]) + (steps - timer.counted) * issue > _FAR


def keep_in_range(state: State) -> State:
    """Is called between the trips of a loop. Moving all clocks back is exact, so a long run keeps every cycle."""
    timer = state.core.timer
    if never(needed := both(state.active, is_far(state))):
        return state

    def moved_back(old: PipeClocks) -> PipeClocks:
        own = state.replace(core=state.core.replace(timer=old))
        timer, shift = settled(own), all_finished(own)

        def back(times: dict[Any, Any]) -> dict[Any, Any]:
            return {
                key: _latest(time - shift.reshape(*[1] * (time.ndim - 1), -1), np.int32(-_FAR))
                for key, time in times.items()
            }

        clocks = {name: back(vars(timer)[name]) for name in ("clocks", "messages")}
        work = dict.fromkeys(timer.work, (0, 0))
        new = timer.replace(base=absolute(own, shift), work=work, earlier_work=total_work(timer), **clocks)
        return choose(needed, new, old)

    timer = moved_back(timer) if known(needed) else once(needed, 0, moved_back, timer, reading=state.steps)[0]
    return state.replace(core=state.core.replace(timer=timer))


def pause(state: State) -> State:
    """Ends a core's turn. The steps of other cores are none of its time."""
    return state.replace(core=state.core.replace(timer=settled(state))) if _has(state) else state


def go_on(state: State) -> State:
    return _with(state, counted=state.steps) if _has(state) else state


def announced(state: State, *pipes: PipeID) -> Any:
    """When a flag for other cores fires, as the bits of a float32, which are ordered as it is."""
    if not _has(state):
        return np.zeros(0, np.int32)
    if not pipes or not _has(state, *pipes) or never(state.active):
        return never_yet()
    time = absolute(state, finished(state, pipes[0]))
    return time.view(np.int32) if known(time) else lax.bitcast_convert_type(time, np.int32)


def hear(state: State, times: Any, stalled: Int, when: Bool) -> State:
    """Ends a wait for other cores. `times` has a row for each, as `announced` gives it."""
    if not _has(state) or never(when):
        return state
    latest = times.max(0)
    time = (
        latest.view(np.float32) if known(latest) else lax.bitcast_convert_type(latest, np.float32)
    ) - state.core.timer.base
    time = arrays_of(time).clip(time, np.float32(-_FAR), np.float32(2 * _FAR)).astype(np.int32)
    for pipe in state.core.timer.clocks:
        state = hold(state, pipe, time, both(when, stalled == pipe.value))
    return state
