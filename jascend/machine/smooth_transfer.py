"""The form of a transfer that JAX differentiates: a fixed number of wide windows, which take the tangents along."""

import math
from typing import Any

import jax
import jax.numpy as jnp

from jascend.lowering import tangents
from jascend.lowering.folding import Int
from jascend.lowering.loops import loop, once
from jascend.lowering.varying import vary_together
from jascend.machine import alu
from jascend.machine.job import Job, Memories, Progress, begin, decode, only_element, unread
from jascend.machine.memory import MARGIN, Window, stretch
from jascend.machine.planes import PlaneLayout


def smooth_transfer(job: Job, memories: Memories, token: Int, most: int | None) -> Progress:
    """`most` bounds the lanes. Without it, they are bounded by the smallest memory that they touch."""
    job, description = job.hiding_scalars(token), job.description
    capacity = min(capacity for _, capacity in job.capacities)
    most = capacity if most is None else most if description.lanes.shape else min(most, capacity)
    # Four lanes of any type are whole words.
    width = job.width(MARGIN, 4 * math.ceil(max(most, 1) / 4))
    layout = next(memory.layout for memory in memories.values() if memory.layout)
    for access in description.accesses:
        layout.require(access.tensor.dtype)

    def step(carry: tuple[Int, Progress]) -> tuple[Int, Progress]:
        done, progress = carry
        windows, values = job.windows(done, width), []
        for access, window in zip(description.reads, windows, strict=False):
            progress, cells, slots = _load(progress, access.tensor.memory, window, layout)
            values.append(_operand(cells, slots, window, layout))
        target = windows[-1]
        if description.write is None:
            return done + width, progress.replace(value=_attach(only_element(cells, target), slots, target, layout))
        if description.compute is not None:
            result, cells = _compute(job, values, width)
            slots = layout.spread(result, target.dtype)
        return done + width, _store(progress, description.write.tensor.memory, target, layout, cells, slots)

    return loop(lambda _: True, step, (job.first, begin(job, memories, token)), trips=math.ceil(most / width))[1]


def _compute(job: Job, values: list[Any], width: int) -> tuple[Any, jax.Array]:
    operands = [*values, *job.description.scalars]
    if not values or not all(map(alu.is_float_array, operands)):
        return job.compute(operands, width)
    lanes = vary_together([jnp.broadcast_to(operand, width) for operand in operands])
    guarded, zeros = zip(*map(tangents.guard, lanes), strict=True)
    result, cells = job.compute(guarded, width)
    return sum(zeros, result), cells


def _in_plane(window: Window, layout: PlaneLayout) -> tuple[Any, jax.Array]:
    return layout.slots(window.starts), stretch(window.live, window.live.size * layout.slots(window.dtype.sizeof()))


def _load(progress: Progress, name: str, window: Window, layout: PlaneLayout) -> tuple[Progress, jax.Array, jax.Array]:
    memory, blank = progress.memories[name], jnp.tile(unread(window.dtype), window.live.size)
    cells, token = once(window.live.any(), progress.token, lambda _: memory.load(window), blank)
    plane, slots = tangents.load_shadow(memory.plane, *_in_plane(window, layout))
    return progress.writing(name, memory.replace(plane=plane)).replace(token=token), cells, slots


def _store(progress: Progress, name: str, window: Window, layout: PlaneLayout, cells: Any, slots: Any) -> Progress:
    memory = progress.memories[name]
    bare, token = once(window.live.any(), progress.token, lambda m: m.store(window, cells), memory.replace(plane=None))
    plane = tangents.store_shadow(memory.plane, *_in_plane(window, layout), slots)
    return progress.writing(name, bare.replace(plane=plane)).replace(token=token)


def _attach(values: Any, slots: jax.Array, window: Window, layout: PlaneLayout) -> Any:
    return tangents.attach(values, layout.pick(slots, window.dtype)) if window.dtype in layout.floats else values


def _operand(cells: jax.Array, slots: jax.Array, window: Window, layout: PlaneLayout) -> Any:
    values = _attach(decode(cells, window.dtype), slots, window, layout)
    # A dead lane may hold NaN, and zero times that would reach the gradient of a scalar.
    return jnp.where(window.live, values, 1) if window.dtype in layout.floats else values
