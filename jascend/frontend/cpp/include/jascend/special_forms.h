// The call forms whose C++ does not follow from their Python. instructions.h has the others.
#pragma once
#include "special_structs.h"

namespace AscendC {

template <class T, PaddingMode Mode = PaddingMode::Normal> JASCEND_INLINE void DataCopyPad(
    const LocalTensor<T>& dst, const GlobalTensor<T>& src, const DataCopyExtParams& copy, const DataCopyPadExtParams<T>& pad)
{
    jascend::call("data_copy_pad", dst, src, copy, pad, jascend::named("mode", Mode));
}

// The C++ of a slice has arrays, and their length beside them.
template <class T, template <class> class Dst, template <class> class Src> JASCEND_INLINE void DataCopy(
    const Dst<T>& dst, const Src<T>& src, const SliceInfo* dstSlices, const SliceInfo* srcSlices, uint32_t axes = 1)
{
    [&]<size_t... Axes>(jascend::Sequence<size_t, Axes...>) {
        ((axes == Axes + 1 ? jascend::call("data_copy", dst, src, jascend::items<Axes + 1>(dstSlices),
            jascend::items<Axes + 1>(srcSlices), axes) : void()), ...);
    }(jascend::Indices<K_MAX_DIM>{});
    JASCEND_ASSERT(axes - 1 < K_MAX_DIM, "DataCopy takes slices of 1 to 8 axes");
}

template <class T, uint8_t Axes, NdDmaConfig Config = kDefaultNdDmaConfig>
JASCEND_INLINE void DataCopy(const LocalTensor<T>& dst, const GlobalTensor<T>& src, const NdDmaParams<T, Axes>& params)
{
    jascend::call("data_copy", dst, src, params, jascend::named("config", Config));
}

template <class T> JASCEND_INLINE void Fill(const LocalTensor<T>& dst, const InitConstValueParams<T>& params)
{
    jascend::call("init_const_value", dst, params);
}
template <class T> JASCEND_INLINE void InitConstValue(const LocalTensor<T>& dst, const InitConstValueParams<T>& params) { Fill(dst, params); }

template <class T, MaskMode Mode = MaskMode::NORMAL> JASCEND_INLINE void SetVectorMask(auto... words)
{
    jascend::call("set_vector_mask", words..., jascend::named("dtype", jascend::dtype<T>), jascend::named("mode", Mode));
}

template <class T, SELMODE Mode> JASCEND_INLINE void Select(
    const LocalTensor<T>& dst, const LocalTensor<T>& src0, const LocalTensor<T>& src1, uint8_t repeats, const BinaryRepeatParams& params)
{
    jascend::call("select", dst, src0, src1, repeats, params, Mode);
}

template <class T, class Pattern = void, GatherMaskMode = GatherMaskMode::DEFAULT> JASCEND_INLINE void GatherMask(
    const LocalTensor<T>& dst, const LocalTensor<T>& src, const auto& pattern, bool counts, uint32_t mask,
    const GatherMaskParams& params, uint64_t& kept)
{
    kept = jascend::call<uint64_t>("gather_mask", dst, src, pattern, counts, mask, params);
}

template <class T> JASCEND_INLINE void GetReduceRepeatMaxMinSpr(T& value, T& index)
{
    jascend::call("get_reduce_repeat_max_min_spr", jascend::dtype<T>);
    using Bits = std::conditional_t<sizeof(T) == 2, uint16_t, uint32_t>;
    value = jascend::take<T>(0), index = __builtin_bit_cast(T, jascend::take<Bits>(1));
}
template <class T> JASCEND_INLINE void GetReduceRepeatMaxMinSpr(T& value) { T index; GetReduceRepeatMaxMinSpr(value, index); }
template <class T> JASCEND_INLINE void GetReduceMaxMinCount(T& value, auto&... index) { GetReduceRepeatMaxMinSpr(value, index...); }
template <class T> JASCEND_INLINE T GetReduceRepeatSumSpr() { return jascend::call<T>("get_reduce_repeat_sum_spr", jascend::dtype<T>); }
template <class T> JASCEND_INLINE T GetAccVal() { return GetReduceRepeatSumSpr<T>(); }
// The older form gives the register's bits.
JASCEND_INLINE int64_t GetAccVal() { return __builtin_bit_cast(uint32_t, GetAccVal<float>()); }

JASCEND_INLINE void GetMrgSortResult(uint16_t& first, uint16_t& second, uint16_t& third, uint16_t& fourth)
{
    first = jascend::call<uint16_t>("get_mrg_sort_result");
    second = jascend::take<uint16_t>(1), third = jascend::take<uint16_t>(2), fourth = jascend::take<uint16_t>(3);
}

template <class T> JASCEND_INLINE void TransDataTo5HD(
    const LocalTensor<T> (&dst)[16], const LocalTensor<T> (&src)[16], const TransDataTo5HDParams& params)
{
    jascend::call("trans_data_to_5hd", dst, src, params);
}

template <class T> JASCEND_INLINE void TransDataTo5HD(const uint64_t* dst, const uint64_t* src, const TransDataTo5HDParams& params)
{
    const auto tensors = []<size_t... At>(const uint64_t* addresses, jascend::Sequence<size_t, At...>) {
        (jascend::push((T*)addresses[At]), ...), jascend::op("list", "", 16);
    };
    jascend::call("trans_data_to_5hd", jascend::Pushed{[&] { tensors(dst, jascend::Indices<16>{}); }},
        jascend::Pushed{[&] { tensors(src, jascend::Indices<16>{}); }}, params);
}

template <class T> JASCEND_INLINE void TransDataTo5HD(
    const LocalTensor<uint64_t>& dst, const LocalTensor<uint64_t>& src, const TransDataTo5HDParams& params)
{
    jascend::call("trans_data_to_5hd", dst, src, params, jascend::named("dtype", jascend::dtype<T>));
}

// The newer names of the reductions within a repeat. All take the mask before the repeats.
template <ReduceType Type, class T = void, class U = void, bool SetsMask = true>
JASCEND_INLINE void ReduceDataBlock(const auto& dst, const auto& src, const auto& mask, int32_t repeats, auto... strides)
{
    constexpr const char* names[] = {"", "block_reduce_sum", "block_reduce_max", "block_reduce_min"};
    static_assert(Type != ReduceType::NONE);
    jascend::call(names[int(Type)], dst, src, repeats, jascend::mask_of(mask), strides..., SetsMask);
}
template <ReduceType Type, class T = void, class U = void, bool SetsMask = true>
JASCEND_INLINE void ReducePairElem(const auto& dst, const auto& src, const auto& mask, int32_t repeats, auto... strides)
{
    static_assert(Type == ReduceType::SUM);
    jascend::call("pair_reduce_sum", dst, src, repeats, jascend::mask_of(mask), strides..., SetsMask);
}
template <ReduceType Type, class T = void, class U = void, bool SetsMask = true> JASCEND_INLINE void ReduceRepeat(
    const auto& dst, const auto& src, const auto& mask, int32_t repeats, int32_t dstRepStride, int32_t srcBlkStride,
    int32_t srcRepStride, ReduceOrder order = ReduceOrder::ORDER_VALUE_INDEX)
{
    static_assert(Type != ReduceType::NONE);
    if constexpr (Type == ReduceType::SUM) {
        jascend::call("whole_reduce_sum", dst, src, jascend::mask_of(mask), repeats, dstRepStride, srcBlkStride, srcRepStride, SetsMask);
    } else {
        jascend::call(Type == ReduceType::MAX ? "whole_reduce_max" : "whole_reduce_min", dst, src, jascend::mask_of(mask),
            repeats, dstRepStride, srcBlkStride, srcRepStride, order, SetsMask);
    }
}

using MutexID = uint8_t;
struct Mutex {
    template <pipe_t Pipe> JASCEND_INLINE static void Lock(MutexID id) { jascend::call("mutex_lock", id, Pipe); }
    template <pipe_t Pipe> JASCEND_INLINE static void Unlock(MutexID id) { jascend::call("mutex_unlock", id, Pipe); }
};

template <class T> JASCEND_INLINE T ReadGmByPassDCache(T* address) { return jascend::call<T>("read_gm_by_pass_dcache", address); }
template <class T> JASCEND_INLINE void WriteGmByPassDCache(T* address, jascend::Same<T> value)
{
    jascend::call("write_gm_by_pass_dcache", address, value);
}
template <class T> JASCEND_INLINE T AtomicAdd(T* address, jascend::Same<T> value) { return jascend::call<T>("atomic_add", address, value); }
template <class T> JASCEND_INLINE T AtomicMax(T* address, jascend::Same<T> value) { return jascend::call<T>("atomic_max", address, value); }
template <class T> JASCEND_INLINE T AtomicMin(T* address, jascend::Same<T> value) { return jascend::call<T>("atomic_min", address, value); }
template <class T> JASCEND_INLINE T AtomicExch(T* address, jascend::Same<T> value) { return jascend::call<T>("atomic_exch", address, value); }
template <class T> JASCEND_INLINE T AtomicCas(T* address, jascend::Same<T> expected, jascend::Same<T> value)
{
    return jascend::call<T>("atomic_cas", address, expected, value);
}

template <class T, TPosition Position> JASCEND_INLINE bool PopStackBuffer(LocalTensor<T>& tensor)
{
    jascend::call("cpp.require_memory", Hardware::UB, Position);
    return tensor.first = jascend::call<T*>("pop_stack_buffer", jascend::dtype<T>), true;
}

template <class T> struct NumericLimits {
    static constexpr bool is_float = __is_floating_point(T), is_half = __is_same(T, half);
    using Bits = jascend::Unsigned<sizeof(T)>;
    static constexpr Bits top = Bits(1) << (8 * sizeof(T) - 1), smallest = is_half ? 0x400 : sizeof(T) == 2 ? 0x80 : 0x800000, infinite = top - smallest;
#define JASCEND_LIMIT(Name, bits) \
    static constexpr T Name() { return __builtin_bit_cast(T, Bits(bits)); } \
    JASCEND_INLINE static void Name(const LocalTensor<T>& dst, uint32_t count) { jascend::call("duplicate", dst, Name(), count); }
    JASCEND_LIMIT(Max, is_float ? infinite - 1 : std::is_signed_v<T> ? top - 1 : ~0)
    JASCEND_LIMIT(Lowest, is_float ? top | infinite - 1 : std::is_signed_v<T> ? top : 0)
    JASCEND_LIMIT(Min, is_float ? smallest : std::is_signed_v<T> ? top : 0)
    JASCEND_LIMIT(Infinity, infinite) JASCEND_LIMIT(NegativeInfinity, top | infinite) JASCEND_LIMIT(DeNormMin, 1)
    JASCEND_LIMIT(QuietNaN, infinite | smallest >> 1) JASCEND_LIMIT(SignalingNaN, infinite | smallest >> 2)
#undef JASCEND_LIMIT
};

}  // namespace AscendC
