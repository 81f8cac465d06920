"""What a call hands to the dispatch loop: its results, and its findings, which all kinds then enter with one code.

It is one vector, as XLA compiles a function for each value that leaves a loop.
"""

from collections.abc import Sequence
from typing import Any

import jax.numpy as jnp
import numpy as np
from jax import lax

from jascend.backend.xla.bytecode.words import WORDS
from jascend.diagnostics.ledger import VALUES
from jascend.diagnostics.rules import key_with_kind
from jascend.engine import loops
from jascend.engine.varying import on_mesh
from jascend.engine.windows import row_of
from jascend.machine.reporting import ROWS_PER_WORD, enter, enter_row, take_entries
from jascend.machine.state import State
from jascend.support.folding import Bool, Int, known, lowest_bit, select, typed, vector_of

_MASKS, _LANES, _WIDTH = 2, 64, 4 + VALUES
"""The vector has masks with a bit for each row that holds, then the results, and then the rows' traced items."""
_ZERO, _OWN_SITE = _LANES, _LANES + 1
"""Two more lanes, which the dispatch loop adds."""


class Handover:
    def __init__(self, kinds: int, most_results: int) -> None:
        self._first_item = _MASKS + most_results * WORDS
        self._constants = np.zeros((kinds, _MASKS * ROWS_PER_WORD, _WIDTH), np.int32)
        self._lanes = np.full_like(self._constants, _ZERO)
        """Each item of each kind's rows is its constant, with the bits of this lane."""

    def blank(self, filler: Int) -> Any:
        """With no findings."""
        return jnp.where(np.arange(max(_LANES, self._first_item)) < _MASKS, np.int32(0), filler)

    def results(self, vector: Any) -> Any:
        return vector[_MASKS : self._first_item].reshape(-1, WORDS)

    def filled(self, vector: Any, state: State, kinds: slice, results: Sequence[Int], runs: Bool) -> tuple[State, Any]:
        """Takes the suspicions out of the state. `kinds` are the numbers of the siblings that have been traced."""
        suspicions, (state, entries) = state.suspicions, take_entries(state)
        constants, lanes = self._constants[kinds], self._lanes[kinds]
        items: dict[int, tuple[int, Int]] = {}
        for number, (suspicion, row) in enumerate(zip(suspicions[: constants.shape[1]], entries.rows, strict=False)):
            if suspicion.settled is not None:
                constants[:, number, 0], constants[:, number, 1] = suspicion.settled
                lanes[:, number, 0] = _OWN_SITE
            for column, item in list(enumerate(row))[2 * (suspicion.settled is not None) :]:
                if known(item):
                    constants[:, number, column] = item
                else:
                    lanes[:, number, column] = items.setdefault(id(item), (self._first_item + len(items), item))[0]
        if len(entries.words) > _MASKS or self._first_item + len(items) > _LANES:
            state, entries, items = enter(state, entries), entries._replace(words=[]), {}
        new = dict([*enumerate(entries.words), *enumerate(results, _MASKS), *items.values()])
        if not new:
            return state, vector
        head = jnp.asarray(vector_of(*(typed(new.get(lane, 0)) for lane in range(max(new) + 1))))
        head = head if known(runs) else jnp.where(runs, head, vector[: head.size])
        return state, lax.dynamic_update_slice_in_dim(on_mesh(vector), on_mesh(head), 0, 0)

    def entered(self, state: State, vector: Any, kind: Int, site: Int) -> State:
        """After all kinds have been traced."""

        def has_more(carry: tuple[State, list[Int]]) -> Bool:
            return carry[1][0] | carry[1][1] != 0

        def enter_first(carry: tuple[State, list[Int]]) -> tuple[State, list[Int]]:
            state, (low, high) = carry
            number = select(low != 0, lowest_bit(low), ROWS_PER_WORD + lowest_bit(high))
            lanes = jnp.concatenate([vector[:_LANES], vector_of(np.int32(0), key_with_kind(site, 0))])
            constants, places = (row_of(row_of(own, kind), number) for own in (self._constants, self._lanes))
            row = constants | lanes.at[places].get(mode="clip")
            left = [low & low - 1, select(low != 0, high, high & high - 1)]
            return enter_row(state, has_more(carry), list(row)), left

        return loops.loop(has_more, enter_first, (state, [vector[0], vector[1]]), reading=vector)[0]
