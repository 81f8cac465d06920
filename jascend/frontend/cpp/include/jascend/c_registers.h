// The C API's spelling of register code.
#pragma once
#include "reg.h"

using addr_reg = vector_address;
using iter_reg = vector_address;
using vector_load_unalign = vector_align;
using vector_store_unalign = vector_align;
constexpr int64_t asc_get_vf_len() { return 256; }

namespace jascend::c {
using namespace AscendC::Reg;
using AscendC::CMPMODE, AscendC::RoundMode;
using Mask = const MaskReg&;
struct Barrier { MemType earlier, later; };

// The first stride goes with the innermost loop.
template <class T, size_t... Level> JASCEND_INLINE addr_reg by_trips(Sequence<size_t, Level...>, auto... strides)
{
    int32_t offset = 0;
    return ((offset += call<int32_t>("cpp.trips", sizeof...(Level), Level) * int32_t(strides * sizeof(T))), ...), addr_reg{offset};
}
template <class Kind> JASCEND_INLINE auto* moved(auto* pointer, int32_t by, Kind) { return stepped<PostLiteral::POST_MODE_NORMAL, Kind>(pointer, by); }
template <class Kind> JASCEND_INLINE auto* moved(auto* pointer, addr_reg by, Kind) { return pointer + by; }
template <class Kind> JASCEND_INLINE auto* updated(auto*& pointer, int32_t by, Kind) { return stepped<PostLiteral::POST_MODE_UPDATE, Kind>(pointer, by); }
template <class T> constexpr auto by_size(auto b8, auto b16, auto b32) { return sizeof(T) == 1 ? b8 : sizeof(T) == 2 ? b16 : b32; }
}  // namespace jascend::c

#define JASCEND_C(name, parameters, ...) \
    template <class... None> JASCEND_INLINE auto asc_##name parameters { using namespace jascend::c; return __VA_ARGS__; }
#define JASCEND_OUT jascend::AnyRegister auto& dst
#define JASCEND_IN(name) const jascend::AnyRegister auto& name
#define JASCEND_ON jascend::c::Mask mask

#define JASCEND_PATTERN(NAME) inline constexpr auto PAT_##NAME = AscendC::Reg::MaskPattern::NAME;
JASCEND_PATTERN(ALL) JASCEND_PATTERN(VL1) JASCEND_PATTERN(VL2) JASCEND_PATTERN(VL3) JASCEND_PATTERN(VL4) JASCEND_PATTERN(VL8)
JASCEND_PATTERN(VL16) JASCEND_PATTERN(VL32) JASCEND_PATTERN(VL64) JASCEND_PATTERN(VL128) JASCEND_PATTERN(M3) JASCEND_PATTERN(M4)
JASCEND_PATTERN(H) JASCEND_PATTERN(Q) JASCEND_PATTERN(ALLF)
#define JASCEND_BY_WIDTH(b, T) \
    JASCEND_C(create_mask_##b, (AscendC::Reg::MaskPattern pattern), jascend::mask_from("reg.create_mask", jascend::dtype<T>, pattern)) \
    JASCEND_C(update_mask_##b, (uint32_t& count), UpdateMask<T>(count)) \
    JASCEND_C(get_mask_spr_##b, (), MoveMask<T>()) \
    JASCEND_C(update_addr_reg_##b, (auto... strides), by_trips<T>(jascend::Indices<sizeof...(strides)>{}, strides...)) \
    JASCEND_C(create_iter_reg_##b, (auto... strides), asc_update_addr_reg_##b(strides...)) \
    JASCEND_C(intlv_##b, (auto&&... masks), Interleave<T>(masks...)) JASCEND_C(deintlv_##b, (auto&&... masks), DeInterleave<T>(masks...))
JASCEND_BY_WIDTH(b8, uint8_t) JASCEND_BY_WIDTH(b16, uint16_t) JASCEND_BY_WIDTH(b32, uint32_t)

#define JASCEND_BARRIER(NAME, Earlier, Later) \
    inline constexpr jascend::c::Barrier NAME{AscendC::Reg::MemType::Earlier, AscendC::Reg::MemType::Later};
JASCEND_BARRIER(VV_ALL, VEC_ALL, VEC_ALL) JASCEND_BARRIER(VST_VLD, VEC_STORE, VEC_LOAD) JASCEND_BARRIER(VLD_VST, VEC_LOAD, VEC_STORE)
JASCEND_BARRIER(VST_VST, VEC_STORE, VEC_STORE) JASCEND_BARRIER(VS_ALL, VEC_ALL, SCALAR_ALL) JASCEND_BARRIER(VST_LD, VEC_STORE, SCALAR_LOAD)
JASCEND_BARRIER(VLD_ST, VEC_LOAD, SCALAR_STORE) JASCEND_BARRIER(VST_ST, VEC_STORE, SCALAR_STORE) JASCEND_BARRIER(SV_ALL, SCALAR_ALL, VEC_ALL)
JASCEND_BARRIER(ST_VLD, SCALAR_STORE, VEC_LOAD) JASCEND_BARRIER(LD_VST, SCALAR_LOAD, VEC_STORE) JASCEND_BARRIER(ST_VST, SCALAR_STORE, VEC_STORE)
JASCEND_C(mem_bar, (jascend::c::Barrier kinds), jascend::call("reg.local_mem_bar", kinds.earlier, kinds.later))
JASCEND_C(clear_ar_spr, (), jascend::call("reg.clear_spr"))
JASCEND_C(get_squeeze_status, (), jascend::call<int64_t>("reg.get_spr"))

#define JASCEND_C1(name, ...) JASCEND_C(name, (JASCEND_OUT, JASCEND_IN(src), JASCEND_ON), __VA_ARGS__(dst, src, mask))
#define JASCEND_C2(name, ...) JASCEND_C(name, (JASCEND_OUT, JASCEND_IN(src0), JASCEND_IN(src1), JASCEND_ON), __VA_ARGS__(dst, src0, src1, mask))
#define JASCEND_CS(name, ...) JASCEND_C(name, (JASCEND_OUT, JASCEND_IN(src), jascend::Number auto scalar, JASCEND_ON), __VA_ARGS__(dst, src, scalar, mask))
#define JASCEND_C0(name, ...) JASCEND_C(name, (JASCEND_OUT, auto&&... operands), __VA_ARGS__(dst, operands...))
JASCEND_C1(abs, Abs) JASCEND_C1(neg, Neg) JASCEND_C1(relu, Relu) JASCEND_C1(not, Not) JASCEND_C1(exp, Exp) JASCEND_C1(ln, Ln)
JASCEND_C1(sqrt, Sqrt) JASCEND_C1(duplicate, Duplicate) JASCEND_C1(copy, Move) JASCEND_C1(squeeze, Squeeze)
JASCEND_C1(squeeze_v2, Squeeze<void, GatherMaskMode::STORE_REG>) JASCEND_C1(squeeze_with_status, Squeeze<void, GatherMaskMode::STORE_REG>)
JASCEND_C1(reduce_sum, ReduceSum) JASCEND_C1(reduce_max, ReduceMax) JASCEND_C1(reduce_min, ReduceMin) JASCEND_C1(pair_reduce_sum, PairReduceElem)
JASCEND_C1(reduce_sum_datablock, ReduceSumWithDataBlock) JASCEND_C1(reduce_max_datablock, ReduceMaxWithDataBlock)
JASCEND_C1(reduce_min_datablock, ReduceMinWithDataBlock)
JASCEND_C1(floor, Truncate<void, RoundMode::CAST_FLOOR>) JASCEND_C1(ceil, Truncate<void, RoundMode::CAST_CEIL>)
JASCEND_C1(rint, Truncate<void, RoundMode::CAST_RINT>) JASCEND_C1(round, Truncate<void, RoundMode::CAST_ROUND>)
JASCEND_C1(trunc, Truncate<void, RoundMode::CAST_TRUNC>)
#define JASCEND_HISTOGRAM(kind, KIND) \
    JASCEND_C1(kind##_histogram_bin0, Histograms<void, void, HistogramsBinType::BIN0, HistogramsType::KIND>) \
    JASCEND_C1(kind##_histogram_bin1, Histograms<void, void, HistogramsBinType::BIN1, HistogramsType::KIND>)
JASCEND_HISTOGRAM(frequency, FREQUENCY) JASCEND_HISTOGRAM(cumulative, ACCUMULATE)
JASCEND_C2(add, Add) JASCEND_C2(sub, Sub) JASCEND_C2(mul, Mul) JASCEND_C2(div, Div) JASCEND_C2(max, Max) JASCEND_C2(min, Min)
JASCEND_C2(and, And) JASCEND_C2(or, Or) JASCEND_C2(xor, Xor) JASCEND_C2(select, Select) JASCEND_C2(prelu, Prelu)
JASCEND_C2(abs_sub, AbsSub) JASCEND_C2(madd, MulDstAdd) JASCEND_C2(shiftleft, ShiftLeft) JASCEND_C2(shiftright, ShiftRight)
JASCEND_C2(exp_sub, ExpSub) JASCEND_C2(exp_sub_v2, ExpSub<void, void, RegLayout::ONE>)
JASCEND_CS(add_scalar, Adds) JASCEND_CS(mul_scalar, Muls) JASCEND_CS(max_scalar, Maxs) JASCEND_CS(min_scalar, Mins)
JASCEND_CS(axpy, Axpy) JASCEND_CS(leakyrelu, LeakyRelu) JASCEND_CS(shiftleft_scalar, ShiftLefts) JASCEND_CS(shiftright_scalar, ShiftRights)
JASCEND_CS(muls, MulsCast) JASCEND_CS(muls_v2, MulsCast<void, void, void, RegLayout::ONE>)
#define JASCEND_RELATION(name, NAME) JASCEND_C2(name, Compare<void, CMPMODE::NAME>) JASCEND_CS(name##_scalar, Compares<void, CMPMODE::NAME>)
JASCEND_RELATION(eq, EQ) JASCEND_RELATION(ne, NE) JASCEND_RELATION(lt, LT) JASCEND_RELATION(le, LE) JASCEND_RELATION(gt, GT) JASCEND_RELATION(ge, GE)
JASCEND_C(add, (vector_bool& carry, JASCEND_OUT, JASCEND_IN(src0), JASCEND_IN(src1), JASCEND_ON), Add(carry, dst, src0, src1, mask))
JASCEND_C(sub, (vector_bool& carry, JASCEND_OUT, JASCEND_IN(src0), JASCEND_IN(src1), JASCEND_ON), Sub(carry, dst, src0, src1, mask))
JASCEND_C(duplicate_scalar, (JASCEND_OUT, auto scalar), Duplicate(dst, scalar))
JASCEND_C(duplicate_scalar, (JASCEND_OUT, auto scalar, JASCEND_ON), Duplicate(dst, scalar, mask))
JASCEND_C(copy, (vector_bool& dst, JASCEND_ON), Move(dst, mask))
JASCEND_C(copy, (vector_bool& dst, JASCEND_IN(src), jascend::Number auto part), on_lanes("reg.mask_gen_with_reg_tensor", written(dst), src, part))
JASCEND_C0(addc, AddC) JASCEND_C0(subc, SubC) JASCEND_C0(mull, Mull) JASCEND_C0(unsqueeze, Unsqueeze)
JASCEND_C0(intlv, Interleave) JASCEND_C0(deintlv, DeInterleave) JASCEND_C0(load, Load)
JASCEND_C0(arange, Arange) JASCEND_C0(arange_descend, Arange<void, IndexOrder::DECREASE_ORDER>)
#define JASCEND_HALF(name, function, PART) JASCEND_C(name, (JASCEND_OUT, JASCEND_IN(src)), on_lanes(function, written(dst), src, HighLowPart::PART))
JASCEND_HALF(pack, "reg.pack", LOWEST) JASCEND_HALF(pack_to_low, "reg.pack", LOWEST) JASCEND_HALF(unpack_lower, "reg.un_pack", LOWEST)
JASCEND_HALF(pack_v2, "reg.pack", HIGHEST) JASCEND_HALF(pack_to_high, "reg.pack", HIGHEST) JASCEND_HALF(unpack_upper, "reg.un_pack", HIGHEST)

// Each load and store takes its distribution from the width of its elements.
#define JASCEND_SPREAD(B8, B16, B32) by_size<decltype(*src)>(LoadDist::DIST_##B8, LoadDist::DIST_##B16, LoadDist::DIST_##B32)
#define JASCEND_C_LOADS(name, version, registers, dist, ...) \
    JASCEND_C(loadalign##name##version, (JASCEND_LIST registers, auto* src), on_lanes("reg.load_align", __VA_ARGS__, src, named("dist", dist))) \
    JASCEND_C(loadalign##name##version, (JASCEND_LIST registers, auto* src, auto offset), \
        on_lanes("reg.load_align", __VA_ARGS__, moved(src, offset, dist), named("dist", dist))) \
    JASCEND_C(loadalign##name##_postupdate##version, (JASCEND_LIST registers, auto*& src, int32_t step), \
        on_lanes("reg.load_align", __VA_ARGS__, updated(src, step, dist), named("dist", dist)))
#define JASCEND_C_LOAD(name, version, ...) JASCEND_C_LOADS(name, version, (jascend::Register auto& dst), JASCEND_SPREAD(__VA_ARGS__), written(dst))
JASCEND_C_LOAD(, , NORM, NORM, NORM) JASCEND_C_LOAD(_upsample, , US_B8, US_B16, US_B16) JASCEND_C_LOAD(_downsample, , DS_B8, DS_B16, DS_B16)
JASCEND_C_LOAD(_brc, , BRC_B8, BRC_B16, BRC_B32) JASCEND_C_LOAD(_brc_elem, , BRC_B8, BRC_B16, BRC_B32)
JASCEND_C_LOAD(_brc, _v2, BLK, BLK, BLK) JASCEND_C_LOAD(_brc_datablock, , BLK, BLK, BLK)
JASCEND_C_LOAD(_brc, _v3, E2B_B16, E2B_B16, E2B_B32) JASCEND_C_LOAD(_brc_elem2datablock, , E2B_B16, E2B_B16, E2B_B32)
JASCEND_C_LOAD(_unpack, , UNPACK_B8, UNPACK_B16, UNPACK_B32) JASCEND_C_LOAD(_unpack, _v2, UNPACK4_B8, UNPACK4_B8, UNPACK4_B8)
JASCEND_C_LOAD(_unpack4, , UNPACK4_B8, UNPACK4_B8, UNPACK4_B8)
JASCEND_C_LOADS(_deintlv, , (jascend::Register auto& dst0, jascend::Register auto& dst1), JASCEND_SPREAD(DINTLV_B8, DINTLV_B16, DINTLV_B32),
    written(dst0), written(dst1))
JASCEND_C_LOADS(, , (vector_bool& dst), MaskDist::DIST_NORM, written(dst))
JASCEND_C_LOADS(_upsample, , (vector_bool& dst), MaskDist::DIST_US, written(dst))
JASCEND_C_LOADS(_downsample, , (vector_bool& dst), MaskDist::DIST_DS, written(dst))

#define JASCEND_GATHERED(B8, B16, B32) by_size<decltype(*dst)>(StoreDist::DIST_##B8, StoreDist::DIST_##B16, StoreDist::DIST_##B32)
#define JASCEND_PACKED(B16, B32, B64) \
    (sizeof(typename std::remove_cvref_t<decltype(src)>::ActualT) == 2 ? StoreDist::DIST_##B16 : \
        sizeof(typename std::remove_cvref_t<decltype(src)>::ActualT) == 4 ? StoreDist::DIST_##B32 : StoreDist::DIST_##B64)
#define JASCEND_C_STORES(name, version, registers, last, dist, ...) \
    JASCEND_C(storealign##name##version, (auto* dst, JASCEND_LIST registers JASCEND_LIST last), \
        jascend::call("reg.store_align", dst, __VA_ARGS__, named("dist", dist))) \
    JASCEND_C(storealign##name##version, (auto* dst, JASCEND_LIST registers, AscendC::Reg::Scalar auto offset JASCEND_LIST last), \
        jascend::call("reg.store_align", moved(dst, offset, dist), __VA_ARGS__, named("dist", dist))) \
    JASCEND_C(storealign##name##_postupdate##version, (auto*& dst, JASCEND_LIST registers, int32_t step JASCEND_LIST last), \
        jascend::call("reg.store_align", updated(dst, step, dist), __VA_ARGS__, named("dist", dist)))
#define JASCEND_C_STORE(name, version, dist) JASCEND_C_STORES(name, version, (const jascend::Register auto& src), (, JASCEND_ON), dist, src, mask)
JASCEND_C_STORE(, , StoreDist::DIST_NORM) JASCEND_C_STORE(_pack, , JASCEND_PACKED(PACK_B16, PACK_B32, PACK_B64))
JASCEND_C_STORE(_pack, _v2, StoreDist::DIST_PACK4_B32) JASCEND_C_STORE(_pack_quarter, , StoreDist::DIST_PACK4_B32)
JASCEND_C_STORES(_1st, , (const jascend::Register auto& src), (), JASCEND_GATHERED(FIRST_ELEMENT_B8, FIRST_ELEMENT_B16, FIRST_ELEMENT_B32),
    src, CreateMask<uint8_t>())
JASCEND_C_STORES(_intlv, , (JASCEND_IN(src0), JASCEND_IN(src1)), (), JASCEND_GATHERED(INTLV_B8, INTLV_B16, INTLV_B32),
    src0, src1, CreateMask<uint8_t>())
JASCEND_C_STORES(, , (JASCEND_ON), (), MaskDist::DIST_NORM, mask) JASCEND_C_STORES(_pack, , (JASCEND_ON), (), MaskDist::DIST_PACK, mask)

#define JASCEND_BLOCKS uint16_t gap, uint16_t blocks, JASCEND_ON
JASCEND_C(loadalign, (JASCEND_OUT, auto* src, JASCEND_BLOCKS), LoadAlign(dst, jascend::blocks_on(src, blocks), gap, mask))
JASCEND_C(loadalign_postupdate, (JASCEND_OUT, auto*& src, JASCEND_BLOCKS), LoadAlign(dst, src, gap, blocks, mask))
JASCEND_C(storealign, (auto* dst, JASCEND_IN(src), JASCEND_BLOCKS), jascend::call("reg.store_align", jascend::blocks_on(dst, blocks), src, gap, mask))
JASCEND_C(storealign_postupdate, (auto*& dst, JASCEND_IN(src), JASCEND_BLOCKS), StoreAlign(dst, src, gap, blocks, mask))
JASCEND_C(loadunalign_pre, (auto&&... operands), LoadUnAlignPre(operands...))
JASCEND_C0(loadunalign, LoadUnAlign) JASCEND_C0(loadunalign_postupdate, LoadUnAlign)
JASCEND_C(storeunalign, (auto* dst, vector_align& ureg, JASCEND_IN(src), uint32_t count), ureg.store(dst, src, count))
JASCEND_C(storeunalign_postupdate, (auto&& dst, vector_align& ureg, JASCEND_IN(src), auto&&... count), StoreUnAlign(dst, src, ureg, count...))
JASCEND_C(storeunalign_post, (auto*, const vector_align& ureg, auto...), ureg.flush())
JASCEND_C(storeunalign_post_postupdate, (auto*& dst, vector_align ureg, int32_t step), StoreUnAlignPost(dst, ureg, step))
JASCEND_C(store, (auto* dst, JASCEND_IN(src), auto... count), Store(dst, src, count...))
JASCEND_C(gather, (JASCEND_OUT, auto* src, JASCEND_IN(index), JASCEND_ON), Gather(dst, src, index, mask))
JASCEND_C(gather, (JASCEND_OUT, JASCEND_IN(src), JASCEND_IN(index)), Gather(dst, src, index))
JASCEND_C(gather_datablock, (JASCEND_OUT, auto* src, JASCEND_IN(index)), on_lanes("reg.gather_b", written(dst), src, index))
JASCEND_C(gather_datablock, (JASCEND_OUT, auto* src, JASCEND_IN(index), JASCEND_ON), GatherB(dst, src, index, mask))
JASCEND_C(scatter, (auto* dst, JASCEND_IN(src), JASCEND_IN(index), JASCEND_ON), Scatter(dst, src, index, mask))

// A cast's name has its types, then its rounding, whether it saturates, and from _v2 on its layout.
#define JASCEND_CAST(name, ROUND, SAT, LAYOUT) \
    JASCEND_INLINE void asc_##name(JASCEND_OUT, JASCEND_IN(src), JASCEND_ON) \
    { jascend::c_cast<AscendC::RoundMode::CAST_##ROUND, SAT, LAYOUT>(dst, src, mask); }
namespace jascend {
template <c::RoundMode Round, int Saturates, int Layout> JASCEND_INLINE void c_cast(auto& dst, const auto& src, c::Mask mask)
{
    cast(dst, src, mask, c::RegLayout(Layout), c::SatMode(Saturates), c::MaskMergeMode::ZEROING, Round);
}
}
#define JASCEND_LAYOUTS(name, ROUND, SAT) \
    JASCEND_CAST(name, ROUND, SAT, 0) JASCEND_CAST(name##_v2, ROUND, SAT, 1) JASCEND_CAST(name##_v3, ROUND, SAT, 2) JASCEND_CAST(name##_v4, ROUND, SAT, 3)
#define JASCEND_CASTS(name, ROUND) JASCEND_LAYOUTS(name, ROUND, 0) JASCEND_LAYOUTS(name##_sat, ROUND, 1)
#define JASCEND_EXACT(name) JASCEND_CASTS(name, NONE)
#define JASCEND_ROUNDED(name) \
    JASCEND_CASTS(name##_rn, RINT) JASCEND_CASTS(name##_rna, ROUND) JASCEND_CASTS(name##_rd, FLOOR) JASCEND_CASTS(name##_ru, CEIL) \
    JASCEND_CASTS(name##_rz, TRUNC)
JASCEND_ROUNDED(bfloat162e1m2x2) JASCEND_ROUNDED(bfloat162e2m1x2) JASCEND_ROUNDED(bfloat162half) JASCEND_ROUNDED(bfloat162int32)
JASCEND_ROUNDED(float2bfloat16) JASCEND_ROUNDED(float2half) JASCEND_ROUNDED(float2int16) JASCEND_ROUNDED(float2int32)
JASCEND_ROUNDED(float2int64) JASCEND_ROUNDED(half2bfloat16) JASCEND_ROUNDED(half2int16) JASCEND_ROUNDED(half2int32)
JASCEND_ROUNDED(half2int4x2) JASCEND_ROUNDED(half2int8) JASCEND_ROUNDED(half2uint8) JASCEND_ROUNDED(int162half)
JASCEND_ROUNDED(int322float) JASCEND_ROUNDED(int642float) JASCEND_CASTS(float2half_ro, ODD) JASCEND_CASTS(float2e4m3_rn, RINT)
JASCEND_CASTS(float2e5m2_rn, RINT) JASCEND_CASTS(float2hif8_rna, ROUND) JASCEND_CASTS(half2hif8_rna, ROUND)
JASCEND_EXACT(bfloat162float) JASCEND_EXACT(e1m2x22bfloat16) JASCEND_EXACT(e2m1x22bfloat16) JASCEND_EXACT(e4m32float)
JASCEND_EXACT(e5m22float) JASCEND_EXACT(half2float) JASCEND_EXACT(hif82float) JASCEND_EXACT(hif82half) JASCEND_EXACT(int162float)
JASCEND_EXACT(int162int32) JASCEND_EXACT(int162uint32) JASCEND_EXACT(int162uint8) JASCEND_EXACT(int322int16) JASCEND_EXACT(int322int64)
JASCEND_EXACT(int322uint16) JASCEND_EXACT(int322uint8) JASCEND_EXACT(int4x22bfloat16) JASCEND_EXACT(int4x22half)
JASCEND_EXACT(int4x22int16) JASCEND_EXACT(int642int32) JASCEND_EXACT(int82half) JASCEND_EXACT(int82int16) JASCEND_EXACT(int82int32)
JASCEND_EXACT(uint162uint32) JASCEND_EXACT(uint162uint8) JASCEND_EXACT(uint322int16) JASCEND_EXACT(uint322uint16)
JASCEND_EXACT(uint322uint8) JASCEND_EXACT(uint82half) JASCEND_EXACT(uint82uint16) JASCEND_EXACT(uint82uint32)
