// AscendC::Reg, which older code calls MicroAPI.
#pragma once
#include "registers.h"

namespace AscendC {

using LogAlgo = LnAlgo;
using Log2Algo = LnAlgo;
using Log10Algo = LnAlgo;
enum class SpecialPurposeReg { AR = 74 };
template <SpecialPurposeReg> JASCEND_INLINE int64_t GetSpr() { return jascend::call<int64_t>("reg.get_spr"); }
template <SpecialPurposeReg> JASCEND_INLINE void ClearSpr() { jascend::call("reg.clear_spr"); }
constexpr uint32_t GetVecLen() { return 256; }
template <auto Function> JASCEND_INLINE void VF_CALL(auto&&... operands) { asc_vf_call<Function>(operands...); }

namespace Reg {

using jascend::AnyRegister, jascend::Register, jascend::named, jascend::on_lanes, jascend::written;
using AscendC::ClearSpr, AscendC::GetSpr, AscendC::ReduceType;
using MaskReg = vector_bool;
using AddrReg = vector_address;
using UnalignReg = vector_align;
using UnalignRegForLoad = vector_align;
using UnalignRegForStore = vector_align;
template <class Element> struct TypeGet { using T = jascend::Vector<Element>; };
enum class PostLiteral { POST_MODE_NORMAL, POST_MODE_UPDATE };
enum class DataCopyMode { DATA_BLOCK_COPY };
enum class PairReduce { SUM };
struct DefaultType {};
struct RegTrait { int REG_NUM = 1; };
inline constexpr RegTrait RegTraitNumOne{1}, RegTraitNumTwo{2};

// Of a pair, the first register has the low half of each lane, and the second the high half.
template <class T, const RegTrait& Trait = RegTraitNumOne> struct RegTensor {
    using ActualT = T;
    using RegType = jascend::Vector<T>;
    static constexpr RegTrait trait = Trait;
    static constexpr int REG_NUM = Trait.REG_NUM;
    RegType reg[REG_NUM];
    JASCEND_INLINE RegTensor() : RegTensor(jascend::Indices<REG_NUM>{}) {}
    // Each by itself, since a loop over them would keep them in memory.
    template <size_t... I> JASCEND_INLINE RegTensor(jascend::Sequence<size_t, I...>) : reg{(I, RegType{})...} {}
    JASCEND_INLINE operator RegType&() { return reg[0]; }
    JASCEND_INLINE void push() const
    {
        if constexpr (REG_NUM == 1) return reg[0].push();
        using Half = jascend::Unsigned<sizeof(T) / 2>;
        reg[0].template push<Half>(), reg[REG_NUM - 1].template push<Half>(), jascend::dtype<T>.push();
        jascend::op("call", "cpp.paired", 3);
    }
    JASCEND_INLINE void fetch(int& result)
    {
        reg[0].fetch(result);
        if constexpr (REG_NUM == 2) reg[1].fetch(result);
    }
};

struct CastTrait {
    RegLayout layoutMode = RegLayout::UNKNOWN;
    SatMode satMode = SatMode::UNKNOWN;
    MaskMergeMode mrgMode = MaskMergeMode::UNKNOWN;
    RoundMode roundMode = RoundMode::UNKNOWN;
};
inline constexpr CastTrait castTrait{};
#define JASCEND_MODE(Name, Config, ...) \
    struct Name##SpecificMode { \
        MaskMergeMode mrgMode = MaskMergeMode::ZEROING; \
        __VA_ARGS__ Name##Algo algo = Name##Algo::INTRINSIC; \
        constexpr Config config() const { return {algo}; } \
    };
JASCEND_MODE(Exp, ExpConfig) JASCEND_MODE(Ln, LnConfig) JASCEND_MODE(Log, LnConfig) JASCEND_MODE(Log2, LnConfig)
JASCEND_MODE(Log10, LnConfig) JASCEND_MODE(Div, DivConfig, bool precisionMode = false;)
JASCEND_MODE(Sqrt, SqrtConfig, bool precisionMode = false;)
#undef JASCEND_MODE

// A mode is a MaskMergeMode, or points at one of the structs above.
template <auto Mode> JASCEND_INLINE void with_mode(const char* name, AnyRegister auto& dst, const auto&... operands)
{
    if constexpr (__is_pointer(decltype(Mode))) {
        on_lanes(name, written(dst), operands..., named("mode", Mode->mrgMode), named("config", Mode->config()));
    } else {
        on_lanes(name, written(dst), operands..., named("mode", Mode));
    }
}

#define JASCEND_T class T = DefaultType
#define JASCEND_U class U = DefaultType
#define JASCEND_ZEROING auto Mode = MaskMergeMode::ZEROING, class...
#define JASCEND_MASK const MaskReg& mask
#define JASCEND_UNARY(Name, name) \
    template <JASCEND_T, JASCEND_ZEROING> JASCEND_INLINE void Name(AnyRegister auto& dst, const AnyRegister auto& src, JASCEND_MASK) \
    { with_mode<Mode>("reg." name, dst, src, mask); }
#define JASCEND_BINARY(Name, name, ...) \
    template <JASCEND_T, __VA_ARGS__ __VA_OPT__(,) JASCEND_ZEROING> \
    JASCEND_INLINE void Name(AnyRegister auto& dst, const AnyRegister auto& src0, const AnyRegister auto& src1, JASCEND_MASK) \
    { with_mode<Mode>("reg." name, dst, src0, src1, mask); }
#define JASCEND_WITH_SCALAR(Name, name) \
    template <JASCEND_T, JASCEND_U, JASCEND_ZEROING> \
    JASCEND_INLINE void Name(Register auto& dst, const Register auto& src, auto scalar, JASCEND_MASK) \
    { with_mode<Mode>("reg." name, dst, src, scalar, mask); }
JASCEND_UNARY(Abs, "abs") JASCEND_UNARY(Neg, "neg") JASCEND_UNARY(Relu, "relu") JASCEND_UNARY(Not, "bitwise_not")
JASCEND_UNARY(Exp, "exp") JASCEND_UNARY(Sqrt, "sqrt") JASCEND_UNARY(Ln, "ln") JASCEND_UNARY(Log, "log")
JASCEND_UNARY(Log2, "log2") JASCEND_UNARY(Log10, "log10")
JASCEND_BINARY(Add, "add") JASCEND_BINARY(Sub, "sub") JASCEND_BINARY(Mul, "mul") JASCEND_BINARY(Div, "div")
JASCEND_BINARY(Max, "max") JASCEND_BINARY(Min, "min") JASCEND_BINARY(Prelu, "prelu")
JASCEND_BINARY(And, "bitwise_and") JASCEND_BINARY(Or, "bitwise_or") JASCEND_BINARY(Xor, "bitwise_xor")
JASCEND_BINARY(ShiftLeft, "shift_left", JASCEND_U) JASCEND_BINARY(ShiftRight, "shift_right", JASCEND_U)
JASCEND_BINARY(MulAddDst, "mul_add_dst") JASCEND_BINARY(Mula, "mul_add_dst")
JASCEND_BINARY(MulDstAdd, "mul_dst_add") JASCEND_BINARY(FusedMulDstAdd, "mul_dst_add")
JASCEND_BINARY(AbsSub, "abs_sub") JASCEND_BINARY(FusedAbsSub, "abs_sub")
JASCEND_WITH_SCALAR(Adds, "adds") JASCEND_WITH_SCALAR(Muls, "muls") JASCEND_WITH_SCALAR(Maxs, "maxs")
JASCEND_WITH_SCALAR(Mins, "mins") JASCEND_WITH_SCALAR(Axpy, "axpy") JASCEND_WITH_SCALAR(LeakyRelu, "leaky_relu")
JASCEND_WITH_SCALAR(ShiftLefts, "shift_lefts") JASCEND_WITH_SCALAR(ShiftRights, "shift_rights")
JASCEND_UNARY(MaskNot, "bitwise_not") JASCEND_BINARY(MaskAnd, "bitwise_and") JASCEND_BINARY(MaskOr, "bitwise_or")
JASCEND_BINARY(MaskXor, "bitwise_xor")

// What follows has one name, or an older one too.
#define JASCEND_NAMES(options, parameters, body, Name, ...) \
    template <JASCEND_LIST options> JASCEND_INLINE void Name parameters { JASCEND_LIST body; } \
    __VA_OPT__(template <JASCEND_LIST options> JASCEND_INLINE void __VA_ARGS__ parameters { JASCEND_LIST body; })
#define JASCEND_ONE_SOURCE Register auto& dst, const Register auto& src
#define JASCEND_TWO_SOURCES const AnyRegister auto& src0, const AnyRegister auto& src1

#define JASCEND_CARRYING(Plain, Older, Chained, name) \
    JASCEND_NAMES((JASCEND_T), (MaskReg& carry, Register auto& dst, JASCEND_TWO_SOURCES, JASCEND_MASK), \
        (on_lanes(name, written(carry), written(dst), src0, src1, nullptr, mask)), Plain, Older) \
    JASCEND_NAMES((JASCEND_T), (MaskReg& carry, Register auto& dst, JASCEND_TWO_SOURCES, const MaskReg& carried, JASCEND_MASK), \
        (on_lanes(name, written(carry), written(dst), src0, src1, carried, mask)), Chained, Older##s)
JASCEND_CARRYING(Add, AddCarryOut, AddC, "reg.add_c") JASCEND_CARRYING(Sub, SubCarryOut, SubC, "reg.sub_c")
JASCEND_NAMES((JASCEND_T), (Register auto& dst0, Register auto& dst1, JASCEND_TWO_SOURCES, JASCEND_MASK),
    (on_lanes("reg.mull", written(dst0), written(dst1), src0, src1, mask)), Mull)
JASCEND_NAMES((JASCEND_T, CMPMODE Mode = CMPMODE::EQ, class...), (MaskReg& dst, JASCEND_TWO_SOURCES, JASCEND_MASK),
    (on_lanes("reg.compare", written(dst), src0, src1, mask, Mode)), Compare)
JASCEND_NAMES((JASCEND_T, CMPMODE Mode = CMPMODE::EQ, class...), (MaskReg& dst, const Register auto& src, auto scalar, JASCEND_MASK),
    (on_lanes("reg.compares", written(dst), src, scalar, mask, Mode)), Compares, CompareScalar)
JASCEND_NAMES((JASCEND_T, class...), (AnyRegister auto& dst, JASCEND_TWO_SOURCES, JASCEND_MASK),
    (on_lanes("reg.select", written(dst), src0, src1, mask)), Select, MaskSel)

constexpr RoundMode known_rounding(RoundMode mode) { return mode == RoundMode::UNKNOWN ? RoundMode::CAST_NONE : mode; }
JASCEND_NAMES((JASCEND_T, JASCEND_U, const CastTrait& Trait = castTrait, class...), (JASCEND_ONE_SOURCE, JASCEND_MASK),
    (constexpr CastTrait own = Trait; jascend::cast(dst, src, mask, own.layoutMode, own.satMode, own.mrgMode, known_rounding(own.roundMode))), Cast)
JASCEND_NAMES((JASCEND_T, RoundMode Round = RoundMode::CAST_NONE, JASCEND_ZEROING), (JASCEND_ONE_SOURCE, JASCEND_MASK),
    (with_mode<Mode>("reg.truncate", dst, src, mask, Round)), Truncate)
JASCEND_NAMES((JASCEND_T, JASCEND_U, RegLayout Layout = RegLayout::ZERO, JASCEND_ZEROING), (Register auto& dst, JASCEND_TWO_SOURCES, JASCEND_MASK),
    (on_lanes("reg.exp_sub", written(dst), src0, src1, mask, Layout)), ExpSub, FusedExpSub)
JASCEND_NAMES((JASCEND_T, JASCEND_U, class = void, RegLayout Layout = RegLayout::ZERO), (JASCEND_ONE_SOURCE, auto scalar, JASCEND_MASK),
    (on_lanes("reg.muls_cast", written(dst), src, scalar, mask, Layout)), MulsCast, FusedMulsCast)

#define JASCEND_REDUCTION(options, Name, name, ...) \
    JASCEND_NAMES((JASCEND_LIST options JASCEND_T, JASCEND_U, JASCEND_ZEROING), (JASCEND_ONE_SOURCE, JASCEND_MASK), \
        (on_lanes("reg." name, written(dst), src, mask __VA_OPT__(,) __VA_ARGS__)), Name) \
    JASCEND_NAMES((JASCEND_LIST options class T, MaskMergeMode, class...), (JASCEND_ONE_SOURCE, JASCEND_MASK), \
        (on_lanes("reg." name, written(dst), src, mask __VA_OPT__(,) __VA_ARGS__)), Name)
#define JASCEND_OLDER_REDUCTION(Kind, KIND) \
    JASCEND_REDUCTION((), Reduce##Kind, "reduce", ReduceType::KIND) \
    JASCEND_REDUCTION((), Reduce##Kind##WithDataBlock, "reduce_data_block", ReduceType::KIND)
JASCEND_REDUCTION((ReduceType Kind = ReduceType::SUM,), Reduce, "reduce", Kind)
JASCEND_REDUCTION((ReduceType Kind = ReduceType::SUM,), ReduceDataBlock, "reduce_data_block", Kind)
JASCEND_REDUCTION((PairReduce = PairReduce::SUM,), PairReduceElem, "pair_reduce_elem")
JASCEND_OLDER_REDUCTION(Sum, SUM) JASCEND_OLDER_REDUCTION(Max, MAX) JASCEND_OLDER_REDUCTION(Min, MIN)
JASCEND_NAMES((class, class, HistogramsBinType Bins, HistogramsType Kind), (JASCEND_ONE_SOURCE, JASCEND_MASK),
    (on_lanes("reg.histograms", written(dst), src, mask, Bins, Kind)), Histograms)

template <class T> concept Scalar = !AnyRegister<T>;
JASCEND_NAMES((JASCEND_T, class...), (Register auto& dst, Scalar auto scalar), (on_lanes("reg.duplicate", written(dst), scalar)), Duplicate)
JASCEND_NAMES((JASCEND_T, JASCEND_ZEROING), (Register auto& dst, Scalar auto scalar, JASCEND_MASK),
    (with_mode<Mode>("reg.duplicate", dst, scalar, mask)), Duplicate)
JASCEND_NAMES((JASCEND_T, HighLowPart Part = HighLowPart::LOWEST, JASCEND_ZEROING), (JASCEND_ONE_SOURCE, JASCEND_MASK),
    (on_lanes("reg.duplicate", written(dst), src, mask, named("mode", Mode), named("part", Part))), Duplicate)
JASCEND_NAMES((JASCEND_T, IndexOrder Order = IndexOrder::INCREASE_ORDER, class...), (Register auto& dst, auto scalar),
    (on_lanes("reg.arange", written(dst), scalar, Order)), Arange)
JASCEND_NAMES((JASCEND_T, MaskMergeMode Mode = MaskMergeMode::MERGING), (AnyRegister auto& dst, const AnyRegister auto& src, JASCEND_MASK),
    (with_mode<Mode>("reg.move", dst, src, mask)), Move, Copy)
JASCEND_NAMES((JASCEND_T), (AnyRegister auto& dst, const AnyRegister auto& src), (on_lanes("reg.move", written(dst), src)), Move, Copy)
JASCEND_INLINE void MaskMov(MaskReg& dst, const auto&... operands) { Move(dst, operands...); }
#define JASCEND_BY_TURNS(Name, name) \
    JASCEND_NAMES((JASCEND_T, class...), (Register auto& dst0, Register auto& dst1, JASCEND_TWO_SOURCES), \
        (on_lanes(name, written(dst0), written(dst1), src0, src1)), Name) \
    JASCEND_NAMES((class T), (MaskReg& dst0, MaskReg& dst1, const MaskReg& src0, const MaskReg& src1), \
        (on_lanes(name, written(dst0), written(dst1), src0, src1, jascend::dtype<T>)), Name, Mask##Name)
JASCEND_BY_TURNS(Interleave, "reg.interleave") JASCEND_BY_TURNS(DeInterleave, "reg.de_interleave")
#define JASCEND_HALVES(Name, name) \
    JASCEND_NAMES((JASCEND_T, JASCEND_U, HighLowPart Part = HighLowPart::LOWEST, class...), (JASCEND_ONE_SOURCE), \
        (on_lanes(name, written(dst), src, Part)), Name) \
    JASCEND_NAMES((HighLowPart Part = HighLowPart::LOWEST), (MaskReg& dst, const MaskReg& src), \
        (on_lanes(name, written(dst), src, Part)), Name, Mask##Name)
JASCEND_HALVES(Pack, "reg.pack") JASCEND_HALVES(UnPack, "reg.un_pack")
JASCEND_NAMES((JASCEND_T, GatherMaskMode Store = GatherMaskMode::NO_STORE_REG), (JASCEND_ONE_SOURCE, JASCEND_MASK),
    (on_lanes("reg.squeeze", written(dst), src, mask, Store)), Squeeze, GatherMask)
JASCEND_NAMES((JASCEND_T), (Register auto& dst, JASCEND_MASK), (on_lanes("reg.unsqueeze", written(dst), mask)), Unsqueeze, PrefixSum)

template <class T, MaskPattern Pattern = MaskPattern::ALL, const RegTrait& Trait = RegTraitNumOne> JASCEND_INLINE MaskReg CreateMask()
{
    return jascend::mask_from("reg.create_mask", jascend::dtype<T>, Pattern, RegisterCount(Trait.REG_NUM));
}
template <class T, const RegTrait& Trait = RegTraitNumOne> JASCEND_INLINE MaskReg UpdateMask(uint32_t& count)
{
    return jascend::mask_for<T, Trait.REG_NUM>(count);
}
template <class T> JASCEND_INLINE MaskReg MoveMask() { return jascend::mask_from("reg.move_mask", jascend::dtype<T>); }
JASCEND_NAMES((class, int16_t Offset), (MaskReg& dst, const Register auto& src),
    (on_lanes("reg.mask_gen_with_reg_tensor", written(dst), src, Offset)), MaskGenWithRegTensor)
template <MemType Earlier, MemType Later> JASCEND_INLINE void LocalMemBar() { jascend::call("reg.local_mem_bar", Earlier, Later); }

template <class T> JASCEND_INLINE AddrReg CreateAddrReg(uint16_t index, uint32_t stride, auto... others)
{
    const int32_t own = index * stride * sizeof(T);
    if constexpr (sizeof...(others)) return {own + CreateAddrReg<T>(others...).offset};
    return {own};
}

// An access with a stride lies that far on, unless it updates its pointer instead. That of a mask counts bytes.
template <PostLiteral Post, class Kind = LoadDist, class T> JASCEND_INLINE T* stepped(T*& pointer, int32_t stride)
{
    T *const before = pointer, *const after = __is_same(Kind, MaskDist) ? pointer + AddrReg{stride} : pointer + stride;
    if constexpr (Post == PostLiteral::POST_MODE_UPDATE) return pointer = after, before;
    return after;
}
#define JASCEND_LOAD(options, parameters, ...) JASCEND_NAMES((JASCEND_T, JASCEND_LIST options, class...), parameters, (__VA_ARGS__), LoadAlign, DataCopy)
#define JASCEND_STORE(options, parameters, ...) JASCEND_NAMES((JASCEND_T, JASCEND_LIST options, class...), parameters, (__VA_ARGS__), StoreAlign, DataCopy)
#define JASCEND_LOADS(Kind, registers, ...) \
    JASCEND_LOAD((Kind Dist = Kind::DIST_NORM), (JASCEND_LIST registers, auto* src, AddrReg offset = {}), \
        on_lanes("reg.load_align", __VA_ARGS__, src + offset, named("dist", Dist))) \
    JASCEND_LOAD((PostLiteral Post = PostLiteral::POST_MODE_UPDATE, Kind Dist = Kind::DIST_NORM), (JASCEND_LIST registers, auto*& src, int32_t stride), \
        on_lanes("reg.load_align", __VA_ARGS__, stepped<Post, Kind>(src, stride), named("dist", Dist)))
JASCEND_LOADS(LoadDist, (Register auto& dst), written(dst)) JASCEND_LOADS(MaskDist, (MaskReg& dst), written(dst))
JASCEND_LOADS(LoadDist, (Register auto& dst0, Register auto& dst1), written(dst0), written(dst1))
#define JASCEND_STORES(registers, ...) \
    JASCEND_STORE((StoreDist Dist = StoreDist::DIST_NORM), (auto* dst, JASCEND_LIST registers, JASCEND_MASK), \
        jascend::store<Dist>(dst, __VA_ARGS__, mask)) \
    JASCEND_STORE((StoreDist Dist = StoreDist::DIST_NORM), (auto* dst, JASCEND_LIST registers, AddrReg offset, JASCEND_MASK), \
        jascend::store<Dist>(dst + offset, __VA_ARGS__, mask))
JASCEND_STORES((const Register auto& src), src) JASCEND_STORES((const Register auto& src0, const Register auto& src1), src0, src1)
JASCEND_STORE((PostLiteral Post = PostLiteral::POST_MODE_UPDATE, StoreDist Dist = StoreDist::DIST_NORM),
    (auto*& dst, const Register auto& src, int32_t stride, JASCEND_MASK), jascend::store<Dist>(stepped<Post>(dst, stride), src, mask))
JASCEND_STORE((MaskDist Dist = MaskDist::DIST_NORM), (auto* dst, JASCEND_MASK, AddrReg offset = {}), jascend::store<Dist>(dst + offset, mask))
JASCEND_STORE((PostLiteral Post = PostLiteral::POST_MODE_UPDATE, MaskDist Dist = MaskDist::DIST_NORM),
    (auto*& dst, JASCEND_MASK, int32_t stride), jascend::store<Dist>(stepped<Post, MaskDist>(dst, stride), mask))
JASCEND_LOAD((DataCopyMode = DataCopyMode::DATA_BLOCK_COPY), (Register auto& dst, auto* src, uint32_t gap, JASCEND_MASK),
    on_lanes("reg.load_align", written(dst), src, gap, mask))
JASCEND_NAMES((class, DataCopyMode, class...), (auto* dst, const Register auto& src, uint32_t gap, JASCEND_MASK),
    (jascend::call("reg.store_align", dst, src, gap, mask)), StoreAlign, DataCopy)
JASCEND_LOAD((DataCopyMode = DataCopyMode::DATA_BLOCK_COPY, PostLiteral Post = PostLiteral::POST_MODE_UPDATE),
    (Register auto& dst, auto*& src, uint32_t gap, uint32_t blocks, JASCEND_MASK),
    on_lanes("reg.load_align", written(dst), stepped<Post>(src, blocks * (32 / sizeof(*src))), gap, mask))
JASCEND_STORE((DataCopyMode = DataCopyMode::DATA_BLOCK_COPY, PostLiteral Post = PostLiteral::POST_MODE_UPDATE),
    (auto*& dst, const Register auto& src, uint32_t gap, uint32_t blocks, JASCEND_MASK),
    jascend::call("reg.store_align", stepped<Post>(dst, blocks * (32 / sizeof(*dst))), src, gap, mask))

#define JASCEND_POST JASCEND_T, PostLiteral Post = PostLiteral::POST_MODE_UPDATE, class...
JASCEND_NAMES((JASCEND_T), (UnalignReg& ureg, auto* src, AddrReg offset = {}), (ureg.prime(src + offset)), LoadUnAlignPre, DataCopyUnAlignPre)
JASCEND_NAMES((JASCEND_T, class...), (Register auto& dst, UnalignReg& ureg, auto* src), (ureg.load(dst, src)), LoadUnAlign, DataCopyUnAlign)
JASCEND_NAMES((JASCEND_POST), (Register auto& dst, UnalignReg& ureg, auto*& src, uint32_t stride),
    (ureg.load(dst, src, src + stride, true), stepped<Post>(src, stride)), LoadUnAlign, DataCopyUnAlign)
JASCEND_NAMES((JASCEND_T, class...), (Register auto& dst, UnalignReg& ureg, auto* src, AddrReg& offset, uint32_t step),
    (ureg.load(dst, src + offset, src + offset + step, true), offset.offset += step * sizeof(*src)), LoadUnAlign, DataCopyUnAlign)
JASCEND_NAMES((JASCEND_POST), (auto*& dst, const Register auto& src, UnalignReg& ureg, uint32_t count),
    (ureg.store(dst, src, count), stepped<Post>(dst, count)), StoreUnAlign, DataCopyUnAlign)
JASCEND_NAMES((JASCEND_POST), (auto* dst, const Register auto& src, UnalignReg& ureg),
    (ureg.store(dst, src, named("sums", Post == PostLiteral::POST_MODE_UPDATE))), StoreUnAlign, DataCopyUnAlign)
JASCEND_NAMES((JASCEND_T), (auto*& dst, JASCEND_MASK, UnalignReg& ureg),
    (ureg.store(dst, mask), dst = dst + AddrReg{32 / sizeof(*dst)}), StoreUnAlign, DataCopyUnAlign)
JASCEND_NAMES((JASCEND_POST), (auto*, const Register auto&, UnalignReg&, AddrReg),
    (jascend::call("cpp.refuse", "StoreUnAlign with an AddrReg is not emulated. Give it a count.")), StoreUnAlign, DataCopyUnAlign)
JASCEND_NAMES((JASCEND_POST), (auto*& dst, UnalignReg& ureg, int32_t stride), (ureg.flush(), stepped<Post>(dst, stride)),
    StoreUnAlignPost, DataCopyUnAlignPost)
JASCEND_NAMES((JASCEND_T), (auto*, UnalignReg& ureg, AddrReg = {}), (ureg.flush()), StoreUnAlignPost, DataCopyUnAlignPost)
JASCEND_NAMES((JASCEND_T, class...), (Register auto& dst, auto* src), (on_lanes("reg.load", written(dst), src)), Load)
JASCEND_NAMES((JASCEND_T), (auto* dst, const Register auto& src, auto... count), (jascend::call("reg.store", dst, src, count...)), Store)

JASCEND_NAMES((class...), (Register auto& dst, auto* src, const Register auto& index, JASCEND_MASK),
    (on_lanes("reg.gather", written(dst), src, index, mask)), Gather, DataCopyGather)
JASCEND_NAMES((class...), (JASCEND_ONE_SOURCE, const Register auto& index), (on_lanes("reg.gather", written(dst), src, index)), Gather)
JASCEND_NAMES((class...), (Register auto& dst, auto* src, const Register auto& index, JASCEND_MASK),
    (on_lanes("reg.gather_b", written(dst), src, index, mask)), GatherB, DataCopyGatherB)
JASCEND_NAMES((class...), (auto* dst, const Register auto& src, const Register auto& index, JASCEND_MASK),
    (jascend::call("reg.scatter", dst, src, index, mask)), Scatter, DataCopyScatter)

}  // namespace Reg
namespace MicroAPI = Reg;
}  // namespace AscendC
