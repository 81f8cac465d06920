"""The Tensor API of the 950, `AscendC::Te`, in snake case. A template's arguments come before the others."""

from typing import Any

from jascend.asc.te import _tensors
from jascend.asc.te._atoms import CopyAtom, MmadAtom, make_copy, make_mmad, set_flag, wait_flag
from jascend.asc.te._layouts import (
    Int,
    Layout,
    LayoutTrait,
    capacity,
    coshape,
    cosize,
    crd2idx,
    get,
    get_layout_pattern,
    get_shape,
    get_stride,
    make_coord,
    make_dn_layout,
    make_frame_layout,
    make_l0c_layout,
    make_layout,
    make_nd_layout,
    make_nz_layout,
    make_pattern_layout,
    make_shape,
    make_stride,
    make_zn_layout,
    make_zz_layout,
    rank,
    select,
    size,
)
from jascend.asc.te._tensors import Location, Pointer, Tensor, make_mem_ptr, make_tensor, slice, squeeze
from jascend.frontend.python import wrappers as _wrappers
from jascend.isa import te as _instructions
from jascend.isa.te import params as _params
from jascend.isa.te.params import (
    CopyL0C2GMTrait,
    CopyTraits,
    FixpipeParams,
    Img2ColParams,
    MmadParams,
    MmadTrait,
    MmadTraits,
    MmadType,
    RoundMode,
)
from jascend.machine.layouts import LayoutPattern as _Pattern
from jascend.support import errors as _contracts
from jascend.target.enums import CacheMode
from jascend.target.enums import PipeID as _PipeID

__all__ = [
    "CacheMode",
    "CopyAtom",
    "CopyL0C2GMTrait",
    "CopyTraits",
    "FixpipeParams",
    "Img2ColParams",
    "Int",
    "Layout",
    "LayoutTrait",
    "Location",
    "MmadAtom",
    "MmadParams",
    "MmadTrait",
    "MmadTraits",
    "MmadType",
    "Pointer",
    "RoundMode",
    "Tensor",
    "capacity",
    "coshape",
    "cosize",
    "crd2idx",
    "get",
    "get_layout_pattern",
    "get_shape",
    "get_stride",
    "make_coord",
    "make_copy",
    "make_dn_layout",
    "make_frame_layout",
    "make_l0c_layout",
    "make_layout",
    "make_mem_ptr",
    "make_mmad",
    "make_nd_layout",
    "make_nz_layout",
    "make_pattern_layout",
    "make_shape",
    "make_stride",
    "make_tensor",
    "make_zn_layout",
    "make_zz_layout",
    "rank",
    "select",
    "set_flag",
    "size",
    "slice",
    "squeeze",
    "wait_flag",
]

_COPIES = ("DataCopy", "LoadData", "Fixpipe", *(operation.name for operation in _params.PATHS))
_DERIVED: dict[str, Any] = {
    **_wrappers.in_dialect(_instructions._INSTRUCTIONS),
    **_tensors.POINTER_MAKERS,
    **_params.Operation.__members__,
    **{f"{pattern.name}LayoutPtn": pattern for pattern in _Pattern},
    **{f"{copy}TraitDefault": _params.DEFAULT_COPY_TRAIT for copy in _COPIES},
    "MmadTraitDefault": _params.DEFAULT_MMAD_TRAIT,
    "LayoutTraitDefault": LayoutTrait,
    **_PipeID.__members__,
    **{f"EVENT_ID{number}": number for number in range(8)},
}
_DERIVED["mad"] = _DERIVED["mmad"]
globals().update(_DERIVED)
__all__ += _DERIVED

_LEFT_OUT = {
    "Copies to or from UB, and from L0C to L1,": ("CopyGM2UB", "CopyUB2", "CopyL12UB", "CopyL0C2UB", "CopyL0C2L1"),
    "April's makers of the layouts of scales, which make_frame_layout replaces,": ("make_scale", "make_nn"),
}


def __getattr__(name: str) -> Any:
    if name[:1] == "_" and name[1:].isdecimal():
        return int(name[1:])
    for feature, prefixes in _LEFT_OUT.items():
        if name.startswith(prefixes):
            raise _contracts.NotEmulated(f"asc.te.{name} is not emulated. {feature} are left out.")
    raise _contracts.not_emulated("asc.te", name, __all__)


def __dir__() -> list[str]:
    return __all__
