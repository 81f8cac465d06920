"""The vector mask register, and the lanes that it selects."""

from typing import Any

import numpy as np

from jascend.isa.execution import assign
from jascend.isa.instruction import Count, Instruction
from jascend.isa.operands import check_range, name_of, typed_operand
from jascend.lowering.folding import Bool, Int, arrays_of, clamp, either, known, negate, never, select, typed
from jascend.lowering.trees import choose
from jascend.machine import alu, dtypes
from jascend.machine.chips import BLOCK
from jascend.machine.contracts import ContractError
from jascend.machine.dtypes import DataType, element_type
from jascend.machine.enums import MaskMode
from jascend.machine.patterns.repeats import Repeats
from jascend.machine.registers import FULL_MASK
from jascend.machine.state import State
from jascend.machine.tensor import whole

BLOCKS_PER_REPEAT = 8
_MOST_REPEATS = 255


@Instruction
def set_mask_count(state: State) -> State:
    """Ascend C `SetMaskCount`: from now on a mask is the total number of elements, and repeat counts are ignored."""
    return assign(state, counting=True)


@Instruction
def set_mask_norm(state: State) -> State:
    """Ascend C `SetMaskNorm`: from now on a mask selects lanes of each repeat."""
    return assign(state, counting=False)


@Instruction
def reset_mask(state: State) -> State:
    """Ascend C `ResetMask`: turn every lane on. The mode stays."""
    return assign(state, mask=FULL_MASK)


def _set_by_length(state: State, length: Any, *, dtype: DataType, mode: MaskMode) -> State:
    counting = typed_operand(state, "mode", mode, MaskMode) == MaskMode.COUNTER
    return _load_register(state, whole(length, "length"), element_type(dtype), counting)[0]


def _set_by_words(state: State, mask_high: Any, mask_low: Any, *, dtype: DataType, mode: MaskMode) -> State:
    typed_operand(state, "mode", mode, MaskMode)
    return _load_register(state, [mask_low, mask_high], element_type(dtype), False)[0]


set_vector_mask = Instruction(
    _set_by_length,
    _set_by_words,
    name="set_vector_mask",
    doc="Ascend C `SetVectorMask`: load the register for calls with `is_set_mask=False`. The high word comes first.",
)


def _halves(state: State, word: Any) -> tuple[Int, Int]:
    if not alu.is_integer(word):
        raise ContractError(f"{name_of(state)}: the words of a bit mask must be integers, not {word!r}.")
    word = alu.convert(word, dtypes.uint64)
    low, high = (word, word >> 32) if known(word) else (word.low, word.high)
    return alu.convert(low, dtypes.int32), alu.convert(high, dtypes.int32)


def _load_register(state: State, mask: Any, dtype: DataType, counting: Bool) -> tuple[State, Bool]:
    """Also returns whether the mask is illegal."""
    if isinstance(mask, list | tuple):
        if len(mask) not in (1, 2):
            raise ContractError(f"{name_of(state)}: a bit mask is [low, high], two 64-bit words, not {len(mask)}.")
        low, high = (*mask, 0)[:2]
        return assign(state, mask=(*_halves(state, low), *_halves(state, high))), False
    length = whole(mask, f"{name_of(state)}: mask")
    state, negative = check_range(state, "mask", length, 0, alu.INT32_MAX)
    lanes = clamp(length, 0, BLOCKS_PER_REPEAT * BLOCK // dtype.sizeof())
    leading = tuple(alu.convert(~(-1 << clamp(lanes - bit, 0, 32)), dtypes.int32) for bit in range(0, 128, 32))
    return assign(state, negate(negative), mask=choose(counting, (length, 0, 0, 0), leading)), negative


def repeated_lanes(
    state: State, dtype: DataType, mask: Any, repeats: Count, *, is_set_mask: bool
) -> tuple[State, Repeats, int, Bool]:
    """The lanes of a call with a mask and repeats, a bound on them, and whether those arguments are illegal."""
    calls = state.setup.calls
    counting = state.core.counting if calls is None or set_mask_count.__name__ in calls else False
    bad_mask: Bool = False
    if is_set_mask:
        state, bad_mask = _load_register(state, mask, dtype, counting)
    shape = BLOCKS_PER_REPEAT, BLOCK // dtype.sizeof()
    period, words = shape[0] * shape[1], state.core.mask
    state, bad_repeats = check_range(state, "repeat_times", repeats.value, 0, _MOST_REPEATS, negate(counting))
    capacity = state.setup.chip.ub_size // dtype.sizeof()
    state, bad_total = check_range(state, "the element count in counter mode", words[0], 0, capacity, counting)
    illegal = either(bad_mask, bad_repeats, bad_total)

    xp = arrays_of(*words, counting)
    bits = xp.stack([typed(word) for word in words])[:, None] >> np.arange(32, dtype=np.int32)[None, :] & 1
    on = (bits.ravel()[:period] == 1) | counting
    count = select(illegal, 0, select(counting, words[0], clamp(repeats.value, 0, _MOST_REPEATS) * period))
    most = period * min(_MOST_REPEATS if repeats.most is None else repeats.most, _MOST_REPEATS)
    if not never(counting):
        most = max(most, capacity)
    return state, Repeats(count, on), count if known(count) else most, illegal
