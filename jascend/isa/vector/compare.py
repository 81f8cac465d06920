"""Comparisons, whose results are bits: lane `k` is bit `k % 8` of byte `k // 8`."""

import dataclasses
from typing import Any

import numpy as np

from jascend.diagnostics.rules import Rule
from jascend.isa.instruction import Count, Instruction
from jascend.isa.operands import name_of, scalar_operand, typed_operand
from jascend.isa.support import Support
from jascend.isa.vector.calls import Call
from jascend.isa.vector.checks import common_dtype
from jascend.isa.vector.compare_register import Incoming, fill, packed
from jascend.isa.vector.elementwise import place_scalar
from jascend.isa.vector.forms import FirstN, Repeated, Tail, both_forms, require_mask_form, strides_of, switch
from jascend.isa.vector.masks import is_counting
from jascend.isa.vector.params import CMPMODE, BinaryRepeatParams
from jascend.isa.vector.tables import ABSENT, FLOATS, IN_REGISTERS, table
from jascend.machine.access import Access
from jascend.machine.patterns.repeats import Blocks
from jascend.machine.state import State
from jascend.machine.step import Step
from jascend.machine.tensor import Tensor
from jascend.numerics import arithmetic as lanes
from jascend.support.errors import ContractError, is_misaligned
from jascend.support.folding import both, negate, select
from jascend.target import chips, dtypes
from jascend.target.chips import BLOCK, REPEAT
from jascend.target.dtypes import DataType

_USUAL, _ON_950, _ON_KIRIN = "f16 f32 i32", "bf16 i16 u16 u32 i8 u8 i64 u64 f64", "f16 f32 i32 i16 u16 u32 i8 u8"
_TENSORS = table(_USUAL, _ON_950, kirin=_ON_KIRIN, others=FLOATS).named("compare")
_SCALARS = table(
    _USUAL, _ON_950, edge="f16 f32 i16 u16 i32 u32", inference=FLOATS, training=ABSENT, kirin=_ON_KIRIN
).named("compare_scalar")
_TO_REGISTER = table(FLOATS, inference=FLOATS, others=ABSENT).named("compare to the register")
_RAGGED = Rule(
    "misaligned",
    "{op}: count is {0}, but must be a multiple of {period}, which is 256 bytes. {outcome}",
    "warning",
)
_PLACEHOLDER = Rule(
    "out-of-range",
    "{op}: this chip takes the mask argument even with is_set_mask=False, and that is 0, so no lane was compared. "
    "Pass the mask.",
    "warning",
)


@dataclasses.dataclass(frozen=True)
class _Comparison:
    relation: str
    swapped: bool = False
    negated: bool = False

    def __call__(self, step: Step, carry: Incoming | None, *scalar: Any) -> Incoming | None:
        operands = step.read(0), *(scalar or [step.read(1)])
        bits = lanes.compare(self.relation, *(operands[::-1] if self.swapped else operands))
        bits = (~bits if self.negated else bits) & step.live
        if carry is not None:
            return carry.taking(bits, step.live)
        step.write(packed(bits, np.uint8))
        return None


def _comparison(state: State, support: Support, dtype: DataType, mode: Any, swapped: bool = False) -> _Comparison:
    chip, is_double = state.setup.chip, dtype == dtypes.float64
    support.require(chip, dtype)
    only_equality = dtype == dtypes.int32 and chip.product in (chips.A2, chips.A3)
    if typed_operand(state, "cmp_mode", mode, CMPMODE) != CMPMODE.EQ and (
        only_equality or (is_double and support is _SCALARS)
    ):
        raise ContractError(f"{name_of(state)} takes {dtype} on {chip.name} only with CMPMODE.EQ. Cast to float32.")
    # On the 950, NE is the opposite of EQ for a NaN too: the vendor's own code finds NaNs with it.
    negated = chip.is_950 and mode == CMPMODE.NE
    return _Comparison("eq" if negated else mode.name.lower(), swapped, negated)


def _as_on_the_chip(state: State, tail: Repeated, dtype: DataType, with_scalar: bool) -> Repeated:
    """Which mask a comparison into a tensor obeys: none, the argument, or either that or the register."""
    product = state.setup.chip.product
    if product not in IN_REGISTERS:
        every_lane = select(is_counting(state), state.core.mask[0], REPEAT // dtype.sizeof())
        return dataclasses.replace(tail, mask=every_lane, is_set_mask=True, loads_mask=False)
    if isinstance(tail.mask, list | tuple):
        has_register = with_scalar or product is chips.ASCEND_950
    else:
        has_register = with_scalar and product is not chips.A2_EDGE
    return tail if has_register else dataclasses.replace(tail, is_set_mask=True, loads_mask=False)


def _into_tensor(
    state: State, dst: Any, sources: dict[str, Any], tail: Tail, routine: _Comparison, *scalar: Any
) -> State:
    dtype, obeys_mask = common_dtype(state, **sources), state.setup.chip.product in IN_REGISTERS
    allowed = (dtypes.uint8,) if scalar else (dtypes.uint8, dtypes.int8)
    if common_dtype(state, dst=dst) not in allowed:
        raise ContractError(f"{name_of(state)}: dst holds bits, so it must be uint8, not {dst.dtype}.")
    require_mask_form(state, tail, dtype)
    obeyed = tail if isinstance(tail, FirstN) else _as_on_the_chip(state, tail, dtype, bool(scalar))
    call = Call(state, obeyed, dtype, by_repeats=True)
    count, period = call.repeats.count, call.period
    if isinstance(tail, FirstN):
        outcome = "The rest of the last repeat got 0 bits." if obeys_mask else "The rest was not compared."
        call.warn(_RAGGED, is_misaligned(count, period), count, period=period, outcome=outcome)
        call.pattern = call.repeats.replace(count=count if obeys_mask else count & -period)
    elif obeyed.is_set_mask and not tail.is_set_mask:
        call.warn(_PLACEHOLDER, both(count > 0, negate(call.repeats.mask.any())))
    layout = Blocks((1, period // 8), period // 8, unmasked=True)
    reads = tuple(call.access(*source, number) for number, source in enumerate(sources.items(), 1))
    call.run(
        reads, (Access("dst", dst.reinterpret_cast(dtypes.uint8), BLOCK, layout),), routine=routine, scalars=scalar
    )
    # Unlike other calls by count, this one leaves the mask register alone on every chip.
    return call.state


def _of_tensors(state: State, dst: Any, src0: Any, src1: Tensor, cmp_mode: CMPMODE, tail: Tail) -> State:
    routine = _comparison(state, _TENSORS, common_dtype(state, src0=src0, src1=src1), cmp_mode)
    return _into_tensor(state, dst, {"src0": src0, "src1": src1}, tail, routine)


def _into_register(
    state: State,
    src0: Any,
    src1: Any,
    cmp_mode: CMPMODE,
    mask: Any,
    repeat_params: BinaryRepeatParams,
    is_set_mask: Any = True,
) -> State:
    dtype = common_dtype(state, src0=src0, src1=src1)
    routine = _comparison(state, _TO_REGISTER, dtype, cmp_mode)
    strides = strides_of(state, repeat_params, BinaryRepeatParams)
    call = Call(state, Repeated(mask, Count(1, 1), strides, switch(state, "is_set_mask", is_set_mask)), dtype)
    call.pattern = call.repeats.replace(count=call.field("the element count", call.repeats.count, call.period))
    call.most, reads = call.period, (call.access("src0", src0, 1), call.access("src1", src1, 2))
    # Only the 950 is known to give 0 for a lane that is off.
    blank = Incoming.blank(call.period, is_open=not state.setup.chip.is_950)
    fill(call, call.run(reads, (), routine=routine, carry=blank))
    return call.end()


compare = Instruction(
    *both_forms(_of_tensors, BinaryRepeatParams),
    _into_register,
    name="compare",
    doc="Ascend C `Compare`: a bit for each lane, into `dst` or into the compare register.",
    support=[_TENSORS, _TO_REGISTER],
    on_vector_core=True,
)


def _with_scalar(
    state: State, dst: Any, src0: Any, src1_scalar: Any, cmp_mode: CMPMODE, tail: Tail, *, config: Any = None
) -> State:
    state, src, scalar, swapped = place_scalar(state, src0, src1_scalar, config)
    dtype = common_dtype(state, src0=src)
    routine = _comparison(state, _SCALARS, dtype, cmp_mode, swapped)
    return _into_tensor(state, dst, {"src0": src}, tail, routine, scalar_operand(state, "src1_scalar", scalar, dtype))


compare_scalar = Instruction(
    *both_forms(_with_scalar),
    name="compare_scalar",
    doc="Ascend C `CompareScalar`, now called `Compares`: a bit for each lane.",
    support=[_SCALARS],
    on_vector_core=True,
)
