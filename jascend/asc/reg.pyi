# Generated from the instructions' descriptions by ./dev api. Do not edit.
# fmt: off
# Call forms that differ only in the types of operands which may be anything look alike to a type checker.
# mypy: disable-error-code="overload-cannot-match"
"""The 950's register code: vector functions, their registers, and the instructions on those."""

from dataclasses import dataclass
from typing import Any
from jascend.frontend.python.registers import (
    MaskReg, RegTensor, UnalignRegForLoad, UnalignRegForStore, clear_spr, create_addr_reg, get_spr, get_vec_len,
    load_un_align, load_un_align_pre, update_mask, vf_call,
)
from jascend.isa.reg.params import (
    GatherMaskMode, HighLowPart, HistogramsBinType, HistogramsType, IndexOrder, LoadDist, MaskDist, MaskMergeMode,
    MaskPattern, MemType, ReduceType, RegLayout, RegTrait, SatMode, StoreDist,
)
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

@dataclass
class CastTrait:
    """`sat_mode` counts only while bit 60 of the control register is 0."""
    layout_mode: Any = RegLayout.UNKNOWN
    sat_mode: Any = SatMode.UNKNOWN
    mrg_mode: Any = MaskMergeMode.UNKNOWN
    round_mode: Any = RoundMode.CAST_NONE

def abs(*args: Any, **kwargs: Any) -> Any:
    """abs(dst, src, mask, *, mode=ZEROING)

    `Reg::Abs`."""

def abs_sub(*args: Any, **kwargs: Any) -> Any:
    """abs_sub(dst, src0, src1, mask, *, mode=ZEROING)

    `Reg::AbsSub`: `abs(src0 - src1)`."""

def add(*args: Any, **kwargs: Any) -> Any:
    """add(dst, src0, src1, mask, *, mode=ZEROING)

    `Reg::Add`."""

def add_c(*args: Any, **kwargs: Any) -> Any:
    """add_c(carry, dst, src0, src1, carry_src, mask)

    `Reg::AddC`, or with None for `carry_src` the `Add` that gives a carry."""

def adds(*args: Any, **kwargs: Any) -> Any:
    """adds(dst, src, scalar, mask, *, mode=ZEROING)

    `Reg::Adds`."""

def arange(*args: Any, **kwargs: Any) -> Any:
    """arange(dst, scalar, order=INCREASE_ORDER)

    `Reg::Arange`: counts up from the scalar, or down to it. Integers wrap."""

def axpy(*args: Any, **kwargs: Any) -> Any:
    """axpy(dst, src, scalar, mask, *, mode=ZEROING)

    `Reg::Axpy`: `src * scalar + dst`."""

def bitwise_and(*args: Any, **kwargs: Any) -> Any:
    """bitwise_and(dst, src0, src1, mask, *, mode=ZEROING)

    `Reg::And`. It takes masks too."""

def bitwise_not(*args: Any, **kwargs: Any) -> Any:
    """bitwise_not(dst, src, mask, *, mode=ZEROING)

    `Reg::Not`. It takes masks too."""

def bitwise_or(*args: Any, **kwargs: Any) -> Any:
    """bitwise_or(dst, src0, src1, mask, *, mode=ZEROING)

    `Reg::Or`. It takes masks too."""

def bitwise_xor(*args: Any, **kwargs: Any) -> Any:
    """bitwise_xor(dst, src0, src1, mask, *, mode=ZEROING)

    `Reg::Xor`. It takes masks too."""

def cast(*args: Any, **kwargs: Any) -> Any:
    """cast(dst, src, mask, trait)

    `Reg::Cast`. The mask goes by the lanes of `src`. Narrow lanes that the layout leaves out of `dst` become 0."""

def compare(*args: Any, **kwargs: Any) -> Any:
    """compare(dst, src0, src1, mask, cmp_mode=EQ)

    `Reg::Compare`: `dst` is a mask. With a NaN only `NE` holds."""

def compares(*args: Any, **kwargs: Any) -> Any:
    """compares(dst, src, scalar, mask, cmp_mode=EQ)

    `Reg::Compares`: the same with a scalar."""

def create_mask(*args: Any, **kwargs: Any) -> Any:
    """create_mask(dtype, pattern=ALL, trait=NUM_ONE)

    `Reg::CreateMask`: returns a mask with a fixed pattern, for lanes of this type."""

def de_interleave(*args: Any, **kwargs: Any) -> Any:
    """de_interleave(dst0, dst1, src0, src1, dtype=None)

    `Reg::DeInterleave`: `dst0` gets the even lanes of both sources, and `dst1` the odd ones."""

def div(*args: Any, **kwargs: Any) -> Any:
    """div(dst, src0, src1, mask, *, mode=ZEROING, config=None)

    `Reg::Div`."""

def duplicate(*args: Any, **kwargs: Any) -> Any:
    """duplicate(dst, src, mask=None, *, mode=ZEROING, part=LOWEST)

    `Reg::Duplicate`: every lane gets a scalar, or the first or the last lane of a register."""

def exp(*args: Any, **kwargs: Any) -> Any:
    """exp(dst, src, mask, *, mode=ZEROING, config=None)

    `Reg::Exp`."""

def exp_sub(*args: Any, **kwargs: Any) -> Any:
    """exp_sub(dst, src0, src1, mask, layout=ZERO)

    `Reg::ExpSub`: `exp(src0 - src1)`, computed in float32."""

def gather(*args: Any, **kwargs: Any) -> Any:
    """gather(dst, src, index, mask) gather(dst, src, index)

    `Reg::Gather`: lane `k` takes element `index[k]` of a tensor, or that lane of a register, modulo its lanes."""

def gather_b(*args: Any, **kwargs: Any) -> Any:
    """gather_b(dst, src, index, mask=None)

    `Reg::GatherB`: block `k` comes from byte `index[k]`, if lane `k` of a mask for 32 bits is on."""

def histograms(*args: Any, **kwargs: Any) -> Any:
    """histograms(dst, src, mask, bins, kind)

    `Reg::Histograms`: adds to lane `k` how many bytes are `k`, or at most `k`. With `BIN1` that is `128 + k`."""

def interleave(*args: Any, **kwargs: Any) -> Any:
    """interleave(dst0, dst1, src0, src1, dtype=None)

    `Reg::Interleave`: the lanes of the sources by turns. Masks need the `dtype` of the lanes that they are for."""

def leaky_relu(*args: Any, **kwargs: Any) -> Any:
    """leaky_relu(dst, src, scalar, mask, *, mode=ZEROING)

    `Reg::LeakyRelu`."""

def ln(*args: Any, **kwargs: Any) -> Any:
    """ln(dst, src, mask, *, mode=ZEROING, config=None)

    `Reg::Ln`."""

def load(*args: Any, **kwargs: Any) -> Any:
    """load(dst, src)

    `Reg::Load`: from any element on."""

def load_align(*args: Any, **kwargs: Any) -> Any:
    """load_align(dst, src, *, dist=DIST_NORM) load_align(dst0, dst1, src, *, dist) load_align(dst, src, block_stride,
    mask)

    `Reg::LoadAlign`: a register or a mask, two registers, or eight blocks that start `block_stride` blocks apart. A
    block in which no lane is on becomes zeros."""

def local_mem_bar(*args: Any, **kwargs: Any) -> Any:
    """local_mem_bar(src, dst)

    `Reg::LocalMemBar`: later accesses of the kind `dst` wait for earlier ones of the kind `src`."""

def log(*args: Any, **kwargs: Any) -> Any:
    """log(dst, src, mask, *, mode=ZEROING, config=None)

    `Reg::Log`: the same as `ln`."""

def log10(*args: Any, **kwargs: Any) -> Any:
    """log10(dst, src, mask, *, mode=ZEROING, config=None)

    `Reg::Log10`."""

def log2(*args: Any, **kwargs: Any) -> Any:
    """log2(dst, src, mask, *, mode=ZEROING, config=None)

    `Reg::Log2`."""

def mask_gen_with_reg_tensor(*args: Any, **kwargs: Any) -> Any:
    """mask_gen_with_reg_tensor(dst, src, offset)

    `Reg::MaskGenWithRegTensor`: the `offset`-th run of bits in `src`, with one bit for each lane, as a mask."""

def max(*args: Any, **kwargs: Any) -> Any:
    """max(dst, src0, src1, mask, *, mode=ZEROING)

    `Reg::Max`: NaN if either is."""

def maxs(*args: Any, **kwargs: Any) -> Any:
    """maxs(dst, src, scalar, mask, *, mode=ZEROING)

    `Reg::Maxs`."""

def min(*args: Any, **kwargs: Any) -> Any:
    """min(dst, src0, src1, mask, *, mode=ZEROING)

    `Reg::Min`: NaN if either is."""

def mins(*args: Any, **kwargs: Any) -> Any:
    """mins(dst, src, scalar, mask, *, mode=ZEROING)

    `Reg::Mins`."""

def move(*args: Any, **kwargs: Any) -> Any:
    """move(dst, src, mask=None, *, mode=MERGING)

    `Reg::Move`. Lanes that are off keep their bits in a register, and are cleared in a mask."""

def move_mask(*args: Any, **kwargs: Any) -> Any:
    """move_mask(dtype)

    `Reg::MoveMask`: returns what `set_vector_mask` has set, as a mask for lanes of 16 or 32 bits."""

def mul(*args: Any, **kwargs: Any) -> Any:
    """mul(dst, src0, src1, mask, *, mode=ZEROING)

    `Reg::Mul`."""

def mul_add_dst(*args: Any, **kwargs: Any) -> Any:
    """mul_add_dst(dst, src0, src1, mask, *, mode=ZEROING)

    `Reg::MulAddDst`: `src0 * src1 + dst`, rounded once."""

def mul_dst_add(*args: Any, **kwargs: Any) -> Any:
    """mul_dst_add(dst, src0, src1, mask, *, mode=ZEROING)

    `Reg::MulDstAdd`: `dst * src0 + src1`, rounded once."""

def mull(*args: Any, **kwargs: Any) -> Any:
    """mull(dst0, dst1, src0, src1, mask)

    `Reg::Mull`: the low and the high word of each product."""

def muls(*args: Any, **kwargs: Any) -> Any:
    """muls(dst, src, scalar, mask, *, mode=ZEROING)

    `Reg::Muls`."""

def muls_cast(*args: Any, **kwargs: Any) -> Any:
    """muls_cast(dst, src, scalar, mask, layout=ZERO)

    `Reg::MulsCast`: `src * scalar` as float16, with halves rounded away from zero."""

def neg(*args: Any, **kwargs: Any) -> Any:
    """neg(dst, src, mask, *, mode=ZEROING)

    `Reg::Neg`."""

def pack(*args: Any, **kwargs: Any) -> Any:
    """pack(dst, src, part=LOWEST)

    `Reg::Pack`: the low half of each lane, or every second bit of a mask, fills one half of `dst`."""

def pair_reduce_elem(*args: Any, **kwargs: Any) -> Any:
    """pair_reduce_elem(dst, src, mask)

    `Reg::PairReduceElem`: lane `k` gets the sum of lanes `2k` and `2k + 1`."""

def prelu(*args: Any, **kwargs: Any) -> Any:
    """prelu(dst, src0, src1, mask, *, mode=ZEROING)

    `Reg::Prelu`: `src0` where it is not negative, else `src0 * src1`."""

def reduce(*args: Any, **kwargs: Any) -> Any:
    """reduce(dst, src, mask, kind=SUM)

    `Reg::Reduce`: the result goes to lane 0. After an extreme, lane 1 has the bits of its first index."""

def reduce_data_block(*args: Any, **kwargs: Any) -> Any:
    """reduce_data_block(dst, src, mask, kind=SUM)

    `Reg::ReduceDataBlock`: lane `k` gets the result for block `k` of 32 bytes."""

def relu(*args: Any, **kwargs: Any) -> Any:
    """relu(dst, src, mask, *, mode=ZEROING)

    `Reg::Relu`."""

def scatter(*args: Any, **kwargs: Any) -> Any:
    """scatter(dst, src, index, mask)

    `Reg::Scatter`: lane `k` goes to element `index[k]`. Of bytes only the even lanes count."""

def select(*args: Any, **kwargs: Any) -> Any:
    """select(dst, src0, src1, mask)

    `Reg::Select`: `src0` where the mask is on, and else `src1`. It takes masks too."""

def shift_left(*args: Any, **kwargs: Any) -> Any:
    """shift_left(dst, src0, src1, mask, *, mode=ZEROING)

    `Reg::ShiftLeft`: a signed type keeps its sign bit."""

def shift_lefts(*args: Any, **kwargs: Any) -> Any:
    """shift_lefts(dst, src, scalar, mask, *, mode=ZEROING)

    `Reg::ShiftLefts`: a signed type keeps its sign bit."""

def shift_right(*args: Any, **kwargs: Any) -> Any:
    """shift_right(dst, src0, src1, mask, *, mode=ZEROING)

    `Reg::ShiftRight`."""

def shift_rights(*args: Any, **kwargs: Any) -> Any:
    """shift_rights(dst, src, scalar, mask, *, mode=ZEROING)

    `Reg::ShiftRights`."""

def sqrt(*args: Any, **kwargs: Any) -> Any:
    """sqrt(dst, src, mask, *, mode=ZEROING, config=None)

    `Reg::Sqrt`."""

def squeeze(*args: Any, **kwargs: Any) -> Any:
    """squeeze(dst, src, mask, store=NO_STORE_REG)

    `Reg::Squeeze`: the lanes that are on, and then zeros. `STORE_REG` notes their number for `store_un_align`."""

def store(*args: Any, **kwargs: Any) -> Any:
    """store(dst, src, count=None)

    `Reg::Store`: the first `count` lanes, or all, to any element."""

def store_align(*args: Any, **kwargs: Any) -> Any:
    """store_align(dst, src, mask, *, dist=DIST_NORM) store_align(dst, src, block_stride, mask) store_align(dst, src0,
    src1, mask, *, dist) store_align(dst, src, *, dist=DIST_NORM)

    `Reg::StoreAlign`: the lanes that are on, as `load_align` would find them. The distributions `FIRST_ELEMENT` and
    `INTLV` ignore the mask."""

def store_un_align(*args: Any, **kwargs: Any) -> Any:
    """store_un_align(dst, src, ureg, count=None, *, sums=True)

    `Reg::StoreUnAlign`: the same, but `ureg` holds a last part of a block back for the next store.

    With no count it stores what `squeeze` has kept, as many bytes on as the register AR says, and adds to AR if it
    `sums`. A mask stores one bit for each lane of the tensor's type."""

def store_un_align_post(*args: Any, **kwargs: Any) -> Any:
    """store_un_align_post(ureg)

    `Reg::StoreUnAlignPost`: stores what `ureg` holds back."""

def sub(*args: Any, **kwargs: Any) -> Any:
    """sub(dst, src0, src1, mask, *, mode=ZEROING)

    `Reg::Sub`."""

def sub_c(*args: Any, **kwargs: Any) -> Any:
    """sub_c(carry, dst, src0, src1, carry_src, mask)

    `Reg::SubC`, likewise. A carry means that nothing was borrowed."""

def truncate(*args: Any, **kwargs: Any) -> Any:
    """truncate(dst, src, mask, round_mode, *, mode=ZEROING)

    `Reg::Truncate`: round to whole numbers of the same type."""

def un_pack(*args: Any, **kwargs: Any) -> Any:
    """un_pack(dst, src, part=LOWEST)

    `Reg::UnPack`: one half of `src`, with each lane or each bit twice as wide. A signed lane keeps its sign."""

def unsqueeze(*args: Any, **kwargs: Any) -> Any:
    """unsqueeze(dst, mask)

    `Reg::Unsqueeze`: each lane gets the number of lanes before it that are on."""
