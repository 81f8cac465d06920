"""Region proposals, the records of the older chips: x1, y1, x2, y2, score, label and two spare elements."""

import dataclasses
from typing import Any

from jascend.isa.instruction import Count, instruction
from jascend.isa.rearrange import tables
from jascend.isa.rearrange.maskless import Maskless, dense, require_whole
from jascend.isa.rearrange.records import FIELDS, LABEL, WORD, Y1, Format, as_words
from jascend.isa.support import Support
from jascend.isa.vector.checks import Span, common_dtype
from jascend.machine.access import Access, Description
from jascend.machine.patterns.rows import Axis, Rows, nested
from jascend.machine.state import State
from jascend.machine.step import Step
from jascend.machine.tensor import Tensor
from jascend.support.folding import Int, minimum, select
from jascend.target import dtypes
from jascend.target.chips import BLOCK
from jascend.target.enums import PipeID

_CONCAT, _EXTRACT, _SORT = map(tables.PROPOSALS.named, ("proposal_concat", "proposal_extract", "rp_sort16"))
_IN_REPEAT = 16


def _column(role: str, tensor: Tensor, count: Int, first: Int, step: int) -> Access:
    size = tensor.dtype.sizeof()
    return Access(role, tensor.advanced(first * size), size, nested(Axis(count, step * size)))


def _move(call: Maskless, write: Access, read: Access) -> None:
    call.execute(Description(PipeID.PIPE_V, Rows.of(write.layout), (read,), (write,)))


def _within_its_tensor(span: Span) -> Span:
    """Each element moves by itself, so only those outside are dropped."""
    return span._replace(size=minimum(span.size, span.tensor.length - span.tensor.offset))


def _one_field(
    state: State, support: Support, dst: Any, src: Any, repeat_time: Count, mode_number: Any, *, into_proposals: bool
) -> State:
    support.require(state.setup.chip, dtype := common_dtype(state, dst=dst, src=src))
    call = Maskless(state, "repeat_time", repeat_time)
    field, count = call.field("mode_number", mode_number, LABEL), call.repeats * _IN_REPEAT

    def operand(role: str, tensor: Tensor, has_proposals: bool) -> tuple[Span, Access]:
        first, step = (field, FIELDS) if has_proposals else (0, 1)
        return Span(role, tensor, count * step * dtype.sizeof()), _column(role, tensor, count, first, step)

    (target, write), (source, read) = operand("dst", dst, into_proposals), operand("src", src, not into_proposals)
    for role, tensor, size in (target, source):
        call.multiple(f"the address of {role}", tensor.address, BLOCK, size > 0)
    call.apart(*map(_within_its_tensor, (target, source)))
    _move(call, write, read)
    return call.state


@instruction(support=[_CONCAT], on_vector_core=True)
def proposal_concat(state: State, dst: Any, src: Any, repeat_time: Count, mode_number: Any) -> State:
    """Ascend C `ProposalConcat`: each repeat puts 16 elements into one field of 16 proposals."""
    return _one_field(state, _CONCAT, dst, src, repeat_time, mode_number, into_proposals=True)


@instruction(support=[_EXTRACT], on_vector_core=True)
def proposal_extract(state: State, dst: Any, src: Any, repeat_time: Count, mode_number: Any) -> State:
    """Ascend C `ProposalExtract`: each repeat takes one field out of 16 proposals."""
    return _one_field(state, _EXTRACT, dst, src, repeat_time, mode_number, into_proposals=False)


def label_with(call: Maskless, proposals: Tensor, index: Tensor) -> None:
    """Writes an index into each label, unless there are none. In float16 its lower half goes into y1."""
    count, size = select(index.get_size() > 0, call.repeats * _IN_REPEAT, 0), proposals.dtype.sizeof()
    require_whole(call, indices := Span("index", index, count * WORD))
    call.apart(Span("concat", proposals, count * FIELDS * size), indices)
    fields = (LABEL,) if size == WORD else (Y1, LABEL)
    proposals, index = (tensor.reinterpret_cast(dtypes.unsigned(size)) for tensor in (proposals, index))
    for part, field in enumerate(fields):
        _move(
            call, _column("concat", proposals, count, field, FIELDS), _column("index", index, count, part, len(fields))
        )


@dataclasses.dataclass(frozen=True)
class _Sort:
    records: Format

    def __call__(self, step: Step, _: None) -> None:
        step.store(self.records.sorted(step.load()))


def sort_proposals(call: Maskless, dst: Tensor, role: str, src: Tensor, *, may_coincide: bool = False) -> None:
    records = Format(dst.dtype, is_proposal=True)
    words = _IN_REPEAT * records.words
    write, read = dense("dst", as_words(dst), words), dense(role, as_words(src), words)
    require_whole(call, call.span(write), call.span(read))
    call.apart(call.span(write), call.span(read), may_coincide=may_coincide)
    call.run((read,), write, routine=_Sort(records))


@instruction(support=[_SORT], on_vector_core=True)
def rp_sort16(state: State, dst: Any, src: Any, repeat_time: Count) -> State:
    """Ascend C `RpSort16`: each repeat puts 16 proposals in descending order of their scores."""
    _SORT.require(state.setup.chip, common_dtype(state, dst=dst, src=src))
    sort_proposals(call := Maskless(state, "repeat_time", repeat_time), dst, "src", src, may_coincide=True)
    return call.state
