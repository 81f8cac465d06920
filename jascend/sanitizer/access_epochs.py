"""One window of an access against the stamps of its memory: finding those that it meets, and leaving its own."""

from typing import Any

import jax.numpy as jnp
import numpy as np

from jascend.engine import windows
from jascend.machine.memory import Window, stretch
from jascend.machine.shadows import PIPES, Column, S, Stamps, Use
from jascend.support.arrays import xp
from jascend.support.folding import Int, arrays_of, floor_div, surely
from jascend.support.records import Record, static
from jascend.target.enums import PipeID


class Visitor(Record):
    """The instruction under way, as stamps see it."""

    pipe: PipeID = static()
    time: Int
    identity: Int
    first_resident: Int
    abroad: Any
    """See `Clocks.abroad`."""
    bypasses_cache: bool = static(default=False)


class Met(Record):
    """The latest stamps that an access has met in one column, or 0."""

    own: Int = 0
    """Of its own core."""
    foreign: Int = 0
    """Of another core, and not known to come before it."""
    owner: Int = 0
    dirty: Int = None
    """Of a scalar store that comes before it, but is still in a cache that it does not go through."""
    holder: Int = None
    elsewhere: Int = None
    """Of another core, and known to come before it."""


class Place:
    """Where a window's elements have their stamps."""

    def __init__(self, window: Window, grain: int) -> None:
        size, runs = window.dtype.sizeof(), jnp.size(window.starts)
        self.starts, self.live = (
            floor_div(window.starts, grain),
            stretch(window.live, window.live.size * max(size // grain, 1)),
        )
        if size < grain:
            within = np.arange(0, window.run_size, size, dtype=np.int32)
            self.starts = floor_div(xp.reshape(window.starts, (runs, 1)) + within[None, :], grain).ravel()

    def read(self, array: Any) -> Any:
        return windows.gather(array, self.starts, self.live.size // jnp.size(self.starts))

    def write(self, array: Any, value: Int, where: Any) -> Any:
        values = arrays_of(array).full(self.live.size, value, np.int32)
        if not surely(where.all()) and (jnp.ndim(self.starts) == 0 or self.starts.size < where.size):
            values = xp.where(where, values, self.read(array))
        return windows.scatter(array, windows.only_live(self.starts, where), values)


def is_unordered(visitor: Visitor, column: Column, times: Any, owners: Any) -> Any:
    """Which of the accesses at these times are of other cores, and not known to be done."""
    done: Any = 0
    if visitor.abroad is not None:
        resident = owners - visitor.first_resident
        table = visitor.abroad[:, PIPES.index(column.pipe)]
        done = xp.where(resident >= 0, xp.take(table, resident, mode="clip"), 0)
    return (owners != visitor.identity) & (times > done)


def _latest(times: Any, owners: Any, where: Any, so_far: Int, its_owner: Int) -> tuple[Int, Int]:
    latest = windows.greatest(times, where)
    return xp.maximum(so_far, latest), xp.where(latest > so_far, windows.greatest(owners, times == latest), its_owner)


def meet(visitor: Visitor, column: Column, stamps: Stamps, window: Window, met: Met, *, at_home: bool) -> Met:
    """`at_home` says whether the stamps of the visitor's own core matter."""
    place = Place(window, stamps.grain)
    times, earlier, is_own = place.read(stamps.times), place.live, np.True_
    owners = xp.zeros_like(times) if stamps.owners is None else place.read(stamps.owners)
    if stamps.owners is not None:
        is_foreign, is_own = (
            is_unordered(visitor, column, stamps.format.time(times), owners),
            owners == visitor.identity,
        )
        foreign, owner = _latest(times, owners, earlier & is_foreign, met.foreign, met.owner)
        met = met.replace(foreign=foreign, owner=owner)
        if met.elsewhere is not None:
            latest = windows.greatest(times, earlier & ~is_own & ~is_foreign)
            met = met.replace(elsewhere=xp.maximum(met.elsewhere, latest))
        earlier = earlier if met.dirty is None else earlier & ~is_foreign
    if met.dirty is not None:
        is_hidden = earlier & (times & 1 == 1) & (~is_own if visitor.pipe == S and not visitor.bypasses_cache else True)
        dirty, holder = _latest(times, owners, is_hidden, met.dirty, met.holder)
        met = met.replace(dirty=dirty, holder=holder)
    counts = earlier if stamps.owners is None else earlier & is_own
    if column.pipe == visitor.pipe:
        # The parts of one instruction are in order.
        counts = counts & (times < stamps.format.stamp(visitor.time))
    return met.replace(own=xp.maximum(met.own, windows.greatest(times, counts))) if at_home else met


def leave_stamp(visitor: Visitor, column: Column, stamps: Stamps, window: Window, stamp: Int, after: Int) -> Stamps:
    """`after` is a zero made of all that was read from the column, which XLA would otherwise copy. 0 is no stamp."""
    place = Place(window, stamps.grain)
    where = wanted = place.live & (stamp > 0) if column.operation else place.live
    if stamps.owners is None:
        return stamps.replace(times=place.write(stamps.times, stamp | after, where))
    keeps_first = column.use in (Use.READ, Use.ATOMIC) and not column.is_latest
    if keeps_first:
        # Such uses share their bytes. That of another core stays, as whatever meets this one must meet that one too.
        times = stamps.format.time(place.read(stamps.times))
        where = where & ~is_unordered(visitor, column, times, place.read(stamps.owners))
    owners = place.write(stamps.owners, visitor.identity | after, where)
    if keeps_first:
        # The same lanes, told by the new owners. If each write read the other's old array, XLA would copy both.
        where = wanted & (place.read(owners) == visitor.identity)
    return stamps.replace(times=place.write(stamps.times, stamp | after, where), owners=owners)
