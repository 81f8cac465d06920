"""Select: a bit of 1 takes src0, and a bit of 0 takes src1."""

import dataclasses
from typing import Any

import jax.numpy as jnp
import numpy as np
from jax import lax

from jascend.isa.instruction import Count, Instruction
from jascend.isa.operands import scalar_operand, typed_operand
from jascend.isa.registers import is_carried
from jascend.isa.support import Support
from jascend.isa.vector import compare_register
from jascend.isa.vector.calls import Call
from jascend.isa.vector.checks import common_dtype
from jascend.isa.vector.compare_register import Incoming
from jascend.isa.vector.elementwise import place_scalar
from jascend.isa.vector.forms import Repeated, Tail, both_forms, require_mask_form, strides_of
from jascend.isa.vector.params import BinaryRepeatParams, SelMode
from jascend.isa.vector.tables import FLOATS, IN_REGISTERS, table
from jascend.machine.access import Access
from jascend.machine.patterns.repeats import Blocks
from jascend.machine.settings import CompareMask
from jascend.machine.state import State
from jascend.machine.step import Step
from jascend.machine.tensor import FAR, UB, Tensor
from jascend.sanitizer.origins import steered
from jascend.support.errors import ContractError
from jascend.support.folding import both, either, negate
from jascend.target import chips, dtypes
from jascend.target.chips import BLOCK, require_product

_INTEGERS = "i8 u8 i16 u16 i32 u32"
_SUPPORT = table(FLOATS, f"bf16 {_INTEGERS} i64 u64 c32 c64", kirin=f"{FLOATS} {_INTEGERS}").named("select")
_BY_REGISTERS = _SUPPORT.without(chips.A2_EDGE).named("select without a mask")
_WITH_MODES = tuple(product for product in _SUPPORT.types if product is not chips.TRAINING)
_FEWEST_BITS = 64
"""The library takes two repeats of a 64-bit type at a time, so mode 0 has as many bits for it as for a 32-bit one."""


@dataclasses.dataclass(frozen=True)
class _Selection:
    """The reads are the sources that are tensors, and then the bits if those are in memory."""

    tensors: int
    swapped: bool

    def __call__(self, step: Step, carry: Incoming | None, scalar: Any, register: Any) -> Incoming | None:
        first, count = step.load(0), step.live.size
        second = step.load(1) if self.tensors == 2 else step.pack(scalar, first.dtype, count)
        words = step.read(self.tensors) if register is None else compare_register.words_in(step, register)
        bits = compare_register.unpacked(words)[:count]
        step.store(first.where(~bits if self.swapped else bits, second))
        return None if carry is None else carry.taking(bits, step.live)


def _begin(state: State, support: Support, tensors: dict[str, Any], mode: SelMode, tail: Tail) -> Call:
    support.require(state.setup.chip, dtype := common_dtype(state, **tensors))
    if mode != SelMode.VSEL_CMPMASK_SPR:
        require_product(state.setup.chip, f"select in {mode.name}, only in VSEL_CMPMASK_SPR", _WITH_MODES)
    require_mask_form(state, tail, dtype)
    call = Call(state, tail, dtype, by_repeats=True)
    if call.period < _FEWEST_BITS:
        call.period, call.pattern = _FEWEST_BITS, call.repeats.replace(mask=np.ones(_FEWEST_BITS, bool))
    return call


def _run(
    call: Call,
    tensors: dict[str, Any],
    bits: Tensor | CompareMask,
    mode: SelMode,
    scalar: Any = None,
    swapped: bool = False,
    carry: Incoming | None = None,
) -> Any:
    """`tensors` are the destination and then the sources."""
    target, *reads = (call.access(*each, number, written=number == 0) for number, each in enumerate(tensors.items()))
    routine, register = _Selection(len(reads), swapped), None
    if isinstance(bits, CompareMask):
        register = compare_register.as_operand(bits)
    elif common_dtype(call.state, sel_mask=bits).is_float():
        # The vendor's pages list only unsigned types. Its code takes any pointer, and shipped kernels pass int8.
        raise ContractError(f"select: sel_mask holds bits, so it must be of an integer type, not {bits.dtype}.")
    else:
        unit, size = min(bits.dtype.sizeof(), 4), call.period // 8
        layout = Blocks((1, size // unit), 0 if mode == SelMode.VSEL_CMPMASK_SPR else size)
        reads.append(Access("sel_mask", bits.reinterpret_cast(dtypes.unsigned(unit)), BLOCK, layout))
    return call.run(tuple(reads), (target,), routine=routine, scalars=(scalar, register), carry=carry)


def _by_tensor(
    state: State, dst: Any, sel_mask: Any, src0: Any, src1: Any, sel_mode: SelMode, tail: Tail, *, config: Any = None
) -> State:
    scalar: Any = None
    tensors, swapped = {"dst": dst, "src0": src0, "src1": src1}, False
    if typed_operand(state, "sel_mode", sel_mode, SelMode) == SelMode.VSEL_TENSOR_SCALAR_MODE:
        state, src, scalar, swapped = place_scalar(state, src0, src1, config)
        tensors = {"dst": dst, "src0": src}
        scalar = scalar_operand(state, "src1", scalar, common_dtype(state, src0=src))
    elif not isinstance(src1, Tensor):
        raise ContractError(f"select: {sel_mode.name} takes a tensor as src1. Use VSEL_TENSOR_SCALAR_MODE.")
    # The vendor's library sets the mask whatever the switch says.
    call = _begin(state, _SUPPORT, tensors, sel_mode, dataclasses.replace(tail, is_set_mask=True))
    # On the older chips the library hands the bits, the scalar or the address over in the compare register.
    hands_over, takes_bits = state.setup.chip.product not in IN_REGISTERS, sel_mode == SelMode.VSEL_CMPMASK_SPR
    if hands_over and not takes_bits:
        call.use_hidden_scratch()
    is_seen = hands_over and is_carried(state, CompareMask)
    blank = Incoming.blank(call.period, is_open=True) if is_seen and takes_bits else None
    incoming = _run(call, tensors, sel_mask, sel_mode, scalar, swapped, blank)
    if incoming is not None:
        compare_register.fill(call, incoming, rest_is_open=True)
    elif is_seen and scalar is None:
        compare_register.fill_with_word(call, sel_mask.address)
    elif is_seen:
        word = lax.bitcast_convert_type(jnp.full(4 // dst.dtype.sizeof(), scalar).squeeze(), np.int32)
        compare_register.fill_with_word(call, word, state.doubt.of_scalars, jnp.asarray(scalar, np.float32))
    return call.end()


def _by_mask_register(state: State, repeat_times: Count, repeat_params: Any) -> Repeated:
    return Repeated(0, repeat_times, strides_of(state, repeat_params, BinaryRepeatParams), is_set_mask=False)


def _with_register_scalar(
    state: State, dst: Any, sel_mask: Any, src0: Any, repeat_times: Count, repeat_params: BinaryRepeatParams
) -> State:
    tensors, mode = {"dst": dst, "src0": src0}, SelMode.VSEL_TENSOR_SCALAR_MODE
    call = _begin(state, _BY_REGISTERS, tensors, mode, _by_mask_register(state, repeat_times, repeat_params))
    scalar, is_undefined = compare_register.scalar_in(compare_register.consult(call, call.pattern.busy), dst.dtype)
    call.doubt_scalars(is_undefined)
    _run(call, tensors, sel_mask, mode, scalar)
    return call.end()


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
    tensors = {"dst": dst, "src0": src0, "src1": src1}
    call = _begin(state, _BY_REGISTERS, tensors, sel_mode, _by_mask_register(state, repeat_times, repeat_params))
    register = compare_register.consult(call, call.pattern.busy)
    bits: Tensor | CompareMask = register
    if sel_mode == SelMode.VSEL_TENSOR_TENSOR_MODE:
        if state.setup.sanitize:
            call.refuse(steered("an address that {op} follows"), both(call.pattern.busy, register.undefined[0] != 0))
        bits = Tensor(UB, dtypes.uint32, 0, 0, FAR).advanced(register.words[0])
        call.illegal = either(call.illegal, negate(register.is_set))
    _run(call, tensors, bits, sel_mode)
    return call.end()


select = Instruction(
    *both_forms(_by_tensor, BinaryRepeatParams),
    _with_register_scalar,
    _with_register_bits,
    name="select",
    doc="Ascend C `Select`: a bit of 1 takes `src0`. The forms with no mask use the mask register, and take the "
    "scalar, the bits or their address from the compare register.",
    support=[_SUPPORT, _BY_REGISTERS],
    on_vector_core=True,
)
