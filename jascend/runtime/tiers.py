"""The choice of tier. A launch whose values are at hand starts on the host, until compiling is sure to pay."""

import collections
import contextlib
import dataclasses
import math
import threading
import time
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import Any

import jax
import numpy as np

from jascend.backend.host.compiled_parts import seconds_compiling
from jascend.backend.host.derivatives.launch import Linearized, Marked, linearize
from jascend.backend.host.launch import interpret
from jascend.backend.verdict import contents, judge
from jascend.backend.xla.compile_time import seconds_to_compile
from jascend.backend.xla.launch import Launch, moved_memories
from jascend.backend.xla.scalar_bits import following_bits
from jascend.engine.direct import Vector
from jascend.numerics import alu
from jascend.target.core_kinds import members

TIERS = ("auto", "host", "compiled")
Look = Callable[[float], None]
"""Is told now and then which share of some work has begun, and may raise to end it."""
_SAMPLE = 0.1
"""The share of the time to compile that is spent on the host before the time of the whole is estimated."""
_MOST_REMEMBERED = 256
_spent: collections.OrderedDict[Hashable, float] = collections.OrderedDict()
_lock = threading.Lock()


class _LeftToXla(BaseException):
    pass


def _clock() -> float:
    return time.perf_counter() - seconds_compiling()


@contextlib.contextmanager
def on_account(key: Hashable, cost: float) -> Iterator[Look]:
    """Counts the time that the host spends on work which one compilation, of `cost` seconds, would serve.

    When the time is sure to reach the cost, a look ends the block. So no choice takes much over twice the other's time.
    """
    start, earlier = _clock(), _spent.get(key, 0.0)

    def look(begun: float) -> None:
        seconds = _clock() - start
        if cost < math.inf and earlier + (seconds / begun if seconds > _SAMPLE * cost else seconds) >= cost:
            raise _LeftToXla

    try:
        yield look
    except _LeftToXla:
        earlier = math.inf
    if cost < math.inf:
        with _lock:
            _spent[key] = earlier + _clock() - start
            _spent.move_to_end(key)
            if len(_spent) > _MOST_REMEMBERED:
                _spent.popitem(last=False)


def is_overdrawn(key: Hashable) -> bool:
    """Whether work on this account has been left to XLA."""
    return _spent.get(key) == math.inf


def _unpacked(launch: Launch, operands: Sequence[Any], look: Look) -> tuple[tuple[Any, ...], set[str], Any]:
    """The operands of `interpret`, the memories that it moves, and its `look`."""
    programs, (cores, numbers, arrays) = launch.programs, launch.operand_shape.unflatten(operands)
    numbers = [[x if isinstance(x, Marked) else alu.settle(x) for x in own] for own in numbers]
    given = dict(zip(launch.loaded, arrays, strict=True))
    total = max(int(cores) * sum(members(programs.kernel_type).values()), 1)
    return (int(cores), numbers, given), moved_memories(programs, launch.returned), lambda begun: look(begun / total)


@np.errstate(all="ignore")
def _run(launch: Launch, operands: Sequence[Any], look: Look) -> list[Any]:
    (cores, numbers, arrays), moved, tell = _unpacked(launch, operands, look)
    state = interpret(launch.programs, launch.setup, cores, numbers, arrays, moved, tell)
    return jax.tree.leaves(([contents(state, argument) for argument in launch.returned], judge(state)))


def _linearized(launch: Launch, moving: Sequence[int], operands: Sequence[Any], look: Look) -> Linearized:
    layout = launch.layout()
    if layout is None or any(following_bits(own, layout) is not own for own in launch.programs.each):
        raise _LeftToXla
    marked = [Marked(own[()], number) if number in moving else own for number, own in enumerate(operands)]
    leaves = zip(launch.returned, launch.results()[0], strict=True)
    returned = dict(enumerate(argument for argument, own in leaves for _ in jax.tree.leaves(own)))
    returned = {number: returned[number] for number in launch.differentiable_results()}
    given, moved, tell = _unpacked(launch, marked, look)
    try:
        return linearize(launch.programs, launch.setup, layout, given, returned, moved, tell)
    except Exception as error:
        # The launch itself has run, so an instruction has done more with a scalar than a tape can follow.
        raise _LeftToXla from error


def of_row(look: Look, row: int, count: int) -> Look:
    """Looks once, and returns a look for the work within one of several rows."""
    look((row + 1) / count)
    return lambda begun: look((row + begun) / count)


@dataclasses.dataclass(frozen=True)
class OnHost:
    """A `Direct` for launches."""

    may_give_up: bool

    def cost(self, launch: Launch, *, is_derivative: bool = False) -> float:
        """The seconds after which it does."""
        if not self.may_give_up or launch.setup.vast:
            return math.inf
        return seconds_to_compile(launch.programs, launch.setup, is_derivative=is_derivative)

    def results(self, forms: Any, rows: Iterable[Sequence[Any]], count: int) -> list[Sequence[Any]] | None:
        with on_account((forms, count), self.cost(forms)) as look:
            return OnAccount(look).results(forms, rows, count)
        return None

    def slopes(
        self, forms: Any, moving: Sequence[int], rows: Iterable[tuple[Any, list[Vector]]], count: int, transposed: bool
    ) -> list[list[Vector]] | None:
        found: list[list[Vector]] = []
        with on_account(forms, self.cost(forms, is_derivative=True)) as look:
            for row, (operands, vectors) in enumerate(rows):
                linear, each = _linearized(forms, moving, operands, of_row(look, row, count)), list[Vector]()
                types = operands if transposed else forms.result_types()
                for vector in vectors:
                    look((row + (len(each) + 1) / len(vectors)) / count)
                    each.append({n: own.reshape(types[n].shape) for n, own in linear(vector, transposed).items()})
                found.append(each)
            return found
        return None

    def is_spent(self, forms: Any) -> bool:
        return self.may_give_up and _spent.get(forms, 0.0) >= self.cost(forms, is_derivative=True)

    def insisting(self) -> "OnHost":
        return OnHost(may_give_up=False)


@dataclasses.dataclass(frozen=True, eq=False)
class OnAccount:
    """Runs launches on the host as part of larger work, which has its own account."""

    look: Look

    def results(self, forms: Any, rows: Iterable[Sequence[Any]], count: int) -> list[Sequence[Any]]:
        return [_run(forms, operands, of_row(self.look, row, count)) for row, operands in enumerate(rows)]


def direct(tier: str) -> OnHost | None:
    return None if tier == "compiled" else OnHost(may_give_up=tier == "auto")
