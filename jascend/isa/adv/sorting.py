"""What comes before and after a sort."""

import dataclasses
from typing import Any

from jascend.isa.adv.calls import LibraryCall, library_function
from jascend.isa.checks import BYTE
from jascend.isa.instruction import Count
from jascend.isa.vector.checks import Span, common_dtype, local_operands
from jascend.isa.vector.tables import ABSENT, FLOATS, table
from jascend.machine.access import Access, Description
from jascend.machine.patterns.lanes import Lanes
from jascend.machine.state import State
from jascend.machine.step import Step
from jascend.machine.tensor import Tensor
from jascend.support.errors import ContractError
from jascend.target import dtypes
from jascend.target.chips import BLOCK, INFERENCE, REPEAT
from jascend.target.dtypes import DataType
from jascend.target.enums import PipeID

_CONCAT, _EXTRACT = (table(FLOATS, others=ABSENT).named(name) for name in ("concat", "extract"))
_PROPOSALS = {INFERENCE: "that product sorts region proposals, and not pairs of a score and an index"}
_RECORD = 8
"""Bytes in a sorted record: a score at the start of one word, and an index in the next."""


@library_function([_CONCAT], refusals=_PROPOSALS)
def concat(state: State, dst: Any, src: Any, tmp: Any, repeat_time: Any) -> tuple[State, Tensor]:
    """Ascend C `Concat`. Scores need no preparing on these products, so nothing moves: dst becomes a view of src."""
    _CONCAT.require(state.setup.chip, common_dtype(state, dst=dst, src=src, tmp=tmp))
    call = LibraryCall(state)
    call.field("repeat_time", repeat_time, BYTE)
    return call.end(), src.replace(shape=())


@dataclasses.dataclass(frozen=True)
class _Unzip:
    dtype: DataType

    def __call__(self, step: Step, _: None) -> None:
        records = step.load()
        step.store(records.viewed(self.dtype).rearranged(lambda parts: parts[:: _RECORD // self.dtype.sizeof()]), 0)
        step.store(records.viewed(dtypes.uint32).rearranged(lambda words: words[1::2]), 1)


@library_function([_EXTRACT], refusals=_PROPOSALS)
def extract(state: State, dst_value: Any, dst_index: Any, src: Any, repeat_time: Count) -> State:
    """Ascend C `Extract`: splits sorted records into scores and indices, 32 in each repeat."""
    _EXTRACT.require(state.setup.chip, dtype := common_dtype(state, dst_value=dst_value, src=src))
    local_operands(state, dst_index=dst_index)
    if dst_index.dtype != dtypes.uint32:
        raise ContractError(f"extract: dst_index is {dst_index.dtype}, but must be uint32.")
    call, per_repeat = LibraryCall(state), REPEAT // _RECORD
    count = call.field("repeat_time", repeat_time.value, BYTE) * per_repeat
    tensors = {"dst_value": dst_value, "dst_index": dst_index, "src": src.reinterpret_cast(dtypes.uint64)}
    values, indices, records = (Span(role, tensor, count * tensor.dtype.sizeof()) for role, tensor in tensors.items())
    # The chip takes out all the scores first, so only the indices may replace the records.
    call.apart(values, indices, records)
    call.coincide_or_apart(indices, records)
    *writes, read = (Access(role, tensor, BLOCK) for role, tensor in tensors.items())
    most = per_repeat * (BYTE if repeat_time.most is None else min(repeat_time.most, BYTE))
    call.execute(Description(PipeID.PIPE_V, Lanes(count), (read,), tuple(writes), routine=_Unzip(dtype), most=most))
    return call.end()
