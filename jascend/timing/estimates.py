"""The time of a launch: its cores share the chip's GM, its L2 and its physical cores."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from jascend.engine.windows import row_of, with_row
from jascend.machine.clock_state import SHARES, Reads, Tally
from jascend.machine.shadows import MTE2, PIPES
from jascend.machine.state import State
from jascend.support.arrays import xp
from jascend.support.folding import Bool, Int, arrays_of, both, maximum, never, select, typed, vector_of, where
from jascend.target.chips import BLOCK
from jascend.target.core_kinds import CUBE_PIPES
from jascend.target.cost_constants import Timing
from jascend.timing import pipelines


def _floats(*values: Any) -> Any:
    return vector_of(*(typed(value).astype(np.float32) for value in values))


def _physical(state: State, identity: Int) -> Int:
    """Blocks go to the chip's cores in turn."""
    return identity % len(state.tally.loads)


def start_core(state: State, identity: Int, when: Bool) -> State:
    """A block starts when the one before it on the same physical core has ended."""
    if state.core.timer is None:
        return state
    timer = state.core.timer
    base = where(when, row_of(state.tally.ends, _physical(state, identity)), timer.base)
    return pipelines.go_on(state.replace(core=state.core.replace(timer=timer.replace(base=base))))


def _summary(reads: Reads) -> Any:
    between = (reads.last_visit - reads.first_visit) // maximum(reads.visits - 1, 1)
    return _floats(reads.amount, reads.charged, reads.amount // maximum(reads.visits, 1), between, reads.amount > 0)


def count_core(state: State, identity: Int) -> State:
    """Adds a core that has ended to the tally."""
    if state.core.timer is None or never(state.active):
        return state
    timer, tally, place = pipelines.settled(state), state.tally, _physical(state, identity)

    def added(total: Any, own: Any) -> Any:
        return where(state.active, total + own, total)

    end = where(state.active, pipelines.absolute(state, pipelines.all_finished(state)), row_of(tally.ends, place))
    load = _floats(timer.written, timer.bypassed, *(timer.reads[name].charged for name in sorted(timer.reads)))
    work = pipelines.total_work(timer)
    in_step = select(both(timer.signature != 0, timer.signature == tally.signature), timer.bypassed, 0)
    busy = arrays_of(work).maximum(work[:, :1], work[:, 1:] * (BLOCK * np.array([tally.cycles_per_byte], np.float32)))
    ends = with_row(tally.ends, place, end)
    if state.setup.is_client:
        # The cube serves its clients in turn, so its busiest pipe has the work of both.
        cube = place - place % (1 + state.setup.per_block)
        served = busy[np.array([PIPES.index(pipe) for pipe in (*CUBE_PIPES, MTE2)])].max(0)
        ends = with_row(ends, cube, added(row_of(ends, cube), served))
    tally = tally.replace(
        ends=ends,
        loads=with_row(tally.loads, place, added(row_of(tally.loads, place), sum(load))),
        busy=added(tally.busy, busy),
        owners=added(tally.owners, np.array([pipe in timer.clocks for pipe in PIPES], np.float32)),
        reads=tally.reads | {name: added(tally.reads[name], _summary(reads)) for name, reads in timer.reads.items()},
        traffic=added(tally.traffic, _floats(timer.written, timer.bypassed, in_step)),
        signature=select(both(state.active, timer.signature != 0), timer.signature, tally.signature),
    )
    return state.replace(tally=tally)


class Estimate(NamedTuple):
    cycles: Any
    busy: Any
    """For each pipe, the mean over the cores that have it."""
    spans: Any
    """Of the events that were kept, in cycles since the launch began."""


def _ratio(a: Any, b: Any) -> Any:
    return a / xp.maximum(b, np.float32(1))


def _total(values: Any) -> Any:
    """In pairs, since NumPy and XLA would each add in an order of their own."""
    values = xp.pad(values, (0, (1 << (values.size - 1).bit_length()) - values.size))
    while values.size > 1:
        values = values[::2] + values[1::2]
    return values[0]


def _memory_cycles(timing: Timing, tally: Tally, sizes: Mapping[str, int], at_once: Any) -> Any:
    """The time that GM and L2 need for all the traffic of the launch."""
    (written, bypassed, in_step), capacity = tally.traffic, timing.l2_size / BLOCK
    reads, working_sets, footprint = [], [], written
    for name, (amount, charged, distinct, between, readers) in tally.reads.items():
        # Cores that read the same bytes are taken to do so at about the same time, so all but one hit.
        unique = xp.minimum(distinct, sizes[name] / BLOCK)
        working_sets.append(between * _ratio(unique, distinct) * _ratio(xp.minimum(readers, at_once), readers))
        reads.append((amount, charged, unique, _ratio(amount, distinct)))
        footprint = footprint + unique
    misses, hits = bypassed + in_step * (timing.lockstep - 1), np.float32(0)
    for (amount, charged, unique, visits), own in zip(reads, working_sets, strict=True):
        # What is read again sooner stays in L2 first.
        crowd = sum(xp.where(other <= own, other, 0) for other in working_sets)
        evicted = xp.clip(4 * (crowd / capacity - 1), 0, 1)
        share = xp.minimum(_ratio(unique * (1 + evicted * (visits - 1)), amount), 1)
        misses, hits = misses + share * charged, hits + (1 - share) * charged
    # Writes that are still in L2 when the launch ends cost it nothing. The square is fitted.
    kept = xp.minimum(_ratio(capacity, footprint), 1)
    misses += written * (1 - kept * kept)
    return (misses / timing.gm_rate + hits / timing.l2_rate) * (BLOCK * timing.megahertz / 1e6)


def _at(place: Any, values: Any) -> Any:
    """Interpolates along the shares, and goes on beyond the last."""
    lower = xp.clip(xp.floor(place), 0, SHARES - 2)
    steps = np.arange(SHARES, dtype=np.float32)
    weights = xp.where(steps == lower, 1 - (place - lower), 0) + xp.where(steps == lower + 1, place - lower, 0)
    return (values * weights.reshape(*[1] * (values.ndim - 1), -1)).sum(-1)


def _place(value: Any, rising: Any) -> Any:
    """Where among the shares a rising quantity passes a value."""
    lower = xp.minimum(xp.sum(rising[1:] < value, dtype=np.float32), SHARES - 2)
    low, high = _at(lower, rising), _at(lower + 1, rising)
    return lower + xp.where(high > low, (value - low) / (high - low), 0)


def estimate(timing: Timing, tally: Tally, sizes: Mapping[str, int]) -> Estimate:
    """The busiest core gets its share of GM for as long as the launch needs GM."""
    ends, most = tally.ends.max(0), tally.loads.max() * BLOCK
    at_once = xp.sum(tally.ends[:, 0] > 0, dtype=np.float32)
    least = _memory_cycles(timing, tally, sizes, at_once)
    cycles_per_byte = np.array(tally.cycles_per_byte, np.float32)
    share = xp.maximum(_place(_ratio(least, most), cycles_per_byte), 0)
    alone, lower = _at(share, ends), xp.clip(xp.floor(share), 0, SHARES - 2)
    # A core's reads and writes have that share together. So those that it waits for are slowed by the others.
    awaited = (_at(lower + 1, ends) - _at(lower, ends)) / (
        _at(lower + 1, cycles_per_byte) - _at(lower, cycles_per_byte)
    )
    awaited = xp.where(share > 0, awaited, 0)
    writing = _ratio(tally.traffic[0], _total(tally.loads))
    others = xp.clip(most - awaited, 0, xp.minimum(awaited, most * xp.minimum(writing, 1 - writing)))
    cycles = xp.maximum(alone + _ratio(least, most) * others, least)
    place, (fixed, each) = xp.maximum(share, _place(cycles, ends)), timing.launch_us
    launch = (fixed + each * at_once) * timing.megahertz
    spans = None if tally.spans is None else _at(place, tally.spans[:-1]) + launch
    return Estimate(xp.round(cycles + launch), _ratio(_at(place, tally.busy), tally.owners), spans)
