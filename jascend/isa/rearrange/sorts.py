"""Sorts of one repeat at a time, and Sort, which can go on to merge them all."""

import dataclasses
from typing import Any

import jax.numpy as jnp
import numpy as np

from jascend.isa.checks import Checks
from jascend.isa.instruction import Count, Instruction, instruction
from jascend.isa.rearrange import tables
from jascend.isa.rearrange.maskless import Maskless, dense, require_dtype, require_whole
from jascend.isa.rearrange.proposals import label_with, sort_proposals
from jascend.isa.rearrange.records import LISTS, MERGED_AT_ONCE, Format, as_words
from jascend.isa.vector.checks import Span, common_dtype
from jascend.isa.vector.forms import switch
from jascend.isa.vector.tables import FLOATS, table
from jascend.machine.access import Access, Chosen, Description
from jascend.machine.patterns.lanes import Lanes
from jascend.machine.state import State
from jascend.machine.step import Step
from jascend.machine.tensor import FAR, UB, Tensor
from jascend.numerics import alu
from jascend.support.folding import Int, divide_with_remainder, select, typed
from jascend.target import dtypes
from jascend.target.dtypes import DataType, element_type
from jascend.target.enums import PipeID


def _side_by_side(*arrays: Any) -> Any:
    return jnp.stack(arrays, axis=1)


def _tag_and_sort(step: Step, _: None) -> None:
    scores, tags = step.load(0), step.load(1)
    padded = scores if scores.dtype == dtypes.float32 else scores.rearranged(_side_by_side, scores.unread())
    records = padded.viewed(dtypes.uint32).rearranged(_side_by_side, tags)
    step.store(Format(scores.dtype, is_proposal=False).sorted(records))


def _sort_tagged(call: Maskless, dst: Tensor, sources: dict[str, Tensor]) -> None:
    records = Format(dst.dtype, is_proposal=False)
    target = dense("dst", as_words(dst), records.group * records.words)
    reads = tuple(dense(role, tensor, records.group) for role, tensor in sources.items())
    spans = list(map(call.span, (target, *reads)))
    require_whole(call, *spans)
    call.apart(*spans)
    call.run(reads, target, routine=_tag_and_sort)


@instruction(support=[tables.SORT32], on_vector_core=True)
def sort32(state: State, dst: Any, src0: Any, src1: Any, repeat_time: Count) -> State:
    """Ascend C `Sort32`: each repeat makes records of 32 scores and their tags, in descending order."""
    tables.SORT32.require(state.setup.chip, common_dtype(state, dst=dst, src0=src0))
    require_dtype(state, dtypes.uint32, src1=src1)
    _sort_tagged(call := Maskless(state, "repeat_time", repeat_time), dst, {"src0": src0, "src1": src1})
    return call.state


@dataclasses.dataclass(frozen=True)
class _Passes:
    """Each pass over the `count` records merges their runs by fours, from one of two buffers into the other."""

    records: Format

    def __call__(self, step: Step, taken: Any, count: Int, dst: Int, tmp: Int) -> Any:
        size, places = self.records.size, np.arange(MERGED_AT_ONCE, dtype=np.int32)
        number, position = divide_with_remainder(step.first, count)
        run = jnp.left_shift(np.int32(self.records.group), 2 * number)
        source, target = select(number & 1 == 0, dst, tmp), select(number & 1 == 0, tmp, dst)
        first = position & -LISTS * run
        starts = first + run * np.arange(LISTS, dtype=np.int32)
        taken = jnp.where(position == first, np.int32(0), taken)
        left = jnp.clip(count - starts, np.int32(0), run) - taken
        heads = source + (starts + taken) * size
        merged, ranks = self.records.merged(
            [step.load(0, heads[i], step.live & (places < left[i])) for i in range(LISTS)], left
        )
        step.store(merged, 0, target + position * size, step.live)
        return taken + (ranks < MERGED_AT_ONCE).sum(1, dtype=np.int32)


def _passes(runs: Int) -> Int:
    """An even number, so that the records end where they began. Four are enough for 255 runs."""
    return select(runs > LISTS**2, 4, select(runs > 1, 2, 0))


def _merge_all(call: Maskless, records: Format, dst: Tensor, tmp: Tensor) -> None:
    count = call.repeats * records.group
    memory = Access(
        "the records", Tensor(UB, dtypes.uint32, 0, 0, FAR), records.size, Chosen(MERGED_AT_ONCE * records.words)
    )
    description = Description(
        PipeID.PIPE_V,
        Lanes(_passes(call.repeats) * count, at_once=MERGED_AT_ONCE),
        (memory,),
        (memory,),
        scalars=(typed(count), typed(dst.address), typed(tmp.address)),
        routine=_Passes(records),
        carry=np.zeros(LISTS, np.int32),
        most=_passes(call.most_repeats) * call.most_repeats * records.group,
    )
    call.execute(description, (dst.ticket != 0) & (tmp.ticket != 0))


@instruction(support=[tables.SORT], on_vector_core=True)
def sort(
    state: State, dst: Any, concat: Any, index: Any, tmp: Any, repeat_time: Count, is_full_sort: Any = False
) -> State:
    """Ascend C `Sort`: make records of scores and indices in descending order, within each repeat or over all."""
    tables.SORT.require(state.setup.chip, dtype := common_dtype(state, dst=dst, concat=concat, tmp=tmp))
    require_dtype(state, dtypes.uint32, index=index)
    call, records = Maskless(state, "repeat_time", repeat_time), Format.on(state.setup.chip, dtype)
    scratch = Span("tmp", tmp, call.repeats * records.group * records.size)
    if is_full := switch(state, "is_full_sort", is_full_sort):
        call.require_scratch(*scratch)
        require_whole(call, scratch)
        call.apart(Span("dst", dst, scratch.size), scratch)
    if records.is_proposal:
        require_whole(call, *(spans := (Span("dst", dst, scratch.size), Span("concat", concat, scratch.size))))
        call.apart(*spans)
        label_with(call, concat, index)
        sort_proposals(call, dst, "concat", concat)
    else:
        _sort_tagged(call, dst, {"concat": concat, "index": index})
    if is_full:
        _merge_all(call, records, dst, tmp)
        call.spoil(*scratch)
    return call.state


def _in_elements(name: str, state: State, count: Any, dtype: DataType) -> tuple[State, Any]:
    table(FLOATS).named(name).require(state.setup.chip, element_type(dtype))
    checks, each = Checks(state), Format.on(state.setup.chip, dtype).size // dtype.sizeof()
    checks.field("the number of records", count, (2**32 - 1) // each)
    return checks.state, alu.binary("mul", dtypes.uint32, alu.convert(count, dtypes.uint32), each)


def _length(state: State, elem_count: Any, *, dtype: DataType = dtypes.float32) -> tuple[State, Any]:
    """Ascend C `GetSortLen`: how many elements of `dtype` this many records take."""
    return _in_elements("get_sort_len", state, elem_count, dtype)


def _offset(state: State, elem_offset: Any, *, dtype: DataType = dtypes.float32) -> tuple[State, Any]:
    """Ascend C `GetSortOffset`: the element of `dtype` at which this record begins."""
    return _in_elements("get_sort_offset", state, elem_offset, dtype)


get_sort_len, get_sort_offset = (
    Instruction(form, name=name, support=[table(FLOATS).named(name)], yields=dtypes.uint32)
    for name, form in (("get_sort_len", _length), ("get_sort_offset", _offset))
)
