"""Accesses, and the description of an instruction that is made of them."""

from collections.abc import Callable
from typing import Any, NamedTuple

from jascend.machine.memory import Window
from jascend.machine.tensor import Tensor
from jascend.support.folding import Bool, Int, minimum
from jascend.support.records import Record, static
from jascend.target.enums import PipeID


class Chosen(Record):
    """The layout of an operand whose addresses the instruction works out as it goes, in runs of `length` elements."""

    length: int = static(default=1)


class Access(Record):
    """Where one operand's elements lie."""

    role: str = static()
    tensor: Tensor
    alignment: int = static()
    layout: Any = None
    """`Chosen`, or what the instruction's pattern asks for."""
    claim: Int = None
    """For a chosen access that may go past the end of its tensor, the room that the kernel gave that."""

    @property
    def element_size(self) -> int:
        return self.tensor.dtype.sizeof()

    @property
    def is_chosen(self) -> bool:
        return isinstance(self.layout, Chosen)

    def room(self, memory_size: int) -> Int:
        """How many bytes of the tensor's buffer are inside its memory."""
        return minimum(self.tensor.length, memory_size - self.tensor.start)

    def claimed(self, memory_size: int) -> Int:
        return self.room(memory_size) if self.claim is None else self.claim


class Reach(NamedTuple):
    """What an access spans: `extent` units of `unit` bytes, from byte `low` of its buffer on."""

    low: Int
    extent: Int
    unit: int
    escapes: Bool


class Pattern(Record):
    """The order in which an instruction visits the elements of its operands. Its work is counted in its own units."""

    @property
    def busy(self) -> Bool:
        raise NotImplementedError

    def reach(self, access: Access, memory_size: int) -> Reach:
        raise NotImplementedError

    def work(self, accesses: list[tuple[Access, int]]) -> tuple[Int, Int]:
        """The range of units to be done, given each access and the size of its memory."""
        raise NotImplementedError

    def most_work(self, job: "Job", most: int | None) -> int:
        """A bound on the units that is known while tracing. `most` is the description's."""
        assert most is not None
        return most

    def width(self, job: "Job", most_bytes: int, most_work: int | None = None) -> int:
        """Units in a window."""
        raise NotImplementedError

    def windows(self, job: "Job", done: Int, width: int) -> tuple[Any, list[Window | None]]:
        """Which lanes are live in the window from unit `done` on, and where each access that is not chosen has them."""
        raise NotImplementedError

    def hurry(self, job: "Job", run: "Runner", done: Int, progress: Any) -> tuple[Int, Any]:
        """Does what part of the work needs no masks. It is called only outside `vmap`."""
        return done, progress


Runner = Callable[[Any, Any, list[Window | None]], Any]
"""Takes the progress and what `Pattern.windows` returns, and carries out that one window."""


class Description(Record):
    """All that an instruction does to memory. Execution and every analysis derive from this.

    With neither `compute` nor `routine` it is a move: the bits of its read arrive unchanged, and its scalar fills the
    lanes that have nothing to read. With both, `compute` is carried out, and the sanitizer follows `routine`, which
    does the same work where the values can be seen.
    """

    pipe: PipeID = static()
    pattern: Pattern
    reads: tuple[Access, ...] = ()
    writes: tuple[Access, ...] = ()
    compute: Callable[..., Any] | None = static(default=None)
    """Lane by lane: takes the values read and then `scalars`, and returns those to write."""
    scalars: tuple[Any, ...] = ()
    routine: Callable[..., Any] | None = static(default=None)
    """Across lanes: takes a `Step` to load and store through, the carry and `scalars`. Returns the next carry."""
    carry: Any = None
    yields: bool = static(default=False)
    """Whether the last carry is of use, as the instruction's value."""
    most: int | None = static(default=None)
    """A bound on the work that is known while tracing. Derivatives keep that many values for the way back."""
    is_arbitrary: Bool = None
    """Whether the hardware leaves open what a move fills in, so that its scalar only stands for such data."""
    is_free: bool = static(default=False)
    """Whether it is a side effect of its instruction, and takes no time of its own."""
    follows_pipe: Bool = None
    """Whether the hardware holds it back until its pipe's earlier work on the same bytes is done."""
    cached_since: Int = None
    """For a read through NDDMA's cache: when that was first filled, or 0 if it is empty."""
    bypasses_cache: bool = static(default=False)
    """For the scalar unit, whether it reaches GM past its data cache."""
    unit_flag: Int = None
    """With 2 or 3 it waits for the other pipe's work on its part of L0C. With 3 that pipe may then wait for it."""

    @property
    def accesses(self) -> tuple[Access, ...]:
        return *self.reads, *self.writes

    @property
    def is_move(self) -> bool:
        return self.compute is None and self.routine is None

    def with_tensors(self, change: Callable[[Tensor], Tensor]) -> "Description":
        # An atomic copy reads and writes through one access.
        twins = {
            id(own): own.replace(tensor=new) for own in self.accesses if (new := change(own.tensor)) is not own.tensor
        }
        if not twins:
            return self
        reads, writes = (tuple(twins.get(id(own), own) for own in group) for group in (self.reads, self.writes))
        return self.replace(reads=reads, writes=writes)


class Job(Record):
    """A description whose units of work from `first` up to `last` are to be carried out."""

    description: Description
    first: Int
    last: Int
    origins: dict[str, Int]
    """Where each local memory of the running core begins in its array."""
    sizes: tuple[int, ...] = static()
    """The size of each access's memory, in bytes."""
    alone: bool = static(default=False)
    """See `Setup.alone`."""

    @property
    def accesses(self) -> list[tuple[Access, int]]:
        return list(zip(self.description.accesses, self.sizes, strict=True))

    @property
    def capacities(self) -> list[tuple[Access, int]]:
        """Each access that is not chosen, with the number of its elements that its memory has room for."""
        return [(a, max(size // a.element_size, 1)) for a, size in self.accesses if not a.is_chosen]

    def absolute(self, access: Access, offset: Any) -> Any:
        """Where a byte of a buffer is in the array that holds its memory."""
        tensor = access.tensor
        return offset + (tensor.start + self.origins[tensor.memory] if tensor.is_local else tensor.start)
