"""Reductions within each repeat: of every pair of lanes, of every block, or of all its lanes."""

import dataclasses
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from jascend.isa.instruction import Count, Instruction, instruction
from jascend.isa.operands import typed_operand
from jascend.isa.registers import configure, is_carried, setting
from jascend.isa.support import Conversion, Support
from jascend.isa.vector import folds
from jascend.isa.vector.calls import Call
from jascend.isa.vector.checks import local_operands
from jascend.isa.vector.forms import Repeated, Stride, switch
from jascend.isa.vector.params import ReduceOrder
from jascend.isa.vector.results import keep_wanted
from jascend.isa.vector.tables import ABSENT, FLOATS, table
from jascend.isa.vector.unit import Unit
from jascend.machine.access import Access
from jascend.machine.patterns.repeats import Blocks
from jascend.machine.settings import LastExtreme
from jascend.machine.state import Doubt, State
from jascend.machine.step import Step
from jascend.numerics import alu
from jascend.target import chips, dtypes
from jascend.target.chips import BLOCK
from jascend.target.dtypes import DataType, element_type

_BLOCKS = table(FLOATS, training="f16")
_PAIRS = table(FLOATS, training="f16").named("pair_reduce_sum")
_SUMS = table(FLOATS, "i32 u32 i16>i32 u16>u32", training="f16")
_EXTREMES = table(FLOATS, "i16 u16 i32 u32", training="f16", kirin="+i16 u16 i32 u32")
_REGISTER = table(FLOATS, others=ABSENT).without(chips.ASCEND_950).named("get_reduce_repeat_max_min_spr")
_FILL_EMPTY_GROUPS = (chips.ASCEND_950, chips.A2_EDGE)


@dataclasses.dataclass(frozen=True)
class _Groups:
    """Folds each repeat into `count` results."""

    operation: str
    count: int
    target: DataType
    order: ReduceOrder = ReduceOrder.ORDER_ONLY_VALUE

    def __call__(self, step: Step, overall: folds.Extreme | None, unit: Unit) -> folds.Extreme | None:
        values, live = step.read().reshape(self.count, -1), step.live.reshape(self.count, -1)
        if not alu.is_float_array(values) and self.order != ReduceOrder.ORDER_ONLY_INDEX:
            step.made_from(step.residue(self.count))
        if self.operation == "sum":
            step.write(folds.tree_sum(unit, folds.live_or_zero(values, live).astype(self.target.numpy)))
            return None
        best = folds.extreme(values, live, greatest=self.operation == "max")
        value = step.pack(best.value(values.dtype, greatest=self.operation == "max"), self.target)
        if self.order == ReduceOrder.ORDER_ONLY_INDEX:
            step.write(best.index.astype(np.uint32))
        elif self.order == ReduceOrder.ORDER_ONLY_VALUE:
            step.store(value)
        else:
            index = index_parcel(step, best.index, self.target)
            first, second = (value, index) if self.order == ReduceOrder.ORDER_VALUE_INDEX else (index, value)
            step.store(first.rearranged(lambda *pair: jnp.concatenate(pair), second))
        if overall is None:
            return None
        return overall.merged(jax.tree.map(lambda lanes: lanes[0], best.replace(index=best.index + step.first)))


def index_parcel(step: Step, index: Any, dtype: DataType) -> Any:
    """An index is an unsigned integer's bits in a slot of the values' type."""
    unsigned = dtypes.unsigned(dtype.sizeof())
    step.made_from(None)
    return step.pack(alu.convert(jnp.ravel(index), unsigned), unsigned).viewed(dtype)


def _reduce(
    state: State, support: Support, dst: Any, src: Any, groups: Any, tail: Repeated, dst_rep_stride: Any
) -> State:
    """`groups` is the operation, the lanes in a group or None for all, and the order of a record."""
    local_operands(state, dst=dst, src=src)
    operation, group, order = groups
    support.require(state.setup.chip, Conversion(src.dtype, dst.dtype).as_listed)
    call = Call(state, tail, src.dtype)
    source, count = call.access("src", src, 0), call.period // (group or call.period)
    elements = count * (2 if order in (ReduceOrder.ORDER_VALUE_INDEX, ReduceOrder.ORDER_INDEX_VALUE) else 1)
    routine = _Groups(operation, count, dst.dtype, order)
    dst = dst.reinterpret_cast(dtypes.uint32) if order == ReduceOrder.ORDER_ONLY_INDEX else dst
    size = elements * dst.dtype.sizeof()
    unmasked = group is None or state.setup.chip.product in _FILL_EMPTY_GROUPS
    layout = Blocks((1, elements), call.stride(Stride("dst_rep_stride", dst_rep_stride), size), unmasked=unmasked)
    overall = (
        folds.nothing(src.dtype.numpy)
        if group is None and operation != "sum" and is_carried(state, LastExtreme)
        else None
    )
    target = Access("dst", dst, min(size, BLOCK), layout)
    overall = call.run((source,), (target,), routine=routine, carry=overall, scalars=(Unit.of(state),))
    if overall is None or not src.dtype.is_float():
        return call.end()
    value = jax.tree.map(jnp.asarray, overall).value(src.dtype.numpy, greatest=operation == "max")
    return configure(
        call.end(), LastExtreme(value.astype(np.float32), overall.index, call.state.doubt.of_carry), call.legal
    )


def _tail(state: State, mask: Any, repeats: Count, block: Any, repeat: Any, is_set_mask: Any) -> Repeated:
    strides = Stride("src_blk_stride", block), Stride("src_rep_stride", repeat)
    return Repeated(mask, repeats, [strides], switch(state, "is_set_mask", is_set_mask))


def _defined(form: Any, support: Support, doc: str) -> Instruction:
    return Instruction(form, name=support.feature, doc=doc, support=[support], on_vector_core=True)


def _of_blocks(operation: str) -> Instruction:
    support = _BLOCKS.named(f"block_reduce_{operation}")

    def form(
        state: State,
        dst: Any,
        src: Any,
        repeat: Count,
        mask: Any,
        dst_rep_stride: Any,
        src_blk_stride: Any,
        src_rep_stride: Any,
        is_set_mask: Any = True,
    ) -> State:
        local_operands(state, src=src)
        groups = operation, BLOCK // src.dtype.sizeof(), ReduceOrder.ORDER_ONLY_VALUE
        tail = _tail(state, mask, repeat, src_blk_stride, src_rep_stride, is_set_mask)
        return _reduce(state, support, dst, src, groups, tail, dst_rep_stride)

    doc = f"Ascend C `BlockReduce{operation.title()}`: a result for each block. `dst_rep_stride` counts 8 elements."
    return _defined(form, support, doc)


block_reduce_sum, block_reduce_max, block_reduce_min = map(_of_blocks, ("sum", "max", "min"))


@instruction(support=[_PAIRS], on_vector_core=True)
def pair_reduce_sum(
    state: State,
    dst: Any,
    src: Any,
    repeat_time: Count,
    mask: Any,
    dst_rep_stride: Any,
    src_blk_stride: Any,
    src_rep_stride: Any,
    is_set_mask: Any = True,
) -> State:
    """Ascend C `PairReduceSum`: the sum of each two neighbours. `dst_rep_stride` counts 128 bytes."""
    tail = _tail(state, mask, repeat_time, src_blk_stride, src_rep_stride, is_set_mask)
    return _reduce(state, _PAIRS, dst, src, ("sum", 2, ReduceOrder.ORDER_ONLY_VALUE), tail, dst_rep_stride)


_TOTAL = "sum", None, ReduceOrder.ORDER_ONLY_VALUE
_WHOLE_SUM, _REPEAT_SUM = _SUMS.named("whole_reduce_sum"), _BLOCKS.named("repeat_reduce_sum")


@instruction(support=[_WHOLE_SUM], on_vector_core=True)
def whole_reduce_sum(
    state: State,
    dst: Any,
    src: Any,
    mask: Any,
    repeat_time: Count,
    dst_rep_stride: Any,
    src_blk_stride: Any,
    src_rep_stride: Any,
    is_set_mask: Any = True,
) -> State:
    """Ascend C `WholeReduceSum`: the sum of each repeat. `dst_rep_stride` counts elements."""
    tail = _tail(state, mask, repeat_time, src_blk_stride, src_rep_stride, is_set_mask)
    return _reduce(state, _WHOLE_SUM, dst, src, _TOTAL, tail, dst_rep_stride)


@instruction(support=[_REPEAT_SUM], on_vector_core=True)
def repeat_reduce_sum(
    state: State,
    dst: Any,
    src: Any,
    repeat_time: Count,
    mask: Any,
    dst_blk_stride: Any,
    src_blk_stride: Any,
    dst_rep_stride: Any,
    src_rep_stride: Any,
    is_set_mask: Any = True,
) -> State:
    """Ascend C `RepeatReduceSum`: `whole_reduce_sum` with other argument order. `dst_blk_stride` is unused."""
    tail = _tail(state, mask, repeat_time, src_blk_stride, src_rep_stride, is_set_mask)
    return _reduce(state, _REPEAT_SUM, dst, src, _TOTAL, tail, dst_rep_stride)


def _of_repeats(operation: str) -> Instruction:
    support = _EXTREMES.named(f"whole_reduce_{operation}")

    def form(
        state: State,
        dst: Any,
        src: Any,
        mask: Any,
        repeat_time: Count,
        dst_rep_stride: Any,
        src_blk_stride: Any,
        src_rep_stride: Any,
        order: ReduceOrder | None = ReduceOrder.ORDER_VALUE_INDEX,
        is_set_mask: Any = True,
    ) -> State:
        order = ReduceOrder.ORDER_VALUE_INDEX if order is None else typed_operand(state, "order", order, ReduceOrder)
        tail = _tail(state, mask, repeat_time, src_blk_stride, src_rep_stride, is_set_mask)
        return _reduce(state, support, dst, src, (operation, None, order), tail, dst_rep_stride)

    doc = (
        f"Ascend C `WholeReduce{operation.title()}`: a record for each repeat, by default its value and then the bits "
        "of its index. `dst_rep_stride` counts records."
    )
    return _defined(form, support, doc)


whole_reduce_max, whole_reduce_min = map(_of_repeats, ("max", "min"))


@instruction(support=[_REGISTER], yields=lambda dtype: (dtype, dtypes.int32), yields_data=True)
def get_reduce_repeat_max_min_spr(state: State, dtype: DataType) -> tuple[State, tuple[Any, Any]]:
    """Ascend C `GetReduceRepeatMaxMinSpr`: the extreme over all repeats of the last whole reduction, and its index."""
    _REGISTER.require(state.setup.chip, element_type(dtype))
    last = setting(state, LastExtreme)
    return keep_wanted(state, last).replace(doubt=Doubt(last.is_undefined)), (
        alu.convert(last.value, dtype),
        last.index,
    )
