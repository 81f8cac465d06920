"""What each core has to itself, apart from its local memory. Nearly all is scalars, which XLA keeps in registers."""

import dataclasses
import enum
from typing import Any, NamedTuple

import numpy as np

from jascend.support.folding import Bool, Int
from jascend.support.records import Record, static
from jascend.target.enums import HardEvent, PipeID

FULL_MASK = (-1, -1, -1, -1)
MOST_PER_QUEUE = 8
FLAG_IDS, MOST_PENDING = 16, 15
"""How many cross-core flags there are, and how many sets the counter of one holds."""
SIGNAL_PLACES = 509
"""Words of GM that cores signal through are told apart by their number modulo this prime."""


class Buffers(Record):
    """The buffers of one queue or TBuf. Bit `i` of `idle`, `held` and `ahead` is about buffer `i`."""

    event: HardEvent | None = static()
    """The event that orders the reuse of a buffer; a TBuf has none."""
    number: int = static()
    """Counts the queues in the order of their first use, so the compiled code is the same in every process."""
    memory: str = static()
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
    taker: Int = 0
    """The site that took a buffer when all were idle."""
    signalled: Int = 0
    """The idle buffers that hold an event id. It is kept only where their number is not a bound on that."""
    forward_ids: Int = 0
    backward_ids: Int = 0
    """The event ids of `enque` and of `free_tensor`, three bits for each buffer, where they are followed."""
    routes: Int = 0
    """Which event `enque` has used, two bits for each buffer, where positions can choose it."""
    binds_ids: Bool = False
    """Whether the buffers keep their ids, as at depth 0."""
    has_failed: Bool = False
    """Whether it could not give out a tensor, after which its balance is no news."""


def is_automatic(serial: int) -> bool:
    """The buffers of automatic tensors are counted downward from -1."""
    return serial < 0


class Flags(Record):
    """The flags of one event. Bit `i` is about event id `i`."""

    raised: Int = 0
    awaited: Int = 0
    """Waits that were issued before their set."""
    waiter: Int = 0
    """The site of the first such wait."""
    reserved: Int = 0
    """The ids that the pipe has given out, to the kernel or to the library."""
    lent: Int = 0
    """The flags that queues have set, which are not among the `raised`."""
    doubled: Int = 0
    """Those of the pipe's own flags that the kernel has set again."""
    held_up: Int = 0
    """Sets that were issued on a pipe that such a wait has stalled."""
    setters: tuple[Int, ...] = (0,) * 8
    """The site of each id's last set, or of the wait that has taken one of the pipe's own flags."""


class Intent(enum.IntEnum):
    """`MEET` is a barrier of one kind of core. `TOUCH` follows an access to a word of GM that cores signal through, and
    `RETRY` a poll of one that has failed. The last three are for a core that is not under way."""

    RUN, MEET, MEET_ALL, SET, WAIT, TOUCH, RETRY, END, BEGIN, ABSENT = range(10)


class Touch(enum.IntEnum):
    READS, WRITES, BOTH = 1, 2, 3


class Channel(enum.IntEnum):
    """Who a cross-core flag joins. The last two are a cube core and one of its vector cores."""

    ALL_OF_A_KIND, VECTOR_PAIR, BLOCK, FIRST_VECTOR, SECOND_VECTOR = range(5)


class Request(Record):
    """Why a core has stopped."""

    intent: Int = Intent.RUN.value
    site: Int = 0
    cores: Int = 0
    """How many must meet."""
    own_flags: Int = 0
    """A bit for each cross-core flag that the barrier uses. Those of mode 4 come after the others."""
    counter: Int = 0
    """What a software barrier has found in its workspace."""
    flag: Int = 0
    channel: Int = 0
    """For a word of GM, these two are its place and a `Touch`."""
    pipe: Int = PipeID.PIPE_S.value
    """The one that a wait holds up."""
    progress: Any = dataclasses.field(default_factory=lambda: np.zeros(0, np.int32))
    """How far its pipes will have come when others hear of it."""
    trapped: Bool = False
    """Whether a failed assertion has cut it short."""


class Arena(Record):
    """How much of one local memory a core has used, in bytes."""

    allocated: Int = 0
    declared: Int = 0
    """The end of the static arrays, below which the pipe hands out nothing."""
    dirty: Int = 0
    """How far the core may have written."""
    written: Int = 0
    """How far it has written to tensors that were placed by hand, if that can be near the top."""


class Declaration(NamedTuple):
    """Names a plot."""

    memory: str
    owner: str
    line: int

    @property
    def name(self) -> str:
        return f"{self.owner} of line {self.line}"


class Plot(Record):
    """The bytes that a queue, a TBuf or a static array has."""

    start: Int = 0
    end: Int = 0
    pitch: Int = 0
    """The length of each of its buffers, or of a block if one line has declared several that differ."""


class Reserve(Record):
    """The bytes of a pool of buffers."""

    start: Int = 0
    length: Int = 0
    used: Int = 0
    buffers: Int = 0
    members: Int = 0
    """A bit for the number of each queue that it has served."""


class Core(Record):
    index: Int = 0
    identity: Int = 0
    """Counts the cores of both kinds, block by block."""
    mask: tuple[Int, ...] = FULL_MASK
    """The vector mask register, as four words with the lowest first."""
    inherits_mask: Bool = True
    """Whether that still holds what an earlier kernel left."""
    counting: Bool = False
    has_pipe: Bool = False
    buffer_count: Int = 0
    request: Request = dataclasses.field(default_factory=Request)
    arenas: dict[str, Arena] = dataclasses.field(default_factory=dict)
    plots: dict[Declaration, Plot] = dataclasses.field(default_factory=dict)
    queues: dict[int, Buffers] = dataclasses.field(default_factory=dict)
    pools: dict[int, Reserve] = dataclasses.field(default_factory=dict)
    flags: dict[HardEvent, Flags] = dataclasses.field(default_factory=dict)
    stalls: dict[PipeID, Int] = dataclasses.field(default_factory=dict)
    """For each pipe, a bit for each pipe with a wait that it is behind and whose set is still to be issued."""
    clocks: Any = None
    """`Clocks`, if the sanitizer is on."""
    timer: Any = None
    """A `PipeClocks`, if the run is timed."""
    settings: dict[str, Record] = dataclasses.field(default_factory=dict)
    """By the name of their class. One that is not here has never been written."""
    notes: Any = None
    """What `State.follower` keeps of this core."""

    @property
    def is_running(self) -> Bool:
        return self.request.intent == Intent.RUN.value

    def arena(self, memory: str) -> Arena:
        return self.arenas.get(memory) or Arena()
