"""A call in a program, which is replayed where it has been recorded with the same registers and operands."""

import operator
from collections.abc import Callable, Hashable
from typing import Any

import numpy as np

from jascend.backend.host.core import RegisterTable, RunningCore, issue, settled
from jascend.backend.host.recording import HasFindings, Recorder
from jascend.ir import program as ir
from jascend.ir.program import Var
from jascend.isa.instruction import DATA_PARAMETERS
from jascend.machine.reporting import flush
from jascend.machine.shadows import S
from jascend.machine.state import Setup
from jascend.machine.tensor import PERIOD, Tensor
from jascend.support.unknown import Deferred, Moving

_MOST_REPLAYS = 20_000
"""For one program. Operands that never come again would otherwise fill the memory."""
_MOST_WASTED = 64
"""Recordings of one site, beyond those that have been replayed, before it is no longer recorded."""
_WIDEST_ELEMENT = 8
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
        self._replays: dict[Hashable, tuple[tuple[Any, ...], list[Any], list[tuple[int, Deferred]]]] = {}
        self._results, self._credit = list(map(place_of, ir.variables(call.result))), _MOST_WASTED
        if recordings.setup.spectator is not None:
            self._credit = 0
        self._period = PERIOD
        """A recording serves the addresses in GM with one remainder modulo this. Costs and caches need a long one."""
        in_gm = [name for name, own in call.operands.items() if isinstance(own, Tensor) and not own.is_local]
        data = [
            n
            for n, own in call.operands.items()
            if isinstance(own, Var) and (n in DATA_PARAMETERS or own.dtype.is_float())
        ]
        if len(in_gm) == 1:
            tensor = call.operands[in_gm[0]]
            self._view = operator.itemgetter(*(place_of(vars(tensor)[name]) for name in _PLACE))
            self._size = recordings.setup.sizes[tensor.memory]
            if recordings.setup.timing is None and (tensor.memory, S) not in recordings.setup.sites:
                self._period = _WIDEST_ELEMENT
        self._key_on(in_gm[0] if len(in_gm) == 1 else None, data)

    def _key_on(self, movable: str | None, deferred: list[str]) -> None:
        """The key has all the variables but the place of the `movable` tensor, and the operands that are `deferred`."""
        operands, self._movable, self._deferred = dict(self._call.operands), movable, deferred
        self._data = list(enumerate(self._place_of(operands.pop(name)) for name in deferred))
        if movable:
            operands[movable] = operands[movable].replace(**dict.fromkeys(_PLACE, 0))
        variables = dict.fromkeys(ir.variables(operands))
        places = [self._place_of(var) for var in variables]
        self._key: Callable[[list[Any]], Hashable] = operator.itemgetter(*places) if places else lambda _: ()
        if any(var.dtype.is_float() for var in variables):
            # As floats, the two zeros would be one key, and a NaN none.
            self._key = lambda values: tuple(_exactly(values[place]) for place in places)
        self._replays.clear()

    def run(self, core: RunningCore, values: list[Any]) -> None:
        """Replays the call if it can, and else issues it."""
        if self._credit <= 0:
            return self.issue(core, values)
        registers, address = core.registers or core.look_up(self._recordings.registers), 0
        if movable := self._movable:
            core.view = start, offset, length = self._view(values)
            address = start + offset
        key = registers, self._key(values), address % self._period
        if (found := self._replays.get(key)) is not None:
            self._credit += 1
        elif (found := self._record(core, values, key)) is None:
            return self.issue(core, values)
        (steps, effects, registers, _, recorded, low, high, conditions), results, yielded = found
        if movable and (offset + low < 0 or offset + high > length or address + high > self._size):
            return self.issue(core, values)
        core.shift = address - recorded
        if conditions and not all(condition(core) for condition in conditions):
            return self.issue(core, values)
        if self._data:
            core.slots.update((slot, values[place]) for slot, place in self._data)
        core.steps += steps
        for effect in effects:
            effect(core)
        core.registers = registers
        if core.has_suspicions:
            core.apply(flush)
        if self._results:
            for place, result in results:
                values[place] = result
            for place, result in yielded:
                values[place] = settled(result.value(core.slots))

    def _operands(self, values: list[Any]) -> dict[str, Any]:
        return ir.substitute(self._call.operands, lambda x: values[self._place_of(x)] if isinstance(x, Var) else x)

    def _numbers(self, value: Any) -> list[Any]:
        if isinstance(value, Tensor):
            return [int(vars(value)[name]) for name, var in vars(self._call.result).items() if isinstance(var, Var)]
        return _results(value)

    def _record(self, core: RunningCore, values: list[Any], key: Hashable) -> Any:
        recordings, operands = self._recordings, self._operands(values)
        self._credit -= 1
        if recordings.is_full:
            return None
        operands |= {name: Deferred(slot, None) for slot, name in enumerate(self._deferred)}
        try:
            replay = recordings.recorder.record(self._call, operands, core, self._movable, self._period)
            results = list(zip(self._results, self._numbers(replay.value), strict=True))
            fixed = [(place, settled(own)) for place, own in results if not isinstance(own, Deferred)]
        except HasFindings:
            return None
        except Exception:
            # It has looked at something hidden. If the error is a real one, issuing the call raises it again.
            if self._period < PERIOD:
                self._period = PERIOD
                return self._key_on(self._movable, self._deferred)
            self._credit = self._credit if self._movable or self._deferred else 0
            self._key_on(self._movable if self._deferred else None, [])
            return None
        recordings.count += 1
        # A plain tuple is quicker to unpack.
        self._replays[key] = replay[:], fixed, [pair for pair in results if isinstance(pair[1], Deferred)]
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
    if isinstance(number, Moving):
        return object()
    return number.tobytes() if isinstance(number, np.generic) else number
