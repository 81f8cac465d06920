"""The lines of GM that a core's scalar unit holds, and the writes that they miss.

The chip may drop or write back a line at any time, so a kernel must be right whether it does or not. The stores that
are still in a cache are flagged in their stamps, where `races` meets them.
"""

import enum
from typing import Any

import jax
import numpy as np

from jascend.diagnostics.rules import Rule
from jascend.engine.loops import iterate, next_token, once
from jascend.engine.windows import gather, put_row, row_of, scatter
from jascend.machine.access import Access
from jascend.machine.reporting import report
from jascend.machine.shadows import CACHE_LINE, PIPES, Column, DataCache, S, Stamps, Use, no_line
from jascend.machine.state import State
from jascend.machine.tensor import Tensor
from jascend.sanitizer import vector_clocks
from jascend.sanitizer.access_epochs import Visitor, is_unordered
from jascend.sanitizer.lines import Lines, earlier_site
from jascend.sanitizer.races import Need, block_layout, name_of_owner, need_of
from jascend.support.arrays import on_host, traced_once, xp
from jascend.support.folding import Bool, Int, both, floor_div, never, select, typed, vector_of


class _Fault(enum.IntEnum):
    NONE, DOUBTFUL, STALE, RACE = range(4)


def _parties(address: int, site: int, owner: int, *_: int, **layout: Any) -> tuple[Any, ...]:
    return address, earlier_site(site), name_of_owner(owner, **layout)


_STORES = "{op} stores byte {0} of {memory} into the data cache, whose whole 64-byte line is written back later. "
_RULES = {
    (Use.READ, _Fault.STALE): Rule(
        "stale-cache",
        "{op} reads byte {0} of {memory} through the data cache, which may hold its line from before {1} wrote it on "
        "{2}. Flags and barriers do not refresh a line. Call data_cache_clean_and_invalid before this read.",
        "error",
        _parties,
    ),
    (Use.WRITE, _Fault.STALE): Rule(
        "stale-cache",
        _STORES + "The cache may hold that line from before {1} wrote into it on {2}, which would be undone. Wait for "
        "that write, and call data_cache_clean_and_invalid before this store.",
        "error",
        _parties,
    ),
    (Use.WRITE, _Fault.DOUBTFUL): Rule(
        "stale-cache",
        _STORES + "Nothing that the vendor vouches for lets the copy of {1} into that line land first, so it can be "
        "undone. Put a set_flag and a wait_flag of MTE3_S between them.",
        "warning",
        _parties,
    ),
    (Use.WRITE, _Fault.RACE): Rule(
        "core-race",
        _STORES + "{1} writes into that line on {2}, in no fixed order, and can be undone. Keep the cores' elements 64 "
        "bytes apart, or copy them out of UB.",
        "error",
        _parties,
    ),
}


def _places(cache: DataCache, identity: Int, line: Int) -> tuple[Int, Int]:
    """The rows of a core, and of a line in its cache."""
    cores, places = len(cache.cores), len(cache.lines) // len(cache.cores)
    core = xp.fmod(typed(identity), np.int32(cores))
    return core, core * places + xp.fmod(typed(line), np.int32(places))


def _of_line(visitor: Visitor, stamps: Stamps, line: Int) -> tuple[Any, Any]:
    lanes = CACHE_LINE // stamps.grain
    owners = visitor.identity if stamps.owners is None else gather(stamps.owners, line * lanes, lanes)
    return gather(stamps.times, line * lanes, lanes), xp.broadcast_to(owners, lanes)


@traced_once(0, 1, 2)
def _go_through(
    use: Use,
    size: int,
    needs: tuple[tuple[Column, Need], ...],
    cache: DataCache,
    writes: dict[Column, tuple[Stamps, Int]],
    visitor: Visitor,
    clock: Any,
    address: Int,
    when: Bool,
    token: Int,
) -> tuple[tuple[DataCache, Any], Int]:
    """Also gives the worst `_Fault`, with the line and the core of its write. `writes` has each one's `Lines.start`."""
    address = xp.where(when, address, 0)
    line, now = floor_div(address, CACHE_LINE), visitor.time

    def access(carry: tuple[DataCache, Any]) -> tuple[DataCache, Any]:
        cache, (core, place) = carry[0], _places(carry[0], visitor.identity, line)
        held, (cleaned, low, high) = row_of(cache.lines, place), row_of(cache.cores, core)
        hits, known_until = (held[0] == line) & (held[1] == visitor.identity) & (held[2] > cleaned), held[3:]
        offsets = np.arange(0, CACHE_LINE, CACHE_LINE // known_until.size, dtype=np.int32) - address % CACHE_LINE
        is_element = (offsets >= 0) & (offsets < size)
        filled, found = xp.broadcast_to(typed(now), known_until.size), np.zeros((3, known_until.size), np.int32)
        for column, need in needs:
            (stamps, start), is_copy = writes[column], column.pipe != S or column.use != Use.WRITE
            marks, owners = _of_line(visitor, stamps, line)
            times, is_own = stamps.format.time(marks), owners == visitor.identity
            unordered = is_unordered(visitor, column, times, owners)
            # A race on the element itself, and a store that is still in another cache, are reported as that.
            is_missed = hits & (times > known_until) & ~unordered & (is_copy | (~is_own & (marks & 1 == 0)))
            in_flight = is_own & (times > clock[PIPES.index(column.pipe)]) & (need in (Need.SYNC, Need.ADVISED))
            in_flight &= ~hits & ~(in_flight & is_element).any()
            filled = xp.where(unordered | (in_flight & (need == Need.SYNC)), 0, filled)
            faults = xp.where(is_missed, np.int32(_Fault.STALE), 0)
            if use == Use.WRITE:
                faults = xp.where(in_flight, np.int32(_Fault.STALE if need == Need.SYNC else _Fault.DOUBTFUL), faults)
                faults = xp.where(unordered & is_copy, np.int32(_Fault.RACE), faults)
            faults = xp.where(is_element == (use == Use.READ), faults, 0)
            parties = xp.stack([faults, start + stamps.format.line(marks), owners])
            found = xp.where((faults > found[0])[None], parties, found)
        known_until = xp.where(hits, known_until, filled)
        known_until = xp.where(is_element & (~hits | (use == Use.WRITE)), now, known_until)
        row = xp.concatenate([vector_of(line, visitor.identity, xp.where(hits, held[2], now)), known_until])
        worst = xp.where(when, found[:, xp.argmax(found[0])], 0)
        # The row must depend on all that was read from the old one, or XLA would copy the cache.
        cache = cache.replace(lines=put_row(cache.lines, place, next_token(xp.where(when, row, held), worst[0])))
        if use == Use.WRITE:
            low, high = xp.where(when, xp.minimum(low, line), low), xp.where(when, xp.maximum(high, line + 1), high)
            cache = cache.replace(cores=put_row(cache.cores, core, vector_of(cleaned, low, high)))
        return cache, worst

    start = cache, np.zeros(3, np.int32)
    if on_host(cache.lines):
        return access(start), token
    return once(when, token, access, start, (writes, visitor, clock, address))


def go_through(state: State, element: Access, use: Column, visitor: Visitor, lines: Lines, when: Bool) -> State:
    """Checks a scalar access to GM against the line that its core holds, or fills that line."""
    column, tensor = Column(use.memory, Use.DATA_CACHE), element.tensor
    if column not in state.shadows:
        return state
    written = sorted(c for c in state.shadows if c.memory == use.memory and Use.WRITE <= c.use <= Use.DIRECT)
    (cache, found), token = _go_through(
        use.use,
        element.element_size,
        tuple((own, need_of(state.setup, own, use)) for own in written),
        state.shadows[column],
        {own: (state.shadows[own], typed(lines.start(own))) for own in written},
        visitor,
        vector_clocks.clock_of(state, S),
        *typed((tensor.address, when, state.token)),
    )
    state = state.replace(shadows=state.shadows | {column: cache}, token=token)
    fault, line, owner = found if isinstance(found, jax.core.Tracer) else np.asarray(found)
    labels = {"memory": use.memory, **block_layout(state.setup)}
    for (own, kind), rule in _RULES.items():
        if own == use.use:
            state = report(state, rule, fault == kind.value, tensor.address, lines.site(line), owner, **labels)
    return state


@traced_once()
def _clean(
    cache: DataCache, stores: list[Stamps], stamp: Int, visitor: Visitor, line: Int | None, when: Bool, token: Int
) -> tuple[DataCache, list[Stamps], Int]:
    """Of one line, or with None of all. A store that is written back gets `stamp`, as only then does it reach GM."""
    core, place = _places(cache, visitor.identity, 0 if line is None else line)
    before = xp.array(row_of(cache.cores, core))
    if line is None:
        low, high, none = before[1], before[2], no_line(before.dtype)
        after = vector_of(typed(visitor.time), none, np.int32(0))
        cache = cache.replace(cores=put_row(cache.cores, core, xp.where(when, after, before)))
    else:
        low, high, held = line, line + 1, row_of(cache.lines, place)
        cache = cache.replace(lines=put_row(cache.lines, place, xp.where(when & (held[0] == line), 0, held)))
    high = xp.where(when, high, 0)

    def write_back(carry: tuple[Int, list[Stamps]]) -> tuple[Int, list[Stamps]]:
        line, cleaned = carry[0], []
        for stamps in carry[1]:
            marks, owners = _of_line(visitor, stamps, line)
            marks = xp.where((line < high) & (owners == visitor.identity) & (marks & 1 == 1), stamp, marks)
            cleaned.append(stamps.replace(times=scatter(stamps.times, line * marks.size, marks)))
        return line + select(line < high, 1, 0), cleaned

    if not stores:
        return cache, stores, token
    done, stores = iterate(lambda carry: carry[0] < high, write_back, (low + token, stores), reading=(visitor, high))
    return cache, stores, next_token(token, done)


def clean(state: State, tensor: Tensor | None) -> State:
    """Writes back and forgets the line in which a tensor starts, or with None every line."""
    caches = [c for c in sorted(state.shadows) if c.use == Use.DATA_CACHE and (not tensor or tensor.memory == c.memory)]
    if not caches or never(state.active):
        return state
    if state.setup.recorder is not None:
        state.setup.recorder.give_up()
    lines = Lines(state)
    state, visitor = lines.state, vector_clocks.visitor(lines.state, S)
    for column in caches:
        stores = [own for own in (column._replace(use=use) for use in (Use.WRITE, Use.CACHED)) if own in state.shadows]
        line, when = None, state.active
        if tensor is not None:
            when = both(when, tensor.address >= 0, tensor.address < state.setup.sizes[column.memory])
            line = select(when, floor_div(tensor.address, CACHE_LINE), 0)
        cache, stamps, token = _clean(
            state.shadows[column],
            [state.shadows[own] for own in stores],
            typed(lines.stamp(stores[0]) if stores else 0),
            visitor,
            *typed((line, when, state.token)),
        )
        changed = {column: cache, **dict(zip(stores, stamps, strict=True))}
        state = state.replace(shadows=state.shadows | changed, token=token)
    return state
