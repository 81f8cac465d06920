"""BilinearInterpolation: weighted sums of gathered blocks."""

from typing import Any

import jax.numpy as jnp
import numpy as np

from jascend.diagnostics.rules import Rule
from jascend.isa.checks import BYTE, HALFWORD
from jascend.isa.instruction import Count, instruction
from jascend.isa.operands import flag_operand
from jascend.isa.rearrange import tables
from jascend.isa.rearrange.maskless import BLOCKS, dense, require_dtype, span_of
from jascend.isa.rearrange.offsets import Aim, Faults, Zone
from jascend.isa.registers import assign
from jascend.isa.vector.checks import Span, VectorChecks, common_dtype
from jascend.isa.vector.masks import bits_of, mask_words
from jascend.isa.vector.unit import Unit
from jascend.machine.access import Access, Chosen, Description
from jascend.machine.memory import stretch
from jascend.machine.patterns.repeats import Blocks, Repeats
from jascend.machine.registers import FULL_MASK
from jascend.machine.state import State
from jascend.machine.step import Step
from jascend.machine.tensor import Tensor
from jascend.support.folding import (
    Bool,
    Int,
    both,
    divide,
    divide_with_remainder,
    either,
    floor_div,
    maximum,
    minimum,
    select,
    typed,
)
from jascend.support.records import Record
from jascend.target import chips, dtypes
from jascend.target.chips import BLOCK
from jascend.target.enums import PipeID

_SIZE = dtypes.float16.sizeof()
_IN_BLOCK = BLOCK // _SIZE
_LANES = BLOCKS * _IN_BLOCK
_SCRATCH = "shared_tmp_buffer"
_SUMS_COLLIDE = Rule(
    "overlap",
    "{op}: with dst_blk_stride {0} and v_r_offset {1}, two vertical repeats write one place. The call was dropped.",
)
_BELOW_THE_PAGE = Rule(
    "out-of-bounds",
    "{op}: shared_tmp_buffer has {0} bytes, and the vendor's page asks for {1}. Its library uses only {2}.",
    "warning",
)


class _Sums(Record):
    """There are `count` of them, each of `terms` products. Strides are in bytes."""

    count: Int
    terms: Int
    stride: Int
    block_stride: Int

    def collide(self, mask: Any) -> Bool:
        on = mask.reshape(BLOCKS, -1)

        def meet(blocks: int) -> Bool:
            distance = blocks * self.block_stride
            sums = divide(distance, self.stride)
            return both(sums * self.stride == distance, sums < self.count, (on[blocks:] & on[:-blocks]).any())

        return either(*map(meet, range(1, BLOCKS)))


def _accumulate(step: Step, carry: tuple[Faults, Any], aim: Aim, sums: _Sums, unit: Unit) -> tuple[Faults, Any]:
    (faults, total), window = carry, floor_div(step.first, _LANES)
    number, term = divide_with_remainder(window, sums.terms)
    offsets, allowed, faults = aim.vet(step.read(0), step.live.reshape(BLOCKS, -1).any(1), faults)
    # A block that may not be read gives NaN, where `read` would give the derivatives' stand-in for a dead lane.
    values = step.load(2, offsets, stretch(allowed, _LANES) & step.live).values
    total = step.apply(
        lambda value, weight, total: unit.rounded(unit.rounded(value * weight) + total),
        values,
        stretch(step.read(1), _LANES),
        jnp.where(typed(term == 0), np.float16(0), total),
    )
    starts = number * sums.stride + np.arange(BLOCKS, dtype=np.int32) * sums.block_stride
    step.write(total, 0, starts, step.live & (term == sums.terms - 1))
    return faults, total


def _scratch_sizes(
    checks: VectorChecks, src0: Tensor, src0_offset: Tensor, src1: Tensor, repeats: Int
) -> tuple[Int, Int]:
    """The bytes that the vendor's page asks for, and those that its library uses."""
    sources, offsets, weights = (
        floor_div(maximum(checks.bytes_in(tensor), 0), tensor.dtype.sizeof()) for tensor in (src0, src0_offset, src1)
    )
    if checks.state.setup.chip.is_950:
        return 0, 0
    if checks.state.setup.chip.product is chips.INFERENCE:
        return (offsets * dtypes.uint32.sizeof(),) * 2
    # The gathered repeats, and then a block for each weight.
    return (sources + weights) * BLOCK, (repeats * BLOCKS + (weights & -BLOCKS)) * BLOCK


@instruction(support=[tables.BILINEAR], on_vector_core=True)
def bilinear_interpolation(
    state: State,
    dst: Any,
    src0: Any,
    src0_offset: Any,
    src1: Any,
    mask: Any,
    h_repeat: Count,
    repeat_mode: Any,
    dst_blk_stride: Any,
    v_r_offset: Any,
    v_repeat: Count,
    shared_tmp_buffer: Any,
) -> State:
    """Ascend C `BilinearInterpolation`: `v_repeat` sums, each of `h_repeat` gathered repeats times their weights."""
    chip, checks = state.setup.chip, VectorChecks(state)
    tables.BILINEAR.require(chip, common_dtype(state, dst=dst, src0=src0, src1=src1))
    require_dtype(state, dtypes.uint32, src0_offset=src0_offset)
    require_dtype(state, dtypes.uint8, shared_tmp_buffer=shared_tmp_buffer)
    words = mask_words(checks, mask, _LANES, False)
    count, terms = (
        checks.field("v_repeat", v_repeat.quoted, BYTE, 1),
        checks.field("h_repeat", h_repeat.quoted, BYTE, 1),
    )
    distance = checks.field("v_r_offset", v_r_offset, HALFWORD - 1, _LANES)
    checks.multiple("v_r_offset", distance, _IN_BLOCK)
    blocks, on = checks.field("dst_blk_stride", dst_blk_stride, HALFWORD, 1), bits_of(words, _LANES)
    sums = _Sums(count, terms, distance * _SIZE, blocks * BLOCK)
    checks.refuse(_SUMS_COLLIDE, sums.collide(on), blocks, distance)
    # The library of A2 and A3 keeps the product in a byte. Elsewhere the offsets must fit in UB.
    limit = BYTE if chip.product in (chips.A2, chips.A3) else chip.ub_size // BLOCK
    repeats = checks.field("h_repeat * v_repeat", count * terms, limit, 1)
    most = min(limit, (h_repeat.most or BYTE) * (v_repeat.most or BYTE))

    per_block = flag_operand(state, "repeat_mode", repeat_mode)
    weights = Blocks((BLOCKS, 1), select(per_block, BLOCKS * _SIZE, _SIZE), select(per_block, _SIZE, 0))
    reads = dense("src0_offset", src0_offset, BLOCKS), Access("src1", src1, BLOCK, weights)
    written = span_of(Access("dst", dst, BLOCK, Blocks((BLOCKS, _IN_BLOCK), sums.stride, sums.block_stride)), count)
    (promised, needed), size = (
        _scratch_sizes(checks, src0, src0_offset, src1, repeats),
        checks.bytes_in(shared_tmp_buffer),
    )
    checks.warn(_BELOW_THE_PAGE, both(size >= needed, size < promised), size, promised, needed)
    used = maximum(checks.use_scratch(_SCRATCH, shared_tmp_buffer, needed), minimum(size, promised))
    scratch = Span(_SCRATCH, shared_tmp_buffer, maximum(used, needed))
    spans = written, *(span_of(access, repeats) for access in reads), scratch
    for first in range(len(spans) - 1):
        checks.apart(*spans[first:])

    aim = Aim("src0", chip.ub_size, src0, 0, tuple(map(Zone.of, spans)))
    source, target = (Access(*operand, BLOCK, Chosen(_IN_BLOCK)) for operand in (("src0", src0), ("dst", dst)))
    description = Description(
        PipeID.PIPE_V,
        Repeats(repeats * _LANES, on),
        (*reads, source),
        (target,),
        scalars=(aim, sums, Unit.of(state)),
        routine=_accumulate,
        carry=(aim.no_faults, np.zeros(_LANES, np.float16)),
        most=most * _LANES,
    )
    aim.report(checks, checks.execute(description)[0])
    checks.spoil(_SCRATCH, shared_tmp_buffer, used)
    state = assign(checks.state, checks.legal, mask=FULL_MASK if chip.product is chips.INFERENCE else words)
    return state if chip.is_950 else assign(state, counting=False)
