"""Running an instruction's form once, to learn what it does to the registers and which effects it has.

A form is a function of the registers and the operands. Time, the core's identity, data and the place of a tensor in GM
are hidden from it, so a recording that has not looked at them holds whatever they are.
"""

import dataclasses
import functools
from collections.abc import Callable
from typing import Any, NamedTuple, NoReturn

import jax
import numpy as np

from jascend.backend.host import flag_effects
from jascend.backend.host.core import UNKNOWN, Registers, RegisterTable, RunningCore
from jascend.backend.host.flag_effects import Effect
from jascend.backend.host.job_effects import JobEffects
from jascend.backend.host.packing import laid_out
from jascend.ir.program import Call, leaves
from jascend.isa import sync_effects
from jascend.isa.instruction import DOUBT
from jascend.machine.access import Description, Job
from jascend.machine.shadows import Mailbox
from jascend.machine.state import Doubt, Setup, State
from jascend.machine.tensor import FAR, Tensor
from jascend.support.folding import Bool
from jascend.support.unknown import Deferred, NotReplayable, Unknown
from jascend.target.enums import PipeID


class Replay(NamedTuple):
    steps: int
    effects: list[Effect]
    registers: Registers
    """Those that it leaves."""
    value: Any
    address: int
    """Of its tensor in GM, as recorded. It holds for all those with the same remainder modulo the period."""
    low: int
    high: int
    """It holds only while that tensor has the bytes between these, which count from its first element."""
    conditions: list[Callable[[RunningCore], bool]]
    """And only while these do."""


class HasFindings(Exception):
    """The next time it may have none."""


class Recorder:
    """See `Setup.recorder`. It serves one recording at a time."""

    def __init__(self, setup: Setup, table: RegisterTable) -> None:
        self._setup, self._table = dataclasses.replace(setup, recorder=self), table

    def record(
        self, call: Call, operands: dict[str, Any], core: RunningCore, movable: str | None, period: int
    ) -> Replay:
        """`movable` names the operand that may be elsewhere in GM the next time. Others may be `Deferred`."""
        assert core.registers is not None
        if operands.get(DOUBT):
            raise NotReplayable
        self._real, self._effects = core.state, list[Effect]()
        self._tensor: Tensor | None = operands[movable].narrowed() if movable else None
        self._low, self._high, self._slots = FAR, -FAR, len(operands)
        self._conditions: list[Callable[[RunningCore], bool]] = []
        self._written: list[Tensor] = []
        if movable and self._tensor is not None:
            offset = Unknown(sum(self._tensor.exact[:2]), period)
            operands = operands | {movable: operands[movable].replace(start=0, offset=offset, length=UNKNOWN)}
        registers = core.registers.core.replace(clocks=core.clocks, timer=core.timer)
        before = self._real.replace(setup=self._setup, core=registers, steps=Unknown(), cores=UNKNOWN)
        try:
            after, value = call.instruction.issue(before, call.site, call.form, operands)
        finally:
            del self._real
        if any(suspicion.happened for suspicion in after.suspicions):
            raise HasFindings
        self._require_nothing_else(before, after, call, value)
        address = sum(self._tensor.exact[:2]) if self._tensor else 0
        left = self._table.find(after.core)
        return Replay(after.steps.added, self._effects, left, value, address, self._low, self._high, self._conditions)

    @staticmethod
    def _require_nothing_else(before: State, after: State, call: Call, value: Any) -> None:
        pairs = [(vars(before)[name], vars(after)[name]) for name in ("ledger", "tally", "shadows", "halted", "active")]
        pairs += [(vars(before.core)[name], vars(after.core)[name]) for name in ("request", "clocks", "timer")]
        pairs += [(own, after.core.settings[name]) for name, own in before.core.settings.items() if own is UNKNOWN]
        is_same = all(old is new for old, new in pairs) and before.core.settings.keys() == after.core.settings.keys()
        if not is_same or after.steps.added != call.instruction.steps or _holds_unknown(value):
            raise NotReplayable

    def give_up(self) -> NoReturn:
        raise NotReplayable

    def put_off(self) -> NoReturn:
        raise HasFindings

    def placed(self, description: Description) -> Description:
        """With the real tensor in place of that whose address is hidden."""
        if self._tensor is None:
            return description
        for access in description.accesses:
            if access.tensor.memory == self._tensor.memory and (
                access.is_chosen or access.tensor.length is not UNKNOWN
            ):
                raise NotReplayable
        tensor = self._tensor
        description = _placed(description, tensor, lambda own: tensor.offset + own.added)
        for access in description.accesses if description.pattern.busy else ():
            if access.tensor.memory == tensor.memory:
                low, extent, unit, escapes = description.pattern.reach(access, self._setup.sizes[tensor.memory])
                if escapes:
                    raise HasFindings
                low = int(low) - tensor.offset
                self._low, self._high = min(self._low, low), max(self._high, low + int(extent) * unit)
        return description

    def carry_out(self, state: State, job: Job) -> tuple[State, Any]:
        """Returns the state, and what stands for the last carry."""
        description = job.description
        if _holds_unknown(job) or state.doubt.of_scalars:
            raise NotReplayable
        placing, first = functools.partial(_moved, job, self._tensor), self._slots
        own = JobEffects(state.replace(setup=self._real.setup), job, placing, first)
        self._effects += own.effects
        is_fed = any(_share_bytes(read.tensor, tensor) for read in description.reads for tensor in self._written)
        self._written += [write.tensor for write in description.writes]
        if description.carry is None:
            return state, None
        is_chosen = any(access.is_chosen for access in description.accesses)
        if is_chosen or (state.setup.sanitize and (own.check is None or is_fed)):
            return state.replace(doubt=Doubt(UNKNOWN if description.yields else False, *[UNKNOWN] * 3)), UNKNOWN
        leaves, layout = laid_out(description.carry)
        self._slots += len(leaves)
        carry = layout.tree.unflatten([Deferred(n, f.dtype, f.shape) for n, f in enumerate(layout.fields, first)])
        if own.check is None:
            return state, carry
        self._conditions.append(own.check.reads_defined)
        defined = layout.tree.unflatten([np.zeros(field.shape, bool) for field in layout.fields])
        return state.replace(doubt=Doubt(False, None, False, defined)), carry

    def order(self, source: PipeID, target: PipeID, when: Bool = True) -> None:
        for effects in (flag_effects.order_for_races, flag_effects.order_in_time) if when else ():
            self._effects += effects(self._real, source, target)

    def finish_all(self) -> None:
        self._effects.append(lambda core: core.apply(sync_effects.finish_all))

    def send(self, box: Mailbox, slot: int, pipe: PipeID, when: Bool = True) -> None:
        self._require(box)
        self._effects += flag_effects.send(self._real, box, int(slot), pipe) if when else []

    def receive(self, box: Mailbox, slot: int | None, pipe: PipeID, when: Bool = True) -> None:
        self._require(box)
        if when and slot is None:
            self._effects.append(lambda core: core.apply(lambda state: sync_effects.receive(state, box, None, pipe)))
        elif when and slot is not None:
            self._effects += flag_effects.receive(self._real, box, int(slot), pipe)

    def _require(self, box: Mailbox) -> None:
        if sync_effects.with_mailbox(self._real, box) is not self._real:
            raise NotReplayable


def _holds_unknown(tree: Any) -> bool:
    return Unknown in map(type, leaves(tree))


def _share_bytes(a: Tensor, b: Tensor) -> bool:
    return a.memory == b.memory and a.start < b.start + b.length and b.start < a.start + a.length


def _placed(description: Description, view: Tensor, offset_of: Callable[[Any], int]) -> Description:
    def placed(own: Tensor) -> Tensor:
        if own.memory != view.memory:
            return own
        return own.replace(start=view.start, offset=offset_of(own.offset), length=view.length)

    return description.with_tensors(placed)


def _moved(job: Job, recorded: Tensor | None, core: RunningCore) -> Job:
    scalars = jax.tree.map(lambda x: x.value(core.slots) if isinstance(x, Deferred) else x, job.description.scalars)
    job = job.replace(description=job.description.replace(scalars=scalars))
    if recorded is None:
        return job
    start, offset, length = core.view
    view = recorded.replace(start=start, offset=offset, length=length, exact=None).narrowed()
    return job.replace(description=_placed(job.description, view, lambda own: own + view.offset - recorded.offset))
