"""Entering broken rules in the ledger.

Checks wait in the state until `flush`, so that a whole block shares one branch, which a correct kernel never takes.
"""

import functools
from typing import Any, NamedTuple

import jax
import numpy as np
from jax import lax

from jascend.analysis.findings import CUBE_LABEL
from jascend.analysis.rules import Rule, key_of, message_number
from jascend.lowering.folding import Bool, Int, both, lowest_bit, never, select, typed
from jascend.lowering.loops import loop
from jascend.machine.ledger import VALUES, Ledger
from jascend.machine.state import State

_PER_WORD = 31


class _Suspicion(NamedTuple):
    happened: Bool
    entry: tuple[Int, ...]
    """The key, the message, the core and the message's values."""
    occasion: tuple[Any, ...]
    """Suspicions with the same occasion count as one finding."""


def label_of_core(state: State) -> Int:
    return state.core.index + CUBE_LABEL if state.setup.on_cube_cores else state.core.index


def report(
    state: State,
    rule: Rule,
    broken: Bool,
    *values: Int,
    key: Int | None = None,
    core: Int | None = None,
    **labels: str | int,
) -> State:
    """Notes a finding where `broken` holds. It belongs to the running core and instruction, unless told otherwise."""
    happened = both(state.active, broken)
    if never(happened):
        return state
    name, site = state.issuing or ("", None)
    if key is None:
        assert site is not None
        key = key_of(rule, site)
    message = message_number(rule, (("op", name), *labels.items()))
    entry = (key, message, label_of_core(state) if core is None else core, *values, *[0] * (VALUES - len(values)))
    occasion = (state.issuing, key) if isinstance(key, int) and site else (None, object())
    return state.replace(suspicions=(*state.suspicions, _Suspicion(happened, entry, occasion)))


def flush(state: State) -> State:
    ledger = state.ledger
    for start in range(0, len(state.suspicions), _PER_WORD):
        batch = state.suspicions[start : start + _PER_WORD]
        pending: Int = 0
        for bit, suspicion in enumerate(batch):
            pending |= select(suspicion.happened, 1 << bit, 0)
        groups = [sum(1 << bit for bit, other in enumerate(batch) if _together(one, other)) for one in batch]
        rows = [[typed(item) for item in (group, *one.entry)] for group, one in zip(groups, batch, strict=True)]
        ledger = _enter(ledger, typed(pending), rows)
    return state.replace(ledger=ledger, suspicions=())


def _together(a: _Suspicion, b: _Suspicion) -> bool:
    return a.occasion[0] is b.occasion[0] and a.occasion[1] == b.occasion[1]


@functools.partial(jax.jit, inline=True)
def _enter(ledger: Ledger, pending: Int, rows: list[list[Int]]) -> Ledger:
    def enter_first(carry: tuple[Int, Ledger]) -> tuple[Int, Ledger]:
        pending, ledger = carry
        first = lax.max(lowest_bit(pending), np.int32(0))
        group, key, *details = (lax.select_n(first, *column) for column in zip(*rows, strict=True))
        return pending & ~group, ledger.enter(pending != 0, key, details)

    return loop(lambda carry: carry[0] != 0, enter_first, (pending, ledger), reading=rows)[1]
