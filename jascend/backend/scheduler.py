"""Deciding which core runs next. Both tiers share this, so they keep one order.

A core runs until it makes a request or ends. Then the first that can move does. When none can, the barriers that have
their cores open, and the cores that poll GM try again; if there are none, that is the deadlock.
"""

from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from jascend.backend.cross_core_flags import CrossCoreFlags
from jascend.backend.signals import Signals
from jascend.backend.waves import Residents
from jascend.diagnostics.findings import CUBE_LABEL, name_of_core
from jascend.diagnostics.rules import Rule, key_at, read_site
from jascend.engine.loops import once
from jascend.isa.barrier_workspace import UNEQUAL_COUNTERS
from jascend.machine.registers import FLAG_IDS, MOST_PENDING, Intent, Request
from jascend.machine.reporting import flush, report
from jascend.machine.state import State
from jascend.support.arrays import assigned, on_host, traced_once, xp
from jascend.support.folding import Bool, Int, arrays_of, both, negate, never, where
from jascend.support.records import Record, static
from jascend.target import chips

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
_POLLS_IN_VAIN = Rule(
    "deadlock",
    "This call polls gm_workspace for a value that no core will write: the others have left the kernel or wait "
    "themselves. Each wait needs its ib_set or notify_next_block, and for ib_set the workspace must start as zeros.",
)
_UNHEARD = Rule(
    "unpaired-flag",
    "cross_core_set_flag leaves {1} sets of flag {0} that no core waits for. They would let a wait in the next kernel "
    "through early. Wait for them before the kernel ends.",
)


class Wave(Record):
    """What is shared between the residents of a wave. Each array has a row for each."""

    residents: Residents = static()
    requests: Request
    knowledge: Any
    """What each knows to have happened on each: how many requests were made, and then `Request.progress`."""
    flags: CrossCoreFlags | None
    signals: Signals | None
    first_block: Int = 0
    turn: Int = 0
    """The resident that runs next."""

    @staticmethod
    def starting(residents: Residents, blank: Request, first_block: Int, blocks: Int, arrays: Any = jnp) -> "Wave":
        width, count = 1 + blank.progress.size, residents.count
        requests = jax.tree.map(lambda leaf: arrays.broadcast_to(leaf, (count, *jnp.shape(leaf))), blank)
        intent = arrays.where(residents.block < blocks - first_block, np.int32(Intent.BEGIN), np.int32(Intent.ABSENT))
        flags = CrossCoreFlags.empty(residents, width, arrays) if residents.channels else None
        knowledge = arrays.zeros((count, count, width), np.int32)
        signals = Signals.empty(count, width, arrays) if residents.signals else None
        return Wave(residents, requests.replace(intent=intent), knowledge, flags, signals, first_block)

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

    def with_intent(self, chosen: Any, intent: Intent) -> "Wave":
        intents = xp.where(chosen, np.int32(intent), self.requests.intent)
        return self.replace(requests=self.requests.replace(intent=intents))


@traced_once()
def next_turn(state: State, wave: Wave, request: Request) -> tuple[State, Wave]:
    """Takes the request of the core that has had its turn. The state stays active while there is one to follow."""
    live = state.active
    state, wave = _post(state, wave, request)
    stalled = both(live, negate(_can_move(wave).any()))
    state = flush(state)
    if not on_host(wave.knowledge):
        (state, wave), _ = once(stalled, 0, lambda pair: _unblock(*pair, stalled), (state, wave))
    elif stalled:
        state, wave = _unblock(state, wave, stalled)
    movable = _can_move(wave)
    wave = wave.replace(turn=xp.argmax(movable).astype(np.int32))
    return state.replace(active=both(live, movable.any())), _serve_wait(wave, live)


def _blame(
    state: State, wave: Wave, rule: Rule, broken: Bool, core: Int, site: Int, *values: Int, **labels: Any
) -> State:
    return report(state, rule, broken, *values, key=key_at(rule, site), core=wave.labels[core], **labels)


def _post(state: State, wave: Wave, request: Request) -> tuple[State, Wave]:
    core, is_it = wave.turn, state.active & (np.arange(wave.residents.count, dtype=np.int32) == wave.turn)
    requests = jax.tree.map(lambda own, rows: xp.where(_rows(is_it, rows), own[None], rows), request, wave.requests)
    before = wave.knowledge[core, core]
    own = xp.where(state.active, xp.concatenate([before[:1] + 1, request.progress]), before)
    wave = wave.replace(requests=requests, knowledge=assigned(wave.knowledge, (core, core), own))
    if wave.signals is not None:
        signals, known = wave.signals.post(wave.knowledge[core], core, request, state.active)
        wave = wave.replace(signals=signals, knowledge=assigned(wave.knowledge, core, known))
    if wave.flags is None:
        return state, wave
    sets = state.active & (request.intent == Intent.SET.value)
    flags, overflows = wave.flags.set(wave.residents, wave.launched, wave.knowledge, core, request, sets)
    state = _blame(state, wave, _OVERFLOW, overflows & ~wave.has_trapped, core, request.site, request.flag)
    return state, wave.replace(flags=flags).with_intent(is_it & sets, Intent.RUN)


def _rows(chosen: Any, like: Any) -> Any:
    return chosen.reshape(-1, *[1] * (like.ndim - 1))


def _can_move(wave: Wave) -> Any:
    free = wave.wanting(Intent.RUN) | wave.wanting(Intent.BEGIN)
    if wave.flags is None:
        return free
    return free | wave.wanting(Intent.WAIT) & wave.flags.ready(wave.residents, wave.launched, wave.requests).any(0)


def _serve_wait(wave: Wave, live: Bool) -> Wave:
    if wave.flags is None:
        return wave
    core, ready = wave.turn, wave.flags.ready(wave.residents, wave.launched, wave.requests)
    serves, channel = live & wave.wanting(Intent.WAIT)[core] & ready[:, core].any(), xp.argmax(ready[:, core])
    flags, known = wave.flags.wait(
        wave.residents,
        wave.launched,
        wave.knowledge,
        core,
        channel.astype(np.int32),
        wave.requests.flag[core],
        serves,
    )
    return wave.replace(flags=flags, knowledge=assigned(wave.knowledge, core, known))


def _unblock(state: State, wave: Wave, stalled: Bool) -> tuple[State, Wave]:
    """Opens barriers, or begins the next wave, or reports why neither can be."""
    residents, active = wave.residents, state.active
    sides = (residents.side == side for side in range(len(residents.members)))
    meetings = [wave.wanting(Intent.MEET) & side for side in sides]
    meetings += [wave.wanting(Intent.MEET_ALL)] * (len(residents.members) > 1)
    opened = np.zeros(residents.count, bool)
    for waiting in meetings:
        needed = wave.requests.cores[xp.argmax(waiting)]
        leaving = stalled & waiting & (xp.cumsum(waiting, dtype=np.int32) <= needed) & (_number(waiting) >= needed)
        pooled = xp.where(_rows(leaving, wave.knowledge), wave.knowledge, 0).max(0, keepdims=True)
        knowledge = xp.where(_rows(leaving, wave.knowledge), pooled, wave.knowledge)
        wave = wave.replace(knowledge=knowledge).with_intent(leaving, Intent.RUN)
        state, opened = _report_counters(state, wave, leaving), opened | leaving
    state = _report_taken_flags(state, wave, opened)
    if (signals := wave.signals) is not None:
        woken = stalled & (wave.wanting(Intent.TOUCH) | wave.wanting(Intent.RETRY) & signals.has_news)
        signals = signals.replace(has_news=xp.where(stalled, False, signals.has_news))
        wave = wave.replace(signals=signals).with_intent(woken, Intent.RUN)

    stalled &= ~wave.wanting(Intent.RUN).any()
    is_over = (wave.wanting(Intent.END) | ~wave.launched).all() | wave.has_trapped
    state = _report_deadlock(state.replace(active=stalled & ~is_over), wave, meetings)
    state = flush(_report_unheard(state.replace(active=stalled & is_over & ~wave.has_trapped), wave))
    first_block = wave.first_block + residents.blocks
    blank = jax.tree.map(lambda rows: xp.zeros_like(rows[0]), wave.requests)
    if not never(goes_on := stalled & is_over):
        fresh = Wave.starting(residents, blank, first_block, state.cores, arrays_of(wave.knowledge))
        wave = jax.tree.map(lambda new, old: where(goes_on, new, old), fresh, wave)
    return state.replace(active=active), wave


def _number(chosen: Any) -> Int:
    return xp.sum(chosen, dtype=np.int32)


def _report_counters(state: State, wave: Wave, leaving: Any) -> State:
    """For the cores of one barrier."""
    counters, first = wave.requests.counter, xp.argmax(leaving)
    differing = leaving & (counters != counters[first])
    other, indices = xp.argmax(differing), wave.residents.index(wave.first_block)
    figures = indices[first], counters[first], indices[other], counters[other]
    return _blame(state, wave, UNEQUAL_COUNTERS, differing.any(), first, wave.requests.site[first], *figures)


def _report_taken_flags(state: State, wave: Wave, leaving: Any) -> State:
    """A barrier opens when no core can move, so each set that can come before its end has been made."""
    if wave.flags is None:
        return state
    own_flags = xp.where(leaving, wave.requests.own_flags, 0)
    clashes = wave.flags.pending_among(wave.residents, wave.launched, own_flags)
    place = xp.argmax(clashes.ravel()).astype(np.int32)
    core, site = place // clashes[0].size, wave.flags.setter.ravel()[place]
    barrier = wave.requests.site[xp.argmax(own_flags != 0)]
    return _blame(state, wave, _OF_THE_BARRIER, clashes.any(), core, site, place % FLAG_IDS, barrier)


def _report_deadlock(state: State, wave: Wave, meetings: list[Any]) -> State:
    requests, residents = wave.requests, wave.residents
    or_else = ", or wait elsewhere" if len(meetings) > 1 or wave.flags or wave.signals else ""
    for number, waiting in enumerate(meetings):
        expected = wave.launched & ((residents.side == number) | (number == len(residents.members)))
        first, absent = xp.argmax(waiting), wave.labels[xp.argmax(expected & ~waiting)]
        figures = requests.cores[first], _number(waiting), residents.index(wave.first_block)[first], absent
        state = _blame(
            state, wave, _BARRIER_MISSED, waiting.any(), first, requests.site[first], *figures, or_else=or_else
        )
    if wave.signals is not None:
        first = xp.argmax(polling := wave.wanting(Intent.RETRY))
        state = _blame(state, wave, _POLLS_IN_VAIN, polling.any(), first, requests.site[first])
    caveat = _WHOLE_CORE if state.setup.chip.product is chips.ASCEND_950 else ""
    for side in range(len(residents.members)):
        waiting = wave.wanting(Intent.WAIT) & (residents.side == side)
        first = xp.argmax(waiting)
        state = _blame(
            state, wave, _NEVER_SET, waiting.any(), first, requests.site[first], requests.flag[first], caveat=caveat
        )
    return state


def _report_unheard(state: State, wave: Wave) -> State:
    if wave.flags is None:
        return state
    unheard = wave.flags.unheard(wave.residents, wave.launched)
    for side in range(len(wave.residents.members)):
        left = xp.where(_rows(wave.residents.side == side, unheard), unheard, 0).ravel()
        place = xp.argmax(left > 0).astype(np.int32)
        core, site = place // unheard[0].size, wave.flags.setter.ravel()[place]
        state = _blame(state, wave, _UNHEARD, left[place] > 0, core, site, place % FLAG_IDS, left[place])
    return state
