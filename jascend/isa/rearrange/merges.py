"""Merges of two to four sorted lists."""

import dataclasses
from collections.abc import Sequence
from typing import Any

import jax.numpy as jnp
import numpy as np

from jascend.diagnostics.rules import Rule
from jascend.isa.checks import BYTE
from jascend.isa.instruction import Instruction, instruction, only_on
from jascend.isa.operands import flag_operand, name_of, typed_operand
from jascend.isa.rearrange import tables
from jascend.isa.rearrange.maskless import require_dtype
from jascend.isa.rearrange.params import MrgSort4Info, MrgSortSrcList
from jascend.isa.rearrange.records import LISTS, MERGED_AT_ONCE, Format, as_words
from jascend.isa.registers import configure, is_carried, setting
from jascend.isa.support import Support
from jascend.isa.vector.checks import Span, VectorChecks, common_dtype
from jascend.isa.vector.forms import switch
from jascend.isa.vector.results import keep_wanted
from jascend.machine.access import Access, Chosen, Description
from jascend.machine.patterns.lanes import Lanes
from jascend.machine.reporting import report
from jascend.machine.settings import MergedCounts
from jascend.machine.state import State
from jascend.machine.step import Step
from jascend.machine.tensor import Tensor
from jascend.numerics import alu
from jascend.support.errors import expect_length
from jascend.support.folding import (
    Bool,
    Int,
    both,
    ceil_div,
    divide_with_remainder,
    either,
    known,
    maximum,
    minimum,
    negate,
    never,
    select,
    typed,
)
from jascend.support.records import Record
from jascend.target import chips, dtypes
from jascend.target.chips import BLOCK
from jascend.target.dtypes import element_type
from jascend.target.enums import PipeID

_LONGEST = 4095
_OF_PROPOSALS = tables.PROPOSALS.named("mrg_sort4")
_REGISTER = Support("get_mrg_sort_result", dict.fromkeys((*tables.MERGE.types, chips.INFERENCE), ()))
_BAD_VALID_BIT = Rule("out-of-range", "{op}: valid_bit is {0}, but must be {choices}. The call was dropped.")
_CANNOT_REPEAT = Rule(
    "out-of-range",
    "{op}: {name} is {0}, but must be 1 unless there are four adjacent lists of one length and no suspension. "
    "The call was dropped.",
)
_NO_COUNTS = Rule(
    "uninitialized", "{op}: the counts are defined only after a merge that is suspended when a list runs out."
)


class _Plan(Record):
    lengths: tuple[Int, ...]
    """0 for a list that is not valid."""
    suspends: tuple[Bool, ...]
    """Whether the merge ends with each list."""
    total: Int
    lanes: Int
    """In one repeat: the total, in whole windows."""


@dataclasses.dataclass(frozen=True)
class _Merge:
    """The carry is how many records each list has given in this repeat."""

    records: Format

    def __call__(self, step: Step, taken: Any, plan: _Plan) -> Any:
        size, places = self.records.size, np.arange(MERGED_AT_ONCE, dtype=np.int32)
        repeat, position = divide_with_remainder(step.first, plan.lanes)
        skipped = repeat * plan.total
        taken = jnp.where(typed(position == 0), np.int32(0), taken)
        left, suspends = jnp.stack(typed(plan.lengths)) - taken, jnp.stack(typed(plan.suspends))
        heads = [step.load(i, (skipped + taken[i]) * size, step.live & (places < left[i])) for i in range(left.size)]
        merged, ranks = self.records.merged(heads, left)

        is_last = suspends[:, None] & (places[None, :] == left[:, None] - 1)
        count = jnp.where(is_last, ranks + 1, np.int32(MERGED_AT_ONCE)).min()
        count = jnp.minimum(count, minimum(plan.total - position, MERGED_AT_ONCE))
        count = jnp.where((suspends & (left == 0)).any(), np.int32(0), count)
        step.store(merged, 0, (skipped + position) * size, step.live & (places < count))
        return taken + (ranks < count).sum(1, dtype=np.int32)


def _four(state: State, name: str, values: Any) -> Sequence[Any]:
    wrong = f"{name_of(state)}: {name} must be a list of four integers, one for each list."
    expect_length(values, [LISTS], otherwise=wrong)
    return tuple(values)


def _lists(state: State, support: Support, dst: Any, sources: Any) -> dict[str, Tensor]:
    typed_operand(state, "the list of sources", sources, MrgSortSrcList)
    given = [sources.src1, sources.src2, sources.src3, sources.src4]
    count = LISTS if sources.src4 is not None else 3 if sources.src3 is not None else 2
    lists = {f"src{number}": tensor for number, tensor in enumerate(given[:count], 1)}
    support.require(state.setup.chip, common_dtype(state, dst=dst, **lists))
    require_dtype(state, element_type(sources.dtype), src1=sources.src1)
    return lists


def _plan(checks: VectorChecks, lists: int, info: MrgSort4Info, lengths_name: str) -> _Plan:
    bits, choices = checks.field("valid_bit", info.valid_bit, 15, 3), (3, 7, 15)[: lists - 1]
    allowed = " or ".join(map(str, choices)) + ("" if lists == LISTS else f" with {lists} lists")
    checks.refuse(_BAD_VALID_BIT, both(*(bits != choice for choice in choices)), bits, choices=allowed)
    suspends = flag_operand(checks.state, "if_exhausted_suspension", info.if_exhausted_suspension)
    given, lengths, ends = _four(checks.state, lengths_name, info.element_lengths), [], []
    for number in range(lists):
        if not never(is_valid := either(number < 2, bits >> number & 1 == 1)):
            length = checks.field(f"{lengths_name}[{number}]", given[number], _LONGEST, when=is_valid)
            lengths.append(select(is_valid, length, 0))
            ends.append(both(suspends, is_valid))
    lanes = ceil_div(sum(lengths), MERGED_AT_ONCE) * MERGED_AT_ONCE
    return _Plan(tuple(lengths), tuple(ends), sum(lengths), lanes)


def _can_repeat(plan: _Plan, lists: Sequence[Tensor], size: int) -> Bool:
    length = plan.lengths[0]
    return both(
        len(plan.lengths) == LISTS,
        negate(plan.suspends[0]),
        *(other == length for other in plan.lengths),
        *(tensor.address == lists[0].address + number * length * size for number, tensor in enumerate(lists)),
    )


def _merge(
    state: State, support: Support, dst: Any, sources: Any, info: Any, names: tuple[str, str], fewest_repeats: int
) -> State:
    """`names` are what the form calls the lengths and the repeats."""
    chip, checks, lists = state.setup.chip, VectorChecks(state), _lists(state, support, dst, sources)
    records = Format.on(chip, dst.dtype)
    plan, size = _plan(checks, len(lists), typed_operand(state, "params", info, MrgSort4Info), names[0]), records.size
    repeats = checks.field(names[1], info.repeat_times, BYTE, fewest_repeats)
    cannot_repeat = both(repeats > 1, negate(_can_repeat(plan, list(lists.values()), size)))
    checks.refuse(_CANNOT_REPEAT, cannot_repeat, repeats, name=names[1])

    layout, reads, spans = Chosen(MERGED_AT_ONCE * records.words), [], []
    for (role, tensor), length in zip(lists.items(), plan.lengths, strict=False):
        # A list with nothing in it may point anywhere.
        reads.append(Access(role, as_words(tensor.replace(offset=select(length > 0, tensor.offset, 0))), size, layout))
        spans.append(Span(role, tensor, select(length > 0, ((repeats - 1) * plan.total + length) * size, 0)))
    checks.multiple("the address of dst", dst.address, size if records.is_proposal else BLOCK, repeats * plan.total > 0)
    checks.apart(Span("dst", dst, repeats * plan.total * size), *spans)

    # By this lane the merge has left UB, and has been reported.
    most = (chip.ub_size // size // MERGED_AT_ONCE + 1 + (repeats if known(repeats) else BYTE)) * MERGED_AT_ONCE
    lanes = minimum(repeats * plan.lanes, most)
    description = Description(
        PipeID.PIPE_V,
        Lanes(lanes, at_once=MERGED_AT_ONCE),
        tuple(reads),
        (Access("dst", as_words(dst), size, layout),),
        scalars=(plan,),
        routine=_Merge(records),
        carry=np.zeros(len(reads), np.int32),
        most=lanes if known(lanes) else most,
    )
    taken = checks.execute(description)
    if not is_carried(state, MergedCounts):
        return checks.state
    counts = (select(plan.suspends[0], taken[number] if number < len(reads) else 0, -1) for number in range(LISTS))
    return configure(checks.state, MergedCounts(tuple(counts)))


_FIELDS = "element_lengths", "repeat_times"


@only_on(*tables.MERGE.types)
def _with_info(state: State, dst: Any, sort_list: MrgSortSrcList, params: MrgSort4Info) -> State:
    return _merge(state, tables.MERGE, dst, sort_list, params, _FIELDS, 0)


@only_on(*tables.MERGE_BY_COUNTS.types)
def _with_counts(
    state: State,
    dst: Any,
    sort_list: MrgSortSrcList,
    element_count_list: Any,
    sorted_num: Any,
    valid_bit: Any,
    repeat_time: Any,
    is_exhausted_suspension: Any = False,
) -> State:
    _four(state, "sorted_num", sorted_num)
    suspends = switch(state, "is_exhausted_suspension", is_exhausted_suspension)
    info = MrgSort4Info(element_count_list, suspends, valid_bit, repeat_time)
    return _merge(state, tables.MERGE_BY_COUNTS, dst, sort_list, info, ("element_count_list", "repeat_time"), 1)


mrg_sort = Instruction(
    _with_info,
    _with_counts,
    name="mrg_sort",
    doc="Ascend C `MrgSort`: merge two to four lists of records. As in pyasc, `sorted_num` is left as it is: "
    "`get_mrg_sort_result` has the counts.",
    support=[tables.MERGE, tables.MERGE_BY_COUNTS],
    on_vector_core=True,
)


@instruction(support=[_OF_PROPOSALS], on_vector_core=True)
def mrg_sort4(state: State, dst: Any, src: MrgSortSrcList, params: MrgSort4Info) -> State:
    """Ascend C `MrgSort4`: merge two to four lists of region proposals."""
    return _merge(state, _OF_PROPOSALS, dst, src, params, _FIELDS, 1)


@instruction(support=[_REGISTER], on_vector_core=True, yields=(dtypes.uint16,) * LISTS)
def get_mrg_sort_result(state: State) -> tuple[State, tuple[Any, ...]]:
    """Ascend C `GetMrgSortResult`: how many records of each list the last merge took before it was suspended."""
    last = setting(state, MergedCounts)
    state = report(keep_wanted(state, last), _NO_COUNTS, last.counts[0] < 0)
    return state, tuple(alu.convert(maximum(count, 0), dtypes.uint16) for count in last.counts)
