"""The sanitizer's pass over the windows of a job, which comes before the job itself and changes only shadows."""

import dataclasses
import functools
import operator
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from jascend.engine.loops import next_token
from jascend.engine.windows import greatest
from jascend.machine.access import Job
from jascend.machine.memory import Window, stretch
from jascend.machine.patterns.lanes import Lanes
from jascend.machine.primal_transfer import over_windows
from jascend.machine.shadows import Column, Use
from jascend.machine.step import Memories, begin
from jascend.numerics.alu import INT32_MAX
from jascend.sanitizer.access_epochs import Met, Visitor, leave_stamp, meet
from jascend.sanitizer.definedness import follow_lanes, follow_routine, undefined_lanes
from jascend.support.arrays import bounded_jit, xp
from jascend.support.folding import Bool, Int, clamp, either, maximum, select
from jascend.support.records import Record


@dataclasses.dataclass(frozen=True)
class Watch:
    """What the pass does at one access."""

    meets: tuple[tuple[Column, bool], ...]
    """The columns that it could conflict with, and whether on its own core too."""
    stamps: tuple[Column, ...]
    dirt: Column | None = None
    """Where it looks for scalar stores that have not been written back."""
    is_scratch: bool = False
    """Whether undefined data may rest in this part of GM, as it may in a local memory."""


class ShadowResult(Record):
    shadows: dict[Column, Any]
    """Those that change."""
    met: list[dict[Column, Met]]
    """For each access."""
    progress: Any
    undefined_carry: Any
    from_top: Int = 0
    end: Int = 0
    """Of the offsets in a buffer in GM where undefined data has arrived, the first below `INT32_MAX`, and the end."""
    misleads: Bool = False
    """Whether undefined data has chosen an address."""
    source: Int = 0
    """The first undefined element that it has read, for `first_source`."""
    leaves_arbitrary: Bool = False


def first_source(result: ShadowResult) -> tuple[Int, Int]:
    """Which read met undefined data at the lowest offset, and that offset in bytes. Tails come last, and do no harm."""
    rank = INT32_MAX - result.source
    return rank & 31, rank >> 5


class _Visits:
    def __init__(
        self, job: Job, watches: tuple[Watch, ...], visitor: Visitor, stamps: Any, shadows: Any, result: ShadowResult
    ) -> None:
        self._job, self._watches, self._visitor, self._shadows = job, watches, visitor, shadows
        self.result, self._stamps, self._after = result, stamps, np.int32(0)

    def _shadow(self, column: Column) -> Any:
        return (self._shadows | self.result.shadows).get(column)

    def _change(self, column: Column, shadow: Any) -> None:
        self.result = self.result.replace(shadows={**self.result.shadows, column: shadow})

    def visit(self, number: int, window: Window) -> Column:
        watch, met = self._watches[number], [dict(own) for own in self.result.met]
        for column, at_home in watch.meets:
            seen = meet(self._visitor, column, self._shadow(column), window, met[number][column], at_home=at_home)
            met[number][column] = seen
            if column in self.result.shadows:
                self._after = next_token(self._after, functools.reduce(operator.or_, jax.tree.leaves(seen)))
        self.result = self.result.replace(met=met)
        for column in watch.stamps:
            stamp = self._stamps[column]
            self._change(column, leave_stamp(self._visitor, column, self._shadow(column), window, stamp, self._after))
        return Column(self._job.description.accesses[number].tensor.memory, Use.UNDEFINED)

    def load(self, number: int, window: Window) -> Any:
        memory = self._shadow(self.visit(number, window))
        if memory is None:
            return None
        cells, access = memory.load(window), self._job.description.accesses[number]
        origin = self._job.absolute(access, access.tensor.offset)
        from_top = _from_top(window, origin, undefined_lanes(cells, window.live.size) & window.live)
        rank = INT32_MAX - number - (clamp(INT32_MAX - from_top, 0, 2**24) << 5)
        source = maximum(self.result.source, select(from_top > 0, rank, 0))
        self.result, self._after = self.result.replace(source=source), next_token(self._after, source)
        return cells

    def store(self, number: int, window: Window, undefined: Any) -> None:
        column = self.visit(number, window)
        if column.is_local or self._watches[number].is_scratch:
            self._overwrite(column, window, undefined)
            return
        origin = self._job.description.accesses[number].tensor.start
        bad = undefined_lanes(undefined, window.live.size) & window.live
        self.result = self.result.replace(
            from_top=xp.maximum(self.result.from_top, _from_top(window, origin, bad)),
            end=xp.maximum(self.result.end, _end(window, origin, bad)),
        )
        if column in self.result.shadows:
            # Undefined data is reported as it arrives, and not again wherever it goes from here.
            self._after = next_token(self._after, self.result.from_top | self.result.end)
            self._overwrite(column, window, window.blank_cells())

    def _overwrite(self, column: Column, window: Window, undefined: Any) -> None:
        """It must depend on all that was read from the shadow, which XLA would otherwise copy."""
        self._change(column, self._shadow(column).store(window, undefined | self._after.astype(undefined.dtype)))


def _addresses(window: Window, origin: Int) -> Any:
    count = window.live.size
    within = np.arange(count, dtype=np.int32) % (count // jnp.size(window.starts)) * window.dtype.sizeof()
    return stretch(xp.ravel(window.starts - origin), count) + within


def _from_top(window: Window, origin: Int, lanes: Any) -> Int:
    """How far the lowest offset of these lanes is below `INT32_MAX`, or 0 if there are none."""
    if jnp.ndim(window.starts):
        return greatest(INT32_MAX - xp.maximum(_addresses(window, origin), 0), lanes)
    # A fold of a constant is cheaper, and a move's load and store share it.
    left = greatest(np.arange(lanes.size, 0, -1, dtype=np.int32), lanes)
    return select(left > 0, INT32_MAX - (window.starts - origin + (lanes.size - left) * window.dtype.sizeof()), 0)


def _end(window: Window, origin: Int, lanes: Any) -> Int:
    """One more than their highest offset, or 0."""
    if jnp.ndim(window.starts):
        return greatest(_addresses(window, origin) + 1, lanes)
    count = greatest(np.arange(1, lanes.size + 1, dtype=np.int32), lanes)
    return select(count > 0, window.starts - origin + (count - 1) * window.dtype.sizeof() + 1, 0)


def nothing_met(watch: Watch, unmet: Met | None = None) -> dict[Column, Met]:
    unmet = unmet or Met()
    return {column: unmet.replace(dirty=0, holder=0) if column == watch.dirt else unmet for column, _ in watch.meets}


def _nothing_seen(watches: tuple[Watch, ...], job: Job, shadows: Any, progress: Any, in_carry: Any) -> ShadowResult:
    changed = [column for own in watches for column in own.stamps]
    changed += [Column(write.tensor.memory, Use.UNDEFINED) for write in job.description.writes]
    met = [nothing_met(own, None if job.description.cached_since is None else Met(elsewhere=0)) for own in watches]
    return ShadowResult({column: shadows[column] for column in changed if column in shadows}, met, progress, in_carry)


def watch_at_once(
    watches: tuple[Watch, ...], job: Job, visitor: Visitor, stamps: Any, shadows: Any, doubt: Bool, windows: Any
) -> ShadowResult:
    """`watch` on the host, for a job that needs no values and whose windows cover all of it."""
    visits = _Visits(job, watches, visitor, stamps, shadows, _nothing_seen(watches, job, shadows, None, None))
    follow_lanes(job, windows, visits, doubt)
    return visits.result


def watch_defined(
    watches: tuple[Watch, ...], job: Job, visitor: Visitor, stamps: Any, shadows: Any, windows: Any
) -> ShadowResult:
    """Likewise for any job that is known to read only defined data, and to write only such."""
    defined = jax.tree.map(lambda leaf: np.zeros(np.shape(leaf), bool), job.description.carry)
    visits = _Visits(job, watches, visitor, stamps, shadows, _nothing_seen(watches, job, shadows, None, defined))
    for number, window in enumerate(windows):
        if number < len(job.description.reads):
            visits.visit(number, window)
        else:
            visits.store(number, window, window.blank_cells())
    return visits.result


@bounded_jit(static_argnums=0, inline=True)
def watch(
    watches: tuple[Watch, ...],
    job: Job,
    visitor: Visitor,
    stamps: Any,
    shadows: Any,
    memories: Memories,
    doubts: Any,
    token: Int,
) -> tuple[ShadowResult, Int]:
    """`stamps` has one for each column that it stamps. Only a routine needs the `memories`.

    `doubts` says for each scalar whether it is undefined, or is None.
    """
    description, doubts = job.description, [False if doubt is None else doubt for doubt in doubts]
    undefined_carry = jax.tree.map(lambda leaf: jnp.zeros(jnp.shape(leaf), bool), description.carry)
    start = _nothing_seen(watches, job, shadows, begin(job, {}, token), undefined_carry)

    def run(result: ShadowResult, live: Any, windows: Any, done: Int = None) -> ShadowResult:
        visits = _Visits(job, watches, visitor, stamps, shadows, result)
        if description.routine is None:
            follow_lanes(job, windows, visits, either(*doubts))
            return visits.result
        before = result.progress, result.undefined_carry
        followed = follow_routine(job, memories, before, (live, windows, done), visits, doubts)
        return visits.result.replace(
            progress=result.progress.replace(carry=followed.carry),
            undefined_carry=followed.undefined_carry,
            misleads=either(result.misleads, followed.misleads),
            leaves_arbitrary=followed.leaves_arbitrary,
        )

    # One loop of wide, masked windows compiles sooner than two, and is quicker on short tiles.
    job = job.replace(alone=job.alone and not isinstance(description.pattern, Lanes))
    return over_windows(job, token, start, run, reading=(visitor, stamps, shadows, memories, doubts))
