"""What each core has to itself, apart from its local memory. All of it is scalars, which XLA can keep in registers."""

import dataclasses

from jascend.lowering.folding import Bool, Int
from jascend.lowering.trees import Record, static
from jascend.machine.enums import HardEvent

FULL_MASK = (-1, -1, -1, -1)


class Buffers(Record):
    """The buffers of one queue or TBuf. Bit `i` of `idle`, `held` and `ahead` is about buffer `i`."""

    event: HardEvent | None = static()
    """The event that orders the reuse of a buffer; a TBuf has none."""
    number: int = static()
    """Counts the queues in the order of their first use, so the compiled code is the same in every process."""
    address: Int = 0
    length: Int = 0
    count: Int = 0
    depth: Int = 0
    idle: Int = 0
    held: Int = 0
    """By the kernel. A buffer that is neither idle nor held is in the queue."""
    ahead: Int = 0
    """The buffers after the one last given out, which are tried first."""
    queued: Int = 0
    """How many."""
    order: Int = 0
    """Their numbers, four bits each, with the oldest lowest."""


class Flags(Record):
    """The flags of one event. Bit `i` is about event id `i`."""

    raised: Int = 0
    awaited: Int = 0
    """Waits that were issued before their set."""
    waiter: Int = 0
    """The key of the finding that the first such wait becomes if it is never served."""
    reserved: Int = 0


class Arena(Record):
    """How much of one local memory a core has used, in bytes."""

    allocated: Int = 0
    declared: Int = 0
    """The end of the static arrays, below which the pipe hands out nothing."""
    dirty: Int = 0
    """How far the core may have written."""


class Core(Record):
    index: Int = 0
    mask: tuple[Int, ...] = FULL_MASK
    """The vector mask register, as four words with the lowest first."""
    counting: Bool = False
    buffer_count: Int = 0
    awaiting: Int = 0
    """How many cores must meet at the barrier that this one has reached, or 0 while it runs."""
    barrier: Int = 0
    """The key of the finding that this barrier becomes if they never do."""
    arenas: dict[str, Arena] = dataclasses.field(default_factory=dict)
    queues: dict[int, Buffers] = dataclasses.field(default_factory=dict)
    flags: dict[HardEvent, Flags] = dataclasses.field(default_factory=dict)
    settings: dict[str, Record] = dataclasses.field(default_factory=dict)
    """By the name of their class. One that is not here has never been written."""

    def arena(self, memory: str) -> Arena:
        return self.arenas.get(memory) or Arena()
