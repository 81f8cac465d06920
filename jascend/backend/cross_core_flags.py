"""Cross-core flags: their counters, and what a core learns of the others through them."""

from typing import Any

import numpy as np

from jascend.backend.waves import Residents
from jascend.machine.registers import FLAG_IDS, MOST_PENDING, Channel, Request
from jascend.support.arrays import assigned, xp
from jascend.support.folding import Bool, Int, arrays_of
from jascend.support.records import Record

_RING = MOST_PENDING + 1
_MANY = np.int32(2**30)


class CrossCoreFlags(Record):
    """Each array is indexed by resident, channel and flag id first. The n-th wait pairs with the n-th sets.

    `knowledge`, which the methods take, is indexed by a resident and one that it knows about: see `Wave`.
    """

    sets: Any
    waits: Any
    setter: Any
    """The site of the last set."""
    published: Any
    """For each recent set, what its core then knew about the cores of its own block."""
    pooled: Any
    """For the recent sets in mode 0, by side and flag id: all that their cores then knew, about any resident."""
    served: Any
    """For each recent wait, which of its core's requests it was."""

    @staticmethod
    def empty(residents: Residents, width: int, arrays: Any) -> "CrossCoreFlags":
        shape = residents.count, len(residents.channels), FLAG_IDS
        sides = len(residents.members) * (Channel.ALL_OF_A_KIND in residents.channels)
        pooled = sides, FLAG_IDS, _RING, residents.count, width
        shapes = *[shape] * 3, (*shape, _RING, residents.per_block, width), pooled, (*shape, _RING)
        return CrossCoreFlags(*(arrays.zeros(shape, np.int32) for shape in shapes))

    def counters(self, residents: Residents, launched: Any, flags: Any) -> Any:
        """By channel, the counter of each resident for the flag that `flags` names for it."""
        hears = residents.hears & launched[None, None, :]
        delivered = xp.where(hears, self.sets[:, :, flags].transpose(1, 2, 0), _MANY).min(2)
        return xp.where(hears.any(2), delivered, 0) - self.waits[np.arange(residents.count), :, flags].T

    def ready(self, residents: Residents, launched: Any, requests: Request) -> Any:
        """By channel, which residents' waits it could serve. Only a wait for one vector core names its channel."""
        channels = np.array(residents.channels, np.int32)[:, None]
        shared = (channels < Channel.FIRST_VECTOR.value) & (requests.channel < Channel.FIRST_VECTOR.value)[None, :]
        fits = shared | (channels == requests.channel[None, :])
        return fits & (self.counters(residents, launched, requests.flag) > 0)

    def set(
        self, residents: Residents, launched: Any, knowledge: Any, core: Int, request: Request, when: Bool
    ) -> tuple["CrossCoreFlags", Bool]:
        """Also returns whether, in some schedule, a counter would pass its limit."""
        channel = xp.argmax(np.array(residents.channels, np.int32) == request.channel).astype(np.int32)
        here = core, channel, request.flag
        earlier = self.sets[here]
        # The wait that makes room for this set must be known to the setter, or it may not have happened yet.
        room = earlier - MOST_PENDING
        known = self.served[:, channel, request.flag, room % _RING] <= knowledge[core, :, 0]
        consumed = (self.waits[:, channel, request.flag] > room) & known
        overflows = (room >= 0) & (
            arrays_of(core).asarray(residents.hears)[channel, :, core] & launched & ~consumed
        ).any()
        own = knowledge[core].reshape(residents.blocks, residents.per_block, -1)[core // residents.per_block]
        changed = self.replace(
            sets=_put(self.sets, here, earlier + 1, when),
            setter=_put(self.setter, here, request.site, when),
            published=_put(self.published, (*here, earlier % _RING), own, when),
        )
        if self.pooled.size:
            # What the place holds from the last time round was known earlier, so it adds nothing.
            place = arrays_of(core).asarray(residents.side)[core], request.flag, earlier % _RING
            to_all = when & (request.channel == Channel.ALL_OF_A_KIND.value)
            pooled = _put(self.pooled, place, xp.maximum(self.pooled[place], knowledge[core]), to_all)
            changed = changed.replace(pooled=pooled)
        return changed, when & overflows

    def wait(
        self, residents: Residents, launched: Any, knowledge: Any, core: Int, channel: Int, flag: Int, when: Bool
    ) -> tuple["CrossCoreFlags", Any]:
        """Also returns what the core knows afterwards."""
        here, count = (core, channel, flag), residents.count
        earlier = self.waits[here]
        # Within a block, what a setter knew of other blocks is not kept for each set, so what it knows now stands in.
        then = xp.tile(self.published[:, channel, flag, earlier % _RING], (1, residents.blocks, 1))
        told = xp.where((residents.block[:, None] == residents.block[None, :])[:, :, None], then, knowledge)
        heard = (arrays_of(core).asarray(residents.hears)[channel, core] & launched & when).reshape(count, 1, 1)
        changed = self.replace(
            waits=_put(self.waits, here, earlier + 1, when),
            served=_put(self.served, (*here, earlier % _RING), knowledge[core, core, 0], when),
        )
        learnt = xp.where(heard, told, 0).max(0)
        if self.pooled.size:
            from_all = when & (channel == residents.channels.index(Channel.ALL_OF_A_KIND))
            learnt = xp.where(
                from_all, self.pooled[arrays_of(core).asarray(residents.side)[core], flag, earlier % _RING], learnt
            )
        return changed, xp.maximum(knowledge[core], learnt)

    def pending_among(self, residents: Residents, launched: Any, own_flags: Any) -> Any:
        """By setter, channel and flag: whether a set is not yet awaited while a barrier at either end uses its flag."""
        in_mode_4 = np.array([channel >= Channel.FIRST_VECTOR for channel in residents.channels], np.int32)
        bits = FLAG_IDS * in_mode_4[:, None] + np.arange(FLAG_IDS, dtype=np.int32)[None, :]
        is_used = own_flags[:, None, None] >> bits[None] & 1 == 1
        hears = (residents.hears & launched[None, :, None]).transpose(1, 2, 0)[..., None]
        return (hears & (self.sets[None] > self.waits[:, None]) & (is_used[None] | is_used[:, None])).any(0)

    def unheard(self, residents: Residents, launched: Any) -> Any:
        """How many of each resident's sets, by channel and flag, no core has waited for."""
        hears = (residents.hears & launched[None, :, None]).transpose(1, 2, 0)[..., None]
        return self.sets - xp.where(hears, self.waits[:, None], 0).max(0)


def _put(array: Any, index: tuple[Int, ...], value: Any, when: Bool) -> Any:
    return assigned(array, index, xp.where(when, value, array[index]))
