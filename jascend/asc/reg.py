"""The 950's register code: vector functions, their registers, and the instructions on those."""

import enum as _enum
import functools as _functools
from typing import Any

from jascend.frontend.python import left_out as _left_out
from jascend.frontend.python import registers as _registers
from jascend.frontend.python import wrappers as _wrappers
from jascend.frontend.python.registers import (
    MaskReg,
    RegTensor,
    UnalignRegForLoad,
    UnalignRegForStore,
    clear_spr,
    create_addr_reg,
    get_spr,
    get_vec_len,
    load_un_align,
    load_un_align_pre,
    update_mask,
    vf_call,
)
from jascend.isa import reg as _isa
from jascend.isa.reg import params as _params
from jascend.isa.reg.params import CastTrait

__all__ = [
    "CastTrait",
    "MaskReg",
    "RegTensor",
    "UnalignRegForLoad",
    "UnalignRegForStore",
    "clear_spr",
    "create_addr_reg",
    "get_spr",
    "get_vec_len",
    "load_un_align",
    "load_un_align_pre",
    "update_mask",
    "vf_call",
]

_DERIVED: dict[str, Any] = {
    **{
        name: _wrappers.documented(_functools.partial(_registers.issuer_of(name), own), name, own)
        for name, own in _isa.INSTRUCTIONS.items()
        if name not in __all__
    },
    **{
        name: own
        for name, own in vars(_params).items()
        if isinstance(own, _enum.EnumType) and own.__module__ == _params.__name__
    },
}
globals().update(_DERIVED)
__all__ += _DERIVED


def __getattr__(name: str) -> Any:
    raise _left_out.missing("asc.reg", name, __all__)


def __dir__() -> list[str]:
    return __all__
