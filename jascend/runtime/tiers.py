"""The choice of tier. A launch whose values are at hand starts on the host, until compiling is sure to pay."""

import collections
import dataclasses
import math
import threading
import time
from collections.abc import Hashable, Iterable, Sequence
from typing import Any

import jax
import numpy as np

from jascend.backend.host.compiled_parts import seconds_compiling
from jascend.backend.host.launch import interpret
from jascend.backend.programs import Programs
from jascend.backend.verdict import contents, judge
from jascend.backend.xla.launch import Launch, moved_memories
from jascend.numerics import alu
from jascend.target.core_kinds import members

TIERS = ("auto", "host", "compiled")
_SECONDS_FOR_A_LAUNCH, _SECONDS_FOR_A_SITE = 1.5, 1.0
"""What compiling takes."""
_SAMPLE = 0.1
"""The share of that which is spent on the host before the time of the whole is estimated."""
_MOST_REMEMBERED = 1024
_spent: collections.OrderedDict[Hashable, float] = collections.OrderedDict()
_lock = threading.Lock()


class _WorthCompiling(BaseException):
    pass


def _clock() -> float:
    return time.perf_counter() - seconds_compiling()


class Account:
    """The time that the host has spent on work which one compilation would serve.

    It gives up when that reaches the cost of compiling, so no choice takes more than about twice as long as the other.
    """

    def __init__(self, key: Hashable, programs: Iterable[Programs]) -> None:
        self._key, self._start = key, _clock()
        self._cost = sum(_SECONDS_FOR_A_LAUNCH + _SECONDS_FOR_A_SITE * len(own.usage.sites) for own in programs)
        self._earlier = _spent.get(key, 0.0)

    def is_overdrawn(self, done: float = 1.0) -> bool:
        """`done` is the share of the work that has been begun."""
        seconds = _clock() - self._start
        return self._earlier + (seconds / done if seconds > _SAMPLE * self._cost else seconds) >= self._cost

    def close(self, *, is_compiled: bool) -> None:
        with _lock:
            _spent[self._key] = math.inf if is_compiled else self._earlier + _clock() - self._start
            _spent.move_to_end(self._key)
            if len(_spent) > _MOST_REMEMBERED:
                _spent.popitem(last=False)


@np.errstate(all="ignore")
def run_row(launch: Launch, operands: Sequence[Any], look: Any) -> list[Any]:
    """One launch on the host. `look` is told now and then which share of its cores has begun."""
    programs, (cores, numbers, arrays) = launch.programs, launch.operand_shape.unflatten(operands)
    cores, numbers = int(cores), [list(map(alu.settle, own)) for own in numbers]
    total = max(cores * sum(members(programs.kernel_type).values()), 1)
    given, moved = dict(zip(launch.loaded, arrays, strict=True)), moved_memories(programs, launch.returned)
    state = interpret(programs, launch.setup, cores, numbers, given, moved, lambda begun: look(begun / total))
    return jax.tree.leaves(([contents(state, argument) for argument in launch.returned], judge(state)))


@dataclasses.dataclass(frozen=True)
class OnHost:
    """A `dual.Direct` for launches."""

    may_give_up: bool

    def __call__(self, launch: Any, rows: Iterable[Sequence[Any]], count: int) -> list[Sequence[Any]] | None:
        account, results = Account((launch, count), [launch.programs]), list[Sequence[Any]]()

        def look(begun: float) -> None:
            if self.may_give_up and account.is_overdrawn((len(results) + begun) / count):
                raise _WorthCompiling

        try:
            look(1)
            results.extend(run_row(launch, operands, look) for operands in rows)
        except _WorthCompiling:
            account.close(is_compiled=True)
            return None
        if self.may_give_up:
            account.close(is_compiled=False)
        return results


def direct(tier: str) -> OnHost | None:
    return None if tier == "compiled" else OnHost(may_give_up=tier == "auto")
