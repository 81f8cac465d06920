"""Carrying out a description: load, compute and store, one window of lanes at a time.

A loop over fixed windows needs no bound on a traced count, and costs what the real count costs. Derivatives need a
bound, so their form runs a fixed number of wider windows and takes the tangent planes along.
"""

import dataclasses
import functools
import math
from collections.abc import Callable, Sequence
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from jascend.lowering import dual, tangents
from jascend.lowering.folding import Int, clamp, floor_div
from jascend.lowering.loops import loop, next_token, once
from jascend.lowering.trees import Record, static
from jascend.machine import alu
from jascend.machine.access import Access, Description
from jascend.machine.memory import MARGIN, Memory, PlaneLayout, Window, cell_size, from_cells, stretch, to_cells

_WINDOW_BYTES = 512

Memories = dict[str, Memory]


class Job(Record):
    """A description whose lanes from `first` up to `last` are to be carried out."""

    description: Description
    first: Int
    last: Int
    origin: Int
    """Where the running core's local memory begins in its array."""
    sizes: tuple[int, ...] = static()
    """The size of each access's memory, in bytes."""


class Progress(Record):
    memories: Memories
    token: Int
    value: Any = None
    """What an instruction with no destination has read."""


def transfer(job: Job, memories: Memories, token: Int) -> Progress:
    """`memories` holds those that the job touches."""
    lanes = job.description.lanes
    job = job.replace(description=job.description.replace(lanes=lanes.replace(most=None)))
    if any(memory.plane is None for memory in memories.values()):
        return _plain(job, memories, token)
    operands, shape = jax.tree.flatten((job, memories, token))
    results, result_shape = jax.tree.flatten(jax.eval_shape(_start, job, memories, token))
    forms = _Forms(shape, tuple(jax.ShapeDtypeStruct(result.shape, result.dtype) for result in results))
    return result_shape.unflatten(dual.run(forms, operands, batching="vectorize", facts=lanes.most))


@dataclasses.dataclass(frozen=True)
class _Forms:
    shape: Any
    results: tuple[jax.ShapeDtypeStruct, ...]

    def result_types(self) -> Sequence[jax.ShapeDtypeStruct]:
        return self.results

    def plain(self, token: Int, *operands: Any, lockstep: bool) -> Sequence[Any]:
        job, memories, token = self.shape.unflatten(operands)
        progress = _plain(job, memories, token)
        return jax.tree.leaves(progress.replace(memories=memories | progress.memories))

    def smooth(self, facts: int | None) -> Callable[..., Sequence[Any]]:
        return _smooth_form(self, facts)


@functools.lru_cache(maxsize=256)
def _smooth_form(forms: _Forms, most: int | None) -> Callable[..., Sequence[Any]]:
    return lambda _, *operands: jax.tree.leaves(_smooth(*forms.shape.unflatten(operands), most))


@functools.partial(jax.jit, inline=True)
def _start(job: Job, memories: Memories, token: Int) -> Progress:
    if job.description.write is not None:
        return Progress(memories, token)
    dtype = job.description.reads[0].tensor.dtype
    return Progress(memories, token, _decode(_unread(dtype), dtype))


def _unread(dtype: Any) -> jax.Array:
    """The cells of a value that could not be read: 0xFF bytes, like fresh memory."""
    size = cell_size(dtype)
    return jnp.full(dtype.sizeof() // size, 256**size - 1, f"uint{8 * size}")


def _decode(cells: jax.Array, dtype: Any) -> Any:
    return from_cells(cells, dtype, paired=alu.is_paired(dtype))


@functools.partial(jax.jit, inline=True)
def _plain(job: Job, memories: Memories, token: Int) -> Progress:
    """Returns only the memory that it writes."""
    description, width = job.description, _width(job, _WINDOW_BYTES // _widest(job))
    written = {a.tensor.memory: memories[a.tensor.memory] for a in description.accesses[len(description.reads) :]}
    scalars = _hidden_scalars(description, token)

    def step(carry: tuple[Int, Progress]) -> tuple[Int, Progress]:
        done, progress = carry
        windows, now = _windows(job, done, width), memories | progress.memories
        cells = [now[a.tensor.memory].load(w) for a, w in zip(description.reads, windows, strict=False)]
        if description.write is None:
            return done + width, progress.replace(value=_yielded(cells[0], windows[0]))
        if description.compute is not None:
            values = [_decode(own, window.dtype) for own, window in zip(cells, windows, strict=False)]
            cells = [_encode(_compute(description, values, scalars, width), arithmetic=bool(values))]
        name = description.write.tensor.memory
        return done + width, progress.replace(memories={name: now[name].store(windows[-1], cells[0])})

    start = job.first + token, _start(job, written, token)
    done, progress = loop(lambda carry: carry[0] < job.last, step, start, reading=(job, memories))
    return progress.replace(token=next_token(token, done))


def _smooth(job: Job, memories: Memories, token: Int, most: int | None) -> Progress:
    description = job.description
    if not description.lanes.shape:
        capacity = min(size // access.tensor.dtype.sizeof() for access, size in _sized(job))
        most = capacity if most is None else min(most, capacity)
    assert most is not None
    width = _width(job, min(4 * math.ceil(max(most, 1) / 4), MARGIN // _widest(job)))
    scalars = _hidden_scalars(description, token)

    def step(carry: tuple[Int, Progress]) -> tuple[Int, Progress]:
        done, progress = carry
        windows, loads = _windows(job, done, width), []
        for access, window in zip(description.reads, windows, strict=False):
            progress, cells, slots = _load_with_tangents(progress, access.tensor.memory, window)
            loads.append((cells, slots))
        layout = _layout(progress)
        if description.write is None:
            cells, slots = loads[0]
            value = _with_tangents(_yielded(cells, windows[0]), slots, windows[0], layout)
            return done + width, progress.replace(value=value)
        target = windows[-1]
        if description.compute is not None:
            values = [_operand(*load, window, layout) for load, window in zip(loads, windows, strict=False)]
            result = _compute(description, values, scalars, width)
            slots = layout.spread(result, target.dtype) if layout.carries(target.dtype) else _no_slots(target, layout)
            loads = [(_encode(result, arithmetic=bool(values)), slots)]
        return done + width, _store_with_tangents(progress, description.write.tensor.memory, target, *loads[0])

    start = job.first, _start(job, memories, token)
    return loop(lambda carry: True, step, start, trips=math.ceil(most / width))[1]


def _layout(progress: Progress) -> PlaneLayout:
    return next(memory.layout for memory in progress.memories.values() if memory.layout)


def _no_slots(window: Window, layout: PlaneLayout) -> jax.Array:
    return jnp.zeros(window.live.size * layout.slots(window.dtype.sizeof()), layout.dtype)


def _slots(window: Window, layout: PlaneLayout) -> tuple[Any, jax.Array]:
    layout.carries(window.dtype)
    return layout.slots(window.starts), stretch(window.live, window.live.size * layout.slots(window.dtype.sizeof()))


def _load_with_tangents(progress: Progress, name: str, window: Window) -> tuple[Progress, jax.Array, jax.Array]:
    memory, blank = progress.memories[name], jnp.tile(_unread(window.dtype), window.live.size)
    cells, token = once(window.live.any(), progress.token, lambda _: memory.load(window), blank)
    plane, slots = tangents.load_shadow(memory.plane, *_slots(window, _layout(progress)))
    return (
        progress.replace(memories={**progress.memories, name: memory.replace(plane=plane)}, token=token),
        cells,
        slots,
    )


def _store_with_tangents(progress: Progress, name: str, window: Window, cells: Any, slots: Any) -> Progress:
    memory = progress.memories[name]
    bare, token = once(window.live.any(), progress.token, lambda m: m.store(window, cells), memory.replace(plane=None))
    plane = tangents.store_shadow(memory.plane, *_slots(window, _layout(progress)), slots)
    return progress.replace(memories={**progress.memories, name: bare.replace(plane=plane)}, token=token)


def _with_tangents(values: Any, slots: jax.Array, window: Window, layout: PlaneLayout) -> Any:
    return tangents.attach(values, layout.pick(slots, window.dtype)) if layout.carries(window.dtype) else values


def _operand(cells: jax.Array, slots: jax.Array, window: Window, layout: PlaneLayout) -> Any:
    values = _with_tangents(_decode(cells, window.dtype), slots, window, layout)
    # A dead lane may hold NaN, and zero times that would reach the gradient of a scalar.
    return jnp.where(window.live, values, 1) if layout.carries(window.dtype) else values


def _sized(job: Job) -> list[tuple[Access, int]]:
    return list(zip(job.description.accesses, job.sizes, strict=True))


def _widest(job: Job) -> int:
    return max(access.tensor.dtype.sizeof() for access in job.description.accesses)


def _is_scalar(job: Job) -> bool:
    return job.description.pipe == job.description.pipe.PIPE_S


def _width(job: Job, preferred: int) -> int:
    """Lanes in a window. Repeats run one by one and in order, since one may read what the last wrote."""
    if job.description.lanes.shape:
        return job.description.lanes.period
    fitting = [max(size // a.tensor.dtype.sizeof(), 1) for a, size in _sized(job) if not a.tensor.is_local]
    return 1 if _is_scalar(job) else min([preferred, *fitting])


def _windows(job: Job, done: Int, width: int) -> list[Window]:
    """Each access's window for the lanes from `done` on."""
    if job.description.lanes.shape:
        return _repeat_windows(job, done)
    lane, all_local = done, True
    for access, size in _sized(job):
        if not access.tensor.is_local:
            # An argument has no margin, so at its ends the window stays inside and its live lanes move over.
            element = access.tensor.dtype.sizeof()
            base = floor_div(access.tensor.address, element)
            lane, all_local = clamp(lane, -base, max(size // element, 1) - width - base), False
    # XLA would compare an iota in 64 bits, at twice the cost. It leaves this table, which counts down, as it is.
    to_end = np.arange(width, 0, -1, dtype=np.int32)
    live = to_end > width - (job.last - lane)
    if not all_local:
        live &= to_end <= width - (done - lane)
    return [
        Window(_absolute(job, a, a.tensor.offset + lane * a.tensor.dtype.sizeof()), live, a.tensor.dtype, on_words)
        for a in job.description.accesses
        for on_words in [all_local and not _is_scalar(job)]
    ]


def _repeat_windows(job: Job, done: Int) -> list[Window]:
    lanes = job.description.lanes
    live = lanes.mask & (lanes.numbers < job.last - done)
    offsets = [a.repeat_offset(floor_div(done, lanes.period)) + a.offsets(lanes) for a in job.description.accesses]
    for (access, size), offset in zip(_sized(job), offsets, strict=True):
        live &= (offset >= 0) & (offset <= access.room(size) - access.tensor.dtype.sizeof())
    # A run with no live lane goes to the margin, where writing its old bits back cannot undo a live run's write.
    return [
        Window(jnp.where(live.any(1), _absolute(job, a, offset[:, 0]), 0), live.ravel(), a.tensor.dtype, True)
        for a, offset in zip(job.description.accesses, offsets, strict=True)
    ]


def _absolute(job: Job, access: Access, offset: Any) -> Any:
    return offset + (access.tensor.start + job.origin if access.tensor.is_local else access.tensor.start)


def _hidden_scalars(description: Description, token: Int) -> list[Any]:
    return [tangents.hidden(scalar, token) if _is_float(scalar) else scalar for scalar in description.scalars]


def _is_float(values: Any) -> bool:
    return isinstance(values, jax.Array) and jnp.issubdtype(values.dtype, jnp.floating)


def _compute(description: Description, values: Sequence[Any], scalars: Sequence[Any], width: int) -> Any:
    assert description.compute is not None
    return jax.tree.map(lambda result: jnp.broadcast_to(result, width), description.compute(*values, *scalars))


def _encode(result: Any, *, arithmetic: bool) -> jax.Array:
    cells = to_cells(result)
    if not arithmetic or not _is_float(result):
        return cells
    # Which payload a NaN keeps depends on the order in which the compiler put the operands.
    return jnp.where(jnp.isnan(result), to_cells(jnp.full(1, np.nan, result.dtype)), cells)


def _yielded(cells: jax.Array, window: Window) -> Any:
    return _decode(jnp.where(window.live[0], cells, _unread(window.dtype)), window.dtype)
