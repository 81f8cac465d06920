"""Vector functions and thread functions on the compiled tier."""

import dataclasses
import functools
from collections.abc import Callable, Sequence
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from jascend.backend.functions.engine import Engine, Progress
from jascend.backend.functions.flags import anywhere
from jascend.backend.functions.numbers import as_bits, is_shared, traceable, type_of
from jascend.backend.functions.runner import Runner
from jascend.backend.functions.unit import RunningUnit
from jascend.backend.functions.walker import Trip, Values
from jascend.backend.xla.plain_floats import PlainFloats, stretches
from jascend.backend.xla.trip_bounds import Bounds
from jascend.engine import loops, native, tangents
from jascend.ir import program as ir
from jascend.ir.operations import Operation
from jascend.ir.program import Var
from jascend.isa.lanes import Model
from jascend.isa.vector.unit import Unit
from jascend.machine.bits import Bits
from jascend.machine.differentiable_transfer import in_plane
from jascend.machine.held_step import computed
from jascend.machine.loaded_lanes import LoadedLanes
from jascend.machine.memory import Window, stretch
from jascend.machine.tangent_memory import TangentLayout
from jascend.numerics import alu
from jascend.support.folding import Int, pinned, typed
from jascend.target import dtypes
from jascend.target.dtypes import DataType

_WIDE_LOOP = 32


class TracedEngine(Engine):
    layout: TangentLayout | None = None

    def __init__(self) -> None:
        self.is_native = native.is_used()
        # In a native function a trip costs next to nothing, and its slices less than a wide trip's gathers.
        self.widest_loop = 1 if self.is_native else _WIDE_LOOP
        self.plain_floats: PlainFloats | None = None

    def lanewise(
        self, compute: Callable[..., Any], operands: Sequence[Bits], writes: tuple[DataType, ...], unit: Unit
    ) -> list[Bits]:
        if self.plain_floats and (result := self.plain_floats.lanewise(compute, operands, unit.token)):
            return [result]
        layout = self.layout if any(own.slots is not None for own in operands) else None

        def loaded(own: Bits) -> LoadedLanes:
            cells = jnp.ravel(own.cells)
            # XLA would fuse a product with a sum, or divide by a reciprocal.
            cells = cells ^ jnp.asarray(unit.token).astype(cells.dtype) if own.dtype.is_float() else cells
            return LoadedLanes(cells, layout and self.slots_of(own).ravel(), own.dtype, layout)

        live = np.ones(operands[0].instances * operands[0].count, bool)
        results = computed(compute, list(map(loaded, operands)), writes, (unit,), live, unit.token, layout)
        return [Bits(own.cells[None], own.dtype, None, None if layout is None else own.slots[None]) for own in results]

    def slots_of(self, bits: Bits) -> Any:
        if bits.slots is not None or self.layout is None or bits.dtype == dtypes.int1:
            return bits.slots
        return jnp.zeros((bits.instances, self.layout.slots(bits.count * bits.dtype.sizeof())), self.layout.dtype)

    def on_numbers(self, operation: Operation, operands: Sequence[Any], token: Int) -> Any:
        return operation(*alu.hiding_floats(operands, token))

    def on_integers(self, operation: Operation, operands: Sequence[Any]) -> Any:
        each = {place: traceable(own, type_of(own)) for place, own in enumerate(operands) if not is_shared(own)}
        return jax.vmap(lambda own: operation(*(own.get(place, other) for place, other in enumerate(operands))))(each)

    def load(self, progress: Progress, memory: Any, window: Window) -> Any:
        cells = pinned(memory.load(dataclasses.replace(window, starts=window.starts + progress.token)))
        # Later stores must depend on it, or XLA would copy the memory.
        progress.token = progress.token | progress.token & cells[0].astype(np.int32)
        return cells

    def store(self, progress: Progress, memory: Any, window: Window, cells: Any) -> Any:
        return memory.store(dataclasses.replace(window, starts=window.starts + progress.token), jnp.asarray(cells))


class SmoothEngine(TracedEngine):
    """For the form that JAX differentiates."""

    layout: TangentLayout

    def __init__(self, layout: TangentLayout) -> None:
        super().__init__()
        self.layout, self.is_native, self.widest_loop = layout, False, 1

    def load(self, progress: Progress, memory: Any, window: Window) -> Any:
        bare = memory.replace(plane=None)
        cells, progress.token = loops.once(True, progress.token, lambda _: bare.load(window), window.blank_cells())
        return cells

    def store(self, progress: Progress, memory: Any, window: Window, cells: Any) -> Any:
        bare = memory.replace(plane=None)
        bare, progress.token = loops.once(True, progress.token, lambda own: own.store(window, jnp.asarray(cells)), bare)
        return bare.replace(plane=memory.plane)

    def load_slots(self, progress: Progress, name: str, window: Window) -> Any:
        memory = progress.memories[name]
        plane, slots = tangents.load_shadow(memory.plane, *map(jnp.asarray, map(typed, in_plane(window, self.layout))))
        progress.memories[name] = memory.replace(plane=plane)
        return slots

    def store_slots(self, progress: Progress, name: str, window: Window, slots: Any) -> None:
        memory, (starts, live) = progress.memories[name], in_plane(_without_repeats(window), self.layout)
        slots = jnp.zeros(live.size, self.layout.dtype) if slots is None else slots
        plane = tangents.store_shadow(memory.plane, jnp.asarray(typed(starts)), jnp.asarray(live), slots)
        progress.memories[name] = memory.replace(plane=plane)

    def with_tangents(self, number: Any, dtype: DataType) -> Any:
        if dtype not in self.layout.floats or not isinstance(number, jax.core.Tracer):
            return number
        return as_bits(number, dtype).replace(slots=self.layout.spread(number.reshape(1), dtype)[None])


def _without_repeats(window: Window) -> Window:
    """Of the runs that are stored at one place, only the last has a derivative."""
    if not np.ndim(window.starts):
        return window
    starts = jnp.where(window.live.reshape(len(window.starts), -1).any(1), window.starts, -1)
    order = jnp.argsort(starts, stable=True)
    is_last = jnp.zeros(len(starts), bool).at[order].set(jnp.append(jnp.diff(starts[order]) != 0, True))
    return dataclasses.replace(window, live=window.live & stretch(is_last, window.live.size))


class TracedRunner(Runner):
    def __init__(self, lockstep: bool, bounds: Bounds | None, unit: RunningUnit, values: Values) -> None:
        """See `Mode`."""
        super().__init__(unit, values)
        self._lockstep, self._bounds = lockstep, bounds
        self._shape = (unit.instances,) if unit.facts.model is Model.THREADS else ()

    def run(self, block: ir.Block, active: Any) -> Any:
        engine = self.unit.engine
        if not (isinstance(engine, TracedEngine) and engine.is_native):
            return super().run(block, active)
        for part, results in stretches(self.unit.facts, block):
            if results is None or active is False:
                active = super().run(part, active)
                continue
            before, engine.plain_floats = dict(self.values), PlainFloats()
            super().run(part, active)
            quick, floats, engine.plain_floats = self.values, engine.plain_floats, None
            in_full = functools.partial(self._again, before, part, active, results)
            self.values = quick | dict(
                zip(results, floats.or_else([quick[var] for var in results], in_full), strict=True)
            )
        return active

    def _again(self, values: Values, part: ir.Block, active: Any, results: list[Var]) -> list[Any]:
        """Its work has been counted."""
        self.values = values
        for node in part:
            self.issue(node, active) if isinstance(node, ir.Call) else self.node(node, active)
        return [self.values[var] for var in results]

    def _carried(self, var: Var, like: Any) -> Any:
        """With all the arrays that any trip may give it."""
        engine, value = self.unit.engine, self.read(var)
        assert isinstance(engine, TracedEngine)
        if var.dtype in dtypes.REGISTERS:
            bits = self.register(value, var.dtype, like and like.dtype)
            bits = bits.with_flaws(np.zeros((1, 1), np.uint8) if self.unit.is_checked else None)
        elif engine.layout and var in self.unit.facts.data and var.dtype != dtypes.int1:
            bits = as_bits(value, var.dtype).stretched(self.unit.instances)
        else:
            return jax.tree.map(lambda own: jnp.broadcast_to(own, self._shape), traceable(value, var.dtype))
        return bits.replace(slots=engine.slots_of(bits))

    def repeat(self, node: ir.Loop, active: Any, trip: Trip) -> None:
        unit, variables, outside = self.unit, ir.carried_by(node), (self.values, self.taken)
        labels = list(dict.fromkeys(own.label for own in ir.exits(node)))

        def pack(active: Any, likes: Sequence[Any]) -> Any:
            flags = [
                jnp.broadcast_to(own, self._shape) for own in (active, *(self.taken.get(x, False) for x in labels))
            ]
            return flags, list(map(self._carried, variables, likes)), unit.progress, self.checks, unit.trips[-1]

        def unpack(carry: Any) -> Any:
            (active, *taken), values, unit.progress, self.checks, unit.trips[-1] = carry
            self.values = outside[0] | dict(zip(variables, values, strict=True))
            self.taken = outside[1] | dict(zip(labels, taken, strict=True))
            return active

        def one_trip(carry: Any) -> Any:
            active = unpack(carry)
            return pack(trip(active if self._lockstep or self._shape else True), carry[1])

        trips = self._bounds.trips_of(node) if self._bounds else None
        start = pack(active, [None] * len(variables))
        active = unpack(loops.loop(lambda own: anywhere(own[0][0]), one_trip, start, trips=trips, is_long=True))
        if self._bounds:
            self.halt(self.unit.facts.function, True, active)
