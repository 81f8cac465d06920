"""Following undefined bits through one window of a description."""

import functools
import operator
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol

import jax
import jax.numpy as jnp
import numpy as np

from jascend.engine import taint
from jascend.engine.taint import Graph, Node, input_node
from jascend.machine.access import Job
from jascend.machine.loaded_lanes import LoadedLanes
from jascend.machine.memory import Window, stretch
from jascend.machine.step import Memories, Progress, Step
from jascend.support.arrays import xp
from jascend.support.folding import Bool, Int, either, never
from jascend.support.records import flatten


class Visits(Protocol):
    """Is shown each access of a window, by its number. Cells with their undefined bits set stand for data."""

    def load(self, number: int, window: Window) -> Any:
        """Returns None for an argument that is defined throughout."""

    def store(self, number: int, window: Window, undefined: Any) -> None: ...


def _cells(window: Window, lanes: Any) -> Any:
    blank = window.blank_cells()
    return xp.where(stretch(xp.broadcast_to(lanes, window.live.size), blank.size), ~blank, blank)


def undefined_lanes(cells: Any, count: int) -> Any:
    """Spreads or pools flags of cells over this many lanes."""
    flags = cells != 0
    return stretch(flags, count) if flags.size <= count else flags.reshape(count, -1).any(1)


def follow_lanes(job: Job, windows: Sequence[Any], visits: Visits, doubt: Bool) -> None:
    """For a move or for lane-wise arithmetic, whose values are not needed. `doubt` is about its scalars."""
    description, first_write = job.description, len(job.description.reads)
    loads = [visits.load(number, window) for number, window in enumerate(windows[:first_write])]
    for number, window in enumerate(windows[first_write:], first_write):
        if description.is_move:
            moved = loads[0] if loads and loads[0] is not None else window.blank_cells()
            if description.scalars:
                fill = _cells(window, either(doubt, description.is_arbitrary is not None and description.is_arbitrary))
                moved = xp.where(stretch(windows[0].live, moved.size), moved, fill) if loads else fill
            visits.store(number, window, moved)
            continue
        sources = [(cells, own.dtype) for cells, own in zip(loads, windows, strict=False) if cells is not None]
        if window.dtype.is_int() and all(dtype == window.dtype for _, dtype in sources):
            # Masks of bits are combined as integers, and their defined bits must stay so.
            parts = [cells for cells, _ in sources] + [_cells(window, doubt)]
            visits.store(number, window, functools.reduce(operator.or_, parts))
        else:
            lanes = [undefined_lanes(cells, window.live.size) for cells, _ in sources]
            visits.store(number, window, _cells(window, functools.reduce(operator.or_, lanes, doubt)))


class _Event(NamedTuple):
    number: int | None
    """Of the access. None for data that the hardware leaves arbitrary."""
    window: Any
    cells: Any


class _Recorder(Step):
    """Runs a routine for the sake of its jaxpr. It reads the memories as the instruction finds them."""

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.events: list[_Event] = []
        self._numbers: dict[int, tuple[int, Window]] = {}

    def apply(self, function: Callable[..., Any], *operands: Any) -> Any:
        return taint.lane_wise(function, *operands)

    def undefined(self, loaded: LoadedLanes) -> LoadedLanes:
        return self._note(None, None, loaded.unread())

    def _window(self, number: int, offsets: Any, live: Any) -> Window:
        window = super()._window(number, offsets, live)
        self._numbers[id(window)] = number, window
        return window

    def _note(self, number: int | None, window: Any, loaded: LoadedLanes) -> LoadedLanes:
        # The barrier makes a variable of its own, at which the shadow can be put in.
        cells = jax.lax.optimization_barrier(loaded.cells)
        self.events.append(_Event(number, window, cells))
        return loaded.replace(cells=cells)

    def _load(self, name: str, window: Window) -> LoadedLanes:
        return self._note(
            self._numbers[id(window)][0], window, LoadedLanes(self._memory(name).load(window), None, window.dtype, None)
        )

    def _store(self, name: str, window: Window, loaded: LoadedLanes) -> None:
        self._note(self._numbers[id(window)][0], window, loaded)


class Followed(NamedTuple):
    carry: Any
    undefined_carry: Any
    misleads: Bool
    """Whether undefined data has chosen an address."""
    leaves_arbitrary: bool


def follow_routine(
    job: Job,
    memories: Memories,
    before: tuple[Progress, Any],
    window: tuple[Any, Sequence[Any], Int],
    visits: Visits,
    doubts: Sequence[Bool],
) -> Followed:
    """`before` is the progress and what is undefined in its carry. `doubts` has an entry for each scalar."""
    (progress, undefined_carry), (live, windows, done), events = before, window, []

    def run(carry: Any, scalars: Any) -> Any:
        own = job.replace(description=job.description.replace(scalars=scalars, compute=None))
        step = _Recorder(own, memories, progress.replace(carry=carry), live, windows)
        carry = step.run(done).carry
        events.extend(step.events)
        return [(e.cells, *((0, 0) if e.window is None else (e.window.starts, e.window.live))) for e in events], carry

    jaxpr = jax.make_jaxpr(run)(progress.carry, job.description.scalars)
    carried, carry_shape = flatten(progress.carry)
    carry_nodes = list(map(input_node, carried, jax.tree.leaves(undefined_carry)))
    pairs = zip(job.description.scalars, doubts, strict=True)
    scalar_nodes = [input_node(x, None if never(doubt) else doubt) for s, doubt in pairs for x in jax.tree.leaves(s)]
    variables: list[Any] = [jaxpr.jaxpr.outvars[3 * place : 3 * place + 3] for place in range(len(events))]
    misleads: list[Bool] = []

    def placed(graph: Graph, place: int) -> Window:
        (_, starts, live), like = map(graph.__getitem__, variables[place]), events[place].window
        if not starts.is_clean or not live.is_clean:
            misleads.append((live.lanes() | stretch(xp.ravel(starts.lanes()), live.aval.size) & live.value()).any())
        return Window(starts.value(), live.value(), like.dtype, like.grain)

    def origin(place: int, graph: Graph) -> Any:
        number, aval = events[place].number, variables[place][0].aval
        return ~np.zeros(aval.shape, aval.dtype) if number is None else visits.load(number, placed(graph, place))

    numbers = {place: event.number for place, event in enumerate(events) if event.number is not None}
    stores = {place: number for place, number in numbers.items() if number >= len(job.description.reads)}
    origins = {own[0]: functools.partial(origin, place) for place, own in enumerate(variables) if place not in stores}
    graph = Graph(jaxpr, carry_nodes + scalar_nodes, origins)
    for place, number in stores.items():
        visits.store(number, placed(graph, place), graph[variables[place][0]].exact_bits())
    results: list[Node] = graph.outputs[3 * len(events) :]
    undefined = [jnp.asarray(node.lanes()) for node in results]
    if any(node.is_used for node in carry_nodes):
        carried = [node.value() for node in results]
    return Followed(
        carry_shape.unflatten(carried), carry_shape.unflatten(undefined), either(*misleads), len(numbers) < len(events)
    )
