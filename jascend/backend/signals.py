"""What cores learn of one another through words of GM, and when one that polls a word tries again."""

from typing import Any

import numpy as np

from jascend.machine.registers import SIGNAL_PLACES, Intent, Request, Touch
from jascend.support.arrays import assigned, xp
from jascend.support.folding import Bool, Int
from jascend.support.records import Record


class Signals(Record):
    published: Any
    """For each place that words hash to, all that their writers knew. See `Wave.knowledge`."""
    has_failed: Any
    """For each resident, whether its last request came from a poll that failed."""
    has_news: Bool
    """Whether any core has done more than fail again since all were last woken."""

    @staticmethod
    def empty(residents: int, width: int, arrays: Any) -> "Signals":
        published = arrays.zeros((SIGNAL_PLACES, residents, width), np.int32)
        return Signals(published, arrays.zeros(residents, bool), arrays.zeros((), bool))

    def post(self, known: Any, core: Int, request: Request, when: Bool) -> tuple["Signals", Any]:
        """Takes any request, with what its core knows. Also returns what that core knows afterwards."""
        # Compiled, a core also ends its turn where a loop jumps back.
        when = when & (request.intent != Intent.RUN.value)
        touches, fails = when & (request.intent == Intent.TOUCH.value), request.intent == Intent.RETRY.value
        place = xp.where(touches, request.flag, 0)
        pooled = xp.maximum(before := self.published[place], known)
        reads, writes = (touches & (request.channel & how.value != 0) for how in (Touch.READS, Touch.WRITES))
        has_news = self.has_news | when & ~(self.has_failed[core] & fails)
        has_failed = assigned(self.has_failed, core, xp.where(when, fails, self.has_failed[core]))
        published = assigned(self.published, place, xp.where(writes, pooled, before))
        return Signals(published, has_failed, has_news), xp.where(reads, pooled, known)
