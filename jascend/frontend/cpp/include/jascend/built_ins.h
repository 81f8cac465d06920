// The compiler's own variables, functions and macros.
#pragma once

template <class T> constexpr T convert_from_bytes(const uint8_t* bytes)
{
    struct { uint8_t items[sizeof(T)]; } copy{};
    for (size_t place = 0; place < sizeof(T); ++place) copy.items[place] = bytes[place];
    return __builtin_bit_cast(T, copy);
}

extern "C" int printf(const char* __restrict format, ...);

// The emulator gives these their values.
#ifdef __NVPTX__
extern const int64_t block_idx, block_num;
extern GM_ADDR const jascend_workspace;
#else
inline const int64_t block_idx = 0, block_num = 0;
inline GM_ADDR const jascend_workspace = nullptr;
#endif

constexpr int32_t AIC = 1, AIV = 2, MIX = 0;
#ifdef __DAV_CUBE__
constexpr int32_t g_coreType = AIC;
#else
constexpr int32_t g_coreType = AIV;
#endif
#define ASCEND_IS_AIC constexpr(::g_coreType == ::AIC)
#define ASCEND_IS_AIV constexpr(::g_coreType == ::AIV)
#define ASC_IS_AIC ASCEND_IS_AIC
#define ASC_IS_AIV ASCEND_IS_AIV
#define ASCEND_IS_NOT_AIC constexpr(::g_coreType != ::AIC)
#define ASCEND_IS_NOT_AIV constexpr(::g_coreType != ::AIV)

JASCEND_INLINE int64_t get_block_idx() { return block_idx; }
JASCEND_INLINE int64_t get_block_num() { return block_num; }
JASCEND_INLINE int64_t get_subblockid() { return jascend::call<int64_t>("get_sub_block_idx"); }
JASCEND_INLINE int64_t get_subblockdim() { return jascend::call<int64_t>("get_sub_block_num"); }
JASCEND_INLINE void set_flag(pipe_t source, pipe_t target, int32_t id) { jascend::call("te.set_flag", source, target, id); }
JASCEND_INLINE void wait_flag(pipe_t source, pipe_t target, int32_t id) { jascend::call("te.wait_flag", source, target, id); }
JASCEND_INLINE void pipe_barrier(pipe_t pipe) { jascend::call("pipe_barrier", pipe); }
JASCEND_INLINE void trap() { jascend::call("trap"); }
template <class T> JASCEND_INLINE void asc_dump(T* first, uint32_t desc, uint32_t count) { jascend::call("cpp.dump_tensor", first, desc, count); }
#define asc_dump_gm asc_dump
#define asc_dump_ubuf asc_dump
#define asc_dump_cbuf asc_dump
#define asc_dump_l1buf asc_dump

// Whatever a program declares under these names is preferred.
template <class T, class... None> constexpr T min(T a, jascend::Same<T> b, None...) { return b < a ? b : a; }
template <class T, class... None> constexpr T max(T a, jascend::Same<T> b, None...) { return a < b ? b : a; }

#define likely(condition) (!!(condition))
#define unlikely(condition) (!!(condition))
#define JASCEND_ASSERT(condition, text) ((condition) ? void() : jascend::call("cpp.fail", text))
#define ASSERT(condition) JASCEND_ASSERT(condition, "ASSERT(" #condition ") fails")
#define ASCENDC_ASSERT(condition, ...) JASCEND_ASSERT(condition, "ASCENDC_ASSERT(" #condition ") fails")
#define ASCENDC_DEBUG_ASSERT(condition, ...) JASCEND_ASSERT(condition, "ASCENDC_DEBUG_ASSERT(" #condition ") fails")
#define ascendc_assert(condition, ...) \
    ((condition) ? void() : jascend::call("ascendc_assert", false __VA_OPT__(, ) __VA_ARGS__))
#define KERNEL_LOG(level, ...) ((void)0)

#define KERNEL_TASK_TYPE_DEFAULT(type) jascend::op("task type", #type);
#define KERNEL_TASK_TYPE(key, type) (TILING_KEY_IS(key) ? jascend::op("task type", #type " for a key") : void())

#ifndef TILING_KEY_VAR
#define TILING_KEY_VAR (jascend::call("cpp.refuse", "This kernel has tiling keys. Give jascend.load a tiling_key."), 0UL)
#endif
#define TILING_KEY_IS(key) (TILING_KEY_VAR == (key))
#define TILING_KEY_LIST(...) ([](auto... keys) { return (TILING_KEY_IS(keys) || ...); }(__VA_ARGS__))

namespace jascend {
// Its debug information tells which struct the pointer is read as.
template <class Tiling> inline void read_tiling(Tiling& data, const void* from)
{
    op("tiling", (void*)from);
    __builtin_memcpy((void*)&data, __builtin_assume_aligned(from, alignof(Tiling)), sizeof data);
}
}
#ifndef JASCEND_TILING_OF_KEY
#define JASCEND_TILING_OF_KEY(Otherwise) Otherwise
#endif
#define REGISTER_NONE_TILING static_assert(true)
#define REGISTER_TILING_DEFAULT(Tiling) using REGISTER_TILING_DEFAULT_type = JASCEND_TILING_OF_KEY(Tiling)
#define REGISTER_TILING_FOR_TILINGKEY(condition, Tiling) static_assert(true)
#define GET_TILING_DATA_WITH_STRUCT(Tiling, data, from) Tiling data; jascend::read_tiling(data, from);
#define GET_TILING_DATA(data, from) GET_TILING_DATA_WITH_STRUCT(REGISTER_TILING_DEFAULT_type, data, from)
#define GET_TILING_DATA_PTR_WITH_STRUCT(Tiling, pointer, from) \
    GET_TILING_DATA_WITH_STRUCT(Tiling, pointer##_data, from) const Tiling* pointer = &pointer##_data;
#define GET_TILING_DATA_MEMBER(Tiling, member, data, from) \
    GET_TILING_DATA_WITH_STRUCT(Tiling, data##_whole, from) auto data = data##_whole.member;
