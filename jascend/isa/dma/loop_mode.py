"""Loop mode: two more axes around every DataCopy and DataCopyPad of one direction."""

from typing import Any

from jascend.diagnostics.rules import Rule
from jascend.isa.checks import Checks
from jascend.isa.dma import products
from jascend.isa.dma.params import DataCopyMVType, LoopModeParams
from jascend.isa.instruction import instruction
from jascend.isa.operands import typed_operand
from jascend.isa.registers import configure, setting, turned_on_here
from jascend.machine.patterns.rows import Axes, Axis
from jascend.machine.settings import Loops, LoopsIn, LoopsOut
from jascend.machine.state import State
from jascend.machine.tensor import Tensor
from jascend.support.folding import Bool, both, either, surely
from jascend.target.chips import BLOCK

_NO_TRIPS = Rule(
    "out-of-range",
    "{op}: loop{number}_size of the loop mode is 0, whose effect the hardware leaves undefined. The call was dropped. "
    "Use 1 for no loop.",
)
_GM_START = Rule(
    "misaligned",
    "{op}: in loop mode the vendor asks for a GM address that is a multiple of 32, and this one is byte {0}. "
    "The copy was made all the same.",
    "warning",
)


def set_sizes(state: State, kind: type[Loops], *sizes: Any) -> State:
    checks = Checks(state)
    sizes = tuple(checks.field(f"loop{number}_size", size, 2**21 - 1) for number, size in enumerate(sizes, 1))
    return configure(checks.state, turned_on_here(state, setting(state, kind).replace(sizes=sizes)), checks.legal)


def set_strides(state: State, kind: type[Loops], number: int, src_stride: Any, dst_stride: Any) -> State:
    checks, limits = Checks(state), (2**40 - 1, 2**21 - 1) if kind is LoopsIn else (2**21 - 1, 2**40 - 1)
    pair = (
        checks.field(f"loop{number}_src_stride", src_stride, limits[0]),
        checks.field(f"loop{number}_dst_stride", dst_stride, limits[1]),
    )
    return configure(checks.state, setting(state, kind).replace(**{f"strides{number}": pair}), checks.legal)


def _direction(state: State, type: Any) -> type[Loops]:
    return LoopsIn if typed_operand(state, "type", type, DataCopyMVType) == DataCopyMVType.OUT_TO_UB else LoopsOut


@instruction(support=[products.LOOP_MODE], on_vector_core=True)
def set_loop_mode_para(state: State, loop_params: LoopModeParams, type: DataCopyMVType) -> State:
    """Ascend C `SetLoopModePara`: from now on, two loops run around each copy in this direction."""
    kind, loops = _direction(state, type), typed_operand(state, "loop_params", loop_params, LoopModeParams)
    state = set_strides(state, kind, 1, loops.loop1_src_stride, loops.loop1_dst_stride)
    state = set_strides(state, kind, 2, loops.loop2_src_stride, loops.loop2_dst_stride)
    return set_sizes(state, kind, loops.loop1_size, loops.loop2_size)


@instruction(support=[products.LOOP_MODE], on_vector_core=True)
def reset_loop_mode_para(state: State, type: DataCopyMVType) -> State:
    """Ascend C `ResetLoopModePara`: each copy in this direction runs once again."""
    return set_sizes(state, _direction(state, type), 1, 1)


def outer_axes(checks: Checks, dst: Tensor, src: Tensor, gm_alignment: int, busy: Bool) -> tuple[Axes, Axes]:
    """What loop mode adds to the destination of a copy, and to its source."""
    if dst.in_ub == src.in_ub:
        return (), ()
    loops = setting(checks.state, LoopsIn if dst.is_local else LoopsOut)
    pairs = enumerate(zip(loops.sizes, (loops.strides1, loops.strides2), strict=True), 1)
    used = [(number, size, strides) for number, (size, strides) in pairs if not surely(size == 1)]
    if not used:
        return (), ()
    for number, size, strides in used:
        checks.refuse(_NO_TRIPS, both(busy, size == 0), number=number)
        for role, tensor, stride in zip(("src", "dst"), (src, dst), strides, strict=True):
            step = BLOCK if tensor.is_local else gm_alignment
            checks.multiple(f"loop{number}_{role}_stride", stride, step, both(busy, size > 1))
    address, looping = (src if dst.is_local else dst).address, either(*(size > 1 for _, size, _ in used))
    checks.warn(_GM_START, both(busy, looping, address & (BLOCK - 1) != 0), address)
    return tuple(Axis(n, s[1]) for _, n, s in used), tuple(Axis(n, s[0]) for _, n, s in used)
