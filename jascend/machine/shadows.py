"""What the sanitizer keeps beside each memory, and what each core knows of its pipes.

Time is the count of instructions issued. A stamp holds the time of an access, the number of its line and a flag.
"""

import dataclasses
import enum
import functools
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import jax.numpy as jnp
import numpy as np

from jascend.diagnostics.trail import Trail
from jascend.machine.arrays import Argument
from jascend.machine.memory import MARGIN, SHORTEST, Memory, cell_size
from jascend.machine.paged_array import PagedArray
from jascend.machine.tensor import FAR
from jascend.support.folding import Bool, Int, minimum, select, where
from jascend.support.records import Record, static
from jascend.target.chips import BT, FB, L0A, L0B, L0C, L1, LOCAL_MEMORIES, SIDE_MEMORIES, UB
from jascend.target.enums import PipeID

PIPES = S, V, M, MTE1, MTE2, MTE3, FIX = tuple(
    PipeID[f"PIPE_{n}"] for n in ("S", "V", "M", "MTE1", "MTE2", "MTE3", "FIX")
)
HEARD = len(PIPES)
"""The last entry of a clock, after one for each pipe: how many of the core's waits for other cores it comes after."""
CACHE_LINE = 64
MOST_LINES = 256
"""In the functional core, where the lines that touch memory are not known in advance."""
LAST_TIME = 2**29 - 1
"""The latest that a stamp can hold."""
_LATE = 2**30
_CACHED_LINES = 2039
"""Of one argument on one core. The chips hold 512 in all. It is prime, so that no usual stride makes lines collide."""


class Use(enum.IntEnum):
    """`DIRECT` is a scalar store past the data cache, and `CACHED` one into it, as it concerns its whole line. The next
    three name shadows that are not stamps, and the last two the accesses within a vector function or a thread function.
    """

    READ, WRITE, ATOMIC, DIRECT, CACHED, UNDEFINED, DATA_CACHE, COVERED, LAST_STORE, LAST_LOAD = range(10)


class Column(NamedTuple):
    """Names one shadow of a memory: the last use of each element by a pipe, or which of its bits are undefined."""

    memory: str
    use: Use
    pipe: PipeID = S
    is_latest: bool = False
    """Of reads or atomic writes that cores make in no order, one column keeps the first, and this one the latest."""
    operation: int = 0
    """Atomic writes commute only with their like, so where a kernel has several operations, each has a column too."""

    @property
    def is_local(self) -> bool:
        return self.memory in LOCAL_MEMORIES


class StampFormat(NamedTuple):
    """Later stamps are greater. Line 0 is no line. The flag marks a unit flag, a dirty store, or a call by pointer.

    Where a run could outlast the bits that the lines leave, its late stamps give up their line, not their time.
    """

    shift: int
    can_be_late: bool

    @staticmethod
    def holding(lines: int, steps: int) -> "StampFormat":
        shift = max(lines - 1, 31).bit_length() + 1
        return StampFormat(shift, steps >= 2 ** (31 - shift))

    @property
    def last_early_time(self) -> int:
        return (_LATE >> self.shift) - 1

    def stamp(self, time: Any, line: Int = 0, flag: Bool = False) -> Any:
        if not self.can_be_late:
            return time << self.shift | line << 1 | select(flag, 1, 0)
        turn = _LATE >> self.shift
        early, late = (time & turn - 1) << self.shift | line << 1, _LATE | minimum(time, LAST_TIME) << 1
        return where(time < turn, early, late) | select(flag, 1, 0)

    def time(self, stamp: Any) -> Any:
        early = stamp >> self.shift
        return where(stamp < _LATE, early, stamp - _LATE >> 1) if self.can_be_late else early

    def line(self, stamp: Any) -> Any:
        early = (stamp & (1 << self.shift) - 1) >> 1
        return where(stamp < _LATE, early, 0) if self.can_be_late else early


class Stamps(Record):
    times: Any
    owners: Any
    """In GM that cores share, which core made each stamp."""
    grain: int = static()
    """Bytes that share a stamp."""
    format: StampFormat = static()


class DataCache(Record):
    """Which lines of one argument the scalar unit of each resident core holds."""

    lines: Any
    """By core and place: the line, the core's identity, when it was filled, and for each stamp's bytes in it the time
    up to which it has every write."""
    cores: Any
    """By core: when its whole cache was last cleaned, and the range of lines that it has written since."""

    @staticmethod
    def empty(cores: int, size: int, grain: int, arrays: Any = jnp) -> "DataCache":
        places = min(max(-(-size // CACHE_LINE), 1), _CACHED_LINES)
        dtype = np.int32 if size <= FAR else np.int64
        lines = arrays.zeros((cores * places, 3 + CACHE_LINE // grain), dtype)
        return DataCache(lines, arrays.tile(np.array([0, no_line(dtype), 0], dtype), (cores, 1)))


def no_line(dtype: Any) -> Any:
    """Comes after every line of GM."""
    return np.dtype(dtype).type(np.iinfo(dtype).max >> 1)


def blank_stamps(
    touches: Iterable[Column],
    sizes: Mapping[str, int],
    grains: Mapping[str, int],
    format_of: Callable[[Column], StampFormat],
    *,
    is_shared: bool = True,
    arrays: Any = jnp,
    paged: Collection[str] = (),
) -> dict[Column, Stamps]:
    """For those of these uses that another could conflict with. `sizes` covers the local memories of all residents."""
    touches = sorted(touches)
    written = {touch.memory for touch in touches if touch.use != Use.READ}
    # Whatever is issued after a scalar read comes after it.
    needed = [t for t in touches if t.memory in written and not (t.is_local and (t.use, t.pipe) == (Use.READ, S))]
    needed += [t._replace(use=Use.CACHED) for t in needed if not t.is_local and (t.use, t.pipe) == (Use.WRITE, S)]

    def blank(column: Column) -> Stamps:
        grain = CACHE_LINE if column.use == Use.CACHED else grains[column.memory]
        size = sizes[column.memory] + (2 * MARGIN if column.is_local else -sizes[column.memory] % CACHE_LINE)
        make = PagedArray if column.memory in paged else arrays.zeros
        zeros = functools.partial(make, max(-(-size // grain), CACHE_LINE // grain, 8), np.int32)
        if column.use >= Use.LAST_STORE:
            return Stamps(zeros(), zeros(), grain, StampFormat(0, False))
        return Stamps(zeros(), zeros() if is_shared and not column.is_local else None, grain, format_of(column))

    return {column: blank(column) for column in needed}


def undefined_arguments(arguments: Iterable[Argument], arrays: Any = jnp) -> dict[Column, Memory]:
    """Of those that start undefined, which bits nothing has written yet."""

    def unwritten(argument: Argument) -> Memory:
        cell = np.dtype(f"u{cell_size(argument.dtype)}")
        return Memory(arrays.full(max(argument.size, SHORTEST) // cell.itemsize, np.iinfo(cell).max, cell), None, None)

    return {Column(argument.memory, Use.UNDEFINED): unwritten(argument) for argument in arguments if argument.is_empty}


_USES: dict[str, tuple[tuple[PipeID, ...], ...]] = {
    UB: ((V, MTE3), (S, V, MTE2)),
    L1: ((MTE1, MTE3, FIX), (MTE2, FIX)),
    **dict.fromkeys((L0A, L0B), ((M,), (MTE1, MTE2))),
    L0C: ((M, FIX), (M,)),
    **dict.fromkeys((BT, *SIDE_MEMORIES), ((M,), (MTE1,))),
    FB: ((FIX,), (FIX,)),
}
"""The pipes that can read each local memory, and those that can write it."""


def shadows_for_any_use(
    local_sizes: Mapping[str, int], arguments: Sequence[Argument], format_of: Callable[[Column], StampFormat]
) -> dict[Column, Any]:
    """For one core whose instructions are not known in advance."""
    sizes, uses = dict(local_sizes), {memory: _USES[memory] for memory in local_sizes}
    grains = {memory: 1 if memory == UB else 4 for memory in sizes}
    for argument in arguments:
        sizes[argument.memory], grains[argument.memory] = argument.size, argument.dtype.sizeof()
        uses[argument.memory] = (MTE2,), (S, MTE3, FIX), (MTE3, FIX)
    touches = [
        Column(name, use, pipe) for name in uses for use, pipes in zip(Use, uses[name], strict=False) for pipe in pipes
    ]
    undefined = {Column(name, Use.UNDEFINED): Memory.local(size, 4, None) for name, size in local_sizes.items()}
    caches = {Column(a.memory, Use.DATA_CACHE): DataCache.empty(1, a.size, grains[a.memory]) for a in arguments}
    stamps = blank_stamps(touches, sizes, grains, format_of, is_shared=False)
    return {**stamps, **undefined, **undefined_arguments(arguments), **caches}


Mailbox = tuple[int, int]
SLOTS = 8
"""A mailbox has a clock for each event id or each buffer. One more row takes what is not to be kept."""


def event_box(event: int) -> Mailbox:
    return 0, int(event)


def queue_box(number: int) -> Mailbox:
    return 1, number


def mutex_box(number: int) -> Mailbox:
    return 2, number


def matmul_box(number: int) -> Mailbox:
    return 3, number


def empty_mailbox() -> Any:
    return _zeros(SLOTS + 1, HEARD + 1)


def _zeros(*shape: int) -> Any:
    return np.zeros(shape, np.int32)


class Clocks(Record):
    """A clock has for each pipe the time up to which all its work is known to be done."""

    known: dict[PipeID, Any]
    """For each pipe, the clock that its next instruction starts with. All pipes know what the scalar unit does."""
    messages: dict[Mailbox, Any] = dataclasses.field(default_factory=dict)
    """For each event and each queue, the clocks that its flags or its buffers carry."""
    first_resident: Int = 0
    """The identity of the first core of the wave."""
    abroad: Any = None
    """For each resident, how far its pipes are known to have come. None if cores never wait for each other."""
    earlier_abroad: Any = None
    """The same before the last wait, for pipes that have not made it. None where a wait stops all pipes."""
    heard: Int = 0
    lines: Any = None
    """In the functional core, the site that each number of a line stands for."""
    trail: Trail = dataclasses.field(default_factory=Trail.empty)

    @staticmethod
    def of(pipes: Iterable[PipeID]) -> "Clocks":
        return Clocks({pipe: _zeros(HEARD + 1) for pipe in pipes})
