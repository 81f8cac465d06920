"""Comparisons, whose results are bits: lane `k` is bit `k % 8` of byte `k // 8`."""

import dataclasses
from typing import Any

import jax.numpy as jnp
import numpy as np

from jascend.analysis.rules import Rule
from jascend.isa.instruction import Count, Instruction, instruction
from jascend.isa.operands import name_of, scalar_operand, typed_operand
from jascend.isa.registers import configure, setting
from jascend.isa.support import Support
from jascend.isa.vector.calls import Call
from jascend.isa.vector.checks import VectorChecks, common_dtype
from jascend.isa.vector.elementwise import place_scalar
from jascend.isa.vector.forms import FirstN, Repeated, Tail, both_forms, require_mask_form, strides_of, switch
from jascend.isa.vector.params import CMPMODE, BinaryRepeatParams
from jascend.isa.vector.tables import ABSENT, FLOATS, table
from jascend.lowering.folding import typed
from jascend.machine import chips, dtypes
from jascend.machine.access import Access, Description
from jascend.machine.chips import BLOCK, REPEAT
from jascend.machine.contracts import ContractError
from jascend.machine.dtypes import DataType
from jascend.machine.enums import PipeID
from jascend.machine.numerics import arithmetic as lanes
from jascend.machine.patterns.lanes import Lanes
from jascend.machine.patterns.repeats import Blocks
from jascend.machine.settings import CompareMask
from jascend.machine.state import State
from jascend.machine.step import Step
from jascend.machine.tensor import Tensor

_USUAL, _ON_950 = "f16 f32 i32", "bf16 i16 u16 u32 i8 u8 i64 u64 f64"
_TENSORS = table(_USUAL, _ON_950, edge=FLOATS, inference=FLOATS, training=FLOATS).named("compare")
_SCALARS = table(_USUAL, _ON_950, edge="f16 f32 i16 u16 i32 u32", inference=FLOATS, training=ABSENT).named(
    "compare_scalar"
)
_TO_REGISTER = table(FLOATS).named("compare to the register")
_EQUALITY_ONLY = (chips.A2, chips.A3, chips.KIRIN_X90, chips.KIRIN_9030)
_WORDS = 4
_RAGGED = Rule(
    "misaligned",
    "{op}: count is {0}, but must be a multiple of {period}, which is 256 bytes. {outcome}",
    "warning",
)


def _packed(bits: Any, dtype: Any) -> Any:
    width = 8 * np.dtype(dtype).itemsize
    return (bits.reshape(-1, width).astype(dtype) << np.arange(width, dtype=dtype)[None, :]).sum(1, dtype=dtype)


@dataclasses.dataclass(frozen=True)
class _Comparison:
    relation: str
    swapped: bool = False

    def bits(self, step: Step, *scalar: Any) -> Any:
        operands = step.read(0), *(scalar or [step.read(1)])
        return lanes.compare(self.relation, *(operands[::-1] if self.swapped else operands)) & step.live

    def __call__(self, step: Step, carry: CompareMask | None, *scalar: Any) -> CompareMask | None:
        bits = self.bits(step, *scalar)
        if carry is None:
            step.write(_packed(bits, np.uint8))
            return None
        words = _packed(jnp.pad(bits, (0, 32 * _WORDS - bits.size)), np.uint32).astype(np.int32)
        return carry.replace(words=tuple(words))


def _relation(state: State, support: Support, dtype: DataType, mode: Any, *, scalar: bool = False) -> str:
    chip = state.setup.chip
    support.require(chip, dtype)
    only_equality = (dtype == dtypes.int32 and chip.product in _EQUALITY_ONLY) or (scalar and dtype == dtypes.float64)
    if typed_operand(state, "cmp_mode", mode, CMPMODE) != CMPMODE.EQ and only_equality:
        raise ContractError(f"{name_of(state)} takes {dtype} on {chip.name} only with CMPMODE.EQ. Cast to float32.")
    return mode.name.lower()


def _into_tensor(
    state: State, dst: Any, sources: dict[str, Any], tail: Tail, routine: _Comparison, *scalar: Any
) -> State:
    dtype, on_950 = common_dtype(state, **sources), state.setup.chip.is_950
    allowed = (dtypes.uint8,) if scalar else (dtypes.uint8, dtypes.int8)
    if common_dtype(state, dst=dst) not in allowed:
        raise ContractError(f"{name_of(state)}: dst holds bits, so it must be uint8, not {dst.dtype}.")
    require_mask_form(state, tail, dtype)
    call = Call(state, tail, dtype, by_repeats=True)
    count, period = call.repeats.count, call.period
    if isinstance(tail, FirstN):
        outcome = "The chip need not compare the rest." if on_950 else "The rest was not compared."
        call.warn(_RAGGED, count & (period - 1) != 0, count, period=period, outcome=outcome)
        count = count if on_950 else count & -period
    if not on_950:
        call.pattern = call.repeats.replace(count=count, mask=np.ones(period, bool))
    layout = Blocks((1, period // 8), period // 8, unmasked=isinstance(tail, Repeated))
    reads = tuple(call.access(*source, number) for number, source in enumerate(sources.items(), 1))
    call.run(
        reads, (Access("dst", dst.reinterpret_cast(dtypes.uint8), BLOCK, layout),), routine=routine, scalars=scalar
    )
    return call.end() if on_950 or scalar else call.state


def _of_tensors(state: State, dst: Any, src0: Any, src1: Tensor, cmp_mode: CMPMODE, tail: Tail) -> State:
    relation = _relation(state, _TENSORS, common_dtype(state, src0=src0, src1=src1), cmp_mode)
    return _into_tensor(state, dst, {"src0": src0, "src1": src1}, tail, _Comparison(relation))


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
    routine, strides = (
        _Comparison(_relation(state, _TO_REGISTER, dtype, cmp_mode)),
        strides_of(state, repeat_params, BinaryRepeatParams),
    )
    call = Call(state, Repeated(mask, Count(1, 1), strides, switch(state, "is_set_mask", is_set_mask)), dtype)
    call.pattern = call.repeats.replace(
        count=call.field("the element count", call.repeats.count, REPEAT // dtype.sizeof())
    )
    call.most, reads = call.period, (call.access("src0", src0, 1), call.access("src1", src1, 2))
    register = call.run(reads, (), routine=routine, carry=setting(state, CompareMask))
    return configure(call.end(), register)


compare = Instruction(
    *both_forms(_of_tensors, BinaryRepeatParams),
    _into_register,
    name="compare",
    doc="Ascend C `Compare`: a bit for each lane, into `dst` or into the compare register. NE with a NaN is false.",
    support=[_TENSORS, _TO_REGISTER],
    on_vector_core=True,
)


def _with_scalar(
    state: State, dst: Any, src0: Any, src1_scalar: Any, cmp_mode: CMPMODE, tail: Tail, *, config: Any = None
) -> State:
    state, src, scalar, swapped = place_scalar(state, src0, src1_scalar, config)
    dtype = common_dtype(state, src0=src)
    routine = _Comparison(_relation(state, _SCALARS, dtype, cmp_mode, scalar=True), swapped)
    return _into_tensor(state, dst, {"src0": src}, tail, routine, scalar_operand(state, "src1_scalar", scalar, dtype))


compare_scalar = Instruction(
    *both_forms(_with_scalar),
    name="compare_scalar",
    doc="Ascend C `CompareScalar`, now called `Compares`: a bit for each lane.",
    support=[_SCALARS],
    on_vector_core=True,
)


def _write_words(step: Step, _: None, words: Any) -> None:
    step.write(jnp.stack(words))


def _read_words(step: Step, carry: CompareMask) -> CompareMask:
    parcel = step.load()
    first = parcel.values[0].astype(np.float32) if parcel.dtype in (dtypes.float16, dtypes.float32) else carry.real
    return CompareMask(tuple(parcel.viewed(dtypes.int32).values), first)


def _register_sized(role: str, tensor: Tensor) -> tuple[Lanes, tuple[Access]]:
    count = 4 * _WORDS // tensor.dtype.sizeof()
    return Lanes(count, at_once=count), (Access(role, tensor, BLOCK // 2),)


@instruction(support=[_TO_REGISTER], on_vector_core=True)
def get_cmp_mask(state: State, dst: Any) -> State:
    """Ascend C `GetCmpMask`: store the 128 bits of the compare register."""
    common_dtype(state, dst=dst)
    checks, (pattern, writes) = VectorChecks(state), _register_sized("dst", dst.reinterpret_cast(dtypes.int32))
    words = typed(setting(state, CompareMask).words)
    checks.execute(Description(PipeID.PIPE_V, pattern, (), writes, scalars=(words,), routine=_write_words, most=_WORDS))
    return checks.state


@instruction(support=[_TO_REGISTER], on_vector_core=True)
def set_cmp_mask(state: State, src: Any) -> State:
    """Ascend C `SetCmpMask`: load the compare register with 128 bits."""
    common_dtype(state, src=src)
    checks, (pattern, reads), old = VectorChecks(state), _register_sized("src", src), setting(state, CompareMask)
    # The register may hold an address.
    description = Description(
        PipeID.PIPE_V, pattern, reads, routine=_read_words, carry=old, yields=True, most=pattern.count
    )
    register = checks.execute(description)
    return configure(checks.state, register)
