// The scalar unit's casts and counts.
#pragma once
#include "basics.h"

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

}  // namespace AscendC
