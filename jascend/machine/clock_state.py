"""What the cycle model keeps during a run.

How fast GM is for a core depends on what all the others do, and they run later. So every time is kept for several
shares of GM's bandwidth at once, and the right one is chosen when the launch has ended.
"""

import dataclasses
from collections.abc import Iterable
from typing import Any

import numpy as np

from jascend.machine.shadows import PIPES, Mailbox
from jascend.support.folding import Int
from jascend.support.records import Record, static
from jascend.target.enums import PipeID

SHARES = 4
NO_SAMPLE = 2**31 - 1
LOGGED_READS = 64


def never_yet(*shape: int, dtype: Any = np.int32) -> Any:
    return np.zeros((*shape, SHARES), dtype)


class Reads(Record):
    """One core's reads of one argument through L2. Amounts count 32-byte blocks.

    One address stands for all in how often they are read, and how far apart: that with the least hash.
    """

    amount: Int = 0
    charged: Int = 0
    """In whole pieces."""
    sample: Int = NO_SAMPLE
    visits: Int = 0
    first_visit: Int = 0
    last_visit: Int = 0
    log: Any = None
    """In a loop that may leap, the block of each of the latest reads, and the `amount` before it."""
    logged: Int = None


class PipeClocks(Record):
    """The clocks of one core, in cycles since `base`. Each has an entry for each share of GM's bandwidth."""

    clocks: dict[PipeID, Any]
    """When each pipe will have finished its work so far. For the scalar unit, that is as of step `counted`."""
    work: dict[PipeID, tuple[Int, Int]]
    """Since `base` last moved, the cycles that each needs by itself, and the blocks of GM that it has moved."""
    base: Any
    earlier_work: Any
    counted: Int = 0
    messages: dict[Mailbox, Any] = dataclasses.field(default_factory=dict)
    reads: dict[str, Reads] = dataclasses.field(default_factory=dict)
    written: Int = 0
    bypassed: Int = 0
    """Blocks in whole pieces, as `Reads.charged`."""
    signature: Int = 0
    """A hash of the reads that bypass L2."""
    drained: Int = -1
    """The address in L0C that was last copied out."""

    @staticmethod
    def of(pipes: Iterable[PipeID]) -> "PipeClocks":
        clocks, earlier = dict.fromkeys(pipes, never_yet()), np.zeros((len(PIPES), 2), np.float32)
        return PipeClocks(clocks, dict.fromkeys(clocks, (0, 0)), never_yet(dtype=np.float32), earlier)


class Tally(Record):
    """What the cores that have ended add up to. All but `signature` and `events` are float32."""

    cycles_per_byte: tuple[float, ...] = static()
    """Cycles for each byte that a core gets of GM."""
    ends: Any
    """For each physical core, when it is free."""
    loads: Any
    """And how many blocks it has moved to or from GM."""
    busy: Any
    owners: Any
    """For each pipe, how many of the blocks' cores have it."""
    reads: dict[str, Any]
    """The sums of `amount`, of `charged`, of distinct blocks, and of the blocks between visits, and the readers."""
    traffic: Any
    """Blocks written through L2, blocks that bypass it, and those of the latter that another core reads in step."""
    signature: Int = 0
    events: Int = 0
    labels: Any = None
    """For each event that is kept: its name, its site, its core and its pipe."""
    spans: Any = None
    """And its start and its end."""

    @staticmethod
    def empty(cycles_per_byte: tuple[float, ...], cores: int, read: Iterable[str], events: int = 0) -> "Tally":
        def zeros(*shape: int) -> Any:
            return np.zeros(shape, np.float32)

        reads, pipes = {memory: zeros(5) for memory in read}, len(PIPES)
        tally = Tally(
            cycles_per_byte, zeros(cores, SHARES), zeros(cores), zeros(pipes, SHARES), zeros(pipes), reads, zeros(3)
        )
        # The extra row takes what is not kept.
        return (
            tally.replace(labels=np.zeros((events + 1, 4), np.int32), spans=zeros(events + 1, 2, SHARES))
            if events
            else tally
        )
