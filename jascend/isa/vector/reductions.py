"""Reductions of all repeats into one value, in the order in which each chip adds."""

import dataclasses
from typing import Any

import jax.numpy as jnp
import numpy as np
from jax import lax

from jascend.isa.event_ids import borrow_ids
from jascend.isa.instruction import Count, Instruction, instruction
from jascend.isa.registers import configure, is_carried, setting
from jascend.isa.support import Support
from jascend.isa.vector import folds
from jascend.isa.vector.calls import Call
from jascend.isa.vector.checks import common_dtype
from jascend.isa.vector.elementwise import obeying_register
from jascend.isa.vector.forms import ADJACENT, FirstN, Repeated, Stride, Tail, require_mask_form, switch
from jascend.isa.vector.masks import is_counting
from jascend.isa.vector.repeat_reductions import index_parcel
from jascend.isa.vector.results import keep_wanted
from jascend.isa.vector.tables import FLOATS, table
from jascend.isa.vector.unit import Unit
from jascend.machine.access import Access, Description
from jascend.machine.patterns.lanes import Lanes
from jascend.machine.settings import LastSum
from jascend.machine.state import Doubt, State
from jascend.machine.step import Step
from jascend.numerics import alu
from jascend.support.folding import Bool, Int, both, ceil_div, floor_div, select
from jascend.support.records import Record
from jascend.target import chips, dtypes
from jascend.target.chips import BLOCK
from jascend.target.dtypes import DataType, element_type
from jascend.target.enums import HardEvent, PipeID

_SUMS = table(FLOATS, "i32 u32 i64 u64", training="f16").named("reduce_sum")
_EXTREMES = table(FLOATS, "i16 u16 i32 u32 i64 u64", training="f16", kirin="+i16 u16 i32 u32")
_REGISTER = table(FLOATS).named("get_reduce_repeat_sum_spr")
_SCRATCH = "shared_tmp_buffer"
_LANEWISE_BYTES = 1024


class _Sums(Record):
    """What the orders of addition keep between repeats. One that cannot apply is None."""

    running: Any = None
    """The total so far, from left to right."""
    totals: Any = None
    """Each repeat's, for a tree over them."""
    lanes: Any = None
    """The repeats added lane by lane."""


def _accumulate(step: Step, sums: _Sums, unit: Unit) -> _Sums:
    values = folds.live_or_zero(step.read(), step.live)
    total = folds.tree_sum(unit, values)
    if sums.running is not None:
        return _Sums(running=folds.add(unit, sums.running, total))
    totals = lax.dynamic_update_index_in_dim(sums.totals, total, floor_div(step.first, step.live.size), 0)
    return _Sums(totals=totals, lanes=None if sums.lanes is None else folds.add(unit, sums.lanes, values))


def _store_sum(step: Step, _: Any, sums: _Sums, lanewise: Bool, unit: Unit) -> Any:
    total = folds.tree_sum(unit, sums.totals) if sums.running is None else sums.running
    if sums.lanes is not None:
        total = jnp.where(lanewise, folds.tree_sum(unit, sums.lanes), total)
    step.write(total)
    return total


def _begin(state: State, support: Support, tensors: dict[str, Any], tail: Tail) -> tuple[Call, Access, DataType]:
    support.require(state.setup.chip, dtype := common_dtype(state, **tensors))
    require_mask_form(state, tail, dtype)
    call = Call(state, tail, dtype, by_repeats=True)
    call.multiple("the address of src", tensors["src"].address, BLOCK, call.pattern.busy)
    return call, call.access("src", tensors["src"], 0), dtype


def _in_blocks(elements: Int, dtype: DataType) -> Int:
    return ceil_div(elements * dtype.sizeof(), BLOCK) * BLOCK


@dataclasses.dataclass(frozen=True)
class _Noting:
    """Folds integers, and carries along whether they were the bits of floats."""

    routine: Any

    def __call__(self, step: Step, carry: tuple[Any, Any], *scalars: Any) -> tuple[Any, Any]:
        return self.routine(step, carry[0], *scalars), carry[1] + step.residue()


@dataclasses.dataclass(frozen=True)
class _Noted:
    """Stores what `_Noting` has folded."""

    routine: Any

    def __call__(self, step: Step, carry: Any, folded: tuple[Any, Any], *scalars: Any) -> Any:
        step.made_from(folded[1])
        return self.routine(step, carry, folded[0], *scalars)


def _fold(call: Call, source: Access, routine: Any, carry: Any, scalars: tuple[Any, ...] = ()) -> Any:
    if source.tensor.dtype.is_int():
        routine, carry = _Noting(routine), (carry, np.zeros(1, np.float32))
    return call.run((source,), (), routine=routine, carry=carry, scalars=scalars)


def _finish(call: Call, dst: Any, count: int, routine: Any, scalars: tuple[Any, ...], carry: Any = None) -> Any:
    """The first scalar is what `_fold` has returned."""
    routine = _Noted(routine) if dst.dtype.is_int() else routine
    if call.state.setup.chip.product not in (chips.ASCEND_950, chips.KIRIN_X90, chips.KIRIN_9030):
        # There the library has the scalar unit store the result.
        call.state = borrow_ids(call.state, HardEvent.V_S, HardEvent.S_V, HardEvent.S_MTE3, when=call.pattern.busy)
    target, lanes = Access("dst", dst, dst.dtype.sizeof()), Lanes(count, at_once=count)
    description = Description(PipeID.PIPE_V, lanes, (), (target,), None, scalars, routine, carry, most=count)
    return call.execute(description, call.pattern.busy)


def _sum(state: State, dst: Any, src: Any, scratch: Any, tail: Tail) -> State:
    product, by_count = state.setup.chip.product, isinstance(tail, FirstN)
    call, source, dtype = _begin(state, _SUMS, {"dst": dst, "src": src, _SCRATCH: scratch}, tail)
    left_to_right = product in (chips.A2, chips.A3) and (by_count or isinstance(tail, _ByRegister))
    needed = 0 if left_to_right else _in_blocks(call.repeats.repeats, dtype)
    needed = call.use_scratch(_SCRATCH, scratch, needed)

    zero, unit = alu.materialize(-0.0 if dtype.is_float() else 0, dtype), Unit.of(state)
    if left_to_right or not dtype.is_float():
        sums = _Sums(running=zero)
    else:
        slots = 1 << max(ceil_div(call.most, call.period) - 1, 0).bit_length()
        sums = _Sums(totals=np.full(slots, zero), lanes=np.full(call.period, zero) if unit.is_950 else None)
    sums = _fold(call, source, _accumulate, sums, (unit,))
    call.spoil(_SCRATCH, scratch, needed, call.pattern.busy)
    lanewise = both(by_count or is_counting(state), call.repeats.count * dtype.sizeof() <= _LANEWISE_BYTES)
    total = _finish(call, dst, 1, _store_sum, (sums, lanewise, unit), zero)
    if by_count and dtype.is_float() and is_carried(state, LastSum):
        call.state = configure(
            call.state, LastSum(alu.convert(total, dtypes.float32), call.state.doubt.of_carry), call.legal
        )
    return call.end()


class _ByRegister(Repeated):
    """A call by count whose count the mask register gives."""


def _repeated(mask: Any, repeat_time: Count, src_rep_stride: Any, state: State) -> Repeated:
    strides = ADJACENT, Stride("src_rep_stride", src_rep_stride)
    return Repeated(mask, repeat_time, [strides], most_repeats=state.setup.chip.ub_size // BLOCK)


def _sum_first_n(
    state: State, dst: Any, src: Any, shared_tmp_buffer: Any, count: Count, is_set_mask: Any = True
) -> State:
    tail = obeying_register(state, FirstN(count, switch(state, "is_set_mask", is_set_mask)))
    return _sum(state, dst, src, shared_tmp_buffer, _ByRegister(**vars(tail)) if isinstance(tail, Repeated) else tail)


def _sum_repeated(
    state: State, dst: Any, src: Any, shared_tmp_buffer: Any, mask: Any, repeat_time: Count, src_rep_stride: Any
) -> State:
    return _sum(state, dst, src, shared_tmp_buffer, _repeated(mask, repeat_time, src_rep_stride, state))


reduce_sum = Instruction(
    _sum_first_n,
    _sum_repeated,
    name="reduce_sum",
    doc="Ascend C `ReduceSum`: the total goes to `dst[0]`.",
    support=[_SUMS],
    on_vector_core=True,
)


@instruction(support=[_REGISTER], yields=lambda dtype: dtype, yields_data=True)
def get_reduce_repeat_sum_spr(state: State, dtype: DataType) -> tuple[State, Any]:
    """Ascend C `GetReduceRepeatSumSpr`, once `GetAccVal`: the result of the last `reduce_sum` by count."""
    _REGISTER.require(state.setup.chip, element_type(dtype))
    last = setting(state, LastSum)
    return keep_wanted(state, last).replace(doubt=Doubt(last.is_undefined)), alu.convert(last.value, dtype)


@dataclasses.dataclass(frozen=True)
class _Search:
    greatest: bool

    def __call__(self, step: Step, best: folds.Extreme) -> folds.Extreme:
        here = folds.extreme(step.read(), step.live, greatest=self.greatest)
        return best.merged(here.replace(index=here.index + step.first))


@dataclasses.dataclass(frozen=True)
class _StoreExtreme:
    greatest: bool
    dtype: DataType

    def __call__(self, step: Step, _: None, best: folds.Extreme) -> None:
        value = step.pack(best.value(self.dtype.numpy, greatest=self.greatest), self.dtype, 1)
        if step.live.size == 2:
            value = value.rearranged(lambda *pair: jnp.concatenate(pair), index_parcel(step, best.index, self.dtype))
        step.store(value)


def _scratch_for_extreme(call: Call, dtype: DataType, with_index: bool) -> Int:
    first = 2 * call.repeats.repeats
    if call.state.setup.chip.is_950:
        return 0
    if not with_index:
        return _in_blocks(first, dtype)
    second = 2 * ceil_div(first, call.period)
    third = select(second > 2, 2 * ceil_div(second, call.period), 0)
    return sum(_in_blocks(level, dtype) for level in (first, second, third))


def _extreme_of_all(operation: str) -> Instruction:
    support, greatest = _EXTREMES.named(f"reduce_{operation}"), operation == "max"

    def run(state: State, dst: Any, src: Any, scratch: Any, tail: Tail, cal_index: Any) -> State:
        call, source, dtype = _begin(state, support, {"dst": dst, "src": src, _SCRATCH: scratch}, tail)
        with_index = switch(state, "cal_index", cal_index)
        if with_index and dtype.sizeof() == 2:
            call.field("the number of lanes, whose index must fit 16 bits,", call.repeats.count, 2**16)
        needed = call.use_scratch(_SCRATCH, scratch, _scratch_for_extreme(call, dtype, with_index))
        best = _fold(call, source, _Search(greatest), folds.nothing(dtype.numpy))
        call.spoil(_SCRATCH, scratch, needed, call.pattern.busy)
        _finish(call, dst, 1 + with_index, _StoreExtreme(greatest, dtype), (best,))
        return call.end()

    def first_n(
        state: State, dst: Any, src: Any, shared_tmp_buffer: Any, count: Count, cal_index: Any = False
    ) -> State:
        return run(state, dst, src, shared_tmp_buffer, FirstN(count), cal_index)

    def repeated(
        state: State,
        dst: Any,
        src: Any,
        shared_tmp_buffer: Any,
        mask: Any,
        repeat_time: Count,
        src_rep_stride: Any,
        cal_index: Any = False,
    ) -> State:
        return run(state, dst, src, shared_tmp_buffer, _repeated(mask, repeat_time, src_rep_stride, state), cal_index)

    doc = f"Ascend C `Reduce{operation.title()}`: the value in `dst[0]`, and if asked its index in `dst[1]`."
    return Instruction(first_n, repeated, name=support.feature, doc=doc, support=[support], on_vector_core=True)


reduce_max, reduce_min = map(_extreme_of_all, ("max", "min"))
