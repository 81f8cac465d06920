"""Every instruction as a pure function of a `State`, under the dialect's name and with its arguments.

`isa.NAME(state, ...)` returns the new state, or `(state, value)` when the instruction yields a value. A method of the
dialect takes its object after the state: `isa.enque(state, que, tensor)`. The C API is here under its C names,
the high-level API in `isa.adv`, and the Tensor API in `isa.te`.
"""

from typing import Any

from jascend.isa import adv, te
from jascend.isa import catalogue as _catalogue
from jascend.support import errors as _contracts

globals().update(_catalogue.IN_ISA)
__all__ = ["adv", "te"]
__all__ += sorted(_catalogue.IN_ISA)


def __getattr__(name: str) -> Any:
    raise _contracts.not_emulated("isa", name, __all__)


def __dir__() -> list[str]:
    return __all__
