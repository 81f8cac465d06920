"""The order that the Matmul object keeps among the cube's pipes, on a cube core and on a client."""

from jascend.isa.sync_effects import order
from jascend.machine.shadows import MTE1, MTE2, SLOTS, Mailbox, matmul_box
from jascend.machine.state import State
from jascend.support.folding import Bool
from jascend.target.core_kinds import CUBE_FETCH
from jascend.target.enums import PipeID

FREE_IN_L1 = matmul_box(0), matmul_box(1)
"""For A and for B, when each slot was last read. Slots that share a flag wait for the later of the two."""
FREE = matmul_box(2)
L0_HALF, L0C_HALF, BIAS_TABLE, BIAS_SLOT = 0, 2, 4, 5
"""The slots of `FREE`."""
LAST_SLOT = SLOTS - 1


def results_of(serial: int) -> Mailbox:
    return matmul_box(2 + serial)


def fetch_pipe(state: State) -> PipeID:
    return MTE1 if state.setup.is_client else MTE2


def fetch_clock(state: State) -> PipeID:
    return CUBE_FETCH if state.setup.is_client else MTE2


def _fetchers(state: State, other: PipeID) -> list[PipeID]:
    return [pipe for pipe in dict.fromkeys((fetch_pipe(state), fetch_clock(state))) if pipe != other]


def after_fetches(state: State, target: PipeID) -> State:
    for source in _fetchers(state, target):
        state = order(state, source, target)
    return state


def before_fetches(state: State, source: PipeID, when: Bool = True) -> State:
    for target in _fetchers(state, source):
        state = order(state, source, target, when)
    return state
