"""Carrying out a job, in a fast form and in one that JAX can differentiate."""

import dataclasses
import functools
from collections.abc import Callable, Sequence
from typing import Any

import jax

from jascend.engine import dual
from jascend.machine.access import Job
from jascend.machine.differentiable_transfer import differentiable_transfer
from jascend.machine.primal_transfer import primal_transfer
from jascend.machine.step import Memories, Progress, begin
from jascend.support.folding import Int
from jascend.support.records import flatten


def transfer(job: Job, memories: Memories, token: Int) -> Progress:
    """`memories` holds those that the job touches. The result has those that it changed."""
    most, job = job.description.most, job.replace(description=job.description.replace(most=None))
    if any(memory.plane is None for memory in memories.values()):
        return primal_transfer(job, memories, token)
    operands, shape = flatten((job, memories, token))
    results, result_shape = flatten(jax.eval_shape(begin, job, memories, token))
    forms = _Forms(shape, tuple(jax.ShapeDtypeStruct(result.shape, result.dtype) for result in results))
    return result_shape.unflatten(dual.run(forms, operands, batching="vectorize", facts=most))


@dataclasses.dataclass(frozen=True)
class _Forms:
    shape: Any
    results: tuple[jax.ShapeDtypeStruct, ...]

    def result_types(self) -> Sequence[jax.ShapeDtypeStruct]:
        return self.results

    def primal(self, token: Int, *operands: Any, lockstep: bool) -> Sequence[Any]:
        job, memories, token = self.shape.unflatten(operands)
        progress = primal_transfer(job, memories, token)
        return jax.tree.leaves(progress.replace(memories=memories | progress.memories))

    def differentiable(self, facts: int | None) -> Callable[..., Sequence[Any]]:
        return _differentiable_form(self, facts)

    def pruned(self, used: Sequence[bool]) -> tuple["_Forms", Sequence[bool]]:
        return self, [True] * len(used)


@functools.lru_cache(maxsize=256)
def _differentiable_form(forms: _Forms, most: int | None) -> Callable[..., Sequence[Any]]:
    def differentiable(_: Int, *operands: Any) -> Sequence[Any]:
        job, memories, token = forms.shape.unflatten(operands)
        return jax.tree.leaves(differentiable_transfer(job, memories, token, most))

    return differentiable
