"""A call in a program, which is replayed where it has been recorded with the same registers and operands."""

import operator
from collections.abc import Callable, Hashable
from typing import Any

import numpy as np

from jascend.backend.host.core import RegisterTable, RunningCore, issue
from jascend.backend.host.recording import PERIOD, HasFindings, Recorder, Replay
from jascend.ir import program as ir
from jascend.ir.program import Var
from jascend.machine.reporting import flush
from jascend.machine.state import Setup
from jascend.machine.tensor import Tensor

_MOST_REPLAYS = 20_000
"""For one program. Operands that never come again would otherwise fill the memory."""
_MOST_WASTED = 64
"""Recordings of one site, beyond those that have been replayed, before it is no longer recorded."""
_PLACE = ("start", "offset", "length")


class Halted(BaseException):
    """The launch has ended, with this core still under way."""


class Recordings:
    """What the calls of one program share."""

    def __init__(self, setup: Setup) -> None:
        self.setup, self.registers, self.count = setup, RegisterTable(), 0
        self.recorder = Recorder(setup, self.registers)

    @property
    def is_full(self) -> bool:
        return max(self.count, len(self.registers)) >= _MOST_REPLAYS


def _results(value: Any) -> list[Any]:
    """The numbers among what an instruction yields, in the order of the variables that take them."""
    return [] if value is None else list(value) if type(value) is tuple else [value]


class CallSite:
    """The values of a core's variables are a list, and `place_of` says where a variable or a constant is in it."""

    def __init__(self, call: ir.Call, recordings: Recordings, place_of: Callable[[Any], int]) -> None:
        self._call, self._recordings, self._place_of = call, recordings, place_of
        self._replays: dict[Hashable, tuple[Replay, list[Any]]] = {}
        self._results = list(map(place_of, ir.variables(call.result)))
        self._credit = _MOST_WASTED
        in_gm = [name for name, own in call.operands.items() if isinstance(own, Tensor) and not own.is_local]
        self._key_on(in_gm[0] if len(in_gm) == 1 else None)

    def _key_on(self, movable: str | None) -> None:
        operands, self._movable = self._call.operands, movable
        if movable:
            tensor = operands[movable]
            self._view = operator.itemgetter(*(self._place_of(vars(tensor)[name]) for name in _PLACE))
            self._size = self._recordings.setup.sizes[tensor.memory]
            operands = operands | {movable: tensor.replace(**dict.fromkeys(_PLACE, 0))}
        variables = dict.fromkeys(ir.variables(operands))
        places = [self._place_of(var) for var in variables]
        self._key: Callable[[list[Any]], Hashable] = operator.itemgetter(*places) if places else len
        if any(var.dtype.is_float() for var in variables):
            # As floats, the two zeros would be one key, and a NaN none.
            self._key = lambda values: tuple(_exactly(values[place]) for place in places)
        self._replays.clear()

    def run(self, core: RunningCore, values: list[Any]) -> None:
        if self._credit <= 0:
            return self.issue(core, values)
        registers, address = core.registers or core.look_up(self._recordings.registers), 0
        if self._movable:
            core.view = start, offset, length = self._view(values)
            address = start + offset
        key = registers, self._key(values), address % PERIOD
        if (found := self._replays.get(key)) is not None:
            self._credit += 1
        elif (found := self._record(core, values, key)) is None:
            return self.issue(core, values)
        (steps, effects, registers, _, recorded, low, high), results = found
        if self._movable and (offset + low < 0 or offset + high > length or address + high > self._size):
            return self.issue(core, values)
        core.steps += steps
        core.shift = address - recorded
        for effect in effects:
            effect(core)
        core.registers = registers
        if core.has_suspicions:
            core.apply(flush)
        for place, result in zip(self._results, results, strict=False):
            values[place] = result
        return None

    def _operands(self, values: list[Any]) -> dict[str, Any]:
        return ir.substitute(self._call.operands, lambda x: values[self._place_of(x)] if isinstance(x, Var) else x)

    def _numbers(self, value: Any) -> list[Any]:
        if isinstance(value, Tensor):
            return [int(vars(value)[name]) for name, var in vars(self._call.result).items() if isinstance(var, Var)]
        return _results(value)

    def _record(self, core: RunningCore, values: list[Any], key: Hashable) -> tuple[Replay, list[Any]] | None:
        recordings = self._recordings
        self._credit -= 1
        if recordings.is_full:
            return None
        try:
            replay = recordings.recorder.record(self._call, self._operands(values), core, self._movable)
        except HasFindings:
            return None
        except Exception:
            # It has looked at something hidden. If the error is a real one, issuing the call raises it again.
            self._credit = self._credit if self._movable else 0
            self._key_on(None)
            return None
        recordings.count += 1
        self._replays[key] = replay, self._numbers(replay.value)
        return self._replays[key]

    def issue(self, core: RunningCore, values: list[Any]) -> None:
        call = self._call
        state, value = issue(core.state, call.instruction, call.form, self._operands(values), call.site)
        core.adopt(state)
        if state.halted:
            raise Halted
        for place, result in zip(self._results, self._numbers(value), strict=True):
            values[place] = result


def _exactly(number: Any) -> Hashable:
    return number.tobytes() if isinstance(number, np.generic) else number
