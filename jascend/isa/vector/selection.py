"""Select: a bit of 1 takes src0, and a bit of 0 takes src1."""

import dataclasses
from typing import Any

import jax.numpy as jnp
import numpy as np
from jax import lax

from jascend.isa.instruction import Count, Instruction
from jascend.isa.operands import scalar_operand, typed_operand
from jascend.isa.registers import setting
from jascend.isa.vector.calls import Call
from jascend.isa.vector.checks import common_dtype
from jascend.isa.vector.elementwise import place_scalar
from jascend.isa.vector.forms import Repeated, Tail, both_forms, require_mask_form, strides_of
from jascend.isa.vector.masks import bits_of
from jascend.isa.vector.params import BinaryRepeatParams, SelMode
from jascend.isa.vector.tables import FLOATS, table
from jascend.lowering import tangents
from jascend.lowering.folding import typed
from jascend.machine import chips, dtypes
from jascend.machine.access import Access
from jascend.machine.chips import BLOCK
from jascend.machine.contracts import ContractError
from jascend.machine.dtypes import DataType
from jascend.machine.patterns.repeats import Blocks
from jascend.machine.settings import CompareMask
from jascend.machine.state import State
from jascend.machine.step import Step
from jascend.machine.tensor import FAR, UB, Tensor

_INTEGERS = "i8 u8 i16 u16 i32 u32"
_SUPPORT = table(FLOATS, f"bf16 {_INTEGERS} i64 u64 c32 c64", kirin=f"{FLOATS} {_INTEGERS}").named("select")


@dataclasses.dataclass(frozen=True)
class _Selection:
    """The reads are the sources that are tensors, and then the bits if those are in memory."""

    tensors: int
    swapped: bool

    def __call__(self, step: Step, _: None, scalar: Any, register: Any) -> None:
        first, count = step.load(0), step.live.size
        second = step.load(1) if self.tensors == 2 else step.pack(scalar, first.dtype, count)
        if register is None:
            words = step.read(self.tensors)
            bits = (words[:, None] >> np.arange(8 * words.itemsize, dtype=words.dtype)[None, :] & 1).ravel() == 1
        else:
            bits = bits_of(register, count)
        step.store(first.where(~bits if self.swapped else bits, second))


def _select(
    state: State,
    dst: Any,
    bits: Tensor | None,
    sources: dict[str, Any],
    scalar: Any,
    mode: SelMode,
    tail: Tail,
    swapped: bool = False,
) -> State:
    """Without `bits`, they are in the compare register."""
    _SUPPORT.require(state.setup.chip, dtype := common_dtype(state, dst=dst, **sources))
    require_mask_form(state, tail, dtype)
    call, first_repeat_only = Call(state, tail, dtype, by_repeats=True), mode == SelMode.VSEL_CMPMASK_SPR
    if not first_repeat_only and state.setup.chip.product in (chips.A2, chips.A3):
        call.use_hidden_scratch()
    target = call.access("dst", dst, 0, written=True)
    reads = [call.access(*source, number) for number, source in enumerate(sources.items(), 1)]
    if bits is not None:
        if not common_dtype(state, sel_mask=bits).is_unsigned():
            raise ContractError(f"select: sel_mask holds bits, so it must be of an unsigned type, not {bits.dtype}.")
        unit, size = min(bits.dtype.sizeof(), 4), call.period // 8
        layout = Blocks((1, size // unit), 0 if first_repeat_only else size)
        reads.append(Access("sel_mask", bits.reinterpret_cast(dtypes.unsigned(unit)), BLOCK, layout))
    register = typed(setting(state, CompareMask).words) if bits is None else None
    call.run(tuple(reads), (target,), routine=_Selection(len(sources), swapped), scalars=(scalar, register))
    return call.end()


def _by_tensor(
    state: State, dst: Any, sel_mask: Any, src0: Any, src1: Any, sel_mode: SelMode, tail: Tail, *, config: Any = None
) -> State:
    # The vendor's library sets the mask whatever the switch says.
    tail = dataclasses.replace(tail, is_set_mask=True)
    if typed_operand(state, "sel_mode", sel_mode, SelMode) != SelMode.VSEL_TENSOR_SCALAR_MODE:
        if not isinstance(src1, Tensor):
            raise ContractError(f"select: {sel_mode.name} takes a tensor as src1. Use VSEL_TENSOR_SCALAR_MODE.")
        return _select(state, dst, sel_mask, {"src0": src0, "src1": src1}, None, sel_mode, tail)
    state, src, scalar, swapped = place_scalar(state, src0, src1, config)
    scalar = scalar_operand(state, "src1", scalar, common_dtype(state, src0=src))
    return _select(state, dst, sel_mask, {"src0": src}, scalar, sel_mode, tail, swapped)


def _by_mask_register(state: State, repeat_times: Count, repeat_params: Any) -> Repeated:
    return Repeated(0, repeat_times, strides_of(state, repeat_params, BinaryRepeatParams), is_set_mask=False)


def _scalar_in_register(state: State, dtype: DataType) -> Any:
    register = setting(state, CompareMask)
    scalar = lax.bitcast_convert_type(jnp.asarray(typed(register.words[0])).astype(f"i{dtype.sizeof()}"), dtype.numpy)
    return tangents.attach(scalar, jnp.asarray(register.real).astype(dtype.numpy)) if dtype.is_float() else scalar


def _with_register_scalar(
    state: State, dst: Any, sel_mask: Any, src0: Any, repeat_times: Count, repeat_params: BinaryRepeatParams
) -> State:
    tail, dtype = _by_mask_register(state, repeat_times, repeat_params), common_dtype(state, dst=dst)
    require_mask_form(state, tail, dtype)
    scalar = _scalar_in_register(state, dtype)
    return _select(state, dst, sel_mask, {"src0": src0}, scalar, SelMode.VSEL_TENSOR_SCALAR_MODE, tail)


def _with_register_bits(
    state: State,
    dst: Any,
    src0: Any,
    src1: Any,
    repeat_times: Count,
    repeat_params: BinaryRepeatParams,
    sel_mode: SelMode,
) -> State:
    if typed_operand(state, "sel_mode", sel_mode, SelMode) == SelMode.VSEL_TENSOR_SCALAR_MODE:
        raise ContractError("select: with two source tensors, sel_mode cannot be VSEL_TENSOR_SCALAR_MODE.")
    bits = None
    if sel_mode == SelMode.VSEL_TENSOR_TENSOR_MODE:
        bits = Tensor(UB, dtypes.uint32, 0, 0, FAR).advanced(setting(state, CompareMask).words[0])
    tail = _by_mask_register(state, repeat_times, repeat_params)
    return _select(state, dst, bits, {"src0": src0, "src1": src1}, None, sel_mode, tail)


select = Instruction(
    *both_forms(_by_tensor, BinaryRepeatParams),
    _with_register_scalar,
    _with_register_bits,
    name="select",
    doc="Ascend C `Select`: a bit of 1 takes `src0`. The forms with no mask use the mask register, and take the "
    "scalar, the bits or their address from the compare register.",
    support=[_SUPPORT],
    on_vector_core=True,
)
