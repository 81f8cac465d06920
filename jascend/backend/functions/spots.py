"""Where the lanes of an access lie, and which of them break a bound."""

import functools
from typing import Any

import numpy as np

from jascend.backend.functions.engine import Seen
from jascend.backend.functions.flags import all_of, least, opposite, settled
from jascend.backend.functions.numbers import Numbers
from jascend.isa.lanes import WARP, Place
from jascend.machine.memory import Window
from jascend.machine.state import State
from jascend.machine.tensor import FAR
from jascend.support.arrays import xp
from jascend.support.folding import Int, floor_div, known, never, pinned, untyped, where
from jascend.target.chips import BLOCK

_BANK_GROUPS = 8
_SECTOR = 128
"""Threads reach GM in aligned pieces of this many bytes."""


def _clipped(values: Any, low: int, high: int) -> Any:
    return xp.minimum(xp.maximum(values, np.int32(low)), np.int32(high))


class Spot:
    """Its arrays have a row for each instance. Addresses count the bytes of the memory."""

    def __init__(self, state: State, numbers: Numbers, place: Place, wanted: Any, instances: int = 1) -> None:
        """`wanted` is a flag, a column of them, or a row for each instance. There are at least `instances` rows."""
        tensor, size = place.tensor, place.tensor.dtype.sizeof()
        self.memory, self.dtype, self.length = tensor.memory, tensor.dtype, place.length
        self._capacity, self._origin = state.setup.sizes[self.memory], state.origins([self.memory]).get(self.memory, 0)
        start, offset, length = map(numbers.index, (tensor.start, tensor.offset, tensor.length))
        firsts = pinned(_clipped(start + _clipped(offset + place.offsets, -FAR, FAR), -FAR, FAR))
        rows = np.broadcast_shapes((instances, 1), np.shape(firsts), (*np.shape(wanted)[:1], 1))
        self.firsts = firsts if np.shape(firsts) == rows else xp.broadcast_to(firsts, rows)
        self.shape = rows[0], rows[1] * place.length
        self.alignment = max(place.alignment, size)
        self._grain = np.gcd(self.alignment, size * place.length).item()
        self.is_aligned = self._by_lane(settled(self.firsts & (self.alignment - 1) == 0))
        self.is_inside = self._between(start, xp.minimum(start + xp.maximum(length, 0), self._capacity))
        self.is_reachable = self.is_inside
        if not never(is_placed := tensor.is_placed if not np.ndim(tensor.queue) else False):
            self.is_reachable = settled(where(is_placed, self._between(start, self._capacity), self.is_inside))
        self.wanted, self.may_overrun = wanted, place.may_overrun
        self.live = all_of(wanted, self.is_aligned, self.is_reachable)
        self.watched = all_of(self.live, self.is_inside) if self.may_overrun else self.live
        """The lanes that can race. The last register of a tensor reads on into whatever follows, and ignores that."""

    def _by_lane(self, runs: Any) -> Any:
        return (
            runs if type(runs) is bool or runs.shape[1] in (1, self.shape[1]) else xp.repeat(runs, self.length, axis=1)
        )

    def _between(self, low: Any, high: Any) -> Any:
        size = self.dtype.sizeof()
        if settled((self.firsts >= low) & (self.firsts <= high - self.length * size)) is True:
            return True
        return settled((self.addresses >= low) & (self.addresses <= high - size))

    @functools.cached_property
    def addresses(self) -> Any:
        within = np.arange(self.length, dtype=np.int32)[None, None, :] * self.dtype.sizeof()
        return (self.firsts[:, :, None] + within).reshape(self.shape)

    def flat(self, flags: Any) -> Any:
        return (
            np.full(self.shape[0] * self.shape[1], flags)
            if type(flags) is bool
            else xp.broadcast_to(flags, self.shape).ravel()
        )

    @functools.cached_property
    def _starts(self) -> Any:
        """Runs that are known to adjoin are one run, which is a slice."""
        run, firsts = self.length * self.dtype.sizeof(), self.firsts.ravel()
        are_near = known(firsts) and firsts[0] >= 0 and firsts[-1] + run <= self._capacity
        if are_near and firsts[-1] - firsts[0] == run * (firsts.size - 1) and (np.diff(firsts) == run).all():
            return untyped(firsts[0]) + self._origin
        firsts = _clipped(firsts, -run, self._capacity) & -self._grain
        return (firsts if firsts.size > 1 or run == self.dtype.sizeof() else untyped(firsts[0])) + self._origin

    def differing(self, cells: Any, others: Any) -> Any:
        """The live lanes in which two contents of the window differ."""
        return all_of(self.live, (cells != others).reshape(*self.shape, -1).any(2))

    def window(self, live: Any = None) -> Window:
        return Window(self._starts, self.flat(self.live if live is None else live), self.dtype, self._grain)

    def lowest(self, so_far: Int, flags: Any) -> Int:
        return so_far if flags is False else least(so_far, flags, self.addresses)

    def highest(self, so_far: Int, flags: Any) -> Int:
        """The end of the last of these lanes, negated."""
        return so_far if flags is False else least(so_far, flags, -self.dtype.sizeof() - self.addresses)

    def checked(self, seen: Seen) -> Seen:
        outside = all_of(self.wanted, self.is_aligned, opposite(self.is_inside))
        misaligned = self.lowest(seen.misaligned, all_of(self.wanted, opposite(self.is_aligned)))
        if self.may_overrun and outside is not False:
            firsts = self._by_lane(self.firsts)
            seen = seen.replace(past_its_tensor=least(seen.past_its_tensor, outside, firsts))
            outside = all_of(outside, (firsts < 0) | (firsts >= self._capacity))
        return seen.replace(misaligned=misaligned, escaping=self.lowest(seen.escaping, outside))

    def _beginning(self, piece: int) -> tuple[Any, Any]:
        """By warp, the piece of memory that each thread is in, and whether its neighbour before is in another."""
        live, pieces = self.flat(self.live).reshape(-1, WARP), floor_div(self.firsts.reshape(-1, WARP), piece)
        is_apart = (pieces[:, 1:] != pieces[:, :-1]) | ~live[:, :-1]
        return pieces, live & xp.concatenate([live[:, :1], is_apart], axis=1)

    def conflicts(self) -> Int:
        """How many further turns the warps of threads take at UB, where a group of banks gives one block in a turn."""
        blocks, is_new = self._beginning(BLOCK)
        groups = xp.where(is_new, blocks & _BANK_GROUPS - 1, -1)[:, None, :]
        turns = (groups == np.arange(_BANK_GROUPS, dtype=np.int32)[None, :, None]).sum(2, dtype=np.int32)
        return untyped(xp.maximum(turns.max(1) - 1, 0).sum(dtype=np.int32))

    def sectors(self) -> Int:
        return untyped(self._beginning(_SECTOR)[1].sum(dtype=np.int32))

    def elements(self) -> Int:
        return untyped(self.flat(self.live).sum(dtype=np.int32))
