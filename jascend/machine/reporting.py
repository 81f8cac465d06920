"""Entering broken rules in the ledger.

Checks wait in the state until `flush`, so that a whole block shares one branch, which a correct kernel never takes.
"""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from jascend.diagnostics.findings import CUBE_LABEL
from jascend.diagnostics.ledger import VALUES, Ledger
from jascend.diagnostics.rules import (
    HIGH_WORD,
    IN_OWN_BUFFER,
    IN_OWN_PLOT,
    Rule,
    key_at,
    key_of,
    message_number,
    name_number,
    site_number,
    site_of_key,
)
from jascend.diagnostics.site_tables import TracedSite, by_name
from jascend.diagnostics.suppressions import is_silenced
from jascend.diagnostics.trail import Trail
from jascend.engine.loops import iterate
from jascend.engine.windows import row_of
from jascend.machine.state import Setup, State
from jascend.numerics import alu
from jascend.numerics.wide import Wide
from jascend.support.arrays import traced_once
from jascend.support.folding import (
    Bool,
    Int,
    both,
    clamp,
    divide,
    either,
    known,
    lowest_bit,
    maximum,
    negate,
    never,
    select,
    typed,
)
from jascend.target.chips import LOCAL_MEMORIES
from jascend.target.dtypes import int32

ROWS_PER_WORD = 31
_PLACES = 2**24
IN_SCALAR = len(LOCAL_MEMORIES) * _PLACES
"""The place of whatever the scalar unit and the registers hold."""


class Entries(NamedTuple):
    words: list[Int]
    """A bit for each row, set if it is a finding."""
    rows: list[tuple[Int, ...]]


class _Suspicion(NamedTuple):
    happened: Bool
    entry: tuple[Int, ...]
    """The key, the message, the core, the place of a buffer and the message's values.

    The message is negated if it wants the origin of what is at that place, and is 0 for a step of the trail.
    """
    occasion: tuple[Any, ...]
    """Suspicions with the same occasion count as one finding."""
    names_buffer: bool
    settled: tuple[int, tuple[int, ...]] | None = None
    """What is known even if the instruction's site is traced: the key but for that site, and each sibling's message."""


def label_of_core(state: State) -> Int:
    return state.core.index + CUBE_LABEL if state.setup.on_cube_cores else state.core.index


def place_of(memory: str, address: Int) -> Int:
    """Lays the local memories end to end, far apart. An argument is one place, below 0."""
    if memory not in LOCAL_MEMORIES:
        return ~name_number(memory)
    return clamp(address, 0, _PLACES - 1) + LOCAL_MEMORIES.index(memory) * _PLACES


def read_place(place: int) -> tuple[str, int]:
    return LOCAL_MEMORIES[place // _PLACES], place % _PLACES


def _words(values: Sequence[Any]) -> tuple[list[Int], list[tuple[str, int]]]:
    """The values as int32, with the labels that say where the high words are."""
    words, labels = list(values), []
    for number, value in enumerate(values):
        if isinstance(value, Wide):
            pair = value.low.astype(np.int32), value.high.astype(np.int32)
        elif known(value) and not -(2**31) <= value < 2**31:
            pair = alu.wrap(int(value), int32), int(value) >> 32
        else:
            continue
        labels.append((f"{HIGH_WORD}{number}", len(words)))
        words[number] = pair[0]
        words.append(pair[1])
    return words, labels


def _is_silenced(setup: Setup, rule: Rule, key: Int) -> Bool:
    if setup.site_tables is None:
        return is_silenced(rule, key, setup.ignored, setup.silenced)
    return rule.kind in setup.ignored or setup.site_tables.silences(rule.kind, site_of_key(key))


def report(
    state: State,
    rule: Rule,
    broken: Bool,
    *values: Int,
    key: Int | None = None,
    core: Int | None = None,
    at: tuple[str, Int] | None = None,
    is_error: Bool = False,
    read_at: Int = IN_SCALAR,
    **labels: str | int,
) -> State:
    """Notes a finding where `broken` holds. It belongs to the running core and instruction, unless told otherwise.

    `at` is the memory and the address whose buffer the message names. `is_error` makes an error of a warning.
    `read_at` is the place from which undefined data was read.
    """
    happened = both(state.active, broken)
    if never(happened):
        return state
    name, site = state.issuing or ("", None)
    occasion = (state.issuing, key) if isinstance(key, int) and site else (None, object())
    is_own = key is None
    if key is None:
        assert site is not None
        key = key_of(rule, site)
        occasion = state.issuing, key if known(key) else key_at(rule, 0)
    if never(happened := both(happened, negate(_is_silenced(state.setup, rule, key)))):
        return state
    (words, high_words), place = _words(values), -1
    if at is not None and at[0] in LOCAL_MEMORIES:
        place = place_of(*at)

    def message_of(name: str) -> int:
        number = message_number(rule, (("op", name), *labels.items(), *high_words))
        return -number if rule.has_origin else number

    entry = (
        key if never(is_error) else key | select(is_error, 1, 0),
        by_name((name, site), message_of),
        label_of_core(state) if core is None else core,
        read_at if rule.has_origin else place,
        *words,
    )
    suspicion = _Suspicion(happened, entry, occasion, at is not None or rule.has_origin)
    if type(site) is TracedSite and is_own and never(is_error):
        names = (name,) if site.siblings is None else site.siblings.names
        suspicion = suspicion._replace(settled=(key_at(rule, 0), tuple(map(message_of, names))))
    return state.replace(suspicions=(*state.suspicions, suspicion))


def note_carried(state: State, when: Bool, source: Int, low: Int, high: Int, is_arbitrary: Bool) -> State:
    """Adds to the trail: the instruction under way has put undefined data from `source` between two places."""
    if never(happened := both(state.active, when)):
        return state
    assert state.issuing is not None
    entry = site_number(state.issuing[1]), 0, 0, source, low, high, select(is_arbitrary, 1, 0)
    return state.replace(suspicions=(*state.suspicions, _Suspicion(happened, entry, (None, object()), True)))


def take_entries(state: State) -> tuple[State, Entries]:
    """Takes the suspicions out of the state. Of those that count as one, the first that holds is kept."""
    seen: dict[tuple[int, Any], Bool] = {}
    words: list[Int] = [0] * math.ceil(len(state.suspicions) / ROWS_PER_WORD)
    for number, suspicion in enumerate(state.suspicions):
        earlier = seen.get(occasion := (id(suspicion.occasion[0]), suspicion.occasion[1]), False)
        seen[occasion] = either(earlier, suspicion.happened)
        words[number // ROWS_PER_WORD] |= select(
            both(suspicion.happened, negate(earlier)), 1 << number % ROWS_PER_WORD, 0
        )
    entries = Entries(list(map(typed, words)), [typed(suspicion.entry) for suspicion in state.suspicions])
    return state.replace(suspicions=()), entries


def _plots(state: State) -> list[tuple[Int, ...]]:
    tables, plots = state.setup.site_tables, []
    for key, plot in sorted(state.core.plots.items()):
        name = name_number(key.name) if tables is None else tables.plot_names[key]
        plots.append(typed((place_of(key.memory, plot.start), place_of(key.memory, plot.end), plot.pitch, name)))
    return plots


def enter(state: State, entries: Entries) -> State:
    if not entries.rows:
        return state
    plots = _plots(state)
    constants = np.zeros((len(entries.rows), 4 + VALUES), np.int32)
    for line, row in zip(constants, entries.rows, strict=True):
        line[: len(row)] = [item if known(item) else 0 for item in row]
    traced = [tuple(None if known(item) else item for item in row) for row in entries.rows]
    clocks = state.core.clocks
    trail = clocks.trail if clocks is not None and (constants[:, 1] <= 0).any() else None
    return _with_books(state, *_enter(state.ledger, trail, entries._replace(rows=traced), constants, plots))


def enter_row(state: State, holds: Bool, row: Sequence[Int]) -> State:
    """One of `Entries.rows`, at its full length."""
    trail = None if state.core.clocks is None else state.core.clocks.trail
    return _with_books(state, *_enter_row(state.ledger, trail, holds, row, _plots(state)))


def _with_books(state: State, ledger: Ledger, trail: Trail | None) -> State:
    core = state.core if trail is None else state.core.replace(clocks=state.core.clocks.replace(trail=trail))
    return state.replace(ledger=ledger, core=core)


def flush(state: State) -> State:
    return enter(*take_entries(state)) if state.suspicions else state


def flush_before_moving_buffers(state: State) -> State:
    """Findings must be entered with the buffers as they were."""
    return flush(state) if any(one.names_buffer for one in state.suspicions) else state


def _buffer_at(place: Int, tensor_start: Int, plots: list[tuple[Int, ...]]) -> Int:
    """The name of the plot at a place, with bits that say how near it is to a tensor in the same memory."""
    if not plots:
        return np.int32(0)
    found: tuple[Int, ...] = (np.int32(0),) * 4
    for plot in plots:
        inside = (place >= plot[0]) & (place < plot[1])
        found = tuple(select(inside, new, old) for new, old in zip(plot, found, strict=True))
    (start, end, pitch, name), own = found, (place & -_PLACES) + clamp(tensor_start, 0, _PLACES - 1)
    buffer_start = start + divide(place - start, maximum(pitch, 1)) * maximum(pitch, 1)
    nearness = select((own >= buffer_start) & (own < buffer_start + pitch), IN_OWN_BUFFER, IN_OWN_PLOT)
    return name | select((own >= start) & (own < end), nearness, 0)


def _follow(trail: Trail, holds: Bool, key: Int, place: Int, details: list[Int]) -> tuple[Trail, list[Int]]:
    """Takes a step of the trail, or gives a finding's details the origin that they want."""
    message, core, buffer, *values = details
    is_step, name = message == 0, select(place < 0, ~place, buffer & IN_OWN_PLOT - 1)
    is_arbitrary = select(is_step, values[2], 0)
    here = select(is_step, key, site_of_key(key)), name, place, is_arbitrary
    origin = trail.origin_of(place, here, is_arbitrary == 0)
    told = -message, core, origin[1], *values[:3], origin[0], origin[2], origin[3], values[-1]
    details = [select(message < 0, new, old) for new, old in zip(told, details, strict=True)]
    return trail.extended(holds & is_step, key, values[0], values[1], origin), details


def _enter_row(
    ledger: Ledger, trail: Trail | None, holds: Bool, row: Sequence[Int], plots: list[tuple[Int, ...]]
) -> tuple[Ledger, Trail | None]:
    key, message, core, address, *values = row
    details = [message, core, _buffer_at(address, values[0], plots), *values]
    if trail is not None:
        trail, details = _follow(trail, holds, key, address, details)
    return ledger.enter(holds & (message != 0), key, details), trail


@traced_once()
def _enter(
    ledger: Ledger, trail: Trail | None, entries: Entries, constants: Any, plots: list[tuple[Int, ...]]
) -> tuple[Ledger, Any]:
    """The rows have None where `constants` has the item."""

    def enter_first(carry: tuple[list[Int], Ledger, Any]) -> tuple[list[Int], Ledger, Any]:
        (pending, ledger, trail), first, taken = carry, np.int32(-1), []
        for place, (left, word) in enumerate(zip(pending, entries.words, strict=True)):
            # The word adds nothing, but lets the simplifier drop the rows that it has found never to hold.
            taken.append(select(first < 0, left & -left, 0) & word)
            first = select(taken[-1] != 0, place * ROWS_PER_WORD + lowest_bit(left), first)
        items = list(row_of(constants, first))
        for number, row in enumerate(entries.rows):
            is_it = taken[number // ROWS_PER_WORD] & 1 << number % ROWS_PER_WORD != 0
            for column, item in enumerate(row):
                items[column] = items[column] if item is None else select(is_it, item, items[column])
        ledger, trail = _enter_row(ledger, trail, first >= 0, items, plots)
        return [left ^ bit for left, bit in zip(pending, taken, strict=True)], ledger, trail

    start = entries.words, ledger, trail
    return iterate(lambda carry: any_set(carry[0]), enter_first, start, reading=(entries, plots))[1:]


def any_set(words: list[Int]) -> Bool:
    return either(*(word != 0 for word in words))
