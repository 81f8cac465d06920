// The call forms of the high-level API whose C++ does not follow from their Python.
#pragma once
#include "special_structs.h"

namespace AscendC {

// These hold one option, and stand for it.
#define JASCEND_CONFIG(Function, FUNCTION) \
    struct Function##Config { \
        bool isReuseSource; \
        JASCEND_INLINE void push() const { jascend::push(isReuseSource); } \
    }; \
    constexpr Function##Config DEFAULT_##FUNCTION##_CONFIG{};
JASCEND_CONFIG(BitwiseAnd, BITWISE_AND) JASCEND_CONFIG(BitwiseOr, BITWISE_OR) JASCEND_CONFIG(BitwiseXor, BITWISE_XOR)
JASCEND_CONFIG(BitwiseNot, BITWISE_NOT) JASCEND_CONFIG(LogicalAnd, LOGICAL_AND) JASCEND_CONFIG(LogicalOr, LOGICAL_OR)
JASCEND_CONFIG(LogicalXor, LOGICAL_XOR) JASCEND_CONFIG(LogicalNot, LOGICAL_NOT) JASCEND_CONFIG(IsNan, IS_NAN)
JASCEND_CONFIG(IsInf, IS_INF) JASCEND_CONFIG(Clamp, CLAMP) JASCEND_CONFIG(Fma, FMA) JASCEND_CONFIG(Rint, RINT)
#undef JASCEND_CONFIG

constexpr uint32_t FMOD_ITERATION_NUM_MAX = 11;
enum class FmodAlgo { NORMAL, ITERATION_COMPENSATION };
struct FmodConfig {
    FmodAlgo algo = FmodAlgo::NORMAL;
    uint32_t iterationNum = FMOD_ITERATION_NUM_MAX;

    // Python refuses 2, which stands for fewer steps.
    JASCEND_INLINE void push() const { jascend::push(algo == FmodAlgo::NORMAL ? 0 : iterationNum == FMOD_ITERATION_NUM_MAX ? 1 : 2); }
};
constexpr FmodConfig DEFAULT_FMOD_CONFIG;
constexpr SoftmaxConfig SOFTMAX_DEFAULT_CFG;
constexpr CumSumConfig defaultCumSumConfig{true, false, true};

template <class T, auto Level, bool Reuses = false> requires(!__is_same(decltype(Level), bool) && __is_integral(decltype(Level)))
JASCEND_INLINE void Exp(const LocalTensor<T>& dst, const LocalTensor<T>& src, uint32_t count)
{
    jascend::call("adv.exp", dst, src, count, Level, nullptr, Reuses);
}
template <class T, uint8_t Level, bool Reuses = false>
JASCEND_INLINE void Exp(const LocalTensor<T>& dst, const LocalTensor<T>& src, const LocalTensor<uint8_t>& tmp, uint32_t count)
{
    jascend::call("adv.exp", dst, src, count, Level, tmp, Reuses);
}

template <class T, class U, bool Reuses = false> JASCEND_INLINE void Axpy(
    const LocalTensor<T>& dst, const LocalTensor<U>& src, const auto& scalar, const LocalTensor<uint8_t>& tmp, uint32_t count)
{
    jascend::call("adv.axpy", dst, src, scalar, count, tmp, Reuses);
}

template <class T> JASCEND_INLINE void Concat(LocalTensor<T>& dst, const LocalTensor<T>& src, const LocalTensor<T>& tmp, int32_t repeats)
{
    jascend::call("adv.concat", src, src, tmp, repeats), dst = src;
}

template <class T, bool Reuses = false, bool InBasicBlocks = false, SoftmaxConfig Config = SOFTMAX_DEFAULT_CFG>
JASCEND_INLINE void SoftMax(
    const LocalTensor<T>& dst, const LocalTensor<T>& src, const SoftMaxTiling& tiling, const SoftMaxShapeInfo& shape = {})
{
    jascend::call("adv.softmax", dst, nullptr, nullptr, src, tiling, nullptr, Reuses, InBasicBlocks, false, Config, jascend::named("shape_info", shape));
}
template <class T, bool Reuses = false, bool InBasicBlocks = false, SoftmaxConfig Config = SOFTMAX_DEFAULT_CFG>
JASCEND_INLINE void SoftMax(const LocalTensor<T>& dst,
    const LocalTensor<T>& src, const LocalTensor<uint8_t>& tmp, const SoftMaxTiling& tiling, const SoftMaxShapeInfo& shape = {})
{
    jascend::call("adv.softmax", dst, nullptr, nullptr, src, tiling, tmp, Reuses, InBasicBlocks, false, Config, jascend::named("shape_info", shape));
}

template <class T, int32_t Axes, int32_t Axis, bool Reuses = false> JASCEND_INLINE void Broadcast(
    const LocalTensor<T>& dst, const LocalTensor<T>& src, const uint32_t* dstShape, const uint32_t* srcShape, const auto&... tmp)
{
    jascend::call("adv.broadcast", dst, src, jascend::items<Axes>(dstShape), jascend::items<Axes>(srcShape), tmp...,
        jascend::named("axis", Axis));
}
template <class T, int32_t Axes, int32_t Axis, bool Reuses = false> JASCEND_INLINE void BroadCast(const auto&... operands)
{
    Broadcast<T, Axes, Axis, Reuses>(operands...);
}

template <class T, class U, bool ReusesMask = true> JASCEND_INLINE void Select(const LocalTensor<T>& dst, const auto& src0,
    const auto& src1, const LocalTensor<U>& mask, const LocalTensor<uint8_t>& tmp, const SelectWithBytesMaskShapeInfo& info)
{
    jascend::call("adv.select", dst, src0, src1, mask, info, tmp, ReusesMask);
}

template <class T, class U, bool ReusesMask = true> JASCEND_INLINE void SelectWithBytesMask(const LocalTensor<T>& dst, const auto& src0,
    const auto& src1, const LocalTensor<U>& mask, const LocalTensor<uint8_t>& tmp, const SelectWithBytesMaskShapeInfo& info)
{
    Select<T, U, ReusesMask>(dst, src0, src1, mask, tmp, info);
}

template <class T> JASCEND_INLINE void Fill(const GlobalTensor<T>& dst, uint64_t size, jascend::Same<T> value)
{
    jascend::call("adv.fill", dst, size, value);
}
template <class T> JASCEND_INLINE void InitGlobalMemory(const GlobalTensor<T>& dst, uint64_t size, jascend::Same<T> value) { Fill(dst, size, value); }
template <class T> JASCEND_INLINE void InitOutput(const GlobalTensor<T>& dst, uint32_t size, jascend::Same<T> value = 0) { Fill(dst, size, value); }

template <class T> JASCEND_INLINE void ArithProgression(const LocalTensor<T>& dst, jascend::Same<T> first, jascend::Same<T> step, int32_t count)
{
    jascend::call("adv.arange", dst, first, step, count);
}

using PhiloxKey = uint32_t[2];
using PhiloxCounter = uint32_t[4];
template <uint16_t Rounds = 7, class T, class Extent = PhiloxRandomParams>
JASCEND_INLINE void PhiloxRandom(const LocalTensor<T>& dst, const PhiloxKey& key, const PhiloxCounter& counter, const Extent& extent)
{
    jascend::call("adv.philox_random", dst, key, counter, extent, Rounds);
}

template <class In, class Out, bool IsTransposed> JASCEND_INLINE void AscendAntiQuant(const LocalTensor<Out>& dst, const LocalTensor<In>& src,
    const auto& offset, const auto& scale, const LocalTensor<uint8_t>& tmp, uint32_t k, const AntiQuantShapeInfo& shape = {})
{
    jascend::call("adv.anti_quant", dst, src, offset, scale, k, shape, tmp, IsTransposed);
}
template <class In, class Out, bool IsTransposed> JASCEND_INLINE void AscendAntiQuant(const LocalTensor<Out>& dst, const LocalTensor<In>& src,
    const auto& scale, const LocalTensor<uint8_t>& tmp, uint32_t k, const AntiQuantShapeInfo& shape = {})
{
    jascend::call("adv.anti_quant", dst, src, nullptr, scale, k, shape, tmp, IsTransposed);
}
template <class In, class Out, bool IsTransposed> JASCEND_INLINE void AscendAntiQuant(const LocalTensor<Out>& dst, const LocalTensor<In>& src,
    const auto& offset, const auto& scale, uint32_t k, const AntiQuantShapeInfo& shape = {})
{
    jascend::call("adv.anti_quant", dst, src, offset, scale, k, shape, nullptr, IsTransposed);
}

// Their other template arguments are reserved, or choose the type of a sum, which is always float here.
#define JASCEND_OF_ROWS(Function, name, ...) \
    template <class T, __VA_ARGS__> JASCEND_INLINE void Function(const LocalTensor<T>& dst, const LocalTensor<T>& src, const Function##Params& params) \
    { \
        jascend::call(name, dst, src, params); \
    } \
    template <class T, __VA_ARGS__> JASCEND_INLINE void Function( \
        const LocalTensor<T>& dst, const LocalTensor<T>& src, const LocalTensor<uint8_t>& tmp, const Function##Params& params) \
    { \
        jascend::call(name, dst, src, params, tmp); \
    }
JASCEND_OF_ROWS(Sum, "adv.sum", auto...) JASCEND_OF_ROWS(Mean, "adv.mean", class = T, auto...)
#undef JASCEND_OF_ROWS

namespace Pattern::Reduce {
struct AR { static constexpr ReducePattern value = ReducePattern::AR; };
struct RA { static constexpr ReducePattern value = ReducePattern::RA; };
}
#define JASCEND_REDUCTION(Function, name) \
    template <class T, class Axes, bool Reuses = false, class Shape> \
    JASCEND_INLINE void Function(const LocalTensor<T>& dst, const LocalTensor<T>& src, const Shape& shape, const bool& isPadded) \
        requires std::is_convertible_v<Shape, const uint32_t*> \
    { \
        jascend::call(name, dst, src, jascend::items<2>(+shape), Axes::value, isPadded, nullptr, Reuses); \
    } \
    template <class T, class Axes, bool Reuses = false> JASCEND_INLINE void Function( \
        const LocalTensor<T>& dst, const LocalTensor<T>& src, const LocalTensor<uint8_t>& tmp, const uint32_t* shape, bool isPadded) \
    { \
        jascend::call(name, dst, src, jascend::items<2>(shape), Axes::value, isPadded, tmp, Reuses); \
    }
JASCEND_REDUCTION(ReduceSum, "adv.reduce_sum") JASCEND_REDUCTION(ReduceMean, "adv.reduce_mean")
JASCEND_REDUCTION(ReduceProd, "adv.reduce_prod") JASCEND_REDUCTION(ReduceMax, "adv.reduce_max")
JASCEND_REDUCTION(ReduceMin, "adv.reduce_min") JASCEND_REDUCTION(ReduceAny, "adv.reduce_any")
JASCEND_REDUCTION(ReduceAll, "adv.reduce_all")
#undef JASCEND_REDUCTION

}  // namespace AscendC
