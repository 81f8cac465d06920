// The 950's SIMT code. It has many short names, so it comes before a file only if that speaks of threads.
#pragma once
#ifndef JASCEND_OPERATOR_HOST
#include <assert.h>
#include <time.h>

#include "basics.h"

using uint = unsigned;
using dim3 = jascend::Extents;
namespace cce { using ::dim3; }
constexpr int32_t warpSize = 32;

namespace jascend {
enum Figure { THREAD_INDEX, BLOCK_SIZE, BLOCK_INDEX, GRID_SIZE };
template <Figure Which> struct Axes {
    template <int Axis> JASCEND_INLINE static uint32_t along()
    {
        constexpr const char* names[] = {"simt.thread_idx", "simt.block_dim", "simt.block_idx", "simt.grid_dim"};
        constexpr const char* name = names[Which];
        return call(name), take<uint32_t>(Axis);
    }
#define JASCEND_AXIS(name, axis) JASCEND_INLINE static uint32_t get_##name() { return along<axis>(); } __declspec(property(get = get_##name)) uint32_t name;
    JASCEND_AXIS(x, 0) JASCEND_AXIS(y, 1) JASCEND_AXIS(z, 2)
    JASCEND_INLINE operator dim3() const { return {x, y, z}; }
};

template <class T, int N> struct Short;
template <class T> struct alignas(2 * sizeof(T)) Short<T, 2> { T x, y; };
template <class T> struct Short<T, 3> { T x, y, z; };
template <class T> struct alignas(sizeof(T) < 8 ? 4 * sizeof(T) : 16) Short<T, 4> { T x, y, z, w; };
#define JASCEND_ON_PAIRS(sign) \
    template <class T> JASCEND_INLINE Short<T, 2> operator sign(Short<T, 2> a, Short<T, 2> b) { return {T(a.x sign b.x), T(a.y sign b.y)}; }
JASCEND_ON_PAIRS(+) JASCEND_ON_PAIRS(-) JASCEND_ON_PAIRS(*) JASCEND_ON_PAIRS(/)

// A pair of 16-bit floats takes its members in turn.
template <class T> JASCEND_INLINE T atomically(const char* name, T* address, auto... values) { return call<T>(name, address, values...); }
template <class T> JASCEND_INLINE Short<T, 2> atomically(const char* name, Short<T, 2>* address, Short<T, 2> value)
{
    return {atomically(name, &address->x, value.x), atomically(name, &address->y, value.y)};
}
template <class T> JASCEND_INLINE T in_warp(const char* name, T value, auto... others) { return call<T>(name, Typed<T>{value}, others...); }
template <class T> JASCEND_INLINE Short<T, 2> in_warp(const char* name, Short<T, 2> value, auto... others)
{
    return {in_warp(name, value.x, others...), in_warp(name, value.y, others...)};
}
}  // namespace jascend

inline constexpr jascend::Axes<jascend::THREAD_INDEX> threadIdx{};
inline constexpr jascend::Axes<jascend::BLOCK_SIZE> blockDim{};
inline constexpr jascend::Axes<jascend::BLOCK_INDEX> blockIdx{};
inline constexpr jascend::Axes<jascend::GRID_SIZE> gridDim{};

#define JASCEND_SHORT(name, T) \
    using name##2 = jascend::Short<T, 2>; using name##3 = jascend::Short<T, 3>; using name##4 = jascend::Short<T, 4>; \
    JASCEND_INLINE name##2 make_##name##2(T x, T y) { return {x, y}; } \
    JASCEND_INLINE name##3 make_##name##3(T x, T y, T z) { return {x, y, z}; } \
    JASCEND_INLINE name##4 make_##name##4(T x, T y, T z, T w) { return {x, y, z, w}; }
JASCEND_SHORT(char, int8_t) JASCEND_SHORT(uchar, uint8_t) JASCEND_SHORT(short, int16_t) JASCEND_SHORT(ushort, uint16_t)
JASCEND_SHORT(int, int32_t) JASCEND_SHORT(uint, uint32_t) JASCEND_SHORT(long, int64_t) JASCEND_SHORT(ulong, uint64_t)
JASCEND_SHORT(longlong, long long) JASCEND_SHORT(ulonglong, unsigned long long) JASCEND_SHORT(float, float)
using half2 = jascend::Short<half, 2>;
using bfloat16x2_t = jascend::Short<bfloat16_t, 2>;
JASCEND_INLINE half2 make_half2(half x, half y) { return {x, y}; }
JASCEND_INLINE bfloat16x2_t make_bfloat162(bfloat16_t x, bfloat16_t y) { return {x, y}; }

// Each has a name in the C API, and one in AscendC::Simt.
#define JASCEND_BOTH(head, name, Name, parameters, ...) \
    JASCEND_LIST head name parameters { return __VA_ARGS__; } \
    namespace AscendC::Simt { JASCEND_LIST head Name parameters { return __VA_ARGS__; } }
#define JASCEND_OF_ANY (template <class T> JASCEND_INLINE T)
#define JASCEND_ATOMIC(name, Name) \
    JASCEND_BOTH(JASCEND_OF_ANY, asc_atomic_##name, Atomic##Name, (T* address, jascend::Same<T> value), jascend::atomically("simt.atomic_" #name, address, value))
JASCEND_ATOMIC(add, Add) JASCEND_ATOMIC(sub, Sub) JASCEND_ATOMIC(max, Max) JASCEND_ATOMIC(min, Min) JASCEND_ATOMIC(exch, Exch)
JASCEND_ATOMIC(inc, Inc) JASCEND_ATOMIC(dec, Dec) JASCEND_ATOMIC(and, And) JASCEND_ATOMIC(or, Or) JASCEND_ATOMIC(xor, Xor)
JASCEND_BOTH(JASCEND_OF_ANY, asc_atomic_cas, AtomicCas, (T* address, jascend::Same<T> expected, jascend::Same<T> value),
    jascend::atomically("simt.atomic_cas", address, expected, value))
#define JASCEND_SHUFFLE(name, Name) \
    JASCEND_BOTH(JASCEND_OF_ANY, asc_##name, Warp##Name##Sync, (T value, int32_t lane, int32_t width = warpSize), jascend::in_warp("simt." #name, value, lane, width))
#define JASCEND_OVER_WARP(name, Name) JASCEND_BOTH(JASCEND_OF_ANY, asc_##name, Warp##Name##Sync, (T value), jascend::in_warp("simt." #name, value))
JASCEND_SHUFFLE(shfl, Shfl) JASCEND_SHUFFLE(shfl_up, ShflUp) JASCEND_SHUFFLE(shfl_down, ShflDown) JASCEND_SHUFFLE(shfl_xor, ShflXor)
JASCEND_OVER_WARP(reduce_add, ReduceAdd) JASCEND_OVER_WARP(reduce_max, ReduceMax) JASCEND_OVER_WARP(reduce_min, ReduceMin)
JASCEND_BOTH((JASCEND_INLINE uint32_t), asc_ballot, WarpBallotSync, (int32_t holds), jascend::call<uint32_t>("simt.ballot", holds != 0))
JASCEND_BOTH((JASCEND_INLINE uint32_t), asc_activemask, WarpActiveMask, (), asc_ballot(1))
JASCEND_BOTH((JASCEND_INLINE int32_t), asc_any, WarpAnySync, (int32_t holds), asc_ballot(holds) != 0)
JASCEND_BOTH((JASCEND_INLINE int32_t), asc_all, WarpAllSync, (int32_t holds), asc_ballot(!holds) == 0)
JASCEND_BOTH((JASCEND_INLINE void), asc_syncthreads, ThreadBarrier, (), jascend::call("simt.sync_threads"))
JASCEND_BOTH((JASCEND_INLINE void), asc_threadfence, ThreadFence, (), jascend::call("simt.thread_fence"))
JASCEND_INLINE void asc_threadfence_block() { asc_threadfence(); }
#define __syncthreads asc_syncthreads
#define __threadfence asc_threadfence
#define __shfl asc_shfl

JASCEND_INLINE int32_t laneid() { return jascend::call<int32_t>("simt.lane_id"); }
JASCEND_INLINE int32_t lanemask_eq() { return 1u << laneid(); }
JASCEND_INLINE int32_t lanemask_lt() { return lanemask_eq() - 1; }
JASCEND_INLINE int32_t lanemask_le() { return lanemask_lt() | lanemask_eq(); }
JASCEND_INLINE int32_t lanemask_ge() { return ~lanemask_lt(); }
JASCEND_INLINE int32_t lanemask_gt() { return ~lanemask_le(); }

// The threads' cache is not modelled, so these only load and store.
template <class T> JASCEND_INLINE T asc_ldcg(const T* address) { return *address; }
template <class T> JASCEND_INLINE T asc_ldca(const T* address) { return *address; }
template <class T> JASCEND_INLINE void asc_stcg(T* address, jascend::Same<T> value) { *address = value; }
template <class T> JASCEND_INLINE void asc_stwt(T* address, jascend::Same<T> value) { *address = value; }
JASCEND_INLINE void asc_dcci_single(const void*) {}
JASCEND_INLINE void asc_dcci_entire(const void*) {}
JASCEND_INLINE void asc_nop() {}

namespace AscendC {
namespace Simt {
using Dim3 = dim3;
using ::printf;
template <auto Function> JASCEND_INLINE void VF_CALL(Dim3 threads, auto&&... operands) { asc_vf_call<Function>(threads, operands...); }
template <int32_t Axis = 0> JASCEND_INLINE uint32_t GetThreadIdx() { return threadIdx.along<Axis>(); }
template <int32_t Axis = 0> JASCEND_INLINE uint32_t GetThreadNum() { return blockDim.along<Axis>(); }
JASCEND_INLINE uint32_t GetBlockIdx() { return blockIdx.x; }
JASCEND_INLINE uint32_t GetBlockNum() { return gridDim.x; }
constexpr int32_t GetWarpSize() { return warpSize; }
JASCEND_INLINE int32_t Uni(int32_t holds) { return WarpAllSync(holds) || !WarpAnySync(holds); }
}
}  // namespace AscendC

#include "thread_maths.h"
#endif
