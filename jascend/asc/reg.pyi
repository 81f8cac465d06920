# Generated from the instructions' descriptions by ./dev api. Do not edit.
# fmt: off
# Call forms that differ only in the types of operands which may be anything look alike to a type checker.
# mypy: disable-error-code="overload-cannot-match"
"""The 950's register code: vector functions, their registers, and the instructions on those."""

from dataclasses import dataclass
from typing import Any, TypeAlias, overload
from jascend.frontend.python.registers import (
    MaskReg, RegTensor, UnalignRegForLoad, UnalignRegForStore, clear_spr, create_addr_reg, get_spr, get_vec_len,
    load_un_align, load_un_align_pre, update_mask, vf_call,
)
from jascend.frontend.python.tensors import LocalTensor
from jascend.isa.reg.params import (
    GatherMaskMode, HighLowPart, HistogramsBinType, HistogramsType, IndexOrder, LoadDist, MaskDist, MaskMergeMode,
    MaskPattern, MemType, ReduceType, RegLayout, RegTrait, SatMode, StoreDist,
)
from jascend.isa.vector.params import CMPMODE
from jascend.target.dtypes import DataType
from jascend.target.enums import RoundMode

__all__ = [
    "CastTrait", "GatherMaskMode", "HighLowPart", "HistogramsBinType", "HistogramsType", "IndexOrder", "LoadDist",
    "MaskDist", "MaskMergeMode", "MaskPattern", "MaskReg", "MemType", "ReduceType", "RegLayout", "RegTensor",
    "RegTrait", "SatMode", "StoreDist", "UnalignRegForLoad", "UnalignRegForStore", "abs", "abs_sub", "add", "add_c",
    "adds", "arange", "axpy", "bitwise_and", "bitwise_not", "bitwise_or", "bitwise_xor", "cast", "clear_spr", "compare",
    "compares", "create_addr_reg", "create_mask", "de_interleave", "div", "duplicate", "exp", "exp_sub", "gather",
    "gather_b", "get_spr", "get_vec_len", "histograms", "interleave", "leaky_relu", "ln", "load", "load_align",
    "load_un_align", "load_un_align_pre", "local_mem_bar", "log", "log10", "log2", "mask_gen_with_reg_tensor", "max",
    "maxs", "min", "mins", "move", "move_mask", "mul", "mul_add_dst", "mul_dst_add", "mull", "muls", "muls_cast", "neg",
    "pack", "pair_reduce_elem", "prelu", "reduce", "reduce_data_block", "relu", "scatter", "select", "shift_left",
    "shift_lefts", "shift_right", "shift_rights", "sqrt", "squeeze", "store", "store_align", "store_un_align",
    "store_un_align_post", "sub", "sub_c", "truncate", "un_pack", "unsqueeze", "update_mask", "vf_call",
]

_Tensor: TypeAlias = LocalTensor

@dataclass
class CastTrait:
    """`sat_mode` counts only while bit 60 of the control register is 0."""
    layout_mode: Any = RegLayout.UNKNOWN
    sat_mode: Any = SatMode.UNKNOWN
    mrg_mode: Any = MaskMergeMode.UNKNOWN
    round_mode: Any = RoundMode.CAST_NONE

def abs(dst: Any, src: Any, mask: Any, *, mode: MaskMergeMode = MaskMergeMode.ZEROING) -> None:
    """`Reg::Abs`.

    Supported:
    - Ascend 950PR/950DT: i8 i16 i32 i64 f16 f32"""

def abs_sub(dst: Any, src0: Any, src1: Any, mask: Any, *, mode: MaskMergeMode = MaskMergeMode.ZEROING) -> None:
    """`Reg::AbsSub`: `abs(src0 - src1)`.

    Supported:
    - Ascend 950PR/950DT: i64 f16 f32"""

def add(dst: Any, src0: Any, src1: Any, mask: Any, *, mode: MaskMergeMode = MaskMergeMode.ZEROING) -> None:
    """`Reg::Add`.

    Supported:
    - Ascend 950PR/950DT: i8 u8 i16 u16 i32 u32 i64 u64 f16 f32 bf16 c32 c64"""

def add_c(carry: Any, dst: Any, src0: Any, src1: Any, carry_src: Any, mask: Any) -> None:
    """`Reg::AddC`, or with None for `carry_src` the `Add` that gives a carry.

    Supported:
    - Ascend 950PR/950DT: i32 u32"""

def adds(dst: Any, src: Any, scalar: Any, mask: Any, *, mode: MaskMergeMode = MaskMergeMode.ZEROING) -> None:
    """`Reg::Adds`.

    Supported:
    - Ascend 950PR/950DT: i8 u8 i16 u16 i32 u32 i64 u64 f16 f32 bf16 c32 c64"""

def arange(dst: Any, scalar: Any, order: IndexOrder = IndexOrder.INCREASE_ORDER) -> None:
    """`Reg::Arange`: counts up from the scalar, or down to it. Integers wrap.

    Supported:
    - Ascend 950PR/950DT: i8 i16 i32 i64 f16 f32"""

def axpy(dst: Any, src: Any, scalar: Any, mask: Any, *, mode: MaskMergeMode = MaskMergeMode.ZEROING) -> None:
    """`Reg::Axpy`: `src * scalar + dst`.

    Supported:
    - Ascend 950PR/950DT: i64 u64 f16 f32"""

def bitwise_and(dst: Any, src0: Any, src1: Any, mask: Any, *, mode: MaskMergeMode = MaskMergeMode.ZEROING) -> None:
    """`Reg::And`. It takes masks too.

    Supported:
    - Ascend 950PR/950DT: i8 u8 i16 u16 i32 u32 i64 u64 f16 f32 bf16 e4m3 e5m2 e8m0 hif8"""

def bitwise_not(dst: Any, src: Any, mask: Any, *, mode: MaskMergeMode = MaskMergeMode.ZEROING) -> None:
    """`Reg::Not`. It takes masks too.

    Supported:
    - Ascend 950PR/950DT: i8 u8 i16 u16 i32 u32 i64 u64 f16 f32 bf16 e4m3 e5m2 e8m0 hif8"""

def bitwise_or(dst: Any, src0: Any, src1: Any, mask: Any, *, mode: MaskMergeMode = MaskMergeMode.ZEROING) -> None:
    """`Reg::Or`. It takes masks too.

    Supported:
    - Ascend 950PR/950DT: i8 u8 i16 u16 i32 u32 i64 u64 f16 f32 bf16 e4m3 e5m2 e8m0 hif8"""

def bitwise_xor(dst: Any, src0: Any, src1: Any, mask: Any, *, mode: MaskMergeMode = MaskMergeMode.ZEROING) -> None:
    """`Reg::Xor`. It takes masks too.

    Supported:
    - Ascend 950PR/950DT: i8 u8 i16 u16 i32 u32 i64 u64 f16 f32 bf16 e4m3 e5m2 e8m0 hif8"""

def cast(dst: Any, src: Any, mask: Any, trait: CastTrait) -> None:
    """`Reg::Cast`. The mask goes by the lanes of `src`. Narrow lanes that the layout leaves out of `dst` become 0.

    Supported:
    - Ascend 950PR/950DT: i8→i16 i8→i32 u8→u16 u8→u32 i16→u8 i16→i32 i16→u32 u16→u8 u16→u32 i32→u8 i32→i16 i32→u16
      u32→u8 u32→i16 u32→u16 i4→f16 i4→bf16 i4→i16 i8→f16 u8→f16 i16→f32 i16→i4 i32→i64 i64→i32 f16→f32 bf16→f32
      e4m3→f32 e5m2→f32 hif8→f16 hif8→f32 e2m1→bf16 e1m2→bf16 i64→f32 f16→i16 f16→i32 f16→bf16 bf16→i32 bf16→f16
      bf16→e2m1 bf16→e1m2 f32→bf16 f32→f32 f32→i16 f32→i32 f32→i64 i16→f16 i32→f32 f16→i4 f16→i8 f16→u8 f32→f16 f32→e4m3
      f32→e5m2 f16→hif8 f32→hif8 e8m0→bf16 bf16→e8m0"""

def compare(dst: Any, src0: Any, src1: Any, mask: Any, cmp_mode: CMPMODE = CMPMODE.EQ) -> None:
    """`Reg::Compare`: `dst` is a mask. With a NaN only `NE` holds.

    Supported:
    - Ascend 950PR/950DT: i8 u8 i16 u16 i32 u32 i64 u64 f16 f32 bf16"""

def compares(dst: Any, src: Any, scalar: Any, mask: Any, cmp_mode: CMPMODE = CMPMODE.EQ) -> None:
    """`Reg::Compares`: the same with a scalar.

    Supported:
    - Ascend 950PR/950DT: i8 u8 i16 u16 i32 u32 i64 u64 f16 f32 bf16"""

def create_mask(dtype: DataType, pattern: MaskPattern = MaskPattern.ALL, trait: RegTrait = RegTrait.NUM_ONE) -> MaskReg:
    """`Reg::CreateMask`: returns a mask with a fixed pattern, for lanes of this type.

    Supported:
    - Ascend 950PR/950DT"""

def de_interleave(dst0: Any, dst1: Any, src0: Any, src1: Any, dtype: Any = None) -> None:
    """`Reg::DeInterleave`: `dst0` gets the even lanes of both sources, and `dst1` the odd ones.

    Supported:
    - Ascend 950PR/950DT"""

def div(
    dst: Any, src0: Any, src1: Any, mask: Any, *, mode: MaskMergeMode = MaskMergeMode.ZEROING, config: Any = None,
) -> None:
    """`Reg::Div`.

    Supported:
    - Ascend 950PR/950DT: i16 u16 i32 u32 i64 u64 f16 f32 c32 c64"""

def duplicate(
    dst: Any, src: Any, mask: Any = None, *, mode: MaskMergeMode = MaskMergeMode.ZEROING,
    part: HighLowPart = HighLowPart.LOWEST,
) -> None:
    """`Reg::Duplicate`: every lane gets a scalar, or the first or the last lane of a register.

    Supported:
    - Ascend 950PR/950DT"""

def exp(dst: Any, src: Any, mask: Any, *, mode: MaskMergeMode = MaskMergeMode.ZEROING, config: Any = None) -> None:
    """`Reg::Exp`.

    Supported:
    - Ascend 950PR/950DT: f16 f32"""

def exp_sub(dst: Any, src0: Any, src1: Any, mask: Any, layout: RegLayout = RegLayout.ZERO) -> None:
    """`Reg::ExpSub`: `exp(src0 - src1)`, computed in float32.

    Supported:
    - Ascend 950PR/950DT: f32 f16→f32"""

@overload
def gather(dst: Any, src: _Tensor, index: Any, mask: Any) -> None:
    """`Reg::Gather`: lane `k` takes element `index[k]` of a tensor, or that lane of a register, modulo its lanes.

    Supported:
    - Ascend 950PR/950DT"""
@overload
def gather(dst: Any, src: Any, index: Any) -> None: ...

def gather_b(dst: Any, src: _Tensor, index: Any, mask: Any = None) -> None:
    """`Reg::GatherB`: block `k` comes from byte `index[k]`, if lane `k` of a mask for 32 bits is on.

    Supported:
    - Ascend 950PR/950DT"""

def histograms(dst: Any, src: Any, mask: Any, bins: HistogramsBinType, kind: HistogramsType) -> None:
    """`Reg::Histograms`: adds to lane `k` how many bytes are `k`, or at most `k`. With `BIN1` that is `128 + k`.

    Supported:
    - Ascend 950PR/950DT: u8→u16"""

def interleave(dst0: Any, dst1: Any, src0: Any, src1: Any, dtype: Any = None) -> None:
    """`Reg::Interleave`: the lanes of the sources by turns. Masks need the `dtype` of the lanes that they are for.

    Supported:
    - Ascend 950PR/950DT"""

def leaky_relu(dst: Any, src: Any, scalar: Any, mask: Any, *, mode: MaskMergeMode = MaskMergeMode.ZEROING) -> None:
    """`Reg::LeakyRelu`.

    Supported:
    - Ascend 950PR/950DT: f16 f32"""

def ln(dst: Any, src: Any, mask: Any, *, mode: MaskMergeMode = MaskMergeMode.ZEROING, config: Any = None) -> None:
    """`Reg::Ln`.

    Supported:
    - Ascend 950PR/950DT: f16 f32"""

def load(dst: Any, src: _Tensor, *, offset: Any = 0, post_update: Any = None) -> None:
    """`Reg::Load`: from any element on.

    Supported:
    - Ascend 950PR/950DT"""

@overload
def load_align(
    dst: Any, src: _Tensor, *, dist: Any = LoadDist.DIST_NORM, offset: Any = 0, post_update: Any = None,
) -> None:
    """`Reg::LoadAlign`: a register or a mask, two registers, or eight blocks that start `block_stride` blocks apart. A
    block in which no lane is on becomes zeros.

    Supported:
    - Ascend 950PR/950DT"""
@overload
def load_align(dst0: Any, dst1: Any, src: _Tensor, *, dist: LoadDist, offset: Any = 0, post_update: Any = None) -> None:
    ...
@overload
def load_align(
    dst: Any, src: _Tensor, block_stride: Any, mask: Any, *, offset: Any = 0, post_update: Any = None,
) -> None: ...

def local_mem_bar(src: MemType, dst: MemType) -> None:
    """`Reg::LocalMemBar`: later accesses of the kind `dst` wait for earlier ones of the kind `src`.

    Supported:
    - Ascend 950PR/950DT"""

def log(dst: Any, src: Any, mask: Any, *, mode: MaskMergeMode = MaskMergeMode.ZEROING, config: Any = None) -> None:
    """`Reg::Log`: the same as `ln`.

    Supported:
    - Ascend 950PR/950DT: f16 f32"""

def log10(dst: Any, src: Any, mask: Any, *, mode: MaskMergeMode = MaskMergeMode.ZEROING, config: Any = None) -> None:
    """`Reg::Log10`.

    Supported:
    - Ascend 950PR/950DT: f16 f32"""

def log2(dst: Any, src: Any, mask: Any, *, mode: MaskMergeMode = MaskMergeMode.ZEROING, config: Any = None) -> None:
    """`Reg::Log2`.

    Supported:
    - Ascend 950PR/950DT: f16 f32"""

def mask_gen_with_reg_tensor(dst: Any, src: Any, offset: int) -> None:
    """`Reg::MaskGenWithRegTensor`: the `offset`-th run of bits in `src`, with one bit for each lane, as a mask.

    Supported:
    - Ascend 950PR/950DT"""

def max(dst: Any, src0: Any, src1: Any, mask: Any, *, mode: MaskMergeMode = MaskMergeMode.ZEROING) -> None:
    """`Reg::Max`: NaN if either is.

    Supported:
    - Ascend 950PR/950DT: i8 u8 i16 u16 i32 u32 i64 u64 f16 f32 bf16"""

def maxs(dst: Any, src: Any, scalar: Any, mask: Any, *, mode: MaskMergeMode = MaskMergeMode.ZEROING) -> None:
    """`Reg::Maxs`.

    Supported:
    - Ascend 950PR/950DT: i8 u8 i16 u16 i32 u32 i64 u64 f16 f32 bf16"""

def min(dst: Any, src0: Any, src1: Any, mask: Any, *, mode: MaskMergeMode = MaskMergeMode.ZEROING) -> None:
    """`Reg::Min`: NaN if either is.

    Supported:
    - Ascend 950PR/950DT: i8 u8 i16 u16 i32 u32 i64 u64 f16 f32 bf16"""

def mins(dst: Any, src: Any, scalar: Any, mask: Any, *, mode: MaskMergeMode = MaskMergeMode.ZEROING) -> None:
    """`Reg::Mins`.

    Supported:
    - Ascend 950PR/950DT: i8 u8 i16 u16 i32 u32 i64 u64 f16 f32 bf16"""

def move(dst: Any, src: Any, mask: Any = None, *, mode: MaskMergeMode = MaskMergeMode.MERGING) -> None:
    """`Reg::Move`. Lanes that are off keep their bits in a register, and are cleared in a mask.

    Supported:
    - Ascend 950PR/950DT"""

def move_mask(dtype: DataType) -> MaskReg:
    """`Reg::MoveMask`: returns what `set_vector_mask` has set, as a mask for lanes of 16 or 32 bits.

    Supported:
    - Ascend 950PR/950DT"""

def mul(dst: Any, src0: Any, src1: Any, mask: Any, *, mode: MaskMergeMode = MaskMergeMode.ZEROING) -> None:
    """`Reg::Mul`.

    Supported:
    - Ascend 950PR/950DT: i16 u16 i32 u32 i64 u64 f16 f32 bf16 c32 c64"""

def mul_add_dst(dst: Any, src0: Any, src1: Any, mask: Any, *, mode: MaskMergeMode = MaskMergeMode.ZEROING) -> None:
    """`Reg::MulAddDst`: `src0 * src1 + dst`, rounded once.

    Supported:
    - Ascend 950PR/950DT: i16 u16 i32 u32 i64 u64 f16 f32 bf16"""

def mul_dst_add(dst: Any, src0: Any, src1: Any, mask: Any, *, mode: MaskMergeMode = MaskMergeMode.ZEROING) -> None:
    """`Reg::MulDstAdd`: `dst * src0 + src1`, rounded once.

    Supported:
    - Ascend 950PR/950DT: f16 f32 bf16"""

def mull(dst0: Any, dst1: Any, src0: Any, src1: Any, mask: Any) -> None:
    """`Reg::Mull`: the low and the high word of each product.

    Supported:
    - Ascend 950PR/950DT: i32 u32"""

def muls(dst: Any, src: Any, scalar: Any, mask: Any, *, mode: MaskMergeMode = MaskMergeMode.ZEROING) -> None:
    """`Reg::Muls`.

    Supported:
    - Ascend 950PR/950DT: i16 u16 i32 u32 i64 u64 f16 f32 c32 c64"""

def muls_cast(dst: Any, src: Any, scalar: Any, mask: Any, layout: RegLayout = RegLayout.ZERO) -> None:
    """`Reg::MulsCast`: `src * scalar` as float16, with halves rounded away from zero.

    Supported:
    - Ascend 950PR/950DT: f32→f16"""

def neg(dst: Any, src: Any, mask: Any, *, mode: MaskMergeMode = MaskMergeMode.ZEROING) -> None:
    """`Reg::Neg`.

    Supported:
    - Ascend 950PR/950DT: i8 i16 i32 i64 f16 f32"""

def pack(dst: Any, src: Any, part: HighLowPart = HighLowPart.LOWEST) -> None:
    """`Reg::Pack`: the low half of each lane, or every second bit of a mask, fills one half of `dst`.

    Supported:
    - Ascend 950PR/950DT: i16→u8 u16→u8 i32→u16 u32→u16 i64→u32 u64→u32"""

def pair_reduce_elem(dst: Any, src: Any, mask: Any) -> None:
    """`Reg::PairReduceElem`: lane `k` gets the sum of lanes `2k` and `2k + 1`.

    Supported:
    - Ascend 950PR/950DT: f16 f32"""

def prelu(dst: Any, src0: Any, src1: Any, mask: Any, *, mode: MaskMergeMode = MaskMergeMode.ZEROING) -> None:
    """`Reg::Prelu`: `src0` where it is not negative, else `src0 * src1`.

    Supported:
    - Ascend 950PR/950DT: f16 f32"""

def reduce(dst: Any, src: Any, mask: Any, kind: ReduceType = ReduceType.SUM) -> None:
    """`Reg::Reduce`: the result goes to lane 0. After an extreme, lane 1 has the bits of its first index.

    Supported:
    - Ascend 950PR/950DT: i16 u16 i32 u32 f16 f32 i16→i32 u16→u32 i64 u64"""

def reduce_data_block(dst: Any, src: Any, mask: Any, kind: ReduceType = ReduceType.SUM) -> None:
    """`Reg::ReduceDataBlock`: lane `k` gets the result for block `k` of 32 bytes.

    Supported:
    - Ascend 950PR/950DT: i16 u16 i32 u32 f16 f32 i16→i32 u16→u32"""

def relu(dst: Any, src: Any, mask: Any, *, mode: MaskMergeMode = MaskMergeMode.ZEROING) -> None:
    """`Reg::Relu`.

    Supported:
    - Ascend 950PR/950DT: i32 i64 f16 f32"""

def scatter(dst: _Tensor, src: Any, index: Any, mask: Any) -> None:
    """`Reg::Scatter`: lane `k` goes to element `index[k]`. Of bytes only the even lanes count.

    Supported:
    - Ascend 950PR/950DT"""

def select(dst: Any, src0: Any, src1: Any, mask: Any) -> None:
    """`Reg::Select`: `src0` where the mask is on, and else `src1`. It takes masks too.

    Supported:
    - Ascend 950PR/950DT"""

def shift_left(dst: Any, src0: Any, src1: Any, mask: Any, *, mode: MaskMergeMode = MaskMergeMode.ZEROING) -> None:
    """`Reg::ShiftLeft`: a signed type keeps its sign bit.

    Supported:
    - Ascend 950PR/950DT: i8 u8 i16 u16 i32 u32 i64 u64"""

def shift_lefts(dst: Any, src: Any, scalar: Any, mask: Any, *, mode: MaskMergeMode = MaskMergeMode.ZEROING) -> None:
    """`Reg::ShiftLefts`: a signed type keeps its sign bit.

    Supported:
    - Ascend 950PR/950DT: i8 u8 i16 u16 i32 u32 i64 u64"""

def shift_right(dst: Any, src0: Any, src1: Any, mask: Any, *, mode: MaskMergeMode = MaskMergeMode.ZEROING) -> None:
    """`Reg::ShiftRight`.

    Supported:
    - Ascend 950PR/950DT: i8 u8 i16 u16 i32 u32 i64 u64"""

def shift_rights(dst: Any, src: Any, scalar: Any, mask: Any, *, mode: MaskMergeMode = MaskMergeMode.ZEROING) -> None:
    """`Reg::ShiftRights`.

    Supported:
    - Ascend 950PR/950DT: i8 u8 i16 u16 i32 u32 i64 u64"""

def sqrt(dst: Any, src: Any, mask: Any, *, mode: MaskMergeMode = MaskMergeMode.ZEROING, config: Any = None) -> None:
    """`Reg::Sqrt`.

    Supported:
    - Ascend 950PR/950DT: f16 f32"""

def squeeze(dst: Any, src: Any, mask: Any, store: GatherMaskMode = GatherMaskMode.NO_STORE_REG) -> None:
    """`Reg::Squeeze`: the lanes that are on, and then zeros. `STORE_REG` notes their number for `store_un_align`.

    Supported:
    - Ascend 950PR/950DT"""

def store(dst: _Tensor, src: Any, count: Any = None, *, offset: Any = 0, post_update: Any = None) -> None:
    """`Reg::Store`: the first `count` lanes, or all, to any element.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT"""

@overload
def store_align(
    dst: _Tensor, src: Any, mask: Any, *, dist: StoreDist = StoreDist.DIST_NORM, offset: Any = 0,
    post_update: Any = None,
) -> None:
    """`Reg::StoreAlign`: the lanes that are on, as `load_align` would find them. The distributions `FIRST_ELEMENT` and
    `INTLV` ignore the mask.

    Supported:
    - Ascend 950PR/950DT"""
@overload
def store_align(
    dst: _Tensor, src: Any, block_stride: Any, mask: Any, *, offset: Any = 0, post_update: Any = None,
) -> None: ...
@overload
def store_align(
    dst: _Tensor, src0: Any, src1: Any, mask: Any, *, dist: StoreDist, offset: Any = 0, post_update: Any = None,
) -> None: ...
@overload
def store_align(
    dst: _Tensor, src: Any, *, dist: MaskDist = MaskDist.DIST_NORM, offset: Any = 0, post_update: Any = None,
) -> None: ...

def store_un_align(
    dst: _Tensor, src: Any, ureg: Any, count: Any = None, *, sums: bool = True, offset: Any = 0,
    post_update: Any = None,
) -> None:
    """`Reg::StoreUnAlign`: the same, but `ureg` holds a last part of a block back for the next store.

    With no count it stores what `squeeze` has kept, as many bytes on as the register AR says, and adds to AR if it
    `sums`. A mask stores one bit for each lane of the tensor's type.

    - `count`: elements.

    Supported:
    - Ascend 950PR/950DT"""

def store_un_align_post(ureg: Any) -> None:
    """`Reg::StoreUnAlignPost`: stores what `ureg` holds back.

    Supported:
    - Ascend 950PR/950DT"""

def sub(dst: Any, src0: Any, src1: Any, mask: Any, *, mode: MaskMergeMode = MaskMergeMode.ZEROING) -> None:
    """`Reg::Sub`.

    Supported:
    - Ascend 950PR/950DT: i8 u8 i16 u16 i32 u32 i64 u64 f16 f32 bf16 c32 c64"""

def sub_c(carry: Any, dst: Any, src0: Any, src1: Any, carry_src: Any, mask: Any) -> None:
    """`Reg::SubC`, likewise. A carry means that nothing was borrowed.

    Supported:
    - Ascend 950PR/950DT: i32 u32"""

def truncate(
    dst: Any, src: Any, mask: Any, round_mode: RoundMode, *, mode: MaskMergeMode = MaskMergeMode.ZEROING,
) -> None:
    """`Reg::Truncate`: round to whole numbers of the same type.

    Supported:
    - Ascend 950PR/950DT: f16 f32 bf16"""

def un_pack(dst: Any, src: Any, part: HighLowPart = HighLowPart.LOWEST) -> None:
    """`Reg::UnPack`: one half of `src`, with each lane or each bit twice as wide. A signed lane keeps its sign.

    Supported:
    - Ascend 950PR/950DT: i8→i16 u8→u16 i16→i32 u16→u32 i32→i64 u32→u64"""

def unsqueeze(dst: Any, mask: Any) -> None:
    """`Reg::Unsqueeze`: each lane gets the number of lanes before it that are on.

    Supported:
    - Ascend 950PR/950DT: i8 u8 i16 u16 i32 u32"""
