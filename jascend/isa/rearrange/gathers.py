"""Gather, Scatter and Gatherb, which follow a table of byte offsets."""

from typing import Any

import jax.numpy as jnp
import numpy as np

from jascend.diagnostics.rules import Rule
from jascend.isa.checks import BYTE
from jascend.isa.instruction import Count, Instruction, instruction
from jascend.isa.operands import typed_operand
from jascend.isa.rearrange import tables
from jascend.isa.rearrange.maskless import BLOCKS, Maskless, dense, require_dtype
from jascend.isa.rearrange.offsets import Aim, Faults, Zone
from jascend.isa.rearrange.params import GatherRepeatParams
from jascend.isa.support import Support
from jascend.isa.vector.calls import Call
from jascend.isa.vector.checks import Span, common_dtype
from jascend.isa.vector.forms import ADJACENT, FirstN, Repeated, Stride, Tail, require_mask_form
from jascend.machine.access import Access, Chosen
from jascend.machine.patterns.repeats import Blocks
from jascend.machine.state import State
from jascend.machine.step import NOWHERE, Step, lowest
from jascend.machine.tensor import Tensor
from jascend.support.folding import Int, ceil_div, floor_div, maximum, minimum
from jascend.target import chips, dtypes
from jascend.target.chips import BLOCK

_WRITTEN_TWICE = Rule(
    "overlap",
    "{op}: two offsets point at byte {0} of UB, which the hardware leaves undefined. All but the first were dropped.",
)


def _begin(state: State, support: Support, dst: Any, src: Any, tail: Tail, **table: Any) -> Call:
    support.require(state.setup.chip, dtype := common_dtype(state, dst=dst, src=src))
    require_dtype(state, dtypes.uint32, **table)
    if dtype.sizeof() == 1 and state.setup.chip.product is chips.A2_EDGE:
        # A repeat of bytes is four blocks, so the mask register covers it.
        dtype = dtypes.uint16
    require_mask_form(state, tail, dtype, masks_64_bits=True)
    return Call(state, tail, dtype)


def _aim(call: Call, role: str, tensor: Tensor, base: Any, *others: Access) -> Aim:
    chip, size = call.state.setup.chip, tensor.dtype.sizeof()
    base = call.field(f"{role}_base", base, chip.ub_size)
    call.multiple(f"{role}_base", base, size)
    # These chips index small elements in 16 bits.
    is_narrow = size < 4 and chip.product in (chips.ASCEND_950, chips.A2_EDGE)
    limit = min(size << 16, chip.ub_size) if is_narrow else chip.ub_size
    return Aim(role, limit, tensor, base, tuple(_zone(call, access) for access in others))


def _zone(call: Call, access: Access) -> Zone:
    size = call.state.setup.chip.ub_size
    low, extent, unit, _ = call.pattern.reach(access, size)
    span = Span(access.role, access.tensor, minimum(extent, size) * unit + (low - access.tensor.offset))
    has_gaps = isinstance(call.tail, Repeated) and access.role in ("dst", "src")
    return Zone.of(span, access.layout.repeat_stride if has_gaps else None)


def _collect(step: Step, faults: Faults, aim: Aim) -> Faults:
    table = step.read(0)
    offsets, live, faults = aim.vet(table, step.live.reshape(table.size, -1).any(1), faults)
    step.store(step.load(1, offsets, live))
    return faults


def _gather(state: State, dst: Any, src: Any, src_offset: Any, src_base: Any, tail: Tail) -> State:
    call = _begin(state, tables.GATHER, dst, src, tail, src_offset=src_offset)
    target = call.access("dst", dst, 0, written=True)
    aim = _aim(call, "src", src, src_base, target)
    reads = call.access("src_offset", src_offset), Access("src", src, BLOCK, Chosen())
    aim.report(call, call.run(reads, (target,), routine=_collect, carry=aim.no_faults, scalars=(aim,)))
    return call.end()


def _gather_first_n(state: State, dst: Any, src: Any, src_offset: Any, src_base: Any, count: Count) -> State:
    return _gather(state, dst, src, src_offset, src_base, FirstN(count))


def _gather_repeated(
    state: State,
    dst: Any,
    src: Any,
    src_offset: Any,
    src_base: Any,
    mask: Any,
    repeat_times: Count,
    dst_rep_stride: Any,
) -> State:
    tail = Repeated(mask, repeat_times, [(ADJACENT, Stride("dst_rep_stride", dst_rep_stride))])
    return _gather(state, dst, src, src_offset, src_base, tail)


gather = Instruction(
    _gather_first_n,
    _gather_repeated,
    name="gather",
    doc="Ascend C `Gather`: lane `k` takes the element at byte `src_base + src_offset[k]` of `src`.",
    support=[tables.GATHER],
    on_vector_core=True,
)


def _distribute(step: Step, carry: tuple[Faults, Any, Int], aim: Aim) -> tuple[Faults, Any, Int]:
    """The carry also has a bit for each element that is taken, and the lowest address that was given twice."""
    faults, taken, twice = carry
    offsets, live, faults = aim.vet(step.read(0), step.live, faults)
    size = aim.tensor.dtype.sizeof()
    element, claims = floor_div(offsets - aim.base, size), live & (offsets & (size - 1) == 0)
    word, bit = element >> 5, jnp.left_shift(np.int32(1), element & 31)
    earlier = np.tri(live.size, k=-1, dtype=bool) & claims[None, :] & (element[:, None] == element[None, :])
    again = claims & (earlier.any(1) | (taken[word] & bit != 0))
    step.store(step.load(1), 0, offsets, live & ~again)
    taken = taken.at[word].add(jnp.where(claims & ~again, bit, np.int32(0)))
    return faults, taken, lowest(twice, again, offsets + aim.tensor.address)


def _scatter(state: State, dst: Any, src: Any, dst_offset: Any, dst_base: Any, tail: Tail) -> State:
    call = _begin(state, tables.SCATTER, dst, src, tail, dst_offset=dst_offset)
    reads = call.access("dst_offset", dst_offset), call.access("src", src, 0)
    aim, target = _aim(call, "dst", dst, dst_base, *reads), Access("dst", dst, BLOCK, Chosen())
    carry = aim.no_faults, np.zeros(ceil_div(aim.limit // dst.dtype.sizeof(), 32), np.int32), np.int32(NOWHERE)
    faults, _, twice = call.run(reads, (target,), routine=_distribute, carry=carry, scalars=(aim,))
    aim.report(call, faults)
    call.warn(_WRITTEN_TWICE, twice != NOWHERE, twice)
    return call.end()


def _scatter_first_n(state: State, dst: Any, src: Any, dst_offset: Any, dst_base: Any, count: Count) -> State:
    return _scatter(state, dst, src, dst_offset, dst_base, FirstN(count))


def _scatter_repeated(
    state: State,
    dst: Any,
    src: Any,
    dst_offset: Any,
    dst_base: Any,
    mask: Any,
    repeat_times: Count,
    src_rep_stride: Any,
) -> State:
    tail = Repeated(mask, repeat_times, [(ADJACENT, Stride("src_rep_stride", src_rep_stride, BYTE))])
    return _scatter(state, dst, src, dst_offset, dst_base, tail)


scatter = Instruction(
    _scatter_first_n,
    _scatter_repeated,
    name="scatter",
    doc="Ascend C `Scatter`: lane `k` goes to byte `dst_base + dst_offset[k]` of `dst`. No two may go to one place.",
    support=[tables.SCATTER],
    on_vector_core=True,
)


@instruction(support=[tables.GATHERB], on_vector_core=True)
def gatherb(
    state: State, dst: Any, src0: Any, offset: Any, repeat_times: Count, repeat_params: GatherRepeatParams
) -> State:
    """Ascend C `Gatherb`: each repeat takes eight offsets, and copies the block at that byte of `src0` for each."""
    chip = state.setup.chip
    tables.GATHERB.require(chip, dtype := common_dtype(state, dst=dst, src0=src0))
    require_dtype(state, dtypes.uint32, offset=offset)
    params = typed_operand(state, "repeat_params", repeat_params, GatherRepeatParams)
    call, length = Maskless(state, "repeat_times", repeat_times), BLOCK // dtype.sizeof()
    least = 0 if chip.product in (chips.A2, chips.A3) else 1
    block_stride = maximum(call.field("dst_blk_stride", params.dst_blk_stride, BYTE, least, call.repeats > 0), 1)
    repeat_stride = call.stride(Stride("dst_rep_stride", params.dst_rep_stride))
    target = Access("dst", dst, BLOCK, Blocks((BLOCKS, length), repeat_stride, block_stride * BLOCK))
    reads = dense("offset", offset, BLOCKS), Access("src0", src0, BLOCK, Chosen(length))
    call.apart(call.span(target), call.span(reads[0]))
    aim = Aim("src0", chip.ub_size, src0, 0, (Zone.of(call.span(target)),))
    aim.report(call, call.run(reads, target, routine=_collect, carry=aim.no_faults, scalars=(aim,)))
    return call.end_with_all_lanes_on()
