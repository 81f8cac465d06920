"""The vector mask register, and the lanes that it selects."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from jascend.diagnostics.rules import Rule
from jascend.isa.checks import Checks, quoted, unquoted, words_of
from jascend.isa.instruction import Instruction
from jascend.isa.operands import name_of, typed_operand
from jascend.isa.registers import assign, configure, turned_on_here
from jascend.isa.vector.forms import Repeated
from jascend.machine.patterns.repeats import Repeats
from jascend.machine.registers import FULL_MASK
from jascend.machine.settings import CounterMode
from jascend.machine.state import State
from jascend.machine.tensor import FAR, whole
from jascend.numerics import alu
from jascend.support.errors import ContractError
from jascend.support.folding import Bool, Int, arrays_of, both, clamp, either, known, negate, never, select, typed
from jascend.support.records import choose
from jascend.target import dtypes
from jascend.target.chips import CUBE_PRODUCTS, REPEAT
from jascend.target.dtypes import DataType, element_type
from jascend.target.enums import MaskMode

# The vendor's SetMask turns every lane on for such a mask, so the call has a result.
_TOO_MANY_LANES = Rule(
    "out-of-range",
    "{op}: mask is {0}, but a repeat of this type has {lanes} lanes. It was taken as {lanes}, as on the chip. "
    "For more elements, use more repeats or a call by count.",
    "warning",
    unquoted,
)
_INHERITED = Rule(
    "uninitialized",
    "{op} obeys the mask register, which still holds what an earlier kernel left. Every lane was taken to be on. "
    "Call {remedy} first.",
    "warning",
)


@Instruction
def set_mask_count(state: State) -> State:
    """Ascend C `SetMaskCount`: from now on a mask is the total number of elements, and repeat counts are ignored."""
    return assign(configure(state, turned_on_here(state, CounterMode())), counting=True)


@Instruction
def set_mask_norm(state: State) -> State:
    """Ascend C `SetMaskNorm`: from now on a mask selects lanes of each repeat."""
    return assign(state, counting=False)


@Instruction
def reset_mask(state: State) -> State:
    """Ascend C `ResetMask`: turn every lane on. The mode stays."""
    return assign(state, mask=FULL_MASK)


def _set_by_length(state: State, length: Any, *, dtype: DataType, mode: MaskMode) -> State:
    checks, counting = Checks(state), typed_operand(state, "mode", mode, MaskMode) == MaskMode.COUNTER
    load_register(checks, whole(length, "length"), element_type(dtype).sizeof(), counting)
    return checks.state


def _set_by_words(state: State, mask_high: Any, mask_low: Any, *, dtype: DataType, mode: MaskMode) -> State:
    typed_operand(state, "mode", mode, MaskMode)
    load_register(checks := Checks(state), [mask_low, mask_high], element_type(dtype).sizeof(), False)
    return checks.state


set_vector_mask = Instruction(
    _set_by_length,
    _set_by_words,
    name="set_vector_mask",
    doc="Ascend C `SetVectorMask`: load the register for calls with `is_set_mask=False`. The high word comes first.",
)


def is_counting(state: State) -> Bool:
    """A kernel that never asks for counter mode compiles none of it."""
    calls, counting = state.setup.calls, state.core.counting
    may_count = counting is True or calls is None or not calls.isdisjoint(("set_mask_count", "asc_set_mask_count"))
    return counting if may_count else False


def mask_words(checks: Checks, mask: Any, lanes: int, counting: Bool, count: int = 4) -> tuple[Int, ...]:
    """A mask argument as `count` words of 32 bits."""
    name = name_of(checks.state)
    if isinstance(mask, list | tuple):
        if not 1 <= len(mask) <= count // 2:
            raise ContractError(f"{name}: a bit mask is [low, high], two 64-bit words, not {len(mask)}.")
        if not all(map(alu.is_integer, mask)):
            raise ContractError(f"{name}: the words of a bit mask must be integers, not {mask!r}.")
        return (*(half for word in mask for half in words_of(word)), *[0] * count)[:count]
    length = whole(mask, f"{name}: mask")
    checks.field("mask", mask, lanes, when=both(negate(counting), length < 0))
    checks.field("in counter mode, mask", mask, 2**32 - 1, when=both(counting, length < 0))
    checks.warn(_TOO_MANY_LANES, both(negate(counting), length > lanes), *quoted(mask, length), lanes=lanes)
    # The register takes more lanes than this type has, which a later call on a narrower one then obeys.
    on = clamp(length, 0, 32 * count)
    leading = tuple(alu.convert(~(-1 << clamp(on - 32 * word, 0, 32)), dtypes.int32) for word in range(count))
    return choose(counting, (clamp(length, 0, FAR), *[0] * (count - 1)), leading)


def load_register(checks: Checks, mask: Any, element_size: int, counting: Bool) -> None:
    words = mask_words(checks, mask, REPEAT // element_size, counting)
    checks.state = assign(checks.state, checks.legal, mask=words)


def bits_of(words: Sequence[Int], count: int) -> Any:
    """The first `count` bits, lowest first."""
    stacked = arrays_of(*words).stack([typed(word) for word in words])
    return (stacked[:, None] >> np.arange(32, dtype=np.int32)[None, :] & 1).ravel()[:count] == 1


def _check_not_inherited(checks: Checks, when: Bool) -> None:
    if checks.state.setup.chip.product in CUBE_PRODUCTS:
        remedy = "set_vector_mask, init_soc_state() or TPipe()"
    else:
        remedy = "set_vector_mask or reset_mask(), since a TPipe leaves the mask alone on this chip,"
    checks.warn(_INHERITED, both(when, checks.state.core.inherits_mask), remedy=remedy)


def repeated_lanes(checks: Checks, tail: Repeated, element_size: int) -> tuple[Repeats, int]:
    """The lanes of a call with a mask and repeats, and a bound on them."""
    counting, period = is_counting(checks.state), REPEAT // element_size
    if tail.is_set_mask:
        load_register(checks, tail.mask, element_size, counting)
    else:
        _check_not_inherited(checks, either(counting, tail.repeats.value > 0))
    words, capacity = checks.state.core.mask, checks.state.setup.chip.ub_size // element_size
    repeats = checks.field("the number of repeats", tail.repeats.quoted, tail.most_repeats, when=negate(counting))
    total = checks.field("the element count in counter mode", words[0], capacity, when=counting)
    count = select(counting, total, repeats * period)
    most = period * min(tail.most_repeats, tail.most_repeats if tail.repeats.most is None else tail.repeats.most)
    most = most if never(counting) else max(most, capacity)
    return Repeats(count, bits_of(words, period) | counting), count if known(count) else most
