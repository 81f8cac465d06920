"""The C API's calls that write a register, or wait."""

from typing import Any

from jascend.isa import sync
from jascend.isa.checks import Checks
from jascend.isa.dma import atomics, loop_mode, nddma, padding, products
from jascend.isa.dma.params import asc_ndim_pad_count_config
from jascend.isa.instruction import Form, Instruction, instruction
from jascend.isa.modes import end_vector_modes
from jascend.isa.operands import name_of, typed_operand
from jascend.isa.registers import configure
from jascend.machine.settings import NDDMA_AXES, CopyPad, Loops, LoopsIn, LoopsOut, NdDmaCache, NdDmaPad
from jascend.machine.state import State
from jascend.support.errors import ContractError
from jascend.target import dtypes
from jascend.target.dtypes import DataType
from jascend.target.enums import HardEvent, PipeID

_EVERYWHERE: Any = {"support": [products.C_API]}
_NDDMA: Any = {"support": [products.C_NDDMA], "on_vector_core": True}


@instruction(**_EVERYWHERE, on_vector_core=True)
def asc_init(state: State) -> State:
    """On a vector core, turn the atomic mode, counter mode and loop mode off, and every lane on."""
    return end_vector_modes(state)


def _event(state: State, pipe: Any, tpipe: Any) -> HardEvent:
    names = (typed_operand(state, name, value, PipeID).name for name, value in (("pipe", pipe), ("tpipe", tpipe)))
    event = "_".join(name.removeprefix("PIPE_") for name in names)
    if event not in HardEvent.__members__:
        raise ContractError(f"{name_of(state)}: there is no flag from {pipe.name} to {tpipe.name}.")
    return HardEvent[event]


@instruction(**_EVERYWHERE)
def asc_sync_notify(state: State, pipe: PipeID, tpipe: PipeID, id: Any) -> State:
    """Raise a flag for `tpipe` once `pipe` has done its earlier work."""
    return sync.set_flag.forms[0](state, _event(state, pipe, tpipe), id)


@instruction(**_EVERYWHERE)
def asc_sync_wait(state: State, pipe: PipeID, tpipe: PipeID, id: Any) -> State:
    """Stall `tpipe` until `pipe` has raised the flag."""
    return sync.wait_flag.forms[0](state, _event(state, pipe, tpipe), id)


@instruction(**_EVERYWHERE)
def asc_sync_pipe(state: State, pipe: PipeID) -> State:
    """Wait until one pipe has done its earlier work."""
    return sync.pipe_barrier.forms[0](state, pipe)


@instruction(**_EVERYWHERE)
def asc_sync(state: State) -> State:
    """Wait until every pipe has done its earlier work."""
    return sync.drain(state)


@instruction(**_EVERYWHERE, on_vector_core=True)
def asc_set_copy_pad_val(state: State, pad_value: Any) -> State:
    """What the `_align` copies pad with. It is the register of `set_pad_value`."""
    return configure(state, padding.holding_number(state, CopyPad, "pad_value", pad_value))


@instruction(**_NDDMA)
def asc_set_ndim_pad_value(state: State, pad_value: Any) -> State:
    """What NDDMA pads with in constant mode."""
    return configure(state, padding.holding_number(state, NdDmaPad, "pad_value", pad_value))


@instruction(**_NDDMA)
def asc_set_ndim_pad_count(state: State, config: asc_ndim_pad_count_config) -> State:
    """NDDMA's padding on axes 1 to 4."""
    wanted = "an asc.capi.asc_ndim_pad_count_config"
    checks, counts = Checks(state), vars(typed_operand(state, "config", config, asc_ndim_pad_count_config, wanted))
    sides = ([counts[f"loop{axis}_{side}_count"] for axis in range(1, NDDMA_AXES)] for side in ("lp", "rp"))
    nddma.set_pad_counts(checks, *sides)
    return checks.state


@instruction(**_NDDMA)
def asc_ndim_copy_dci(state: State) -> State:
    """Refresh NDDMA's cache, so that it sees what other cores have written."""
    return configure(state, NdDmaCache())


@instruction(**_EVERYWHERE)
def asc_set_atomic_none(state: State) -> State:
    """Copies into GM overwrite again."""
    return atomics.set_atomic_none.forms[0](state)


def _stride_setter(axis: int) -> Instruction:
    def form(state: State, dst_stride: Any, src_stride: Any) -> State:
        nddma.set_stride(checks := Checks(state), axis, dst_stride, src_stride)
        return checks.state

    doc = f"NDDMA's strides on axis {axis}, in elements. The destination's comes first."
    return Instruction(form, name=f"asc_set_ndim_loop{axis}_stride", doc=doc, **_NDDMA)


def _loop_setters(path: str, kind: type[Loops]) -> list[Instruction]:
    forms: dict[str, Form] = {
        "loop_size": lambda state, loop1_size, loop2_size: loop_mode.set_sizes(state, kind, loop1_size, loop2_size),
        "loop1_stride": lambda state, loop1_src_stride, loop1_dst_stride: loop_mode.set_strides(
            state, kind, 1, loop1_src_stride, loop1_dst_stride
        ),
        "loop2_stride": lambda state, loop2_src_stride, loop2_dst_stride: loop_mode.set_strides(
            state, kind, 2, loop2_src_stride, loop2_dst_stride
        ),
    }
    doc = "A register of the loop mode. Strides are in bytes, and sizes of 1 turn it off."
    options: Any = {"doc": doc, "support": [products.LOOP_MODE], "on_vector_core": True}
    return [Instruction(form, name=f"asc_set_{path}_{name}", **options) for name, form in forms.items()]


def _atomic_setter(word: str, operation: int, suffix: str, dtype: DataType) -> Instruction:
    return Instruction(
        lambda state: atomics.turn_on(state, operation, dtype),
        name=f"asc_set_atomic_{word}_{suffix}",
        doc=f"`set_atomic_{word}(asc.{dtype})`.",
        **_EVERYWHERE,
    )


_ATOMIC_TYPES = zip(
    ("int8", "int16", "int", "int32", "float16", "bfloat", "float"),
    dtypes.spelled("i8 i16 i32 i32 f16 bf16 f32"),
    strict=True,
)
_OPERATIONS = {"add": atomics.ADD, "max": atomics.MAX, "min": atomics.MIN}
FAMILIES = [
    *map(_stride_setter, range(NDDMA_AXES)),
    *_loop_setters("gm2ub", LoopsIn),
    *_loop_setters("ub2gm", LoopsOut),
    *(_atomic_setter(*operation, *named) for named in _ATOMIC_TYPES for operation in _OPERATIONS.items()),
]
