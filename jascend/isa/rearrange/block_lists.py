"""TransDataTo5HD, which transposes sixteen blocks from anywhere in UB into sixteen others."""

from collections.abc import Sequence
from typing import Any

import jax.numpy as jnp
import numpy as np
from jax import lax

from jascend.diagnostics.rules import Rule
from jascend.isa.checks import BYTE
from jascend.isa.instruction import Instruction
from jascend.isa.operands import flag_operand, typed_operand
from jascend.isa.rearrange import tables
from jascend.isa.rearrange.maskless import require_dtype, require_whole
from jascend.isa.rearrange.params import TransDataTo5HDParams
from jascend.isa.rearrange.transposes import SIDE
from jascend.isa.vector.checks import Span, VectorChecks, common_dtype
from jascend.isa.vector.forms import Stride
from jascend.machine.access import Access, Chosen, Description
from jascend.machine.patterns.lanes import Lanes
from jascend.machine.state import State
from jascend.machine.step import NOWHERE, Step, lowest
from jascend.machine.tensor import FAR, UB, Tensor, whole
from jascend.numerics import alu
from jascend.support.errors import ContractError, expect_length
from jascend.support.folding import Bool, Int, arrays_of, both, floor_div, known, maximum, select, typed
from jascend.support.records import Record, static
from jascend.target import dtypes
from jascend.target.chips import BLOCK
from jascend.target.dtypes import DataType, element_type
from jascend.target.enums import PipeID

_FARTHEST = FAR + 1 - BLOCK
_MISALIGNED = Rule(
    "misaligned", "{op}: entry {0} of {role} is byte {1} of UB, which is not a multiple of 32. The call was dropped."
)
_OUT_OF_BOUNDS = Rule(
    "out-of-bounds",
    "{op}: an entry of {role} covers bytes {0} to {1} of UB, but has only bytes {2} to {3}. The call was dropped.",
)
_READS_ITS_OUTPUT = Rule(
    "overlap", "{op}: a repeat reads byte {0} of UB, which an earlier one wrote. Such repeats were dropped."
)


class _Entries(Record):
    """Sixteen addresses, each with the bounds of its tensor. `usable` is false if one is from a call that failed."""

    role: str = static()
    addresses: Any
    low: Any
    high: Any
    usable: Bool = True


class _Side(Record):
    starts: Any
    stride: Int


def _stacked(values: Sequence[Int]) -> Any:
    return arrays_of(*values).stack([typed(value) for value in values])


def _anywhere(state: State, role: str, addresses: Any) -> _Entries:
    return _Entries(role, addresses, np.zeros(SIDE, np.int32), np.full(SIDE, state.setup.sizes[UB], np.int32))


def _listed(state: State, role: str, entries: Sequence[Any]) -> _Entries:
    if not isinstance(entries[0], Tensor):
        return _anywhere(
            state, role, _stacked([whole(entry, f"trans_data_to_5hd: {role}'s entry") for entry in entries])
        )
    fields = ("start", "offset", "length", "ticket")
    start, offset, length, ticket = (_stacked([getattr(tensor, field) for tensor in entries]) for field in fields)
    high = arrays_of(start, length).minimum(start + length, state.setup.sizes[UB])
    return _Entries(role, start + offset, start, high, (ticket != 0).all())


def _read_table(step: Step, _: Any) -> Any:
    low, high = step.read().reshape(SIDE, 2).T
    return jnp.where((high == 0) & (low < _FARTHEST), low, np.uint32(_FARTHEST)).astype(np.int32)


def _tabled(checks: VectorChecks, role: str, table: Tensor) -> _Entries:
    words = 2 * SIDE
    require_whole(checks, Span(role, table, 4 * words))
    reads, blank = (Access(role, table.reinterpret_cast(dtypes.uint32), BLOCK),), np.zeros(SIDE, np.int32)
    fields: dict[str, Any] = {"routine": _read_table, "carry": blank, "yields": True, "most": words}
    addresses = checks.execute(Description(PipeID.PIPE_V, Lanes(words, at_once=words), reads, **fields))
    return _anywhere(checks.state, role, addresses).replace(usable=table.ticket != 0)


def _side(checks: VectorChecks, entries: _Entries, stride: Int, repeats: Int, half: Int) -> _Side:
    """Checks all that the entries will touch."""
    xp = arrays_of(entries.addresses, entries.low, entries.high, stride, repeats)
    starts = xp.clip(entries.addresses, -_FARTHEST // 2, _FARTHEST) + select(repeats == 1, stride, 0)
    ends = starts + maximum(repeats - 1, 0) * stride + BLOCK

    def refuse(rule: Rule, broken: Any, *figures: Any) -> None:
        first = np.argmax(broken) if known(broken) else lax.argmax(broken, 0, np.int32)
        figures = tuple(arrays_of(first, figure).asarray(figure)[first] for figure in figures)
        checks.refuse(rule, both(repeats > 0, entries.usable, broken.any()), *figures, role=entries.role)

    refuse(_MISALIGNED, entries.addresses & (BLOCK - 1) != 0, np.arange(SIDE, dtype=np.int32), entries.addresses)
    refuse(_OUT_OF_BOUNDS, (starts < entries.low) | (ends > entries.high), starts, ends, entries.low, entries.high)
    return _Side(starts + half, stride)


def _transpose_blocks(step: Step, clash: Int, dst: _Side, src: _Side) -> Int:
    repeat = floor_div(step.first, SIDE)
    read, written = src.starts + repeat * src.stride, dst.starts + repeat * dst.stride
    ahead, stride = read[:, None] - dst.starts[None, :], typed(maximum(dst.stride, 1))
    was_written = (ahead >= 0) & (ahead <= (repeat - 1) * dst.stride) & (lax.rem(ahead, stride) == 0) & (repeat > 0)
    stale = step.live & was_written.any(1)
    live = step.live & ~stale.any()
    # Of entries with one address the last wins, so a kernel can send the rows that it does not need to one block.
    overwritten = (np.tri(SIDE, k=-1, dtype=bool).T & (written[:, None] == written[None, :])).any(1)
    blocks = step.load(0, read, live)
    flipped = blocks.rearranged(lambda elements: elements.reshape(SIDE, blocks.count // SIDE, -1).swapaxes(0, 1))
    step.store(flipped, 0, written, live & ~overwritten)
    return lowest(clash, stale, read)


def _convert(checks: VectorChecks, dst: _Entries, src: _Entries, params: Any, dtype: DataType) -> State:
    tables.BLOCK_LISTS.require(checks.state.setup.chip, dtype)
    fields = vars(typed_operand(checks.state, "params", params, TransDataTo5HDParams))
    repeats, length = checks.field("repeat_times", params.repeat_times, BYTE), min(BLOCK // dtype.sizeof(), SIDE)
    sides = []
    for name, entries in (("dst", dst), ("src", src)):
        is_high = flag_operand(checks.state, f"{name}_high_half", fields[f"{name}_high_half"])
        stride = checks.stride(Stride(f"{name}_rep_stride", fields[f"{name}_rep_stride"]))
        sides.append(_side(checks, entries, stride, repeats, select(both(dtype.sizeof() == 1, is_high), SIDE, 0)))
    memory = Tensor(UB, dtype, 0, 0, FAR)
    description = Description(
        PipeID.PIPE_V,
        Lanes(repeats * SIDE, at_once=SIDE),
        (Access(src.role, memory, BLOCK, Chosen(length)),),
        (Access(dst.role, memory, BLOCK, Chosen(length)),),
        scalars=tuple(sides),
        routine=_transpose_blocks,
        carry=NOWHERE,
        most=SIDE * (repeats if known(repeats) else BYTE),
    )
    clash = checks.execute(description, both(dst.usable, src.usable))
    checks.warn(_READS_ITS_OUTPUT, clash != NOWHERE, clash)
    return checks.state


def _dtype_at_addresses(dtype: Any) -> DataType:
    if dtype is None:
        raise ContractError("trans_data_to_5hd: these addresses do not tell the type of their data. Pass dtype=.")
    return element_type(dtype)


def _by_lists(state: State, dst_list: Any, src_list: Any, params: TransDataTo5HDParams, *, dtype: Any = None) -> State:
    lists = {"dst_list": dst_list, "src_list": src_list}
    for role, entries in lists.items():
        found = len(entries) if isinstance(entries, list | tuple) else f"a {type(entries).__name__}"
        wrong = f"trans_data_to_5hd: {role} must be a list of 16 tensors or 16 addresses, not {found}."
        expect_length(entries, [SIDE], otherwise=wrong)
    named = {f"{role}[{i}]": entry for role, entries in lists.items() for i, entry in enumerate(entries)}
    if all(map(alu.is_integer, named.values())):
        dtype = _dtype_at_addresses(dtype)
    else:
        require_dtype(state, dtype := dtype or common_dtype(state, **named), **named)
    dst, src = (_listed(state, role, entries) for role, entries in lists.items())
    return _convert(VectorChecks(state), dst, src, params, dtype)


def _by_tables(state: State, dst: Tensor, src: Tensor, params: TransDataTo5HDParams, *, dtype: Any = None) -> State:
    require_dtype(state, dtypes.uint64, dst=dst, src=src)
    checks, dtype = VectorChecks(state), _dtype_at_addresses(dtype)
    return _convert(checks, _tabled(checks, "dst", dst), _tabled(checks, "src", src), params, dtype)


trans_data_to_5hd = Instruction(
    _by_lists,
    _by_tables,
    name="trans_data_to_5hd",
    doc="Ascend C `TransDataTo5HD`: each repeat transposes sixteen blocks. They are given as tensors, as addresses, or "
    "as a uint64 tensor of addresses. `dtype` is the type of the data at such addresses.",
    support=[tables.BLOCK_LISTS],
    on_vector_core=True,
)
