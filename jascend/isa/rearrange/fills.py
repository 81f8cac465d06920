"""Brcb and CreateVecIndex."""

import dataclasses
from typing import Any

import jax.numpy as jnp
import numpy as np

from jascend.isa.checks import BYTE, HALFWORD
from jascend.isa.event_ids import borrow_ids
from jascend.isa.instruction import Count, Instruction, instruction
from jascend.isa.operands import scalar_operand, typed_operand
from jascend.isa.rearrange import tables
from jascend.isa.rearrange.maskless import BLOCKS, Maskless, dense
from jascend.isa.rearrange.params import BrcbRepeatParams
from jascend.isa.vector.calls import Call
from jascend.isa.vector.checks import common_dtype
from jascend.isa.vector.forms import FirstN, Repeated, Stride, Tail, require_mask_form
from jascend.isa.vector.unit import Unit
from jascend.machine.access import Access
from jascend.machine.patterns.repeats import Blocks
from jascend.machine.state import State
from jascend.machine.step import Step
from jascend.numerics import gradual, wide
from jascend.support.folding import typed
from jascend.target import chips
from jascend.target.chips import BLOCK
from jascend.target.enums import HardEvent


def _broadcast(step: Step, _: None) -> None:
    step.store(step.load().rearranged(lambda elements: jnp.repeat(elements, step.live.size // BLOCKS, axis=0)))


@instruction(support=[tables.BRCB], on_vector_core=True)
def brcb(state: State, dst: Any, src0: Any, repeat_times: Count, repeat_params: BrcbRepeatParams) -> State:
    """Ascend C `Brcb`: each repeat takes eight elements, and fills a block with each."""
    tables.BRCB.require(state.setup.chip, dtype := common_dtype(state, dst=dst, src0=src0))
    params = typed_operand(state, "repeat_params", repeat_params, BrcbRepeatParams)
    call = Maskless(state, "repeat_times", repeat_times)
    block_stride = call.field("dst_blk_stride", params.dst_blk_stride, HALFWORD, 1, call.repeats > 0) * BLOCK
    repeat_stride = call.stride(Stride("dst_rep_stride", params.dst_rep_stride))
    target = Access("dst", dst, BLOCK, Blocks((BLOCKS, BLOCK // dtype.sizeof()), repeat_stride, block_stride))
    source = dense("src0", src0, BLOCKS)
    call.apart(call.span(target), call.span(source))
    if state.setup.chip.product is chips.INFERENCE:
        call.use_hidden_scratch()
    call.run((source,), target, routine=_broadcast)
    return call.end_with_all_lanes_on()


def _count_integers(step: Step, _: None, first: Any) -> None:
    lanes = jnp.asarray(step.first + np.arange(step.live.size, dtype=np.int32))
    step.write(
        first + (wide.from_narrow(lanes, first.dtype) if first.dtype.itemsize == 8 else lanes.astype(first.dtype))
    )


@dataclasses.dataclass(frozen=True)
class _CountFloats:
    """Only the first `seeds` values are rounded once. The library gets each later one by adding to an earlier one."""

    seeds: int

    def __call__(self, step: Step, previous: Any, first: Any, unit: Unit) -> Any:
        period, dtype = step.live.size, first.dtype
        seeds = gradual.add(first.astype(np.float32), np.arange(self.seeds, dtype=np.float32))
        runs = [unit.rounded(seeds.astype(dtype))]
        while len(runs) * self.seeds < period:
            runs.append(unit.rounded(runs[-1] + dtype.type(self.seeds)))
        values = jnp.where(typed(step.first == 0), jnp.concatenate(runs), unit.rounded(previous + dtype.type(period)))
        step.write(values)
        return values


def _index(state: State, dst: Any, first_value: Any, tail: Tail) -> State:
    tables.INDICES.require(state.setup.chip, dtype := common_dtype(state, dst=dst))
    require_mask_form(state, tail, dtype)
    call, first = Call(state, tail, dtype, by_repeats=True), scalar_operand(state, "first_value", first_value, dtype)
    writes = (call.access("dst", dst, 0, written=True),)
    if state.setup.chip.product in (chips.A2, chips.A3, chips.INFERENCE):
        call.state = borrow_ids(call.state, HardEvent.S_V, when=call.pattern.busy)
    if dtype.is_float():
        has_bit_mask = isinstance(tail, Repeated) and isinstance(tail.mask, list | tuple)
        by_blocks = state.setup.chip.product in (chips.A2, chips.A3, chips.INFERENCE) and not has_bit_mask
        routine = _CountFloats(call.period // BLOCKS if by_blocks else call.period)
        call.run((), writes, routine=routine, carry=np.zeros(call.period, dtype.numpy), scalars=(first, Unit.of(state)))
    else:
        call.run((), writes, routine=_count_integers, scalars=(first,))
    return call.end()


def _index_first_n(state: State, dst: Any, first_value: Any, count: Count) -> State:
    return _index(state, dst, first_value, FirstN(count))


def _index_repeated(
    state: State, dst: Any, first_value: Any, mask: Any, repeat_time: Count, dst_blk_stride: Any, dst_rep_stride: Any
) -> State:
    strides = Stride("dst_blk_stride", dst_blk_stride), Stride("dst_rep_stride", dst_rep_stride, BYTE)
    return _index(state, dst, first_value, Repeated(mask, repeat_time, [strides]))


create_vec_index = Instruction(
    _index_first_n,
    _index_repeated,
    name="create_vec_index",
    doc="Ascend C `CreateVecIndex`: count up from `first_value`. A lane that is masked off still has its number.",
    support=[tables.INDICES],
    on_vector_core=True,
)
