"""The fast form of a job. A loop over fixed windows needs no bound on a traced count, and costs what it does."""

import functools
from typing import Any

import jax

from jascend.lowering.folding import Int
from jascend.lowering.loops import loop, next_token
from jascend.machine.access import Job
from jascend.machine.memory import MARGIN
from jascend.machine.step import Memories, Progress, Step, begin, hiding_scalars


@functools.partial(jax.jit, static_argnums=3, inline=True)
def plain_transfer(job: Job, memories: Memories, token: Int, width: int | None = None) -> Progress:
    job, pattern = hiding_scalars(job, token), job.description.pattern
    written = {access.tensor.memory: memories[access.tensor.memory] for access in job.description.writes}
    carry = job.first + token, begin(job, written, token)
    on_cpu = jax.default_backend() == "cpu"
    if job.alone and on_cpu and job.description.routine is None:
        carry = pattern.hurry(job, lambda *window: Step(job, memories, *window).run(), *carry)
    # Each trip costs a GPU several launches and a wait, whatever its width.
    job = job.replace(alone=job.alone and on_cpu)
    width = width or pattern.width(job, 512 if on_cpu else MARGIN)

    def step(carry: tuple[Int, Progress]) -> tuple[Int, Any]:
        done, progress = carry
        return done + width, Step(job, memories, progress, *pattern.windows(job, done, width)).run(done)

    done, progress = loop(lambda carry: carry[0] < job.last, step, carry, reading=(job, memories))
    return progress.replace(token=next_token(token, done))
