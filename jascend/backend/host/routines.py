"""Which elements a job touches, where that can be told without running it."""

import functools
from typing import Any

import jax

from jascend.backend.host.packing import Layout, laid_out
from jascend.backend.host.windows import whole_windows, windows_of_product
from jascend.machine.access import Job
from jascend.machine.loaded_lanes import LoadedLanes
from jascend.machine.memory import Window
from jascend.machine.patterns.products import Product
from jascend.machine.step import Step, begin


class _Irregular(Exception):
    pass


class _Probe(Step):
    def __init__(self, job: Job, used: set[int]) -> None:
        pattern = job.description.pattern
        super().__init__(job, {}, begin(job, {}, 0), *pattern.windows(job, job.first, pattern.width(job, 512)))
        self._used = used

    def undefined(self, loaded: LoadedLanes) -> LoadedLanes:
        raise _Irregular

    def _window(self, number: int, offsets: Any, live: Any) -> Window:
        if offsets is not None or live is not None:
            raise _Irregular
        self._used.add(number)
        return self._windows[number]

    def _load(self, name: str, window: Window) -> LoadedLanes:
        return LoadedLanes(window.blank_cells(), None, window.dtype, None)

    def _store(self, name: str, window: Window, loaded: LoadedLanes) -> None:
        pass


@functools.lru_cache(maxsize=1024)
def _is_regular(layout: Layout) -> bool:
    used: set[int] = set()
    job = layout.tree.unflatten([jax.ShapeDtypeStruct(own.shape, own.dtype) for own in layout.fields])
    try:
        jax.eval_shape(lambda job: _Probe(job, used).run(job.first).carry, job)
    except _Irregular:
        return False
    return len(used) == len(job.description.accesses)


def regular_windows(job: Job) -> list[Window] | None:
    """None unless the job loads and stores just the live lanes of its pattern, and makes up no arbitrary data."""
    description = job.description
    if isinstance(description.pattern, Product):
        return windows_of_product(job)
    if (windows := whole_windows(job)) is None or description.routine is None or description.compute is not None:
        return windows
    return windows if _is_regular(laid_out(job.replace(description=description.replace(most=None)))[1]) else None
