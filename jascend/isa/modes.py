"""The modes that outlive a kernel: what the library puts back, and what a kernel must put back itself."""

from typing import Any

from jascend.diagnostics.rules import Rule, key_at
from jascend.isa.instruction import Instruction
from jascend.isa.registers import assign, configure, is_carried, setting
from jascend.machine.registers import FULL_MASK
from jascend.machine.reporting import report
from jascend.machine.settings import (
    HALF_SCALE,
    Atomic,
    CounterMode,
    DeqScale,
    Hf32,
    LoopsIn,
    LoopsOut,
    MatmulDebts,
    Mode,
    Saturation,
)
from jascend.machine.state import State
from jascend.support.folding import Bool, both, either
from jascend.support.records import Record
from jascend.target.chips import CUBE_PRODUCTS

_LEFT_ON = Rule(
    "leftover-mode",
    "This turns on {mode}, which is still on when the kernel ends, so the next kernel on this core can {effect}. "
    "Call {remedy} after its last use, on every path.",
    "warning",
)


_NEVER_ENDED = Rule(
    "matmul",
    "The kernel ends with no call of end() after this work of a Matmul object, which keeps its buffers and flags until "
    "then. Call it after the last result is taken, on every path.",
    "warning",
)


def _restore(state: State, kind: type[Record], condition: Bool = True, **fields: Any) -> State:
    """A setting that the kernel never writes is as it should be."""
    return configure(state, setting(state, kind).replace(**fields), condition) if is_carried(state, kind) else state


def end_vector_modes(state: State) -> State:
    """What `InitSocState` and the C API's `asc_init` share."""
    state = _restore(state, Atomic, operation=0)
    if state.setup.chip.is_950:
        state = _restore(_restore(state, LoopsIn, sizes=(1, 1)), LoopsOut, sizes=(1, 1))
    # The library of the other products leaves the mask and its mode as it finds them.
    return assign(state, mask=FULL_MASK, counting=False) if state.setup.chip.product in CUBE_PRODUCTS else state


def initialise(state: State) -> State:
    state = end_vector_modes(state)
    if not state.setup.chip.is_950:
        return state
    # The 950 rewrites its whole control register, but for the bit that has floats saturate.
    state = _restore(state, Saturation, integers=Saturation().integers, casts=Saturation().casts)
    state = _restore(_restore(state, Hf32, **vars(Hf32())), Atomic, **vars(Atomic()))
    return _restore(state, DeqScale, setting(state, DeqScale).holds == HALF_SCALE, **vars(DeqScale()))


@Instruction
def init_soc_state(state: State) -> State:
    """Ascend C `InitSocState`: put back the modes that an earlier kernel may have left on. A TPipe does so too."""
    return initialise(state)


def _left_on(state: State, kind: type[Mode], is_on: Bool, **labels: Any) -> State:
    key = key_at(_LEFT_ON, setting(state, kind).site)
    return report(state, _LEFT_ON, both(is_carried(state, kind), is_on), key=key, **labels)


def check_left_on(state: State) -> State:
    """At the end of a core. A mode counts only on the kind of core that obeys it."""
    debts = setting(state, MatmulDebts)
    state = report(state, _NEVER_ENDED, debts.objects != 0, key=key_at(_NEVER_ENDED, debts.site))
    is_on = setting(state, Atomic).operation != 0
    effect = "combine its copies with GM where it means to overwrite"
    state = _left_on(state, Atomic, is_on, mode="the atomic mode", effect=effect, remedy="set_atomic_none()")
    is_on, effect = both(state.core.counting, not state.setup.on_cube_cores), "take its masks for counts"
    state = _left_on(state, CounterMode, is_on, mode="counter mode", effect=effect, remedy="set_mask_norm()")
    for kind, way in ((LoopsIn, "OUT_TO_UB"), (LoopsOut, "UB_TO_OUT")):
        is_on = either(*(size != 1 for size in setting(state, kind).sizes))
        remedy = f"reset_loop_mode_para(DataCopyMVType.{way})"
        state = _left_on(state, kind, is_on, mode="the loop mode", effect="have its copies repeated", remedy=remedy)
    is_on, effect = (
        both(setting(state, Hf32).is_on, not state.setup.lacks("L0C"), not state.setup.is_client),
        "lose bits of its float32 operands",
    )
    return _left_on(state, Hf32, is_on, mode="HF32", effect=effect, remedy="set_hf32_mode(False)")
