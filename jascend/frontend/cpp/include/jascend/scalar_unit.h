// The scalar unit's casts and counts, and the library's inner helpers that kernels have come to call.
#pragma once
#include "special_forms.h"

namespace AscendC {

template <int Bit> JASCEND_INLINE int64_t GetBitCount(uint64_t value) { return jascend::call<int64_t>("scalar_get_count_of_value", value, Bit); }
template <int Bit> JASCEND_INLINE int64_t ScalarGetCountOfValue(uint64_t value) { return GetBitCount<Bit>(value); }
template <int Bit> JASCEND_INLINE int64_t GetSFFValue(uint64_t value) { return jascend::call<int64_t>("scalar_get_sff_value", value, Bit); }
template <int Bit> JASCEND_INLINE int64_t ScalarGetSFFValue(uint64_t value) { return GetSFFValue<Bit>(value); }
JASCEND_INLINE int64_t CountLeadingZero(uint64_t value) { return jascend::call<int64_t>("scalar_count_leading_zero", value); }
JASCEND_INLINE int64_t ScalarCountLeadingZero(uint64_t value) { return CountLeadingZero(value); }
JASCEND_INLINE int64_t CountBitsCntSameAsSignBit(int64_t value) { return jascend::call<int64_t>("count_bits_cnt_same_as_sign_bit", value); }
template <class T> JASCEND_INLINE void GetUintDivMagicAndShift(T& magic, T& shift, T divisor)
{
    magic = jascend::call<T>("get_uint_div_magic_and_shift", divisor, jascend::dtype<T>), shift = jascend::take<T>(1);
}

template <class T, class U, RoundMode Mode> JASCEND_INLINE U ScalarCast(T value) { return jascend::call<U>("scalar_cast", value, jascend::dtype<U>, Mode); }
template <class T, class U, RoundMode Mode> JASCEND_INLINE U Cast(T value) { return ScalarCast<T, U, Mode>(value); }
JASCEND_INLINE float ToFloat(bfloat16_t value) { return value; }
JASCEND_INLINE float Cast(bfloat16_t value) { return value; }
JASCEND_INLINE bfloat16_t ToBfloat16(float value) { return value; }
JASCEND_INLINE bfloat16_t Cast(float value) { return ToBfloat16(value); }

template <class T, class U = uint64_t> JASCEND_INLINE U GetScalarBitcodeValue(T value)
{
    U bits{};
    return __builtin_memcpy(&bits, &value, sizeof(T) < sizeof(U) ? sizeof(T) : sizeof(U)), bits;
}

// It only keeps the compiler from moving accesses, which nothing does here.
JASCEND_INLINE void Barrier() {}
template <class T> JASCEND_INLINE void OOMCheckAddrRange(T*, uint64_t) {}

template <pipe_t Source, pipe_t Target> struct TQueSync {
    JASCEND_INLINE void SetFlag(TEventID id) { set_flag(Source, Target, id); }
    JASCEND_INLINE void WaitFlag(TEventID id) { wait_flag(Source, Target, id); }
};

struct AscendCUtils {
    JASCEND_INLINE static void SetOverflow(uint64_t overflows) { jascend::call("set_ctrl_spr", 48, 48, int(overflows == 1)); }
    template <class T, bool Sets = true> JASCEND_INLINE static void SetMask(auto... words) { if (Sets) SetVectorMask<T>(words...); }
    JASCEND_INLINE static void ResetMask() { jascend::call("reset_mask"); }
    JASCEND_INLINE static int64_t GetRsvdCnt() { return jascend::call<int64_t>("get_gather_mask_remain_count"); }
    static constexpr int32_t GetBitSize(int32_t bytes) { return bytes * ONE_BYTE_BIT_SIZE; }
    static constexpr int32_t GetC0Size() { return DEFAULT_C0_SIZE; }
    static constexpr int32_t GetC0Count(int32_t size) { return DEFAULT_C0_SIZE / size; }
};

}  // namespace AscendC
