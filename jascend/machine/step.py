"""One window of a job: its loads, its arithmetic and its stores."""

from collections.abc import Callable, Sequence
from typing import Any

import jax.numpy as jnp
import numpy as np

from jascend.engine.loops import once
from jascend.machine.access import Job
from jascend.machine.loaded_lanes import LoadedLanes
from jascend.machine.memory import Memory, Window, stretch, to_cells
from jascend.machine.tensor import FAR
from jascend.numerics import alu
from jascend.support.arrays import bounded_jit
from jascend.support.folding import Int
from jascend.support.records import Record, choose
from jascend.target.dtypes import DataType

Memories = dict[str, Memory]
NOWHERE = alu.INT32_MAX


def lowest(seen: Int, faulty: Any, addresses: Any) -> Int:
    """The lowest faulty address so far, or `NOWHERE`. It does not depend on how the lanes are cut into windows."""
    return jnp.minimum(seen, jnp.where(faulty, addresses, np.int32(NOWHERE)).min())


class Stray(Record):
    """The lowest chosen offset of an access that was misaligned, and the lowest that left its buffer."""

    misaligned: Int = NOWHERE
    escaping: Int = NOWHERE


class Progress(Record):
    memories: Memories
    token: Int
    carry: Any
    strays: dict[int, Stray]
    """For each chosen access, by its number."""


@bounded_jit(inline=True)
def begin(job: Job, memories: Memories, token: Int) -> Progress:
    strays = {number: Stray() for number, access in enumerate(job.description.accesses) if access.is_chosen}
    return Progress(memories, token, job.description.carry, strays)


def hiding_scalars(job: Job, token: Int) -> Job:
    return job.replace(description=job.description.replace(scalars=alu.hiding_floats(job.description.scalars, token)))


def with_one_nan(packed: LoadedLanes, values: Any) -> LoadedLanes:
    """Which payload a NaN keeps would depend on the order in which the compiler put the operands."""
    if not alu.is_float_array(values) or values.dtype.itemsize == 1:
        return packed
    is_nan = stretch(jnp.broadcast_to(jnp.isnan(values), packed.count), packed.cells.size)
    blank = jnp.tile(to_cells(jnp.full(1, np.nan, values.dtype)), packed.count)
    return packed.replace(cells=jnp.where(is_nan, blank, packed.cells))


class Step:
    """What a routine works through. An operand is named by its number among the reads, or among the writes.

    Offsets, which only a `Chosen` access takes, count bytes from the start of its view, and come with their own `live`.
    """

    def __init__(self, job: Job, memories: Memories, progress: Progress, live: Any, windows: Sequence[Any]) -> None:
        """`memories` are those that the job only reads."""
        self._job, self._memories, self._progress, self._windows = job, memories, progress, windows
        self.live = live
        self.first: Int = None
        """The number of the window's first lane."""

    def run(self, done: Int = None) -> Progress:
        description = self._job.description
        if description.compute is not None:
            self._compute(description.compute)
        elif description.routine is not None:
            self.first = done
            carry = description.routine(self, self._progress.carry, *description.scalars)
            return self._progress.replace(carry=choose(done < self._job.last, carry, self._progress.carry))
        else:
            self.store(self._moved())
        return self._progress

    def _compute(self, function: Callable[..., Any]) -> None:
        description = self._job.description
        results = self.apply(function, *map(self.read, range(len(description.reads))), *description.scalars)
        for number, result in enumerate(results if isinstance(results, tuple) else (results,)):
            self.write(result, number)

    def _moved(self) -> LoadedLanes:
        description = self._job.description
        if not description.scalars:
            return self.load()
        fill = self.pack(description.scalars[0], description.writes[0].tensor.dtype, self.live.size)
        return self.load().where(self._windows[0].live, fill) if description.reads else fill

    def apply(self, function: Callable[..., Any], *operands: Any) -> Any:
        """Does lane-wise arithmetic, so that a lane whose result nothing uses puts no NaN into a gradient."""
        return function(*operands)

    def pack(self, values: Any, dtype: DataType, count: int | None = None) -> LoadedLanes:
        """With `count`, `values` may be one scalar."""
        return LoadedLanes.of(values, dtype, None, count)

    def residue(self, count: int = 1) -> Any:
        """For each of `count` parts of what was read, a number whose derivative is NaN if it was floats as bits."""
        return np.zeros(count, np.float32)

    def made_from(self, residues: Any) -> None:
        """Says that the elements which are packed from now on come from integers with these residues, or None."""

    def undefined(self, loaded: LoadedLanes) -> LoadedLanes:
        """As many elements that hold what the hardware leaves arbitrary."""
        return loaded.unread()

    def load(self, number: int = 0, offsets: Any = None, live: Any = None) -> LoadedLanes:
        """Lanes that are not live hold anything. A chosen element that cannot be read is 0xFF bytes."""
        window = self._window(number, offsets, live)
        loaded = self._load(self._job.description.accesses[number].tensor.memory, window)
        return loaded if offsets is None else loaded.where(window.live, loaded.unread())

    def read(self, number: int = 0, offsets: Any = None, live: Any = None) -> Any:
        return self.load(number, offsets, live).values

    def store(self, loaded: LoadedLanes, number: int = 0, offsets: Any = None, live: Any = None) -> None:
        number += len(self._job.description.reads)
        self._store(self._job.description.accesses[number].tensor.memory, self._window(number, offsets, live), loaded)

    def write(self, values: Any, number: int = 0, offsets: Any = None, live: Any = None) -> None:
        access = self._job.description.writes[number]
        window = self._windows[len(self._job.description.reads) + number]
        count = window.live.size if offsets is None else jnp.size(offsets) * access.layout.length
        self.store(with_one_nan(self.pack(values, access.tensor.dtype, count), values), number, offsets, live)

    def _memory(self, name: str) -> Memory:
        return (self._memories | self._progress.memories)[name]

    def _replace(self, name: str, memory: Memory, **changes: Any) -> None:
        self._progress = self._progress.replace(memories={**self._progress.memories, name: memory}, **changes)

    def _load(self, name: str, window: Window) -> LoadedLanes:
        memory = self._memory(name)
        has_many_users = bool(self._progress.strays) or len(self._job.description.writes) > 1
        if not (has_many_users and name in self._progress.memories and any(window is own for own in self._windows)):
            return LoadedLanes(memory.load(window), None, window.dtype, None)
        # Without a loop around the load, XLA redoes it for a check of offsets or a second store, from a copy of UB.
        blank = window.blank_cells()
        cells, token = once(True, self._progress.token, lambda _: memory.load(window), blank, (memory, window.starts))
        self._progress = self._progress.replace(token=token)
        return LoadedLanes(cells, None, window.dtype, None)

    def _store(self, name: str, window: Window, loaded: LoadedLanes) -> None:
        self._replace(name, self._memory(name).store(window, loaded.cells))

    def _window(self, number: int, offsets: Any, live: Any) -> Window:
        (access, size), window = self._job.accesses[number], self._windows[number]
        if offsets is None:
            return window if live is None else Window(window.starts, window.live & live, window.dtype, window.grain)
        length, element = access.layout.length, access.element_size
        offsets = jnp.clip(offsets, -FAR, FAR)
        starts, grain = offsets + access.tensor.offset, np.gcd(access.alignment, length * element).item()
        places = (jnp.reshape(starts, (-1, 1)) + element * np.arange(length, dtype=np.int32)[None, :]).ravel()
        live = stretch(jnp.ravel(live), places.size)
        aligned = stretch(jnp.ravel(offsets & (grain - 1) == 0), places.size)
        inside = (places >= 0) & (places <= access.room(size) - element)
        is_claimed = inside if access.claim is None else inside & (places <= access.claim - element)
        stray = self._progress.strays[number]
        stray = Stray(
            lowest(stray.misaligned, live & ~aligned, places),
            lowest(stray.escaping, live & aligned & ~is_claimed, places),
        )
        self._progress = self._progress.replace(strays={**self._progress.strays, number: stray})
        return Window(self._job.absolute(access, starts), live & aligned & inside, access.tensor.dtype, grain)
