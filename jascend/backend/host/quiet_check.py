"""The sanitizer for a replay, as long as it has nothing to report."""

import functools
from typing import Any, NamedTuple

from jascend.backend.host.core import RunningCore
from jascend.backend.host.flag_effects import Effect, order_for_races
from jascend.backend.host.memory import Footprint
from jascend.diagnostics.trail import Trail
from jascend.machine.access import Access, Description, Job
from jascend.machine.memory import Window
from jascend.machine.reporting import flush
from jascend.machine.shadows import PIPES, Column, M, S, Use
from jascend.machine.state import State
from jascend.sanitizer import origins, races, vector_clocks
from jascend.sanitizer.access_epochs import is_unordered
from jascend.sanitizer.jobs import stamps_of
from jascend.sanitizer.lines import Lines
from jascend.sanitizer.shadow_pass import ShadowResult

_MOST_RECENT = 8


class NotQuiet(Exception):
    """The job always needs the check in full."""


class _Use(NamedTuple):
    """Of one column of stamps, by one access."""

    column: Column
    footprint: Footprint
    is_global: bool
    grain: int
    shift: int
    """Of the time in a stamp."""
    detail: int
    """To meet it: the place of its pipe in a clock, or -1 if only other cores matter. Else a stamp's low bits."""
    run: slice | None
    """Its stamps, if they adjoin and never move, as most do."""


_Marks = tuple[Column, Footprint, bool, int]
"""Of which bits are undefined: where they are, whether that is in GM, and the byte that a store leaves there."""


class QuietCheck:
    """For a job that meets nothing pending and reads nothing undefined, and so only leaves its marks."""

    def __init__(self, state: State, job: Job, windows: list[Window], arbitrary: Footprint | None) -> None:
        """`arbitrary` is what a move fills with arbitrary data. Raises `NotQuiet`."""
        description, early = job.description, state.replace(steps=0)
        self._pipe, self._latest = description.pipe, state.setup.most_steps
        implied: list[tuple[_Use, list[Effect]]] = []
        held: list[tuple[_Use, bool]] = []
        meets: list[_Use] = []
        stamped: list[_Use] = []
        sources: list[_Marks] = []
        targets: list[_Marks] = []
        watches = races.plan(state, description)
        if any(watch.dirt or any(column.operation for column in watch.stamps) for watch in watches):
            raise NotQuiet
        stamps = stamps_of(early, description, watches, Lines(early))
        for number, (access, use) in enumerate(zip(description.accesses, races.uses_of(description), strict=True)):
            if not windows[number].live.any():
                continue
            footprint, watch = Footprint.of(windows[number], windows[number].live), watches[number]
            using = functools.partial(self._use, state, access, footprint)
            for column, at_home in watch.meets:
                meets.append(using(column, PIPES.index(column.pipe) if at_home else -1))
                if at_home and races.is_always_implied(state, column, use):
                    implied.append((meets[-1], order_for_races(state, column.pipe, use.pipe)))
                holds, needs_flag = races.is_held_back(description, column, use)
                held += [(meets[-1], needs_flag)] * bool(holds)
            # Where another core has read, in no order with this one, its stamp stays.
            meets += [using(own, -1) for own in watch.stamps if not own.is_local and own.use != Use.WRITE]
            stamped += [using(column, int(stamps[column])) for column in watch.stamps]
            if (undefined := Column(use.memory, Use.UNDEFINED)) in state.shadows:
                marks = sources if number < len(description.reads) else targets
                marks.append((undefined, footprint, not use.is_local, 0))
        if arbitrary is not None:
            undefined, _, is_global, _ = targets[-1]
            targets.append((undefined, arbitrary, is_global, 0xFF))
        # Thousands of these are kept, and an empty tuple takes no room. A plain one is quicker to unpack, too.
        self._implied, self._held = tuple(implied), tuple(held)
        self._reading, self._marking = tuple(sources), tuple(targets)
        self._runs = _joined([use for use in meets if use.run and use.detail >= 0])
        self._meets, self._stamps = (tuple(use for use in uses if not use.run) for uses in (meets, stamped))
        self._filling = [(u.column, u.run.start, u.run.stop, u.shift, u.detail) for u in stamped if u.run]
        self._step = _step_of_trail(state, description) if description.is_arbitrary else None

    def _use(self, state: State, access: Access, footprint: Footprint, column: Column, detail: int) -> _Use:
        stamps = state.shadows[column]
        if not footprint.suits(stamps.grain) or stamps.grain > access.element_size:
            raise NotQuiet
        self._latest = min(self._latest, stamps.format.last_early_time)
        run = footprint.as_slice(stamps.grain) if column.is_local else None
        return _Use(column, footprint, not column.is_local, stamps.grain, stamps.format.shift, detail, run)

    def or_else(self, in_full: Effect) -> Effect:
        return functools.partial(QuietCheck._check, self, in_full)

    def _check(self, in_full: Effect, core: RunningCore) -> None:
        if self._is_quiet(core):
            self._mark(core)
        else:
            in_full(core)

    def reads_defined(self, core: RunningCore) -> bool:
        for column, footprint, is_global, _ in self._reading:
            undefined = footprint.read(core.shadows[column].bytes, core.shift if is_global else 0)
            if undefined.item(undefined.argmax()):
                return False
        return True

    def _is_quiet(self, core: RunningCore) -> bool:
        if core.steps > self._latest or (self._step is not None and core.has_suspicions):
            return False
        for use, ordering in self._implied:
            # The compiler's own flags, which the check in full would add in just the same way.
            if 0 < self._pending(core, use) < core.steps:
                for effect in ordering:
                    effect(core)
        for use, needs_flag in self._held:
            self._follow(core, use, needs_flag)
        for use in self._meets:
            if self._pending(core, use):
                return False
        for column, run, shift, place in self._runs:
            # This is `_pending` for the usual case, at a fraction of the cost.
            if (time := (recent := core.recent[column]).get(run)) is None:
                if len(recent) == _MOST_RECENT:
                    recent.clear()
                times = core.shadows[column].times[run[0] : run[1]]
                time = recent[run] = times.item(times.argmax()) >> shift
            if time and time > (known := core.clocks.known)[self._pipe].item(place) and time > known[S].item(place):
                return False
        return not self._reading or self.reads_defined(core)

    def _follow(self, core: RunningCore, use: _Use, needs_flag: bool) -> None:
        """Adds the order that the cube keeps by itself, as the check in full would."""
        times, known = core.shadows[use.column].times, core.clocks.known
        stamp = int((times[use.run] if use.run else use.footprint.read(times, 0, use.grain)).max())
        if stamp & 1 or not needs_flag:
            clock = known[self._pipe] = known[self._pipe].copy()
            for place in {use.detail, *[PIPES.index(M)] * (self._pipe == M)}:
                clock[place] = max(clock[place], stamp >> use.shift)

    def _pending(self, core: RunningCore, use: _Use) -> int:
        """The time of the latest stamp, if that is not known to come first, or else 0. Of another core it is -1."""
        column, footprint, is_global, grain, shift, place, run = use
        times = core.shadows[column].times
        times = times[run] if run else footprint.read(times, core.shift if is_global else 0, grain)
        # This is several times quicker than `max`.
        if not (latest := times.item(times.argmax())):
            return 0
        if is_global and core.has_company and (latest := self._latest_own(core, column, footprint, times)) < 0:
            return -1
        known, time = core.clocks.known, latest >> shift
        return time if place >= 0 and time > known[self._pipe].item(place) and time > known[S].item(place) else 0

    def _latest_own(self, core: RunningCore, column: Column, footprint: Footprint, times: Any) -> int:
        """Negative if another core has a stamp there that is not known to come first."""
        stamps = core.shadows[column]
        owners = footprint.read(stamps.owners, core.shift, stamps.grain)
        if not (is_own := owners == core.identity).all():
            visitor = vector_clocks.visitor(core.state, self._pipe)
            if is_unordered(visitor, column, stamps.format.time(times), owners).any():
                return -1
        return int((times * is_own).max())

    def _mark(self, core: RunningCore) -> None:
        shadows, moved, steps = core.shadows, core.shift, core.steps
        for column, start, stop, shift, low_bits in self._filling:
            shadows[column].times[start:stop].fill(steps << shift | low_bits)
            for run in (recent := core.recent[column]):
                if run[0] < stop and start < run[1]:
                    recent[run] = steps
        for column, footprint, is_global, grain, shift, low_bits, _ in self._stamps:
            stamps = shadows[column]
            core.recent.pop(column, None)
            footprint.write(stamps.times, steps << shift | low_bits, moved if is_global else 0, grain)
            # Where only the first core has been, the owners are right as they are.
            if is_global and core.has_company:
                footprint.write(stamps.owners, core.identity, moved, grain)
        for column, footprint, is_global, byte in self._marking:
            footprint.write(shadows[column].bytes, byte, moved if is_global else 0)
        if self._step is not None:
            vars(core.clocks)["trail"] = core.clocks.trail.extended(True, *self._step)


def _joined(uses: list[_Use]) -> list[tuple[Column, tuple[int, int], int, int]]:
    """An instruction that works in place meets the same stamps twice."""
    runs = {(use.column, use.run.start, use.run.stop): use for use in uses if use.run}
    return [(column, (start, stop), use.shift, use.detail) for (column, start, stop), use in runs.items()]


def _step_of_trail(state: State, description: Description) -> tuple[Any, ...]:
    """Arbitrary data begins where it is written, so its step does not depend on the trail before it."""
    if not description.writes[0].tensor.is_local:
        raise NotQuiet
    state = state.replace(core=state.core.replace(clocks=state.core.clocks.replace(trail=Trail.empty())))
    state = origins.follow(state, description, ShadowResult({}, [], None, None), False, False, True)
    return flush(state).core.clocks.trail.first_step
