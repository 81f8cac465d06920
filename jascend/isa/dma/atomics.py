"""The atomic mode, in which a copy into GM combines its elements with those that are there."""

from typing import Any

import jax.numpy as jnp

from jascend.diagnostics.rules import Rule
from jascend.isa.checks import Checks
from jascend.isa.dma import products
from jascend.isa.instruction import Instruction, instruction
from jascend.isa.registers import configure, setting, turned_on_here
from jascend.isa.support import Support
from jascend.isa.vector.unit import Unit
from jascend.machine.settings import Atomic
from jascend.machine.state import State
from jascend.numerics import arithmetic, gradual
from jascend.support.folding import Bool, Int, both, maximum
from jascend.target.dtypes import ELEMENT_TYPES, DataType, element_type

ADD, MAX, MIN = 1, 2, 3
_MISMATCH = Rule(
    "out-of-range",
    "{op}: the atomic mode is set for {0}, but GM is viewed as {dtype}, which the hardware leaves undefined. The call "
    "was dropped. Give both one type, or call set_atomic_none first.",
    figures=lambda number, *_, **__: (ELEMENT_TYPES[number],),
)


def turn_on(state: State, operation: int, dtype: DataType) -> State:
    _support(operation).require(state.setup.chip, element_type(dtype))
    mode = Atomic(operation=operation, dtype=ELEMENT_TYPES.index(dtype), latest=operation)
    return configure(state, turned_on_here(state, mode))


def _support(operation: int) -> Support:
    return products.ATOMIC_ADD if operation == ADD else products.ATOMIC_EXTREMES


def _setter(word: str, operation: int, effect: str) -> Instruction:
    def form(state: State, dtype: DataType) -> State:
        return turn_on(state, operation, dtype)

    doc = f"Ascend C `SetAtomic{word.title()}`: from now on, each element that is copied into GM {effect}."
    return Instruction(form, name=f"set_atomic_{word}", doc=doc, support=[_support(operation)])


set_atomic_add = _setter("add", ADD, "is added to the one there")
set_atomic_max = _setter("max", MAX, "replaces the one there only if it is larger")
set_atomic_min = _setter("min", MIN, "replaces the one there only if it is smaller")


@instruction(support=[products.ATOMIC_ADD])
def set_atomic_type(state: State, dtype: DataType) -> State:
    """Ascend C `SetAtomicType`: turn the atomic mode on for a type, with the last operation chosen, or else add."""
    products.ATOMIC_ADD.require(state.setup.chip, element_type(dtype))
    # The register has no switch of its own: the mode is on while it names a type.
    mode = setting(state, Atomic)
    mode = mode.replace(operation=maximum(mode.latest, ADD), dtype=ELEMENT_TYPES.index(dtype))
    return configure(state, turned_on_here(state, mode))


@instruction(support=[products.ATOMIC_ADD])
def set_atomic_none(state: State) -> State:
    """Ascend C `SetAtomicNone`, now called `DisableDmaAtomic`: copies into GM overwrite again."""
    return configure(state, setting(state, Atomic).replace(operation=0))


def atomic_operation(checks: Checks, dtype: DataType, busy: Bool) -> Int:
    """What a copy of `dtype` into GM does now. 0 is to overwrite."""
    mode = setting(checks.state, Atomic)
    mismatch = both(busy, mode.operation != 0, mode.dtype != ELEMENT_TYPES.index(dtype))
    checks.refuse(_MISMATCH, mismatch, mode.dtype, dtype=dtype.name)
    return mode.operation if dtype in products.ATOMIC_ADD.types.get(checks.state.setup.chip.product, ()) else 0


def combine(new: Any, old: Any, operation: Int, unit: Unit) -> Any:
    extreme = jnp.where(operation == MAX, arithmetic.maximum(old, new), arithmetic.minimum(old, new))
    result = jnp.where(operation == ADD, gradual.add(old, new), extreme)
    return unit.clamped(result) if unit.is_950 else result
