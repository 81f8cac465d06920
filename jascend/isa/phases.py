"""The life of a TPipe: what its constructor, `Init`, `Reset` and `Destroy` set, wait for and leave alone."""

import functools

from jascend.diagnostics.rules import Rule
from jascend.isa import sync_effects
from jascend.isa.event_ids import OF_THE_PIPE, flags_of, is_followed, keep_flags, with_site
from jascend.isa.instruction import Instruction
from jascend.isa.modes import initialise
from jascend.isa.queue_ids import uses_locks
from jascend.isa.queues import LOCKS
from jascend.isa.registers import assign
from jascend.isa.sync import close_pipe, drain
from jascend.machine.registers import Buffers, Plot
from jascend.machine.reporting import flush_before_moving_buffers, report
from jascend.machine.shadows import MTE2, MTE3, V, queue_box
from jascend.machine.state import State
from jascend.sanitizer import data_cache
from jascend.support.folding import Bool, both, never
from jascend.support.records import choose
from jascend.target.chips import INFERENCE, INFERENCE_VECTOR
from jascend.target.core_kinds import ends
from jascend.target.enums import HardEvent

_STILL_QUEUED = Rule(
    "queue",
    "{op}: {0} of the buffers{buffer} are still in their queue, so nothing waits for the flag that enque has set, and "
    "it would let a later wait through early. Dequeue them first.",
)
_OPENED_TWICE = Rule(
    "unpaired-flag",
    "init sets M_MTE1 with ids 0 to 2 on a cube core, and the pipe has set them already. "
    "A new TPipe needs no init(); call it only after destroy().",
)


def _empty(state: State) -> State:
    """Takes back all buffers and event ids. The bytes in memory, and static arrays, stay."""
    for buffers in state.core.queues.values():
        if buffers.event is not None and state.setup.has_flags(buffers.event) and not uses_locks(state, buffers):
            state = report(
                state, _STILL_QUEUED, buffers.queued > 0, buffers.queued, at=(buffers.memory, buffers.address)
            )
    state = flush_before_moving_buffers(state)
    plots = {
        key: choose(plot.end > state.core.arena(key.memory).declared, Plot(), plot)
        for key, plot in state.core.plots.items()
    }
    queues = {
        serial: Buffers(buffers.event, buffers.number, buffers.memory) for serial, buffers in state.core.queues.items()
    }
    flags = {event: flags.replace(reserved=0, lent=0) for event, flags in state.core.flags.items()}
    arenas = {memory: arena.replace(allocated=arena.declared) for memory, arena in state.core.arenas.items()}
    return assign(state, arenas=arenas, plots=plots, buffer_count=0, queues=queues, flags=flags)


def _open(state: State) -> State:
    # Automatic tensors share the pipe's memory, and may have come first.
    state = state if state.setup.insert_sync else _empty(state)
    if state.setup.on_cube_cores and is_followed(state, HardEvent.M_MTE1):
        flags = with_site(state, flags_of(state, HardEvent.M_MTE1), OF_THE_PIPE)
        flags = flags.replace(raised=flags.raised | OF_THE_PIPE, reserved=OF_THE_PIPE)
        state = keep_flags(state, HardEvent.M_MTE1, flags)
    return assign(state, has_pipe=True)


def _close(state: State, when: Bool = True) -> State:
    if never(when):
        return state
    closed = close_pipe(drain(state.replace(active=both(state.active, when))))
    if state.setup.chip.product in (INFERENCE, INFERENCE_VECTOR):
        closed = data_cache.clean(closed, None)
    return closed.replace(active=state.active)


@functools.partial(Instruction, name="TPipe")
def construct(state: State) -> State:
    """A pipe that is still there was made in a branch or a trip that is over, and has been destroyed with it."""
    return _open(initialise(_close(state, state.core.has_pipe)))


@Instruction
def init(state: State) -> State:
    """Ascend C `TPipe::Init`, which unlike the constructor changes no mode."""
    return _open(report(state, _OPENED_TWICE, both(state.setup.on_cube_cores, state.core.has_pipe)))


@Instruction
def destroy(state: State) -> State:
    """Ascend C `TPipe::Destroy`: wait for all pipes, and take back all buffers and event ids. The modes stay."""
    return _empty(_close(state))


@Instruction
def reset(state: State) -> State:
    """Ascend C `TPipe::Reset`: take back all buffers and event ids, and do `init_soc_state`. It is no barrier."""
    for buffers in state.core.queues.values():
        if buffers.event is not None and not uses_locks(state, buffers):
            state = sync_effects.receive(state, queue_box(buffers.number), None, ends(buffers.event)[1])
    if state.setup.on_cube_cores:
        # From here on a queue can take the ids whose flags the pipe keeps set.
        state = keep_flags(state, HardEvent.M_MTE1, flags_of(state, HardEvent.M_MTE1))
    elif state.setup.chip.is_950:
        for source, target in ((V, MTE3), (MTE2, MTE2), (MTE3, MTE3)):
            state = sync_effects.order(state, source, target)
        state = sync_effects.send(state, LOCKS, 0, MTE3)
    return _empty(initialise(state))
