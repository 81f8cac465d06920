"""Functions that read no tensor: progressions, random numbers and fills of GM."""

import dataclasses
from typing import Any

import jax.numpy as jnp
import numpy as np
from jax import lax

from jascend.isa import sync_effects
from jascend.isa.adv.calls import NOT_ON_OLDER, library_function, shape_operand
from jascend.isa.adv.lookups import Elements, Lookup, look_up
from jascend.isa.adv.params import PhiloxRandomParams
from jascend.isa.adv.rows import RowCall
from jascend.isa.adv.scratch import in_blocks
from jascend.isa.allocation import pop_stack_buffer
from jascend.isa.checks import BYTE, HALFWORD
from jascend.isa.dma import padded
from jascend.isa.dma.routes import Route
from jascend.isa.event_ids import borrow_ids
from jascend.isa.instruction import Count
from jascend.isa.operands import constant_operand, scalar_operand, tensor_operand
from jascend.isa.vector.checks import common_dtype
from jascend.isa.vector.tables import ABSENT, only_950, table
from jascend.isa.vector.unit import Unit
from jascend.machine.access import Access, Description
from jascend.machine.patterns.lanes import Lanes
from jascend.machine.state import State
from jascend.machine.step import Step
from jascend.machine.tensor import LARGEST_ARGUMENT
from jascend.numerics import alu, gradual, integers, wide
from jascend.support.errors import ContractError
from jascend.support.folding import divide, maximum, minimum, select, typed
from jascend.target import dtypes
from jascend.target.chips import BLOCK, REPEAT
from jascend.target.dtypes import DataType
from jascend.target.enums import HardEvent, PipeID

_ARANGE = table("f16 f32 i16 i32", "i64", **NOT_ON_OLDER).named("arange")
_PHILOX = only_950("u32 i32 f32").named("philox_random")
_FILL = table("i16 u16 f16 i32 u32 f32", "i8 u8 bf16 i64 u64", kirin=ABSENT, **NOT_ON_OLDER).named("fill")
_MULTIPLIERS, _KEY_STEPS = np.uint32([0xD2511F53, 0xCD9E8D57]), np.uint32([0x9E3779B9, 0xBB67AE85])
_WORDS = 4
"""In Philox's counter, and in its result."""


@dataclasses.dataclass(frozen=True)
class _Progression:
    is_stepwise: bool
    """Whether only the first block is worked out, and each later float is an earlier one plus a step."""

    def __call__(self, step: Step, previous: Any, unit: Unit, first: Any, difference: Any) -> Any:
        period, dtype = step.live.size, first.dtype
        lanes = jnp.asarray(step.first + np.arange(period, dtype=np.int32))
        if not alu.is_float_array(first):
            return step.write(
                first + (wide.from_narrow(lanes, dtype) if dtype.itemsize == 8 else lanes.astype(dtype)) * difference
            )

        def times(factor: Any) -> Any:
            return unit.rounded(gradual.multiply(difference.astype(np.float32), factor))

        values = unit.rounded(gradual.add(first.astype(np.float32), times(lanes.astype(np.float32))).astype(dtype))
        if self.is_stepwise:
            runs, by_block, by_repeat = (
                [values[: period // 8]],
                *(unit.rounded(times(np.float32(n)).astype(dtype)) for n in (period // 8, period)),
            )
            while len(runs) < 8:
                runs.append(unit.rounded(gradual.add(runs[-1], by_block)))
            values = jnp.where(
                typed(step.first == 0), jnp.concatenate(runs), unit.rounded(gradual.add(previous, by_repeat))
            )
        step.write(values)
        return values


@library_function([_ARANGE])
def arange(state: State, dst: Any, first_value: Any, diff_value: Any, count: Count) -> State:
    """Ascend C `Arange`: `first_value + i * diff_value`. Past one block, all but the 950 fill their last block."""
    chip, call = state.setup.chip, RowCall(state)
    _ARANGE.require(chip, dtype := common_dtype(state, dst=dst))
    size, length = dtype.sizeof(), call.extent("count", count.quoted)
    if not chip.is_950:
        call.state = borrow_ids(call.state, HardEvent.S_V, when=length > BLOCK // size)
        length = select(length > BLOCK // size, in_blocks(length * size) // size, length)
    call.span("dst", dst, 1, length)
    numbers = (
        scalar_operand(state, "first_value", first_value, dtype),
        scalar_operand(state, "diff_value", diff_value, dtype),
    )
    description = Description(
        PipeID.PIPE_V,
        Lanes(length, at_once=REPEAT // size),
        writes=(Access("dst", dst, BLOCK),),
        scalars=(Unit.of(state), *numbers),
        routine=_Progression(not chip.is_950),
        carry=np.zeros(REPEAT // size, dtype.numpy) if dtype.is_float() else None,
        most=None if count.most is None else count.most + BLOCK,
    )
    call.execute(description)
    return call.end()


@dataclasses.dataclass(frozen=True)
class _Philox(Lookup):
    rounds: int
    dtype: DataType

    def fill(self, elements: Elements, *scalars: Any) -> None:
        (stride, *key), *counter = scalars
        carried, words = ((elements.row * stride + elements.column) // _WORDS).astype(np.uint32), []
        for word in counter[0]:
            words.append(word + carried)
            carried = (words[-1] < carried).astype(np.uint32)
        for _ in range(self.rounds):
            (low0, high0), (low1, high1) = map(
                integers.multiply_long, words[::2], map(jnp.full_like, words[::2], _MULTIPLIERS)
            )
            words = [high1 ^ words[1] ^ key[0], low1, high0 ^ words[3] ^ key[1], low0]
            key = [own + by for own, by in zip(key, _KEY_STEPS, strict=True)]
        bits = lax.select_n(elements.column & (_WORDS - 1), *words)
        if self.dtype.is_float():
            # The low 23 bits become the fraction of a number from 1 to 2.
            bits = lax.bitcast_convert_type(bits & 0x7FFFFF | 0x3F800000, np.float32) - 1
        elements.step.write(bits.astype(self.dtype.numpy))


@library_function([_PHILOX])
def philox_random(state: State, dst: Any, key: Any, counter: Any, params: Any, rounds: Any = 7) -> State:
    """Ascend C `PhiloxRandom`: Philox 4x32, as words or as floats from 0 to 1. `params` may be a count."""
    _PHILOX.require(state.setup.chip, dtype := common_dtype(state, dst=dst))
    if constant_operand(state, "rounds", rounds) not in (7, 10):
        raise ContractError(f"philox_random: rounds is {rounds}, but must be 7 or 10.")
    call = RowCall(state)
    if isinstance(params, PhiloxRandomParams):
        rows, columns = call.extent("row", params.row, 1), call.extent("column", params.column, 1)
        stride = call.field("stride", params.stride, alu.INT32_MAX // state.setup.chip.ub_size, columns)
        call.multiple("column", columns, _WORDS)
        call.multiple("stride", stride, _WORDS)
    else:
        rows, columns, stride = 1, call.field("count", params, HALFWORD), 0
    key, counter = (
        tuple(scalar_operand(state, name, word, dtypes.uint32) for word in shape_operand(state, name, words, [length]))
        for name, words, length in (("key", key, 2), ("counter", counter, _WORDS))
    )
    look_up(
        call,
        _Philox(rounds, dtype),
        call.span("dst", dst, rows, columns),
        (rows, columns),
        [],
        (typed(stride), *key),
        counter,
    )
    return call.end()


@library_function([_FILL])
def fill(state: State, dst: Any, size: Any, value: Any) -> State:
    """Ascend C `Fill` of a tensor in GM. It copies from the free UB, which a later buffer must wait for on MTE3."""
    _FILL.require(state.setup.chip, dtype := tensor_operand(state, "dst", dst).dtype)
    state, free = pop_stack_buffer.forms[0](state, dtype)
    call, each = RowCall(borrow_ids(state, HardEvent.V_MTE3)), dtype.sizeof()
    route, total = (
        Route.between(state, dst, free, None, PipeID.PIPE_MTE3),
        call.field("size", size, LARGEST_ARGUMENT // each) * each,
    )
    length, value = minimum(free.length, BYTE * REPEAT), scalar_operand(state, "value", value, dtype)
    pattern = Lanes(length // each)
    call.execute(Description(PipeID.PIPE_V, pattern, writes=(Access("the free UB", free, BLOCK),), scalars=(value,)))
    call.state = sync_effects.order(call.state, PipeID.PIPE_V, PipeID.PIPE_MTE3)
    rounds = divide(total, maximum(length, 1))
    padded.send_out(call, route, padded.Bursts(rounds, length, length, 0))
    padded.send_out(
        call, route.advanced(rounds * length), padded.Bursts(minimum(length, 1), total - rounds * length, 0, 0)
    )
    return call.end()
