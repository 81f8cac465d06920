"""The cores of a launch that run at the same time. A launch with more blocks than that runs in waves."""

import dataclasses
import functools
from typing import Any

import numpy as np

from jascend.machine.registers import Channel
from jascend.support.folding import Int
from jascend.target.core_kinds import CoreKind


@dataclasses.dataclass(frozen=True)
class Residents:
    """They are numbered block by block, each block's cube core first. The tables have an entry for each."""

    members: tuple[tuple[CoreKind, int], ...]
    """How many cores of each kind a block has."""
    blocks: int
    channels: tuple[Channel, ...] = ()
    """Those on which the kernel sets flags."""
    signals: bool = False
    """Whether it has words of GM that cores can signal through."""

    @property
    def per_block(self) -> int:
        return sum(count for _, count in self.members)

    @property
    def count(self) -> int:
        return self.blocks * self.per_block

    def _table(self, entry: Any) -> Any:
        own = [(side, count, rank) for side, (_, count) in enumerate(self.members) for rank in range(count)]
        return np.array([entry(block, *member) for block in range(self.blocks) for member in own], np.int32)

    @functools.cached_property
    def block(self) -> Any:
        return self._table(lambda block, *_: block)

    @functools.cached_property
    def side(self) -> Any:
        """The place of its kind in `members`."""
        return self._table(lambda block, side, *_: side)

    @functools.cached_property
    def slot(self) -> Any:
        """Its number among the residents of its kind."""
        return self._table(lambda block, side, count, rank: block * count + rank)

    @functools.cached_property
    def is_cube(self) -> Any:
        return np.array([self.members[side][0] is CoreKind.CUBE for side in self.side])

    def index(self, first_block: Int) -> Any:
        """What `get_block_idx` gives in the wave that begins with this block."""
        return self.slot + first_block * self._table(lambda block, side, count, rank: count)

    @functools.cached_property
    def hears(self) -> Any:
        """By channel, waiter and setter: whether the waiter's counter needs that core's set."""
        cube, rank = self.is_cube, self._table(lambda block, side, count, rank: rank)
        alike, neighbours = cube[:, None] == cube[None, :], self.block[:, None] == self.block[None, :]
        across, ranks = neighbours & ~alike, rank[:, None] + rank[None, :]
        tables = {
            Channel.ALL_OF_A_KIND: alike,
            Channel.VECTOR_PAIR: neighbours & alike & ~cube[:, None],
            Channel.BLOCK: across,
            Channel.FIRST_VECTOR: across & (ranks == 0),
            Channel.SECOND_VECTOR: across & (ranks == 1),
        }
        return np.array([tables[channel] for channel in self.channels])
