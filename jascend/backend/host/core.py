"""One core of the host tier, between two instructions."""

import collections
import dataclasses
from collections.abc import Callable, Hashable
from typing import Any

import jax
import numpy as np

from jascend.isa.instruction import Form, Instruction
from jascend.machine.registers import Core
from jascend.machine.reporting import flush
from jascend.machine.settings import Result
from jascend.machine.shadows import Column
from jascend.machine.state import State
from jascend.machine.tensor import Tensor
from jascend.numerics import alu
from jascend.support.locations import Site
from jascend.support.records import Record
from jascend.support.unknown import Moving, NotReplayable, Unknown

UNKNOWN = Unknown()
OWN_FIELDS = ("index", "identity", "request", "clocks", "timer")
"""Of a `Core`, those that differ between cores or grow with time. Its `Result` settings do too."""
_SHARED_FIELDS = [field.name for field in dataclasses.fields(Core) if field.name not in (*OWN_FIELDS, "settings")]
_ATOMS = (int, bool, str, type(None))


@dataclasses.dataclass(eq=False)
class Registers:
    """The rest of a `Core`. In a loop it goes through the same few values, and there is one object for each."""

    core: Core
    """What is no part of it is `UNKNOWN`."""


def _frozen(value: Any) -> Hashable:
    if isinstance(value, Record):
        return tuple([item if type(item) in _ATOMS else _frozen(item) for item in vars(value).values()])
    if type(value) is dict:
        return tuple([(key, _frozen(item)) for key, item in value.items()])
    if type(value) is tuple:
        return tuple([item if type(item) in _ATOMS else _frozen(item) for item in value])
    if isinstance(value, Unknown):
        raise NotReplayable
    return np.asarray(value).tobytes() if isinstance(value, np.generic | np.ndarray | jax.Array) else value


class RegisterTable:
    def __init__(self) -> None:
        self._known: dict[Hashable, Registers] = {}

    def __len__(self) -> int:
        return len(self._known)

    def find(self, core: Core) -> Registers:
        settings = {name: UNKNOWN if isinstance(own, Result) else own for name, own in core.settings.items()}
        shared = (vars(core)[name] for name in _SHARED_FIELDS)
        key = _frozen((*shared, {name: None if own is UNKNOWN else own for name, own in settings.items()}))
        if (found := self._known.get(key)) is None:
            hidden: Any = dict.fromkeys(OWN_FIELDS, UNKNOWN)
            found = self._known.setdefault(key, Registers(core.replace(settings=settings, **hidden)))
        return found


def _has_same_registers(core: Core, other: Core) -> bool:
    own, others = vars(core), vars(other)
    return core.settings is other.settings and all(own[name] is others[name] for name in _SHARED_FIELDS)


def settled(value: Any) -> Any:
    """What an instruction yields, in Python's and NumPy's own numbers."""
    if type(value) is tuple:
        return tuple(map(settled, value))
    return value if value is None or type(value) in (int, bool, Tensor, Moving) else alu.settle(value)


def issue(state: State, instruction: Instruction, form: Form, operands: Any, site: Site) -> tuple[State, Any]:
    state, value = instruction.issue(state, site, form, operands)
    return flush(state), settled(value)


class RunningCore:
    """A `State` taken apart, so that a replay changes a few attributes and builds no record.

    The clocks, the timer, the memories and the shadows are those of the state, and change in place.
    """

    registers: Registers | None
    """None until they are looked up."""
    _in_state: Registers | None

    def __init__(self, state: State) -> None:
        self.view, self.shift = (0, 0, 0), 0
        """The start, offset and length of the instruction's tensor in GM, and how far it is from that recorded."""
        self.has_company = (
            bool(state.core.identity) or state.core.clocks is None or state.core.clocks.abroad is not None
        )
        """Whether another core may have run before it."""
        self.slots: dict[int, Any] = {}
        """See `Deferred`."""
        self._take(state)
        self.registers = self._in_state = None

    def _take(self, state: State) -> None:
        self._state, self.steps, self.has_suspicions = state, state.steps, bool(state.suspicions)
        self.clocks, self.timer, self.identity = state.core.clocks, state.core.timer, state.core.identity
        self.memories, self.shadows = state.memories, state.shadows
        self.recent: dict[Column, dict[tuple[int, int], int]] = collections.defaultdict(dict)
        """The latest time in some runs of local stamps. Replays keep it up to date, and all else starts it afresh."""

    @property
    def state(self) -> State:
        core = self._state.core
        if self.registers is not None and self.registers is not self._in_state:
            shared = self.registers.core
            settings = {name: core.settings[name] if own is UNKNOWN else own for name, own in shared.settings.items()}
            core = shared.replace(settings=settings, **{name: vars(core)[name] for name in OWN_FIELDS})
        self._state, self._in_state = self._state.replace(core=core, steps=self.steps), self.registers
        return self._state

    def adopt(self, state: State) -> None:
        """Takes what has become of `self.state`."""
        if not _has_same_registers(state.core, self._state.core):
            self.registers = self._in_state = None
        self._take(state)

    def apply(self, change: Callable[[State], State]) -> None:
        self.adopt(change(self.state))

    def look_up(self, table: RegisterTable) -> Registers:
        self.registers = self._in_state = table.find(self._state.core)
        return self.registers
