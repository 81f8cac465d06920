"""Carrying out whichever of several instructions is meant, where they are traced as one."""

import dataclasses
from typing import Any

from jax import lax

from jascend.diagnostics.site_tables import siblings_at
from jascend.machine.access import Job
from jascend.machine.state import State


@dataclasses.dataclass(frozen=True)
class _OneOf:
    """It switches over one window's values, which copies no memory."""

    computes: tuple[Any, ...]

    def __call__(self, *operands: Any) -> Any:
        *values, which = operands
        return lax.switch(which, self.computes, *values)


def with_meant_arithmetic(state: State, job: Job) -> Job:
    if (siblings := siblings_at(state.issuing and state.issuing[1])) is None:
        return job
    scalars = *job.description.scalars, siblings.which
    return job.replace(description=job.description.replace(compute=_OneOf(siblings.computes), scalars=scalars))
