"""The unit that the instructions of a running function work through."""

from collections.abc import Callable
from typing import Any

import numpy as np

from jascend.backend.functions.engine import Engine, Progress, Seen
from jascend.backend.functions.flags import all_of, anywhere, column, least, opposite, settled
from jascend.backend.functions.numbers import Numbers, as_bits, rows_of
from jascend.backend.functions.spots import Spot
from jascend.backend.functions.watching import Watcher
from jascend.diagnostics.rules import Rule
from jascend.ir import program as ir
from jascend.ir.functions import Facts
from jascend.isa.lanes import LaneUnit, Model, Place, Traffic
from jascend.isa.reg.masks import MASK_REGISTER
from jascend.isa.reg.transfers import ADDRESS_REGISTER, TRIPS
from jascend.isa.registers import setting
from jascend.isa.vector.unit import Unit
from jascend.machine.bits import Bits, Flaw
from jascend.machine.settings import SqueezedBytes
from jascend.machine.state import State
from jascend.machine.step import NOWHERE
from jascend.machine.tensor import Tensor
from jascend.support.arrays import xp
from jascend.support.folding import Int, either, select, typed, untyped
from jascend.target import dtypes
from jascend.target.dtypes import DataType
from jascend.timing import function_costs
from jascend.timing.function_costs import LOADS, UNITS


class RunningUnit(LaneUnit):
    """The walker sets `call`, `active` and `doubt` for each instruction."""

    call: ir.Call

    def __init__(self, state: State, facts: Facts, engine: Engine, instances: int, launched: Any) -> None:
        self.state, self.facts, self.engine, self.chip = state, facts, engine, state.setup.chip
        self.instances, self.expected, self.is_checked = instances, launched, state.setup.sanitize
        """`expected` are the threads that a barrier waits for."""
        self.active: Any = True
        self.doubt: Any = False
        self.trips: list[Int] = []
        """Of the loops around the instruction, the outermost first."""
        self.numbers, self._are_threads = Numbers(engine, Unit.of(state)), facts.model is Model.THREADS
        self._watcher = Watcher(state, facts, engine) if self.is_checked else None
        self._touches = {own.call: number for number, own in enumerate(facts.touches)}
        self.kept = {name: place for place, name in enumerate(facts.kept)}
        self.complaints = {key: place for place, key in enumerate(facts.complaints)}
        names = {own.view.memory for own in facts.touches}
        self.progress = Progress(
            {name: own for name, own in state.memories.items() if name in names},
            {key: own for key, own in state.shadows.items() if key.memory in names},
            state.token,
            state.steps + 1,
            self._watcher.nothing_seen() if self._watcher else [Seen()] * len(facts.touches),
            list(map(self._at_first, self.kept)),
            [NOWHERE] * len(self.complaints),
            [state.steps] * len(Traffic) ** 2,
            [0] * UNITS,
        )

    def _at_first(self, name: Any) -> Int:
        if name is ADDRESS_REGISTER:
            return setting(self.state, SqueezedBytes).count
        return self.state.core.mask[name[1]] if name[0] is MASK_REGISTER else 0

    def map(self, function: Callable[..., Any], results: DataType | tuple[DataType, ...], *operands: Bits) -> Any:
        found = self.numbers.map(function, results if isinstance(results, tuple) else (results,), operands)
        return tuple(found) if isinstance(results, tuple) else found[0]

    def number(self, value: Any, dtype: DataType) -> Bits:
        held = dtypes.unsigned(dtype.sizeof()) if dtype in dtypes.OPAQUE else dtype
        bits = as_bits(self.numbers.converted(value, held), held).viewed(dtype)
        if self.doubt is False:
            return bits
        return bits.with_flaws(xp.where(xp.reshape(self.doubt, (-1, 1)), np.uint8(Flaw.UNDEFINED), np.uint8(0)))

    def index(self, value: Any) -> Any:
        return xp.reshape(typed(self.numbers.index(value)), (-1, 1))

    def address(self, tensor: Tensor) -> Any:
        return self.index(tensor.start) + self.index(tensor.offset)

    def _spot(self, place: Place, live: Any, instances: int = 1) -> tuple[int, Spot]:
        number, active = self._touches[self.call], self.active
        if self._are_threads:
            instances = self.instances
        spot = Spot(self.state, self.numbers, place, all_of(column(active), live is None or settled(live)), instances)
        self.progress.seen[number] = spot.checked(self.progress.seen[number])
        return number, spot

    def _count_traffic(self, number: int, spot: Spot) -> None:
        progress, touch = self.progress, self.facts.touches[number]
        if not (self.state.setup.timing and self._are_threads):
            return
        if touch.view.is_local:
            progress.work[LOADS] += spot.conflicts() * function_costs.TURN_AT_UB
            return
        seen, elements = progress.seen[number], spot.elements()
        progress.seen[number] = seen.replace(low=spot.lowest(seen.low, spot.live), amount=seen.amount + elements)
        cost = function_costs.SECTOR_WRITTEN if touch.outline.writes else function_costs.SECTOR_READ
        progress.work[LOADS] += elements * function_costs.ATOMIC if touch.is_atomic else spot.sectors() * cost

    def load(self, place: Place, live: Any = None) -> Bits:
        (number, spot), progress = self._spot(place, live), self.progress
        rows, window = spot.shape[0], spot.window()
        self._count_traffic(number, spot)
        if spot.memory not in progress.memories:
            return Bits.zeros(spot.dtype, spot.shape[1]).stretched(rows)
        cells = self.engine.load(progress, progress.memories[spot.memory], window)
        slots = self.engine.load_slots(progress, spot.memory, window)
        bits = Bits(cells.reshape(rows, -1), spot.dtype, None, rows_of(slots, rows))
        if (is_read := all_of(spot.is_aligned, spot.is_reachable)) is not True:
            bits = bits.where(xp.atleast_2d(is_read), Bits.undefined(spot.dtype, bits.count, is_checked=False))
        return bits.with_flaws(*self._watcher.load(progress, number, spot)) if self._watcher else bits

    def store(self, place: Place, bits: Bits, live: Bits | None = None) -> None:
        instances = max(bits.instances, live.instances if live else 1)
        (number, spot), progress = self._spot(place, live and live.values, instances), self.progress
        bits, window = bits.viewed(spot.dtype).stretched(spot.shape[0]), spot.window()
        if not self.facts.touches[number].is_atomic:
            self._count_traffic(number, spot)
        if self._watcher:
            flaws = None if live is None else live.flaws
            flaws = None if flaws is None else xp.where(column(self.active), flaws, np.uint8(0))
            self._watcher.before_store(progress, number, spot, bits, flaws)
        if (memory := progress.memories.get(spot.memory)) is None:
            return
        if self.facts.waits:
            differs = spot.differing(self.engine.load(progress, memory, window), bits.cells.ravel())
            progress.has_stored = either(progress.has_stored, anywhere(differs))
        progress.memories[spot.memory] = self.engine.store(progress, memory, window, bits.cells.ravel())
        self.engine.store_slots(progress, spot.memory, window, None if bits.slots is None else bits.slots.ravel())
        if self._watcher:
            self._watcher.after_store(progress, number, spot, bits)

    def complain(self, rule: Rule, broken: Any, value: Any = 0) -> None:
        place, notes = self.complaints[self.call, rule], self.progress.complaints
        notes[place] = least(notes[place], all_of(column(self.active), settled(broken)), typed(value))

    def order(self, earlier: tuple[Traffic, ...], later: tuple[Traffic, ...]) -> None:
        progress, happens = self.progress, anywhere(self.active)
        for place in (first * len(Traffic) + second for first in earlier for second in later):
            progress.ordered[place] = select(happens, progress.steps, progress.ordered[place])
        progress.steps += select(happens, 1, 0)

    def recall(self, name: Any) -> Any:
        if name[0] is TRIPS:
            return typed(self.trips[-1 - name[2]] if self.trips else 0)
        return typed(self.progress.kept[self.kept[name]])

    def keep(self, name: Any, value: Any) -> None:
        kept, place = self.progress.kept, self.kept[name]
        kept[place] = select(self.active, untyped(value.astype(np.int32)), kept[place])

    @property
    def running(self) -> Any:
        return xp.broadcast_to(self.active, self.instances)

    @property
    def elsewhere(self) -> Any:
        return xp.broadcast_to(all_of(self.expected, opposite(self.active)), self.instances)
