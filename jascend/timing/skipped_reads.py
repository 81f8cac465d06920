"""The sample of a core's reads, for periods of a loop that were leapt over."""

from typing import Any

import jax.numpy as jnp
import numpy as np
from jax import lax

from jascend.engine import native
from jascend.engine.loops import loop, once
from jascend.engine.windows import halved
from jascend.machine.clock_state import LOGGED_READS, NO_SAMPLE, Reads
from jascend.support.folding import Int, select
from jascend.support.records import choose
from jascend.timing.traffic import mixed, unmixed

_SAMPLE_FIELDS = "sample", "visits", "first_visit", "last_visit"


def count_skipped(reads: Reads, before: Reads, change: Reads, periods: Int) -> Reads:
    """`reads`, with the sample that `before` has after so many periods, unless there are none.

    `before` has the log of the last period that ran, and `change` what each period adds to that.
    """

    def counted(own: Reads) -> Reads:
        found = _with_visits(before, change, periods, _least_mark(before, change, periods))
        return choose(periods > 0, own.replace(**{name: vars(found)[name] for name in _SAMPLE_FIELDS}), own)

    return once(periods > 0, 0, counted, reads, reading=(before, change))[0]


def _least_mark(before: Reads, change: Reads, periods: Int) -> Int:
    # Where each operation is a task or a GPU's kernel, few wide ones are quicker.
    rows, width = (1, 128) if native.is_used() else (16, 256)
    entries, lanes = (np.arange(size, dtype=np.int32) for size in (rows, width))

    def step(carry: tuple[Int, Int, Any]) -> tuple[Int, Int, Any]:
        entry, first, least = carry
        blocks, strides = (lax.dynamic_slice(own.log, (entry, np.int32(0)), (rows, 1)) for own in (before, change))
        marks = mixed(blocks + strides * jnp.minimum(first + lanes, periods)[None, :])
        least = jnp.minimum(least, jnp.where((entry + entries < before.logged)[:, None], marks, np.int32(NO_SAMPLE)))
        is_last = first + width > periods
        return select(is_last, entry + rows, entry), select(is_last, 1, first + width), least

    start: Any = 0, 1, np.full((rows, width), NO_SAMPLE, np.int32)
    end = loop(lambda carry: (carry[0] < before.logged) & (periods > 0), step, start, reading=(before, change, periods))
    return halved(jnp.minimum, end[2]).min()


def _with_visits(before: Reads, change: Reads, periods: Int, mark: Int) -> Reads:
    """No two blocks share a mark. An entry of the log meets that block in one period, or in all if it stands still."""
    (blocks, amounts), (strides, growth) = before.log.T, change.log.T
    distance, stands_still = unmixed(mark) - blocks, strides == 0
    estimate = distance.astype(np.float32) / jnp.where(stands_still, np.int32(1), strides).astype(np.float32)
    period = jnp.clip(jnp.round(estimate), 0, 2**24).astype(np.int32)
    first, last = jnp.where(stands_still, np.int32(1), period), jnp.where(stands_still, periods, period)
    is_logged = np.arange(LOGGED_READS, dtype=np.int32) < before.logged
    meets = is_logged & (first * strides == distance) & (first >= 1) & (last <= periods)

    def fold(combine: Any, values: Any, otherwise: int) -> Int:
        folded = halved(combine, jnp.where(meets, values, np.int32(otherwise)))
        return lax.reduce(folded, np.int32(otherwise), combine, (0,))

    visits = fold(lax.add, last - first + 1, 0)
    earliest = before.amount + fold(lax.min, amounts - before.amount + first * growth, NO_SAMPLE)
    latest = before.amount + fold(lax.max, amounts - before.amount + last * growth, 0)
    is_new, is_sample = mark < before.sample, (mark <= before.sample) & (visits > 0)
    return before.replace(
        sample=select(is_new, mark, before.sample),
        visits=select(is_new, visits, before.visits + select(is_sample, visits, 0)),
        first_visit=select(is_new, earliest, before.first_visit),
        last_visit=select(is_sample, latest, before.last_visit),
    )
