"""Deciding which core runs next. Compiled and eager launches share this, so they keep one order.

A core runs until it makes a request or ends. Then the first that can move does. When none can, the barriers that have
their cores open; if there are none, that is the deadlock.
"""

import functools
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from jascend.analysis.findings import CUBE_LABEL, name_of_core
from jascend.analysis.reporting import flush, report
from jascend.analysis.rules import Rule, key_at, read_site
from jascend.isa.barrier_workspace import UNEQUAL_COUNTERS
from jascend.lowering.folding import Bool, Int, both, negate
from jascend.lowering.loops import once
from jascend.lowering.trees import Record, static
from jascend.machine import chips
from jascend.machine.registers import FLAG_IDS, MOST_PENDING, Intent, Request
from jascend.machine.state import State
from jascend.runtime.residents import Residents
from jascend.runtime.signals import Signals

_BARRIER_MISSED = Rule(
    "deadlock",
    "sync_all needs {0} cores, but only {1} wait there, from core {2} on. The others, from {3} on, have left the "
    "kernel{or_else}. Every core must call it equally often.",
    figures=lambda *values, **_: (*values[:3], name_of_core(values[3])),
)
_NEVER_SET = Rule(
    "deadlock",
    "cross_core_wait_flag waits for flag {0}, but the cores that would set it have left the kernel or wait themselves. "
    "Each wait needs a set, in mode 2 from both vector cores.{caveat}",
)
_WHOLE_CORE = (
    " On this chip a cube core drops a set on MTE3. A wait stalls only its pipe, but jascend stops the core: issue "
    "first what the others need."
)
_OVERFLOW = Rule(
    "unpaired-flag",
    f"cross_core_set_flag can set flag {{0}} more than {MOST_PENDING} times before a wait takes one, and its counter "
    "holds no more. Have the waiting core answer with a flag of its own, and wait for that here.",
)
_OF_THE_BARRIER = Rule(
    "unpaired-flag",
    "cross_core_set_flag sets flag {0}, which is still to be awaited when the sync_all at {1} uses that flag, so "
    "either can take the other's set. sync_all is made of the flags 11 to 14: use one from 0 to 10.",
    figures=lambda flag, site, *_, **__: (flag, read_site(site)),
)
_UNHEARD = Rule(
    "unpaired-flag",
    "cross_core_set_flag leaves {1} sets of flag {0} that no core waits for. They would let a wait in the next kernel "
    "through early. Wait for them before the kernel ends.",
)


class Board(Record):
    """What is shared between the residents of a wave. Each array has a row for each."""

    residents: Residents = static()
    requests: Request
    knowledge: Any
    """What each knows to have happened on each: how many requests were made, and then `Request.progress`."""
    signals: Signals | None
    first_block: Int = 0
    turn: Int = 0
    """The resident that runs next."""

    @staticmethod
    def of_wave(residents: Residents, blank: Request, first_block: Int, blocks: Int) -> "Board":
        width, count = 1 + blank.progress.size, residents.count
        requests = jax.tree.map(lambda leaf: jnp.broadcast_to(leaf, (count, *jnp.shape(leaf))), blank)
        intent = jnp.where(residents.block < blocks - first_block, np.int32(Intent.BEGIN), np.int32(Intent.ABSENT))
        signals = Signals.empty(residents, width) if residents.channels else None
        knowledge = jnp.zeros((count, count, width), np.int32)
        return Board(residents, requests.replace(intent=intent), knowledge, signals, first_block)

    def wanting(self, intent: Intent) -> Any:
        return self.requests.intent == intent.value

    @property
    def launched(self) -> Any:
        return ~self.wanting(Intent.ABSENT)

    @property
    def has_trapped(self) -> Bool:
        """Whether an assertion has stopped a core, which then is why others wait in vain or are not heard."""
        return self.requests.trapped.any()

    @property
    def labels(self) -> Any:
        """How findings name each resident."""
        return self.residents.index(self.first_block) + self.residents.is_cube * np.int32(CUBE_LABEL)

    def with_intent(self, chosen: Any, intent: Intent) -> "Board":
        intents = jnp.where(chosen, np.int32(intent), self.requests.intent)
        return self.replace(requests=self.requests.replace(intent=intents))


@functools.partial(jax.jit, inline=True)
def next_turn(state: State, board: Board, request: Request) -> tuple[State, Board]:
    """Takes the request of the core that has had its turn. The state stays active while there is one to follow."""
    live = state.active
    state, board = _post(state, board, request)
    stalled = both(live, negate(_can_move(board).any()))
    (state, board), _ = once(stalled, 0, lambda pair: _unblock(*pair, stalled), (flush(state), board))
    movable = _can_move(board)
    board = board.replace(turn=jnp.argmax(movable).astype(np.int32))
    return state.replace(active=both(live, movable.any())), _serve_wait(board, live)


def _blame(
    state: State, board: Board, rule: Rule, broken: Bool, core: Int, site: Int, *values: Int, **labels: Any
) -> State:
    return report(state, rule, broken, *values, key=key_at(rule, site), core=board.labels[core], **labels)


def _post(state: State, board: Board, request: Request) -> tuple[State, Board]:
    core, is_it = board.turn, state.active & (np.arange(board.residents.count, dtype=np.int32) == board.turn)
    requests = jax.tree.map(lambda own, rows: jnp.where(_rows(is_it, rows), own[None], rows), request, board.requests)
    before = board.knowledge[core, core]
    own = jnp.where(state.active, jnp.concatenate([before[:1] + 1, request.progress]), before)
    board = board.replace(requests=requests, knowledge=board.knowledge.at[core, core].set(own))
    if board.signals is None:
        return state, board
    sets = state.active & (request.intent == Intent.SET.value)
    signals, overflows = board.signals.set(board.residents, board.launched, board.knowledge, core, request, sets)
    state = _blame(state, board, _OVERFLOW, overflows & ~board.has_trapped, core, request.site, request.flag)
    return state, board.replace(signals=signals).with_intent(is_it & sets, Intent.RUN)


def _rows(chosen: Any, like: Any) -> Any:
    return chosen.reshape(-1, *[1] * (like.ndim - 1))


def _can_move(board: Board) -> Any:
    free = board.wanting(Intent.RUN) | board.wanting(Intent.BEGIN)
    if board.signals is None:
        return free
    return free | board.wanting(Intent.WAIT) & board.signals.ready(board.residents, board.launched, board.requests).any(
        0
    )


def _serve_wait(board: Board, live: Bool) -> Board:
    if board.signals is None:
        return board
    core, ready = board.turn, board.signals.ready(board.residents, board.launched, board.requests)
    serves, channel = live & board.wanting(Intent.WAIT)[core] & ready[:, core].any(), jnp.argmax(ready[:, core])
    signals, known = board.signals.wait(
        board.residents,
        board.launched,
        board.knowledge,
        core,
        channel.astype(np.int32),
        board.requests.flag[core],
        serves,
    )
    return board.replace(signals=signals, knowledge=board.knowledge.at[core].set(known))


def _unblock(state: State, board: Board, stalled: Bool) -> tuple[State, Board]:
    """Opens barriers, or begins the next wave, or reports why neither can be."""
    residents, active = board.residents, state.active
    sides = (residents.side == side for side in range(len(residents.members)))
    meetings = [board.wanting(Intent.MEET) & side for side in sides]
    meetings += [board.wanting(Intent.MEET_ALL)] * (len(residents.members) > 1)
    opened = np.zeros(residents.count, bool)
    for waiting in meetings:
        needed = board.requests.cores[jnp.argmax(waiting)]
        leaving = stalled & waiting & (jnp.cumsum(waiting, dtype=np.int32) <= needed) & (_number(waiting) >= needed)
        pooled = jnp.where(_rows(leaving, board.knowledge), board.knowledge, 0).max(0, keepdims=True)
        knowledge = jnp.where(_rows(leaving, board.knowledge), pooled, board.knowledge)
        board = board.replace(knowledge=knowledge).with_intent(leaving, Intent.RUN)
        state, opened = _report_counters(state, board, leaving), opened | leaving
    state = _report_taken_flags(state, board, opened)

    stalled &= ~board.wanting(Intent.RUN).any()
    is_over = (board.wanting(Intent.END) | ~board.launched).all() | board.has_trapped
    state = _report_deadlock(state.replace(active=stalled & ~is_over), board, meetings)
    state = flush(_report_unheard(state.replace(active=stalled & is_over & ~board.has_trapped), board))
    first_block = board.first_block + residents.blocks
    blank = jax.tree.map(lambda rows: jnp.zeros_like(rows[0]), board.requests)
    fresh, goes_on = Board.of_wave(residents, blank, first_block, state.cores), stalled & is_over
    board = jax.tree.map(lambda new, old: jnp.where(goes_on, new, old), fresh, board)
    return state.replace(active=active), board


def _number(chosen: Any) -> Int:
    return jnp.sum(chosen, dtype=np.int32)


def _report_counters(state: State, board: Board, leaving: Any) -> State:
    """For the cores of one barrier."""
    counters, first = board.requests.counter, jnp.argmax(leaving)
    differing = leaving & (counters != counters[first])
    other, indices = jnp.argmax(differing), board.residents.index(board.first_block)
    figures = indices[first], counters[first], indices[other], counters[other]
    return _blame(state, board, UNEQUAL_COUNTERS, differing.any(), first, board.requests.site[first], *figures)


def _report_taken_flags(state: State, board: Board, leaving: Any) -> State:
    """A barrier opens when no core can move, so each set that can come before its end has been made."""
    if board.signals is None:
        return state
    own_flags = jnp.where(leaving, board.requests.own_flags, 0)
    clashes = board.signals.pending_among(board.residents, board.launched, own_flags)
    place = jnp.argmax(clashes.ravel()).astype(np.int32)
    core, site = place // clashes[0].size, board.signals.setter.ravel()[place]
    barrier = board.requests.site[jnp.argmax(own_flags != 0)]
    return _blame(state, board, _OF_THE_BARRIER, clashes.any(), core, site, place % FLAG_IDS, barrier)


def _report_deadlock(state: State, board: Board, meetings: list[Any]) -> State:
    requests, residents = board.requests, board.residents
    or_else = ", or wait elsewhere" if len(meetings) > 1 or board.signals else ""
    for number, waiting in enumerate(meetings):
        expected = board.launched & ((residents.side == number) | (number == len(residents.members)))
        first, absent = jnp.argmax(waiting), board.labels[jnp.argmax(expected & ~waiting)]
        figures = requests.cores[first], _number(waiting), residents.index(board.first_block)[first], absent
        state = _blame(
            state, board, _BARRIER_MISSED, waiting.any(), first, requests.site[first], *figures, or_else=or_else
        )
    caveat = _WHOLE_CORE if state.setup.chip.product is chips.ASCEND_950 else ""
    for side in range(len(residents.members)):
        waiting = board.wanting(Intent.WAIT) & (residents.side == side)
        first = jnp.argmax(waiting)
        state = _blame(
            state, board, _NEVER_SET, waiting.any(), first, requests.site[first], requests.flag[first], caveat=caveat
        )
    return state


def _report_unheard(state: State, board: Board) -> State:
    if board.signals is None:
        return state
    unheard = board.signals.unheard(board.residents, board.launched)
    for side in range(len(board.residents.members)):
        left = jnp.where(_rows(board.residents.side == side, unheard), unheard, 0).ravel()
        place = jnp.argmax(left > 0).astype(np.int32)
        core, site = place // unheard[0].size, board.signals.setter.ravel()[place]
        state = _blame(state, board, _UNHEARD, left[place] > 0, core, site, place % FLAG_IDS, left[place])
    return state
