"""Pointers: their arithmetic, and the loads and stores through them."""

from collections.abc import Callable
from typing import Any

from jascend.frontend.cpp import variables
from jascend.frontend.cpp.arithmetic import Arithmetic, dtype_of
from jascend.frontend.cpp.builder import Builder, Meeting
from jascend.frontend.cpp.llvm.types import BYTE, LONG, Type
from jascend.frontend.cpp.values import UNDEFINED, Choice, Held, Slot, Storage, Unusable, constant
from jascend.frontend.cpp.variables import Cells, Variables, without_overlaps
from jascend.frontend.python import scalars
from jascend.frontend.python.scalars import Scalar
from jascend.frontend.python.shapes import undefined_number
from jascend.frontend.python.tensors import LocalTensor, read_element, write_element
from jascend.frontend.python.view_arithmetic import address_of, advanced
from jascend.machine.tensor import Tensor
from jascend.support.errors import ContractError
from jascend.target.dtypes import REGISTERS, DataType, int1, int32, int64, uint8, unsigned
from jascend.target.enums import TPosition

_LONGEST_COPY = 2**16
_APART = 2**48
"""Between the made-up addresses of two arguments, or of two variables."""


class Memory:
    def __init__(self, builder: Builder, arithmetic: Arithmetic) -> None:
        self._builder, self._arithmetic = builder, arithmetic
        self.variables = Variables(builder, arithmetic, self.number)
        self.on_indexed_store: Callable[[], None] = lambda: None
        self.literals: dict[Storage, bytes] = {}
        """The strings that cannot change."""
        self._bases: dict[Any, int] = {}

    def number(self, value: Any, dtype: DataType | None = None) -> Scalar:
        """A value's bits, as this type or as one of its width."""
        if isinstance(value, Choice):
            dtype = dtype or next(
                (unsigned(o.dtype.sizeof()) for o in value.options.values() if type(o) is Scalar), int64
            )
            return self._mapped(value, lambda own: self.number(own, dtype))
        if value is UNDEFINED:
            return scalars.number(undefined_number(dtype or int64), dtype or int64)
        if is_register(value):
            raise ContractError("Reading a register as a scalar is not emulated. Store it to UB first.")
        number = value if isinstance(value, Scalar) else self._address(usable(value))
        if dtype is None or dtype == int1 or not (dtype.is_float() or number.dtype.is_float()):
            return self._arithmetic.converted(number, int1) if dtype == int1 else number
        return self._arithmetic.same_bits(number, dtype)

    def _mapped(self, choice: Choice, function: Callable[[Any], Any]) -> Any:
        """Applies a function to every option, and selects among the results without a branch."""
        *others, (_, chosen) = ((number, function(own)) for number, own in choice.options.items())
        for number, own in others:
            chosen = self._builder.selected(self._builder.is_option(choice, number), own, chosen)
        return chosen

    def _address(self, pointer: Any) -> Scalar:
        if isinstance(pointer, Tensor) and pointer.is_local:
            return scalars.number(address_of(pointer), int64)
        owner = pointer.memory if isinstance(pointer, Tensor) else getattr(pointer, "storage", pointer)
        offset = address_of(pointer) if isinstance(pointer, Tensor) else getattr(pointer, "offset", 0)
        base = constant(_APART * self._bases.setdefault(owner, len(self._bases) + 1), int64)
        return self._arithmetic.binary("add", LONG, scalars.number(offset, int64), base)

    def moved(self, pointer: Any, size: int, index: Any) -> Any:
        """By `index` items of this size."""
        index = int(index) if scalars.is_constant(index) else self._arithmetic.narrowest(index)
        if pointer is UNDEFINED or not size or (isinstance(index, int) and not index):
            return pointer
        if isinstance(pointer, Choice):
            return self._mapped(pointer, lambda own: self.moved(own, size, index))
        if isinstance(pointer, Slot):
            return variables.moved(pointer, size, index)
        if isinstance(pointer, Tensor) and size.bit_count() == 1:
            return advanced(pointer, size, index)
        distance = self._arithmetic.binary("mul", LONG, scalars.number(index, int64), constant(size, int64))
        if isinstance(pointer, Tensor):
            return advanced(pointer, 1, distance)
        return self._arithmetic.binary("add", LONG, self.number(pointer), distance)

    def joined(self, meeting: Meeting, before: Cells) -> Cells:
        """The cells where paths meet, given those from before they parted. Each edge carries its own first."""
        each: list[Cells] = [edge.carried[0] for edge in meeting.edges]
        if meeting.scope is None:
            return each[0]

        def read(cell: variables.Cell) -> list[Any]:
            values = []
            for edge, cells in zip(meeting.edges, each, strict=True):
                with self._builder.before(edge):
                    values.append(self.variables.read(cell, cells))
            return values

        kept = before
        for cells in each:
            kept = {cell: value for cell, value in kept.items() if cells.get(cell, ()) is value}
        names = without_overlaps(cell for cells in each for cell in cells if cell not in kept)
        return kept | {cell: self._builder.merged(meeting, read(cell)) for cell in names}

    def for_each(self, choice: Choice, use: Callable[[Any], list[Any]]) -> list[Any]:
        """Branches on which option it is."""
        builder, meeting, cells = self._builder, Meeting(), self.variables.cells

        def take(numbers: list[int]) -> None:
            if len(numbers) > 1:
                builder.either(
                    builder.is_option(choice, numbers[0]), lambda: take(numbers[:1]), lambda: take(numbers[1:])
                )
            self.variables.cells = dict(cells)
            results = use(choice.options[numbers[0]])
            builder.jump(meeting, (self.variables.cells, results))

        builder.enclose(meeting, lambda: take(list(choice.options)))
        results = [builder.merged(meeting, own) for own in zip(*(e.carried[1] for e in meeting.edges), strict=True)]
        self.variables.cells = self.joined(meeting, cells) if meeting.edges else cells
        builder.close(meeting)
        return results

    def local_view(self, address: Scalar) -> Tensor:
        """For a number that is used as a pointer."""
        return LocalTensor(uint8, TPosition.VECCALC, self._arithmetic.narrowest(address))._view

    def load(self, pointer: Any, kind: Type) -> Any:
        if kind.is_aggregate:
            return tuple(self.load(self.moved(pointer, 1, offset), own) for offset, own in kind.each_member())
        if isinstance(pointer, Choice):
            return self.for_each(pointer, lambda own: [self.load(own, kind)])[0]
        if isinstance(pointer, Slot):
            return self.variables.load(pointer, kind.stored_size)
        view = self._view(pointer, kind)
        return read_element(view, 0)

    def store(self, pointer: Any, kind: Type, value: Any) -> None:
        if kind.is_aggregate:
            for number, (offset, own) in enumerate(kind.each_member()):
                self.store(self.moved(pointer, 1, offset), own, value and value[number])
        elif isinstance(pointer, Choice):
            self.for_each(pointer, lambda own: self.store(own, kind, value) or [])  # type: ignore[func-returns-value]
        elif isinstance(pointer, Slot):
            if pointer.reach is not None:
                self.on_indexed_store()
            value = self._arithmetic.converted(value, uint8) if kind.name == "i1" and value is not None else value
            self.variables.store(pointer, kind.stored_size, value)
        else:
            view = self._view(pointer, kind)
            write_element(view, 0, self._arithmetic.converted(self.number(value, view.dtype), view.dtype))

    def _view(self, pointer: Any, kind: Type) -> Tensor:
        view = pointer if isinstance(pointer, Tensor) else self.local_view(self.number(pointer))
        if kind.stored_size != kind.size:
            raise ContractError(f"An access to {kind.stored_size} bytes at once is not emulated.")
        return view.replace(dtype=dtype_of(BYTE if kind.name == "i1" else kind))

    def _pieces(self, source: Any, size: int) -> list[tuple[int, Type]]:
        if size > _LONGEST_COPY:
            raise ContractError(
                f"A copy or a fill of more than {_LONGEST_COPY:,} bytes by the scalar unit is not emulated."
            )
        if isinstance(source, Choice):
            source = next(iter(source.options.values()))
        if isinstance(source, Slot):
            first = source.offset if source.reach is None else source.reach.start
            cells = self.variables.cells_in(source.storage, first, size)
            return [(offset - first, Type(f"i{8 * own}")) for _, offset, own in cells]
        unit = min(size & -size, int32.sizeof())
        return [(offset, Type(f"i{8 * unit}")) for offset in range(0, size, unit or 1)]

    def copy(self, target: Any, source: Any, size: int) -> None:
        pieces = [(at, kind, self.load(self.moved(source, 1, at), kind)) for at, kind in self._pieces(source, size)]
        for offset, kind, value in pieces:
            self.store(self.moved(target, 1, offset), kind, value)

    def fill(self, target: Any, byte: Scalar, size: int) -> None:
        for offset, kind in self._pieces(None, size):
            wide = self._arithmetic.cast("zext", BYTE, kind, byte)
            value = self._arithmetic.binary("mul", kind, wide, constant(0x01010101, wide.dtype))
            self.store(self.moved(target, 1, offset), kind, value)

    def text(self, pointer: Any) -> str:
        """A string that is known while translating."""
        if isinstance(pointer, Slot) and pointer.reach is None and pointer.storage in self.literals:
            return self.literals[pointer.storage][pointer.offset :].partition(b"\0")[0].decode(errors="replace")
        data = bytearray()
        while isinstance(pointer, Slot) and pointer.reach is None:
            byte = self.variables.read((pointer.storage, pointer.offset + len(data), 1))
            if not isinstance(byte, Scalar) or not scalars.is_constant(byte):
                break
            if not int(byte):
                return data.decode(errors="replace")
            data.append(int(byte) % 256)
        raise ContractError("A string that is not a literal is not emulated.")


def usable(value: Any) -> Any:
    if isinstance(value, Unusable):
        raise ContractError(f"{value.what} is not emulated.")
    return value


def is_register(value: Any) -> bool:
    return isinstance(value, Scalar) and value.dtype in REGISTERS


def is_pointer(value: Any) -> bool:
    """To LLVM a register is one too."""
    return (
        isinstance(value, Tensor | Slot | Held)
        or is_register(value)
        or (isinstance(value, Choice) and any(map(is_pointer, value.options.values())))
    )
