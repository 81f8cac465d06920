"""The variables that LLVM has left in memory, such as arrays with a run-time index. Each cell of one is a value."""

import dataclasses
import math
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from jascend.diagnostics.rules import Rule
from jascend.frontend.cpp.arithmetic import Arithmetic
from jascend.frontend.cpp.builder import Builder
from jascend.frontend.cpp.llvm.types import LONG
from jascend.frontend.cpp.values import UNDEFINED, Choice, Slot, Storage, Unusable, constant
from jascend.frontend.python import scalars
from jascend.frontend.python.issuing import check_defined
from jascend.frontend.python.scalars import Scalar
from jascend.ir.operations import AnyOf, Binary, ViewArithmetic
from jascend.support.errors import ContractError
from jascend.target.dtypes import int1, int32, uint64, unsigned

Cell = tuple[Storage, int, int]
"""A variable, an offset and a size."""
Cells = dict[Cell, Any]
_SIZES = range(1, 9)
_MOST_PLACES = 1024
"""That one run-time index may reach. Each is a comparison and a select."""
_OUTSIDE = Rule("out-of-bounds", "This reaches byte {0} of the variable {name}, outside its array. It was dropped.")


def reach_of(slot: Slot, stride: int) -> range:
    """Where a run-time index can take a pointer: within the array that it is in."""
    if slot.reach is not None:
        step, first = math.gcd(slot.reach.step, stride), _first_byte(slot.storage, slot.reach)
        return range(first + (slot.reach.start - first) % step, slot.reach.stop, step)
    arrays = list(slot.storage.type.arrays_around(slot.offset))
    fitting = [pair for pair in arrays if pair[1].members[0].size == stride]
    start, array = next(iter(fitting or arrays), (0, slot.storage.type))
    return range(start + (slot.offset - start) % stride, start + array.size, stride)


def moved(slot: Slot, size: int, index: Any) -> Slot:
    """By `index` items of this size."""
    if not scalars.is_constant(index):
        distance = scalars.apply(ViewArithmetic("advance", size), slot.offset, index)
        return Slot(slot.storage, distance, reach_of(slot, size))
    if slot.reach is None:
        return dataclasses.replace(slot, offset=slot.offset + size * int(index))
    reach, shift = slot.reach, size * int(index)
    first = _first_byte(slot.storage, reach)
    reach = range(first + (reach.start - first + shift) % reach.step, reach.stop, reach.step)
    return Slot(slot.storage, scalars.apply(ViewArithmetic("advance", 1), slot.offset, shift), reach)


def _first_byte(storage: Storage, reach: range) -> int:
    starts = (start for start, array in storage.type.arrays_around(reach.start) if start + array.size == reach.stop)
    return next(starts, 0)


def without_overlaps(cells: Iterable[Cell]) -> list[Cell]:
    """A longer cell stands for those that it covers."""
    kept, covered = [], set[tuple[Storage, int]]()
    for storage, offset, size in sorted(dict.fromkeys(cells), key=lambda cell: -cell[2]):
        if covered.isdisjoint(own := [(storage, offset + byte) for byte in range(size)]):
            kept.append((storage, offset, size))
            covered.update(own)
    return kept


class Variables:
    def __init__(self, builder: Builder, arithmetic: Arithmetic, number: Callable[[Any], Scalar]) -> None:
        """`number` gives the bits of a pointer."""
        self._builder, self._arithmetic, self._number = builder, arithmetic, number
        self.cells: Cells = {}
        """Those that have been written on the way here."""
        self.initial: Cells = {}
        """What globals and arguments hold at first."""

    def _overlapping(self, cells: Cells, cell: Cell) -> Iterator[Cell]:
        storage, offset, size = cell
        places = ((start, own) for start in range(offset - 7, offset + size) for own in _SIZES if start + own > offset)
        return ((storage, *place) for place in places if (storage, *place) in cells)

    def read(self, cell: Cell, cells: Cells | None = None) -> Any:
        cells = self.cells if cells is None else cells
        if cell in cells:
            return cells[cell]
        (storage, offset, size), pieces = cell, {own: cells[own] for own in self._overlapping(cells, cell)}
        if not pieces and cell in self.initial:
            return self.initial[cell]
        for byte in range(offset, offset + size):
            if not any(start <= byte < start + own for _, start, own in pieces):
                covering = next(self._overlapping(self.initial, (storage, byte, 1)), None)
                pieces[storage, byte, 1] = covering and self._piece(covering, self.initial[covering], byte, 1)
        total: Any = UNDEFINED
        for (_, start, own), value in pieces.items():
            low, high = max(start, offset), min(start + own, offset + size)
            if isinstance(piece := self._piece((storage, start, own), value, low, high - low), Unusable):
                return piece
            if piece is not UNDEFINED:
                placed = self._shifted("shl", piece, low - offset)
                total = placed if total is UNDEFINED else self._arithmetic.binary("or", LONG, total, placed)
        return UNDEFINED if total is UNDEFINED else self._arithmetic.converted(total, _holding(size))

    def _shifted(self, way: str, number: Scalar, count: int) -> Scalar:
        bits = self._arithmetic.converted(self._arithmetic.same_bits(number, unsigned(number.dtype.sizeof())), uint64)
        return self._arithmetic.binary(way, LONG, bits, constant(8 * count, uint64)) if count else bits

    def _piece(self, cell: Cell, value: Any, offset: int, size: int) -> Any:
        if value is UNDEFINED or (cell[1:] == (offset, size) and isinstance(value, Scalar)):
            return value
        if not isinstance(value, Scalar) and not (isinstance(value, Choice) and value.options):
            return Unusable("Taking a pointer or a queue apart into bytes")
        bits = self._shifted("lshr", self._number(value), offset - cell[1])
        bits = self._arithmetic.binary("and", LONG, bits, constant(256**size - 1, uint64))
        return self._arithmetic.converted(bits, _holding(size))

    def write(self, cell: Cell, value: Any) -> None:
        storage, offset, size = cell
        for old in list(self._overlapping(self.cells, cell)) if cell not in self.cells else ():
            held = self.cells.pop(old)
            for byte in (own for own in range(old[1], old[1] + old[2]) if not offset <= own < offset + size):
                self.cells[storage, byte, 1] = self._piece(old, held, byte, 1)
        self.cells[cell] = value

    def cells_in(self, storage: Storage, offset: int, size: int) -> list[Cell]:
        """A way to cut these bytes that keeps each value whole."""
        inside = (
            own for cells in (self.cells, self.initial) for own in self._overlapping(cells, (storage, offset, size))
        )
        whole = [own for own in inside if offset <= own[1] and own[1] + own[2] <= offset + size]
        return without_overlaps([*whole, *((storage, byte, 1) for byte in range(offset, offset + size))])

    def _places(self, slot: Slot, size: int) -> list[tuple[Scalar, Cell]]:
        """Each cell that the pointer may be at, with whether it is."""
        if slot.reach is None:
            is_inside = 0 <= slot.offset <= slot.storage.type.size - size
            scalars.complain(_outside(slot), not is_inside, slot.offset)
            return [(constant(True, int1), (slot.storage, slot.offset, size))] * is_inside
        step = max(slot.reach.step, size & -size) if slot.reach.step == 1 else slot.reach.step
        offsets = range(slot.reach.start, slot.reach.stop - size + 1, step)
        if len(offsets) > _MOST_PLACES:
            raise ContractError(f"A run-time index into more than {_MOST_PLACES:,} scalars is not emulated. Use UB.")
        check_defined(slot.offset, "this index")
        tests = [scalars.apply(Binary("eq", int32), slot.offset, own) for own in offsets]
        scalars.complain(_outside(slot), self._builder.negated(scalars.apply(AnyOf(len(tests)), *tests)), slot.offset)
        return [(test, (slot.storage, own, size)) for test, own in zip(tests, offsets, strict=True)]

    def load(self, slot: Slot, size: int) -> Any:
        places = self._places(slot, size)
        value = self.read(places[-1][1] if places else (slot.storage, -size, size))
        for is_here, cell in places[:-1]:
            value = self._builder.selected(is_here, self.read(cell), value)
        return value

    def store(self, slot: Slot, size: int, value: Any) -> None:
        for is_here, cell in self._places(slot, size):
            old = None if slot.reach is None else self.read(cell)
            self.write(cell, self._builder.selected(is_here, value, old))


def _holding(size: int) -> Any:
    return unsigned(1 << (size - 1).bit_length())


def _outside(slot: Slot) -> Rule:
    return dataclasses.replace(_OUTSIDE, message=_OUTSIDE.message.replace("{name}", slot.storage.name))
