"""Carrying out a description: load, compute and store, one window of lanes at a time.

A loop over fixed windows needs no bound on a traced count, and costs what the real count costs.
"""

import dataclasses
import functools
from collections.abc import Callable, Sequence
from typing import Any

import jax

from jascend.lowering import dual
from jascend.lowering.folding import Int
from jascend.lowering.loops import loop, next_token
from jascend.lowering.trees import flatten
from jascend.machine.job import Job, Memories, Progress, begin, decode, only_element
from jascend.machine.smooth_transfer import smooth_transfer

_WINDOW_BYTES, _TAIL_BYTES = 512, 128


def transfer(job: Job, memories: Memories, token: Int) -> Progress:
    """`memories` holds those that the job touches. The result has those that it changed."""
    lanes = job.description.lanes
    job = job.replace(description=job.description.replace(lanes=lanes.replace(most=None)))
    if any(memory.plane is None for memory in memories.values()):
        return _plain_transfer(job, memories, token)
    operands, shape = flatten((job, memories, token))
    results, result_shape = flatten(jax.eval_shape(begin, job, memories, token))
    forms = _Forms(shape, tuple(jax.ShapeDtypeStruct(result.shape, result.dtype) for result in results))
    return result_shape.unflatten(dual.run(forms, operands, batching="vectorize", facts=lanes.most))


@functools.partial(jax.jit, inline=True)
def _plain_transfer(job: Job, memories: Memories, token: Int) -> Progress:
    job, write = job.hiding_scalars(token), job.description.write
    written = {} if write is None else {write.tensor.memory: memories[write.tensor.memory]}
    carry, width = (job.first + token, begin(job, written, token)), job.width(_WINDOW_BYTES)
    if job.alone and job.crosses_memories:
        # Whole windows need no mask. Within one memory the width could show in the result, so it stays the same.
        carry = _run_windows(job, memories, carry, width, whole=True)
        width = job.width(_TAIL_BYTES)
    done, progress = _run_windows(job, memories, carry, width, whole=False)
    return progress.replace(token=next_token(token, done))


def _run_windows(job: Job, memories: Memories, carry: tuple[Int, Progress], width: int, *, whole: bool) -> Any:
    """Goes on from the lane that `carry` has reached, until no lane, or no `whole` window of them, is left."""
    reads, write = job.description.reads, job.description.write

    def step(carry: tuple[Int, Progress]) -> tuple[Int, Progress]:
        done, progress = carry
        windows, now = job.windows(done, width, whole=whole), memories | progress.memories
        loads = [(now[read.tensor.memory].load(window), window) for read, window in zip(reads, windows, strict=False)]
        if write is None:
            return done + width, progress.replace(value=only_element(*loads[0]))
        if job.description.compute is None:
            cells = loads[0][0]
        else:
            values = [decode(cells, window.dtype) for cells, window in loads]
            _, cells = job.compute([*values, *job.description.scalars], width)
        return done + width, progress.writing(write.tensor.memory, now[write.tensor.memory].store(windows[-1], cells))

    end = job.last - (width - 1) if whole else job.last
    return loop(lambda carry: carry[0] < end, step, carry, reading=(job, memories))


@dataclasses.dataclass(frozen=True)
class _Forms:
    shape: Any
    results: tuple[jax.ShapeDtypeStruct, ...]

    def result_types(self) -> Sequence[jax.ShapeDtypeStruct]:
        return self.results

    def plain(self, token: Int, *operands: Any, lockstep: bool) -> Sequence[Any]:
        job, memories, token = self.shape.unflatten(operands)
        progress = _plain_transfer(job, memories, token)
        return jax.tree.leaves(progress.replace(memories=memories | progress.memories))

    def smooth(self, facts: int | None) -> Callable[..., Sequence[Any]]:
        return _smooth_form(self, facts)


@functools.lru_cache(maxsize=256)
def _smooth_form(forms: _Forms, most: int | None) -> Callable[..., Sequence[Any]]:
    def smooth(_: Int, *operands: Any) -> Sequence[Any]:
        job, memories, token = forms.shape.unflatten(operands)
        return jax.tree.leaves(smooth_transfer(job, memories, token, most))

    return smooth
