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
    key_of,
    message_number,
    name_number,
    site_number,
    site_of_key,
)
from jascend.diagnostics.suppressions import is_silenced
from jascend.diagnostics.trail import Trail
from jascend.engine.loops import iterate
from jascend.engine.windows import row_of
from jascend.machine.state import State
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

_PER_WORD = 31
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
    if key is None:
        assert site is not None
        key = key_of(rule, site)
    if never(happened := both(happened, negate(is_silenced(rule, key, state.setup.ignored, state.setup.silenced)))):
        return state
    words, high_words = _words(values)
    message, place = message_number(rule, (("op", name), *labels.items(), *high_words)), -1
    if at is not None and at[0] in LOCAL_MEMORIES:
        place = place_of(*at)
    if rule.has_origin:
        message, place = -message, read_at
    entry = (
        key if never(is_error) else key | select(is_error, 1, 0),
        message,
        label_of_core(state) if core is None else core,
        place,
        *words,
    )
    occasion = (state.issuing, key) if isinstance(key, int) and site else (None, object())
    return state.replace(
        suspicions=(*state.suspicions, _Suspicion(happened, entry, occasion, at is not None or rule.has_origin))
    )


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
    words: list[Int] = [0] * math.ceil(len(state.suspicions) / _PER_WORD)
    for number, suspicion in enumerate(state.suspicions):
        earlier = seen.get(occasion := (id(suspicion.occasion[0]), suspicion.occasion[1]), False)
        seen[occasion] = either(earlier, suspicion.happened)
        words[number // _PER_WORD] |= select(both(suspicion.happened, negate(earlier)), 1 << number % _PER_WORD, 0)
    entries = Entries(list(map(typed, words)), [typed(suspicion.entry) for suspicion in state.suspicions])
    return state.replace(suspicions=()), entries


def enter(state: State, entries: Entries) -> State:
    if not entries.rows:
        return state
    # The order of the buffers is no matter, but must be the same in every run.
    plots = [
        typed((place_of(m, p.start), place_of(m, p.end), p.pitch, name))
        for (m, name), p in sorted(state.core.plots.items())
    ]
    constants = np.zeros((len(entries.rows), 4 + VALUES), np.int32)
    for line, row in zip(constants, entries.rows, strict=True):
        line[: len(row)] = [item if known(item) else 0 for item in row]
    traced = [tuple(None if known(item) else item for item in row) for row in entries.rows]
    clocks = state.core.clocks
    trail = clocks.trail if clocks is not None and (constants[:, 1] <= 0).any() else None
    ledger, trail = _enter(state.ledger, trail, entries._replace(rows=traced), constants, plots)
    core = state.core if trail is None else state.core.replace(clocks=clocks.replace(trail=trail))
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
            first = select(taken[-1] != 0, place * _PER_WORD + lowest_bit(left), first)
        items = list(row_of(constants, first))
        for number, row in enumerate(entries.rows):
            is_it = taken[number // _PER_WORD] & 1 << number % _PER_WORD != 0
            for column, item in enumerate(row):
                items[column] = items[column] if item is None else select(is_it, item, items[column])
        key, message, core, address, *values = items
        details = [message, core, _buffer_at(address, values[0], plots), *values]
        if trail is not None:
            trail, details = _follow(trail, first >= 0, key, address, details)
        ledger = ledger.enter((first >= 0) & (message != 0), key, details)
        return [left ^ bit for left, bit in zip(pending, taken, strict=True)], ledger, trail

    start = entries.words, ledger, trail
    return iterate(lambda carry: any_set(carry[0]), enter_first, start, reading=(entries, plots))[1:]


def any_set(words: list[Int]) -> Bool:
    return either(*(word != 0 for word in words))
