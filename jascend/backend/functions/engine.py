"""What a tier does for a running function, and all that changes while one runs."""

import abc
import dataclasses
from collections.abc import Callable, Sequence
from typing import Any

import jax

from jascend.ir.operations import Operation
from jascend.isa.vector.unit import Unit
from jascend.machine.bits import Bits
from jascend.machine.memory import Window
from jascend.machine.shadows import Column
from jascend.machine.step import NOWHERE
from jascend.sanitizer.access_epochs import Met
from jascend.support.folding import Bool, Int
from jascend.support.records import Record
from jascend.target.dtypes import DataType


class Seen(Record):
    """What one access has come upon in all its trips. Each place is the lowest such byte of its memory."""

    low: Int = NOWHERE
    end: Int = NOWHERE
    """The end of all that it has touched, negated."""
    misaligned: Int = NOWHERE
    escaping: Int = NOWHERE
    past_its_tensor: Int = NOWHERE
    """The start of a run that has gone past its tensor, which a load of a register may."""
    undefined: Int = NOWHERE
    undefined_end: Int = NOWHERE
    """Negated likewise."""
    hazard: Int = NOWHERE
    other: Int = 0
    """The earlier access there, as its stamp has it."""
    written_twice: Int = NOWHERE
    flaws: Int = 0
    """Of all the lanes that it has stored."""
    amount: Int = 0
    """How many elements of GM its threads have moved."""
    met: dict[Column, Met] = dataclasses.field(default_factory=dict)


@jax.tree_util.register_dataclass
@dataclasses.dataclass
class Progress:
    memories: dict[str, Any]
    shadows: dict[Column, Any]
    token: Int
    steps: Int
    seen: list[Seen]
    kept: list[Int]
    complaints: list[Any]
    ordered: list[Int]
    """For each pair of kinds of `Traffic`, the step of the last barrier between them."""
    work: list[Int]
    has_stored: Bool = False
    """Whether memory has changed in this trip of a loop that waits."""
    halted: Bool = False


class Engine(abc.ABC):
    """Lanes go in and out as one row."""

    widest_loop = 1
    """How many trips of a loop may run at once."""

    @abc.abstractmethod
    def lanewise(
        self, compute: Callable[..., Any], operands: Sequence[Bits], writes: tuple[DataType, ...], unit: Unit
    ) -> list[Bits]: ...

    @abc.abstractmethod
    def on_numbers(self, operation: Operation, operands: Sequence[Any], token: Int) -> Any:
        """For operands that all instances share."""

    @abc.abstractmethod
    def on_integers(self, operation: Operation, operands: Sequence[Any]) -> Any:
        """For arrays of integers. May return None, and then it is done as lane-wise arithmetic."""

    @abc.abstractmethod
    def load(self, progress: Progress, memory: Any, window: Window) -> Any:
        """The cells of a memory or of its shadow."""

    @abc.abstractmethod
    def store(self, progress: Progress, memory: Any, window: Window, cells: Any) -> Any:
        """Returns the memory."""

    def load_slots(self, progress: Progress, name: str, window: Window) -> Any:
        return None

    def store_slots(self, progress: Progress, name: str, window: Window, slots: Any) -> None:  # noqa: B027
        """Nothing has any, unless a derivative is taken."""

    def with_tangents(self, number: Any, dtype: DataType) -> Any:
        """A scalar from outside the function, as `Bits` if it has tangents."""
        return number
