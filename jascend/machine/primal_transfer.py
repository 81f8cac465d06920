"""The fast form of a job. A loop over fixed windows needs no bound on a traced count, and costs what it does."""

from collections.abc import Callable
from typing import Any, TypeVar

import jax

from jascend.engine import native
from jascend.engine.loops import loop, next_token
from jascend.machine.access import Job
from jascend.machine.memory import MARGIN
from jascend.machine.patterns.lanes import Lanes
from jascend.machine.step import Memories, Progress, Step, begin, hiding_scalars
from jascend.support.arrays import bounded_jit
from jascend.support.folding import Int

Carry = TypeVar("Carry")


def over_windows(
    job: Job, token: Int, start: Carry, run: Callable[..., Carry], reading: Any, width: int | None = None
) -> tuple[Carry, Int]:
    """`run` is a `Runner` that may take the number of the window's first lane too. Also returns the next token."""
    pattern, carry, on_cpu = job.description.pattern, (job.first + token, start), jax.default_backend() == "cpu"
    if job.alone and on_cpu and job.description.routine is None:
        carry = pattern.hurry(job, run, *carry)
    # Each trip costs a GPU several launches and a wait, whatever its width.
    job = job.replace(alone=job.alone and on_cpu)
    width = width or pattern.width(job, 512 if on_cpu else MARGIN)

    def step(carry: tuple[Int, Carry]) -> tuple[Int, Carry]:
        done, progress = carry
        return done + width, run(progress, *pattern.windows(job, done, width), done)

    done, end = loop(lambda carry: carry[0] < job.last, step, carry, reading=(job, reading))
    return end, next_token(token, done)


@bounded_jit(static_argnums=3, inline=True)
def primal_transfer(job: Job, memories: Memories, token: Int, width: int | None = None) -> Progress:
    job = hiding_scalars(job, token)
    pattern, is_arithmetic = job.description.pattern, job.description.compute is not None
    if is_arithmetic and isinstance(pattern, Lanes) and jax.default_backend() == "cpu" and not native.IS_AVAILABLE:
        # Where each operation is a task, fewer trips make up for the arithmetic that keeps subnormals.
        width = width or pattern.width(job, 1024)
    written = {access.tensor.memory: memories[access.tensor.memory] for access in job.description.writes}

    def run(progress: Progress, live: Any, windows: Any, done: Int = None) -> Progress:
        return Step(job, memories, progress, live, windows).run(done)

    progress, token = over_windows(job, token, begin(job, written, token), run, memories, width)
    return progress.replace(token=token)
