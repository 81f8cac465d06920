"""The dequantisation register, and the cast that uses it."""

from typing import Any

import jax.numpy as jnp
import numpy as np
from jax import lax

from jascend.diagnostics.rules import Rule
from jascend.isa.checks import Checks
from jascend.isa.instruction import Instruction
from jascend.isa.operands import flag_operand, scalar_operand, typed_operand
from jascend.isa.registers import configure, setting
from jascend.isa.support import Conversion, Support
from jascend.isa.vector.calls import Call
from jascend.isa.vector.checks import VectorChecks, common_dtype, local_operands
from jascend.isa.vector.forms import Tail, both_forms, switch
from jascend.isa.vector.params import VdeqInfo
from jascend.isa.vector.tables import ABSENT, KIRINS, table
from jascend.isa.vector.unit import Unit
from jascend.machine.access import Access, Description
from jascend.machine.patterns.lanes import Lanes
from jascend.machine.patterns.repeats import Blocks
from jascend.machine.settings import HALF_SCALE, SCALE_TABLE, SCALE_TRIPLE, DeqScale
from jascend.machine.state import State
from jascend.machine.step import Step
from jascend.machine.tensor import FAR, UB, Tensor
from jascend.numerics import alu
from jascend.support.errors import ContractError, expect_length
from jascend.support.folding import Bool, Int, both, select, typed
from jascend.target import dtypes
from jascend.target.chips import BLOCK
from jascend.target.enums import PipeID

_TRIPLES = 16
_CALLS = {
    HALF_SCALE: "set_deq_scale(scale)",
    SCALE_TRIPLE: "set_deq_scale(scale, offset, sign_mode)",
    SCALE_TABLE: "set_deq_scale(vdeq, vdeq_info)",
}
_UNSET = Rule("uninitialized", "{op} needs {setter} to be the last call of set_deq_scale. The call was dropped.")
_SUPPORT = table("i16>i8 i16>u8 i32>f16", inference="i16>i8 i16>u8", others=ABSENT).named("cast_deq")
_REGISTER = Support("set_deq_scale", dict.fromkeys((*_SUPPORT.types, *KIRINS), ()))


def _register(checks: VectorChecks, kind: int, when: Bool) -> DeqScale:
    register = setting(checks.state, DeqScale)
    # Only the 950 is known to start with a scale, of 1.
    usable = register.holds == kind
    if kind == HALF_SCALE and checks.state.setup.chip.is_950:
        usable = usable | (register.holds == 0)
    checks.refuse(_UNSET, both(when, usable ^ True), setter=_CALLS[kind])
    checks.doubt_scalars(register.is_undefined)
    return register


def half_scale(call: Call) -> Any:
    return _register(call, HALF_SCALE, call.pattern.busy).scale


def scaled(src: Any, scale: Any, unit: Unit) -> Any:
    """int32 to float16, by way of float32."""
    return unit.convert(unit.rounded(src.astype(jnp.float32) * scale), dtypes.float16)


def _upper_word(checks: Checks, offset: Any, sign_mode: Any) -> Int:
    offset = checks.field("offset", offset, 255, -256)
    return (offset & 511) << 5 | select(flag_operand(checks.state, "sign_mode", sign_mode), 1 << 14, 0)


def _set_half(state: State, scale: Any) -> State:
    scale = alu.convert(scalar_operand(state, "scale", scale, dtypes.float16), dtypes.float32)
    return configure(state, DeqScale(HALF_SCALE, scale, is_undefined=state.doubt.of_scalars))


def _set_triple(state: State, scale: Any, offset: Any, sign_mode: Any) -> State:
    word = _upper_word(checks := Checks(state), offset, sign_mode)
    register = DeqScale(
        SCALE_TRIPLE, scalar_operand(state, "scale", scale, dtypes.float32), word, state.doubt.of_scalars
    )
    return configure(checks.state, register, checks.legal)


def _write_triples(step: Step, _: None, scales: Any, words: Any) -> None:
    low = lax.bitcast_convert_type(jnp.stack(scales), np.uint32)
    step.write(jnp.stack([low, jnp.stack(words).astype(np.uint32)], axis=1).ravel())


def _set_table(state: State, vdeq: Tensor, vdeq_info: VdeqInfo) -> State:
    info = typed_operand(state, "vdeq_info", vdeq_info, VdeqInfo)
    if common_dtype(state, vdeq=vdeq) != dtypes.uint64:
        raise ContractError(f"set_deq_scale: vdeq must be a tensor of uint64, not {vdeq.dtype}.")
    for field in vars(info).values():
        expect_length(field, [_TRIPLES], otherwise=f"set_deq_scale: each field of a VdeqInfo is a list of {_TRIPLES}.")
    checks, target = VectorChecks(state), Access("vdeq", vdeq.reinterpret_cast(dtypes.uint32), BLOCK)
    scales = tuple(scalar_operand(state, "scale", scale, dtypes.float32) for scale in info.scale)
    words = tuple(typed(_upper_word(checks, *pair)) for pair in zip(info.offset, info.sign_mode, strict=True))
    lanes = Lanes(2 * _TRIPLES, at_once=2 * _TRIPLES)
    checks.execute(
        Description(
            PipeID.PIPE_S, lanes, (), (target,), scalars=(scales, words), routine=_write_triples, most=2 * _TRIPLES
        )
    )
    return configure(checks.state, DeqScale(SCALE_TABLE, word=vdeq.address), checks.legal)


set_deq_scale = Instruction(
    _set_half,
    _set_triple,
    _set_table,
    name="set_deq_scale",
    doc="Ascend C `SetDeqScale`: a float16 scale for int32 sources, or one or sixteen triples for int16 ones.",
    support=[_REGISTER],
    on_vector_core=True,
)


def _quantised(src: Any, scale_bits: Any, upper: Any, unit: Unit) -> Any:
    """The bits of each 8-bit result. Ten bits of a scale's mantissa count."""
    scale = lax.bitcast_convert_type(scale_bits & np.uint32(0xFFFFE000), np.float32)
    offset, low = (
        (upper << 18 >> 23).astype(np.float32),
        jnp.where(upper >> 14 & 1 == 1, np.float32(-128), np.float32(0)),
    )
    result = jnp.rint(unit.rounded(src.astype(np.float32) * scale) + offset)
    return jnp.clip(jnp.nan_to_num(result), low, low + 255).astype(np.int32).astype(np.uint8)


def _by_triple(src: Any, scale: Any, upper: Any, unit: Unit) -> Any:
    return _quantised(src, lax.bitcast_convert_type(scale, np.uint32), upper, unit)


def _by_table(src: Any, words: Any, unit: Unit) -> Any:
    low, high = (jnp.tile(words[half::2], src.size // _TRIPLES) for half in (0, 1))
    return _quantised(src, low, high.astype(np.int32), unit)


def _cast_deq(state: State, dst: Any, src: Any, tail: Tail, is_vec_deq: Any = True, half_block: Any = True) -> State:
    local_operands(state, dst=dst, src=src)
    _SUPPORT.require(state.setup.chip, Conversion(src.dtype, dst.dtype))
    by_table, upper_half = switch(state, "is_vec_deq", is_vec_deq), switch(state, "half_block", half_block)
    call = Call(state, tail, src.dtype, by_repeats=src.dtype == dtypes.int16)
    source, unit = call.access("src", src, 1), Unit.of(state)
    if src.dtype == dtypes.int32:
        target = call.access("dst", dst, 0, written=True)
        call.run((source,), (target,), compute=scaled, scalars=(half_scale(call), unit))
        return call.end()

    # Each block of the source fills half a block of the destination, so that is addressed as if it were as wide.
    layout = call.access("dst", dst.reinterpret_cast(src.dtype), 0, written=True).layout
    call.multiple("the address of dst", dst.address, BLOCK, call.pattern.busy)
    target = Access("dst", dst.reinterpret_cast(dtypes.uint8).advanced(BLOCK // 2 * upper_half), BLOCK // 2, layout)
    register = _register(call, SCALE_TABLE if by_table else SCALE_TRIPLE, call.pattern.busy)
    if by_table:
        triples = Tensor(UB, dtypes.uint32, 0, register.word, FAR)
        table_access = Access("vdeq", triples, BLOCK, Blocks((1, 2 * _TRIPLES), 0, unmasked=True))
        call.run((source, table_access), (target,), compute=_by_table, scalars=(unit,))
    else:
        call.run((source,), (target,), compute=_by_triple, scalars=(register.scale, register.word, unit))
    return call.end()


cast_deq = Instruction(
    *both_forms(_cast_deq),
    name="cast_deq",
    doc="Ascend C `CastDeq`, now called `CastDequant`: `round(src * scale + offset)` into half of each block of dst, "
    "or int32 scaled to float16.",
    support=[_SUPPORT],
    on_vector_core=True,
)
