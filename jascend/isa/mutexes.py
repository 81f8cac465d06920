"""The 950's mutexes. A pipe that locks one comes after the pipe that last unlocked it."""

from typing import Any

from jascend.diagnostics.rules import Rule, key_at, site_number
from jascend.isa import sync_effects
from jascend.isa.checks import Checks
from jascend.isa.instruction import instruction
from jascend.isa.operands import name_of, site_of, typed_operand
from jascend.isa.queue_ids import uses_locks
from jascend.isa.registers import configure, is_carried, setting
from jascend.isa.support import Support
from jascend.machine.reporting import report
from jascend.machine.settings import Mutexes
from jascend.machine.shadows import PIPES, SLOTS, mutex_box
from jascend.machine.state import State
from jascend.support.errors import ContractError
from jascend.support.folding import Bool, Int, both, count_bits, lowest_bit, minimum, negate, select
from jascend.target.chips import ASCEND_950, MUTEXES
from jascend.target.enums import PipeID

_ON_950: Any = {"support": [Support.of("mutexes", (ASCEND_950, ""))]}
_PAIRS = " Each lock needs its unlock, on the same pipe, before the next lock of that id."
_LOCKED_TWICE = Rule("unpaired-flag", "{op} locks mutex {0}, which is still locked." + _PAIRS)
_NOT_LOCKED = Rule("unpaired-flag", "{op} unlocks mutex {0}, which {pipe} has not locked." + _PAIRS)
_LEFT_LOCKED = Rule("unpaired-flag", "Mutex {0} is still locked when the kernel ends." + _PAIRS)
_NONE_LEFT = Rule(
    "capacity", f"{{op}}: all {MUTEXES} mutexes are taken, {{0}} of them by the buffers of queues. Release some."
)


def _checked(state: State, id: Any, pipe: PipeID) -> tuple[Checks, Int, Bool]:
    """Also returns the id, and whether this pipe was the last to lock it."""
    if typed_operand(state, "pipe", pipe, PipeID) not in PIPES:
        raise ContractError(f"{name_of(state)} takes one pipe of a core, and not {pipe.name}.")
    checks = Checks(state)
    checks.illegal = state.setup.kind is not None and not state.setup.kind.has(pipe)
    number, code = checks.field("id", id, MUTEXES - 1), PIPES.index(pipe) + 1
    planes = enumerate(setting(state, Mutexes).lockers)
    return checks, number, both(*(plane >> number & 1 == code >> place & 1 for place, plane in planes))


def _through_mailbox(effect: Any, state: State, number: Int, pipe: PipeID, when: Bool) -> State:
    for box in range(-(-MUTEXES // SLOTS)):
        state = effect(state, mutex_box(box), number & (SLOTS - 1), pipe, both(when, number // SLOTS == box))
    return state


@instruction(**_ON_950)
def mutex_lock(state: State, id: Any, pipe: PipeID) -> State:
    """Ascend C `Mutex::Lock`: stall a pipe until another has unlocked this id. It does not order a pipe with itself."""
    (checks, number, is_same_pipe), held = _checked(state, id, pipe), setting(state, Mutexes)
    bit, code = 1 << number, PIPES.index(pipe) + 1
    checks.warn(_LOCKED_TWICE, held.locked & bit != 0, number)
    state = _through_mailbox(sync_effects.receive, checks.state, number, pipe, both(checks.legal, negate(is_same_pipe)))
    lockers = tuple(plane | bit if code >> place & 1 else plane & ~bit for place, plane in enumerate(held.lockers))
    site = select(held.locked == 0, site_number(site_of(state)), held.site)
    return configure(state, held.replace(locked=held.locked | bit, lockers=lockers, site=site), checks.legal)


@instruction(**_ON_950)
def mutex_unlock(state: State, id: Any, pipe: PipeID) -> State:
    """Ascend C `Mutex::Unlock`: once the pipe has done its earlier work, let the next lock of this id through."""
    (checks, number, is_same_pipe), held = _checked(state, id, pipe), setting(state, Mutexes)
    checks.warn(_NOT_LOCKED, negate(both(held.locked >> number & 1 == 1, is_same_pipe)), number, pipe=pipe.name)
    state = _through_mailbox(sync_effects.send, checks.state, number, pipe, checks.legal)
    locked = held.locked & ~(1 << number)
    return configure(state, held.replace(locked=locked, site=select(locked == 0, 0, held.site)), checks.legal)


@instruction(**_ON_950)
def alloc_mutex_id(state: State) -> tuple[State, Int]:
    """Ascend C `AllocMutexID`: an id that neither the kernel nor a queue holds."""
    held = setting(state, Mutexes)
    of_queues = sum(own.count for own in state.core.queues.values() if own.event is not None and uses_locks(state, own))
    state = report(state, _NONE_LEFT, count_bits(held.allocated) + of_queues >= MUTEXES, of_queues)
    number = minimum(lowest_bit(~held.allocated), MUTEXES - 1)
    return configure(state, held.replace(allocated=held.allocated | 1 << number)), number


@instruction(**_ON_950)
def release_mutex_id(state: State, id: Any) -> State:
    """Ascend C `ReleaseMutexID`."""
    checks, held = Checks(state), setting(state, Mutexes)
    allocated = held.allocated & ~(1 << checks.field("id", id, MUTEXES - 1))
    return configure(checks.state, held.replace(allocated=allocated), checks.legal)


def check_unlocked(state: State) -> State:
    """At the end of a core. The line is that of the first lock since none was held."""
    if not is_carried(state, Mutexes):
        return state
    held = setting(state, Mutexes)
    return report(state, _LEFT_LOCKED, held.locked != 0, lowest_bit(held.locked), key=key_at(_LEFT_LOCKED, held.site))
