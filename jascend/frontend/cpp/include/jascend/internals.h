// The library's inner helpers that shipped kernels have come to call.
#pragma once
#include "special_forms.h"

namespace AscendC {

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

template <class T> JASCEND_INLINE GlobalTensor<T> GlobalTensorAt(T* first)
{
    GlobalTensor<T> tensor;
    return tensor.SetGlobalBuffer(first), tensor;
}
template <class T> JASCEND_INLINE void DataCopyPadGm2UBImpl(T* dst, T* src, const auto& copy, const auto& pad)
{
    jascend::call("data_copy_pad", LocalTensor<T>::at(dst), GlobalTensorAt(src), copy, pad);
}
template <class T> JASCEND_INLINE void DataCopyPadUB2GMImpl(T* dst, T* src, const auto& copy)
{
    jascend::call("data_copy_pad", GlobalTensorAt(dst), LocalTensor<T>::at(src), copy);
}
template <class T> JASCEND_INLINE void DuplicateImpl(T* dst, jascend::Same<T> value, int32_t count)
{
    jascend::call("duplicate", LocalTensor<T>::at(dst), value, count);
}
template <class T> JASCEND_INLINE void TransDataTo5HDImpl(T* const (&dst)[16], T* const (&src)[16], const TransDataTo5HDParams& params)
{
    jascend::call("trans_data_to_5hd", dst, src, params);
}

}  // namespace AscendC
