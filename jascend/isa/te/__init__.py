"""The Tensor API, as pure functions of a `State`. They take the tensors, atoms and structs of `asc.te`."""

from typing import Any

from jascend.isa.instruction import Instruction as _Instruction
from jascend.isa.te import copies, products
from jascend.support import errors as _contracts

_INSTRUCTIONS: dict[str, _Instruction] = {
    value.__name__: value for value in (copies.copy, copies.data_copy, copies.load_data, copies.fixpipe, products.mmad)
}
globals().update(_INSTRUCTIONS)
__all__ = sorted(_INSTRUCTIONS)


def __getattr__(name: str) -> Any:
    raise _contracts.not_emulated("isa.te", name, __all__)


def __dir__() -> list[str]:
    return __all__
