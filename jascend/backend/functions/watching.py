"""The sanitizer within a function: races with other pipes and cores, hazards among its own accesses, and flawed lanes.

To all outside it, a function is one instruction on the vector pipe.
"""

import functools
import operator
from typing import Any

import jax
import numpy as np

from jascend.backend.functions.engine import Engine, Progress, Seen
from jascend.backend.functions.flags import all_of, any_of, least, opposite, settled
from jascend.backend.functions.spots import Spot
from jascend.engine.loops import next_token
from jascend.ir.functions import Facts
from jascend.isa.lanes import Model, Traffic
from jascend.machine.bits import Bits, Flaw, refitted
from jascend.machine.memory import stretch
from jascend.machine.shadows import Column, Use, V
from jascend.machine.state import State
from jascend.machine.step import NOWHERE
from jascend.sanitizer import races, vector_clocks
from jascend.sanitizer.access_epochs import Place, leave_stamp, meet
from jascend.sanitizer.jobs import stamps_of
from jascend.sanitizer.lines import Lines
from jascend.sanitizer.shadow_pass import nothing_met
from jascend.support.arrays import xp
from jascend.support.folding import known, select, typed, untyped, vector_of

THREAD_BITS = 12
"""The owner of a stamp within a function is the number of its touch, above that of its thread."""
SEVERAL = 2**THREAD_BITS - 1


def _flagged(flags: Any, flaw: Flaw) -> Any:
    return None if flags is False else xp.where(xp.atleast_2d(flags), np.uint8(flaw), np.uint8(0))


class Watcher:
    def __init__(self, state: State, facts: Facts, engine: Engine) -> None:
        self._facts, self._engine, self._start = facts, engine, state.steps
        self._visitor, self._are_threads = vector_clocks.visitor(state, V), facts.model is Model.THREADS
        self._kinds = np.array([own.traffic for own in facts.touches], np.int32)
        self._watches, self._stamps = [], []
        for touch in facts.touches:
            own = state.replace(issuing=(touch.call.instruction.__name__, touch.call.site))
            description = touch.described(touch.view)
            self._watches.append(races.plan(own, description)[-1])
            self._stamps.append(stamps_of(own, description, self._watches[-1:], Lines(own)))

    def nothing_seen(self) -> list[Seen]:
        return [Seen(met=nothing_met(watch)) for watch in self._watches]

    def _visit(self, progress: Progress, number: int, spot: Spot) -> None:
        seen, watch, window = progress.seen[number], self._watches[number], spot.window(spot.watched)
        met = {
            column: meet(self._visitor, column, progress.shadows[column], window, seen.met[column], at_home=at_home)
            for column, at_home in watch.meets
        }
        for own in () if known(progress.token) else met.values():
            progress.token = next_token(progress.token, functools.reduce(operator.or_, jax.tree.leaves(own)))
        for column, stamp in self._stamps[number].items():
            stamps = progress.shadows[column]
            progress.shadows[column] = leave_stamp(self._visitor, column, stamps, window, stamp, progress.token)
        low, end = spot.lowest(seen.low, spot.watched), spot.highest(seen.end, spot.watched)
        progress.seen[number] = seen.replace(met=met, low=low, end=end)

    def _threads(self, spot: Spot, place: Place) -> Any:
        return stretch(np.arange(spot.shape[0], dtype=np.int32), place.live.size) if self._are_threads else np.int32(0)

    def _pending(self, progress: Progress, number: int, spot: Spot, use: Use) -> tuple[Any, Any]:
        """Which lanes meet an access of this function that nothing puts before them, and which access that is."""
        if (stamps := progress.shadows.get(Column(spot.memory, use, V))) is None:
            return False, None
        place, later = Place(spot.window(spot.watched), stamps.grain), self._kinds[number]
        times = place.read(stamps.times)
        if known(times, self._start) and times.max() <= self._start:
            return False, None
        ordered = vector_of(*(typed(progress.ordered[earlier * len(Traffic) + later]) for earlier in Traffic))
        limits = xp.where(self._facts.in_order[:, number], np.int32(NOWHERE), ordered[self._kinds])
        owners = place.read(stamps.owners)
        pending = place.live & (times > xp.take(limits, owners >> THREAD_BITS, mode="clip"))
        pending = pending & (owners & SEVERAL != self._threads(spot, place)) if self._are_threads else pending
        lanes = xp.where(pending, owners, np.int32(-1)).reshape(*spot.shape, -1).max(2)
        if not known(progress.token):
            progress.token = next_token(progress.token, lanes.max() + 1)
        return settled(lanes >= 0), lanes

    @staticmethod
    def _note_hazard(progress: Progress, number: int, spot: Spot, flags: Any, owners: Any) -> None:
        if flags is not False:
            seen, first = progress.seen[number], spot.lowest(NOWHERE, flags)
            other = least(NOWHERE, all_of(flags, spot.addresses == first), owners)
            is_new = first < seen.hazard
            changes = {"hazard": select(is_new, first, seen.hazard), "other": select(is_new, other, seen.other)}
            progress.seen[number] = seen.replace(**changes)

    def _stamp(self, progress: Progress, number: int, spot: Spot, use: Use) -> None:
        if (stamps := progress.shadows.get(column := Column(spot.memory, use, V))) is None:
            return
        place = Place(spot.window(spot.watched), stamps.grain)
        own = self._threads(spot, place) | number << THREAD_BITS | progress.token
        if self._are_threads and use is Use.LAST_LOAD:
            is_recent = place.read(stamps.times) > progress.ordered[0]
            own = xp.where(is_recent & ((place.read(stamps.owners) ^ own) & SEVERAL != 0), own | SEVERAL, own)
        owners = place.write(stamps.owners, own, place.live)
        if self._are_threads and use is Use.LAST_LOAD:
            owners = place.write(owners, own | SEVERAL, place.live & (place.read(owners) != own))
        times = place.write(stamps.times, progress.steps | progress.token, place.live)
        progress.shadows[column] = stamps.replace(times=times, owners=owners)

    def load(self, progress: Progress, number: int, spot: Spot) -> list[Any]:
        """Returns the flaws of the lanes."""
        undefined, touch = False, self._facts.touches[number]
        if (shadow := progress.shadows.get(Column(spot.memory, Use.UNDEFINED))) is not None:
            cells = self._engine.load(progress, shadow, spot.window())
            undefined = all_of(settled((cells != 0).reshape(*spot.shape, -1).any(2)), spot.live)
        past = spot.may_overrun and opposite(spot.is_inside)
        seen, undefined = progress.seen[number], any_of(undefined, all_of(past, opposite(spot.is_reachable)))
        progress.seen[number] = seen.replace(undefined=spot.lowest(seen.undefined, all_of(undefined, spot.wanted)))
        if touch.is_atomic:
            return [_flagged(undefined, Flaw.UNDEFINED)]
        self._visit(progress, number, spot)
        stale, owners = self._pending(progress, number, spot, Use.LAST_STORE)
        self._note_hazard(progress, number, spot, stale, owners)
        self._stamp(progress, number, spot, Use.LAST_LOAD)
        stale = spot.may_overrun and stale
        return [_flagged(undefined, Flaw.UNDEFINED), _flagged(past, Flaw.PAST_ITS_TENSOR), _flagged(stale, Flaw.STALE)]

    def _differing(self, progress: Progress, spot: Spot, bits: Bits) -> Any:
        """The lanes that would change memory. A store of what is there already cannot depend on any order."""
        if (memory := progress.memories.get(spot.memory)) is None:
            return False
        return spot.differing(self._engine.load(progress, memory, spot.window()), bits.cells.ravel())

    def before_store(self, progress: Progress, number: int, spot: Spot, bits: Bits, mask_flaws: Any) -> None:
        """`mask_flaws` are those of the lanes that may or may not be stored."""
        self._visit(progress, number, spot)
        hazards = [self._pending(progress, number, spot, use) for use in (Use.LAST_STORE, Use.LAST_LOAD)]
        changes = any(flags is not False for flags, _ in hazards) and self._differing(progress, spot, bits)
        for flags, owners in hazards:
            self._note_hazard(progress, number, spot, all_of(flags, changes), owners)
        self._stamp(progress, number, spot, Use.LAST_STORE)
        flaws = None if bits.flaws is None else xp.where(spot.live, bits.lane_flaws, np.uint8(0))
        if mask_flaws is not None:
            mask_flaws = xp.where(all_of(spot.is_aligned, spot.is_reachable), mask_flaws, np.uint8(0))
            flaws = mask_flaws if flaws is None else flaws | mask_flaws
        self._store_flaws(progress, number, spot, flaws)

    def _store_flaws(self, progress: Progress, number: int, spot: Spot, flaws: Any) -> None:
        undefined = flaws is not None and settled(flaws & np.uint8(Flaw.UNDEFINED) != 0)
        if flaws is not None:
            seen = progress.seen[number]
            progress.seen[number] = seen.replace(
                flaws=seen.flaws | untyped(refitted(flaws.reshape(1, -1), 1)[0, 0].astype(np.int32)),
                undefined=spot.lowest(seen.undefined, undefined),
                undefined_end=spot.highest(seen.undefined_end, undefined),
            )
        if (shadow := progress.shadows.get(column := Column(spot.memory, Use.UNDEFINED))) is None:
            return
        # Undefined data is reported as it arrives in GM, and not again wherever it goes from there.
        rests = (column.is_local or self._watches[number].is_scratch) and undefined
        window = spot.window(any_of(spot.live, rests))
        blank = Bits.zeros(spot.dtype, window.live.size).cells.ravel()
        cells = blank if rests is False else xp.where(stretch(spot.flat(rests), blank.size), ~blank, blank)
        progress.shadows[column] = self._engine.store(progress, shadow, window, cells)

    def after_store(self, progress: Progress, number: int, spot: Spot, bits: Bits) -> None:
        """Looks for lanes of one store that have overwritten one another."""
        touch, seen = self._facts.touches[number], progress.seen[number]
        if (
            (self._are_threads or touch.outline.extent is None)
            and not touch.is_atomic
            and np.ndim(spot.window().starts)
        ):
            twice = spot.lowest(seen.written_twice, self._differing(progress, spot, bits))
            progress.seen[number] = seen.replace(written_twice=twice)
