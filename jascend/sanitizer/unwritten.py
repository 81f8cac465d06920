"""Outputs of which a launch has not written every byte."""

import functools
import operator
from typing import Any

import numpy as np

from jascend.diagnostics.rules import Rule, key_of
from jascend.machine.access import Job
from jascend.machine.arrays import Argument
from jascend.machine.reporting import flush, report
from jascend.machine.shadows import Column, Use
from jascend.machine.state import State
from jascend.support.arrays import xp
from jascend.support.folding import Int, both, either, negate

_AT_ONCE = 2**20
"""Stamps, on the host. Those of an argument that is only a shape may not fit in memory."""
_UNWRITTEN = Rule(
    "uninitialized",
    "No core writes {0} of the {1} elements of the output {name}, so they are undefined. The first is element {2}.",
    "warning",
    may_follow=True,
)


def covered_by(state: State, job: Job) -> list[tuple[Column, int, int]]:
    """The bytes from the first to the last that a job writes, in each output that has a `Coverage`."""
    spans = []
    for access in job.description.writes if state.setup.vast else ():
        if (column := Column((tensor := access.tensor).memory, Use.COVERED)) in state.shadows:
            low, extent, unit, _ = job.description.pattern.reach(access, state.setup.sizes[tensor.memory])
            spans.append((column, start := int(tensor.start) + int(low), start + int(extent) * unit))
    return spans


def _gaps(state: State, memory: str, start: int, length: int, size: int) -> tuple[Int, Int]:
    """How many elements of this size lack a write among these bytes, and which is the first."""
    if coverage := state.shadows.get(Column(memory, Use.COVERED)):
        gaps = coverage.gaps(start, start + length)
        return sum(-(-(high - low) // size) for low, high in gaps), (gaps[0][0] - start) // size if gaps else 0
    writes = (Use.WRITE, Use.ATOMIC, Use.DIRECT)
    columns = [own for column, own in state.shadows.items() if column.memory == memory and column.use in writes]
    grain = columns[0].grain if columns else size
    low, high = start // grain, -(-(start + length) // grain)
    if not columns or not length:
        return length // size, 0
    times = [own.times for own in columns]
    step, count, first = _AT_ONCE if isinstance(times[0], np.ndarray) else high - low, 0, 0
    for place in reversed(range(low, high, step)):
        lacking = functools.reduce(operator.or_, (own[place : min(place + step, high)] for own in times)) == 0
        lacking = xp.repeat(lacking, grain // size) if grain > size else lacking.reshape(-1, size // grain).any(1)
        lacking = lacking[: length // size - (skipped := (place - low) * grain // size)]
        count, first = count + lacking.sum(), xp.where(lacking.any(), skipped + lacking.argmax(), first)
    return count, first


def _check(state: State, output: Argument) -> State:
    assert output.owed is not None
    spans, size = output.owed.spans or ((0, output.size),), output.given.itemsize
    for number, (start, length) in enumerate(spans):
        count, first = _gaps(state, output.memory, start, length, size)
        name = f"{output.owed.name}[{number}]" if output.owed.spans else output.owed.name
        is_lacking, key = both(negate(state.halted), count > 0), key_of(_UNWRITTEN, output.owed.site)
        where: Any = {"key": key, "core": -1, "is_error": either(output.owed.is_main, count < length // size)}
        state = report(state, _UNWRITTEN, is_lacking, count, length // size, first, **where, name=name)
    return state


def check_outputs(state: State) -> State:
    """At the end of a launch."""
    outputs = [own for own in (state.setup.arguments if state.setup.sanitize else state.setup.vast) if own.owed]
    return flush(functools.reduce(_check, outputs, state.replace(active=True))) if outputs else state
