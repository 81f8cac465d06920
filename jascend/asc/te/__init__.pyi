# Generated from the instructions' descriptions by ./dev api. Do not edit.
# fmt: off
# Call forms that differ only in the types of operands which may be anything look alike to a type checker.
# mypy: disable-error-code="overload-cannot-match"
"""The Tensor API of the 950, `AscendC::Te`, in snake case. A template's arguments come before the others."""

from dataclasses import dataclass
from typing import Any, TypeAlias
from jascend.asc.te._atoms import CopyAtom, MmadAtom, make_copy, make_mmad, set_flag, wait_flag
from jascend.asc.te._layouts import (
    Int, Layout, LayoutTrait, capacity, coshape, cosize, crd2idx, get, get_layout_pattern, get_shape, get_stride,
    make_coord, make_dn_layout, make_frame_layout, make_l0c_layout, make_layout, make_nd_layout, make_nz_layout,
    make_pattern_layout, make_shape, make_stride, make_zn_layout, make_zz_layout, rank, select, size,
)
from jascend.asc.te._tensors import Location, Pointer, Tensor, make_mem_ptr, make_tensor, slice, squeeze
from jascend.isa.te.params import CopyL0C2GMTrait, CopyTraits, MmadTrait, MmadTraits, MmadType, Operation, RoundMode
from jascend.machine.layouts import LayoutPattern
from jascend.target.enums import CacheMode, PipeID

__all__ = [
    "CacheMode", "CopyAtom", "CopyGM2L1", "CopyGM2L1TraitDefault", "CopyL0C2GM", "CopyL0C2GMTrait",
    "CopyL0C2GMTraitDefault", "CopyL12BT", "CopyL12BTTraitDefault", "CopyL12FB", "CopyL12FBTraitDefault", "CopyL12L0",
    "CopyL12L0A", "CopyL12L0ATraitDefault", "CopyL12L0B", "CopyL12L0BTraitDefault", "CopyL12L0ScaleA",
    "CopyL12L0ScaleATraitDefault", "CopyL12L0ScaleB", "CopyL12L0ScaleBTraitDefault", "CopyL12L0TraitDefault",
    "CopyTraits", "DNExtLayoutPtn", "DNLayoutPtn", "DataCopyTraitDefault", "EVENT_ID0", "EVENT_ID1", "EVENT_ID2",
    "EVENT_ID3", "EVENT_ID4", "EVENT_ID5", "EVENT_ID6", "EVENT_ID7", "FixpipeParams", "FixpipeTraitDefault",
    "Img2ColParams", "Int", "Layout", "LayoutTrait", "LayoutTraitDefault", "LoadDataTraitDefault", "Location",
    "MmadAtom", "MmadOperation", "MmadParams", "MmadTrait", "MmadTraitDefault", "MmadTraits", "MmadType",
    "NC1HWC0LayoutPtn", "NCHWLayoutPtn", "NDExtLayoutPtn", "NDLayoutPtn", "NHWCLayoutPtn", "NNLayoutPtn", "NZLayoutPtn",
    "PIPE_ALL", "PIPE_FIX", "PIPE_M", "PIPE_MTE1", "PIPE_MTE2", "PIPE_MTE3", "PIPE_MTE4", "PIPE_MTE5", "PIPE_S",
    "PIPE_V", "PIPE_V2", "Pointer", "RoundMode", "ScaleADNLayoutPtn", "ScaleANDLayoutPtn", "ScaleBDNLayoutPtn",
    "ScaleBNDLayoutPtn", "Tensor", "ZNLayoutPtn", "ZZLayoutPtn", "capacity", "copy", "coshape", "cosize", "crd2idx",
    "data_copy", "fixpipe", "get", "get_layout_pattern", "get_shape", "get_stride", "load_data", "mad",
    "make_bias_mem_ptr", "make_biasmem_ptr", "make_coord", "make_copy", "make_dn_layout", "make_fixbuf_mem_ptr",
    "make_fixbufmem_ptr", "make_frame_layout", "make_gm_mem_ptr", "make_gmmem_ptr", "make_l0a_mem_ptr",
    "make_l0amem_ptr", "make_l0b_mem_ptr", "make_l0bmem_ptr", "make_l0c_layout", "make_l0c_mem_ptr", "make_l0cmem_ptr",
    "make_l1_mem_ptr", "make_l1mem_ptr", "make_layout", "make_mem_ptr", "make_mmad", "make_nd_layout", "make_nz_layout",
    "make_pattern_layout", "make_shape", "make_stride", "make_tensor", "make_ub_mem_ptr", "make_ubmem_ptr",
    "make_zn_layout", "make_zz_layout", "mmad", "rank", "select", "set_flag", "size", "slice", "squeeze", "wait_flag",
]

_Tensor: TypeAlias = Tensor
CopyGM2L1: Operation
CopyGM2L1TraitDefault: CopyL0C2GMTrait
CopyL0C2GM: Operation
CopyL0C2GMTraitDefault: CopyL0C2GMTrait
CopyL12BT: Operation
CopyL12BTTraitDefault: CopyL0C2GMTrait
CopyL12FB: Operation
CopyL12FBTraitDefault: CopyL0C2GMTrait
CopyL12L0: Operation
CopyL12L0A: Operation
CopyL12L0ATraitDefault: CopyL0C2GMTrait
CopyL12L0B: Operation
CopyL12L0BTraitDefault: CopyL0C2GMTrait
CopyL12L0ScaleA: Operation
CopyL12L0ScaleATraitDefault: CopyL0C2GMTrait
CopyL12L0ScaleB: Operation
CopyL12L0ScaleBTraitDefault: CopyL0C2GMTrait
CopyL12L0TraitDefault: CopyL0C2GMTrait
DNExtLayoutPtn: LayoutPattern
DNLayoutPtn: LayoutPattern
DataCopyTraitDefault: CopyL0C2GMTrait
EVENT_ID0: int
EVENT_ID1: int
EVENT_ID2: int
EVENT_ID3: int
EVENT_ID4: int
EVENT_ID5: int
EVENT_ID6: int
EVENT_ID7: int

@dataclass
class FixpipeParams:
    """`sub_block_id` matters only for a copy into UB."""
    unit_flag: Any = 0
    sub_block_id: Any = False

FixpipeTraitDefault: CopyL0C2GMTrait

@dataclass
class Img2ColParams:
    """For the copy of an image from L1 to L0A. `pad_list` is left, right, top and bottom."""
    m_extension: Any = 0
    k_extension: Any = 0
    pad_list: Any = ...
    stride_w: Any = 1
    stride_h: Any = 1
    filter_w: Any = 1
    filter_h: Any = 1
    dilation_filter_w: Any = 1
    dilation_filter_h: Any = 1
    filter_size_w: Any = False
    filter_size_h: Any = False
    transpose: Any = False
    f_matrix_ctrl: Any = False
    pad_value: Any = 0

LayoutTraitDefault = LayoutTrait
LoadDataTraitDefault: CopyL0C2GMTrait
MmadOperation: Operation

@dataclass
class MmadParams:
    """Unlike the classic struct, it accumulates unless `cmatrix_init_val` is set."""
    m: Any = 0
    n: Any = 0
    k: Any = 0
    unit_flag: Any = 0
    cmatrix_init_val: Any = False

MmadTraitDefault: MmadTrait
NC1HWC0LayoutPtn: LayoutPattern
NCHWLayoutPtn: LayoutPattern
NDExtLayoutPtn: LayoutPattern
NDLayoutPtn: LayoutPattern
NHWCLayoutPtn: LayoutPattern
NNLayoutPtn: LayoutPattern
NZLayoutPtn: LayoutPattern
PIPE_ALL: PipeID
PIPE_FIX: PipeID
PIPE_M: PipeID
PIPE_MTE1: PipeID
PIPE_MTE2: PipeID
PIPE_MTE3: PipeID
PIPE_MTE4: PipeID
PIPE_MTE5: PipeID
PIPE_S: PipeID
PIPE_V: PipeID
PIPE_V2: PipeID
ScaleADNLayoutPtn: LayoutPattern
ScaleANDLayoutPtn: LayoutPattern
ScaleBDNLayoutPtn: LayoutPattern
ScaleBNDLayoutPtn: LayoutPattern
ZNLayoutPtn: LayoutPattern
ZZLayoutPtn: LayoutPattern

def copy(atom: Any, dst: _Tensor, src: Any, quant: Any = None, coord: Any = None, params: Any = None) -> None:
    """Ascend C `Te::Copy`: `dst[r, c] = src[r, c]`, each side through its own layout.

    Supported (the Tensor API):
    - Ascend 950PR/950DT"""

def data_copy(dst: _Tensor, src: Any, coord: Any = None) -> None:
    """Ascend C `Te::DataCopy`: from GM to L1, or from L1 to BT or FB. `coord` moves the source.

    Supported (the Tensor API):
    - Ascend 950PR/950DT"""

def fixpipe(dst: _Tensor, src: Any, quant: Any = None, coord: Any = None, params: Any = None, trait: Any = ...) -> None:
    """Ascend C `Te::Fixpipe`: from L0C to GM. `coord` moves the destination.

    Supported (the Tensor API):
    - Ascend 950PR/950DT"""

def load_data(dst: _Tensor, src: Any, coord: Any = None) -> None:
    """Ascend C `Te::LoadData`: from L1 to L0A or L0B. `coord` moves the source.

    Supported (the Tensor API):
    - Ascend 950PR/950DT"""

def mad(atom: Any, c: Any, a: Any, b: Any, bias: Any = None, params: Any = None) -> None:
    """Ascend C `Te::Mmad`: `c = a @ b`, plus the bias or what `c` holds. The strides follow from m, n and k alone.

    Supported (the Tensor API):
    - Ascend 950PR/950DT"""

def make_bias_mem_ptr(address: Any) -> Pointer:
    """A pointer to an address that must be in BT."""

def make_biasmem_ptr(address: Any) -> Pointer:
    """A pointer to an address that must be in BT."""

def make_fixbuf_mem_ptr(address: Any) -> Pointer:
    """A pointer to an address that must be in FB."""

def make_fixbufmem_ptr(address: Any) -> Pointer:
    """A pointer to an address that must be in FB."""

def make_gm_mem_ptr(address: Any) -> Pointer:
    """A pointer to an address that must be in GM."""

def make_gmmem_ptr(address: Any) -> Pointer:
    """A pointer to an address that must be in GM."""

def make_l0a_mem_ptr(address: Any) -> Pointer:
    """A pointer to an address that must be in L0A."""

def make_l0amem_ptr(address: Any) -> Pointer:
    """A pointer to an address that must be in L0A."""

def make_l0b_mem_ptr(address: Any) -> Pointer:
    """A pointer to an address that must be in L0B."""

def make_l0bmem_ptr(address: Any) -> Pointer:
    """A pointer to an address that must be in L0B."""

def make_l0c_mem_ptr(address: Any) -> Pointer:
    """A pointer to an address that must be in L0C."""

def make_l0cmem_ptr(address: Any) -> Pointer:
    """A pointer to an address that must be in L0C."""

def make_l1_mem_ptr(address: Any) -> Pointer:
    """A pointer to an address that must be in L1."""

def make_l1mem_ptr(address: Any) -> Pointer:
    """A pointer to an address that must be in L1."""

def make_ub_mem_ptr(address: Any) -> Pointer:
    """A pointer to an address that must be in UB."""

def make_ubmem_ptr(address: Any) -> Pointer:
    """A pointer to an address that must be in UB."""

def mmad(atom: Any, c: Any, a: Any, b: Any, bias: Any = None, params: Any = None) -> None:
    """Ascend C `Te::Mmad`: `c = a @ b`, plus the bias or what `c` holds. The strides follow from m, n and k alone.

    Supported (the Tensor API):
    - Ascend 950PR/950DT"""

_0: int
_1: int
_2: int
_3: int
_4: int
_5: int
_6: int
_7: int
_8: int
_9: int
_10: int
_11: int
_12: int
_13: int
_14: int
_15: int
_16: int
_32: int
_64: int
_128: int
_256: int
_512: int
_1024: int
_2048: int
_4096: int
