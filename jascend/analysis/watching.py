"""The sanitizer's pass over the windows of a job, which comes before the job itself and changes only shadows."""

import dataclasses
import functools
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from jascend.analysis.following import follow_lanes, follow_routine, undefined_lanes
from jascend.analysis.stamping import Met, Visitor, leave_stamp, meet
from jascend.lowering.folding import Bool, Int, either
from jascend.lowering.loops import next_token
from jascend.lowering.trees import Record
from jascend.lowering.windows import greatest
from jascend.machine.access import Job
from jascend.machine.alu import INT32_MAX
from jascend.machine.memory import Window, stretch
from jascend.machine.patterns.lanes import Lanes
from jascend.machine.plain_transfer import over_windows
from jascend.machine.shadows import Column, Use
from jascend.machine.step import Memories, Progress, begin


@dataclasses.dataclass(frozen=True)
class Watch:
    """What the pass does at one access."""

    meets: tuple[tuple[Column, bool], ...]
    """The columns that it could conflict with, and whether on its own core too."""
    stamps: tuple[Column, ...]


class Sighting(Record):
    shadows: dict[Column, Any]
    """Those that change."""
    met: list[dict[Column, Met]]
    """For each access."""
    progress: Progress
    undefined_carry: Any
    from_top: Int = 0
    end: Int = 0
    """Of the addresses in GM where undefined data has arrived, the first below `INT32_MAX`, and one past the last."""
    misleads: Bool = False
    """Whether undefined data has chosen an address."""


class _Visits:
    def __init__(
        self, job: Job, watches: tuple[Watch, ...], visitor: Visitor, shadows: Any, sighting: Sighting
    ) -> None:
        self._job, self._watches, self._visitor, self._shadows = job, watches, visitor, shadows
        self.sighting, self._after = sighting, np.int32(0)

    def _shadow(self, column: Column) -> Any:
        return (self._shadows | self.sighting.shadows).get(column)

    def _change(self, column: Column, shadow: Any) -> None:
        self.sighting = self.sighting.replace(shadows={**self.sighting.shadows, column: shadow})

    def _visit(self, number: int, window: Window) -> Column:
        watch, met = self._watches[number], [dict(own) for own in self.sighting.met]
        for column, at_home in watch.meets:
            seen = meet(self._visitor, column, self._shadow(column), window, met[number][column], at_home=at_home)
            met[number][column] = seen
            if column in self.sighting.shadows:
                self._after = next_token(self._after, seen.own | seen.foreign | seen.owner)
        self.sighting = self.sighting.replace(met=met)
        for column in watch.stamps:
            self._change(column, leave_stamp(self._visitor, column, self._shadow(column), window, self._after))
        return Column(self._job.description.accesses[number].tensor.memory, Use.UNDEFINED)

    def load(self, number: int, window: Window) -> Any:
        memory = self._shadow(self._visit(number, window))
        return None if memory is None else memory.load(window)

    def store(self, number: int, window: Window, undefined: Any) -> None:
        column = self._visit(number, window)
        if column.is_local:
            self._change(column, self._shadow(column).store(window, undefined))
            return
        count, size = window.live.size, window.dtype.sizeof()
        within = np.arange(count, dtype=np.int32) % (count // jnp.size(window.starts)) * size
        places, bad = stretch(jnp.ravel(window.starts), count) + within, undefined_lanes(undefined, count) & window.live
        self.sighting = self.sighting.replace(
            from_top=jnp.maximum(self.sighting.from_top, greatest(INT32_MAX - places, bad)),
            end=jnp.maximum(self.sighting.end, greatest(places + 1, bad)),
        )


@functools.partial(jax.jit, static_argnums=0, inline=True)
def watch(
    watches: tuple[Watch, ...], job: Job, visitor: Visitor, shadows: Any, memories: Memories, doubts: Any, token: Int
) -> tuple[Sighting, Int]:
    """`doubts` says for each scalar whether it is undefined, or is None. Only a routine needs the `memories`."""
    description = job.description
    changed = [column for own in watches for column in own.stamps]
    changed += [Column(write.tensor.memory, Use.UNDEFINED) for write in description.writes if write.tensor.is_local]
    doubts = [False if doubt is None else doubt for doubt in doubts]
    start = Sighting(
        {column: shadows[column] for column in changed},
        [{column: Met() for column, _ in own.meets} for own in watches],
        begin(job, {}, token),
        jax.tree.map(lambda leaf: jnp.zeros(jnp.shape(leaf), bool), description.carry),
    )

    def run(sighting: Sighting, live: Any, windows: Any, done: Int = None) -> Sighting:
        visits = _Visits(job, watches, visitor, shadows, sighting)
        if description.routine is None:
            follow_lanes(job, windows, visits, either(*doubts))
            return visits.sighting
        before = sighting.progress, sighting.undefined_carry
        followed = follow_routine(job, memories, before, (live, windows, done), visits, doubts)
        return visits.sighting.replace(
            progress=sighting.progress.replace(carry=followed.carry),
            undefined_carry=followed.undefined_carry,
            misleads=either(sighting.misleads, followed.misleads),
        )

    # One loop of wide, masked windows compiles sooner than two, and is quicker on short tiles.
    job = job.replace(alone=job.alone and not isinstance(description.pattern, Lanes))
    return over_windows(job, token, start, run, reading=(visitor, shadows, memories, doubts))
