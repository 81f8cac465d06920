"""What the functions of the vendor's library share: how one is bound, and the checks of its buffers."""

import inspect
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

from jascend.diagnostics.rules import Rule
from jascend.isa.instruction import Count, Form, Instruction
from jascend.isa.operands import name_of, typed_operand
from jascend.isa.registers import configure
from jascend.isa.support import Support
from jascend.isa.vector.checks import Span, VectorChecks, local_operands
from jascend.isa.vector.tables import ABSENT, FLOATS, table
from jascend.isa.vector.unit import Unit
from jascend.machine.reporting import report
from jascend.machine.settings import BorrowsUb
from jascend.machine.state import State
from jascend.machine.tensor import Tensor, whole
from jascend.numerics import alu
from jascend.support.errors import ContractError, expect_length
from jascend.support.folding import Bool, Int, both, maximum, minimum, never, select
from jascend.support.locations import Site
from jascend.target import dtypes
from jascend.target.chips import BLOCK, UB, Chip, Product
from jascend.target.dtypes import DataType

NOT_ON_OLDER: Any = {"edge": ABSENT, "training": ABSENT}
USUAL = table(FLOATS, edge=ABSENT, training=ABSENT)
NOT_ON_KIRIN = table(FLOATS, edge=ABSENT, training=ABSENT, kirin=ABSENT)
_BUFFER = "temp_buffer"
_IN_PLACE = Rule(
    "overlap",
    "{op}: dst is src, which the vendor's page forbids. Today's library gives the right result all the same.",
    "warning",
)
_NOTHING_TO_BORROW = Rule(
    "capacity",
    "{op} has no temp_buffer, so it borrows {0} bytes of UB, but the pipe's buffers leave only {1}. "
    "The call was dropped. Make the buffers smaller, or pass one of them as temp_buffer.",
)
_BORROWS_RESERVED = Rule(
    "capacity",
    "{op} has no temp_buffer, so it borrows UB up to byte {0}, but this chip reserves what lies past byte {usable}.",
    "warning",
)


class LibraryFunction(Instruction):
    """An instruction whose extents are worked out: from a tensor's length or shape, or as a product of fields.

    Its form takes them as keyword-only `Count` parameters, which callers do not see: `extents` finds them among the
    operands, so that they get bounds for derivatives as a plain count does.
    """

    def __init__(
        self,
        form: Form,
        support: Sequence[Support],
        extents: Callable[[dict[str, Any]], tuple[Any, ...]] = lambda _: (),
        *,
        name: str = "",
        refusals: Mapping[Product, str] | None = None,
        yields: Any = dtypes.int32,
    ) -> None:
        """`refusals` says what is not emulated on a product that has the function."""
        parameters = inspect.signature(form).parameters.values()
        self._hidden = [p.name for p in parameters if p.annotation is Count and p.kind == p.KEYWORD_ONLY]
        self._extents, self._refusals = extents, refusals or {}
        vars(form)["__signature__"] = inspect.Signature([p for p in parameters if p.name not in self._hidden])
        super().__init__(form, name=name, support=support, on_vector_core=True, yields=yields)

    def bind(
        self, args: tuple[Any, ...], kwargs: Mapping[str, Any], chip: Chip | None = None
    ) -> tuple[Form, dict[str, Any]]:
        if chip is not None and chip.product in self._refusals:
            raise ContractError(f"{self.__name__} is not emulated on {chip.name}: {self._refusals[chip.product]}.")
        form, operands = super().bind(args, kwargs, chip)
        return form, operands | dict(zip(self._hidden, self._extents(operands), strict=True))

    def issue(
        self, state: State, site: Site, form: Form, operands: dict[str, Any], bounds: Mapping[str, int] | None = None
    ) -> tuple[State, Any]:
        if isinstance(count := operands.get("count"), Tensor):
            raise ContractError(f"{self.__name__}: count is a tensor. Unlike in C++, it comes before temp_buffer.")
        if count is not None:
            whole(count, f"{self.__name__}: count")
        return super().issue(state, site, form, operands, bounds)

    def _count_parameters(self, form: Form) -> list[str]:
        return super()._count_parameters(form) + self._hidden


def library_function(*options: Any, **keywords: Any) -> Callable[[Form], LibraryFunction]:
    return lambda form: LibraryFunction(form, *options, **keywords)


def count_or_bytes(operands: dict[str, Any]) -> tuple[Any]:
    """The extent of an elementwise call. With no count, the source's length in bytes is what bounds it."""
    if operands.get("count") is not None:
        return (operands["count"],)
    sources = (
        own for name, own in operands.items() if name.startswith(("src", "condition")) and isinstance(own, Tensor)
    )
    return (next((source.length for source in sources), 0),)


def shape_operand(state: State, name: str, value: Any, lengths: Collection[int]) -> tuple[Any, ...]:
    wanted = f"{min(lengths)} to {max(lengths)}" if len(lengths) > 1 else min(lengths)
    items = tuple(typed_operand(state, name, value, list | tuple, f"a list of {wanted} integers"))  # type: ignore[arg-type]
    expect_length(items, lengths, otherwise=f"{name_of(state)}: {name} has {len(items)} items, but must have {wanted}.")
    return items


class LibraryCall(VectorChecks):
    def elements(self, count: Any, extent: Count, source: Tensor) -> tuple[Int, int | None]:
        """How many elements a call covers, and a bound on that. `extent` comes from `count_or_bytes`."""
        if count is not None:
            return self.field("count", count, alu.INT32_MAX), extent.most
        size = source.dtype.sizeof()
        inside = source.replace(length=minimum(source.length, self.state.setup.chip.ub_size - source.start))
        return inside.get_size(), None if extent.most is None else extent.most // size

    def coincide_or_apart(self, write: Span, read: Span) -> None:
        self.apart(write, read._replace(size=select(write.tensor.address == read.tensor.address, 0, read.size)))

    def apart_or_surviving(self, write: Span, read: Span, survives: Bool) -> None:
        """Where the library's code `survives` it, working in place is only a warning."""
        is_spared = both(survives, write.tensor.address == read.tensor.address, read.size > 0)
        self.apart(write, read._replace(size=select(is_spared, 0, read.size)))
        self.state = report(self.state, _IN_PLACE, is_spared)

    def take_scratch(self, buffer: Any, sizes: tuple[Int, Int], operands: Sequence[Span]) -> Span | None:
        """Checks a buffer, or the UB that stands in for one, against the most and the least that the call uses."""
        most, least = sizes
        if buffer is None:
            return self._borrow(most, least)
        local_operands(self.state, temp_buffer=buffer)
        if buffer.dtype != dtypes.uint8:
            raise ContractError(
                f"{name_of(self.state)}: {_BUFFER} is {buffer.dtype}, but must be uint8. "
                "Pass its reinterpret_cast(asc.uint8)."
            )
        used = Span(_BUFFER, buffer, minimum(self.require_scratch(_BUFFER, buffer, least), maximum(most, least)))
        self.multiple(f"the address of {_BUFFER}", buffer.address, BLOCK, used.size > 0)
        self.apart(used, *operands)
        return used

    def _borrow(self, most: Int, size: Int) -> Span | None:
        """Returns the part that the kernel has written, through tensors that it placed past the pipe's buffers."""
        self.state = configure(self.state, BorrowsUb())
        chip, arena = self.state.setup.chip, self.state.core.arena(UB)
        taken, left = arena.allocated, maximum(chip.ub_size - arena.allocated, 0)
        self.refuse(_NOTHING_TO_BORROW, left < size, size, left)
        if reserved := chip.product.reserved_ub:
            broken = both(size > 0, left - size < reserved)
            self.warn(_BORROWS_RESERVED, broken, taken + size, usable=chip.ub_size - reserved)
        # A kernel that has allocated nothing does not say where its free UB begins.
        written = select(taken > 0, minimum(minimum(maximum(most, size), left), maximum(arena.dirty - taken, 0)), 0)
        return None if never(written > 0) else Span("borrowed UB", Tensor(UB, dtypes.uint8, taken, 0, written), written)

    def end(self, *spoilt: Span | None, when: Bool = True) -> State:
        for span in filter(None, spoilt):
            self.spoil(*span, when)
        self.reset_mask()
        return self.state


def as_type(unit: Unit, values: Any, dtype: DataType) -> Any:
    """Rounds to nearest even. Unlike a Cast, it leaves values of that type alone."""
    return values if values.dtype == dtype.numpy else unit.convert(values, dtype)
