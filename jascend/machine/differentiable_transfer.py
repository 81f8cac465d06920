"""The form of a job that JAX differentiates, which takes the tangents along."""

import dataclasses
import math
from collections.abc import Callable, Sequence
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from jascend.engine import tangents
from jascend.engine.loops import loop, once
from jascend.engine.varying import vary_together
from jascend.machine.access import Job
from jascend.machine.bit_tangents import WORD, IntegerLanes
from jascend.machine.loaded_lanes import LoadedLanes
from jascend.machine.memory import MARGIN, Window, stretch
from jascend.machine.primal_transfer import primal_transfer
from jascend.machine.step import Memories, Progress, Step, begin, hiding_scalars
from jascend.machine.tangent_memory import TangentLayout
from jascend.numerics import alu
from jascend.support.folding import Bool, Int, select
from jascend.support.records import flatten
from jascend.target.dtypes import COMPONENTS, DataType


def differentiable_transfer(job: Job, memories: Memories, token: Int, most: int | None) -> Progress:
    """Arithmetic runs a fixed number of wide windows, for which `most` bounds the work."""
    description, pattern = job.description, job.description.pattern
    layout = next(memory.layout for memory in memories.values() if memory.layout)
    for access in description.accesses:
        layout.require(access.tensor.dtype)
    if description.is_move:
        return _move(job, memories, token, pattern.width(job, MARGIN, most), layout)
    job, most = hiding_scalars(job, token), pattern.most_work(job, most)
    width = pattern.width(job, MARGIN, most)

    def step(carry: tuple[Int, Progress]) -> tuple[Int, Progress]:
        done, progress = carry
        return done + width, SmoothStep(layout, job, {}, progress, *pattern.windows(job, done, width)).run(done)

    return loop(lambda _: True, step, (job.first, begin(job, memories, token)), trips=math.ceil(most / width))[1]


def in_plane(window: Window, layout: TangentLayout) -> tuple[Any, jax.Array]:
    return layout.slots(window.starts), stretch(window.live, window.live.size * layout.slots(window.dtype.sizeof()))


def _is_computed(value: Any) -> bool:
    return alu.is_float_array(value) and value.dtype.itemsize > 1


class SmoothStep(Step):
    def __init__(self, layout: TangentLayout, *arguments: Any) -> None:
        super().__init__(*arguments)
        self._layout = layout
        self._as_bits: dict[int, LoadedLanes] = {}
        """What was read as a type that has no tangents, by its number."""
        self._residues: Any = None
        self._followed: Any = None

    def _compute(self, function: Callable[..., Any]) -> None:
        description = self._job.description
        operands = [self.read(number) for number in range(len(description.reads))]
        results = self.apply(function, *operands, *description.scalars)
        if self._is_on_words():
            self._followed = IntegerLanes(
                lambda *values: function(*values, *description.scalars),
                list(self._as_bits.values()),
                self._are_same,
                description.writes[0].tensor.dtype,
                self.live,
                self._layout,
            ).slots()
        for number, result in enumerate(results if isinstance(results, tuple) else (results,)):
            if self._as_bits and self._followed is None:
                count = self._windows[len(operands) + number].live.size
                self.made_from(self.residue(count))
            self.write(result, number)

    def _is_on_words(self) -> bool:
        """Whether integers make one integer, in lanes that line up with each other and with whole words."""
        description = self._job.description
        return (
            len(description.writes) == 1
            and bool(description.reads)
            and all(
                window.dtype.is_int() and window.live.size == self.live.size and window.grain % WORD == 0
                for window in self._windows
            )
        )

    def _are_same(self, first: int, second: int) -> Bool:
        (one, here), (other, there) = (
            (self._job.description.reads[n].tensor, self._windows[n]) for n in (first, second)
        )
        if (one.memory, one.dtype, jnp.shape(here.starts)) != (other.memory, other.dtype, jnp.shape(there.starts)):
            return False
        return jnp.all(here.starts == there.starts)

    def residue(self, count: int = 1) -> Any:
        def of(loaded: LoadedLanes) -> Any:
            return self._layout.residue(loaded.slots, count if loaded.count % count == 0 else 1).astype(np.float32)

        return sum(map(of, self._as_bits.values()), jnp.zeros(count, np.float32))

    def made_from(self, residues: Any) -> None:
        self._residues = residues

    def apply(self, function: Callable[..., Any], *operands: Any) -> Any:
        leaves, tree = flatten(operands)
        floats = [index for index, leaf in enumerate(leaves) if _is_computed(leaf)]
        shape = jnp.broadcast_shapes(*(jnp.shape(leaves[index]) for index in floats))
        lanes = vary_together([jnp.broadcast_to(leaves[index], shape or self.live.shape) for index in floats])
        guards = dict(zip(floats, map(tangents.guard, lanes), strict=True))

        def guarded(result: Any) -> Any:
            if not _is_computed(result) or not guards:
                return result
            return tangents.attach(result, sum((zeros.astype(result.dtype) for _, zeros in guards.values()), result))

        operands = tree.unflatten([guards[i][0] if i in guards else leaf for i, leaf in enumerate(leaves)])
        return jax.tree.map(guarded, function(*operands))

    def pack(self, values: Any, dtype: DataType, count: int | None = None) -> LoadedLanes:
        loaded = LoadedLanes.of(values, dtype, self._layout, count)
        if self._followed is not None:
            return loaded.replace(slots=self._followed)
        # Integers that a routine makes of integers are masks and indices, unless it says otherwise.
        residues = self.residue() if self._residues is None and self._as_bits and dtype.is_float() else self._residues
        if residues is None:
            return loaded
        return loaded.replace(slots=loaded.slots + self._layout.poisoned(stretch(residues, loaded.count), dtype))

    def read(self, number: int = 0, offsets: Any = None, live: Any = None) -> Any:
        loaded = self.load(number, offsets, live)
        if COMPONENTS.get(loaded.dtype, loaded.dtype) not in self._layout.floats:
            self._as_bits[number] = loaded
        live = self._windows[number].live if offsets is None else jnp.ravel(live)

        def tamed(lanes: Any) -> Any:
            # A dead lane may hold NaN, and zero times that would reach the gradient of a scalar.
            return jnp.where(stretch(live, lanes.size), lanes, jnp.ones_like(lanes)) if _is_computed(lanes) else lanes

        return jax.tree.map(tamed, loaded.values)

    def _load(self, name: str, window: Window) -> LoadedLanes:
        memory, blank = self._memory(name), window.blank_cells()
        cells, token = once(window.live.any(), self._progress.token, lambda _: memory.load(window), blank)
        plane, slots = tangents.load_shadow(memory.plane, *in_plane(window, self._layout))
        self._replace(name, memory.replace(plane=plane), token=token)
        return LoadedLanes(cells, slots, window.dtype, self._layout)

    def _store(self, name: str, window: Window, loaded: LoadedLanes) -> None:
        memory, needed = self._memory(name), window.live.any()
        bare, token = once(
            needed, self._progress.token, lambda m: m.store(window, loaded.cells), memory.replace(plane=None)
        )
        plane = tangents.store_shadow(memory.plane, *in_plane(window, self._layout), loaded.slots)
        self._replace(name, bare.replace(plane=plane), token=token)


def _move(job: Job, memories: Memories, token: Int, width: int, layout: TangentLayout) -> Progress:
    """A move is linear, so its way back needs no values from the way there, and its loop needs no bound."""
    description = job.description
    bare = {name: memory.replace(plane=None) for name, memory in memories.items()}
    progress = primal_transfer(job, bare, token, width)
    dtype = description.writes[0].tensor.dtype
    fills = [LoadedLanes.of(jax.tree.map(jnp.ravel, scalar), dtype, layout).slots for scalar in description.scalars]
    addresses, shape = flatten(job.replace(description=description.replace(scalars=())))
    relay = _Relay(shape, tuple(memories), width, layout)
    planes = tangents.shadowed(relay, [*(memory.plane for memory in memories.values()), *fills], addresses)
    pairs = zip((bare | progress.memories).items(), planes, strict=False)
    return progress.replace(memories={name: memory.replace(plane=plane) for (name, memory), plane in pairs})


@dataclasses.dataclass(frozen=True)
class _Relay:
    """What a move does to the planes, and to the slots of its scalar if it has one."""

    shape: Any
    names: tuple[str, ...]
    width: int
    layout: TangentLayout

    def __call__(self, arrays: Sequence[Any], addresses: Sequence[Any], transposed: bool) -> Sequence[Any]:
        job, width = self.shape.unflatten(addresses), self.width
        places = [self.names.index(access.tensor.memory) for access in job.description.accesses]
        trips = (job.last - job.first + (width - 1)) // width

        def step(carry: tuple[Int, list[Any]]) -> tuple[Int, list[Any]]:
            trip, arrays = carry
            done = select(trip < trips, job.first + (trips - 1 - trip if transposed else trip) * width, job.last)
            windows = [in_plane(w, self.layout) for w in job.description.pattern.windows(job, done, width)[1]]
            return trip + 1, (self._back if transposed else self._forth)(list(arrays), places, windows)

        return loop(lambda carry: carry[0] < trips, step, (0, list(arrays)), reading=job)[1]

    def _forth(self, arrays: list[Any], places: list[int], windows: list[Any]) -> list[Any]:
        slots = jnp.zeros(windows[-1][1].shape, self.layout.dtype)
        fill = jnp.tile(arrays[-1], slots.size // arrays[-1].size) if len(arrays) > len(self.names) else slots
        if len(places) > 1:
            slots = tangents.peek(arrays[places[0]], *windows[0])
            fill = jnp.where(windows[0][1], slots, fill)
        arrays[places[-1]] = tangents.exchange(arrays[places[-1]], fill, *windows[-1], keep=False)[0]
        return arrays

    def _back(self, arrays: list[Any], places: list[int], windows: list[Any]) -> list[Any]:
        zeros = jnp.zeros(windows[-1][1].shape, self.layout.dtype)
        arrays[places[-1]], slots = tangents.exchange(arrays[places[-1]], zeros, *windows[-1], keep=False)
        if len(places) > 1:
            arrays[places[0]] = tangents.exchange(arrays[places[0]], slots, *windows[0], keep=True)[0]
            slots = jnp.where(windows[0][1], zeros, slots)
        if len(arrays) > len(self.names):
            arrays[-1] += slots.reshape(-1, arrays[-1].size).sum(0)
        return arrays
