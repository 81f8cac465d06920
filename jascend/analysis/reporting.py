"""Entering broken rules in the ledger.

Checks wait in the state until `flush`, so that a whole block shares one branch, which a correct kernel never takes.
"""

import functools
import itertools
from typing import Any, NamedTuple

import jax
import numpy as np
from jax import lax

from jascend.analysis.findings import CUBE_LABEL
from jascend.analysis.rules import Rule, key_of, message_number
from jascend.analysis.silencing import is_silenced
from jascend.lowering.folding import Bool, Int, both, clamp, either, known, lowest_bit, negate, never, select, typed
from jascend.lowering.loops import loop
from jascend.lowering.trees import flatten
from jascend.machine.chips import LOCAL_MEMORIES
from jascend.machine.ledger import Ledger
from jascend.machine.state import State

_PER_WORD = 31


class _Suspicion(NamedTuple):
    happened: Bool
    entry: tuple[Int, ...]
    """The key, the message, the core, the place of a buffer and the message's values."""
    occasion: tuple[Any, ...]
    """Suspicions with the same occasion count as one finding."""
    names_buffer: bool


def label_of_core(state: State) -> Int:
    return state.core.index + CUBE_LABEL if state.setup.on_cube_cores else state.core.index


def _place(memory: str, address: Int) -> Int:
    """Lays the local memories end to end, far apart."""
    return clamp(address, 0, 2**24 - 1) + (LOCAL_MEMORIES.index(memory) << 24)


def report(
    state: State,
    rule: Rule,
    broken: Bool,
    *values: Int,
    key: Int | None = None,
    core: Int | None = None,
    at: tuple[str, Int] | None = None,
    **labels: str | int,
) -> State:
    """Notes a finding where `broken` holds. It belongs to the running core and instruction, unless told otherwise.

    `at` is the memory and the address whose buffer the message names.
    """
    happened = both(state.active, broken)
    if never(happened):
        return state
    name, site = state.issuing or ("", None)
    if key is None:
        assert site is not None
        key = key_of(rule, site)
    if never(happened := both(happened, negate(is_silenced(state.setup, rule, key)))):
        return state
    message, place = message_number(rule, (("op", name), *labels.items())), -1
    if at is not None and at[0] in LOCAL_MEMORIES:
        place = _place(*at)
    entry = (key, message, label_of_core(state) if core is None else core, place, *values)
    occasion = (state.issuing, key) if isinstance(key, int) and site else (None, object())
    return state.replace(suspicions=(*state.suspicions, _Suspicion(happened, entry, occasion, at is not None)))


def _entries(state: State) -> list[tuple[Int, list[list[Int]]]]:
    """The suspicions in batches, each as the bits of those that hold and a column for each item of an entry."""
    batches = []
    for start in range(0, len(state.suspicions), _PER_WORD):
        batch = state.suspicions[start : start + _PER_WORD]
        pending: Int = 0
        for bit, suspicion in enumerate(batch):
            pending |= select(suspicion.happened, 1 << bit, 0)
        groups = [sum(1 << bit for bit, other in enumerate(batch) if _together(one, other)) for one in batch]
        entries = [(group, *one.entry) for group, one in zip(groups, batch, strict=True)]
        columns = map(_shortened, itertools.zip_longest(*entries, fillvalue=0))
        batches.append((typed(pending), [list(typed(column)) for column in columns]))
    return batches


def _entered(state: State, batches: list[tuple[Int, list[list[Int]]]]) -> State:
    ledger = state.ledger
    for pending, columns in batches:
        # The order of the buffers is no matter, but must be the same in every run.
        plots = [
            typed((_place(m, p.start), _place(m, p.end), name)) for (m, name), p in sorted(state.core.plots.items())
        ]
        ledger = _enter(ledger, pending, columns, plots)
    return state.replace(ledger=ledger, suspicions=())


def flush(state: State) -> State:
    return _entered(state, _entries(state))


class Stowage:
    """Takes the suspicions of a trip out of its loop, which then has to end only if one holds."""

    EMPTY = (np.int32(0),) * 96

    def stow(self, state: State, slots: tuple[Int, ...]) -> tuple[State, tuple[Int, ...], Bool]:
        """Also returns the slots with their values in, and whether any suspicion holds."""
        batches = _entries(state)
        leaves, self._shape = flatten(batches)
        values = {id(leaf): leaf for leaf in leaves if not known(leaf)}
        if len(values) > len(slots):
            (self._items, self._shape), state = flatten([]), _entered(state, batches)
            return state, slots, False
        places = {key: place for place, key in enumerate(values)}
        self._items = [places.get(id(leaf), leaf) for leaf in leaves]
        holds = either(*(pending != 0 for pending, _ in batches))
        return state.replace(suspicions=()), (*values.values(), *slots[len(values) :]), holds

    def enter(self, state: State, slots: tuple[Int, ...]) -> State:
        return _entered(state, self._shape.unflatten([slots[x] if type(x) is int else x for x in self._items]))


def flush_before_moving_buffers(state: State) -> State:
    """Findings must be entered with the buffers as they were."""
    return flush(state) if any(one.names_buffer for one in state.suspicions) else state


def _shortened(column: tuple[Int, ...]) -> tuple[Int, ...]:
    return column[:1] if all(item is column[0] for item in column) else column


def _together(a: _Suspicion, b: _Suspicion) -> bool:
    return a.occasion[0] is b.occasion[0] and a.occasion[1] == b.occasion[1]


@functools.partial(jax.jit, inline=True)
def _enter(ledger: Ledger, pending: Int, columns: list[list[Int]], plots: list[tuple[Int, Int, Int]]) -> Ledger:
    def enter_first(carry: tuple[Int, Ledger]) -> tuple[Int, Ledger]:
        pending, ledger = carry
        first = lax.max(lowest_bit(pending), np.int32(0))
        group, key, message, core, place, *values = (lax.select_n(first, *c) if len(c) > 1 else c[0] for c in columns)
        buffer = np.int32(0)
        for start, end, name in plots:
            buffer = select((place >= start) & (place < end), name, buffer)
        return pending & ~group, ledger.enter(pending != 0, key, [message, core, buffer, *values])

    return loop(lambda carry: carry[0] != 0, enter_first, (pending, ledger), reading=(columns, plots))[1]
