"""The high-level API, as pure functions of a `State`. They take the structs of `asc.adv`."""

from typing import Any

from jascend.isa.adv import (
    activations,
    antiquantization,
    filters,
    flash,
    logic,
    maths,
    normalization,
    quantization,
    reductions,
    sequences,
    shaping,
    softmaxes,
    sorting,
)
from jascend.isa.adv.calls import LibraryFunction as _LibraryFunction
from jascend.isa.instruction import Instruction
from jascend.support import errors as _contracts

_INSTRUCTIONS: dict[str, Instruction] = {
    value.__name__: value
    for module in (
        *(maths, logic, activations, softmaxes, flash, normalization, quantization, antiquantization),
        *(reductions, sorting, filters, shaping, sequences),
    )
    for value in vars(module).values()
    if isinstance(value, _LibraryFunction)
}
globals().update(_INSTRUCTIONS)
__all__ = sorted(_INSTRUCTIONS)


def __getattr__(name: str) -> Any:
    raise _contracts.not_emulated("isa.adv", name, __all__)


def __dir__() -> list[str]:
    return __all__
