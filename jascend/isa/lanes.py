"""The instructions within vector functions and thread functions, and the unit that they are written for.

Such an instruction is a function of a `LaneUnit` and its operands. It moves lanes with the methods of `Bits`, and has
the unit do all arithmetic and all accesses. Its checks, its cost, its derivative and its wide form follow from those.
"""

import abc
import dataclasses
import enum
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import numpy as np

from jascend.diagnostics.rules import Rule
from jascend.isa.instruction import DOUBT, Form, Instruction
from jascend.isa.support import Support
from jascend.machine.bits import Bits
from jascend.machine.state import State
from jascend.machine.tensor import Tensor
from jascend.support.errors import ContractError
from jascend.support.records import Record, static
from jascend.target import dtypes
from jascend.target.chips import ASCEND_950, CHIPS, Chip
from jascend.target.dtypes import DataType

_ANY_950 = next(chip for chip in CHIPS if chip.is_950)
"""They all have the same instructions."""
WARP, MOST_THREADS, USUAL_LAUNCH_BOUND = 32, 2048, 1024


class Model(enum.Enum):
    """The 950's two ways of programming, by what their functions are called."""

    REGISTERS, THREADS = "vector function", "thread function"

    def missing_around(self, what: str) -> ContractError:
        others = ", or pass threads to emulate if the whole kernel is one" * (self is Model.THREADS)
        return ContractError(f"{what} exists only within a {self.value}. Start one with vf_call{others}.")


class Traffic(enum.IntEnum):
    """The kinds of access that a local memory barrier orders."""

    VECTOR_STORE, VECTOR_LOAD, SCALAR_STORE, SCALAR_LOAD = range(4)

    @property
    def is_store(self) -> bool:
        return self in (Traffic.VECTOR_STORE, Traffic.SCALAR_STORE)

    @property
    def is_scalar(self) -> bool:
        return self >= Traffic.SCALAR_STORE


class Register(Record):
    """An operand: the bits that a variable holds, as lanes of a type. It reaches the form as `Bits`."""

    dtype: DataType = static()
    kind: DataType = static()
    """One of `dtypes.REGISTERS`."""
    value: Any = None
    """None if nothing was written, or the instruction does not look."""
    serial: int = static(default=0)
    """Tells the registers of a kernel's source apart. 0 if it depends on the run."""

    @property
    def count(self) -> int:
        return self.kind.sizeof() * 8 // self.dtype.bitwidth


class Place(NamedTuple):
    """Runs of `length` elements, which begin `offsets` bytes into a tensor."""

    tensor: Tensor
    length: int = 1
    offsets: Any = 0
    """0, or a row for each instance."""
    alignment: int = 1
    """Of each run in its memory, beyond that of its elements."""
    may_overrun: bool = False
    """Whether lanes past the tensor are harmless until they are used, as those of a last register are."""


class LaneUnit(abc.ABC):
    """A number among the operands is one value, or an array with one for each instance."""

    chip: Chip
    name: str
    """Of the instruction under way."""
    instances: int
    is_checked = False
    """Whether lanes have flaws."""

    @abc.abstractmethod
    def map(self, function: Callable[..., Any], results: DataType | tuple[DataType, ...], *operands: Bits) -> Any:
        """Lane-wise arithmetic. `function` is hashable, and takes the operands' values and then a `Unit`."""

    @abc.abstractmethod
    def number(self, value: Any, dtype: DataType) -> Bits:
        """As one lane, converted as in C."""

    @abc.abstractmethod
    def index(self, value: Any) -> Any:
        """An integer as a column of int32, where it stops at `FAR`."""

    @abc.abstractmethod
    def address(self, tensor: Tensor) -> Any:
        """A column, likewise."""

    @abc.abstractmethod
    def load(self, place: Place, live: Any = None) -> Bits:
        """`live` has a row of flags for each instance. Lanes that are not live hold anything."""

    @abc.abstractmethod
    def store(self, place: Place, bits: Bits, live: Bits | None = None) -> None: ...

    @abc.abstractmethod
    def complain(self, rule: Rule, broken: Any, value: Any = 0) -> None:
        """A finding for the active instances. Of several, it gives the least value."""

    @abc.abstractmethod
    def order(self, earlier: tuple[Traffic, ...], later: tuple[Traffic, ...]) -> None: ...

    @abc.abstractmethod
    def recall(self, name: Any) -> Any:
        """An integer that lasts from one instruction to the next. It is 0 at first."""

    @abc.abstractmethod
    def keep(self, name: Any, value: Any) -> None: ...

    @property
    @abc.abstractmethod
    def running(self) -> Any:
        """A flag for each instance: whether it takes part in this instruction."""

    @property
    @abc.abstractmethod
    def elsewhere(self) -> Any:
        """Likewise whether it is a thread of the block that does not."""

    def require(self, support: Support, dtype: Any) -> None:
        support.require(self.chip, dtype)

    def refuse(self, reason: str) -> ContractError:
        return ContractError(f"{self.name}: {reason}.")

    def common_type(self, **registers: Bits) -> DataType:
        (first, like), *others = registers.items()
        for name, own in others:
            if (own.dtype, own.count) != (like.dtype, like.count):
                raise self.refuse(f"{first} is {_kind_of(like)}, and so must {name} be, not {_kind_of(own)}")
        return like.dtype


def _kind_of(bits: Bits) -> str:
    return "a mask" if bits.dtype == dtypes.int1 else f"a register of {bits.count} {bits.dtype}"


class LaneInstruction(Instruction):
    """Its forms take a `LaneUnit` first, and return what they write, in the order of their parameters."""

    def __init__(
        self,
        *forms: Form,
        models: tuple[Model, ...] = (Model.REGISTERS,),
        accumulates: bool = False,
        **options: Any,
    ) -> None:
        """One that `accumulates` reads its destination."""
        options.setdefault("support", [Support.of(options.get("name") or forms[0].__name__, (ASCEND_950, ""))])
        super().__init__(*forms, **options)
        self.models, self.accumulates = models, accumulates

    def arguments(self, form: Form, args: tuple[Any, ...], kwargs: Mapping[str, Any]) -> dict[str, Any]:
        """As they are given, with the defaults."""
        bound = self._signatures[form].bind(*args, **kwargs)
        bound.apply_defaults()
        return bound.arguments

    def issue(self, state: State, *_: Any, **__: Any) -> tuple[State, Any]:
        raise self.models[0].missing_around(self.__name__)


def lane_instruction(**options: Any) -> Callable[[Form], LaneInstruction]:
    return lambda form: LaneInstruction(form, **options)


@dataclasses.dataclass
class Outline:
    """What a call does, whatever the values are."""

    tensor: str | None = None
    """The name of the operand that it accesses. There is at most one."""
    reads: bool = False
    writes: bool = False
    extent: int | None = None
    """The bytes from the tensor's first element on that it can reach, unless it chooses its addresses."""
    accessed_as: DataType = dtypes.uint8
    alignment: int = 1
    may_overrun: bool = False
    types: set[DataType] = dataclasses.field(default_factory=set)
    """Those of the lanes that it handles."""
    rules: dict[Rule, None] = dataclasses.field(default_factory=dict)
    kept: dict[Any, None] = dataclasses.field(default_factory=dict)
    orders: bool = False
    gives_value: bool = False


class Trial(LaneUnit):
    """Runs a form on zeros, which checks its contracts and gives its outline."""

    def __init__(self, instruction: Instruction, model: Model) -> None:
        self.chip, self.name, self.outline = _ANY_950, instruction.__name__, Outline()
        self.instances = WARP if model is Model.THREADS else 1

    def run(self, form: Form, operands: Mapping[str, Any]) -> None:
        """The operands have no variables in them."""
        given = {name: self._operand(own) for name, own in operands.items() if name != DOUBT}
        self.outline.tensor = next((name for name, own in given.items() if isinstance(own, Tensor)), None)
        self.outline.gives_value = form(self, **given) is not None

    def _operand(self, operand: Any) -> Any:
        return self._zeros(operand.dtype, operand.count) if isinstance(operand, Register) else operand

    def _zeros(self, dtype: DataType, count: int) -> Bits:
        self.outline.types |= {dtype} - {dtypes.int1}
        return Bits.zeros(dtype, count)

    def map(self, function: Callable[..., Any], results: DataType | tuple[DataType, ...], *operands: Bits) -> Any:
        count = max(own.count for own in operands)
        self.outline.types |= {own.dtype for own in operands} - {dtypes.int1}
        if isinstance(results, tuple):
            return tuple(self._zeros(own, count) for own in results)
        return self._zeros(results, count)

    def number(self, value: Any, dtype: DataType) -> Bits:
        if not isinstance(value, int | float | np.generic):
            raise self.refuse(f"it takes a number where it is given a {type(value).__name__}")
        return self._zeros(dtype, 1)

    def index(self, value: Any) -> Any:
        if not isinstance(value, int | np.integer):
            raise self.refuse(f"it takes an integer where it is given a {type(value).__name__}")
        return np.zeros((1, 1), np.int32)

    def address(self, tensor: Tensor) -> Any:
        return np.zeros((1, 1), np.int32)

    def _touch(self, place: Place) -> None:
        self.outline.accessed_as, self.outline.may_overrun = place.tensor.dtype, place.may_overrun
        self.outline.alignment = max(place.alignment, place.tensor.dtype.sizeof())
        self.outline.extent = None if np.ndim(place.offsets) else place.length * place.tensor.dtype.sizeof()

    def load(self, place: Place, live: Any = None) -> Bits:
        self._touch(place)
        self.outline.reads = True
        return self._zeros(place.tensor.dtype, place.length * (np.shape(place.offsets) or (1,))[-1])

    def store(self, place: Place, bits: Bits, live: Bits | None = None) -> None:
        self._touch(place)
        self.outline.writes = True

    def complain(self, rule: Rule, broken: Any, value: Any = 0) -> None:
        self.outline.rules[rule] = None

    def order(self, earlier: tuple[Traffic, ...], later: tuple[Traffic, ...]) -> None:
        self.outline.orders = True

    def recall(self, name: Any) -> Any:
        self.outline.kept[name] = None
        return np.int32(0)

    def keep(self, name: Any, value: Any) -> None:
        self.outline.kept[name] = None

    @property
    def running(self) -> Any:
        return np.ones(self.instances, bool)

    @property
    def elsewhere(self) -> Any:
        return np.zeros(self.instances, bool)
