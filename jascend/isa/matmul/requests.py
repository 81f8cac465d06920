"""What surrounds the work of a Matmul object: its buffers, its turn on the cube, and a client's waits and copies."""

from jascend.diagnostics.rules import Rule, site_number
from jascend.isa.checks import Checks
from jascend.isa.cube.moves import access_to, carry_out
from jascend.isa.instruction import Instruction
from jascend.isa.matmul import flags
from jascend.isa.operands import site_of
from jascend.isa.registers import configure, setting, use_arena
from jascend.isa.sync_effects import order, receive, send, with_mailbox
from jascend.machine.access import Description
from jascend.machine.patterns.lanes import Lanes
from jascend.machine.reporting import report
from jascend.machine.settings import Atomic, AtomicAside, MatmulBuffers, MatmulDebts
from jascend.machine.shadows import FIX, MTE1, MTE2, MTE3, M, S, V
from jascend.machine.state import State
from jascend.machine.tensor import Tensor
from jascend.support.folding import Int, both, either, maximum, minimum, select
from jascend.target.chips import BLOCK, L1
from jascend.target.enums import PipeID

_UNKNOWN_OWNER = -1
_STILL_HELD = Rule(
    "matmul",
    "This starts a Matmul object while another has not been ended. They share L1 and L0, so call end() on that first.",
)
_NO_ROOM = Rule(
    "capacity",
    "The tiling of the Matmul object needs {0} bytes of L1, where {1} of {size} are already taken. The object does "
    "nothing. Lower depth_a1 and depth_b1, or the base sizes.",
)


@Instruction
def matmul_reserve(state: State, serial: int, needed: Int, wanted: Int) -> tuple[State, Int]:
    """Gives the address in L1 of an object's buffers, or -1. All objects start at one address, if they can."""
    for box in (*flags.FREE_IN_L1, flags.FREE, flags.results_of(serial)):
        state = with_mailbox(state, box)
    shared, taken, size = setting(state, MatmulBuffers), state.core.arena(L1).allocated, state.setup.sizes[L1]
    can_share = either(taken == shared.end, both(taken > shared.end, shared.start + wanted <= shared.end))
    start = select(can_share, shared.start, taken)
    state = report(state, _NO_ROOM, overflows := needed > size - start, needed, start, size=size)
    end = maximum(select(can_share, shared.end, 0), minimum(start + select(overflows, 0, wanted), size))
    end = select(both(can_share, taken > shared.end), shared.end, end)
    is_own = shared.owner == serial
    owner, is_held = select(is_own, _UNKNOWN_OWNER, shared.owner), both(shared.is_held, shared.owner != serial)
    state = configure(use_arena(state, L1, allocated=maximum(taken, end)), MatmulBuffers(start, end, owner, is_held))
    return state, select(overflows, -1, start)


def _bit(serial: int) -> int:
    return 1 << serial % 31


@Instruction
def matmul_begin(state: State, serial: int, reads_l1: bool) -> State:
    """Gives an object the cube, for one product. It `reads_l1` if an operand is there already."""
    shared, debts = setting(state, MatmulBuffers), setting(state, MatmulDebts)
    changes = both(shared.owner != serial, shared.owner != 0)
    state = flags.before_fetches(report(state, _STILL_HELD, both(changes, shared.is_held)), MTE1, changes)
    state = order(order(flags.before_fetches(state, FIX, changes), M, MTE1, changes), FIX, M, changes)
    if state.setup.is_client:
        # A request travels through MTE3, and the cube itself copies into TSCM.
        state = order(flags.before_fetches(state, MTE3), FIX, FIX)
        state = order(state, MTE2, MTE1, reads_l1)
    state = configure(state, shared.replace(owner=serial, is_held=True))
    return configure(state, MatmulDebts(debts.objects | _bit(serial), site_number(site_of(state))))


@Instruction
def matmul_release(state: State, serial: int, is_ended: bool, reads_l1: bool) -> State:
    """Lets other objects have the cube. Unless it `is_ended`, the kernel still owes a call of End."""
    shared, debts = setting(state, MatmulBuffers), setting(state, MatmulDebts)
    for target in (MTE2, MTE3) * (reads_l1 and state.setup.is_client):
        state = order(state, MTE1, target)
    state = configure(state, shared.replace(is_held=False), shared.owner == serial)
    return configure(state, debts.replace(objects=debts.objects & ~_bit(serial)), is_ended)


@Instruction
def matmul_wait(state: State, pipe: PipeID) -> State:
    """A client waits for all that it has asked of one of the cube's pipes."""
    return order(state, pipe, S)


@Instruction
def matmul_notify(state: State, serial: int, slot: Int) -> State:
    return send(state, flags.results_of(serial), slot, FIX)


@Instruction
def matmul_await(state: State, serial: int, slot: Int) -> State:
    return receive(state, flags.results_of(serial), slot, S)


def _copy(state: State, pipe: PipeID, dst: Tensor, src: Tensor, count: Int) -> State:
    checks, whole_blocks = Checks(state), Lanes(count & -(BLOCK // dst.dtype.sizeof()))
    carry_out(checks, Description(pipe, whole_blocks, (access_to("src", src),), (access_to("dst", dst),)))
    return checks.state


@Instruction
def matmul_send(state: State, dst: Tensor, src: Tensor, count: Int) -> State:
    """Copies an operand out of UB, for the cube."""
    for source in (V, MTE1, MTE3):
        state = order(state, source, MTE3)
    return _copy(state, MTE3, dst, src, count)


@Instruction
def matmul_collect(state: State, dst: Tensor, src: Tensor, count: Int, holds_vector_unit: bool) -> State:
    """Copies a result into UB."""
    return order(_copy(order(state, MTE2, MTE2), MTE2, dst, src, count), MTE2, V, holds_vector_unit)


@Instruction
def matmul_await_copy(state: State) -> State:
    return order(state, MTE2, V)


@Instruction
def matmul_put_mode_aside(state: State) -> State:
    """A client's atomic mode is no concern of the cube, whose own it holds for a while."""
    mode = setting(state, Atomic)
    return configure(configure(state, AtomicAside(**vars(mode))), mode.replace(operation=0))


@Instruction
def matmul_take_mode_back(state: State) -> State:
    return configure(state, Atomic(**vars(setting(state, AtomicAside))))
