"""GatherMask: the elements whose bit is set, packed together."""

from typing import Any

import jax.numpy as jnp
import numpy as np

from jascend.diagnostics.rules import Rule
from jascend.isa.checks import BYTE, HALFWORD, words_of
from jascend.isa.instruction import Count, instruction
from jascend.isa.operands import flag_operand, typed_operand
from jascend.isa.rearrange import tables
from jascend.isa.rearrange.maskless import BLOCKS, require_dtype
from jascend.isa.rearrange.params import GatherMaskMode, GatherMaskParams
from jascend.isa.registers import assign, configure, is_carried, setting
from jascend.isa.support import Support
from jascend.isa.vector.checks import VectorChecks, common_dtype
from jascend.isa.vector.forms import Stride
from jascend.isa.vector.results import keep_wanted
from jascend.machine.access import Access, Chosen, Description
from jascend.machine.memory import stretch
from jascend.machine.patterns.lanes import Lanes
from jascend.machine.reporting import report
from jascend.machine.settings import KeptCount
from jascend.machine.state import State
from jascend.machine.step import NOWHERE, Step, lowest
from jascend.machine.tensor import FAR, Tensor, times
from jascend.numerics import alu
from jascend.support.folding import (
    Int,
    both,
    ceil_div,
    divide_with_remainder,
    floor_div,
    known,
    maximum,
    select,
)
from jascend.support.records import Record
from jascend.target import chips, dtypes
from jascend.target.chips import BLOCK, REPEAT
from jascend.target.enums import PipeID

_BUILT_IN = 0xF8421A5
"""From the lowest digit up, patterns 1 to 7: which of four lanes each keeps."""
_READS_ITS_OUTPUT = Rule(
    "overlap", "{op}: a repeat reads byte {0} of UB, where an earlier one has put a result. Such elements were dropped."
)
_TOO_LONG = Rule(
    "out-of-range",
    "{op}: the call reads {0} groups of 256 bytes, and more than {limit}, one for each block of UB, are not emulated. "
    "The call was dropped.",
)
_NO_COUNT = Rule("uninitialized", "{op}: no gather_mask has run on this core, so there is no count.")


class _Walk(Record):
    """Each repeat has `length` lanes, and is cut into `pieces` windows. Strides are in bytes."""

    length: Int
    pieces: Int
    total: Int
    """No lane is live from this one on."""
    block_stride: Int
    repeat_stride: Int
    pattern_stride: Int
    dst: Tensor
    src0: Tensor
    pattern: Any
    """A tensor, or the four bits of a built-in pattern."""


def _compact(step: Step, carry: tuple[Int, Int], walk: _Walk) -> tuple[Int, Int]:
    (kept, clash), period, size = carry, step.live.size, walk.dst.dtype.sizeof()
    lanes, window = np.arange(period, dtype=np.int32), floor_div(step.first, period)
    repeat, piece = divide_with_remainder(window, walk.pieces)
    live = step.live & (piece * period + lanes < walk.length) & (step.first + lanes < walk.total)

    blocks = piece * BLOCKS + np.arange(BLOCKS, dtype=np.int32)
    starts = times(repeat, walk.repeat_stride, FAR // 2 + 1) + blocks * walk.block_stride
    elements = step.load(0, starts, live)
    addresses = [stretch(starts, period) + lanes % (period // BLOCKS) * size + walk.src0.address]
    if isinstance(walk.pattern, Tensor):
        start, bits = repeat * walk.pattern_stride + piece * (period // 8), 8 * size
        keep = stretch(step.read(1, start, live[::bits]), period) >> (lanes % bits).astype(f"u{size}") & 1 == 1
        addresses.append(start + lanes // 8 + walk.pattern.address)
    else:
        keep = jnp.right_shift(walk.pattern, lanes % 4) & 1 == 1
    for read in addresses:
        stale = live & (read >= walk.dst.address) & (read < walk.dst.address + kept * size)
        live, clash = live & ~stale, lowest(clash, stale, read)

    ends = kept + jnp.cumsum(keep & live, dtype=np.int32)
    step.store(elements, 0, (ends - 1) * size, keep & live)
    return ends[-1], clash


def _pattern(checks: VectorChecks, pattern: Any, size: int) -> Any:
    if isinstance(pattern, Tensor):
        require_dtype(checks.state, dtypes.unsigned(size), src1_pattern=pattern)
        return pattern
    product = checks.state.setup.chip.product
    number = checks.field("src1_pattern", pattern, 6 if product is chips.INFERENCE else 7, 1)
    if product is chips.ASCEND_950:
        checks.use_hidden_scratch()
    return _BUILT_IN >> 4 * (number - 1) & 15


@instruction(support=[tables.GATHER_MASK], on_vector_core=True, yields=dtypes.uint64)
def gather_mask(
    state: State,
    dst: Any,
    src0: Any,
    src1_pattern: Any,
    reduce_mode: Any,
    mask: Count,
    params: GatherMaskParams,
    gather_mask_mode: GatherMaskMode = GatherMaskMode.DEFAULT,
) -> tuple[State, Any]:
    """Ascend C `GatherMask`: pack the elements that a pattern keeps, and return how many they are."""
    chip, checks = state.setup.chip, VectorChecks(state)
    tables.GATHER_MASK.require(chip, dtype := common_dtype(state, dst=dst, src0=src0))
    typed_operand(state, "params", params, GatherMaskParams)
    typed_operand(state, "gather_mask_mode", gather_mask_mode, GatherMaskMode)
    size, counted = dtype.sizeof(), flag_operand(state, "reduce_mode", reduce_mode)
    period, pattern = REPEAT // size, _pattern(checks, src1_pattern, size)
    count = checks.field("mask", mask.quoted, chip.ub_size // size, 1, counted)
    repeats = checks.field("repeat_times", params.repeat_times, HALFWORD)
    length, total = select(counted, count, period), FAR
    if chip.product is chips.INFERENCE:
        # Here the mask counts the lanes of all repeats together.
        length, total = period, select(counted, count, FAR)
        repeats = select(counted, ceil_div(count, period), repeats)
    strides = (
        checks.stride(Stride("src0_block_stride", params.src0_block_stride, BYTE)),
        checks.stride(Stride("src0_repeat_stride", params.src0_repeat_stride)),
        checks.stride(Stride("src1_repeat_stride", params.src1_repeat_stride, BYTE)),
    )
    walk = _Walk(length, ceil_div(length, period), total, *strides, dst, src0, pattern)
    windows, most = repeats * walk.pieces, chip.ub_size // BLOCK
    checks.refuse(_TOO_LONG, windows > most, windows, limit=most)
    if known(windows):
        most = min(most, windows)
    elif known(repeats) and mask.most is not None:
        most = min(most, repeats * max(ceil_div(mask.most, period), 1))

    reads = [Access("src0", src0, BLOCK, Chosen(BLOCK // size))]
    if isinstance(pattern, Tensor):
        reads.append(Access("src1_pattern", pattern, BLOCK, Chosen(period // (8 * size))))
    lanes, writes = Lanes(times(windows, period), at_once=period), (Access("dst", dst, BLOCK, Chosen()),)
    fields: dict[str, Any] = {"scalars": (walk,), "carry": (0, NOWHERE), "yields": True, "most": most * period}
    kept, clash = checks.execute(Description(PipeID.PIPE_V, lanes, tuple(reads), writes, routine=_compact, **fields))
    checks.warn(_READS_ITS_OUTPUT, both(clash != NOWHERE, dst.ticket != 0, src0.ticket != 0), clash)

    state = assign(checks.state, counting=False)
    if chip.product in (chips.A2, chips.A3, chips.INFERENCE):
        state = assign(state, checks.legal, mask=(words_of(mask.quoted)[0], 0, 0, 0))
    if is_carried(state, KeptCount):
        state = configure(state, KeptCount(kept))
    return state, alu.convert(kept, dtypes.uint64)


_REGISTER = Support("get_gather_mask_remain_count", dict.fromkeys(tables.GATHER_MASK.types, ()))


@instruction(support=[_REGISTER], on_vector_core=True, yields=dtypes.uint64)
def get_gather_mask_remain_count(state: State) -> tuple[State, Any]:
    """Ascend C `GetGatherMaskRemainCount`: what the last `gather_mask` returned."""
    last = setting(state, KeptCount)
    state = report(keep_wanted(state, last), _NO_COUNT, last.count < 0)
    return state, alu.convert(maximum(last.count, 0), dtypes.uint64)
